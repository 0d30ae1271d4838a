import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pibox.cli.deck_output import output_option, say, stop_if_unanswered, totals, track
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
@output_option(help="Write a copy here.")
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
            if as_json:
                click.echo(_as_json(finding, is_taken))
            elif finding.is_proposal:
                say(_as_words(finding, is_taken), err=False)
            if _is_accepted(finding) if ask else is_taken:
                taken.append(finding)
    finally:
        # Whoever stops half-way through the questions keeps the answers given.
        written = apply_years(deck, taken, output=output) if apply or ask else None
    _sum_up(report, sum(each.is_proposal for each in taken), written)
    stop_if_unanswered(report.problem)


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


def _sum_up(report: "YearReport", changed: int, written: Path | None) -> None:
    years = totals((each.verdict for each in report.findings), _TOTALS)
    say(f"Years: {years}." if years else "There is no song to look up.")
    say(f"Wrote {written}. Years changed: {changed}." if written else "Nothing changed.")
    if left := sum(each.is_proposal for each in report.findings) - changed:
        say(
            f"Proposals not taken: {left}. --ask goes through them all; --apply takes the missing "
            "and earlier years, and those of shop-bought cards only with --shop-bought."
        )
