"""`cheat-party arena`, as someone with a bot of their own uses it."""

import json
import re
import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner

from cheatparty.bots.arena import interval
from cheatparty.host.arena_command import arena
from tests.manual import save_example

RIVALS = ("steady", "jumpy")
LIKE_STEADY = "return self.steady.act(view)"


def run(*arguments):
    return CliRunner().invoke(arena, list(arguments), catch_exceptions=False)


def report(*arguments):
    result = run("--json", *arguments)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def complaint(*arguments):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    lines = [line for line in result.stderr.splitlines() if line != "Playing"]
    assert len(lines) == 1
    return lines[0]


@pytest.fixture
def own_bot(tmp_path):
    def write(act, build="pass", folder=tmp_path):
        source = (
            "from cheatparty.bots.steady import Steady\n"
            "class Mine:\n"
            "    def __init__(self, rng):\n"
            "        self.steady = Steady(rng)\n"
            f"        {build}\n"
            "    def act(self, view):\n"
        )
        (folder / "mine.py").write_text(source + textwrap.indent(act, " " * 8))
        return f"{folder / 'mine.py'}:Mine"

    return write


def test_the_json_counts_every_game_and_lists_players_in_the_order_given():
    result = report("--games", "12", "rookie", "padder", "rookie")
    assert [player["bot"] for player in result["players"]] == ["rookie", "padder", "rookie"]
    wins = [player["wins"] for player in result["players"]]
    assert (result["games"], result["unfinished"], sum(wins)) == (12, 0, 12)
    assert wins[1] > wins[0] + wins[2]


def test_a_seed_repeats_a_run_and_another_seed_does_not():
    first, again, other = (
        report("--games", "15", "--seed", seed, *["jumpy"] * 4) for seed in "112"
    )
    assert first == again != other


def test_the_table_shows_each_rate_with_its_interval():
    result = run("--games", "4", "steady", *RIVALS)
    assert len(re.findall(r"(?m)^\w+ +\d +[\d.]+% +[\d.]+% to [\d.]+%$", result.stdout)) == 3
    assert "Par: 33.3%" in result.stdout


@pytest.mark.parametrize(
    ("wins", "games", "ends"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775))]
)
def test_intervals_are_wilsons(wins, games, ends):
    assert interval(wins, games) == pytest.approx(ends, abs=1e-4)


def test_seats_rotate_and_what_a_bot_prints_stays_out_of_the_json(own_bot):
    bot = own_bot(f"if view['phase'] == 'over': print('seat', view['you']['seat'])\n{LIKE_STEADY}")
    result = run("--json", "--games", "6", bot, *RIVALS)
    assert sorted(re.findall(r"seat (\d)", result.stderr)) == list("001122")
    assert json.loads(result.stdout)["games"] == 6


def test_a_bot_plays_under_the_preset_that_was_named(own_bot):
    bot = own_bot(f"print(view['preset'], view['rules']['order'])\n{LIKE_STEADY}")
    assert "british near" in run("--games", "1", "--preset", "british", bot, *RIVALS).stderr


def test_a_bot_that_wrecks_its_view_harms_nobody(own_bot):
    wreck = "view['seats'].clear(); view['rules'].clear(); view['ranks'].clear()"
    bot = own_bot(f"command = self.steady.act(view)\n{wreck}\nreturn command")
    wrecked, clean = (report("--games", "6", first, *RIVALS) for first in (bot, "steady"))
    assert [each["wins"] for each in wrecked["players"]] == [
        each["wins"] for each in clean["players"]
    ]


def test_silence_in_a_window_lets_the_play_go(own_bot):
    bot = own_bot(f"if view['phase'] == 'play': {LIKE_STEADY}")
    assert report("--games", "2", bot, bot, bot)["unfinished"] == 0


def test_a_game_that_never_ends_stops_at_a_thousand_plays(own_bot):
    always_lies_and_calls = """
you, turn = view["you"], view["turn"]
if "challenge" in you["can"]:
    return {"do": "challenge", "turn": turn}
if "play" in you["can"]:
    print("played")
    return {"do": "play", "turn": turn, "cards": you["hand"]}"""
    bot = own_bot(always_lies_and_calls)
    result = run("--json", "--games", "1", bot, bot, bot)
    assert json.loads(result.stdout)["unfinished"] == 1
    assert result.stderr.count("played") == 1000


def test_only_the_last_colon_ends_the_path_as_with_a_windows_drive(own_bot, tmp_path):
    folder = tmp_path if tmp_path.drive else tmp_path / "C:"
    folder.mkdir(exist_ok=True)
    assert report("--games", "1", own_bot(LIKE_STEADY, folder=folder), *RIVALS)["games"] == 1


@pytest.mark.parametrize(
    ("act", "cause"),
    [
        ("return 1 / 0", "raised ZeroDivisionError: division by zero (mine.py, line 7)"),
        ("raise SystemExit('two\\nlines')", "raised SystemExit: two lines"),
        ("return None", "did nothing on its turn"),
        ("return 'play'", "illegal move, 'play': Expected `object`"),
        ("return {'do': 'join'}", "Invalid value 'join'"),
        ("return {'do': 'allow', 'turn': 1}", "That play has not been made yet."),
        (
            "if 'play' in view['you']['can']:\n"
            "    return {'do': 'play', 'turn': view['turn'], 'cards': ['XX']}",
            "You do not hold all of those cards.",
        ),
        ("return (", "could not be loaded: SyntaxError"),
    ],
)
def test_a_faulty_bot_is_named_with_the_cause_on_one_line(own_bot, act, cause):
    bot = own_bot(act)
    line = complaint(*RIVALS, bot)
    assert bot in line
    assert cause in line


def test_a_bot_that_cannot_be_built_is_named_with_the_cause(own_bot):
    bot = own_bot(LIKE_STEADY, build="self.x = {}['memory']")
    assert f"{bot} (game 1, seat 0) could not be built: KeyError" in complaint(bot, *RIVALS)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("sharky", "is not a bot. Use rookie, regular, steady, shark, jumpy, padder, or"),
        ("mine.py", "path/to/file.py:ClassName"),
        ("C:\\bots\\mine.py", "path/to/file.py:ClassName"),
        ("yours.py:Mine", "there is no file yours.py"),
        ("mine.py:Yours", "has no class Yours"),
        ("mine.py:Mute", "has no method act"),
    ],
)
def test_a_bot_that_cannot_be_found_is_explained(tmp_path, monkeypatch, name, cause):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text("class Mute: pass")
    line = complaint(name, *RIVALS)
    assert name in line
    assert cause in line


@pytest.mark.parametrize("count", [0, 2, 13])
def test_a_table_takes_three_to_twelve_bots(count):
    assert complaint(*["steady"] * count) == f"Error: Name 3 to 12 bots, not {count}."


@pytest.mark.parametrize("games", ["0", "-3"])
def test_a_run_needs_a_game(games):
    assert "--games" in complaint("--games", games, "steady", *RIVALS)


def documented_bot(folder):
    path = save_example("bots.md", folder / "my_bot.py")
    assert len(path.read_text("utf-8").splitlines()) <= 20
    return f"{path}:MyBot"


@pytest.mark.parametrize("preset", ["classic", "british", "bluff", "showdown"])
def test_the_bot_in_the_docs_is_twenty_lines_and_wins_games(tmp_path, preset):
    result = report("--games", "10", "--preset", preset, documented_bot(tmp_path), *["rookie"] * 2)
    assert result["players"][0]["wins"]
