"""What a face is doing."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Mood:
    strain: float = 0
    """From 0, sound, to 1: sallow, hollow and unkempt."""
    eyes: float = 0
    """From -1, shut, through 0 to 1, staring."""
    worry: float = 0
    """From -1, a scowl, to 1, brows raised in the middle."""
    smile: float = 0
    """From -1 to 1, and past it for a smile that is too wide."""
    gape: float = 0
    """How far the mouth is open, to 1."""
    gaze: tuple[float, float] = (0, 0)
    """Right and down, to 1 either way."""
    tilt: float = 0
    """Of the head, in degrees clockwise."""
    tears: bool = False
    is_lifeless: bool = False


def strained(strain: float) -> Mood:
    return Mood(strain, eyes=strain**2 * 0.7, worry=strain**2, smile=-0.35 * strain)


CALM = Mood()
KIND = Mood(eyes=-0.15, worry=0.25, smile=0.55, tilt=4)
STERN = Mood(eyes=-0.2, worry=-0.7, smile=-0.4)
GRIEVING = Mood(0.45, eyes=-0.3, worry=1, smile=-0.7, gaze=(-0.2, 0.6), tilt=-5, tears=True)
FRIGHTENED = Mood(0.55, eyes=0.75, worry=0.8, smile=-0.3, gape=0.4, gaze=(0.7, 0.1), tilt=-4)
MAD = Mood(1, eyes=0.9, worry=0.1, smile=1.05, gape=0.42, gaze=(-0.2, -0.1), tilt=10, tears=True)
DEAD = Mood(0.9, eyes=-0.3, worry=0.3, smile=-0.3, gape=0.22, gaze=(0, -0.9), tilt=-14, is_lifeless=True)
