"""Jobs that take uploads into a deck."""

from pathlib import Path
from typing import TYPE_CHECKING

from pibox.daemon.jobs.protocol import Reporter
from pibox.web.jobs.editing import DeckChange
from pibox.web.jobs.folders import without_folders

if TYPE_CHECKING:
    from pibox.decks.importing.importer import ImportReport

MOST_NOTES = 100


class ImportUploads(DeckChange):
    uploads: Path
    # None for the music alone.
    table: Path | None

    def change(self, reporter: Reporter) -> list[str]:
        from pibox.decks.importing.importer import import_deck

        report = import_deck(self.table or self.uploads, self.deck, track=reporter.track)
        notes = [_summary(report)]
        if self.table and any(each != self.table for each in self.uploads.iterdir()):
            notes += MatchMusic(self.deck, self.uploads).change(reporter)
        losses_first = sorted(report.notes, key=lambda note: note.kind != "left_out")
        notes += [f"{note.place}: {note.text}" for note in losses_first]
        more = [f"… and {len(notes) - MOST_NOTES} more."] if len(notes) > MOST_NOTES else []
        return [*map(without_folders, notes[:MOST_NOTES]), *more]


class MatchMusic(DeckChange):
    uploads: Path

    def change(self, reporter: Reporter) -> list[str]:
        from pibox.decks.editing.find_audio import find_audio

        songs = find_audio(str(self.deck), [self.uploads], track=reporter.track).songs
        found = sum(song.is_new for song in songs)
        silent = sum(song.source == "none" for song in songs)
        cure = " Music is matched by its tags, or by a name such as “Artist - Title.mp3”."
        return [f"Music: {found} newly matched, {silent} still without.{cure if silent else ''}"]


def _summary(report: "ImportReport") -> str:
    counts = {
        "new": report.added,
        "updated": report.updated,
        "repeated and merged": report.repeats,
        "left out": report.left_out,
        "with a doubtful year": report.doubtful,
    }
    summary = ", ".join(f"{count} {what}" for what, count in counts.items() if count)
    return f"Songs: {summary or 'nothing changed'}."
