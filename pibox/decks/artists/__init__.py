"""A song's facts, from its artist. Only imports and edits use this: a deck stores what it gets."""
