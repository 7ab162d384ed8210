"""Charts of winning times, of strength, and of practice."""

from collections.abc import Sequence
from math import ceil, floor
from statistics import fmean, median

from mineswooper.app.view import Chart
from mineswooper.coach.rating import Rating
from mineswooper.messages import _, ngettext
from mineswooper.support.words import percent, seconds_text

_LATEST = 20
_MOST_DOTS = 600
_MEDIAN_POINTS = 40
_FEWEST_FOR_A_TREND = 5


def times_chart(title: str, ms: Sequence[int]) -> Chart:
    if not ms:
        return Chart(title, summary=_("No win without help yet."))
    seconds = [each / 1000 for each in ms]
    summary = _(
        "From {first:.1f} s at first to {last:.1f} s in win {number:,}.",
        first=seconds[0],
        last=seconds[-1],
        number=len(ms),
    )
    ends = _("first win"), _("win {number:,}", number=len(ms))
    return _of_times(title, seconds, ends, summary)


def sprint_chart(ms: Sequence[int]) -> list[Chart]:
    """Return a chart of the time to see a pattern, if there are two answers to draw."""
    if len(seconds := [each / 1000 for each in ms]) < 2:
        return []
    text = _("From {first:.1f} s at first to {last:.1f} s now.", first=seconds[0], last=seconds[-1])
    return [_of_times(_("Your time to see it"), seconds, (_("first"), _("latest")), text)]


def rating_chart(ratings: Sequence[Rating]) -> list[Chart]:
    """Return a chart of the puzzle rating, if it has moved."""
    if len(values := [each.value for each in ratings]) < 2:
        return []
    low, high = 100 * floor(min(values) / 100), 100 * ceil(max(values) / 100)
    up = tuple(map(str, (low, (low + high) // 2, high)))
    ends = _("first"), _("puzzle {number:,}", number=len(values) - 1)
    text = _("From {first:.0f} at the start to {last:.0f} now.", first=values[0], last=values[-1])
    shares = [(each - low) / max(high - low, 1) for each in values]
    return [_as_a_line(_series(_("Your puzzle rating"), shares, up, ends, text), ends)]


def strength_chart(skills: Sequence[float]) -> Chart:
    """Chart games' results with the luck taken out, oldest first, as a moving mean."""
    span = min(_LATEST, max(len(skills) // 2, 1))
    means = [fmean(skills[end - span : end]) for end in range(span, len(skills) + 1)]
    first, last = (percent(min(max(each, 0), 1)) for each in (means[0], means[-1]))
    title = ngettext(
        "Your strength, over each {count} game",
        "Your strength, over each {count} games in a row",
        span,
    )
    ends = _("game {number:,}", number=span), _("game {number:,}", number=len(skills))
    summary = _("From {first} in the first games to {last} in the latest.", first=first, last=last)
    return _as_a_line(_series(title, means, ("0%", "50%", "100%"), ends, summary), ends)


def _as_a_line(chart: Chart, ends: tuple[str, str]) -> Chart:
    return chart._replace(dots=chart.dots[-1:], line=chart.dots, across_labels=ends)


def _of_times(title: str, seconds: Sequence[float], ends: tuple[str, str], summary: str) -> Chart:
    # A rare long time sits on the top edge, rather than flatten the others.
    top = max(min(max(seconds), 3 * median(seconds)) * 1.1, 1)
    up = tuple(seconds_text(time, int(top < 20)) for time in (0, top / 2, top))
    chart = _series(title, [time / top for time in seconds], up, ends, summary)
    if capped := tuple(x for x, y in chart.dots if y == 1):
        chart = chart._replace(up_labels=(*up[:2], f"{up[2]}+"), capped=capped)
    return chart


def _series(
    title: str, shares: Sequence[float], up: tuple[str, ...], ends: tuple[str, str], summary: str
) -> Chart:
    count = len(shares)

    def point(index: int, share: float) -> tuple[float, float]:
        return round(index / (count - 1) if count > 1 else 0.5, 4), round(min(max(share, 0), 1), 4)

    dots = tuple(point(i, shares[i]) for i in range(count - 1, -1, -(count // _MOST_DOTS + 1)))[
        ::-1
    ]
    reach = max(count // _MEDIAN_POINTS, 2)
    stops = sorted({*range(0, count, count // _MEDIAN_POINTS + 1), count - 1})
    stops = stops if count >= _FEWEST_FOR_A_TREND else []
    line = tuple(point(i, median(shares[max(i - reach, 0) : i + reach + 1])) for i in stops)
    across = ends[0], _("The line is the trend") if line else "", ends[1]
    return Chart(title, dots, line, up, across, summary)
