"""A process pool whose workers never outlive their parent.

`ProcessPoolExecutor` is unsuitable: its workers keep running when the parent is killed, and its semaphores leak.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from itertools import islice
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any

from referee.arena.supervisor import kill_process_trees


class WorkerDiedError(Exception):
    """A worker process exited before it returned a result."""


def map_unordered[Task, Result](
    function: Callable[[Task], Result], tasks: Iterable[Task], worker_count: int
) -> Generator[Result]:
    """Yield `function(task)` for each of `tasks`, in order of completion, using up to `worker_count` processes.

    A task is consumed only when a worker is free. An exception from `function` is raised here. On any exception, or
    when the generator is closed early, the workers and their descendants are killed.
    """
    context = multiprocessing.get_context("spawn")
    pending_tasks = iter(tasks)
    workers: dict[Any, BaseProcess] = {}
    try:
        for task in islice(pending_tasks, worker_count):
            connection, worker_connection = context.Pipe()
            with worker_connection:
                worker = context.Process(target=_run_worker, args=(function, task, worker_connection))
                worker.start()
            workers[connection] = worker
        while busy_connections := [connection for connection in workers if not connection.closed]:
            ready_connections: list[Any] = wait(busy_connections)
            for connection in ready_connections:
                yield _receive_result(connection, workers[connection])
                try:
                    connection.send(next(pending_tasks))
                except StopIteration:
                    connection.close()
                except ConnectionError:
                    raise _create_worker_error(workers[connection]) from None
        for process in workers.values():
            process.join()
    finally:
        kill_process_trees([process.pid for process in workers.values() if process.pid and process.is_alive()])
        for connection, process in workers.items():
            connection.close()
            process.join()


def _receive_result(connection: Connection, worker: BaseProcess) -> Any:
    try:
        result = connection.recv()
    except EOFError, ConnectionError:
        raise _create_worker_error(worker) from None
    if isinstance(result, Exception):
        raise result
    return result


def _create_worker_error(worker: BaseProcess) -> WorkerDiedError:
    worker.join()
    exit_code = worker.exitcode or 0
    cause = f"was killed by signal {-exit_code}" if exit_code < 0 else f"exited with code {exit_code}"
    return WorkerDiedError(f"Worker process {worker.pid} {cause}.")


def _run_worker[Task](function: Callable[[Task], object], task: Task, connection: Connection) -> None:
    """Call `function` on `task`, and then on each task from `connection` until the parent closes it."""
    # The parent handles Ctrl-C.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            try:
                result = function(task)
            except Exception as error:
                result = error
            connection.send(result)
            task = connection.recv()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
