"""Reading the manual's examples and tables."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"


def text_of(page, section=None):
    text = (DOCS / page).read_text("utf-8")
    return text.split(f"\n## {section}\n")[1].split("\n## ")[0] if section else text


def examples(page, language):
    blocks = re.findall(r"^```(\w*)\n(.*?)^```$", text_of(page), re.DOTALL | re.MULTILINE)
    return [body for each, body in blocks if each == language]


def save_example(page, path):
    """The page's one Python program."""
    (source,) = examples(page, "python")
    path.write_text(source, "utf-8")
    return path


def tables(page, section=None):
    """Each is its rows, the heading first, and each row is its cells."""
    blocks = re.findall(r"(?:^\|.*\n)+", text_of(page, section), re.MULTILINE)
    return [
        [line.split("|")[1:-1] for line in block.splitlines() if not line.startswith("|-")]
        for block in blocks
    ]


def rows(page, section):
    return [row for _, *body in tables(page, section) for row in body]


def code_in(text):
    return re.findall(r"`([^`]+)`", text)
