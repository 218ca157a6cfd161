"""What export prints must start, take work and shut down on the real JDK, Spring and Tomcat."""

import os
import subprocess
import unittest
from pathlib import Path

from program import ROOT, ProgramTest, poolscope

JARS = [f"/usr/share/java/{name}.jar" for name in (
    "tomcat10-embed-core", "tomcat10-annotations-api", "commons-logging", "spring3-aop", "spring3-beans",
    "spring3-context", "spring3-core", "spring3-expression")]
CLASSES = os.pathsep.join([".", *JARS])

# Each with its workers at the start, the tasks that it holds before it refuses, and its workers by then.
POOLS = {
    "core = 2, max = 4, queue = 3": (0, 7, 4),
    "core = 3, max = 3, queue = 2, prestart = true, keep_alive = '1500ms', allow_core_timeout = true": (3, 5, 3),
    "core = 0, max = 2, queue = 1, keep_alive = 'forever'": (0, 3, 2),
    "core = 1, max = 3, queue = 0, keep_alive = '0s'": (0, 3, 3),
    "core = 1, max = 2, queue = 2, order = 'lifo', policy = { kind = 'block', timeout = '5ms' }": (0, 4, 2),
    "core = 2, max = 2, queue = 'unbounded'": (0, 40, 2),
}
SERVER = """<Server port="-1"><Service name="Catalina">
%s<Connector executor="pool" port="0" address="127.0.0.1"/>
<Engine name="Catalina" defaultHost="localhost"><Host name="localhost"/></Engine>
</Service></Server>
"""
BEANS = """import java.util.concurrent.*;
import org.springframework.context.annotation.*;
import org.springframework.scheduling.concurrent.*;
public class Beans%d {
%s}
"""


class ExportsRun(ProgramTest):
    def exported(self, pool: str, target: str) -> str:
        return poolscope("export", self.write("pool.toml", f"pool = {{ {pool} }}"), "--as", target).stdout

    def output_of(self, *command: str | Path) -> str:
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, timeout=120, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def filled(self, target: str, *subjects: str) -> list[tuple[int, ...]]:
        sources = [ROOT / "tests/cli/Fill.java", *self.folder.glob("*.java")]
        self.output_of("javac", "--release", "8", "-cp", CLASSES, "-d", ".", *sources)
        # A JVM for each, since Tomcat reads only one server.xml in its life.
        return [tuple(map(int, self.output_of("java", "-cp", CLASSES, "Fill", target, subject).split()))
                for subject in subjects]

    def test_on_the_jdk(self) -> None:
        for number, pool in enumerate(POOLS):
            self.write(f"Pool{number}.java", self.exported(pool, "java").replace("class Pool", f"class Pool{number}"))
        self.assertEqual(self.filled("java", *(f"Pool{number}" for number in range(len(POOLS)))), [*POOLS.values()])

    def test_in_a_spring_context(self) -> None:
        for number, pool in enumerate(POOLS):
            self.write(f"Beans{number}.java", BEANS % (number, self.exported(pool, "spring")))
        self.assertEqual(self.filled("spring", *(f"Beans{number}" for number in range(len(POOLS)))), [*POOLS.values()])

    def test_in_tomcat(self) -> None:
        files = [str(self.write(f"server{number}.xml", SERVER % self.exported(pool, "tomcat")))
                 for number, pool in enumerate(POOLS)]
        # As the export says, Tomcat starts its core threads at once, and its queue has at least one slot.
        self.assertEqual(self.filled("tomcat", *files),
                         [(2, 7, 4), (3, 5, 3), (0, 3, 2), (1, 4, 3), (1, 4, 2), (2, 40, 2)])


if __name__ == "__main__":
    unittest.main()
