"""The station's rooms, and the three who keep them."""

import numpy as np

from artwork import ink
from artwork.pictures.ordo_lux.outside import LAMP, POLAR
from game.ui.art.noise import smoothstep

_COLD = "#70b0e0"
_WARM = ink.Palette("#040407 #30282c #987050 #e4c898 #fffaea", 0.2)


def _light(
    p: ink.Picture, key: tuple[float, float], rim: tuple[float, float], colour: str = "#ffd8a8"
) -> None:
    p.lights.clear()
    p.light(*key, 240, colour, 1.35, 520)
    p.light(*rim, -170, _COLD, 1.5, 600)


def _sitter(p: ink.Picture, who: ink.Person, x: float, mood: ink.Mood, broad: float) -> ink.Head:
    p.fill(ink.oval(x, 420, 230, 360).soft(60), "#04060a", 0.5)
    _light(p, (x + 300, 200), (x - 380, 200))
    p.paint(ink.torso(x, 250, 300, broad), ink.CLOTH.dyed(who.coat))
    return ink.bust(p, who, x, 250, 300, mood, flip=True)


def _dim_the_floor(p: ink.Picture, top: float = 540) -> None:
    p.pixels *= 1 - 0.85 * smoothstep(top, 730, p.y)


def _window(p: ink.Picture, pane: ink.Shape) -> None:
    p.wash("#0c2038", "#58a0b0", "#b8d8dc", top=pane.box[1], bottom=pane.box[3], within=pane)
    p.add(pane.soft(30), _COLD, 0.3)


@ink.picture(_WARM)
def person_control(p: ink.Picture) -> None:
    room = ink.Room(p, (560, 330), 1.4, fog="#080a10")
    room.lamp((0.3, 1.2, 3), LAMP, 1.7, 1.6)
    room.hall((-3.4, 2.6), 3, 4, "#806850", "#403830", ink.planks(0.2))
    _window(p, room.pane((-3.2, -2.3), (1.3, 2.4), (4, 4)))
    pins = []
    for _ in range(26):
        x, y = p.rng.uniform(-1.2, 1.3), p.rng.uniform(1.2, 2.6)
        room.wall(
            (x, x + 0.22), (y - 0.28, y), (3.96, 3.96), str(p.rng.choice(["#e0d4b0", "#484440", "#b0a888"]))
        )
        pins.append(room.at(x + 0.11, y - 0.03, 3.96))
    p.fill(ink.strokes([[pins[n], pins[n * 7 % 26 - 1]] for n in range(14)], 1.1, taper=False), "#901810")
    p.defocus(2)
    who = ink.someone(
        21,
        "female",
        68,
        cut="bun",
        hair="#a8a8a4",
        outfit="rollneck",
        coat="#2c343c",
        accent="#485460",
        weight=-0.7,
        skin="#d8b498",
        has_glasses=True,
    )
    _sitter(p, who, 350, ink.Mood(0.3, eyes=-0.2, worry=0.25, smile=-0.15, tilt=3), 0.82)
    p.paint(ink.rect(-9, 640, 900, 730).slab(8), ink.WOOD.dyed("#483020"), shadow=10)
    p.paint(
        ink.blob("560,650! 575,590 690,590 705,650!")
        | ink.limb("560,584,17 590,566,10 675,566,10 705,584,17"),
        ink.TAR.dyed("#781c14"),
        shadow=8,
    )
    p.paint(ink.oval(632, 618, 24, 20).raised(60), ink.BONE)
    _dim_the_floor(p, 600)


@ink.picture(_WARM)
def room_stores(p: ink.Picture) -> None:
    room = ink.Room(p, (590, 330), 1.5, fog="#181410", sight=26)
    for away in (3.5, 8, 14):
        room.lamp((0, 2.7, away), LAMP, 1.5, 2.2)
    room.hall((-2.4, 2.2), 3.2, 20, "#605848", "#585040", ink.panels(1), ink.planks())
    crates = ["#687048", "#a08050", "#884028", "#586068"]
    for away in np.arange(17, 1.9, -0.75):
        for near, far in ((-1.5, -2.4), (1.3, 2.2)):
            for up in (0.1, 0.8, 1.5, 2.2):
                room.box((near, far), (up - 0.05, up), (away, away + 0.75), "#484038", None)
                if p.rng.random() < 0.6:
                    room.box(
                        (near, far),
                        (up, up + p.rng.uniform(0.25, 0.55)),
                        (away + 0.1, away + 0.6),
                        str(p.rng.choice(crates)),
                    )
    for away in (3.5, 8, 14):
        p.glow(*room.at(0, 2.7, away), room.metre(away) * 0.4, LAMP, 1.2)
    p.defocus(1.5)
    who = ink.someone(
        12,
        "male",
        57,
        cut="cropped",
        hair="#383838",
        outfit="scarf",
        coat="#585030",
        accent="#a04020",
        weight=0.9,
        skin="#d8a878",
    )
    head = _sitter(p, who, 340, ink.Mood(0.1, eyes=-0.35, worry=-0.15, smile=0.35, tilt=-5), 1.12)
    p.paint(ink.limb(head("-24,44,0.9 -19,27,0.9 -18.5,25,0.1")), ink.WOOD.dyed("#e0b030"), shadow=3)
    p.paint(ink.rect(-9, 630, 900, 730).slab(8), ink.WOOD.dyed("#583c24"), shadow=10)
    _dim_the_floor(p, 580)


