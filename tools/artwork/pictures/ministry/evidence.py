"""What the deductions are made from. The seed decides what each shows, so none may give an answer."""

from artwork import ink
from artwork.pictures.ministry import scenery as s


def _on_the_desk(p: ink.Picture) -> None:
    s.copying_hall(p)
    p.defocus(6)
    s.lit(p, (220, 220), (640, 200), "#f0ffd8", power=1.45)
    p.paint(ink.rect(-20, 330, 1000, 740).slab(8), ink.WOOD, shadow=14)


def _lens(p: ink.Picture, x: float, y: float) -> None:
    p.add(ink.oval(x, y, 120), "#ffffff", 0.12)
    p.paint(ink.limb(f"{x + 90},{y + 90},11 {x + 250},{y + 240},19"), ink.TAR, shadow=10)
    p.paint((ink.oval(x, y, 130) - ink.oval(x, y, 116)).fused(), s.BRASS, shadow=8)


@ink.picture(s.OFFICE)
def scene_which_hand(p: ink.Picture) -> None:
    _on_the_desk(p)
    p.paint(ink.polygon("110,280 620,260 690,660 60,680").slab(3), s.PAPER.dyed("#d8b8b0"), shadow=8)
    s.script(p, ink.Frame(140, 330, 30, -2), 15, 10, "#786880")
    p.fill(
        ink.strokes([f"170,{y} 370,{y - 6} 570,{y - 14}" for y in (400, 460, 520)], 5, 1.5, False), "#1c1c40"
    )
    _lens(p, 370, 440)


@ink.picture(s.OFFICE)
def scene_which_cup(p: ink.Picture) -> None:
    _on_the_desk(p)
    s.cup(p, 530, 460, 92)
    s.cup(p, 240, 600, 118)


@ink.picture(s.LAMPLIT)
def scene_which_way(p: ink.Picture) -> None:
    p.wash("#0c0806", "#181008")
    s.lit(p, (300, 200), (600, 500), power=1.3)
    for step in reversed(range(84)):
        at = ink.Frame(390, 360, 470 * 0.972**step, step * 15)
        p.paint(ink.polygon(at("0.62,-0.07 1,-0.12 1,0.12 0.62,0.07")).slab(4), ink.STONE, shadow=8)
    p.shine(ink.oval(390, 360, 26), s.WHITE, 30)


@ink.picture(s.WINTER)
def scene_which_door(p: ink.Picture) -> None:
    s.lit(p, (220, 160), (640, 400), power=1.5)
    p.paint(ink.rect(-20, -20, 1300, 740).slab(8), ink.METAL)
    p.paint(
        ink.join([ink.oval(x, y, 11) for x in (90, 690) for y in range(60, 720, 75)]), ink.METAL, shadow=4
    )
    p.paint(ink.rect(170, 130, 610, 620).slab(12), s.BRASS, shadow=14)
    for index, figure in enumerate("441?"):
        x = 255 + index * 90
        p.fill(ink.rect(x - 36, 190, x + 36, 300), "#100c08")
        p.fill(p.lettering(figure, x, 245, 84), "#f0e4c0")
    p.fill(ink.oval(390, 420, 44) | ink.polygon("372,440 408,440 428,560 352,560"))
    p.shine(ink.polygon("384,400 396,400 400,545 380,545"), s.WHITE, 10, 0.8)
