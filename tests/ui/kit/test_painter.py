import pygame
import pytest
from pygame import FRect

from game.ui.kit.painter import Painter


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 1.75])
def test_neighbouring_areas_leave_no_pixel_between_them(scale):
    paint = Painter(pygame.Surface((1, 1)), scale)
    for edge in range(1, 200):
        assert (
            paint.pixels(FRect(0, 0, edge, edge)).bottomright == paint.pixels(FRect(edge, edge, 9, 9)).topleft
        )


@pytest.mark.parametrize("height", [60, 61, 62, 109, 400])
def test_a_tall_box_has_no_seam_and_ends_as_a_short_one_does(height):
    def drawn(height):
        paint = Painter(pygame.Surface((40, height)), 1)
        paint.box(paint.bounds, (0, 90, 200, 128), (250, 200, 0))
        return pygame.surfarray.array3d(paint.surface).swapaxes(0, 1).tolist()

    short = drawn(20)
    assert drawn(height) == [*short[:10], *[short[10]] * (height - 20), *short[10:]]
