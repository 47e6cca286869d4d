"""Campaigns, played through input events."""

from itertools import combinations

import pygame
import pytest
from pygame import FRect
from screen_tour import campaigns
from screen_tour.campaigns import campaign_of, wait_for_a_question, war_when

from game.adventure.autoplay import commands_for
from game.battle.model.commands import Attach, End, Enter, RefereeMove
from game.campaign.content.generator import generate
from game.campaign.model import events as ev
from game.campaign.model.commands import Scrap
from game.campaign.rules.attacks import must_attack
from game.campaign.rules.battle_report import campaign_ids
from game.session.campaign_setup import Entrant, new_campaign
from game.session.session import Session
from game.storage.folders import user_folder
from game.ui.adventure.overlay.ending import EndingScreen
from game.ui.adventure.overlay.screen import AdventureScreen
from game.ui.art.sprite_cache import SpriteCache
from game.ui.battle.computer import ComputerHelp
from game.ui.campaign.aftermath import Aftermath
from game.ui.campaign.battle import CampaignBattle
from game.ui.campaign.bulletin import Bulletin
from game.ui.campaign.chronicle_page import ChroniclePage
from game.ui.campaign.expedition import Expedition
from game.ui.campaign.fleet_strip import shortfall
from game.ui.campaign.news import news_for
from game.ui.campaign.promotion import Promotion
from game.ui.campaign.screen import CampaignScreen
from game.ui.campaign.sector_layout import places_in
from game.ui.campaign.ships import ShipPictures
from game.ui.campaign.system_art import outline_of
from game.ui.menus.main_menu import MainMenu
from game.ui.shell.dialogs import Message


@pytest.fixture(autouse=True)
def _quickly(driver, monkeypatch):
    monkeypatch.setattr("game.session.campaign_setup.new_seed", lambda: 4)
    monkeypatch.setattr("game.session.campaign_odds.TRIALS", 1)
    driver.app.change_settings(animation="off", content_notice_seen=True)


def state_of(driver):
    return campaign_of(driver).controller.state


def stack(driver):
    return [type(scene) for scene in driver.app.scenes[1:]]


def by_keyboard(driver, key):
    driver.app.draw()
    for _ in range(len(driver.app.scene.gui.controls)):
        if driver.app.scene.gui.focus == key:
            break
        driver.key("tab")
    assert driver.app.scene.gui.focus == key
    driver.key("return")


def read_on(driver):
    wait_for_a_question(driver)
    while isinstance(driver.app.scene, Bulletin | Aftermath):
        driver.key("return")
        wait_for_a_question(driver)


def play_out_by_keyboard(driver):
    """Takes the first offer each time, and leaves the fighting to the computer. Returns the scenes met."""
    met = []
    while True:
        wait_for_a_question(driver)
        scene = driver.app.scene
        met.append(type(scene))
        driver.app.draw()
        assert scene.gui.paint.cut_text == []
        assert len(met) < 400
        if isinstance(scene, ChroniclePage):
            return met
        if isinstance(scene, Bulletin | Aftermath):
            driver.key("return")
        elif isinstance(scene, Promotion):
            by_keyboard(driver, "trait 1")
        elif isinstance(scene, Expedition):
            by_keyboard(driver, "Leave it to the computer")
        elif scene.shows_muster:
            driver.key("o")
        elif scene.map.offers:
            driver.key("t", "return")
        else:
            driver.key("e")


def leave_and_continue(driver):
    driver.app.quit()
    driver.app.running = True
    driver.app.go_home()
    driver.press("Continue")


def test_a_whole_war_is_played_by_keyboard_from_the_menu_to_a_saved_chronicle(driver):
    by_keyboard(driver, "Campaign")
    by_keyboard(driver, "Begin")
    driver.wait(0.1)
    met = play_out_by_keyboard(driver)
    state, log = state_of(driver), list(campaign_of(driver).session.campaign.log)
    seasons = state.campaign.sector.seasons + 1
    explored = [each for each in log if isinstance(each, ev.EpisodeEnded) and each.player == 1]
    assert state.outcome
    assert met.count(Aftermath) == len(state.battles) == seasons
    assert met.count(Bulletin) == 2 + len(explored)  # the first season and the last battle
    assert Promotion in met
    by_keyboard(driver, "Save as a page")
    (page,) = user_folder().rglob("*.html")
    assert state.outcome.title in page.read_text(encoding="utf-8")
    assert "data:image/png" in page.read_text(encoding="utf-8")
    driver.key("escape", "escape")
    assert isinstance(driver.app.scene, MainMenu)
    with pytest.raises(LookupError):
        driver.control("Continue")


