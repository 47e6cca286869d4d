"""Paint the files in assets/tilesets, assets/sprites and assets/pictures.

python tools/make_art.py                             everything
python tools/make_art.py house doors                 these sets of tools/artwork/sets
python tools/make_art.py simulation/                 the large pictures of one adventure
python tools/make_art.py simulation/cover 'simulation/place-*'
python tools/make_art.py simulation/ --sheet a.png   and a contact sheet of them
python tools/make_art.py simulation/ --sheet a.png --no-paint
"""

import argparse
from fnmatch import fnmatchcase
from pathlib import Path

from artwork.catalogue import pieces_of, set_names
from artwork.ink.gallery import Painting, adventure_names, contact_sheet, paintings_of, write_picture
from artwork.pieces import Tile
from artwork.writing import write_sprites, write_tileset

_ASSETS = Path(__file__).resolve().parent.parent / "assets"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--sheet", type=Path, help="write a contact sheet of the large pictures to this file")
    parser.add_argument("--no-paint", action="store_true", help="make the sheet from the files as they are")
    options = parser.parse_args()
    names = options.names or [*set_names(), *(f"{adventure}/" for adventure in adventure_names())]
    sets = [name for name in names if "/" not in name]
    if unknown := sorted(set(sets) - set(set_names())):
        parser.error(f"there is no set called {', '.join(unknown)}; the sets are {', '.join(set_names())}")
    paintings: dict[Path, Painting] = {}
    for name in (name for name in names if "/" in name):
        if not (matching := _paintings(name)):
            parser.error(f"no picture matches {name}; the adventures are {', '.join(adventure_names())}")
        paintings |= matching
    if options.sheet and not paintings:
        parser.error("--sheet needs some large pictures, such as simulation/")

    if not options.no_paint:
        for name in sets:
            _paint_set(name)
        for path, painting in paintings.items():
            write_picture(path, painting.painted())
            print(f"{path.parent.name}/{path.stem:32}{path.stat().st_size // 1000:4} kB")
    if options.sheet:
        contact_sheet(list(paintings)).save(options.sheet)


def _paintings(name: str) -> dict[Path, Painting]:
    adventure, _, pattern = name.partition("/")
    return {
        _ASSETS / "pictures" / adventure / f"{painting.name}.webp": painting
        for painting in (paintings_of(adventure) if adventure in adventure_names() else [])
        if fnmatchcase(painting.name, pattern or "*")
    }


def _paint_set(name: str) -> None:
    pieces = pieces_of(name)
    paths = write_sprites(_ASSETS / "sprites", [piece for piece in pieces if not isinstance(piece, Tile)])
    if tiles := [piece for piece in pieces if isinstance(piece, Tile)]:
        paths += write_tileset(_ASSETS / "tilesets", name, tiles)
    print(f"{name:16}{len(paths):4} files{sum(path.stat().st_size for path in paths) // 1000:6} kB")


if __name__ == "__main__":
    main()
