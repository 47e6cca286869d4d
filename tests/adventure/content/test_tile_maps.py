"""The tile map reader, on maps of 4 × 3 tiles of 10 pixels."""

import base64
import gzip
import struct
import zlib
from types import SimpleNamespace

import pytest
import pyzstd
from PIL import Image

from game.adventure.content.maps import palette, reader
from game.adventure.content.maps.reader import load_tile_map
from game.adventure.content.tile_map import Light, Marker
from game.core.errors import ContentError
from game.packs.pictures import MAX_PICTURE_BYTES, decoded, open_picture
from game.packs.tiled import documents
from game.ui.adventure.pictures import Pictures

FLOOR, WALL, OBSTACLE, SCREEN, LAMP = range(1, 6)
ACROSS, DOWN, DIAGONAL, HEXAGONAL = (1 << bit for bit in (31, 30, 29, 28))


def png(width=30, height=20):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress(bytes((width + 1) * height))
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(pixels) + chunk(b"IEND")


def props(**values):
    entries = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{entries}</properties>"


def tileset(image='<image source="sheet.png"/>', attributes='columns="3"'):
    return (
        f'<tileset firstgid="1" name="inn" tilewidth="10" tileheight="10" {attributes}>{image}'
        '<tile id="1" type="wall"/><tile id="2" class="Obstacle"/><tile id="3" type="screen"/>'
        f'<tile id="4">{props(light=3, colour="#ff2040ff")}</tile></tileset>'
    )


def linked(source):
    return f'<tileset firstgid="1" source="{source}"/>'


def layer(data, form='encoding="csv"', attributes=""):
    return f'<layer id="2" name="Ground" {attributes}><data {form}>{data}</data></layer>'


def tiles(*gids, attributes=""):
    return layer(",".join(map(str, [*gids, *[0] * (12 - len(gids))])), attributes=attributes)


def packed(gids, compress, name):
    data = base64.b64encode(compress(struct.pack(f"<{len(gids)}I", *gids))).decode()
    return layer(f"\n  {data}\n", f'encoding="base64" compression="{name}"')


def drawn(attributes, *children):
    return f'<objectgroup><object id="7" {attributes}>{"".join(children)}</object></objectgroup>'


GROUND = tiles(*[FLOOR] * 12)
SHEET = tileset()


@pytest.fixture
def mod(tmp_path):
    folder = tmp_path / "mod"
    folder.mkdir()
    (folder / "sheet.png").write_bytes(png())
    return folder


@pytest.fixture
def load(mod):
    def load(*children, tilesets=SHEET, width=4, within=(mod,)):
        size = f'width="{width}" height="3" tilewidth="10" tileheight="10"'
        (mod / "inn.tmx").write_text(f"<map {size}>{tilesets}{''.join(children)}</map>", encoding="utf-8")
        return load_tile_map(mod / "inn.tmx", within)

    return load


def test_a_cell_is_the_sum_of_its_tiles(load):
    below = tiles(FLOOR, WALL, OBSTACLE, SCREEN, OBSTACLE, WALL, FLOOR, 0)
    assert load(below, tiles(0, 0, 0, 0, SCREEN, FLOOR, OBSTACLE))[0].ground == (".#o~", "##o ", "    ")


def test_layers_keep_their_order_through_groups_without_the_hidden_or_empty(load):
    hidden = f'<group visible="0">{tiles(WALL)}</group>' + tiles(WALL, attributes='visible="0"')
    found, _ = load(f"<group><group>{tiles(SCREEN)}</group></group>", hidden, tiles(), tiles(FLOOR, SCREEN))
    assert [each[:3] for each in found.layers] == [(1, 0, 0), (2, 1, 0)]
    assert [art.area for art in found.art] == [(0, 10, 10, 10), (0, 0, 10, 10)]


def test_flips_change_the_art_and_not_the_ground(load):
    found, _ = load(tiles(WALL | ACROSS, WALL | DOWN, WALL | DIAGONAL, WALL | HEXAGONAL))
    flips = [(art.flip_across, art.flip_down, art.flip_diagonal) for art in found.art]
    assert flips == [(True, False, False), (False, True, False), (False, False, True), (False,) * 3]
    assert found.ground[0] == "####"


