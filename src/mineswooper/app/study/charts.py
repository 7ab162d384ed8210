"""Charts of winning times and accuracy: a dot for each game, and a line for the running median."""

from collections.abc import Sequence
from statistics import median

from mineswooper.app.view import Chart
from mineswooper.messages import _, ngettext
from mineswooper.support.words import seconds_text

_LATEST = 20
_MOST_DOTS = 600
_MEDIAN_POINTS = 40
_FEWEST_FOR_A_TREND = 5


def times_chart(title: str, ms: Sequence[int]) -> Chart:
    if not ms:
        return Chart(title, summary=_("No unassisted win yet."))
    seconds = [each / 1000 for each in ms]
    # A rare long game sits on the top edge, rather than flatten the others.
    top = max(min(max(seconds), 3 * median(seconds)) * 1.1, 1)
    up = tuple(seconds_text(time, int(top < 20)) for time in (0, top / 2, top))
    summary = _(
        "From {first:.1f} s at first to {last:.1f} s in win {number:,}.",
        first=seconds[0],
        last=seconds[-1],
        number=len(ms),
    )
    ends = _("first win"), _("win {number:,}", number=len(ms))
    return _series(title, [time / top for time in seconds], up, ends, summary)


def accuracy_chart(accuracies: Sequence[tuple[float, bool]]) -> Chart:
    shares = [share for share, __ in accuracies]
    floor = 0.8 if min(shares) >= 0.8 else 0.5 if min(shares) >= 0.5 else 0
    up = tuple(f"{share:.0%}" for share in (floor, (1 + floor) / 2, 1))
    latest = shares[-_LATEST:]
    summary = ngettext(
        "{share:.0%} of your moves were good ones, in your last game.",
        "{share:.0%} of your moves were good ones, in a typical one of your last {count} games.",
        len(latest),
        share=median(latest),
    )
    heights = [(share - floor) / (1 - floor) for share in shares]
    hollow = tuple(index for index, (__, assisted) in enumerate(accuracies) if assisted)
    title = _("Accuracy: the share of good moves")
    if hollow:
        title = _("Accuracy: the share of good moves (hollow dots were assisted)")
    ends = _("first game"), _("game {number:,}", number=len(shares))
    return _series(title, heights, up, ends, summary)._replace(hollow=hollow)


def _series(
    title: str, shares: Sequence[float], up: tuple[str, ...], ends: tuple[str, str], summary: str
) -> Chart:
    count = len(shares)

    def point(index: int, share: float) -> tuple[float, float]:
        return round(index / (count - 1) if count > 1 else 0.5, 4), round(min(max(share, 0), 1), 4)

    dots = tuple(point(i, shares[i]) for i in range(0, count, count // _MOST_DOTS + 1))
    reach = max(count // _MEDIAN_POINTS, 2)
    stops = sorted({*range(0, count, count // _MEDIAN_POINTS + 1), count - 1})
    stops = stops if count >= _FEWEST_FOR_A_TREND else []
    line = tuple(point(i, median(shares[max(i - reach, 0) : i + reach + 1])) for i in stops)
    across = ends[0], _("The line is the trend") if line else "", ends[1]
    return Chart(title, dots, line, up, across, summary)
