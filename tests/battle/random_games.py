"""Whole battles of random play, with what must hold after every command."""

import math
import tomllib
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from game.api.choices import all_choices
from game.battle.ai.players import make_player
from game.battle.content.fleet import Fleet
from game.battle.game import Battle
from game.battle.model import events as ev
from game.battle.model.apply import apply, replayed
from game.battle.model.commands import Pass
from game.battle.model.refusal import IllegalCommandError
from game.battle.model.setup import SEAT_COLOURS, Seat, Setup
from game.battle.rules import legality
from game.battle.rules.deployment import zones_of
from game.battle.text.narration import narrate
from game.cases.export import case_text
from game.cases.load_position import stage
from game.cases.schema import Case
from game.core.dice import ScriptedDice
from tests.battle import brute_force
from tests.battle.positions import command

HAIR = 1e-5
MOST_COMMANDS = 3000
SPECS = (
    "d4 boarding",
    "d4 ram",
    "d6 boarding ram",
    "d6 elite hardpoints=1 boarding",
    "d10 ram",
    "d20",
    "d12",
)


def random_fleet(random, faction, player):
    flagship = f"Flagship {player}"
    ships = [
        {"name": flagship, "spec": random.choice(["d8 carrier", "d8 carrier ram", "d10 carrier boarding"])}
    ]
    ships += [{"name": "Fighter", "spec": spec, "aboard": flagship} for spec in ("d4", *SPECS[:2])]
    ships += [{"name": "Escort", "spec": spec} for spec in random.sample(SPECS, 3)]
    return Fleet(name="Random", faction=faction.id, ships=ships)


def random_setup(library, random, table, factions, teams, objectives=(), rounds=7, alternates=False):
    seats = [
        Seat(
            name=f"Player {player}",
            colour=SEAT_COLOURS[player],
            team=team,
            faction=faction,
            fleet=random_fleet(random, faction, player),
        )
        for player, (faction, team) in enumerate(zip(factions, teams, strict=True), 1)
    ]
    standard = library.ruleset()
    options = standard.options.model_copy(
        update={
            "all_elite": random.random() < 0.75,
            "elite_defence_dice": random.choice((1, 2)),
            "ram_tie_hurts": random.choice(("neither", "both")),
            "order_of_play": "alternating" if alternates else "whole_fleets",
            "stern_shots": alternates,
        }
    )
    return Setup(
        title="Random",
        ruleset=standard.model_copy(update={"options": options}),
        table=table,
        seats=seats,
        victory={"rounds": rounds, "objectives": [{"kind": "hold", "from_round": 3}, *objectives]},
    )


def wild_command(random, state):
    """Well formed, and most likely illegal."""
    ship, target = random.choice(state.ships), random.choice(state.ships)
    near = target.at[0] + random.uniform(-3, 3), target.at[1] + random.uniform(-3, 3)
    return random.choice(
        [
            command(random.choice(["fire", "ram", "attach", "board", "dock"]), ship.id, target.id),
            command(random.choice(["detach", "leave"]), random.choice([ship.id, "nobody"])),
            command("move", ship.id, to=near, via=random.choice([(), (ship.at,)])),
            command("place", ship.id, at=near),
            command("end", **{random.choice(["heal", "phase"]): ship.id}),
            command("end", return_to=near),
        ]
    )


def placement(random, state):
    player = state.progress.to_act
    left, top, right, bottom = random.choice(zones_of(state.setup.table, player)).bounds
    at = random.uniform(left, right), random.uniform(top, bottom)
    return command("place", random.choice(state.ships_of(player)).id, at=at)


def outside_command(random, state):
    damaged = [ship for ship in state.ships if ship.on_table and ship.is_damaged]
    ship, table = random.choice([*state.ships, *damaged * 10]), state.setup.table
    at = random.uniform(0, table.width), random.uniform(0, table.height)
    return random.choice(
        [
            command("referee_add", player=ship.player, spec=random.choice(SPECS), at=at),
            command("referee_move", ship.id, to=at),
            *(
                command("referee_count", ship.id, counter=each.counter.name, value=1)
                for each in ship.counters
            ),
            *(command("referee_clear", token=token) for token in list(state.progress.tokens)[:1]),
            *(command(f"referee_{act}", ship.id) for act in ("damage", "repair", "ready", "remove")),
        ]
    )


