import pytest

from game.adventure.content.sheet import Recruit
from game.adventure.game import AdventureGame
from game.adventure.model.commands import Choose
from game.adventure.model.setup import Briefing
from game.core.errors import ContentError
from game.session.record_adventure import admit_patients, record_ending
from tests.chain import small_chain
from tests.chain.small_chain import CHAIN, played, small_library, staffed

SHAKE = '{ id = "shake", label = "Shake", strain = 10, ending = "done" },\n  { id = "die"'


@pytest.fixture
def tolled(tmp_path, monkeypatch):
    monkeypatch.setattr(small_chain, "ADVENTURE", small_chain.ADVENTURE.replace('{ id = "die"', SHAKE))

    def made(toll):
        library = small_library(tmp_path, f"{CHAIN}\n[chapters.first.toll]\n{toll}")
        return library, staffed(library, 1)

    return made


def outside(library, base, recruit=None):
    party = (recruit or Recruit(id="stranger", sheet=base.applicants[0]),)
    game = AdventureGame.start(Briefing(adventure=library.catalog.adventure("third"), party=party), 1)
    admit_patients(party)
    game.send(Choose(choice="win"))
    record_ending(game, "outside")
    base.refresh()


@pytest.mark.parametrize(("choice", "sanity"), [("win", 47), ("flee", 43), ("shake", 27)])
def test_it_takes_again_what_the_operation_took_and_more_for_a_loss(tolled, choice, sanity):
    library, base = tolled('won = "3"\nlost = "7"')
    played(library, base, choice)
    assert base.roster[0].sanity == sanity


@pytest.mark.parametrize(("scars_at", "scars"), [(20, 1), (21, 0)])
def test_a_long_fall_leaves_a_scar_with_its_story(tolled, scars_at, scars):
    library, base = tolled(f"scars_at = {scars_at}")
    played(library, base, "shake")
    assert len(base.roster[0].scars) == len(base.roster[0].born_of or {}) == scars


def test_it_breaks_but_never_maddens_and_only_an_operation_is_time_for_treatment(tolled):
    library, base = tolled('won = "90"')
    played(library, base, "win")
    (patient,) = base.roster
    assert (patient.sanity, patient.status) == (1, "needs treatment")
    outside(library, base)
    assert base.roster == [patient]
    base.sign(base.applicants[0])
    played(library, base, "win")
    assert len(next(each for each in base.roster if each.id == patient.id).record) == 2
    assert base.progress.held == ()


def test_an_adventure_outside_the_chain_is_no_rest(tolled):
    library, base = tolled('won = "20"')
    played(library, base, "win")
    outside(library, base, base.roster[0].recruit)
    assert base.roster[0].sanity == 30


@pytest.mark.parametrize("choice", ["win", "flee"])
def test_burnt_gear_never_returns_and_after_a_loss_none_does(tolled, choice):
    library, base = tolled('burnt = "knife"')
    (kit,) = base.kits.values()
    played(library, base, choice)
    assert len(kit) > 1
    assert set(base.progress.reports[0].spent) == ({"knife"} if choice == "win" else set(kit))


def test_it_is_explained_beforehand(tolled):
    _, base = tolled('won = "2d6"\nlost = "3d6"\nburnt = "knife"')
    toll = base.chain.chapter("first").toll
    assert "2d6 more (3d6 if it is lost)" in toll.for_the_team()
    assert toll.for_the_stores(base.rules).endswith("won: Knife.")


def test_strangers_apply_only_to_make_up_a_team(tolled):
    _, base = tolled("")
    for sheet in base.applicants:
        base.sign(sheet)
    assert (len(base.roster), base.applicants) == (4, [])


def test_a_sequel_has_none(tmp_path):
    library = small_library(tmp_path, f"{CHAIN}\n[chapters.third.toll]")
    with pytest.raises(ContentError, match="only an operation can have a toll"):
        library.chains.chain("night")
