"""Small positions in which the right thing to do is plain."""

import math

import pytest

from game.battle.model.commands import Ram
from game.battle.rules import legality
from game.battle.rules.scoring import holder_of
from game.battle.rules.turn_end import returning_ship
from tests.battle.ai.playing import AttackerWins, Ones, orders, turn
from tests.battle.positions import command, disc, invented, polygon, position, ship

BEACON = {"name": "Beacon", "shape": {"form": "circle", "centre": (24, 18), "radius": 3}}
HOLD = {"rounds": 8, "objectives": [{"kind": "hold"}]}

officers = pytest.mark.parametrize("level", ["captain", "admiral"])


def at_beacon(*ships, terrain=(), **more):
    return position(*ships, table={"zones": [BEACON], "terrain": terrain}, victory=HOLD, **more)


def with_goal(*ships, **goal):
    return position(*ships, victory={"rounds": 8, "objectives": [goal]})


def gap(battle, one, other):
    return battle.state.ship(one).gap_to(battle.state.ship(other))


def targets(commands, do="fire"):
    return [order.target for order in orders(commands, do)]


@pytest.mark.parametrize("level", ["greedy", "cadet", "captain", "admiral"])
def test_closes_to_take_a_shot(level):
    battle = position(ship("a", 1, "d12 elite", (10, 18)), ship("b", 2, "d6", (24, 18)))
    assert targets(turn(battle, level)) == ["b"]


@pytest.mark.parametrize("level", ["greedy", "captain", "admiral"])
def test_finishes_off_the_damaged_ship(level):
    battle = position(
        ship("a", 1, "d10", (10, 18)),
        ship("whole", 2, "d8 elite", (16, 16)),
        ship("hurt", 2, "d8 elite", (17, 20), damage=1),
    )
    assert targets(turn(battle, level)) == ["hurt"]


@officers
def test_focuses_fire_and_turns_away_from_a_wreck(level):
    battle = position(
        *(ship(f"a{number}", 1, "d12 elite", (10, 12 + 3 * number)) for number in range(4)),
        *(ship(f"b{number}", 2, "d10 elite", (17, 13 + 3 * number)) for number in range(3)),
    )
    turn(battle, level, AttackerWins())
    assert sorted(each.hull for each in battle.state.ships if each.player == 2) == [0, 0, 2]


@officers
def test_fires_and_then_backs_out_of_reach(level):
    battle = position(ship("a", 1, "d6", (20, 18)), ship("b", 2, "d20 elite", (29.5, 18)))
    assert [order.do for order in turn(battle, level, Ones())] == ["fire", "move", "end"]
    assert gap(battle, "a", "b") > 14


@officers
def test_shoots_from_inside_cover(level):
    nebula = disc("cover", (14, 20), 2)
    battle = position(ship("a", 1, "d10", (11, 17)), ship("b", 2, "d10", (23, 18)), terrain=[nebula])
    assert targets(turn(battle, level, Ones())) == ["b"]
    assert battle.state.board.cover.on_line(battle.state.ship("a").at, (23, 18))


@officers
def test_steps_round_a_planet_for_a_shot(level):
    planet = disc("solid", (15, 18), 2)
    battle = position(ship("a", 1, "d8 elite", (10, 18)), ship("b", 2, "d4", (20, 18)), terrain=[planet])
    assert targets(turn(battle, level)) == ["b"]


@pytest.mark.parametrize("level", ["greedy", "captain", "admiral"])
def test_rams_a_ship_that_it_could_hardly_shoot(level):
    battle = position(ship("a", 1, "d4 elite ram", (10, 18)), ship("b", 2, "d20", (28, 18)))
    assert targets(turn(battle, level), "ram") == ["b"]


@officers
def test_turns_to_set_up_a_ram(level):
    battle = position(ship("a", 1, "d6 elite ram", (10, 18), heading=180), ship("b", 2, "d20", (32, 18)))
    turn(battle, level)
    battle.send(command("end"))
    assert legality.is_legal(battle.state, Ram(ship="a", target="b"))


