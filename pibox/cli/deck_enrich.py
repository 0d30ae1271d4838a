import json
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pibox.cli.options import json_option

if TYPE_CHECKING:
    from pibox.decks.editing.enrich import YearFinding, YearReport

_TOTALS = {
    "agrees": "confirmed",
    "missing": "found for songs with none",
    "earlier": "earlier",
    "later": "later",
    "not_found": "not found",
    "unanswered": "not looked up",
}


@click.command("enrich")
@click.argument("deck")
@click.option(
    "--contact",
    envvar="PIBOX_CONTACT",
    default="",
    metavar="ADDRESS",
    help="Your e-mail address or web page, which MusicBrainz asks for. Or set PIBOX_CONTACT.",
)
@click.option("--doubtful", is_flag=True, help="Only songs with no year or a doubtful one.")
@click.option("--apply", is_flag=True, help="Take the missing and the earlier years.")
@click.option("--shop-bought", is_flag=True, help="With --apply: for shop-bought cards too.")
@click.option("--ask", is_flag=True, help="Go through the proposals, and take those you accept.")
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), metavar="FILE", help="Write a copy here."
)
@json_option
def command(
    deck: str,
    contact: str,
    doubtful: bool,
    apply: bool,
    shop_bought: bool,
    ask: bool,
    output: Path | None,
    as_json: bool,
) -> None:
    """Propose first-release years from MusicBrainz.

    Sends the songs' artists and titles to MusicBrainz, one call a second. Nothing changes
    without --apply or --ask.
    """
    from pibox.cli.narration import printable
    from pibox.cli.tracking import track
    from pibox.decks.editing.enrich import apply_years, propose_years
    from pibox.decks.services.musicbrainz import MusicBrainz

    if ask and (apply or as_json):
        raise click.UsageError("--ask goes with neither --apply nor --json.")
    if (shop_bought and not apply) or (output and not (apply or ask)):
        raise click.UsageError("--shop-bought and -o change a deck, so add --apply.")
    service = MusicBrainz(contact)
    report = propose_years(deck, service, output=output, only_doubtful=doubtful, track=track)
    taken = []
    try:
        for finding in report.findings:
            is_taken = apply and finding.is_advised(shop_bought=shop_bought)
            _show(finding, is_taken, as_json)
            if _is_accepted(finding) if ask else is_taken:
                taken.append(finding)
    finally:
        # Whoever stops half-way through the questions keeps the answers given.
        written = apply_years(deck, taken, output=output) if apply or ask else None
    for line in _summary(report, sum(each.is_proposal for each in taken), written):
        click.echo(printable(line), err=True)
    if report.problem:
        raise click.exceptions.Exit(1)


def _show(finding: "YearFinding", is_taken: bool, as_json: bool) -> None:
    from pibox.cli.narration import printable

    if as_json:
        click.echo(_as_json(finding, is_taken))
    elif finding.is_proposal:
        click.echo(printable(_as_words(finding, is_taken)))


def _is_accepted(finding: "YearFinding") -> bool:
    if not finding.is_proposal:
        return finding.is_advised()
    return click.confirm("  Take it?", default=finding.is_advised(), err=True)


def _as_json(finding: "YearFinding", is_taken: bool) -> str:
    song, release = finding.song, finding.release
    fields = {"title": song.title, "artist": song.credit, "card": song.card}
    found = {
        "year": song.year,
        "verdict": finding.verdict,
        "found_year": release and release.year,
        "release": release and release.title,
        "link": release and release.link,
        "shop_bought": finding.is_shop_bought,
        "applied": is_taken and finding.is_proposal,
    }
    return json.dumps(fields | found)


def _as_words(finding: "YearFinding", is_taken: bool) -> str:
    song, release = finding.song, finding.release
    assert release is not None
    notes = [f"on '{release.title}'"]
    if finding.is_shop_bought:
        notes.append("shop-bought card" + ("" if song.number is None else f" {song.number}"))
    if finding.verdict == "later":
        notes.append("probably a reissue")
    if is_taken:
        notes.append("taken")
    return f"{song.year or '????'} -> {release.year}  {song.label} ({'; '.join(notes)})"


def _summary(report: "YearReport", changed: int, written: Path | None) -> list[str]:
    counts = Counter[str](each.verdict for each in report.findings)
    totals = ", ".join(f"{counts[key]} {words}" for key, words in _TOTALS.items() if counts[key])
    lines = [f"Years: {totals}." if totals else "There is no song to look up."]
    left = sum(each.is_proposal for each in report.findings) - changed
    lines.append(f"Wrote {written}. Years changed: {changed}." if written else "Nothing changed.")
    if left:
        lines.append(
            f"Proposals not taken: {left}. --ask goes through them all; --apply takes the missing "
            "and earlier years, and those of shop-bought cards only with --shop-bought."
        )
    if report.problem:
        lines.append(f"{report.problem} Run this again later: it goes on where it stopped.")
    return lines
