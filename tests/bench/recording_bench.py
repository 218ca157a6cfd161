"""Measures the agent, and how well a recording predicts its service. docs/performance.md has the method."""

import json
import os
import statistics
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).resolve().parents[1] / "cli"))
from services import Counts, Running, counts_in, java, load_shop, recording  # noqa: E402

SECONDS = 30
LONG_SECONDS = 598  # The agent stops by itself at 600.
SHORT_LIVED_THREADS = 1_000_000
TASKS_IN_BLOCK = 100  # The agent writes a block every 10 ms.
KINDS = Path(__file__).resolve().parents[2] / "engine/recording/record_kinds.txt"


def poolscope(*arguments: str | Path) -> Any:
    command = [os.environ["POOLSCOPE"], *arguments, "--json"]
    return json.loads(subprocess.run(command, capture_output=True, text=True, check=True).stdout)


def serve(command: list[str] | list[str | Path]) -> Counts:
    return counts_in(subprocess.run(command, capture_output=True, text=True, check=True).stdout)


def orders(policy: str, rate: int) -> Callable[[Path | None, dict[str, int], int], Counts]:
    def run(file: Path | None, sizes: dict[str, int], seed: int) -> Counts:
        command = java("Orders", policy=policy, rate=rate, work=20, seconds=SECONDS, seed=seed,
                       core=sizes.get("pool.size", 4), queue=sizes.get("pool.queue", 20))
        return serve(recording(file, command) if file else command)
    return run


def shop(file: Path | None, sizes: dict[str, int], seed: int) -> Counts:
    tomcat = [size for key, size in sizes.items() if key.startswith("pool.http") and not key.endswith("queue")]
    with tempfile.TemporaryDirectory() as folder:
        command = java("Shop", folder=folder, tomcat=max(tomcat, default=48), spare=min(tomcat, default=10),
                       orders=sizes.get("pool.orders.size", 16), queue=sizes.get("pool.orders.queue", 16),
                       db=sizes.get("connections.db.size", 4))
        with Running(recording(file, command) if file else command) as service:
            load_shop(service.greeting, 20, 2, 30, 0)  # a cold JVM's first requests take a second
            seen = load_shop(service.greeting, 180, SECONDS, 30, seed)
            return service.stop() | {"seen": seen}


def record_shop(file: Path, rate: int, seconds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        with Running(recording(file, java("Shop", folder=folder, tomcat=48, orders=16, queue=16, db=4))) as service:
            load_shop(service.greeting, rate, seconds, 30, 1)
            service.stop()


def verdict(points: float, share: float) -> str:
    return "" if abs(points) <= 2 and abs(share) <= 0.15 else "  MISS"


def lost_in(counts: Counts) -> float:
    return float(100 * (1 - counts["completed"] / counts["submitted"]))


def predict() -> None:
    cases = {"one pool": (orders("abort", 300), "p95<=80ms"), "caller-runs": (orders("caller-runs", 200), "p95<=80ms"),
             "caller-runs, always behind": (orders("caller-runs", 300), "p95<=80ms"),
             "three stages": (shop, "p95<=150ms")}
    for name, (run, goal) in cases.items():
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "service.poolrec")
            own = run(file, {}, 1)
            pool = next(each for each in poolscope("check", file)["pools"] if each["name"] == "orders")
            tuning = poolscope("tune", file, "--goal", "lost<=1%", "--goal", goal)
        real, replay, best = pool["recorded"], pool["replayed"], tuning["best"]
        same = all(real[key] == own[key] for key in ("submitted", "completed", "rejected", "caller_ran"))
        print(f"  {name}: {own['submitted']} tasks; the recorded counts {'are' if same else 'are NOT'} the service's")
        rejected = [100 * side["rejected"] / side["submitted"] for side in (real, replay)]
        waits = [side["wait_p95_ms"] for side in (real, replay)]
        print(f"    replay       rejected {rejected[0]:.2f} % really, {rejected[1]:.2f} % replayed; p95 wait "
              f"{waits[0]:.1f} ms, {waits[1]:.1f} ms{verdict(rejected[1] - rejected[0], waits[1] / waits[0] - 1)}")
        if not tuning["met"]:
            print(f"    tune         names no size: {tuning['binds']['code']}")
            continue
        print(f"    tune         {best['set']}")
        lost, p95 = 100 * best["lost_share"]["mean"], best["response_p95_ms"]["mean"]
        for seed in (2, 3):
            again = run(None, best["set"], seed)
            again = again.get("seen", again)
            real_lost, real_p95 = lost_in(again), again["response_p95_ms"]
            print(f"    restart {seed - 1}    lost {lost:.2f} % predicted, {real_lost:.2f} % really; p95 {p95:.1f} ms, "
                  f"{real_p95:.1f} ms{verdict(lost - real_lost, p95 / real_p95 - 1)}", flush=True)


