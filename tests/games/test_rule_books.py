"""A player can hold a game's rules file against the rule book."""

import ast
import re
from pathlib import Path

import pytest

import pibox
from pibox.games import GAMES

SOURCE = Path(pibox.__file__).parent
BOOKS = {
    "play/rules.py": {"C1"},
    "games/music_match/rules.py": {"C2", "C3", "C4", *(f"M{n}" for n in range(1, 16))},
    "games/khamoosh/rules.py": {f"K{n}" for n in range(1, 9)},
    "games/first_to_buzz/rules.py": {f"F{n}" for n in range(1, 5)},
}


def functions(file):
    tree = ast.parse((SOURCE / file).read_text())
    return [node for node in tree.body if isinstance(node, ast.FunctionDef)]


@pytest.mark.parametrize("file", BOOKS)
def test_every_numbered_rule_is_a_function(file):
    heads = [(ast.get_docstring(each) or "").partition(":")[0] for each in functions(file)]
    assert set(re.findall(r"[A-Z]\d+", " ".join(heads))) == BOOKS[file]


@pytest.mark.parametrize("file", BOOKS)
def test_no_rule_is_there_only_for_show(file):
    source = "".join(path.read_text() for path in SOURCE.rglob("*.py"))
    names = [each.name for each in functions(file)]
    assert [name for name in names if not re.search(rf"(?<!def )\b{name}\(", source)] == []


def test_nothing_outside_its_package_names_a_game():
    packages = [name.replace("-", "_") for name in GAMES]
    naming = re.compile(rf"""["']({"|".join(GAMES)})["']|games\.({"|".join(packages)})""")
    files = [path for end in ("py", "js", "html") for path in SOURCE.rglob(f"*.{end}")]
    others = [path for path in files if not path.is_relative_to(SOURCE / "games")]
    # A benchmark must choose a game to measure.
    assert [p.name for p in others if naming.search(p.read_text())] == ["races.py"]
