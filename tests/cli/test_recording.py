"""Records real JVMs, and holds the recordings against the services' own counts."""

import json
import subprocess
import tomllib
import unittest
from pathlib import Path
from typing import Any

from program import ROOT, ProgramTest, json_of, poolscope
from services import Counts, Running, counts_in, java, load_shop, recording

SAMPLE = ROOT / "tests/samples/format-1/shop.poolrec"
SAMPLE_COUNTS = [("http-nio-8080-exec", 1674, 0), ("orders", 1674, 430)]


class RecordingTest(ProgramTest):
    def record(self, service: str, **settings: object) -> tuple[Path, Counts]:
        file = self.folder / "service.poolrec"
        done = subprocess.run(recording(file, java(service, **settings)), capture_output=True, text=True, check=True)
        return file, counts_in(done.stdout)

    def pools_in(self, file: Path) -> dict[str, Any]:
        check = json_of("check", file)
        self.assertEqual(check["dropped_events"], 0)
        return {pool["name"]: pool for pool in check["pools"]}

    def scenario_in(self, file: Path) -> dict[str, Any]:
        return tomllib.loads(poolscope("import", file).stdout)

    def assert_counts(self, pool: Any, own: Counts) -> None:
        keys = ("submitted", "completed", "rejected", "caller_ran", "largest")
        self.assertEqual({key: pool["recorded"][key] for key in keys}, {key: own[key] for key in keys})

    def test_counts_are_exact_under_each_policy(self) -> None:
        for policy in ("abort", "caller-runs", "discard", "discard-oldest"):
            for handler in (policy, "own-" + policy.replace("discard-oldest", "block")):
                with self.subTest(handler):
                    file, own = self.record("Orders", policy=handler, core=2, max=3, queue=4, rate=600, seconds=0.3)
                    pool = self.pools_in(file)["orders"]
                    self.assert_counts(pool, own)
                    self.assertEqual(pool["settings"],
                                     {"core": 2, "max": 3, "queue": 4, "policy": handler.removeprefix("own-")})
                    self.assertEqual("pool.orders.policy" in self.scenario_in(file).get("guessed", []),
                                     handler != policy)

    def test_no_size_is_named_for_a_caller_that_never_catches_up(self) -> None:
        file, _ = self.record("Orders", policy="caller-runs", core=2, queue=2, rate=600, seconds=1.5)
        tuning = json.loads(poolscope("tune", file, "--goal", "p95<=80ms", "--json").stdout)
        self.assertEqual((tuning["met"], tuning["binds"]["code"]), (False, "hidden-limit"))
        self.assertIn("kept a caller behind", tuning["binds"]["message"])

    def test_a_queue_with_no_room_for_a_pause_is_doubted(self) -> None:
        for queue, doubted in ((2, True), (40, False)):
            tuning = json_of("tune", ROOT / "resources/sample.poolrec", "--goal=lost<=90%",
                             "--vary=connections.db.size=20", "--vary=pool.orders.size=64",
                             f"--vary=pool.orders.queue={queue}")
            self.assertEqual(any("no room for a pause" in doubt for doubt in tuning["doubts"]), doubted)

    def test_springs_pool_and_the_class_inside_its_future(self) -> None:
        file, own = self.record("Orders", pool="spring", core=1, max=4, queue=0, rate=500, seconds=0.4)
        self.assert_counts(self.pools_in(file)["orders"], own)
        self.assertEqual([source["name"] for source in self.scenario_in(file)["source"]], ["Order"])

    def test_a_setting_that_the_service_changes(self) -> None:
        file, _ = self.record("Orders", core=2, max=2, later_max=5, seconds=1)
        self.assertEqual([change["max"] for change in self.scenario_in(file)["change"]], [5])

    def test_waiting_for_a_call_is_not_work(self) -> None:
        for how in ("future", "completable", "latch"):
            with self.subTest(how):
                file, own = self.record("Calls", how=how, rate=150, work=40, seconds=0.8)
                pools = self.pools_in(file)
                self.assertEqual([pools[name]["recorded"]["submitted"] for name in ("front", "back")],
                                 [own["submitted"], own["calls"]])
                self.assertEqual([call.get("wait") for call in self.scenario_in(file)["source"][0]["call"]], [None])
                lost = [row["lost_share"]["mean"]
                        for row in json_of("compare", file, "--vary", "pool.back.size=2,8", "--runs", "1")["rows"]]
                self.assertLess(lost[1], lost[0] / 2)

    def test_a_call_that_times_out(self) -> None:
        file, _ = self.record("Calls", how="timeout", rate=150, work=40, seconds=0.5)
        call = self.scenario_in(file)["source"][0]["call"][0]
        self.assertEqual((call["wait"], call["on_timeout"]), ("60ms", "interrupt"))

    def test_tomcat_an_executor_and_connections(self) -> None:
        file = self.folder / "shop.poolrec"
        with Running(recording(file, java("Shop", folder=self.folder, orders=6, queue=4, db=2))) as shop:
            # The first requests load classes. On a busy machine, a full load would mostly wait for that.
            load_shop(shop.greeting, rate=3, seconds=1, query_ms=30, seed=1)
            load_shop(shop.greeting, rate=120, seconds=2, query_ms=30, seed=1)
            own = shop.stop()
        (tomcat, orders) = self.pools_in(file).values()
        self.assertRegex(tomcat["name"], "^http-nio-.*-exec$")
        self.assertEqual(tomcat["recorded"]["submitted"], own["tomcat"])
        self.assertEqual([orders["recorded"][key] for key in ("submitted", "completed", "rejected")],
                         [own[key] for key in ("submitted", "completed", "rejected")])
        self.assertEqual(json_of("check", file)["requests"]["recorded"]["lost_share"],
                         1 - (own["tomcat"] - own["rejected"]) / own["tomcat"])
        self.assertEqual(orders["settings"]["connections"], 2)
        self.assertIn("connection-bound", [warning["code"] for warning in json_of("run", file)["warnings"]])

    def test_names_stay_text(self) -> None:
        file, _ = self.record("Orders", name='<b>a.b</b>&"x', seconds=0.1)
        self.assertEqual(list(self.pools_in(file)), ["-b-a-b--b---x"])
        self.assertEqual(poolscope("run", file, "--set", "pool.-b-a-b--b---x.size=9").returncode, 0)


