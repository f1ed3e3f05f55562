"""Any number of processes, however they are started, give the same files; and none is left behind."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest.mock import mock_open, patch

import pytest

import generator
from generator.problems import Problem, Refusal, ticking
from generator.publish.workers import Workers, cores
from tests.helpers import GOOD, RIBBON, SIGNAL, build, ribbon_pack, snapshot, write

UNGUARDED = """
import multiprocessing, sys
import generator
from generator.documents.roles import outputs_for
from generator.formats import OutputSpec
from generator.publish import release, workers
print("started")
multiprocessing.set_start_method("spawn")
workers._LEAST = 0
poker = OutputSpec(card_size=(63.5, 88.9))
few = outputs_for(["cards", "answers", "cards-press", "cards-png"], ["a4"], options=poker)
release._outputs = lambda size: (few, [])
generator.release("pack.yaml", out=sys.argv[1], jobs=int(sys.argv[1]))
"""


class Task(NamedTuple):
    doing: str
    weight: int = 100


def pid(task):
    return task.doing, os.getpid()


@pytest.mark.slow
def test_results_keep_their_order_and_small_work_starts_no_process():
    names = list("abcdefg")
    done, pids = zip(*Workers(3).map(pid, [Task(name) for name in names]), strict=True)
    assert list(done) == names and len(set(pids) - {os.getpid()}) == 3
    assert {each for _, each in Workers(3).map(pid, [Task(name, 1) for name in names])} == {os.getpid()}


FORKS = """
import _thread, multiprocessing, operator, os, sys, time, types
from generator.publish.workers import Workers
multiprocessing.set_start_method("fork")
os.register_at_fork(after_in_parent=lambda: print("forked"))
if sys.argv[1:]:
    _thread.start_new_thread(time.sleep, (60,))  # like a C library's, it is unknown to `threading`
print(Workers(2).map(operator.attrgetter("doing"), [types.SimpleNamespace(doing=3, weight=100)] * 2))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
@pytest.mark.parametrize(("thread", "forks"), [([], 2), (["thread"], 0)])
def test_a_process_with_another_thread_is_never_forked(thread, forks):
    said = subprocess.check_output([sys.executable, "-c", FORKS, *thread], text=True)
    assert said == "forked\n" * forks + "[3, 3]\n"


def test_a_containers_quota_limits_the_workers(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 64)
    monkeypatch.setattr("os.sched_getaffinity", lambda pid: set(range(64)), raising=False)
    monkeypatch.setattr("os.path.exists", lambda path: path == "/sys/fs/cgroup/cpu.max")
    with patch("builtins.open", mock_open(read_data="300000 100000")):
        assert cores() == 3


def fail(task):
    raise Refusal(Problem("io", "full", "Make room.")) if task.doing == "refuse" else OSError(28, "full")


@pytest.mark.slow
@pytest.mark.parametrize(("doing", "error"), [("refuse", Refusal), ("write", OSError)])
def test_what_a_worker_raises_is_raised_here(doing, error):
    with pytest.raises(error, match="full"):
        Workers(2).map(fail, [Task(doing)] * 2)


def until_heard(task):
    for _ in ticking(range(9999), "page"):
        if Path("heard").exists():
            return True
        time.sleep(0.01)


@pytest.mark.slow
@pytest.mark.parametrize("jobs", [1, 2])
def test_progress_is_told_from_within_a_task(jobs):
    workers = Workers(jobs, lambda doing, done, total: doing.startswith("long: page ") and write("", "heard"))
    assert workers.map(until_heard, [Task("long")] * 2) == [True, True]


@pytest.mark.slow
def test_spawned_workers_release_the_same_bytes_from_a_script_with_no_main_guard():
    ribbon_pack(f"code: A, fragments: {GOOD}")
    for jobs in "12":
        done = subprocess.run(
            [sys.executable, write(UNGUARDED, "script.py"), jobs], capture_output=True, text=True
        )
        assert (done.stdout, done.stderr) == ("started\n", "")
    assert Path("2/manifest.json").read_bytes() == Path("1/manifest.json").read_bytes()


@pytest.mark.slow
@pytest.mark.parametrize("game", ["ribbon", "signal"])
def test_cards_that_are_graded_in_other_processes_are_drawn_alike(game, monkeypatch):
    options = {
        "paths": {"ribbon": RIBBON, "signal": SIGNAL}[game],
        "only": "answers-booklet,hints",
        "paper": "a4",
    }
    alone = generator.build(out="alone", **options)
    monkeypatch.setattr("generator.publish.grading._BATCH", 4)
    monkeypatch.setattr("generator.publish.workers._LEAST", 0)
    assert generator.build(out="shared", jobs=2, **options).files == alone.files


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
@pytest.mark.parametrize(
    ("whom", "stop"),
    [
        ("group", signal.SIGINT),
        ("parent", signal.SIGTERM),
        ("parent", signal.SIGKILL),
        ("worker", signal.SIGKILL),
    ],
)
def test_a_stopped_build_leaves_the_folder_as_it_was_and_no_worker(whom, stop):
    build(RIBBON, "--only", "calibration")
    before = snapshot("out")
    command = [sys.executable, "-m", "generator", "release", "--out", "out", "--jobs", "2"]
    # A shell starts a background job deaf to Ctrl-C, and its children inherit that.
    hearing = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, start_new_session=True, preexec_fn=hearing
    ) as parent:
        while not any(Path("out").glob(".revel-stage-*/**/*.pdf")):
            time.sleep(0.02)
        workers = Path(f"/proc/{parent.pid}/task/{parent.pid}/children").read_text().split()
        os.kill({"group": -parent.pid, "parent": parent.pid, "worker": int(workers[0])}[whom], stop)
        said = parent.stderr.read()  # which ends only when every worker has closed it
    assert len(workers) == 2 and parent.returncode and "Traceback" not in said
    assert ("a worker process was stopped" in said) == (whom == "worker")
    for worker in workers:
        with suppress(OSError):  # an orphan may not have been reaped yet
            assert Path(f"/proc/{worker}/cmdline").read_bytes() == b""
    if (whom, stop) == ("parent", signal.SIGKILL):
        build(RIBBON, "--only", "calibration")  # it clears away the hidden staging folder
    assert snapshot("out") == before


@pytest.mark.parametrize("jobs", [0, -1, "two"])
def test_a_wrong_number_of_jobs_is_refused(jobs):
    with pytest.raises(generator.RevelError, match="--jobs"):
        generator.build(jobs=jobs)
