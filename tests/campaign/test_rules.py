"""Where a test changes the state by hand, it sends no command that fails after its plan is accepted."""

from collections import Counter
from dataclasses import replace

import pytest

from game.adventure.content.sheet import Recruit
from game.battle.content.spec import Spec
from game.campaign.ai.commander import choose
from game.campaign.content.rewards import Perks, Reward
from game.campaign.content.sector import lanes_from
from game.campaign.model import commands as cmd
from game.campaign.model import events as ev
from game.campaign.model.apply import apply
from game.campaign.model.records import Front
from game.campaign.preview.choices import cut_off_by, system_choices
from game.campaign.preview.strength import best_lineup
from game.campaign.rules import holdings, yard
from game.campaign.rules.attacks import targets
from game.campaign.rules.battle_setup import battle_setup, mustered
from game.campaign.rules.expeditions import memories_of
from game.campaign.rules.holdings import standings
from game.campaign.rules.legality import refusal
from game.campaign.rules.muster import allies, earned_head_starts, head_starts, limits_of, militia
from game.campaign.rules.rewards import give
from game.campaign.text.advice import advice
from game.campaign.text.descriptions import perks_text, reward_text, survivors_line
from game.core.dice import ScriptedDice, SeededDice
from game.simulation.matchup import Entry, Terms
from tests.campaign.wars import at_a_battle, frontier, play_until, report


def alter(state, ship, **changes):
    state.ships[ship.id] = ship.model_copy(update=changes)
    return state.ships[ship.id]


def fighting():
    """A first battle, with its attacker, its defender and a ship of each."""
    game = at_a_battle(frontier())
    state = game.state
    players = state.fronts[0].players
    return game, *players, *(state.ships[state.lineups[each][0]] for each in players)


def of_kind(step, kind):
    return [each for each in step if isinstance(each, kind)]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_everyone_has_about_eight_battles_and_is_at_the_last(players):
    state = play_until(frontier(players), lambda state: state.outcome).state
    fought = Counter(player for front in state.battles for player in front.players)
    assert 7.5 <= fought.total() / players <= 8 and min(fought.values()) >= 7
    assert state.battles[-1] == Front(players=tuple(range(1, players + 1)))
    assert players > 2 or sorted(state.attacks_made.values()) == [3, 4]


def test_an_attacker_must_attack_once_and_everyone_has_one_expedition():
    game = frontier()
    state = game.state
    assert "offensive" in refusal(state, cmd.EndTurn())
    first, second, *_ = targets(state)
    game.send(cmd.Attack(system=first))
    assert "have chosen" in refusal(state, cmd.Attack(system=second))
    assert "A battle will settle" in refusal(state, cmd.Claim(system=first))
    game.send(cmd.Claim(system=second))
    assert "expedition" in refusal(state, cmd.Fortify(system=second))
    assert game.undo() and second not in game.state.holders
    game.send(cmd.EndTurn())
    assert "not on the offensive" in refusal(game.state, cmd.Attack(system=second))


def test_a_home_is_no_target_and_a_chokepoint_lengthens_the_reach():
    state = frontier().state
    player, near = state.to_act, set(targets(state))
    assert all(holdings.distances(state, player)[key] == 1 for key in near)
    gate = next(key for key in state.sector.systems if state.kind_of(key).perks.reach)
    state.holders[gate] = player
    assert max(holdings.distances(state, player)[key] for key in targets(state)) == 2
    assert not set(targets(state)) & set(state.sector.homes)


def test_a_longer_reach_for_attacks_does_nothing_for_claims():
    state = frontier(factions=("krybix", "krybix")).state
    far = holdings.distances(state, state.to_act)
    furthest = max(targets(state), key=far.get)
    assert far[furthest] == 2 and "you reach 1" in refusal(state, cmd.Claim(system=furthest))


