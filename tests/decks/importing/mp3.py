"""MP3 files with tags of any bytes, which no tagger would write."""

# A frame of silence: MPEG 1, layer 3, 128 kbit/s, 44.1 kHz.
SOUND = (b"\xff\xfb\x90\x00" + bytes(413)) * 40


def id3(*frames):
    """Each frame is its name and its bytes."""
    body = b"".join(name + len(data).to_bytes(4) + b"\0\0" + data for name, data in frames)
    size = bytes(len(body) >> shift & 127 for shift in (21, 14, 7, 0))
    return b"ID3\3\0\0" + size + body


def mp3(title, artist, page="utf-16", year="2003"):
    """Every page but UTF-16 is declared as Latin-1, as old taggers did."""
    mark = b"\1" if page == "utf-16" else b"\0"
    texts = {b"TIT2": title, b"TPE1": artist, b"TYER": year}
    return id3(*((name, mark + text.encode(page)) for name, text in texts.items())) + SOUND


def oldest_mp3(title, artist, page):
    """ID3v1 has 30 bytes for each name, and cuts it there."""
    names = (text.encode(page)[:30].ljust(30, b"\0") for text in (title, artist, ""))
    return SOUND + b"TAG" + b"".join(names) + b"2003" + bytes(31)
