"""import and export. CXX and ENGINE_FLAGS say how to build a program against the engine."""

import json
import os
import subprocess
import unittest

from program import ROOT, ProgramTest, json_of, poolscope

SAMPLES = ROOT / "tests/samples/pools"
POOL = """pool = { core = 1, max = 2, queue = 3, keep_alive = "1500ms", allow_core_timeout = true }
change = [{ at = "1s", max = 3 }]
"""
CPP = """#include <iostream>
#include "pool.h"
#include "poolscope/runtime/virtual_runtime.h"
int main() {
    poolscope::VirtualRuntime runtime;
    const auto pool = createPool(runtime);
    int accepted = 0;
    try {
        for (; accepted < 99; ++accepted) pool->submit([&] { runtime.sleepFor(std::chrono::hours(1)); });
    } catch (const poolscope::RejectedError&) {
    }
    std::cout << accepted << ' ' << poolscope::toMilliseconds(pool->settings().keepAlive);
}
"""


class Exchange(ProgramTest):
    def exported(self, target: str, *overrides: str) -> str:
        sets = [word for override in overrides for word in ("--set", override)]
        return poolscope("export", self.write("pool.toml", POOL), "--as", target, *sets).stdout

    def output_of(self, *command: str) -> str:
        return subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.PIPE, text=True).stdout

    def test_each_sample_gives_its_pool_and_a_scenario_that_runs(self) -> None:
        for name, expected in json.loads((SAMPLES / "expected.json").read_text()).items():
            with self.subTest(name):
                pool = json_of("import", SAMPLES / name)["pool"]
                self.assertEqual({key: pool[key] for key in expected}, expected)
                report = json_of("run", self.write("imported.toml", poolscope("import", SAMPLES / name).stdout))
                if name.endswith(".log"):
                    self.assertGreater(report["totals"]["rejected"], 0)

    def test_each_trap_and_further_framework(self) -> None:
        for name, expected in json.loads((SAMPLES / "more.json").read_text()).items():
            with self.subTest(name):
                done = poolscope("import", SAMPLES / name)
                self.assertEqual(done.returncode, expected.get("exit", done.returncode), done.stderr)
                self.assertRegex(done.stdout + done.stderr, "(?i)" + str(expected.get("says", ".")))
                if done.returncode != 0:
                    continue
                found = json_of("import", SAMPLES / name)
                for table in {"pool", "connections"} & expected.keys():
                    self.assertEqual(found.get(table), expected[table] and found[table] | expected[table])
                report = json_of("run", self.write("imported.toml", done.stdout))
                self.assertGreater(report["totals"]["submitted"], 0)

    def test_limits_inferred_from_a_message_are_guesses(self) -> None:
        self.assertLessEqual({"core", "max", "queue"}, set(json_of("import", SAMPLES / "jdk-rejection.log")["guessed"]))
        self.assertEqual(json_of("import", SAMPLES / "PoolConfig.java")["guessed"], [])

    def test_several_pools_are_listed_and_chosen(self) -> None:
        text = "a = Executors.newFixedThreadPool(2);\nb = Executors.newFixedThreadPool(5);"
        self.assertIn("--pool 2  JDK newFixedThreadPool: b, line 2", poolscope("import", "-", stdin=text).stdout)
        self.assertEqual(json_of("import", self.write("A.java", text), "--pool", "2")["pool"]["max"], 5)
        self.assert_bad_input("from 1 to 2", "import", self.folder / "A.java", "--pool", "3")
        self.assert_bad_input("server.xml", "import", self.write("none.txt", "hello"))
        self.assert_bad_input("No such file", "import", "missing.txt")

    def test_a_diff_is_in_the_keys_of_the_imported_product(self) -> None:
        settings = "server.tomcat.threads.max=50\nspring.datasource.hikari.maximum-pool-size=10\n"
        scenario = self.write("imported.toml", poolscope("import", "-", stdin=settings).stdout)
        diff = poolscope("export", scenario, "--set", "pool.max=80", "--set", "connections.size=16", "--diff").stdout
        self.assertIn("- server.tomcat.threads.max=50\n+ server.tomcat.threads.max=80\n", diff)
        self.assertIn("+ spring.datasource.hikari.maximum-pool-size=16\n", diff)
        self.assertNotIn("min-spare", diff)
        self.assertIn("No setting", poolscope("export", scenario, "--diff").stdout)
        self.assert_bad_input("--as is required", "export", scenario)

    def test_the_cpp_compiles_and_holds_as_many_tasks(self) -> None:
        self.write("pool.h", self.exported("cpp", "pool.policy=['retry', { kind = 'block', timeout = '5ms' }]"))
        self.write("main.cpp", CPP)
        self.output_of(os.environ["CXX"], "-std=c++20", "main.cpp", *os.environ["ENGINE_FLAGS"].split("|"))
        self.assertEqual(self.output_of("./a.out"), "6 1500")


if __name__ == "__main__":
    unittest.main()
