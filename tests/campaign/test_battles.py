"""From the campaign into a battle, and back."""

import pytest

from game.battle.content.spec import Spec
from game.battle.game import Battle
from game.battle.model import events as ev
from game.battle.model.commands import Concede, End
from game.battle.model.setup import Setup
from game.campaign.ai.withdrawal import should_withdraw
from game.campaign.model.apply import apply
from game.campaign.model.events import TraitGained
from game.campaign.model.records import Front
from game.campaign.preview.strength import likely_lineups
from game.campaign.rules.battle_report import report_of
from game.campaign.rules.battle_setup import battle_setup, mustered, returning
from game.campaign.rules.looks import hull_design
from game.library.library import Library
from game.session.campaign_handoff import new_battle
from game.session.campaign_rehearsal import battle_problems
from game.session.campaign_setup import Entrant, campaign_setup
from tests.campaign.wars import at_a_battle, frontier
from tests.packs.packs import write_pack


def changed(state, key, **changes):
    state.ships[key] = state.ships[key].model_copy(update=changes)


def begun(game):
    battle = new_battle(game)
    while battle.state.progress.stage == "deploy":
        battle.send(End())
    return battle


def happen(battle, *events):
    battle.follow(len(battle.log.steps), [events])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_kind_of_battle_can_begin_and_saturn_has_a_seat_for_everyone(players):
    state = frontier(players).state
    assert battle_problems(state) == []
    front = Front(players=tuple(state.setup.players))
    setup = battle_setup(state, front, likely_lineups(state, front))
    assert setup.table.seats == len(setup.sides) == players and setup.links
    assert {"limb", "ring", "airlock"} <= {each.look for each in setup.table.terrain}


def test_veterans_of_one_builder_differ_in_colour_and_keep_theirs():
    state = frontier().state
    first, *others = state.fleet(1)

    def promoted(ship, trait="gunners"):
        apply(state, TraitGained(ship=ship.id, trait=trait, is_promotion=False))
        return hull_design(state, state.ships[ship.id]).style.accent

    colours = [promoted(ship) for ship in (others[-1], first, *others[:3])]
    assert len(set(colours)) == len(colours) and promoted(first, "helm") == colours[1]
    changed(state, first.id, fate="destroyed")
    assert promoted(others[3]) == colours[1]


def test_a_campaign_adds_to_a_faction_s_head_start_and_so_to_its_handicap(tmp_path):
    def kyklos(added):
        text = f"""name = "Tilted"\nkind = "sector"\nlike = "frontier"
[factions.kyklos]\nname = "Plain"\nperks = {{}}\nhead_start = {added}"""
        library = Library([write_pack(tmp_path / str(added), {"campaigns/tilted.toml": text})])
        return campaign_setup(library, "tilted", [Entrant("kyklos"), Entrant("asenite")], 1).commander(1)

    plain, helped = kyklos(0), kyklos(30)
    assert (helped.fitted[2], helped.handicap) == (plain.fitted[2] + 30, plain.handicap + 30)


def test_a_loud_signal_changes_the_finale():
    state, front = frontier().state, Front(players=(1, 2))
    quiet = battle_setup(state, front, likely_lineups(state, front))
    state.signal = 99
    loud = battle_setup(state, front, likely_lineups(state, front))
    assert loud.script.triggers and not quiet.script and len(loud.objectives) > len(quiet.objectives)


