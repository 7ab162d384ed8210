"""`python -m benchmarks [NAME...]` runs each benchmark in a process and a home of its own."""

import compileall
import os
import subprocess
import sys
import tempfile

import mineswooper

NAMES = [
    "startup",
    "engine",
    "window",
    "solver",
    "deals",
    "explanations",
    "chances",
    "strength",
    "rating",
    "reckoning",
    "clicks",
    "pictures",
    "history",
    "terminal",
    "bots",
]

if __name__ == "__main__":
    compileall.compile_dir(mineswooper.__path__[0], quiet=1)  # As an install does.
    for name in sys.argv[1:] or NAMES:
        print(f"\n## {name}", flush=True)
        with tempfile.TemporaryDirectory() as home:
            environment = {**os.environ, "MINESWOOPER_HOME": home}
            subprocess.run(
                [sys.executable, "-m", f"benchmarks.{name}"], env=environment, check=True
            )