@pytest.mark.parametrize(
    "same",
    [
        packed([WALL] + [0] * 11, bytes, ""),
        packed([WALL] + [0] * 11, zlib.compress, "zlib"),
        packed([WALL] + [0] * 11, gzip.compress, "gzip"),
        packed([WALL] + [0] * 11, pyzstd.compress, "zstd"),
        layer('<tile gid="2"/>' + "<tile/>" * 11, form=""),
    ],
    ids=["base64", "zlib", "gzip", "zstd", "xml"],
)
def test_every_layer_format_reads_alike(load, same):
    assert load(same) == load(tiles(WALL))


@pytest.mark.parametrize("columns", ['columns="3"', ""])
def test_margins_and_spacing(load, mod, columns):
    (mod / "sheet.png").write_bytes(png(36, 24))
    found, _ = load(tiles(OBSTACLE, LAMP), tilesets=tileset(attributes=f'margin="1" spacing="2" {columns}'))
    assert [art.area for art in found.art] == [(25, 1, 10, 10), (13, 13, 10, 10)]


def test_a_collection_gives_only_the_images_in_use(load, mod):
    (mod / "art").mkdir()
    (mod / "art" / "rug.png").write_bytes(png(8, 9))
    (mod / "art" / "set.tsx").write_text(
        '<tileset tilewidth="10" tileheight="10"><tile id="0"><image source="unused.png"/></tile>'
        '<tile id="5"><image source="rug.png"/></tile>'
        '<tile id="6" x="2" y="3" width="4" height="5"><image source="../sheet.png"/></tile></tileset>'
    )
    found, images = load(tiles(105, 106), tilesets=SHEET + '<tileset firstgid="100" source="art/set.tsx"/>')
    assert [(images[art.image], art.area) for art in found.art] == [
        (png(8, 9), (0, 0, 8, 9)),
        (png(), (2, 3, 4, 5)),
    ]
    assert images == {
        each.key: each.data for each in map(open_picture, [mod / "art" / "rug.png", mod / "sheet.png"])
    }


@pytest.mark.parametrize("link", ["ours.tsx", "../../elsewhere/ours.tsx", r"C:\Ortus\tilesets\ours.tsx"])
def test_our_tilesets_are_found_by_name_unless_the_mod_has_its_own(load, mod, tmp_path, monkeypatch, link):
    monkeypatch.setattr(documents, "data_root", lambda: tmp_path)
    stock = tmp_path / "assets" / "tilesets"
    stock.mkdir(parents=True)
    (stock / "ours.tsx").write_text(SHEET)
    (stock / "sheet.png").write_bytes(png(30, 30))
    assert list(load(GROUND, tilesets=linked(link))[1].values()) == [png(30, 30)]
    (mod / "ours.tsx").write_text(SHEET)
    assert list(load(GROUND, tilesets=linked("ours.tsx"))[1].values()) == [png()]


def test_links_stay_within_the_given_folders(load, mod, tmp_path):
    other = tmp_path / "other"
    other.mkdir()
    (other / "far.png").write_bytes(png())
    (other / "far.tsx").write_text(tileset('<image source="far.png"/>'))
    for tilesets in linked("../other/far.tsx"), tileset('<image source="../other/far.png"/>'):
        with pytest.raises(ContentError, match="is outside"):
            load(GROUND, tilesets=tilesets)
        assert load(GROUND, tilesets=tilesets, within=[mod, other])[0].ground[0] == "...."


def test_lights_come_from_tiles_and_objects(load):
    found, _ = load(
        tiles(0, 0, 0, 0, 0, 0, LAMP), drawn('type="light" x="15" y="25"', props(radius=5), "<point/>")
    )
    assert found.lights == (Light(at=(2, 1), radius=3, colour="#2040ff"), Light(at=(1, 2), radius=5))


