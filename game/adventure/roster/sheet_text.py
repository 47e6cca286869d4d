"""A sheet in words, for the screen and the printed page alike."""

from collections import Counter

from game.adventure.content.gear import Gear
from game.adventure.content.mind import Burden
from game.adventure.content.rulebook import Rulebook
from game.adventure.content.sheet import Sheet
from game.adventure.roster.record import AgentRecord
from game.adventure.roster.recovery import fitting_scar, scar_to_ease, will_scar
from game.adventure.roster.sheet_odds import check_odds
from game.core.wording import percent


def biography(sheet: Sheet) -> str:
    return f"{sheet.profession} · {sheet.sex}, {sheet.age} · {sheet.homeland}"


def carried(sheet: Sheet, rules: Rulebook) -> list[tuple[str, Gear]]:
    """Each kind once, named like "Rope ×2"."""
    counts = [(rules.gear[key], count) for key, count in Counter(sheet.gear).items()]
    return [(item.name + f" ×{count}" * (count > 1), item) for item, count in counts]


def gear_facts(item: Gear, rules: Rulebook) -> str:
    if not (weapon := item.weapon):
        return item.text
    facts = (
        rules.combat.damage[weapon.damage] if weapon.damage else "",
        "Stuns" if weapon.stuns else "",
        f"reach {weapon.reach}" if weapon.reach > 1 else "close up",
        f"blast {weapon.blast}" if weapon.blast else "",
        f"{item.uses} shots" if item.uses and item.uses > 1 else "",
    )
    return " · ".join(filter(None, facts))


def scar_effects(scar: Burden, rules: Rulebook) -> str:
    names = {key: score.name for key, score in (rules.attributes | rules.knowledges).items()}
    effects = [
        *(f"{change:+} {names.get(key, key)}" for key, change in scar.scores.items()),
        *(f"{change:+} to {names.get(key, key)} checks" for key, change in scar.checks.items()),
        *(f"barred from {theme} adventures" for theme in scar.bars),
        *["sleep restores half the sanity"] * scar.spoils_sleep,
    ]
    where = " in the dark" if scar.in_the_dark else ""
    return f"{scar.text} ({', '.join(effects)}{where})".strip() if effects else scar.text


def _scar_line(agent_record: AgentRecord, key: str, rules: Rulebook) -> tuple[str, str]:
    story = (agent_record.born_of or {}).get(key, "")
    if not (scar := rules.burdens.get(key)):
        return (
            key,
            f"{story} Not in the standard rules. It counts only in an adventure that knows it.".strip(),
        )
    is_eased = key in (agent_record.eased or ())
    effects = scar_effects(scar.eased() if is_eased else scar, rules)
    return scar.name + " (eased)" * is_eased, f"{effects}\n{story}".strip()


def scar_lines(agent_record: AgentRecord, rules: Rulebook) -> list[tuple[str, str]]:
    """Names, and what each does and was born of."""
    return [_scar_line(agent_record, key, rules) for key in dict.fromkeys(agent_record.scars)]


def prognosis(agent_record: AgentRecord, rules: Rulebook) -> str:
    """What treatment would come to."""
    attempt = check_odds(agent_record.recruit, rules, rules.sanity.treatment_check)
    gains = [f"{max(rules.sanity.treated_sanity, agent_record.vitals(rules)[1])} sanity"]
    if eased := scar_to_ease(agent_record, rules):
        gains.append(f"“{rules.burdens[eased].name}” eased, so that it has no penalty")
    elif will_scar(agent_record, rules):
        hurt = fitting_scar(agent_record, rules)
        gains.append(f"the scar “{rules.burdens[hurt.scar].name}”" if hurt else "a scar")
    return (
        f"A {attempt.skill} check decides: {percent(attempt.odds.passing)} to come back with "
        f"{' and '.join(gains)}; or else a relapse, a grave after-effect or retirement."
    )
