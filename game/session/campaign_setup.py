"""From a campaign's file and the players' choices to its set-up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from game.battle.content.faction import Faction
from game.battle.content.fleet import Fleet
from game.battle.content.head_starts import ships_head_start
from game.battle.content.ruleset import Ruleset
from game.battle.content.scenario import ComputerLevel, Scenario, Victory
from game.battle.content.scenario_placement import WrittenShip
from game.battle.content.spec import Spec
from game.battle.model.setup import SEAT_COLOURS, Seat
from game.campaign.content.campaign import Campaign
from game.campaign.content.checks import rewards_in
from game.campaign.content.generator import generate
from game.campaign.content.sector import Episode, EpisodeEnding
from game.campaign.content.ships import MOST_SHIPS
from game.campaign.game import CampaignGame
from game.campaign.model.setup import CampaignSetup, ChapterBattle, Commander, Limits, PackedEpisode
from game.core.dice import derived_seed, new_seed
from game.core.errors import ContentError
from game.library.library import Library
from game.packs.problems import blaming
from game.packs.schema import MAX_PLAYERS, as_name, pick
from game.session.build_setup import default_fleet, library_for, ruleset_of, scenario_setup, with_every_ending
from game.session.campaign_rehearsal import battle_problems
from game.session.head_starts import fleet_with_head_start

CHAIN_LINEUP = 20
"""The most ships in a chapter whose scenario sets no limit."""


@dataclass(frozen=True)
class Entrant:
    faction: str = ""
    """A chain's is that of its first scenario's first seat."""
    name: str = ""
    """By default, the faction's."""
    computer: ComputerLevel | None = None
    colour: str = ""
    fleet: Fleet | None = None
    """By default, the one that the faction brings to the campaign's scenario."""


def _commander(
    player: int, entrant: Entrant, faction: Faction, ships: Sequence[WrittenShip], taken: list[str]
) -> Commander:
    if not 0 < len(ships) <= MOST_SHIPS:
        raise ContentError(
            f"a campaign begins with 1 to {MOST_SHIPS} ships, and {faction.name} has {len(ships)}"
        )
    name = as_name(entrant.name, faction.name)
    taken.append(name if name not in taken else f"{name[:57]} {player}")
    return Commander(
        name=taken[-1],
        colour=entrant.colour or SEAT_COLOURS[player - 1],
        faction=faction.id,
        computer=entrant.computer,
        ships=tuple(ships),
    )


def _unplaced(fleet: Fleet) -> list[WrittenShip]:
    return [WrittenShip(name=ship.name, spec=ship.spec) for ship in fleet.ships]


def _builders(
    library: Library, campaign: Campaign, ruleset: Ruleset, players: Sequence[Faction]
) -> dict[str, Faction]:
    """The players' factions, and those of the ships that can be found."""
    factions = {each.id: each for each in players}
    with blaming(("ships", "militia")):
        ruleset.check(campaign.ships.militia)
    for where, reward in rewards_in(campaign):
        if found := reward.ship:
            with blaming((*where, "ship")):
                if found.faction:
                    factions.setdefault(found.faction, library.faction(found.faction))
                for builder in [factions[found.faction]] if found.faction else players:
                    ruleset.check(builder.built(found.spec))
    return factions


def _limits(scenario: Scenario) -> Limits:
    return Limits(
        points=scenario.seats[0].points or scenario.points, ships=scenario.most_ships or CHAIN_LINEUP
    )


def _ship_rules(ruleset: Ruleset) -> object:
    plain, full = Spec(0), Spec(0, elite=True, hardpoints=1, boarding=True, ram=True, carrier=True)
    return ruleset.drawing_on().classes, ruleset.costs, ruleset.fielded(plain), ruleset.fielded(full)