@pytest.mark.parametrize(
    ("attributes", "form", "expected"),
    [
        ('type="spot" x="10" y="29"', "<point/>", [(1, 2)]),
        ('type="spot" x="10" y="10"', "", [(1, 1)]),
        ('type="thing" x="9" y="9" width="22" height="20"', "", [(1, 1), (2, 1), (1, 2), (2, 2)]),
        ('type="thing" x="5" y="5" width="10" height="10"', "", [(0, 0)]),
        ('type="thing" x="21" y="11" width="2" height="2"', "", [(2, 1)]),
        ('type="thing" x="30" y="20" width="900" height="900"', "", [(3, 2)]),
        ('type="thing" x="20" y="0" width="20" height="10" rotation="90"', "", [(1, 0), (1, 1)]),
        ('type="thing" gid="1" x="10" y="20"', "", [(1, 1)]),
        ('type="creature" x="0" y="0" width="30" height="30"', "", [(1, 1)]),
        ('type="creature" x="5" y="5"', '<polyline points="0,0 1,1 30,0 30,20"/>', [(0, 0), (3, 0), (3, 2)]),
        (
            'type="creature" x="35" y="5" rotation="90"',
            '<polygon points="0,0 20,0 0,30"/>',
            [(3, 0), (3, 2), (0, 0)],
        ),
    ],
)
def test_the_tiles_of_a_marker(load, attributes, form, expected):
    assert list(load(GROUND, drawn(f'name="it" {attributes}', form))[0].markers[0].tiles) == expected


def test_a_marker_inherits_from_its_template_and_moves_with_its_group(load, mod):
    (mod / "rat.tx").write_text(
        f'<template><object class="Creature" name="Big Rat">{props(facing=-90)}<point/></object></template>'
    )
    rat = drawn('template="rat.tx" x="5" y="5"', props(Tag="King", name="ignored"))
    found, _ = load(GROUND, f'<group offsetx="20">{rat}</group>', drawn('type="solid" name="decoration"'))
    assert found.markers == (
        Marker(kind="creature", number=7, name="big rat", tiles=((2, 0),), facing=270, tag="king"),
    )


@pytest.mark.parametrize(
    ("part", "message"),
    [
        (drawn('type="spot"'), "object 7: a spot needs a name"),
        (drawn('type="spot" name="a,b"'), "object 7 `a,b`: name: .* has a comma"),
        (drawn('type="spot" name="a" x="40"'), "object 7 `a`: lies off the map"),
        (drawn('type="spot" name="a"') * 2, "object 7 `a`: has the same `id`"),
        (drawn('type="spot" name="a"', props(facing="up")), "object 7 `a`: `facing` is not a number"),
        (drawn('type="thing" name="a"', "<ellipse/>"), "object 7 `a`: a thing must be a point"),
        (drawn('type="creature" name="a"', '<polyline points="0,0 x"/>'), "object 7 `a`: `points` is not"),
        (drawn('type="light"'), "object 7: a light needs the custom property `radius`"),
        (drawn('type="light"', props(radius=21)), r"object 7: .* 1 to 20 \(found 21\)"),
        (drawn('type="light"', props(radius=2, colour="red")), "object 7: colour: `red` is not a colour"),
        (tiles(7), "layer 2 `Ground`: tile 6 of the tileset `inn`: lies outside `sheet.png`"),
        (tiles(-1), "layer 2 `Ground`: holds a tile ID that is out of range"),
        (layer("1,1"), "layer 2 `Ground`: holds 2 tiles, but the map has room for 12"),
        (layer("1,x"), "layer 2 `Ground`: its tiles cannot be read"),
        (packed([1] * 12, bytes, "zstd"), "layer 2 `Ground`: .*cannot be read.* set Tile Layer Format to"),
        (packed([1] * 9999, pyzstd.compress, "zstd"), "layer 2 `Ground`: holds more tiles than the 12"),
        (packed([1] * 9999, zlib.compress, "zlib"), "layer 2 `Ground`: holds more tiles than the 12"),
    ],
)
def test_errors_name_the_file_the_place_and_the_cause(load, part, message):
    with pytest.raises(ContentError, match=rf"inn\.tmx: {message}"):
        load(GROUND, part)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"width": 201}, "the limit is 200 a side"),
        ({"tilesets": ""}, "in none of the tilesets"),
        ({"tilesets": linked("lost.tsx")}, r"lost\.tsx: cannot be read"),
        ({"tilesets": tileset('<image source="lost.png"/>')}, r"lost\.png: cannot be read"),
        ({"tilesets": linked("x" * 300)}, "cannot be read"),
        ({"tilesets": tileset("")}, "has no image file"),
        ({"tilesets": tileset('<image source="sheet.png" trans="pink"/>')}, "`trans` is not a colour"),
    ],
)
def test_bad_maps_and_tilesets_are_refused(load, settings, message):
    with pytest.raises(ContentError, match=message):
        load(GROUND, **settings)


