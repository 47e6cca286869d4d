"""What an agent looks like, decided once for both the portrait and the figure."""

from dataclasses import dataclass

import pygame

from game.ui.art.noise import seeded

_SKINS = ("#ecc3a2", "#e4b48e", "#dcab84", "#cd9a70", "#b98259", "#a06b47", "#8e5c3c", "#7a4d34")
_DARK_HAIR = ("#1d1a20", "#241b19", "#35241c")
_FAIR_HAIR = ("#553622", "#7a3a1f", "#765430", "#b88c4c")
_DARK_EYES = ("#3a2316", "#55361c")
_PALE_EYES = ("#4b6b80", "#536b45", "#6b7278")
_COATS = ("#9a7c50", "#3c4f72", "#55613f", "#5c3440", "#565b66", "#6b4630", "#2f5f60", "#554068")
_SHIRTS = ("#d9d3c3", "#b5c0c8", "#c9b995", "#2a2a32")
_ACCENTS = ("#8f2a2a", "#b08433", "#2c5560", "#30303a")
_BACKDROPS = ("#5c9496", "#b08e54", "#6a84ac", "#829468", "#9a8478")
_WOMENS_CUTS = ("bob", "long", "bun", "curls", "swept", "fringe", "long", "bun", "slicked")
_MENS_CUTS = ("parted", "slicked", "cropped", "tousled", "parted", "hat", "shaved", "curls")
_OTHER_CUTS = ("swept", "tousled", "cropped", "curls", "bob", "slicked", "hat")
_BEARDS = ("", "", "stubble", "stubble", "full", "moustache", "goatee")
_OUTFITS = ("trench", "suit", "rollneck", "scarf", "jacket")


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

    @property
    def felt(self) -> str:
        return blend(self.coat, "#403a36", 0.7)


def blend(start: str, end: str, share: float) -> str:
    return "#{:02x}{:02x}{:02x}".format(*pygame.Color(start).lerp(end, min(max(share, 0), 1)))


def person(seed: int, sex: str, age: int) -> Person:
    """The dice fall the same whatever the sex and age, so changing either keeps the colours and clothes."""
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
    return Person(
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
        outfit=one_of(_OUTFITS),
        coat=one_of(_COATS),
        shirt=one_of(_SHIRTS),
        accent=one_of(_ACCENTS),
        backdrop=one_of(_BACKDROPS),
    )
