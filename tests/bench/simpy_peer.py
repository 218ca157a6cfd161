"""The pool of eight-workers.toml as a SimPy model, to set Poolscope's speed beside a usual tool's."""

import random
import statistics
from collections.abc import Iterator

import simpy

TASKS = 100_000
WORKERS = 8
SLOTS = 16


def simulate() -> dict[str, float]:
    """Returns the main figures of Poolscope's report."""
    world = simpy.Environment()
    workers = simpy.Resource(world, WORKERS)
    rng = random.Random(1)
    rejected = 0
    waits: list[float] = []
    responses: list[float] = []

    def task() -> Iterator[object]:
        due = world.now
        with workers.request() as turn:
            yield turn
            waits.append(world.now - due)
            yield world.timeout(rng.expovariate(10))
        responses.append(world.now - due)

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
    return {"rejected": rejected / TASKS, "wait_p99": statistics.quantiles(waits, n=100)[98],
            "response_p99": statistics.quantiles(responses, n=100)[98]}
