"""A campaign's battle on the table: ships bear their names, Concede is Withdraw, and it is fought once."""

from functools import partial

from game.battle.model.commands import Concede
from game.campaign.ai.withdrawal import should_withdraw
from game.campaign.rules.battle_report import campaign_ids, captor_of
from game.campaign.text.descriptions import listed
from game.session.session import Session
from game.ui.battle.pause import Entry, PauseMenu
from game.ui.battle.screen import BattleScreen
from game.ui.battle.table.pen import Pen
from game.ui.campaign.name_plates import name_ships
from game.ui.kit import widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, inset
from game.ui.shell.app import App
from game.ui.shell.dialogs import confirm


def _back_to_campaign(app: App) -> None:
    """Its screen lies just above the main menu, and closes the battle or has the computer finish it."""
    app.go_home(app.scenes[1])
    app.scene.update(0)  # or a frame of the muster would show before the aftermath


class CampaignPause(PauseMenu):
    def withdrawal_words(self, player: int) -> str:
        state, war = self._controller.state, self._controller.session.campaign.state
        ships = [
            ship
            for ship in state.ships_of(player)
            if ship.id in campaign_ids(war) or ship.fielded_by != player
        ]
        held = [f"{ship.name} (to {boarder.name})" for ship in ships if (boarder := captor_of(state, ship))]
        saved = [ship.name for ship in ships if not captor_of(state, ship)]
        stake, system = (
            "the battle, and with it the war" if war.is_finale else "the battle",
            war.fronts[0].system,
        )
        if system and war.holders.get(system) == war.fronts[0].players[player - 1]:
            stake = f"the battle, and {war.system(system).name}"
        taken = [
            ship.name for ship in state.ships if ship.in_play and ship.fielded_by == player != ship.player
        ]
        lines = (
            f"{state.setup.seat(player).name} loses {stake}.",
            f"Taken by the boarders who have hold of them: {listed(held)}."
            if held
            else "No more ships are lost.",
            f"Left in the enemy's hands: {listed(taken)}." * bool(taken),
            f"Getting away as they are: {listed(saved)}." * bool(saved),
        )
        return "\n\n".join(filter(None, lines))

    def withdraw(self) -> None:
        player = self.conceding_player()

        def withdraw() -> None:
            if self.app.scene is self:
                self.app.pop()
            self._controller.send(Concede(player=player))

        confirm(self.app, "Withdraw?", self.withdrawal_words(player or 1), "Withdraw now", withdraw)

    def _leave(self) -> None:
        text = "It fights the rest of the battle for every side, unseen, and the result stands."
        confirm(
            self.app, "Leave the rest to the computer?", text, "Leave it", lambda: _back_to_campaign(self.app)
        )

    def fresh_starts(self) -> list[Entry]:
        return []

    def special_entries(self) -> list[Entry]:
        return [
            Entry(
                "Leave the rest to the computer",
                self._leave,
                enabled=not self._controller.state.progress.outcome,
            )
        ]

    def giving_up(self) -> Entry:
        tip = "Lose the battle, and save your ships"
        return Entry("Withdraw", self.withdraw, "danger", tip, enabled=self.conceding_player() is not None)


class CampaignBattle(BattleScreen):
    _advised_in = 0
    """The round in which a hint last said to withdraw."""

    def __init__(self, app: App, session: Session, *, is_briefed: bool = False) -> None:
        super().__init__(app, session, is_briefed=is_briefed)
        self.controller.computer_seats.gives_up = partial(should_withdraw, session.campaign.state)

    @property
    def _is_time_to_advise_withdrawal(self) -> bool:
        state = self.controller.state
        is_new = state.progress.round != self._advised_in and not self.controller.is_watching
        return is_new and should_withdraw(self.session.campaign.state, state)

    def pause_menu(self) -> CampaignPause:
        return CampaignPause(self.app, self.controller, self.restart)

    def conclude(self) -> None:
        """A chapter's scenario earns no stars here, since the fleet is not its own."""
        _back_to_campaign(self.app)

    def draw_bar_buttons(self, gui: Gui, room: Space) -> None:
        super().draw_bar_buttons(gui, room)
        entry = self.pause_menu().giving_up()
        place, tip = inset(room.right(34), 0, 2), f"{entry.label}: {entry.tip.lower()}"
        widgets.button(
            gui, place, "", entry.press, icon="leave", key=entry.label, tip=tip, enabled=entry.enabled
        )

    def act(self, action: str, *, shifted: bool = False) -> None:
        if action == "referee":
            self.app.toast("A campaign's battle has no referee.")
        elif action == "hint" and self._is_time_to_advise_withdrawal:
            self._advised_in = self.controller.state.progress.round
            self.app.toast("The captain would withdraw, to save the ships. Ask again for an order.")
        else:
            super().act(action, shifted=shifted)

    def draw_table(self, pen: Pen) -> None:
        name_ships(pen, self.view, self.session.campaign.state)
        super().draw_table(pen)
