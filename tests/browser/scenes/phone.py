"""Every state of the phone page."""

from cheatparty.game.cards import RANKS
from tests.browser.scenes import scene
from tests.browser.stage import PHONE, SMALL_PHONE
from tests.evening import token_of

LANDSCAPE = (568, 320)
ANDROID = (360, 640)
TABLET = (820, 1180)
TRIO = ("Fox", "Bear", "Hare")
HANDS = ("AS 3H 3C 6D 6S 9H JC KD KS", "2S 2H 7H QD", "4C 5D 8S TH")
LONG_NAMES = ("W" * 16, "Großmütterchen 👵", "عبد الرحمن بن علي"[:16])
DECK = [rank + suit for suit in "SHDC" for rank in RANKS]
TWO_DECKS = DECK * 2 + ["XX"] * 4


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def card(page, code):
    return page.locator(f'[data-card="{code}"]')


def pick(page, cards):
    for code in cards.split():
        card(page, code).first.click()


def dealt(stage, *hands, names=TRIO, **rules):
    """Fox hosts, and plays first."""
    return stage.join(*names).rules(**rules).deal(*(hands or HANDS))


def practised(stage):
    """The three have finished a game of Classic, so none is a beginner."""
    return stage.join(*TRIO).deal().end().must("Fox", "lobby")


def won(stage):
    """Fox has just won."""
    return dealt(stage, "AS 3H", *HANDS[1:]).turn("AS 3H")


def holding(count):
    """Hands in which the first seat has this many cards."""
    return " ".join(TWO_DECKS[:count]), *HANDS[1:]


def at_the_verdict(stage, name, size=PHONE, **options):
    """A phone opened three seconds into a reveal, whose verdict lands within two."""
    return stage.wait(3).phone(name, size, **options)


def full_table(stage):
    return stage.join(*TRIO, *(f"Guest {letter}" for letter in "ABCDEFGHI"))


def close_other_tables(stage, page):
    stage.cut(page)
    stage.tables.start_afresh()
    return stage.mend(page, settle=False)


def fill_the_disk(stage):
    stage.database.sql.execute("PRAGMA query_only = ON")
    return stage


def set_text_size(page, percent):
    page.evaluate(f"document.documentElement.style.fontSize = '{percent}%'")


def opening(page, *names):
    for name in names:
        page.get_by_role("button", name=name).click()
    return page


def starting(page, label="Start"):
    """The host of a table of newcomers starts the game, and skips its lesson."""
    return opening(page, label, "Skip to the deal")


def in_a_sheet(page, *names, title=None):
    opening(page, *names).get_by_role("dialog", name=title or names[-1]).wait_for()
    return page


@scene
def phone_join(stage):
    return stage.phone()


@scene
def phone_join_as_someone_away(stage):
    page = dealt(stage).sleep("Bear").phone(size=SMALL_PHONE)
    page.get_by_label("Name").fill("bear")
    button(page, "Join").click()
    button(page, "I am Bear").scroll_into_view_if_needed()
    return page


@scene
def phone_join_waiting_for_a_seat(stage):
    return opening(dealt(stage).sleep("Bear").phone(), "I am Bear")


@scene
def phone_join_another_table_opened(stage):
    page = opening(full_table(stage).phone(), "Open another table")
    page.get_by_role("link", name="Go to the new table").scroll_into_view_if_needed()
    return page


@scene
def phone_join_table_closed(stage):
    page = close_other_tables(stage, stage.phone(path=f"/t/{stage.tables.open()}"))
    page.get_by_text("This table has closed.").wait_for()
    stage.cut(page)  # Or settling would wait for it to connect.
    return page


@scene
def phone_join_removed_and_offered_a_table(stage):
    full_table(stage).join("Owl").must("Fox", "remove", player=stage.id_of("Owl")).tables.open()
    page = stage.phone("Owl")
    page.get_by_role("link", name="Go to table").wait_for()
    return page


@scene
def phone_lobby_guest(stage):
    return stage.join(*TRIO).phone("Bear", ANDROID)


@scene
def phone_lobby_host(stage):
    return stage.join(*TRIO).phone("Fox", ANDROID)


def crowded(stage):
    """Twelve seats, with long names, bots and someone away, and a watcher."""
    stage.join(*LONG_NAMES, *TRIO, "Gran", "Ellie").join("Owl", watch=True).sleep("Hare")
    for who in ("pip", "brutus", "minerva", "finn"):
        stage.must(stage.host, "add_bot", who=who)
    return stage


@scene
def phone_lobby_twelve_in_polish(stage):
    return crowded(stage).phone(LONG_NAMES[0], ANDROID, language="pl")


