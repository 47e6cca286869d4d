"""Reading a campaign's file, and those that it is `like`."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import ValidationError

from game.campaign.content.campaign import Campaign
from game.campaign.content.checks import campaign_problems, misplaced_keys
from game.core.errors import ContentError
from game.packs.files import load_toml
from game.packs.problems import at_key, blaming
from game.packs.schema import MAX_PROBLEMS_SHOWN, pick
from game.packs.validation_messages import validation_problems

MOST_LIKENESSES = 10


def read_campaign(
    path: Path, key: str, files: Sequence[tuple[str, Path]], within: tuple[Path, ...] = ()
) -> Campaign:
    """`files` has every id and file, in loading order. A campaign may be like the one that it replaces."""
    campaign = load_toml(Campaign, path, id=key)
    problems = list(misplaced_keys(campaign))
    if campaign.id != key:
        problems.append(at_key(("id",), f"is not the file's name, `{key}`; leave it out"))
    with blaming(path):
        if campaign.like:
            with blaming(("like",)):
                others = {each: file for each, file in files if file not in (path, *within)}
                if len(within) >= MOST_LIKENESSES or campaign.like in dict(files).keys() - others.keys():
                    raise ContentError(
                        f"leads round in a circle, or through more than {MOST_LIKENESSES} campaigns"
                    )
                base = read_campaign(
                    pick("campaign", campaign.like, others), campaign.like, files, (*within, path)
                )
            try:
                campaign = campaign.over(base)
            except ValidationError as error:
                raise ContentError(*validation_problems(error)) from error
        if problems := [*problems, *campaign_problems(campaign)]:
            raise ContentError(*problems[:MAX_PROBLEMS_SHOWN])
    return campaign
