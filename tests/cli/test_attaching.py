"""Attaches to JVMs that it starts itself. Whatever goes wrong, they must run on."""

import os
import resource
import shutil
import signal
import subprocess
import sys
import unittest
from pathlib import Path

from program import ProgramTest, json_of, poolscope
from services import Running, counts_in, java, recording, wait_until


def is_recorded(service: Running) -> bool:
    names = subprocess.run(f"cat /proc/{service.pid}/task/*/comm", shell=True, capture_output=True, check=False).stdout
    return b"poolscope-recor" in names


class AttachingTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.file = self.folder / "订单, a=b.poolrec"

    def start_recorder(self, service: Running) -> subprocess.Popen[str]:
        recorder = subprocess.Popen([os.environ["POOLSCOPE"], "record", service.pid, "-o", self.file], text=True,
                                    stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        self.enterContext(recorder)
        self.addCleanup(recorder.kill)
        assert recorder.stderr
        self.assertIn("Recording Orders", recorder.stderr.readline())
        wait_until(lambda: self.file.stat().st_size > 4000)
        return recorder

    def assert_unharmed(self, service: Running) -> None:
        own = service.stop()
        self.assertEqual(own["submitted"], own["completed"] + own["rejected"])
        self.assertNotIn("Exception", service.errors)

    def test_one_recorder_at_a_time_and_again_after_one_is_killed(self) -> None:
        with Running(java("Orders", seconds=0)) as service:
            self.assertIn({"pid": service.process.pid, "name": "Orders"}, json_of("record", "--list")["jvms"])
            first = self.start_recorder(service)
            self.assert_bad_input("being recorded already", "record", service.pid, "-o", self.file, "--for", "1s")
            first.kill()
            wait_until(lambda: not is_recorded(service))
            self.assertEqual(json_of("check", self.file)["pools"][0]["name"], "orders")

            self.file.unlink()
            second = self.start_recorder(service)
            second.send_signal(signal.SIGINT)
            self.assertEqual(second.wait(), 0)
            check = json_of("check", self.file)
            self.assertNotIn("cut short", " ".join(check["notes"]))
            # Hooks that were woven in twice would report each task twice.
            recorded = check["pools"][0]["recorded"]
            self.assertLessEqual(recorded["unfinished"], 13)
            self.assertEqual(recorded["discarded"], 0)
            self.assert_unharmed(service)

    def test_a_full_disk(self) -> None:
        def limit_files() -> None:
            resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))

        jar = self.folder / "renamed.jar"
        poolscope("agent", "-o", jar)
        file = self.folder / "full.poolrec"
        done = subprocess.run(java("Orders", "-XX:-UsePerfData", f"-javaagent:{jar}=file={file},for=1m", rate=1000),
                              preexec_fn=limit_files, capture_output=True, text=True, check=True)
        self.assertIn("cannot be written", done.stderr)
        self.assertGreater(counts_in(done.stdout)["submitted"], 900)
        self.assertIn("cut short", json_of("check", file)["notes"][0])

    def test_a_file_that_cannot_be_made_or_is_something_else(self) -> None:
        jar = self.folder / "poolscope-agent.jar"
        poolscope("agent", "-o", jar)
        notes = self.write("notes.txt", "mine")
        for options, words in ((f"file={self.folder}/no/such", "cannot be made"), (f"file={notes}", "no recording"),
                               ("for=soon", "must be a span")):
            done = subprocess.run(java("Orders", f"-javaagent:{jar}={options}", seconds=0.01), capture_output=True,
                                  text=True, check=True)
            self.assertIn(words, done.stderr)
        self.assert_bad_input("is no recording", "record", "-o", notes, "--", "true")
        self.assert_bad_input("cannot be written", "record", "-o", self.folder / "no/such", "--", "true")
        self.assertEqual(notes.read_text(), "mine")

    def test_a_command_keeps_its_output_and_its_status(self) -> None:
        through_script = ["sh", "-c", 'exec "$@"', "sh", *java("Orders", seconds=0.1, status=7)]
        done = subprocess.run(recording(self.file, through_script), capture_output=True, text=True, check=False,
                              env=os.environ | {"XDG_CACHE_HOME": str(self.folder)})
        self.assertEqual(done.returncode, 7)
        self.assertEqual(json_of("run", self.file)["totals"]["submitted"], counts_in(done.stdout)["submitted"])
        self.assert_bad_input("could not be started", "record", "-o", self.file, "--", "no-such-program")

    def test_what_is_no_jvm_gets_no_signal(self) -> None:
        with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as other:
            self.assert_bad_input("no HotSpot JVM", "record", str(other.pid), "-o", self.file)
            other.communicate(b"\n")
            self.assertEqual(other.returncode, 0)
        self.assert_bad_input("record --list", "record", str(other.pid), "-o", self.file)

    def test_a_jvm_that_forbids_it(self) -> None:
        for option in ("-XX:+DisableAttachMechanism", "-XX:-EnableDynamicAgentLoading"):
            with Running(java("Orders", "-XX:+IgnoreUnrecognizedVMOptions", option, seconds=0)) as service:
                self.assert_bad_input("Start it with the agent", "record", service.pid, "-o", self.file, "--for", "1s")
                self.assert_unharmed(service)

    @unittest.skipUnless(os.geteuid() == 0, "only root can start another user's process")
    def test_another_users_jvm(self) -> None:
        with subprocess.Popen(["cat"], stdin=subprocess.PIPE, user="nobody") as other:
            self.assert_bad_input("Run Poolscope as nobody", "record", str(other.pid), "-o", self.file)

    def test_no_jcmd(self) -> None:
        command = java("Orders", seconds=0)
        home = Path(shutil.which(command[0]) or "").resolve().parents[1]
        runtime = self.folder / "jre"
        (runtime / "bin").mkdir(parents=True)
        shutil.copy(home / "bin/java", runtime / "bin")
        for part in home.iterdir():
            if part.name != "bin":
                (runtime / part.name).symlink_to(part)
        with Running([str(runtime / "bin/java"), *command[1:]]) as service:
            done = subprocess.run([os.environ["POOLSCOPE"], "record", service.pid, "-o", self.file],
                                  env={"PATH": "/no"},
                                  capture_output=True, text=True, check=False)
            self.assertEqual(done.returncode, 2)
            self.assertIn("Install a JDK", done.stderr)
            self.assert_unharmed(service)


if __name__ == "__main__":
    unittest.main()
