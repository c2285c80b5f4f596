"""Checking posts of the corpus one at a time, as a player does: position and text in, a reading out."""

import gc
from concurrent.futures import ProcessPoolExecutor
from functools import _lru_cache_wrapper
from multiprocessing import get_context

import nlgm
from benchmarks.clocks import cpu_time, p95
from benchmarks.figures import scaled, under
from benchmarks.posts import corpus, position_named

POSTS, ISOLATED = 1_000, 300


def measure(share):
    amount = scaled(POSTS, share)
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh_process:
        cold, warm, isolated = fresh_process.submit(_runs, amount, scaled(ISOLATED, share)).result()
    yield under("One post in a new process, 95th percentile", p95(cold), 0.1)
    yield under("… with the caches emptied before every post", p95(isolated), 0.1)
    yield under(f"… {amount:,} distinct posts, loading of the six readers included", sum(cold), 15 * amount / POSTS)
    yield under(f"One post after {amount:,} others, 95th percentile", p95(warm), 0.03)
    yield under(f"… {amount:,} distinct posts", sum(warm), 5 * amount / POSTS)


def _runs(amount, isolated):
    cases = corpus()
    cold = [cpu_time(_check, case) for case in cases[:amount]]
    warm = [cpu_time(_check, case) for case in cases[amount : 2 * amount]]
    return cold, warm, list(_isolated(cases[:isolated]))


def _isolated(cases):
    """Bounded caches hold what posts and positions have taught. The others hold the bundled files, and stay."""
    caches = [each for each in gc.get_objects() if type(each) is _lru_cache_wrapper]
    ours = [each for each in caches if each.__module__.startswith("nlgm.") and each.cache_info().maxsize]
    for case in cases:
        for each in ours:
            each.cache_clear()
        yield cpu_time(_check, case)


def _check(case):
    nlgm.parse(position_named(case["position"]), [{"author": case["author"], "text": case["text"]}])
