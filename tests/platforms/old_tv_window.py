"""The old TV's window, run by Python 3.7. It answers each line of JSON with another."""

import json
import sys

from PyQt5.QtCore import QLocale, Qt, QUrl
from PyQt5.QtNetwork import QNetworkProxy
from PyQt5.QtTest import QTest
from PyQt5.QtWebEngineWidgets import (
    QWebEnginePage,
    QWebEngineProfile,
    QWebEngineScript,
    QWebEngineView,
)
from PyQt5.QtWidgets import QApplication

TO_PAINT_MS = 500
faults = []


class Page(QWebEnginePage):
    def javaScriptConsoleMessage(self, level, message, line, source):  # noqa: N802
        if level == QWebEnginePage.ErrorMessageLevel:
            faults.append(f"{message} ({source}:{line})")


class Window(QWebEngineView):
    def __init__(self):
        super().__init__()
        self.setPage(Page(QWebEngineProfile(self), self))
        self.show()

    def open(self, url, size, code):
        script = QWebEngineScript()
        script.setSourceCode(code)
        script.setWorldId(QWebEngineScript.MainWorld)
        script.setInjectionPoint(QWebEngineScript.DocumentCreation)
        self.page().scripts().clear()
        self.page().scripts().insert(script)
        self.resize(*size)
        loaded = []
        self.loadFinished.connect(loaded.append)
        self.load(QUrl(url))
        wait_for(loaded)
        self.loadFinished.disconnect()

    def evaluate(self, code):
        answers = []
        self.page().runJavaScript(code, answers.append)
        return wait_for(answers)

    def press(self, key):
        QTest.keyClick(self.focusProxy(), getattr(Qt, f"Key_{key}"))

    def capture(self, path):
        QTest.qWait(TO_PAINT_MS)
        self.grab().save(path)


def wait_for(answers):
    while not answers:
        QTest.qWait(10)
    return answers[0]


if __name__ == "__main__":
    QLocale.setDefault(QLocale("en"))
    application = QApplication(["old-tv", "--disable-gpu"])
    host, port = sys.argv[1].split(":")
    QNetworkProxy.setApplicationProxy(QNetworkProxy(QNetworkProxy.Socks5Proxy, host, int(port)))
    window = Window()
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        print(json.dumps([getattr(window, name)(*arguments), faults]), flush=True)
        faults.clear()
