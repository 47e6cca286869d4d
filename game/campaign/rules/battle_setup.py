"""From line-ups to a battle's set-up. Each ship gets a design of its own, to carry its history."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from statistics import fmean
from textwrap import shorten

from pydantic import ValidationError

from game.battle.content.design import Design, DesignAbility
from game.battle.content.effect_list import Effect
from game.battle.content.faction import Faction
from game.battle.content.fleet import Fleet, FleetShip
from game.battle.content.scenario_placement import WrittenShip
from game.battle.content.script import Arrive, RoundCount, Say, ScriptTrigger
from game.battle.content.spec import Spec
from game.battle.content.style import MAX_IMAGE_BYTES
from game.battle.model.setup import Script, Seat, Setup
from game.campaign.content.battles import BattleKind, Finale, Omen, Returned
from game.campaign.content.tables import written_table
from game.campaign.model.records import Front, Warship
from game.campaign.model.state import CampaignState
from game.campaign.rules.looks import hull_design
from game.campaign.rules.muster import allies, battle_kind, head_starts, militia
from game.campaign.rules.veterans import abilities_of, destroyed, distinct
from game.core.wording import counted
from game.packs.schema import as_name

_MOST_TEXT = 2000


def _usable(effects: Iterable[Effect]) -> tuple[Effect, ...]:
    """Without any that an ability may not hold beside the earlier ones, such as a second sure save."""
    kept: tuple[Effect, ...] = ()
    for effect in effects:
        with suppress(ValidationError):
            kept = DesignAbility(name="Trial", effects=(*kept, effect), text="-").effects
    return kept


def own_design(state: CampaignState, ship: Warship) -> Design:
    design, gained = hull_design(state, ship), abilities_of(state, ship)
    ability = design.ability
    if gained:
        abilities = [*filter(None, [ability]), *gained]
        ability = DesignAbility(
            name=as_name(", ".join(each.name for each in abilities), "Veteran"),
            effects=_usable(effect for each in abilities for effect in each.effects),
            text=shorten(" ".join(each.text for each in abilities), _MOST_TEXT),
        )
    return design.changed(
        id=ship.id,
        faction=state.setup.faction_of(ship.player).id,
        ability=ability,
        based_on=ship.spec.design_id or None,
    )


def _with_designs(faction: Faction, designs: Iterable[Design]) -> Faction:
    """Past the limit on a faction's pictures, a ship has a generated hull."""
    room, kept = MAX_IMAGE_BYTES, []
    for design in designs:
        room -= design.picture.size if design.picture else 0
        kept.append(design.changed(faction=faction.id, picture=design.picture if room >= 0 else None))
    return faction.model_copy(update={"designs": (), "designs_only": False}).with_designs(kept)


def _stowed(state: CampaignState, faction: Faction, ships: Sequence[WrittenShip]) -> list[WrittenShip]:
    ruleset = state.setup.ruleset
    berths = [each.name for each in ships for _ in range(faction.capacity(each.spec, ruleset))]
    return [
        each.model_copy(update={"aboard": berths.pop(0)})
        if berths and each.spec.die == ruleset.carriers.cargo_die
        else each
        for each in ships
    ]


def _seat(
    state: CampaignState,
    front: Front,
    player: int,
    ships: list[Warship],
    others: Iterable[Design],
    taken: set[str],
) -> Seat:
    """The line-up comes first, in its order, and then militia and allies. `taken` gains their names."""
    commander, designs = state.setup.commander(player), [own_design(state, ship) for ship in ships]
    faction = _with_designs(state.setup.faction_of(player), [*designs, *others])
    rows = [(ship.name, Spec.of(faction.design(ship.id)), ship.damage) for ship in ships]
    rows += [("Militia", spec, 0) for spec in militia(state, front, player, ships)]
    if front.is_finale:
        rows += [("Ally", state.setup.ruleset.fielded(state.campaign.ships.militia), 0)] * allies(
            state, player
        )
    written = []
    for name, spec, damage in rows:
        written.append(WrittenShip(name=distinct(name, taken), spec=spec, damage=damage))
        taken.add(written[-1].name)
    written = _stowed(state, faction, written)
    listed = tuple(FleetShip(name=each.name, spec=each.spec, aboard=each.aboard) for each in written)
    return Seat(
        name=commander.name,
        colour=commander.colour,
        team=front.players.index(player) + 1,
        faction=faction,
        fleet=Fleet(name=commander.name, faction=faction.id, ships=listed),
        computer=commander.computer,
        written=tuple(written),
    )


def _chapter_setup(state: CampaignState, front: Front, ships: list[Warship]) -> Setup:
    """Ships that the scenario places in the first seat arrive as it begins, for this battle only."""
    setup = state.setup.chapters[front.chapter or ""].setup
    first, script = setup.seat(1), setup.script
    if first.is_placed:
        arrival = ScriptTrigger(then=(Arrive(kind="arrive", player=1, ships=first.written),))
        script = script or Script(scenario=state.campaign.id)
        script = script.model_copy(update={"triggers": (arrival, *script.triggers)})
    setup = setup.model_copy(update={"script": script, "points": None})
    guests = [
        ship for wave, _ in (script.arrivals if script else ()) if wave.player == 1 for ship in wave.ships
    ]
    designs = [first.faction.design(ship.spec.design_id) for ship in guests if ship.spec.design_id]
    taken = set(setup.with_seat(1, fleet=first.fleet.with_ships([])).ship_names)
    kept = {"team": first.team, "head_start": first.head_start, "closing": first.closing}
    seat = _seat(state, front, 1, ships, designs, taken).model_copy(update=kept)
    return setup.model_copy(update={"seats": (seat, *setup.seats[1:])})


