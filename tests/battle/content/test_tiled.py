"""The Tiled reader, on small maps with 10-pixel tiles, so that 10 pixels are an inch."""

import math
from itertools import combinations

import pytest
from pymunk.autogeometry import convex_decomposition

from game.battle.content.maps.reader import load_table
from game.battle.content.table import Circle, Table
from game.core.errors import ContentError
from game.core.plane import ahead, edges
from game.packs.files import MAX_FILE_BYTES
from tests.links import make_link

BOX = 'x="100" y="50" width="40" height="20"'
BOX_BOUNDS = (10, 5, 14, 7)
SOLID = f'<object id="1" type="solid" {BOX}/>'


def props(**values):
    entries = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{entries}</properties>"


def thing(attributes, *children):
    return f'<object id="7" {attributes}>{"".join(children)}</object>'


def layer(*objects, attributes=""):
    return f"<objectgroup {attributes}>{''.join(objects)}</objectgroup>"


def polygon(points, attributes='x="0" y="0"'):
    return thing(f'type="solid" {attributes}', f'<polygon points="{points}"/>')


def deploy(player):
    return thing(f'type="deploy" {BOX}', props(player=player))


def tileset(*children, attributes='firstgid="1"'):
    return f'<tileset {attributes} tilewidth="10" tileheight="10">{"".join(children)}</tileset>'


def tmx(*children, **settings):
    usual = {"orientation": "orthogonal", "width": 48, "height": 36, "tilewidth": 10, "tileheight": 10}
    attributes = " ".join(f'{name}="{value}"' for name, value in (usual | settings).items())
    return f'<?xml version="1.0" encoding="UTF-8"?><map {attributes}>{"".join(children)}</map>'


def area(outline):
    return sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in edges(outline)) / 2


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def load(write):
    return lambda *children, **settings: load_table(write("dark_side-run.tmx", tmx(*children, **settings)))


@pytest.fixture
def piece(load):
    """The one piece of terrain on a map of an object and whatever else it needs."""

    def piece(drawn, *others, **settings):
        (only,) = load(*others, layer(drawn), **settings).terrain
        return only

    return piece


def refusal(path, within=None):
    with pytest.raises(ContentError) as caught:
        load_table(path, within)
    assert str(caught.value).startswith(f"{path}: ")
    return str(caught.value)


class TestTheMap:
    def test_an_empty_map_is_named_after_its_file(self, load):
        assert load() == Table(name="Dark Side Run", width=48, height=36)

    def test_name_and_description(self, load):
        table = load(
            '<properties><property name="Name" value="Étoile"/>'
            '<property name="description">Two\nlines.</property></properties>'
        )
        assert (table.name, table.description) == ("Étoile", "Two lines.")

    def test_inches_per_tile_scales_everything(self, load):
        table = load(props(inches_per_tile=0.5), layer(SOLID))
        assert (table.width, table.height, table.terrain[0].shape.bounds) == (24, 18, (5, 2.5, 7, 3.5))

    def test_a_tile_that_is_not_square_is_still_an_inch_each_way(self, piece):
        oval = thing(f'type="solid" {BOX}', "<ellipse/>")
        assert piece(oval, tilewidth=20).shape == Circle(centre=(6, 6), radius=1)

    def test_a_byte_order_mark(self, write):
        assert load_table(write("a.tmx", "\ufeff" + tmx(layer(SOLID)))).terrain[0].shape.bounds == BOX_BOUNDS

    @pytest.mark.parametrize(
        "unread",
        [
            '<imagelayer id="3"/>',
            '<layer><data encoding="base64" compression="zstd">KLUv/Q==</data></layer>',
            '<layer><data><tile gid="1"/></data></layer>',
            '<tileset firstgid="1" source="absent.tsj"/>',
            tileset(f'<tile id="0">{layer(SOLID)}</tile>'),
            props(width="wide", layers=2),
        ],
    )
    def test_what_is_not_read_or_cannot_be_changes_nothing(self, load, unread):
        assert load(unread) == load()


