"""Fighting, fleeing and defending. Each way out of a fight is priced, and the cheapest is taken."""

import math
from collections.abc import Iterator

from game.adventure.ai import valuation
from game.adventure.ai.memory import Memory
from game.adventure.ai.view import Blow, Figure, Spell, Turn, View
from game.adventure.ai.walker import is_at_hand
from game.adventure.model import commands as orders
from game.adventure.model.commands import Command
from game.adventure.model.grid import Area, steps_between

_RESISTED = 3.5
"""What a creature is assumed to shrug off each hit."""
_UNSEEN_MENACE = 3
_DOUBT = 0.75
"""How much less is expected of a weapon for each attack in a row that did nothing."""
_A_TILE_OF_NOISE = 0.15
_HARM_DONE = 0.25
_ROUNDS_A_MEETING = 0.6
_MOST_ROUNDS = 30
_STUBBORNNESS = 12
"""How many flights it counts as having made from a creature that it has come to fight."""
_Priced = tuple[float, Command]


def defend(view: View) -> Command:
    actor = view.actor
    best = max(
        view.defences,
        key=lambda each: (
            valuation.of_health(actor, -each.health_lost)
            + valuation.of_sanity(actor, -each.sanity_lost)
            + each.harm_done * _HARM_DONE
        ),
    )
    return orders.Defend(response=best.response)


def _rounds_to_fell(foe: Figure, blow: Blow, memory: Memory) -> float:
    chance = blow.chance * _DOUBT ** memory.futile[foe.kind, blow.gear]
    if blow.hits_party or not chance:
        return _MOST_ROUNDS
    if blow.damage:
        hits = max(1, foe.health / max(0.5, blow.damage - _RESISTED))
        return min(_MOST_ROUNDS, hits / chance)
    return _MOST_ROUNDS


def best_attack(foe: Figure, memory: Memory) -> Command | None:
    """To start a fight with."""
    if foe.takedown and is_at_hand(foe):
        return orders.Takedown(target=foe.key)
    blows = [blow for blow in foe.blows if blow.is_in_reach and not blow.hits_party]
    blow = min(blows, key=lambda each: _rounds_to_fell(foe, each, memory), default=None)
    return orders.Attack(target=foe.key, gear=blow.gear) if blow else None


class _Fight:
    def __init__(self, view: View, turn: Turn, memory: Memory, quarry: str | None) -> None:
        self._view, self._turn, self._memory = view, turn, memory
        self._foes = [each for each in view.figures if each.is_fighting and each.mood == "hunting"]
        self._menace = sum(foe.menace for foe in self._foes) or _UNSEEN_MENACE
        self._flights = max(
            (memory.flights[foe.key] + _STUBBORNNESS * (foe.key == quarry) for foe in self._foes), default=0
        )

    def _suffering(self, rounds: float) -> float:
        harm = rounds * self._menace / len(self._view.party)
        return (
            -valuation.of_health(self._view.actor, -harm) + harm / 100
        )  # of two deadly courses, the shorter

    def _escape(self, chance: float) -> float:
        """Whatever has had to be fled from before will have to be fled from again."""
        rounds = (1 - chance) / max(0.05, chance)
        return self._suffering(rounds + _ROUNDS_A_MEETING * (1 + self._flights))

    def _victory(self, foe: Figure, rounds: float) -> float:
        """The others still have to be dealt with."""
        rest = self._escape(self._turn.flee) if len(self._foes) > 1 else 0
        return self._suffering(rounds - 1 - foe.is_dazed / 2) + rest if rounds < _MOST_ROUNDS else math.inf

    def _closer(self, foe: Figure, reach: int) -> Command | None:
        """A short step that brings a weapon to bear."""
        grid = self._view.land.grid
        spots = self._turn.step & grid.view(foe.tile, max(1, reach), self._view.land.clear)
        return orders.Move(to=next(grid.tiles(spots))) if spots else None

    def _attacks(self, foe: Figure) -> Iterator[_Priced]:
        if foe.takedown and (
            move := orders.Takedown(target=foe.key) if is_at_hand(foe) else self._closer(foe, 1)
        ):
            yield self._victory(foe, 1 / foe.takedown), move
        for blow in foe.blows:
            cost = (
                self._victory(foe, _rounds_to_fell(foe, blow, self._memory)) + blow.noise * _A_TILE_OF_NOISE
            )
            if blow.is_in_reach:
                yield cost, orders.Attack(target=foe.key, gear=blow.gear)
            elif move := self._closer(foe, blow.reach):
                yield cost, move
            elif nearer := _nearest(self._view, self._turn.run, foe):
                yield cost + self._suffering(1), nearer

    def _casts(self, spell: Spell) -> Iterator[_Priced]:
        grid, actor = self._view.land.grid, self._view.actor
        price = -valuation.of_sanity(actor, -spell.cost) / max(0.05, spell.chance)
        cast = orders.Cast(power=spell.power)
        if spell.effect == "veil":
            yield price + self._escape(spell.chance) / 2, cast
        if spell.effect == "blink" and spell.targets and self._foes:
            far = max(grid.tiles(spell.targets), key=lambda tile: steps_between(tile, self._foes[0].tile))
            yield price + self._escape(spell.chance), cast.model_copy(update={"at": far})
        for foe in (each for each in self._foes if grid.bit(each.tile) & spell.targets):
            chance = max(0.01, spell.chance * _DOUBT ** (3 * self._memory.futile[foe.kind, spell.power]))
            aimed = cast.model_copy(update={"at": foe.tile})
            if spell.effect in ("sway", "strike", "drain"):
                casts = 1 if spell.effect == "sway" else max(1, foe.health / max(1, spell.amount))
                yield price * casts + self._victory(foe, casts / chance), aimed
            elif spell.effect == "daze" and len(self._foes) == 1:
                yield price + self._escape(chance), aimed

    def best(self) -> Command:
        turn = self._turn
        if turn.can_recover and not turn.is_held:
            return orders.Recover()
        priced: list[_Priced] = [(self._escape(turn.flee / 2 if turn.is_held else turn.flee), orders.Flee())]
        priced += (each for foe in self._foes for each in self._attacks(foe))
        priced += (each for spell in self._view.spells for each in self._casts(spell))
        return min(priced, key=lambda each: each[0])[1]


def _nearest(view: View, area: Area, foe: Figure) -> Command | None:
    tile = min(view.land.grid.tiles(area), key=lambda each: steps_between(each, foe.tile), default=view.here)
    return (
        orders.Move(to=tile) if steps_between(tile, foe.tile) < steps_between(view.here, foe.tile) else None
    )


def take_turn(view: View, turn: Turn, memory: Memory, quarry: str | None) -> Command:
    return _Fight(view, turn, memory, quarry).best()
