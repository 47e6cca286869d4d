"""Every number of the agent rules."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.adventure.content.drama import Drama
from game.adventure.content.fields import Amount, Change, Count, Ids, Tiles
from game.adventure.content.gear import Gear, Weapon
from game.adventure.content.mind import Burden, Power
from game.adventure.content.outcome import Check, Outcome
from game.adventure.content.scarring import Scarring
from game.adventure.content.sheet import Sheet
from game.adventure.content.story import Scene
from game.adventure.content.voices import Fates, Remarks
from game.packs.problems import at_key
from game.packs.schema import AnyCase, Content, Id, Name, Prose, Sides

Positive = Annotated[int, Field(ge=1, le=10_000)]
HistoryPart = Literal["origin", "motivation", "trauma", "belief"]
HISTORY: tuple[HistoryPart, ...] = ("origin", "motivation", "trauma", "belief")
NEEDED_SCORES = (
    *("strength", "dexterity", "initiative", "constitution", "observation", "mental-defense", "projection"),
    "mental-projection",
)
"""The rules name these themselves."""


class Attribute(Content):
    name: Name
    group: Id
    text: Prose


class Knowledge(Content):
    name: Name
    text: Prose
    attribute: Id
    """The one that it most often goes with."""


class Background(Content):
    name: Name
    text: Prose
    """A phrase that a story can drop into a sentence."""


class Creation(Content):
    attribute_points: Count
    knowledge_points: Count
    highest_score: Count
    health: Positive
    sanity: Positive
    backpack: Count
    given_names: dict[Name, Annotated[tuple[Name, ...], Field(min_length=1)]] = Field(min_length=1)
    """By sex."""
    family_names: tuple[Name, ...] = Field(min_length=1)
    professions: tuple[Name, ...] = Field(min_length=1)
    homelands: tuple[Name, ...] = Field(min_length=1)


class Checks(Content):
    sides: Sides
    points_a_bonus: Positive
    equal_succeeds: bool
    difficulties: dict[Id, Positive]


class Combat(Content):
    sides: Sides
    damage: dict[Id, Amount]
    unarmed: Weapon
    resistance_die: Sides
    major_wound: Positive
    wound_horror: Id
    human_size: Count
    manoeuvre: Check
    """Its difficulty is that between equal Bodies."""
    manoeuvre_limits: tuple[Positive, Positive]
    knocked_down: Change
    flee: Check
    takedown: Check
    ambush: Check
    steady: Check
    step: Tiles
    run: Tiles
    head_start: Count
    takedown_steps: Count
    seconds_a_round: Positive


class Band(Burden):
    at_most: Count
    screen: Annotated[Literal["tremor", "tunnel", "warp", "phantoms", "shatter"], AnyCase]


class Shock(Content):
    at_least: Positive
    affliction: Id


class Sanity(Content):
    check: Check
    horrors: dict[Id, Amount]
    bands: tuple[Band, ...]
    shocks: tuple[Shock, ...]
    critical_below: Count
    critical_hours: Count
    madness_below: Count
    madness_check: Check
    treatment_check: Check
    treated_sanity: Positive
    scars: Ids = Field(min_length=1)
    after_effects: Ids = Field(min_length=1)


class NeedLevel(Burden):
    after_hours: Positive
    every_hours: Positive = 24
    """How often its harm and its risk come round."""
    harm: Amount | None = None
    risk: Check | None = None
    faint_hours: Count = 0
    """Lost if the risk is failed."""
    horror: Id | None = None
    """Suffered in full if the risk is failed."""
    collapses: bool = False
    kills: bool = False


class Need(Content):
    name: Name
    stages: tuple[NeedLevel, ...] = Field(min_length=1)
    meal_hours: Count = 0
    """How often the party eats or drinks, when it can. Sleep has none."""

    @model_validator(mode="after")
    def _collapse_ends(self) -> Self:
        if any(stage.collapses for stage in self.stages) and not any(stage.kills for stage in self.stages):
            raise ValueError(
                "a stage that `collapses` needs one that `kills`, or the party could lie for ever"
            )
        return self


class Rest(Content):
    name: Name
    health: Amount
    sanity: Amount


class Body(Content):
    needs: dict[Id, Need]
    sleep_hours: Annotated[int, Field(ge=1, le=23)]
    rests: dict[Id, Rest]
    camp: Id
    short_rations: Positive
    first_aid: Amount
    first_aid_check: Check
    first_aid_minutes: Count


class Defence(Content):
    name: Name
    text: Prose
    projection: Count
    harder: Count


class Layer(Content):
    name: Name
    text: Prose = ""
    projection: Count
    """The points that it takes to enter."""
    horror: Id | None = None
    """Faced on first entering."""
    preys: Amount | None = None
    """Sanity that its predators take from one who fails to keep them off."""
    every_steps: Positive = 20
    check: Check = Check(attribute="mental-defense", knowledge="mental-projection")
    insight: Count = 0
    """Projection points, for the first visit to each of its places."""


class Attainment(Content):
    """What so many projection points open."""

    projection: Positive
    text: Prose


class Psychosphere(Content):
    senses_at: Count
    defences: dict[Literal["resist", "block", "reflect"], Defence] = Field(min_length=3)
    failure_affliction: Id
    failure_horror: Id
    acts_at: Count = 20
    """With fewer points, one who is projected can only watch."""
    layers: dict[Id, Layer] = {}
    steps: tuple[Attainment, ...] = ()


class Companions(Content):
    remark_steps: Count = 0
    """That pass after a remark, before the rules prompt another."""
    overruled: Outcome | None = None
    heeded: Outcome | None = None


class Exploring(Content):
    sight: Tiles
    dark_sight: Tiles
    notice_reach: Tiles
    search_reach: Tiles
    search_minutes: Count
    search_bonus: Count
    sneak: Check
    draws_eyes: Id | None = None
    """The score whose bonus counts against sneaking past a human."""
    overlook_steps: Count
    half_view: Annotated[int, Field(ge=1, le=180)]
    hunch_reach: Tiles
    hunch: Check


class Rulebook(Content):
    format: int = 1
    id: Id
    creation: Creation
    attributes: dict[Id, Attribute]
    knowledges: dict[Id, Knowledge]
    history: dict[HistoryPart, Annotated[dict[Id, Background], Field(min_length=1)]] = Field(min_length=4)
    roles: dict[Id, Background] = Field(min_length=1)
    checks: Checks
    combat: Combat
    sanity: Sanity
    body: Body
    psychosphere: Psychosphere
    exploring: Exploring
    gear: dict[Id, Gear]
    burdens: dict[Id, Burden]
    powers: dict[Id, Power]
    builds: dict[Id, Sheet] = Field(min_length=1)
    companions: Companions = Companions()
    remarks: dict[Id, Remarks] = {}
    """By cue."""
    fates: Fates = ()
    drama: Drama = Drama()
    scarring: Scarring = Scarring()
    scenes: dict[Id, Scene] = {}
    """Those of `drama` and `scarring`."""

    @model_validator(mode="after")
    def _has_what_the_rules_name(self) -> Self:
        *attributes, knowledge = NEEDED_SCORES
        if missing := [score for score in attributes if score not in self.attributes]:
            raise ValueError(at_key(("attributes",), f"the rules need `{missing[0]}`"))
        if knowledge not in self.knowledges:
            raise ValueError(at_key(("knowledges",), f"the rules need `{knowledge}`"))
        if "sleep" not in self.body.needs:
            raise ValueError(at_key(("body", "needs"), "the rules need `sleep`"))
        for scar, scene in self.scarring.moments.items():
            if scene not in self.scenes:
                raise ValueError(at_key(("scarring", "moments", scar), f"unknown scene `{scene}`"))
        return self

    def score_name(self, score: str) -> str:
        return (self.attributes.get(score) or self.knowledges[score]).name

    def number(self, difficulty: int | str) -> int:
        return difficulty if isinstance(difficulty, int) else self.checks.difficulties[difficulty]
