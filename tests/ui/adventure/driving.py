"""Giving an agent's command as a player would, by mouse or by keys alone."""

from game.adventure.rules import attacks, psychosphere, sight
from game.ui.adventure.overlay.intent import usable

ARROWS = {(1, 0): "right", (-1, 0): "left", (0, 1): "down", (0, -1): "up"}
BUTTONS = {
    # The key and the button.
    "search": ("x", "Search"),
    "sleep": ("r", "Sleep"),
    "wake": ("r", "Wake"),
    "flee": ("g", "Flee"),
    "sneaking": ("c", "Sneak"),
    "lamp": ("l", "Lamp"),
}


class Player:
    def __init__(self, driver, *, by_keys):
        self.driver, self.by_keys = driver, by_keys

    @property
    def screen(self):
        return self.driver.adventure

    @property
    def state(self):
        return self.screen.controller.state

    def press(self, *keys):
        for key in keys:
            if not self.by_keys:
                self.driver.press(key)
                continue
            for _ in range(80):
                self.driver.app.draw()
                if self.driver.app.scene.gui.focus == key:
                    break
                self.driver.key("tab")
            assert self.driver.app.scene.gui.focus == key
            self.driver.key("return")

    def button(self, key, name):
        self.driver.key(key) if self.by_keys else self.driver.press(name)

    def click(self, tile, button=1):
        if not self.by_keys:
            self.screen.controller.tip = ""  # as if dismissed: it may lie over the tile
            self.driver.app.draw()
            self.driver.click(self.screen.board.view.pixel(tile), button)
            return
        self.driver.key("w", "s") if self.state.tile(self.state.to_act)[1] else self.driver.key("s", "w")
        while (at := self.screen.board.pointer.tile) != tile:
            self.driver.key(
                "d" if at[0] < tile[0] else "a" if at[0] > tile[0] else "s" if at[1] < tile[1] else "w"
            )
        self.driver.key("return")

    def pick(self, options, is_wanted):
        number, option = next((number, each) for number, each in enumerate(options, 1) if is_wanted(each))
        if self.by_keys and option.number < 10:
            self.driver.key(str(option.number))
        else:
            self.press(option.key or f"option {number}")

    def pick_from_menu(self, label):
        self.pick(self.screen.board.menu.options, lambda option: option.label.startswith(label))

    def read_on(self):
        self.driver.settle()
        while self.driver.app.scene is self.screen and self.screen.story.only_way_on():
            self.button("return", "Go on")
            self.driver.settle()

    def give(self, command):
        self.read_on()
        getattr(self, f"_{command.do}", self._simply)(command)
        self.read_on()

    def _simply(self, command):
        self.button(*BUTTONS[command.do])

    def _wait(self, _):
        self.button("e", "End turn" if self.state.fight else "Wait")

    def _recover(self, _):
        status = self.state.status(self.state.to_act)
        self.button("r", "Break free" if status.held_by else "Stand" if status.down else "Pick up")

    def _step(self, command):
        x, y = self.state.tile(self.state.leader)
        arrow = ARROWS.get((command.to[0] - x, command.to[1] - y))
        self.driver.key(arrow) if self.by_keys and arrow else self.click(command.to)

    def _travel(self, command):
        self.button("m", "Map")
        self.press(f"place {command.place}")

    def _move(self, command):
        self.click(command.to)

    def _use(self, command):
        tile = usable(self.state)[command.thing][0]
        is_open_door = command.thing not in sight.piles(self.state) and self.state.prop(command.thing).is_open
        if is_open_door and self.by_keys:
            self.driver.key("f")
        else:
            self.click(tile, 3 if is_open_door else 1)

    def _in_the_pack(self, agent, *keys, other=None):
        self.button("i", "Pack")
        self.driver.app.draw()
        pack = self.driver.app.scene
        while pack.agent != (agent or self.state.to_act):
            self.press("Agent")
        while other and pack.other != other:
            self.press("Other agent")
        self.press(*keys)
        if self.driver.app.scene is pack:
            self.button("escape", "Close")

    def _place_of(self, command):
        items = self.state.inventory(command.agent or self.state.to_act).items
        return [item.gear for item in items].index(command.gear)

    def _use_gear(self, command):
        other = command.on if command.on != command.agent else None
        self._in_the_pack(
            command.agent, f"{'Use on' if other else 'Use'} {self._place_of(command)}", other=other
        )

    def _hand(self, command):
        self._in_the_pack(
            command.agent, f"{'Give' if command.to else 'Drop'} {self._place_of(command)}", other=command.to
        )

    def _lead(self, command):
        self._in_the_pack(command.agent, "Take the lead")

    def _stance(self, command):
        for switch, is_on in command.stance:
            if is_on != getattr(self.state.stance, switch):
                self.button(*BUTTONS[switch]) if switch in BUTTONS else self._in_the_pack(
                    None, "Short rations"
                )

    def _cast(self, command):
        self.button("q", "Powers")
        self.pick_from_menu(self.state.adventure.powers[command.power].name)
        if command.at:
            self.click(command.at)

    def _against(self, command, label):
        self.click(self.state.tile(command.target))
        self.pick_from_menu(label)

    def _attack(self, command):
        arms = attacks.arms(self.state, self.state.to_act)
        self._against(command, next(arm.name for arm in arms if arm.gear == command.gear))

    def _wrestle(self, command):
        self._against(command, command.manoeuvre.capitalize())

    def _takedown(self, command):
        self._against(command, "Quiet takedown")

    def _defend(self, command):
        defence = psychosphere.defences(self.state, self.state.to_act).get(command.response)
        self.pick_from_menu(defence.name if defence else command.response.capitalize())

    def _choose(self, command):
        while command.agent and self.screen.story.who != command.agent:
            self.press("Who tries")
        while not command.agent and self.screen.story.who:
            self.press("Who tries")
        self.pick(self.screen.story.options(), lambda option: option.key == f"choice {command.choice}")
        if command.answer:
            self.driver.app.draw()
            self.driver.type(command.answer)

    def _leave(self, _):
        self.pick(self.screen.story.options(), lambda option: option.key == "Leave")
