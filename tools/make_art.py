"""Paint the files in assets/tilesets and assets/sprites.

python tools/make_art.py                 every set in tools/artwork/sets
python tools/make_art.py house doors     only these
"""

import argparse
from pathlib import Path

from artwork.catalogue import pieces_of, set_names
from artwork.pieces import Tile
from artwork.writing import write_sprites, write_tileset

_ASSETS = Path(__file__).resolve().parent.parent / "assets"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sets", nargs="*")
    names = parser.parse_args().sets or set_names()
    if unknown := sorted(set(names) - set(set_names())):
        parser.error(f"there is no set called {', '.join(unknown)}; the sets are {', '.join(set_names())}")

    for name in names:
        pieces = pieces_of(name)
        paths = write_sprites(_ASSETS / "sprites", [piece for piece in pieces if not isinstance(piece, Tile)])
        if tiles := [piece for piece in pieces if isinstance(piece, Tile)]:
            paths += write_tileset(_ASSETS / "tilesets", name, tiles)
        print(f"{name:16}{len(paths):4} files{sum(path.stat().st_size for path in paths) // 1000:6} kB")


if __name__ == "__main__":
    main()
