import pytest

from game.adventure.game import AdventureGame
from game.adventure.model.commands import Choose
from game.adventure.model.components import Carried, Inventory
from game.adventure.model.events import InventoryChanged
from game.chain.stores import returns_of
from game.core.errors import ContentError, RefusalError
from game.session.base import Base, begin_again
from game.session.record_chain import must_report, sequel_briefing, warnings_for
from game.session.session import Session
from game.simulation import chain_run
from game.storage import chains
from game.storage.agents import update_agent
from tests.chain.small_chain import finish, played, staffed


def everything(home):
    return {path: path.read_bytes() for name in ("agents", "chains") for path in (home / name).glob("*.*")}


def briefing(base):
    return [page.text for page in base.situation.briefing()]


def test_agents_draw_what_their_sheets_ask_for_as_far_as_the_stores_go(small):
    base = staffed(small)
    assert list(base.kits.values()) == [
        ("pistol", "knife", "torch", "first-aid-kit", "bomb"),
        ("taser", "torch", "first-aid-kit"),
    ]


def test_the_last_of_an_item_must_be_handed_back_before_another_draws_it(small):
    base = staffed(small)
    marek, noor = base.kits
    with pytest.raises(RefusalError, match="none left"):
        base.draw(noor, "pistol", 1)
    base.draw(marek, "pistol", -1)
    base.draw(noor, "pistol", 1)
    assert base.kits[noor] == ("torch", "first-aid-kit", "pistol")
    assert Base(small, "night").kits == base.kits


def test_a_backpack_holds_ten(small):
    base = staffed(small, 1)
    (marek,) = base.kits
    for _ in range(7):
        base.draw(marek, "torch", 1)
    with pytest.raises(RefusalError, match="backpack is full"):
        base.draw(marek, "torch", 1)


def test_a_win_is_remembered_and_the_stores_follow_what_came_back(small):
    base = staffed(small)
    played(small, base, "blast")
    assert base.progress.stores == {
        "knife": 1,
        "pistol": 1,
        "first-aid-kit": 2,
        "torch": 12,
        "rope": 1,
        "pliers": 2,
    }
    assert briefing(base) == ["You spared someone.\n\nPoor Marek."]
    assert base.roster[0].born_of == {"mirrors": "Marek looked. (First: A room)"}
    assert "bomb" in base.roster[0].sheet.gear


def test_a_lost_operation_goes_on_to_a_worse_one(small):
    base = staffed(small)
    played(small, base, "flee")
    assert briefing(base) == ["You spared Ann.\n\nThey expect you."]
    assert "pliers" not in base.progress.stores
    assert base.set_out().adventure_game.state.variables == {"spared": 1, "first-failed": 1}


def test_the_dead_take_their_gear_with_them_and_are_named(small):
    base = staffed(small)
    played(small, base, "die")
    assert base.situation.last.spent == dict.fromkeys(
        ("pistol", "knife", "torch", "first-aid-kit", "bomb"), 1
    )
    assert [page.text for page in base.situation.debrief()] == ["We lost Marek Halloran."]
    assert [each.sheet.name for each in base.team] == ["Noor Vasconcelos"]


def test_opened_kits_are_pooled_and_guns_reloaded(small):
    game = staffed(small).set_out().adventure_game
    for agent, doses in (("agent/1", 3), ("agent/2", 2)):
        items = Carried(gear="first-aid-kit", uses=doses), Carried(gear="pistol", uses=0)
        event = InventoryChanged(id=agent, pack=Inventory(items=items))
        game.carry_out(lambda gm, event=event: gm.emit(event))
    returns = returns_of(game.state, {})
    assert (returns.spent["first-aid-kit"], returns.spent["pistol"]) == (1, 0)
    assert returns.part_used == {"first-aid-kit": 1}
    assert "first-aid-kit" not in returns_of(game.state, {"first-aid-kit": 3}).spent


def test_treatment_takes_an_agent_out_of_the_next_operation(small):
    base = staffed(small)
    played(small, base, "break")
    marek = base.roster[0]
    with pytest.raises(RefusalError, match="Needs treatment"):
        base.pick(marek, is_going=True)
    base.list_for_treatment(marek.id, is_wanted=False)
    assert base.roster[0].status == "needs treatment"
    assert any("Mental Defense" in note and "Marek" in note for note in played(small, base, "win"))


