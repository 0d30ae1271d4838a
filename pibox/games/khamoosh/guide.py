"""KHAMOOSH, as the printed guide and the set-up page put it."""

from pibox.games.khamoosh.rules import CARD_PRICE, starting_tokens
from pibox.model.settings import Rules
from pibox.play.kind import GuideSection, HouseRule

HOUSE_RULES = {
    "cards_to_win": HouseRule("Cards to win"),
    "tokens": HouseRule("Play with tokens", "With none, there are no skips and no shouts"),
    "starting_tokens": HouseRule("Tokens to start with", "From the next game"),
    "max_tokens": HouseRule("Most tokens to hold"),
    "tokens_buy_card": HouseRule("Three tokens buy a card", "Hold your button between rounds"),
}


def guide(rules: Rules) -> tuple[GuideSection, GuideSection]:
    return _rules(rules), _referee(rules)


def _rules(rules: Rules) -> GuideSection:
    count = starting_tokens(rules)
    tokens = f", and {count} token{'s' * (count != 1)}" if count else ""
    rows = [
        ("Deal", f"One song card each, year up{tokens}."),
        (
            "Your turn",
            "The player to your right shows a song. Place it in your timeline unseen, oldest on "
            "the left. If you are right, keep it. Equal years go either way round. "
            "Play moves left.",
        ),
    ]
    if rules.tokens:
        rows += [
            (
                "Shout",
                "Think they are wrong? Press, shout KHAMOOSH and spend a token on another gap. "
                "The first to press places first. If the player is wrong and you are right, "
                "the card is yours.",
            ),
            (
                "Tokens",
                "On your turn, pay one to skip a song, or earn one by naming its title and "
                f"artist. You may hold up to {rules.max_tokens}.",
            ),
        ]
    rows.append(("Win", f"Be first to {rules.cards_to_win} cards."))
    return GuideSection("KHAMOOSH", 5, rows)


def _referee(rules: Rules) -> GuideSection:
    skip = " Hold to pay a token and skip." if rules.tokens else ""
    shout = (
        "Once they have tapped, press. When your lamp lights, tap your gap, or hold to withdraw."
    )
    buy = f"Between rounds, hold your button to buy a card for {CARD_PRICE} tokens."
    rows = [
        ("Deal", "Show one song card for each seat, in seat order.", True),
        (
            "Your gap",
            f"Tap once for the gap before your oldest card, twice for the next, and so on.{skip}",
            True,
        ),
        ("Shout", shout, rules.tokens),
        ("Host tap", "Reveals the song, and who gets the card.", True),
        ("Named both?", "If it was your turn, tap to earn the token.", rules.tokens),
        ("Host tap", "Settles the round, and lights the next seat.", True),
        ("Buy", buy, rules.tokens and rules.tokens_buy_card),
        (
            "Wrong year?",
            "After the reveal, show Overrule. The seat that taps gets the card; "
            "a hold gives it to nobody.",
            True,
        ),
    ]
    kept = [(label, text) for label, text, applies in rows if applies]
    return GuideSection("KHAMOOSH, with the referee", 5, kept)