class TestShapes:
    def test_a_rectangle_turns_about_its_top_left_corner(self, piece):
        shape = piece(thing(f'type="solid" {BOX} rotation="90"')).shape
        assert shape.outline == ((10, 5), (10, 9), (8, 9), (8, 5))

    @pytest.mark.parametrize("form", ["<ellipse/>", "<capsule/>"])
    def test_a_true_circle(self, piece, form):
        drawn = thing('type="solid" x="100" y="50" width="40" height="40" rotation="90"', form)
        assert piece(drawn).shape == Circle(centre=(8, 7), radius=2)

    def test_an_ellipse(self, piece):
        shape = piece(thing(f'type="solid" {BOX} rotation="90"', "<ellipse/>")).shape
        assert shape.bounds == (8, 5, 10, 9)
        assert area(shape.outline) == pytest.approx(2 * math.pi, rel=0.002)

    @pytest.mark.parametrize(("width", "height"), [(6, 2), (2, 6)])
    def test_a_capsule(self, piece, width, height):
        shape = piece(thing(f'type="solid" width="{width}0" height="{height}0"', "<capsule/>")).shape
        assert shape.bounds == (0, 0, width, height)
        assert area(shape.outline) == pytest.approx(8 + math.pi, rel=0.002)

    def test_a_concave_polygon_turns_about_its_position(self, piece):
        shape = piece(polygon("10,0 50,0 20,10 10,40", 'x="100" y="50" rotation="90"')).shape
        assert shape.outline == ((10, 6), (10, 10), (9, 7), (6, 6))

    @pytest.mark.parametrize(
        "points",
        [
            "0,0 20,0 20,20 0,20 0,0",
            "0,0 0,0 20,0 20,0 20,20 0,20 0,0 0,0",
            "0,0 10,0 20,0 20,20 0,20 0,10",
            "0,10 0,0 20,0 20,20 0,20",
            "0,0 0,20 20,20 20,0",
        ],
    )
    def test_outlines_are_clean_and_clockwise(self, piece, points):
        assert piece(polygon(points)).shape.outline == ((0, 0), (2, 0), (2, 2), (0, 2))

    @pytest.mark.parametrize("rotation", [0, 17, 45, 210])
    def test_a_comb_with_teeth_in_line_can_be_decomposed(self, piece, rotation):
        comb = "0,0 0,30 50,30 50,0 40,0 40,20 30,20 30,0 20,0 20,20 10,20 10,0 0,0"
        outline = piece(polygon(comb, f'x="200" y="200" rotation="{rotation}"')).shape.outline
        assert min(math.dist(*pair) for pair in combinations(outline, 2)) == pytest.approx(1, abs=1e-5)
        parts = convex_decomposition([*outline, outline[0]], 0)
        assert sum(area(part) for part in parts) == pytest.approx(11, abs=1e-4)


class TestLayers:
    def test_offsets_add_up(self, load):
        inner = layer(SOLID, attributes='offsetx="2.5" offsety="-10"')
        table = load(f'<group offsetx="10"><group offsety="0.5">{inner}</group></group>')
        assert table.terrain[0].shape.bounds == (11.25, 4.05, 15.25, 6.05)

    @pytest.mark.parametrize(
        "hidden",
        [
            f'<group visible="0"><group>{layer(SOLID)}</group></group>',
            layer(SOLID, attributes='visible="0"'),
            layer(thing(f'type="solid" visible="0" {BOX}')),
        ],
    )
    def test_hidden_things_are_ignored(self, load, hidden):
        assert load(hidden).terrain == ()

    def test_terrain_keeps_the_order_of_its_layers(self, load):
        a, b, c = (layer(thing(f'type="cover" name="{name}" {BOX}')) for name in "abc")
        assert [piece.name for piece in load(a, f"<group>{b}</group>", c).terrain] == ["a", "b", "c"]

    def test_groups_nest_to_any_depth(self, load):
        assert len(load("<group>" * 3000, layer(SOLID), "</group>" * 3000).terrain) == 1


class TestMeaning:
    @pytest.mark.parametrize(
        ("attributes", "form", "expected"),
        [
            ('type="solid"', "<ellipse/>", ("Planet", "solid", "planet")),
            ('class="Solid"', "", ("Station", "solid", "station")),
            ('type="COVER"', "<ellipse/>", ("Asteroids", "cover", "asteroids")),
        ],
    )
    def test_defaults(self, piece, attributes, form, expected):
        found = piece(thing(f'{attributes} width="20" height="20"', form, props(look="", colour="")))
        assert (found.name, found.effect, found.look, found.colour, found.seed) == (*expected, None, 7)

    @pytest.mark.parametrize("colour", ["#80FF8800", "#ff8800"])
    def test_properties(self, piece, colour):
        found = piece(thing(f'type="cover" name="Veil" {BOX}', props(look="Nebula", colour=colour, seed=0)))
        assert (found.name, found.look, found.colour, found.seed) == ("Veil", "nebula", "#ff8800", 0)

    def test_other_properties_change_nothing(self, piece):
        clashing = props(name="x", width=1, closed="no", points="3", form="point", type="cover")
        compound = (
            '<properties><property name="stats" type="class" propertytype="Stats">'
            f'{props(look="rock")}</property><property name="l" type="list"><item value="1"/></property>'
            "</properties>"
        )
        for extra in (clashing, compound):
            assert piece(thing(f'type="solid" {BOX}', extra)) == piece(thing(f'type="solid" {BOX}'))

    def test_deployments_and_zones(self, load):
        table = load(layer(deploy(2), deploy(1), deploy(2), thing(f'type="zone" name="Gate" {BOX}')))
        assert ([zone.player for zone in table.deployments], table.seats) == ([2, 1, 2], 2)
        assert [(zone.name, zone.shape.bounds) for zone in table.zones] == [("Gate", BOX_BOUNDS)]

    def test_other_classes_are_decoration(self, load):
        assert load(layer(thing('type="note"', "<point/>"), thing(BOX), thing("", "<text/>"))) == load()


