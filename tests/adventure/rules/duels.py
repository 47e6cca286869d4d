"""One foe that stands its ground, and the dice that decide a fight with it."""

from game.adventure.model.commands import Attack, Defend, Wait
from tests.adventure.rules.kit import play, recruit

FOE, OTHER = "here/creature/0", "here/creature/1"
ME_FIRST, FOE_FIRST = (20, 1), (1, 20)
HIT, MISS = (20, 1), (1, 20)
DODGE, COUNTER = Defend(response="dodge"), Defend(response="counter")
PUNCH = Attack(target=FOE)
CLOSE, FAR = "#........@f.#", "#........@..f#"


def facing(foe="", picture=CLOSE, more="", party=None, **agent):
    toml = f"{more}\n[creatures.foe]\nhealth = 100\npace = 0\nhuman = true\n{foe}"
    return play(picture, toml, party=party or [recruit(**agent)])


def in_a_fight(*setting, order=ME_FIRST, **agent):
    game = facing(*setting, **agent)
    game.do(Wait(), *order)
    return game
