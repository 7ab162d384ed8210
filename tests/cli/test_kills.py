"""`pytest -k kill --kills 200` is the long run."""

import random
import subprocess
import time

from helpers import COMMAND, history, open_panel

from mineswooper import load
from mineswooper.history import games, statistics


def test_a_kill_at_any_moment_leaves_everything_whole(tmp_path, request):
    chance, saved, recorded = random.Random(1), tmp_path / "game", 0
    lines = [f"0 0\nsave {saved}\nautoplay\nsave {saved}\ncross-marks\nnew\n"] * 2000
    (tmp_path / "script").write_text("".join(lines))
    for _ in range(request.config.getoption("--kills")):
        with (tmp_path / "script").open() as script:
            command = [*COMMAND, "--ui", "text", "--size", "5x5", "--mines", "3"]
            game = subprocess.Popen(command, stdin=script, stdout=subprocess.DEVNULL)
        while statistics.totals(history())[0] == recorded or not saved.exists():
            assert game.poll() is None
            time.sleep(0.02)
        time.sleep(chance.uniform(0, 0.1))
        seen = statistics.totals(history())[0]
        game.kill()
        game.wait()
        newest = list(statistics.games(history(), rows=slice(0, 20)))
        assert all(games.replay_of(history(), each.id)[0].status != "playing" for each in newest)
        recorded = statistics.totals(history())[0]
        assert recorded >= seen
        assert load(saved).width == 5
        panel = open_panel()
        assert not panel.screen.errors
        panel.close()
