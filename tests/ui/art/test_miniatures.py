import base64
from functools import cache
from itertools import combinations
from typing import get_args

import numpy as np
import pygame
import pytest

from game.battle.content.spec import Spec
from game.battle.content.style import HullFamily, HullImage, Style
from game.ui.art.miniatures import render_base, render_hull, render_portrait
from game.ui.art.png import png_of

FAMILIES = get_args(HullFamily)
DICE = (4, 6, 8, 10, 12, 20)
BLUE = (70, 150, 255)
SIZE = 64


def texels(surface):
    """Indexed [x, y, channel]."""
    return np.dstack((pygame.surfarray.array3d(surface), pygame.surfarray.array_alpha(surface))).astype(int)


@cache
def hull(family, spec, seed=0):
    return texels(render_hull(Style(family=family, seed=seed), Spec.parse(spec), SIZE))


def outline_difference(first, second):
    first, second = first[..., 3] > 160, second[..., 3] > 160
    return (first ^ second).sum() / (first | second).sum()


def share_changed(first, second):
    return (np.abs(first - second).max(axis=2) > 40).sum() / (first[..., 3] > 0).sum()


def style_with(png):
    return Style(images=(HullImage(die=8, png_base64=base64.b64encode(png).decode()),))


@pytest.mark.parametrize("family", FAMILIES)
def test_hulls_fill_their_square_and_are_not_cut(family):
    fitted = [hull(family, "d20 ram boarding carrier", seed) for seed in range(5)]
    for sprite in [hull(family, f"d{die}") for die in DICE] + fitted:
        alpha = sprite[..., 3]
        columns = np.flatnonzero(alpha.max(axis=1) > 8)
        assert columns[0] <= SIZE * 0.07
        assert columns[-1] >= SIZE * 0.9
        assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) <= 8


def test_every_family_and_class_has_its_own_outline():
    for first, second in combinations([(family, f"d{die}") for family in FAMILIES for die in DICE], 2):
        assert outline_difference(hull(*first), hull(*second)) > 0.15, (first, second)


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("trait", ["ram", "boarding", "carrier"])
def test_traits_show(family, trait):
    for die in ("d4", "d20"):
        assert share_changed(hull(family, die), hull(family, f"{die} {trait}")) > 0.05


@pytest.mark.parametrize("family", FAMILIES)
def test_another_seed_gives_another_ship(family):
    assert outline_difference(hull(family, "d8"), hull(family, "d8", seed=1)) > 0.15


def test_a_hull_is_repeatable_and_keeps_its_look_when_damaged():
    assert np.array_equal(hull("bladed", "d10"), hull("bladed", "d10 elite hardpoints=3"))


def test_the_palette_paints_the_hull():
    red, green, _, alpha = texels(render_hull(Style(hull="#d02020"), Spec(12), SIZE)).transpose(2, 0, 1)
    assert (red > 2 * green)[alpha == 255].mean() > 0.25


@pytest.mark.parametrize(("die", "pixels"), [(2, 1), (3, 2), (7, 21), (13, 33), (100, 125)])
def test_any_die_renders_at_any_size(die, pixels):
    for family in FAMILIES:
        portrait = render_portrait(Style(family=family, seed=-die), Spec(die, ram=True), BLUE, 3, pixels)
        assert portrait.size == (pixels, pixels)
    assert render_hull(Style(), Spec(die), pixels).size == (pixels, pixels)


@pytest.mark.parametrize("depth", [8, 24, 32])
def test_a_png_replaces_its_own_class_and_keeps_its_shape(depth):
    picture = pygame.Surface((20, 10), depth=depth)
    picture.fill("red")
    style = style_with(png_of(picture))
    sprite = render_hull(style, Spec(8), 100)
    assert sprite.get_bounding_rect() == (2, 26, 96, 48)
    assert sprite.get_at((50, 50)).r > 250
    assert np.array_equal(texels(render_hull(style, Spec(6), SIZE)), hull("modular", "d6"))


def test_a_broken_png_falls_back_to_the_generated_hull():
    style = style_with(png_of(pygame.Surface((20, 10)))[:30])
    assert np.array_equal(texels(render_hull(style, Spec(8), SIZE)), hull("modular", "d8"))


def test_a_base_is_an_opaque_plate_in_a_coloured_rim_with_a_notch_at_the_right():
    base = render_base(BLUE, 0, 100)
    plate, rim = base.get_at((50, 50)), base.get_at((2, 50))
    assert base.get_at((5, 5)).a == 0
    assert plate.a == 255
    assert max(plate[:3]) < 50
    assert rim[:3] == pytest.approx(BLUE, abs=25)
    assert base.get_at((92, 50)).b > 180 > base.get_at((12, 50)).b


@pytest.mark.parametrize("pixels", [20, 120])
def test_seats_differ_without_colour(pixels):
    bases = [texels(render_base((230, 230, 230), seat, pixels)) for seat in range(4)]
    for first, second in combinations(bases, 2):
        assert share_changed(first, second) > 0.04


def test_a_portrait_points_up_and_to_the_right():
    portrait = texels(render_portrait(Style(family="grown", glow="#00ff00"), Spec(4), BLUE, 0, 100))
    x, y = np.nonzero(portrait[..., 1] - np.maximum(portrait[..., 0], portrait[..., 2]) > 100)
    assert x.mean() < 50 < y.mean(), "the engine should glow at the lower left"


def test_lighting_a_hull_in_batches_changes_no_pixel(monkeypatch):
    def drawn(batch):
        monkeypatch.setattr("game.ui.art.miniatures.lighting._BATCH", batch)
        return texels(render_hull(Style(family="glyph"), Spec(8), SIZE))

    assert np.array_equal(drawn(3000), drawn(10**9))
