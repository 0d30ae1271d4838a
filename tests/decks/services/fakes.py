"""A loopback server that answers as Deezer and MusicBrainz are documented to, and serves audio."""

import importlib
import json
import os
import subprocess
import threading
import wave
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlencode, urlsplit

import numpy as np

from pibox.decks.format.entries import DeckFile, SongEntry, write_entries
from pibox.decks.services.client import Clock
from tests.decks.services.musicbrainz_index import search_recordings

QUOTA = {"error": {"type": "Exception", "message": "Quota limit exceeded", "code": 4}}
NO_DATA = {"error": {"type": "DataException", "message": "no data", "code": 800}}
PRIVATE = {"error": {"type": "OAuthException", "message": "It needs a token", "code": 200}}
HANG = "hang"
# Only a track that is asked for by itself has these.
_DETAILS = ("isrc", "release_date", "contributors")

# Outside `serving` these hold no address, so making a client fails. Were they unset, a thread
# that outlives its test would ask the real service.
SERVICE_VARIABLES = ("PIBOX_DEEZER_URL", "PIBOX_MUSICBRAINZ_URL")
os.environ.update(dict.fromkeys(SERVICE_VARIABLES, "off"))


class FakeTime:
    def __init__(self):
        self.now = 0.0
        self.clock = Clock(lambda: self.now, self.sleep)

    def sleep(self, seconds):
        self.now += seconds


