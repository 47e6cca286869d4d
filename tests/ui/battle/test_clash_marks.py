"""What the table and the score bar say of a Clash."""

import pygame
import pytest
from screen_tour import clash

from game.battle.content.spec import Spec
from game.battle.game import Battle
from game.battle.model.commands import Activate, End, RefereeAdd
from game.battle.preview.beacons import tallies
from game.battle.rules.victory import first_decisive_round
from game.session.session import Session
from game.ui.battle.tools.turn_end import PhaseTool, begin_turn_end
from game.ui.kit import theme
from game.ui.kit.painter import Painter
from game.ui.menus.seats import named_for_factions

pytestmark = pytest.mark.usefixtures("fixed_dice", "no_ground")


@pytest.fixture
def written(monkeypatch):
    """Where each text was last drawn."""
    places, text = {}, Painter.text

    def note(self, words, rect, *args, **kwargs):
        places[words] = tuple(rect)
        return text(self, words, rect, *args, **kwargs)

    monkeypatch.setattr(Painter, "text", note)
    return places


def show(driver, battle):
    driver.app.change_settings(animation="off")
    driver.app.open.game(Session([battle]))
    driver.settle()
    return driver.look()


def in_round(setup, number):
    battle = Battle.start(setup, 1)
    while battle.state.progress.round < number:
        battle.send(End())
    return battle


def test_a_tally_makes_way_for_ships_and_the_score_says_what_it_will_add(driver, written):
    battle = in_round(clash.clash_setup(driver.app.library), 1)
    tally = tallies(battle.state)[0]
    shape, points = tally.zone.shape, f"+{tally.hold.points}"
    battle.send(RefereeAdd(player=1, spec=Spec(4), at=shape.centre, heading=0))
    seen = set()
    for _ in range(3):
        show(driver, battle)
        camera, plate = driver.battle.view.camera, pygame.FRect(written[points])
        for ship in battle.state.ships:
            base = pygame.FRect(camera.to_screen(ship.at), (0, 0)).inflate([2 * ship.radius * camera.ppi] * 2)
            assert not (ship.on_table and plate.colliderect(base))
        seen.add(plate.topleft)
        battle.send(
            RefereeAdd(player=1, spec=Spec(4), at=camera.on_table(camera.to_table(plate.center)), heading=0)
        )
    assert len(seen) == 3
    assert f"{points} beacons" in written


def test_a_tally_counts_a_returning_ship_while_the_next_prompt_is_open(driver, library, written):
    phaser = next(each for each in library.factions.values() if "phase" in each.ability.text.lower())
    battle = in_round(clash.clash_setup(library).with_seat(1, faction=phaser).with_seat(2, computer=None), 1)
    ship = battle.state.ships_of(1)[0]
    while battle.state.progress.to_act != 1:
        battle.send(End())
    battle.send(End(phase=ship.id))
    while battle.state.progress.to_act != 1:
        battle.send(End())
    show(driver, battle)
    begin_turn_end(driver.battle.controller)
    driver.tap(tallies(battle.state)[0].zone.shape.centre)
    assert isinstance(driver.battle.controller.tool, PhaseTool)
    written.clear()
    driver.look()
    assert any(text.startswith("0→") for text in written)


@pytest.mark.parametrize("side", [1, 2])
def test_either_side_is_seen_to_be_about_to_win(driver, written, side):
    setup = clash.clash_setup(driver.app.library).with_seat(3 - side, head_start=0)
    victory = setup.victory.model_copy(update={"decisive_lead": 10})
    setup = setup.with_seat(side, head_start=25).model_copy(update={"victory": victory})
    show(driver, in_round(setup, 1))
    assert f"First next round: Player {3 - side}" in written
    assert any("Head start 25" in text for text in written)
    assert not any("to win" in text for text in written)
    battle = in_round(setup, first_decisive_round(setup))
    show(driver, battle)
    assert f"Lead 25 of 35 to win: Player {side}" in written
    battle.send(RefereeAdd(player=side, spec=Spec(6), at=setup.table.zones[0].shape.centre, heading=0))
    show(driver, battle)
    assert f"Lead 35 of 35: Player {side} about to win" in written


@pytest.mark.parametrize(
    ("trait", "colour"), [("ram", theme.RAM), ("boarding", theme.BOARD), ("carrier", theme.CARRIER)]
)
def test_an_enemy_trait_shows_on_the_table_and_in_the_list(driver, trait, colour):
    counts = []
    for has_it in (False, True):
        battle = in_round(clash.clash_setup(driver.app.library).with_seat(2, computer=None), 1)
        enemy = 3 - battle.state.progress.to_act
        spec = Spec(10, **{trait: has_it})
        battle.send(RefereeAdd(player=enemy, spec=spec, at=battle.setup.table.centre, heading=0))
        screen, table = show(driver, battle), driver.battle.view.camera.viewport
        panel = pygame.Rect(table.right, table.top, screen.width - table.right, table.h)
        counts.append(
            [
                pygame.mask.from_threshold(screen.subsurface(a), colour, (2, 2, 2)).count()
                for a in (table, panel)
            ]
        )
    assert all(marked > plain + 20 for plain, marked in zip(*counts, strict=True))


def test_quick_battle_names_the_seats_for_their_factions(driver):
    driver.press("Quick battle", "Start battle")
    seats = driver.battle.view.setup.seats
    assert [seat.name for seat in seats] == [seat.faction.name for seat in seats]


def test_chosen_names_and_two_people_keep_their_names_and_a_mirror_has_two(library):
    setup = clash.clash_setup(library).with_seat(1, computer=None).with_seat(2, computer=None)
    faction, against = setup.seat(1).faction, setup.with_seat(2, computer="cadet")

    def names(setup):
        return [seat.name for seat in named_for_factions(setup).seats]

    assert names(setup) == ["Player 1", "Player 2"]
    assert names(against.with_seat(1, name="Blue")) == ["Blue", setup.seat(2).faction.name]
    assert names(against.with_seat(2, faction=faction)) == [faction.name, f"{faction.name} 2"]


def test_the_log_tells_of_a_ship_held_and_a_round_given_up(driver):
    battle = in_round(clash.clash_setup(driver.app.library).with_seat(2, computer=None), 1)
    first, second = battle.state.progress.order
    ship, idle = battle.state.ships_of(first)[0], len(battle.state.ships_of(second))
    for command in (Activate(ship=ship.id), End(), End()):
        battle.send(command)
    show(driver, battle)
    assert [line.text for line in driver.battle.view.playback.log[-2:]] == [
        f"{ship.name} holds its position.",
        f"Player {second} ends its round, with {idle} ships idle.",
    ]
