import re
from pathlib import Path

import pytest
import yaml

import pibox
from pibox.files import paths
from pibox.files.phrases import load_phrases
from pibox.model import events
from pibox.model.errors import InputError
from tests.table import Table


def keys_of(language):
    text = paths.built_in_or_file("phrases", language).read_text()
    return {key for key in yaml.safe_load(text)["phrases"] if not key.startswith("fact_")}


@pytest.mark.parametrize("language", paths.built_in_names("phrases"))
def test_every_shipped_language_has_every_phrase(language):
    assert keys_of(language) == keys_of("en")
    assert load_phrases(language).voice.startswith(language)


def test_every_phrase_that_the_core_names_exists():
    folders = (Path(pibox.__file__).parent / name for name in ("core", "play", "games"))
    source = "".join(path.read_text() for folder in folders for path in folder.rglob("*.py"))
    calls = "say|prompt|refuse|fault|forbidden|text|Prompt|for_the_host|ask_whose"
    named = set(re.findall(rf"\b(?:{calls})\(\s*\"(\w+)\"", source))
    assert len(named) > 90
    assert named <= keys_of("en")


@pytest.mark.parametrize(
    ("language", "year", "words"),
    [
        ("en", 1999, "19 99"),
        ("en", 1905, "19 oh 5"),
        ("en", 1900, "19 hundred"),
        ("en", 2003, "2003"),
        ("en", 2018, "20 18"),
        ("de", 1999, "19 hundert 99"),
        ("de", 2018, "2018"),
    ],
)
def test_years_are_spoken_as_years(language, year, words):
    assert load_phrases(language).year(year) == words


def test_the_reveal_shows_digits_and_speaks_a_year():
    table = Table(2, language="de")
    table.show_song(1985)
    table.host()
    [reveal] = [say for say in table.all(events.Say) if "Lantern" in say.text]
    assert ", 1985." in reveal.text
    assert "19 hundert 85" in reveal.spoken


def test_a_title_with_blanks_in_it_stays_text():
    assert load_phrases().text("reveal_no_artist_no_year", title="{year} {0}", facts="") == (
        "{year} {0}."
    )


def test_english_stands_in_for_what_a_users_file_leaves_out(tmp_path):
    (tmp_path / "fr.yaml").write_text("voice: fr\nphrases:\n  ready: Prêt.\n")
    phrases = load_phrases(str(tmp_path / "fr.yaml"))
    assert (phrases.text("ready"), phrases.text("goodbye")) == ("Prêt.", "Goodbye.")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("redy: Prêt.", "'ready'"),
        ("joins: '{name} joue.'", "{seat}"),
        ("joins: '{seat.__class__}'", "{seat}"),
        ("ready: 'Prêt }'", "none"),
    ],
)
def test_a_bad_phrase_is_named_with_its_line(tmp_path, line, words):
    (tmp_path / "fr.yaml").write_text(f"voice: fr\nphrases:\n  {line}\n")
    with pytest.raises(InputError, match=f"fr.yaml:3: .*{re.escape(words)}"):
        load_phrases(str(tmp_path / "fr.yaml"))
