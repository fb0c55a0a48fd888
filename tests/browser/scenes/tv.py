"""The TV, in each of its states."""

from cheatparty.storage.opening import Fallback
from cheatparty.web.invitation import Choice, Survey
from cheatparty.web.wifi import Wifi
from tests.browser.scenes import scene

FRIENDS = ["Maya", "Grandpa Joe", "Sam", "Priya", "Leo", "Zoë"]
CROWD = [*FRIENDS, "Bartholomew", "Ana María", "美咲", "Kit 🎉", "Oluwaseun", "Max"]
HANDS = [
    "AS AH 3C 4D 5S 8H 9C TD JS KH",
    "2S 2H 7H QS 9D 4C",
    "3S 3H 5D 6C 8S 9H JD QC KS",
    "4S 4H 6D 7C 8D TC JH",
    "5H 5C 7D",
    "6S 6H 7S 8C 9S TH TS JC QH QD KD KC 2D 2C",
]


def still_tv(stage, **options):
    """A TV for which no time passes, so it shows the very instant that its view was sent."""
    return stage.tv(
        prepare=lambda page: page.add_init_script("performance.now = () => 0"), **options
    )


def under_way(stage, **rules):
    """Six players, and the second of them to play twos."""
    stage.join(*FRIENDS).rules(reveal_s=10, challenge_s=10, **rules)
    return stage.deal(*HANDS).turn("AS AH 3C 4D")


def about_to_win(stage, cards):
    stage.join(*FRIENDS[:4]).join("Auntie Bea", watch=True)
    stage.deal(f"AS {cards}", "2S 2H 9D", "3S 5D 6C 8S", "4S 6D 7C 8D TC JH").play("AS")
    stage.move("Auntie Bea", "guess", lie=False).challenge("Sam").move_on()
    return stage.turn("2S").turn("3S").turn("4S").play(cards)


def everyone_passes(stage):
    stage.join(*FRIENDS).must("Maya", "rules", preset="bluff").deal(*HANDS).turn("AS AH 3C", "A")
    for _ in FRIENDS[1:]:
        stage.pass_()
    return stage


@scene
def tv_lobby_empty(stage):
    return stage.tv()


@scene
def tv_lobby(stage):
    return stage.join(*FRIENDS[:4]).add_bots(1, "shark").tv()


@scene
def tv_lobby_of_eight(stage):
    return stage.join(*CROWD[:8]).sleep("Leo").tv()


@scene
def tv_lobby_full(stage):
    stage.join(*CROWD[:11]).add_bots(1).deal().end().must("Maya", "lobby")
    stage.join("Noor", "Tom").must("Maya", "rules", preset="bluff").sleep("Sam")
    stage.invitation.wifi = Wifi("The Smiths", "open sesame")
    return stage.tv()


@scene
def tv_lobby_help(stage):
    stage.survey = Survey(stage.survey.choices, "container")
    page = stage.tv(prepare=lambda page: page.clock.install())
    page.clock.run_for(1000)
    page.clock.fast_forward(45_000)
    page.wait_for_selector(".tv-help")
    return page


@scene
def tv_network_panel(stage):
    choices = tuple(Choice(f"192.168.{number}.20", "Ethernet") for number in range(6))
    stage.survey = Survey(choices, name="raspberrypi.local")
    stage.invitation.wifi = Wifi("The Smiths", "open sesame", hidden=True)
    page = stage.tv()
    page.get_by_role("button", name="Network").click()
    return page


@scene
def tv_another_table(stage):
    page = stage.join(*CROWD).tv()
    page.get_by_role("button", name="Open another table").click()
    page.get_by_role("dialog").wait_for()
    return page


@scene
def tv_settings(stage):
    page = still_tv(under_way(stage))
    page.get_by_role("button", name="Settings").click()
    return page


@scene
def tv_latecomers(stage):
    stage.invitation.wifi = Wifi("The Smiths", "open sesame")
    page = still_tv(under_way(stage))
    page.get_by_role("button", name="Scan to join").click()
    return page


@scene
def tv_turn(stage):
    return still_tv(under_way(stage, turn_s=30).sleep("Zoë").wait(9))


@scene
def tv_claim(stage):
    return still_tv(under_way(stage).sleep("Zoë").play("2S QS").wait(3))


def quick_table(stage):
    """A lie caught and a play let go, with the next one open and the Normal pace."""
    stage.join(*FRIENDS).deal(*HANDS).turn("AS AH 3C 4D").turn("2S QS", challenger="Leo")
    return stage.turn("3S 3H").play("4S")


@scene
def tv_next_play_waiting(stage):
    return still_tv(quick_table(stage).wait(1).move("Leo", "play_next", cards=["5H", "5C"]))


@scene
def tv_slow_player(stage):
    return still_tv(quick_table(stage).move_on().wait(31))


@scene
def tv_face_off(stage):
    return still_tv(under_way(stage).play("2S QS").challenge("Maya"))


