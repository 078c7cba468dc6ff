"""Worker processes, each of which runs batches from a shared queue.

They are fresh interpreters, as forking a process that has loaded ONNX Runtime is not safe. Unlike
a `multiprocessing` pool, they take no batch until they have loaded, and end when their parent does.
"""

import gc
import os
import pickle
import queue
import subprocess
import sys
import threading
from contextlib import suppress
from typing import IO, Any

from aece_hybrid.errors import AeceError
from aece_hybrid.streaming.batches import GC_THRESHOLD, Annotate, Batch, annotate_to_json

_ONE_THREAD = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
}


def _send(pipe: IO[bytes], message: Any) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


class Workers:
    def __init__(self, function: Annotate, waiting: queue.SimpleQueue[Batch | None]) -> None:
        self._function = pickle.dumps(function)
        self._waiting = waiting
        self._started: list[tuple[subprocess.Popen[bytes], threading.Thread]] = []
        # A worker idles until its thread here gets a turn, by default for 5 ms at every read.
        self._switch_interval = sys.getswitchinterval()
        sys.setswitchinterval(0.0005)

    def __len__(self) -> int:
        return len(self._started)

    def add(self) -> None:
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, **_ONE_THREAD, "PYTHONPATH": os.pathsep.join(sys.path)},
            # Ctrl-C is for the parent alone.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        thread = threading.Thread(
            target=self._feed, args=[process.stdin, process.stdout], daemon=True
        )
        self._started.append((process, thread))
        thread.start()

    def _feed(self, requests: IO[bytes], replies: IO[bytes]) -> None:
        batch = None
        try:
            _send(requests, self._function)
            pickle.load(replies)
            while batch := self._waiting.get():
                _send(requests, batch.texts)
                batch.finish(pickle.load(replies))
        except Exception:
            if batch:
                message = "a worker process died, perhaps for lack of memory. Try --workers 1"
                batch.finish(AeceError(message))
        finally:
            replies.close()
            with suppress(OSError):
                requests.close()

    def close(self) -> None:
        sys.setswitchinterval(self._switch_interval)
        for process, _ in self._started:
            process.kill()
            self._waiting.put(None)
        for process, thread in self._started:
            process.wait()
            thread.join()


def serve() -> None:
    """A worker's whole life."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def listen() -> None:
        # The pipe closes when the parent ends, however it ends.
        try:
            while True:
                requests.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    gc.set_threshold(GC_THRESHOLD)
    function = pickle.loads(requests.get())
    reply: bytes | Exception = b""
    while True:
        try:
            _send(replies, reply)
        except BrokenPipeError:
            os._exit(0)
        try:
            reply = annotate_to_json(function, requests.get())
        except Exception as error:
            reply = error
