"""Made players, for the tests of the coach."""

from typing import NamedTuple

from helpers import move, take

from mineswooper import MineField, analyze, explain, generate
from mineswooper.app.host import Abilities
from mineswooper.game.game import Game, Kind, Move
from mineswooper.game.measures import measure
from mineswooper.history import games
from mineswooper.history.entries import entry_for

POINTING = Abilities(animates=False, points=True)


class Read(NamedTuple):
    title: str
    text: str
    signs: set


def slides(panel):
    """Read the card, and press Next for as long as that works."""
    read = []
    while True:
        note = panel.screen.note
        read.append(
            Read(note.title, note.text, {highlight.sign for highlight in panel.scene.highlights})
        )
        if not any(i.label == "Next" and i.enabled() for i in panel.display.card.others):
            return read
        take(panel, "hint")


def solve(panel):
    """Answer the puzzle on show as its card asks, knowing no more than the player."""
    task, game = slides(panel)[-1].text, panel.scene.game
    position, kind = game.position, Kind.PROBE
    lesson = explain(position)
    if "with the target" in task:
        patch = panel.scene.start_patch
    elif "Flag a cell" in task:
        mines = (game.grid.patch_at(*mine) for mine in analyze(position).mines)
        kind, patch = Kind.MARK, min(filter(game.is_covered, mines))
    elif "Chord a number" in task:
        chords = (Move(0, Kind.CHORD, patch) for patch in range(game.grid.area))
        kind, patch = Kind.CHORD, next(filter(game.would_probe, chords)).patch
    else:
        patch = game.grid.patch_at(*lesson.patch)
    move(panel, kind, patch)


def blunder(panel):
    """Probe the likeliest patch to be safe among those that are not sure to be."""
    chances = analyze(panel.scene.game.position).probabilities.ravel()
    doubtful = [p for p, risk in enumerate(chances) if risk > 0 and panel.scene.game.is_covered(p)]
    move(panel, Kind.PROBE, min(doubtful, key=chances.__getitem__))


def pupil_game(seed, misses=None, slow_at=None):
    """Play well, except for one pattern that is missed or slow."""
    board = generate(12, 10, 24, grade="medium", seed=seed)
    game, ms = Game(board.dealt), 0
    game.play(Move(0, Kind.PROBE, board.dealt.first_patch))
    while game.status == "playing":
        lesson = explain(game.position)
        patch, ms = lesson.patch, ms + (8000 if lesson.pattern == slow_at else 400)
        if misses and lesson.pattern == misses:
            near = {p for need in lesson.match.needs for p in need.among}
            mines = sorted(analyze(game.position).mines & set(map(game.grid.row_col, near)))
            patch = mines[0]
        game.play(Move(ms, Kind.PROBE, game.grid.patch_at(*patch)))
    return MineField(game, ms)


def add_games(history, fields):
    entries = [entry_for(field.game, measure(field.game, field.clock.ms)) for field in fields]
    games.add_missing(history, entries)
