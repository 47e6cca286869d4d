"""What a scenario sets out for itself: ships in their places, and a table or additions to a map."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.battle.content.fleet import FleetShip
from game.battle.content.table import Circle, Deployment, Look, Polygon, Table, Terrain, Zone
from game.packs.schema import MAX_INCHES, AnyCase, Colour, Content, Name, Player, Spot

_COVER_LOOKS = ("asteroids", "nebula", "wreckage")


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
    """A circle, or a rectangle."""

    at: Spot
    """Its centre."""
    radius: float | None = Field(default=None, gt=0, le=MAX_INCHES)
    size: tuple[Annotated[float, Field(gt=0, le=MAX_INCHES)], ...] = Field(default=(), max_length=2)

    @model_validator(mode="after")
    def _check_one_form(self) -> Self:
        if len(self.size) != (0 if self.radius else 2):
            raise ValueError("give either `radius`, or `size = [width, height]`")
        return self

    @property
    def shape(self) -> Circle | Polygon:
        if self.radius:
            return Circle(centre=self.at, radius=self.radius)
        (x, y), (width, height) = self.at, self.size
        corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        return Polygon(outline=tuple((x + dx * width / 2, y + dy * height / 2) for dx, dy in corners))


class WrittenZone(Area):
    name: Name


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
        effect = self.effect or ("cover" if self.look in _COVER_LOOKS else "solid")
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
    terrain: tuple[WrittenTerrain, ...] = Field(default=(), max_length=100)
    zones: tuple[WrittenZone, ...] = Field(default=(), max_length=100)
    deploy: tuple[WrittenDeployment, ...] = Field(default=(), max_length=20)
    """A player's areas here replace those on the map."""

    def laid_over(self, table: Table) -> Table:
        moved = {area.player for area in self.deploy}
        return table.model_copy(
            update={
                "name": self.name or table.name,
                "width": self.width or table.width,
                "height": self.height or table.height,
                "terrain": (*table.terrain, *(each.piece for each in self.terrain)),
                "zones": (*table.zones, *(Zone(name=each.name, shape=each.shape) for each in self.zones)),
                "deployments": (
                    *(each for each in table.deployments if each.player not in moved),
                    *(Deployment(player=each.player, shape=each.shape) for each in self.deploy),
                ),
            }
        )
