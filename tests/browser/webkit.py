"""Starting WebKitGTK, the engine of every browser on an iPhone, on a screen that nobody sees."""

import os
import select
import shutil
import socket
import socketserver
import subprocess
import threading
from contextlib import contextmanager, suppress

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service

from tests.browser.chromium import unavailable


@contextmanager
def hidden_screen():
    """The environment for programs that are to draw on it."""
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        unavailable("Install WebKit's driver, on Linux: apt install webkit2gtk-driver xvfb")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1800x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield os.environ | {"DISPLAY": f":{int(xvfb.stdout.readline())}", "LANGUAGE": "en"}
        finally:
            xvfb.terminate()


class _Relay(socketserver.BaseRequestHandler):
    """SOCKS 5, except that every name leads to the test's server."""

    def handle(self):
        browser = self.request
        with suppress(OSError), socket.create_connection(self.server.target) as server:
            browser.recv(512)
            browser.sendall(b"\x05\x00")  # No password is needed.
            browser.recv(512)
            browser.sendall(b"\x05\x00\x00\x01" + bytes(6))  # Connected.
            other = {browser: server, server: browser}
            while data := (sender := select.select(other, [], [])[0][0]).recv(65536):
                other[sender].sendall(data)


@contextmanager
def proxy_to(port):
    """WebKit cannot be told to map a name to 127.0.0.1, but it can be given a proxy that does."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Relay) as proxy:
        proxy.daemon_threads = True
        proxy.target = ("127.0.0.1", port)
        threading.Thread(target=proxy.serve_forever).start()
        try:
            yield f"127.0.0.1:{proxy.server_address[1]}"
        finally:
            proxy.shutdown()


def open_webkit(environment, proxy):
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.add_argument(f"--proxy=socks5://{proxy}")
    service = Service(shutil.which("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(options, service)
