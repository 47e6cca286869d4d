from game.battle.ai.players import make_player
from game.battle.model.commands import Lay, RefereeClear, RefereeCount
from game.library.library import Library
from tests.battle.recipes import faction_file
from tests.packs.packs import write_pack


def test_a_guest_without_the_pack_plays_its_systems_and_cannot_referee_them(lan, tmp_path):
    text = faction_file("mines", "shields", "second", "tractor")
    host = lan.host(library=Library([write_pack(tmp_path, {"factions/sappers.toml": text})]))
    guest = lan.join(host)
    guest.change_choices(faction="sappers")
    battle = lan.start(host, guest)
    lan.at_turn_of(2, host, guest)
    ship = battle.state.ships_of(2)[0].id
    assert lan.ask(guest, Lay(ship=ship)) == ""
    for cheat in (RefereeClear(token=1), RefereeCount(ship=ship, counter="Mines", value=3)):
        assert "not part of a LAN battle" in lan.ask(guest, cheat)
    lan.agree(host, guest)
    seen = guest.session.battle.state
    assert (len(seen.progress.tokens), seen.ship(ship).count("Mines")) == (1, 2)
    player = make_player("greedy", 0)
    while not battle.outcome and battle.state.progress.round < 5:
        battle.send(player.choose(battle.state))
    lan.agree(host, guest)
