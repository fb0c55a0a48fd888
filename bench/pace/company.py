"""What the cast are like to play with, and how much the croupier talks."""

from collections import Counter
from contextlib import closing

from cheatparty.game.events import Challenged, Played

from ..report import Row
from .sitting import Sitting

PEOPLE = 2
PAIRS = (("pip", "lulu"), ("brutus", "bandit"), ("truffle", "minerva"), ("minerva", "finn"))
GAMES_A_SITTING = 5


def tally(cast, games):
    """The people have the first seats."""
    counts = Counter()
    for seed in range(games // GAMES_A_SITTING):
        with closing(Sitting(PEOPLE, cast=cast, seed=seed)) as sitting:
            table = sitting.evening.table
            for _ in range(GAMES_A_SITTING):
                sitting.game()
                callers = [each.challenger for each in table.log if isinstance(each, Challenged)]
                counts["games"] += 1
                counts["bots' wins"] += table.scene.game.winners[0] >= PEOPLE
                counts["plays"] += sum(isinstance(each, Played) for each in table.log)
                counts["calls"] += len(callers)
                counts["bots' calls"] += sum(seat >= PEOPLE for seat in callers)
            counts["remarks"] += len(sitting.remarks)
    return counts


def rows(games):
    for cast in PAIRS:
        counts = tally(cast, games)
        wins = counts["bots' wins"] / counts["games"]
        calls = counts["bots' calls"] / counts["calls"]
        yield Row(
            f"Two people with {' and '.join(map(str.title, cast))}",
            f"The bots win {wins:.0%} and make {calls:.0%} of calls",
            result=f"A remark every {counts['plays'] / counts['remarks']:.1f} plays",
        )
