import pytest


@pytest.fixture
def trio(evening):
    """Fox, the host, is to play aces. Bear and Hare follow."""
    return evening.join("Fox", "Bear", "Hare").deal("AS AH 5S 9S", "2S 6S TS", "3S 7S JS")
