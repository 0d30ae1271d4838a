"""Whether two names, rows or recordings are the same song.

`matching` compares a song with a stranger's recording, `pairing` a deck with its source, `lookup`
songs with rows and each other, and `search` songs with typed words. The rest read names for them.
"""
