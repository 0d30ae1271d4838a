"""The import of one stick, as a job for the queue."""

from pathlib import Path

from pibox.appliance.stick import StickOutcome
from pibox.daemon.jobs.protocol import Job, Reporter
from pibox.model.settings import Rules

# The step that is reported once the stick's songs play, while its cards are still to be drawn.
SONGS_IN_PLAY = "Songs in play"


class ImportStick(Job[StickOutcome]):
    folder: Path
    rules: Rules

    def run(self, reporter: Reporter) -> StickOutcome:
        from pibox.appliance.stick.importing import import_stick

        def put_in_play(songs: int) -> None:
            reporter.decks_changed()
            reporter.progress(SONGS_IN_PLAY, songs, songs)

        return import_stick(self.folder, self.rules, put_in_play)