def test_a_whole_chain_is_played_to_one_of_its_endings(driver):
    campaigns.chain_chapter(driver)
    met = play_out_by_keyboard(driver)
    state = state_of(driver)
    assert state.outcome.title in [each.title for each in state.campaign.endings.values()]
    assert met.count(Aftermath) == met.count(Bulletin) == len(state.battles) > 1


def test_the_set_up_gives_each_seat_its_name_faction_and_player(driver):
    driver.press(
        "Campaign", "Add a player", "Add a player", "Remove player 2", "Player 2 left", "Player 2 left"
    )
    driver.press("Faction 1 right", "Name 1")
    driver.type("<b>Zoë</b>")
    faction = driver.app.scene._offers["frontier"].draft.seats[0].faction
    driver.press("Begin")
    driver.wait(0.1)
    first, second, third = state_of(driver).setup.commanders
    assert (first.name, first.faction, first.computer) == ("<b>Zoë</b>", faction.id, None)
    assert (second.computer, third.computer) == (None, "captain")
    assert second.name == driver.app.library.faction(second.faction).name


def test_a_claim_takes_two_clicks_and_undo_takes_it_back(driver):
    campaigns.campaign_first_turn(driver)
    screen = campaign_of(driver)
    if must_attack(state_of(driver)):
        driver.press(next(iter(screen.map.battles)), "choice Attack")
    key = next(key for key, offers in screen.map.offers.items() if offers[0].label == "Claim")
    driver.press("End turn")
    assert isinstance(driver.app.scene, Message)
    driver.press("Go back", key, "choice Claim")
    assert (state_of(driver).holders[key], screen.map.offers) == (1, {})
    driver.key("z")
    assert key not in state_of(driver).holders
    assert key in screen.map.offers


def test_the_yard_charges_what_it_shows_and_a_ship_can_be_renamed(driver):
    campaigns.campaign_yard(driver)
    before, ships = state_of(driver).supplies[1], len(state_of(driver).fleet(1))
    driver.press("hull 0")
    state = state_of(driver)
    built = state.fleet(1)[-1]
    assert (len(state.fleet(1)), state.supplies[1]) == (ships + 1, before - state.points_of(built))
    driver.press("fleet 1", "Rename")
    driver.type("{0} & <Co>")
    assert state_of(driver).ships[built.id].name == "{0} & <Co>"
    driver.key("z", "z")
    assert (len(state_of(driver).fleet(1)), state_of(driver).supplies[1]) == (ships, before)


def open_muster(driver):
    driver.app.open.game(war_when(lambda state: (state.stage, state.to_act) == ("muster", 1)))
    wait_for_a_question(driver)
    return campaign_of(driver)


def test_a_ship_left_out_of_the_muster_stays_out_and_the_odds_start_again(driver):
    screen = open_muster(driver)
    driver.wait(0.1)
    driver.settle()
    first, left = screen.odds.estimate, screen.muster.keys[0]
    driver.press(left)
    driver.settle()
    assert screen.odds.estimate is not first
    assert screen.odds.estimate.trials == first.trials == 1
    driver.press("Fight")
    wait_for_a_question(driver)
    assert stack(driver) == [CampaignScreen, CampaignBattle]
    assert left not in campaign_ids(state_of(driver)).values()


def test_a_battle_is_saved_resumed_withdrawn_from_and_closed(driver):
    open_muster(driver)
    driver.press("Fight")
    wait_for_a_question(driver)
    driver.settle()
    driver.key("f2")
    assert not driver.battle.controller.referee
    leave_and_continue(driver)
    assert stack(driver) == [CampaignScreen, CampaignBattle]
    driver.settle()
    driver.press("Menu")
    labels = [entry.label for entry in driver.app.scene.entries()]
    assert not {"Concede", "Start again", "Referee mode", "Play an adventure"} & set(labels)
    driver.press("Withdraw")
    assert "No more ships are lost" in driver.app.scene.text
    driver.press("Withdraw now")
    driver.settle()
    assert stack(driver) == [CampaignScreen, Aftermath]
    assert driver.app.scene.verdict == "Withdrawn"
    assert len(state_of(driver).battles) == 1


