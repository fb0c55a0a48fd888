"""Finding and starting the machine's own Chromium or Chrome."""

import os
import shutil
from collections import defaultdict
from functools import cache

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
_HAS_A_REAL_CLOCK = "String(setTimeout).includes('[native code]')"


def unavailable(reason):
    """A skip on a developer's machine, and a failure under CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def launch(playwright, *more_flags):
    places = (os.environ.get("CHROMIUM", ""), *PLACES)
    path = next(filter(None, map(shutil.which, places)), None)
    if path is None:
        unavailable("Install Chrome or Chromium (apt install chromium), or set CHROMIUM to it.")
    # Phones see an insecure origin, which localhost is not. No other name resolves.
    rules = f"MAP {ADDRESS} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    flags = [f"--host-resolver-rules={rules}", "--disable-quic", "--process-per-site"]
    flags.append("--font-render-hinting=none")  # So the shell lays text out as Chrome does.
    return playwright.chromium.launch(executable_path=path, args=[*flags, *more_flags])


class Windows:
    """Opens pages, each as a device of its own, and collects what goes wrong in them."""

    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.faults = []

    def new(self, size, *, language="en", **options):
        context = self.browser.new_context(viewport=_viewport(size), locale=language, **options)
        context.set_default_timeout(PATIENCE_MS)
        self.contexts.append(context)
        return self.new_tab(context)

    def new_tab(self, context):
        page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", self._note_policy_breach)
        page.on("request", self._note_other_origin)
        return page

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


class ReusedWindows(Windows):
    """Windows on one origin, whose browser profiles are wiped and used again by later tests.

    An empty tab keeps each profile's process alive, with its fonts and compiled scripts, which
    saves a third of the cost of a page. So set up the page, and never its context.
    """

    def __init__(self, browser, origin):
        super().__init__(browser)
        self._origin = origin
        self._spare = _spare_profiles(browser)
        self._in_use = []

    def new(self, size, *, language="en", **options):
        kind = (language, *sorted(options.items()))
        if self._spare[kind]:
            empty_tab = self._spare[kind].pop()
            empty_tab.evaluate("localStorage.clear()")
            empty_tab.context.clear_cookies()
            page = self.new_tab(empty_tab.context)
            page.set_viewport_size(_viewport(size))
        else:
            empty_tab, page = None, super().new(size, language=language, **options)
        if language == "en":  # The others are too rare to be worth a process.
            self._in_use.append((kind, page.context, empty_tab))
        return page

    def close(self):
        for kind, context, empty_tab in self._in_use:
            if context in self.contexts:
                self.contexts.remove(context)
            empty_tab = empty_tab or self._empty_tab(context)
            for page in set(context.pages) - {empty_tab}:
                page.close()
            if empty_tab.evaluate(_HAS_A_REAL_CLOCK):  # A fake one cannot be taken out.
                self._spare[kind].append(empty_tab)
            else:
                context.close()
        self._in_use = []
        super().close()

    def _empty_tab(self, context):
        tab = context.new_page()
        tab.route("**/*", lambda route: route.fulfill(content_type="text/html", body=""))
        tab.goto(self._origin)
        return tab


@cache
def _spare_profiles(browser):
    """The empty tab of each, by the options that it was made with."""
    return defaultdict(list)


def _viewport(size):
    return {"width": size[0], "height": size[1]}