def cost_of(command: list[str] | list[str | Path]) -> tuple[str, float, float]:
    """Returns its output, its seconds, and the most megabytes that it had."""
    with tempfile.NamedTemporaryFile("r") as memory:
        began = time.perf_counter()
        timed = ["/usr/bin/time", "-f%M", "-o", memory.name, *command]
        output = subprocess.run(timed, capture_output=True, text=True, check=True).stdout
        return output, time.perf_counter() - began, int(memory.read()) / 1024


def leb128(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + leb128(number >> 7)


def short_lived_threads(are_workers: bool) -> Iterator[bytes]:
    """Yields the records of 10,000 tasks a second. Each has a new thread as its caller, or else as its worker."""
    rows = [line.split("|") for line in KINDS.read_text().splitlines() if not line.startswith("#")]
    kinds = {row[1].strip(): int(row[0]) for row in rows}

    def record(kind: str, thread: int, *numbers: int, nanos: int = 0, texts: tuple[str, ...] = ()) -> bytes:
        head = bytes([kinds[kind] | (7 if texts else len(numbers)) << 5])
        tail = leb128(len(texts)) + b"".join(leb128(len(text)) + text.encode() for text in texts) if texts else b""
        return head + b"".join(map(leb128, (nanos, thread, *numbers))) + tail

    queue = "java.util.concurrent." + ("SynchronousQueue" if are_workers else "LinkedBlockingQueue")
    handler = "java.util.concurrent.ThreadPoolExecutor$AbortPolicy"
    yield record("Pool", 0, 1, 0 if are_workers else 1, 4, 100, texts=(queue, handler, "0", "0", "0"))
    if not are_workers:
        yield record("Worker", 1, 1, 0, 0, 0, texts=("orders-0",))
    for new in range(2, 2 + SHORT_LIVED_THREADS):
        caller, worker = (1, new) if are_workers else (new, 1)
        yield b"".join([record("Submit", caller, 1, new, nanos=50_000),
                        record("Hire", caller, 1, worker, new, 0, texts=("orders-0",)) if are_workers else b"",
                        record("SubmitEnd", caller), record("Start", worker, new), record("End", worker, nanos=50_000),
                        record("Leave", worker, 1) if are_workers else b""])


def threads() -> None:
    """Java 17 has no virtual threads, so these recordings are written here."""
    for role in ("callers", "workers"):
        with tempfile.NamedTemporaryFile(suffix=".poolrec") as file:
            file.write(b"\x89POOLREC" + struct.pack("<I", 2))
            tasks = short_lived_threads(role == "workers")
            while block := b"".join(islice(tasks, TASKS_IN_BLOCK)):
                file.write(struct.pack("<III", len(block), len(block) ^ 0xFFFFFFFF, zlib.crc32(block)) + block)
            file.flush()
            for command in ("run", "check"):
                _, seconds, megabytes = cost_of([os.environ["POOLSCOPE"], command, file.name])
                print(f"  {command} of {SHORT_LIVED_THREADS:,} short-lived {role}: {seconds:.1f} s, {megabytes:.0f} MB",
                      flush=True)


def sampling(jar: Path, file: Path) -> None:
    """Both JVMs are nearly idle, so they can run at once."""
    added = []
    with ThreadPoolExecutor() as pool:
        for _ in range(3):
            watched, plain = pool.map(serve, [java("Busy", f"-javaagent:{jar}=file={file}"), java("Busy")])
            added.append(watched["cores"] - plain["cores"])
    print(f"  with 200 busy workers, it takes {statistics.median(added):.1%} of one core "
          f"({min(added):.1%} to {max(added):.1%})", flush=True)


def agent() -> None:
    threads()
    with tempfile.TemporaryDirectory() as folder:
        jar, file = Path(folder, "poolscope-agent.jar"), Path(folder, "flood.poolrec")
        subprocess.run([os.environ["POOLSCOPE"], "agent", "-o", jar], capture_output=True, check=True)
        results: dict[bool, list[Counts]] = {False: [], True: []}
        for watched in (False, True) * 5:
            options = ["-Xmx512m", "-Xmn16m", *([f"-javaagent:{jar}=file={file}"] if watched else [])]
            output, _, megabytes = cost_of(java("Flood", *options, tasks=1_000_000))
            results[watched].append(counts_in(output) | {"resident": megabytes})
        added = {key: statistics.median(each[key] for each in results[True]) -
                 statistics.median(each[key] for each in results[False]) for key in ("nanos", "heap", "resident")}
        print(f"  the agent adds {added['nanos']:.0f} ns of processor time a task, "
              f"{added['heap'] / 2**20:.1f} MB of heap and {added['resident']:.1f} MB resident; "
              f"events dropped: {poolscope('check', file)['dropped_events']}")
        sampling(jar, file)

        serve(recording(file, java("Orders", core=8, queue=100, rate=10_000, work=0.3, seconds=LONG_SECONDS)))
        for command in ("import", "run", "check"):
            _, seconds, megabytes = cost_of([os.environ["POOLSCOPE"], command, str(file)])
            print(f"  {command} of {LONG_SECONDS} s at 10,000 tasks/s ({file.stat().st_size / 2**20:.0f} MB): "
                  f"{seconds:.1f} s, {megabytes:.0f} MB", flush=True)