@ink.picture(ink.Palette("#030506 #1c3034 #688884 #d4d8c0 #fffff4", 0.2))
def room_infirmary(p: ink.Picture) -> None:
    room = ink.Room(p, (600, 330), 1.4, fog="#183038", sight=22)
    for away in (3, 6.5, 10):
        room.lamp((0.4, 2.4, away), "#d0f0e0", 1.2, 2.2)
    room.hall(
        (-3, 2.2), 2.9, 13, "#88a098", "#607068", ink.panels(1.2), ink.tiles(0.6, chequer=0.25), wet=0.6
    )
    _window(p, room.pane((-1.2, 1), (0.9, 2.4), (13, 13)))
    for away in (10.5, 8, 5.5):
        room.box((0.7, 2.2), (0.35, 0.6), (away, away + 0.9), "#e0e0d0")
        room.wall((1.5, 2.2), (0.3, 2.7), (away + 1.1, away + 1.1), "#70a098", ink.planks(0.09))
    ink.figure(p, *room.at(-0.1, 0, 12), 86, ink.STAND, "robe", "short", 0.8)
    p.defocus(1.5)
    who = ink.someone(
        44,
        "male",
        52,
        cut="tousled",
        hair="#b8a070",
        beard="full",
        outfit="trench",
        coat="#b0b8b4",
        shirt="#405868",
        accent="#405868",
        weight=-0.4,
        skin="#e0b8a0",
    )
    head = _sitter(p, who, 340, ink.Mood(0.35, eyes=-0.1, worry=0.6, smile=0.2, tilt=8), 0.98)
    p.paint(
        ink.limb(head.body("-13,74,1 -19,92,1 -17,118,1")) | ink.limb(head.body("13,74,1 19,92,1 16,110,1")),
        ink.TAR,
        shadow=4,
    )
    p.paint(ink.oval(*head.body.point(16, 113), 15), ink.METAL, shadow=4)
    _dim_the_floor(p)


@ink.picture(_WARM)
def room_team(p: ink.Picture) -> None:
    room = ink.Room(p, (520, 320), 1.45, fog="#283848", sight=24)
    room.lamp((-0.6, 2.4, 3.6), LAMP, 1.6, 2)
    room.lamp((0, 1.4, 8.4), _COLD, 1.8, 2.4)
    room.hall((-2, 1.7), 2.8, 9, "#807058", "#585048", ink.planks(0.2), ink.planks(), wet=0.7)
    door = room.pane((-0.55, 0.55), (0, 2.1), (9, 9))
    _window(p, door)
    p.shafts(room.at(0, 1.4, 9), (400, 720), 22, _COLD, 0.22)
    ink.figure(p, *room.at(0.1, 0, 8.6), 124, ink.STAND, "coat", "short", 1.4)
    room.box((-2, -1.5), (0.38, 0.45), (2, 8), "#a07848", ink.planks())
    for number, away in enumerate((7.4, 6.4, 5.5, 4.7, 4, 3.4, 2.85)):
        at = ink.Frame(*room.at(-1.82, 1.95, away), room.metre(away))
        p.fill(ink.stroke(at("-0.15,0 0.02,0 0.05,-0.07"), 0.012, taper=False))
        p.shine(ink.polygon(at("-0.16,-0.2 -0.06,-0.17 -0.06,-0.11 -0.16,-0.13")), "#d0b880", 2, 0.4)
        if number not in (2, 5):
            _light(p, at.point(1.2, -0.3), at.point(1.6, 0.5))
            coat = ink.blob(
                at("0,-0.02 0.12,0.08 0.13,0.24 0.22,0.4 0.24,1.15! -0.16,1.2! -0.17,0.4 -0.1,0.1")
            )
            sleeve = ink.limb(at("0.08,0.34,0.08 0.13,0.7,0.07 0.12,1.02,0.055"), ribs=at.scale * 0.12)
            p.paint(coat, ink.CLOTH.dyed("#a03420", "#501810"), shadow=8)
            p.paint(sleeve, ink.CLOTH.dyed("#a03420", "#501810"), shadow=5)
            p.paint(
                ink.limb(at("-0.08,0.12,0.03 -0.03,0.27,0.045 0.1,0.25,0.04 0.11,0.08,0.03"), 2),
                ink.HAIR.dyed("#a89878"),
            )
    p.glow(*room.at(-0.6, 2.6, 3.6), 50, LAMP, 1.2)
    p.motes(500, 420, 260, "#d0e8f0", 140)
    _dim_the_floor(p)


@ink.picture(POLAR)
def room_wall(p: ink.Picture) -> None:
    room = ink.Room(p, (650, 340), 1.5, fog="#184868", sight=30)
    for away in (2.6, 5, 8, 13):
        room.lamp((-1.1, 1.4, away), LAMP, 0.9, 1.1)
    room.lamp((0, 2, 20), _COLD, 2, 9)
    room.hall((-1.8, 1.3), 3.4, 40, "#6898b8", "#507890", ink.veined(2.2), wet=1)
    for away in np.arange(24, 1.7, -0.5):
        for up in (0.6, 1.15, 1.7, 2.25, 2.8):
            niche = room.pane((-1.8, -1.8), (up, up + 0.3), (away, away + 0.26))
            p.fill(niche, "#04101c", 0.85)
            if away > 2.9 or up > 2:
                x, y, metre = *room.at(-1.8, up + 0.1, away + 0.13), room.metre(away)
                p.glow(x, y, max(2, metre * 0.11), LAMP, 0.9)
                p.add(ink.oval(x, y, max(1, metre * 0.011), max(1, metre * 0.03)), "#fff0c8")
                p.add(
                    room.pane((-1.8, -1.8), (up - 0.09, up - 0.04), (away + 0.02, away + 0.24)),
                    "#806028",
                    0.6,
                )
    ink.figure(p, *room.at(-1.05, 0, 6), 175, ink.REACH, "coat", "bun", 1, flip=True)
    _dim_the_floor(p, 560)
