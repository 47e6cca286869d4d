"""Telling the player about mods: one that they install, and those that are broken or clash."""

from pathlib import Path

from game.core.errors import ContentError
from game.packs.problems import problems_in
from game.ui.shell.app import App
from game.ui.shell.dialogs import Answer, Message


def install_mod(app: App, source: Path) -> None:
    from game.modding.installing import install

    app.scene.gui.stop_editing(keep=True)
    try:
        done = install(source)
    except ContentError as error:
        reasons = "\n".join(
            each.told_from(Path(source.name, each.file_in_pack)) if each.pack else str(each)
            for each in problems_in(error)
        )
        app.push(Message(app, "That mod was not installed", reasons))
        return
    app.mods.reload()
    kept = "".join(f" The copy that it replaces is kept in {each}" for each in done.earlier)
    app.toast(f"Installed {done.pack.about.name}.{kept}")
    if not any(scene.is_heavy for scene in app.scenes):  # a game in play is not interrupted
        app.open.mods(done.path)


def report_mods(app: App) -> None:
    """What a player should know as the window opens."""
    library = app.library
    if library.left_out:
        text = "\n\n".join(
            f"{source.name}: {first.brief}" for source, (first, *_) in library.left_out.items()
        )
        answers = (
            Answer("Mods", lambda: app.open.mods(next(iter(library.left_out)))),
            Answer("OK", look="primary"),
        )
        app.push(Message(app, "A broken mod is switched off", text, answers))
    if len(library.mods) > 1:
        from game.modding.listing import conflicts

        if clashes := conflicts(library.mods):
            app.toast(f"{clashes[0]} See Mods.")
