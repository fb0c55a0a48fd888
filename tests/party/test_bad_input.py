from random import Random

import pytest

from cheatparty.party.commands import AnyCommand
from cheatparty.party.connection import COMMANDS_PER_S, Connection
from tests.game.script import refusal_of

SCRAPS = [
    *(None, True, False, 0, 1, 2, -1, 2**70, 1.5, float("inf"), float("nan"), b"\x00"),
    *("", "A", "AS", "XX", "fox", "shark", "bluff", "laugh", "🂡", "{0}%s", "x" * 5000),
]
SHAPES = {kind.__struct_config__.tag: kind.__struct_fields__ for kind in AnyCommand.__args__}
KEYS = ["do", "order", "turn_s", "preset", "decks", "", "turn"]


def junk(rng, depth=2):
    match rng.randrange(6 if depth else 1):
        case 4:
            return [junk(rng, depth - 1) for _ in range(rng.randrange(4))]
        case 5:
            return {rng.choice(KEYS): junk(rng, depth - 1) for _ in range(rng.randrange(3))}
    return rng.choice(SCRAPS)


def nearly_a_command(rng):
    do = rng.choice(sorted(SHAPES))
    return {"do": do} | {field: junk(rng) for field in SHAPES[do] if rng.random() < 0.9}


@pytest.mark.parametrize("seed", range(5))
def test_any_message_gets_an_answer_and_a_refusal_changes_nothing(trio, seed):
    rng, errors = Random(seed), set()
    for _ in range(2000):
        message = junk(rng) if rng.random() < 0.2 else nearly_a_command(rng)
        device = trio.wait(0.01).devices[rng.choice([None, "Fox", "Bear", "Hare"])]
        if rng.random() < 0.02:
            trio.act(name := rng.choice(["Fox", "Bear", "Hare"]), "join", name=name)
        before = (trio.table.scene, trio.table.version)
        answer = device.connection.act(message)
        if not answer["ok"]:
            assert answer["message"]
            assert (trio.table.scene, trio.table.version) == before
            errors.add(answer["error"])
    assert {"bad_command", "not_host", "no_token"} <= errors


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("play", "Expected `object`, got `str`"),
        ({"do": "shuffle"}, "'shuffle'"),
        ({"do": "play", "cards": []}, "`turn`"),
        ({"do": "play", "turn": "1", "cards": []}, "$.turn"),
        ({"do": "add_bot", "levl": "shark"}, "`levl`"),
    ],
)
def test_a_refusal_names_the_cause(trio, message, cause):
    assert cause in trio.devices["Fox"].connection.act(message)["message"]


@pytest.mark.parametrize("auth", ["x", [], {"token": "a" * 31}, {"token": "a" * 129}, {"table": 1}])
def test_a_bad_auth_is_refused(evening, auth):
    connect = lambda: Connection(evening.tables, auth, print, owner_key="key")  # noqa: E731
    assert refusal_of(connect) == "bad_auth"


def test_a_connection_has_200_commands_a_second_to_itself(trio):
    trio.wait(1)
    assert all(trio.act("Bear", "ping")["ok"] for _ in range(COMMANDS_PER_S))
    assert trio.error("Bear", "ping") == "too_fast"
    trio.must("Hare", "ping").wait(0.01).must("Bear", "ping")
