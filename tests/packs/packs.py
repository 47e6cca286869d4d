"""Small packs for tests."""

import struct
import zipfile
import zlib

FACTION = """name = "Zoë's Raiders"

[ability]
name = "Keen"
effects = [{ kind = "modifier", stat = "roll", amount = 2 }]
"""
CORVETTE = 'die = "d5"\nname = "Corvette"\nmove = 9\nrange = 7\nradius = 0.45\n'
SCENARIO = """name = "Raid"
map = "shattered-belt"
points = 40
seats = [{ faction = "raiders" }, { faction = "kyklos" }]
"""


def png(side=1):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", side, 1, 8, 0, 0, 0, 0)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(bytes(side + 1))) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


def write_zip(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return path


def write_pack(folder, files):
    for name, contents in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return folder


def design(name, die=8, faction="raiders", more=""):
    return f'name = "{name}"\nfaction = "{faction}"\ndie = "d{die}"\n{more}'


KEEN_EYE = '[ability]\nname = "Keen Eye"\neffects = [{ kind = "modifier", stat = "roll", amount = 3 }]\n'
WITH_DESIGNS = {
    "factions/raiders.toml": FACTION,
    "designs/corsair.toml": design(
        "Corsair", more='move = 11\nrange = 5\nradius = 0.6\ntraits = ["ram"]\nprice = 21\npicture = "c.png"'
    ),
    "designs/c.png": png(),
    "designs/Long Gun.toml": design("Long Gun", more="range = 15\nlimit = 2"),
    "designs/grudge.toml": design(
        "Old <Grudge>", 12, more=f"unique = true\nhardpoints = 1\nprice = 50\n{KEEN_EYE}"
    ),
}
