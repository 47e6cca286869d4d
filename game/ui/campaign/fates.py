"""What a battle did to each ship, told as a short story."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.campaign.model import events as ev
from game.campaign.model.records import Warship
from game.campaign.model.state import CampaignState
from game.campaign.text.descriptions import listed, record_line
from game.core.wording import counted
from game.ui.campaign.reports import Report
from game.ui.kit import theme

_TAGS = {
    # The most dramatic first.
    "Won back": theme.GOOD,
    "Prize": theme.GOLD,
    "Captured": theme.BAD,
    "Lost": theme.BAD,
    "Ransomed": theme.FIRE,
    "Scarred": theme.FIRE,
    "Towed home": theme.FIRE,
    "Promoted": theme.GOLD,
    "": theme.MUTED,
}


@dataclass(frozen=True)
class Fate:
    ship: Warship
    """As it came out."""
    tag: str
    story: str
    """Empty for a ship that only came through."""
    deeds: str
    """Its kills and prizes in this battle, in brief."""
    was_of: int | None
    """Who brought it to the battle. None for a chain's enemy."""
    experience_before: int

    def to_its_loser(self) -> "Fate":
        return replace(self, tag="Captured")

    @property
    def colour(self) -> theme.Rgb:
        return _TAGS[self.tag]


def _told(state: CampaignState, ship: Warship, event: ev.CampaignEvent) -> tuple[str, str]:
    """A tag and a sentence."""
    match event:
        case ev.Served() if event.kills or event.prizes:
            deeds = [
                f"{verb} {listed(names)}"
                for verb, names in (("destroyed", event.kills), ("captured", event.prizes))
                if names
            ]
            return "", f"It {', and '.join(deeds)}."
        case ev.WreckRolled() if event.face >= event.needed:
            return (
                "Towed home",
                f"Its wreck was towed home (rolled {event.face}, needed {event.needed}).",
            )
        case ev.WreckRolled():
            return "", f"Its wreck broke up (rolled {event.face}, needed {event.needed})."
        case ev.Scarred():
            scar = state.campaign.scars[event.scar]
            return "Scarred", f"Its scar is {scar.name}: {scar.text}"
        case ev.ShipTaken() if event.player == ship.first_player:
            return (
                "Won back",
                f"It is back under its own flag{f', thanks to {event.by}' if event.by else ''}.",
            )
        case ev.ShipTaken():
            boarded = f"{event.by} boarded it, and it" if event.by else "It"
            return "Prize", f"{boarded} now flies the flag of {state.name_of(event.player)}."
        case ev.Ransomed():
            boarder = event.by or state.name_of(event.captor)
            return "Ransomed", f"{boarder} took it, but had no crew to spare, and sent it home for a ransom."
        case ev.ShipJoined():
            return "Prize", "It struck its colours, and joins the fleet."
        case ev.ShipLost():
            end = f"It fell to {event.by}" if event.by else f"It was {event.fate}"
            after = f", after {record_line(ship)}" * bool(ship.battles)
            is_spent = event.fate == "destroyed" and len(ship.scars) >= state.campaign.ships.most_scars > 0
            after += ". It was too scarred to save" * is_spent
            return "Lost" if event.fate == "destroyed" else "Captured", f"{end}{after}."
        case ev.PromotionOffered() if not state.is_finale:
            return "Promoted", "It has earned a trait."
    return "", ""


def _deeds(events: Sequence[ev.CampaignEvent]) -> str:
    served = [each for each in events if isinstance(each, ev.Served)]
    counts = (
        ("kill", sum(len(each.kills) for each in served)),
        ("prize", sum(len(each.prizes) for each in served)),
    )
    return ", ".join(counted(count, noun) for noun, count in counts if count)


def _fate(report: Report, key: str, events: Sequence[ev.CampaignEvent]) -> Fate:
    state, ship, before = report.after, report.after.ships[key], report.before.ships.get(key)
    # The log has the roll for a wreck before its loss, and the story has the shot first.
    in_order = sorted(
        events, key=lambda each: (not isinstance(each, ev.Served), not isinstance(each, ev.ShipLost))
    )
    tags, sentences = zip(*(_told(state, ship, event) for event in in_order), strict=True)
    return Fate(
        ship,
        min(tags, key=list(_TAGS).index),
        " ".join(filter(None, sentences)),
        _deeds(events),
        before.player if before else None,
        before.experience if before else 0,
    )


def fates_in(report: Report) -> list[Fate]:
    """The most dramatic first, and of those the best known."""
    by_ship: dict[str, list[ev.CampaignEvent]] = {}
    for event in report.events:
        if isinstance(event, ev.ShipEvent | ev.ShipJoined):
            by_ship.setdefault(event.ship if isinstance(event.ship, str) else event.ship.id, []).append(event)
    fates = [_fate(report, key, events) for key, events in by_ship.items()]
    return sorted(fates, key=lambda each: (list(_TAGS).index(each.tag), -each.ship.experience))
