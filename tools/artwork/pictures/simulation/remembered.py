"""Those who are met again, from the operations on Earth."""

from artwork import ink
from artwork.ink.stuffs import RAW, WOOL
from artwork.ink.touches import WARM, dusk, lit, meat, spirit
from artwork.pictures.company.people import CONTROL, SABLE
from artwork.pictures.ministry.people import QUILL
from artwork.pictures.reset.scenery import ANSA, DOT, VEIT, WREN, bicycle
from artwork.pictures.simulation.scenery import MIXED, ghost, roof, street


def _in_the_street(p: ink.Picture, who: ink.Person, mood: ink.Mood) -> ink.Head:
    street(p, (660, 430))
    p.defocus(3)
    head = ghost(p, who, 340, 260, 310, mood)
    dusk(p, 620)
    return head


def _by_the_sea(p: ink.Picture) -> None:
    roof(p, 520, 400)
    lit(p, (500, 300), (400, 330))
    p.wash("#d8c0a8", "#503030", top=400, within=ink.rect(-20, 400, 1300, 740))
    p.fill(ink.oval(620, 440, 170, 22), "#305860")
    p.fill(ink.oval(620, 440, 80, 11))


@ink.picture(MIXED)
def person_control(p: ink.Picture) -> None:
    _in_the_street(p, CONTROL, ink.STERN)
    for index, (x, y, _) in enumerate(ink.spline("20,470,1 200,600,1 450,620,1 760,480,1", step=44)):
        link = ink.oval(x, y, 32, 17 - index % 2 * 8, (x - 380) / -12)
        p.paint(link - ink.oval(x, y, 23, 9 - index % 2 * 6, (x - 380) / -12), ink.BONE, shadow=4)


@ink.picture(MIXED)
def person_quill(p: ink.Picture) -> None:
    head = _in_the_street(p, QUILL, ink.Mood(0.3, eyes=0.3, worry=-0.2))
    p.lights = [ink.Light(520, 300, 260, WARM, 1.4, 600)]
    scarf = ink.limb(head("-18,76,5 0,84,7 18,76,5")) | ink.limb(head("10,84,6 18,104,6 14,130,5"))
    p.paint(scarf, WOOL.dyed("#e02030"), shadow=6)


@ink.picture(MIXED)
def person_sable(p: ink.Picture) -> None:
    _in_the_street(p, SABLE, ink.Mood(0.2, worry=-0.5, gaze=(0.8, 0)))


@ink.picture(MIXED)
def person_veit(p: ink.Picture) -> None:
    meat(p, 600, 380)
    lit(p, (480, 300), (760, 300))
    ink.figure(p, 640, 660, 330, ink.STAND, "dress", colour="#a06858", head=1.3)
    p.paint(ink.limb("630,430,16 590,380,20 610,310,22 670,305,20 690,360,14 650,380,10"), RAW, shadow=8)
    p.shine(ink.stroke("650,290 690,305", 6), "#f0d030", 5)
    ghost(p, VEIT, 290, 260, 310, ink.GRIEVING, flip=False)
    dusk(p, 620)


@ink.picture(MIXED)
def person_ansa(p: ink.Picture) -> None:
    _by_the_sea(p)
    p.defocus(3)
    ghost(p, ANSA, 320, 270, 320, ink.Mood(0.5, worry=0.9, gape=0.7, gaze=(0.9, 0), tears=True))
    dusk(p, 620)


@ink.picture(MIXED)
def person_wren(p: ink.Picture) -> None:
    _by_the_sea(p)
    bicycle(p, ink.Frame(590, 660, 62, -4))
    ghost(p, WREN, 270, 300, 270, ink.Mood(smile=0.7, tilt=5))
    dusk(p, 660)


@ink.picture(MIXED)
def person_dot(p: ink.Picture) -> None:
    meat(p, 400, 260, "#601410")
    for index in range(8):
        spirit(
            p, ink.body(90 + index * 90, 560, 230 + index * 37 % 80, ink.STAND, "coat", head=1.45).whole, 0.6
        )
    ghost(p, DOT, 380, 350, 260, ink.Mood(eyes=0.4, smile=0.3))
    p.paint(ink.oval(560, 590, 44, 62, 20) | ink.oval(512, 590, 16, 32, -30), WOOL.dyed("#d04838"), shadow=8)
    dusk(p, 660)


@ink.picture(MIXED)
def scene_own_someone(p: ink.Picture) -> None:
    street(p, (520, 420))
    spirit(p, ink.body(330, 700, 430, ink.CROUCH, "coat").whole)
    dusk(p, 660)


@ink.picture(MIXED)
def scene_forty(p: ink.Picture) -> None:
    street(p, (400, 400))
    for tall, y, count in ((110, 520, 11), (160, 590, 9), (230, 690, 6)):
        for index in range(count):
            x = 400 + (index - (count - 1) / 2) * tall * 0.42
            dress = ("coat", "dress", "jacket")[index % 3]
            spirit(p, ink.body(x, y, tall * p.rng.uniform(0.88, 1.05), ink.STAND, dress, flip=x > 400).whole)
