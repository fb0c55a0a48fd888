"""The manual's examples, run as they are printed."""

import json
import shlex
import subprocess
import sys
from contextlib import contextmanager

import msgspec
import pytest
from click.testing import CliRunner

from cheatparty.host.cli import main
from cheatparty.story.replay import Replay
from tests.evening import token_of
from tests.manual import code_in, examples, save_example, text_of
from tests.server import COMMAND, PATIENCE_S, wait_until
from tools.generate import records_in


def commands(start):
    """The arguments of each command line in bots.md that starts so."""
    lines = [each for each in examples("bots.md", "") if each.startswith(f"cheat-party {start} ")]
    assert lines
    return [shlex.split(line)[1:] for line in lines]


def with_value(arguments, flag, value):
    at = arguments.index(flag) + 1
    return [*arguments[:at], value, *arguments[at + 1 :]]


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **options) as process:
        try:
            yield process
        finally:
            process.kill()


def two_people(server):
    people = [server.connect(token_of(name)) for name in ("Fox", "Bear")]
    for person, name in zip(people, ("Fox", "Bear"), strict=True):
        person.must("join", name=name)
    people[0].must("rules", rules={"challenge_s": 30, "bot_s": 0})
    return people


def play_a_lap(people):
    """With a program in the third seat. Each window stays open until it has answered."""
    host = people[0]
    wait_until(lambda: len(host.view["seats"]) == 3)
    host.must("start")
    while len(host.view["recent"]) < 3:
        for person in people:
            you, turn = person.view["you"], person.views[-1]["turn"]
            if "play" in you["can"]:
                person.act("play", turn=turn, cards=you["hand"][:1])
            elif "allow" in you["can"]:
                person.act("allow", turn=turn)
        wait_until(lambda: any({"play", "allow"} & {*each.view["you"]["can"]} for each in people))
    assert {each["seat"] for each in host.view["recent"]} == {0, 1, 2}
    assert not host.view["seats"][2]["bot"]


def test_the_script_joins_plays_and_says_who_won(server, tmp_path):
    people, script = two_people(server), save_example("interface.md", tmp_path / "robo.py")
    with running(sys.executable, script, server.url) as robo:
        play_a_lap(people)
        people[0].must("end")
        said = robo.communicate(timeout=PATIENCE_S)[0]
    view = people[0].view
    winners = [each["name"] for each in view["result"]["players"] if each["place"] == 1]
    assert (robo.returncode, said.split()) == (0, ["Won", "by", *winners])
    assert [seat["name"] for seat in view["seats"]] == ["Fox", "Bear"]


def test_the_bot_plays_at_a_live_table(server, tmp_path):
    people, (arguments,) = two_people(server), commands("bot")
    save_example("bots.md", tmp_path / "my_bot.py")
    with running(*COMMAND, *with_value(arguments, "--url", server.url), cwd=tmp_path):
        play_a_lap(people)


@pytest.mark.parametrize("arguments", commands("arena"), ids=" ".join)
def test_the_arena_takes_each_command_and_answers_in_the_shape_shown(
    arguments, tmp_path, monkeypatch
):
    monkeypatch.chdir(save_example("bots.md", tmp_path / "my_bot.py").parent)
    result = CliRunner().invoke(main, [*with_value(arguments, "--games", "1"), "--json"])
    assert result.exit_code == 0, result.stderr
    printed, (shown,) = json.loads(result.stdout), map(json.loads, examples("bots.md", "json"))
    assert printed.keys() == shown.keys()
    assert printed["players"][0].keys() == shown["players"][0].keys()


def test_a_late_call_gets_the_refusal_shown(trio):
    (shown,) = [each for each in code_in(text_of("interface.md", "Socket.IO")) if "late" in each]
    trio.turn("AS").play("2S")
    turn = trio.view()["turn"]
    trio.challenge("Fox")
    assert trio.devices["Hare"].act(do="challenge", turn=turn) == json.loads(shown)


def test_the_step_shown_is_one_that_a_replay_can_hold():
    (shown,) = examples("recap.md", "json")
    steps = msgspec.json.decode(f"[{shown}]", type=records_in(Replay)[Replay]["steps"])
    assert json.loads(msgspec.json.encode(steps)) == [json.loads(shown)]
