import sys
from pathlib import Path

import click

from pibox.cli.counting import counted
from pibox.cli.options import config_option


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--music", is_flag=True, help="Put the decks' music files in too.")
@config_option
def command(file: Path, music: bool, config: Path | None) -> None:
    """Save the decks, settings and games in one FILE. With - it goes to standard output."""
    from pibox.appliance.backup.packing import Belongings
    from pibox.cli.narration import printable
    from pibox.daemon.setup_files import SetupFiles
    from pibox.files.atomic import Draft, followed
    from pibox.files.text import unwritable

    box = Belongings(SetupFiles(config))
    try:
        if str(file) == "-":
            box.write(sys.stdout.buffer, with_music=music)
        elif file.exists() and not file.is_file():
            with file.open("wb") as device:
                box.write(device, with_music=music)
        else:
            with Draft(followed(file)) as draft:
                box.write(draft.file, with_music=music)
                draft.keep()
    except OSError as error:
        raise unwritable(file, error) from None
    sound = counted(len(box.music), "music file")
    click.echo(
        f"Saved {counted(len(box.decks), 'deck')}, the settings and the games"
        + (f", with {sound}." if music else f". --music would add {sound}." if box.music else "."),
        err=True,
    )
    for note in box.notes:
        click.echo(printable(note), err=True)
