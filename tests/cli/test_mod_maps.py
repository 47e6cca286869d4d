"""Checking a lone map, and copying it into a pack."""

import json
from pathlib import Path

import pytest

from game.battle.content.maps.reader import load_table
from tests.battle.content.painted_maps import image_layer, objects, props, tiles, tileset, tmx, write_sheet
from tests.packs.packs import write_pack

LINK = '<tileset firstgid="1" source="../kit/t.tsx"/>'
ZONES = "".join(
    f'<objectgroup><object id="2{player}" type="deploy" x="{x}" width="10" height="30">'
    f"{props(player=player)}</object></objectgroup>"
    for player, x in ((1, 0), (2, 30))
)


@pytest.fixture
def report(ortus):
    write_sheet(Path("art/Sheet.png"))
    write_pack(
        Path(),
        {
            "kit/t.tsx": tileset(
                '<tile id="0" type="solid"/>', image='source="..\\art\\sheet.png"', attributes=""
            ),
            "kit/rock.tx": '<template><tileset firstgid="1" source="t.tsx"/><object gid="1"/></template>',
            "work/dock.tmx": tmx(
                LINK, tiles(0, 1), objects('template="../kit/rock.tx" x="20" y="30"'), ZONES
            ),
        },
    )

    def report(*arguments, code=0):
        ran = ortus("mod", *arguments, "--json")
        assert ran.code == code, ran.out + ran.err
        return json.loads(ran.out)

    return report


