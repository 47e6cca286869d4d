import io
import struct
import zlib
from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pygame
import pytest
from photo_study.command import overlap
from photo_study.photos import SHEETS, brick_ship, simulated_photo
from PIL import Image, ImageCms, ImageDraw, PngImagePlugin

from game.core.errors import ContentError
from game.library.library import Library
from game.packs.photos.cutout import Cutout
from game.packs.photos.cutting import Cutter
from game.packs.photos.grids import regions
from game.packs.photos.reading import photo_in
from game.packs.pictures import HULL_SIDE, decoded
from tests.packs.packs import FACTION, design, png, write_pack


@cache
def shot(sheet="cream"):
    return simulated_photo(1, 1024, sheet=sheet, model=brick_ship(Random(0)))


def file_of(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def hull_from(folder, data, name="hull.png"):
    files = {
        "factions/raiders.toml": f'{FACTION}[style.images]\nd8 = "../designs/{name}"',
        "designs/kite.toml": design("Kite", more=f'picture = "{name}"'),
        f"designs/{name}": data,
    }
    faction = Library([write_pack(folder, files)]).faction("raiders")
    assert faction.style.image_for(8).png == faction.design("kite").picture.png
    assert (folder / "designs" / name).read_bytes() == data
    return faction.design("kite").picture.png


def test_regions_agree_with_a_flood_fill():
    mask = np.random.default_rng(1).random((40, 50)) < 0.58
    labels = regions(mask)
    assert np.array_equal(labels > 0, mask)
    for label in range(1, labels.max() + 1):
        image, (y, x) = Image.fromarray(mask.astype(np.uint8)).copy(), np.argwhere(labels == label)[0]
        ImageDraw.floodfill(image, (x, y), 2)
        assert np.array_equal(np.asarray(image) == 2, labels == label)


@pytest.mark.parametrize("sheet", sorted(SHEETS.keys() - {"grey"}))
def test_a_model_is_cut_from_any_sheet_and_its_nose_is_guessed(sheet):
    photo = photo_in(shot(sheet).file())
    alpha = Cutter(photo).cut()
    assert overlap(alpha, shot(sheet).outline) > 0.88
    assert abs((Cutout(photo, alpha).pointed().heading - shot(sheet).heading + 180) % 360 - 180) < 10


def test_a_gentler_cut_keeps_grey_paint_on_a_grey_sheet():
    assert overlap(Cutter(photo_in(shot("grey").file())).cut(0.8), shot("grey").outline) > 0.88


def ring_with_antenna():
    photo = Image.new("RGB", (400, 300), (230, 230, 225))
    pen = ImageDraw.Draw(photo)
    pen.circle((180, 150), 60, outline="red", width=25)
    pen.line((235, 150, 330, 150), "black", 2)
    pen.circle((40, 40), 4, "brown")
    return photo


def test_holes_and_crumbs_go_and_an_antenna_stays():
    cutter, hole = Cutter(ring_with_antenna()), (180, 150)
    assert [cutter.cut().getpixel(at) for at in (hole, (40, 40), (320, 150), (180, 100))] == [0, 0, 255, 255]
    assert cutter.cut(has_holes=False).getpixel(hole) == 255


def test_the_sheet_can_be_pointed_out_on_a_table_that_outweighs_it():
    photo = Image.new("RGB", (1000, 750), (90, 60, 40))
    photo.paste(ring_with_antenna(), (30, 30))
    assert Cutter(photo).cut().getpixel((60, 300)) == 255
    assert Cutter(photo, (0.06, 0.4)).cut().getbbox() == pytest.approx((150, 120, 361, 241), abs=2)


def test_the_hull_points_right_and_keeps_nothing_of_the_room():
    photo = ring_with_antenna().transpose(Image.Transpose.ROTATE_90)
    cutout = Cutout(photo, Cutter(photo).cut()).pointed()
    hull = np.asarray(decoded(cutout.hull_png()))
    assert cutout.heading == 270
    assert (hull[:, 30, 3] > 0).sum() > 10 * (hull[:, -30, 3] > 0).sum() > 0
    assert not hull[hull[..., 3] == 0].any()
    assert replace(cutout, cut=Image.new("L", photo.size)).hull_png() is None


def test_a_colour_profile_is_applied_and_a_broken_one_is_passed_over():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    red = Image.new("RGB", (32, 32), "red")
    seen = [photo_in(file_of(red, icc_profile=each)).getpixel((9, 9)) for each in (swapped, b"broken")]
    assert seen == [pytest.approx((0, 0, 255, 255), abs=3), (255, 0, 0, 255)]


@pytest.mark.parametrize("kind", ["JPEG", "WEBP", "PNG"])
def test_a_photo_is_turned_upright_whatever_else_its_exif_holds(kind):
    orientation, mistyped = struct.pack(">HHIHH", 274, 3, 1, 6, 0), struct.pack(">HHI4s", 282, 2, 2, b"x")
    exif = b"Exif\0\0MM\0*" + struct.pack(">IH", 8, 2) + orientation + mistyped + bytes(4)
    assert photo_in(file_of(Image.new("RGB", (40, 20)), kind, exif=exif)).size == (20, 40)


@pytest.mark.parametrize("kind", ["JPEG", "WEBP", "PNG"])
def test_a_pack_holds_only_a_small_cut_out_of_a_photo(tmp_path, kind):
    large = replace(shot(), image=shot().image.resize((2100, 1575)))
    hull = hull_from(tmp_path / "pack", large.file(kind), f"IMG_1.{kind}")
    image = Image.open(io.BytesIO(hull))
    assert max(image.size) <= HULL_SIDE
    assert (image.info, image.getpixel((0, 0))) == ({}, (0, 0, 0, 0))
    assert b"Phonemaker" not in hull


def test_a_photo_is_cut_once_and_again_if_the_kept_result_is_damaged(tmp_path, home, monkeypatch):
    first = hull_from(tmp_path / "pack", data := shot().file())
    with monkeypatch.context() as patch:
        patch.setattr("game.packs.photos.hull_files._cut_out", None)
        assert hull_from(tmp_path / "pack", data) == first
    [kept] = (home / "cache" / "hulls").iterdir()
    kept.write_bytes(first[:200])
    assert hull_from(tmp_path / "pack", data) == first


def test_a_small_png_is_used_as_it_is_but_for_its_notes(tmp_path):
    notes, exif, image = PngImagePlugin.PngInfo(), Image.Exif(), ring_with_antenna()
    notes.add_text("Author", "Zoë")
    exif[271] = "Phonemaker"
    assert hull_from(tmp_path / "a", file_of(image, pnginfo=notes, exif=exif) + b"more") == file_of(image)


def test_a_png_that_the_game_draws_and_pillow_refuses_still_loads(tmp_path):
    odd = png()[:33] + struct.pack(">I", 4) + b"gAMA" + bytes([0, 0, 177, 143]) + bytes(4) + png()[33:]
    assert pygame.image.load(io.BytesIO(odd)).size == (1, 1)
    with pytest.raises(ContentError):
        decoded(odd)
    assert hull_from(tmp_path, odd) == odd


def huge(side):
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0)
    return png()[:12] + header + struct.pack(">I", zlib.crc32(header)) + png()[33:]


