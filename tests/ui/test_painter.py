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