def files_in(folder):
    return {path.as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_a_lone_map_may_use_files_anywhere_and_is_told_so(report):
    found = report("check", "work/dock.tmx")
    assert len(found["map"]["terrain"]) == 2
    assert "painting" not in found["map"]
    assert "t.tsx, rock.tx, Sheet.png. `ortus mod add-map`" in found["notes"][0]


def test_a_copy_is_the_same_table_and_needs_nothing_outside_its_pack(report):
    listed = report("add-map", "work/dock.tmx", "pack")["files"]
    assert {Path(each["path"]).as_posix() for each in listed} == files_in("pack").keys()
    assert [Path(each["source"]).name for each in listed] == ["Sheet.png", "t.tsx", "rock.tx", "dock.tmx"]
    assert load_table(Path("pack/maps/dock.tmx"), within=Path("pack")) == load_table(Path("work/dock.tmx"))
    assert report("check", "pack", "--games=0")["notes"] == []
    assert not any(each["copied"] for each in report("add-map", "work/dock.tmx", "pack")["files"])


def test_a_json_map_is_relinked_too(report):
    layers = [{"type": "imagelayer", "image": "../art/Sheet.png"}]
    Path("work/sky.json").write_text(
        json.dumps({"width": 4, "height": 3, "tilewidth": 9, "tileheight": 9, "layers": layers})
    )
    report("add-map", "work/sky.json", "pack")
    assert report("check", "pack", "--games=0")["contents"] == {"map": ["sky"]}
    assert (
        load_table(Path("pack/maps/sky.tmj"), Path("pack")).painting
        == load_table(Path("work/sky.json")).painting
        is not None
    )


def test_no_different_file_is_overwritten(report, ortus):
    write_pack(Path("pack"), {"maps/Dock.tmj": "mine", "maps/art/SHEET.png": "mine too"})
    before = files_in("pack")
    refused = ortus("mod", "add-map", "work/dock.tmx", "pack")
    assert (refused.code, "--name" in refused.err, files_in("pack")) == (1, True, before)
    report("add-map", "work/dock.tmx", "pack", "--name=Dock 2")
    assert files_in("pack").items() > before.items()
    assert (
        load_table(Path("pack/maps/dock-2.tmx"), Path("pack")).painting
        == load_table(Path("work/dock.tmx")).painting
    )


def test_a_file_that_nothing_uses_may_be_missing_and_only_pictures_are_copied_as_pictures(report):
    unused = image_layer("../kit/rock.tx", 'visible="0"') + '<tileset firstgid="1" source="../../gone.tsx"/>'
    Path("work/m.tmx").write_text(tmx(unused, ZONES))
    assert "gone.tsx is missing" in report("check", "work/m.tmx")["notes"][0]
    assert len(report("add-map", "work/m.tmx", "pack")["notes"]) == 2
    assert list(files_in("pack")) == ["pack/maps/m.tmx"]
    report("check", "pack", "--games=0")


def test_a_place_goes_to_its_adventure(report, ortus):
    Path("work/inn.tmx").write_text(tmx(LINK, tiles(2), objects('type="spot" name="door"')))
    assert "--adventure" in ortus("mod", "add-map", "work/inn.tmx", "pack").err
    assert report("add-map", "work/inn.tmx", "pack", "--adventure=night")["path"] == str(
        Path("pack/maps/night/inn.tmx")
    )
    assert report("check", "pack/maps/night/inn.tmx")["notes"] == [
        "It is a place for an adventure, 4 × 3 tiles."
    ]


def test_every_missing_picture_and_all_that_is_off_the_table_is_a_problem_but_the_pack_loads(report, ortus):
    off = objects(
        'type="zone" name="Gate" x="40" width="9" height="9"', 'type="solid" y="-9" width="9" height="9"'
    )
    write_pack(
        Path("pack"),
        {
            "maps/m.tmx": tmx(
                image_layer("a.png"), image_layer("b.png"), off, ZONES.replace('x="30"', 'x="90"')
            )
        },
    )
    for arguments in (
        ("check", "pack/maps/m.tmx"),
        ("check", "pack", "--games=0"),
        ("pack", "pack"),
        ("add-map", "pack/maps/m.tmx", "new"),
    ):
        messages = [each["message"] for each in report(*arguments, code=1)["problems"]]
        wanted = (
            "a.png",
            "b.png",
            "zone `Gate` lies off",
            "terrain `Station` lies off",
            "zone of player 2 lies off",
        )
        assert len(messages) == len(wanted)
        assert all(words in message for words, message in zip(wanted, messages, strict=True))
    assert not Path("new").exists()
    installed = ortus("mod", "install", "pack")
    assert (installed.code, installed.out.count("Note: ")) == (0, 5)


@pytest.mark.parametrize(
    ("part", "note"),
    [
        (
            objects('type="wall"', 'type="wall"'),
            "object 1 (like 1 more) has the class `wall`, so is decoration; the classes",
        ),
        (objects('type="asteroids"'), "the property `look` = `asteroids`"),
        (
            tileset('<tile id="0" type="wall"/>', image='source="../art/Sheet.png"') + tiles(1),
            "tile 0 of the tileset `t` has the class `wall`",
        ),
        (LINK + tiles(2, inside=props(soild="true")), "did you mean `solid`?"),
        (LINK + tiles(2, attributes='class="solid" visible="0"'), "is hidden, so makes no terrain"),
        (LINK + tiles(2, 2, attributes='offsetx="30"'), "has 1 of its tiles off the table"),
        (LINK + objects('gid="2" x="50"'), "object 1 lies off the table"),
        (
            objects('type="zone" name="z" x="35" width="10" height="9"'),
            "the zone `z`, lies 50% off the table",
        ),
    ],
    ids=range(8),
)
def test_likely_slips_get_a_note(report, part, note):
    Path("work/m.tmx").write_text(tmx(part, ZONES))
    assert note in report("check", "work/m.tmx")["notes"][0]


def test_a_packs_case_is_not_run_on_a_map_that_reaches_outside(report):
    case = 'factions = ["none"]\nships = []\nmap = "m.tmx"'
    files = {
        "cases/a.toml": case,
        "cases/m.tmx": tmx(image_layer("../../art/Sheet.png")),
        "maps/m.tmx": tmx(ZONES),
    }
    write_pack(Path("pack"), files)
    found = report("check", "pack", "--games=0", code=1)
    assert (found["cases"], "is outside" in found["problems"][0]["message"]) == (
        {"cases/a.toml": False},
        True,
    )
