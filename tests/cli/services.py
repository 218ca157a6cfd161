"""Starts the sample services of tests/jvm, and sends them load. The tests and the benchmarks share it."""

import asyncio
import json
import math
import os
import random
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

Counts = dict[str, Any]


def java(service: str, *options: str, **settings: object) -> list[str]:
    """POOLSCOPE_JAVA names another JDK's java."""
    classes = (Path(os.environ["POOLSCOPE"]).parent / "services.classpath").read_text().strip()
    return [os.environ.get("POOLSCOPE_JAVA", "java"), *options, "-cp", classes, service,
            *(f"{key}={value}" for key, value in settings.items())]


def recording(file: Path, command: list[str]) -> list[str | Path]:
    return [os.environ["POOLSCOPE"], "record", "-o", file, "--", *command]


def wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def counts_in(output: str) -> Counts:
    counts: Counts = {"submitted": 0, "completed": 0, "rejected": 0, "caller_ran": 0}
    counts.update(json.loads(output.splitlines()[-1]))
    return counts


class Running:
    """A service that serves until it is told to stop. Its first line says that it is ready."""

    def __init__(self, command: list[str] | list[str | Path]) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                                        text=True)
        assert self.process.stdout
        self.greeting = self.process.stdout.readline().strip()
        self.pid = str(self.process.pid)
        self.errors = ""

    def __enter__(self) -> "Running":
        return self

    def __exit__(self, *_: object) -> None:
        if self.process.returncode is None:
            self.process.terminate()
            self.process.communicate()

    def ask(self, line: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(line, file=self.process.stdin, flush=True)
        return self.process.stdout.readline().strip()

    def stop(self) -> Counts:
        output, self.errors = self.process.communicate("\n", timeout=60)
        assert self.process.returncode == 0, self.errors
        return counts_in(output)


def load_shop(port: str, rate: float, seconds: float, query_ms: float, seed: int) -> Counts:
    """An open loop: each request has its own connection, and goes when it is due, whatever became of the others."""
    draws = random.Random(seed)
    served: list[float] = []

    async def request(due: float, micros: int) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", int(port))
        writer.write(f"GET /?{micros} HTTP/1.0\r\n\r\n".encode())
        if b" 200" in (await reader.read())[:13]:
            served.append(time.monotonic() - due)
        writer.close()

    async def send() -> int:
        requests = []
        due = start = time.monotonic()
        while due - start < seconds:
            await asyncio.sleep(due - time.monotonic())
            micros = round(query_ms * 1000 * draws.lognormvariate(-0.125, 0.5))
            requests.append(asyncio.create_task(request(due, micros)))
            due += draws.expovariate(rate)
        await asyncio.gather(*requests)
        return len(requests)

    sent = asyncio.run(send())
    return {"submitted": sent, "completed": len(served), "rejected": sent - len(served),
            "response_p95_ms": 1000 * sorted(served)[math.ceil(0.95 * len(served)) - 1]}
