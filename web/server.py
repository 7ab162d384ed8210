"""Serves the built site, to this computer alone unless --host says otherwise."""

import argparse
import contextlib
import errno
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from web.builder.places import SITE

_LOOPBACK = "127.0.0.1"
_USUAL_PORT = 8642  # A browser keeps the history for an address, so the port should not change.


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()


def server_for(folder: Path, port: int = 0, host: str = _LOOPBACK) -> ThreadingHTTPServer:
    return ThreadingHTTPServer((host, port), partial(_Quiet, directory=str(folder)))


def _serve(host: str, port: int) -> None:
    try:
        server = server_for(SITE, port, host)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            sys.exit(f"Cannot serve at {host}, port {port}: {error.strerror}.")
        print(f"Port {port} is taken. On another, the browser keeps another history.")
        server = server_for(SITE, 0, host)
    if host == _LOOPBACK:
        print('Only this computer can reach it. For a phone: make web ARGS="--host 0.0.0.0"')
    address = "THIS-COMPUTERS-ADDRESS" if host == "0.0.0.0" else host
    print(f"Play at http://{address}:{server.server_port}/ and stop with Ctrl+C.", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("port", nargs="?", type=int, default=_USUAL_PORT)
    parser.add_argument("--host", default=_LOOPBACK, help="0.0.0.0 lets your network reach it")
    arguments = parser.parse_args()
    if not 0 <= arguments.port < 2**16:
        sys.exit(f"A port is a number up to 65535, not {arguments.port}.")
    _serve(arguments.host, arguments.port)
