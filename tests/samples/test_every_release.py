"""What each release stored must open in all later ones. See "Changing a format" in docs/files.md."""

import hashlib
import json

import pytest

from game.session.session import Session
from tests.samples import vocabulary
from tests.samples.folders import RELEASES, save_names, save_of
from tests.samples.readings import is_within, reading

SAVES = [(release, name) for release in RELEASES for name in save_names(release)]
MIGRATED = set()
"""Lines of `vocabulary.losses` that a tested migration makes good."""


def read(path):
    return json.loads(path.read_bytes())


@pytest.fixture(scope="module")
def today(library):
    return vocabulary.today(library)


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_the_samples_are_byte_for_byte_as_they_were_written(release):
    listed = {line[66:]: line[:64] for line in (release / "SHA256SUMS").read_text("utf-8").splitlines()}
    files = [path for path in release.rglob("[!.]*") if path.is_file() and path.name != "SHA256SUMS"]
    found = {
        path.relative_to(release).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest() for path in files
    }
    assert found == listed


@pytest.mark.parametrize(("release", "name"), SAVES, ids=lambda each: getattr(each, "name", each))
def test_a_save_opens_as_it_stood_and_loses_nothing_when_saved_again(release, name, tmp_path):
    (path := tmp_path / name).write_bytes(save_of(release, name))
    session, number = Session.load(path), int(release.name.removeprefix("release-"))
    assert reading(session, number) == read(release / "expected.json")[path.name]
    assert is_within(read(path)["games"], read(session.save_as("Again"))["games"])


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_no_key_default_word_or_id_has_been_lost(release, today):
    assert set(vocabulary.losses(read(release / "vocabulary.json"), today)) == MIGRATED


def test_each_kind_of_loss_is_noticed_but_a_renamed_class_is_none(today):
    then = json.loads(json.dumps(today).replace('"battle.model.events.', '"elsewhere.'))
    assert vocabulary.losses(then, today) == []
    fleet = then["tables"][then["files"]["fleet"]]
    fleet |= {"motto": {}, "points": {"default": 150}}
    del fleet["name"]
    then["tables"]["elsewhere.Traded"]["gave_up"]["words"].append("hope")
    then["ids"]["map"].append("atlantis")
    assert [loss.partition(": ")[2] for loss in vocabulary.losses(then, today)] == [
        "`motto` is gone",
        "`name` is now required",
        "`points` has another default",
        "`gave_up` no longer takes 'hope'",
        "`atlantis` is gone",
    ]
