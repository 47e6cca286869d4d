"""What a sheet's points are worth, as exact odds."""

from functools import partial

from pygame import FRect

from game.adventure.content.outcome import Check
from game.adventure.model.rolls import Attempt
from game.adventure.roster.sheet_odds import check_odds, points, sneak_odds, usual_check
from game.core.wording import counted, percent
from game.ui.adventure.roster.pictures import RESULT_COLOURS, draw_odds
from game.ui.adventure.roster.sheet_draft import SheetDraft
from game.ui.kit import theme
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, centred
from game.ui.kit.painter import Painter
from game.ui.shell.page import section

_ROW = 22
_FIELD_HEIGHT = 286


def _draw_row(paint: Painter, rect: FRect, label: str, attempt: Attempt, width: float) -> None:
    odds, row = attempt.odds, Space(rect)
    paint.text(percent(odds.passing), row.right(44, gap=4), theme.SMALL_STRONG, align="right")
    if paint.width(label, theme.SMALL) <= row.rest.w - width - 8:  # a long name takes the bar's room
        draw_odds(paint, centred(row.right(width), width, 8), odds)
    paint.text(label, row.rest, theme.SMALL, theme.MUTED, may_cut=True)


def _draw_key(paint: Painter, row: Space) -> None:
    for name, colour in reversed(RESULT_COLOURS.items()):
        paint.fill(centred(row.left(8, gap=5), 8, 8), colour)
        paint.text(name, row.left(paint.width(name, theme.SMALL) + 1, gap=14), theme.SMALL, theme.FAINT)


def _next_step(draft: SheetDraft, check: Check) -> str:
    rules, recruit = draft.rules, draft.recruit
    needed = rules.checks.points_a_bonus
    needed -= points(recruit, rules, check.attribute, check.knowledge) % needed
    used = [score for score in (check.attribute, check.knowledge) if score]
    if needed > sum(rules.creation.highest_score - draft.sheet.scores.get(score, 0) for score in used):
        return "This is the highest bonus that it can give."
    now, then = check_odds(recruit, rules, check), check_odds(recruit, rules, check, needed)
    difficulty = now.difficulty_name or now.difficulty
    return (
        f"{counted(needed, 'more point')} for {then.bonus:+}: {difficulty} "
        f"goes from {percent(now.odds.passing)} to {percent(then.odds.passing)}."
    )


def _draw_score(paint: Painter, room: Space, draft: SheetDraft) -> None:
    rules, score = draft.rules, draft.studied
    check = usual_check(rules, score)
    _draw_key(paint, Space(room.bottom(16)))
    title = rules.score_name(score)
    style = theme.SUBHEADING if paint.width(title, theme.SUBHEADING) <= room.rest.w else theme.STRONG
    paint.text(title, room.top(22, gap=2), style, theme.GOLD, may_cut=True)
    about = (rules.attributes.get(score) or rules.knowledges[score]).text
    paint.text(about, room.top(18, gap=12), theme.SMALL, theme.MUTED, may_cut=True)
    total = Space(room.top(44, gap=12), gap=12)
    bonus = check_odds(draft.recruit, rules, check).bonus
    paint.text(f"{bonus:+}", total.left(46), theme.TITLE, theme.GOOD if bonus else theme.FAINT, may_cut=True)
    paint.text("on each die", total.top(22, gap=0), theme.STRONG)
    own = points(draft.recruit, rules, score)
    partner = f" and {rules.score_name(check.attribute)} {points(draft.recruit, rules, check.attribute)}"
    source = f"from {counted(own, 'point')}{partner if check.knowledge else ''}"
    paint.text(source, total.top(18), theme.SMALL, theme.MUTED, may_cut=True)
    paint.paragraph(_next_step(draft, check), room.bottom(44), theme.BODY, may_cut=True)
    for name, number in rules.checks.difficulties.items():
        if room.rest.h >= _ROW:
            attempt = check_odds(draft.recruit, rules, check.model_copy(update={"difficulty": name}))
            _draw_row(paint, room.top(_ROW, gap=4), f"{name.capitalize()} {number}", attempt, 136)


def _draw_best(paint: Painter, room: Space, draft: SheetDraft) -> None:
    rules = draft.rules
    _draw_key(paint, Space(room.bottom(16)))
    checks = {key: usual_check(rules, key) for key in rules.knowledges if draft.sheet.scores.get(key)}
    if not checks:
        note = "Nothing yet. Spend points on attributes and knowledges, or take a build from the left."
        paint.paragraph(note, room.rest, colour=theme.MUTED)
    best = sorted(checks, key=lambda key: -points(draft.recruit, rules, key, checks[key].attribute))
    for key in best[: int(room.rest.h // _ROW)]:
        _draw_row(
            paint,
            room.top(_ROW, gap=0),
            rules.score_name(key),
            check_odds(draft.recruit, rules, checks[key]),
            80,
        )


def _draw_field(paint: Painter, room: Space, draft: SheetDraft) -> None:
    rules = draft.rules
    roll = partial(check_odds, draft.recruit, rules)
    for label, attempt in (
        ("Face a horror", roll(rules.sanity.check)),
        ("Sneak past a person", sneak_odds(draft.recruit, rules)),
        ("Sense danger", roll(rules.exploring.hunch)),
        ("Escape an ambush", roll(rules.combat.ambush)),
        ("Quiet takedown", roll(rules.combat.takedown)),
        ("Flee a fight", roll(rules.combat.flee)),
        ("Give first aid", roll(rules.body.first_aid_check)),
    ):
        _draw_row(paint, room.top(_ROW, gap=0), label, attempt, 80)
    room.top(0, gap=8)
    projection = points(draft.recruit, rules, "projection", "mental-projection")
    gifts = [
        (rules.psychosphere.senses_at, "Sense attacks"),
        *((defence.projection, defence.name) for defence in rules.psychosphere.defences.values()),
        *((power.projection, power.name) for power in rules.powers.values()),
    ]
    gained = [name for at, name in gifts if 0 < at <= projection]
    coming = min((at for at, _ in gifts if at > projection), default=None)
    paint.text(f"Projection points: {projection}", room.top(18, gap=0), theme.SMALL_STRONG, theme.REFEREE)
    lines = [f"{', '.join(gained)}."] * bool(gained)
    if coming:
        lines.append(f"At {coming}: {', '.join(name for at, name in gifts if at == coming)}.")
    paint.paragraph(" ".join(lines), room.rest, theme.SMALL, theme.MUTED, may_cut=True)


def draw(gui: Gui, rect: FRect, draft: SheetDraft, *, in_detail: bool) -> None:
    room = Space(rect, gap=12)
    _draw_field(gui.paint, section(gui, room.bottom(_FIELD_HEIGHT), "In the field"), draft)
    if in_detail:
        _draw_score(gui.paint, section(gui, room.rest), draft)
    else:
        _draw_best(gui.paint, section(gui, room.rest, "Best at"), draft)
