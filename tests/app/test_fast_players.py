import csv
import json

import pytest
from helpers import BOARD, choose, history, open_panel, run_cli, take, timed_game

from mineswooper import MineField, load
from mineswooper.app.host import WINDOW
from mineswooper.app.view import Table
from mineswooper.game.measures import measure
from mineswooper.history.entries import entry_for
from mineswooper.history.games import add_missing


def figures(card):
    (table,) = (block for block in card.blocks if isinstance(block, Table))
    return {name: value for name, value, _ in table.rows}


@pytest.mark.parametrize(("counters", "tells"), [("hands", False), ("all", True)])
def test_counters_that_give_the_board_away_make_a_game_assisted(counters, tells):
    panel = open_panel(MineField.from_rows(BOARD), WINDOW)
    choose(panel, f"counters-{counters}")
    assert "3BV" not in figures(panel.screen.view.home)
    panel.screen.session.move("probe", 0, 0)
    panel.screen.session.move("mark", 0, 3)
    shown = figures(panel.screen.view.home)
    assert [shown[name] for name in ("Clicks", "Opens", "Flags", "Chords")] == ["2", "1", "1", "0"]
    assert (shown.get("3BV"), panel.model.game.assisted) == ("1/4" if tells else None, tells)


def test_a_replay_shows_the_pointer_and_the_shortest_way(samples):
    panel = open_panel(load(samples / "game-2.mineswooper"), WINDOW)
    choose(panel, "review")
    panel.screen.session.act("seek", 2)
    assert panel.screen.view.board.pointer.trail[-1] == (4.5, 0.25)
    assert figures(panel.screen.note)["3BV"] == "2/4"
    take(panel, "hands")
    assert "the fewest to win would be 3" in panel.screen.note.text
    take(panel, "shortest")
    panel.screen.session.act("seek", 4)
    assert str(panel.scene.position).split()[1] == "001F1H001F1"
    while not panel.stage.shows_own:
        take(panel, "close")
    assert panel.screen.view.board.pointer is None


def test_records_of_each_kind():
    entries = []
    for n in range(6):
        marks = [(10, "mark", 0, 3), (1000 * (n + 1), "chord", 1, 3)]
        probes = [(10, "probe", 0, 4), (20, "probe", 1, 4), (1000 * (n + 1), "probe", 2, 4)]
        field = timed_game(BOARD, [(0, "probe", 0, 0), *(marks if n % 2 else probes)])
        entries.append(entry_for(field.game, measure(field.game, field.clock.ms)))
    add_missing(history(), entries)
    records = json.loads(run_cli("stats", "--json").stdout)["fields"][0]["records"]
    assert records["without_marks"] == {"seconds": 1, "bbbv_per_second": 4, "efficiency": 1}
    assert records["with_marks"] == {"seconds": 2, "bbbv_per_second": 2, "efficiency": 4 / 3}
    assert (list(records["averages"]), records["averages"]["5"]["seconds"]) == (["5"], 4)
    assert records["by_bbbv"] == {"4": 1}
    last = list(csv.DictReader(run_cli("stats", "--csv").stdout.splitlines()))[-1]
    assert [last[key] for key in ("zini", "path", "rqp", "stnb")] == ["3", "", "9.0", ""]
