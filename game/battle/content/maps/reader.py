"""From a .tmx file to a table: mend each element, let pytmx parse it, and copy the result."""

from collections.abc import Mapping
from pathlib import Path
from xml.etree.ElementTree import Element

from pytmx import TiledMap, TiledObject

from game.battle.content.maps.pieces import Piece, piece_of
from game.battle.content.maps.shapes import DECIMALS, shape_of
from game.battle.content.table import Deployment, Table, Terrain, Zone
from game.core.errors import ContentError
from game.core.paths import data_root
from game.core.plane import Point
from game.packs.problems import Part, Problem, noting
from game.packs.schema import MAX_INCHES, MAX_NAME_LENGTH, MAX_PROBLEMS_SHOWN, tidy
from game.packs.tiled.documents import LinkedFiles, read_document
from game.packs.tiled.error_context import located_at, part_of
from game.packs.tiled.fields import parse_number
from game.packs.tiled.layers import objects_on_visible_layers
from game.packs.tiled.normalize import ObjectNormalizer, normalize_map

MAX_PIECES = 1000
MAP_PROPERTIES = ("name", "description", "inches_per_tile")
TERRAIN_PROPERTIES = ("look", "colour", "seed")
CLASS_PROPERTIES = {
    "solid": TERRAIN_PROPERTIES,
    "cover": TERRAIN_PROPERTIES,
    "deploy": ("player",),
    "zone": (),
}


def load_table(path: Path, within: Path | None = None) -> Table:
    """Read a Tiled map, or raise ContentError. Its links must lead `within`, or to the game's tilesets."""
    root = read_document(path, "map")
    with located_at(path):
        tiled = TiledMap().parse_xml(normalize_map(root, MAP_PROPERTIES))
        inches = _inches_per_tile(tiled)
        inches_per_pixel = inches / tiled.tilewidth, inches / tiled.tileheight
        links = LinkedFiles(None if within is None else [within], data_root() / "assets" / "tilesets")
        normalizer = ObjectNormalizer(root, path, links, CLASS_PROPERTIES)
        pieces = _read_pieces(root, tiled, normalizer, inches_per_pixel)
        _check_player_numbers({piece.player: at for at, piece in pieces if isinstance(piece, Deployment)})
        return Table(
            name=tiled.properties.get("name", _name_from(path)),
            description=tiled.properties.get("description", ""),
            width=round(tiled.width * inches, DECIMALS),
            height=round(tiled.height * inches, DECIMALS),
            terrain=tuple(piece for _, piece in pieces if isinstance(piece, Terrain)),
            deployments=tuple(piece for _, piece in pieces if isinstance(piece, Deployment)),
            zones=tuple(piece for _, piece in pieces if isinstance(piece, Zone)),
        )


def _inches_per_tile(tiled: TiledMap) -> float:
    inches = parse_number(tiled.properties.get("inches_per_tile", "1"), "inches_per_tile")
    if inches <= 0:
        raise ContentError(f"the map property `inches_per_tile` must be more than 0 (found {inches:g})")
    if max(tiled.width, tiled.height) * inches > MAX_INCHES:
        raise ContentError(
            f"is {tiled.width * inches:g} × {tiled.height * inches:g} inches, and the limit is {MAX_INCHES} "
            "a side; use Map > Resize Map, or lower the map property `inches_per_tile`"
        )
    return inches


def _read_pieces(
    root: Element, tiled: TiledMap, normalizer: ObjectNormalizer, inches_per_pixel: Point
) -> list[tuple[Part, Piece]]:
    """Each piece with its object. Objects are parsed one by one so that an error can name one."""
    pieces: list[tuple[Part, Piece]] = []
    problems: list[Problem] = []
    for node, offset in objects_on_visible_layers(root):
        with noting(problems):
            with located_at(part_of(node)):
                normalized = normalizer.normalize(node, offset)
            if normalized is not None:
                with located_at(part_of(normalized)):
                    drawn = TiledObject(tiled, normalized, custom_types={})
                    pieces.append((part_of(normalized), piece_of(drawn, shape_of(drawn, inches_per_pixel))))
        if len(pieces) > MAX_PIECES:
            raise ContentError(f"has more than {MAX_PIECES} pieces of terrain and zones, which is the limit")
        if len(problems) >= MAX_PROBLEMS_SHOWN:
            break
    if problems:
        raise ContentError(*problems)
    return pieces


def _check_player_numbers(objects: Mapping[int, Part]) -> None:
    for expected, player in enumerate(sorted(objects), start=1):
        if player != expected:
            cause = (
                f"deploys player {player}, but player {expected} has no deployment zone; "
                "number the `player` properties from 1 with no gaps"
            )
            raise ContentError(Problem(None, (), cause, (objects[player],)))


def _name_from(path: Path) -> str:
    words = tidy(path.stem.replace("-", " ").replace("_", " ")).split()
    return " ".join(word[0].upper() + word[1:] for word in words)[:MAX_NAME_LENGTH] or "Unnamed map"