def test_withdrawing_names_the_ship_that_a_boarder_would_keep(driver, monkeypatch):
    monkeypatch.setattr(ComputerHelp, "update", lambda _: None)  # or the boarder may strike first
    session = war_when(lambda state: state.stage == "battle")
    session.open_battle()
    battle, own = session.battle, session.campaign.state.fronts[0].players.index(1) + 1
    while battle.state.progress.stage == "deploy" or battle.state.progress.to_act == own:
        battle.send(End())
    boarder = next(ship for ship in battle.state.ships_of(3 - own) if ship.spec.boarding)
    prey = battle.state.ships_of(own)[0]
    battle.send(RefereeMove(ship=prey.id, to=(15, 10), heading=0))
    battle.send(RefereeMove(ship=boarder.id, to=(17.5, 10), heading=180))
    battle.send(Attach(ship=boarder.id, target=prey.id))
    driver.app.open.game(session)
    driver.press("Withdraw")
    lost, saved = driver.app.scene.text.split("Getting away")
    assert f"{prey.name} (to {boarder.name})" in lost
    assert prey.name not in saved
    driver.press("Withdraw now")
    driver.settle()
    fate = driver.app.scene.fates[0]
    assert (fate.ship.name, fate.tag, fate.ship.player) == (prey.name, "Prize", 2)
    assert driver.control(f"{fate.ship.id} of 1").rect != driver.control(f"{fate.ship.id} of 2").rect


def test_the_rest_of_a_battle_can_be_left_to_the_computer_while_frames_go_on(driver):
    open_muster(driver)
    driver.press("Fight")
    wait_for_a_question(driver)
    driver.press("Menu", "Leave the rest to the computer", "Leave it")
    driver.wait(0.05)
    assert campaign_of(driver).session.has_battle
    wait_for_a_question(driver)
    assert stack(driver) == [CampaignScreen, Aftermath]


def test_a_battle_that_ends_between_two_slices_of_thought_is_closed_once(driver, monkeypatch):
    screen = open_muster(driver)
    monkeypatch.setattr("game.ui.campaign.controller._THINKING_SECONDS", 0)
    screen.muster.go("leave")
    while driver.app.scene is screen:
        screen.update(1)
    monkeypatch.setattr("game.ui.campaign.controller._THINKING_SECONDS", 0.02)
    read_on(driver)
    assert (stack(driver), len(state_of(driver).battles)) == ([CampaignScreen], 1)


def test_one_screen_ends_a_battle_and_the_next_season_is_told_beside_the_map(driver):
    open_muster(driver)
    driver.press("Leave it to the computer")
    wait_for_a_question(driver)
    driver.press("The battle", "The figures", "Close", "Watch the replay")
    driver.key("escape")
    assert stack(driver) == [CampaignScreen, Aftermath]
    driver.press("Go on")
    wait_for_a_question(driver)
    assert (stack(driver), state_of(driver).season) == ([CampaignScreen], 2)
    told = [passage[0] for passage in campaign_of(driver).map._season_news()]
    assert state_of(driver).campaign.signals[1].text in told


def test_the_odds_of_every_target_come_unasked_and_are_not_worked_out_twice(driver):
    driver.app.open.game(
        war_when(lambda state: (state.stage, state.to_act) == ("turn", 1) and must_attack(state))
    )
    read_on(driver)
    driver.wait(0.1)
    driver.settle()
    screen = campaign_of(driver)
    key, trials = next(iter(screen.map.battles.items()))
    assert [each.estimate.trials for each in screen.map.battles.values()] == [1] * len(screen.map.battles)
    driver.press(key, "choice Attack", key)
    assert screen.odds.estimate is trials.estimate


def test_sister_ships_differ_and_a_trait_gives_a_ship_its_own_colours(library):
    state = new_campaign(library, "frontier", [Entrant("kyklos"), Entrant("kyklos")], 1).state
    sisters = [ship for ship in state.ships.values() if ship.spec == state.fleet(1)[1].spec]
    veteran = sisters[0].model_copy(update={"traits": tuple(state.campaign.traits)[:1]})
    pictures = ShipPictures(SpriteCache())
    ships = [each.model_copy(update={"player": 1}) for each in (*sisters, veteran)]
    looks = {pygame.image.tobytes(pictures.miniature(state, each, (48, 48)), "RGBA") for each in ships}
    assert len(looks) == len(ships) > 2


