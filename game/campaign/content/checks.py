"""Whether the parts of a campaign's file agree with one another."""

from collections import Counter
from collections.abc import Collection, Iterator

from game.campaign.content.campaign import CHAIN_KEYS, SECTOR_KEYS, Campaign
from game.campaign.content.rewards import Reward
from game.packs.problems import KeyPath, Problem, at_key
from game.packs.schema import suggestion


def _unknown(where: KeyPath, kind: str, key: str | None, known: Collection[str]) -> Iterator[Problem]:
    if key is not None and key not in known:
        yield at_key(where, f"unknown {kind} `{key}`; {suggestion(key, known)}")


def rewards_in(campaign: Campaign) -> Iterator[tuple[KeyPath, Reward]]:
    for index, signal in enumerate(campaign.signals):
        yield ("signals", index, "everyone"), signal.everyone
        yield ("signals", index, "last"), signal.last
    for key, episode in campaign.episodes.items():
        for ending, reward in episode.endings.items():
            yield ("episodes", key, "endings", ending), reward
    for key, chapter in campaign.chapters.items():
        yield ("chapters", key, "reward"), chapter.reward


def _reward_problems(campaign: Campaign) -> Iterator[Problem]:
    for where, reward in rewards_in(campaign):
        yield from _unknown((*where, "trait"), "trait", reward.trait, campaign.traits)
        yield from _unknown((*where, "scar"), "scar", reward.scar, campaign.scars)
        for key in reward.ship.traits if reward.ship else ():
            yield from _unknown((*where, "ship", "traits"), "trait", key, campaign.traits)
        for key in reward.ship.scars if reward.ship else ():
            yield from _unknown((*where, "ship", "scars"), "scar", key, campaign.scars)


def _sector_problems(campaign: Campaign) -> Iterator[Problem]:
    for key in ("systems", "battles", "terrains", "finale"):
        if not getattr(campaign, key):
            yield at_key((), f"a sector needs `{key}`; give it, or take it from another campaign with `like`")
    for key, kind in campaign.systems.items():
        for battle in kind.battles:
            yield from _unknown(("systems", key, "battles"), "battle", battle, campaign.battles)
    for key, episode in campaign.episodes.items():
        for each in episode.at:
            yield from _unknown(("episodes", key, "at"), "kind of system", each, campaign.systems)
    places = Counter(kind.place for kind in campaign.systems.values())
    if campaign.systems and (places["home"] != 1 or not places["anywhere"] + places["beside_home"]):
        cause = (
            'needs one kind with place = "home", and one that is "anywhere" or "beside_home" to fill the map'
        )
        yield at_key(("systems",), cause)
    each_has = places["home"] + places["beside_home"] + places["near_home"]
    shared = sum(kind.count for kind in campaign.systems.values() if kind.place in ("crossroads", "between"))
    for players, (least, _) in enumerate(campaign.sector.sizes, 2):
        if (needed := each_has * players + shared) > least:
            yield at_key(("sector", "sizes"), f"{players} players need {needed} systems, and may get {least}")


def _chain_problems(campaign: Campaign) -> Iterator[Problem]:
    chapters = campaign.chapters
    if not chapters:
        yield at_key((), "a chain needs `chapters`")
        return
    for key in sorted(chapters.keys() & campaign.endings.keys()):
        yield at_key(("endings", key), "has the id of a chapter")
    for key, chapter in chapters.items():
        for way in ("win", "loss", "draw"):
            known = [*chapters, *campaign.endings]
            yield from _unknown(("chapters", key, way), "chapter or ending", getattr(chapter, way), known)

    def following(start: str) -> list[str]:
        found = [start]
        for key in (each for each in found if each in chapters):
            ways = (chapters[key].win, chapters[key].loss, chapters[key].draw)
            found += [each for each in dict.fromkeys(ways) if each and each not in found]
        return found

    reached = following(next(iter(chapters)))
    for key in chapters:
        if key not in reached:
            yield at_key(("chapters", key), "no chapter leads to it, and only the first begins the chain")
        elif all(each in chapters for each in following(key)):
            yield at_key(("chapters", key), "no ending can be reached from it")


def misplaced_keys(campaign: Campaign) -> Iterator[Problem]:
    """Of the file as it is written."""
    for key in SECTOR_KEYS if campaign.is_chain else CHAIN_KEYS:
        if key in campaign.model_fields_set:
            yield at_key((key,), f'does not go with kind = "{campaign.kind}"')


def campaign_problems(campaign: Campaign) -> Iterator[Problem]:
    """Once it has what `like` supplies."""
    yield from _chain_problems(campaign) if campaign.is_chain else _sector_problems(campaign)
    yield from _reward_problems(campaign)
