"""Long work runs in a process of its own. A thread would keep the GIL, and so hold up every server's moves."""

import asyncio
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Awaitable, Callable
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from bot.messages import Text, _
from bot.refusal import Refusal

T = TypeVar("T")

Progress = Callable[[Text], Awaitable[None]]
Job = Callable[[Callable[[Text], object]], T]  # A job must pickle, and is given a function for reporting progress.


async def in_process(job: Job[T], progress: Progress) -> T:
    # The worker is spawned, because a forked child would keep the database's lock after the bot is killed.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    worker = context.Process(target=_work, args=(theirs,), daemon=True)
    worker.start()
    theirs.close()
    try:
        # On Windows, sending to a worker that never started would hang.
        await asyncio.to_thread(_receive, ours, worker)
        await asyncio.to_thread(ours.send, job)
        while isinstance(news := await asyncio.to_thread(_receive, ours, worker), Text):
            await progress(news)
    except (EOFError, OSError):
        raise Refusal(_("The work stopped short, most likely for lack of memory. Try something smaller.")) from None
    finally:
        worker.kill()
        await asyncio.to_thread(worker.join)
    if isinstance(news, Exception):
        raise news
    result: T = news
    return result


def _receive(pipe: Connection, worker: BaseProcess) -> Any:
    if pipe not in wait([pipe, worker.sentinel]):
        raise EOFError
    return pipe.recv()


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which then stops this process.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(10)  # Players' moves get the processor first.
    pipe.send(None)
    try:
        pipe.send(pipe.recv()(pipe.send))
    except Refusal as refusal:
        pipe.send(refusal)
    except MemoryError:
        raise
    except Exception:
        pipe.send(RuntimeError(f"The worker failed:\n{traceback.format_exc()}"))


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
