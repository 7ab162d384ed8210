"""How long explanations are, and how long they take beside `hint`, over whole expert games."""

from collections import Counter
from statistics import median

from benchmarks.timing import percentile, report, seconds
from mineswooper import MineField, best_move, explain, hint

GAMES = 200


def stuck_positions(seed):
    """Yield each position in which all that single numbers prove is opened and marked."""
    field = MineField.new(30, 16, 99, seed=seed)
    field.probe(0, 0)
    while field.status == "playing":
        if not single_numbers(field):
            yield field.position
            field.probe(*best_move(field.position))


def single_numbers(field):
    """Make one round of the moves that single numbers prove, and tell whether there were any."""
    game, before = field.game, field.position
    for clue, number in enumerate(before.shown):
        closed = (
            [p for p in game.grid.neighbours(clue) if not game.matrix.is_open(p)]
            if number < 9
            else []
        )
        if field.status == "playing" and (covered := list(filter(game.is_covered, closed))):
            if len(closed) == number:
                for patch in covered:
                    field.mark(*game.grid.row_col(patch))
            elif len(closed) - len(covered) == number:
                field.chord(*game.grid.row_col(clue))
    return field.position != before


if __name__ == "__main__":
    positions = [position for seed in range(GAMES) for position in stuck_positions(seed)]
    explain(positions[0])
    times = [seconds(explain, position) for position in positions]
    hints = [seconds(hint, position) for position in positions]
    lessons = list(map(explain, positions))
    report("An explanation, median", median(times), "hint", median(hints))
    report("99th percentile", percentile(times, 0.99), "hint", percentile(hints, 0.99))
    for name, safe in (("proofs", True), ("guesses", False)):
        chosen = [
            (lesson, time)
            for lesson, time in zip(lessons, times, strict=True)
            if lesson.safe == safe
        ]
        steps = [len(lesson.steps) for lesson, _ in chosen]
        words = [sum(len(step.text.split()) for step in lesson.steps) for lesson, _ in chosen]
        print(
            f"{len(chosen)} {name}: a median of {median(steps):g} steps and {median(words):g} "
            "words; "
            f"{sum(count <= 6 for count in steps) / len(steps):.1%} take at most 6 steps, "
            f"and the longest {max(steps)}; "
            f"{1000 * percentile([time for _, time in chosen], 0.99):.1f} ms at the 99th percentile"
        )
    print(Counter(lesson.pattern or lesson.reason for lesson in lessons).most_common())
