"""What the other players have done since a player's last turn, in a few words each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.campaign.model import events as ev
from game.campaign.model.state import CampaignState
from game.campaign.rules.battle_setup import title_of


@dataclass(frozen=True)
class Deed:
    player: int
    icon: str
    text: str
    system: str | None = None
    tag: str = ""
    """Its word on the map."""


def _since_last_turn(events: Sequence[ev.CampaignEvent], viewer: int) -> Sequence[ev.CampaignEvent]:
    start, whose = 0, None
    for index, event in enumerate(events):
        if isinstance(event, ev.TurnBegan | ev.MusterBegan):
            start = index if whose == viewer else start
            whose = event.player if isinstance(event, ev.TurnBegan) else None
    return events[start:]


def _deeds(state: CampaignState, event: ev.CampaignEvent, viewer: int | None) -> Iterator[Deed]:
    match event:
        case ev.SystemTaken(cause="claimed" | "won"):
            verb = "Claimed" if event.cause == "claimed" else "Took"
            text, tag = f"{verb} {state.system(event.system).name}", verb.replace("Took", "Taken")
            yield Deed(event.player, "board", text, event.system, tag)
        case ev.Fortified():
            yield Deed(
                event.player, "fit", f"Fortified {state.system(event.system).name}", event.system, "Fortified"
            )
        case ev.FrontOpened(front=front) if front.system and front in state.fronts:
            text = f"Moves on {state.system(front.system).name}, against {state.name_of(front.players[1])}"
            yield Deed(front.players[0], "fire", text)
        case ev.BattleEnded(result=result) if result.winner and viewer not in event.front.players:
            yield Deed(result.winner, "star", f"Won: {title_of(state, event.front)}")
        case ev.EpisodeEnded():
            text = f"Explored {state.system(event.system).name}. {event.text}"
            yield Deed(event.player, "hint", text, event.system, "Explored")
        case ev.ShipJoined(cause="built" | "found"):
            verb = "Launched" if event.cause == "built" else "Gained"
            yield Deed(event.ship.player, "plus", f"{verb} {event.ship.name}, a d{event.ship.spec.die}")
        case ev.ShipTaken() if viewer not in (event.player, event.taken_from):
            yield Deed(event.player, "attach", f"Captured {state.ships[event.ship].name}")


def news_for(state: CampaignState, events: Sequence[ev.CampaignEvent], viewer: int | None) -> list[Deed]:
    """The latest first, less the battles that the viewer was in. Someone who only watches gets everyone's."""
    recent = _since_last_turn(events, viewer or state.to_act)
    return [
        deed for event in reversed(recent) for deed in _deeds(state, event, viewer) if deed.player != viewer
    ]
