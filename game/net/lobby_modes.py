"""What a host has chosen to play, and who has each seat in it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from game.battle.content.faction import Faction
from game.battle.content.fleet import Fleet
from game.battle.content.ruleset import Ruleset
from game.battle.model.setup import Seat, Setup
from game.library.library import Library
from game.net.messages import HOST, OPEN, GuestChoices, Holder, Lobby, NamedFleet, SeatCard
from game.net.own_designs import with_own_designs
from game.packs.schema import pick
from game.session.computer_seats import ADVISER
from game.session.session import Session, status_of
from game.session.setup_draft import SeatDraft, SetupDraft

ONE_SCREEN = "Scenarios that open agent mode are for one screen, and cannot be hosted."
_COMPUTERS = tuple(
    Holder(kind="computer", level=level) for level in ("cadet", "captain", "admiral", "greedy", "random")
)
STAND_IN = Holder(kind="computer", level=ADVISER)


def _card(
    seat: Seat | SeatDraft, fleet: Fleet, ruleset: Ruleset, limit: int | None = None, plan: str = ""
) -> SeatCard:
    return SeatCard(
        name=seat.shown_name if isinstance(seat, SeatDraft) else seat.name,
        colour=seat.colour,
        team=seat.team,
        faction=seat.faction.id,
        faction_name=seat.faction.name,
        fleet_name=fleet.name,
        plan=plan,
        ships=tuple(ship.spec for ship in fleet.ships),
        ship_names=tuple(ship.name for ship in fleet.ships),
        cost=fleet.cost(ruleset),
        limit=limit,
    )


def _rounds(count: int | None) -> str:
    return f"{count} round{'s' * (count > 1)}" if count else "No round limit"


def _set_lobby(setup: Setup, terms: Sequence[str], problem: str = "") -> Lobby:
    if setup.is_lesson:
        problem = "Lessons are for one screen, and cannot be hosted."
    return Lobby(
        title=setup.title,
        terms=tuple(filter(None, terms)),
        table=setup.table,
        seats=tuple(_card(seat, seat.fleet.fielded(setup.ruleset), setup.ruleset) for seat in setup.seats),
        problem=ONE_SCREEN if setup.links else problem,
    )


def _own_holder(seat: Seat) -> Holder:
    if seat.passive:
        return Holder(kind="script")
    return Holder(kind="computer", level=seat.computer) if seat.computer else HOST


class LobbyMode(ABC):
    keeps_seats = False
    """Whether a guest's seat waits for them when they choose to leave."""

    @property
    @abstractmethod
    def holders(self) -> tuple[Holder, ...]: ...

    @property
    def game_id(self) -> str | None:
        """Once there is a battle to save."""
        return None

    @property
    def seated(self) -> list[str]:
        """The guests who have a seat, whether or not they are here."""
        return [holder.guest for holder in self.holders if holder.guest]

    @property
    def hosts_names(self) -> list[str]:
        """Those that no guest may take. A set battle has none, since its seats may bear guests' names."""
        return []

    @abstractmethod
    def computers_for(self, player: int) -> Sequence[Holder]:
        """Those that could take the seat. With none, it cannot change hands."""

    @abstractmethod
    def assign(self, player: int, holder: Holder) -> None: ...

    @abstractmethod
    def lobby(self) -> Lobby:
        """Asked for in every frame."""

    @abstractmethod
    def session(self) -> Session: ...

    def grant(self, player: int, choices: GuestChoices) -> None:  # noqa: B027
        """Gives a seat what its guest brings. Raises ContentError if that could never be fielded here."""