def _chain(library: Library, campaign: Campaign, entrant: Entrant) -> CampaignSetup:
    chapters = {}
    for key, chapter in campaign.chapters.items():
        with blaming(("chapters", key, "scenario")):
            scenario = library.scenario(chapter.scenario)
            setup = scenario_setup(library, scenario)
            if scenario.is_lesson or setup.seat(1).passive:
                raise ContentError(f"{scenario.name} is a lesson, or its first seat is passive")
            if not any(each.player == 1 for each in setup.table.deployments):
                raise ContentError(f"{scenario.name} needs a deployment zone for player 1's carried fleet")
            replaced = set() if setup.seat(1).is_placed else {ship.name for ship in setup.seat(1).fleet.ships}
            if named := sorted(setup.named_ships & replaced):
                raise ContentError(
                    f"an objective of {scenario.name} names {named[0]}, and the carried fleet takes its "
                    "place; give that seat's ships an `at`, and they join the battle as well"
                )
        for player in setup.players[1:]:
            setup = setup.with_computer(player, setup.seat(player).computer or "captain")
        chapters[key] = ChapterBattle(setup=setup, limits=_limits(scenario))
    first = next(iter(chapters.values()))
    seat, ruleset = first.setup.seat(1), first.setup.ruleset
    for key, each in chapters.items():
        if _ship_rules(each.setup.ruleset) != _ship_rules(ruleset):
            with blaming(("chapters", key, "scenario")):
                raise ContentError(
                    "builds ships by other rules than the first chapter's, so none could carry over"
                )
    if seat.is_placed:
        raise ContentError(
            "the first chapter's first seat is the carried fleet, so leave its ships without `at`"
        )
    others = {each.faction.id: each.faction for chapter in chapters.values() for each in chapter.setup.seats}
    opening = library.scenario(next(iter(campaign.chapters.values())).scenario)
    entrant = replace(entrant, name=entrant.name or opening.seats[0].name or "")
    return CampaignSetup(
        campaign=campaign,
        commanders=(_commander(1, entrant, seat.faction, seat.written or _unplaced(seat.fleet), []),),
        factions=others | _builders(library, campaign, ruleset, [seat.faction]),
        ruleset=ruleset,
        limits=first.limits,
        victory=first.setup.victory or Victory(),
        chapters=chapters,
    )


def _with_every_ending(library: Library, key: str, episode: Episode) -> Episode:
    with blaming(("episodes", key)):
        endings = library.catalog.adventure(key).script.endings
        for each in episode.endings:
            pick("ending", each, endings)
    written = {each: episode.endings.get(each, EpisodeEnding()) for each in endings}
    worded = {
        each: it.model_copy(update={"text": it.text or f"{endings[each].title.rstrip('.')}."})
        for each, it in written.items()
    }
    return episode.model_copy(update={"endings": worded})


def _evened(
    library: Library,
    campaign: Campaign,
    scenario: Scenario,
    commanders: Sequence[Commander],
    fleets: Sequence[Fleet],
) -> Iterator[Commander]:
    """With what follows from their first fleets' head starts. One written for the scenario has its own."""
    seats = [
        Seat(name=each.name, colour=each.colour, team=1, faction=library.faction(each.faction), fleet=fleet)
        for each, fleet in zip(commanders, fleets, strict=True)
    ]
    keys = [fleet_with_head_start(library, scenario, seat) for seat in seats]
    sums, figures = [], []
    for player, (seat, key) in enumerate(zip(seats, keys, strict=True), 1):
        rows = scenario.ship_head_starts + seat.faction.ship_head_starts
        sums.append(
            seat.faction.head_start + ships_head_start(rows, (each.spec for each in seat.fleet.ships))
        )
        named = library.fleet(key) if key else None
        figure = (named.head_start or 0) if named else sums[-1]
        figure += trait.head_start if (trait := campaign.trait_of(seat.faction.id)) else 0
        against = {each.fleet: each.add for each in named.head_start_against} if named else {}
        figures.append(
            {
                rival: figure + against.get(each or "", 0)
                for rival, each in enumerate(keys, 1)
                if rival != player
            }
        )
    means = [round(fmean(each.values())) for each in figures]
    for commander, summed, by_rival, mean in zip(commanders, sums, figures, means, strict=True):
        fitted = {rival: figure - summed for rival, figure in by_rival.items()}
        yield commander.model_copy(update={"fitted": fitted, "handicap": mean - min(means)})