def test_an_overhaul_at_a_yard_removes_the_newest_scar():
    for faction, has_yard in (("rowanian", False), ("kyklos", True)):
        game = frontier(factions=(faction, faction))
        state, player = game.state, game.state.to_act
        state.supplies[player], ship = 100, state.fleet(player)[0]
        overhaul = cmd.Overhaul(ship=ship.id)
        assert "no scar" in refusal(state, overhaul)
        alter(state, ship, scars=("keel", "crew"))
        assert has_yard != ("shipyard" in refusal(state, overhaul))
    game.send(overhaul)
    assert state.ships[ship.id].scars == ("keel",) and state.supplies[player] == 100 - yard.overhaul_price(
        state, ship
    )


def test_a_system_that_is_cut_off_gives_nothing():
    state = frontier().state
    home = state.sector.homes[0]
    far = [key for key, lanes in lanes_from(state.sector.neighbours, [home]).items() if lanes == 2]
    last, *others = state.sector.neighbours[home]
    outpost = next(key for key in far if key in state.sector.neighbours[last])
    state.holders |= {outpost: 1, last: 1} | dict.fromkeys(others, 2)
    assert holdings.renown(state, 1) == state.earned_renown[1] + 3
    assert cut_off_by(state, last, 2) == [outpost]
    state.to_act = 2
    assert f"costs {state.name_of(1)} 2 renown" in system_choices(state, last)[0].detail
    state.holders[last], state.to_act = 2, 1
    assert "adds 2 to your renown" in system_choices(state, last)[0].detail
    assert holdings.supplied(state, 1) == [home]
    assert holdings.income(state, 1) == state.kind_of(home).perks.income + holdings.subsidy(state, 1)


def test_the_side_behind_gets_relief_the_offensive_and_more_for_a_win():
    game = play_until(frontier(), lambda state: state.season == 2 and state.stage == "battle")
    state, rules = game.state, game.state.campaign.sector
    state.earned_renown[1] += 100
    step = game.send(report(state, 2))
    assert [each.cause for each in of_kind(step, ev.RenownChanged)][:2] == ["victory", "upset"]
    relief = [
        (each.player, each.amount) for each in of_kind(step, ev.SuppliesChanged) if each.cause == "relief"
    ]
    assert relief == [(2, rules.most_relief)] and state.attackers == (2,)


@pytest.mark.parametrize("winner", [0, 1, None])
def test_only_an_attacker_s_win_moves_a_system(winner):
    game, *players, _, _ = fighting()
    system = game.state.fronts[0].system
    before = game.state.holders.get(system)
    game.send(report(game.state, None if winner is None else players[winner]))
    assert game.state.holders.get(system) == (players[0] if winner == 0 else before)


def test_a_defender_who_yields_loses_the_system_and_nothing_else():
    game = play_until(frontier(), lambda state: state.stage == "muster")
    front = game.state.fronts[0]
    assert refusal(game.state, cmd.Yield())
    game.send(cmd.Muster(ships=()))
    ships = dict(game.state.ships)
    step = game.send(cmd.Yield())
    assert game.state.holders[front.system] == front.players[0] and game.state.ships == ships
    assert {each.cause for each in of_kind(step, ev.RenownChanged)} <= {"holdings"}


