"""Objectives, events, odds after a move, and the other values that a bot reads."""

import pickle
import tomllib
from collections import Counter
from pathlib import Path

import pytest

import game

ATTACKS = game.Fire | game.Ram | game.Board


@pytest.fixture(scope="module")
def played():
    """A Clash that was asked about each move before it was sent."""
    battle, foreseen, held = game.Battle("clash", seed=3), [], {}

    def attacks(ship, **after):
        legal = battle.legal_commands(ship, **after)
        return {each: battle.odds(each, **after) for each in legal if isinstance(each, ATTACKS)}

    while not battle.outcome:
        command, round_number, seen = battle.suggest("greedy"), battle.round, len(battle.events)
        held[round_number] = {each.area.name: (each.holder, each.points) for each in battle.objectives}
        ships = battle.ships
        ahead = attacks(command.ship, after=command) if isinstance(command, game.Move) else None
        assert battle.ships == ships
        battle.send(command)
        if ahead is not None and {each.kind for each in battle.events[seen:]} == {"moved"}:
            foreseen.append((ahead, attacks(command.ship)))
    return battle, foreseen, held


def test_the_attacks_and_odds_after_a_move_are_those_that_it_brings(played):
    _, foreseen, _ = played
    assert sum(bool(ahead) for ahead, _ in foreseen) > 3
    assert all(ahead == real for ahead, real in foreseen)


def test_each_zone_pays_its_holder(played):
    battle, _, held = played
    paid = [each for each in battle.events if each.area]
    assert paid and all(held[each.round][each.area] == (each.side, each.amount) for each in paid)


def test_events_add_up_to_the_scores_and_the_hulls(played):
    battle, totals = played[0], Counter()
    for each in battle.events:
        if each.amount:
            sign = -1 if each.kind == "repaired" else 1
            totals[each.side if each.kind == "scored" else each.ship] += sign * each.amount
    assert all(totals[each.side] == each.score for each in battle.players)
    afloat = [ship for ship in battle.ships if ship.state == "table"]
    assert all(
        1 + ("elite" in each.traits) + each.hardpoints - totals[each.id] == each.hull for each in afloat
    )
    assert all(each.spec.startswith(f"d{each.die} ") for each in afloat)
    wrecks = {ship.id for ship in battle.ships if ship.state == "destroyed"}
    assert wrecks and wrecks == {each.ship for each in battle.events if each.kind == "destroyed"}
    assert pickle.loads(pickle.dumps(battle)).events == battle.events


def test_undo_takes_events_back_and_a_spent_move_cannot_be_supposed():
    battle = game.Battle(points=20, seed=1)
    while battle.stage == "deploy":
        battle.send(battle.legal_commands()[-1])
    ship = next(each for each in battle.ships if each.player == battle.to_act)
    before, move = battle.events, battle.route(ship.id, (24, 18))
    battle.legal_commands(after=move)
    battle.send(move)
    assert [(each.kind, each.ship, each.at) for each in battle.events[len(before) :]] == [
        ("moved", ship.id, move.to)
    ]
    with pytest.raises(game.IllegalCommandError):
        battle.legal_commands(after=move)
    with pytest.raises(game.ContentError, match="after should be a Move"):
        battle.legal_commands(after=(1, 2))
    assert battle.undo() and battle.events == before


def test_an_objective_names_its_ship_by_id(library):
    key, goal = next(
        (key, goal)
        for key, each in library.scenarios.items()
        for goal in each.victory.objectives
        if not each.is_lesson and goal.kind in ("destroy", "capture", "protect")
    )
    battle = game.Battle(key)
    found = next(each for each in battle.objectives if each.kind == goal.kind)
    assert (battle.ship(found.ship).name, found.side) == (goal.ship, battle.players[goal.player - 1].side)


def test_fair_points_give_each_faction_its_share():
    content = game.Content()
    ranked = sorted(content.factions, key=content.fair_points)
    factions = [ranked[0], ranked[-1]]
    battle = game.Battle(factions=factions, points=200, fair_points=True)
    least, most = (sum(ship.cost for ship in battle.ships if ship.player == player) for player in (1, 2))
    assert least <= content.fair_points(factions[0], 200) < most <= content.fair_points(factions[1], 200)
    with pytest.raises(game.ContentError, match="not both"):
        game.Battle(fair_points=True, equal_points=True)


def test_the_version_is_the_projects():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    assert game.__version__ == project["project"]["version"]
