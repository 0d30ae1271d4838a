"""Files, links and previews, through the real libVLC and a loopback server."""

import logging
import queue
import time

import numpy as np
import pytest

from pibox.daemon import sound as sound_module
from pibox.daemon.sound import Sound
from pibox.decks.tunes.files import TuneFiles
from pibox.devices.sound import RATE, download, player
from pibox.devices.sound.loudness import TARGET_LUFS, Meter
from pibox.model import commands, inputs
from pibox.model.errors import Place
from pibox.model.settings import Audio, Settings
from pibox.model.songs import Song
from tests.decks.services.fakes import HANG, QUOTA, Part, Unsized, serving, tone, write_audio

FILE_HZ, URL_HZ, PREVIEW_HZ = 500, 1000, 2000


@pytest.fixture(autouse=True)
def services(monkeypatch):
    with serving(monkeypatch) as server:
        yield server


class HandTurnedSpeaker:
    is_alive = True

    def __init__(self, *_):
        pass

    def close(self):
        pass


class Box:
    def __init__(self):
        self.told = queue.SimpleQueue()
        settings = Settings(audio=Audio(volume=100, clip_s=4, fade_s=0))
        self.sound = Sound(settings, "en", self.told.put, TuneFiles(None))
        self.ticket = 0

    def ask(self, **sources):
        self.ticket += 1
        song = Song("Lantern", "Alba", 1978, "PB1SX", Place("deck.yaml", 3), **sources)
        self.sound.handle(commands.Play(0, self.ticket, song, False))

    def play(self, **sources):
        """The reason for a failure, or "heard"."""
        self.ask(**sources)
        while self.told.empty():
            self.sound.mixer.render(48, 0)
            time.sleep(0.002)
        answer = self.told.get()
        assert answer.ticket == self.ticket
        return "heard" if isinstance(answer, inputs.MusicHeard) else answer.reason

    def pitch(self):
        return int(np.abs(np.fft.rfft(self.sound.mixer.render(RATE // 25, 0)[:, 0])).argmax()) * 25

    def loudness(self):
        while not self.sound._unheard[1].is_full:
            time.sleep(0.005)
        blocks = [self.sound.mixer.render(RATE // 50, 0) for _ in range(150)]
        meter = Meter()
        meter.add(np.concatenate(blocks[75:]))
        return meter.lufs


@pytest.fixture
def box(monkeypatch):
    monkeypatch.setattr(sound_module, "Speaker", HandTurnedSpeaker)
    box = Box()
    yield box
    box.sound.close()


@pytest.fixture(scope="module")
def mp3s(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mp3")
    pitches = FILE_HZ, URL_HZ, PREVIEW_HZ
    return {hertz: write_audio(folder / f"{hertz}.mp3", tone(12, hertz)) for hertz in pitches}


@pytest.fixture
def sources(services, mp3s):
    track = services.add_track("Lantern", "Alba")
    services.files["/own.mp3"] = mp3s[URL_HZ].read_bytes()
    services.files[f"/audio/{track}"] = mp3s[PREVIEW_HZ].read_bytes()
    return {"file": str(mp3s[FILE_HZ]), "url": f"{services.url}/own.mp3", "deezer": track}


def test_a_file_plays_with_no_call_to_the_network(box, sources, services):
    assert (box.play(**sources), box.pitch(), services.calls) == ("heard", FILE_HZ, [])


@pytest.mark.parametrize("file", [__file__, __file__ + ".gone", None], ids=["junk", "gone", "none"])
def test_the_link_stands_in_for_the_file(box, sources, services, file):
    assert (box.play(**sources | {"file": file}), box.pitch()) == ("heard", URL_HZ)
    assert set(services.calls) == {"/own.mp3"}


@pytest.mark.parametrize("fault", ["gone", "page", "cut"])
def test_the_preview_stands_in_for_the_link(box, sources, services, fault):
    cut = Part(services.files["/own.mp3"], 24_000, hangs=False)
    faults = {"gone": (404, {}), "page": b"<html>Not here</html>", "cut": cut}
    services.files["/own.mp3"] = faults[fault]
    assert (box.play(**sources | {"file": None}), box.pitch()) == ("heard", PREVIEW_HZ)


def test_a_previews_link_is_fetched_for_each_play_and_nothing_is_stored(
    box, sources, services, home
):
    services.mishaps = [QUOTA]
    assert [box.play(deezer=sources["deezer"], start_s=60) for _ in range(2)] == ["heard"] * 2
    assert services.calls.count("/track/1") == 3
    assert "/audio/1?hdnea=exp=1~acl=/api/*~hmac=0f" in services.calls
    assert [each for each in home.rglob("*") if each.is_file()] == []


def test_a_short_stream_with_spaces_in_its_link_plays(box, services, tmp_path):
    services.files["/caf%C3%A9%20a.wav"] = write_audio(tmp_path / "a.wav", tone(1)).read_bytes()
    assert box.play(url=f"{services.url}/café a.wav") == "heard"


def test_only_web_links_are_opened(box, sources, services, mp3s):
    services.tracks[0]["preview"] = local = mp3s[FILE_HZ].as_uri()
    assert box.play(deezer=sources["deezer"]) == "no_stream"
    assert [box.play(url=each) for each in (local, sources["file"])] == ["no_audio"] * 2


@pytest.mark.parametrize(
    "page", ["https://www.youtube.com/watch?v=aaaaaaaaaaa", "https://open.spotify.com/track/a"]
)
def test_a_link_to_a_page_is_no_audio_and_is_never_fetched(box, monkeypatch, page):
    fetched = []
    # With this in its place, not even a broken check could reach the network.
    monkeypatch.setattr(player, "Download", fetched.append)
    assert [box.play(url=page), box.play(codes=(page,))] == ["no_audio"] * 2
    assert box.play(url=page, file=__file__ + ".gone") == "missing_audio"
    assert fetched == []


@pytest.mark.parametrize("tag", [b"", b"ID3\4\0\0\0\0\0\2\0\0"], ids=["plain", "tagged"])
def test_a_playlist_is_not_followed(box, sources, services, tag):
    lines = "#EXTM3U", "#EXT-X-TARGETDURATION:12", "#EXTINF:12,", sources["url"], "#EXT-X-ENDLIST"
    services.files["/a.m3u8"] = tag + "\n".join(lines).encode()
    assert box.play(url=f"{services.url}/a.m3u8") == "no_stream"
    assert services.calls == ["/a.m3u8"]


@pytest.mark.parametrize("kind", ["mp3", "flac", "ogg", "opus", "m4a", "wav"])
def test_every_kind_of_file_streams_from_its_start_s(box, services, tmp_path, kind):
    samples = np.concatenate([tone(8, 500), tone(8, 1000), tone(8, 2000)])
    services.files["/a"] = write_audio(tmp_path / f"a.{kind}", samples).read_bytes()
    assert box.play(url=f"{services.url}/a", start_s=11) == "heard"
    box.sound.mixer.render(RATE // 2, 0)
    assert box.pitch() == 1000


@pytest.mark.parametrize("start_s", [0, 5])
def test_a_stream_of_unknown_length_plays(box, sources, services, start_s):
    services.files["/own.mp3"] = Unsized(services.files["/own.mp3"])
    assert (box.play(url=sources["url"], start_s=start_s), box.pitch()) == ("heard", URL_HZ)


def test_a_stream_is_held_only_up_to_a_limit(box, sources, monkeypatch):
    monkeypatch.setattr(download, "MOST_BYTES", 20_000)
    assert box.play(url=sources["url"]) == "no_stream"


def test_a_link_cannot_redirect_away_from_the_web(box, services, mp3s):
    services.files["/a.mp3"] = (302, {"Location": mp3s[FILE_HZ].as_uri()})
    assert box.play(url=f"{services.url}/a.mp3") == "no_stream"


def test_a_link_may_redirect_on_the_web(box, sources, services):
    services.files["/a.mp3"] = (302, {"Location": "/own.mp3"})
    assert (box.play(url=f"{services.url}/a.mp3"), box.pitch()) == ("heard", URL_HZ)


@pytest.mark.parametrize("stall", ["link", "head", "body"])
def test_a_stall_is_reported_without_naming_the_song(
    box, sources, services, monkeypatch, caplog, stall
):
    caplog.set_level(logging.INFO, "pibox")
    monkeypatch.setattr(player, "STREAM_START_S", 0.4)
    part = Part(services.files["/audio/1"], 40_000, hangs=True)
    services.mishaps = {"link": [HANG], "head": [None, HANG], "body": [None, part]}[stall]
    assert box.play(deezer=sources["deezer"]) == "no_stream"
    assert not box.sound.mixer.render(RATE, 0).any()
    assert "Lantern" not in caplog.text


@pytest.mark.parametrize("source", ["url", "deezer"])
def test_a_stall_does_not_hold_up_the_next_card(box, sources, services, monkeypatch, source):
    monkeypatch.setattr(player, "STREAM_START_S", 3600)
    services.mishaps = [HANG]
    box.ask(**{source: sources[source]})
    services.was_called.wait()
    assert (box.play(file=sources["file"]), box.pitch()) == ("heard", FILE_HZ)
    assert len(services.calls) == 1


def test_a_long_silence_is_skipped(box, tmp_path):
    file = write_audio(tmp_path / "a.wav", np.concatenate([tone(20, level=0), tone(2)]))
    assert (box.play(file=str(file)), box.pitch()) == ("heard", 1000)


@pytest.mark.parametrize(
    ("name", "level", "options"),
    [
        ("quiet.mp3", 900, ("-ar", "44100")),
        ("loud.flac", 30_000, ("-ar", "96000", "-sample_fmt", "s32")),
        ("mono.opus", 9000, ("-ac", "1")),
    ],
)
def test_files_that_were_never_measured_play_equally_loud(box, tmp_path, name, level, options):
    box.play(file=str(write_audio(tmp_path / name, tone(5, level=level), *options)))
    assert box.loudness() == pytest.approx(TARGET_LUFS, abs=0.3)


def test_gain_db_overrides_the_measurement(box, tmp_path):
    box.play(file=str(write_audio(tmp_path / "a.wav", tone(5, level=3277))), gain_db=-6)
    assert box.loudness() == pytest.approx(-26, abs=0.3)


def test_a_files_gain_is_not_given_to_the_stream_that_stands_in_for_it(box, sources):
    box.play(url=sources["url"], file=__file__ + ".gone", gain_db=18)
    assert box.loudness() == pytest.approx(TARGET_LUFS, abs=0.3)


def test_a_song_with_only_a_link_keeps_its_gain(box, services, tmp_path):
    services.files["/a"] = write_audio(tmp_path / "a.wav", tone(5, level=3277)).read_bytes()
    box.play(url=f"{services.url}/a", gain_db=-6)
    assert box.loudness() == pytest.approx(-26, abs=0.3)
