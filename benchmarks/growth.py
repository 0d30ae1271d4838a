"""What ten times the songs, rounds or history costs."""

import tempfile
import time
from collections.abc import Callable
from os import environ
from pathlib import Path
from random import Random

from benchmarks.room import card, write_deck
from pibox.bench.figures import Figure, ratio, spread
from pibox.core.box import Box
from pibox.daemon import journal
from pibox.decks.format.deckfile import load_library
from pibox.files.phrases import load_phrases
from pibox.model.clock import MS, US, S
from pibox.model.commands import Save
from pibox.model.inputs import HOST, Edge, Input, Seen
from pibox.model.settings import Settings
from pibox.play.setup import Setup
from pibox.sim.virtual import VirtualBox

# A processor's caches alone make a larger table a little slower.
FLAT = 1.25

_Trial = Callable[[], float]


def run(quick: bool) -> list[Figure]:
    trials = 9 if quick else 41
    with tempfile.TemporaryDirectory() as name:
        # Each benchmark has a process of its own, so this need not be undone.
        environ["PIBOX_HOME"] = name
        folder = Path(name)
        small, large = (_setup(folder, songs) for songs in (1000, 10_000))
        young, old = _Evening(large, 100), _Evening(large, 1000)
        short, long = (_history(folder / str(files), old, files) for files in (6, 60))
        return [
            _compare(
                "Look-up, 10,000 songs against 1,000", _look_up(large), _look_up(small), trials
            ),
            _compare("Press, after 1,000 rounds against 100", old.press_us, young.press_us, trials),
            _compare("Resume, 30 MB of history against 3", long, short, trials),
        ]


def _compare(what: str, large: _Trial, small: _Trial, trials: int) -> Figure:
    large_us, small_us = zip(*((large(), small()) for _ in range(trials)), strict=True)
    times = ratio(large_us, small_us)
    digits = 2 if small_us[0] < 10 else 0
    ours = f"{spread(large_us, 'µs', digits)}: {times:.2f}×"
    return Figure(what, ours, spread(small_us, "µs", digits), f"flat: under {FLAT}×", times < FLAT)


def _timed_us(work: Callable[[], object]) -> float:
    began_ns = time.thread_time_ns()
    work()
    return (time.thread_time_ns() - began_ns) / US


def _setup(folder: Path, songs: int) -> Setup:
    write_deck(folder / f"{songs}.yaml", songs)
    library = load_library([str(folder / f"{songs}.yaml")])
    return Setup(Settings(), library, load_phrases(), seats=(1, 2, 3, 4))


def _look_up(setup: Setup) -> _Trial:
    """The same cards in either deck, so that only the deck's size differs."""
    cards = [card(number) for number in Random(0).choices(range(1000), k=2000)]
    return lambda: _timed_us(lambda: list(map(setup.library.find, cards))) / len(cards)


class _Evening:
    def __init__(self, setup: Setup, rounds: int) -> None:
        self.setup = setup
        self.saves: list[Save] = []
        self._virtual = VirtualBox(setup)
        self._now_ns = self._rounds = 0
        for _ in range(rounds):
            self.press_us()

    def press_us(self) -> float:
        """Plays a round, and times its presses from contact to release."""
        self._rounds += 1
        self._take(Seen(self._now_ns, (card(self._rounds),)))
        cost_us = _timed_us(lambda: list(map(self._tap, (1, 2, 3)))) / 3
        self._tap(HOST)
        return cost_us

    def _tap(self, button: int) -> None:
        self._take(Edge(self._now_ns, button, True), Edge(self._now_ns + 80 * MS, button, False))

    def _take(self, *inputs: Input) -> None:
        for item in inputs:
            self._virtual.box.feed(item)
        self._now_ns += S
        self.saves += (
            each for each in self._virtual.run_until(self._now_ns) if isinstance(each, Save)
        )


def _history(folder: Path, evening: _Evening, files: int) -> _Trial:
    records = b"".join(map(journal.encode_record, evening.saves[-200:]))
    whole = records[: records.index(b"\n", journal.FILE_BYTES) + 1]
    folder.mkdir()
    for number in range(1, files + 1):
        (folder / f"{number:08}.jsonl").write_bytes(whole)
    return lambda: _timed_us(lambda: Box(evening.setup, journal.saved_states(folder)))
