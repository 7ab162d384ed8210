"""A review in a few sentences."""

from collections import Counter

from mineswooper.coach.verdicts import Review, Verdict
from mineswooper.support.words import counted, listed, percent

_TIME_SPENT_ON = {
    "one-clue": "single numbers",
    "two-clues": "pairs of numbers",
    "chain": "chains",
    "mine-total": "counting",
    "cases": "long proofs",
}


def in_one_sentence(review: Review) -> str:
    """Say whether it was a mistake or bad luck."""
    mistakes, undone = review.mistakes, len(review.undone)
    if review.verdict == "won":
        taken_back = (
            f", {'' if undone == mistakes else f'{undone} of them '}taken back" if undone else ""
        )
        return (
            f"Won, with {counted(mistakes, 'mistake') if mistakes else 'no mistake'}{taken_back}."
        )
    if review.verdict == "unfinished" or not review.moves:
        return "This game is not finished."
    last = review.moves[-1]
    risk, least = percent(last.risk), percent(last.least_risk)
    if last.verdict is Verdict.NEEDLESS and last.technique in ("chain", "cases"):
        return f"A hard one: that guess risked {risk}, and the safe patch took a long proof."
    return {
        Verdict.FIRST: "Bad luck: the very first probe was a mine.",
        Verdict.FORCED: f"Bad luck: no patch was safe, and that guess was a sound one, at {risk}.",
        Verdict.RISKY: f"A mistake: that guess risked {risk}, while another risked {least}.",
        Verdict.NEEDLESS: f"A mistake: that guess risked {risk}, while another patch was safe.",
        Verdict.BLUNDER: "A mistake: the numbers proved that there was a mine.",
    }.get(last.verdict, "The position was too tangled to tell a mistake from bad luck.")


def summary_lines(review: Review) -> list[str]:
    lines = [in_one_sentence(review)]
    guesses = counted(sum(0 < move.risk < 1 for move in review.moves), "guess")
    accuracy = "" if review.accuracy is None else f"Accuracy {percent(review.accuracy)}. "
    luck = f"Luck: the chance to survive {guesses} was {percent(review.luck)}."
    lines.append(accuracy + (luck if review.luck < 1 else "No move was left to luck."))
    spent: Counter[str] = Counter()
    for move in review.moves:
        if move.verdict is Verdict.SAFE:
            spent[_TIME_SPENT_ON.get(move.technique or "", "safe moves")] += move.think_ms
        else:
            spent["idle clicks" if not move.risk else "guesses and mistakes"] += move.think_ms
    if parts := [f"{ms / 1000:.1f} s on {what}" for what, ms in spent.most_common() if ms >= 50]:
        lines.append(f"Time: {listed(parts)}.")
    return lines
