"""What a painted map shows, and the terrain that its tiles make."""

import json
from itertools import product
from random import Random

import pygame
import pytest
from PIL import Image
from pydantic import ValidationError

from game.battle.content.maps import artwork, paint, reader, tile_terrain
from game.battle.content.maps.reader import read_map
from game.battle.content.painting import Painting
from game.battle.content.table import Circle, Table
from game.battle.geometry.board import Board
from game.core.errors import ContentError
from game.packs.tiled import merging
from game.ui.art.map_painting import PaintingArt
from game.ui.art.sprite_cache import SpriteCache
from game.ui.battle.table.minimap import table_picture
from tests.battle.content.painted_maps import (
    ACROSS,
    BLUE,
    CLEAR,
    DIAGONAL,
    DOWN,
    GREEN,
    PLAIN_BLUE,
    PLAIN_RED,
    QUARTERS,
    RED,
    WHITE,
    drawn,
    image_layer,
    objects,
    props,
    tiles,
    tileset,
    tmx,
    write_sheet,
)

SHEET = tileset()
SOLID = tileset('<tile id="0" type="solid"/>')
WEDGE = '<objectgroup><object x="0.2"><polygon points="0,0 9.7,0 0,5"/></object></objectgroup>'


@pytest.fixture
def read(tmp_path):
    write_sheet(tmp_path / "sheet.png")

    def read(*children, **settings):
        (tmp_path / "m.tmx").write_text(tmx(*children, **settings))
        return read_map(tmp_path / "m.tmx", tmp_path)

    return read


@pytest.fixture
def load(read):
    def load(*children, **settings):
        reading = read(*children, **settings)
        assert reading.faults == []
        return reading.table

    return load


def colours(table, *points):
    surface = drawn(table)
    return [tuple(surface.get_at(point)) for point in points]


def bounds(table):
    return [(piece.effect, piece.shape.bounds) for piece in table.terrain]


class TestDrawing:
    @pytest.mark.parametrize(
        ("flips", "top"),
        [
            (0, [RED, GREEN]),
            (ACROSS, [GREEN, RED]),
            (DOWN, [BLUE, WHITE]),
            (DIAGONAL, [RED, BLUE]),
            (DIAGONAL | ACROSS, [BLUE, RED]),
        ],
    )
    def test_flips(self, load, flips, top):
        assert colours(load(SHEET, tiles(QUARTERS | flips)), (2, 2), (7, 2)) == top

    def test_later_layers_cover_earlier_ones_unless_hidden(self, load):
        hidden = f'<group visible="0">{tiles(0, PLAIN_BLUE)}</group>'
        table = load(SHEET, image_layer(), tiles(PLAIN_BLUE), hidden)
        assert colours(table, (2, 2), (15, 5), (35, 5)) == [BLUE, RED, CLEAR]

    def test_a_group_passes_on_its_offset_tint_and_opacity(self, load):
        inner = tiles(QUARTERS, attributes='offsetx="3" opacity="0.5" tintcolor="#ff8000"')
        table = load(
            SHEET, f'<group offsetx="10" offsety="10" opacity="0.8" tintcolor="#80ffff">{inner}</group>'
        )
        assert colours(table, (22, 19), (23, 19)) == [(128, 128, 0, 102), CLEAR]

    def test_a_picture_repeats_both_ways_from_its_offset(self, load):
        table = load(
            image_layer(attributes='repeatx="1" offsetx="10" offsety="10"'), backgroundcolor="#00ff00"
        )
        assert colours(table, (5, 15), (12, 12), (35, 15), (5, 25)) == [BLUE, RED, BLUE, GREEN]

    @pytest.mark.parametrize(("order", "top"), [("right-down", BLUE), ("left-down", RED)])
    def test_a_large_tile_stands_on_its_cell_and_overlaps_in_order(self, load, order, top):
        table = load(
            SHEET, tiles(0, 0, 0, 0, PLAIN_RED, PLAIN_BLUE), tilewidth=5, tileheight=5, renderorder=order
        )
        assert colours(table, (5, 1), (15, 1), (5, 21)) == [RED, top, CLEAR]

    def test_a_tile_object_is_stretched_and_turned_about_its_bottom_left(self, load):
        table = load(SHEET, objects('gid="1" x="10" y="0" width="20" height="30" rotation="90"'))
        assert colours(table, (35, 4), (35, 16), (15, 4), (5, 4)) == [RED, GREEN, BLUE, CLEAR]

    @pytest.mark.parametrize(("order", "top"), [("", RED), ('draworder="index"', BLUE)])
    def test_tile_objects_lower_on_the_map_are_on_top(self, load, order, top):
        assert colours(load(SHEET, objects('gid="2" y="15"', 'gid="3" y="10"', layer=order)), (5, 7)) == [top]

    def test_a_collection_an_animation_and_a_transparent_colour(self, load):
        collection = (
            '<tileset firstgid="1" tilewidth="10" tileheight="10">'
            '<tile id="0"><image source="unused.png"/><animation><frame tileid="4"/></animation></tile>'
            '<tile id="4" width="10" height="10"><image source="sheet.png" trans="ff0000"/></tile></tileset>'
        )
        assert colours(load(collection, tiles(1)), (2, 2), (7, 2)) == [CLEAR, GREEN]

    def test_an_infinite_map_ends_where_its_tiles_and_objects_do(self, load):
        chunk = '<chunk x="-4" y="-2" width="2" height="2">0,0,0,1</chunk>'
        zone = objects('type="zone" name="z" x="5" y="0" width="10" height="10"')
        table = load(SOLID, f'<layer><data encoding="csv">{chunk}</data></layer>', zone, infinite=1)
        assert (table.width, table.height, table.zones[0].shape.bounds) == (5, 2, (3.5, 1, 4.5, 2))
        assert (bounds(table), colours(table, (7, 2))) == ([("solid", (0, 0, 1, 1))], [GREEN])

    @pytest.mark.parametrize("ppi", [1.3, 7.7, 33.3, 301.7])
    def test_tiles_leave_no_gaps_at_any_zoom(self, load, ppi):
        surface = drawn(load(SHEET, tiles(*[PLAIN_RED] * 12)), ppi)
        assert pygame.surfarray.array_alpha(surface).min() == 255

    def test_parts_that_are_drawn_apart_meet(self, load):
        turned = objects('gid="1" x="10" y="20" width="20" height="15" rotation="33"')
        table = load(SHEET, image_layer(), tiles(0, 0, 0, 0, 1, 1), turned)
        whole, parts, art = drawn(table, 178), drawn(table, 178), PaintingArt(table.painting)
        parts.fill(CLEAR)
        for x, y in product(range(0, 712, 178), range(0, 534, 89)):
            art.draw(parts.subsurface(x, y, 178, 89), whole.get_rect().move(-x, -y), 178)
        assert abs(pygame.surfarray.array3d(whole).astype(int) - pygame.surfarray.array3d(parts)).max() <= 2

    @pytest.mark.parametrize("has_time", [True, False])
    def test_a_preview_shows_it_even_when_hurried(self, load, monkeypatch, has_time):
        monkeypatch.setattr(SpriteCache, "has_time", lambda *_: has_time)
        picture = table_picture(
            load(SOLID, tiles(QUARTERS, PLAIN_BLUE)), (200, 150 + has_time), SpriteCache()
        )
        assert [picture.get_at(point) for point in ((37, 12), (75, 25))] == [GREEN, BLUE]