def test_an_episode_can_be_backed_out_of_saved_inside_and_closed_and_its_agent_is_kept(driver):
    campaigns.campaign_expedition(driver)
    site = state_of(driver).exploring
    driver.key("escape")
    assert not state_of(driver).has_made_expedition
    driver.press(site, "choice Explore")
    wait_for_a_question(driver)
    driver.press("Send them in")
    wait_for_a_question(driver)
    leave_and_continue(driver)
    assert stack(driver) == [CampaignScreen, AdventureScreen]
    session = campaign_of(driver).session
    for command in commands_for(session.adventure_game, "careful"):
        session.send_to_party(command)
    leave_and_continue(driver)
    while not isinstance(driver.app.scene, EndingScreen):
        driver.key("return")
        driver.settle()
    driver.press("Done")
    wait_for_a_question(driver)
    assert stack(driver) == [CampaignScreen, Bulletin]
    assert isinstance(ended := driver.app.scene.report.head, ev.EpisodeEnded)
    assert (ended.system, state_of(driver).stage) == (site, "turn")
    assert state_of(driver).agents.get(1) == ended.agent


def test_the_carried_agent_is_offered_first(driver):
    session = war_when(lambda state: state.stage == "episode" and state.to_act == 1 and 1 in state.agents)
    driver.app.open.game(session)
    wait_for_a_question(driver)
    carried = session.carried_agent
    driver.press("Send them in")
    assert session.adventure_game.briefing.party == (carried,)
    assert session.adventure_game.briefing.variables["episodes"] > 0


def test_two_people_muster_in_turn_and_the_second_says_how_it_is_fought(driver, library):
    game = new_campaign(library, "frontier", [Entrant(each) for each in list(library.factions)[:2]], 1)
    driver.app.open.game(Session([game]))
    read_on(driver)
    screen, viewers = campaign_of(driver), []
    while game.state.stage == "turn":
        viewers.append(screen.controller.viewer)
        if must_attack(game.state):
            driver.press(next(iter(screen.map.battles)), "choice Attack")
        driver.press("End turn", "End it anyway")
        read_on(driver)
    assert viewers == list(game.state.order)
    driver.press("Ready")
    read_on(driver)
    assert screen.controller.viewer == game.state.fronts[0].players[1]
    driver.press("Yield", "Yield it")
    wait_for_a_question(driver)
    assert driver.app.scene.verdict == f"Victory for {game.state.name_of(viewers[0])}"


def is_defending(state):
    return (state.stage, state.to_act) == ("turn", 1) and 2 in state.attackers


def test_the_news_holds_the_rivals_moves_since_the_last_turn_and_none_of_the_players_own():
    game = war_when(lambda state: is_defending(state) and state.season > 1).campaign
    log = list(game.log)
    ended = max(index for index, each in enumerate(log[:-1]) if each == ev.TurnBegan(player=1))
    earlier = {each.system for each in log[:ended] if isinstance(each, ev.SystemTaken)}
    news = news_for(game.state, log, 1)
    assert {deed.player for deed in news} == {2}
    assert any(game.state.system(game.state.fronts[0].system).name in deed.text for deed in news)
    assert not earlier & {deed.system for deed in news if deed.tag == "Claimed"}


def test_putting_traits_off_asks_no_more_that_turn_and_the_fleet_still_offers_them(driver):
    campaigns.campaign_promotion(driver)
    ship = next(each for each in state_of(driver).fleet(1) if each.offers)
    driver.press("Later")
    wait_for_a_question(driver)
    assert stack(driver) == [CampaignScreen]
    driver.press("Fleet and yard", "fleet 1", ship.id, "Choose a trait", "trait 2")
    assert ship.offers[1] in state_of(driver).ships[ship.id].traits


def test_a_hint_lines_its_choice_up_for_enter(driver):
    campaigns.campaign_first_turn(driver)
    steps = campaign_of(driver).session.campaign.log.steps
    before = len(steps)
    driver.key("i")
    chosen = campaign_of(driver).map.selected
    assert state_of(driver).system(chosen).name in driver.app.toast_text
    driver.key("return")
    assert len(steps) == before + 1
    assert chosen in steps[-1][0].model_dump_json()


def test_hints_at_the_yard_follow_one_another_until_the_turn_can_end(driver):
    campaigns.campaign_first_turn(driver)
    screen, state = campaign_of(driver), state_of(driver)
    player, whole = state.to_act, len(state.fleet(state.to_act))
    for ship in state.fleet(player)[-2:]:
        screen.controller.send(Scrap(ship=ship.id))
    driver.key("i")
    while screen.map.selected:
        driver.key("return")
        driver.key("i")
    for _ in range(20):
        if screen.gui.focus == "End turn":
            break
        steps = len(screen.session.campaign.log.steps)
        driver.key("return")
        assert len(screen.session.campaign.log.steps) == steps + 1
    assert len(state_of(driver).fleet(player)) == whole and screen.gui.focus == "End turn"


