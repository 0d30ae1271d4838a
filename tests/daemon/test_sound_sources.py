"""Files, links and previews, through the real libVLC and a loopback server."""

import logging
import queue
import time

import numpy as np
import pytest

from pibox.daemon import sound as sound_module
from pibox.daemon.sound import Sound
from pibox.decks.tunes.files import TuneFiles
from pibox.devices.sound import RATE, download, player, prefetch
from pibox.devices.sound.loudness import TARGET_LUFS, Meter
from pibox.model import commands, inputs
from pibox.model.errors import Place
from pibox.model.settings import Audio, Settings
from pibox.model.songs import Song
from pibox.model.sources import Tune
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


def lantern(**sources):
    return Song("Lantern", "Alba", 1978, "PB1SX", Place("deck.yaml", 3), **sources)


def wait_until(condition):
    give_up = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.005)


class Box:
    def __init__(self):
        self.told = queue.SimpleQueue()
        settings = Settings(audio=Audio(volume=100, clip_s=4, fade_s=0))
        self.sound = Sound(settings, "en", self.told.put, TuneFiles(None))
        self.ticket = 0

    def ask(self, **sources):
        self.ticket += 1
        self.sound.handle(commands.Play(0, self.ticket, lantern(**sources), False))

    def draw(self, **sources):
        self.sound.handle(commands.Prefetch(lantern(**sources)))

    def fetch(self, **sources):
        """Whether it is ready to play. If not, it was told as dead."""
        self.draw(**sources)
        wait_until(lambda: self.sound.prefetcher.is_ready or not self.told.empty())
        if not self.sound.prefetcher.is_ready:
            told = self.told.get()
            assert (type(told), told.card) == (inputs.PrefetchFailed, "PB1SX")
        return self.sound.prefetcher.is_ready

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


def test_another_decks_copy_stands_in_with_its_own_start(box, tmp_path):
    file = write_audio(tmp_path / "a.wav", np.concatenate([tone(2, 500), tone(5, 2000)]))
    copy = lantern(file=str(file), start_s=3)
    assert (box.play(file=__file__ + ".gone", stand_ins=(copy,)), box.pitch()) == ("heard", 2000)


def test_of_a_tune_that_starts_late_only_the_clip_is_made(box):
    tune = Tune("C4 E4 G4 E4")
    assert box.play(tune=tune, start_s=3600) == "heard"
    [attempt] = box.sound._attempts(lantern(tune=tune, start_s=3600))
    assert attempt.locate().stat().st_size < 5 * 4 * RATE


def test_a_song_that_was_fetched_ahead_plays_in_the_very_next_block(box, sources, services, home):
    assert box.fetch(deezer=sources["deezer"])
    assert not box.sound.mixer.render(RATE, 0).any()
    services.mishaps, calls = [HANG], len(services.calls)
    box.ask(deezer=sources["deezer"])
    assert box.pitch() == PREVIEW_HZ
    assert box.told.get_nowait() == inputs.MusicHeard(0, box.ticket)
    assert box.loudness() == pytest.approx(TARGET_LUFS, abs=0.3)
    assert len(services.calls) == calls
    assert [each for each in home.rglob("*") if each.is_file()] == []


def test_a_preview_that_is_shorter_than_the_clip_is_kept_too(box, sources):
    assert box.fetch(deezer=sources["deezer"], clip_s=30)


def test_only_the_newest_draw_is_held_and_only_until_it_is_played(box, sources, services):
    assert box.fetch(url=sources["url"])
    assert box.fetch(deezer=sources["deezer"])
    assert (box.play(url=sources["url"]), box.pitch()) == ("heard", URL_HZ)
    assert (services.calls.count("/own.mp3"), box.sound.prefetcher.is_ready) == (2, True)
    for _ in range(2):
        assert (box.play(deezer=sources["deezer"]), box.pitch()) == ("heard", PREVIEW_HZ)
    assert services.calls.count("/track/1") == 2


def test_a_fetched_song_is_let_go_when_its_link_would_have_expired(
    box, sources, services, monkeypatch
):
    monkeypatch.setattr(prefetch, "KEPT_S", 0)
    box.draw(deezer=sources["deezer"])
    clip = box.sound.prefetcher._clip
    wait_until(lambda: clip is None or (clip.dropped and not clip._samples.size))
    assert (box.play(deezer=sources["deezer"]), box.pitch()) == ("heard", PREVIEW_HZ)
    assert services.calls.count("/track/1") == 2


@pytest.mark.parametrize("fault", ["withdrawn", "gone", "page", "junk", "hangs"])
def test_a_dead_preview_is_told_before_it_is_wanted(box, sources, services, monkeypatch, fault):
    if fault == "withdrawn":
        services.withdraw(sources["deezer"])
    else:
        bodies = {"gone": (404, {}), "page": b"<html>", "junk": b"RIFF" * 4000, "hangs": HANG}
        services.files["/audio/1"] = bodies[fault]
    monkeypatch.setattr(player, "STREAM_START_S", 0.4 if fault == "hangs" else 3600)
    assert not box.fetch(deezer=sources["deezer"])


def test_a_song_with_another_working_source_is_not_dead(box, sources, services):
    services.files["/own.mp3"] = (404, {})
    assert box.fetch(url=sources["url"], deezer=sources["deezer"])
    assert box.fetch(url=sources["url"], stand_ins=(lantern(file=sources["file"]),))
    calls = len(services.calls)
    box.draw(url=sources["url"], stand_ins=(lantern(tune=Tune("C4 E4")),))
    wait_until(lambda: len(services.calls) > calls)
    assert box.play(url=sources["url"], deezer=sources["deezer"]) == "heard"
    assert box.told.empty()


@pytest.mark.parametrize("stall", ["link", "head", "body"])
@pytest.mark.parametrize("wanted", ["the same", "another"])
def test_a_fetch_that_hangs_delays_no_play(box, sources, services, monkeypatch, stall, wanted):
    monkeypatch.setattr(player, "STREAM_START_S", 3600)
    monkeypatch.setattr(player, "STALL_S", 3600)
    part = Part(services.files["/audio/1"], 130_000, hangs=True)
    services.mishaps = {"link": [HANG], "head": [None, HANG], "body": [None, part]}[stall]
    preview = {"deezer": sources["deezer"], "clip_s": 10}
    box.draw(**preview)
    wait_until(lambda: not services.mishaps)
    asked, hertz = (preview, PREVIEW_HZ) if wanted == "the same" else (sources, FILE_HZ)
    assert (box.play(**asked), box.pitch()) == ("heard", hertz)


def test_a_stream_that_breaks_off_is_not_kept(box, sources, services):
    services.mishaps = [Part(services.files["/own.mp3"], 130_000, hangs=False)]
    box.draw(url=sources["url"], clip_s=10)
    clip = box.sound.prefetcher._clip
    wait_until(lambda: clip.dropped)
    assert box.play(url=sources["url"], clip_s=10) == "heard"
    wait_until(lambda: box.sound._unheard[1].received == 10 * RATE)


def test_a_draw_leaves_the_network_to_the_song_that_is_wanted_now(
    box, sources, services, monkeypatch
):
    monkeypatch.setattr(player, "STREAM_START_S", 3600)
    services.mishaps = [HANG]
    box.ask(url=sources["url"])
    box.draw(deezer=sources["deezer"])
    services.was_called.wait()
    assert services.calls == ["/own.mp3"]
    box.sound.handle(commands.StopMusic())
    wait_until(lambda: box.sound.prefetcher.is_ready)
