"""A browser's own dark mode, such as Samsung Internet's, spoils no art and no QR code."""

from io import BytesIO

import zxingcpp
from PIL import Image, ImageChops, ImageFilter

from cheatparty.web.invitation import Wifi
from tests.browser.modules import run
from tests.browser.scenes.phone import match_played
from tests.browser.scenes.tv import FRIENDS

ART = ("card", "character", "croupier")
MODULES = ["common/generated/facts", *(f"common/art/{name}" for name in ART)]

# Chromium treats a small SVG differently from a large one, so each is drawn at both sizes.
SHEET = """({ h, render, CardBack, CardFace, Character, CHARACTERS, Croupier }) => {
  const cards = ["AS", "7C", "TH", "QD", "KC", "XX"];
  const art = () => [
    ...["full", "column", "tile"].flatMap((face) =>
      cards.map((card) => h(CardFace, { card, face }))),
    h(CardBack), h(CardBack, { claim: "Q" }), h(CardBack, { plain: true }),
    ...CHARACTERS.map((character) => h(Character, { character })),
    h(Croupier),
  ];
  const box = (width) => ({ float: "left", width, height: width * 1.4, fontSize: width / 3 });
  const sized = (width) => art().map((each) => h("div", { style: box(width) }, each));
  document.body.innerHTML = "";
  render([...sized(105), ...sized(45)], document.body.appendChild(document.createElement("div")));
}"""


def darken(page):
    """Chromium's auto dark mode with a light preference, which no `color-scheme` can turn off."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    light = {"name": "prefers-color-scheme", "value": "light"}
    session.send("Emulation.setEmulatedMedia", {"features": [light]})


def picture(target):
    return Image.open(BytesIO(target.screenshot())).convert("RGB")


def test_cards_and_faces_keep_their_colours_at_every_size(stage):
    sheets = []
    for prepare in (None, darken):
        page = stage.expose().open("/nowhere", prepare=prepare)
        run(page, MODULES, SHEET)
        sheets.append(picture(stage.settle(page)))

    assert page.locator("html.darkened").count() == 1
    # Edges may fall a fraction of a pixel apart, so only a change three pixels thick counts.
    changes = ImageChops.difference(*sheets).convert("L").filter(ImageFilter.MinFilter(3))
    assert changes.getextrema()[1] < 20


def test_the_picture_to_keep_can_still_be_made(stage):
    page = match_played(stage, 2, of=2).wait(40).phone("Bear", prepare=darken)
    page.get_by_role("button", name="A picture to keep").click()
    page.wait_for_function("() => document.querySelector('img.picture')?.naturalWidth > 0")


def test_the_qr_codes_stay_dark_on_white(stage):
    stage.join(*FRIENDS).invitation.wifi = Wifi("The Smiths", "open sesame")
    page = stage.tv(prepare=darken)
    codes = [page.locator(".wifi-qr"), page.locator(".join-qr")]
    page.wait_for_function("() => [...document.images].filter((i) => i.naturalWidth).length === 2")

    read = [zxingcpp.read_barcode(picture(code), try_invert=False).text for code in codes]

    assert read == ["WIFI:T:WPA;S:The Smiths;P:open sesame;;", "http://192.168.1.20:8052/"]
