"""What holds for every game, under house rules and moves drawn at random."""

from collections import Counter
from contextlib import closing
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cheatparty.game.cards import RANKS, in_order, new_deck
from cheatparty.game.events import PlayedAhead
from cheatparty.guests.room import CHARACTERS
from cheatparty.views.private import private_view
from cheatparty.views.public import public_view
from cheatparty.views.shapes import TimeView
from tests.chance import FIELDS, any_move
from tests.evening import Evening

WATCHER = "Watcher"
house_rules = st.fixed_dictionaries({key: st.sampled_from(each) for key, each in FIELDS.items()})
games = given(house_rules, st.integers(3, 12), st.integers(0, 2**32))
quick = settings(max_examples=40)


def moments(rules, seats, seed):
    """The evening after each step of a random game, with the generator that drives it."""
    rng, names = Random(seed), CHARACTERS[:seats]
    with closing(Evening(seed=seed)) as evening:
        evening.join(*names).join(WATCHER, watch=True).rules(**rules)
        evening.must(evening.host, "match", minutes=10).deal()
        for _ in range(50):
            yield evening, rng
            if evening.view()["phase"] == "over":
                return
            moves = [(name, any_move(rng, evening.view(name))) for name in (*names, WATCHER)]
            moves = [(name, move) for name, move in moves if move]
            is_awaited = evening.view()["awaited"] is not None
            if is_awaited and not moves:
                evening.wait(0)  # A play made ahead is landing.
            elif is_awaited or (moves and rng.random() < 0.6):
                name, move = rng.choice(moves)
                evening.must(name, **move)
            else:
                evening.wait(evening.view()["ms_left"] / 1000 + 0.3)


@quick
@games
def test_every_card_is_in_exactly_one_place(rules, seats, seed):
    decks = rules["decks"] if rules["decks"] != "auto" else 1 + (seats > 8)
    deck = Counter(new_deck(decks, jokers=rules["jokers"]))
    for evening, _ in moments(rules | {"game": "shed"}, seats, seed):
        game = evening.table.scene.game
        assert Counter(sum(game.hands, game.pile + game.retired)) == deck


@quick
@games
def test_what_a_view_does_not_allow_is_refused_and_changes_nothing(rules, seats, seed):
    for evening, rng in moments(rules, seats, seed):
        name = rng.choice([*CHARACTERS[:seats], WATCHER])
        view = evening.view(name)
        play = {"cards": view["you"]["hand"][:1], "rank": (view["ranks"] or ["A"])[0]}
        commands = {"play": play, "pass": {}, "challenge": {}, "allow": {}, "guess": {"lie": True}}
        commands |= {"play_next": play, "pass_next": {}, "play_for": {}, "lift": {"dish": 0}}
        sent = [len(device.views) for device in evening.devices.values()]
        written = evening.database.sql.total_changes
        for do, fields in commands.items():
            turn = view["turn"] + (rng.choice([-1, 1]) if do in view["you"]["can"] else 0)
            evening.error(name, do, turn=turn, **fields)
        assert [len(device.views) for device in evening.devices.values()] == sent
        assert evening.database.sql.total_changes == written


def any_cards(cards, rng):
    return in_order(rng.sample(new_deck(2, jokers=True), len(cards)))


def with_hidden_cards_swapped(game, seat, rng):
    """The same game as far as `seat` can know: every other card is dealt out afresh."""
    places = [cards for each, cards in enumerate(game.hands) if each != seat]
    pool = list(sum(places, game.pile + game.retired))
    rng.shuffle(pool)

    def redealt(cards):
        return in_order(pool.pop() for _ in cards)

    hands = [cards if each == seat else redealt(cards) for each, cards in enumerate(game.hands)]
    pickups = [
        cards if each == seat else hands[each][: len(cards)]
        for each, cards in enumerate(game.pickups)
    ]
    pile, play = redealt(game.pile), game.play
    if play and game.phase != "reveal":
        play = replace(play, cards=any_cards(play.cards, rng))
    swapped = {"hands": tuple(hands), "pickups": tuple(pickups), "pile": pile, "play": play}
    if call := game.challenge:
        paid = call.paid if seat in (call.challenger, call.taker) else any_cards(call.paid, rng)
        swapped["challenge"] = replace(call, swept=any_cards(call.swept, rng), paid=paid)
    if isinstance(game.ahead, PlayedAhead) and game.ahead.seat != seat:
        held = hands[game.ahead.seat]
        cards = in_order(rng.sample(held, rng.randint(0, len(held))))
        swapped["ahead"] = replace(game.ahead, cards=cards, rank=rng.choice(RANKS))
    if game.showdown:
        pies = tuple(rng.choice(each or (0,)) for each in game.showdown.dishes)
        swapped["showdown"] = replace(
            game.showdown,
            pie_under=pies,
            laid=replace(game.showdown.laid, pies=pies, secret="other"),
        )
    return replace(game, retired=redealt(game.retired), **swapped)


@quick
@games
def test_swapping_cards_that_a_viewer_cannot_see_changes_nothing_sent_to_them(rules, seats, seed):
    for evening, rng in moments(rules, seats, seed):
        scene = evening.table.scene
        if scene.game.phase == "over":
            continue
        seat = rng.randrange(seats)
        viewers = [(None, None), (None, scene.room.audience[0]), (seat, scene.room.seats[seat])]
        for seat, person in viewers:
            twin = replace(scene, game=with_hidden_cards_swapped(scene.game, seat, rng))
            sent = dict(evening.view(person and person.name))
            for clock_field in TimeView.__annotations__:
                del sent[clock_field]
            sent["remark"] = None  # Made from the rest. tests/commentary has a swap of its own.
            sent["match"] = sent["match"] | {"ms_left": None}
            assert sent == public_view(twin) | private_view(twin, person)
