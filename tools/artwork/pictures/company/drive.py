"""The drive home."""

from artwork import ink
from artwork.pictures.company.scenery import (
    AGENT,
    COLD,
    NIGHT,
    RED,
    WARM,
    backward,
    blank,
    cab,
    desert,
    dusk,
    flask,
    lit,
    portrait,
    rear_view,
    road,
    van,
)  # fmt: skip


def ahead(p: ink.Picture, x: float = 430) -> ink.Room:
    desert(p, 370, "#384c78", x=x)
    return road(p, x, 370)


@ink.picture(NIGHT)
def cover(p: ink.Picture) -> None:
    ahead(p)
    cab(p)
    with rear_view(p, 410, 190, 620):
        van(p, 620, 260, 80)
        lit(p, (200, 330), (600, 160), "#d0f0e0", WARM)
        blank(p, 460, 205, 240, 10)
        ink.bust(p, AGENT, 270, 185, 340, ink.Mood(0.5, eyes=1, worry=0.8, gaze=(0.9, 0)))
        ink.eye(p, 492, 211, 20, look=(-0.6, 0), turn=10)


@ink.picture(NIGHT)
def scene_windscreen(p: ink.Picture) -> None:
    ahead(p)
    cab(p)
    with rear_view(p, 410, 190, 560):
        for x, wide in ((190, 44), (270, 30), (610, 52)):
            van(p, x, 220, wide)
        lit(p, (300, 60), (440, 160), COLD, WARM)
        blank(p, 440, 285, 280, -6)


@ink.picture(NIGHT)
def scene_clear(p: ink.Picture) -> None:
    ahead(p)
    cab(p)
    with rear_view(p, 410, 190, 560):
        p.fill(ink.polygon("400,180 420,180 640,300 180,300"), "#181c28")
        lit(p, (400, 300), (400, 100), COLD, power=0.6)
        van(p, 410, 272, 140)
        p.shine(p.lettering("OL 2028", 410, 248, 16), "#f0e0a0", 2)


@ink.picture(NIGHT)
def scene_early(p: ink.Picture) -> None:
    ahead(p, 620)
    cab(p)
    with rear_view(p, 400, 310, 640):
        lit(p, (400, 520), (600, 200), "#a0f0d0")
        ink.bust(
            p,
            AGENT,
            400,
            160,
            330,
            ink.Mood(eyes=1, smile=1.4, gape=0.3, gaze=(-1, 0), tilt=-7),
            True,
            pale=0.5,
        )


@ink.picture(NIGHT)
def scene_hitch_hiker(p: ink.Picture) -> None:
    ahead(p, 380)
    lit(p, (380, 520), (400, 300), "#fff0d0", power=1.5)
    waving = ink.Pose("0,-52 1,-83 2,-93", "-17,-95 -24,-112 18,-94 28,-109", "-6,-28 -9,-3 6,-28 10,-3", 0.1)
    for x, y, tall in ((400, 385, 44), (430, 420, 120), (540, 540, 380)):
        p.glow(x, y - tall / 2, tall * 0.6, WARM, 0.2)
        ink.figure(p, x, y, tall, waving, "coat", colour="#d0d0c8")
    ink.bust(p, AGENT, 547, 186, 62, ink.Mood(1, eyes=1, gape=1, worry=1), body=False, pale=0.7)
    cab(p)


@ink.picture(NIGHT)
def scene_signs(p: ink.Picture) -> None:
    ahead(p)
    lit(p, (300, 480), (400, 300))
    p.fill(ink.rect(150, 330, 160, 470) | ink.rect(330, 330, 340, 450))
    p.paint(ink.rect(100, 240, 390, 345).slab(4), ink.METAL.dyed("#307858"))
    p.shine(backward(p.lettering("AIRSTRIP 8", 245, 292, 48)), "#f0f8e8", 3, 0.9)
    with rear_view(p, 570, 235, 200):
        ink.bust(p, AGENT, 570, 233, 210, ink.Mood(gaze=(-0.4, -0.6)))
    cab(p, 580)


@ink.picture(NIGHT)
def scene_bridge(p: ink.Picture) -> None:
    desert(p, 330, "#384c78", x=420)
    room = ink.Room(p, (420, 330), 1.4, fog="#101828", sight=50)
    room.lamp((0, 1, 4.5), WARM, 2.4, 4)
    room.wall((-1.5, 1.5), (0, 0), (1, 60), "#887058", ink.planks(0.3))
    for away in range(3, 30, 2):
        for side in (-1.6, 1.5):
            room.box((side, side + 0.1), (0, 3.2), (away, away + 0.12), "#786058")
    lit(p, (420, 520), (420, 200), power=0.8)
    van(p, 420, 505, 270)
    ink.bust(p, AGENT, 468, 270, 56, ink.FRIGHTENED, True, pale=0.4)
    p.shine(ink.stroke("60,520 760,512", 1.5), COLD, 8)
    cab(p)


@ink.picture(NIGHT)
def scene_head_count(p: ink.Picture) -> None:
    p.haze(400, 260, 420, "#486898")
    p.fill(ink.rect(-20, -20, 1300, 740) - ink.rect(130, 100, 390, 330) - ink.rect(410, 100, 670, 330))
    lit(p, (400, 480), (400, 150), "#a0f0c8", power=1.3)
    other = ink.someone(41, "male", 45, cut="cropped", outfit="jacket", coat="#383430")
    portrait(p, AGENT, 410, 260, 170, ink.Mood(eyes=0.9, smile=1.3, gape=0.3), True)
    portrait(p, other, 640, 330, 240, ink.Mood(0.5, worry=0.6, gaze=(-1, 0)))
    portrait(p, AGENT, 180, 330, 240, ink.Mood(0.5, eyes=0.8, worry=0.6, gaze=(1, 0)))
    dusk(p, 560)


@ink.picture(NIGHT)
def scene_lid(p: ink.Picture) -> None:
    p.haze(400, 240, 420, "#304870")
    lit(p, (130, 300), (620, 160), RED, COLD, 1.0)
    flask(p, 400, 800, 580)
    p.shafts((470, 278), (800, 200), 9, "#c0e8ff", 0.7)
    p.shine(ink.stroke("320,280 400,284 484,278", 3), "#d8f4ff", 12)
    p.paint(ink.limb("-30,60,66 130,110,46 270,160,32"), ink.CLOTH, shadow=10)
    p.paint(ink.hand(265, 158, 240, 28, 0.5, 0.5), ink.SKIN, shadow=10)
    dusk(p, 600)


@ink.picture(NIGHT)
def scene_salt_train(p: ink.Picture) -> None:
    ahead(p, 520)
    p.fill(
        ink.polygons(
            f"{x},{300 - (380 - x) / 6} {x + 88},{314 - (380 - x) / 6} {x + 88},410 {x},415"
            for x in range(-20, 380, 98)
        )
    )
    p.shafts((462, 340), (900, 380), 9, "#fff0c8", 0.8)
    p.shine(ink.oval(462, 340, 11), "#fff0c8", 24, 1.5)
    p.fill(ink.strokes(["680,480 680,200", "630,190 730,250", "730,190 630,250"], 7, taper=False))
    p.shine(ink.oval(652, 290, 15), RED, 30, 1.4)
    cab(p)
