"""What a scenario sets out for itself: ships in their places, and a table or additions to a map."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.battle.content.fleet import FleetShip
from game.battle.content.table import Circle, Deployment, Look, Polygon, Table, Terrain, Zone
from game.core.errors import ContentError
from game.packs.problems import at_key
from game.packs.schema import MAX_INCHES, AnyCase, Colour, Content, Name, Player, Spot, suggestion
from game.packs.tiled.outlines import MAX_CORNERS, clean_outline

Edge = Literal["left", "right", "top", "bottom"]
COVER_LOOKS = ("asteroids", "nebula", "wreckage")


class WrittenShip(FleetShip):
    at: Spot | None = None
    heading: float | None = Field(default=None, ge=-360, le=360)
    """Towards the middle of the table, if none is given."""
    damage: int = Field(default=0, ge=0, le=1000)

    @model_validator(mode="after")
    def _check_one_place(self) -> Self:
        if self.at and self.aboard:
            raise ValueError(f"{self.name} cannot be both `at` a spot and `aboard` a carrier")
        return self


class Area(Content):
    """A circle, a rectangle or a polygon."""

    at: Spot
    """Its centre."""
    radius: float | None = Field(default=None, gt=0, le=MAX_INCHES)
    size: tuple[Annotated[float, Field(gt=0, le=MAX_INCHES)], ...] = Field(default=(), max_length=2)
    outline: tuple[Spot, ...] = Field(default=(), max_length=MAX_CORNERS)
    """Its corners, measured from `at`."""

    @model_validator(mode="after")
    def _check_one_form(self) -> Self:
        if sum(map(bool, (self.radius, self.size, self.outline))) != 1 or len(self.size) == 1:
            raise ValueError("give either `radius`, or `size = [width, height]`, or `outline`")
        if self.outline:
            try:
                self.shape  # noqa: B018
            except ContentError as error:
                raise ValueError(
                    "`outline` needs three corners or more, and must not cross itself"
                ) from error
        return self

    @property
    def shape(self) -> Circle | Polygon:
        if self.radius:
            return Circle(centre=self.at, radius=self.radius)
        x, y = self.at
        if self.outline:
            return Polygon(outline=clean_outline([(x + dx, y + dy) for dx, dy in self.outline]))
        width, height = self.size
        corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        return Polygon(outline=tuple((x + dx * width / 2, y + dy * height / 2) for dx, dy in corners))


class WrittenZone(Area):
    name: Name

    @property
    def zone(self) -> Zone:
        return Zone(name=self.name, shape=self.shape)


class WrittenDeployment(Area):
    player: Player


class WrittenTerrain(WrittenZone):
    look: Annotated[Look, AnyCase]
    effect: Annotated[Literal["solid", "cover"], AnyCase] | None = None
    """By default, asteroids, a nebula and wreckage are cover, and the rest are solid."""
    colour: Colour | None = None
    seed: int = Field(default=0, ge=0, le=1_000_000)

    @property
    def piece(self) -> Terrain:
        effect = self.effect or ("cover" if self.look in COVER_LOOKS else "solid")
        return Terrain(
            name=self.name,
            effect=effect,
            shape=self.shape,
            look=self.look,
            colour=self.colour,
            seed=self.seed,
        )


class WrittenTable(Content):
    name: Name | None = None
    width: float | None = Field(default=None, ge=1, le=MAX_INCHES)
    height: float | None = Field(default=None, ge=1, le=MAX_INCHES)
    without_terrain: tuple[Name, ...] = Field(default=(), max_length=1000)
    without_zones: tuple[Name, ...] = Field(default=(), max_length=1000)
    """The map's own, by name, that are left off."""
    terrain: tuple[WrittenTerrain, ...] = Field(default=(), max_length=100)
    zones: tuple[WrittenZone, ...] = Field(default=(), max_length=100)
    deploy: tuple[WrittenDeployment, ...] = Field(default=(), max_length=20)
    """A player's areas here replace those on the map."""

    def laid_over(self, table: Table) -> Table:
        for key, own in (("without_terrain", table.terrain), ("without_zones", table.zones)):
            names = {each.name for each in own}
            if missing := set(getattr(self, key)) - names:
                cause = f"the map has no `{min(missing)}`; {suggestion(min(missing), names)}"
                raise ContentError(at_key(("table", key), cause))
        terrain = [each for each in table.terrain if each.name not in self.without_terrain]
        zones = [each for each in table.zones if each.name not in self.without_zones]
        moved = {area.player for area in self.deploy}
        return table.model_copy(
            update={
                "name": self.name or table.name,
                "width": self.width or table.width,
                "height": self.height or table.height,
                "terrain": (*terrain, *(each.piece for each in self.terrain)),
                "zones": (*zones, *(each.zone for each in self.zones)),
                "deployments": (
                    *(each for each in table.deployments if each.player not in moved),
                    *(Deployment(player=each.player, shape=each.shape) for each in self.deploy),
                ),
            }
        )
