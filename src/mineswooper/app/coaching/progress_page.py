"""Game > Progress."""

from mineswooper.app.study.charts import accuracy_chart
from mineswooper.app.view import Block, Table, Text
from mineswooper.coach.explaining.patterns import PATTERNS
from mineswooper.coach.progress import FEWEST_GAMES, FEWEST_MEETINGS, GUESSING, Advice, advice_for
from mineswooper.history.progress import Progress
from mineswooper.support.words import counted

_TITLES = {name: pattern.title for name, pattern in PATTERNS.items()} | {GUESSING: "A sound guess"}


def progress_blocks(progress: Progress) -> tuple[list[Block], Advice]:
    """A figure appears only once enough games stand behind it."""
    advice = advice_for(progress.games, progress.patterns)
    blocks: list[Block] = []
    if progress.games >= FEWEST_GAMES:
        helped = f", {progress.assisted} of them assisted" if progress.assisted else ""
        lost = (
            f"{progress.verdicts['unlucky']} to bad luck and {progress.verdicts['mistake']} to "
            "mistakes"
        )
        blocks.append(
            Text(f"In your last {counted(progress.games, 'game')}{helped}, you lost {lost}.")
        )
        blocks += [accuracy_chart(progress.accuracies)] if progress.accuracies else []
        rows = tuple(
            (
                title,
                f"{tally.met:,}",
                f"{tally.missed / tally.met:.0%}",
                f"{tally.ms / tally.seen / 1000:.1f} s" if tally.seen >= FEWEST_MEETINGS else "-",
            )
            for name, title in _TITLES.items()
            if (tally := progress.patterns.get(name)) and tally.met >= FEWEST_MEETINGS
        )
        blocks += [Table(("Pattern", "Met", "Missed", "Time to see it"), rows)] if rows else []
    return [*blocks, Text(advice.text, "heading")], advice
