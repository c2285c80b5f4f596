"""Timing a call, and weighing what it allocates."""

import tracemalloc
from statistics import quantiles
from time import perf_counter, process_time


def cpu_time(call, *arguments):
    """For work done in this process, so that a busy machine matters less."""
    start = process_time()
    call(*arguments)
    return process_time() - start


def wall_time(call, *arguments):
    start = perf_counter()
    call(*arguments)
    return perf_counter() - start


def peak_bytes(call, *arguments):
    tracemalloc.start()
    try:
        call(*arguments)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def p95(times):
    return quantiles(times, n=20, method="inclusive")[-1]
