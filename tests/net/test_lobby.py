import pytest

from game.battle.content.fleet import Fleet
from game.battle.model.commands import Activate, End
from game.core.errors import RefusalError
from game.library.library import Library
from game.net.lobby_modes import ONE_SCREEN, CustomLobby, ScenarioLobby
from game.net.messages import HOST, OPEN, Holder
from game.session.build_setup import scenario_setup
from tests.packs.packs import CORVETTE, FACTION, WITH_DESIGNS, png, write_pack


def fleet(*specs, faction="krybix"):
    ships = [{"name": f"Ship {number}", "spec": spec} for number, spec in enumerate(specs)]
    return Fleet.model_validate({"name": "Mine", "faction": faction, "ships": ships})


def staged(library, key):
    return ScenarioLobby(scenario_setup(library, library.scenario(key)))


def test_guests_fill_the_open_seats_and_the_rest_watch(lan):
    host = lan.host()
    assert host.room.obstacle == "Waiting for a guest to take seat 2."
    onlooker, first = lan.join(host, "Onlooker", plays=False), lan.join(host, "First")
    lan.until(lambda: first.plays(2))
    second = lan.join(host, "Second")
    assert host.room.watchers == ["Onlooker", "Second"]
    with pytest.raises(RefusalError, match="Waiting for First to be ready"):
        host.start()
    first.change_choices(plays=False)
    lan.until(lambda: second.plays(2))
    second.close()
    lan.until(lambda: onlooker.room.holders == (HOST, OPEN))


def test_four_seats_among_the_host_guests_and_the_computer(lan):
    host = lan.host()
    host.lobby_mode.draft.add_seat()
    host.lobby_mode.draft.add_seat()
    host.assign(3, Holder(kind="computer", level="cadet"))
    host.assign(4, OPEN)
    first = lan.join(host, "First")
    lan.until(lambda: first.plays(2))
    second = lan.join(host, "Second")
    first.change_choices(fleet=fleet("d20 elite", "d4 ram"))
    second.change_choices(faction="cygnan")
    seats = lan.start(host, first, second).setup.seats
    assert [(seat.name, seat.faction.id, seat.computer) for seat in seats] == [
        ("Player 1", "kyklos", None),
        ("First", "krybix", None),
        ("Player 3", "asenite", "cadet"),
        ("Second", "cygnan", None),
    ]
    assert [str(ship.spec) for ship in seats[1].fleet.ships] == ["d20 elite", "d4 elite ram"]
    assert [[end.plays(player) for player in (1, 2, 3, 4)].index(True) for end in lan.ends] == [0, 1, 3]


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"fleet": fleet("d5")}, "no class of ship rolls a d5"),
        ({"fleet": fleet("d4 carrier")}, "a carrier must be d8 or larger"),
        ({"fleet": fleet("d4", faction="raiders")}, "unknown faction `raiders`"),
        ({"faction": "raiders"}, "unknown faction `raiders`"),
    ],
)
def test_a_fleet_that_the_host_could_not_field_is_refused(lan, choices, cause):
    host = lan.host()
    host.lobby_mode.draft.set_option("carriers", False)
    guest = lan.join(host)
    guest.change_choices(**choices, is_ready=True)
    lan.until(lambda: guest.refusals)
    assert cause in guest.refusals[0]
    assert (host.room.ready, guest.choices.is_ready, host.room.lobby.problem) == ((), False, "")
    assert "Carriers: off" in guest.room.lobby.terms


def test_a_guest_whose_fleet_is_refused_can_still_give_up_the_seat(lan):
    host = lan.host()
    guest = lan.join(host)
    guest.change_choices(fleet=fleet("d5"))
    lan.until(lambda: guest.refusals)
    guest.change_choices(plays=False)
    lan.until(lambda: host.room.holders == (HOST, OPEN))


def test_a_fleet_that_is_refused_only_later_leaves_its_guest_unready(lan, library, tmp_path):
    modded = Library([write_pack(tmp_path / "mod", {"classes/corvette.toml": CORVETTE})])
    host = lan.host(library=modded)
    custom, guest = host.lobby_mode, lan.join(host)

    def lose_the_mod():
        custom.draft.use_library(library)
        host.offer(tuple(library.factions.values()))

    def refusal_after(change):
        guest.change_choices(fleet=fleet("d5"), is_ready=True)
        lan.until(lambda: host.room.ready)
        change()
        lan.until(lambda: guest.refusals)
        assert host.room.obstacle == "Waiting for Zoë to be ready."
        return guest.refusals.pop()

    assert "d5" in refusal_after(lose_the_mod)
    host.choose(staged(library, "queens-ransom"))
    assert "d5" in refusal_after(lambda: host.choose(custom))


def test_a_fleet_over_the_limit_holds_the_battle_up_and_both_are_told(lan):
    host = lan.host()
    guest = lan.join(host)
    guest.change_choices(fleet=fleet("d20", "d20"), is_ready=True)
    lan.until(lambda: guest.room.ready)
    assert guest.room.obstacle == host.room.obstacle == "Zoë's fleet costs 80; the limit is 60."


