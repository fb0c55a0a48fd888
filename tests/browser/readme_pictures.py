"""Remake the README's pictures from the real pages: `python -m tests.browser.readme_pictures`."""

import io
from contextlib import closing
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.scenes import all_scenes, come_to_rest
from tests.browser.scenes.tv import under_way
from tests.browser.stage import Stage

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
STILLS = {
    "table": ["tv_claim", "phone_game_your_turn"],
    "before-and-after": ["tv_lobby", "tv_match_champion"],
}
WITH_CONTROLS = {"tv_claim", "tv_match_champion"}  # A click calls those up for a moment.
HEIGHT, GAP = 540, 12
FILM_SIZE, FRAME_MS = (640, 360), 80

# CSS animations do not follow the page's fake clock, so they are stepped along with it.
STEP_ANIMATIONS = """(ms) => document.getAnimations().forEach((animation) => {
  const isNew = animation.playState !== "paused";
  animation.pause();
  animation.currentTime = isNew ? 0 : animation.currentTime + ms;
})"""


def picture(page):
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def still(browser, name):
    with closing(Stage(browser)) as stage:
        page = stage.settle(all_scenes()[name](stage))
        page.mouse.click(1, 1)  # Or the TV asks for a click for its sound.
        if name in WITH_CONTROLS:
            page.wait_for_selector(".tv-idle", state="attached")
        come_to_rest(stage.settle(page))
        image = picture(page)
    return image.resize((image.width * HEIGHT // image.height, HEIGHT), Image.LANCZOS)


def side_by_side(images):
    sheet = Image.new("RGBA", (sum(image.width + GAP for image in images) - GAP, HEIGHT))
    left = 0
    for image in images:
        sheet.paste(image, (left, 0))
        left += image.width + GAP
    return sheet


def caught_lie(browser):
    frames = []
    with closing(Stage(browser)) as stage:
        tv = under_way(stage).tv(prepare=lambda page: page.clock.install(time=0))
        tv.mouse.click(1, 1)
        tv.clock.pause_at(3600)
        come_to_rest(stage.settle(tv))
        for move, ms in (
            (lambda: stage.play("2S QS"), 1400),
            (lambda: stage.challenge("Maya"), 4800),
        ):
            move()
            for _ in range(ms // FRAME_MS):
                stage.settle(tv).evaluate(STEP_ANIMATIONS, FRAME_MS)
                frames.append(picture(tv).resize(FILM_SIZE, Image.LANCZOS))
                tv.clock.run_for(FRAME_MS)
    return frames


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with sync_playwright() as playwright, launch(playwright) as chromium:
        for file, names in STILLS.items():
            side_by_side([still(chromium, name) for name in names]).save(FOLDER / f"{file}.webp")
        first, *rest = caught_lie(chromium)
    film = {"append_images": rest, "duration": FRAME_MS, "quality": 55, "minimize_size": True}
    first.save(FOLDER / "caught-lie.webp", save_all=True, **film)
