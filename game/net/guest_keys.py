"""The keys that hosts have given to the guests at this computer."""

from game.core.errors import OrtusError
from game.net.address import Address
from game.net.messages import Welcome
from game.net.proofs import mark
from game.packs.schema import as_name
from game.storage.lan_keys import HeldKey, change_held_keys, held_keys, held_keys_path


def _place(key: HeldKey) -> tuple[str, str]:
    return key.address, key.name.casefold()


def games_to_rejoin() -> list[HeldKey]:
    """The latest first, and one for each name at each host."""
    latest: dict[tuple[str, str], HeldKey] = {}
    for key in held_keys(held_keys_path()):
        if key.is_offered:
            latest.setdefault(_place(key), key)
    return list(latest.values())


def stop_offering(key: HeldKey) -> None:
    """The key still works."""
    hidden = {"is_offered": False}
    change_held_keys(
        held_keys_path(),
        lambda keys: [
            each.model_copy(update=hidden) if _place(each) == _place(key) else each for each in keys
        ],
    )


class GuestKeys:
    """Only the keys of one name, so that two people can share a computer."""

    def __init__(self, name: str, address: Address) -> None:
        self.warnings: list[str] = []
        self.secrets: list[str] = []
        self._path, self._address = held_keys_path(), address
        self._in_use = ""
        self._has_been_given_one = False
        self._stored: HeldKey | None = None
        try:
            self.secrets = [
                key.secret for key in held_keys(self._path) if key.name.casefold() == name.casefold()
            ]
        except OrtusError as error:
            self.warnings.append(str(error))

    def hear(self, welcome: Welcome) -> None:
        """A host gives one key, and cannot touch another's, so it cannot push the others out."""
        if welcome.secret and not self._has_been_given_one:
            self.secrets.append(welcome.secret)
            self._has_been_given_one = True
        self._in_use = next((each for each in self.secrets if mark(each) == welcome.mark), "")

    def store(self, name: str, title: str, *, plays: bool, is_offered: bool) -> None:
        if not self._in_use:
            return
        key = HeldKey(
            secret=self._in_use,
            name=name,
            address=str(self._address)[:300],
            title=as_name(title, "LAN game"),
            plays=plays,
            is_offered=is_offered,
        )
        if key == self._stored:
            return
        self._stored = key
        try:
            change_held_keys(
                self._path, lambda keys: [key, *(each for each in keys if each.secret != key.secret)]
            )
        except OrtusError as error:
            self.warnings.append(f"If this window closes, you will need the host's yes to come back. {error}")