@pytest.mark.parametrize("is_underdog", [False, True])
def test_only_an_underdog_keeps_more_than_one_prize_and_a_ship_won_back_needs_no_crew(is_underdog):
    game, attacker, defender, _, _ = fighting()
    state = game.state
    state.earned_renown[defender if is_underdog else attacker] += 50
    own, wreck, *_, spare, dearest = sorted(
        map(state.ships.get, state.lineups[defender]), key=state.points_of
    )
    alter(state, own, first_player=attacker)
    taken = {
        each.id: {"holder": attacker, "is_wreck": each == wreck} for each in (own, wreck, spare, dearest)
    }
    step = game.send(report(state, attacker, **taken), ScriptedDice([6, 1, 1]))
    holders = [state.ships[each.id].player for each in (own, dearest, spare, wreck)]
    assert holders == [attacker, attacker, *[attacker if is_underdog else defender] * 2]
    assert [each.ship for each in of_kind(step, ev.Ransomed)] == [spare.id] * (not is_underdog)
    paid = [
        (each.player, each.amount) for each in of_kind(step, ev.SuppliesChanged) if each.cause == "ransom"
    ]
    assert paid == [(attacker, state.points_of(spare) * state.campaign.ships.ransom // 100)] * (
        not is_underdog
    )


@pytest.mark.parametrize(("faction", "kept"), [("kyklos", 6), ("cygnan", 13)])
def test_survivors_take_experience_and_a_famous_name_to_one_new_hull(faction, kept):
    game = frontier(factions=(faction, faction))
    state, player = game.state, game.state.to_act
    famous, scrapped, *_ = state.fleet(player)
    alter(state, famous, name="Old Faithful II", experience=13, promotions=2, fate="destroyed")
    alter(state, scrapped, experience=30, fate="scrapped")
    state.supplies[player] = 100
    assert "Old Faithful II" in survivors_line(state, player)
    for _ in range(2):
        game.send(cmd.Build(spec=Spec(6, elite=True)))
    *_, heir, other = state.fleet(player)
    assert (heir.name, heir.experience, heir.heir_to) == ("Old Faithful", kept, famous.id) and heir.offers
    assert (other.experience, other.heir_to) == (0, None) and not survivors_line(state, player)


def test_a_prize_keeps_its_hull_and_history_and_can_be_won_back():
    game, attacker, defender, _, prize = fighting()
    state = game.state
    prize = alter(state, prize, traits=("gunners",), kills=("Somebody",))
    step = game.send(report(state, attacker, **{prize.id: {"holder": attacker, "damage": 1}}))
    taken = state.ships[prize.id]
    assert taken in state.fleet(attacker) and taken.is_prize
    assert (taken.name, taken.faction, taken.traits, taken.kills) == (
        prize.name,
        prize.faction,
        prize.traits,
        prize.kills,
    )
    paid = [
        (each.player, each.amount)
        for each in of_kind(step, ev.SuppliesChanged)
        if each.cause == "replacement"
    ]
    assert paid == [(defender, state.points_of(prize) * state.campaign.ships.replacement // 100)]
    at_a_battle(game)
    state.lineups[attacker] = (prize.id,)
    step = game.send(report(state, None, **{prize.id: {"holder": defender}}))
    assert not state.ships[prize.id].is_prize
    assert [each.player for each in of_kind(step, ev.RenownChanged) if each.cause == "won_back"] == [defender]


def test_the_wreck_of_a_prize_goes_to_its_first_owner_if_they_win():
    game, _, defender, prize, _ = fighting()
    alter(game.state, prize, first_player=defender)
    game.send(report(game.state, defender, **{prize.id: {"is_wreck": True}}), ScriptedDice([6, 1, 1]))
    assert game.state.ships[prize.id] in game.state.fleet(defender)


@pytest.mark.parametrize(
    ("face", "scars", "is_recovered"),
    [(2, 0, True), (1, 0, False), (4, 1, True), (3, 1, False), (None, 2, False)],
)
def test_a_wreck_comes_home_crippled_and_scarred_or_not_at_all(face, scars, is_recovered):
    game, attacker, _, ship, _ = fighting()
    state = game.state
    alter(state, ship, scars=tuple(state.campaign.scars)[:scars])
    step = game.send(
        report(state, attacker, **{ship.id: {"is_wreck": True}}), ScriptedDice([face or 1, 1, 1])
    )
    after = state.ships[ship.id]
    assert (after.fate is None, len(after.scars)) == (is_recovered, scars + is_recovered)
    assert bool(of_kind(step, ev.WreckRolled)) == bool(face)
    assert [each.damage for each in of_kind(step, ev.DamageSet) if each.ship == ship.id][:1] == [
        state.spec_of(ship).hull - 1
    ] * is_recovered


def test_a_veteran_chooses_one_trait_for_each_rank():
    game, attacker, _, ship, _ = fighting()
    state, ranks = game.state, game.state.campaign.ships.ranks
    game.send(report(state, attacker, **{ship.id: {"kills": ("Somebody",) * (ranks[1] - 1)}}))
    state.to_act = attacker
    for count in (1, 2):
        offers = state.ships[ship.id].offers
        assert len(set(offers)) == state.campaign.ships.offers and not set(offers) & set(
            state.ships[ship.id].traits
        )
        assert refusal(state, cmd.Promote(ship=ship.id, trait="ring-touched"))
        game.send(cmd.Promote(ship=ship.id, trait=offers[0]))
        assert len(state.ships[ship.id].traits) == count
    assert not state.ships[ship.id].offers


def test_repairs_refits_and_hulls_draw_on_one_purse_and_large_hulls_need_a_yard():
    game = frontier()
    state, player = game.state, game.state.to_act
    ship = alter(state, state.fleet(player)[0], damage=1)
    small, large = Spec(6, elite=True), Spec(12, elite=True)
    prices = (
        yard.repair_price(state, ship),
        yard.refit_price(state, ship, "hardpoint"),
        yard.build_price(state, small),
    )
    state.supplies[player] = sum(prices)
    for command in (
        cmd.Repair(ship=ship.id),
        cmd.Refit(ship=ship.id, refit="hardpoint"),
        cmd.Build(spec=small),
    ):
        game.send(command)
    assert state.supplies[player] == 0 and "you have 0" in refusal(state, cmd.Build(spec=small))
    assert state.spec_of(state.ships[ship.id]).hardpoints == ship.spec.hardpoints + 1
    state.supplies[player] = 500
    assert "shipyard" in refusal(state, cmd.Build(spec=large))
    state.holders[
        next(key for key in holdings.distances(state, player) if state.kind_of(key).perks.yards)
    ] = player
    hero = next(each for each in yard.hulls(state, player) if each.design and each.design.unique)
    game.send(cmd.Build(spec=large))
    game.send(cmd.Build(spec=hero))
    assert "only one" in refusal(state, cmd.Build(spec=hero))


@pytest.mark.parametrize("factions", [("cygnan", "cygnan"), ("kyklos", "kyklos")])
def test_scrapping_never_pays_and_no_two_ships_share_a_name(factions):
    game = frontier(factions=factions)
    state, player = game.state, game.state.to_act
    for _ in range(20):
        before = state.supplies[player] = 100
        built = game.send(cmd.Build(spec=Spec(8, elite=True)))[-1].ship
        game.send(cmd.Refit(ship=built.id, refit="ram"))
        game.send(cmd.Scrap(ship=built.id))
        assert state.supplies[player] < before
    assert len({ship.name for ship in state.ships.values()}) == len(state.ships)
    assert "already called" in refusal(
        state, cmd.Rename(ship=state.fleet(player)[0].id, name=f" {built.name} ")
    )


def test_a_rich_fleet_brings_no_more_and_a_poor_one_gets_militia():
    game = play_until(frontier(), lambda state: state.stage == "muster")
    state, player = game.state, game.state.to_act
    front, state.supplies[player] = state.fronts[0], 1000
    while not refusal(state, build := cmd.Build(spec=Spec(8, elite=True))):
        game.send(build)
    limits, best = limits_of(state, front), best_lineup(state, front, player)
    assert "this battle allows" in refusal(
        state, cmd.Muster(ships=tuple(each.id for each in state.fleet(player)))
    )
    assert not refusal(state, cmd.Muster(ships=tuple(each.id for each in best))) and not militia(
        state, front, player, best
    )
    assert not militia(state, front, player, best[:1]), "none stands in for a ship that was left behind"
    assert len(militia(state, front, player, [])) == 1
    for ship in state.fleet(player):
        state.ships[ship.id] = ship.model_copy(update={"fate": "destroyed"})
    free = militia(state, front, player, [])
    assert 0.7 * limits.points < sum(map(state.setup.ruleset.cost, free)) < limits.points


def test_head_starts_pay_for_facing_traits_and_never_for_damage_scars_or_fittings():
    state = at_a_battle(frontier()).state
    front = state.fronts[0]
    lineups = {player: [state.ships[key] for key in keys] for player, keys in state.lineups.items()}
    before = head_starts(state, front, lineups)

    def with_changes(**changes):
        return head_starts(
            state, front, lineups | {1: [each.model_copy(update=changes) for each in lineups[1]]}
        )

    assert with_changes(damage=1, scars=("keel",), fitting="screens") == before
    owed = len(lineups[1]) * state.campaign.sector.trait_head_start
    assert with_changes(traits=("gunners",)) == before | {2: before[2] | {"Facing veterans": owed}}


@pytest.mark.parametrize("factions", [("cygnan", "asenite"), ("kyklos", "gnarian")])
def test_first_fleets_are_evened_out_as_in_clash_and_the_weaker_has_a_subsidy(library, factions):
    state, clash = frontier(factions=factions).state, library.scenario("clash")
    entries = [Entry(library.faction(each), library.fleet(f"{each}-clash"), "captain") for each in factions]
    expected = Terms(library, clash, fixed_seats=True).matchup(entries).match(0, 0).setup
    vigil = next(key for key, each in state.sector.systems.items() if each.battle == "vigil")
    setup = battle_setup(state, Front(players=(1, 2), system=vigil), {1: state.fleet(1), 2: state.fleet(2)})
    weaker, stronger = (each.head_start for each in expected.seats)
    added, less = (state.campaign.trait_of(each).head_start for each in factions)
    weaker += added - less
    assert [each.head_start for each in setup.seats] == [
        weaker + holdings.perks_of(state, 1).attack - holdings.perks_of(state, 2).defence,
        stronger,
    ]
    assert setup.first_move == expected.first_move
    assert holdings.income(state, 1) > holdings.perks_of(state, 1).income == holdings.income(state, 2)


def test_renown_gives_allies_and_a_slowing_head_start_at_saturn_and_breaks_a_draw_there():
    game = play_until(frontier(), lambda state: state.is_finale and state.stage == "battle")
    state = game.state
    finale, table = state.campaign.finale, standings(state)
    assert [finale.head_start_for(lead) for lead in (0, 1, 10, 11, 20)] == [0, 6, 60, 61, 70]
    state.earned_renown[2] += table[1] - table[2] + 20
    assert earned_head_starts(state, state.fronts[0], 2)["Renown"] == 70
    assert "Renown" not in earned_head_starts(state, state.fronts[0], 1)
    seats = battle_setup(state, state.fronts[0], mustered(state)).seats
    assert [sum(ship.name.startswith("Ally") for ship in each.written) for each in seats] == [
        0,
        finale.most_allies,
    ]
    state.earned_renown[2] -= 20 - (2 * finale.renown_for_an_ally - 1)
    assert allies(state, 2) == 1
    game.send(report(state, None))
    assert game.outcome.winner == 2


def test_the_side_behind_wins_the_war_by_winning_at_saturn():
    game = play_until(frontier(), lambda state: state.is_finale and state.stage == "battle")
    game.state.earned_renown[2] += 1000
    game.send(report(game.state, 1))
    assert game.outcome.winner == 1 and "over" in refusal(game.state, cmd.EndTurn())


@pytest.mark.parametrize(("signal", "omen"), [(0, None), (10, 1), (99, -1)])
def test_the_war_s_closing_follows_the_signal(signal, omen):
    game = play_until(frontier(), lambda state: state.is_finale and state.stage == "battle")
    game.state.signal, finale = signal, game.state.campaign.finale
    game.send(report(game.state, 1))
    assert game.outcome.text == (finale if omen is None else finale.omens[omen]).closing


def test_every_part_of_a_reward_acts_and_has_words():
    state = frontier().state
    reward = Reward.model_validate(
        dict.fromkeys(("supplies", "renown", "signal", "repair", "damage", "rival_damage", "experience"), 1)
        | {
            "trait": "ring-touched",
            "scar": "haunted",
            "ship": {"name": "Found", "spec": "d8", "faction": "rowanian"},
        }
        | {"boon": {"name": "Gift", "perks": dict.fromkeys(Perks.model_fields, 1)}}
    )
    assert all(value for _, value in reward)
    alter(state, state.fleet(1)[-1], damage=1)
    kinds = Counter()
    for event in give(state, 1, reward, SeededDice(0)):
        apply(state, event)
        kinds[event.event] += 1
    assert kinds["damage_set"] == 3 and len(kinds) == 9
    assert perks_text(reward.boon.perks).count(".") == len(Perks.model_fields)
    assert (
        reward_text(state.campaign, reward).count(".")
        == len(Reward.model_fields) + len(Perks.model_fields) - 1
    )


def test_each_faction_has_a_trait_of_its_own_and_a_stranger_has_one_too(library):
    campaign = library.campaign("frontier")
    assert len({campaign.factions[key].perks for key in library.factions}) == len(library.factions)
    setup = frontier().setup
    stranger = setup.commanders[0].model_copy(update={"faction": "raiders"})
    assert setup.model_copy(update={"commanders": (stranger,)}).map_trait(1) == campaign.other_factions


def test_an_agent_s_memories_pass_to_the_next_episode_and_are_lost_with_them(library):
    game = frontier()
    site = next(each for each in game.state.sector.systems.values() if each.episode)
    campaign = game.state.campaign
    key, ending = next(iter(campaign.episodes[site.episode].endings.items()))
    episode = campaign.episodes[site.episode].model_copy(
        update={"endings": {key: ending.model_copy(update={"remember": {"heard": 2}})}}
    )
    campaign = campaign.model_copy(update={"episodes": {site.episode: episode}})
    state = game.state = replace(game.state, setup=game.setup.model_copy(update={"campaign": campaign}))
    agent = Recruit(id="ada", sheet=next(iter(library.catalog.rulebook().builds.values())), sanity=31)
    for is_lost in (False, False, True):
        assert is_lost == (memories_of(state, state.to_act, "ada") == {"heard": 4, "episodes": 2})
        assert memories_of(state, state.to_act, "somebody else") == {"episodes": 0}
        apply(state, ev.EpisodeOpened(system=site.id, player=state.to_act))
        game.send(cmd.ReportEpisode(ending=key, agent=agent, is_lost=is_lost))
    assert not state.agents


def test_the_advice_leads_through_a_first_turn_and_asks_for_nothing_impossible():
    game, topics = frontier(), []
    for _ in range(2):
        topics.append(advice(game.state).topic)
        game.send(choose(game.state))
    state = play_until(game, lambda state: state.stage == "turn").state
    assert [*topics, advice(state).topic] == ["expedition", "attack", "yard"]
    state.has_made_expedition = False
    state.holders = dict.fromkeys(state.sector.systems, state.to_act)
    state.forts, state.explored = set(state.holders), {(state.to_act, key) for key in state.holders}
    assert advice(state).topic == "yard"


def test_a_perk_of_experience_is_only_for_a_victor_s_ships_that_struck_home():
    game = at_a_battle(frontier(factions=("asenite", "asenite")))
    state, bonus = game.state, holdings.perks_of(game.state, 1).experience
    (hunter, idler, *_), (beaten, *_) = state.lineups[1], state.lineups[2]
    game.send(report(state, 1, **{key: {"kills": ("Somebody",)} for key in (hunter, beaten)}))
    assert bonus and [state.ships[key].experience for key in (hunter, idler, beaten)] == [2 + bonus, 1, 2]
