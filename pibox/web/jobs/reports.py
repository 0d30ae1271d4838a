"""Jobs that change no deck. Each gives what its route replies."""

from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from pibox.daemon.jobs.protocol import Job, Reporter
from pibox.model.errors import InputError, Place
from pibox.printing.options import PrintOptions

MOST_SONGS_LISTED = 100


class CheckDeck(Job[dict[str, Any]]):
    deck: Path

    def run(self, _: Reporter) -> dict[str, Any]:
        from pibox.decks.checking import check_deck

        check = check_deck(str(self.deck))
        kinds: dict[str, dict[str, Any]] = {}
        for finding in check.findings:
            kind = kinds.setdefault(finding.kind, {"count": 0, "songs": []})
            kind["count"] += 1
            if kind["count"] <= MOST_SONGS_LISTED:
                kind["songs"].append({"label": finding.label, "detail": finding.detail})
        return {"playable": check.songs - len(check.leave_out), "findings": kinds}


class PrintCards(Job[dict[str, Any]]):
    deck: Path
    pdf: Path
    options: PrintOptions

    def run(self, reporter: Reporter) -> dict[str, Any]:
        from pibox.decks.format.deckfile import load_deck
        from pibox.printing.job import write_cards

        progress = partial(reporter.progress, "Drawing cards")
        made = write_cards(load_deck(str(self.deck)), self.pdf, self.options, progress)
        counts = {"pages": made.pages, "sheets": made.sheets, "cards": made.cards}
        return counts | {"notes": made.notes_for_anyone}


class ExamineBox(Job[dict[str, Any]]):
    settings_file: Path

    def run(self, _: Reporter) -> dict[str, Any]:
        from pibox.appliance.doctor.examine import findings
        from pibox.appliance.doctor.findings import for_a_phone, report_of

        config = self.settings_file if self.settings_file.is_file() else None
        return dict(msgspec.to_builtins(for_a_phone(report_of(findings(config)))))


class ScanPhoto(Job[list[str]]):
    photo: Path

    def run(self, _: Reporter) -> list[str]:
        from pibox.devices.camera.pictures import load_grey
        from pibox.devices.camera.reader import read_codes

        try:
            return list(read_codes(load_grey(self.photo), thorough=True))
        except InputError as error:
            raise InputError(Place("Photo"), error.problem, error.cure) from None