def _sector(library: Library, campaign: Campaign, entrants: Sequence[Entrant], seed: int) -> CampaignSetup:
    with blaming(("sector", "scenario")):
        scenario = library.scenario(campaign.sector.scenario)
    ruleset, factions = ruleset_of(library, scenario), [library.faction(each.faction) for each in entrants]
    commanders, fleets, names = [], [], list[str]()
    for player, (entrant, faction) in enumerate(zip(entrants, factions, strict=True), 1):
        fleet = entrant.fleet or default_fleet(
            library_for(library, scenario), scenario, faction, ruleset, scenario.points
        )
        fleet = fleet.bound_to(faction).fielded(ruleset)
        fleet.check(ruleset, faction)
        if entrant.fleet and (cost := fleet.cost(ruleset)) > scenario.points:
            raise ContentError(f"{fleet.name} costs {cost} points, and the limit is {scenario.points}")
        commanders.append(_commander(player, entrant, faction, _unplaced(fleet), names))
        fleets.append(fleet)
    is_evened = scenario.fairness == "head_start"
    if is_evened:
        commanders = list(_evened(library, campaign, scenario, commanders, fleets))
    episodes = {key: _with_every_ending(library, key, each) for key, each in campaign.episodes.items()}
    campaign = campaign.model_copy(update={"episodes": episodes})
    sector = generate(campaign, len(entrants), derived_seed(seed, "sector"))
    with blaming(("finale", "links_of")):
        linked = (
            library.scenario(campaign.finale.links_of).links
            if campaign.finale and campaign.finale.links_of
            else ()
        )
        links = tuple(with_every_ending(library, link) for link in linked)
    used = {each.episode for each in sector.systems.values() if each.episode} | {
        each.episode for each in links
    }
    adventures = {key: library.catalog.adventure(key) for key in sorted(used)}
    return CampaignSetup(
        campaign=campaign,
        commanders=tuple(commanders),
        factions=_builders(library, campaign, ruleset, factions),
        ruleset=ruleset,
        limits=_limits(scenario),
        victory=scenario.victory,
        ship_head_starts=scenario.ship_head_starts if is_evened else None,
        sector=sector,
        links=links,
        episodes={
            key: PackedEpisode(
                title=each.script.title,
                text=each.model_dump_json(exclude={"images"}, exclude_defaults=True),  # a sixth as long
                images=tuple(each.images),
            )
            for key, each in adventures.items()
        },
        images={key: image for each in adventures.values() for key, image in each.images.items()},
    )


def seats_in(campaign: Campaign) -> range:
    """How many may play."""
    return range(1, 2) if campaign.is_chain else range(2, MAX_PLAYERS + 1)


def usual_factions(library: Library, campaign: Campaign) -> list[str]:
    """For when nobody has chosen: those of its scenario's first seats."""
    first = next(iter(campaign.chapters)) if campaign.is_chain else None
    where = ("chapters", first, "scenario") if first else ("sector", "scenario")
    with blaming(library.campaign_file(campaign.id), where):
        scenario = library.scenario(campaign.chapters[first].scenario if first else campaign.sector.scenario)
    return [seat.faction for seat in scenario.seats[: seats_in(campaign)[0]]]


def campaign_setup(library: Library, key: str, entrants: Sequence[Entrant], seed: int) -> CampaignSetup:
    campaign = library.campaign(key)
    if len(entrants) not in seats_in(campaign):
        raise ContentError(
            f"{campaign.name} is for {'one player' if campaign.is_chain else 'two to four players'}"
        )
    with blaming(library.campaign_file(key)):
        return (
            _chain(library, campaign, entrants[0])
            if campaign.is_chain
            else _sector(library, campaign, entrants, seed)
        )


def new_campaign(
    library: Library, key: str, entrants: Sequence[Entrant], seed: int | None = None
) -> CampaignGame:
    seed = new_seed() if seed is None else seed
    game = CampaignGame.start(campaign_setup(library, key, entrants, seed), seed)
    if problems := battle_problems(game.state):
        raise ContentError(*(each.within(library.campaign_file(key)) for each in problems))
    return game
