"""What Python defines is what the pages hold and what the docs say."""

import re
from typing import get_args

import pytest

from cheatparty.bots.levels import LEVELS
from cheatparty.game.house_rules import CHOICES, PACES, PRESETS, HouseRules
from cheatparty.guests.room import CHARACTERS, Reaction
from cheatparty.host.cli import main
from cheatparty.party.commands import AnyCommand
from cheatparty.story.recap import Recap
from cheatparty.story.replay import Replay
from cheatparty.views.shapes import View
from cheatparty.web.history import History
from tests.manual import code_in, rows, tables
from tools import generate

COMMANDS = {each.__struct_config__.tag: each for each in get_args(AnyCommand)}
CHOICES_IN = {"add_bot": LEVELS, "character": CHARACTERS, "react": get_args(Reaction)}


def fields_at(root, path):
    """The fields of the record that these field names lead to."""
    fields = next(iter(generate.records_in(root).values()), {})
    return fields_at(fields[path[0]], path[1:]) if path else fields


def listed_in_braces(text):
    """The first `{a, b}`, unless it belongs to an inner field that has been named before it."""
    found = re.match(r"(?:[^`]|`[^`{]+`:)*`\{([\w, ]+)\}`", text)
    return set(found[1].split(", ")) if found else set()


def house_rule_row(name, *headings):
    (row,) = [
        row
        for heading, *body in tables("rules.md")
        for row in body
        if heading[0].strip() in headings and name in code_in(row[0])
    ]
    return row


@pytest.mark.parametrize("path", generate.files(), ids=lambda path: path.name)
def test_the_pages_copies_are_up_to_date(path):
    assert path.read_text("utf-8") == generate.files()[path], "Run python tools/generate.py"


def test_the_interface_lists_each_command_with_exactly_its_fields_and_their_choices():
    listed = {
        name: set(code_in(fields))
        for names, fields, _ in rows("interface.md", "Commands")
        for name in code_in(names)
    }
    assert listed == {
        name: {*command.__struct_fields__, *CHOICES_IN.get(name, ())}
        for name, command in COMMANDS.items()
    }


def test_the_interface_lists_exactly_the_flags():
    listed = {flag for flags, _ in rows("interface.md", "Command line") for flag in code_in(flags)}
    assert listed == {each.opts[0] for each in main.params} - {"--version"}


@pytest.mark.parametrize(
    ("page", "section", "root"),
    [
        ("interface.md", "The view", View),
        ("interface.md", "The history", History),
        ("recap.md", "`result.recap`", Recap),
        ("recap.md", "`/games/ID.json`", Replay),
    ],
)
def test_each_field_that_the_docs_promise_is_where_they_say(page, section, root):
    _, *body = tables(page, section)[0]
    for names, meaning in body:
        inner = set()
        for path in (name.split(".") for name in code_in(names)):
            assert path[-1] in fields_at(root, path[:-1])
            inner |= fields_at(root, path).keys()
        assert listed_in_braces(meaning) <= inner, names


@pytest.mark.parametrize(
    ("section", "root"), [("`result.recap`", Recap), ("`/games/ID.json`", Replay)]
)
def test_the_recap_and_the_replay_have_a_row_for_each_field(section, root):
    _, *body = tables("recap.md", section)[0]
    assert {name for names, _ in body for name in code_in(names)} == fields_at(root, []).keys()


def test_the_recap_has_a_row_for_each_figure():
    listed = {name for names, _ in rows("recap.md", "Figures") for name in code_in(names)}
    assert listed == fields_at(Recap, ["figures"]).keys()


@pytest.mark.parametrize("field", CHOICES)
def test_the_rules_give_each_house_rule_its_values_with_the_default_first(field):
    cell = house_rule_row(field, "Field")[1]
    listed = re.findall(r"[\w.]+", cell)
    offered = [str(value).lower() for value in CHOICES[field].offered]
    is_range = " to " in cell
    assert listed[0] == str(getattr(HouseRules(), field)).lower()
    assert set([offered[0], offered[-1]] if is_range else offered) <= set(listed)


@pytest.mark.parametrize(("name", "values"), (PRESETS | PACES).items())
def test_the_rules_give_each_preset_and_pace_its_values(name, values):
    listed = re.findall(r"[\w.]+", " ".join(house_rule_row(name, "Preset", "Pace")))
    assert listed == [name, *(str(value).lower() for value in values.values())]