def returning(state: CampaignState, player: int) -> list[Warship]:
    """Its destroyed ships that would come back in the finale, as things stand."""
    rules, lost = state.campaign.finale and state.campaign.finale.returned, destroyed(state, player)
    if not rules:
        return []
    extra = state.setup.commander(player).handicap * rules.for_handicap
    room, ships = (sum(map(state.points_of, lost)) * rules.share + extra) // 100, list[Warship]()
    for ship in lost:
        if len(ships) < rules.most and state.points_of(ship) <= room:
            room -= state.points_of(ship)
            ships.append(ship)
    return ships


def _return_of(rules: Returned, seats: Sequence[Seat], ships: Iterable[list[Warship]]) -> list[ScriptTrigger]:
    """`ships` are by seat."""
    waves = [
        Arrive(
            kind="arrive",
            player=seat.team,
            zone=rules.zone,
            ships=tuple(
                WrittenShip(name=each.name, spec=Spec.of(seat.faction.design(each.id))) for each in own
            ),
        )
        for seat, own in zip(seats, ships, strict=True)
        if own
    ]
    when, words = RoundCount(kind="round", at_least=rules.round), Say(kind="say", text=rules.text)
    return [ScriptTrigger(when=(when,), then=(words, *waves))] if waves else []


def _return_text(state: CampaignState, front: Front) -> list[str]:
    rules = state.campaign.finale and state.campaign.finale.returned
    told = [
        f"{', '.join(ship.name for ship in ships)} for {state.name_of(player)}"
        for player in front.players
        if front.is_finale and (ships := returning(state, player))
    ]
    if not (rules and told):
        return []
    return [f"As round {rules.round} begins, lost ships return at {rules.zone}: {'; '.join(told)}."]


def _allies_text(state: CampaignState, front: Front) -> list[str]:
    return [
        f"Renown brings {state.name_of(player)} {counted(count, 'allied ship')}."
        for player in front.players
        if front.is_finale and (count := allies(state, player))
    ]


def omens_of(state: CampaignState, kind: BattleKind | Finale) -> list[Omen]:
    return [omen for omen in kind.omens if state.signal >= omen.signal]


def briefing_of(state: CampaignState, front: Front) -> str:
    if (kind := battle_kind(state, front)) is None:
        return state.setup.chapters[front.chapter or ""].setup.briefing
    omens = [omen.text for omen in omens_of(state, kind)]
    parts = [kind.briefing, *omens, *_allies_text(state, front), *_return_text(state, front)]
    return shorten(" ".join(parts), 2 * _MOST_TEXT)


def title_of(state: CampaignState, front: Front) -> str:
    if (kind := battle_kind(state, front)) is None:
        return state.setup.chapters[front.chapter or ""].setup.title
    return (
        as_name(f"{kind.name} at {state.system(front.system).name}", kind.name) if front.system else kind.name
    )


def battle_setup(state: CampaignState, front: Front, lineups: dict[int, list[Warship]]) -> Setup:
    """The seats are in the order of the front's players."""
    if (kind := battle_kind(state, front)) is None:
        return _chapter_setup(state, front, lineups[1])
    setup, omens, taken = state.setup, omens_of(state, kind), set(state.setup.reserved_names)
    starts = {player: sum(parts.values()) for player, parts in head_starts(state, front, lineups).items()}
    returned = {player: returning(state, player) if front.is_finale else [] for player in front.players}
    seats = []
    for player, ships in returned.items():
        designs = [*kind.designs, *(own_design(state, ship) for ship in ships)]
        seat = _seat(state, front, player, lineups[player], designs, taken)
        seats.append(seat.model_copy(update={"head_start": starts[player] - min(starts.values())}))
    victory = kind.victory or setup.victory
    objectives = (*victory.objectives, *(each for omen in omens for each in omen.objectives))
    triggers = (*kind.triggers, *(each for omen in omens for each in omen.triggers))
    if isinstance(kind, Finale) and kind.returned:
        triggers = (*triggers, *_return_of(kind.returned, seats, returned.values()))
    is_evened = setup.ship_head_starts is not None and len(seats) == 2
    links = setup.links if front.is_finale else ()
    return Setup(
        title=title_of(state, front),
        briefing=briefing_of(state, front),
        ruleset=setup.ruleset,
        table=written_table(kind.tables[len(seats) - 2])
        if isinstance(kind, Finale)
        else state.system(front.system or "").table,
        seats=tuple(seats),
        first_move=round(fmean(seat.faction.first_move for seat in seats)) * is_evened,
        victory=victory.model_copy(update={"objectives": objectives}),
        starts_deployed=True,
        links=links,
        episodes={link.episode: setup.episode_json(link.episode) for link in links},
        script=Script(scenario=state.campaign.id, triggers=triggers) if triggers else None,
    )


def mustered(state: CampaignState) -> dict[int, list[Warship]]:
    return {player: [state.ships[key] for key in keys] for player, keys in state.lineups.items()}
