"""The chains on offer. Each is read only when it is asked for."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from game.adventure.content.catalog import AdventureCatalog
from game.adventure.content.folder import TomlFolder
from game.adventure.content.large_pictures import picture_files
from game.chain.checks import chain_problems, story_problems
from game.chain.content import Chain, ChainCover
from game.core.errors import ContentError
from game.core.paths import data_root
from game.packs.files import as_saved
from game.packs.problems import Problem, blaming
from game.packs.schema import MAX_PROBLEMS_SHOWN, as_id, pick

FORMAT = 1


class ChainCatalog:
    def __init__(self, folders: Mapping[str, Path], adventures: AdventureCatalog) -> None:
        self._folders, self._adventures = folders, adventures
        self._chains: dict[str, Chain] = {}

    @property
    def ids(self) -> list[str]:
        return list(self._folders)

    def _source(self, key: str) -> TomlFolder:
        return TomlFolder(pick("chain", key, self._folders), FORMAT)

    def cover(self, key: str) -> ChainCover:
        return self._source(key).read(ChainCover, whole=False).model_copy(update={"id": as_id(key)})

    def own_pictures(self, key: str) -> dict[str, Path]:
        folder = pick("chain", key, self._folders)
        built_in = data_root() / "assets" / "pictures" / as_id(key)
        return picture_files([built_in, as_saved(folder / "pictures", folder)])

    def pictures(self, key: str) -> dict[str, Path]:
        """Its own, and its adventures' as `ADVENTURE/NAME`."""
        borrowed = {
            f"{adventure}/{name}": path
            for adventure in self.chain(key).adventures
            for name, path in self._adventures.pictures(adventure).items()
        }
        return borrowed | self.own_pictures(key)

    def _placed(self, source: TomlFolder, problems: Iterable[Problem]) -> list[Problem]:
        return [source.placed(each) for each in problems][:MAX_PROBLEMS_SHOWN]

    def chain(self, key: str) -> Chain:
        if (key := as_id(key)) not in self._chains:
            source = self._source(key)
            chain = source.read(Chain).model_copy(update={"id": key})
            with blaming(source.file_of(("rules",)), ("rules",)):
                rules = self._adventures.rulebook(chain.rules)
            if problems := self._placed(source, chain_problems(chain, rules, self._adventures.ids)):
                raise ContentError(*problems)
            self._chains[key] = chain
        return self._chains[key]

    def misfits(self, key: str) -> list[Problem]:
        """It reads every adventure of the chain."""
        chain = self.chain(key)
        scripts = [self._adventures.adventure(each).script for each in chain.adventures]
        return self._placed(self._source(key), story_problems(chain, scripts, self.pictures(key)))
