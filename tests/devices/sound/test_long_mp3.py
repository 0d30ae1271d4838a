"""A late start in a long MP3 is sought, and not read up to."""

import re
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pibox.devices.sound import RATE, long_mp3
from tests.decks.services.fakes import tone, write_audio
from tests.devices.sound.test_player import pitch, turntable  # noqa: F401

BARE = ("-write_xing", "0", "-id3v2_version", "0", "-reservoir", "0")


def long_file(folder, *parts):
    """Each part is a pitch, a bit rate and a number of minutes. ffmpeg adds the header."""
    with (folder / "joined.mp3").open("wb") as joined:
        for hz, rate, minutes in parts:
            # 248 frames of 24 ms, and two of padding.
            piece = write_audio(folder / f"{hz}.mp3", tone(5.952, hz), "-b:a", rate, *BARE)
            joined.write(piece.read_bytes() * 10 * minutes)
    command = ["ffmpeg", "-v", "error", "-i", joined.name, "-c", "copy", "-metadata", "title=Mix"]
    subprocess.run([*command, folder / "long.mp3"], check=True)
    return folder / "long.mp3"


def bytes_read():
    return int(re.search(r"rchar: (\d+)", Path("/proc/self/io").read_text())[1])


@pytest.mark.skipif(not Path("/proc/self/io").exists(), reason="it needs Linux's counts")
@pytest.mark.parametrize("later_rate", ["256k", "64k"], ids=["constant", "variable"])
def test_a_late_start_reads_little_and_lands_in_its_minute(turntable, tmp_path, later_rate):  # noqa: F811
    file = long_file(tmp_path, (400, "256k", 11), (800, later_rate, 1), (1200, later_rate, 8))
    turntable.play(file, 0, 1)
    before = bytes_read()
    sound = turntable.play(file, 690, 1)
    assert bytes_read() - before < 5_000_000
    assert pitch(sound[: RATE // 2, 0]) == 800
    assert turntable.play(file, 1300, 1) == "broken_audio"


@pytest.mark.skipif(not Path("/proc/self/io").exists(), reason="it needs Linux's counts")
def test_a_huge_tag_is_never_read(turntable, tmp_path):  # noqa: F811
    pieces = (write_audio(tmp_path / f"{hz}.mp3", tone(2, hz), *BARE) for hz in (400, 800))
    file, size = tmp_path / "tagged.mp3", 20 << 21
    with file.open("wb") as opened:
        opened.write(b"ID3\3\0\0\x14\0\0\0APIC" + (size - 10).to_bytes(4))
        opened.seek(10 + size)
        opened.writelines(piece.read_bytes() for piece in pieces)
    before = bytes_read()
    heard = [pitch(turntable.play(file, start_s, 1)[: RATE // 2, 0]) for start_s in (0, 3)]
    assert heard == [400, 800]
    assert bytes_read() - before < size // 4


@given(st.sampled_from([b"", b"ID3\3\0\0\0\0\0\0"]), st.binary(max_size=3), st.binary(max_size=130))
def test_any_header_gives_a_place_or_none(tmp_path_factory, tag, frame, xing):
    file = tmp_path_factory.getbasetemp() / "odd.mp3"
    with file.open("wb") as opened:
        opened.write(tag + b"\xff\xfb" + frame + b"\x90Xing\0\0\0\7" + xing)
        opened.truncate(long_mp3.LARGE_BYTES + 1)
    late = long_mp3.late_start(file, 700)
    assert late is None or late.offset is None or late.offset >= 0