def noise():
    pixels = np.random.default_rng(1).integers(0, 255, (30, 40, 3), np.uint8)
    return Image.fromarray(pixels).resize((400, 300), Image.Resampling.BICUBIC)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"\0\0\0\x18ftypheic" + bytes(99), "is a HEIC photo.*export it as a JPEG"),
        (lambda: shot().file()[:20_000], "is a damaged or incomplete picture"),
        (lambda: b"", "is not a PNG, JPEG or WebP picture"),
        (lambda: huge(9000), "is 9000 × 9000 pixels, and the limit is 64 million"),
        (lambda: huge(60_000), "far more pixels than the limit"),
        (lambda: simulated_photo(2, 800, model=Image.new("RGBA", (9, 9))).file(), "shows no model"),
        (lambda: file_of(Image.new("RGB", (99, 99), "white"), "JPEG"), "shows no model"),
        (lambda: file_of(noise(), "JPEG"), "shows no plain sheet"),
        (lambda: file_of(Image.new("RGBA", (99, 99)), "WEBP"), "is wholly transparent"),
    ],
)
def test_a_photo_that_cannot_be_used_says_why(tmp_path, make, cause):
    with pytest.raises(ContentError, match=f"`p.jpg` .*{cause}"):
        hull_from(tmp_path / "pack", make(), "p.jpg")
