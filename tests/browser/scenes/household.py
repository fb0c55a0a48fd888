"""A household that has played before: its door, its lobby, its records and its cards."""

from random import Random

from cheatparty.party.tables import IDLE_S
from tests.browser.scenes import scene
from tests.browser.scenes.phone import ANDROID, opening
from tests.browser.scenes.recap import history_of, recap_at
from tests.browser.scenes.tv import still_tv
from tests.browser.stage import SMALL_PHONE, TV

FAMILY = ("Mum", "Dad", "Ellie", "Gran")


def play_through(stage, whim):
    """People play true if they can, sometimes add a card, and call on a whim or on a bot's tell."""
    stage.deal()
    tv = stage.devices[None]
    while (view := stage.view())["phase"] != "over":
        seat = view["seats"][view["to_play"]]
        if view["phase"] == "play" and not seat["bot"]:
            hand, rank = stage.view(seat["name"])["you"]["hand"], view["ranks"][0]
            true = [card for card in hand if card[0] == rank]
            false = [card for card in hand if card[0] != rank]
            cards = true + false[: whim.choice((0, 0, 1, 2) if true else (1, 1, 2))]
            stage.play(" ".join(cards[:4]), rank)
        elif view["phase"] == "challenge" and whim.random() < (0.5 if tv.reactions else 0.06):
            stage.challenge(whim.choice([name for name in FAMILY if name != seat["name"]]))
        else:
            tv.reactions.clear()
            stage.wait(1.5)
    return stage


def an_evening(stage):
    """A match of two games, and then one of Payback with two of the cast."""
    whim = Random(3)
    stage.join(*FAMILY).must("Ellie", "character", character="frog").must("Mum", "match", games=2)
    play_through(play_through(stage, whim), whim).must("Mum", "rules", preset="payback")
    stage.must("Mum", "add_bot", who="pip").must("Mum", "add_bot", who="minerva")
    return play_through(stage, whim)


def next_evening(stage):
    return stage.restart(after_s=2 * IDLE_S)


def card_of(stage, member, size=TV, **options):
    page = history_of(stage, size, **options)
    page.locator(".member").get_by_text(member, exact=True).click()
    page.get_by_role("article").wait_for()
    return page


@scene
def history_of_a_household(stage):
    return history_of(an_evening(stage), local=True)


@scene
def history_card(stage):
    return card_of(an_evening(stage), "Ellie", local=True)


@scene
def history_forgetting_on_a_phone(stage):
    page = card_of(an_evening(stage), "Gran", SMALL_PHONE, local=True, language="pl")
    page.get_by_role("button", name="Zapomnij").click()
    return page


def second_evening(stage):
    """Ellie has a cushion."""
    next_evening(an_evening(stage)).join(*FAMILY)
    return stage.must("Mum", "cushion", player=stage.id_of("Ellie"), on=True)


def records_fall(stage):
    """Ellie gets four false cards through, where Dad's three were the most."""
    stage.join(*FAMILY).deal("AS 5S", "9H 9D 9S", "3S 3H", "4S 4H").turn("AS").turn("9H 9D 9S")
    return stage.deal("AS", "2S", "7H 7D 8C 9C", "4S", first=2).turn("7H 7D 8C 9C")


@scene
def tv_lobby_second_evening(stage):
    return second_evening(stage).tv()


@scene
def phone_lobby_second_evening(stage):
    page = second_evening(stage).without_tv().phone("Mum", ANDROID)
    page.wait_for_selector(".last-time")
    return page


@scene
def phone_join_a_household(stage):
    page = next_evening(records_fall(stage)).phone(size=ANDROID)
    page.wait_for_selector(".members .sitter")
    return page


@scene
def phone_join_are_you_this_member(stage):
    page = next_evening(records_fall(stage)).phone(size=SMALL_PHONE)
    page.get_by_label("Name", exact=True).fill("ellie")
    opening(page, "Join").get_by_role("group").wait_for()
    return page


@scene
def phone_host_renames_a_guest(stage):
    page = stage.join(*FAMILY).phone("Mum", SMALL_PHONE)
    return opening(page, "Options for Ellie", "Change their name")


def shared_title(stage, names=FAMILY):
    """The second and third tie in both games."""
    stage.join(*names).must(names[0], "match", games=2)
    for _ in range(2):
        stage.deal("AS 3S 4S", "2S", "5S", "6S 7S").turn("AS").end()
    return next_evening(stage).join(*names)


@scene
def tv_lobby_shared_title(stage):
    return shared_title(stage).tv()


@scene
def phone_lobby_shared_title(stage):
    return shared_title(stage).without_tv().phone("Mum", ANDROID)


@scene
def history_merging_on_a_phone(stage):
    page = card_of(records_fall(stage), "Gran", SMALL_PHONE, local=True)
    return opening(page, "Rename", "Merge into", "Mum")


@scene
def tv_owner_panel(stage):
    page = still_tv(stage.join(*FAMILY).add_bots(1).join("Uncle Bob", watch=True).sleep("Gran"))
    page.get_by_role("button", name="Who is here").click()
    return page


@scene
def recap_records(stage):
    return recap_at(records_fall(stage), 2)
