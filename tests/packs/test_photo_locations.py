"""A phone notes where each photo was taken, which is usually the player's home."""

import io
import zipfile

import pytest
from PIL import ExifTags, Image, ImageStat

from game.packs.pictures import open_picture
from game.packs.zips import zipped
from tests.packs.packs import write_pack

TURNED = {ExifTags.Base.Orientation: 6}


def photo(kind, *, located=True, **options):
    tags, file = Image.Exif(), io.BytesIO()
    tags.update(TURNED)
    if located:
        tags[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (51.0, 28.0, 40.0)}
    Image.new("RGB", (40, 30), (200, 40, 90)).save(file, kind, exif=tags, **options)
    return file.getvalue()


def in_a_zip(path):
    return zipfile.ZipFile(io.BytesIO(zipped(path.parent, "pack"))).read(f"pack/{path.name}")


def in_a_map(path):
    return open_picture(path).data


@pytest.mark.parametrize("shared", [in_a_zip, in_a_map])
@pytest.mark.parametrize("kind", ["jpeg", "png", "webp"])
def test_a_shared_photo_loses_its_location_and_looks_the_same(tmp_path, kind, shared):
    path = write_pack(tmp_path / "pack", {f"a.{kind}": photo(kind)}) / f"a.{kind}"
    image = Image.open(io.BytesIO(shared(path)))
    assert (image.format.lower(), image.size, dict(image.getexif())) == (kind, (40, 30), TURNED)
    assert ImageStat.Stat(image).mean == pytest.approx([200, 40, 90], abs=3)
    assert path.read_bytes() == photo(kind)


@pytest.mark.parametrize("shared", [in_a_zip, in_a_map])
def test_a_location_in_an_editors_notes_goes_too(tmp_path, shared):
    noted = photo("jpeg", located=False, xmp=b'<rdf:Description exif:GPSLatitude="51,28.6N"/>')
    assert b"GPS" not in shared(write_pack(tmp_path / "pack", {"a.jpg": noted}) / "a.jpg")


@pytest.mark.parametrize("data", [photo("jpeg", located=False), b"not a picture"], ids=["photo", "other"])
def test_any_other_file_is_zipped_as_it_is(tmp_path, data):
    assert in_a_zip(write_pack(tmp_path / "pack", {"a.jpg": data}) / "a.jpg") == data
