"""A series of figures as a chart: each as a dot, and their running median as a line."""

from collections.abc import Sequence
from statistics import median

from mineswooper.app.view import Chart

_LATEST = 20
_MOST_DOTS = 600
_MEDIAN_POINTS = 40
_FEWEST_FOR_A_TREND = 5


def times_chart(title: str, ms: Sequence[int]) -> Chart:
    if not ms:
        return Chart(title, summary="No unassisted win yet.")
    seconds = [each / 1000 for each in ms]
    # A rare long game sits on the top edge, rather than flatten the others.
    top = max(min(max(seconds), 3 * median(seconds)) * 1.1, 1)
    up = tuple(f"{time:.{int(top < 20)}f} s" for time in (0, top / 2, top))
    summary = f"From {seconds[0]:.1f} s at first to {seconds[-1]:.1f} s in win {len(ms):,}."
    return _series(title, [time / top for time in seconds], up, "win", summary)


def accuracy_chart(accuracies: Sequence[tuple[float, bool]]) -> Chart:
    shares = [share for share, _ in accuracies]
    floor = 0.8 if min(shares) >= 0.8 else 0.5 if min(shares) >= 0.5 else 0
    up = tuple(f"{share:.0%}" for share in (floor, (1 + floor) / 2, 1))
    latest = shares[-_LATEST:]
    summary = (
        f"{median(latest):.0%} of your moves were sound, "
        f"in the median of the last {len(latest)} games."
    )
    heights = [(share - floor) / (1 - floor) for share in shares]
    hollow = tuple(index for index, (_, assisted) in enumerate(accuracies) if assisted)
    title = "Accuracy: the share of sound moves" + (
        " (hollow dots were assisted)" if hollow else ""
    )
    return _series(title, heights, up, "game", summary)._replace(hollow=hollow)


def _series(
    title: str, shares: Sequence[float], up: tuple[str, ...], noun: str, summary: str
) -> Chart:
    count = len(shares)

    def point(index: int, share: float) -> tuple[float, float]:
        return round(index / (count - 1) if count > 1 else 0.5, 4), round(min(max(share, 0), 1), 4)

    dots = tuple(point(i, shares[i]) for i in range(0, count, count // _MOST_DOTS + 1))
    reach = max(count // _MEDIAN_POINTS, 2)
    stops = sorted({*range(0, count, count // _MEDIAN_POINTS + 1), count - 1})
    stops = stops if count >= _FEWEST_FOR_A_TREND else []
    line = tuple(point(i, median(shares[max(i - reach, 0) : i + reach + 1])) for i in stops)
    across = f"first {noun}", "The line is the running median" if line else "", f"{noun} {count:,}"
    return Chart(title, dots, line, up, across, summary)
