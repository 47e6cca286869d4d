"""The stretches of a campaign's log that a player is stopped to read."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from game.campaign.model import events as ev
from game.campaign.model.apply import replayed
from game.campaign.model.setup import CampaignSetup
from game.campaign.model.state import CampaignState
from game.campaign.text.narration import Line, lines


@dataclass(frozen=True)
class Report:
    head: ev.SeasonBegan | ev.BattleEnded | ev.EpisodeEnded
    events: Sequence[ev.CampaignEvent]
    """What followed from it."""
    before: CampaignState
    after: CampaignState
    lines: Sequence[Line]


def _concerns(event: ev.CampaignEvent, people: Collection[int]) -> bool:
    if isinstance(event, ev.BattleEnded):
        return event.front.is_finale or any(player in people for player in event.front.players)
    return not isinstance(event, ev.EpisodeEnded) or event.player in people


def reports_in(
    setup: CampaignSetup, log: Sequence[ev.CampaignEvent], first: int, people: Collection[int]
) -> Iterator[Report]:
    """From that event on. What the computers do among themselves is left for the news."""
    for index, head in enumerate(log[first:], first):
        if isinstance(head, ev.SeasonBegan | ev.BattleEnded | ev.EpisodeEnded) and _concerns(head, people):
            events = list(takewhile(lambda each: not each.is_milestone, log[index + 1 :]))
            so_far, own = log[: index + 1 + len(events)], {id(each) for each in (head, *events)}
            told = [line for line in lines(setup, so_far) if id(line.event) in own]
            yield Report(head, events, replayed(setup, log[:index]), replayed(setup, so_far), told)
