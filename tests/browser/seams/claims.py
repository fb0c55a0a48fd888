"""Comparing one reading of a page, in English, with the facts.

A view is asked only who is who: names, faces and ids. Each check yields a `Claim`.
"""

import re
from typing import NamedTuple

from cheatparty.game.events import Challenged

# What only one game may say, or one house rule.
SHED_WORDS = (
    r"swept|pick(ed|s|ing)? ?up|(takes?|took) \d+|going out first|Cards (in hand|left)|at stake"
    r"|fewest cards|takes? the (whole )?pile|out of cards"
)
SHOWDOWN_WORDS = r"\b[Pp]ies?\b|\b[Dd]ish|\ba lid\b|clean face|\bRound \d|[Tt]he table calls"
PAYBACK_WORDS = r"hand(s|ed)? over|Right call$|cards of yours|get rid of cards"
# What parts two rows of a match, in the order that it counts. Points need no words.
TIE_BREAKS = ("won the final", None, "more wins", "better last game")
FIGURE = r"\d+(?:–\d+)?"


class Claim(NamedTuple):
    kind: str
    said: object
    is_true: bool
    truth: object


class Comparison:
    def __init__(self, reading, view, facts, *, is_shared):
        self.reading, self.view, self.facts = reading, view, facts
        self.game = facts.game
        self.phase = self.game.phase if self.game else "lobby"
        self.people = view["result"]["players"] if view["result"] else view["seats"]
        self.names = [each["name"] for each in self.people]
        # Between turns a shared phone is nobody's.
        self.you = reading["holder"] if reading["isHandOpen"] or not is_shared else None

    def claims(self):
        if self.game and self.view["demo_ms"] is None:
            yield from self.words()
            yield from self.crowns()
            if self.phase == "over":
                yield from self.places()
            if self.facts.is_showdown:
                yield from self.odds()
            else:
                yield from self.verdicts()
                if self.phase in ("challenge", "reveal"):
                    yield from self.stakes()
        if self.view["match"] and self.view["match"]["played"]:
            yield from self.match()

    def found(self, pattern):
        """In a pattern, WHO is a player's name or "you", and # is a figure."""
        names = "|".join(map(re.escape, sorted(self.names, key=len, reverse=True)))
        pattern = pattern.replace("WHO", f"({names}|[Yy]ou)").replace("#", f"({FIGURE})")
        return [found for line in self.reading["lines"] for found in re.finditer(pattern, line)]

    def seat_of(self, who):
        name = self.you if who in ("you", "You") else who
        return self.names.index(name) if name in self.names else None

    def seats_with(self, faces):
        return [seat for seat, each in enumerate(self.people) if each["character"] in faces]

    # ---- Costs

    def stakes(self):
        """Only the figures for the way that this play really goes can be put to the test."""
        calls = self.facts.possible_calls
        if self.phase == "reveal":
            calls = {self.facts.calls[-1].caller: self.facts.calls[-1]}
        if not calls:
            return
        is_lie = next(iter(calls.values())).lie

        def cost(said, figure, seats, part="gained"):
            truth = {getattr(calls[seat], part) for seat in seats if seat in calls}
            return Claim("cost", said, all(_covers(figure, each) for each in truth), truth)

        for found in self.found(r"# (?:cards? )?at stake"):
            yield cost(found[0], found[1], calls)
        for found in self.found("A lie costs #, a wrong call #"):
            yield cost(found[0], found[1 if is_lie else 2], calls)
        yield from self.wager_on_a_phone(calls, is_lie, cost)
        yield from self.costs_on_the_tv(calls, is_lie, cost)

    def wager_on_a_phone(self, calls, is_lie, cost):
        wager, own = self.reading["wager"], self.seat_of("you")
        callers = [seat for each in wager[1:] for seat in self.seats_with(each["faces"])]
        if is_lie:
            for found in self.found("A lie: WHO takes? #"):
                yield cost(found[0], found[2], callers or calls)
                yield _same("cost", found[0], self.seat_of(found[1]), self.game.play.seat)
            yield from (cost(each, each["figure"], callers or calls) for each in wager[:1])
        else:
            for found in self.found("True: WHO takes? #"):
                yield cost(found[0], found[2], [self.seat_of(found[1])])
            for each in wager[1:]:
                yield cost(each, each["figure"], self.seats_with(each["faces"]))
        if self.phase == "challenge" and not wager:
            # With no other figure, the pile is what a call is taken to cost.
            yield from (cost(each[0], each[1], calls) for each in self.found(r"\bPile #"))
        if wager and own in calls:
            yield Claim("cost", wager, own in callers, f"{self.you} may call")

    def costs_on_the_tv(self, calls, is_lie, cost):
        """A row has the usual figure, and perhaps a lower one for the callers whom it draws."""
        rows = {each["kind"]: each for each in self.reading["costs"]}
        if not rows:
            return
        if is_lie:
            yield cost(rows["lie"], rows["lie"]["figures"][0], calls)
        row = rows.get("right" if is_lie else "wrong", {"figures": ["0"], "faces": []})
        usual, lower = row["figures"][0], row["figures"][-1]
        part = "paid" if is_lie else "gained"
        for seat, call in calls.items():
            is_among_the_rest = row.get("hasMore") and not _covers(usual, getattr(call, part))
            is_drawn = seat in self.seats_with(row["faces"])
            yield cost(row, lower if is_drawn or is_among_the_rest else usual, [seat], part)

    def verdicts(self):
        calls = self.facts.calls if self.reading["looksBack"] else self.facts.calls[-1:]
        taken = {(call.wrong, call.gained - call.paid) for call in calls}
        paid = {(call.caller, call.paid) for call in calls}
        for pattern, truth in (
            (
                r"WHO(?:, who| called wrong, and| lied, and)? (?:takes?|took|picked up) # card",
                taken,
            ),
            (r"WHO hand(?:s|ed)? (?:over|.+?) # more", paid),
        ):
            for found in self.found(pattern):
                is_true = (self.seat_of(found[1]), int(found[2])) in truth
                yield Claim("cost", found[0], is_true, truth)

    def odds(self):
        game = self.game
        at_risk = game.loser if self.phase == "forfeit" else None
        if self.phase == "challenge":
            at_risk = next(iter(self.facts.possible_calls), None)
        if at_risk is not None and not game.lifted:
            for found in self.found("Chance of a pie: 1 in #|One of the # hides"):
                dishes = len(game.rounds.dishes[at_risk])
                yield _same("cost", found[0], int(found[1] or found[2]), dishes)

    # ---- Crowns and places

    def crowns(self):
        crowned, winners = set(self.reading["crowns"]), self.facts.winners
        faces = {self.people[seat]["character"] for seat in winners}
        if self.phase != "over":
            if crowned:
                yield Claim("crown", crowned, crowned <= faces, faces)
            return
        if named := {self.seat_of(found[1]) for found in self.found(r"WHO wins?!")}:
            yield _same("crown", f"{named} won", named, set(winners))
        if self.found(r" is the champion!|title is shared!"):
            rows = self.view["match"]["standings"]
            first = [each for each, so in self.standings().items() if so.place == 1]
            faces = {row["character"] for row in rows if row["id"] in first}
        # Whoever has changed their face since may be drawn with either.
        dealt = {each["id"]: each["character"] for each in self.people}
        now = {seat["character"]: dealt.get(seat["id"]) for seat in self.view["seats"]}
        if crowned or self.reading["places"]:
            is_true = faces in (crowned, {now.get(face) or face for face in crowned})
            yield Claim("crown", crowned, is_true, faces)

    def places(self):
        facts, places = self.facts, self.facts.places
        for found in self.found(r"WHO came #"):
            yield _same("place", found[0], int(found[2]), places.get(self.seat_of(found[1])))
        for words, is_so in (
            ("The host ended the game|Ended early", facts.ending.how == "host"),
            ("Time was up|After the last lap", facts.ending.how == "time"),
            ("^The last clean face$", facts.was_played_out and facts.is_showdown),
            ("2 for going out first", facts.was_played_out and not facts.is_showdown),
            ("2 for the last clean face", facts.was_played_out and facts.is_showdown),
            ("for a wrong call on the last play", self.ended_on_a_wrong_call()),
        ):
            yield from (Claim("place", each[0], is_so, facts.ending) for each in self.found(words))
        rows = [row for row in self.reading["places"] if row["place"]]
        for row in rows:
            yield _same("place", row, int(row["place"]), places.get(self.seat_of(row["name"])))
        if not facts.is_showdown:
            yield from self.hands_explain(rows)

    def ended_on_a_wrong_call(self):
        calls = [event for event in self.facts.log if isinstance(event, Challenged)]
        return bool(calls) and calls[-1].turn == self.game.turn and not calls[-1].lie

    def hands_explain(self, rows):
        """Fewer cards are never placed below more, and a figure that is not a hand is marked."""
        for row in rows:
            held = len(self.game.hands[self.seat_of(row["name"])])
            if row["figure"].endswith("*"):
                held -= self.facts.calls[-1].gained
            yield _same("place", row, int(row["figure"].rstrip("*")), held)
        figures = [int(row["figure"].rstrip("*")) for row in rows]
        if rows:
            yield _same("place", rows, figures, sorted(figures))

    def standings(self):
        rows = self.view["match"]["standings"]
        return self.facts.standings({row["id"]: row["start"] for row in rows})

    def match(self):
        by_id = self.standings()
        truth = {row["name"]: by_id[row["id"]] for row in self.view["match"]["standings"]}

        def why(name):
            """What puts them above those who come next."""
            below = [each.merit for each in truth.values() if each.merit > truth[name].merit]
            parts = zip(TIE_BREAKS, truth[name].merit, min(below, default=()), strict=False)
            return next((words for words, own, theirs in parts if own != theirs), None)

        rows = self.reading["standings"]
        for row, after in zip(rows, [*rows[1:], None], strict=False):
            so = truth[row["name"]]
            yield _same("place", row, (int(row["place"]), int(row["points"])), so[:2])
            yield _same("crown", row, row["isCrowned"], so.place == 1)
            if after and after["place"] != row["place"]:
                yield _same("place", row, row["why"], why(row["name"]))
        steps = [step for step in self.reading["podium"] if step["names"]]
        for step in steps:
            names = {name for name, so in truth.items() if so.place == int(step["place"])}
            yield _same("place", step, set(step["names"]), names)
            yield _same("place", step, step["why"], why(step["names"][0]))
            yield _same("crown", step, step["crowns"], len(names) * (step["place"] == "1"))
        if any(step["place"] == "1" for step in steps):
            shown = {name for step in steps for name in step["names"]}
            yield _same("place", steps, shown, {name for name in truth if truth[name].place <= 3})
        for found in self.found("(.+) is the champion!"):
            first = [name for name in truth if truth[name].place == 1]
            yield _same("crown", found[0], [found[1]], first)

    # ---- Words

    def words(self):
        """Between games a page also offers other games, and tells of a whole match."""
        reading = self.reading
        lines = reading["ofThisGame"] if self.phase == "over" else reading["lines"]
        foreign = SHED_WORDS if self.facts.is_showdown else SHOWDOWN_WORDS
        if not self.game.rules.payback or self.facts.is_showdown:
            foreign += f"|{PAYBACK_WORDS}"
        wrong = [line for line in lines + reading["captions"] if re.search(foreign, line)]
        yield Claim("words", wrong, not wrong, f"the game is {self.game.rules.game}")


def _same(kind, said, value, truth):
    return Claim(kind, said, value == truth, truth)


def _covers(figure, count):
    """A figure is one number, or the least and the most."""
    numbers = [int(each) for each in re.findall(r"\d+", figure)]
    return numbers[0] <= count <= numbers[-1]
