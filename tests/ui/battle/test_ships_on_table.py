"""How ships look on the table, measured in pixels."""

import math
from itertools import combinations, product

import numpy as np
import pygame
import pytest
from screen_tour import clash
from screen_tour.screens import SCREENS

from game.battle.content.spec import Spec
from game.battle.game import Battle
from game.session.session import Session
from game.ui.art.sprite_cache import SpriteCache
from game.ui.battle.table.arcs import STERN
from game.ui.battle.table.badges import Mark, mark_image, strength_of, traits_of
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import Figure, Miniatures, colour_of
from game.ui.battle.table.rim import Neighbour, Rim, mark_size, place_marks
from game.ui.kit import theme

pytestmark = pytest.mark.usefixtures("fixed_dice", "no_ground")

BLUE = (70, 150, 255)
LUMA = (0.3, 0.59, 0.11)


@pytest.fixture
def ppi(driver):
    """With the whole Clash table in view at 1280 × 720."""
    driver.app.open.game(Session([Battle.start(clash.clash_setup(driver.app.library), 1)]))
    driver.app.draw()
    camera, table = driver.battle.view.camera, driver.battle.view.setup.table
    assert driver.app.window.size == (1280, 720)
    assert all(
        camera.viewport.collidepoint(camera.to_screen(at)) for at in ((0, 0), (table.width, table.height))
    )
    return camera.ppi


def miniatures_of(library, faction=None):
    setup = clash.clash_setup(library)
    return Miniatures(setup.with_seat(1, faction=faction) if faction else setup, SpriteCache())


def solid(image):
    return pygame.surfarray.array_alpha(image) >= 200


def brightness(image):
    return (pygame.surfarray.array3d(image) @ LUMA)[solid(image)]


@pytest.mark.parametrize("player", [1, 2])
def test_every_frigate_is_forty_pixels_long_and_outshines_its_marks(library, ppi, player):
    spec = Spec(6, elite=True)
    radius = library.ruleset().hull_class(6).radius
    colour = colour_of(clash.clash_setup(library), player)
    rim = Rim(tuple(strength_of(spec, 2, 0, colour, player)), (Mark.named("play"),))
    marks = np.concatenate(
        [
            brightness(image)
            for image, _ in place_marks(rim, radius * ppi, 0, round(mark_size(radius, ppi)), ())
        ]
    )
    for faction in library.factions.values():
        miniatures, figure = miniatures_of(library, faction), Figure(spec, 1, 1)
        hull = miniatures.hull(figure, 0, ppi)
        assert miniatures.bare_hull(figure, ppi).get_bounding_rect(128).w >= 40 > 2 * radius * ppi, (
            faction.name
        )
        assert brightness(hull).size > marks.size, faction.name
        assert brightness(hull).mean() > marks.mean(), faction.name


def test_each_wound_shows_and_the_second_burns(library):
    miniatures = miniatures_of(library)
    hulls = [pygame.surfarray.array3d(miniatures.bare_hull(Figure(Spec(8), 1, 1, n), 32)) for n in range(4)]
    for before, after in combinations(hulls, 2):
        assert (np.abs(before.astype(int) - after).max(axis=2) > 60).sum() > 20
    flames = [((hull[..., 0] == 255) & (hull[..., 2] < 90)).sum() for hull in hulls]
    assert flames[3] > flames[2] > flames[0] + 15


def test_a_base_keeps_its_colour_and_its_stern_on_any_ground(library):
    base, colour = (
        miniatures_of(library).base(Figure(Spec(8), 2, 2), 0, 32),
        colour_of(clash.clash_setup(library), 2),
    )
    ground = pygame.Surface(base.size)
    ground.fill(colour)
    ground.blit(base)
    x, y = ground.get_rect().center
    column = [ground.get_at((x, row)) for row in range(y)]
    edge = next(row for row, pixel in enumerate(column) if max(pixel[:3]) < 70)
    assert any(math.dist(pixel[:3], colour) < 60 for pixel in column[edge : edge + 6])
    teeth = pygame.mask.from_threshold(ground, STERN, (30, 30, 30))
    assert teeth.count() > 30
    assert teeth.centroid()[0] < x / 3


