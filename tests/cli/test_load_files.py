"""Load files as their tools write them."""

import csv
import gzip
import json
import os
import shutil
import statistics
import subprocess
import unittest
from pathlib import Path
from typing import Any

from program import ROOT, ProgramTest, json_of, poolscope

SAMPLES = ROOT / "tests/samples/traces"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())
OF_TOOLS = ROOT / "tests/samples/load-tools"
ROOMY = 'pool = { core = 0, max = "unbounded", queue = 0 }\n'


class LoadFiles(ProgramTest):
    def scenario(self, source: str, pool: str = ROOMY) -> Path:
        return self.write("load.toml", f"{pool}source = [{source}]\n")

    def played(self, source: str) -> tuple[int, float, float]:
        """How many tasks, their mean work in milliseconds, and the seconds from the first arrival to the last."""
        tasks = json_of("run", self.scenario(source), "--tasks")["tasks"]
        arrivals = [task["submitted_ms"] for task in tasks]
        work = statistics.mean(task["ended_ms"] - task["started_ms"] for task in tasks)
        return len(tasks), work, (max(arrivals) - min(arrivals)) / 1000

    def assert_sample(self, expected: Any) -> None:
        for found, key in zip(self.played(expected["source"]), ("tasks", "mean_work_ms", "span_s")):
            self.assertAlmostEqual(found, expected[key], delta=expected[key] * expected["within"], msg=key)

    def test_each_sample_gives_its_load_and_says_what_it_made_of_it(self) -> None:
        for name, expected in EXPECTED.items():
            with self.subTest(name):
                shutil.copy(SAMPLES / name, self.folder)
                done = poolscope("run", self.scenario(expected["source"]))
                self.assertRegex(done.stdout + done.stderr, "(?i)" + str(expected.get("says", ".")))
                if not (expected.get("may_refuse") and done.returncode == 2):
                    self.assert_sample(expected)

    def test_a_sample_that_has_been_through_other_hands(self) -> None:
        for name, expected in EXPECTED.items():
            text = (SAMPLES / name).read_bytes()
            for how, changed in {"Windows": b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n"), "gzip": gzip.compress(text),
                                 "empty rows": text.replace(b"\n", b"\n\n") + b"\n"}.items():
                with self.subTest(name, how=how):
                    (self.folder / name).write_bytes(changed)
                    if not expected.get("may_refuse"):
                        self.assert_sample(expected)

    def test_tune_finds_the_size_that_the_service_needed(self) -> None:
        for name, expected in EXPECTED.items():
            if "tune" not in expected:
                continue
            with self.subTest(name):
                shutil.copy(SAMPLES / name, self.folder)
                goals = [word for goal in expected["tune"]["goal"] for word in ("--goal", goal)]
                scenario = self.scenario(expected["source"], "pool = { core = 2, max = 2, queue = 20 }\n")
                tuning = json_of("tune", scenario, *goals)
                least, most = expected["tune"]["workers"]
                self.assertIn(tuning["best"]["set"]["pool.size"], range(least, most + 1))

    def test_what_the_real_tools_wrote_of_a_service_that_works_40_ms(self) -> None:
        with (OF_TOOLS / "served.csv").open() as counts:
            for row in csv.DictReader(counts):
                with self.subTest(row["file"]):
                    file = json.dumps(str(OF_TOOLS / row["file"]))
                    keys = f'{{ file = {file}, server = "nginx" }}' if row["file"].startswith("nginx") else file
                    own_work = ', work = "42ms"' if row["file"] == "nginx-stock.log" else ""
                    tasks, work, _ = self.played(f"{{ trace = {keys}{own_work} }}")
                    self.assertAlmostEqual(tasks, int(row["requests"]), delta=tasks * 0.05)
                    self.assertAlmostEqual(work, 45, delta=5)

    def test_labels_are_sources_of_their_own(self) -> None:
        rows = [f"{1700000000000 + 100 * row},{10 if row % 4 else 70},{'list' if row % 4 else 'pay'},200,true"
                for row in range(40)]
        self.write("run.jtl", "\n".join(["timeStamp,elapsed,label,responseCode,success", *rows]))
        self.assertEqual(self.played('{ trace = { file = "run.jtl", label = "pay" } }')[:2], (10, 70))
        report = json_of("run", self.scenario('{ trace = { file = "run.jtl", by_label = true } }'))
        self.assertEqual({source["name"]: source["totals"]["submitted"] for source in report["sources"]},
                         {"pay": 10, "list": 30})
        self.assert_bad_input("pay", "run", self.scenario('{ trace = { file = "run.jtl", label = "none" } }'))

    def test_a_relative_path_is_from_the_scenario_in_an_override_too(self) -> None:
        shutil.copy(SAMPLES / "hey-rows.csv", self.folder)
        command = [os.environ["POOLSCOPE"], "run", str(self.scenario('{ trace = "other.csv" }')), "--set"]
        found = subprocess.run([*command, "source.0.trace=hey-rows.csv"], cwd=SAMPLES, capture_output=True, check=False)
        self.assertEqual(found.returncode, 0)
        lost = subprocess.run([*command, "source.0.trace=wrk.txt"], cwd=SAMPLES, capture_output=True, text=True,
                              check=False)
        self.assertIn(str(self.folder), lost.stderr)


if __name__ == "__main__":
    unittest.main()
