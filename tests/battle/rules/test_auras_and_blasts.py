"""Effects that reach beyond one ship, and what the screen foresees of them."""

from collections import Counter
from fractions import Fraction

import pytest

from game.battle.content.effects import MOST_BLASTS
from game.battle.model import events as ev
from game.battle.model.commands import RefereeAlter
from game.battle.preview.attack_odds import attack_odds
from game.battle.preview.move_preview import preview_move
from game.battle.preview.squadron import fire_at_will, volley, volley_damage
from game.battle.rules import legality
from game.battle.rules.abilities import move_of
from game.battle.rules.contest import contest
from game.battle.statistics import side_totals
from game.core.dice import OutOfDiceError
from tests.battle.example_factions import aura, modifier, trigger
from tests.battle.positions import command, disc, invented, linked, play, position, ship

FIRE = command("fire", "a", "b")
BOMBS = ("none", invented(trigger("blast", within=2)))


@pytest.mark.parametrize(
    ("ships", "moves"), [("enemies", [8, 8, 8, 5, 8]), ("friends", [8, 5, 5, 8, 8]), ("all", [8, 5, 5, 5, 8])]
)
def test_an_aura_reaches_others_to_exactly_its_distance(ships, moves):
    state = position(
        ship("a", 1, "d6 elite", (10, 10)),
        ship("b own", 1, "d6", (14, 10)),
        ship("c ally", 3, "d6", (10, 14)),
        ship("d enemy", 2, "d6", (6, 10)),
        ship("e beyond", 2, "d6", (10, 5.99)),
        factions=(invented(modifier("move", -3, aura(ships, 3, traits=["elite"]))), "none", "none"),
        teams=(1, 2, 1),
    ).state
    assert [move_of(state, each) for each in state.ships] == moves


def test_one_aura_counts_once_though_two_players_have_it():
    dread = invented(modifier("roll", -1, aura("enemies", 9)))
    ships = [ship(key, seat, "d6", (3 * seat, 10)) for seat, key in enumerate("abc", 1)]
    state = position(*ships, factions=("none", dread, dread)).state
    assert contest(state, "fire", *state.ships[:2]).attack.pool.bonus == -1


def test_a_move_is_previewed_with_the_range_and_auras_of_its_end():
    factions = (
        invented(modifier("range", 5, moved=False)),
        invented(modifier("range", -2, aura("enemies", 3))),
    )
    state = position(ship("a", 1, "d6", (10, 10)), ship("b", 2, "d6", (20, 10)), factions=factions).state
    ends = [preview_move(state, legality.plan(state, command("move", "a", to=(x, 10)))) for x in (15, 16)]
    assert [(end.reach, end.auras) for end in ends] == [(8, []), (6, ["Knack"])]


def test_a_chain_of_blasts_stops_at_the_limit():
    fuse = [ship(f"c{number:02}", 2, "d4", (16 + 2 * number, 10)) for number in range(12)]
    battle = position(ship("a", 1, "d6", (9, 10)), ship("b", 2, "d4", (14, 10)), *fuse, factions=BOMBS)
    odds = attack_odds(battle.state, legality.plan(battle.state, FIRE))
    doomed = [each.id for each in battle.state.ships if odds.destroys(each)]
    step = play(battle, FIRE, 6, 1)
    assert sum(isinstance(event, ev.Blasted) for event in step) == MOST_BLASTS
    assert [event.ship for event in step if isinstance(event, ev.Destroyed)] == doomed
    assert len(doomed) == MOST_BLASTS + 1


def test_a_blast_scores_for_its_owner_and_wrecks_a_carrier_with_its_cargo():
    battle = position(
        ship("a", 1, "d8 carrier", (11, 10)),
        ship("b", 2, "d4", (14, 10)),
        ship("cargo", 1, "d4", aboard="a"),
        factions=BOMBS,
        victory={"rounds": 8},
    )
    play(battle, FIRE, 8, 1, 1)
    assert battle.state.progress.scores == {1: 4, 2: 16 + 4}


def test_a_referees_blow_sets_off_a_blast_and_can_be_undone():
    battle = position(ship("a", 1, "d6", (12, 10)), ship("b", 2, "d4", (14, 10)), factions=BOMBS)
    before = battle.state.copy()
    battle.send(RefereeAlter(do="referee_damage", ship="b"))
    assert battle.state.ship("a").where == "destroyed"
    assert battle.undo()
    assert battle.state == before


def test_a_structures_blow_sets_off_a_blast():
    ships = ship("a", 1, "d6", (10, 10)), ship("b", 2, "d4", (20, 10)), ship("c", 2, "d4", (22, 10))
    battle = position(*ships, factions=BOMBS, terrain=[disc("solid", (10, 13), 1)])
    battle = linked(battle, {"kind": "damage", "ships": "enemies", "most": 1})
    battle.send(command("enter", "a", structure="Disc"))
    battle.send(command("emerge", ending="done"))
    assert battle.state.ship("c").where == "destroyed"


def test_firing_at_will_spares_a_bomb_beside_a_friend():
    ships = ship("a", 1, "d6", (10, 10)), ship("b", 2, "d4", (14, 10)), ship("c", 2, "d4", (10, 16))
    state = position(*ships, ship("d", 1, "d6", (16, 10)), factions=BOMBS).state
    assert [shot.target for shot in fire_at_will(state, [state.ship("a")])] == ["c"]


def test_a_volley_foresees_saves_and_an_aura_that_a_wound_puts_out():
    proud = invented(modifier("roll", -1, aura("enemies", 9, damaged=False)), trigger("save", 2))
    ships = ship("a", 1, "d4", (10, 10)), ship("c", 1, "d4", (10, 12)), ship("b", 2, "d4 elite", (14, 10))
    state = position(*ships, factions=("none", proud), options={"elite_defence_dice": 1}).state
    shots = volley(state, state.ships_of(1), state.ship("b"))
    awed, free = Fraction(3, 16) / 2, Fraction(6, 16) / 2
    assert volley_damage(state, shots, state.ship("b")) == {
        0: (1 - awed) ** 2,
        1: awed * (1 - free) + (1 - awed) * awed,
        2: awed * free,
    }


def test_dice_rolled_by_hand_are_asked_for_by_name_and_all_counted():
    factions = invented(modifier("reroll", 1)), invented(trigger("save", 3), trigger("blast", 8, within=1))
    battle = position(ship("a", 1, "d6", (10, 10)), ship("b", 2, "d4", (14, 10)), factions=factions)
    faces, asked = (1, 5, 2, 1, 8), []
    for count in range(len(faces)):
        with pytest.raises(OutOfDiceError) as need:
            battle.send_rolled_by_hand(FIRE, faces[:count])
        asked.append((need.value.sides, need.value.purpose))
    assert asked == [
        (6, "a's attack"),
        (6, "rerolling the 1 in a's attack"),
        (4, "b's defence"),
        (3, "Knack"),
        (8, "Knack"),
    ]
    step = battle.send_rolled_by_hand(FIRE, faces)
    assert Counter(map(type, step))[ev.Blasted] == 1
    assert battle.state.progress.dice_rolled == len(faces)
    assert side_totals(battle.setup, battle.log)[1].pips == 1 + 5
