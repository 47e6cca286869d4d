from pathlib import Path

import numpy as np
import pytest
from artwork import ink
from artwork.ink.gallery import MOST_BYTES, adventure_names, paintings_of
from PIL import Image

PICTURES = Path(__file__).parents[3] / "assets" / "pictures"


@pytest.mark.parametrize("adventure", adventure_names())
def test_the_files_are_those_that_the_painters_make(adventure):
    painted = sorted(painting.name for painting in paintings_of(adventure))
    assert painted == sorted(path.stem for path in (PICTURES / adventure).iterdir())


def test_every_picture_is_small_and_leaves_its_right_side_dark_for_the_prose():
    for path in PICTURES.glob("*/*.webp"):
        with Image.open(path) as image:
            assert (image.size, image.mode) == ((1280, 720), "RGB"), path
            grey = np.asarray(image.convert("L"))
        assert path.stat().st_size <= MOST_BYTES, path
        assert grey[:, 1000:].mean() < min(40, grey[:, :768].mean()), path


def test_a_picture_comes_out_as_it_did_before():
    cover = next(painting for painting in paintings_of("simulation") if painting.name == "cover")
    with Image.open(PICTURES / "simulation" / "cover.webp") as stored:
        assert np.abs(np.asarray(cover.painted(), int) - np.asarray(stored)).mean() < 3


def test_a_nearer_face_hides_a_farther_one_that_is_drawn_later():
    sheet = ink.Picture(0)
    room = ink.Room(sheet, (400, 360))
    room.box((-1, 1), (np.float64(1), np.float64(2)), (4, 5), "#ff0000", None)
    room.wall((-9, 9), (0, 9), (8, 8), "#0000ff", None, glow=1)
    assert sheet.pixels[:, 360, 400].argmax() == 0
    assert sheet.pixels[:, 360, 100].argmax() == 2
