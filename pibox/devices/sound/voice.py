"""Makes speech on a worker thread, and keeps recent phrases so that they are said at once."""

import itertools
import logging
import queue
from collections import OrderedDict
from collections.abc import Callable
from functools import partial

import numpy as np

from pibox.devices.sound import Samples, speech
from pibox.devices.sound.mixer import Mixer, Utterance
from pibox.devices.sound.phrasebook import kept_or_made
from pibox.devices.vitals import Worker
from pibox.model import settings
from pibox.model.errors import DeviceError

CACHE_BYTES = 4_000_000
_CLOSE, _NOW, _AHEAD = range(3)
_log = logging.getLogger(__name__)


class SpeechMaker:
    def __init__(
        self, mixer: Mixer, options: settings.Voice, voice: str, report: Callable[[str], None]
    ) -> None:
        self._mixer = mixer
        self._voice = voice
        self._speed = options.words_per_minute
        self._piper_model = options.piper_model
        self._report = report
        self._cache: OrderedDict[str, Samples] = OrderedDict()
        self._prepared = Utterance("", prompt=False)
        self._order = itertools.count()
        self._jobs: queue.PriorityQueue[tuple[int, int, Utterance | None]] = queue.PriorityQueue()
        self._thread = Worker("voice", self._work)
        self._thread.start()

    @property
    def is_working(self) -> bool:
        return self._thread.answers

    def say(self, text: str, *, prompt: bool) -> None:
        utterance = Utterance(text, prompt, self._cache.get(text))
        self._mixer.say(utterance)
        self._jobs.put((_NOW, next(self._order), utterance))

    def prepare(self, text: str) -> None:
        """Only the newest is worth making: the song before it has been left behind."""
        self._prepared.cancelled = True
        self._prepared = Utterance(text, prompt=False)
        self._jobs.put((_AHEAD, next(self._order), self._prepared))

    def close(self) -> None:
        self._jobs.put((_CLOSE, 0, None))
        self._thread.join(1)

    def _work(self) -> None:
        while True:
            urgency, _, utterance = self._jobs.get()
            if utterance is None:
                return
            if not utterance.cancelled:
                with self._thread.busy():
                    samples = self._cached(utterance.text, is_one_off=urgency == _AHEAD)
                if utterance.samples is None:
                    utterance.samples = samples

    def _cached(self, text: str, *, is_one_off: bool) -> Samples:
        if text not in self._cache:
            try:
                self._cache[text] = self._make(text, is_one_off)
            except DeviceError as error:
                self._report(str(error))
                return np.zeros(0, np.int16)
        self._cache.move_to_end(text)
        samples = self._cache[text]
        while sum(each.nbytes for each in self._cache.values()) > CACHE_BYTES:
            self._cache.popitem(last=False)
        return samples

    def _make(self, text: str, is_one_off: bool) -> Samples:
        if self._piper_model:
            make = partial(speech.piper, text, self._piper_model, self._speed)
            try:
                return make() if is_one_off else kept_or_made(make.args, make)
            except DeviceError as error:
                _log.warning("%s Using espeak-ng instead.", error)
                self._piper_model = None
        return speech.espeak(text, self._voice, self._speed)
