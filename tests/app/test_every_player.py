import json

import pytest
from helpers import BOARD, choose, look, move, open_panel

from mineswooper import MineField
from mineswooper.app.speech import patch_name
from mineswooper.game.game import Kind
from mineswooper.pictures.odds import odds_look
from mineswooper.pictures.palette import PALETTES


def contrast(*colours):
    """WCAG 2's ratio."""

    def luminance(colour):
        parts = [byte / 255 for byte in bytes.fromhex(colour[1:])]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize(("theme", "least"), [("light", 4.5), ("dark", 4.5), ("high-contrast", 7)])
def test_contrast(theme, least):
    palette = PALETTES[theme]
    assert (
        min(contrast(ink, palette.open) for ink in (*palette.numbers, palette.faint_text)) >= least
    )
    assert contrast(palette.text, palette.window) >= least
    assert contrast(palette.covered, palette.open) >= 1.9


def test_every_figure_of_the_odds_can_be_read():
    assert min(contrast(each.ink, each.fill) for each in map(odds_look, range(32, 135))) >= 4.5


def test_obvious_marks_come_and_go_with_their_move():
    panel = open_panel(MineField.from_rows(BOARD))
    choose(panel, "auto-mark")
    move(panel, Kind.PROBE, 0)
    marked = ["..1F#", "..11#", "11.1#", "F1.1#"]
    assert (look(panel.model), panel.model.game.assisted) == (marked, True)
    choose(panel, "undo")
    assert set("".join(look(panel.model))) == {"#"}
    choose(panel, "redo")
    assert look(panel.model) == marked


def test_a_finished_number_is_dimmed():
    panel = open_panel(MineField.from_rows(BOARD))
    choose(panel, "dim-finished")
    move(panel, Kind.PROBE, 0)
    move(panel, Kind.MARK, 3)
    names = [patch_name(panel.scene, patch) for patch in (2, 8)]
    assert names == ["row 0, column 2, 1, finished", "row 1, column 3, 1"]
    assert panel.model.game.assisted


@pytest.mark.parametrize(
    ("bad", "named"),
    [
        ({"undo": ["Ctrl+Banana"]}, "Ctrl+Banana"),
        ({"undo": ["F2"]}, "already the key for New game"),
        ({"undo": ["escape"]}, "already the key for Exit"),
        ({"undo": 7}, "not 7"),
        ({"fly": ["Q"]}, "fly"),
    ],
)
def test_a_bad_binding_is_named_and_ignored(home, bad, named):
    home.mkdir()
    keys = {"mark": ["p"], "pause": "f", **bad}
    (home / "settings.json").write_text(json.dumps({"version": 1, "keys": keys}))
    panel = open_panel()
    (error,) = panel.screen.errors
    assert named in error
    assert [panel.preferences.keys.item_for(key).name for key in ("P", "F", "Ctrl+Z")] == [
        "mark",
        "pause",
        "undo",
    ]


def test_a_missing_compiler_is_told_once(monkeypatch):
    monkeypatch.setattr("mineswooper.app.launch.find_spec", lambda name: None)
    assert [len(open_panel().screen.errors) for _ in range(2)] == [1, 0]
