"""Write the pages' copies of what Python defines: `python tools/generate.py`."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import msgspec

from cheatparty.bots.cast import CAST
from cheatparty.bots.levels import LEVELS
from cheatparty.game import cards, house_rules
from cheatparty.guests import room
from cheatparty.match import record as match
from cheatparty.party.commands import AnyCommand
from cheatparty.presentation import ending
from cheatparty.story import replay
from cheatparty.story.recap import Recap
from cheatparty.views import shapes
from cheatparty.web.history import History
from cheatparty.web.members import MemberCard
from cheatparty.web.routes import Network

FOLDER = Path(__file__).parents[1] / "static" / "common" / "generated"
HEADER = "// Written by tools/generate.py from the Python source. Change that, and run it again.\n"

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_RENAMED = {"View": "SentView", "HouseRules": "Rules", "Recap": "Story"}
# Python holds these fields as plain text or JSON. The pages get their exact types.
_NARROWED = {
    "can": "Array<CommandName>",
    "choices": "Array<Preset>",
    "level": "Level | null",
    "pace": "Pace | null",
    "picked": "Preset | null",
    "preset": "Preset | null",
    "recap": "Story | null",
}
_OPEN_LISTS = ("RANKS", "RULE_CHOICES")  # Pages look any value up in these.
_PAGES_OWN = """
export type Step = Replay["steps"][number];
export type CommandName = Command["do"];

export interface View extends SentView {
  /** Added by the page: `performance.now()` when the view arrived. */
  receivedAt: number;
}

export interface Refusal {
  ok: false;
  error: string;
  message?: string;
  details?: Record<string, string | number>;
}

export type Ack = { ok: true } | Refusal;
export type Act = (command: Command) => Promise<Ack>;
"""


def facts() -> dict[str, object]:
    return {
        "RULE_CHOICES": {field: each.offered for field, each in house_rules.CHOICES.items()},
        "PRESETS": list(house_rules.PRESETS),
        "PACES": house_rules.PACES,
        "LEVELS": list(LEVELS),
        "CAST": [
            {"who": each.who, "name": each.name, "character": each.character, "level": each.level}
            for each in CAST.values()
        ],
        "CHARACTERS": room.CHARACTERS,
        "REACTIONS": get_args(room.Reaction),
        "RANKS": cards.RANKS,
        "MAX_SEATS": house_rules.MAX_SEATS,
        "CELEBRATION_MS": ending.CELEBRATION_S * 1000,
        "MATCH_LIMITS": {
            "games": [match.GAMES[0], match.GAMES[-1]],
            "minutes": [match.MINUTES[0], match.MINUTES[-1]],
        },
        "RECAP_MS": ending.RECAP_S * 1000,
        "PODIUM_MS": ending.PODIUM_S * 1000,
        "AWARD_MS": ending.AWARD_S * 1000,
        "HONOURS_MS": ending.HONOURS_S * 1000,
    }


def files() -> dict[Path, str]:
    constants = "".join(
        f"export const {name} = {json.dumps(fact)}{_exactly(name, fact)};\n"
        for name, fact in facts().items()
    )
    roots = (shapes.View, shapes.ReactionView, Recap, History, MemberCard, replay.Replay, Network)
    unions: dict[str, Iterable[str]] = {
        "Preset": house_rules.PRESETS,
        "Pace": house_rules.PACES,
        "Level": LEVELS,
    }
    names = "".join(
        f"export type {name} = {' | '.join(map(json.dumps, values))};\n"
        for name, values in unions.items()
    )
    commands = "".join(f"\n  | {_command(each)}" for each in get_args(AnyCommand))
    types = f"{names}{_interfaces(*roots)}\nexport type Command ={commands};\n{_PAGES_OWN}"
    return {
        FOLDER / "facts.ts": f"{HEADER}\n{constants}",
        FOLDER / "types.ts": f"{HEADER}\n{types}",
    }


def _exactly(name: str, fact: object) -> str:
    return "" if name in _OPEN_LISTS or isinstance(fact, int | float) else " as const"


def _command(command: type[msgspec.Struct]) -> str:
    optional = {each.encode_name for each in msgspec.structs.fields(command) if not each.required}
    fields = (
        f"{name}{'?' if name in optional else ''}: {_typescript(each)}"
        for name, each in _fields(command).items()
    )
    return f"{{ {'; '.join(fields)} }}"


def records_in(*annotations: Any) -> dict[type, dict[str, Any]]:
    """Every typed dictionary and struct that these lead to, with the types of its fields."""
    return {record: _fields(record) for each in annotations for record in _records(each)}


def _records(annotation: Any) -> Iterator[type]:
    if _is_record(annotation):
        yield annotation
    inner = _fields(annotation).values() if _is_record(annotation) else get_args(annotation)
    for each in inner:
        yield from _records(each)


def _is_record(annotation: Any) -> bool:
    return is_typeddict(annotation) or isinstance(annotation, type(msgspec.Struct))


def _fields(record: type) -> dict[str, Any]:
    """By the names that they have in JSON, with a struct's tag among them."""
    hints = get_type_hints(record, include_extras=True)
    if not issubclass(record, msgspec.Struct):
        return hints
    config = record.__struct_config__
    tag = {config.tag_field: Literal[config.tag]} if config.tag_field else {}
    return tag | {each.encode_name: hints[each.name] for each in msgspec.structs.fields(record)}


def _interfaces(*roots: type) -> str:
    text = ""
    for record, fields in records_in(*roots).items():
        types = {name: _narrowed(name, _typescript(each)) for name, each in fields.items()}
        lines = "".join(f"  {name}: {each};\n" for name, each in types.items())
        text += f"\nexport interface {_typescript(record)} {{\n{lines}}}\n"
    return text


def _narrowed(field: str, declared: str) -> str:
    is_loose = declared in ("Array<string>", "string | null", "unknown")
    return _NARROWED.get(field, declared) if is_loose else declared


def _typescript(annotation: Any) -> str:
    origin, inner = get_origin(annotation), get_args(annotation)
    if _is_record(annotation):
        name: str = annotation.__name__
        return _RENAMED.get(name, name.removesuffix("View"))
    if origin is Annotated:
        return _typescript(inner[1] if _is_record(inner[1]) else inner[0])
    if origin is Literal:
        return " | ".join(map(json.dumps, inner))
    if origin in (Union, UnionType):
        return " | ".join(map(_typescript, inner))
    if origin in (list, tuple):
        return f"Array<{_typescript(inner[0])}>"
    if origin is dict:
        return f"Record<string, {_typescript(inner[1])}>"
    return "unknown" if annotation is Any else _PLAIN[annotation]


if __name__ == "__main__":
    for path, content in files().items():
        path.write_text(content, "utf-8", newline="\n")
