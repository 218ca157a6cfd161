"""The pool of eight-workers.toml as a SimPy model, to set Poolscope's speed beside a usual tool's."""

import random
from collections.abc import Iterator

import simpy

TASKS = 100_000
WORKERS = 8
SLOTS = 16


def simulate() -> int:
    """Returns how many tasks were rejected."""
    world = simpy.Environment()
    workers = simpy.Resource(world, WORKERS)
    rng = random.Random(1)
    rejected = 0

    def task() -> Iterator[object]:
        with workers.request() as turn:
            yield turn
            yield world.timeout(rng.expovariate(10))

    def arrivals() -> Iterator[object]:
        nonlocal rejected
        for _ in range(TASKS):
            yield world.timeout(rng.expovariate(80))
            if len(workers.queue) < SLOTS:
                world.process(task())
            else:
                rejected += 1

    world.process(arrivals())
    world.run()
    return rejected
