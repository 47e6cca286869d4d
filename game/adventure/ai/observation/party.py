"""The agents' own sheets, packs and powers."""

from game.adventure.ai.view import Item, Lore, Member, Need, Spell
from game.adventure.content.creation import room_taken
from game.adventure.content.fields import Throw
from game.adventure.model.components import Carried
from game.adventure.model.query_cache import until_changed
from game.adventure.model.state import DAY, AdventureState
from game.adventure.rules import powers
from game.adventure.rules.conditions import projection_points
from game.adventure.rules.futility import futility
from game.adventure.rules.outcome_preview import stakes
from game.adventure.rules.roll_modifiers import attempt, hours_without, is_collapsed


@until_changed
def lore(state: AdventureState) -> Lore:
    body, exploring = state.rules.body, state.rules.exploring
    needs = {
        key: Need(
            meal_hours=need.meal_hours,
            weakens_after=min(stage.after_hours for stage in need.stages),
            harms_after=min(
                (each.after_hours for each in need.stages if each.harm or each.kills), default=None
            ),
        )
        for key, need in body.needs.items()
    }
    return Lore(
        needs=needs,
        short_rations=body.short_rations,
        sleep_hours=body.sleep_hours,
        search_reach=exploring.search_reach,
        overlook_steps=exploring.overlook_steps,
    )


def _item(state: AdventureState, agent: str, item: Carried, held: list[str]) -> Item:
    gear = state.adventure.gear[item.gear]
    is_usable = gear.use is not None and item.uses != 0 and not futility(state, gear.use, agent)
    return Item(
        gear=item.gear,
        name=gear.name,
        uses=item.uses,
        feeds=gear.feeds,
        first_aid=gear.first_aid,
        reloads=gear.refills in held,
        is_spare=not gear.story and (item.uses is None if held.count(item.gear) > 1 else item.uses == 0),
        effect=tuple(stakes(state, gear.use)) if is_usable else None,
    )


def _member(state: AdventureState, agent: str) -> Member:
    rules, health, recovered = state.rules, state.health(agent), state.body(agent).last_recovered
    items, scores, sneak = (
        state.inventory(agent).items,
        state.agent(agent).sheet.scores,
        rules.exploring.sneak,
    )
    items = () if state.split else items  # they are with the body
    held = [item.gear for item in items]
    waking = state.seconds + rules.body.sleep_hours * DAY // 24
    return Member(
        key=agent,
        is_able=not is_collapsed(state, agent),
        health=health.points,
        most_health=health.most,
        wounds=health.wounds,
        sanity=state.mind(agent).sanity,
        most_sanity=rules.creation.sanity,
        projection=projection_points(state, agent),
        stealth=scores.get(sneak.attribute, 0) + scores.get(sneak.knowledge or "", 0),
        hours_without={need: hours_without(state, agent, need) for need in rules.body.needs},
        sleep_restores=recovered is None or waking - recovered >= DAY,
        room=rules.creation.backpack - room_taken(held, state.adventure.gear),
        items=tuple(_item(state, agent, item, held) for item in items),
        cover=state.agent(agent).cover,
    )


@until_changed
def members(state: AdventureState) -> tuple[Member, ...]:
    return tuple(_member(state, agent) for agent in state.party)


def _is_ready(state: AdventureState, agent: str, key: str) -> bool:
    power = state.adventure.powers[key]
    if (
        state.flying
        or powers.bar(state, agent, power)
        or (power.effect == "story" and state.mode in ("scene", "threat"))
    ):
        return False
    return powers.is_castable(power) and not powers.waste(state, agent, power)


@until_changed
def _unaimed_spells(state: AdventureState) -> tuple[Spell, ...]:
    casters = [state.to_act] if state.fight else [each.key for each in members(state) if each.is_able]
    return tuple(
        Spell(
            power=key,
            agent=agent,
            effect=power.effect,
            cost=power.cost,
            chance=float(attempt(state, agent, power.check).odds.passing) if power.check else 1,
            reach=power.reach,
            amount=Throw.read(power.amount).mean,
            targets=0,
        )
        for key, power in powers.known(state).items()
        for agent in casters
        if _is_ready(state, agent, key)
    )


def spells(state: AdventureState) -> tuple[Spell, ...]:
    def aimed(spell: Spell) -> Spell:
        if spell.effect not in powers.AIMED:
            return spell
        targets = powers.targets(state, spell.agent, state.adventure.powers[spell.power])
        return Spell(*spell[:-1], targets) if targets else spell

    return tuple(map(aimed, _unaimed_spells(state)))
