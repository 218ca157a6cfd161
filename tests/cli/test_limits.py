"""Bad input and runaway pools, under a cap on memory and on processor time."""

import json
import os
import resource
import subprocess
import unittest
from pathlib import Path

from program import ROOT, ProgramTest

GIGABYTE = 1 << 30
SOURCE = "[[source]]\nrate = 5\nwork = '1s'\ncount = 9\n"


def capped(*arguments: str | Path, gigabytes: float = 1, seconds: int = 10,
           stack_gigabytes: int = 0) -> subprocess.CompletedProcess[str]:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (int(gigabytes * GIGABYTE),) * 2)
        if stack_gigabytes:
            resource.setrlimit(resource.RLIMIT_STACK, (stack_gigabytes * GIGABYTE,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (seconds,) * 2)

    return subprocess.run([os.environ["POOLSCOPE"], *arguments], capture_output=True, text=True, errors="replace",
                          preexec_fn=cap, check=False)


class BadInput(ProgramTest):
    def assert_refused(self, content: str | bytes, message: str, size: int = 0) -> None:
        file = self.folder / "bad.toml"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        if size:
            os.truncate(file, size)
        with self.subTest(message):
            done = capped("run", file)
            self.assertEqual((done.returncode, done.stdout), (2, ""), done.stderr)
            self.assertRegex(done.stderr, f"bad.toml{message}")

    def test_values(self) -> None:
        self.assert_refused("[pool]\nkeep_alvie = '1s'", ", line 2: .*keep_alive")
        self.assert_refused("pool.core = 2\n[[change]]\nat = '1s'\ncore = 3", ", line 4: .*max")
        self.assert_refused("\nduration = '99999999999999999999h'", ", line 2: duration")
        self.assert_refused(SOURCE.replace("5", "nan"), ", line 2: .*rate")
        self.assert_refused(SOURCE.replace("count = 9", ""), ", line 1: .*duration")
        for table, key in (("[pool]", "core"), ("[pool]", "max"), ("[connections]", "size"), (SOURCE, "callers")):
            self.assert_refused(f"{table}\n{key} = 100_001", f", line \\d: .*{key}.*100,?000")

    def test_files(self) -> None:
        self.assert_refused("a = " + "[" * 1_000_000, ", line 1: ")
        self.assert_refused("a = " + "{ a = " * 1_000_000, ", line 1: ")
        self.assert_refused("a" + ".a" * 1_000_000 + " = 1", ", line 1: ")
        self.assert_refused(SOURCE[:SOURCE.index("s'")], ", line 3: ")
        self.assert_refused(bytes(range(128, 256)), ".*UTF-8")
        self.assert_refused(b"", ".*64 MB", size=(64 << 20) + 1)
        self.assert_refused(b"", ", line 1: ", size=64 << 20)
        self.assert_refused((ROOT / "tests/samples/format-1/picture.png").read_bytes()[:200], ".*damaged")

    def test_a_file_with_no_end(self) -> None:
        for arguments in (["run", "/dev/zero"], ["import", "/dev/zero"],
                          ["run", "ten-tasks", "--set", "source.0.trace=/dev/zero"]):
            self.assertEqual(capped(*arguments).returncode, 2, arguments)

    def test_a_trace_above_two_gigabytes(self) -> None:
        os.truncate(self.write("huge.csv", "at,work\n"), 2 * GIGABYTE + 1)
        self.assert_refused("[[source]]\ntrace = 'huge.csv'", ", line 2: .*huge.csv.*2 GB")


class Explosions(ProgramTest):
    def ended_by_limit(self, scenario: str, *arguments: str, gigabytes: float) -> dict[str, int]:
        done = capped("run", self.write("boom.toml", scenario), "--json", *arguments, gigabytes=gigabytes, seconds=120)
        self.assertEqual(done.returncode, 0, done.stderr)
        report = json.loads(done.stdout)
        self.assertIn("limit-reached", [warning["code"] for warning in report["warnings"]])
        self.assertFalse({"falling-behind", "burst-rejections"} & {warning["code"] for warning in report["warnings"]})
        return {"largest": report["pool"]["largest"],
                "waiting": report["totals"]["unfinished"] + report["totals"]["compensated"] + report["backlog"]}

    def test_threads(self) -> None:
        cached = "duration = '1h'\npool = { max = 'unbounded', queue = 0 }\nsource = [{ rate = 1e5, work = '1h' }]"
        self.assertAlmostEqual(self.ended_by_limit(cached, gigabytes=4)["largest"], 20_000, delta=5)
        self.assertAlmostEqual(self.ended_by_limit(cached, "--clock=real", gigabytes=1000)["largest"], 4000, delta=5)
        for clock in ("virtual", "real"):
            self.ended_by_limit(cached, f"--clock={clock}", gigabytes=1)  # the system's limit comes first

    def test_children_and_one_off_threads(self) -> None:
        self.ended_by_limit("pool = { queue = 0, policy = 'new-thread' }\n"
                            "task = [{ at = '0s', work = '1h', children = 50_000 }]", gigabytes=4)

    def test_waiting_tasks(self) -> None:
        for pool in ("queue = 'unbounded'", "queue = 0, policy = 'block'", "queue = 0, policy = 'compensate'"):
            flood = f"duration = '1h'\npool = {{ {pool} }}\nsource = [{{ rate = 1e6, work = '1h' }}]"
            self.assertAlmostEqual(self.ended_by_limit(flood, gigabytes=4)["waiting"], 10_000_000, delta=5)

    def test_memory(self) -> None:
        for pool in ("queue = 'unbounded'", "queue = 0, policy = 'compensate'"):
            flood = f"duration = '1h'\npool = {{ {pool} }}\nsource = [{{ rate = 1e6, work = '1h' }}]"
            for gigabytes in (0.4, 0.57):
                self.assertGreater(self.ended_by_limit(flood, gigabytes=gigabytes)["waiting"], 100_000)

    def test_no_thread_can_start(self) -> None:
        for command in (["run", "--clock=real"], ["run", "--clock=real", "--set=pool.prestart=true"],
                        ["compare", "--vary=pool.queue=1,2"]):
            done = capped(command[0], "ten-tasks", *command[1:], gigabytes=2, stack_gigabytes=3)
            with self.subTest(command):
                self.assertIn(done.returncode, (0, 1), done.stderr)
                self.assertNotIn("terminate", done.stderr)
                if command[0] == "run":
                    self.assertIn("more threads than the system", " ".join((done.stdout + done.stderr).split()))


if __name__ == "__main__":
    unittest.main()
