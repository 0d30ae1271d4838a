"""A capture device that keeps real time, and can be unplugged apart from the speaker."""

import os
import subprocess
from pathlib import Path

from benchmarks.virtual_speaker import PATIENCE_S, VirtualSpeaker
from pibox.devices.sound import RATE, Samples

NAME = "USB Line-in"


class VirtualLineIn:
    """A second PulseAudio, whose sink ALSA offers as a card with only a CD's rate."""

    def __init__(self, speaker: VirtualSpeaker) -> None:
        config = Path(speaker.environment["ALSA_CONFIG_PATH"])
        (folder := config.parent / "line").mkdir()
        self.card = VirtualSpeaker(folder)
        server = self.card.environment["PULSE_SERVER"]
        with config.open("a") as file:
            file.write(
                # As in ALSA's own configuration, which this one replaces.
                "pcm.plug { @args [ SLAVE ] @args.SLAVE.type string type plug slave.pcm $SLAVE }\n"
                f'pcm.cable {{ type pulse server "{server}" device "table.monitor" }}\n'
                "pcm.line { type plug slave { pcm cable rate 44100 }\n"
                f'  hint {{ show on description "A {NAME} for tests" }} }}\n'
            )

    def play(self, samples: Samples) -> None:
        """Returns once the last sample has gone down the cable."""
        # The server holds seconds of it, so that a busy computer leaves no gap in the sound.
        subprocess.run(
            ["pacat", "--raw", "--format=s16le", f"--rate={RATE}", "--latency-msec=5000"],
            input=samples.tobytes(),
            env=os.environ | self.card.environment,
            timeout=PATIENCE_S + len(samples) / RATE,
            check=True,
        )
