"""A quick part of the proving ground, `./dev bench real`. It asserts no timing, so a busy machine cannot fail it."""

import os
import sys
import tempfile
import unittest
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from program import ROOT

sys.path.append(str(ROOT / "tests/bench"))
from real_advice import advised  # noqa: E402
from real_cases import CASES  # noqa: E402
from real_servers import java_version  # noqa: E402
from real_trial import Ground, Trial, diagnose  # noqa: E402
from real_verdict import CAUSES, codes_in, workers_in  # noqa: E402

SECONDS = 6
QUICK = {case.name: case for case in CASES if case.name in ("semaphore", "synchronized", "hand-made-queue")}


@unittest.skipIf(any(java_version() < case.java for case in QUICK.values()), "Tomcat does not run on this Java")
class RealServicesTest(unittest.TestCase):
    trials: dict[str, Future[Trial]]

    @classmethod
    def setUpClass(cls) -> None:
        program = Path(os.environ["POOLSCOPE"])
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        ground = Ground(program, (program.parent / "real.classpath").read_text().strip(), folder, SECONDS)
        with ThreadPoolExecutor(len(QUICK)) as runner:  # They mostly sleep.
            cls.trials = {name: runner.submit(diagnose, ground, case) for name, case in QUICK.items()}

    def assert_cause(self, name: str) -> Trial:
        case, trial = QUICK[name], self.trials[name].result()
        codes = codes_in(case, trial)
        self.assertIn(case.cause, codes)
        self.assertEqual(set(codes) & CAUSES - {case.cause}, set())
        return trial

    def assert_no_size(self, name: str, waits_on: str, where: str) -> None:
        trial = self.assert_cause(name)
        time = workers_in(QUICK[name], trial.run)["time"]
        self.assertIn(where, " ".join(each["where"] or "" for each in time if each["on"] == waits_on))
        self.assertEqual((trial.tuning["met"], trial.tuning["changes"]), (False, []))

    def test_a_semaphore_gets_more_permits(self) -> None:
        case, trial = QUICK["semaphore"], self.assert_cause("semaphore")
        self.assertGreater(int(advised(case, trial.tuning["changes"])["size"]), int(case.settings["size"]))

    def test_a_lock_gets_no_size(self) -> None:
        self.assert_no_size("synchronized", "lock", "Locks.underMonitor")

    def test_a_hand_made_pool_gets_no_size(self) -> None:
        self.assert_no_size("hand-made-queue", "unknown", "HandMade.takeParser")


if __name__ == "__main__":
    unittest.main()