@scene
def phone_lobby_tablet(stage):
    stage.join(*TRIO, "Gran").must("Fox", "add_bot", who="pip").must("Fox", "match", games=3)
    return stage.rules(preset="british").phone("Fox", TABLET)


@scene
def phone_lobby_too_few(stage):
    return opening(stage.without_tv().join("Fox").add_bots(1).phone("Fox", SMALL_PHONE), "Start")


@scene
def phone_lobby_reordering(stage):
    page = stage.join(*LONG_NAMES).phone(LONG_NAMES[0], SMALL_PHONE)
    return in_a_sheet(page, "Options for Groß", "Reorder")


@scene
def phone_lobby_games(stage):
    return in_a_sheet(stage.join(*TRIO).phone("Fox"), "Classic", title="Choose a game")


@scene
def phone_lobby_house_rules(stage):
    return in_a_sheet(
        phone_lobby_games(stage), "More games", "Change the rules", title="House rules"
    )


@scene
def phone_lobby_pace(stage):
    return in_a_sheet(phone_lobby_games(stage), "Pace")


@scene
def phone_lobby_characters(stage):
    return in_a_sheet(stage.join(*TRIO).phone("Bear"), "Options for Bear", title="Your character")


@scene
def phone_lobby_renaming(stage):
    return opening(phone_lobby_characters(stage), "Change my name")


@scene
def phone_game_your_turn(stage):
    page = dealt(stage).phone("Fox")
    pick(page, "AS 6D 9H")
    return page


@scene
def phone_game_window(stage):
    return dealt(stage).turn("AS").play("2S 7H").wait(1.5).phone("Fox")


@scene
def phone_game_40_cards(stage):
    return dealt(stage, *holding(41)).turn("AS").play("2S").phone("Fox", ANDROID)


@scene
def phone_game_tablet(stage):
    return dealt(stage, *holding(26)).phone("Fox", TABLET)


def paid_back(stage):
    """Fox has caught Bear, and handed over the two cards that Fox needs least."""
    dealt(stage, preset="payback", reveal_s=10)
    return stage.turn("AS", "A").play("7H QD", "2").challenge("Fox").wait(8)


@scene
def phone_game_paid_back(stage):
    return paid_back(stage).phone("Bear", prepare=time_stands_still)


@scene
def phone_game_108_cards(stage):
    return dealt(stage, *holding(108), turn_s=30).phone("Fox", SMALL_PHONE)


@scene
def phone_game_suspense(stage):
    dealt(stage, reveal_s=10).play("AS 3H 3C 6D 6S 9H JC KD").challenge("Bear")
    return stage.phone("Fox")


@scene
def phone_game_caught(stage):
    dealt(stage).turn("AS").turn("2S 2H").turn("4C").play("6D").challenge("Bear")
    return at_the_verdict(stage, "Fox")


@scene
def phone_game_three_ranks(stage):
    dealt(stage, preset="british", passing=True).turn("AS", "7").turn("7H", "7").turn("8S", "8")
    page = stage.phone("Fox", SMALL_PHONE)
    pick(page, "9H")
    return page


@scene
def phone_game_thirteen_ranks(stage):
    return dealt(stage, "AS 3H 3C 6D XX", *HANDS[1:], preset="bluff").phone("Fox", SMALL_PHONE)


@scene
def phone_game_landscape(stage):
    return dealt(stage, *holding(17)).turn("AS").play("2S 7H").phone("Fox", LANDSCAPE)


@scene
def phone_game_wordiest(stage):
    dealt(stage, names=LONG_NAMES, preset="bluff", call="doubt").turn("AS", "7").play("2S 2H", "7")
    return stage.phone(LONG_NAMES[0], SMALL_PHONE, language="de")


@scene
def phone_game_hidden_and_reacting(stage):
    return opening(dealt(stage).turn("AS").phone("Fox"), "Hide", "React")


@scene
def phone_game_paused_with_a_request(stage):
    dealt(stage).sleep("Bear").must("New phone", "ask_seat", player=stage.id_of("Bear"))
    return stage.must("Fox", "pause").phone("Fox", SMALL_PHONE)


@scene
def phone_game_offline_for_a_long_time(stage):
    page = dealt(stage).phone("Bear", prepare=lambda page: page.clock.install())
    stage.cut(page)
    page.wait_for_selector('[data-online="false"]')
    page.clock.fast_forward(20_000)
    page.get_by_text("scan the code again").wait_for()
    return page


@scene
def phone_game_held_by_a_bot(stage):
    return dealt(stage).must("Fox", "give_to_bot", player=stage.id_of("Bear")).phone("Bear")


@scene
def phone_game_offline(stage):
    page = dealt(stage).phone("Fox")
    stage.cut(page)
    page.wait_for_selector('[data-online="false"]')
    return page


