"""No command destroys a file, gives a path away, or drops its input in silence."""

import gzip
import os
import shutil
import subprocess
import unittest
from pathlib import Path

from program import ROOT, ProgramTest, json_of, poolscope

SAMPLE = ROOT / "tests/samples/format-1/shop.poolrec"
LOAD = "at_ms,work_ms\n" + "".join(f"{row * 100},{50 + row}\n" for row in range(30))
SETTINGS = "server.tomcat.threads.max=40\nspring.datasource.hikari.maximum-pool-size=5\n"
CODE = "class Pools { ExecutorService mail = Executors.newFixedThreadPool(7); }"
REJECTION = ("Task t rejected from java.util.concurrent.ThreadPoolExecutor@1[Running, pool size = 13, "
             "active threads = 13, queued tasks = 9, completed tasks = 9]\n")


class WithLoad(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "private").mkdir()
        self.load = self.write("private/load.csv", LOAD)
        self.scenario = self.write("private/load.toml", "[[source]]\ntrace = 'load.csv'")


class Outputs(WithLoad):
    def assert_kept(self, file: Path, why: str, *arguments: str | Path) -> None:
        before = file.read_bytes()
        self.assert_bad_input(why, *arguments, "-o", file)
        self.assertEqual(file.read_bytes(), before)

    def test_an_input_is_never_replaced(self) -> None:
        self.assert_kept(self.load, "being read", "render", self.scenario)
        (self.folder / "link.csv").symlink_to(self.load)
        self.assert_kept(self.folder / "link.csv", "being read", "render", self.scenario)
        poolscope("render", "ten-tasks", "-o", self.folder / "a.png")
        self.assert_kept(self.folder / "a.png", "being read", "render", self.folder / "a.png")

    def test_only_a_file_of_the_same_kind_is_replaced(self) -> None:
        commands = {ending: ["render", "ten-tasks", "--at", "1s"] for ending in "png svg pdf gif html json csv".split()}
        for ending, command in (commands | {"jar": ["agent"], "key.pdf": ["lesson", "sheet", "1"]}).items():
            with self.subTest(ending):
                page = b'<!DOCTYPE html>\n<html lang="en"><body><p>My own page</p></body></html>\n'
                for other in (LOAD.encode(), SAMPLE.read_bytes(), b"PK\3\4 an application", b'{"metric": 1}', page):
                    (self.folder / f"a.{ending}").write_bytes(other)
                    self.assert_kept(self.folder / f"a.{ending}", "another kind of file", *command)
                (self.folder / f"a.{ending}").write_bytes(b"")
                for _ in range(2):
                    self.assertEqual(poolscope(*command, "-o", self.folder / f"a.{ending}").returncode, 0)


class Pictures(WithLoad):
    def setUp(self) -> None:
        super().setUp()
        self.picture = self.folder / "a.png"
        poolscope("render", self.scenario, "-o", self.picture)
        self.totals = json_of("run", self.scenario)["totals"]

    def test_none_has_a_path_of_this_machine(self) -> None:
        recording = shutil.copy(SAMPLE, self.folder / "private")
        other = shutil.copy(self.load, self.folder / "private/other.csv")
        compared = ["--view", "compare", "--vary", f"source.0.trace={self.load},{other}"]
        for arguments in ([self.scenario], [recording, "--at", "2s"], [self.scenario, *compared]):
            for ending in ("png", "svg", "html"):
                self.assertEqual(poolscope("render", *arguments, "-o", self.folder / f"b.{ending}").returncode, 0)
                self.assertNotRegex((self.folder / f"b.{ending}").read_bytes(), f"private|{self.folder.name}".encode())

    def test_it_finds_its_trace_beside_itself_under_any_name(self) -> None:
        self.assert_bad_input("load.csv, which is not in the same folder", "run", self.picture)
        named = json_of("run", self.picture, "--set", f"source.0.trace.file={self.load}")
        self.assertEqual(named["totals"], self.totals)
        self.write("load.csv", LOAD.replace("79", "78"))
        self.assert_bad_input("another file than the load.csv", "run", self.picture)
        self.write("renamed.txt", LOAD)
        self.assertEqual(json_of("run", self.picture)["traces"][0]["file"], str(self.folder / "renamed.txt"))

    def test_an_older_one_opens_with_a_note(self) -> None:
        older = shutil.copy(ROOT / "tests/samples/format-1/traced.png", self.folder)
        self.write("load.csv", LOAD)
        report = json_of("run", older)
        self.assertEqual(report["totals"], self.totals)
        self.assertIn("has no hash of its trace", report["notes"][0])

    def test_a_path_that_cannot_be_written_back_is_refused(self) -> None:
        odd = os.path.join(os.fsencode(self.folder), b"\xff.poolrec")
        shutil.copy(os.fsencode(SAMPLE), odd)
        self.assert_bad_input("that path is not UTF-8", "import", os.fsdecode(odd))


