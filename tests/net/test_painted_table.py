import shutil

from game.library.library import Library
from game.net.lobby_modes import ScenarioLobby
from game.net.socket_thread import MessageSocket
from game.session.build_setup import scenario_setup
from game.session.session import Session
from tests.battle.content.painted_maps import GREEN, drawn, tiles, tileset, tmx, write_sheet
from tests.packs.packs import write_pack

SCENARIO = """name = "Dock"
map = "dock"
seats = [
  { faction = "none", ships = [{ name = "A", spec = "d4", at = [1, 2] }] },
  { faction = "none", ships = [{ name = "B", spec = "d4", at = [3, 2] }] },
]
"""


def test_a_guest_and_a_save_have_the_painting_without_the_pack(lan, tmp_path):
    pack = write_pack(
        tmp_path / "pack", {"maps/dock.tmx": tmx(tileset(), tiles(1)), "scenarios/dock.toml": SCENARIO}
    )
    write_sheet(pack / "maps" / "sheet.png")
    library = Library([pack])
    host = lan.host(ScenarioLobby(scenario_setup(library, library.scenario("dock"))), library=library)
    shutil.rmtree(pack)
    guest = lan.join(host)
    previewed = guest.room.lobby.table
    lan.start(host, guest)
    saved = Session.load(host.session.save_as("Dock")).battle.setup.table
    for table in previewed, guest.session.battle.setup.table, saved:
        assert drawn(table).get_at((7, 2)) == GREEN


def test_a_painting_is_sent_only_when_it_changes(lan, tmp_path, monkeypatch):
    pack = write_pack(
        tmp_path / "pack", {"maps/dock.tmx": tmx(tileset(), tiles(1)), "scenarios/dock.toml": SCENARIO}
    )
    write_sheet(pack / "maps" / "sheet.png")
    library = Library([pack])
    painted, host = ScenarioLobby(scenario_setup(library, library.scenario("dock"))), lan.host()
    guest, plain, sent, send = lan.join(host), host.lobby_mode, [], MessageSocket.send
    monkeypatch.setattr(MessageSocket, "send", lambda line, text: (sent.append(text), send(line, text)))
    host.choose(painted)
    for is_ready in (True, False, True):
        guest.change_choices(is_ready=is_ready)
        lan.until(
            lambda: guest.room.lobby.title == "Dock" and bool(guest.room.ready) == guest.choices.is_ready
        )
    assert guest.room == host.room
    assert sum(library.table("dock").painting.pictures[0] in text for text in sent) == 1
    host.choose(plain)
    lan.until(lambda: guest.room.lobby.title != "Dock")
    assert guest.room.lobby.table.painting is None
