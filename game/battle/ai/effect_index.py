"""Every effect in a battle whose abilities are more than `Talents` can read."""

import numpy as np

from game.battle.ai.array_types import Flags, Floats, Ints
from game.battle.content.effect_conditions import Profile
from game.battle.content.effects import Effect, Topic, includes
from game.battle.model.state import BattleState
from game.battle.rules.abilities import chance_of, trigger_for

Entry = tuple[Effect, Flags]
"""An effect, and for each player's number whether it is that player's."""


def _entries(state: BattleState) -> list[Entry]:
    """In the order that the rules read them. An aura that two players have is still one aura."""
    own: list[Entry] = []
    auras: dict[Effect, Flags] = {}
    for player, seat in enumerate(state.setup.seats, 1):
        theirs = np.arange(len(state.setup.seats) + 1) == player
        for effect in seat.faction.ability.effects:
            if effect.aura:
                auras[effect] = theirs | auras.get(effect, False)
            else:
                own.append((effect, theirs))
    return [*own, *auras.items()]


class Intricacies:
    def __init__(self, state: BattleState) -> None:
        self.entries = _entries(state)
        self.by_topic: dict[Topic, list[Entry]] = {}
        for entry in self.entries:
            self.by_topic.setdefault(entry[0].topic, []).append(entry)
        self.minds_approach = any(
            effect.when.other or effect.when.moved is not None for effect, _ in self.entries
        )
        """Whether it can matter how far an attacker comes in."""
        self.die: Ints = np.array([ship.spec.die for ship in state.ships])
        self.reread(state)

    def reread(self, state: BattleState) -> None:
        """To be called when a ship is hurt or changes hands."""
        self._ships = ships = state.ships
        self._fitting: dict[int, Flags] = {}
        self.player: Ints = np.array([ship.player for ship in ships])
        self.dice: Ints = np.array([ship.dice for ship in ships])
        self.hull: Ints = np.array([max(1, ship.hull) for ship in ships])
        blasts = np.zeros((len(ships), 4))
        for row, ship in enumerate(ships if "blast" in self.by_topic else ()):
            if blast := trigger_for(state, ship, "blast"):
                chance = float(chance_of(blast))
                friends, enemies = (chance * includes(blast.ships, friendly=each) for each in (True, False))
                blasts[row] = blast.within or 0, blast.amount, friends, enemies
        self.blast_reach: Floats = blasts[:, 0]
        self.blast_points: Floats = blasts[:, 1]
        self.blasts_friends: Floats = blasts[:, 2]
        self.blasts_enemies: Floats = blasts[:, 3]
        """The chance that each ship's wreck would hit one in reach."""

    def fitting(self, profile: Profile) -> Flags:
        # By identity, since hashing a model costs more than it saves. The factions keep them alive.
        if id(profile) not in self._fitting:
            fits = [profile.fits(ship.spec, ship.is_damaged) for ship in self._ships]
            self._fitting[id(profile)] = np.array(fits)
        return self._fitting[id(profile)]
