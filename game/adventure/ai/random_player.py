"""The yardstick: an agent who does whatever is possible, at random."""

from random import Random

from game.adventure.ai.view import Prompt, Turn, View
from game.adventure.content.tile_map import Tile
from game.adventure.model import commands as orders
from game.adventure.model.commands import Command
from game.adventure.model.grid import Area

_GUESS = "no idea"
_CHANCE_TO_WALK = 0.8
_CHANCE_TO_TURN = 0.25
_CHANCE_TO_LAND = 0.05


class RandomPlayer:
    """It tends to keep its heading, so that it gets about, and never knows a riddle's answer."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)
        self._heading = (1, 0)

    def choose(self, view: View) -> Command:
        if view.defences:
            return orders.Defend(response=self._random.choice(view.defences).response)
        if view.flight:
            step = self._step(view) if self._random.random() > _CHANCE_TO_LAND else None
            return step or orders.Wake()
        if view.prompt:
            return self._random.choice(_choices(view.prompt))
        if not view.turn and self._random.random() < _CHANCE_TO_WALK and (step := self._step(view)):
            return step
        kinds = self._actions(view) + (self._tactics(view, view.turn) if view.turn else _pastimes(view))
        return self._random.choice(self._random.choice([kind for kind in kinds if kind]))

    def _somewhere(self, view: View, area: Area) -> Tile:
        return self._random.choice(list(view.land.grid.tiles(area)))

    def _step(self, view: View) -> Command | None:
        grid, (x, y) = view.land.grid, view.here
        taken = view.spot | grid.area(each.tile for each in view.figures if each.bars_the_way)
        if not (free := grid.spread(view.spot, view.land.ground) & ~taken):
            return None
        to = x + self._heading[0], y + self._heading[1]
        if not grid.bit(to) & free or self._random.random() < _CHANCE_TO_TURN:
            to = self._somewhere(view, free)
        self._heading = to[0] - x, to[1] - y
        return orders.Step(to=to)

    def _actions(self, view: View) -> list[list[Command]]:
        return [
            [orders.Wait()],
            [
                orders.Attack(target=figure.key, gear=blow.gear)
                for figure in view.figures
                for blow in figure.blows
                if blow.is_in_reach
            ],
            [
                orders.UseGear(gear=item.gear)
                for item in view.actor.items
                if item.effect is not None or (item.first_aid and view.actor.wounds)
            ],
            [
                orders.Cast(power=spell.power, agent=spell.agent, at=self._somewhere(view, spell.targets))
                for spell in view.spells
                if spell.targets
            ],
        ]

    def _tactics(self, view: View, turn: Turn) -> list[list[Command]]:
        reach = turn.step | turn.run
        return [
            [orders.Flee()],
            [orders.Recover()] if turn.can_recover else [],
            [orders.Move(to=self._somewhere(view, reach))] if reach else [],
        ]


def _choices(prompt: Prompt) -> list[Command]:
    choices: list[Command] = [orders.Leave()] if prompt.may_leave else []
    return choices + [
        orders.Choose(choice=option.key, answer=_GUESS if option.is_riddle else "")
        for option in prompt.options
        if option.agent
    ]


def _pastimes(view: View) -> list[list[Command]]:
    near = view.land.grid.around(view.spot)
    return [
        [orders.Search(), *([orders.Sleep()] if view.can_sleep else [])],
        [orders.Wake()] if view.land.is_layer else [],
        [orders.SetStance(stance=view.stance.model_copy(update={"sneaking": not view.stance.sneaking}))],
        [orders.Use(thing=each.key) for each in view.land.features if each.can_be_used and each.area & near],
        [orders.Part(agents=(view.party[-1].key,))] if view.team.may_part else [],
        [orders.Switch(agent=each.agents[0]) for each in view.team.others if each.can_act],
        [orders.Join()] if view.team.may_join else [],
        [orders.Accuse(suspect=key) for key in view.case.suspects]
        if view.case and view.case.may_accuse
        else [],
    ]