def test_dice_and_traits_differ_by_outline_alone():
    dice = [Mark("die", BLUE, sides=sides) for sides in (4, 6, 8, 10, 12)]
    for marks in (dice, traits_of(Spec(10, ram=True, boarding=True, carrier=True))):
        shapes = [pygame.surfarray.array3d(mark_image(mark, 14)).max(axis=2) > 128 for mark in marks]
        for first, second in combinations(shapes, 2):
            assert (first ^ second).sum() / (first | second).sum() > 0.15
    d8, d10 = (solid(mark_image(mark, 14)) for mark in dice[2:4])
    assert (d8 ^ d10).sum() / (d8 | d10).sum() > 0.2


@pytest.mark.parametrize("radius", [0.4, 0.5, 1.5])
def test_no_mark_crosses_to_a_neighbour_even_on_a_full_rim(radius):
    spec, pixels = Spec(10, elite=True, hardpoints=3, ram=True, boarding=True), radius * 32
    extra = [Mark(name, theme.MOVE) for name in ("hint", "speed", "dock")]
    rim = Rim(tuple(strength_of(spec, 2, 3, BLUE)), (*traits_of(spec), Mark.named("move"), *extra))
    for heading, way in product(range(0, 360, 30), range(0, 360, 45)):
        placed = place_marks(rim, pixels, heading, round(mark_size(radius, 32)), (Neighbour(way, pixels),))
        assert len(placed) == 11
        for image, corner in placed:
            centre = pygame.Vector2(corner) + pygame.Vector2(image.size) / 2
            assert centre.length() <= pixels + 1
            inked = np.argwhere(solid(image)) + corner + 0.5
            assert (inked @ pygame.Vector2(1, 0).rotate(way)).max() <= pixels + 2


def test_a_click_on_an_overhanging_bow_finds_the_ship(driver, position):
    ship = position(
        'id="a", player=1, spec="d6", at=[10,10]', 'id="b", player=2, spec="d6", at=[30,10]'
    ).state.ship("a")
    driver.app.draw()
    view = driver.battle.view
    view.camera.frame([ship.at])
    bow = pygame.Vector2(ship.radius + 0.15, 0).rotate(ship.heading)
    assert view.ship_at(tuple(ship.at + bow)).id == ship.id
    assert view.ship_at(tuple(ship.at + bow.rotate(90))) is None


def test_far_out_there_are_no_bases_and_seats_differ_without_colour(library):
    setup = clash.clash_setup(library)
    miniatures = Miniatures(setup.with_seat(2, colour=setup.seat(1).colour), SpriteCache())
    (base, first), (_, second) = (miniatures.layers(Figure(Spec(6), 1, seat), 0, 8, 8) for seat in (1, 2))
    assert base is None
    assert pygame.image.tobytes(first, "RGBA") != pygame.image.tobytes(second, "RGBA")
    assert miniatures.layers(Figure(Spec(6), 1, 1), 0, 30, 30)[0]


@pytest.mark.parametrize("name", ["clash-choosing", "clash-moving", "clash-stern-shot", "boarding", "lesson"])
def test_labels_lie_over_no_ship_and_no_other_label(driver, name, monkeypatch):
    SCREENS[name](driver)
    labels, place_labels = [], Pen.place_labels

    def note(pen):
        before = len(pen.taken)
        place_labels(pen)
        labels[:] = pen.taken[before:]

    monkeypatch.setattr(Pen, "place_labels", note)
    driver.look()
    view = driver.battle.view
    bases = [
        pygame.Rect(view.camera.to_screen(ship.at), (0, 0)).inflate([2 * ship.radius * view.camera.ppi] * 2)
        for ship in view.playback.state.ships
        if ship.on_table
    ]
    assert len(labels) > 1
    for index, label in enumerate(labels):
        assert label.collidelist(bases + labels[:index]) < 0
