"""Installing, packaging, and the library in another project. POOLSCOPE lies in the build folder."""

import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from program import ROOT, ProgramTest, poolscope

BUILD = Path(os.environ["POOLSCOPE"]).parent
PUBLIC_HEADERS = ["pool/executor.h", "pool/object_pool.h", "runtime/thread_runtime.h", "runtime/virtual_runtime.h"]


class Install(ProgramTest):
    def output_of(self, *command: str | Path) -> str:
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def assert_usable_without_qt(self, finding: str, *options: str) -> None:
        self.write("headers.cpp", "".join(f"#include <poolscope/{header}>\n" for header in PUBLIC_HEADERS))
        self.write("CMakeLists.txt", f"""
            cmake_minimum_required(VERSION 3.25)
            project(Other CXX)
            {finding}
            add_executable(other headers.cpp "{ROOT}/docs/examples/custom_policy.cpp")
            target_link_libraries(other PRIVATE Poolscope::pool)""")
        self.output_of("cmake", "-GNinja", "-Bbuild", "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON", *options)
        self.output_of("cmake", "--build", "build")
        self.assertIn("payment: done at 2 s", self.output_of("build/other"))
        self.assertNotIn("Qt", self.output_of("ldd", "build/other"))

    def test_find_package_after_the_installation_has_moved(self) -> None:
        self.output_of("cmake", "--install", BUILD, "--prefix", "first")
        moved = (self.folder / "first").rename(self.folder / "moved")
        self.assert_usable_without_qt("find_package(Poolscope 0.1 REQUIRED)", f"-DCMAKE_PREFIX_PATH={moved}")

    def test_fetch_content_from_a_git_url(self) -> None:
        origin = self.folder / "origin"
        for folder in ("cmake", "engine"):
            shutil.copytree(ROOT / folder, origin / folder)
        shutil.copy(ROOT / "CMakeLists.txt", origin)
        for step in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "Copy"]):
            self.output_of("git", "-C", origin, "-c", "user.name=test", "-c", "user.email=", *step)
        self.assert_usable_without_qt(f"""include(FetchContent)
            FetchContent_Declare(Poolscope GIT_REPOSITORY {origin.as_uri()} GIT_TAG main)
            FetchContent_MakeAvailable(Poolscope)""")

    def test_the_debian_package(self) -> None:
        self.output_of("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", ".")
        [package] = self.folder.glob("poolscope_*.deb")
        for needed in ("libqt6charts6", "libqt6svg6", "libgif7", "qt6-qpa-plugins", "fonts-noto-cjk"):
            self.assertIn(needed, self.output_of("dpkg-deb", "--field", package, "Depends"))
        self.output_of("dpkg-deb", "--extract", package, ".")
        for part in ("share/applications/poolscope.desktop", "share/icons/hicolor/scalable/apps/poolscope.svg",
                     "share/man/man1/poolscope.1.gz", "**/cmake/Poolscope/PoolscopeConfig.cmake"):
            self.assertTrue(list(self.folder.glob(f"usr/{part}")), part)
        for page in self.folder.glob("usr/share/doc/poolscope/docs/*.md"):
            for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name} links to {target}")
        self.assertNotIn(f"{ROOT}/resources".encode(), (self.folder / "usr/bin/poolscope").read_bytes())
        self.output_of("usr/bin/poolscope", "render", "ten-tasks", "--lang", "zh_CN", "-o", "out.svg")
        self.assertIn("队列", (self.folder / "out.svg").read_text())

    def test_the_manual_page_has_every_command_and_flag(self) -> None:
        manual = (ROOT / "docs/poolscope.1").read_text().replace("\\-", "-")
        commands = re.findall(r"^  (\w+)  ", re.split("(?i)subcommands:", poolscope("--help").stdout)[1], re.MULTILINE)
        self.assertIn("render", commands)
        for command in commands:
            self.assertRegex(manual, rf"\n\.B[IR]? {command}\b")
            for flag in re.findall(r"--\w+", poolscope(command, "--help").stdout):
                self.assertIn(flag, manual)


if __name__ == "__main__":
    unittest.main()
