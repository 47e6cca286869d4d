from typing import get_args

import numpy as np
import pygame
import pytest

from game.battle.content.table import Circle, Look, Polygon, Terrain
from game.ui.art.blasts import explosion_frames, glow
from game.ui.art.starfield import Starfield
from game.ui.art.terrain import render, render_terrain

LOOKS = [look for look in get_args(Look) if look != "none"]  # which leaves the map's own painting to show
SOLID_LOOKS = ("planet", "station", "rock", "limb", "ring", "airlock")
COVER_LOOKS = ("asteroids", "nebula", "wreckage")

DISC = Circle(centre=(20, 10), radius=3)
ELBOW = Polygon(outline=((11, 4), (17, 6), (16, 9), (13, 8), (12, 11), (9, 10)))
ODD_SHAPES = {
    "speck": Circle(centre=(0, 0), radius=0.001),
    "sliver": Polygon(outline=((0, 0), (30, 0.01), (30, 0.02))),
    "line": Polygon(outline=((0, 0), (0, 2), (0, 4))),
    "point": Polygon(outline=((1, 1), (1, 1), (1, 1))),
}

both_shapes = pytest.mark.parametrize("shape", [DISC, ELBOW], ids=["disc", "elbow"])
pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def art_of(look, shape, pixels_per_inch=20, **details):
    piece = Terrain(name="Piece", effect="solid", shape=shape, look=look, **details)
    return render_terrain(piece, pixels_per_inch)


def colours(surface):
    return pygame.surfarray.array3d(surface).astype(float)


def on_black(surface):
    return colours(surface) * pygame.surfarray.array_alpha(surface)[..., None] / 255


def border(pixels):
    return np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])


def depths_and_alphas(art, shape):
    """Of every third pixel, with depth measured by the shape that the rules use."""
    alphas = pygame.surfarray.array_alpha(art.surface)[::3, ::3]
    spots = (np.array(list(np.ndindex(alphas.shape))) * 3 + 0.5) / art.pixels_per_inch + art.origin
    return np.array([shape.depth(spot) for spot in spots.tolist()]), alphas.ravel()


def sky(starfield, size=(640, 400), pan=(0, 0)):
    target = pygame.Surface(size)
    target.fill("magenta")
    starfield.draw(target, pan)
    return colours(target)


@both_shapes
@pytest.mark.parametrize("look", SOLID_LOOKS)
def test_solid_terrain_is_opaque_up_to_its_outline_and_no_further(look, shape):
    depths, alphas = depths_and_alphas(art_of(look, shape), shape)
    assert alphas[depths > 0.04].min() == 255
    assert alphas[depths < -0.04].max() <= (200 if look in ("planet", "limb") else 0)


@both_shapes
@pytest.mark.parametrize("look", COVER_LOOKS)
def test_cover_is_dim_and_see_through_and_keeps_to_its_outline(look, shape):
    art = art_of(look, shape)
    depths, alphas = depths_and_alphas(art, shape)
    assert 50 < alphas[depths > 0].mean() < 160
    assert alphas[depths < -0.5].mean() < 5
    assert on_black(art.surface).mean() < 50
    assert border(pygame.surfarray.array_alpha(art.surface)).max() < 8


@pytest.mark.parametrize("look", LOOKS)
def test_terrain_follows_from_its_seed_and_colour(look):
    first, again, reseeded, tinted = (
        on_black(art_of(look, DISC, 8, **details).surface)
        for details in ({"seed": -3}, {"seed": -3}, {"seed": 6}, {"seed": -3, "colour": "#ff2000"})
    )
    assert np.array_equal(first, again)
    assert not np.array_equal(first, reseeded)
    assert tinted[..., 0].sum() / tinted.sum() > first[..., 0].sum() / first.sum()


@pytest.mark.parametrize("look", LOOKS)
def test_terrain_is_the_same_picture_at_any_resolution(look):
    small, large = art_of(look, ELBOW, 12), art_of(look, ELBOW, 48)
    assert small.origin == large.origin
    fine = on_black(large.surface)
    columns, rows = fine.shape[0] // 4, fine.shape[1] // 4
    shrunk = fine[: columns * 4, : rows * 4].reshape(columns, 4, rows, 4, 3).mean(axis=(1, 3))
    assert np.corrcoef(shrunk.ravel(), on_black(small.surface)[:columns, :rows].ravel())[0, 1] > 0.9


@pytest.mark.parametrize(("look", "seed"), [("planet", 0), ("planet", 1), ("planet", 2), ("rock", 0)])
def test_light_comes_from_the_top_left(look, seed):
    picture = on_black(art_of(look, DISC, seed=seed).surface)
    half = len(picture) // 2
    assert picture[:half, :half].mean() > 1.5 * picture[half:, half:].mean()


@pytest.mark.parametrize("shape", ODD_SHAPES)
@pytest.mark.parametrize("look", LOOKS)
def test_shapes_with_next_to_no_area_still_render(look, shape):
    for seed in range(3 if look == "planet" else 1):
        assert min(art_of(look, ODD_SHAPES[shape], 8, seed=seed).surface.size) >= 1


def test_a_vast_piece_comes_back_coarser_and_says_so(monkeypatch):
    monkeypatch.setattr(render, "MAX_SURFACE_SIDE", 1000)
    art = art_of("rock", Circle(centre=(0, 0), radius=10_000), 64)
    assert max(art.surface.size) <= 1000
    assert art.origin[0] + art.surface.width / 2 / art.pixels_per_inch == pytest.approx(0, abs=25)


def test_the_starfield_fills_its_target_with_a_dark_sky_and_a_few_stars():
    brightness = sky(Starfield(), (701, 333), (-12345.6, 9876.5)).max(axis=2)
    assert np.percentile(brightness, 99) < 80
    assert brightness.max() > 120


def test_the_starfield_depends_only_on_its_seed_and_the_pan():
    travelled = Starfield(4)
    for step in range(1, 8):
        sky(travelled, pan=(step * 30_000, 0))
    assert np.array_equal(sky(travelled), sky(Starfield(4)))
    assert not np.array_equal(sky(travelled), sky(Starfield(5)))
    assert not np.array_equal(sky(travelled), sky(travelled, pan=(100, 0)))


def test_the_starfield_has_no_seams():
    picture = sky(Starfield(), (1000, 700)).sum(axis=2)
    for axis in (0, 1):
        assert np.median(np.abs(np.diff(picture, axis=axis)), axis=1 - axis).max() <= 3


def test_an_explosion_goes_from_white_through_orange_to_black():
    frames = [colours(frame) for frame in explosion_frames(64, seed=1)]
    assert frames[0][32, 32].min() > 240
    red, green, blue = frames[len(frames) // 2].sum(axis=(0, 1))
    assert red > 1.5 * green > 2 * blue
    assert frames[-1].max() < 30
    assert not any(border(frame).any() for frame in frames)


@pytest.mark.parametrize("pixels", [1, 9, 200])
def test_blasts_come_in_the_size_asked(pixels):
    surfaces = [*explosion_frames(pixels, 0), glow((9, 9, 9), pixels)]
    assert {surface.size for surface in surfaces} == {(pixels, pixels)}


def test_a_glow_fades_from_its_colour_to_black():
    picture = colours(glow((200, 100, 50), 41))
    assert picture[20, 20].tolist() == [200, 100, 50]
    assert (np.diff(picture[20:, 20, 0]) <= 0).all()
    assert not border(picture).any()