@officers
def test_dodges_a_ram(level):
    battle = position(ship("a", 1, "d12", (25, 25)), ship("b", 2, "d4 elite ram", (10, 12), heading=0))
    turn(battle, level, Ones())
    assert not legality.is_legal(battle.state, Ram(ship="b", target="a"))


@pytest.mark.parametrize("level", ["greedy", "cadet", "captain", "admiral"])
def test_boards_a_prize(level):
    battle = position(ship("a", 1, "d8 boarding", (10, 18)), ship("b", 2, "d6 elite hardpoints=4", (18, 18)))
    turn(battle, level, AttackerWins())
    assert battle.state.ship("b").player == 1


@officers
def test_detaches_from_a_prize_to_fight_on(level):
    battle = position(
        ship("a", 1, "d8 boarding", (10, 18), attached_to="prize"),
        ship("prize", 1, "d6", (8.8, 18), fielded_by=2),
        ship("b", 2, "d4", (22, 18)),
    )
    assert [order.ship for order in orders(turn(battle, level, Ones()), "detach")] == ["a"]


@officers
def test_a_host_fights_its_boarders_with_its_own(level):
    battle = position(
        ship("a", 1, "d10 boarding", (10, 18)), ship("b", 2, "d6 boarding", (11.4, 18), attached_to="a")
    )
    assert targets(turn(battle, level), "board") == ["b"]


@pytest.mark.parametrize("level", ["greedy", "captain", "admiral"])
def test_launches_a_fighter_to_attack(level):
    battle = position(
        ship("a", 1, "d8 carrier", (5, 18)),
        ship("f", 1, "d4 elite", aboard="a"),
        ship("b", 2, "d4", (23, 18)),
    )
    assert "f" in [order.ship for order in orders(turn(battle, level, Ones()), "fire")]


@officers
def test_docks_a_fighter_that_cannot_get_away(level):
    battle = position(
        ship("a", 1, "d20 elite carrier", (3, 3), done=["moved", "attacked"]),
        ship("f", 1, "d4 elite ram boarding", (5.5, 3), damage=1, done=["moved", "attacked"]),
        ship("b", 2, "d6 elite", (14, 8)),
    )
    assert targets(turn(battle, level), "dock") == ["a"]


@officers
def test_takes_a_beacon(level):
    battle = at_beacon(ship("a", 1, "d6", (14, 18)), ship("b", 2, "d6", (46, 2)))
    turn(battle, level)
    assert holder_of(battle.state, battle.setup.table.zones[0]) == 1


@officers
def test_outnumbers_the_holder_of_a_beacon(level):
    battle = at_beacon(
        ship("a", 1, "d6 elite", (14, 17)),
        ship("c", 1, "d6 elite", (14, 19)),
        ship("b", 2, "d6 elite", (25, 18)),
    )
    turn(battle, level, Ones())
    assert holder_of(battle.state, battle.setup.table.zones[0]) == 1


def test_finds_its_way_out_of_a_dead_end():
    trap = polygon("solid", [(8, 12), (15, 12), (15, 24), (8, 24), (8, 23), (14, 23), (14, 13), (8, 13)])
    battle = at_beacon(ship("a", 1, "d6", (12, 18)), ship("b", 2, "d20", (46, 2)), terrain=[trap])
    for _ in range(5):
        turn(battle)
        battle.send(command("end"))
    assert battle.state.progress.scores[1] > 0


@officers
@pytest.mark.parametrize(("kind", "player"), [("destroy", 1), ("protect", 2)])
def test_goes_for_the_ship_that_decides_the_battle(level, kind, player):
    ships = ship("a", 1, "d10", (10, 18)), ship("big", 2, "d8 ram", (16, 16)), ship("key", 2, "d8", (17, 20))
    assert targets(turn(with_goal(*ships, kind=kind, player=player, ship="key"), level)) == ["key"]


