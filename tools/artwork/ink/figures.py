"""People, seen whole."""

import math
from dataclasses import dataclass

import numpy as np

from artwork.ink.picture import Picture
from artwork.ink.stuffs import BLACK, CLOTH, HAIR, SKIN
from game.ui.art.ink.paths import Frame, Point, points
from game.ui.art.ink.shapes import Shape, blob, join, limb
from game.ui.art.noise import Field


@dataclass(frozen=True)
class Pose:
    """The joints of someone 100 tall who faces right, with the ground at y = 0 and up negative."""

    spine: str
    """Hips, the base of the neck, the middle of the head."""
    arms: str
    """Elbow and wrist of the left-hand arm in the picture, then of the other."""
    legs: str
    """Knee and ankle, likewise."""
    side: float = 0
    """0 is seen from the front or the back, and 1 in profile."""


STAND = Pose("0,-52 0.5,-83 1,-93", "-13,-64 -13.5,-49 13,-64 14,-49", "-5,-28 -6,-3 5.5,-28 7.5,-3")
WALK = Pose("0,-51 2,-82 4,-92", "-7,-65 -9,-50 8,-64 15,-52", "-4,-27 -15,-5 9,-29 12,-3", 0.8)
RUN = Pose("0,-48 12,-77 17,-86", "-6,-68 -12,-55 19,-61 31,-68", "-10,-28 -32,-24 20,-35 15,-10", 0.9)
TORCH = Pose("0,-51 1,-82 3,-92", "-11,-64 -10,-49 17,-70 31,-75", "-6,-27 -11,-3 7,-28 9,-3", 0.5)
REACH = Pose("0,-52 2,-83 2,-93", "-11,-65 -13,-50 19,-90 27,-104", "-4,-28 -9,-3 6,-28 6,-3", 0.5)
RECOIL = Pose("0,-49 -8,-79 -11,-88", "-19,-63 -24,-50 9,-73 6,-88", "-7,-26 -19,-3 11,-28 14,-3", 0.6)
HUNCH = Pose("0,-49 11,-76 19,-81", "7,-57 10,-41 18,-57 21,-41", "1,-26 -6,-3 10,-27 7,-3", 0.7)
KNEEL = Pose("-4,-22 4,-52 9,-60", "0,-34 11,-25 10,-34 18,-25", "12,-4 -12,-3 16,-5 -8,-3", 0.8)
CROUCH = Pose("-8,-17 8,-42 15,-48", "7,-24 17,-35 19,-25 23,-5", "10,-27 0,-3 15,-24 7,-3", 0.8)
SIT = Pose("0,-29 1,-60 3,-70", "-2,-42 12,-35 7,-42 20,-35", "21,-29 19,-3 25,-29 26,-3", 0.8)
LIE = Pose("0,-6 -31,-7 -41,-7", "-15,-3 0,-2 -17,-12 -3,-13", "23,-6 47,-4 22,-13 44,-4", 0.9)
FLOAT = Pose("0,-52 -1,-83 1,-92", "-19,-69 -29,-58 18,-68 30,-61", "-3,-28 -4,-4 5,-30 1,-8", 0.2)

_FRONT = "0,-7 4,-5.6 5,-1 4.3,3.2 2,6.4 0,7 -2,6.4 -4.3,3.2 -5,-1 -4,-5.6"
_PROFILE = "0,-7 4,-5.4 5.2,-1.6 5,-0.6 6.5,2! 5.2,2.7 5.2,4.2 4.6,6.6 2,6.4 -1.5,3.8 -5,1.5 -5.8,-2 -4,-5.8"
_HAIR = {
    "short": "0,-7.8 4.6,-6.2 5.4,-3! 1,-4 -2,-1.5 -4,3! -6.2,-1 -4.8,-6.2",
    "long": "0,-7.8 4.6,-6 5.4,-2.5! 1,-4 -1.6,0 -1,8 -2,16! -5,13 -8,15! -7,5 -6.4,-2 -4.6,-6.4",
    "bun": "0,-7.8 4.6,-6 5.2,-3! 0,-3.6 -3,2! -6,0 -9,-2 -9,-6 -5.4,-6",
    "hat": "-4,-10.5 4,-10.5 5.4,-5.4! 10.5,-4! 0,-2.8 -10,-3.4! -5.6,-5.4!",
    "hood": "0,-9 5,-6.5 7,-1! 3,-3 1,3 4,9! -8,10! -7.6,0 -5.6,-7",
    "helmet": "0,-9 6,-6.6 8.2,0 6.4,6.4 0,8.6 -6,6.4 -8,0 -6,-6.6",
}
_HEMS = {"jacket": 0.18, "coat": 1.15, "dress": 1.3, "robe": 2.0}


