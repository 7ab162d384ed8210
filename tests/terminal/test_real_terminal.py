import contextlib
import os
import select
import signal
import subprocess
import time

import pytest
from helpers import COMMAND, SEEDED, assert_refused, open_panel, run_cli, winning_keys

pty = pytest.importorskip("pty")
termios = pytest.importorskip("termios")


class Terminal:
    def __init__(self, *arguments, **env):
        self.master, self.slave = pty.openpty()
        termios.tcsetwinsize(self.slave, (24, 80))
        self.modes = termios.tcgetattr(self.slave)
        unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "COLORTERM", "NO_COLOR")
        env = {k: v for k, v in os.environ.items() if k not in unset} | {"TERM": "xterm", **env}
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.slave)
        self.process = subprocess.Popen([*COMMAND, *arguments], env=env, **streams)
        self.output = b""

    def read_until(self, words):
        deadline = time.monotonic() + 30
        while words not in self.output:
            assert time.monotonic() < deadline, self.output[-2000:]
            if select.select([self.master], [], [], 0.1)[0]:
                self.output += os.read(self.master, 65536)

    def assert_left_as_found(self, code):
        self.read_until(b"\x1b[?1049l")
        assert self.process.wait(20) == code
        assert termios.tcgetattr(self.slave) == self.modes

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
        os.close(self.slave)


@pytest.mark.parametrize("env", [{}, {"NO_COLOR": "1"}])
def test_a_seeded_game_is_won_in_ascii_and_16_colours(env):
    with contextlib.closing(Terminal(*SEEDED, **env)) as terminal:
        terminal.read_until(b"Mines 3")
        os.write(terminal.master, winning_keys().encode())
        terminal.read_until(b"Victory!")
        os.write(terminal.master, b"\x11")
        terminal.assert_left_as_found(0)
        assert terminal.output.isascii()
        assert b"38;5;" not in terminal.output
        assert b"38;2;" not in terminal.output


def test_a_signal_restores_the_terminal_and_keeps_the_game():
    with contextlib.closing(Terminal("--ui", "terminal", "--level", "expert")) as terminal:
        terminal.read_until(b"Mines 99")
        os.write(terminal.master, b"f")
        terminal.read_until(b"Mines 98")
        terminal.process.send_signal(signal.SIGTERM)
        terminal.assert_left_as_found(128 + signal.SIGTERM)
    assert open_panel().scene.counter == "98"


def test_a_signal_at_launch_restores_the_terminal():
    with contextlib.closing(Terminal("--ui", "terminal")) as terminal:
        terminal.read_until(b"\x1b[?1049h")
        terminal.process.send_signal(signal.SIGTERM)
        terminal.assert_left_as_found(128 + signal.SIGTERM)


def test_it_needs_a_terminal():
    assert_refused(run_cli("--ui", "terminal"), "--ui text")
