"""Writing a finished adventure into its chain, and going straight on from it."""

from game.adventure.game import AdventureGame
from game.adventure.model.setup import Briefing, Posting
from game.chain import course
from game.chain.content import Chain
from game.chain.progress import Progress, Report
from game.chain.telling import next_adventure
from game.core.errors import OrtusError
from game.library.library import Library
from game.session.record_adventure import (
    FIRST_ENDING_STANDS,
    record_session_ending,
    survivors,
    what_will_not_count,
)
from game.storage.chains import read_progress, update_progress
from game.storage.updating import locked


def _chain_of(library: Library, briefing: Briefing) -> tuple[Chain, Progress] | None:
    """None if it was played alone, or its chain has since been removed or begun again."""
    posting = briefing.posting
    progress = read_progress(posting.chain) if posting and posting.chain in library.chains.ids else None
    if not (posting and progress and progress.run == posting.run):
        return None
    return library.chains.chain(posting.chain), progress


def _report_of(briefing: Briefing, progress: Progress) -> Report | None:
    return dict(enumerate(progress.reports)).get(briefing.posting.number) if briefing.posting else None


def warnings_for(library: Library, adventure_game: AdventureGame, session_id: str) -> list[str]:
    """What a player should know on going on with a save that the roster or the chain has left behind."""
    briefing, lines = adventure_game.briefing, what_will_not_count(adventure_game, session_id)
    if adventure_game.outcome or not briefing.posting:
        return lines
    try:
        found = _chain_of(library, briefing)
    except OrtusError as error:
        return [f"Its chain cannot be read, and must be mended before this can count. {error}", *lines]
    if not found:
        return ["Its chain has been begun again, or removed, so this counts only for the roster.", *lines]
    if _report_of(briefing, found[1]):
        return [f"This has ended once already. {found[0].title} and the roster keep that ending."]
    return lines


def record_everywhere(library: Library, adventure_game: AdventureGame, session_id: str) -> list[str]:
    """In the roster and then in the chain, so that loading it again finishes whatever a crash left undone."""
    briefing = adventure_game.briefing
    with locked():
        if not (found := _chain_of(library, briefing)):
            return record_session_ending(adventure_game, session_id)
        chain, progress = found
        if (report := _report_of(briefing, progress)) and report.game != session_id:
            return [FIRST_ENDING_STANDS]
        toll = chain.chapter(briefing.adventure.script.id).toll
        notes = record_session_ending(adventure_game, session_id, toll)
        if course.is_awaited(chain, progress, briefing):
            update_progress(
                chain.id, lambda now: course.ended(chain, now, adventure_game.state, session_id, notes)
            )
    return notes


def has_base(library: Library, posting: Posting) -> bool:
    """Whether there is one to go back to."""
    return posting.chain in library.chain_folders


def must_report(library: Library, briefing: Briefing) -> bool:
    """An operation of a chain leads to its debrief, whatever its ending offers."""
    key = briefing.posting.chain if briefing.posting else ""
    try:
        return (
            key in library.chains.ids and briefing.adventure.script.id in library.chains.chain(key).operations
        )
    except OrtusError:
        return False


def sequel_briefing(library: Library, adventure_game: AdventureGame, key: str) -> Briefing:
    """For the survivors, with what is remembered, and with its place in the chain if that awaits it."""
    before, adventure = adventure_game.briefing, library.catalog.adventure(key)
    memory, posting = before.variables | adventure_game.state.memory, None
    if before.posting and (found := _chain_of(library, before)):
        chain, progress = found
        memory = progress.memory
        if next_adventure(chain, progress) == key and len(progress.reports) == before.posting.number + 1:
            posting = course.next_posting(chain, progress)
    return Briefing(
        adventure=adventure,
        party=survivors(adventure_game),
        variables=course.recalled(memory, adventure),
        posting=posting,
    )


def note_under_way(library: Library, briefing: Briefing, session_id: str) -> None:
    """So that the base leads back to this game, if it is the one awaited."""
    with locked():
        if (found := _chain_of(library, briefing)) and course.is_awaited(*found, briefing):
            update_progress(found[0].id, lambda now: now.model_copy(update={"under_way": session_id}))