@dataclass(frozen=True)
class Body:
    legs: Shape
    top: Shape
    skin: Shape
    hair: Shape | None
    head: Frame
    """Round the middle of the head, which is 14 tall."""
    wrists: tuple[Point, Point]

    @property
    def whole(self) -> Shape:
        return join([self.legs, self.top, self.skin, *([self.hair] if self.hair else [])])


def hand(
    x: float,
    y: float,
    size: float,
    angle: float,
    spread: float = 0.5,
    curl: float = 0.3,
    fingers: float = 1,
    flip: bool = False,
) -> Shape:
    """From the wrist, `size` long, at `angle` degrees clockwise from the right. `fingers` lengthens them."""
    at = Frame(x, y, size / 100, angle + 180 * flip, flip)
    parts = [limb(at("-14,0,12 4,0,12 24,0,17 34,0,17"), 0).raised(times=0.7)]
    digits = (
        (47, -15, -1, 45),
        (50, -4.5, -0.3, 51),
        (48, 6, 0.4, 47),
        (43, 15, 1.2, 37),
        (16, -14, -1.2, 42),
    )
    for index, (along, across, fan, long) in enumerate(digits):
        thumb = index == 4
        heading = fan * spread * 0.45 - 0.45 * thumb
        rows = [(4.0, across * 0.3, 7.0), (float(along), float(across), 7.5 if thumb else 6.2)]
        for share, radius in ((0.44, 5.3), (0.31, 4.4), (0.25, 2.8)):
            reach = long * share * (fingers**0.5 if thumb else fingers)
            start_x, start_y, _ = rows[-1]
            dx, dy = math.cos(heading) * reach, math.sin(heading) * reach
            rows += [(start_x + dx / 2, start_y + dy / 2, radius * 0.9), (start_x + dx, start_y + dy, radius)]
            heading += curl * (0.4 if thumb else 0.9)
        parts.append(limb(at(rows), 0).raised(size * 0.04))
    return join(parts, melt=size / 70)


