"""How it ends."""

from artwork import ink
from artwork.pictures.ministry import places
from artwork.pictures.ministry import scenery as s
from artwork.pictures.ministry.people import sitter


def _desk(p: ink.Picture) -> None:
    s.office(p, "#685038")
    p.defocus(3)
    s.lit(p, (220, 320), (640, 200), power=1.35)
    p.paint(ink.polygon("20,400 780,400 900,740 -120,740").slab(8), ink.WOOD, shadow=14)


def _form(p: ink.Picture, stamp: str) -> None:
    at = ink.Frame(190, 300, 20, -5)
    p.paint(ink.polygon(at("-1.5,-2 19,-2 19,18 -1.5,18")).slab(3), s.PAPER, shadow=10)
    s.script(p, at, 17.5, 16)
    p.fill(p.lettering(stamp, 385, 450, 66, -16), "#b01820", 0.9)


@ink.picture(s.OFFICE)
def ending_closed_file(p: ink.Picture) -> None:
    s.copying_hall(p, 0.3)
    p.defocus(3)
    s.lit(p, (250, 380), (620, 260), "#f0ffd8", power=1.3)
    p.paint(ink.polygon("60,430 720,430 900,740 -120,740").slab(8), ink.METAL, shadow=14)
    for y, size, count in ((470, 24, 7), (550, 33, 5), (665, 46, 4)):
        for index in range(count):
            s.cup(p, 390 + (index - (count - 1) / 2) * size * 3.6, y, size)


@ink.picture(s.LAMPLIT)
def ending_our_friend(p: ink.Picture) -> None:
    s.office(p, "#886040")
    p.haze(400, 380, 220, s.LAMP, 0.7)
    s.lit(p, (560, 420), (480, 330), power=0.15)
    ink.figure(p, 270, 760, 760, s.WRITING)
    p.fill(ink.rect(380, 440, 800, 740) | ink.rect(160, 540, 380, 740) | ink.rect(160, 330, 200, 560))
    p.shine(ink.polygon("410,440 560,440 548,428 426,428"), s.WHITE, 10)
    p.shine(ink.blob("560,350! 576,318 644,318 660,350!"), s.GREEN, 14)
    p.fill(ink.stroke("610,350 610,440", 4, taper=False))
    p.fill(
        ink.strokes([f"{x + 30},-10 {x},{y}" for x, y in ((350, 240), (425, 420), (460, 410))], 1), "#d02828"
    )


@ink.picture(s.WINTER)
def ending_let_go(p: ink.Picture) -> None:
    p.wash("#0a1020", "#40546c", "#b0b8c4", bottom=380)
    p.wash("#b8c4d4", "#3c485c", top=380, within=ink.rect(-20, 380, 1300, 740))
    for step in range(22):
        near = 0.87**step
        x = 450 - 150 * near + (step % 2 - 0.5) * 44 * near
        p.fill(ink.oval(x, 425 + 280 * near, 13 * near, 9 * near), "#28344c", 0.8)
    s.lit(p, (450, 300), (450, 300), s.COLD, power=0.1)
    ink.figure(p, 450, 436, 110, ink.HUNCH)
    s.snowfall(p)
    p.fill(ink.rect(-20, -20, 1300, 740) - ink.blob("130,760! 130,190 230,70 400,40 570,70 670,190 670,760!"))


@ink.picture(s.WINTER)
def ending_struck_out(p: ink.Picture) -> None:
    p.wash("#0c1018", "#202838")
    p.haze(380, 330, 320, "#8090a8", 0.6)
    s.lit(p, (300, 200), (600, 100), s.WHITE)
    p.paint(ink.rect(70, 150, 710, 580).slab(10), s.BRASS, shadow=14)
    p.wash("#c8bc9c", "#786c58", top=170, bottom=560, within=ink.rect(92, 172, 688, 558))
    for index, hair in enumerate(("short", "bun", "none", "long", "short")):
        ink.figure(p, 170 + index * 110, 545, 320 + index % 2 * -24, hair=hair, build=0.9 + index % 3 * 0.15)
    s.whited(p, 390, 385, 56, 160, 13)


