from artwork import ink


@ink.picture(ink.BLOOD)
def creature_mender(p: ink.Picture) -> None:
    p.wash("#120408", "#5a1414", "#c0502c", bottom=560)
    room = ink.Room(p, (470, 540), eye=1.2, fog="#a03a22", sight=60)
    room.lamp((-4, 4, 9), "#ffd9a0", 1.6, 5)
    room.wall((-30, 30), (0, 0), (0, 200), "#602420", ink.veined(), wet=0.7)
    for away in range(10, 80, 11):
        room.box((-16, -8), (0, 7), (away, away + 8), "#70403a", ink.bricks())
        room.box((8, 16), (0, 7), (away, away + 8), "#70403a", ink.bricks())
    p.fog("#8a2c1c", 0.4, top=440)
    p.light(90, 260, 170, "#ffe9c0", 1.7, 520)
    p.light(700, 380, -170, "#ff5030", 1.5)
    white = ink.FLESH.dyed("#e0d8c8", "#a89090")
    for leg in (
        "400,260,16 560,90,9! 560,90,11 640,330,6 660,610,1",
        "350,270,16 230,130,9! 200,380,6 250,600,1",
    ):
        p.paint(ink.limb(leg), white.dyed("#705858"))
    body = ink.join(
        [
            ink.limb("470,350,14 450,260,52 400,160,62 340,120,40 290,150,20 275,200,17", ribs=22),
            ink.blob("275,180 310,215 300,280 272,335 246,280 240,215").raised(20),
            ink.limb("390,200,20 260,110,9 130,60,12! 100,300,7 70,690,1"),
            ink.limb("440,240,22 560,230,10 640,170,13! 700,400,7 730,700,1"),
            ink.limb("380,220,16 400,340,8 390,420,10! 330,470,5 300,560,1"),
        ],
        melt=4,
    ).swell(ink.stroke("272,215 275,270 272,325", 9), -22, 2)
    p.cast(body, 690, 0.3)
    p.paint(body, white)
    p.fill(ink.strands(p, "440,300 480,350", "200,660 700,640", 9, 1.2), "#e8c0a0", 0.7)
    p.paint(ink.drips(p, "330,170 400,225 440,320", 10, 120), white)
    ink.figure(p, 520, 690, 190, ink.RECOIL, "coat", flip=True)


@ink.picture(ink.BLOOD)
def place_church(p: ink.Picture) -> None:
    room = ink.Room(p, (400, 470), fog="#7a2414", sight=34)
    room.lamp((0, 4, 27), "#ffc070", 3, 9)
    room.hall((-6, 6), 15, 30, "#802820", "#8a5040", ink.veined(), ink.tiles(0.9, chequer=0.5), wet=0.8)
    p.shine(ink.blob("360,440! 360,270 400,200! 440,270 440,440!"), "#ffc878", 30)
    for away in (26, 21, 17, 13.5, 10.5, 8, 6):
        m = room.metre(away)
        p.lights = [ink.Light(400, 340, 20, "#ffb070", 1.5, 330)]
        for flip in (False, True):
            at = ink.Frame(*room.at(0, 0, away), m, flip=flip)
            p.paint(ink.limb(at("4,0,0.45 4.6,-2,0.25 4.3,-5,0.3 2.4,-8,0.24 0,-9.4,0.4")), ink.BONE)
        for right in (-3, -1.7, 1.6, 2.9):
            ink.figure(p, *room.at(right, 0, away), m * 1.9, ink.KNEEL, "robe", "hood", flip=right > 0)
        p.fog("#5a1810", 0.07)
    p.shafts((400, 260), (330, 720), 24, "#ffb060", 0.4)
    ink.figure(p, 400, 640, 160, ink.STAND, "coat")


@ink.picture(ink.ICE)
def person_tomasz(p: ink.Picture) -> None:
    room = ink.Room(p, (640, 380), fog="#701c14", sight=30)
    room.lamp((-2, 4, 9), "#ff8050", 1.6, 5)
    p.wash("#120408", "#701c14", bottom=380)
    room.wall((-30, 30), (0, 0), (0, 200), "#602420", ink.veined(), wet=0.7)
    for away in range(6, 60, 9):
        room.box((-16, -6), (0, 6), (away, away + 7), "#70403a", ink.bricks())
    p.defocus(2)
    p.haze(380, 300, 300, "#305878", 0.7)
    p.light(130, 170, 300, "#b8e0ff", 1.3, 600)
    p.light(760, 260, -200, "#ff5030", 1.5)
    who = ink.someone(31, "male", 61, cut="cap", beard="moustache", weight=1, outfit="suit", coat="#38465c")
    p.paint(ink.torso(380, 250, 290, 1.1), ink.CLOTH.dyed("#38465c"))
    ink.bust(p, who, 380, 250, 290, ink.Mood(0.3, worry=0.6), flip=True, pale=0.7)
    p.fog("#101c2c", 0.9, top=520)
    p.motes(380, 400, 400, "#a0d0ff")