class TestTileObjects:
    @pytest.mark.parametrize(
        ("alignment", "rotation", "bounds"),
        [
            ("unspecified", 0, (10, 3, 14, 5)),
            ("unspecified", 90, (10, 5, 12, 9)),
            ("topleft", 0, BOX_BOUNDS),
            ("center", 0, (8, 4, 12, 6)),
            ("center", 90, (9, 3, 11, 7)),
            ("bottomright", 180, BOX_BOUNDS),
        ],
    )
    def test_alignment(self, piece, alignment, rotation, bounds):
        tiles = tileset(attributes=f'firstgid="1" objectalignment="{alignment}"')
        assert piece(thing(f'type="solid" gid="1" {BOX} rotation="{rotation}"'), tiles).shape.bounds == bounds

    def test_the_drawing_offset_grows_with_the_tile(self, piece):
        tiles = tileset('<tileoffset x="5" y="10"/>')
        assert piece(thing(f'type="solid" gid="1" {BOX}'), tiles).shape.bounds == (12, 5, 16, 7)

    def test_a_flipped_tile_gives_its_class_properties_and_size(self, piece, write):
        tile = f'<tile id="2" type="solid">{props(look="rock", seed=1)}<image width="30" height="20"/></tile>'
        write("art/rocks.tsx", tileset(tile, attributes=""))
        drawn = thing(f'gid="{2**31 + 7}" x="100" y="50"', props(seed=9))
        found = piece(drawn, tileset(), '<tileset firstgid="5" source="art/rocks.tsx"/>')
        assert (found.effect, found.look, found.seed) == ("solid", "rock", 9)
        assert found.shape.bounds == (10, 3, 13, 5)


class TestTemplates:
    @pytest.fixture(autouse=True)
    def moon(self, write):
        drawn = thing('name="Moon" type="solid" width="20" height="20"', props(look="rock"), "<ellipse/>")
        write("kit/moon.tx", f"<template>{drawn}</template>")

    def test_an_object_inherits_from_its_template(self, piece):
        found = piece(thing('template="kit/moon.tx" x="100" y="50"'))
        assert (found.name, found.look, found.shape) == ("Moon", "rock", Circle(centre=(11, 6), radius=1))

    def test_and_overrides_it(self, piece):
        found = piece(thing(f'template="kit/moon.tx" name="Fog" class="cover" {BOX}', props(look="nebula")))
        assert (found.name, found.effect, found.look) == ("Fog", "cover", "nebula")
        assert found.shape.bounds == BOX_BOUNDS

    def test_a_template_numbers_tiles_by_its_own_tileset(self, piece, write):
        write("kit/fog.tsx", tileset('<tile id="0" class="cover"/>', attributes=""))
        write("kit/fog.tx", '<template><tileset firstgid="1" source="fog.tsx"/><object gid="1"/></template>')
        found = piece(thing('template="kit/fog.tx" x="100" y="50"'), tileset('<tile id="0" type="solid"/>'))
        assert (found.effect, found.shape.bounds) == ("cover", (10, 4, 11, 5))

    @pytest.mark.parametrize(
        "link",
        [
            layer(thing('template="../kit/moon.tx"')),
            layer(thing('template="shortcut/moon.tx"')),
            layer(thing('template="inner.tx"')),
            '<tileset firstgid="1" source="../kit/any.tsx"/>',
        ],
    )
    def test_links_may_not_leave_a_given_folder(self, write, tmp_path, link):
        path = write("pack/map.tmx", tmx(link))
        write("pack/inner.tx", '<template><tileset firstgid="1" source="../any.tsx"/><object/></template>')
        if "shortcut" in link:
            make_link(tmp_path / "pack/shortcut", tmp_path / "kit")
        assert load_table(path, within=tmp_path) == load_table(path)
        assert "is outside" in refusal(path, within=path.parent)


