"""What Python defines is what the pages hold and what the docs say."""

import re
from pathlib import Path
from typing import get_args

import pytest

from cheatparty.bots.levels import LEVELS
from cheatparty.game.house_rules import CHOICES, PACES, PRESETS, HouseRules
from cheatparty.guests.room import CHARACTERS, Reaction
from cheatparty.party.commands import AnyCommand
from cheatparty.story.recap import Recap
from cheatparty.story.replay import Replay
from cheatparty.views.shapes import View
from cheatparty.web.history import History, MemberCard
from tools import generate

DOCS = Path(__file__).parents[1] / "docs"


def rows_of(page, *, naming, headed=""):
    """The rows of the page's tables whose first cell names this. `headed` picks out tables."""
    blocks = (DOCS / page).read_text("utf-8").split("\n\n")
    lines = "\n".join(block for block in blocks if re.match(headed, block)).splitlines()
    return "\n".join(row for row in lines if row[:1] == "|" and f"`{naming}`" in row.split("|")[1])


def words_in_code(text):
    return set(re.findall(r"\w+", " ".join(re.findall(r"`([^`]+)`", text.replace("```", "")))))


@pytest.mark.parametrize("path", generate.files(), ids=lambda path: path.name)
def test_the_pages_copies_are_up_to_date(path):
    assert path.read_text("utf-8") == generate.files()[path], "Run python tools/generate.py"


@pytest.mark.parametrize("command", get_args(AnyCommand), ids=lambda each: each.__name__)
def test_the_interface_gives_each_command_a_row_with_its_fields(command):
    name = command.__struct_config__.tag
    commands = rows_of("interface.md", naming=name)
    assert {name, *command.__struct_fields__} - words_in_code(commands) == set()


@pytest.mark.parametrize("field", View.__annotations__)
def test_the_interface_gives_each_field_of_the_view_a_row(field):
    assert rows_of("interface.md", naming=field)


@pytest.mark.parametrize(
    ("page", "root"),
    [
        *(("interface.md", root) for root in (View, History, MemberCard)),
        *(("recap.md", root) for root in (Recap, Replay)),
    ],
)
def test_the_docs_name_every_field_at_every_depth(page, root):
    records = generate.records_in(root)
    fields = {field for record in records.keys() - {HouseRules} for field in records[record]}
    assert fields - words_in_code((DOCS / page).read_text("utf-8")) == set()


@pytest.mark.parametrize(
    ("command", "values"),
    [("add_bot", LEVELS), ("character", CHARACTERS), ("react", get_args(Reaction))],
)
def test_the_interface_lists_every_choice(command, values):
    assert set(values) - words_in_code(rows_of("interface.md", naming=command)) == set()


@pytest.mark.parametrize("field", CHOICES)
def test_the_rules_give_each_house_rule_its_values_with_the_default_first(field):
    cell = rows_of("rules.md", naming=field, headed=r"\| Field").split("|")[2]
    listed = re.findall(r"[\w.]+", cell)
    offered = [str(value).lower() for value in CHOICES[field].offered]
    is_range = " to " in cell
    assert listed[0] == str(getattr(HouseRules(), field)).lower()
    assert set([offered[0], offered[-1]] if is_range else offered) <= set(listed)


@pytest.mark.parametrize(("name", "values"), (PRESETS | PACES).items())
def test_the_rules_give_each_preset_and_pace_its_values(name, values):
    listed = re.findall(r"[\w.]+", rows_of("rules.md", naming=name, headed=r"\| (Preset|Pace)"))
    assert listed == [name, *(str(value).lower() for value in values.values())]
