"""Changes to a deck that exists: corrections, bound cards, audio and years."""
