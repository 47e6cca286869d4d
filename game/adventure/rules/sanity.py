"""Losing and regaining sanity."""

from game.adventure.content.fields import Throw
from game.adventure.model import events as facts
from game.adventure.model.components import Mind
from game.adventure.model.state import HOUR
from game.adventure.rules import checks
from game.adventure.rules.game_master import GameMaster
from game.adventure.rules.party import lose
from game.adventure.rules.roll_modifiers import attempt, band, scaled


def afflict(gm: GameMaster, agent: str, key: str) -> None:
    state = gm.state
    if not state.is_in_play(agent):
        return
    burden = state.adventure.burdens[key]
    until = None if burden.hours is None else state.seconds + burden.hours * HOUR
    gm.change_body(agent, afflictions=state.body(agent).afflictions | {key: until})
    gm.tell_once(f"{state.name(agent)}: {burden.name}. {burden.text}".strip())


def scar(gm: GameMaster, agent: str, key: str, story: str = "") -> None:
    state, burden = gm.state, gm.state.adventure.burdens[key]
    if state.is_in_play(agent) and key not in state.agent(agent).scars:
        gm.emit(facts.Scarred(id=agent, scar=key, story=story))
        gm.tell(f"{state.name(agent)} is scarred for life: {burden.name}. {burden.text}".strip())


def _shift(
    gm: GameMaster, agent: str, change: int, cause: str, faces: tuple[int, ...], horror: str | None = None
) -> None:
    state = gm.state
    was = state.mind(agent)
    sanity, since = was.sanity + change, None
    if sanity < state.rules.sanity.critical_below:
        since = state.seconds if was.critical_since is None else was.critical_since
    mind = Mind(sanity=sanity, lowest=min(was.lowest, sanity), critical_since=since)
    gm.emit(facts.SanityChanged(id=agent, mind=mind, change=change, cause=cause, faces=faces, horror=horror))


def lose_sanity(
    gm: GameMaster,
    agent: str,
    points: int,
    cause: str,
    faces: tuple[int, ...] = (),
    horror: str | None = None,
) -> None:
    """Every loss of sanity passes through here."""
    state, rules = gm.state, gm.state.rules.sanity
    if points <= 0 or not state.is_in_play(agent):
        return
    before, band_before = state.mind(agent).sanity, band(state, agent)
    _shift(gm, agent, -min(points, before), cause, faces, horror)
    if points >= before or (
        before < rules.madness_below and not checks.passes(gm, agent, rules.madness_check, "Hold on")
    ):
        lose(gm, agent, "madness", cause)
        return
    if (now := band(state, agent)) and now != band_before:
        gm.tell_once(f"{state.name(agent)}: {now.name}. {now.text}")
    if shocks := [shock for shock in rules.shocks if points >= shock.at_least]:
        afflict(gm, agent, max(shocks, key=lambda shock: shock.at_least).affliction)


def regain_sanity(gm: GameMaster, agent: str, points: int, cause: str, faces: tuple[int, ...] = ()) -> None:
    if (gain := min(points, gm.state.rules.creation.sanity - gm.state.mind(agent).sanity)) > 0:
        _shift(gm, agent, gain, cause, faces)


def suffer(
    gm: GameMaster, agent: str, amount: str, cause: str, percent: int = 100, horror: str | None = None
) -> None:
    """In full, with no check."""
    if gm.state.is_in_play(agent):
        points, faces = gm.throw(amount, cause)
        lose_sanity(gm, agent, scaled(points, percent), cause, faces, horror)


def face_horror(gm: GameMaster, agent: str, kind: str, cause: str) -> None:
    state = gm.state
    if not state.is_in_play(agent):
        return
    amount = state.rules.sanity.horrors[kind]
    result = checks.roll(gm, attempt(state, agent, state.rules.sanity.check), f"Sanity: {cause}")
    if result == "failure":
        suffer(gm, agent, amount, cause, horror=kind)
    elif result == "success":
        lose_sanity(gm, agent, Throw.read(amount).count, cause, horror=kind)


def fail_projection(gm: GameMaster, agent: str) -> None:
    rules = gm.state.rules.psychosphere
    afflict(gm, agent, rules.failure_affliction)
    face_horror(gm, agent, rules.failure_horror, "A failed projection")
