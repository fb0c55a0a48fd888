"""A whole game in WebKit, against the real server, on an insecure origin."""

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.webkit import hidden_screen, open_webkit, proxy_to
from tests.evening import token_of
from tests.server import Server

PATIENCE_S = 60

# A verdict is on screen for a moment only, so everything shown is kept for the test to look at.
KEEP_NOTES = """
  window.faults = [];
  window.shown = document.body.textContent;
  addEventListener("error", (event) => window.faults.push(event.message));
  addEventListener("unhandledrejection", (event) => window.faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => window.faults.push(event.blockedURI));
  const keep = () => (window.shown += document.body.textContent);
  new MutationObserver(keep).observe(document.body, {
    subtree: true, childList: true, characterData: true,
  });
"""


class Window:
    def __init__(self, driver, url, box):
        self.driver = driver
        self.wait = WebDriverWait(driver, PATIENCE_S, poll_frequency=0.05)
        driver.set_window_rect(*box)
        driver.get(url)
        driver.execute_script(KEEP_NOTES)

    def find(self, xpath):
        return self.wait.until(lambda driver: driver.find_element(By.XPATH, xpath), xpath)

    def tap(self, words):
        ready = "not(@aria-disabled='true')"
        self.find(f"//button[contains(., '{words}') and {ready}]").click()

    def shows(self, words):
        script = "return window.shown.replace(/[\\u2066-\\u2069]/g, '').includes(arguments[0])"
        self.wait.until(lambda driver: driver.execute_script(script, words), words)


@pytest.fixture
def party(tmp_path):
    with (
        hidden_screen() as screen,
        Server(tmp_path) as server,
        proxy_to(server.port) as proxy,
        open_webkit(screen, proxy) as tv,
        open_webkit(screen, proxy) as phone,
    ):
        yield (
            server,
            Window(tv, f"{server.origin}/tv", (0, 0, 1280, 760)),
            Window(phone, server.origin, (1300, 0, 450, 800)),
        )


# Selenium calls its own deprecated interface when it starts this driver.
@pytest.mark.filterwarnings("ignore::DeprecationWarning:selenium")
def test_a_whole_game_is_played_in_webkit(party):
    server, tv, phone = party
    phone.find("//input[@id='name']").send_keys("Ana")
    phone.tap("Join")
    tv.shows("Ana")
    ana = phone.driver.get_cookie("cheat_party_token")["value"]
    tokens = [ana, token_of("Ben"), token_of("Cy")]

    def seat(number):
        """A new connection each time: an idle one would time out behind a slow browser."""
        return server.connect(tokens[number])

    def move(number, do, **fields):
        client = seat(number)
        client.must(do, turn=client.view["turn"], **fields)

    def play(number, count):
        phone.wait.until(lambda _: "play" in seat(number).view["you"]["can"])
        move(number, "play", cards=seat(number).view["you"]["hand"][:count])

    seat(1).must("join", name="Ben")
    seat(2).must("join", name="Cy")
    seat(0).must("rules", rules={"challenge_s": 30, "reveal_s": 8})
    phone.shows("Cy")
    phone.tap("Start")
    phone.shows("Skip to the deal")
    seat(0).must("demo", on=False)
    phone.find("//button[@data-card]")

    while (first := seat(0).view["to_play"]) != 0:
        play(first, 1)
        move(0, "allow")
        move(3 - first, "allow")

    view = seat(0).view
    false_card = next(card for card in view["you"]["hand"] if card[0] not in view["ranks"])
    phone.find(f"//button[@data-card='{false_card}']").click()
    phone.tap("Play one")
    tv.shows("Ana claims")
    move(1, "challenge")
    tv.shows("Ben caught Ana")
    phone.shows("You were caught!")

    play(1, 1)
    phone.tap("Cheat!")
    tv.shows("Ana calls: Cheat!")

    play(2, 52)
    move(1, "allow")
    phone.tap("Let it go")
    for window in (tv, phone):
        window.shows("Cy wins!")
        assert window.driver.execute_script("return [isSecureContext, faults]") == [False, []]