@scene
def phone_game_not_saving(stage):
    page = dealt(stage).phone("Fox")
    fill_the_disk(stage).act("Fox", "pause")
    return page


@scene
def phone_game_large_text(stage):
    page = dealt(stage).turn("AS").play("2S 7H").phone("Fox")
    set_text_size(page, 200)
    page.screenshot()  # Waits for a frame, in which the words are fitted again.
    return page


@scene
def phone_game_out_of_cards(stage):
    dealt(stage, "AS", *HANDS[1:], "9C 9D", names=(*TRIO, "Hen"), ending="places")
    return stage.turn("AS").play("2S 2H").phone("Fox")


@scene
def phone_menu(stage):
    return opening(dealt(stage).phone("Fox"), "Menu")


@scene
def phone_menu_rules(stage):
    return opening(dealt(stage).phone("Bear"), "Menu", "Rules")


@scene
def phone_menu_person(stage):
    return in_a_sheet(
        dealt(stage).phone("Fox"), "Menu", "Who is here", "Options for Bear", title="Bear"
    )


@scene
def phone_menu_ending_the_game(stage):
    return opening(dealt(stage).phone("Fox"), "Menu", "End the game")


@scene
def phone_audience_guessing(stage):
    return dealt(stage).join("Owl").play("AS 3H").phone("Owl")


@scene
def phone_audience_verdict(stage):
    dealt(stage).join("Owl").play("AS 3H").move("Owl", "guess", lie=True).challenge("Bear")
    return at_the_verdict(stage, "Owl", SMALL_PHONE)


@scene
def phone_over_host(stage):
    return showing(showing(won(stage).phone("Fox"), ".own-figures"), ".top-bar")


@scene
def phone_over_watcher(stage):
    dealt(stage).join("Owl", watch=True).play("3H").move("Owl", "guess", lie=True)
    return showing(stage.challenge("Bear").must("Fox", "end").phone("Owl"), ".person")


@scene
def phone_over_landscape(stage):
    return won(stage).phone("Fox", LANDSCAPE)


@scene
def phone_game_played_ahead(stage):
    page = dealt(stage).play("AS").phone("Bear")
    pick(page, "2S 2H")
    return opening(page, "Play two 2s")


@scene
def phone_game_nudged(stage):
    return dealt(stage).wait(16).phone("Fox")


@scene
def phone_game_overdue(stage):
    return dealt(stage).wait(31).phone("Bear", SMALL_PHONE)


@scene
def phone_lobby_voting(stage):
    return stage.join(*TRIO).wait(31).must("Hare", "vote").phone("Bear")


def sharing(stage, *names, size=PHONE, **options):
    """One phone on which all of these, who have joined, are playing."""
    others = " ".join(token_of(name) for name in names[1:])
    script = f"""const key = "cheat-party.sharers.MAIN";
      if (localStorage.getItem(key) === null) localStorage.setItem(key, "{others}");"""
    page = stage.phone(names[0], size, prepare=lambda page: page.add_init_script(script), **options)
    page.wait_for_selector(".top-bar")
    return page


def taught(stage):
    return stage.join(*TRIO).must("Fox", "demo", on=True).must("Fox", "demo", on=False).deal(*HANDS)


@scene
def phone_shared_adding(stage):
    page = opening(stage.join(*TRIO).phone("Bear"), "Add", "Add someone")
    page.get_by_label("Name").wait_for()
    return page


@scene
def phone_shared_lobby(stage):
    return sharing(stage.join(*TRIO), *TRIO)


@scene
def phone_shared_curtain(stage):
    page = sharing(dealt(stage), *TRIO)
    page.wait_for_selector('.lift[aria-disabled="false"]')
    return page


@scene
def phone_shared_coached(stage):
    page = sharing(taught(stage).play("3H"), "Bear", "Hare", size=SMALL_PHONE)
    page.wait_for_selector(".coach")
    return page


@scene
def phone_shared_window(stage):
    names = [*LONG_NAMES, *(f"Guest {letter}" for letter in "ABCDEFGHI")]
    stage.join(*names).deal()
    stage.play(stage.table.scene.game.hands[stage.view()["to_play"]][0])
    return sharing(stage, *names, size=SMALL_PHONE)


@scene
def phone_menu_join_code(stage):
    page = in_a_sheet(dealt(stage).phone("Bear"), "Menu", "Add a player", "Invite someone")
    page.wait_for_function("() => (document.querySelector('img.code') || {}).naturalWidth")
    return page


@scene
def phone_menu_sound(stage):
    return in_a_sheet(dealt(stage).phone("Fox"), "Menu", "Sound and TV")


