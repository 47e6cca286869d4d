"""Saving a game from the screen, and what to ask if that fails."""

from game.core.errors import OrtusError
from game.session.session import Session
from game.ui.kit.gui import Action
from game.ui.shell.app import App
from game.ui.shell.dialogs import Answer, Message, NamePrompt


def _suggested_name(session: Session) -> str:
    if session.adventure_game:
        return f"{session.title[:30]}, {session.adventure_game.state.place.name[:28]}"
    if not session.has_battle:
        state = session.campaign.state
        return f"{session.title[:40]}, {'chapter' if state.campaign.is_chain else 'season'} {state.season}"
    round_number = session.battle.state.progress.round
    return f"{session.title[:40]}, round {round_number}" if round_number else session.title


def ask_to_save(app: App, session: Session) -> None:
    def save(name: str) -> None:
        app.toast(f"Saved as {session.save_as(name).name}")

    game = "campaign" if session.campaign_game else "adventure" if session.adventure_game else "battle"
    app.push(NamePrompt(app, f"Save the {game}", _suggested_name(session), "Save", save))


def _is_saved(app: App, session: Session, verb: str, regardless: Action) -> bool:
    try:
        session.save_on_exit()
    except OrtusError as error:
        answers = (Answer(f"{verb} without saving", regardless, "danger"), Answer("Stay", look="primary"))
        app.push(Message(app, "The game was not saved", str(error), answers))
        return False
    return True


def save_to_quit(app: App, session: Session) -> bool:
    return _is_saved(app, session, "Quit", app.stop)


def save_and_leave(app: App, session: Session) -> None:
    if _is_saved(app, session, "Leave", app.go_home):
        app.go_home()
