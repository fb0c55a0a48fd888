"""What the croupier says, and how seldom."""

from contextlib import closing

import pytest

from cheatparty.game.events import Played
from tests.evening import Evening
from tests.test_catalogues import read

from .listening import keys, play_on, remarks, said, seat_bots

LINES = read("en", "commentary.json")


def test_a_deal_is_greeted_on_every_screen_and_the_greeting_soon_lapses(evening):
    evening.join("Fox", "Bear", "Hare")
    assert said(evening) is None
    evening.deal("AS 4S 9S 9H", "2S 5S 6H 6S", "3S 7S JS")
    assert said(evening) == ("deal", {})
    assert evening.view("Bear")["remark"] == evening.view()["remark"]
    assert said(evening.turn("AS").turn("2S").turn("3S").turn("4S")) is None


def test_a_last_card_is_noticed_once_its_play_has_stood(trio):
    trio.turn("AS").turn("2S").turn("3S").turn("5S").play("6S")
    assert said(trio) is None
    assert said(trio.move_on()) == ("last_card", {"name": "Bear"})


def test_an_impossible_claim_gets_no_hint_until_it_has_gone_by(evening):
    evening.join("Fox", "Bear", "Hare")
    evening.deal("AS 5S 6S 7S 8S 9S TS JS", "2S 2H 2D", "3S 3H 3D").turn("AS").turn("2S").turn("3S")
    evening.play("5S 6S 7S 8S 9S")
    assert said(evening) == ("deal", {})
    assert said(evening.move_on()) == ("impossible", {"name": "Fox"})


def test_the_winner_is_named_and_is_watched_at_the_next_deal(evening):
    evening.join("Fox", "Bear", "Hare").deal("AS", "2S", "3S").turn("AS")
    assert said(evening) == ("won", {"name": "Fox"})
    assert said(evening.deal()) == ("rematch", {"name": "Fox"})


def test_a_winner_who_still_holds_cards_is_not_praised_for_an_empty_hand(trio):
    trio.turn("AS").turn("2S").must("Fox", "end")
    assert len(trio.view()["winners"]) == 1
    assert said(trio) is None


@pytest.mark.parametrize(
    ("preset", "regulars"), [("classic", 1), ("british", 4), ("bluff", 0), ("payback", 2)]
)
def test_most_plays_pass_in_silence_and_every_remark_fills_its_line(evening, preset, regulars):
    seat_bots(evening, "pip", "brutus", "bandit", regulars=regulars).rules(preset=preset)
    plays = 0
    for _ in range(3):
        plays += sum(isinstance(event, Played) for event in play_on(evening.deal()).table.log)
    assert 0.05 < len(keys(evening)) / plays < 0.25
    for remark, view in remarks(evening):
        LINES[remark["key"]].format(**remark["values"])
        speaker = next((seat for seat in view["seats"] if seat["id"] == remark["speaker"]), None)
        assert remark["key"].startswith(f"cast.{speaker['who']}." if speaker else "remark.")


@pytest.mark.parametrize("seed", range(3))
def test_a_restart_forgets_no_line_that_was_said_and_invents_none(seed):
    with closing(Evening(seed=seed)) as evening:
        seat_bots(evening, "pip", "brutus", regulars=2).deal()
        heard = []
        while evening.view()["phase"] != "over":
            heard += [key for key in keys(play_on(evening, seconds=40)) if key not in heard]
            host = evening.host
            evening.restart().act(host, "resume")
        evening.must(host, "lobby")
        assert list(evening.table.scene.room.notes.speech.spent) == heard


def test_a_match_is_followed_from_its_standings_to_its_end(evening):
    evening.join("Fox", "Bear", "Hare").must("Fox", "match", games=3)
    topics = []
    for _ in range(3):
        topics.append(said(evening.deal("AS", "2S", "3S 4S")))
        topics.append(said(evening.turn("AS")))
    names = [topic for topic, _ in topics]
    assert names == ["deal", "won", "leader", "won_again", "final", "match_over"]
    assert topics[2][1] == {"name": "Fox", "other": "Bear"}


@pytest.mark.slow
def test_no_line_is_said_twice_in_a_long_match_with_a_restart_in_every_game(evening):
    seat_bots(evening, "pip", "brutus", "truffle", "bandit").must(evening.host, "match", games=12)
    heard = {}
    for _ in range(12):
        play_on(evening.deal(), seconds=30)
        heard |= {remark["id"]: remark["key"] for remark, _ in remarks(evening)}
        evening.restart().must(evening.host, "resume")
        heard |= {remark["id"]: remark["key"] for remark, _ in remarks(play_on(evening))}
    assert evening.view()["match"]["over"]
    assert len(set(heard.values())) == len(heard) > 80