class SampleTest(ProgramTest):
    """Needs no Java."""

    def test_format_1_opens_whole(self) -> None:
        check = json_of("check", SAMPLE)
        self.assertTrue(check["agrees"])
        self.assertEqual([(pool["name"], pool["recorded"]["submitted"], pool["recorded"]["rejected"])
                          for pool in check["pools"]], SAMPLE_COUNTS)

    def test_format_2_opens_whole(self) -> None:
        check = json_of("check", ROOT / "tests/samples/format-2/calls.poolrec")
        self.assertEqual([(pool["name"], pool["recorded"]["submitted"], pool["recorded"]["rejected"])
                          for pool in check["pools"]], [("front", 163, 105), ("back", 58, 0)])

    def test_a_renamed_pool_is_still_checked_against_a_recording(self) -> None:
        text = poolscope("import", SAMPLE).stdout.replace('"http-nio-8080-exec"', '"web"')
        check = json_of("check", self.write("renamed.toml", text), "--against", SAMPLE)
        self.assertEqual([(pool["name"], pool["recorded"]["submitted"]) for pool in check["pools"]],
                         [("web", 1674), ("orders", 1674)])

    def test_its_review_covers_the_whole_load_and_shows_no_made_up_callers(self) -> None:
        pages = []
        for moment in ("2s", "25s"):
            poolscope("render", SAMPLE, "--at", moment, "--runs", "1", "-o", self.folder / "review.html")
            pages.append((self.folder / "review.html").read_text())
        for page in pages:
            self.assertIn("1,674", page)
            self.assertNotRegex(page, r">\s*100,?000\s*<")

    def test_its_scenario_plays_as_it_does(self) -> None:
        scenario = self.write("shop.toml", poolscope("import", SAMPLE).stdout)
        self.assertEqual(json_of("run", scenario), json_of("run", SAMPLE))

    def test_tune_finds_that_the_connections_are_at_fault(self) -> None:
        tuning = json_of("tune", SAMPLE, "--goal", "lost<=0.5%", "--goal", "p95<=400ms", "--runs", "3")
        self.assertTrue(tuning["met"] and tuning["check"]["agrees"])
        self.assertGreater(tuning["best"]["set"]["connections.db.size"], 3)

    def test_a_picture_says_which_it_shows(self) -> None:
        for changes, words in (((), "what really happened"), (("--set", "connections.db.size=8"), "a what-if")):
            poolscope("render", SAMPLE, *changes, "--at", "20s", "-o", self.folder / "shop.svg")
            self.assertIn("This is " + words, (self.folder / "shop.svg").read_text())

    def test_a_cut_or_damaged_one_opens_as_far_as_it_is_whole(self) -> None:
        whole = SAMPLE.read_bytes()
        middle = len(whole) // 2
        for content, words in ((whole[:middle], "cut short"), (whole[:middle] + b"junk" + whole[middle:], "damaged")):
            (self.folder / "part.poolrec").write_bytes(content)
            check = json_of("check", self.folder / "part.poolrec")
            self.assertIn(words, check["notes"][0])
            self.assertAlmostEqual(check["pools"][0]["recorded"]["submitted"] / SAMPLE_COUNTS[0][1], 0.5, delta=0.1)

    def test_what_is_no_recording(self) -> None:
        self.assert_bad_input("is no recording", "run", self.write("empty.poolrec", ""))
        (self.folder / "new.poolrec").write_bytes(SAMPLE.read_bytes()[:8] + b"\3\0\0\0")
        self.assert_bad_input("format 3, which takes a newer version", "run", self.folder / "new.poolrec")
        (self.folder / "idle.poolrec").write_bytes(SAMPLE.read_bytes()[:12])
        self.assert_bad_input("while new ones arrive", "check", self.folder / "idle.poolrec")


if __name__ == "__main__":
    unittest.main()
