"""How a game stands, as plain data. A sample's `expected.json` holds this, taken before it was saved."""

from game.adventure.game import AdventureGame
from game.battle.game import Battle
from game.campaign.game import CampaignGame
from game.storage.agents import list_agents
from game.storage.chains import unfinished_chains
from game.storage.fleets import list_fleets
from game.storage.progress import achievements
from game.storage.settings import load_settings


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


def _campaign(campaign_game):
    state = campaign_game.state
    return {
        "title": campaign_game.setup.title,
        "seed": str(campaign_game.seed),
        "now": [state.stage, state.season, state.chapter, state.signal, state.to_act, state.dice_rolled],
        "players": [
            f"{state.name_of(player)}: {state.supplies[player]} supplies, "
            f"{state.earned_renown[player]} renown, {state.battles_of(player)} battles"
            for player in sorted(state.order)
        ],
        "holders": state.holders,
        "forts": sorted(state.forts),
        "exploring": state.exploring,
        "agents": [agent.recruit.sheet.name for agent in state.agents.values()],
        "ships": [
            f"{ship.name} ({ship.spec}), player {ship.player}, damage {ship.damage}, "
            f"experience {ship.experience}, {[*ship.traits, *ship.scars]}, is gone: {bool(ship.fate)}"
            for ship in state.ships.values()
        ],
    }


def _activations_and_systems(battle):
    state, progress = battle.state, battle.state.progress
    return {
        "active": progress.active,
        "tokens": [f"{each.name} at {each.at[0]:.3f} {each.at[1]:.3f}" for each in progress.tokens.values()],
        "designs": {
            ship.id: [ship.spec.design_id, {counter.name: value for counter, value in ship.counters}]
            for ship in state.ships
            if ship.spec.design_id
        },
    }


def _groups(adventure_game):
    state = adventure_game.state
    return {
        "apart": [
            f"{state.name(key)} at {state.tile(key)}" for key in state.everyone if key not in state.party
        ],
        "memory": state.memory,
        "ending": state.outcome and state.outcome.ending,
    }


_PARTS = {
    1: {Battle: _battle, AdventureGame: _adventure},
    2: {Battle: _activations_and_systems, AdventureGame: _groups, CampaignGame: _campaign},
}
"""By the release that first stored them."""


def reading(session, release):
    parts = [each for since, each in _PARTS.items() if since <= release]
    return [
        {key: value for each in parts if type(game) in each for key, value in each[type(game)](game).items()}
        for game in session.games
    ]


def players_files(library):
    """What is read from the user's folder, beside saves and mods."""
    models = {
        "settings": load_settings(),
        "progress": achievements(),
        **{f"fleet {each.path.stem}": each.fleet for each in list_fleets(library)},
        **{f"agent {each.path.stem}": each.agent_record for each in list_agents(library.catalog.rulebook())},
        **{f"chain {each.chain}": each for each in unfinished_chains()},
    }
    return {name: model.model_dump(mode="json") for name, model in models.items()}


def is_within(stored, loaded):
    """A later format may hold more."""
    if isinstance(stored, dict):
        return all(key in loaded and is_within(value, loaded[key]) for key, value in stored.items())
    if isinstance(stored, list):
        return len(stored) == len(loaded) and all(map(is_within, stored, loaded))
    return stored == loaded
