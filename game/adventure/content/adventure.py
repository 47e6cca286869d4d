"""An adventure: everything that the game master needs, and that a save keeps."""

from functools import cached_property

from pydantic import Field

from game.adventure.content.board import Board
from game.adventure.content.condition import StoryCondition
from game.adventure.content.drama import Drama, Scaling
from game.adventure.content.fields import Change, Count, Ids, PartySize, Passage
from game.adventure.content.fieldwork import Chase, Drone, Identity
from game.adventure.content.gear import Gear
from game.adventure.content.mind import Burden, MentalAttack, Power
from game.adventure.content.outcome import Outcome
from game.adventure.content.pressure import Clock, Deadline, NamedMeter
from game.adventure.content.references import walk
from game.adventure.content.rulebook import Rulebook
from game.adventure.content.sheet import Sheet
from game.adventure.content.story import Clue, Deck, Ending, Goal, Scene, StoryTrigger
from game.adventure.content.tile_map import TileMap
from game.adventure.content.voices import Fates, Person, Remarks
from game.adventure.content.world import Creature, Place, Thing
from game.core.model import Model
from game.packs.schema import Content, Id, Name, Prose

DEATH, MADNESS = "death", "madness"
"""The endings that every adventure has."""


class Cover(Content):
    """What a list of adventures shows."""

    format: int = 1
    id: Id
    title: Name
    summary: Passage = ""
    minutes: Count | None = None
    order: Change = 100
    themes: Ids = ()
    episode: bool = False
    """Opens only from a battle."""


class Script(Cover):
    """What an adventure's TOML files hold."""

    rules: Id = "standard"
    start: Id
    """A place, or `place/spot`."""
    opening: Outcome | None = None
    spirits: bool = False
    """Agents leave their own gear behind, and have no base to reach."""
    kit: Ids = ()
    """Given to each agent."""
    replacements: tuple[Sheet, ...] = ()
    """Who takes the place of a lost agent, so long as the party lives."""
    rescue: Outcome | None = None
    """In place of the first death, if its `when` holds."""
    psychosphere: StoryCondition | None = None
    """When it is open. By default, always."""
    variables: dict[Id, Change] = {}
    """Starting values, which a battle or an earlier adventure may replace."""
    meters: dict[Id, NamedMeter] = {}
    """Variables that the players are shown."""
    clock: Clock | None = None
    deadlines: dict[Id, Deadline] = Field(default={}, max_length=20)
    covers: dict[Id, Identity] = Field(default={}, max_length=20)
    board: Board | None = None
    parting: StoryCondition | None = None
    """When the players may split the party themselves. By default, never."""
    drones: dict[Id, Drone] = {}
    chases: dict[Id, Chase] = {}
    secrets: dict[Id, dict[Id, dict[Id, Prose]]] = {}
    """The seed picks one option of each. A text may use `{secret.field}`."""
    decks: dict[Id, Deck] = {}
    scaling: dict[PartySize, Scaling] = {}
    """By how many set out. A size that is left out has the next smaller one's."""
    drama: Drama | None = None
    """Without it, nobody breaks down, a loss is no scene, and a replacement comes at once."""
    practice: Count = 0
    """The most projection points that an agent can gain by using the mind."""
    people: dict[Id, Person] = {}
    remarks: dict[Id, Remarks] = {}
    """By cue. They come before the rulebook's."""
    remark_steps: Count | None = None
    fates: Fates = ()
    places: dict[Id, Place] = Field(min_length=1)
    things: dict[Id, Thing] = {}
    creatures: dict[Id, Creature] = {}
    scenes: dict[Id, Scene] = {}
    triggers: dict[Id, StoryTrigger] = {}
    clues: dict[Id, Clue] = {}
    goals: dict[Id, Goal] = {}
    endings: dict[Id, Ending]
    gear: dict[Id, Gear] = {}
    burdens: dict[Id, Burden] = {}
    powers: dict[Id, Power] = {}
    mental_attacks: dict[Id, MentalAttack] = {}

    @cached_property
    def remembered(self) -> frozenset[str]:
        """The variables that it may hand on to later adventures."""
        tables = (table for _, table in walk(self) if isinstance(table, Outcome | Ending))
        return frozenset(name for table in tables for name in table.remember)


class Adventure(Model):
    script: Script
    rules: Rulebook
    maps: dict[Id, TileMap]
    """By `map_key`."""
    sprites: dict[Id, str] = {}
    """Keys of `images`, by name."""
    images: dict[str, str] = {}
    """PNG files, in base 64."""
    sounds: dict[Id, str] = {}
    """The adventure's own Ogg files, in base 64."""

    @cached_property
    def played(self) -> Script:
        """The script, with the rulebook's drama wherever it asks for that and has none of its own."""
        script, rules = self.script, self.rules
        if script.drama is None:
            return script
        return script.model_copy(
            update={"drama": script.drama.over(rules.drama), "scenes": rules.scenes | script.scenes}
        )

    @cached_property
    def gear(self) -> dict[str, Gear]:
        return self.rules.gear | self.script.gear

    @cached_property
    def burdens(self) -> dict[str, Burden]:
        return self.rules.burdens | self.script.burdens

    @cached_property
    def powers(self) -> dict[str, Power]:
        return self.script.powers | {
            key: power for key, power in self.rules.powers.items() if key not in self.script.powers
        }
