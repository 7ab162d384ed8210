"""Summarizes a game's review in a few sentences."""

from collections import Counter

from mineswooper.coach.verdicts import Review, Verdict
from mineswooper.messages import N_, _, ngettext
from mineswooper.support.words import listed, percent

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
    """Sum up a game in a sentence: how many mistakes a win had, or whether a loss was a mistake or
    bad luck.
    """
    if review.verdict == "won":
        return _about_a_win(review.mistakes, len(review.undone))
    if review.verdict == "unfinished" or not review.moves:
        return _("This game is not finished.")
    last = review.moves[-1]
    risk, least = percent(last.risk), percent(last.least_risk)
    if last.verdict is Verdict.NEEDLESS and last.technique in ("chain", "cases"):
        return _(
            "A hard one: that guess risked {risk}, and the safe move took a long proof.", risk=risk
        )
    if last.verdict in _LOSSES:
        return _(_LOSSES[last.verdict], risk=risk, least=least)
    return _("The position was too tangled to tell a mistake from bad luck.")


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
        guesses = sum(0 < move.risk < 1 for move in review.moves)
        figures = [
            ngettext(
                "Luck: the chance to survive {count} guess was {chance}.",
                "Luck: the chance to survive {count} guesses was {chance}.",
                guesses,
                chance=percent(review.luck),
            )
        ]
    if review.accuracy is not None:
        figures.insert(0, _("Accuracy {share}.", share=percent(review.accuracy)))
    lines = [in_one_sentence(review), " ".join(figures)]
    spent: Counter[str] = Counter()
    for move in review.moves:
        if move.verdict is Verdict.SAFE:
            spent[move.technique or "safe"] += move.think_ms
        else:
            spent["risked" if move.risk else "idle"] += move.think_ms
    parts = [
        _(_TIME_SPENT_ON[what], seconds=ms / 1000) for what, ms in spent.most_common() if ms >= 50
    ]
    if parts:
        # Translators: The list is such as "3.1 s on single numbers and 2.0 s on chains".
        lines.append(_("Time: {list}.", list=listed(parts)))
    return lines
