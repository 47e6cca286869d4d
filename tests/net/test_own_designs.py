from random import Random

import pytest
from PIL import Image

from game.battle.content.design import Design
from game.battle.content.fleet import Fleet, FleetShip
from game.battle.content.spec import Spec
from game.battle.content.style import Picture
from game.library.library import Library
from game.net.messages import HOST, GuestChoices, OwnDesign
from game.net.own_designs import MAX_OWN_DESIGNS
from game.packs.pictures import decoded, png_bytes
from game.session.session import Session
from tests.packs.packs import KEEN_EYE, design, png, write_pack

PLAIN = Spec(8, elite=True, ram=True)


def picture(colour="red", side=40):
    return Picture.of(png_bytes(Image.new("RGBA", (side, side), colour)))


def kite(key="kite", **more):
    return Design(**{"id": key, "faction": "kyklos", "name": "Kite", "die": 8, "traits": ["ram"]} | more)


def fleet_of(*designs):
    ships = [FleetShip(name=f"Ship {n}", spec=Spec.of(each)) for n, each in enumerate(designs)]
    return Fleet(name="Mine", faction="kyklos", ships=tuple(ships))


def brought(lan, host, guest, fleet):
    guest.change_choices(fleet=fleet)
    lan.until(lambda: guest.refusals or guest.room.lobby.seats[1].fleet_name == fleet.name)
    return guest.refusals.pop() if guest.refusals else host.room.lobby.seats[1]


def test_everyone_sees_a_guests_design_and_the_host_prices_it(lan):
    host = lan.host()
    guest = lan.join(host)
    card = brought(lan, host, guest, fleet_of(kite(picture=picture(), price=1)))
    assert card.cost == host.lobby_mode.draft.ruleset.cost(PLAIN)
    watcher = lan.join(host, "Onlooker", plays=False)
    seen = [end.room.lobby.seats[1].ships[0] for end in (host, guest, watcher)]
    battle = lan.start(host, guest)
    saved = Session.load(host.session.save_as("Kite")).battle
    seen += [each.state.ships_of(2)[0].spec for each in (battle, guest.session.battle, saved)]
    assert {(spec.design.name, spec.design.picture) for spec in seen} == {("Kite", picture())}
    assert battle.state.ships_of(2)[0].cost == card.cost


@pytest.mark.parametrize("more", ["", f"price = 1\n{KEEN_EYE}"])
def test_a_guests_design_is_not_taken_for_the_hosts_of_that_id(lan, tmp_path, more):
    files = {
        "designs/kite.toml": design("Host's", 4, "kyklos", f'picture = "k.png"\n{more}'),
        "designs/k.png": png(),
    }
    library = Library([write_pack(tmp_path / "mod", files)])
    host = lan.host(library=library)
    spec = brought(lan, host, lan.join(host), fleet_of(kite(picture=picture()))).ships[0]
    assert (spec.die, spec.design.picture, spec.design.ability) == (8, picture(), None)
    host.assign(2, HOST)
    assert host.lobby_mode.draft.seats[1].faction == library.faction("kyklos")


@pytest.mark.parametrize(
    ("designs", "cause"),
    [
        ([kite(move=99)], "Kite has its own figures or ability, so the host needs its mod"),
        ([kite(die=99)], "no class of ship rolls a d99"),
        ([kite(f"k{n}", name=f"K{n}") for n in range(MAX_OWN_DESIGNS + 1)], f"limit is {MAX_OWN_DESIGNS}"),
    ],
)
def test_what_the_host_cannot_price_is_refused(lan, designs, cause):
    host = lan.host()
    assert cause in brought(lan, host, lan.join(host), fleet_of(*designs))


@pytest.mark.parametrize(
    ("sent", "cause"), [(picture(side=600), "larger than 512"), (Picture.of(picture().png[:50]), "damaged")]
)
def test_the_host_checks_each_picture_itself(lan, sent, cause):
    guest = lan.join(lan.host())
    own = OwnDesign(id="kite", name="Kite", die=8, traits=("ram",), picture=sent)
    guest._client.send(GuestChoices(fleet=fleet_of(kite()), designs=(own,)))
    lan.until(lambda: guest.refusals)
    assert cause in guest.refusals.pop()


def test_large_pictures_are_shrunk_and_leafing_through_fleets_is_no_flood(lan):
    def noisy(seed):
        return Picture.of(png_bytes(Image.frombytes("RGBA", (600, 600), Random(seed).randbytes(1_440_000))))

    host, fleets = lan.host(), [fleet_of(kite(name=f"Kite {seed}", picture=noisy(seed))) for seed in (0, 1)]
    guest = lan.join(host)
    for fleet in fleets * 20:
        guest.change_choices(fleet=fleet)
    spec = lan.start(host, guest).state.ships_of(2)[0].spec
    assert (spec.design.name, guest.ending) == ("Kite 1", "")
    assert 200 < decoded(spec.design.picture.png).width <= 512


def test_a_guest_who_is_cut_off_brings_the_design_again(lan):
    host = lan.host()
    guest = lan.join(host)
    brought(lan, host, guest, fleet_of(kite(picture=picture())))
    lan.cut(host)
    lan.until(lambda: not guest.is_connected)
    lan.until(lambda: guest.is_connected)
    assert lan.start(host, guest).state.ships_of(2)[0].spec.design.picture == picture()
