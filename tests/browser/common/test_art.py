"""The drawings cover everything that the server can name, in colours that can be read."""

import re
from typing import get_args

from playwright.sync_api import expect

from cheatparty.guests.room import CHARACTERS
from cheatparty.party.commands import React
from tests.browser.modules import run

MODULES = [
    "common/text/i18n",
    *(f"common/art/{name}" for name in ("card", "character", "croupier", "drawing", "moods")),
    "common/generated/facts",
]
AA = 4.5
COURTS = {"en": "JQK", "de": "BDK", "fr": "VDR", "nl": "BVH", "pl": "WDK"}

COLOURS = """({ h, render, CardFace, CHARACTERS, colourOf }) => {
  const box = document.body.appendChild(document.createElement("div"));
  const inks = (children) => {
    render(children, box);
    return [...box.children].map((each) => {
      const [own, paper] = [getComputedStyle(each), each.querySelector(".card-paper")];
      return [own.color, paper ? getComputedStyle(paper).fill : own.backgroundColor];
    });
  };
  const suits = ["AS", "AH", "AD", "AC"].map((card) => h(CardFace, { card }));
  const names = inks(["var(--night)", "var(--panel)"].flatMap((background) =>
    CHARACTERS.map((id) => h("p", { style: { color: colourOf(id), background } }))));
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
    script = """({ h, render, t, Character, CHARACTERS, MOODS, EMOJI }) => {
      const box = document.createElement("div");
      const drawings = CHARACTERS.flatMap((character) => Object.keys(MOODS).map((mood) => {
        render(h(Character, { character, mood }), box);
        return box.firstChild.innerHTML;
      }));
      const named = (kind, ids) => ids.filter((id) => t(`${kind}.${id}`));
      return [named("character", CHARACTERS), named("reaction", Object.keys(EMOJI)), drawings];
    }"""
    characters, reactions, drawings = run(stage.expose().open("/nowhere"), MODULES, script)

    assert tuple(characters) == CHARACTERS
    assert tuple(reactions) == get_args(React.__annotations__["reaction"])
    assert len(set(drawings)) == len(drawings) > len(CHARACTERS)
    assert not re.search("NaN|undefined", "".join(drawings))


def test_players_colours_and_suits_stand_out_from_what_they_are_on(stage):
    inks = run(stage.expose().open("/nowhere"), MODULES, COLOURS)

    assert [pair for pairs in inks.values() for pair in pairs if contrast(*pair) < AA] == []
    different = {name: len({ink for ink, _ in pairs}) for name, pairs in inks.items()}
    assert different == {"names": len(CHARACTERS), "plain": 2, "four": 4}


def test_every_card_has_a_face_of_its_own_and_a_number_card_has_that_many_pips(stage):
    script = """({ h, render, CardFace }) => {
      const box = document.createElement("div");
      const drawn = (card, face) => {
        render(h(CardFace, { card, face }), box);
        return box;
      };
      const deck = [..."A23456789TJQK"].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));
      const faces = ["full", "column", "tile"].flatMap((face) =>
        [...deck, "XX"].map((card) => drawn(card, face).innerHTML));
      // A heart is two curves that start with an M, and a card's longest path is its pips.
      const pips = ["full", "column"].map((face) => [..."23456789T"].map((rank) => Math.max(
        ...[...drawn(`${rank}H`, face).querySelectorAll("path")].map((path) =>
          path.getAttribute("d").match(/M/g).length / 2))));
      return [faces, pips];
    }"""
    faces, pips = run(stage.expose().open("/nowhere"), MODULES, script)

    assert len(set(faces)) == 53 * 3
    assert not re.search("NaN|undefined", "".join(faces))
    assert pips == [list(range(2, 11))] * 2


def test_the_croupier_has_a_face_for_each_mood_and_moves_his_jaw_only_as_he_speaks(stage):
    script = """({ h, render, Croupier, LOOKS }) => {
      const box = document.body.appendChild(document.createElement("div"));
      const drawn = (props) => {
        render(h(Croupier, props), box);
        return box;
      };
      const moving = (speaking) =>
        drawn({ speaking }).querySelector(".croupier-jaw").getAnimations();
      const faces = Object.keys(LOOKS).map((mood) => drawn({ mood }).firstChild.innerHTML);
      return [faces, moving(false).length, moving(true).length];
    }"""
    faces, silent, speaking = run(stage.expose().tv(), MODULES, script)

    assert (len(set(faces)), silent, speaking) == (5, 0, 1)
    assert not re.search("NaN|undefined", "".join(faces))


def test_indices_follow_a_change_of_language_and_a_cards_code_does_not(stage):
    page = stage.join("Fox", "Bear", "Hare").deal("JS QH KD", "2S", "3S").expose().phone("Fox")
    indices = page.locator("[data-card] text:first-of-type:not(g > *)")
    for language, letters in COURTS.items():
        run(page, MODULES, "({ chooseLanguage }, code) => chooseLanguage(code)", language)
        expect(indices).to_have_text(list(letters))
        expect(page.locator("[data-card=QH]")).to_have_count(1)
