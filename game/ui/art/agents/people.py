"""What an agent looks like, decided once for both the portrait and the figure."""

from dataclasses import dataclass, replace

import pygame

from game.ui.art.noise import seeded

_SKINS = ("#ecc3a2", "#e4b48e", "#dcab84", "#cd9a70", "#b98259", "#a06b47", "#8e5c3c", "#7a4d34")
_DARK_HAIR = ("#1d1a20", "#241b19", "#35241c")
_FAIR_HAIR = ("#553622", "#7a3a1f", "#765430", "#b88c4c")
_DARK_EYES = ("#3a2316", "#55361c")
_PALE_EYES = ("#4b6b80", "#536b45", "#6b7278")
COATS = ("#9a7c50", "#3c4f72", "#55613f", "#5c3440", "#565b66", "#6b4630", "#2f5f60", "#554068")
_SHIRTS = ("#d9d3c3", "#b5c0c8", "#c9b995", "#2a2a32")
_ACCENTS = ("#8f2a2a", "#b08433", "#2c5560", "#30303a")
_BACKDROPS = ("#5c9496", "#b08e54", "#6a84ac", "#829468", "#9a8478")
BACKDROPS = (*_BACKDROPS, "#a8606c", "#8870b0", "#c8c4b0")
_WOMENS_CUTS = ("bob", "long", "bun", "curls", "swept", "fringe", "long", "bun", "slicked")
_MENS_CUTS = ("parted", "slicked", "cropped", "tousled", "parted", "hat", "shaved", "curls")
_OTHER_CUTS = ("swept", "tousled", "cropped", "curls", "bob", "slicked", "hat")
_VARIANTS = {
    "long": ("braid", "waves"),
    "hat": ("cap", "beret"),
    "shaved": ("balding",),
    "bun": ("ponytail",),
}
"""Near relations of a haircut, which some who would have had it have instead."""
_WALLS = ("blind", "window", "halo", "rain", "bricks")
_BEARDS = ("", "", "stubble", "stubble", "full", "moustache", "goatee")
OUTFITS = ("trench", "suit", "rollneck", "scarf", "jacket")


HATS = ("hat", "cap", "beret")


@dataclass(frozen=True)
class Person:
    seed: int
    softness: float
    """From 0, a heavy jaw and brow, to 1, fine ones."""
    wear: float
    """From 0, young, to 1, old."""
    skin: str
    eyes: str
    hair: str
    cut: str
    beard: str
    has_glasses: bool
    has_scar: bool
    outfit: str
    coat: str
    shirt: str
    accent: str
    backdrop: str
    has_badge: bool = True
    weight: float = 0
    """From -1, gaunt, to 1, stout."""
    childishness: float = 0
    wall: str = "blind"
    faces_right: bool = False
    has_freckles: bool = False
    has_earrings: bool = False

    @property
    def felt(self) -> str:
        return blend(self.coat, "#403a36", 0.7)


def blend(start: str, end: str, share: float) -> str:
    return "#{:02x}{:02x}{:02x}".format(*pygame.Color(start).lerp(end, min(max(share, 0), 1)))


def cuts_for(softness: float) -> tuple[str, ...]:
    cuts = {1.0: _WOMENS_CUTS, 0.0: _MENS_CUTS}.get(softness, _OTHER_CUTS)
    return (*cuts, *(variant for cut in cuts for variant in _VARIANTS.get(cut, ())))


def person(seed: int, sex: str, age: int) -> Person:
    """The dice fall the same whatever the sex and age, so changing either keeps the colours and clothes.

    Players store the seed, so a new trait must be drawn after all the others, from a list of its own.
    """
    rng = seeded(seed, 5)

    def one_of(choices: tuple[str, ...]) -> str:
        return choices[int(rng.random() * len(choices))]

    softness, cuts, beards = {
        "female": (1.0, _WOMENS_CUTS, ("",)),
        "male": (0.0, _MENS_CUTS, _BEARDS),
    }.get(sex.strip().casefold(), (0.55, _OTHER_CUTS, ("",)))
    age = min(max(age, 0), 100)
    skin = one_of(_SKINS)
    is_fair = skin in _SKINS[:3]
    hair = one_of(_DARK_HAIR + _FAIR_HAIR * 2 if is_fair else _DARK_HAIR)
    beard = one_of(beards)
    who = Person(
        seed=seed,
        softness=softness,
        wear=min(max((age - 28) / 45, 0), 1),
        skin=skin,
        eyes=one_of(_DARK_EYES + _PALE_EYES * 2 if is_fair else _DARK_EYES),
        hair=blend(hair, "#b9b7b4", (age - rng.uniform(40, 52)) / 28),
        cut=one_of(cuts),
        beard=beard if age >= 18 else "",
        has_glasses=rng.random() < 0.08 + age / 350,
        has_scar=rng.random() < 0.12,
        outfit=one_of(OUTFITS),
        coat=one_of(COATS),
        shirt=one_of(_SHIRTS),
        accent=one_of(_ACCENTS),
        backdrop=one_of(_BACKDROPS),
    )
    return replace(
        who,
        cut=one_of((who.cut, *_VARIANTS.get(who.cut, ()))),
        weight=rng.uniform(-1, 1),
        childishness=min(max((17 - age) / 10, 0), 1),
        wall=one_of(_WALLS),
        faces_right=rng.random() < 0.5,
        has_freckles=rng.random() < 0.2,
        has_earrings=rng.random() < 0.05 + 0.4 * softness,
    )
