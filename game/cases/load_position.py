"""Setting a written position out on the table, and refusing one that could not exist."""

from itertools import chain
from pathlib import Path

from game.battle.content.fleet import Fleet
from game.battle.content.table import Table
from game.battle.game import Battle
from game.battle.model import events as ev
from game.battle.model.apply import apply
from game.battle.model.commands import RefereeCount
from game.battle.model.refusal import IllegalCommandError
from game.battle.model.setup import SEAT_COLOURS, Seat, Setup
from game.battle.model.state import BattleState
from game.battle.rules import requirements
from game.battle.rules.carriers import capacity
from game.battle.rules.damage import damaged
from game.battle.rules.opening import RollOff
from game.battle.rules.plan import Events
from game.battle.rules.referee import plan_count
from game.cases.schema import Case, CaseShip, CaseToken
from game.core.dice import DiceSource
from game.core.errors import ContentError
from game.library.library import Library
from game.packs.problems import Part, at_key, problems_in
from game.packs.schema import suggestion

_TOUCHING_INCHES = 0.01
_AFTER_DEPLOYMENT = {"order", "round", "scores", "turn_of", "active", "finished"}


def _table(case: Case, folder: Path) -> Table:
    if case.map is None:
        return case.table or Table()
    if case.table:
        raise ContentError("give `map` or `table`, not both")
    from game.battle.content.maps.reader import load_table  # pytmx loads pygame, which most cases can skip

    return load_table(folder / case.map.replace("\\", "/"))


def _check_players(case: Case) -> None:
    players = list(range(1, len(case.factions) + 1))
    for key, values in (("teams", case.teams), ("scores", case.scores)):
        if values and len(values) != len(players):
            raise ContentError(f"`{key}` needs one number for each of the {len(players)} players")
    if case.order and sorted(case.order) != players:
        raise ContentError("`order` must name each player once")
    named = [
        case.to_act,
        case.turn_of,
        *case.finished,
        *(token.player for token in case.tokens),
        *(who for ship in case.ships for who in (ship.player, ship.fielded_by, ship.damaged_by)),
    ]
    if strangers := [player for player in named if player and player not in players]:
        raise ContentError(f"there is no player {strangers[0]}: `factions` lists {len(players)}")


def _check_timing(case: Case) -> None:
    if case.victory and case.victory.rounds and case.round > case.victory.rounds:
        raise ContentError(f"`round` is {case.round}, but the battle ends with round {case.victory.rounds}")
    if case.deploy and (unused := case.model_fields_set & _AFTER_DEPLOYMENT):
        raise ContentError(f"`{min(unused)}` does not go with `deploy`, which starts from the roll-off")


def _turn_of(case: Case, setup: Setup) -> int:
    """By default the active ship's player, or else the first in the order whose turn is not over."""
    owners = (ship.player for ship in case.ships if ship.id == case.active)
    unfinished = (player for player in case.order or setup.players if player not in case.finished)
    return case.turn_of or case.to_act or next(chain(owners, unfinished), 1)


def _check_activation(case: Case, setup: Setup) -> None:
    if not setup.ruleset.options.alternates:
        used = {
            "active": case.active,
            "finished": case.finished,
            "activated": any("activated" in ship.done for ship in case.ships),
        }
        if key := next(filter(used.get, used), None):
            raise ContentError(f'`{key}` needs `options = {{ order_of_play = "alternating" }}`')
    player = _turn_of(case, setup)
    if player in case.finished:
        raise ContentError(f"it is player {player}'s turn, but `finished` says that it is over")
    if case.active:
        ships = {ship.id: ship for ship in case.ships}
        if (active := ships.get(case.active)) is None:
            raise ContentError(
                f"`active`: there is no ship `{case.active}`; {suggestion(case.active, ships)}"
            )
        if active.player != player and not (active.gone or "captured" in active.done):
            raise ContentError(
                f"`active`: {active.id} is player {active.player}'s, in player {player}'s turn"
            )


