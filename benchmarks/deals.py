"""No-guess boards beside Tatham's Mines and ms_toollib; their drift; and the time for a hint."""

import shutil
import subprocess
from statistics import mean

import ms_toollib
import numpy as np

from benchmarks.solver import mid_game
from benchmarks.timing import duration, percentile, report, seconds
from mineswooper import MineField, generate, hint

TATHAM = shutil.which("sgt-mines") or shutil.which("sgt-mines", path="/usr/games")


def tathams_time(width, height, mines, count):
    def run(boards):
        command = [TATHAM, "--generate", str(boards), f"{width}x{height}n{mines}"]
        return seconds(subprocess.run, command, capture_output=True, check=True)

    return (run(count + 1) - run(1)) / count  # Less the time that it takes to start.


def race(width, height, mines, count):
    ours = mean(seconds(generate, width, height, mines, seed=seed) for seed in range(count))
    arguments = (height, width, mines, height // 2, width // 2)
    dealers = [ms_toollib.laymine_solvable_adjust] + [ms_toollib.laymine_solvable] * (mines == 99)
    peers = {
        f"ms_toollib {dealer.__name__}": mean(seconds(dealer, *arguments) for _ in range(count))
        for dealer in dealers
    }
    if TATHAM:
        peers["Tatham's Mines"] = tathams_time(width, height, mines, count)
    for peer, time in peers.items():
        report(f"{width}x{height}/{mines}", ours, peer, time)


def drift(width, height, mines, count):
    boards = [generate(width, height, mines, seed=seed).rows for seed in range(count)]
    density = np.mean([[[sign == "*" for sign in row] for row in rows] for rows in boards], axis=0)
    density /= mines / (width * height - 9)
    edges = np.concatenate([density[[0, -1], 1:-1].ravel(), density[1:-1, [0, -1]].ravel()])
    corners = density[[0, 0, -1, -1], [0, -1, 0, -1]]
    print(f"{width}x{height}/{mines}: edges {edges.mean():.2f}, corners {corners.mean():.2f}")


def hint_times(games):
    """Ask at every move of whole no-guess games."""
    for seed in range(games):
        field = MineField.new(30, 16, 99, deal="no-guess", seed=seed)
        patch = (8, 15)
        while field.probe(*patch) is not None and field.status == "playing":
            position = field.position
            yield seconds(hint, position, patch)
            patch = hint(position, patch).patch


if __name__ == "__main__":
    generate()
    for field in ((30, 16, 99, 300), (30, 16, 170, 50), (100, 100, 2000, 15)):
        race(*field)
    for width, height, mines in ((9, 9, 60), (16, 16, 150), (30, 16, 300)):
        ours = mean(seconds(generate, width, height, mines, seed=seed) for seed in range(40))
        peer = ("Tatham's Mines", tathams_time(width, height, mines, 40)) if TATHAM else ()
        report(f"{width}x{height}/{mines}", ours, *peer)
    for mines in (4000, 6000, 9000):
        times = [seconds(generate, 100, 100, mines, seed=seed) for seed in range(5)]
        report(f"100x100/{mines}", mean(times))
    for grade in ("easy", "medium", "hard", "evil"):
        times = [seconds(generate, 30, 16, 99, grade=grade, seed=seed) for seed in range(200)]
        print(f"Expert, {grade}, 99th percentile: {duration(percentile(times, 0.99))}")
    print("Mines on edges and corners, as a multiple of an even spread:")
    for field in (
        (30, 16, 99, 1000),
        (9, 18, 36, 1000),
        (30, 16, 170, 500),
        (30, 16, 200, 300),
        (9, 9, 60, 300),
    ):
        drift(*field)
    times = list(hint_times(20))
    print(f"A hint on expert, 99th percentile: {duration(percentile(times, 0.99))}")
    print(f"The slowest of those {len(times)} hints: {duration(max(times))}")
    position = mid_game(1000)
    print(f"A hint on 1000x1000: {duration(seconds(hint, position, (500, 500)))}")