class Services(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.time = FakeTime()
        self.tracks, self.recordings, self.files = [], [], {}
        # Replies that come before the real ones: a body, (status, headers), HANG, or None to pass.
        self.mishaps = []
        self.calls, self.agents, self.times = [], [], []
        self.playlists, self.languages = {}, []
        self.was_called = threading.Event()
        self.closing = threading.Event()

    def add_track(self, title, artist, duration=200, album="An Album", **more):
        number = len(self.tracks) + 1
        preview = f"{self.url}/audio/{number}?hdnea=exp=1~acl=/api/*~hmac=0f"
        self.tracks.append(
            {"id": number, "readable": True, "title": title, "title_version": "", "type": "track"}
            | {"duration": duration, "preview": preview, "artist": {"id": 1, "name": artist}}
            | {"album": {"id": 1, "title": album}, **more}
        )
        return number

    def withdraw(self, number, alternative=None):
        track = self.tracks[number - 1]
        track.update(readable=False, preview="")
        if alternative:
            track["alternative"] = self.tracks[alternative - 1]

    def add_playlist(self, title, tracks):
        """Returns its link. Its share link is https://link.deezer.com/s/Code1 for the first."""
        number = len(self.playlists) + 1
        self.playlists[str(number)] = title, list(tracks)
        page = f"https://www.deezer.com/playlist/{number}?utm_source=user_sharing"
        onward = "https://link.deezer.com/?" + urlencode({"awf": page, "dest": page})
        self.files[f"/s/Code{number}"] = 301, {"Location": onward}
        return f"https://www.deezer.com/en/playlist/{number}"

    def _playlist(self, path, query):
        number, _, part = path.removeprefix("/playlist/").partition("/")
        if number not in self.playlists:
            return NO_DATA
        title, numbers = self.playlists[number]
        whole = (self.tracks[each - 1] for each in numbers)
        tracks = [{key: each[key] for key in each if key not in _DETAILS} for each in whole]
        if not part:
            head = {"id": int(number), "title": title, "public": True, "type": "playlist"}
            return head | {"nb_tracks": len(tracks), "tracks": {"data": tracks[:400]}}
        start = int(query.get("index", [0])[0])
        end = start + min(int(query.get("limit", [25])[0]), 100)
        more = {"next": f"https://api.deezer.com{path}?index={end}"} if tracks[end:] else {}
        return {"data": tracks[start:end], "total": len(tracks)} | more

    def add_recording(self, title, artist, *releases, **more):
        credit = [{"name": artist, "artist": {"id": "a", "name": artist}}]
        self.recordings.append(
            {"id": "r", "score": 100, "title": title, "video": None, "artist-credit": credit}
            | {"releases": list(releases), **more}
        )

    def answer(self, path, query):
        """Searches are as loose as can be: telling songs apart is the client's job."""
        if path == "/search":
            return {"data": self.tracks, "total": len(self.tracks)}
        if path.startswith("/playlist/"):
            return self._playlist(path, query)
        if path.startswith("/s/") and path not in self.files:
            return 302, {"Location": "https://www.deezer.com/deezer-links-404"}
        if path.startswith("/track/"):
            key = path.removeprefix("/track/")
            found = [t for t in self.tracks if key in (str(t["id"]), f"isrc:{t.get('isrc')}")]
            return found[0] if found else NO_DATA
        if path == "/ws/2/recording" and query["fmt"] == ["json"]:
            return search_recordings(self.recordings, query)
        return self.files.get(path, (404, {}))


class Part:
    """The start of a file, after which the server hangs or hangs up."""

    def __init__(self, content, size, *, hangs):
        self.content, self.size, self.hangs = content, size, hangs


class Unsized(bytes):
    """A file sent with no Content-Length."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, asked = self.server, urlsplit(self.path)
        server.calls.append(self.path)
        server.agents.append(self.headers["User-Agent"])
        server.languages.append(self.headers["Accept-Language"])
        server.times.append(server.time.now)
        reply = server.mishaps.pop(0) if server.mishaps else None
        server.was_called.set()
        with suppress(ConnectionError):
            self._send(server.answer(asked.path, parse_qs(asked.query)) if reply is None else reply)

    def _send(self, reply):
        if reply is HANG:
            self.server.closing.wait()
        elif isinstance(reply, tuple):
            self._head(*reply, 0)
        elif isinstance(reply, Unsized):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(reply)
        elif isinstance(reply, Part):
            self._head(200, {}, len(reply.content))
            self.wfile.write(reply.content[: reply.size])
            if reply.hangs:
                self.server.closing.wait()
        else:
            body = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
            self._head(200, {}, len(body))
            self.wfile.write(body)

    def _head(self, status, headers, size):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": str(size)}).items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serving(monkeypatch):
    with Services() as server:
        for variable in SERVICE_VARIABLES:
            monkeypatch.setenv(variable, server.url)
        # libVLC would send even a loopback call to a proxy.
        for variable in [each for each in os.environ if each.lower().endswith("_proxy")]:
            monkeypatch.delenv(variable)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("PIBOX_CONTACT", raising=False)
        # The box imports it late, and it must not take the stand-in for the class.
        importlib.import_module("pibox.decks.services.deezer")
        monkeypatch.setattr("pibox.decks.services.client.Clock", lambda: server.time.clock)
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()


def release(date, title="An Album", *kinds, status="Official", by=None):
    group = {"primary-type": "Album"} | ({"secondary-types": list(kinds)} if kinds else {})
    credit = {"artist-credit": [{"name": by, "artist": {"name": by}}]} if by else {}
    dated = {"date": date} if date is not None else {}
    return {"id": "x", "title": title, "status": status, "release-group": group} | dated | credit


def song(title="Lantern", artist="Alba", **more):
    return SongEntry(title, (artist,) if isinstance(artist, str) else artist, **more)


def deck_of(folder, *songs, **more):
    write_entries(folder / "deck.yaml", DeckFile(songs=songs, **more))
    return str(folder / "deck.yaml")


def tone(seconds, hertz=1000, level=3000, rate=48_000):
    wave_ = level * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)
    return np.repeat(wave_[:, None], 2, axis=1).astype(np.int16)


def write_audio(path, samples=None, *options, **tags):
    """A WAV file as it is; any other kind, or tags, through ffmpeg."""
    path.parent.mkdir(parents=True, exist_ok=True)
    pcm = (tone(0.2) if samples is None else samples).tobytes()
    if path.suffix == ".wav" and not (options or tags):
        with path.open("wb") as raw, wave.open(raw, "wb") as file:
            file.setparams((2, 2, 48_000, 0, "NONE", ""))
            file.writeframes(pcm)
        return path
    tagging = [word for name, text in tags.items() for word in ("-metadata", f"{name}={text}")]
    command = ["ffmpeg", "-v", "error", "-f", "s16le", "-ar", "48000", "-ac", "2", "-i", "-"]
    subprocess.run([*command, *options, *tagging, path], input=pcm, check=True)
    return path
