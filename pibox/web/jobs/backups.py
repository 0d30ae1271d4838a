"""Jobs that make and restore a backup. Its bytes pass through a named pipe, never the disk."""

from pathlib import Path

from pibox.appliance.backup import Holdings, Preview
from pibox.daemon.jobs.protocol import Reporter
from pibox.daemon.setup_files import SetupFiles

# The settings file, and the decks that were chosen at the box's start.
BoxFiles = tuple[Path, tuple[str, ...]]


def look(_: Reporter, box: BoxFiles) -> Holdings:
    from pibox.appliance.backup.restoring import holdings

    return holdings(_files(box))


def pack(_: Reporter, box: BoxFiles, with_music: bool, pipe: Path) -> None:
    from pibox.appliance.backup.packing import Belongings

    # Unbuffered, or a job that is stopped would wait to flush into a pipe that nobody reads.
    with pipe.open("wb", buffering=0) as out:
        Belongings(_files(box)).write(out, with_music=with_music)


def unpack(_: Reporter, box: BoxFiles, size: int, pipe: Path) -> Preview:
    from pibox.appliance.backup.restoring import stage

    with pipe.open("rb") as backup:
        return stage(_files(box), backup, size)


def restore(_: Reporter, box: BoxFiles, preview_id: str, with_wiring: bool) -> None:
    from pibox.appliance.backup import restoring

    restoring.restore(_files(box), preview_id, with_wiring=with_wiring)


def discard(_: Reporter) -> None:
    from pibox.appliance.backup import restoring

    restoring.discard()


def go_back(_: Reporter, restored_s: int | None) -> None:
    from pibox.appliance.backup import restoring

    restoring.go_back(restored_s)


def read_decks(reporter: Reporter) -> None:
    reporter.decks_changed()


def _files(box: BoxFiles) -> SetupFiles:
    from pibox.files import paths

    settings_file, decks = box
    is_usual = settings_file == paths.settings_file().absolute()
    return SetupFiles(None if is_usual else settings_file, decks, must_play=True)
