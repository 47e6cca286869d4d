"""`ortus simulate`: its options, and which kind of batch they ask for."""

from pathlib import Path
from typing import Annotated

import typer

from game.battle.ai.players import LEVELS, Level
from game.cli.batch import Batch
from game.cli.loading import loading_for_good
from game.cli.options import AsJson, EqualPoints, Mods, bot_in, library_with
from game.cli.outputs import writing
from game.cli.terminal import usage_error
from game.core.errors import ContentError
from game.library.library import Library
from game.packs.schema import MAX_PLAYERS, MAX_POINTS, as_id, excerpt, pick, suggestion
from game.session.bots import Bot
from game.simulation import export
from game.simulation.matchup import Terms
from game.storage.atomic import write_atomically


def _listed(text: str | None, option: str) -> list[str]:
    items = [] if text is None else [item.strip() for item in text.split(",")]
    if not all(items):
        raise usage_error("has an empty entry", option)
    return items


def _is_bot(player: str) -> bool:
    return player.lower().endswith(".py")


def _levels(players: list[str]) -> list[Level]:
    """A bot's entry has the default."""
    known: dict[str, Level] = {level: level for level in LEVELS}
    names = ["captain" if _is_bot(player) else player.lower() for player in players]
    for name in names:
        if name not in known:
            hint = suggestion(name, (*LEVELS, "a bot's .py file"))
            raise usage_error(f"unknown player `{excerpt(name)}`; {hint}", "--ai")
    return [known[name] for name in names]


def _bots(players: list[str]) -> list[Bot | None]:
    bots = {player: bot_in(player) for player in dict.fromkeys(players) if _is_bot(player)}
    return [bots.get(player) for player in players]


def _check_bots(players: list[str], *, is_plain_run: bool) -> None:
    if any(map(_is_bot, players)) and not is_plain_run:
        raise usage_error("a bot plays battles, without --matrix, --handicap or --price", "--ai")


def _check_entries(factions: list[str], fleets: list[str], levels: list[Level]) -> None:
    given = {"--factions": len(factions), "--fleets": len(fleets), "--ai": len(levels) if levels[1:] else 0}
    counts = {option: count for option, count in given.items() if count}
    for option, count in counts.items():
        if not 2 <= count <= MAX_PLAYERS:
            raise usage_error(f"give 2 to {MAX_PLAYERS}, with commas between", option)
    if len(set(counts.values())) > 1:
        raise usage_error("give the same number of each", " and ".join(counts))


def _check_tournament(factions: list[str], fleets: list[str], levels: list[Level]) -> None:
    if fleets:
        raise usage_error("--matrix and --handicap play the stock fleets", "--fleets")
    if len(set(levels)) > 1:
        raise usage_error("--matrix and --handicap take one level for all", "--ai")
    if len(set(map(as_id, factions))) < len(factions):
        raise usage_error("names a faction twice", "--factions")


def _kind_of(library: Library, text: str) -> str:
    """If several have the id, a scenario wins, and then an adventure."""
    if as_id(text) in library.scenarios:
        return "battle"
    kinds = dict.fromkeys(library.campaign_ids, "campaign") | dict.fromkeys(library.catalog.ids, "adventure")
    return pick("scenario or adventure", text, kinds | dict.fromkeys(library.scenarios, "battle"))


def _refuse_given(options: dict[str, object], reason: str) -> None:
    if given := [name for name, value in options.items() if value is not None and value is not False]:
        raise usage_error(reason, " and ".join(given))


