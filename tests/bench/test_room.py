"""The box that the benchmarks measure, which no other test would miss if it broke."""

import json
import urllib.request

from benchmarks.lamp import presses
from benchmarks.room import room


def test_it_plays_round_after_round_and_lets_its_phone_in():
    pages = ("--web", "--listen", "127.0.0.1", "--port", 0)
    with room(songs=3) as here, here.box("--players", 2, "--camera", "none", *pages) as box:
        assert len(presses(box, rounds=3, after_s=(0.002, 0.002))) == 3
        request = urllib.request.Request(f"{box.url}api/pair", headers={"Cookie": box.pair()})
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            assert json.load(reply)["paired"]
    assert len(box.all("underruns")) == 1
