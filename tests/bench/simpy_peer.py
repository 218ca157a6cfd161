"""The pool of run_bench.cpp as a SimPy model, to set Poolscope's speed beside a usual tool's."""

import random
import statistics
import time
from collections.abc import Iterator

import simpy

TASKS = 100_000
WORKERS = 8
SLOTS = 64


def simulate() -> int:
    """Returns how many tasks were rejected."""
    world = simpy.Environment()
    workers = simpy.Resource(world, WORKERS)
    rng = random.Random(1)
    rejected = 0

    def task() -> Iterator[object]:
        with workers.request() as turn:
            yield turn
            yield world.timeout(rng.expovariate(1000))

    def arrivals() -> Iterator[object]:
        nonlocal rejected
        for _ in range(TASKS):
            yield world.timeout(rng.expovariate(8000))
            if len(workers.queue) < SLOTS:
                world.process(task())
            else:
                rejected += 1

    world.process(arrivals())
    world.run()
    return rejected


def main() -> None:
    rates = []
    for _ in range(3):
        began = time.process_time()
        rejected = simulate()
        rates.append(TASKS / (time.process_time() - began))
    print(f"SimPy, the same pool, median: rejected%={100 * rejected / TASKS:.2f} "
          f"tasks/s={statistics.median(rates):,.0f}")


if __name__ == "__main__":
    main()
