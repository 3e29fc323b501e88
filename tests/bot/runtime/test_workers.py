"""Worker processes that hang, and the folder they start in."""

import asyncio
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import psutil
import pytest

from bot.runtime import workers
from bot.runtime.workers import Stuck, Workers
from engine.rating import rate_people


async def hasty_workers():
    """The short limit begins once a process has started, however slow the machine is."""
    pool = Workers(1, niceness=0)
    first = await pool.run(os.getpid)
    pool._processes[0]._limit = 0.2
    return pool, first


async def gone(pid):
    async with asyncio.timeout(30):
        while psutil.pid_exists(pid):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return True


async def test_a_frozen_process_is_killed_and_its_jobs_are_done_by_another():
    pool, first = await hasty_workers()
    os.kill(first, signal.SIGSTOP)

    sizes = await asyncio.gather(*(pool.run(len, bytes(n * 100_000)) for n in range(12)))

    assert sizes == [n * 100_000 for n in range(12)]
    assert await gone(first)


async def test_a_job_that_fails_twice_is_given_up_and_those_behind_it_are_not():
    pool = Workers(1, niceness=0)
    jobs = [pool.run(os._exit, 1), pool.run(os._exit, 1), *(pool.run(abs, -n) for n in range(3))]

    first, second, *others = await asyncio.gather(*jobs, return_exceptions=True)

    assert (type(first), type(second), others) == (Stuck, Stuck, [0, 1, 2])


async def test_a_job_that_always_hangs_is_given_up():
    with pytest.raises(Stuck, match="nothing has changed"):
        await Workers(1, niceness=0, limit=0.2).run(time.sleep, 3600)


async def test_waiting_in_line_does_not_count_against_a_job():
    pool, first = await hasty_workers()
    pool._processes[0]._limit = 1
    await asyncio.gather(*(pool.run(time.sleep, 0.15) for _ in range(8)))
    assert await pool.run(os.getpid) == first


def test_no_process_imports_a_stray_file_from_the_current_folder(tmp_path):
    for name in ("random", "signal", "loky"):
        (tmp_path / f"{name}.py").write_text("open('imported', 'w')\nraise SystemExit(1)")
    script = "import asyncio, bot.runtime.workers as w; print(asyncio.run(w.TURNS.run(abs, -7)))"
    done = subprocess.run(
        [sys.executable, "-P", "-c", script],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[3]), "PYTHONSAFEPATH": ""},
        capture_output=True,
        text=True,
        timeout=100,
    )
    assert (done.stdout, done.stderr) == ("7\n", "")
    assert not (tmp_path / "imported").exists()


@pytest.mark.parametrize(("pool", "niceness"), [(workers.RATINGS, 19), (workers.STUDY, 10)])
async def test_ratings_and_study_give_way_to_the_bot(pool, niceness):
    assert await pool.run(os.nice, 0) == min(os.nice(0) + niceness, 19)


async def test_warming_imports_the_work_in_a_process_once_however_often_it_is_asked(monkeypatch):
    pool, jobs = Workers(1, niceness=0), []
    submit = pool._waiters.submit
    with monkeypatch.context() as watched:
        watched.setattr(pool._waiters, "submit", lambda *job: jobs.append(submit(*job)))
        for _ in range(3):
            pool.warm(rate_people)
    (job,) = jobs
    await asyncio.wrap_future(job)
    assert await pool.run(eval, "'engine.rating' in __import__('sys').modules")


async def test_starting_a_process_holds_up_no_other_pool(monkeypatch):
    running, starting = Workers(1, niceness=0), Workers(1, niceness=0)
    await running.run(abs, 0)
    begun, may_end, launch = threading.Event(), threading.Event(), workers._launch

    def slowly(niceness):
        begun.set()
        may_end.wait()
        return launch(niceness)

    monkeypatch.setattr(workers, "_launch", slowly)
    held = asyncio.create_task(starting.run(abs, -1))
    try:
        await asyncio.to_thread(begun.wait)
        assert await asyncio.wait_for(running.run(abs, -2), 30) == 2
    finally:
        may_end.set()
    assert await held == 1