class Folders(ProgramTest):
    def put(self, files: dict[str, str | bytes]) -> None:
        for name, content in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)

    def test_every_package_and_every_kind_of_log_is_read(self) -> None:
        cases: list[tuple[str, str | bytes, int]] = [
            *((f"src/main/java/{package}/Pools.java", CODE, 7)
              for package in ("out", "lib", "bin", "build", "target", "test")),
            ("logs/app.log.2.gz", gzip.compress(REJECTION.encode()), 13),
            ("logs/app.log.2026-01-01", "noise\n" * 400_000 + REJECTION, 13),
            ("logs/error", REJECTION.encode("utf-16"), 13),
            (".env", "SERVER_TOMCAT_THREADS_MAX=40", 40)]
        for name, content, size in cases:
            with self.subTest(name):
                self.put({name: content})
                try:
                    self.assertEqual(json_of("import", self.folder)["pool"]["max"], size)
                finally:
                    (self.folder / name).unlink()

    def test_what_is_not_read_is_named_with_the_reason(self) -> None:
        reasons = {"huge.log.gz": "over 64 MB", "logs.zip": "an archive", "shop.poolrec": "a recording",
                   "chart/values.yaml": "cannot be parsed", "cut.log.gz": "cannot be read", "Big.java": "at most 1 MB",
                   "dump.log": "UTF-16", "access.log": "--server", "quiet.log": "No pool", "src/test": "hold tests"}
        self.put({"src/main/Pools.java": CODE, "src/test/PoolsTest.java": CODE, "logs.zip": b"PK\3\4",
                  "huge.log.gz": gzip.compress(b"noise\n" * 12_000_000, 1), "shop.poolrec": SAMPLE.read_bytes(),
                  "chart/values.yaml": "a:\n  b: [", "cut.log.gz": gzip.compress(REJECTION.encode())[:60],
                  "Big.java": CODE + " " * 2_000_000, "dump.log": REJECTION.encode("utf-16-le"), "quiet.log": "started",
                  "access.log": (ROOT / "tests/samples/traces/tomcat10.log").read_text()})
        notes = json_of("import", self.folder)["notes"]
        for name, reason in reasons.items():
            self.assertTrue(any(name in note and reason in note for note in notes), (name, notes))
            self.assertIn(name, poolscope("import", self.folder).stdout)
        (self.folder / "src/main/Pools.java").unlink()
        self.assert_bad_input("logs.zip is left out", "import", self.folder)

    def test_an_error_names_its_file_and_its_line(self) -> None:
        self.put({"Pools.java": CODE, "conf/application.yml": "server:\n  port: 1\ninfo:\n\tversion: 1\n"})
        self.assert_bad_input("conf/application.yml: line 4 has a tab", "import", self.folder)
        self.assert_bad_input("application.yml: line 4", "import", self.folder / "Pools.java",
                              self.folder / "conf/application.yml")
        self.put({"conf/application.yml": "", "results.csv": LOAD + "soon,5\n"})
        self.assertRegex(poolscope("import", self.folder).stderr, "results.csv.* 32")
        self.assert_bad_input("alone.csv: a load test does not say", "import", self.write("alone.csv", LOAD))

    def test_more_pools_than_are_read_are_noted_and_each_keeps_its_own_variables(self) -> None:
        methods = [f"void other{n}() {{ int size = 999; }}" for n in range(300)]
        methods += [f"void make{n}() {{ int size = {n + 1}; p = Executors.newFixedThreadPool(size); }}"
                    for n in range(800)]
        source = self.write("Many.java", "class Many {\n" + "\n".join(methods) + "\n}")
        found = json_of("import", source, "--pool", "77")
        self.assertEqual(found["pool"]["max"], 77)
        self.assertIn("Only the first 100 pools", found["notes"][0])


class Encodings(WithLoad):
    def test_utf_16_reads_as_utf_8_does_or_is_refused_by_name(self) -> None:
        long_load = LOAD + "".join(f"{3000 + row},1\n" for row in range(30_000))
        for name, text, command in (("a.properties", "# 设置 😀\n" + SETTINGS, ["import", "{}"]),
                                    ("a.toml", "name = '订单 😀'\ntask = [{ at = '0s', work = '1s' }]", ["run", "{}"]),
                                    ("a.csv", long_load, ["run", str(self.scenario), "--set", "source.0.trace={}"])):
            arguments = [word.replace("{}", str(self.folder / name)) for word in command]
            self.write(name, text)
            wanted = poolscope(*arguments).stdout
            self.assertTrue(wanted)
            for encoding in ("utf-16-le", "utf-16-be"):
                with self.subTest(name=name, encoding=encoding):
                    (self.folder / name).write_bytes(("\ufeff" + text.replace("\n", "\r\n")).encode(encoding))
                    self.assertEqual(poolscope(*arguments).stdout, wanted)
                    (self.folder / name).write_bytes(text.encode(encoding))
                    self.assert_bad_input("UTF-16", *arguments)


class Commands(ProgramTest):
    def test_the_flags_of_an_answer_can_be_pasted_whatever_a_pool_is_called(self) -> None:
        for name in ("order service", "a;touch made", "$(touch made)", "`touch made`", "it's", "a\\nb", "a*", "订单 (1)"):
            with self.subTest(name):
                scenario = self.write("a.toml", f"""duration = "2s"
                    pool = [{{ name = "web", core = 4 }}, {{ name = "{name}", core = 1, queue = 1 }}]
                    source = [{{ every = "50ms", work = "2ms", call = [{{ pool = "{name}", work = "100ms" }}] }}]""")
                flags = poolscope("tune", scenario, "--goal", "lost<=1%").stdout.split("To use it:")[1].splitlines()[0]
                done = subprocess.run(["bash", "-c", f'"$POOLSCOPE" run a.toml {flags}'], cwd=self.folder,
                                      capture_output=True, text=True, check=True)
                self.assertNotIn("failed", done.stdout)
                self.assertEqual(os.listdir(self.folder), ["a.toml"])


if __name__ == "__main__":
    unittest.main()