def check_position(state, step):
    table, afloat = state.setup.table, [ship for ship in state.ships if ship.on_table]
    for one, other in combinations(afloat, 2):
        assert math.dist(one.at, other.at) >= one.radius + other.radius - HAIR
    moved = [
        event
        for event in step
        if isinstance(event, ev.Moved | ev.Placed | ev.Attached | ev.RamEnded | ev.EpisodeOpened | ev.Dragged)
    ]
    for event in moved:
        for ship in map(state.ship, (event.ship, *getattr(event, "towed", ()))):
            assert brute_force.room(ship.at, table, ()) >= ship.radius - HAIR
    for ship in state.ships:
        assert 0 <= ship.hull <= ship.spec.hull
        assert (ship.hull == 0) == (ship.where == "destroyed")
        assert ship.hardpoints == 0 or ship.dice == 2
        assert 0 <= ship.heading < 360
        assert all(0 <= value <= counter.most for counter, value in ship.counters)
        assert (ship.carrier is not None) == (ship.where == "aboard")
        if ship.carrier:
            assert state.ship(ship.carrier).in_play
            assert state.ship(ship.carrier).player == ship.player
        if ship.host:
            assert ship.on_table
            assert state.ship(ship.host).on_table
            assert abs(ship.gap_to(state.ship(ship.host))) < HAIR


def check_order_of_play(state):
    """Whoever is to act has a way on, and passing cannot go all the way round the table."""
    progress = state.progress
    if progress.outcome or progress.visit:
        return
    assert progress.to_act not in progress.withdrawn
    assert progress.turn_of not in progress.finished
    assert legality.is_legal(state, all_choices(state)[-1])
    if legality.is_legal(state, Pass()):
        state, passed = state.copy(), set()
        while legality.is_legal(state, Pass()):
            assert state.progress.to_act not in passed
            passed.add(state.progress.to_act)
            for event in legality.plan(state, Pass()).events:
                apply(state, event)


def check_undo(battle, before, step):
    fixed = ev.Contested | ev.CoverRolled | ev.ChanceRolled | ev.TurnBegan | ev.DeploymentBegan
    fixed |= ev.ReturnAwaited | ev.Withdrew | ev.BattleEnded | ev.EpisodeOpened | ev.EpisodeEnded
    fixed |= ev.RoundBegan | ev.ActivationBegan
    after, may_undo = battle.state.copy(), not any(isinstance(event, fixed) for event in step)
    assert battle.undo() == may_undo
    assert battle.state == (before if may_undo else after)
    return may_undo


def check_export(state, library):
    case = Case.model_validate(tomllib.loads(case_text(state)))
    twin = stage(case, library, Path(), ScriptedDice(case.dice)).state

    def picture(state):
        progress = state.progress
        ships = [
            (ship.id, ship.name, ship.spec, ship.cost, ship.player, ship.side, ship.fielded_by, ship.where)
            + (ship.dice, ship.hardpoints, ship.carrier, ship.host, ship.deeds, ship.blame, ship.faction.id)
            + (ship.counters, ship.shots_left)
            + ((ship.at, ship.heading) if ship.on_table else ())
            for ship in state.ships
            if ship.in_play
        ]
        timing = progress.stage, progress.order, progress.round, progress.turn_of, progress.to_act
        options = state.ruleset.options.model_dump(exclude={"all_elite"})
        tokens = [each.model_dump(exclude={"token", "ship", "uses"}) for each in progress.tokens.values()]
        return ships, tokens, timing, progress.active, progress.finished, state.setup.table, options

    assert picture(twin) == picture(state)


def check_refusal(battle, order):
    before, steps = battle.state.copy(), list(battle.log.steps)
    with pytest.raises(IllegalCommandError, match=r"\w"):
        battle.send(order)
    assert battle.state == before
    assert battle.log.steps == steps


def play_out(setup, seed, library, refereed=False, level="random"):
    """Returns the finished battle and a count of the commands that were accepted."""
    random, player, battle, sent = (
        Random(seed),
        make_player(level, seed),
        Battle.start(setup, seed),
        Counter(),
    )
    while battle.outcome is None:
        assert sent.total() < MOST_COMMANDS
        state, luck = battle.state, random.random()
        if refereed and luck < 0.08:
            order = outside_command(random, state)
        elif refereed and state.progress.round == 5 and not state.progress.withdrawn:
            order = command("concede", player=random.choice(setup.players))
        elif state.progress.stage == "deploy" and luck > 0.6:
            order = placement(random, state)
        elif setup.ruleset.options.alternates and luck > 0.97:
            order = command("activate", random.choice(state.ships).id)
        elif luck < 0.3:
            order = wild_command(random, state)
        else:
            order = player.choose(state)
            assert legality.is_legal(state, order)
        if not legality.is_legal(state, order):
            check_refusal(battle, order)
            continue
        before = state.copy() if random.random() < 0.1 else None
        step = battle.send(order)
        sent[order.do] += 1
        check_position(battle.state, step)
        if setup.ruleset.options.alternates:
            check_order_of_play(battle.state)
        if before and check_undo(battle, before, step):
            assert battle.send(order) == step
        stage_now = battle.state.progress.stage
        if random.random() < {"deploy": 0.1, "turn": 0.008, "return": 0.5, "over": 0}[stage_now]:
            check_export(battle.state, library)
    return battle, sent


def story(battle):
    """Each event, with the state just before it and its line in the log."""
    state = replayed(battle.setup, ())
    for event in battle.log:
        yield state, event, narrate(state, event)
        apply(state, event)
