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
