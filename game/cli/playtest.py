"""`ortus simulate ADVENTURE`: the runs, and their report on the terminal."""

import json
from collections import defaultdict
from pathlib import Path

from game.adventure.ai.players import STYLES, Style
from game.adventure.content.adventure import Adventure
from game.adventure.content.fields import MAX_AGENTS
from game.cli.progress import working
from game.cli.terminal import print_table, say, usage_error
from game.packs.schema import as_id, excerpt, suggestion
from game.simulation import export
from game.simulation.adventure_run import briefing_for
from game.simulation.playtest import Playtest, playtest
from game.storage.atomic import write_atomically

_SEEDS_SHOWN = 3


def _style(text: str | None) -> Style:
    name = STYLES[0] if text is None else text.strip().lower()
    for style in STYLES:
        if style == name:
            return style
    raise usage_error(f"`{excerpt(name)}` does not play adventures; {suggestion(name, STYLES)}", "--ai")


def _print_counts(heading: str, counts: dict[str, int], games: int) -> None:
    if counts:
        say()
        rows: list[list[object]] = [[key, count, f"{count / games:.0%}"] for key, count in counts.items()]
        print_table([heading, "games", "share"], rows, words=1)


def _print_stuck(result: Playtest) -> None:
    seeds = defaultdict(list)
    for each in result.stuck:
        seeds[each.cause, each.place].append(str(each.seed))
    if seeds:
        say()
        rows: list[list[object]] = [
            [*where, ", ".join(found[:_SEEDS_SHOWN]), len(found)] for where, found in seeds.items()
        ]
        print_table(["stuck", "in", "first seeds", "games"], rows, words=3)


def _print(result: Playtest, builds: list[str]) -> None:
    games, wins, stuck = len(result.runs), result.rate.wins, len(result.stuck)
    say(f"{result.script.title}: {result.style} play by {', '.join(builds)}.")
    say(f"Games: {games}. Won: {wins}. Lost: {games - wins - stuck}. Stuck: {stuck}.")
    say(f"Win rate, with its 95% interval: {result.rate}.")
    _print_counts("ending", result.endings, games)
    _print_counts("cause of loss", result.causes_of_loss, games)
    _print_stuck(result)
    if result.length:
        say()
        rows: list[list[object]] = [
            [name, *(f"{value:g}" for value in spread)] for name, spread in result.length.items()
        ]
        print_table(["length", "least", "median", "most"], rows, words=1)
    say()
    if new := result.new_in_a_second_run:
        say(f"New in a second win: {', '.join(f'{share:.0%} of {kind}' for kind, share in new.items())}.")
    say(f"Games in which someone was hungry, thirsty or tired: {result.went_without}.")
    for kind, keys in result.unreached.items():
        say(f"{kind.capitalize()} that no game reached: {', '.join(keys) or 'none'}.")


def simulate_adventure(
    adventure: Adventure,
    builds: list[str],
    ai: str | None,
    *,
    games: int,
    seed: int,
    jobs: int | None,
    csv: Path | None,
    as_json: bool,
) -> None:
    if len(builds) > MAX_AGENTS:
        raise usage_error(f"give 1 to {MAX_AGENTS}, with commas between", "--build")
    style, builds = _style(ai), builds or [next(iter(adventure.rules.builds))]
    briefing, builds = briefing_for(adventure, builds), list(map(as_id, builds))
    with working(games, jobs) as workers:
        result = playtest(briefing, style, games, seed, workers)
    if csv:
        write_atomically(csv, export.runs_csv(result))
    if as_json:
        say(json.dumps({**export.playtest_json(result), "builds": builds, "seed": seed}))
    else:
        _print(result, builds)
