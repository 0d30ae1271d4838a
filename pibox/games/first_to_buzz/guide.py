"""First to Buzz, as the printed guide and the set-up page put it."""

from pibox.model.settings import Rules
from pibox.play.kind import GuideSection, HouseRule

HOUSE_RULES = {"points_to_win": HouseRule("Points to win")}


def guide(rules: Rules) -> tuple[GuideSection, GuideSection]:
    playing = [
        ("Choose", "Show its control card."),
        ("Press", "When your lamp lights, name the song. Wrong? Tap, and the next lamp lights."),
        ("Win", f"A right answer scores a point. Be first to {rules.points_to_win}."),
    ]
    refereed = [
        ("Host tap", "Reveals the song. The lit seat taps if it was wrong after all."),
        ("Host tap", "Gives the lit seat its point."),
    ]
    return (
        GuideSection("First to Buzz", 3, playing),
        GuideSection("First to Buzz, with the referee", 3, refereed),
    )
