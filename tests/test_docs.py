import re
from pathlib import Path

import click
import pytest

from pibox.cli.main import pibox
from pibox.games import GAMES
from pibox.model.events import Event, as_json
from pibox.play import view

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("hardware/*.md"))]
FROZEN = ROOT / "tests/formats"


def commands(group=pibox, prefix=""):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, f"{name} ")
        else:
            yield prefix + name, command


def code_in(page):
    return "\n".join(re.findall(r"```.*?```|`[^`]*`", page.read_text(), re.S))


def words_in_code(name):
    return set(re.findall(r"\w+", code_in(ROOT / name)))


def anchors(page):
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.S)
    headings = re.findall(r"^#+ (.*)", prose, re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_lists_every_page():
    listed = re.findall(r"\(((?:docs|hardware)/[\w-]+\.md)", PAGES[0].read_text())
    assert {ROOT / name for name in listed} == set(PAGES[1:])


def test_every_page_that_the_code_names_exists():
    folders = ("pibox", "benchmarks", "config", "scripts", "systemd", "tests", "hardware")
    missing = [
        f"{path.relative_to(ROOT)}: {name.decode()}"
        for folder in folders
        for path in ROOT.glob(f"{folder}/**/*")
        if path.is_file() and path.suffix != ".pyc" and not path.is_relative_to(FROZEN)
        for name in re.findall(rb"(?:docs|hardware)/[\w-]+\.md", path.read_bytes())
        if ROOT / name.decode() not in PAGES
    ]
    assert missing == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_command_and_option_that_a_page_gives_exists(page):
    lines = re.findall(r"(?m)(?:^ *|`|\$ |sudo |bin/)pibox ([a-z][^`#\n]*)", code_in(page))
    for line in lines:
        [command] = [each for name, each in commands() if f"{line} ".startswith(f"{name} ")]
        options = {name for each in command.params for name in (*each.opts, *each.secondary_opts)}
        assert set(re.findall(r" (--?[a-z][\w-]*)", line)) <= {*options, "--help"}, line


def test_every_command_is_listed():
    text = (ROOT / "docs/commands.md").read_text()
    assert [name for name, _ in commands() if f"`{name}`" not in text] == []


def test_every_file_that_the_code_page_names_exists():
    names = re.findall(r"`([\w/]+/(?:\w+\.\w+)?)`", (ROOT / "docs/code.md").read_text())
    assert names
    assert [n for n in names if not (ROOT / n).exists() and not (ROOT / "pibox" / n).exists()] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_games_page_has_the_rule_numbers_that_its_code_cites(game):
    source = (ROOT / "pibox/games" / game.replace("-", "_") / "rules.py").read_text()
    numbered = re.findall(r"\*\*([A-Z]\d+)\*\*", (ROOT / f"docs/{game}.md").read_text())
    assert set(re.findall(r"\b[A-Z]\d+\b", source)) <= set(numbered)


def test_every_event_and_its_fields_are_listed():
    kinds = Event.__subclasses__()
    for kind in kinds:
        kinds += kind.__subclasses__()
    printed = [as_json(kind(*[0] * len(kind.__struct_fields__))) for kind in kinds]
    names = {name for event in printed for name in (event["event"], *event)}
    assert names - words_in_code("docs/events.md") == set()


def test_every_field_of_the_view_is_listed():
    fields = {
        name for each in vars(view).values() for name in getattr(each, "__struct_fields__", ())
    }
    assert fields - words_in_code("docs/routes.md") == set()
