"""Several pools, through each command."""

import csv
import json
import subprocess
import tomllib
import unittest
from pathlib import Path
from xml.etree import ElementTree

from program import ROOT, ProgramTest, json_of, poolscope

SETTINGS = """server.tomcat.threads.max=40
server.tomcat.threads.max-queue-capacity=10
spring.datasource.hikari.maximum-pool-size=4
orders.workers=12
"""
CODE = """class Pools {
  @Value("${orders.workers}") int workers;
  ExecutorService orders = new ThreadPoolExecutor(workers, workers, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
}"""


def thread(name: str, *frames: str) -> str:
    return f'"{name}" #1 prio=5\n' + "".join(f"\tat {frame}(Unknown Source)\n" for frame in frames) + "\n"


def dump() -> str:
    tomcat = "org.apache.tomcat.util.threads.ThreadPoolExecutor.runWorker"
    jdk = "java.util.concurrent.ThreadPoolExecutor.runWorker"
    return ("".join(thread(f"http-nio-8080-exec-{n}", "java.util.concurrent.FutureTask.awaitDone", tomcat)
                    for n in range(40))
            + "".join(thread(f"orders-{n}", "com.zaxxer.hikari.util.ConcurrentBag.borrow" if n > 3 else "Db.query", jdk)
                      for n in range(12)))


