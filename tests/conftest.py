import pytest
from hypothesis import HealthCheck, settings

from tests.evening import Evening
from tests.server import Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


@pytest.fixture
def evening():
    evening = Evening()
    yield evening
    evening.close()


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data") as server:
        yield server
