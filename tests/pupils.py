"""Made players, for the tests of the coach."""

import re
from itertools import combinations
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
        forward = [each for each in panel.display.card.others if each.label == "Next"]
        # In a review, Next leads on past the last slide, to the next key move.
        is_last = re.fullmatch(r"((\d+) of \2)?", note.place)
        if not any(each.enabled() if each.enabled else not is_last for each in forward):
            return read
        take(panel, "hint")


def solve(panel):
    """Answer the puzzle on show as its card asks, knowing no more than the player."""
    task, game = slides(panel)[-1].text, panel.scene.game
    if "The mines are shown" in task:
        for kind, patch in shortest_way(game):
            move(panel, kind, patch)
        return
    for _ in range(12):
        move(panel, *_answer(panel, task))
        if panel.scene.game is not game or not task.endswith(panel.screen.note.text[-30:]):
            return
        if not any(words in task for words in ("Finish this", "Clear the", "each target")):
            return


def _answer(panel, task):
    game, pointed = panel.scene.game, [p for h in panel.scene.highlights for p in h.patches]
    analysis = analyze(game.position)
    if "with the target" in task:
        return Kind.PROBE, panel.scene.start_patch
    if "each target" in task:
        return Kind.PROBE, pointed[0]
    if "Flag a cell" in task:
        mines = (game.grid.patch_at(*mine) for mine in analysis.mines)
        return Kind.MARK, min(filter(game.is_covered, mines))
    if "Chord a number" in task:
        chords = (Move(0, Kind.CHORD, patch) for patch in range(game.grid.area))
        return Kind.CHORD, next(filter(game.would_probe, chords)).patch
    if "open the safer" in task:
        return Kind.PROBE, min(pointed, key=lambda patch: analysis.in_sight[patch])
    if "Clear the outlined" in task:
        return Kind.PROBE, next(patch for patch in pointed if analysis.in_sight[patch] == 0)
    return Kind.PROBE, game.grid.patch_at(*explain(game.position).patch)


def shortest_way(game):
    """Search every set of chords, to finish a game that has no blank left in the fewest clicks."""
    around, mines = game.grid.neighbours, {p for p, mined in enumerate(game.layout) if mined}
    left = set(filter(game.is_covered, range(game.grid.area))) - mines
    useful = sorted({near for patch in left for near in around(patch)} - mines)

    def way(chords):
        marks = {p for each in chords for p in around(each) if p in mines and game.is_covered(p)}
        clicks, covered, waiting = [(Kind.MARK, each) for each in marks], set(left), list(chords)
        while waiting:
            chord = min(waiting, key=covered.__contains__)
            clicks += [(Kind.PROBE, chord)] * (chord in covered) + [(Kind.CHORD, chord)]
            covered -= {chord, *around(chord)}
            waiting.remove(chord)
        return clicks + [(Kind.PROBE, each) for each in covered]

    best = way(())
    for count in range(1, 6):
        if count < len(best):
            best = min([best, *map(way, combinations(useful, count))], key=len)
        if count >= len(best) - 2 or len(useful) ** count > 20_000:
            break
    return best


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
