"""A word means one thing."""

import ast
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def test_no_two_classes_share_a_name():
    homes = defaultdict(list)
    for file in (*ROOT.glob("pibox/**/*.py"), *ROOT.glob("benchmarks/**/*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ClassDef):
                homes[node.name.lstrip("_")].append(f"{file.relative_to(ROOT)}:{node.lineno}")
    assert "Settings" in homes
    assert {name: places for name, places in homes.items() if len(places) > 1} == {}