def _setup(case: Case, library: Library, folder: Path) -> Setup:
    ruleset = library.ruleset(case.ruleset)
    seats = tuple(
        Seat(
            name=f"Player {index + 1}",
            colour=SEAT_COLOURS[index],
            team=case.teams[index] if case.teams else index + 1,
            faction=library.faction(faction),
            fleet=Fleet(name="Case", faction=faction),
        )
        for index, faction in enumerate(case.factions)
    )
    if case.options:
        ruleset = ruleset.model_copy(update={"options": case.options})
    setup = Setup(
        title="Case", ruleset=ruleset, table=_table(case, folder), seats=seats, victory=case.victory
    )
    setup.check_objectives([ship.name or ship.id for ship in case.ships])
    return setup


def _add(case: Case, state: BattleState, ship: CaseShip) -> Events:
    if ship.id in state:
        raise ContentError("its id is used twice")
    places = [ship.at is not None, ship.aboard is not None, ship.phased, ship.gone].count(True)
    if places > 1 or (places == 0 and not case.deploy):
        raise ContentError("give it one of `at`, `aboard` and `phased`, or else `gone`")
    # A spec is Elite only if it says so, unless the case itself turns that option on.
    all_elite = bool(case.options and case.options.all_elite and "all_elite" in case.options.model_fields_set)
    options = state.ruleset.options.model_copy(update={"all_elite": all_elite})
    written = state.setup.seat(ship.fielded_by or ship.player).faction.built(ship.spec)
    if written.design:
        state.ruleset.check(written)
    spec = state.ruleset.model_copy(update={"options": options}).fielded(written)
    if ship.damage >= spec.hull:
        raise ContentError(f"{ship.damage} damage would have destroyed it")
    yield ev.ShipAdded(
        ship=ship.id,
        name=ship.name or ship.id,
        player=ship.fielded_by or ship.player,
        spec=spec,
        cost=state.ruleset.cost(spec),
        aboard=ship.aboard,
    )
    if ship.at:
        requirements.require_free(state, ship.at, state.ship(ship.id).radius)
        yield ev.Placed(ship=ship.id, at=ship.at, heading=ship.heading % 360, cause="deployed")
    if ship.phased:
        if any(other.where == "phased" for other in state.ships_of(ship.player)):
            raise ContentError("a player can have only one ship phased out")
        yield ev.PhasedOut(ship=ship.id)
    if ship.gone:
        yield ev.Removed(ship=ship.id)
    if ship.damage:
        yield damaged(state.ship(ship.id), ship.damage, ship.damaged_by)


def _check_stowage(case: Case, state: BattleState, ship: CaseShip, carrier_id: str) -> None:
    carrier = requirements.known_ship(state, carrier_id)
    owner = next(other.player for other in case.ships if other.id == carrier_id)
    if not (carrier.spec.carrier and carrier.in_play) or owner != ship.player:
        raise ContentError(f"{carrier_id} is not one of its player's carriers")
    if ship.spec.die != state.ruleset.carriers.cargo_die:
        raise ContentError(f"only d{state.ruleset.carriers.cargo_die} ships can be carried")
    cargo = [other for other in case.ships if other.aboard == carrier_id]
    changed_hands = owner != carrier.fielded_by or any(
        other.fielded_by not in (None, owner) for other in cargo
    )
    if not changed_hands and len(cargo) > capacity(state, carrier):
        raise ContentError(f"{carrier_id} holds only {capacity(state, carrier)} ships")


def _relate(case: Case, state: BattleState, ship: CaseShip) -> Events:
    if ship.aboard:
        _check_stowage(case, state, ship, ship.aboard)
    if ship.fielded_by not in (None, ship.player):
        yield ev.Captured(ship=ship.id, player=ship.player)
    for name, value in ship.counters.items():
        yield plan_count(state, RefereeCount(ship=ship.id, counter=name, value=value)).events[-1]
    if ship.shots_left and "attacked" in ship.done:
        raise ContentError("it has `shots_left`, so it has not yet `attacked`")
    if ship.attached_to:
        boarder = state.ship(ship.id)
        host = requirements.other_ship(state, boarder, ship.attached_to)
        if not (boarder.on_table and boarder.spec.boarding) or boarder.gap_to(host) > _TOUCHING_INCHES:
            raise ContentError(f"to be attached it needs a boarding party, and to touch {host.id}")
        if host in state.group_of(boarder):
            raise ContentError(f"{host.id} is already attached to it, directly or through other ships")
        yield ev.Attached(ship=ship.id, host=host.id, at=boarder.at)