def simulate(
    scenario: Annotated[
        str, typer.Argument(help="A scenario's, an adventure's or a campaign's id.")
    ] = "skirmish",
    factions: Annotated[str | None, typer.Option(metavar="A,B", help="Two to four factions.")] = None,
    fleets: Annotated[str | None, typer.Option(metavar="A,B", help="Fleets, as ids or .toml files.")] = None,
    ai: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help=f"One for all, or one each: {', '.join(LEVELS)} or a bot's .py file; by default captain. "
            "For an adventure, careful (the default) or random.",
        ),
    ] = None,
    build: Annotated[
        str | None, typer.Option(metavar="ID,ID", help="An adventure's party: one to four example builds.")
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", min=1, help="Games for each pairing.")] = 100,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same results.")] = 1,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=1024, help="Processes; by default, one a core.")
    ] = None,
    fixed_seats: Annotated[bool, typer.Option("--fixed-seats", help="Do not alternate seats.")] = False,
    map_id: Annotated[str | None, typer.Option("--map", metavar="ID", help="Another map.")] = None,
    points: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=MAX_POINTS, help="Other points for each seat.")
    ] = None,
    fair_points: Annotated[
        bool,
        typer.Option("--fair-points", help="Give each faction its share of the points, and no head start."),
    ] = False,
    equal_points: EqualPoints = False,
    matrix: Annotated[bool, typer.Option("--matrix", help="Play every pair of factions.")] = False,
    handicap: Annotated[
        bool, typer.Option("--handicap", help="Work out fair points, or in a Clash head starts.")
    ] = False,
    price: Annotated[
        str | None,
        typer.Option(metavar="DESIGN", help="Work out a fair price for a design: ID, or FACTION/ID."),
    ] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each game.")] = None,
    png: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the matrix as a heat map.")] = None,
    as_json: AsJson = False,
    mod: Mods = None,
) -> None:
    """Play computer games without a window, and report who wins."""
    with loading_for_good():
        library = library_with(mod)
    kind = _kind_of(library, scenario)
    if kind == "adventure":
        from game.cli.playtest import simulate_adventure  # a battle starts sooner without agent mode

        for_battles: dict[str, object] = {
            "--factions": factions,
            "--fleets": fleets,
            "--fixed-seats": fixed_seats,
            "--map": map_id,
            "--points": points,
            "--fair-points": fair_points,
            "--equal-points": equal_points,
            "--matrix": matrix,
            "--handicap": handicap,
            "--price": price,
            "--png": png,
        }
        _refuse_given(for_battles, "for battles only, and this is an adventure")
        adventure, builds = library.catalog.adventure(scenario), _listed(build, "--build")
        with writing(csv):
            simulate_adventure(
                adventure, builds, ai, games=games, seed=seed, jobs=jobs, csv=csv, as_json=as_json
            )
        return
    _refuse_given({"--build": build}, f"for adventures only, and this is a {kind}")
    faction_ids, fleet_ids = _listed(factions, "--factions"), _listed(fleets, "--fleets")
    players = _listed("captain" if ai is None else ai, "--ai")
    levels = _levels(players)
    _check_bots(players, is_plain_run=kind == "battle" and not (matrix or handicap or price is not None))
    if kind == "campaign":
        from game.cli.campaigns import simulate_campaign

        for_battles = {
            "--map": map_id,
            "--points": points,
            "--fair-points": fair_points,
            "--equal-points": equal_points,
            "--handicap": handicap,
            "--price": price,
            "--png": png,
        }
        _refuse_given(for_battles, "for battles only, and this is a campaign")
        (_check_tournament if matrix else _check_entries)(faction_ids, fleet_ids, levels)
        with writing(csv):
            simulate_campaign(
                library,
                scenario,
                faction_ids,
                fleet_ids,
                levels,
                games=games,
                seed=seed,
                jobs=jobs,
                fixed_seats=fixed_seats,
                matrix=matrix,
                csv=csv,
                as_json=as_json,
            )
        return
    if matrix and handicap:
        raise usage_error("give one or the other", "--matrix and --handicap")
    if equal_points:
        _refuse_given(
            {"--fair-points": fair_points, "--handicap": handicap}, "does not go with --equal-points"
        )
    if price is not None:
        others: dict[str, object] = {
            "--factions": factions,
            "--fleets": fleets,
            "--matrix": matrix,
            "--handicap": handicap,
            "--fixed-seats": fixed_seats,
        }
        _refuse_given(others, "does not go with --price, where the design's faction fights itself")
        if len(set(levels)) > 1:
            raise usage_error("--price takes one level for both sides", "--ai")
    if png and not matrix:
        raise usage_error("goes with --matrix", "--png")
    (_check_tournament if matrix or handicap else _check_entries)(faction_ids, fleet_ids, levels)
    terms = Terms(library, library.scenario(scenario), map_id, points, fair_points, fixed_seats, equal_points)
    if (matrix or handicap) and terms.names_a_ship:
        raise ContentError(
            f"{terms.scenario.name} has an objective that names a ship, so needs its own fleets"
        )
    batch = Batch(terms, [library.faction(key) for key in faction_ids], levels, games, seed, jobs, as_json)
    with writing(csv, png):
        if matrix or handicap or price is not None:
            from game.cli import balancing  # a plain batch starts sooner without it

            if matrix:
                played = balancing.report_matrix(batch, png)
            elif price is not None:
                played = balancing.report_price(batch, price)
            else:
                played = balancing.report_handicap(batch)
        else:
            played = batch.series([library.fleet_or_file(text) for text in fleet_ids], _bots(players))
        if csv:
            write_atomically(csv, export.games_csv(played))