@ink.picture(ink.DAWN)
def ending_errata(p: ink.Picture) -> None:
    places.lift(p)
    p.haze(400, 420, 300, "#ffe0b0", 0.7)
    s.lit(p, (300, 200), (530, 400), back=s.LAMP, power=1.1)
    ink.figure(p, 245, 420, 300, ink.STAND, "coat", "bun", colour="#607890")
    for x, y, tall, hair, coat in (
        (540, 680, 300, "hat", "#786048"),
        (400, 700, 330, "long", "#a04040"),
        (270, 720, 360, "short", "#486858"),
        (120, 750, 400, "hat", "#585878"),
    ):
        ink.figure(p, x, y, tall, ink.WALK, "coat", hair, flip=True, colour=coat)
    p.motes(380, 330, 320, s.LAMP)


@ink.picture(s.LAMPLIT)
def ending_wrong_name(p: ink.Picture) -> None:
    p.wash("#281c14", "#140c08")
    p.haze(380, 280, 320, "#a87848", 0.8)
    s.lit(p, (300, 160), (640, 100))
    pins = ((150, 110), (390, 80), (620, 130), (250, 390), (520, 400))
    for index, (x, y) in enumerate(pins):
        if index == 3:
            p.add(ink.rect(x - 80, y - 10, x + 80, y + 210), s.LAMP, 0.4)
            continue
        p.paint(ink.rect(x - 80, y - 10, x + 80, y + 210).slab(2), s.PAPER, shadow=8)
        p.fill(ink.rect(x - 68, y + 4, x + 68, y + 170), "#686458")
        p.fill(
            ink.oval(x, y + 70, 30, 40) | ink.blob(ink.Frame(x, y)("-62,170! -48,122 0,106 48,122 62,170!"))
        )
    p.fill(ink.strokes([[pin, pins[3]] for pin in pins if pin != pins[3]], 2, taper=False), "#d01820")
    for x, y in pins:
        p.paint(ink.oval(x, y, 8), s.BRASS, shadow=3)


@ink.picture(s.WINTER)
def ending_fair_copy(p: ink.Picture) -> None:
    s.facade(p, glare=True)
    s.lit(p, (400, 400), (400, 420), s.COLD, s.WHITE, 0.1)
    for x, y, tall in ((290, 600, 90), (540, 615, 110), (170, 660, 170), (640, 690, 210), (400, 700, 220)):
        p.cast(ink.body(x, y, tall, dress="coat").whole, y, (x - 400) / 250)
        ink.figure(p, x, y, tall, ink.STAND, "coat", "hat")


@ink.picture(s.WINTER)
def ending_persona_non_grata(p: ink.Picture) -> None:
    s.facade(p, 380, 0.5, glare=True)
    p.water(385, "#58687c", 7)
    s.lit(p, (400, 300), (400, 300), s.COLD, s.WHITE, 0.1)
    rails = ["-20,540 900,540", "-20,620 900,620", *(f"{x},540 {x},740" for x in range(40, 900, 170))]
    p.fill(ink.strokes(rails, 6, taper=False))
    ink.figure(p, 190, 800, 500, ink.HUNCH, "coat", "hat")
    s.snowfall(p)


@ink.picture(s.OFFICE)
def ending_no_such_person(p: ink.Picture) -> None:
    s.office(p, "#607070", s.COLD)
    p.defocus(2)
    s.lit(p, (200, 300), (640, 200))
    ink.figure(p, 350, 1050, 960, colour="#808488", opacity=0.3)
    s.whited(p, 355, 160, 74, 50, 5)
    p.paint(ink.polygon("20,540 780,540 900,740 -120,740").slab(8), ink.WOOD, shadow=14)
    s.cup(p, 360, 640, 62)


@ink.picture(s.LAMPLIT)
def ending_death(p: ink.Picture) -> None:
    _desk(p)
    _form(p, "DECEASED")
    p.paint(ink.oval(640, 600, 26, 20), s.CHINA, shadow=5)


@ink.picture(s.OFFICE)
def ending_madness(p: ink.Picture) -> None:
    s.copying_hall(p, 1)
    p.defocus(2)
    s.lit(p, (160, 420), (600, 200), "#c8ffc0", s.GREEN)
    sitter(p, ink.someone(3, "male", 40, cut="tousled", outfit="suit", coat="#585c60"), ink.MAD)
    s.whited(p, 355, 235, 105, 34, 4)
    for y in range(480, 700, 50):
        s.script(p, ink.Frame(40, y, 34, -4), 20, 1, "#e0e8c8")
