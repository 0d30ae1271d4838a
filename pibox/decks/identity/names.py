from pibox.decks.identity.folding import tidy

__all__ = ["tidy"]
