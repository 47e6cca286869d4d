"""Random choices and random results: no war sticks, and every one can be replayed, saved and told."""

from html.parser import HTMLParser
from random import Random

import pytest

from game.battle.game import Battle
from game.campaign.game import CampaignGame
from game.campaign.model import commands as cmd
from game.campaign.model.apply import replayed
from game.campaign.preview.choices import every_choice
from game.campaign.rules.battle_setup import battle_setup, mustered
from game.campaign.rules.legality import refusal
from game.campaign.text.advice import advice
from game.campaign.text.chronicle import chronicle
from game.core.errors import RefusalError
from game.session.session import Session
from game.storage.chronicle_page import chronicle_html, export_chronicle
from tests.campaign.wars import at_a_battle, frontier, frontier_setup, play_until, report

HOSTILE = '<script>alert("x")</script> & ../'


def random_report(state, random):
    players = state.fronts[0].players
    changes = {
        key: {
            "is_wreck": random.random() < 0.4,
            "damage": random.randrange(state.spec_of(state.ships[key]).hull),
            "holder": random.choice(players) if random.random() < 0.25 else player,
            "kills": ("Somebody",) * random.randrange(4),
        }
        for player in players
        for key in state.lineups[player]
    }
    return report(state, random.choice([*players, None]), **changes)


def random_command(game, random):
    state = game.state
    if state.stage == "battle":
        Battle.start(battle_setup(state, state.fronts[0], mustered(state)), 0)
        return random_report(state, random)
    if state.stage == "episode":
        endings = state.campaign.episodes[state.system(state.exploring).episode].endings
        return cmd.ReportEpisode(ending=random.choice([*endings, None]))
    assert advice(state)
    choices = every_choice(state)
    if refused := [each.command for each in choices if each.refusal]:
        with pytest.raises(RefusalError):
            game.send(random.choice(refused))
    fleet = [ship.id for ship in state.fleet(state.to_act)]
    lineups = [cmd.Muster(ships=tuple(random.sample(fleet, count))) for count in range(len(fleet) + 1)]
    allowed = [each.command for each in choices if not each.refusal] + [
        each for each in lineups if not refusal(state, each)
    ]
    kind = random.choice(sorted({type(each).__name__ for each in allowed}))
    return random.choice([each for each in allowed if type(each).__name__ == kind])


@pytest.mark.parametrize(
    ("players", "seed"),
    [
        (2, 0),
        (4, 1),
        *(pytest.param(2 + each % 3, each, marks=pytest.mark.thorough) for each in range(2, 11)),
    ],
)
def test_random_play_reaches_an_ending(players, seed):
    game, random = CampaignGame.start(frontier_setup(players), seed), Random(seed)
    for _ in range(2000):
        game.send(random_command(game, random))
        if random.random() < 0.05:
            game.undo()
        state = game.state
        assert min(state.supplies.values()) >= 0 and state.signal >= 0
        assert [state.holders[home] for home in state.sector.homes] == list(state.setup.players)
        assert all(0 <= ship.damage < state.spec_of(ship).hull for ship in state.ships.values())
        if game.outcome:
            break
    assert game.outcome and replayed(game.setup, game.log) == game.state
    loaded = Session.load(Session([game]).save_as("Over")).campaign
    assert loaded.state == game.state
    told = chronicle(loaded.setup, loaded.log)
    assert len(told.seasons) == game.state.season and game.outcome.title in told.verdict and told.ships


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def test_the_chronicle_tells_a_prize_s_story_and_its_page_keeps_text_as_text(home):
    setup = frontier().setup
    commanders = [
        each.model_copy(update={"name": f"{HOSTILE}{number}"}) for number, each in enumerate(setup.commanders)
    ]
    systems = {key: each.model_copy(update={"name": HOSTILE}) for key, each in setup.sector.systems.items()}
    setup = setup.model_copy(
        update={
            "commanders": tuple(commanders),
            "campaign": setup.campaign.model_copy(update={"name": HOSTILE}),
            "sector": setup.sector.model_copy(update={"systems": systems}),
        }
    )
    game = play_until(CampaignGame.start(setup, 1), lambda state: state.stage == "muster")
    prize = game.state.fleet(game.state.to_act)[0]
    game.send(cmd.Rename(ship=prize.id, name=HOSTILE))
    game.send(cmd.Muster(ships=(prize.id,)))
    state = at_a_battle(game).state
    captor = state.fronts[0].players[1]
    game.send(report(state, captor, **{prize.id: {"holder": captor, "taken_by": HOSTILE}}))
    told = chronicle(setup, game.log)
    famous = told.ships[0]
    assert (famous.ship.id, famous.honour) == (prize.id, "Changed flags most often")
    assert "now flies the flag" in famous.history[-1][1] and "A prize, taken from" in famous.summary
    page = Page(chronicle_html(told, {prize.id: b"png"}))
    assert "script" not in page.tags and {"svg", "img"} <= page.tags and famous.history[-1][1] in page.text
    assert export_chronicle(told).parent == home / "rosters"
