"""The parent's end of `replay_worker`: one child for many files, replaced when it dies."""

import atexit
import contextlib
import json
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any

from mineswooper.errors import BadFile
from mineswooper.support.files import cause_of

SECONDS_ALLOWED = 3.5


class ReplayChild:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._running: tuple[subprocess.Popen[bytes], tempfile.TemporaryDirectory[str]] | None = (
            None
        )
        atexit.register(self.stop)

    def describe(self, kind: str, data: bytes) -> dict[str, Any]:
        with self._lock:
            process = self._process()
            timer = threading.Timer(SECONDS_ALLOWED, process.kill)
            timer.start()
            answer = b""
            try:
                with contextlib.suppress(OSError):
                    assert process.stdin and process.stdout
                    process.stdin.write(f"{kind} {len(data)}\n".encode() + data)
                    process.stdin.flush()
                    answer = process.stdout.readline()
            finally:
                late = timer.finished.is_set()
                timer.cancel()
                if not answer.endswith(b"\n"):
                    self.stop()
            if self._running is None:
                cause = "takes too long to read" if late else "is damaged, cut short or unsupported"
                raise BadFile(f"the {kind.upper()} replay {cause}")
            return dict(json.loads(answer))

    def stop(self) -> None:
        if self._running is not None:
            (process, folder), self._running = self._running, None
            process.kill()
            with contextlib.suppress(OSError):
                process.communicate()
            folder.cleanup()

    def _process(self) -> subprocess.Popen[bytes]:
        if self._running is not None and self._running[0].poll() is None:
            return self._running[0]
        self.stop()
        script = Path(__file__).with_name("replay_worker.py")
        try:
            # An abort writes a crash log into the working folder.
            folder = tempfile.TemporaryDirectory(prefix="mineswooper-", ignore_cleanup_errors=True)
            process = subprocess.Popen(
                [sys.executable, "-P", script, folder.name],
                cwd=folder.name,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        except OSError as error:
            raise BadFile(f"cannot start the replay reader: {cause_of(error)}") from None
        self._running = process, folder
        return process


CHILD = ReplayChild()
