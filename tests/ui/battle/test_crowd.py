"""Drawing a crowd of ships, and the ground under it, while the zoom changes."""

import math

import numpy as np
import pygame
import pytest
from benchmarks.battles import melee

from game.battle.content.spec import Spec
from game.battle.content.table import Circle, Terrain
from game.session.session import Session
from game.ui.art import sprite_cache
from game.ui.art.miniatures.finishing import drawn_part
from game.ui.art.terrain import render_terrain
from game.ui.battle.card_place import CardPlace
from game.ui.battle.table.ground import Ground
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import Figure
from game.ui.kit.painter import Painter


@pytest.fixture
def view(driver, library, no_ground):
    driver.app.open.game(Session([melee(library, 130)]))
    driver.settle()
    driver.app.draw()
    return driver.battle.view


def ships_drawn(driver, view):
    pen = Pen(Painter(pygame.Surface(driver.app.window.size), view.camera.scale), view.camera)
    driver.app.sprite_cache.begin_frame()
    view.draw_ships(pen)
    return pen


def test_at_a_new_zoom_every_ship_is_at_once_in_its_place_and_of_its_size(driver, view, monkeypatch):
    monkeypatch.setattr(sprite_cache, "_SECONDS_IN_A_HURRY", -1)
    camera = view.camera
    camera.zoom_at(camera.viewport.center, 4)
    boxes = ships_drawn(driver, view).taken
    assert driver.app.sprite_cache.is_behind
    seen = [ship for ship in view.playback.state.ships if camera.sees(ship.at)]
    assert len(seen) > 15
    for ship in seen:
        box = min(boxes, key=lambda box: pygame.Vector2(box.center).distance_to(camera.to_screen(ship.at)))
        assert box.center == pytest.approx(camera.to_screen(ship.at), abs=1)
        painted = view.miniatures.swarm_hull(Figure.of(ship), ship.heading, camera.ppi)
        assert 0.8 < max(box.size) / max(painted.size) < 1.7


def test_once_the_zoom_stands_the_crowd_is_painted_sharp(driver, view):
    camera = view.camera
    camera.zoom_at(camera.viewport.center, 3)
    for _ in range(500):
        drawn = ships_drawn(driver, view).surface
        if not driver.app.sprite_cache.is_behind:
            break
    assert not driver.app.sprite_cache.is_behind
    wanted = pygame.Surface(drawn.size)
    for ship in sorted(view.playback.state.ships, key=lambda ship: -ship.radius):
        _, hull = view.miniatures.layers(Figure.of(ship), ship.heading, camera.ppi, camera.zoom)
        wanted.blit(hull, hull.get_rect(center=[round(side) for side in camera.to_screen(ship.at)]))
    first, second = (pygame.surfarray.array3d(each.subsurface(camera.viewport)) for each in (drawn, wanted))
    assert (np.abs(first.astype(int) - second) > 8).sum() < (second > 8).sum() / 50


def test_a_hull_points_along_its_heading_in_every_quarter(view):
    upright = view.miniatures.swarm_hull(Figure(Spec(6), 1, 1), 0, 40)
    for heading in (30, 120, 210, 300):
        masks = [
            pygame.mask.from_surface(each, 128)
            for each in (
                view.miniatures.swarm_hull(Figure(Spec(6), 1, 1), heading, 40),
                pygame.transform.rotozoom(upright, -heading, 1),
            )
        ]
        offset = (pygame.Vector2(masks[0].get_size()) - masks[1].get_size()) // 2
        assert masks[0].overlap_area(masks[1], offset) > 0.85 * masks[0].count()


def test_the_drawn_part_is_what_pygame_finds():
    image = pygame.Surface((20, 12), pygame.SRCALPHA)
    assert not drawn_part(image, 1)
    image.fill((9, 9, 9, 8), (3, 2, 9, 4))
    image.set_at((15, 10), (9, 9, 9, 7))
    assert [drawn_part(image, alpha) for alpha in (7, 8)] == [image.get_bounding_rect(a) for a in (7, 8)]


@pytest.mark.parametrize("look", ["nebula", "asteroids", "wreckage"])
def test_the_edge_of_cover_shows_in_grey(look):
    piece = Terrain(name="Cover", effect="cover", look=look, shape=Circle(centre=(5, 5), radius=3))
    art = render_terrain(piece, 24)
    sky = pygame.Surface(art.surface.size)
    sky.blit(art.surface)
    grey, centre = pygame.transform.grayscale(sky), pygame.Vector2(5, 5) - art.origin
    edge = [grey.get_at((centre + pygame.Vector2(3, 0).rotate(turn)) * 24).r for turn in range(360)]
    assert all(max(edge[start : start + 20]) > 90 for start in range(0, 360, 20))


def test_a_busy_tables_kept_view_is_the_one_that_its_tiles_show(driver, library):
    driver.app.open.game(Session([melee(library, 130)]))
    driver.settle()
    driver.app.draw()
    camera, table = driver.battle.view.camera, driver.battle.view.setup.table
    grounds = [Ground(table, driver.app.starfield, driver.app.sprite_cache, is_busy=busy) for busy in (0, 1)]

    def picture(ground, markings):
        pen = Pen(Painter(pygame.Surface(driver.app.window.size), camera.scale), camera)
        pen.surface.set_clip(camera.viewport)
        quiet = 0
        while quiet < 3:
            driver.app.sprite_cache.begin_frame()
            ground.draw(pen, markings, lambda pen: pen.ring(table.centre, markings, (255, 255, 255)))
            quiet = 0 if driver.app.sprite_cache.is_behind else quiet + 1
        return pygame.image.tobytes(pen.surface, "RGB")

    seen = set()
    for pan, markings in ((0, 3), (40, 3), (0, 5)):
        camera.pan(pan, 0)
        plain, busy = (picture(ground, markings) for ground in grounds)
        assert hash(plain) == hash(busy)
        seen.add(busy)
    assert len(seen) == 3


@pytest.mark.parametrize("notches", [(1,), (1, -1)])
def test_the_pointer_s_card_is_back_once_an_armada_s_zoom_has_settled(driver, library, notches):
    driver.app.open.game(Session([melee(library, 130)]))
    driver.settle()
    screen, app = driver.battle, driver.app

    def shows_card():
        screen.card_place = CardPlace()
        app.draw()
        return screen.card_place.box is not None

    ship = min(screen.controller.state.ships, key=lambda each: math.dist(each.at, screen.view.camera.centre))
    for _ in range(500):
        app.draw()
        if not app.sprite_cache.is_behind:
            break
    driver.move(screen.view.camera.to_screen(ship.at))
    app.advance(0)
    assert shows_card()
    screen.view.camera.zoom_at(screen.view.camera.to_screen(ship.at), notches[0])
    assert not shows_card()
    for notch in notches[1:]:
        screen.view.camera.zoom_at(screen.view.camera.to_screen(ship.at), notch)
    for _ in range(12):
        app.draw()
    assert shows_card()
