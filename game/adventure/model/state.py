"""How an adventure stands. Only applying an event changes it."""

from collections import defaultdict
from typing import Any, Literal

from game.adventure.content.drama import Scaling
from game.adventure.content.fields import Portrayed
from game.adventure.content.fieldwork import Drone
from game.adventure.content.tile_map import Tile, TileMap
from game.adventure.content.world import Creature, Place, Thing, map_key
from game.adventure.model import flag_keys
from game.adventure.model.components import (
    Agent,
    Beast,
    Body,
    Fight,
    Group,
    Health,
    Inventory,
    Mind,
    Mood,
    OpenScene,
    Position,
    Prop,
    Pursuit,
    Split,
    Stance,
    Status,
    Threat,
)
from game.adventure.model.events import Ended
from game.adventure.model.grid import Area, Grid, grid_of
from game.adventure.model.setup import Briefing
from game.core.world import World

MINUTE, HOUR, DAY = 60, 3600, 86_400
Mode = Literal["ended", "threat", "scene", "fight", "explore"]


class AdventureState:
    def __init__(self, briefing: Briefing) -> None:
        self.briefing = briefing
        self.adventure = briefing.adventure
        self.script = self.adventure.played
        self.rules = self.adventure.rules
        self.world = World()
        self.everyone: list[str] = []
        self.party: list[str] = []
        """Those who are acting, in marching order. Any others in play are in `split` or `groups`."""
        self.split: Split | None = None
        self.groups: tuple[Group, ...] = ()
        self.chase: Pursuit | None = None
        self.lost: list[str] = []
        """In the order of their loss."""
        sizes = [size for size in self.script.scaling if size <= len(briefing.party)]
        self.scaling = self.script.scaling[max(sizes)] if sizes else Scaling()
        self.place_id = self.script.start.partition("/")[0]
        self.grid: Grid = grid_of(self.adventure.maps[self.place_id])
        self.things_in: defaultdict[str, list[str]] = defaultdict(list)
        self.piles_in: defaultdict[str, list[str]] = defaultdict(list)
        self.creatures_in: defaultdict[str, list[str]] = defaultdict(list)
        self.remembered: dict[str, Area] = {}
        """By place, for those that have been visited or flown over."""
        self.crossings: set[frozenset[str]] = set()
        """Pairs of places between which the party has travelled."""
        self.seconds = self.steps = self.dice_rolled = 0
        self.secrets: dict[str, str] = {}
        self.variables = self.script.variables | briefing.variables
        self.memory: dict[str, int] = {}
        """What is to be handed on to later adventures."""
        self.marks: dict[str, int] = {}
        self.clues: list[str] = []
        self.stance = Stance()
        self.scene: OpenScene | None = None
        self.queued_scenes: tuple[OpenScene, ...] = ()
        """Those that were called for while another was open."""
        self.fight: Fight | None = None
        self.threats: tuple[Threat, ...] = ()
        self.outcome: Ended | None = None
        self.worked_out: dict[object, Any] = {}
        """Answers about this state, forgotten when an event bears on them."""
        self.worked_out_in_place: dict[object, Any] = {}
        """Those that are forgotten when anyone moves, too."""

    @property
    def mode(self) -> Mode:
        if self.outcome:
            return "ended"
        if self.threats:
            return "threat"
        if self.scene:
            return "scene"
        return "fight" if self.fight else "explore"

    @property
    def place(self) -> Place:
        return self.script.places[self.place_id]

    def tile_map(self, place: str) -> TileMap:
        """The variant that was picked when the party first came."""
        index = self.marks.get(flag_keys.variant(place))
        variant = None if index is None else self.script.places[place].variants[index]
        return self.adventure.maps[map_key(place, variant)]

    @property
    def leader(self) -> str:
        return self.party[0] if self.party else self.everyone[-1]

    @property
    def to_act(self) -> str:
        if self.threats:
            return self.threats[0].target
        return self.fight.current if self.fight and self.fight.current in self.party else self.leader

    def is_agent(self, key: str) -> bool:
        return key in self.everyone

    def is_in_play(self, key: str) -> bool:
        return key in self.everyone and key not in self.lost

    @property
    def in_play(self) -> list[str]:
        """The party, and then the rest."""
        return [
            *self.party,
            *(key for key in self.everyone if key not in self.party and key not in self.lost),
        ]

    @property
    def elsewhere(self) -> list[str]:
        """Those in other groups."""
        return [key for group in self.groups for key in self._bodies(group) if key not in self.lost]

    @staticmethod
    def _bodies(group: Group) -> tuple[str, ...]:
        return tuple(group.split.positions) if group.split else group.agents

    def company(self, agent: str) -> tuple[str, list[str]]:
        """The place that an agent is in, and those whose gear is within their reach."""
        if agent not in self.party and agent not in self.lost:
            for group in (Group(place=self.place_id, agents=(), split=self.split), *self.groups):
                if agent in group.agents:
                    return group.place, list(group.agents)
                if group.split and agent in group.split.waiting:
                    return group.split.place, [key for key in self._bodies(group) if key not in self.lost]
        return self.place_id, self.party

    def has_visited(self, place: str) -> bool:
        return place in self.remembered and flag_keys.untrodden(place) not in self.marks

    @property
    def flying(self) -> Drone | None:
        return self.script.drones[self.split.drone] if self.split and self.split.drone else None

    def portrayed(self, which: Portrayed | None) -> str | None:
        """The agent whom a `portrays` means just now, if there is one."""
        if which == "focus":
            return self.scene.actor if self.scene else None
        if which == "lost":
            return self.lost[self.marks.get(flag_keys.MOURNED, -1)] if self.lost else None
        fate = "madness" if which == "mad" else "death"
        return next((key for key in self.lost if self.agent(key).fate == fate), None) if which else None

    def likeness(self, key: str) -> str | None:
        """The agent whose name and face a thing or creature has."""
        if self.world.find(key, Beast):
            return self.portrayed(self.creature(key).portrays)
        return self.portrayed(self.thing(key).portrays) if self.world.find(key, Prop) else None

    def name(self, key: str) -> str:
        if agent := key if self.is_agent(key) else self.lost and self.likeness(key):
            return self.agent(agent).sheet.name
        if self.world.find(key, Beast):
            return self.creature(key).name
        return self.thing(key).name if self.world.find(key, Prop) else "Dropped gear"

    def agent(self, key: str) -> Agent:
        return self.world.get(key, Agent)

    def position(self, key: str) -> Position:
        return self.world.get(key, Position)

    def tile(self, key: str) -> Tile:
        return self.world.get(key, Position).tile

    def health(self, key: str) -> Health:
        return self.world.get(key, Health)

    def mind(self, key: str) -> Mind:
        return self.world.get(key, Mind)

    def body(self, key: str) -> Body:
        return self.world.get(key, Body)

    def inventory(self, key: str) -> Inventory:
        return self.world.get(key, Inventory)

    def status(self, key: str) -> Status:
        return self.world.get(key, Status)

    def beast(self, key: str) -> Beast:
        return self.world.get(key, Beast)

    def mood(self, key: str) -> Mood:
        return self.world.get(key, Mood)

    def creature(self, key: str) -> Creature:
        return self.script.creatures[self.beast(key).kind]

    def prop(self, key: str) -> Prop:
        return self.world.get(key, Prop)

    def thing(self, key: str) -> Thing:
        return self.script.things[self.prop(key).thing]
