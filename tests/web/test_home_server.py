"""Behind a port forwarder or a reverse proxy, and under the names that routers give."""

import pytest

from cheatparty.host.names import own_names
from cheatparty.web.address import parse_address
from cheatparty.web.app import create_app
from cheatparty.web.invitation import Choice, Invitation, Survey, qr_svg
from tests.evening import OWNER_KEY

HANDSHAKE = "/socket.io/?EIO=4&transport=polling"


@pytest.fixture
def served(evening, assets):
    def client(address=None):
        given = address and parse_address(address)
        survey = Survey((Choice("172.17.0.2", "eth0"),), None if given else "container")
        names = [*own_names("vm"), *([given.host] if given else [])]
        invitation = Invitation(lambda: survey, 8631, address=given)
        return create_app(evening.tables, invitation, names, assets, OWNER_KEY).test_client()

    return client


@pytest.mark.parametrize(
    "host", ["192.168.1.9:8640", "vm.lan:8640", "vm.home.arpa", "vm.fritz.box", "vm.local.", "vm."]
)
def test_a_tv_shows_the_origin_by_which_it_was_reached(served, host):
    tv, headers = served(), {"Host": host}
    network = tv.get("/network", headers=headers).json
    assert (network["origin"], network["problem"]) == (f"http://{host}", None)
    assert tv.get("/qr.svg", headers=headers).data == qr_svg(f"http://{host}/")


@pytest.mark.parametrize("host", ["localhost:8640", "127.0.0.1", "[::1]:8631", "0.0.0.0:8631"])
def test_the_machines_own_tv_shows_the_detected_address(served, host):
    network = served().get("/network", headers={"Host": host}).json
    assert (network["origin"], network["problem"]) == ("http://172.17.0.2:8631", "container")


def test_an_address_that_was_given_or_picked_is_shown_everywhere(served):
    tv, headers = served(), {"Host": "vm.lan", "Authorization": f"Bearer {OWNER_KEY}"}
    picked = tv.post("/network", json={"address": "172.17.0.2"}, headers=headers).json
    assert picked["origin"] == "http://172.17.0.2:8631"
    assert served("pi:8640").get("/network", headers=headers).json["origin"] == "http://pi:8640"


@pytest.mark.parametrize("host", ["vm.example", "vm.lan.example", "other.lan", "xvm.lan", "vm.box"])
def test_other_names_are_refused(served, host):
    assert served().get("/", headers={"Host": host}).status_code == 403


@pytest.mark.parametrize("path", ["/cheat", ""], ids=["kept by the proxy", "taken off"])
@pytest.mark.parametrize("host", ["party.test:8443", "party.test", "127.0.0.1:8631"])
def test_it_answers_behind_https_under_a_path(served, host, path):
    client = served("https://party.test:8443/cheat/")
    headers = {"Host": host, "Origin": "https://party.test:8443"}
    page = client.get(f"{path}/tv", headers=headers)
    assert "wss://party.test:8443" in page.headers["Content-Security-Policy"]
    assert client.get(path + HANDSHAKE, headers=headers).status_code == 200
    code = client.get(f"{path}/qr.svg", headers=headers).data
    assert code == qr_svg("https://party.test:8443/cheat/")
    foreign = headers | {"Origin": "https://elsewhere.example"}
    assert client.get(path + HANDSHAKE, headers=foreign).status_code == 403


def test_the_path_without_its_slash_leads_to_the_page(served):
    assert served("http://vm/cheat").get("/cheat").location == "/cheat/"


def test_a_path_that_is_also_a_route_is_not_taken_off_twice(served, trio):
    game = trio.end().view()["game"]
    assert served("http://vm/games").get(f"/games/{game}.json").status_code == 200
