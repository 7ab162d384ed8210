"""Driving the built site in WebKit, which every iPhone uses, through plain WebDriver."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from typing import Any

_SECONDS_TO_WAIT = 90


class WebKit:
    def __init__(self, port: int) -> None:
        self._port, self._session = port, ""
        session = until(lambda: self._call("POST", "/session", {"capabilities": {}}))
        self._session = f"/session/{session['sessionId']}"

    def visit(self, address: str) -> None:
        self._call("POST", "/url", {"url": address})

    def back(self) -> None:
        self._call("POST", "/back", {})

    def evaluate(self, expression: str) -> Any:
        return self._call("POST", "/execute/sync", {"script": f"return {expression}", "args": []})

    def click(self, x: float, y: float) -> None:
        move = {"type": "pointerMove", "x": round(x), "y": round(y)}
        steps = [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self._call(
            "POST", "/actions", {"actions": [{"type": "pointer", "id": "m", "actions": steps}]}
        )

    def _call(self, method: str, path: str, body: dict[str, Any]) -> Any:
        connection = HTTPConnection("127.0.0.1", self._port, timeout=_SECONDS_TO_WAIT)
        try:
            connection.request(method, self._session + path, json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        if response.status != 200:
            raise RuntimeError(value)
        return value


def until(ask: Callable[[], Any]) -> Any:
    """Ask again and again, until the answer is true."""
    deadline = time.monotonic() + _SECONDS_TO_WAIT
    while time.monotonic() < deadline:
        with suppress(ConnectionRefusedError):
            if answer := ask():
                return answer
        time.sleep(0.1)
    raise TimeoutError


@contextmanager
def webkit() -> Iterator[WebKit]:
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        sys.exit("Install WebKitGTK's driver and Xvfb: on Debian, webkit2gtk-driver and xvfb.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    driver = subprocess.Popen(command, start_new_session=True, **quiet)
    try:
        yield WebKit(port)
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()
