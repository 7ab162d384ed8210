"""Summarizes a game's review in a few sentences."""

from collections import Counter

from mineswooper.coach.verdicts import Judged, Review, Verdict
from mineswooper.game.game import Kind
from mineswooper.messages import N_, Plural, _, ngettext
from mineswooper.support.words import listed, percent, sentence

_TIME_SPENT_ON = {
    "one-clue": N_("{seconds:.1f} s on single numbers"),
    "two-clues": N_("{seconds:.1f} s on pairs of numbers"),
    "chain": N_("{seconds:.1f} s on chains"),
    "mine-total": N_("{seconds:.1f} s on counting"),
    "cases": N_("{seconds:.1f} s on long proofs"),
    "safe": N_("{seconds:.1f} s on safe moves"),
    "idle": N_("{seconds:.1f} s on wasted clicks"),
    "risked": N_("{seconds:.1f} s on guesses and mistakes"),
}
# These are shown under every rule set, so they say neither cell nor patch.
_COSTS = {
    "slip": Plural(
        "A likely slip cost you {count} point of win chance: the right move was plain.",
        "A likely slip cost you {count} points of win chance: the right move was plain.",
    ),
    "mine": Plural(
        "One move cost you {count} point of win chance: the numbers proved a mine there.",
        "One move cost you {count} points of win chance: the numbers proved a mine there.",
    ),
    "flag": Plural(
        "A wrong flag cost you {count} point of win chance: you chorded beside it.",
        "A wrong flag cost you {count} points of win chance: you chorded beside it.",
    ),
    "needless": Plural(
        "One guess cost you {count} point of win chance: a safe move was there.",
        "One guess cost you {count} points of win chance: a safe move was there.",
    ),
    "guess": Plural(
        "One guess cost you {count} point of win chance: a better guess was there.",
        "One guess cost you {count} points of win chance: a better guess was there.",
    ),
}
_COSTS_IN_A_WIN = {
    "slip": Plural(
        "Won, though a likely slip put {count} point of win chance at risk.",
        "Won, though a likely slip put {count} points of win chance at risk.",
    ),
    "needless": Plural(
        "Won, though one guess put {count} point of win chance at risk: a safe move was there.",
        "Won, though one guess put {count} points of win chance at risk: a safe move was there.",
    ),
    "guess": Plural(
        "Won, though one guess put {count} point of win chance at risk: a better guess was there.",
        "Won, though one guess put {count} points of win chance at risk: a better guess was there.",
    ),
}
_LOSSES = {
    Verdict.FIRST: N_("Bad luck: the very first move hit a mine."),
    Verdict.FORCED: N_(
        "Bad luck: you had to guess, and yours was a good guess, with a risk of {risk}."
    ),
    Verdict.RISKY: N_("A mistake: that guess risked {risk}, while another risked {least}."),
    Verdict.NEEDLESS: N_("A mistake: that guess risked {risk}, while there was a safe move."),
    Verdict.BLUNDER: N_("A mistake: the numbers proved that there was a mine."),
}


def in_one_sentence(review: Review) -> str:
    """Say what decided the game: a costly move, or luck."""
    if review.verdict == "unfinished" or not review.moves:
        return _("This game is not finished.")
    last, worst = review.moves[-1], max(review.moves, key=lambda move: move.cost or 0)
    if review.verdict == "won" and worst.is_costly:
        return _about_a_cost(worst, won=True)
    if review.verdict == "won":
        return _about_a_win(review.mistakes, len(review.undone))
    if last.cost is None or last.verdict is Verdict.UNKNOWN:
        return _by_verdict(last)
    if last.is_costly or last.verdict is Verdict.BLUNDER:
        return _about_a_cost(last, won=False)
    if worst.is_costly:
        return ngettext(
            "Your last guess was a good one, but an earlier move cost you {count} point of win "
            "chance.",
            "Your last guess was a good one, but an earlier move cost you {count} points of win "
            "chance.",
            points(worst.cost or 0),
        )
    if last.verdict is Verdict.FIRST:
        return _by_verdict(last)
    if percent(last.risk) == percent(0.5):
        return _("You played this well, and lost a coin toss.")
    return _("You played this well, and lost a guess that risked {risk}.", risk=percent(last.risk))


def points(chance: float) -> int:
    return round(100 * chance)


def _about_a_cost(move: Judged, *, won: bool) -> str:
    kind = "slip" if move.is_slip else "mine" if move.risk == 1 else "guess"
    if kind == "guess" and (move.least_risk == 0 or move.verdict is Verdict.FIRST):
        kind = "needless"
    if move.move.kind is Kind.CHORD and not won:
        kind = "flag"
    text = (_COSTS_IN_A_WIN if won else _COSTS)[kind]
    return ngettext(text.one, text.many, points(move.cost or 0))


def _by_verdict(last: Judged) -> str:
    """Describe a loss without the win chance."""
    if last.verdict not in _LOSSES:
        return _("The position was too tangled to tell a mistake from bad luck.")
    return _(_LOSSES[last.verdict], risk=percent(last.risk), least=percent(last.least_risk))


def _about_a_win(mistakes: int, undone: int) -> str:
    if not mistakes:
        return _("Won, with no mistake.")
    if not undone:
        return ngettext("Won, with {count} mistake.", "Won, with {count} mistakes.", mistakes)
    if undone == mistakes:
        return ngettext(
            "Won, with {count} mistake, taken back.",
            "Won, with {count} mistakes, taken back.",
            mistakes,
        )
    return ngettext(
        "Won, with {count} mistake, {undone} of them taken back.",
        "Won, with {count} mistakes, {undone} of them taken back.",
        mistakes,
        undone=undone,
    )


def summary_lines(review: Review) -> list[str]:
    figures = [_("No move was left to luck.")]
    if review.luck < 1:
        guesses = len(review.guesses)
        figures = [
            ngettext(
                "You guessed once, and the chance of surviving it was {chance}.",
                "You guessed {count} times, and the chance of surviving them all was {chance}.",
                guesses,
                chance=percent(review.luck),
            )
        ]
    if len(costs := [points(move.cost or 0) for move in review.moves if move.is_costly]) > 1:
        in_all = ngettext(
            "{count} move cost you {total} points in all.",
            "{count} moves cost you {total} points in all.",
            len(costs),
            total=sum(costs),
        )
        figures.insert(0, in_all)
    if review.undone:
        figures.append(sentence(undone_line(review)))
    return [in_one_sentence(review), *figures, *filter(None, [time_line(review)])]


def undone_line(review: Review) -> str:
    places = listed([str(move.patch) for move, _position in review.undone])
    return _("the replay leaves out what was undone: the mistake at {places}", places=places)


def time_line(review: Review) -> str:
    """Say where the game's time went, or nothing if it took none."""
    spent: Counter[str] = Counter()
    for move in review.moves:
        if move.verdict is Verdict.SAFE:
            spent[move.technique or "safe"] += move.think_ms
        else:
            spent["risked" if move.risk else "idle"] += move.think_ms
    parts = [
        _(_TIME_SPENT_ON[what], seconds=ms / 1000) for what, ms in spent.most_common() if ms >= 50
    ]
    # Translators: The list is such as "3.1 s on single numbers and 2.0 s on chains".
    return _("Time: {list}.", list=listed(parts)) if parts else ""