def _laid(case: Case, setup: Setup, number: int, token: CaseToken) -> ev.TokenLaid:
    """A design's token may be of any faction in the battle, since a prize can lay it."""
    factions = [setup.seat(token.player).faction, *(seat.faction for seat in setup.seats)]
    abilities = [("", "", factions[0].ability)]
    abilities += [
        (each.key, each.id, each.ability) for held in factions for each in held.designs if each.ability
    ]
    kinds = [
        (key, effect)
        for key, design_id, ability in abilities
        for effect in ability.effects
        if effect.kind == "token" and (token.design is None or token.design.lower() in (key, design_id))
    ]
    key, kind = next((pair for pair in kinds if pair[1].name.lower() == token.name.lower()), ("", None))
    if kind is None:
        hint = suggestion(token.name, {effect.name for _, effect in kinds})
        raise ContentError(at_key(("tokens", number - 1), f"there is no token `{token.name}`; {hint}"))
    if not (0 <= token.at[0] <= setup.table.width and 0 <= token.at[1] <= setup.table.height):
        raise ContentError(at_key(("tokens", number - 1, "at"), "is off the table"))
    until = token.until or (case.round + kind.rounds if kind.rounds else None)
    return ev.TokenLaid(
        token=number, name=kind.name, design=key, player=token.player, at=token.at, until=until
    )


def _begin(case: Case, setup: Setup) -> Events:
    order = case.order or tuple(setup.players)
    turn_of = _turn_of(case, setup)
    to_act = case.to_act or (order[0] if case.turn_of else turn_of)
    yield ev.OrderRolled(rolls=(), order=order)
    if setup.ruleset.options.alternates:
        yield ev.RoundBegan(round=case.round, order=order)
        yield from (ev.TurnEnded(player=player) for player in case.finished)
        yield ev.ActivationBegan(player=turn_of)
    else:
        for player in order[: order.index(turn_of) + 1]:
            yield ev.TurnBegan(player=player, round=case.round)
    if turn_of != to_act:
        yield ev.ReturnAwaited(player=to_act)
    for side, points in {
        setup.side_of(index + 1): points for index, points in enumerate(case.scores)
    }.items():
        yield ev.Scored(side=side, points=points, source="zone", subject="earlier rounds")
    for ship in case.ships:
        if ship.done or ship.shots_left:
            yield ev.DeedsSet(ship=ship.id, deeds=ship.done, shots_left=ship.shots_left)
    if case.active:
        yield ev.Activated(ship=case.active)


def _begin_deploying(case: Case, state: BattleState, dice: DiceSource) -> Events:
    yield from RollOff().resolve(state, dice)
    if case.to_act:
        yield ev.DeploymentBegan(player=case.to_act)


def stage(case: Case, library: Library, folder: Path, dice: DiceSource) -> Battle:
    _check_players(case)
    _check_timing(case)
    setup = _setup(case, library, folder)
    _check_activation(case, setup)
    state, events = BattleState(setup), []
    for step in (_add, _relate):
        for ship in case.ships:
            try:
                for event in step(case, state, ship):
                    apply(state, event)
                    events.append(event)
            except (ContentError, IllegalCommandError) as error:
                raise ContentError(*problems_in(error, Part(f"ship `{ship.id}`"))) from error
    events += [_laid(case, setup, number, token) for number, token in enumerate(case.tokens, 1)]
    opening = _begin_deploying(case, state, dice) if case.deploy else _begin(case, setup)
    return Battle(setup, seed=0, steps=[(*events, *opening)])
