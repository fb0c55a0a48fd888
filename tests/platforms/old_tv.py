"""Chromium 69, the browser of a 2020 TV, as it comes inside Qt 5.12."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.browser.webkit import hidden_screen, proxy_to
from tests.platforms import supplies
from tests.server import PATIENCE_S, wait_until

LIBRARIES = ("libgl1", "libnss3", "libxcomposite1", "libxcursor1", "libxi6", "libxtst6")
WINDOW = Path(__file__).with_name("old_tv_window.py")
REPORT_REJECTIONS = """
  addEventListener("unhandledrejection", ({ reason }) => console.error(reason.stack || reason));
"""


class OldTv:
    """`faults` has the errors of every page that it has shown."""

    def __init__(self, process):
        self._process = process
        self.faults = []

    def open(self, url, size, *, script=""):
        """`script` runs before the page's own."""
        self._ask("open", url, size, f"{REPORT_REJECTIONS}\n{script}")
        self.until("document.querySelector('#app > *') !== null")

    def evaluate(self, script):
        return self._ask("evaluate", script)

    def until(self, script):
        wait_until(lambda: self.faults or self.evaluate(script))
        assert self.faults == []

    def press(self, key):
        self._ask("press", key)

    def capture(self, path):
        self._ask("capture", str(path))

    def _ask(self, *command):
        print(json.dumps(command), file=self._process.stdin, flush=True)
        answer, faults = json.loads(self._process.stdout.readline())
        self.faults += faults
        return answer


@contextmanager
def old_tv(port):
    """Every name leads it to `port` on 127.0.0.1."""
    supplies.from_debian("xvfb", "webkit2gtk-driver", "libxkbcommon-x11-0", *LIBRARIES)
    python = supplies.from_conda_forge("old-tv", "python=3.7", "pip", then=_add_qt) / "bin/python"
    with hidden_screen() as screen, proxy_to(port) as proxy:
        # Its sandbox predates the system calls that today's C library makes.
        shown = {"DISPLAY": screen["DISPLAY"], "QTWEBENGINE_DISABLE_SANDBOX": "1"}
        with subprocess.Popen(
            [python, WINDOW, proxy],
            env=supplies.PLAIN | shown,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            try:
                yield OldTv(process)
            finally:
                process.kill()
                process.wait(PATIENCE_S)


def _add_qt(folder):
    qt = ("PyQt5==5.12.3", "PyQtWebEngine==5.12.1")
    supplies.run(folder / "bin/python", "-m", "pip", "install", "--only-binary", ":all:", *qt)
