"""Posts that no player would write, as long as a forum allows and as long as we do: the slowest one for each size."""

import re
from itertools import cycle, islice

import nlgm
from benchmarks.clocks import cpu_time
from benchmarks.figures import Figure, duration, scaled
from benchmarks.posts import corpus, position_named
from nlgm import limits

FORUM_POST = 60_000


def measure(share):
    by_game = {}
    for case in corpus():
        by_game.setdefault(position_named(case["position"])["game"], []).append(case)
    for size in (scaled(FORUM_POST, share), scaled(limits.POST_CHARACTERS, share)):
        times = {
            (game, kind): cpu_time(_check, cases[0], "".join(islice(cycle(words), size)))
            for game, cases in by_game.items()
            for kind, words in _runs([case["text"] for case in cases[:200]], size).items()
        }
        (game, kind), slowest = max(times.items(), key=lambda item: item[1])
        what = f"The slowest of {len(times)} absurd posts of {size:,} characters"
        yield Figure(what, f"{duration(slowest)} (`{game}`, {kind})")


def _runs(texts, size):
    """What each post repeats until it is full."""
    joined, depth = "\n".join(texts), size // 20
    return {
        "names": " ".join(re.findall(r"\b[A-ZÉ]\w+", joined)) + " ",
        "punctuation": "!?.,;:->()",
        "nested quotes": "[quote]a " * depth + "[/quote]b " * depth,
        "chained supports": "".join(f"{name} soutient " for name in re.findall(r"\b[A-ZÉ]\w+", joined)),
        "small words": "tu va, à ça, ",
        "its corpus": joined,
        "its corpus with no punctuation": re.sub(r"\W+", " ", joined),
    }


def _check(case, text):
    nlgm.parse(position_named(case["position"]), [{"author": case["author"], "text": text}])
