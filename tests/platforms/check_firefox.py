"""The game that is played in WebKit, played in Firefox."""

from selenium import webdriver

from tests.browser import test_webkit
from tests.platforms import supplies
from tests.server import ADDRESS, Server


def open_firefox():
    supplies.from_debian("firefox-esr")
    driver = supplies.from_conda_forge("geckodriver", "geckodriver") / "bin" / "geckodriver"
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.set_preference("network.dns.localDomains", ADDRESS)
    options.set_preference("intl.accept_languages", "en")
    return webdriver.Firefox(options, webdriver.FirefoxService(str(driver)))


def test_a_whole_game_is_played_in_firefox(tmp_path):
    with open_firefox() as tv, open_firefox() as phone, Server(tmp_path) as server:
        tv_window = test_webkit.Window(tv, f"{server.origin}/tv", (0, 0, 1280, 800))
        phone_window = test_webkit.Window(phone, server.origin, (0, 0, 500, 850))
        test_webkit.test_a_whole_game_is_played_in_webkit((server, tv_window, phone_window))