def test_a_guest_who_brings_too_many_ships_to_a_clash_is_told_why(lan, library):
    host, most = lan.host(CustomLobby.opening(library)), library.scenario("clash").most_ships
    guest = lan.join(host)
    guest.change_choices(fleet=fleet(*["d4"] * (most + 1)), is_ready=True)
    lan.until(lambda: guest.room.ready)
    assert guest.room.obstacle == f"Zoë's fleet has {most + 1} ships, and Clash allows {most}."
    with pytest.raises(RefusalError, match="Clash allows"):
        host.start()


def test_a_guest_holds_a_ship_in_a_clash(lan, library):
    host = lan.host(CustomLobby.opening(library))
    guest = lan.join(host)
    battle = lan.start(host, guest)
    while battle.state.progress.stage == "deploy" or battle.state.progress.to_act == 1:
        if battle.state.progress.to_act == 1:
            host.session.send(End())
            lan.until(lambda: guest.session.battle.state == battle.state)
        else:
            assert lan.ask(guest, End()) == ""
    ship = battle.state.ships_of(2)[0].id
    assert lan.ask(guest, Activate(ship=ship), End()) == ""
    assert guest.session.battle.state.ship(ship).deeds == {"activated"}


def test_a_guest_with_no_mods_plays_the_hosts_faction_class_and_pictures(lan, tmp_path):
    files = {
        "factions/raiders.toml": f'{FACTION}[style]\nimages = {{ d5 = "hull.png" }}',
        "factions/hull.png": png(),
        "classes/corvette.toml": CORVETTE,
    }
    host = lan.host(library=Library([write_pack(tmp_path / "mod", files)]))
    guest = lan.join(host)
    assert "raiders" in [each.id for each in guest.factions]
    guest.change_choices(fleet=fleet("d5", faction="raiders"))
    battle = lan.start(host, guest)
    assert guest.session.battle.setup == battle.setup
    assert guest.session.battle.setup.seat(2).faction.style.image_for(5).png == png()


def test_names_are_unique_and_a_removed_guest_is_told(lan):
    host = lan.host()
    guest = lan.join(host)
    assert "Someone here has that name" in lan.join(host, "ZOË", computer="attic").ending
    host.remove("Zoë")
    lan.until(lambda: guest.ending)
    assert (guest.ending, host.room.holders) == ("The host has removed you from this game.", (HOST, OPEN))


def test_a_guest_cannot_take_the_name_of_a_seat_at_the_hosts_screen(lan):
    host = lan.host()
    host.lobby_mode.draft.change_seat(0, name="Zoë")
    assert "at the host's screen has that name" in lan.join(host, "ZOË").ending
    assert host.room.holders == (HOST, OPEN)


def test_a_full_game_says_so(lan, monkeypatch):
    monkeypatch.setattr("game.net.host.MAX_GUESTS", 1)
    host = lan.host()
    lan.join(host)
    assert "This game is full" in lan.join(host, "Late").ending


def test_a_guest_keeps_their_seat_and_fleet_while_the_host_browses(lan, library):
    host = lan.host()
    custom, guest = host.lobby_mode, lan.join(host)
    guest.change_choices(fleet=fleet("d20"))
    lan.until(lambda: host.room.lobby.seats[1].fleet_name == "Mine")
    host.choose(staged(library, "saturn"))
    lan.until(lambda: guest.room.obstacle == ONE_SCREEN)
    with pytest.raises(RefusalError, match="one screen"):
        host.start()
    host.choose(custom)
    assert (host.room.seats_of("Zoë"), host.room.lobby.seats[1].fleet_name) == ([2], "Mine")


def test_a_scenario_arrives_whole_and_its_guest_takes_the_computers_place(lan, library):
    host = lan.host(staged(library, "queens-ransom"))
    guest = lan.join(host)
    battle = lan.start(host, guest)
    assert [seat.computer for seat in battle.setup.seats] == [None, None]
    assert battle.setup.script and guest.session.battle.state == battle.state


def test_a_guest_brings_the_hosts_designs_but_none_that_it_only_names(lan, tmp_path):
    host = lan.host(library=Library([write_pack(tmp_path / "mod", WITH_DESIGNS)]))
    guest = lan.join(host)
    guest.change_choices(fleet=fleet("design=photo", faction="raiders"))
    lan.until(lambda: guest.refusals)
    assert "has no design `photo`" in guest.refusals.pop()
    guest.change_choices(fleet=fleet("design=corsair", faction="raiders"))
    battle = lan.start(host, guest)
    ship = guest.session.battle.state.ships_of(2)[0]
    assert (ship.hull_class.move, ship.cost, ship.spec.design.picture.png) == (11, 21, png())
    assert guest.session.battle.state == battle.state