class Systems(ProgramTest):
    def findings(self, *files: Path) -> tuple[dict[str, str], list[str]]:
        text = poolscope("import", *files).stdout
        warnings = json_of("run", self.write("imported.toml", text))["warnings"]
        return {each["code"]: each["pool"] for each in warnings}, tomllib.loads(text)["guessed"]

    def test_an_applications_files_become_one_system(self) -> None:
        (self.folder / "app/target").mkdir(parents=True)
        files = [self.write("app/application.properties", SETTINGS), self.write("app/Pools.java", CODE)]
        self.write("app/target/Stale.java", CODE.replace("orders", "stale"))
        self.write("app/notes.txt", "nothing")
        system = json_of("import", self.folder / "app")["system"]
        self.assertEqual([(pool["name"], pool["max"]) for pool in system["pools"]], [("tomcat", 40), ("orders", 12)])
        self.assertEqual(system["calls"], [{"from": "tomcat", "to": "orders", "guess": True},
                                           {"from": "orders", "to": "db", "guess": True}])
        self.assertEqual(system, json_of("import", *files)["system"])
        for as_on_windows in ("app/*.*", 'app"', 'app" '):
            self.assertEqual(system["pools"], json_of("import", self.folder / as_on_windows)["system"]["pools"])
        self.assert_bad_input("no file matches", "import", self.folder / "app/*.kt")
        self.assertIn("source.call", self.findings(*files)[1])
        self.assertEqual(tomllib.loads(poolscope("import", *files, "--pool", "2").stdout)["pool"]["max"], 12)

    def test_nobody_waits_for_an_async_method_with_no_result(self) -> None:
        files = [self.write("a.properties", SETTINGS), self.write("Pools.java", CODE)]
        for result, wait in (("void", "none"), ("CompletableFuture<Order>", None)):
            service = self.write("Shop.java", f'class Shop {{ @Async("orders") public {result} place() {{ }} }}')
            calls = tomllib.loads(poolscope("import", *files, service).stdout)["source"][0]["call"]
            self.assertEqual(calls[0].get("wait"), wait)

    def test_tune_does_not_drop_work_that_nobody_waits_for(self) -> None:
        scenario = self.write("mail.toml", """duration = "30s"
            pool = [{ core = 50 }, { name = "mail", core = 2, queue = 10, policy = "discard" }]
            source = [{ rate = 50, work = "5ms", call = [{ pool = "mail", work = "200ms", wait = "none" }] }]""")
        tuned = json_of("tune", scenario, "--goal", "lost<=1%")
        self.assertTrue(tuned["met"])
        self.assertNotIn("silent-loss", tuned["best"]["warnings"])

    def test_a_dump_gives_the_calls_and_the_finding(self) -> None:
        threads = self.write("threads.txt", dump())
        for files in ([threads], [threads, self.write("a.properties", SETTINGS), self.write("Pools.java", CODE)]):
            found, guessed = self.findings(*files)
            self.assertEqual(found, {"connection-bound": "db", "waits-on-pool": "tomcat"})
            self.assertNotIn("source.call", guessed)
            self.assertIn("the connections are what binds", poolscope("import", *files).stdout)

    def test_a_system_is_checked_against_its_load_test(self) -> None:
        files = [*(ROOT / "tests/samples/incidents/connections-at-fault").iterdir(),
                 self.write("server.yml", "server:\n  tomcat:\n    threads:\n      max: 200\n")]
        checked = json_of("check", self.write("imported.toml", poolscope("import", *files).stdout))
        self.assertEqual([pool["name"] for pool in checked["pools"]], ["tomcat", "orders"])
        self.assertTrue(checked["agrees"], checked["message"])

    def test_export_gives_each_pool_whatever_it_is_called(self) -> None:
        scenario = self.write("odd.toml", """
            pool = [{ name = "a b */", core = 3 }, { name = "aB", core = 5 }, { name = "订单", core = 7 }]
            connections = [{ name = "db -->", size = 11 }, { name = "cache", size = 13 }]""")
        self.write("Pool.java", poolscope("export", scenario, "--as", "java").stdout)
        self.write("Main.java", """public class Main { public static void main(String[] none) {
            System.out.print(Pool.create().getCorePoolSize() + " " + Pool.createAB2().getCorePoolSize()
                + " " + Pool.createPool3().getCorePoolSize()); } }""")
        subprocess.run(["javac", "Pool.java", "Main.java"], cwd=self.folder, check=True)
        self.assertEqual(subprocess.check_output(["java", "Main"], cwd=self.folder, text=True), "3 5 7")
        server = ElementTree.fromstring(f"<a>{poolscope('export', scenario, '--as', 'tomcat').stdout}</a>")
        self.assertEqual([each.get("maxThreads") or each.get("maxTotal") for each in server],
                         ["3", "5", "7", "11", "13"])

    def test_for_spring_the_web_server_is_no_bean(self) -> None:
        settings = poolscope("export", "who-is-at-fault", "--as", "spring").stdout
        self.assertIn("server.tomcat.threads.max=60\n// server.tomcat.threads.max-queue-capacity=20\n", settings)
        self.assertEqual(settings.count("@Bean"), 1)
        self.assertIn("ThreadPoolTaskExecutor orders()", settings)

    def test_the_map_comes_in_every_format(self) -> None:
        for suffix in ("png", "svg", "pdf", "gif", "html", "json", "csv"):
            times = ["--from", "12s", "--to", "12.3s"] if suffix == "gif" else ["--at", "20s"]
            done = poolscope("render", "who-is-at-fault", "--view", "map", *times, "--runs", "1",
                             "-o", self.folder / f"map.{suffix}")
            self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn("The jam starts at db", (self.folder / "map.svg").read_text())
        page = (self.folder / "map.html").read_text()
        self.assertLess(page.index("The jam starts at db"), page.index("<h2>"))
        events = json.loads((self.folder / "map.json").read_text())["traceEvents"]
        self.assertEqual([each["args"]["name"] for each in events if each["name"] == "process_name"],
                         ["tomcat", "orders"])
        tasks = list(csv.DictReader((self.folder / "map.csv").read_text().splitlines()))
        self.assertEqual({tasks[int(task["parent"])]["pool"] for task in tasks if task["parent"]}, {"tomcat"})
        self.assert_bad_input("several pools", "render", "ten-tasks", "--view", "map", "-o", self.folder / "a.png")
        self.assert_bad_input("no pool has", "render", "bulkhead", "--pool", "nope", "-o", self.folder / "a.png")

    def test_compare_varies_any_pool_and_tells_the_sources_apart(self) -> None:
        rows = json_of("compare", "bulkhead", "--set=duration=30s", "--vary=pool.partner.size=6,40", "--runs=2")["rows"]
        search = [row["sources"][0]["lost_share"]["mean"] for row in rows]
        self.assertEqual(search[0], 0)
        self.assertGreater(search[1], 0.1)


if __name__ == "__main__":
    unittest.main()
