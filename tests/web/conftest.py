import pytest

from cheatparty.web.app import create_app
from cheatparty.web.invitation import Choice, Invitation, Survey
from tests.evening import OWNER_KEY


@pytest.fixture
def adapters():
    """The machine's made-up addresses. A test may change them."""
    return [Choice("192.168.1.20", "Wi-Fi"), Choice("10.8.0.2", "VPN")]


@pytest.fixture
def app(evening, adapters, assets):
    invitation = Invitation(lambda: Survey(tuple(adapters)), 8052)
    return create_app(evening.tables, invitation, ["Laptop.local"], assets, OWNER_KEY)


@pytest.fixture
def laptop(app):
    """It has the owner's key."""
    client = app.test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {OWNER_KEY}"
    return client


@pytest.fixture
def phone(app):
    return app.test_client()
