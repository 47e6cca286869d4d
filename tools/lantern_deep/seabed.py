"""A painted sea floor, a sheet of masonry and kelp, and the Tiled map that lays them out."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from lantern_deep.relief import Field, Paint, Relief, around, blur, noise, rgb

_WIDTH, _HEIGHT, _TILE = 32, 20, 72
_KINDS = 4
# The top half; the bottom is the same, turned round. # is masonry, and " is kelp.
_TOP = (
    "................................",
    '......."".............##........',
    '......"""".............#........',
    '......."""......................',
    "................................",
    '..................."""..........',
    '..................."""".........',
    '...........##........"".........',
    "...........#....................",
    "................................",
)
_ZONES = (("The Belfry", 16, 10), ("The Font", 14.5, 3), ("The Crypt", 17.5, 17))
_ZONE_RADIUS = 2.5
_STONE = Paint("#8aa39c", "#3c5558", 0.1, mottle=0.45)
_CORALS = Paint("#f08a78", "#8f3550"), Paint("#e8c877", "#8a6a30"), Paint("#9af5e4", "#2c9a9a", glow=0.5)


def write(folder: Path) -> None:
    _floor().save(folder / "seabed.jpg", quality=84)
    sheet = Image.new("RGBA", (2 * _TILE * _KINDS, 4 * _TILE))
    for kind in range(_KINDS):
        sheet.paste(_masonry(kind).picture(2 * _TILE), (2 * _TILE * kind, 0))
        sheet.paste(_kelp(kind).picture(2 * _TILE), (2 * _TILE * kind, 2 * _TILE))
    sheet.save(folder / "ruins.png", optimize=True)
    (folder / "drowned-minster.tmx").write_text(_map(), encoding="utf-8", newline="\n")


def _rows() -> list[str]:
    return [*_TOP, *(row[::-1] for row in _TOP[::-1])]


def _masonry(seed: int) -> Relief:
    """A tile is two cells wide, so that growth can hang over the one in its middle."""
    model, random = Relief(288, seed), np.random.default_rng(seed)
    for top, joint in ((-0.5, random.uniform(-0.25, 0)), (0, random.uniform(0, 0.25))):
        for left, right in ((-0.5, joint), (joint, 0.5)):
            block = np.array([(left, top), (right, top), (right, top + 0.5), (left, top + 0.5)])
            model.plate(
                (block + random.normal(0, 0.014, (4, 2))).tolist(), random.uniform(0.08, 0.14), _STONE, 0.06
            )
    if seed % 2:
        for x, y in around(0, 0, 0.3, 14):
            model.ball(x, y, 0.075, 0.22, _STONE)
        model.plate(around(0, 0, 0.3, 24), 0.27, _STONE, 0.04)
    for coral in _CORALS:
        for x, y in random.uniform(-0.45, 0.45, 2) + random.normal(0, 0.06, (7, 2)):
            model.stud(x, y, random.uniform(0.02, 0.05), coral)
    return model


def _kelp(seed: int) -> Relief:
    model, random = Relief(288, seed), np.random.default_rng(seed)
    leaves = (
        Paint("#5f9440", "#1d4a2e", 0.2),
        Paint("#8fa03f", "#3a5526", 0.2),
        Paint("#35805a", "#143c33", 0.2),
    )
    for frond in range(17):
        x, y = random.uniform(-0.45, 0.3), random.uniform(-0.3, 0.5)
        lean, sway = random.normal(-0.7, 0.45), random.uniform(0, 6)
        spine = [
            (x + t * np.cos(lean) + 0.04 * np.sin(t * 13 + sway), y + t * np.sin(lean), radius)
            for t, radius in zip(np.linspace(-0.15, 0.48, 5), (0.015, 0.05, 0.065, 0.045, 0.008), strict=True)
        ]
        model.tube(spine, frond * 0.008, leaves[frond % 3], 0.5)
    return model


def _floor() -> Image.Image:
    size = _WIDTH * _TILE, _HEIGHT * _TILE
    y, x = np.indices(size[::-1], np.float32) / _TILE
    broad, rough = noise(size, 7, 1), noise(size, 60, 2)
    sand = np.sin((x * 0.6 + y + broad * 1.5 + noise(size, 22, 3, 2) * 0.35) * 11) * (
        0.6 + noise(size, 6, 4)
    ).clip(0, 1)
    # The Kin's edge of the table falls away into the trench, by ledges.
    drop = ((x - 27.6 + broad * 0.9 + rough * 0.14) / 1.2).clip(0, 4)
    depth = (np.floor(drop) + (drop % 1 * 5).clip(0, 1)).clip(0, 4) / 4
    paving = _paving(size) * (noise(size, 16, 5) + 1.1).clip(0, 1)
    rubble = blur(_rubble(size), 1)
    height = (
        sand * 0.7 * (1 - paving) * (1 - depth)
        + rough * 1.6
        + paving * 3
        + rubble * 5
        + broad * 14
        - depth * 90
    )
    down, right = np.gradient(height)
    colour = _mix(rgb("#1d5560"), rgb("#102c4a"), (x / 36 + broad * 0.22).clip(0, 1))
    colour = _mix(colour, rgb("#4c7a78"), np.maximum(paving * 0.55, rubble * 0.5))
    colour = _mix(colour, rgb("#060718"), depth**0.7)
    colour *= (1 + (down * 0.3 + right * 0.22).clip(-0.55, 0.6))[..., None]
    ripples = np.exp(-np.abs(noise(size, 26, 6, 2)) * 13) * (1 - x / 24).clip(0) ** 1.5
    colour += ripples[..., None] * rgb("#7fe6d8") * 0.13
    walls = (
        np.array([[cell == "#" for cell in row] for row in _rows()], np.float32)
        .repeat(_TILE, 0)
        .repeat(_TILE, 1)
    )
    colour *= 1 - 0.75 * blur(np.roll(walls, (16, 12), (0, 1)), 10)[..., None]
    motes = (np.random.default_rng(7).random(x.shape) < 0.00003 + depth * 0.0006).astype(np.float32)
    colour += (blur(motes, 1) * 11 + blur(motes, 6) * 40)[..., None] * rgb("#46e0f0")
    return Image.fromarray((colour.clip(0, 1) * 255).astype(np.uint8))