@officers
def test_boards_the_ship_to_capture_and_never_shoots_it(level):
    ships = (
        ship("a", 1, "d6 boarding", (10, 18)),
        ship("c", 1, "d20", (12, 24)),
        ship("key", 2, "d8", (18, 18)),
    )
    commands = turn(with_goal(*ships, kind="capture", player=1, ship="key"), level, Ones())
    assert (targets(commands, "board"), targets(commands)) == (["key"], [])


@officers
def test_keeps_the_ship_to_protect_out_of_reach(level):
    ships = ship("key", 1, "d8", (20, 18)), ship("b", 2, "d8", (35, 18))
    battle = with_goal(*ships, kind="protect", player=1, ship="key")
    turn(battle, level, Ones())
    assert gap(battle, "key", "b") > 15


@officers
def test_runs_for_the_edge_and_leaves(level):
    ships = ship("a", 1, "d6", (34, 18)), ship("b", 2, "d4", (20, 18))
    battle = with_goal(*ships, kind="leave", player=1, edge="right")
    turn(battle, level, Ones())
    battle.send(command("end"))
    turn(battle, level)
    assert battle.outcome.winner == 1


@officers
@pytest.mark.parametrize(("count", "leavers"), [(1, []), (2, ["escort"])])
def test_an_escort_leaves_only_if_the_objective_counts_it(level, count, leavers):
    ships = ship("key", 1, "d8", (20, 18)), ship("escort", 1, "d8", (44, 18)), ship("b", 2, "d4", (38, 18))
    battle = with_goal(*ships, kind="leave", player=1, edge="right", ship="key", count=count)
    commands = turn(battle, level, Ones())
    assert [order.ship for order in orders(commands, "leave")] == leavers
    assert battle.state.ship("key").at[0] > 24


@officers
def test_keeps_away_when_it_has_only_to_survive(level):
    battle = with_goal(ship("a", 1, "d8", (20, 18)), ship("b", 2, "d8", (35, 18)), kind="survive", player=1)
    turn(battle, level, Ones())
    assert gap(battle, "a", "b") > 15


@officers
def test_spares_an_ally(level):
    ships = ship("a", 1, "d10", (10, 18)), ship("ally", 2, "d4", (13, 18)), ship("b", 3, "d10", (18, 18))
    assert targets(turn(position(*ships, factions=["none"] * 3, teams=[1, 1, 2]), level)) == ["b"]


@officers
def test_trades_its_move_for_range(level):
    gunners = invented({"kind": "trade", "give_up": "move", "stat": "range", "amount": 9})
    battle = position(ship("a", 1, "d20", (10, 18)), ship("b", 2, "d6", (30, 18)), factions=(gunners, "none"))
    assert targets(turn(battle, level)) == ["b"]


@officers
def test_trades_its_attack_to_reach_a_beacon(level):
    battle = at_beacon(
        ship("a", 1, "d12", (13.5, 18)), ship("b", 2, "d6", (46, 2)), factions=("kyklos", "none")
    )
    turn(battle, level)
    assert holder_of(battle.state, battle.setup.table.zones[0]) == 1


@officers
def test_keeps_a_pack_together(level):
    ships = ship("a", 1, "d6", (10, 15)), ship("c", 1, "d6", (10, 21)), ship("b", 2, "d6", (23, 18))
    battle = position(*ships, factions=("asenite", "none"))
    turn(battle, level, Ones())
    assert gap(battle, "a", "c") <= 2


@officers
def test_uses_extra_move(level):
    ships = ship("a", 1, "d4 elite", (10, 18)), ship("b", 2, "d4", (29, 18))
    assert targets(turn(position(*ships, factions=("cygnan", "none")), level)) == ["b"]


