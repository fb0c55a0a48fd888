"""The drawings cover everything that the server can name, in colours that can be read."""

import re
from typing import get_args

from cheatparty.guests.room import CHARACTERS
from cheatparty.party.commands import React
from tests.browser.modules import run

MODULES = [
    "common/ui/preact.js",
    "common/text/i18n.js",
    *(f"common/art/{name}.js" for name in ("card", "character", "moods", "reactions")),
]
AA = 4.5

COLOURS = """({ html, render, CardFace, CHARACTERS, colourOf }) => {
  const box = document.body.appendChild(document.createElement("div"));
  const inks = (children) => {
    render(children, box);
    return [...box.children].map(getComputedStyle).map((of) => [of.color, of.backgroundColor]);
  };
  const suits = ["AS", "AH", "AD", "AC"].map((card) => html`<${CardFace} card=${card} />`);
  const names = inks(["var(--night)", "var(--panel)"].flatMap((background) =>
    CHARACTERS.map((id) => html`<p style=${{ color: colourOf(id), background }} />`)));
  const plain = inks(suits);
  box.className = "four-colour";
  return { names, plain, four: inks(suits) };
}"""


def contrast(*colours):
    def luminance(colour):
        shares = [int(part) / 255 for part in re.findall(r"\d+", colour)]
        red, green, blue = (
            s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def test_every_character_and_reaction_of_the_server_is_drawn_and_named(stage):
    script = """({ html, render, t, Character, CHARACTERS, MOODS, REACTIONS }) => {
      const box = document.createElement("div");
      const drawings = CHARACTERS.flatMap((character) => Object.keys(MOODS).map((mood) => {
        render(html`<${Character} character=${character} mood=${mood} />`, box);
        return box.firstChild.innerHTML;
      }));
      const named = (kind, ids) => ids.filter((id) => t(`${kind}.${id}`));
      return [named("character", CHARACTERS), named("reaction", Object.keys(REACTIONS)), drawings];
    }"""
    characters, reactions, drawings = run(stage.unbundle().open("/nowhere"), MODULES, script)

    assert tuple(characters) == CHARACTERS
    assert tuple(reactions) == get_args(React.__annotations__["reaction"])
    assert len(set(drawings)) == len(CHARACTERS) * 7
    assert not re.search("NaN|undefined", "".join(drawings))


def test_players_colours_and_suits_stand_out_from_what_they_are_on(stage):
    inks = run(stage.unbundle().open("/nowhere"), MODULES, COLOURS)

    assert [pair for pairs in inks.values() for pair in pairs if contrast(*pair) < AA] == []
    different = {name: len({ink for ink, _ in pairs}) for name, pairs in inks.items()}
    assert different == {"names": len(CHARACTERS), "plain": 2, "four": 4}