def test_the_rules_have_a_book_for_campaigns_that_stops_short_of_the_format(driver):
    campaigns.campaign_first_turn(driver)
    driver.key("f1")
    titles = [chapter.title for chapter in driver.app.scene.chapters]
    assert "The map" in titles
    assert "The format" not in titles


def test_every_stock_kind_of_system_has_an_outline_of_its_own(library):
    kinds = library.campaign("frontier").systems.values()
    assert len({outline_of(kind) for kind in kinds}) == len(kinds)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_two_systems_crowd_each_other_in_the_smallest_window(library, players):
    rect = FRect(0, 0, 790, 392)
    for seed in range(3):
        places = places_in(generate(library.campaign("frontier"), players, seed), rect, 108).values()
        assert all(rect.inflate(1, 1).collidepoint(place) for place in places)
        assert min(max(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in combinations(places, 2)) > 60


def test_arrows_select_a_system_and_its_card_stays_as_the_focus_goes_into_it(driver):
    campaigns.campaign_first_turn(driver)
    screen = campaign_of(driver)
    key = next(iter(screen.map.offers))
    by_keyboard(driver, key)
    driver.key("down")
    driver.app.draw()
    assert screen.gui.focused
    assert screen.map.selected in state_of(driver).sector.systems
    driver.key("escape")
    assert (screen.map.selected, stack(driver)) == (None, [CampaignScreen])


def test_a_shattered_fleet_is_sent_to_the_new_hulls_which_stay_open(driver):
    campaigns.campaign_first_turn(driver)
    controller = campaign_of(driver).controller
    assert not shortfall(controller)
    for ship in controller.state.fleet(1)[1:]:
        controller.send(Scrap(ship=ship.id))
    assert "points short" in shortfall(controller)
    driver.press("Fleet and yard", "hull 0", "hull 0")
    assert len(state_of(driver).fleet(1)) == 3


def test_the_computer_withdraws_from_a_battle_on_the_table(driver, monkeypatch):
    monkeypatch.setattr("game.ui.campaign.battle.should_withdraw", lambda *_: True)
    open_muster(driver)
    driver.press("Fight")
    wait_for_a_question(driver)
    driver.settle()
    if isinstance(driver.app.scene, CampaignBattle):
        driver.press("Begin")
        driver.settle()
    assert driver.app.scene.verdict == "Victory"


def test_a_hint_says_once_a_round_that_the_captain_would_withdraw(driver, monkeypatch):
    def is_the_persons_go(_, battle):
        return battle.setup.seat(battle.progress.to_act).is_person

    monkeypatch.setattr("game.ui.campaign.battle.should_withdraw", is_the_persons_go)
    open_muster(driver)
    driver.press("Fight")
    wait_for_a_question(driver)
    driver.settle()
    driver.press("Begin")
    driver.settle()
    driver.key("i")
    assert "withdraw" in driver.app.toast_text
    driver.key("i")
    driver.settle()
    assert "withdraw" not in driver.app.toast_text


def test_an_episode_inside_the_last_battle_is_saved_and_resumed_with_all_three_games(driver):
    session = war_when(lambda state: state.is_finale and state.stage == "battle")
    session.open_battle()
    battle = session.battle
    while battle.state.progress.stage == "deploy" or battle.state.progress.to_act != 1:
        battle.send(End())
    ship, name = battle.state.ships_of(1)[0], battle.setup.links[0].structure
    door = battle.setup.structure(name).shape
    beside = door.centre[0], door.bounds[3] + ship.radius + 0.5
    battle.send(RefereeMove(ship=ship.id, to=beside, heading=0))
    battle.send(Enter(ship=ship.id, structure=name))
    driver.app.open.game(session)
    driver.settle()
    driver.press("Send them in")
    leave_and_continue(driver)
    assert stack(driver) == [CampaignScreen, CampaignBattle, AdventureScreen]
    assert len(campaign_of(driver).session.games) == 3


def test_a_war_between_computers_stops_only_for_each_season(driver, library):
    entrants = [Entrant(each, computer="greedy") for each in list(library.factions)[:2]]
    driver.app.open.game(Session([new_campaign(library, "frontier", entrants, 1)]))
    for season in (1, 2):
        wait_for_a_question(driver)
        driver.app.draw()
        assert (stack(driver), state_of(driver).season) == ([CampaignScreen, Bulletin], season)
        driver.key("return")
