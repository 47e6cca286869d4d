"""What may follow an attack's roll, in words."""

from collections.abc import Iterator

from game.battle.content.effect_amounts import amount_words
from game.battle.content.effects import EffectTrigger
from game.battle.geometry.measure import inches
from game.battle.model.state import BattleState
from game.battle.rules.abilities import chance_of
from game.battle.rules.blasts import Blast, blast_of
from game.battle.rules.contest import Contest
from game.battle.text.system_text import system_notes
from game.core.wording import percent


def _share(trigger: EffectTrigger) -> str:
    return percent(chance_of(trigger))


def blast_note(blast: Blast) -> str:
    trigger = blast.trigger
    odds = f" ({_share(trigger)})" if trigger.chance else ""
    return (
        f"{trigger.name}: if destroyed, {blast.ship.name} {'may explode' if odds else 'explodes'}{odds}, "
        f"for {trigger.amount} damage to {trigger.victims} within {inches(blast.reach)}."
    )


def trigger_notes(state: BattleState, contest: Contest) -> Iterator[str]:
    combatants = {"fire": [contest.defence], "ram": [contest.defence, contest.attack], "board": []}[
        contest.kind
    ]
    if contest.extra and contest.defence.ship.hull > 1:
        yield f"{contest.extra.name}: {_share(contest.extra)} of hits do a second point."
    for combatant in combatants:
        if combatant.save:
            spend = combatant.save.spend
            price = f", spending {amount_words(spend, 'its')} on each point" * bool(spend)
            ignored = f"{_share(combatant.save)} of damage{price}"
            yield f"{combatant.save.name}: {combatant.ship.name} ignores {ignored}."
        most = 2 if contest.extra and combatant is contest.defence else 1
        if combatant.ship.hull <= most and (blast := blast_of(state, combatant.ship)):
            yield blast_note(blast)
    yield from system_notes(contest)
