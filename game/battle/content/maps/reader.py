"""From a Tiled map to a table: mend each element, let pytmx parse it, and copy the result."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pytmx import TiledMap, TiledObject

from game.battle.content.maps.artwork import Artwork, ArtworkReader, Placed, check_limit
from game.battle.content.maps.frame import Frame, frame_of
from game.battle.content.maps.paint import painting_of
from game.battle.content.maps.pieces import Piece, piece_of, usual_look
from game.battle.content.maps.shapes import in_inches, shape_of
from game.battle.content.maps.tile_terrain import EFFECTS, TileTerrain
from game.battle.content.table import Deployment, Shape, Table, Terrain, Zone
from game.core.errors import ContentError
from game.packs.problems import Part, Problem, noting, problems_in
from game.packs.schema import MAX_NAME_LENGTH, MAX_PROBLEMS_SHOWN, tidy
from game.packs.tiled.documents import map_links, read_document
from game.packs.tiled.error_context import located_at, part_of
from game.packs.tiled.layers import objects_on_visible_layers
from game.packs.tiled.map_pictures import one_for_each_cause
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


class MapReading(NamedTuple):
    table: Table
    faults: list[Problem]
    """In its pictures and tiles. The table is without what they touch, and can still be played on."""
    pieces: list[tuple[Part, Piece]]
    """Those that are objects."""
    artwork: Artwork
    frame: Frame


def load_table(path: Path, within: Path | None = None) -> Table:
    return read_map(path, within).table


def read_map(path: Path, within: Path | None = None) -> MapReading:
    """Read a Tiled map, or raise ContentError. Its links must lead `within`, or to the game's tilesets."""
    root, links = read_document(path, "map"), map_links(None if within is None else [within])
    with located_at(path):
        tiled = TiledMap().parse_xml(normalize_map(root, MAP_PROPERTIES))
        normalizer = ObjectNormalizer(root, path, links, CLASS_PROPERTIES)
        artwork = ArtworkReader(root, path, links, normalizer, (tiled.tilewidth, tiled.tileheight)).read()
        frame, faults = frame_of(root, tiled, artwork, normalizer), list(artwork.faults)
        tiles = TileTerrain(tiled, frame, faults)
        objects = _ObjectReader(tiled, normalizer, frame, tiles, artwork)
        try:
            pieces = objects.read(root)
        except ContentError as error:
            problems = problems_in(error)
            told = {problem.cause for problem in problems}
            others = (fault for fault in one_for_each_cause(faults) if fault.cause not in told)
            raise ContentError(*problems, *others) from error
        _check_player_numbers({piece.player: at for at, piece in pieces if isinstance(piece, Deployment)})
        terrain = [piece for _, piece in pieces if isinstance(piece, Terrain)]
        painting = None
        # Painted walls that did not stop ships would mislead, so the two stand or fall together.
        with noting(faults), located_at(Part("its painting")):
            tiles.add_layers(artwork.tile_layers())
            for picture in objects.without_class:
                tiles.add_object(picture)
            from_tiles = tiles.terrain(len(terrain))
            check_limit(len(pieces) + len(from_tiles), MAX_PIECES, "pieces of terrain and zones, once merged")
            painting = painting_of(root, artwork, frame, objects.with_own_look)
            terrain += from_tiles
        if painting is None and faults:
            terrain = list(map(_seen, terrain))
        table = Table(
            name=tiled.properties.get("name", _name_from(path)),
            description=tiled.properties.get("description", ""),
            width=frame.inches[0],
            height=frame.inches[1],
            terrain=tuple(terrain),
            deployments=tuple(piece for _, piece in pieces if isinstance(piece, Deployment)),
            zones=tuple(piece for _, piece in pieces if isinstance(piece, Zone)),
            painting=painting,
        )
    return MapReading(
        table, [each.within(path) for each in one_for_each_cause(faults)], pieces, artwork, frame
    )


def _seen(piece: Terrain) -> Terrain:
    """With art of its own, since the painting that showed it is missing."""
    look = usual_look(piece.effect, piece.shape) if piece.look == "none" else piece.look
    return piece.model_copy(update={"look": look})


class _ObjectReader:
    def __init__(
        self,
        tiled: TiledMap,
        normalizer: ObjectNormalizer,
        frame: Frame,
        tiles: TileTerrain,
        artwork: Artwork,
    ) -> None:
        self._tiled, self._normalizer, self._frame, self._tiles = tiled, normalizer, frame, tiles
        self._pictures = {each.node: each for each in artwork.placed()}
        self.without_class: list[Placed] = []
        """Tile objects whose tiles may still make them terrain."""
        self.with_own_look: set[Element] = set()
        """Tile objects that stand for a look in the editor, and are not drawn."""

    def read(self, root: Element) -> list[tuple[Part, Piece]]:
        """Each piece with its object. Objects are parsed one by one so that an error can name one."""
        plain: list[tuple[Part, Piece]] = []
        pieces: list[tuple[Part, Piece]] = []
        problems: list[Problem] = []
        for node, offset in objects_on_visible_layers(root, self._frame.shift):
            with noting(problems):
                with located_at(part_of(node)):
                    normalized = self._normalizer.normalize(node, offset)
                if normalized is not None:
                    with located_at(part_of(normalized)):
                        drawn = TiledObject(self._tiled, normalized, custom_types={})
                        whole, shapes = self._piece(node, drawn)
                        plain.append((part_of(normalized), whole))
                        parts = [whole.model_copy(update={"shape": shape}) for shape in shapes] or [whole]
                        pieces += [(part_of(normalized), piece) for piece in parts]
                elif node in self._pictures and not self._normalizer.own_class(node):
                    self.without_class.append(self._pictures[node])
            if len(plain) > MAX_PIECES:
                raise ContentError(
                    f"has more than {MAX_PIECES} pieces of terrain and zones, which is the limit"
                )
            if len(problems) >= MAX_PROBLEMS_SHOWN:
                break
        if problems:
            raise ContentError(*problems)
        with noting(self._tiles.faults):
            check_limit(len(pieces), MAX_PIECES, "collision shapes, so each tile object is taken whole")
            return pieces
        return plain

    def _piece(self, node: Element, drawn: TiledObject) -> tuple[Piece, list[Shape]]:
        """Over the object's whole shape, and then any collision shapes that take the place of that."""
        scale, picture = self._frame.inches_per_pixel, self._pictures.get(node)
        whole = shape_of(drawn, scale)
        if picture is None or drawn.type not in EFFECTS:
            return piece_of(drawn, whole), []
        if drawn.properties.get("look", "none").lower() != "none":
            self.with_own_look.add(node)
            return piece_of(drawn, whole), []
        at, shapes = self._frame.moved(picture.at), []
        with noting(self._tiles.faults), located_at(part_of(node)):
            shapes = [
                in_inches(each.moved(at, picture.rotation).outline, scale, is_curved=each.is_curved)
                for each in self._tiles.collision_shapes(picture.brush)
            ]
        return piece_of(drawn, whole, is_painted=picture.brush.source is not None), shapes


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