def huge_pile(stage):
    stage.join(*FRIENDS[:3]).deal(f"AS {HANDS[5]}", f"2S {HANDS[2]}", HANDS[3])
    return stage.turn(HANDS[5]).play(HANDS[2])


@scene
def tv_huge_pile(stage):
    return still_tv(huge_pile(stage))


@scene
def tv_face_off_huge(stage):
    return still_tv(huge_pile(stage).challenge("Sam"))


@scene
def tv_twelve_seats(stage):
    stage.join(*CROWD[:11]).add_bots(1).join("Noor", "Tom").rules(order="near").deal()
    stage.must("Maya", "give_to_bot", player=stage.id_of("Leo")).sleep("Sam")
    seat = stage.view()["seats"][stage.view()["to_play"]]
    if not seat["bot"]:
        stage.wake(seat["name"]).turn(stage.view(seat["name"])["you"]["hand"][0], "7")
    return still_tv(stage)


@scene
def tv_reveal_suspense(stage):
    return still_tv(under_way(stage).play("2S 2H").challenge("Maya").wait(1.3).sleep("Zoë"))


@scene
def tv_reveal_lie(stage):
    under_way(stage).join("Noor", "Tom", "Ida").play("2S QS")
    stage.move("Noor", "guess", lie=True).move("Tom", "guess", lie=True)
    return still_tv(stage.move("Ida", "guess", lie=False).challenge("Maya").wait(3))


@scene
def tv_reveal_truth(stage):
    return still_tv(under_way(stage).play("2S 2H").challenge("Leo").wait(3))


@scene
def tv_reveal_whole_hand(stage):
    stage.join(*FRIENDS[:3]).rules(reveal_s=10).deal(" ".join(HANDS[1:3] + HANDS[5:]), *HANDS[3:5])
    stage.play(" ".join(stage.view("Maya")["you"]["hand"]))
    return still_tv(stage.challenge("Sam").wait(7))


def payback_claim(stage, cards="7C JH", **rules):
    """Ten cards in the pile, of which six at most are picked up."""
    stage.join(*FRIENDS).must("Maya", "rules", preset="payback").rules(**rules).deal(*HANDS)
    stage.turn("AS AH 3C 4D", "7").turn("2S 2H", "7").turn("3S 3H", "7")
    return stage.play(cards, "7")


@scene
def tv_payback_claim(stage):
    return still_tv(payback_claim(stage).wait(1))


@scene
def tv_payback_paid(stage):
    return still_tv(payback_claim(stage, reveal_s=10).challenge("Zoë").wait(5.4))


@scene
def tv_fallback(stage):
    stage.database.fallback_opened = Fallback("2026-12-24")
    return stage.join(*FRIENDS).tv()


@scene
def tv_set_aside(stage):
    under_way(stage).database.sql.execute("DELETE FROM moves")
    return stage.restart().wake(*FRIENDS).tv()


@scene
def tv_last_play(stage):
    return still_tv(about_to_win(stage, "5H QS").wait(4))


@scene
def tv_passing(stage):
    return still_tv(everyone_passes(stage))


@scene
def tv_pile_retired(stage):
    page = still_tv(everyone_passes(stage))
    stage.pass_()
    return page


@scene
def tv_places(stage):
    stage.join(*FRIENDS[:4]).rules(ending="places").deal("AS", *HANDS[1:4]).play("AS")
    page = still_tv(stage)
    stage.move_on()
    return page


@scene
def tv_reaction(stage):
    page = still_tv(under_way(stage).play("2S QS"))
    stage.must("Sam", "react", reaction="suspicious").must("Leo", "react", reaction="laugh")
    return page


@scene
def tv_paused(stage):
    return under_way(stage).must("Maya", "pause").tv()


@scene
def tv_restarted(stage):
    return under_way(stage).restart().wake(*FRIENDS[:3]).tv()


@scene
def tv_seat_request(stage):
    under_way(stage).sleep(*FRIENDS).wait(5)
    return stage.must("a new phone", "ask_seat", player=stage.id_of("Sam")).tv()


@scene
def tv_not_saving(stage):
    under_way(stage).database.sql.execute("PRAGMA query_only = ON")
    stage.act("Grandpa Joe", "play", turn=stage.view()["turn"], cards=["2S"])
    return stage.tv()


@scene
def tv_offline(stage):
    page = under_way(stage).tv()
    stage.cut(page)
    page.wait_for_selector(".tv-halt")
    return page


@scene
def tv_winner(stage):
    return still_tv(about_to_win(stage, "5H 5C").challenge("Sam").move_on())


@scene
def tv_winner_lied(stage):
    return still_tv(about_to_win(stage, "5H QS").move_on().wait(4))


@scene
def tv_shared_win(stage):
    stage.join(*FRIENDS[:3]).deal("AS", "2S", "3S 3H")
    return still_tv(stage.end())


@scene
def tv_standings(stage):
    return about_to_win(stage, "5H QS").move_on().must("Maya", "skip_recap").tv()