def test_a_map_needs_tiles(load):
    with pytest.raises(ContentError, match="has no tiles"):
        load(tiles())


@pytest.mark.parametrize(
    ("module", "limit"),
    [(reader, name) for name in ("MAX_CELLS", "MAX_OBJECTS", "MAX_MARKED_TILES", "MAX_LIGHTS")]
    + [(palette, name) for name in ("MAX_BRUSHES", "MAX_IMAGE_BYTES", "MAX_IMAGE_PIXELS")],
)
def test_each_limit_is_kept(load, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 0)
    with pytest.raises(ContentError, match="limit"):
        load(tiles(LAMP), drawn('type="spot" name="door"'))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is not a PNG"),
        (b"GIF89a" + bytes(40), "is not a PNG"),
        (png()[:20], "damaged"),
        (png()[:-12], "damaged"),
        (png().replace(b"IDAT", b"IDAU"), "damaged"),
        (png(4097, 1), "4097 × 1 pixels"),
        (png(0, 1), "damaged"),
        (png() + bytes(MAX_PICTURE_BYTES), "larger than the limit"),
    ],
    ids=range(8),
)
def test_bad_images_are_refused(mod, data, message):
    (mod / "bad.png").write_bytes(data)
    with pytest.raises(ContentError, match=rf"bad\.png: .*{message}"):
        open_picture(mod / "bad.png")


@pytest.mark.parametrize(
    ("offset", "ground", "nudges"),
    [
        ('offsetx="2.5"', ("#...", "....", "...."), {1: (0.25, 0)}),
        ('offsetx="17.5" offsety="10"', ("....", "..#.", "...."), {1: (-0.25, 0)}),
        ('offsety="20"', ("....", "....", "#..."), {}),
        ('offsetx="-1e9"', ("....", "....", "...."), {}),
    ],
)
def test_a_tile_on_an_offset_layer_is_in_the_cell_that_it_most_covers(load, offset, ground, nudges):
    tile_map, _ = load(GROUND, tiles(WALL, attributes=offset))
    assert (tile_map.ground, tile_map.nudges) == (ground, nudges)


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.webp", "a.gif", "a.bmp"])
def test_a_tileset_in_any_format_reaches_the_screen(load, mod, name):
    Image.new("RGB", (30, 20), "red").save(mod / name)
    found, images = load(GROUND, tilesets=tileset(f'<image source="{name}"/>'))
    adventure = SimpleNamespace(
        maps={"inn": found}, images={key: base64.b64encode(data) for key, data in images.items()}
    )
    assert tuple(Pictures(adventure).cells(found, 10)((0, 0)).get_at((5, 5))) == pytest.approx(
        (255, 0, 0, 255), abs=4
    )


def test_a_transparent_colour_is_cleared(load, mod):
    sheet = Image.new("RGB", (30, 20), "#ff00ff")
    sheet.putpixel((1, 0), (255, 0, 254))
    sheet.save(mod / "sheet.png")
    (data,) = load(GROUND, tilesets=tileset('<image source="sheet.png" trans="FF00FF"/>'))[1].values()
    assert [decoded(data).getpixel((x, 0))[3] for x in (0, 1)] == [0, 255]


def test_a_jpeg_that_is_cut_short_is_refused(mod):
    Image.linear_gradient("L").save(mod / "a.jpg")
    (mod / "a.jpg").write_bytes((mod / "a.jpg").read_bytes()[:-400])
    with pytest.raises(ContentError, match="incomplete"):
        open_picture(mod / "a.jpg")


def test_each_missing_picture_is_named_once(load):
    second = tileset('<image source="b.png"/>').replace('firstgid="1"', 'firstgid="11"')
    with pytest.raises(ContentError) as caught:
        load(tiles(1, 2, 11), tiles(12), tilesets=tileset('<image source="a.png"/>') + second)
    assert [problem.cause.file.name for problem in caught.value.args] == ["a.png", "b.png"]