@scene
def phone_lobby_adding(stage):
    stage.join("Fox").must("Fox", "add_bot", who="lulu").must("Fox", "add_bot", who="pip")
    return in_a_sheet(stage.phone("Fox", ANDROID), "Add")


@scene
def phone_game_coached(stage):
    return taught(stage).phone("Fox")


def match_played(stage, games, *, of):
    """Fox wins each game, and Bear comes second."""
    stage.join(*TRIO).must("Fox", "match", games=of)
    for _ in range(games):
        stage.deal("AS 3H", "2S 2H", HANDS[2]).turn("AS 3H")
    return stage


def showing(page, selector):
    page.locator(selector).first.evaluate("part => part.scrollIntoView()")
    return page


@scene
def phone_match_choosing(stage):
    page = stage.join(*TRIO).must("Fox", "match", games=3).phone("Fox")
    return in_a_sheet(page, "Best of 3", title="Tonight")


@scene
def phone_match_until(stage):
    return in_a_sheet(stage.join(*TRIO).phone("Fox"), "More", "Until")


@scene
def phone_match_points(stage):
    return showing(match_played(stage, 1, of=2).phone("Bear"), ".own-points")


@scene
def phone_match_podium(stage):
    return showing(
        match_played(stage, 2, of=2).wait(40).phone("Bear"), "section:has(.match-podium)"
    )


@scene
def phone_match_picture(stage):
    return showing(opening(phone_match_podium(stage), "A picture to keep"), "img.picture")


@scene
def phone_match_podium_kept_in_polish(stage):
    stage.join(*LONG_NAMES).must(LONG_NAMES[0], "match", games=2)
    page = stage.deal().play_out().deal().play_out().phone(LONG_NAMES[1], language="pl")
    stage.deal(*HANDS)
    return showing(page, ".match-podium")


def lively_game(stage):
    """A game with a lie caught, a wrong call and a lie that wins, and no TV to show them."""
    dealt(stage.without_tv(), "AS 3H 9C", *HANDS[1:]).turn("AS").turn("7H QD", challenger="Fox")
    return stage.turn("4C 5D").turn("3H 9C")


def time_stands_still(page):
    """As `prepare`: whatever is timed from a view stays at the moment that the view was sent."""
    page.add_init_script("performance.now = () => 0")


def recap_at(stage, seconds, slide):
    page = lively_game(stage).wait(seconds).phone("Fox", prepare=time_stands_still)
    return showing(page, f'[data-slide="{slide}"]')


@scene
def phone_no_tv_face_off(stage):
    dealt(stage.without_tv(), reveal_s=10).play("AS 3H").challenge("Bear")
    page = stage.phone("Hare", prepare=time_stands_still)
    return showing(page, ".live-reveal")


@scene
def phone_no_tv_verdict(stage):
    dealt(stage.without_tv(), reveal_s=10).play("AS 3H").challenge("Bear")
    page = showing(stage.wait(6).phone("Hare", SMALL_PHONE), ".table-stamp")
    stage.must("Bear", "react", reaction="laugh")
    return page


@scene
def phone_no_tv_last_turns(stage):
    page = paid_back(stage.without_tv()).move_on().turn("4C", "4").phone("Hare")
    return in_a_sheet(page, "The last turns")


@scene
def phone_no_tv_last_play(stage):
    return showing(
        lively_game(stage).wait(4).phone("Bear", prepare=time_stands_still), ".last-play"
    )


@scene
def phone_no_tv_recap_five_in_polish(stage):
    hands = ("AS 3H", *HANDS[1:], "9S 9D", "KH KC")
    dealt(stage.without_tv(), *hands, names=(*TRIO, "Gran", "Ellie")).turn("AS 3H").wait(10)
    page = stage.phone("Fox", SMALL_PHONE, language="pl", prepare=time_stands_still)
    return showing(page, '[data-slide="opening"]')


@scene
def phone_no_tv_recap_moment(stage):
    return recap_at(stage, 15, "moment")


@scene
def phone_no_tv_recap_chart(stage):
    return recap_at(stage, 24, "chart")


@scene
def phone_no_tv_recap_awards(stage):
    return recap_at(stage, 31, "awards")


@scene
def phone_no_tv_ceremony(stage):
    page = (
        match_played(stage.without_tv(), 2, of=2)
        .wait(15.5)
        .phone("Bear", prepare=time_stands_still)
    )
    return showing(page, ".match-ceremony")


@scene
def phone_no_tv_demonstration(stage):
    page = (
        stage.without_tv()
        .join(*TRIO)
        .must("Fox", "demo", on=True)
        .wait(20)
        .phone("Fox", prepare=time_stands_still)
    )
    return showing(page, ".demo")