def test_only_the_shaken_or_scarred_may_be_sent_and_may_be_taken_off_the_list(small):
    base = staffed(small)
    played(small, base, "blast")
    for each in base.roster:
        base.list_for_treatment(each.id, is_wanted=True)
    assert [each.status for each in base.roster] == ["needs treatment", "ready"]
    base.list_for_treatment(base.roster[0].id, is_wanted=False)
    assert len(base.team) == 2


def test_there_is_always_somebody_to_sign(small, home):
    base = Base(small, "night")
    for _ in range(5):
        base.sign(base.applicants[0])
        for path in (home / "agents").glob("*.toml"):
            update_agent(path, lambda each: each.model_copy(update={"status": "dead"}))
        base.refresh()
    assert len({each.sheet.name for each in base.roster}) == 5
    assert len(base.applicants) == 3


def test_an_operation_begun_in_two_windows_counts_once(small, home):
    one = staffed(small, 1)
    first, two = one.set_out(), Base(small, "night")
    two.sign(two.applicants[0])
    second = two.set_out()
    assert first.adventure_game.seed == second.adventure_game.seed
    finish(small, first, "win")
    before = everything(home)
    assert "has ended once already" in warnings_for(small, second.adventure_game, second.game_id)[0]
    assert finish(small, second, "die") == ["The roster keeps this adventure as it first ended."]
    assert everything(home) == before
    with pytest.raises(RefusalError, match="moved on in another window"):
        two.set_out()
    assert two.situation.next == "second"


def test_an_old_save_changes_nothing(small, home):
    base = staffed(small)
    session = base.set_out()
    early = session.save_as("Early")
    finish(small, session, "blast")
    before = everything(home)
    finish(small, Session.load(early), "flee")
    assert everything(home) == before


def test_an_ending_that_was_saved_and_not_recorded_is_found_again(small):
    base = staffed(small)
    base.set_out().send_to_party(Choose(choice="win"))
    base.refresh()
    assert Session.load(base.save_under_way()).adventure_game.outcome.ending == "done"


def test_beginning_again_keeps_the_roster_and_ignores_the_old_playing(small, home):
    base = staffed(small)
    played(small, base, "win")
    old, before = base.set_out(), chains.progress_path("night").read_bytes()
    begin_again(small, "night")
    finish(small, old, "blast")
    base.refresh()
    assert (base.progress.reports, base.progress.memory, base.roster[0].scars) == ((), {}, ("mirrors",))
    assert (home / "chains" / "earlier" / "night.toml").read_bytes() == before


@pytest.mark.parametrize(("text", "cause"), [("format = 9", "newer version"), ("run = [", "not valid TOML")])
def test_progress_that_cannot_be_read_is_never_replaced(small, text, cause):
    session = staffed(small).set_out()
    chains.progress_path("night").write_text(text, encoding="utf-8")
    for attempt in (lambda: Base(small, "night"), lambda: finish(small, session, "win")):
        with pytest.raises(ContentError, match=cause):
            attempt()
    assert (chains.progress_path("night").read_text(encoding="utf-8"), chains.unfinished_chains()) == (
        text,
        [],
    )


def test_a_sequel_is_played_until_it_is_won_and_carries_straight_on(small):
    base = staffed(small)
    assert must_report(small, base.set_out().adventure_game.briefing)
    for choice in ("win", "win", "flee"):
        played(small, base, choice)
    assert (base.situation.next, base.progress.memory) == ("third", {"spared": 2})
    third = base.set_out()
    finish(small, third, "blast")
    assert not must_report(small, third.adventure_game.briefing)
    onward = sequel_briefing(small, third.adventure_game, "last")
    assert onward.variables == {"spared": 2}
    finish(small, Session([AdventureGame.start(onward)]), "win")
    base.refresh()
    assert (briefing(base), chains.unfinished_chains()) == (["Over."], [])


def test_the_computer_plays_it_through_and_writes_no_file(small, home):
    result = chain_run.play(small, "night", 1, style="random")
    assert [each.adventure for each in result.progress.reports] == ["first", "second", "third"]
    assert (result.stuck, home.exists()) == ("", False)
