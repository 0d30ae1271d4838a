"""The name by which the pages know a song."""

import hashlib


def song_id(card: str) -> str:
    """Not the card's own text, which the camera's picture and the simulator's script show."""
    return hashlib.sha256(card.encode()).hexdigest()[:16]
