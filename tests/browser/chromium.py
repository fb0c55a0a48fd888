"""Finding and starting the machine's own Chromium or Chrome."""

import os
import shutil

import pytest

from tests.server import ADDRESS

PLACES = (
    "chromium-headless-shell",  # The same engine, without a whole window to start for each phone.
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    os.path.expandvars(r"%ProgramFiles%\Google\Chrome\Application\chrome.exe"),
    os.path.expandvars(r"%LocalAppData%\Google\Chrome\Application\chrome.exe"),
)
PATIENCE_MS = 30_000


def unavailable(reason):
    """A skip on a developer's machine, and a failure under CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def launch(playwright):
    places = (os.environ.get("CHROMIUM", ""), *PLACES)
    path = next(filter(None, map(shutil.which, places)), None)
    if path is None:
        unavailable("Install Chrome or Chromium (apt install chromium), or set CHROMIUM to it.")
    # Phones see an insecure origin, which localhost is not. No other name resolves.
    rules = f"MAP {ADDRESS} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(
        executable_path=path, args=[f"--host-resolver-rules={rules}", "--disable-quic"]
    )


class Windows:
    """Opens pages, each as a device of its own, and collects what goes wrong in them."""

    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.faults = []

    def new(self, size, *, language="en", **options):
        width, height = size
        context = self.browser.new_context(
            viewport={"width": width, "height": height}, locale=language, **options
        )
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: self.faults.append(error.error.stack))
        context.on("console", self._note_policy_breach)
        context.on("request", self._note_other_origin)
        self.contexts.append(context)
        return context.new_page()

    def close(self):
        for context in self.contexts:
            context.close()
        self.contexts = []

    def _note_policy_breach(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _note_other_origin(self, request):
        if not request.url.startswith((f"http://{ADDRESS}:", "data:", "blob:")):
            self.faults.append(f"A page asked for {request.url}")
