import pytest
from hypothesis import HealthCheck, settings

from cheatparty.views import house
from cheatparty.web.assets import Assets
from tests.evening import Evening
from tests.server import Server, compile_sources
from tools.build import pages

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


def pytest_sessionstart(session):
    """Tests run on the bundle that hosts get, so it must not be stale."""
    if not hasattr(session.config, "workerinput"):
        pages.build()
        compile_sources()


@pytest.fixture(scope="session")
def assets():
    return Assets()


@pytest.fixture
def evening():
    evening = Evening()
    yield evening
    evening.close()


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data") as server:
        yield server


@pytest.fixture
def trio(evening):
    """Fox, the host, is to play aces. Bear and Hare follow."""
    return evening.join("Fox", "Bear", "Hare").deal("AS AH 5S 9S", "2S 6S TS", "3S 7S JS")


@pytest.fixture
def any_feat_is_a_record(monkeypatch):
    monkeypatch.setattr(house, "WORTHY", dict.fromkeys(house.WORTHY, 1))
