"""Leaving the body for a place in the Psychosphere, and coming back."""

from game.adventure.content.outcome import Outcome
from game.adventure.content.rulebook import Layer
from game.adventure.model import events as facts
from game.adventure.model import flag_keys
from game.adventure.model.components import Split, Threat
from game.adventure.model.state import AdventureState
from game.adventure.rules import checks, groups, party, psychosphere, sanity, travel
from game.adventure.rules.conditions import holds, is_hunted, projection_points
from game.adventure.rules.game_master import GameMaster, Plan, require
from game.adventure.rules.roll_modifiers import able, attempt


def layer_of(state: AdventureState, place: str) -> Layer | None:
    key = state.script.places[place].layer
    return state.rules.psychosphere.layers[key] if key else None


def _with_points(state: AdventureState, points: int) -> list[str]:
    return [key for key in able(state) if projection_points(state, key) >= points]


def bar(state: AdventureState, outcome: Outcome, agent: str | None = None) -> str | None:
    """Why that agent, or anyone, could not follow the outcome's own `travel`."""
    layer = layer_of(state, travel.destination(state, outcome.travel)[0]) if outcome.travel else None
    if layer is None:
        return None
    if not state.split and not holds(state, state.script.psychosphere):
        return "The Psychosphere is closed here."
    going = _with_points(state, layer.projection - max(0, outcome.projection))
    return None if (agent in going if agent else going) else f"Needs {layer.projection} projection points."


def only_watches(state: AdventureState) -> str | None:
    """Why nothing here can be spoken to or moved."""
    points = state.rules.psychosphere.acts_at
    if state.place.layer and not _with_points(state, points):
        return f"You can only watch. To speak or touch here takes {points} projection points."
    return None


def _rejoin(gm: GameMaster, split: Split) -> None:
    """Those who were lost out there have left their gear with their bodies."""
    state = gm.state
    travel.switch_to(gm, split.place)
    gm.emit(facts.PartySplit(split=None))
    for agent, position in split.positions.items():
        gm.emit(facts.Moved(id=agent, to=position.tile, facing=position.facing))
        if agent in state.lost:
            party.bequeath(gm, agent)


def wake(gm: GameMaster) -> None:
    if split := gm.state.split:
        has_anyone_come = bool(gm.state.party)
        _rejoin(gm, split)
        if not split.drone:
            gm.tell("The body takes you back, stiff and cold." if has_anyone_come else "")
            groups.join(gm)


def set_out(gm: GameMaster, place: str) -> bool:
    """Splits or joins the party, as going there calls for. Returns whether anybody can go."""
    if gm.state.flying:
        wake(gm)
    state, split = gm.state, gm.state.split
    if not (layer := layer_of(state, place)):
        if split:
            _rejoin(gm, split)
        return True
    if not (going := _with_points(state, layer.projection)):
        gm.tell(f"{layer.name}: nobody has the {layer.projection} projection points to go there.")
        return False
    staying = tuple(key for key in state.party if key not in going)
    split = split or Split(
        place=state.place_id, positions={key: state.position(key) for key in state.party}, waiting=()
    )
    gm.emit(facts.PartySplit(split=split.model_copy(update={"waiting": split.waiting + staying})))
    gm.mark(flag_keys.preyed_on(state.script.places[place].layer or ""), state.steps)
    if staying:
        gm.tell(f"Left with the bodies: {', '.join(map(state.name, staying))}.")
    return True


def acclimatise(gm: GameMaster, *, is_new: bool) -> None:
    """To the layer that the party has just entered, if it is one."""
    state = gm.state
    if not (layer := layer_of(state, state.place_id)):
        return
    gm.tell_once(f"{layer.name}. {layer.text}".strip())
    for agent in list(state.party):
        mark = flag_keys.plumbed(state.place.layer or "", agent)
        if layer.horror and mark not in state.marks:
            gm.mark(mark)
            sanity.face_horror(gm, agent, layer.horror, layer.name)
        if is_new and agent in state.party:
            psychosphere.gain_points(gm, agent, layer.insight)


def be_preyed_on(gm: GameMaster) -> bool:
    """Those who wait out there as another group are, too."""
    state = gm.state
    if not (state.split or state.groups):
        return False
    layers = {
        key: state.script.places[state.company(key)[0]].layer for key in (*state.party, *state.elsewhere)
    }
    for name in dict.fromkeys(filter(None, layers.values())):
        layer, mark = state.rules.psychosphere.layers[name], flag_keys.preyed_on(name)
        if layer.preys and state.steps >= state.marks.get(mark, 0) + layer.every_steps:
            gm.mark(mark, state.steps)
            for agent in (key for key in layers if layers[key] == name):
                tried = attempt(state, agent, layer.check, is_horror=True)
                if checks.roll(gm, tried, "Something feeds") == "failure":
                    sanity.suffer(gm, agent, layer.preys, layer.name)
            return True
    return False


def _fall_back(gm: GameMaster) -> None:
    projected = list(gm.state.party)
    wake(gm)
    for agent in projected:
        sanity.fail_projection(gm, agent)


def be_thrown_back(gm: GameMaster, creature: str, quarry: str) -> None:
    state = gm.state
    gm.mark(flag_keys.AMBUSH, None)
    gm.tell(f"{state.name(creature)} closes on {state.name(quarry)}, and the thread snaps taut.", "story")
    if attack := state.creature(creature).mental_attack:
        psychosphere.threaten(gm, Threat(target=quarry, mental_attack=attack))
    _fall_back(gm)


def plan_wake(state: AdventureState) -> Plan:
    require(state.split, "You are in your body already.")
    return _fall_back if state.place.layer and is_hunted(state) else wake
