"""render, with each format read back by another program."""

import csv
import json
import subprocess
import unittest
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageSequence
from program import ProgramTest, json_of, poolscope

NAME = "<script>x</script> & 订单 核心长度"
SCENARIO = f"""name = "{NAME}"
duration = "20s"
pool = {{ core = 2, max = 3, queue = 4 }}
source = [{{ name = "=1+1", rate = 6, work = {{ distribution = "exponential", mean = "1s" }} }}]
change = [{{ at = "8s", policy = "caller-runs" }}]
note = [{{ at = "5s", text = "pager <b>off</b>" }}]
"""


class Page(HTMLParser):
    def __init__(self, file: Path) -> None:
        super().__init__()
        self.tags: list[str] = []
        self.links: list[str] = []
        self.texts: dict[str, list[str]] = {}
        self.feed(file.read_text())

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tags.append(tag)
        self.links += [value or "" for name, value in attrs if name in ("src", "href", "xlink:href")]

    def handle_data(self, data: str) -> None:
        if data.strip():
            self.texts.setdefault(self.tags[-1], []).append(data.strip())


class Render(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.scenario = self.write("run.toml", SCENARIO)
        self.report = json_of("run", self.scenario, "--tasks")

    def render(self, name: str, *options: str, source: Path | None = None) -> Path:
        done = poolscope("render", source or self.scenario, "-o", self.folder / name, *options)
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, "", ""))
        return self.folder / name

    def svg_texts(self, *options: str) -> list[str]:
        root = ElementTree.parse(self.render("a.svg", *options)).getroot()
        self.assertEqual(list(root.iterfind(".//{*}image")), [])
        return [element.text or "" for element in root.iterfind(".//{*}text")]

    def test_the_same_input_gives_the_same_bytes(self) -> None:
        for name, *options in (["a.png"], ["a.svg"], ["a.gif", "--to", "1s"], ["w.png", "--view", "window"]):
            self.assertEqual(self.render(name, *options).read_bytes(), self.render(name, *options).read_bytes(), name)

    def test_a_png_has_its_size_and_reopens_its_run_at_its_moment(self) -> None:
        file = self.render("a.png", "--size", "900x600", "--scale", "1.5", "--at", "9s")
        with Image.open(file) as image:
            self.assertEqual(image.size, (1350, 900))
            self.assertIn(NAME, image.info["Poolscope"])
            image.save(self.folder / "stripped.png")
        self.assertEqual(json_of("run", file, "--tasks"), self.report)
        again = self.render("b.png", "--size", "900x600", "--scale", "1.5", source=file)
        self.assertEqual(again.read_bytes(), file.read_bytes())
        self.assert_bad_input("has no scenario in it", "run", self.folder / "stripped.png")
        again.write_bytes(file.read_bytes()[:200])
        self.assert_bad_input("cut short", "run", again)

    def test_an_svg_has_the_runs_words_and_figures_as_text(self) -> None:
        texts = self.svg_texts()
        self.assertLessEqual({NAME, str(self.report["totals"]["completed"]), "20 s"}, set(texts))
        self.assertRegex("\n".join(texts), r"\(1\) +at 5 s: “pager <b>off</b>” +\(2\) +at 8 s: Abort → Caller runs")
        self.assertIn("调用者执行", self.svg_texts("--lang", "zh_CN", "--view", "stage"))

    def test_compare_draws_a_few_pools_side_by_side_and_two_keys_as_a_heat_map(self) -> None:
        self.assertIn("B  Discard", self.svg_texts("--view", "compare", "--vary", "pool.policy=abort,discard"))
        vary = ["--vary", "pool.size=1,2", "--vary", "pool.queue=0,9", "--runs", "2"]
        lost = json_of("compare", self.scenario, *vary)["rows"][0]["lost_share"]["mean"]
        self.assertIn(f"{lost * 100:.3g} %", self.svg_texts("--view", "compare", *vary))

    def test_a_pdf_has_its_text_to_copy(self) -> None:
        file = self.render("a.pdf", "--lang", "zh_CN")
        text = subprocess.run(["pdftotext", file, "-"], check=True, capture_output=True, text=True).stdout
        self.assertIn(NAME, text)
        self.assertIn("核心 2，最大 3", text)
        images = subprocess.run(["pdfimages", "-list", file], check=True, capture_output=True, text=True).stdout
        self.assertEqual(len(images.splitlines()), 2)  # only the heading

    def test_ten_seconds_of_gif_move_and_are_small(self) -> None:
        file = self.render("a.gif", "--from", "4s", "--to", "14s", "--set", "source.0.rate=40")
        self.assertLess(file.stat().st_size, 3e6)
        with Image.open(file) as image:
            frames = [(frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(image)]
        self.assertEqual((frames[0][0].size, len(frames), sum(delay for _, delay in frames)), ((800, 480), 250, 10_000))
        self.assertIsNotNone(ImageChops.difference(frames[100][0], frames[101][0]).getbbox())

    def test_a_review_stands_alone_and_reruns(self) -> None:
        page = Page(self.render("a.html", "--vary", "pool.size=2,8", "--runs", "2"))
        self.assertNotIn("script", page.tags)
        self.assertEqual(page.links, [])
        self.assertEqual((page.texts["h1"], page.tags.count("svg")), ([NAME], 3))
        self.assertLessEqual({"The pool", "The load", "Findings", "Comparison", "Assumptions"}, set(page.texts["h2"]))
        self.assertIn("More work than capacity", page.texts["h3"])
        self.assertEqual(json_of("run", self.write("again.toml", page.texts["pre"][0]), "--tasks"), self.report)

    def test_trace_events_have_each_task_that_ran_on_a_named_track(self) -> None:
        events = json.loads(self.render("a.json").read_text())["traceEvents"]
        tracks = {event["tid"]: event["args"]["name"] for event in events if event["ph"] == "M"}
        ran = {event["args"]["id"]: event for event in events if event["ph"] == "X"}
        self.assertEqual(tracks[0], NAME)
        self.assertEqual(set(ran), {task["id"] for task in self.report["tasks"] if task["ran_on"]})
        for task in (task for task in self.report["tasks"] if task["ran_on"]):
            event = ran[task["id"]]
            self.assertEqual(tracks[event["tid"]].startswith("worker"), task["ran_on"] == "worker")
            self.assertAlmostEqual((event["ts"] + event["dur"]) / 1000, task["ended_ms"] or 20_000, places=3)

    def test_the_csv_has_each_task_and_no_formula(self) -> None:
        rows = list(csv.DictReader(self.render("a.csv").read_text().splitlines()))
        self.assertEqual([row["fate"] for row in rows], [task["fate"] for task in self.report["tasks"]])
        self.assertEqual({(row["caller"], row["scenario"]) for row in rows}, {("'=1+1", NAME)})

    def test_a_failure_leaves_the_file_as_it_was(self) -> None:
        kept = self.write("kept.png", "old")
        for message, options in (("--size", ["--size", "big"]), ("pixels", ["--scale", "99"]), ("--at", ["--at", "5"]),
                                 ("pixels", ["--scale", "nan"]), ("needs --vary", ["--view", "compare"]),
                                 ("--theme", ["--theme", "blue"]), ("never ends", ["--set", "duration=none"])):
            self.assert_bad_input(message, "render", self.scenario, "-o", kept, *options)
        self.assertEqual(kept.read_text(), "old")
        self.assert_bad_input(".png, .svg", "render", self.scenario, "-o", "a.bmp")
        done = poolscope("render", self.scenario, "-o", self.folder / "missing/a.png")
        self.assertEqual(done.returncode, 1)
        self.assertIn("could not be saved", done.stderr)


class Refusals(ProgramTest):
    def test_a_list_of_tasks_is_never_cut_short_in_silence(self) -> None:
        flood = self.write("flood.toml", "duration = '9s'\npool = { max = 'unbounded', queue = 0 }\n"
                                         "source = [{ rate = 9000, work = '1h' }]")
        self.assert_bad_input("than it may have", "render", flood, "-o", self.folder / "a.csv")
        self.assertFalse((self.folder / "a.csv").exists())

    def test_a_full_disk_leaves_the_earlier_file_whole(self) -> None:
        earlier = self.folder / "a.csv"
        poolscope("render", "caller-runs", "-o", earlier)
        whole = earlier.read_text()
        script = 'trap "" XFSZ; ulimit -f 0; "$POOLSCOPE" render ten-tasks -o "$0"'
        done = subprocess.run(["bash", "-c", script, earlier], capture_output=True, text=True, check=False)
        self.assertEqual((done.returncode, earlier.read_text()), (1, whole))
        self.assertIn("could not be saved", done.stderr)


class Captions(ProgramTest):
    def test_a_scenario_from_a_pipe_is_shown_at_its_end(self) -> None:
        text = "source = [{ every = '1s', count = 7, work = '1s' }]"
        poolscope("render", "/dev/stdin", "-o", self.folder / "piped.csv", stdin=text)
        self.assertEqual((self.folder / "piped.csv").read_text().count("completed"), 7)

    def texts_of(self, *arguments: str | Path) -> list[str]:
        self.assertEqual(poolscope("render", *arguments, "-o", self.folder / "a.svg").stderr, "")
        return [text.strip() for text in ElementTree.parse(self.folder / "a.svg").getroot().itertext() if text.strip()]

    def test_the_figures_take_in_the_last_instant(self) -> None:
        texts = self.texts_of("ten-tasks", "--view", "figures")
        self.assertEqual(texts[texts.index("Throughput, last 10 s") + 1], "1")
        self.assertEqual(texts[texts.index("Response p99, last 10 s") + 1], "6")

    def test_the_window_shows_the_figures_of_its_own_moment(self) -> None:
        texts = self.texts_of("ten-tasks", "--view", "window")
        self.assertEqual(texts[texts.index("Response p99, last 10 s") + 1], "6")

    def test_crowded_marks_share_a_label(self) -> None:
        self.assertEqual(self.texts_of(self.write("a.toml", SCENARIO), "--set", "note.0.at=7.9s").count("(1–2)"), 4)

    def test_a_sweep_lists_the_changes_that_it_kept(self) -> None:
        sweep = [str(self.write("a.toml", SCENARIO)), "--view", "sweep", "--vary"]
        self.assertIn("at 8 s: Abort → Caller runs", self.texts_of(*sweep, "pool.queue=0..3"))
        self.assertNotIn("→ Caller runs", "".join(self.texts_of(*sweep, "pool.policy=abort,discard")))


if __name__ == "__main__":
    unittest.main()