def test_the_ring_returns_a_share_of_each_side_s_dead_with_their_traits_the_most_experienced_first():
    state, front = frontier().state, Front(players=(1, 2))
    lineups, rules = likely_lineups(state, front), state.campaign.finale.returned
    *_, model = state.fleet(2)
    assert not state.setup.commander(2).handicap
    for number in range(-(-100 // rules.share)):
        lost = {"id": f"lost-{number}", "name": f"Lost {number}", "experience": number, "fate": "destroyed"}
        state.ships[lost["id"]] = model.model_copy(update=lost | {"traits": ("gunners",)})
    setup = Setup.model_validate_json(battle_setup(state, front, lineups).model_dump_json())
    battle = Battle.start(setup, 0)
    while battle.state.progress.round < rules.round:
        assert not battle.state.named(lost["name"])
        battle.send(End())
    (ghost,) = [ship for ship in battle.state.ships if ship.name.startswith("Lost")]
    assert (ghost.name, ghost.player) == (lost["name"], 2) and ghost.name in setup.briefing
    assert ghost.on_table and ghost.spec.design.ability.name == state.campaign.traits["gunners"].name


def test_the_ring_returns_more_to_a_weaker_faction():
    state = frontier(factions=("kyklos", "asenite")).state
    for key in state.ships:
        changed(state, key, fate="destroyed", spec=Spec(8, elite=True))
    assert len(returning(state, 1)) > len(returning(state, 2)) > 0


def test_a_ship_fights_with_its_damage_its_history_and_its_builder_s_look():
    state = at_a_battle(frontier()).state
    attacker, defender = state.fronts[0].players
    veteran, prize, *_ = state.lineups[attacker]
    campaign, rival = state.campaign, state.setup.faction_of(defender)
    changed(
        state,
        veteran,
        traits=tuple(campaign.traits),
        scars=tuple(campaign.scars),
        fitting="screens",
        damage=1,
    )
    changed(state, prize, faction=rival.id, first_player=defender, fitting=None)
    setup = Setup.model_validate_json(battle_setup(state, state.fronts[0], mustered(state)).model_dump_json())
    first, second, *_ = Battle.start(setup, 0).state.ships
    assert (first.name, first.hull) == (state.ships[veteran].name, first.spec.hull - 1)
    assert first.cost == state.points_of(state.ships[veteran])
    named = {each.name for each in first.spec.design.effects}
    assert named == {each.name for each in (*campaign.traits.values(), *campaign.scars.values())}
    assert second.spec.design.style == rival.style and second.abilities == [first.faction.ability]


def test_kills_and_prizes_go_to_the_ships_that_made_them():
    game = at_a_battle(frontier())
    battle = begun(game)
    happen(
        battle,
        ev.AttackMade(ship="a0001", kind="ram", target="b0001"),
        ev.Destroyed(ship="b0001"),
        ev.Destroyed(ship="a0001"),
        ev.AttackMade(ship="a0002", kind="board", target="b0002"),
        ev.Captured(ship="b0002", player=1),
    )
    battle.send(Concede(player=2))
    report = report_of(game.state, battle.setup, battle.log)
    ships, name = {each.name: each for each in report.ships}, lambda key: battle.state.ship(key).name
    attacker, defender = game.state.fronts[0].players
    assert ships[name("a0001")].kills == (name("b0001"),) and ships[name("b0001")].kills == (name("a0001"),)
    assert ships[name("a0002")].prizes == (name("b0002"),) and ships[name("b0002")].holder == attacker
    assert (report.result.winner, report.result.withdrew) == (attacker, (defender,))


def test_withdrawing_saves_every_ship_that_no_boarder_has_hold_of():
    game = at_a_battle(frontier())
    battle = begun(game)
    happen(battle, ev.Attached(ship="a0001", host="b0001", at=(16, 10)))
    battle.send(Concede(player=2))
    attacker, defender = game.state.fronts[0].players
    held, *others = game.state.lineups[defender]
    ships = {each.ship: each for each in report_of(game.state, battle.setup, battle.log).ships}
    assert ships[held].holder == attacker
    assert all(ships[key].holder == defender and not ships[key].is_wreck for key in others)


def test_the_computer_withdraws_from_a_lost_battle_and_sooner_for_a_veteran():
    game = at_a_battle(frontier())
    state = game.state
    battle = begun(game)
    happen(battle, ev.RoundBegan(round=battle.setup.rounds, order=(1, 2)), ev.ActivationBegan(player=1))

    def deficit_that_it_takes():
        for deficit in range(-100, 300, 5):
            battle.state.progress.scores[1] = 0
            battle.state.progress.scores[2] = deficit
            if should_withdraw(state, battle.state):
                return deficit
        return None

    assert deficit_that_it_takes() is None  # no ship is in danger
    happen(battle, ev.Damaged(ship="a0001", dice=1, hardpoints=0))
    for_a_new_ship = deficit_that_it_takes()
    changed(state, state.lineups[state.fronts[0].players[0]][0], traits=("gunners",))
    assert 0 < deficit_that_it_takes() < for_a_new_ship
    state.fronts[0] = Front(players=state.fronts[0].players)
    assert deficit_that_it_takes() is None  # nor ever at Saturn