def _mix(under: Field, over: Field, share: Field) -> Field:
    return under + (over - under) * share[..., None]


def _paving(size: tuple[int, int]) -> Field:
    """Rings of flagstones under each zone, some of them missing."""
    stones, random = Image.new("F", size), np.random.default_rng(8)
    pen = ImageDraw.Draw(stones)
    for (_, x, y), rings in zip(_ZONES, (9, 5, 5), strict=True):
        for ring in range(1, rings + 1):
            box = [(at + side * ring / 2) * _TILE for side in (-1, 1) for at in (x, y)]
            step = 360 / (ring * 5)
            for start in np.arange(0, 360, step) + ring * 17:
                if random.random() > (ring / rings) ** 3 * 0.6:
                    pen.arc(box, start, start + step * 0.92, random.uniform(0.6, 1), _TILE // 2 - 4)
    return blur(np.asarray(stones), 1)


def _rubble(size: tuple[int, int]) -> Field:
    stones, random = Image.new("F", size), np.random.default_rng(9)
    pen = ImageDraw.Draw(stones)
    walls = [(x + 0.5, y + 0.5) for y, row in enumerate(_rows()) for x, cell in enumerate(row) if cell == "#"]
    for heap in [*walls, *random.uniform(0, (26, 20), (26, 2))]:
        for x, y in (heap + random.normal(0, 0.6, (12, 2))) * _TILE:
            pen.regular_polygon(
                (x, y, 2 + random.exponential(2.5)), 5, random.uniform(0, 72), random.uniform(0.5, 1)
            )
    return np.asarray(stones)


def _layer(number: int, name: str, mark: str, first: int) -> str:
    random = np.random.default_rng(number)
    rows = (
        ",".join(str(first + random.integers(_KINDS)) if cell == mark else "0" for cell in row)
        for row in _rows()
    )
    cells = ",\n".join(rows)
    return f""" <layer id="{number}" name="{name}" width="{_WIDTH}" height="{_HEIGHT}">
  <data encoding="csv">
{cells}
</data>
 </layer>"""


def _map() -> str:
    cell = f'<object id="1" x="{_TILE // 2}" y="{_TILE // 2}" width="{_TILE}" height="{_TILE}"/>'
    tiles = "\n".join(
        f'  <tile id="{number}" type="{kind}"><objectgroup>{cell}</objectgroup></tile>'
        for number, kind in enumerate(["solid"] * _KINDS + ["cover"] * _KINDS)
    )
    objects = [
        f'  <object id="{player}" type="deploy" x="{x * _TILE}" y="{2 * _TILE}"'
        f' width="{5 * _TILE}" height="{16 * _TILE}">'
        f'<properties><property name="player" type="int" value="{player}"/></properties></object>'
        for player, x in ((1, 0), (2, _WIDTH - 5))
    ]
    across = 2 * _ZONE_RADIUS * _TILE
    objects += [
        f'  <object id="{number}" type="zone" name="{name}" x="{x * _TILE - across / 2:g}"'
        f' y="{y * _TILE - across / 2:g}" width="{across:g}" height="{across:g}"><ellipse/></object>'
        for number, (name, x, y) in enumerate(_ZONES, 3)
    ]
    places = "\n".join(objects)
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{_WIDTH}" height="{_HEIGHT}" \
tilewidth="{_TILE}" tileheight="{_TILE}" nextlayerid="5" nextobjectid="6">
 <properties>
  <property name="name" value="The Drowned Minster"/>
  <property name="description" value="Broken walls and kelp, at the lip of the trench."/>
 </properties>
 <tileset firstgid="1" name="Ruins" tilewidth="{2 * _TILE}" tileheight="{2 * _TILE}" \
tilecount="{2 * _KINDS}" columns="{_KINDS}">
  <tileoffset x="{-_TILE // 2}" y="{_TILE // 2}"/>
  <image source="ruins.png" width="{2 * _TILE * _KINDS}" height="{4 * _TILE}"/>
{tiles}
 </tileset>
 <imagelayer id="1" name="Sea floor">
  <image source="seabed.jpg" width="{_WIDTH * _TILE}" height="{_HEIGHT * _TILE}"/>
 </imagelayer>
{_layer(2, "Wall", "#", 1)}
{_layer(3, "Kelp", '"', 1 + _KINDS)}
 <objectgroup id="4" name="Table">
{places}
 </objectgroup>
</map>
"""
