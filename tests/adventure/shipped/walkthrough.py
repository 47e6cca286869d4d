"""Playing an adventure by a written route, with the whole map in hand."""

from game.adventure.content.creation import faults
from game.adventure.content.sheet import Recruit
from game.adventure.game import AdventureGame
from game.adventure.model import commands as orders
from game.adventure.model.events import Told
from game.adventure.model.setup import Briefing
from game.adventure.rules import attacks, exploring, fight, fight_actions, sight, story, things
from game.adventure.rules.legality import refusal
from game.adventure.rules.texts import filled

MOST_COMMANDS = 1500


def misfit(rules):
    """A legal agent with no Projection, no Mental Defense, and little else that a spirit needs."""
    attributes = ("appearance", "persuasion", "rapport", "charisma", "initiative")
    knowledges = ("aircraft", "driving", "occultism", "knife-combat", "firearms")
    scores = dict.fromkeys(attributes + knowledges, 10)
    sheet = rules.builds["silver-tongued-master"].model_copy(update={"scores": scores})
    assert not faults(sheet, rules)
    return sheet


class Walkthrough:
    """Dodges or resists whatever comes, and fights any fight to its end."""

    def __init__(self, adventure, sheets, seed, dice=None):
        party = tuple(Recruit(id=f"agent-{index}", sheet=sheet) for index, sheet in enumerate(sheets))
        self.game = AdventureGame.start(Briefing(adventure=adventure, party=party), seed)
        self.dice = dice
        self.fights_back = True

    @property
    def state(self):
        return self.game.state

    @property
    def scene(self):
        return self.state.scene and self.state.scene.scene

    @property
    def ending(self):
        return self.game.outcome and self.game.outcome.ending

    @property
    def events(self):
        return [event for step in self.game.log.steps for event in step]

    def told(self, voice):
        return [event.text for event in self.events if isinstance(event, Told) and event.voice == voice]

    def send(self, command):
        while command:
            assert len(self.game.log.steps) < MOST_COMMANDS, "the route goes nowhere"
            self.game.send(command, self.dice)
            command = self._reflex()

    def _reflex(self):
        state = self.state
        if state.mode == "threat":
            return orders.Defend(response=fight_actions.responses(state, state.threats[0])[0])
        if state.mode != "fight":
            return None
        if not self.fights_back:
            return orders.Wait()
        foes, grid = fight.foes(state), state.grid
        arms = [arm for arm in attacks.arms(state, state.to_act) if not arm.weapon.blast]
        arms.sort(key=lambda arm: -attacks.damage_of(state, arm.weapon).mean)
        way = grid.path(state.tile(state.to_act), grid.area(map(state.tile, foes)), sight.open_ground(state))
        wishes = [
            *(orders.Attack(target=foe, gear=arm.gear) for arm in arms for foe in foes),
            orders.Recover(),
            *(orders.Move(to=tile) for tile in reversed((way or [])[:2])),
            orders.Wait(),
        ]
        return next(wish for wish in wishes if not refusal(state, wish))

    def _approach(self, goal):
        """Stops short if a scene opens, or the party is taken elsewhere."""
        place = self.state.place_id
        while (state := self.state).mode == "explore" and state.place_id == place:
            ground = (sight.open_ground(state) | sight.unlocked_doors(state)) & ~sight.hostile_ground(state)
            here = state.tile(state.leader)
            if state.grid.bit(here) & goal():
                return True
            way = state.grid.path(here, goal(), ground & ~exploring.known_traps(state))
            way = way or state.grid.path(here, goal(), ground)
            self.send(orders.Step(to=way[0]) if way else orders.Wait())
        return False

    def walk(self, *tiles):
        for tile in tiles:
            self._approach(lambda tile=tile: self.state.grid.bit(tile))

    def use(self, name):
        key = next(key for key in sight.things(self.state) if self.state.prop(key).thing == name)
        if self._approach(lambda: things.within_reach(self.state, key)):
            self.send(orders.Use(thing=key))

    def choose(self, *choices):
        """Takes the first of them that is open, and again for as long as the scene stays."""
        scene = self.scene
        assert scene, f"no scene is open for {choices}"
        while self.scene == scene:
            offered = {offer.choice.id for offer in story.offers(self.state) if offer.agents}
            self.send(orders.Choose(choice=next(choice for choice in choices if choice in offered)))

    def answer(self, choice, text):
        self.send(orders.Choose(choice=choice, answer=text))

    def journal(self, clue):
        assert clue in self.state.clues
        return filled(self.state, self.state.script.clues[clue].text)

    def leave(self):
        self.send(orders.Leave())

    def stance(self, **switches):
        self.send(orders.SetStance(stance=self.state.stance.model_copy(update=switches)))

    def search(self):
        self.send(orders.Search())

    def stand_ground(self):
        """Closes with whatever is hunting the party, until a scene opens."""
        while self.state.mode == "explore":
            hunter = fight.hunters(self.state)[0]
            self._approach(
                lambda key=hunter: self.state.grid.around(self.state.grid.bit(self.state.tile(key)))
            )
            if self.state.mode == "explore":
                self.send(orders.Wait())

    def wait_for(self, kind, is_clear):
        """Until no creature of that kind is anywhere but where, and facing as, `is_clear` allows."""
        while not all(
            is_clear(self.state.position(key))
            for key in sight.hostile(self.state)
            if self.state.beast(key).kind == kind
        ):
            self.send(orders.Wait())
