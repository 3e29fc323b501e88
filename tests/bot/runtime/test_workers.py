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
from engine.analysis.rating import rate_people


async def hasty_workers():
    """The short limit begins once a process has started, however slow the machine is."""
    pool = Workers(1, niceness=0)
    first = await pool.run(os.getpid)
    pool._limit = 0.2
    return pool, first


async def gone(pid):
    async with asyncio.timeout(30):
        while psutil.pid_exists(pid):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return True


async def test_a_frozen_process_is_killed_and_its_jobs_are_done_by_another(monkeypatch):
    pool, first = await hasty_workers()
    launch = workers._Process

    def patiently(niceness):
        pool._limit = 30
        return launch(niceness)

    monkeypatch.setattr(workers, "_Process", patiently)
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
    pool._limit = 1
    await asyncio.gather(*(pool.run(time.sleep, 0.15) for _ in range(8)))
    assert await pool.run(os.getpid) == first


async def test_a_job_s_own_error_is_raised_with_its_place_and_costs_no_process():
    pool = Workers(1, niceness=0)
    first = await pool.run(os.getpid)
    with pytest.raises(FileNotFoundError) as raised:
        await pool.run(Path("not there").read_text)
    assert "in read_text" in raised.value.__notes__[0]
    assert await pool.run(os.getpid) == first


async def test_what_a_job_prints_does_not_spoil_its_answer():
    assert await Workers(1, niceness=0).run(eval, "print('noise', flush=True) or 7") == 7


async def test_an_idle_process_leaves_and_the_next_job_gets_another(monkeypatch, caplog):
    pool = Workers(1, niceness=0)
    await pool.run(abs, 0)
    with monkeypatch.context() as brief:
        brief.setattr(workers, "_IDLE_LIFE", 0)
        first = await pool.run(os.getpid)
    assert await gone(first)
    assert await pool.run(os.getpid) != first
    assert not caplog.records


async def test_a_second_process_starts_only_for_a_second_job_at_once():
    pool, nap = Workers(2, niceness=0), "__import__('time').sleep(0.3) or __import__('os').getpid()"
    assert len({await pool.run(os.getpid) for _ in range(5)}) == 1
    assert len(set(await asyncio.gather(*(pool.run(eval, nap) for _ in range(3))))) == 2


def test_no_process_imports_a_stray_file_from_the_current_folder(tmp_path):
    for name in ("random", "signal", "pickle"):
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
    assert await pool.run(eval, "'engine.analysis.rating' in __import__('sys').modules")


async def test_starting_a_process_holds_up_no_other_pool(monkeypatch):
    running, starting = Workers(1, niceness=0), Workers(1, niceness=0)
    await running.run(abs, 0)
    begun, may_end, launch = threading.Event(), threading.Event(), workers._Process

    def slowly(niceness):
        begun.set()
        may_end.wait()
        return launch(niceness)

    monkeypatch.setattr(workers, "_Process", slowly)
    held = asyncio.create_task(starting.run(abs, -1))
    try:
        await asyncio.to_thread(begun.wait)
        assert await asyncio.wait_for(running.run(abs, -2), 30) == 2
    finally:
        may_end.set()
    assert await held == 1
