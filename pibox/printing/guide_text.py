"""The guide's words, with the numbers that the box itself plays by."""

from textwrap import wrap

from pibox.core.cards import INSIST_NS
from pibox.core.gestures import HOLD_NS, LONG_HOLD_NS
from pibox.games import GAMES
from pibox.model.clock import S
from pibox.model.editions import Edition
from pibox.model.settings import Rules
from pibox.play.kind import GuideSection

# The typesetter cuts off a much longer text.
_LETTERS_A_ROW = 400


def guide_bands(rules: Rules) -> list[tuple[GuideSection, GuideSection]]:
    """The sections that stand side by side, from the top down. A game keeps to one column."""
    bands = [(_start(), _buttons())]
    games = [kind.guide(rules) for kind in GAMES.values()]
    for left, right in zip(games[::2], games[1::2], strict=False):
        bands += zip(left, right, strict=True)
    return bands + games[-1:] * (len(games) % 2)


def category_rows(edition: Edition) -> list[tuple[str, str]]:
    """How each category is judged, where the edition says."""
    rows = []
    for each in edition.categories:
        meanings = "; ".join(meaning.text for meaning in each.meanings)
        if text := " ".join(filter(None, (each.note, meanings and f"{meanings}."))):
            rows += _in_parts(each.name.capitalize(), text)
    return rows


def run_together(rows: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """The same in fewer lines."""
    texts = (f"{label}: {text}" if label else text for label, text in rows)
    return _in_parts("Categories", " · ".join(texts))


def _in_parts(label: str, text: str) -> list[tuple[str, str]]:
    return [("" if at else label, part) for at, part in enumerate(wrap(text, _LETTERS_A_ROW))]


def _start() -> GuideSection:
    rows = [
        ("Join", "Switch on, and tap your button. Two or more seats play."),
        (
            "Choose",
            "Before the first song, hold the host button to step through the games and levels, "
            "or show a control card. At buzzer level you keep score; as referee the box does.",
        ),
        ("Play", "Show a song card’s code to the camera. Presses count once the music is heard."),
        (
            "Own app",
            "Show the Outside music card. Play each song on a phone, and tap the host button.",
        ),
        ("Reveal", "At buzzer level, a host tap closes the round and says the answer."),
        ("Dud song?", f"Keep another song card in view for {INSIST_NS // S} seconds."),
    ]
    return GuideSection("Getting started", 2, rows)


def _buttons() -> GuideSection:
    hold_s, long_s = HOLD_NS // S, LONG_HOLD_NS // S
    rows = [
        ("Tap, hold", f"A tap is under {hold_s} second. For a hold, let go after the beep."),
        ("Go on", "Tap the host button."),
        ("Undo", "Hold the host button."),
        ("Sit out", f"Between rounds, hold your button for {long_s} seconds. Tap to come back."),
        (
            "New game",
            "Keep the host button down and tap any other. Do it twice to clear the table.",
        ),
        ("Address", "Keep the host button down and hold any other. The box says its address."),
        (
            "Shut down",
            f"Hold the host button for {long_s} seconds, then let go. The game goes on next time.",
        ),
    ]
    return GuideSection("The buttons", 4, rows)
