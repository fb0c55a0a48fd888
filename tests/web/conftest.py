import pytest

from cheatparty.web.app import create_app
from cheatparty.web.invitation import Choice, Invitation, Survey


@pytest.fixture
def adapters():
    """The machine's made-up addresses. A test may change them."""
    return [Choice("192.168.1.20", "Wi-Fi"), Choice("10.8.0.2", "VPN")]


@pytest.fixture
def app(evening, adapters, assets):
    invitation = Invitation(lambda: Survey(tuple(adapters)), 8052)
    return create_app(evening.tables, invitation, ["Laptop.local"], assets)


@pytest.fixture
def laptop(app):
    return app.test_client()


@pytest.fixture
def phone(app):
    client = app.test_client()
    client.environ_base["REMOTE_ADDR"] = "192.0.2.7"
    return client