@officers
def test_aims_extra_damage_at_a_ship_that_can_take_it(level):
    carvers = invented({"kind": "trigger", "on": "damage_dealt", "do": "extra_damage"})
    ships = ship("a", 1, "d20", (10, 18)), ship("deep", 2, "d6 elite", (17, 16)), ship("b", 2, "d8", (17, 20))
    assert targets(turn(position(*ships), level)) == ["b"]
    assert targets(turn(position(*ships, factions=(carvers, "none")), level)) == ["deep"]


@pytest.mark.parametrize("level", ["greedy", "cadet", "captain", "admiral"])
def test_repairs_the_dearer_ship(level):
    ships = ship("a", 1, "d4 elite", (5, 5), damage=1), ship("c", 1, "d12 elite", (5, 9), damage=1)
    battle = position(*ships, ship("b", 2, "d6", (46, 30)), factions=("gnarian", "none"))
    assert turn(battle, level)[-1].heal == "c"


@officers
def test_phases_out_a_doomed_ship(level):
    hunters = (ship(f"b{number}", 2, "d20 elite", (12, 4 + 4 * number)) for number in range(3))
    ships = ship("a", 1, "d12 elite", (3, 8), damage=1), ship("c", 1, "d4", (46, 34))
    assert turn(position(*ships, *hunters, factions=("krybix", "none")), level, Ones())[-1].phase == "a"


@officers
def test_phases_a_slow_ship_onto_a_beacon(level):
    battle = at_beacon(ship("a", 1, "d20", (2, 2)), ship("b", 2, "d4", (47, 35)), factions=("krybix", "none"))
    turn(battle, level)
    battle.send(command("end"))
    turn(battle, level)
    assert holder_of(battle.state, battle.setup.table.zones[0]) == 1


@pytest.mark.parametrize("level", ["random", "greedy", "cadet", "captain", "admiral"])
def test_returns_a_ship_at_the_end_of_another_players_turn(level):
    blinkers = invented({"kind": "trigger", "on": "turn_end", "do": "phase", "returns": "any_next_turn"})
    ships = ship("a", 1, "d8", phased=True), ship("b", 2, "d8", (30, 18))
    battle = position(*ships, factions=(blinkers, "none"), to_act=1, turn_of=2)
    assert len(turn(battle, level)) == 1
    assert returning_ship(battle.state) is None


@officers
def test_an_invented_brawler_closes_in_for_its_bonus(level):
    brawlers = invented({"kind": "modifier", "stat": "roll", "amount": 4, "when": {"enemy_within": 2}})
    battle = position(ship("a", 1, "d6", (10, 18)), ship("b", 2, "d8", (18, 18)), factions=(brawlers, "none"))
    assert [order.do for order in turn(battle, level, Ones())] == ["move", "fire", "end"]
    assert gap(battle, "a", "b") <= 2


@officers
def test_an_invented_sniper_finds_the_cover_that_gives_it_range(level):
    snipers = invented({"kind": "modifier", "stat": "range", "amount": 12, "when": {"touching_cover": True}})
    ships = ship("a", 1, "d8", (10, 18)), ship("b", 2, "d6", (28, 18))
    battle = position(*ships, factions=(snipers, "none"), terrain=[disc("cover", (9, 23), 1.5)])
    assert targets(turn(battle, level)) == ["b"]
    assert math.dist(battle.state.ship("a").at, (9, 23)) <= 2.2


@officers
def test_shoots_at_the_ship_that_an_enemy_ability_does_not_shield(level):
    shielded = invented({"kind": "modifier", "stat": "roll", "amount": 6, "when": {"damaged": True}})
    ships = ship("whole", 2, "d8 elite", (16, 16)), ship("hurt", 2, "d8 elite", (17, 20), damage=1)
    battle = position(ship("a", 1, "d8", (10, 18)), *ships, factions=("none", shielded))
    assert targets(turn(battle, level)) == ["whole"]
