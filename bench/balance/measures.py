"""The balance benchmark's tables. Each has a column for each size of table."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from . import finals
from .game import Style
from .showdown import FIXED, MIXES
from .styles import ALWAYS, CHILD, NEVER, READER, STYLES, TRICKS
from .trial import BURIED, MODELS, SHEDDING, Result, trial

READER_WINS = 1.2
BLIND_WINS = 1.1
MOST_BURIED = 0.1
CHILD_WINS = (0.5, 1.5)
TRICK_WINS = 3
FINALISTS = 3
FINAL_SEATS = (2, 3, 4, 5, 6, 8, 12)
LEADER_WINS = (0.3, 0.55)
LAST_WINS = 0.04

Results = Mapping[int, Result]  # By seats.


def styles(games: int) -> Iterator[str]:
    for preset, model in SHEDDING.items():
        yield from _heading(preset.title(), model.seats)
        results = {}
        for style in (model.ordinary, *STYLES):
            results[style] = _at_each_size(style, preset, games)
            yield _shares(style.name, results[style])
        usual = results[model.ordinary].values()
        yield _row(f"Games with a hand of {BURIED}", (f"{each.buried:.0%}" for each in usual))
        if preset == "payback":
            for target, met in payback_targets(results, model.ordinary).items():
                yield _verdicts(target, met)


def payback_targets(results: Mapping[Style, Results], ordinary: Style) -> dict[str, list[bool]]:
    """Whether each is met, at each size."""
    read = [each.share for each in results[READER].values()]
    blind = [max(results[NEVER][n].share, results[ALWAYS][n].share) for n in results[READER]]
    return {
        f"Reading wins {READER_WINS} or more": [share >= READER_WINS for share in read],
        "Reading beats never and always": [a > b for a, b in zip(read, blind, strict=True)],
        f"Never and always win {BLIND_WINS} at most": [share <= BLIND_WINS for share in blind],
        f"From four seats, under {MOST_BURIED:.0%} have a hand of {BURIED}": [
            seats < 4 or each.buried < MOST_BURIED for seats, each in results[ordinary].items()
        ],
    }


def showdown(games: int) -> Iterator[str]:
    sizes = MODELS["showdown"].seats
    yield from _heading("Showdown, among ordinary people", sizes)
    for style in (MIXES, *FIXED):
        yield _shares(style.name, _at_each_size(style, "showdown", games))
    yield from _heading("Showdown, among players who mix", sizes)
    by_style = [{seats: among_mixers(style, seats, games) for seats in sizes} for style in FIXED]
    for style, results in zip(FIXED, by_style, strict=True):
        yield _shares(style.name, results)
    met = (all(results[seats].share < 1 for results in by_style) for seats in sizes)
    yield _verdicts("Each wins less than its share", met)


def among_mixers(style: Style, seats: int, games: int) -> Result:
    return trial(style, "showdown", seats, games, rivals=[MIXES] * (seats - 1))


def final(games: int) -> Iterator[str]:
    low, high = LEADER_WINS
    played = {seats: finals.finals(seats, 4 * games) for seats in FINAL_SEATS}
    yield from _heading("A mixed match's final", FINAL_SEATS)
    for name, index in (("The leader wins", 0), ("Second", 1), ("Last", -1)):
        yield _row(name, (f"{each.wins[index]:.0%}" for each in played.values()))
    yield _row("Median rounds", (f"{each.median_rounds:.0f}" for each in played.values()))
    yield _verdicts(
        f"From three seats, the leader wins {low:.0%} to {high:.0%} and the last {LAST_WINS:.0%}",
        (
            seats < 3 or (low <= each.wins[0] <= high and each.wins[-1] >= LAST_WINS)
            for seats, each in played.items()
        ),
    )
    yield "\nEight duels in ten last from {:.0f} to {:.0f} rounds.".format(
        *finals.duel_rounds(games)
    )


def cushion(games: int) -> Iterator[str]:
    low, high = CHILD_WINS
    yield from _heading("A child", MODELS["classic"].seats)
    for preset in ("classic", "payback"):
        yield _shares(preset.title(), _at_each_size(CHILD, preset, games))
        results = _at_each_size(CHILD._replace(cushion=True), preset, games)
        yield _shares(f"{preset.title()}, with a cushion", results)
        met = (low <= each.share <= high for each in results.values())
        yield _verdicts(f"From {low} to {high}", met)


def tricks(games: int) -> Iterator[str]:
    yield "\n| Seats | Payback's best trick | Wins | Always first | Against a reader | In Classic |"
    yield "|---" * 6 + "|"
    for seats in MODELS["payback"].seats:
        sample = games * seats // 4  # Wins are rarer at a big table, and so harder to compare.
        best = _best_trick(seats, sample)
        # Fresh games, since the best of many was partly the luckiest.
        won = trial(best, "payback", seats, 2 * sample)
        quick = trial(best._replace(is_quick=True), "payback", seats, games)
        watched = trial(best, "payback", seats, games, rivals=[READER])
        classic = trial(best, "classic", seats, games)
        missed = f", **over {TRICK_WINS}**" if won.share > TRICK_WINS else ""
        shown = f"{won.share:.2f} ± {won.margin:.2f}{missed}"
        others = (f"{each.share:.1f}" for each in (quick, watched, classic))
        yield _row(str(seats), (best.name, shown, *others))


def _best_trick(seats: int, games: int) -> Style:
    def ranked(entrants: Sequence[Style], games: int, seed: str) -> list[Style]:
        return sorted(
            entrants, key=lambda each: -trial(each, "payback", seats, games, seed=seed).share
        )

    return ranked(ranked(TRICKS, games // 4, "heat")[:FINALISTS], games, "final")[0]


def _at_each_size(style: Style, preset: str, games: int) -> Results:
    return {seats: trial(style, preset, seats, games) for seats in MODELS[preset].seats}


def _heading(title: str, seats: Sequence[int]) -> Iterator[str]:
    yield "\n" + _row(title, (f"{each} seats" for each in seats))
    yield "|---" * (len(seats) + 1) + "|"


def _shares(name: str, results: Results) -> str:
    return _row(name, (f"{each.share:.2f}" for each in results.values()))


def _verdicts(target: str, met: Iterable[bool]) -> str:
    return _row(f"Target: {target}", ("yes" if each else "**no**" for each in met))


def _row(name: str, cells: Iterable[str]) -> str:
    return f"| {' | '.join((name, *cells))} |"