class TestRefusals:
    @pytest.mark.parametrize(
        ("drawn", "cause"),
        [
            (thing('type="solid"', "<point/>"), "is a point"),
            (thing('type="cover"', '<polyline points="0,0 9,0 9,9"/>'), "is an open line"),
            (thing(f'type="solid" {BOX}', "<text/>"), "is text"),
            (thing('type="solid" width="10"'), "set its Width and Height"),
            (thing('type="solid"', "<ellipse/>"), "has no size"),
            (polygon("0,0 20,20 20,0 0,20"), "crosses or touches itself"),
            (polygon("0,0 20,0 10,10 20,20 0,20 10,10"), "crosses or touches itself"),
            (polygon("0,0 40,0 20,0 20,20"), "crosses or touches itself"),
            (polygon("0,0 10,10 30,30"), "has no area"),
            (polygon("5,5"), "has no area"),
            (polygon(""), "no corners"),
            (polygon("0,0 10 5,5"), "`points` is not a number"),
            (polygon(" ".join("{},{}".format(*ahead((0, 0), n / 2, 99)) for n in range(501))), "501 corners"),
            (thing(f'type="deploy" {BOX}'), "`player`, from 1 to 4 (it has none)"),
            *((deploy(player), f"from 1 to 4 (found '{player}')") for player in (0, 5, 1.5, "red")),
            (deploy(1) + deploy(3), "player 2 has no deployment zone"),
            (thing(f'type="zone" name=" " {BOX}'), "set its Name"),
            (thing(f'type="cover" {BOX}', props(look="nebla")), "did you mean `nebula`?"),
            (thing(f'type="cover" {BOX}', props(colour="red")), "`red` is not a colour"),
            (thing(f'type="cover" {BOX}', props(seed="x")), "seed: "),
            (thing('type="cover"', '<properties><property name="look" type="list"/></properties>'), "a list"),
            (thing('type="solid" x="left"'), "`x` is not a number"),
            (thing(f'type="solid" {BOX} rotation="nan"'), "`rotation` is out of range"),
            (thing('type="solid" width="1e9" height="10"'), "less than or equal to 10000"),
            (thing('gid="3"'), "in none of the tilesets"),
            (thing('template="absent.tx"'), "absent.tx: cannot be read"),
            (thing('template="map.tmx"'), "is not a Tiled template"),
            (thing('template="moon.tj"'), "moon.tj: cannot be read"),
        ],
        ids=lambda value: value[-40:],
    )
    def test_a_bad_object_is_named(self, write, drawn, cause):
        message = refusal(write("map.tmx", tmx(layer(drawn))))
        assert ": object 7: " in message
        assert cause in message

    def test_the_whole_message(self, write):
        path = write("map.tmx", tmx(layer(thing('name="Moon" type="solid"'))))
        assert refusal(path) == f"{path}: object 7 `Moon`: has no size; set its Width and Height"

    @pytest.mark.parametrize(
        ("text", "cause"),
        [
            (tmx(orientation="hexagonal"), "set Orientation to Orthogonal"),
            (tmx(tilewidth=0), "`tilewidth` must be a whole number"),
            (tmx(width=1001), "the limit is 1000"),
            (tmx(props(inches_per_tile=0)), "must be more than 0"),
            (tmx(props(inches_per_tile="two")), "`inches_per_tile` is not a number"),
            (tmx(props(name="n" * 61)), "at most 60"),
            (tmx('<group id="2" offsetx="inf"/>'), "layer 2: `offsetx` is out of range"),
            (tmx(layer(SOLID * 1001)), "more than 1000 pieces"),
            (tmx()[:-3], "is not valid XML"),
            (tmx().replace("UTF-8", "Martian"), "is not valid XML"),
            ("", "is not valid XML"),
            ("<tileset/>", "is not a Tiled map"),
            (" " * (MAX_FILE_BYTES + 1), "larger than the limit"),
        ],
        ids=lambda value: value[-40:],
    )
    def test_a_bad_map(self, write, text, cause):
        assert cause in refusal(write("map.tmx", text))

    def test_json_under_an_xml_name(self, write):
        assert "Tiled map files (*.tmx)" in refusal(write("map.tmx", '{"type": "map"}'))

    def test_an_unreadable_file(self, tmp_path):
        assert "cannot be read" in refusal(tmp_path / "absent.tmx")
        assert "cannot be read" in refusal(tmp_path)
