"""Music Match, as the printed guide and the set-up page put it."""

from pibox.model.settings import Rules
from pibox.play.kind import GuideSection, HouseRule

HOUSE_RULES = {
    "hand_size": HouseRule("Cards to start with", "From the next game"),
    "last_draws_extra": HouseRule(
        "The last player draws extra", "One more after a pass, a block or an Action Card"
    ),
    "match_off": HouseRule(
        "Match-Off", "Those who go out together play off, and do not share the win"
    ),
}


def guide(rules: Rules) -> tuple[GuideSection, GuideSection]:
    return _rules(rules), _referee(rules)


def _rules(rules: Rules) -> GuideSection:
    extra = ", or 2 if you were last" if rules.last_draws_extra else ""
    rows = [
        ("Deal", f"{rules.hand_size} Match Cards each. The DJ shows the songs."),
        (
            "Race",
            "Play one card, even a poor one, and only then press. Press after a pass or an "
            "Action Card too. The last seat’s lamp lights.",
        ),
        (
            "Padlocks",
            "Closed: play it face down. Open: face up, and call its category. Each open category "
            "goes to the first caller, who answers before the reveal.",
        ),
        ("Wrong?", "Draw 1, or 2 if you were last or it was your final card."),
        ("No card", f"With one card you may pass. Passed or blocked, you draw 1{extra}."),
        (
            "Then",
            "Resolve Action Cards clockwise from the DJ. Whoever holds fewest is the next DJ.",
        ),
        ("Win", "Be right with your final card. It cannot be an Action Card."),
    ]
    return GuideSection("Music Match", 7, rows)


def _referee(rules: Rules) -> GuideSection:
    shared = (
        "Match-Off: on a new song, the first finalist to press names its artist or title. "
        "Host tap; that seat taps if wrong; host tap."
        if rules.match_off
        else "They share the win."
    )
    rows = [
        ("Host tap", "Closes the race. Whoever called a category now answers."),
        ("Host tap", "Reveals the song. Everyone counts as right, so far."),
        ("Own up", "Tap if you were wrong. Hold if you played no card. Repeat to take it back."),
        (
            "Show cards",
            "The box judges a Match Card. For an Action Card its player taps, then any target.",
        ),
        ("Host tap", "Says who draws, and lights the DJ. A win needs one more tap."),
        ("Two winners", shared),
    ]
    return GuideSection("Music Match, with the referee", 7, rows)