def body(
    x: float,
    y: float,
    tall: float,
    pose: Pose = STAND,
    dress: str = "jacket",
    hair: str = "short",
    build: float = 1,
    flip: bool = False,
    turn: float = 0,
    head: float = 1,
) -> Body:
    """The shapes of someone standing on (x, y).

    `dress` is bare, jacket, coat, dress, robe or spacesuit. `hair` is none, short, long, bun, hat, hood or
    helmet. `build` runs from 0.6 (starved) to 1.5, and a child's `head` is about 1.4.
    """
    at, rough = Frame(x, y, tall / 100, turn, flip), min(1, tall / 450)
    hips, neck, skull = points(pose.spine)[:, :2]
    arms, legs = points(pose.arms)[:, :2].reshape(2, 2, 2), points(pose.legs)[:, :2].reshape(2, 2, 2)
    up = neck - hips
    across = np.array([-up[1], up[0]]) / np.hypot(*up)
    broad, thick = build**0.6 * (1 - pose.side * 0.3), build * {"bare": 0.86, "spacesuit": 1.35}.get(dress, 1)

    def tube(*joints: tuple[Field, float]) -> Shape:
        return limb(at([(*joint, radius * thick) for joint, radius in joints]), rough)

    waist = 6.4 if dress in ("bare", "dress") else 8
    trunk = [(1.07, 2.6), (0.99, 5.5), (0.9, 10.4), (0.66, 9.2), (0.33, waist * build**0.6), (0, 8.8)]
    sides = [[hips + up * t + across * wide * broad * way for t, wide in trunk] for way in (1, -1)]
    hem = [hips - up * 0.15]
    if fall := _HEMS.get(dress):
        ends = (
            legs[:, 0] + (legs[:, 1] - legs[:, 0]) * (fall - 1)
            if fall > 1
            else hips + (legs[:, 0] - hips) * fall
        )
        flare = (8 if fall > 1 else 8.4 * broad) * build**0.5
        right, left = ends[ends[:, 0].argmax()] + (flare, 0), ends[ends[:, 0].argmin()] - (flare, 0)
        hem = [right, right, right * 0.7 + left * 0.3 + (0, 1.6), right * 0.35 + left * 0.65, left, left]
    top = [blob(at(np.array([*sides[0], *hem, *sides[1][::-1]])), rough).raised(times=0.8)]
    if dress == "spacesuit":
        top.append(tube(*((hips + up * t - across * 8 * pose.side, 5.5) for t in (0.45, 0.85))))
    lower, skin = [], [limb(at([(*neck, 2.7 * build**0.5), (*skull, 2.5)]), 0)]
    for way, (elbow, wrist), (knee, ankle) in zip((-1, 1), arms, legs, strict=True):
        shoulder, hip = (
            hips + up * 0.86 + across * way * 8.8 * broad * (1 - pose.side * 0.6),
            hips + across * way * 4 * broad,
        )
        arm = tube(
            (shoulder, 3.2),
            ((shoulder + elbow) / 2, 3.1),
            (elbow, 2.6),
            (elbow * 0.7 + wrist * 0.3, 2.6),
            (wrist, 1.8),
        )
        top.append(arm.raised(tall * 0.03))
        lower.append(
            tube(
                (hip, 4.8),
                ((hip + knee) / 2, 4.3),
                (knee, 3.1),
                (knee * 0.68 + ankle * 0.32, 3.2),
                (ankle, 2.1),
            )
        )
        toe = 6.5 * pose.side + way * 2.4 * (1 - pose.side)
        lower.append(tube((ankle + np.array((0, 0.8)), 2.1), (ankle + np.array((toe, 2)), 1.4)))
        (x0, y0, _), (x1, y1, _) = at([elbow.tolist(), wrist.tolist()])
        skin.append(
            hand(x1, y1, tall * 0.1, math.degrees(math.atan2(y1 - y0, x1 - x0)), 0.3, flip=(way < 0) != flip)
        )
    nod = math.degrees(math.atan2(skull[0] - neck[0], neck[1] - skull[1])) * (-1 if flip else 1)
    face = Frame(*at.point(*skull), tall / 100 * head * 0.95, turn + nod, flip)
    skin.append(blob(face(_PROFILE if pose.side > 0.45 else _FRONT), 0).raised(tall * 0.01))
    locks = None if hair == "none" else blob(face(_HAIR[hair]), rough * 0.6)
    return Body(
        join(lower),
        join(top, tall / 250),
        join(skin),
        locks,
        face,
        (at.point(*arms[0, 1]), at.point(*arms[1, 1])),
    )


def figure(
    p: Picture,
    x: float,
    y: float,
    tall: float,
    pose: Pose = STAND,
    dress: str = "jacket",
    hair: str = "short",
    build: float = 1,
    flip: bool = False,
    colour: str | None = None,
    opacity: float = 1,
    head: float = 1,
) -> Body:
    """Paints a `body`: a rim-lit silhouette or, given the `colour` of its clothes, in full."""
    parts = body(x, y, tall, pose, dress, hair, build, flip, head=head)
    if colour is None:
        p.paint(parts.whole, BLACK, opacity)
        return parts
    cloth = SKIN.dyed(colour) if dress == "bare" else CLOTH.dyed(colour)
    p.paint(parts.legs, cloth if dress in ("bare", "spacesuit") else BLACK, opacity)
    p.paint(parts.skin, cloth if dress in ("bare", "spacesuit") else SKIN, opacity)
    p.paint(parts.top, cloth, opacity)
    if parts.hair:
        p.paint(parts.hair, cloth if hair in ("hood", "helmet") else HAIR, opacity)
    return parts
