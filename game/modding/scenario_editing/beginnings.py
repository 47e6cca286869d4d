"""What a draft starts from: an empty table, a scenario, or a position in a battle."""

from contextlib import suppress

from game.battle.content.faction import NO_FACTION
from game.battle.content.ruleset import Options
from game.battle.content.scenario import Scenario, ScenarioSeat, Victory
from game.battle.content.scenario_placement import WrittenShip, WrittenTable
from game.battle.content.script import ScriptTrigger
from game.battle.content.table import Table
from game.battle.model.apply import apply, replayed
from game.battle.model.setup import Setup
from game.battle.model.state import BattleState
from game.battle.rules.deployment import formation
from game.battle.rules.opening import field_fleets
from game.core.errors import ContentError
from game.library.library import Library
from game.modding.scenario_editing.areas import EMPTY_TABLE, as_written
from game.modding.scenario_editing.draft import DRAFT_ID, ScenarioDraft, rounded, unused_name
from game.session.build_setup import scenario_setup

_FOR_UNWRITTEN_FLEETS = ("points", "most_ships", "fairness", "ship_head_starts", "starts_deployed")


def empty_draft(library: Library) -> ScenarioDraft:
    first, second, *_ = library.factions
    seats = ScenarioSeat(faction=first), ScenarioSeat(faction=second, computer="captain")
    scenario = Scenario(
        id=DRAFT_ID, name="My scenario", table=EMPTY_TABLE, first=1, seats=seats, victory=Victory(rounds=8)
    )
    return ScenarioDraft(library, scenario)


def _with_ships(draft: ScenarioDraft, state: BattleState) -> ScenarioDraft:
    """Those in play, for whoever holds them now. Any that are yet to deploy are set out."""
    state, names = state.copy(), dict[str, str]()
    for player in draft.players:
        if any(ship.where == "reserve" for ship in state.ships_of(player)):
            for event in formation(state, player):
                apply(state, event)
    ships = [ship for ship in state.ships if ship.in_play]
    for ship in ships:
        names[ship.id] = unused_name([ship.name], names.values())
    for player in draft.players:
        choices, written = draft.choices(player), []
        for ship in (each for each in ships if each.player == player):
            is_own = ship.spec.design_id in choices.kinds and ship.fielded_by == player
            spec = choices.kinds[ship.spec.design_id] if is_own else choices.nearest(ship.spec)
            place = {"at": rounded(ship.at, 2), "heading": round(ship.heading, 1) % 360}
            fields = {
                "name": names[ship.id],
                "spec": draft.written(spec),
                "damage": ship.spec.hull - ship.hull,
            }
            written.append(
                WrittenShip.model_validate(
                    fields | ({"aboard": names[ship.carrier]} if ship.carrier else place)
                )
            )
        draft = draft.with_seat(player, ships=tuple(written), fleet=None, size=None, points=None)
    return draft.changed(**{key: Scenario.model_fields[key].default for key in _FOR_UNWRITTEN_FLEETS})


def draft_of_scenario(library: Library, scenario: Scenario) -> ScenarioDraft:
    draft = ScenarioDraft(library, scenario.model_copy(update={"id": DRAFT_ID}))
    if library.scenario_files[scenario.id] not in (
        path for pack in library.mods for path in pack.files.values()
    ):
        draft = draft.changed(
            name=unused_name([scenario.name], {each.name for each in library.scenarios.values()})
        )
        draft = draft.changed(order=Scenario.model_fields["order"].default)
    setup = scenario_setup(library, scenario)
    if not all(seat.is_placed for seat in setup.seats):
        draft = _with_ships(draft, replayed(setup, field_fleets(setup)))
    return draft.settled()


def _map_beneath(library: Library, table: Table) -> tuple[str | None, Table]:
    """A battle keeps its table, and not the id of the map that that was made from."""
    found: list[tuple[int, str, Table]] = []
    for key in library.map_ids:
        with suppress(ContentError):
            own = library.table(key)
            shared = len({*own.terrain, *own.zones} & {*table.terrain, *table.zones})
            if own.painting == table.painting and (shared or own.painting or own.name == table.name):
                found.append((2 * shared + (own.name == table.name), key, own))
    return max(found, key=lambda each: each[0])[1:] if found else (None, Table())


def _written_table(table: Table, beneath: Table) -> WrittenTable:
    fields: dict[str, object] = {
        key: getattr(table, key)
        for key in ("name", "width", "height")
        if getattr(table, key) != getattr(beneath, key)
    }
    for key in ("terrain", "zones"):
        now, own = getattr(table, key), getattr(beneath, key)
        without = dict.fromkeys(each.name for each in own if each not in now)
        fields[f"without_{key}"] = tuple(without)
        fields[key] = tuple(as_written(each) for each in now if each not in own or each.name in without)
    if beneath == Table():
        fields |= {"width": table.width, "height": table.height}
    return WrittenTable().model_copy(update=fields)


def _options(library: Library, state: BattleState) -> Options:
    usual, wanted = library.ruleset(state.ruleset.id).options, dict(state.ruleset.options)
    wanted["all_elite"] &= all(ship.spec.elite for ship in state.ships if ship.in_play)
    return Options.model_validate(
        {key: value for key, value in wanted.items() if value != getattr(usual, key)}
    )


def _triggers_to_come(state: BattleState) -> tuple[ScriptTrigger, ...]:
    """One that is spent stays only if something could count it, and then fires at once."""
    triggers, firings = (
        state.setup.script.triggers if state.setup.script else (),
        state.progress.record.firings,
    )
    left = [(each, each.times - len(firings.get(index, ()))) for index, each in enumerate(triggers)]
    return tuple(
        each.model_copy(update={"times": times}) if times else ScriptTrigger(id=each.id)
        for each, times in left
        if times or each.id
    )


def _seats(library: Library, setup: Setup) -> tuple[ScenarioSeat, ...]:
    return tuple(
        ScenarioSeat(
            faction=seat.faction.id,
            name=None if seat.name == f"Player {player}" else seat.name,
            team=None if seat.team == player else seat.team,
            computer=seat.computer or ("captain" if seat.passive else None),
            ability=seat.faction.ability != NO_FACTION.ability
            or library.faction(seat.faction.id).ability == NO_FACTION.ability,
            closing=seat.closing,
        ).model_copy(update={"passive": seat.passive and not setup.is_lesson})
        for player, seat in enumerate(setup.seats, 1)
    )


def draft_of_position(library: Library, state: BattleState) -> ScenarioDraft:
    """It begins at round 1, with no score. Raises if a faction or the rules are no longer installed."""
    setup, progress = state.setup, state.progress
    key, beneath = _map_beneath(library, setup.table)
    script = None if setup.is_lesson else setup.script
    draft = empty_draft(library).changed(
        briefing=setup.briefing if script else "",
        ruleset=setup.ruleset.id,
        options=_options(library, state),
        map=key,
        table=_written_table(setup.table, beneath),
        first=progress.to_act if progress.stage == "turn" else 1,
        seats=_seats(library, setup),
        victory=setup.victory or Victory(),
        links=setup.links,
        goals=script.goals if script else (),
        triggers=_triggers_to_come(state) if script else (),
    )
    return _with_ships(draft, state).settled()