class CustomLobby(LobbyMode):
    """Any battle that the set-up screen can make. Guests bring their own fleets."""

    def __init__(self, draft: SetupDraft) -> None:
        self.draft = draft
        self._lobby: tuple[object, Lobby] | None = None

    @classmethod
    def opening(cls, library: Library) -> Self:
        """What Quick battle opens with, with the second seat open."""
        draft = SetupDraft.opening(library)
        draft.change_seat(1, guest="")
        return cls(draft)

    @property
    def holders(self) -> tuple[Holder, ...]:
        return tuple(map(self._holder, self.draft.seats))

    @property
    def hosts_names(self) -> list[str]:
        return [seat.name for seat in self.draft.seats if self._holder(seat) == HOST]

    @staticmethod
    def _holder(seat: SeatDraft) -> Holder:
        if seat.computer:
            return Holder(kind="computer", level=seat.computer)
        return HOST if seat.guest is None else Holder(kind="guest", guest=seat.guest)

    def computers_for(self, player: int) -> Sequence[Holder]:
        return _COMPUTERS

    def assign(self, player: int, holder: Holder) -> None:
        seat = self.draft.seats[player - 1]
        self.draft.seats[player - 1] = replace(
            seat,
            computer=holder.level,
            faction=self._without_guests_designs(seat),
            guest=holder.guest if holder.kind == "guest" else None,
            fleet=None if seat.guest or holder.kind == "guest" else seat.fleet,
        )

    def _without_guests_designs(self, seat: SeatDraft) -> Faction:
        return self.draft.library.factions.get(seat.faction.id, seat.faction)

    def grant(self, player: int, choices: GuestChoices) -> None:
        draft, fleet = self.draft, choices.fleet
        faction = self._without_guests_designs(draft.seats[player - 1])
        if key := fleet.faction if fleet else choices.faction:
            faction = pick("faction", key, draft.library.factions)
        if fleet:
            faction, fleet = with_own_designs(faction, fleet, choices.designs or ())
            # As it is written, since the host may yet switch any option on.
            fleet.check(draft.ruleset, faction)
        draft.change_seat(player - 1, faction=faction, fleet=fleet, named_fleet=choices.named_fleet)

    def lobby(self) -> Lobby:
        if self._lobby is None or self._lobby[0] != self.draft.choices:
            self._lobby = self.draft.choices, self._described()
        return self._lobby[1]

    def _described(self) -> Lobby:
        draft, review, library = self.draft, self.draft.review(), self.draft.library
        return Lobby(
            title=draft.title,
            terms=(
                f"{draft.points} points · {_rounds(draft.rounds)}",
                draft.briefing,
                *draft.unusual_rules(),
            ),
            table=draft.table if draft.has_beacons else draft.table.model_copy(update={"zones": ()}),
            seats=tuple(
                _card(seat, review.fleets[index], draft.ruleset, review.limits[index], draft.plan_for(index))
                for index, seat in enumerate(draft.seats)
            ),
            fairness=review.fairness,
            guests_bring_fleets=True,
            named_fleets=tuple(
                NamedFleet(id=key, faction=faction.id, name=fleet.name)
                for faction in library.factions.values()
                for key, fleet in library.named_fleets(faction, draft.scenario).items()
            ),
            problem=review.problem,
        )

    def session(self) -> Session:
        return Session.start(self.draft.setup())


class ScenarioLobby(LobbyMode):
    """A scenario, with its own fleets. The host starts in the first seat, and the others are open."""

    def __init__(self, setup: Setup, fairness: str = "") -> None:
        self._setup = setup
        lobby = _set_lobby(setup, (_rounds(setup.rounds), setup.briefing))
        self._lobby = lobby.model_copy(update={"fairness": fairness})
        first = next((seat for seat in setup.seats if not seat.passive), None)
        self._holders = [
            _own_holder(seat) if seat.passive else HOST if seat is first else OPEN for seat in setup.seats
        ]

    @property
    def holders(self) -> tuple[Holder, ...]:
        return tuple(self._holders)

    def computers_for(self, player: int) -> Sequence[Holder]:
        return () if self._setup.seat(player).passive else _COMPUTERS

    def assign(self, player: int, holder: Holder) -> None:
        self._holders[player - 1] = holder

    def lobby(self) -> Lobby:
        return self._lobby

    def session(self) -> Session:
        setup = self._setup
        for player, holder in enumerate(self._holders, 1):
            if holder.kind != "script":
                setup = setup.with_computer(player, holder.level)
            if holder.guest and setup.seat(player).name == f"Player {player}":
                setup = setup.with_seat(player, name=holder.guest)
        return Session.start(setup)


class ResumedLobby(LobbyMode):
    """A battle in play, or from a save. Only people's seats can change hands."""

    keeps_seats = True

    def __init__(self, session: Session, holders: Sequence[Holder] = ()) -> None:
        self._session, battle = session, session.battle
        self._holders = [
            Holder(kind="guest", guest=session.guests[player])
            if player in session.guests and seat.is_person
            else _own_holder(seat)
            for player, seat in enumerate(battle.setup.seats, 1)
        ]
        for player, holder in enumerate(holders, 1):
            self.assign(player, holder)
        problem = (
            "An adventure is open over this battle, and is for one screen." if session.adventure_game else ""
        )
        self._lobby = _set_lobby(
            battle.setup,
            (status_of(battle.state), battle.setup.briefing),
            "This battle is over." if battle.outcome else problem,
        ).model_copy(update={"is_saved": True})

    @property
    def holders(self) -> tuple[Holder, ...]:
        return tuple(self._holders)

    @property
    def game_id(self) -> str:
        return self._session.game_id

    @property
    def seated(self) -> list[str]:
        """With those whose seats the computer is minding."""
        return list(self._session.guests.values())

    def computers_for(self, player: int) -> Sequence[Holder]:
        return (STAND_IN,) if self._session.battle.setup.seat(player).is_person else ()

    def assign(self, player: int, holder: Holder) -> None:
        """In a save, a seat that the computer is minding is still its guest's."""
        self._holders[player - 1] = holder
        if holder.guest:
            self._session.guests[player] = holder.guest
        elif holder.kind != "computer":
            self._session.guests.pop(player, None)

    def lobby(self) -> Lobby:
        return self._lobby

    def session(self) -> Session:
        return self._session
