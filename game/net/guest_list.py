"""Whom a host knows, by their keys, and who must wait for the host's yes."""

from collections.abc import Collection
from dataclasses import dataclass, field

from game.core.errors import OrtusError
from game.net.messages import GuestChoices, Welcome
from game.net.proofs import Call, mark, new_secret
from game.net.socket_thread import MessageSocket
from game.storage.lan_keys import MAX_GIVEN_KEYS, BattleKeys, GivenKey, battle_keys, change_battle_keys


@dataclass(eq=False)
class Visitor:
    line: MessageSocket
    call: Call
    name: str
    secret: str = field(default="", repr=False)
    """Once they have been let in."""
    choices: GuestChoices = field(default_factory=lambda: GuestChoices(plays=False))

    def has(self, key: GivenKey | None) -> bool:
        return key is not None and (key.secret == self.secret or self.call.proves(key))


def _is_among(name: str, names: Collection[str]) -> bool:
    return name.casefold() in map(str.casefold, names)


class GuestList:
    """`seated`, throughout, is the names for which a seat is kept."""

    def __init__(self, address: str) -> None:
        self.keys: dict[str, GivenKey] = {}
        """By name, in lower case. It is replaced and never changed, so the sockets' thread can read it."""
        self.warnings: list[str] = []
        self._address = address
        self._let_in: set[str] = set()
        """The secrets of those who have been here since this host opened."""
        self._removed: set[str] = set()
        self._has_removed = False
        self._game_id: str | None = None
        self._stored = self._on_disk = BattleKeys()
        """They differ after a write has failed."""

    @property
    def asks_about_everyone(self) -> bool:
        """Someone who was removed knows the code, and could come with any name from any computer."""
        return self._has_removed or self._stored.has_removed

    @property
    def owners(self) -> list[str]:
        return [key.name for key in self.keys.values() if key.has_sat]

    def key_of(self, name: str) -> GivenKey | None:
        return self.keys.get(name.casefold())

    def turn_to(self, game_id: str | None, seated: Collection[str]) -> None:
        """A saved battle, or a new one. Having a seat in one is no claim to a seat in another."""
        self._game_id, self._stored = game_id, BattleKeys()
        try:
            self._stored = battle_keys(game_id) if game_id is not None else BattleKeys()
        except OrtusError as error:
            self.warnings.append(f"Your guests will need your yes to have their seats back. {error}")
        self._on_disk = self._stored
        self.keys = {
            name: key.model_copy(update={"has_sat": False})
            for name, key in self.keys.items()
            if key.secret in self._let_in
        } | {
            key.name.casefold(): key
            for key in self._stored.keys
            if not _is_among(key.name, self._removed)
            and (not self._has_removed or _is_among(key.name, seated))
        }

    def may_enter(self, visitor: Visitor, seated: Collection[str]) -> bool:
        key = self.key_of(visitor.name)
        if _is_among(visitor.name, [*seated, *self.owners]):
            return bool(key and key.has_sat and visitor.has(key))
        return bool(visitor.secret) or visitor.has(key) or not self.asks_about_everyone

    def enter(self, visitor: Visitor, seated: Collection[str]) -> Welcome:
        """From now on the name is this visitor's, and any other key to it is void."""
        name, old, new = visitor.name, self.key_of(visitor.name), ""
        if not visitor.secret:
            new = "" if visitor.has(old) else new_secret()
            visitor.secret = old.secret if old and not new else new
        key = GivenKey(
            secret=visitor.secret,
            name=name,
            has_sat=_is_among(name, [*seated, *self.owners]),
            forwarded_from=visitor.call.forwarded_from,
        )
        self.keys = self.keys | {name.casefold(): key}
        self._let_in.add(key.secret)
        self._removed.discard(name.casefold())
        return Welcome(name=name, mark=mark(key.secret), secret=new or None)

    def remove(self, name: str, staying: Collection[str]) -> None:
        """The keys of all who have left go too, since any of them may be this guest's under another name."""
        self._has_removed = True
        self._removed.add(name.casefold())
        self.keys = {
            each: key
            for each, key in self.keys.items()
            if each != name.casefold() and _is_among(each, staying)
        }

    def update(self, present: Collection[str], seated: Collection[str]) -> None:
        """Notes who has been given a seat, and forgets the earliest of too many who have left."""
        keys = {
            name: key.model_copy(update={"has_sat": True})
            if not key.has_sat and _is_among(name, present) and _is_among(name, seated)
            else key
            for name, key in self.keys.items()
        }
        if (excess := len(keys) - MAX_GIVEN_KEYS) > 0:
            gone = [name for name in keys if not _is_among(name, [*present, *seated])]
            for name in sorted(gone, key=lambda name: keys[name].has_sat)[:excess]:
                self._let_in.discard(keys.pop(name).secret)
        self.keys = keys

    def store(self, game_id: str, *, has_begun: bool) -> None:
        """A saved battle that the host only looks at in the lobby gains no watchers."""
        stored = self._stored
        now = BattleKeys(
            keys=tuple(key for key in self.keys.values() if has_begun or key.has_sat or key in stored.keys),
            has_removed=self.asks_about_everyone if has_begun else stored.has_removed,
            address=self._address if has_begun else stored.address,
        )
        if game_id != self._game_id:  # a battle that has just begun, or a rematch
            stored = self._on_disk = BattleKeys()
        self._game_id, self._stored = game_id, now
        if set(now.keys) == set(stored.keys) and now.model_copy(update={"keys": stored.keys}) == stored:
            return
        try:
            change_battle_keys(game_id, self._on_disk, now)
            self._on_disk = now
        except OrtusError as error:
            self.warnings.append(f"If you host this battle again, its guests will need your yes. {error}")
