import pickle

import pytest

import game
from tests.api.test_surface import BOT
from tests.packs.packs import write_pack

WEAK = 'name = "Weak"\nhead_start = 500\n'


def begun(**choices):
    battle = game.Battle("clash", seed=1, **choices)
    while battle.stage == "deploy":
        battle.send(battle.legal_commands()[-1])
    return battle


def hold(battle):
    ship = next(each for each in map(battle.ship, battle.waiting) if each.player == battle.to_act and each.at)
    battle.send(game.Activate(ship.id))
    return ship.id


def test_skirmish_stays_the_default():
    battle = game.Battle()
    assert (battle.alternates, battle.active, battle.waiting) == (False, None, ())
    assert [player.head_start for player in battle.players] == [0, 0]
    assert battle.why_not(game.Pass()).reason == "wrong_time"


def test_the_manuals_bot_plays_a_clash_unchanged(capsys):
    program = BOT.replace('factions=["kyklos", "rowanian"], points=60', '"clash"')
    exec(program, names := {"__name__": "__main__"})
    battle = names["battle"]
    assert battle.alternates
    assert capsys.readouterr().out.endswith(f"{battle.outcome.text}\n")
    assert any(ship.state == "destroyed" and ship.player == 2 for ship in battle.ships)


def test_a_program_sees_who_is_active_and_who_is_waiting():
    battle = begun()
    assert (battle.active, battle.waiting) == (None, tuple(ship.id for ship in battle.ships))
    player, ship = battle.to_act, hold(battle)
    assert (battle.active, ship in battle.waiting) == (ship, False)
    assert not battle.ship(ship).has_moved
    assert pickle.loads(pickle.dumps(battle)).active == ship
    battle.send(battle.legal_commands()[-1])
    assert (battle.active, battle.to_act) == (None, 3 - player)


def test_a_pass_is_listed_when_it_is_legal_and_never_last(tmp_path):
    assert game.Pass() not in begun(factions=["kyklos"] * 2).legal_commands()
    lone = 'name = "Lone"\nfaction = "kyklos"\nships = [{ name = "A", spec = "d8" }]'
    battle = begun(fleets=[write_pack(tmp_path, {"lone.toml": lone}) / "lone.toml", "kyklos-clash"])
    if battle.to_act == 2:
        hold(battle)
        battle.send(game.End())
    assert battle.legal_commands()[-2:] == [game.Pass(), game.End()]
    waiting, player = battle.waiting, battle.to_act
    battle.send(game.Pass())
    assert (battle.waiting, battle.to_act) == (waiting, 3 - player)


@pytest.mark.parametrize("level", ["random", "greedy", "cadet"])
def test_suggestions_and_the_last_command_can_be_mixed_to_the_end(level):
    battle = game.Battle("clash", factions=["krybix", "gnarian", "cygnan"], seed=2)
    for number in range(1000):
        if battle.outcome:
            break
        battle.send(battle.suggest(level) if number % 7 else battle.legal_commands()[-1])
    assert battle.outcome
    assert (battle.active, battle.waiting) == (None, ())


def test_a_clash_is_evened_out_unless_equal_points_are_asked_for(tmp_path):
    content = game.Content([write_pack(tmp_path / "mod", {"factions/weak.toml": WEAK})])
    fair, equal = (
        game.Battle("clash", factions=["weak", "none"], content=content, equal_points=each).players
        for each in (False, True)
    )
    assert [(player.head_start, player.score) for player in fair] == [(500, 500), (0, 0)]
    assert [(player.head_start, player.score) for player in equal] == [(0, 0), (0, 0)]
    with pytest.raises(game.ContentError, match="equal_points should be True or False"):
        game.Battle("clash", equal_points="no")


def test_every_named_fleet_plays_by_its_id(library):
    for key, fleet in library.fleets.items():
        if fleet.scenario == "clash":
            battle = game.Battle("clash", fleets=[key, key])
            assert [ship.name for ship in battle.ships if ship.player == 1] == [s.name for s in fleet.ships]
