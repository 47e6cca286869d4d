"""How a game stands, as plain data. A sample's `expected.json` holds this, taken before it was saved."""

from game.battle.game import Battle


def _battle(battle):
    state, progress = battle.state, battle.state.progress
    return {
        "title": battle.setup.title,
        "seed": str(battle.seed),
        "turn": [progress.stage, progress.round, progress.to_act, progress.dice_rolled],
        "scores": [progress.scores[side] for side in battle.setup.sides],
        "outcome": progress.outcome and [progress.outcome.winner, progress.outcome.reason],
        "inside": progress.visit and progress.visit.structure,
        "lesson step": progress.record.step,
        "said": [each.text for each in progress.record.said],
        "ships": [
            f"{ship.id} {ship.name} ({ship.spec}, {ship.cost} points), player {ship.player}, "
            f"hull {ship.hull}, {ship.where} at {ship.at[0]:.3f} {ship.at[1]:.3f} "
            f"heading {ship.heading:.1f}, aboard {ship.carrier}, on {ship.host}, has {sorted(ship.deeds)}"
            for ship in state.ships
        ],
    }


def _adventure(adventure_game):
    state = adventure_game.state
    return {
        "title": state.script.title,
        "seed": str(adventure_game.seed),
        "now": [state.mode, state.place_id, state.seconds, state.dice_rolled],
        "story": [state.secrets, state.variables, state.clues],
        "party": [
            f"{state.name(key)} at {state.tile(key)}, health {state.health(key).points}, "
            f"sanity {state.mind(key).sanity}, with {[item.gear for item in state.inventory(key).items]}"
            for key in state.party
        ],
        "creatures": [
            f"{state.name(key)} at {state.tile(key)}, health {state.health(key).points}, "
            f"{state.mood(key).state}"
            for key in state.creatures_in[state.place_id]
        ],
    }


def reading(session):
    return [_battle(game) if isinstance(game, Battle) else _adventure(game) for game in session.games]