class TestTerrain:
    @pytest.mark.parametrize(
        ("tile", "layer", "inside", "effect"),
        [
            ('<tile id="0" type="Solid"/>', "", "", "solid"),
            (f'<tile id="0">{props(Cover="true", solid="false")}</tile>', "", "", "cover"),
            ("", 'class="cover"', "", "cover"),
            ("", 'opacity="0"', props(solid="true"), "solid"),
            ('<tile id="0" type="cover"/>', 'class="solid"', "", "cover"),
            ('<tile id="0" type="solid"/>', "", props(solid="false"), None),
            ('<tile id="0" type="solid"/>', 'visible="0"', "", None),
            ('<tile id="0" type="wall"/>', "", "", None),
        ],
    )
    def test_what_makes_a_tile_terrain(self, load, tile, layer, inside, effect):
        table = load(tileset(tile), tiles(1, 1, 0, 0, 1, 1, attributes=layer, inside=inside))
        assert bounds(table) == ([(effect, (0, 0, 2, 2))] if effect else [])
        assert all(
            (each.name, each.look, len(each.shape.outline)) == ("Walls", "none", 4) for each in table.terrain
        )

    def test_a_group_passes_on_its_class_and_layers_merge(self, load):
        table = load(SHEET, f'<group class="solid">{tiles(1, 1)}{tiles(0, 2, 2)}</group>')
        assert bounds(table) == [("solid", (0, 0, 3, 1))]

    @pytest.mark.parametrize(
        ("flips", "corners"),
        [
            (0, {(0, 0), (1, 0), (0, 0.5)}),
            (ACROSS | DOWN, {(1, 1), (0, 1), (1, 0.5)}),
            (DIAGONAL, {(0, 0), (0, 1), (0.5, 0)}),
        ],
    )
    def test_a_collision_shape_flips_and_snaps_to_the_edge(self, load, flips, corners):
        (piece,) = load(tileset(f'<tile id="0" type="solid">{WEDGE}</tile>'), tiles(1 | flips)).terrain
        assert (piece.effect, set(piece.shape.outline)) == ("solid", corners)

    @pytest.mark.parametrize("layer", [tiles(1), objects('gid="1" y="10"')])
    def test_a_collision_shape_alone_makes_no_wall(self, load, layer):
        assert load(tileset(f'<tile id="0">{WEDGE}</tile>'), layer).terrain == ()

    def test_a_collision_shape_merges_with_whole_tiles(self, load):
        (piece,) = load(
            tileset(f'<tile id="1">{WEDGE}</tile>'), tiles(1, 2, attributes='class="cover"')
        ).terrain
        assert set(piece.shape.outline) == {(0, 0), (2, 0), (1, 0.5), (1, 1), (0, 1)}

    @pytest.mark.parametrize("kind", ["", 'type="solid"'])
    def test_a_tile_object_has_its_tiles_shapes(self, load, kind):
        shape = '<object width="5" height="5"><ellipse/></object>'
        disc = f'<tile id="0" type="solid"><objectgroup>{shape}</objectgroup></tile>'
        (piece,) = load(
            tileset(disc), objects(f'{kind} gid="1" x="10" y="20" width="20" height="20"')
        ).terrain
        assert isinstance(piece.shape, Circle)
        assert ((*piece.shape.centre, piece.shape.radius), piece.look) == (
            pytest.approx((1.5, 0.5, 0.5), abs=1e-4),
            "none",
        )

    def test_a_tile_object_with_a_look_gets_that_art_and_not_its_tile(self, load):
        table = load(
            tileset(f'<tile id="0" type="solid">{props(look="rock")}</tile>'), objects('gid="1" y="10"')
        )
        assert (table.terrain[0].look, table.painting) == ("rock", None)

    def test_a_ring_of_cover_is_one_piece_to_a_ship_inside_it(self, load):
        ring = tiles(1, 1, 1, 0, 1, 0, 1, 0, 1, 1, 1, attributes='class="cover"')
        cover = Board(load(SHEET, ring)).cover
        assert len(cover.pieces) == 2
        assert cover.touching((0.5, 0.5), 0) == cover.touching((1.5, 2.5), 0)[::-1] == cover.pieces
        assert cover.touching((1.5, 1.5), 0.4) == []

    @pytest.mark.parametrize("seed", range(8))
    def test_merged_tiles_block_just_where_the_tiles_do(self, load, monkeypatch, seed):
        monkeypatch.setattr(merging, "MOST_CORNERS", 30 if seed % 2 else 120)
        random = Random(seed)
        layers = [
            random.choices([0, 1, 2, 2 | ACROSS | DOWN], [5, 1 + seed, 1, 1], k=144)
            for _ in range(1 + seed % 3 // 2)
        ]
        half = '<objectgroup><object type="solid"><polygon points="0,0 10,0 0,10"/></object></objectgroup>'
        sheet = tileset(f'<tile id="0" type="solid"/><tile id="1">{half}</tile>')
        table = load(sheet, *(tiles(*gids, count=144) for gids in layers), width=12, height=12)
        solid = Board(table).solid
        for cell, (share, gid) in product(range(144), [(0.2, 2), (0.8, 2 | ACROSS | DOWN)]):
            is_solid = any(gids[cell] in (1, gid) for gids in layers)
            assert bool(solid.touching((cell % 12 + share, cell // 12 + share), 0)) == is_solid


class TestFaults:
    def test_each_missing_picture_is_named_once_and_its_walls_are_still_seen(self, read):
        lost = tileset('<tile id="0" type="solid"/>', image='source="lost.png"')
        reading = read(lost, image_layer("gone.jpg"), tiles(1, 2, 3), image_layer())
        assert [fault.cause.file.name for fault in reading.faults] == ["gone.jpg", "lost.png"]
        assert ([piece.look for piece in reading.table.terrain], len(reading.table.painting.layers)) == (
            ["station"],
            1,
        )

    def test_a_picture_outside_the_pack_is_not_read(self, tmp_path):
        write_sheet(tmp_path / "sheet.png")
        (path := tmp_path / "pack" / "m.tmx").parent.mkdir()
        path.write_text(tmx(image_layer("../sheet.png")))
        reading = read_map(path, path.parent)
        assert ("is outside" in str(reading.faults[0]), reading.table.painting) == (True, None)
        assert read_map(path).table.painting

    @pytest.mark.parametrize(
        ("module", "limit"),
        [
            *(
                (artwork, f"MAX_{name}")
                for name in ("TILES", "CELLS", "CUTOUTS", "LAYERS", "PICTURE_PIXELS", "PICTURE_SIDE")
            ),
            (paint, "MAX_COATS"),
            (tile_terrain, "MAX_CORNERS"),
            (tile_terrain, "MAX_UNMERGED_CORNERS"),
            (reader, "MAX_PIECES"),
        ],
    )
    def test_past_a_limit_the_map_loads_with_no_unseen_walls(self, read, monkeypatch, module, limit):
        monkeypatch.setattr(module, limit, 0)
        reading = read(SOLID, tiles(1))
        assert "limit" in str(reading.faults[0])
        assert reading.table.painting is None
        assert all(piece.look != "none" for piece in reading.table.terrain)

    @pytest.mark.parametrize(
        "change",
        [
            {"pictures": ["AAAA"]},
            {"pictures": []},
            {"cutouts": []},
            {"layers": [{"cells": "AAAA"}]},
            {"layers": [{"rows": 10**9}]},
        ],
    )
    def test_a_stored_painting_is_checked(self, load, change):
        table = load(SHEET, tiles(1))
        assert Table.model_validate_json(table.model_dump_json()) == table
        stored = table.painting.model_dump(mode="json")
        layers = [stored["layers"][0] | each for each in change.get("layers", [{}])]
        with pytest.raises(ValidationError):
            Painting.model_validate(stored | change | {"layers": layers})


class TestJson:
    def test_the_same_map_in_both_formats(self, load, tmp_path):
        Image.new("RGB", (8, 8), "red").save(tmp_path / "sky.jpg")
        sheet = tileset(
            f'<tileoffset x="1"/><tile id="0">{props(cover="true")}{WEDGE}</tile>',
            image='source="sheet.png" trans="00ff00"',
        )
        hidden = tiles(3, attributes='visible="0"')
        xml = load(
            props(name="Dock", inches_per_tile=2),
            sheet,
            image_layer("sky.jpg", 'repeaty="1" opacity="0.5"'),
            f'<group offsetx="2.5" tintcolor="#ff8000">{tiles(1, 2 | ACROSS)}{hidden}</group>',
            objects('type="solid" name="Rock" gid="2" x="10" y="20" rotation="5"'),
        )
        shape = {"x": 0.2, "polygon": [{"x": x, "y": y} for x, y in ((0, 0), (9.7, 0), (0, 5))]}
        tile = {
            "id": 0,
            "properties": [{"name": "cover", "value": True}],
            "objectgroup": {"objects": [shape]},
        }
        size, link = {"tilewidth": 10, "tileheight": 10}, {"firstgid": 1, "source": "t.tsj"}
        layers = [
            {"type": "tilelayer", "name": "Walls", "data": [1, 2 | ACROSS, *[0] * 10], "visible": True},
            {"type": "tilelayer", "data": [3] * 12, "visible": False},
        ]
        files = {
            "t.tsj": {
                "image": "sheet.png",
                "transparentcolor": "#00ff00",
                "tileoffset": {"x": 1},
                "tiles": [tile],
                **size,
            },
            "rock.tj": {
                "type": "template",
                "tileset": link,
                "object": {"class": "solid", "name": "Rock", "gid": 2},
            },
            "m.tmj": {
                "type": "map",
                "width": 4,
                "height": 3,
                "infinite": False,
                **size,
                "properties": [{"name": "name", "value": "Dock"}, {"name": "inches_per_tile", "value": 2.0}],
                "tilesets": [link],
                "layers": [
                    {
                        "type": "imagelayer",
                        "image": "sky.jpg",
                        "repeaty": True,
                        "repeatx": False,
                        "opacity": 0.5,
                    },
                    {"type": "group", "offsetx": 2.5, "tintcolor": "#ff8000", "layers": layers},
                    {
                        "type": "objectgroup",
                        "objects": [{"id": 1, "template": "rock.tj", "x": 10, "y": 20, "rotation": 5}],
                    },
                ],
            },
        }
        for name, data in files.items():
            (tmp_path / name).write_text(json.dumps(data), "utf-8-sig")
        assert (len(xml.terrain), len(xml.painting.layers)) == (2, 3)
        assert read_map(tmp_path / "m.tmj").table == xml

    @pytest.mark.parametrize(
        ("text", "cause"),
        [
            ('{"type": "map",\n', "is not valid JSON"),
            ("[]", "is not a Tiled map"),
            ('{"type": "tileset"}', "is not a Tiled map"),
            ('{"layers": [3]}', "`layers` should be a list of objects"),
            ('{"layers": [{}]}', "a layer's `type`"),
            ('{"layers": [], "width": "wide"}', "`width` is not a number"),
        ],
    )
    def test_a_bad_file(self, tmp_path, text, cause):
        (tmp_path / "m.tmj").write_text(text)
        with pytest.raises(ContentError, match=rf"m\.tmj: .*{cause}"):
            read_map(tmp_path / "m.tmj")
