"""The TV tells the game's story, in step with the game and without spoiling it."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.scenes.tv import (
    FRIENDS,
    HANDS,
    about_to_win,
    everyone_passes,
    still_tv,
    tv_set_aside,
    under_way,
)


class Watched:
    """A TV whose clock moves only when told to, and whose sounds are written down."""

    def __init__(self, stage):
        self.stage = stage
        self.page = stage.expose().tv(prepare=self._prepare, reduced_motion="reduce")
        self.page.clock.pause_at(self.page.evaluate("Date.now() / 1000") + 60)

    @staticmethod
    def _prepare(page):
        page.clock.install()
        page.add_init_script("window.heard = []")

    def after(self, ms):
        # The first and last frames are run in full, as a redraw sets its timers a frame later.
        clock = self.page.clock
        self.stage.settle(self.page)
        for move, step in [
            (clock.run_for, 50),
            (clock.fast_forward, ms - 100),
            (clock.run_for, 50),
        ]:
            move(step)
            self.stage.settle(self.page)
        return self

    def heard(self):
        return self.page.evaluate("heard.splice(0)")

    def seat(self, name):
        return self.page.locator(".tv-seat", has_text=name)

    def picture(self):
        """The whole page, less the faces of the cards that are turning over."""
        return self.page.evaluate("""() => {
          const copy = document.querySelector("main").cloneNode(true);
          copy.querySelectorAll(".card-face").forEach((face) => face.remove());
          return copy.outerHTML;
        }""")


def test_nothing_tells_a_lie_from_the_truth_until_the_verdict(stage):
    tv = Watched(stage.join(*FRIENDS))
    before, verdicts = [], []
    for cards in ("AS 3C", "AS AH"):
        stage.deal(*HANDS).play(cards)
        tv.after(100).heard()
        stage.challenge("Sam")
        face_off = tv.after(500).picture()
        tv.after(1200)
        picture = (face_off + tv.picture()).replace(f"Game {stage.view()['game_number']}", "")
        before.append((picture, tv.heard()))
        expect(tv.page.locator("[data-verdict]")).to_have_count(0)
        tv.after(200)
        verdicts.append(
            (tv.page.locator("[data-verdict]").get_attribute("data-verdict"), tv.heard())
        )
        stage.must("Maya", "end")
    assert before[0] == before[1]
    assert before[0][1] == ["challenge", "flip", "flip"]
    assert verdicts == [("lie", ["lie"]), ("truth", ["truth"])]


def test_a_claim_and_its_verdict_are_shown_and_announced(stage):
    tv = Watched(under_way(stage))
    announcer = tv.page.locator("[aria-live=polite]")
    stage.play("2S QS")
    expect(tv.page.locator(".tv-headline")).to_have_text("Two 2s")
    expect(announcer).to_have_text("Grandpa Joe claims two twos.")
    expect(tv.seat("Sam")).to_contain_text("next")
    tv.after(7100)
    expect(tv.page.locator(".tv-bar i")).to_have_css("transform", "matrix(0.3, 0, 0, 1, 0, 0)")
    assert tv.heard() == ["play"]

    stage.challenge("Maya")
    expect(announcer).to_have_text("Maya calls: Cheat! 6 cards at stake.")
    expect(tv.seat("Grandpa Joe").locator(".tv-count")).to_have_text("4")
    tv.after(1900)
    expect(announcer).to_have_text(
        "It was a lie: two of spades, queen of spades. Maya caught Grandpa Joe, who takes 6 cards."
    )
    expect(tv.seat("Grandpa Joe").locator(".tv-count")).to_have_text("10")
    expect(tv.page.locator(".tv-star[data-mood=caught]")).to_contain_text("Grandpa Joe")


def test_the_stamp_lands_with_the_verdict_and_the_pile_is_swept_before_the_reveal_ends(stage):
    tv = Watched(under_way(stage))
    stage.play("2S QS").challenge("Maya")
    tv.after(1900)
    stamp, pile, turned = (
        tv.page.locator(part).first.evaluate("({ style }) => parseFloat(style.animationDelay)")
        for part in (".table-stamp", ".table-flight", ".tv-leaving")
    )
    assert stamp <= 0 < pile < turned < 10_000 - 1900


def test_a_burst_of_views_ends_on_the_right_picture_and_leaves_no_sound_behind(stage):
    tv = Watched(under_way(stage))
    stage.turn("2S QS", challenger="Maya").turn("3S 3H", challenger="Leo").turn("4S").play("5H 5C")
    expect(tv.page.locator(".tv-headline")).to_have_text("Two 5s")
    tv.after(100).heard()
    tv.after(4000)
    assert tv.heard() == []
    expect(tv.page.locator(".tv-count")).to_have_text(
        [str(s["cards"]) for s in stage.view()["seats"]]
    )
    expect(tv.page.locator(".table-card, .tv-face-off, [data-verdict]")).to_have_count(0)
    expect(tv.page.locator(".tv-claimed .card-back")).to_have_count(2)


def test_a_tv_that_arrives_during_a_reveal_joins_it_where_it_has_got_to(stage):
    under_way(stage).play("2S QS").challenge("Maya").wait(3)
    page = stage.tv()
    expect(page.locator("[data-verdict=lie]")).to_be_visible()
    ends = page.locator(".table-flip").evaluate_all(
        """(all) => all.map(({ style }) =>
          parseFloat(style.animationDelay) + parseFloat(style.animationDuration))"""
    )
    assert len(ends) == 4
    assert max(ends) < 0


def test_a_view_from_further_on_in_a_reveal_turns_every_card_at_once(stage):
    page = still_tv(under_way(stage).play("2S 2H 7H QS 9D").challenge("Maya"))
    stage.wait(6).sleep("Zoë")
    expect(page.locator("[data-verdict=lie]")).to_have_count(1)
    turning = page.locator(".table-flip").evaluate_all(
        "(all) => all.map((s) => s.getAnimations().length)"
    )
    assert turning == [0] * 10


def test_a_pause_holds_the_verdict_back(stage):
    tv = Watched(under_way(stage))
    stage.play("2S QS").challenge("Maya").must("Maya", "pause")
    tv.after(5000)
    expect(tv.page.locator("main")).to_have_attribute("data-paused", "true")
    expect(tv.page.locator(".tv-halt")).to_contain_text("Maya resumes")
    expect(tv.seat("Grandpa Joe").locator(".tv-count")).to_have_text("4")
    expect(tv.page.locator(".card-face:visible")).to_have_count(0)
    assert "lie" not in tv.heard()
    stage.must("Maya", "resume")
    tv.after(1900)
    expect(tv.page.locator("[data-verdict=lie]")).to_have_count(1)


def test_a_pause_keeps_the_claim_and_the_pile_in_view(stage):
    page = under_way(stage).play("2S QS").must("Maya", "pause").tv()
    expect(page.locator(".tv-halt")).to_contain_text("Paused")
    for part, words in [(".tv-headline", "Two 2s"), (".tv-pile-count", "6 at stake")]:
        expect(page.locator(f"{part}:visible")).to_have_text(words)
    expect(page.locator(".tv-claimed .card-back:visible")).to_have_count(2)


def test_a_verdict_with_no_time_to_show_is_told_in_the_next_turn_beside_its_timer(stage):
    page = stage.join(*FRIENDS).rules(reveal_s=0, turn_s=30).deal(*HANDS).play("AS AH").tv()
    stage.challenge("Sam").wait(0.1)
    expect(page.locator(".tv-news")).to_have_text("Sam called wrong, and took 2 cards")
    expect(page.locator(".tv-countdown")).to_contain_text("A bot steps in")


def test_a_retired_pile_is_explained(stage):
    page = everyone_passes(stage).tv()
    expect(page.locator(".tv-seat", has_text="Leo")).to_contain_text("passed")
    stage.pass_()
    expect(page.locator(".tv-news")).to_contain_text("Everyone passed, so the pile’s 3 cards")
    expect(page.locator(".tv-headline")).to_have_text("Any rank")


def test_the_winner_is_celebrated_then_the_story_is_told_then_the_standings_stay(stage):
    tv = Watched(about_to_win(stage, "5H QS"))
    page = tv.page
    expect(page.locator(".tv-last")).to_have_text("Last play!")
    stage.move_on()
    tv.after(2900)
    expect(page.locator(".winner")).to_have_text("Maya")
    expect(page.locator("[data-verdict]")).to_have_count(0)
    tv.after(200)
    expect(page.locator("[data-verdict=lie]")).to_have_text("Fooled you!")
    tv.after(5000)
    expect(page.locator(".recap")).to_have_count(1)
    page.clock.fast_forward(30_000)
    expect(page.locator(".tv-standings tbody th")).to_have_text(FRIENDS[:4])
    expect(page.locator(".winner")).to_have_text("Maya")
    expect(page.locator(".tv-spotters")).to_have_text("Best lie-spotter, 1 of 1: Auntie Bea")
    replay = page.get_by_role("link", name="Replay")
    expect(replay).to_have_attribute("href", f"games/{stage.view()['game']}")

    stage.wait(38).join("Late")
    expect(page.locator(".tv-standings tbody th")).to_have_text([*FRIENDS[:4], "Late"])
    tv.heard()
    stage.deal()
    assert tv.after(100).heard()[-1] == "deal"


def test_a_game_ended_before_any_play_has_no_winner(stage):
    page = stage.join(*FRIENDS).deal().must("Maya", "end").tv()
    expect(page.get_by_role("heading", level=1)).to_have_text("No result: nobody played")
    expect(page.get_by_role("link", name="Replay")).to_have_count(0)


def test_a_winner_who_leaves_is_still_celebrated_and_then_has_no_row(stage):
    page = still_tv(about_to_win(stage, "5H QS").move_on())
    stage.must("Maya", "leave")
    expect(stage.settle(page).locator(".tv-last-play")).to_contain_text("Maya said")
    expect(page.locator(".winner")).to_have_text("Maya")
    stage.must("Sam", "leave").must(stage.host, "skip_recap")
    expect(page.locator(".tv-standings tbody th")).to_have_text(["Grandpa Joe", "Priya"])
    expect(page.locator(".tv-subtitle")).to_contain_text("Two can play Showdown")


def test_a_leader_who_sits_out_is_still_shown(stage):
    about_to_win(stage, "5H QS").move_on().must("Maya", "watch").deal().end()
    page = stage.must("Maya", "skip_recap").tv()
    expect(page.locator(".tv-sitting-out")).to_have_text("Sitting out: Maya ★1")


def test_a_reaction_shows_at_its_senders_seat_and_goes(stage):
    tv = Watched(under_way(stage))
    stage.must("Sam", "react", reaction="laugh")
    expect(tv.seat("Sam").locator(".table-reaction")).to_have_count(1)
    expect(tv.page.locator(".table-reaction")).to_have_count(1)
    tv.after(3000)
    expect(tv.page.locator(".table-reaction")).to_have_count(0)


@pytest.mark.parametrize("local", [True, False])
def test_only_the_host_machines_tv_answers_a_request_that_nobody_else_can(stage, local):
    page = under_way(stage).sleep(*FRIENDS).tv(local=local)
    page.wait_for_selector(".join-qr")
    stage.must("a new phone", "ask_seat", player=stage.id_of("Sam"))
    number = stage.view()["requests"][0]["id"]
    expect(page.locator(".tv-request")).to_contain_text(f"Request {number}: a phone wants Sam")
    approve = page.get_by_role("button", name="Approve")
    expect(approve).to_have_count(int(local))
    if local:
        approve.click()
        expect(page.locator(".tv-request")).to_have_count(0)
        assert stage.view("a new phone")["you"]["name"] == "Sam"


def test_a_tv_that_loses_the_network_says_so_and_catches_up(stage):
    page = under_way(stage).tv()
    stage.cut(page)
    expect(page.locator(".tv-halt")).to_contain_text("Reconnecting")
    stage.turn("2S QS", challenger="Maya").mend(page)
    expect(page.locator(".tv-headline")).to_have_text("Threes")


def test_a_request_and_a_lost_network_show_over_the_celebration_and_the_recap(stage):
    tv = Watched(about_to_win(stage, "5H QS").move_on().sleep("Sam"))
    stage.must("a new phone", "ask_seat", player=stage.id_of("Sam"))
    expect(tv.page.locator("[data-screen=celebration] .tv-request")).to_contain_text("Sam")
    tv.after(8100)
    stage.cut(tv.page)
    expect(tv.page.locator("[data-screen=recap] .tv-trouble")).to_contain_text("Reconnecting")


def test_a_damaged_game_is_explained_until_the_next_deal(stage):
    page = tv_set_aside(stage)
    expect(page.locator(".tv-set-aside")).to_contain_text("everyone has kept their seat")
    stage.deal().end().must("Maya", "skip_recap")
    expect(page.locator("main")).to_have_attribute("data-screen", "standings")
    expect(page.locator(".tv-set-aside")).to_have_count(0)


def test_names_stay_text(stage):
    names = ["<img src=x>", "<b>{name}</b>", "שלום!"]
    page = stage.join(*names).tv()
    expect(page.locator(".tv-guest bdi")).to_have_text(names)
    stage.deal("2S", "AS", "3S", first=1).play("AS")
    expect(page.locator(".tv-plate")).to_have_text("<b>{name}</b>")
    expect(page.locator(".tv-seat bdi")).to_have_text(names)
    stage.move_on()
    expect(page.locator(".winner")).to_have_text(names[1])


def test_claims_are_spoken_once_the_voice_is_switched_on(stage):
    voice = {"localService": True, "lang": "en-GB"}
    script = f"""
      window.spoken = [];
      window.SpeechSynthesisUtterance = function (text) {{ this.text = text; }};
      speechSynthesis.getVoices = () => [{json.dumps(voice)}];
      speechSynthesis.speak = ({{ text }}) => spoken.push(text);
    """
    page = under_way(stage).tv(prepare=lambda page: page.add_init_script(script))
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("switch", name="Say claims aloud").click()
    stage.must("Maya", "show", voice=False).play("2S QS")
    page.wait_for_function("() => spoken.length")
    assert page.evaluate("spoken") == ["Grandpa Joe claims two twos."]
