"""Game > Progress."""

from statistics import mean

from mineswooper.app.study.charts import accuracy_chart
from mineswooper.app.view import Block, Table, Text
from mineswooper.coach.explanation.patterns import PATTERNS
from mineswooper.coach.progress import FEWEST_GAMES, FEWEST_MEETINGS, GUESSING, Advice, advice_for
from mineswooper.coach.speed import Hands, share_of_travel
from mineswooper.history.progress import Progress
from mineswooper.support.words import counted

_TITLES = {name: pattern.title for name, pattern in PATTERNS.items()} | {GUESSING: "A sound guess"}


def progress_blocks(progress: Progress) -> tuple[list[Block], Advice]:
    """A figure appears only once enough games stand behind it."""
    advice = advice_for(progress.games, progress.patterns, progress.hands)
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
                f"{tally.missed:,} ({tally.missed / tally.met:.0%})",
                f"{tally.ms / tally.seen / 1000:.1f} s" if tally.seen >= FEWEST_MEETINGS else "-",
            )
            for name, title in sorted(_TITLES.items(), key=lambda each: each[0] != advice.topic)
            if (tally := progress.patterns.get(name)) and tally.met >= FEWEST_MEETINGS
        )
        blocks += [Table(("Pattern", "Met", "Missed", "Time to see it"), rows)] if rows else []
    if len(progress.hands) >= FEWEST_GAMES:
        blocks.append(_hands_table(progress.hands))
    return [Text(advice.text, "heading"), *blocks], advice


def _hands_table(games: list[Hands]) -> Table:
    won = [each for each in games if each.fewest]
    rows = [
        (
            "Unused marks",
            f"{mean(each.unused_marks for each in games):.1f} a game",
            "Marks that no chord used.",
        ),
        (
            "Idle chords",
            f"{mean(each.idle_chords for each in games):.1f} a game",
            "Chords that opened nothing.",
        ),
    ]
    if won:
        times = sum(each.clicks for each in won) / sum(each.fewest or 0 for each in won)
        rows.append(
            ("Clicks", f"{times:.1f} x the fewest", "In your wins, beside the shortest way.")
        )
    if (travel := share_of_travel(games)) is not None:
        rows.append(("Travel", f"{travel:.0%} of the time", "The rest is thinking and clicking."))
    return Table((), tuple(rows), style="figures")
