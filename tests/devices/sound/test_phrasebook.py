import numpy as np
import pytest

from pibox.devices.sound.phrasebook import kept_or_made
from pibox.files import paths

WORDS = np.arange(1, 500, dtype=np.int16)


@pytest.mark.parametrize("damage", [lambda kept: bytes(len(kept)), lambda kept: kept[:100]])
def test_a_phrase_is_made_once_and_again_when_its_file_is_damaged(damage):
    made = []

    def say():
        return kept_or_made("Ready.", lambda: made.append(1) or WORDS).tolist()

    assert (say(), say(), len(made)) == (WORDS.tolist(), WORDS.tolist(), 1)
    [file] = (paths.cache_folder() / "speech").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert (say(), len(made)) == (WORDS.tolist(), 2)
