"""What docs/agent.md promises of the agent, tried on JVMs that these tests start."""

import os
import socket
import stat
import subprocess
import unittest
from pathlib import Path
from typing import Any

from program import ProgramTest, json_of, poolscope
from services import Running, counts_in, java, recording, wait_until

MEGABYTE = 1024


def findings_in(file: Path) -> dict[str, str]:
    return {warning["code"]: warning["message"] for warning in json_of("run", file)["warnings"]}


class RecordingTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.file = self.folder / "service.poolrec"

    def attach(self, service: Running, span: str) -> subprocess.CompletedProcess[str]:
        return poolscope("record", service.pid, "-o", self.file, "--for", span)

    def start(self, command: list[str]) -> subprocess.CompletedProcess[str]:
        return subprocess.run(recording(self.file, command), capture_output=True, text=True, check=False)


class Heap(RecordingTest):
    def crowded(self, collector: str, heap: str = "64m") -> Running:
        return Running(java("Crowded", f"-Xmx{heap}", f"-XX:+Use{collector}GC", "-XX:+ExitOnOutOfMemoryError"))

    def test_it_fits_a_small_room_again_and_again_and_declines_a_smaller_one(self) -> None:
        with self.crowded("G1") as service:
            service.ask(str(9 * MEGABYTE))
            for _ in range(2):
                self.assertIn("orders:", self.attach(service, "300ms").stdout)
                service.ask("used")
            service.stop()
        with self.crowded("Serial") as service:
            service.ask(str(3 * MEGABYTE))
            recorded = self.file.read_bytes()
            self.assertIn("under 4 MB of heap free", self.attach(service, "300ms").stderr)
            self.assertEqual(self.file.read_bytes(), recorded)
            service.stop()

    def test_under_a_megabyte_stays(self) -> None:
        with self.crowded("Serial", "512m") as service:
            before = int(service.ask("used"))
            for _ in range(2):
                self.assertIn("orders:", self.attach(service, "500ms").stdout)
            self.assertLess(int(service.ask("used")) - before, MEGABYTE)

    def test_it_gives_its_memory_back_when_the_service_needs_that(self) -> None:
        with self.crowded("Serial", "300m") as service:
            with subprocess.Popen([os.environ["POOLSCOPE"], "record", service.pid, "-o", self.file],
                                  stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as recorder:
                wait_until(lambda: self.file.exists() and self.file.stat().st_size > 4000)
                # That is more than there is while the agent keeps its own.
                self.assertGreater(int(service.ask(str(-3 * MEGABYTE))), 280 * MEGABYTE)
                self.assertIn("the agent gave its own back", recorder.communicate(timeout=60)[0])
            service.stop()


class Events(RecordingTest):
    def test_a_recorder_that_falls_behind_drops_events_and_says_so(self) -> None:
        # So small a heap has room for fewer events than one burst of tasks makes.
        done = self.start(java("Flood", "-Xmx8m", "-XX:+UseSerialGC", warm=0, tasks=100_000))
        self.assertEqual(done.returncode, 0)
        self.assertGreater(json_of("check", self.file)["dropped_events"], 0)
        self.assertIn("The agent dropped", done.stderr)

    def test_a_busy_pool_is_whole_after_thousands_of_others(self) -> None:
        done = self.start(java("Jam", "-Xss256k", leaked=2500, rate=500, work=1))
        report = json_of("run", self.file)
        self.assertEqual({pool["name"]: pool["totals"]["submitted"] for pool in report["pools"]},
                         {"short-lived-Report": 2500, "orders": counts_in(done.stdout)["submitted"]})
        self.assertIn("made 2500 pools", findings_in(self.file)["pool-per-request"])

    def test_a_pool_for_each_request_is_named(self) -> None:
        self.start(java("Jam", fault="pool-per-request", rate=100, work=1))
        names = [pool["name"] for pool in json_of("run", self.file)["pools"]]
        self.assertEqual(names, ["orders", "short-lived-Report"])
        self.assertIn("pool-per-request", findings_in(self.file))


class Privacy(RecordingTest):
    def test_no_request_reaches_the_file_and_only_its_owner_may_read_that(self) -> None:
        with Running(java("Jam", "-Dpassword=SECRET", fault="renames", seconds=0, work=100, key="SECRET")) as service:
            self.assertIn("orders:", self.attach(service, "500ms").stdout)
        self.assertNotRegex(self.file.read_bytes(), b"SECRET|example|GET")
        self.assertEqual(stat.S_IMODE(self.file.stat().st_mode), 0o600)

    def test_it_opens_no_socket(self) -> None:
        def sockets() -> set[str]:
            targets = {os.path.realpath(link) for link in Path(f"/proc/{service.pid}/fd").iterdir()}
            return {target for target in targets if "socket:" in target}

        jar = self.folder / "agent.jar"
        poolscope("agent", "-o", jar)
        with Running(java("Orders", f"-javaagent:{jar}=file={self.file}", seconds=0)) as service:
            wait_until(lambda: self.file.stat().st_size > 4000)
            tables = Path(f"/proc/{service.pid}/net")
            listed = "".join((tables / kind).read_text() for kind in ("tcp", "tcp6", "udp", "udp6"))
            self.assertEqual([each for each in sockets() if f" {each.split('[')[1][:-1]} " in listed], [])


class Files(RecordingTest):
    def tasks_in_folder(self) -> dict[str, int]:
        return {file.name: json_of("run", file)["totals"]["submitted"] for file in self.folder.glob("*.poolrec")}

    def orders(self, rate: int, *options: str) -> list[str]:
        return java("Orders", *options, rate=rate, seconds=0.2, work=1)

    def test_a_mistyped_command_leaves_the_earlier_recording_where_it_is(self) -> None:
        self.start(self.orders(100))
        earlier = self.file.read_bytes()
        self.assertIn("No file has changed", self.start(java("Ordrs")).stderr)
        self.assertEqual([(file, file.read_bytes()) for file in self.folder.iterdir()], [(self.file, earlier)])

    def test_a_restart_keeps_the_recording_of_the_crash(self) -> None:
        jar = self.folder / "agent.jar"
        poolscope("agent", "-o", jar)
        agent = f"-javaagent:{jar}=file={self.file}"
        with Running(java("Orders", agent, seconds=0)) as crashing:
            wait_until(lambda: self.file.stat().st_size > 4000)
            crashing.process.kill()
            crashing.process.communicate()
        crash = self.file.read_bytes()
        own = counts_in(subprocess.run(self.orders(100, agent), capture_output=True, text=True, check=True).stdout)
        self.assertEqual((self.folder / "service.1.poolrec").read_bytes(), crash)
        self.assertEqual(self.tasks_in_folder()["service.poolrec"], own["submitted"])

    def test_of_a_scripts_jvms_the_busiest_gets_the_name_and_no_folder_stays(self) -> None:
        earlier = counts_in(self.start(self.orders(50)).stdout)["submitted"]
        temporary = self.folder / "tmp"
        temporary.mkdir()
        quiet, busy, idle = (" ".join(command) for command in (self.orders(100), self.orders(1000), java("Ordrs")))
        done = subprocess.run(recording(self.file, ["sh", "-c", f"{quiet} & {busy}; wait; {idle}"]), text=True,
                              env=os.environ | {"TMPDIR": str(temporary), "XDG_CACHE_HOME": str(self.folder / "cache")},
                              capture_output=True, check=False)
        fewer, more = sorted(counts_in(line)["submitted"] for line in done.stdout.splitlines() if line.startswith("{"))
        tasks = self.tasks_in_folder()
        self.assertEqual((tasks.pop("service.poolrec"), tasks.pop("service.1.poolrec")), (more, earlier))
        self.assertEqual(list(tasks.values()), [fewer])
        self.assertIn("The earlier recording is now", done.stderr)
        self.assertEqual(list(temporary.iterdir()), [])


class DeadPools(RecordingTest):
    def assert_named(self, code: str) -> Any:
        self.assertEqual(list(findings_in(self.file)), [code])
        tuning = json_of("tune", self.file, "--goal", "lost<=1%")
        self.assertEqual((tuning["met"], tuning["binds"]["code"], tuning["headroom"]), (False, code, None))
        page = self.folder / "review.html"
        poolscope("render", self.file, "--set", "pool.size=99", "--goal", "lost<=99%", "-o", page)
        self.assertIn("No decision", page.read_text())
        return json_of("run", self.file)

    def test_a_tomcat_whose_workers_hung_before_the_attach(self) -> None:
        with Running(java("Shop", folder=self.folder, tomcat=6, spare=2)) as shop:
            for _ in range(8):
                self.enterContext(socket.create_connection(("127.0.0.1", int(shop.greeting)))).sendall(
                    b"GET /?hang HTTP/1.0\r\n\r\n")
            self.assertIn("6 of 6 workers hang", self.attach(shop, "2s").stdout)
        report = self.assert_named("hung-workers")
        self.assertEqual((report["figures"], report["totals"]["completed"], report["totals"]["unfinished"]),
                         ("recorded", 0, 8))
        self.assertIn("8, all at once", poolscope("run", self.file).stdout)
        self.assertRegex(poolscope("check", self.file).stdout, r"p99 +- +-")

    def test_a_deadlock(self) -> None:
        self.start(java("Jam", fault="deadlock", rate=400, work=30, seconds=1))
        self.assert_named("deadlock")


if __name__ == "__main__":
    unittest.main()
