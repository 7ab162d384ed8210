"""The content of the Progress page: what to practise next, and statistics from the player's recent
games.
"""

from statistics import mean

from mineswooper.app.study.charts import accuracy_chart
from mineswooper.app.view import Block, Table, Text
from mineswooper.coach.explanation.patterns import PATTERNS
from mineswooper.coach.progress import (
    FEWEST_GAMES,
    FEWEST_MEETINGS,
    GUESSING,
    Advice,
    advice_for,
    pattern_title,
)
from mineswooper.coach.speed import Hands, share_of_travel
from mineswooper.history.progress import Progress
from mineswooper.messages import _, ngettext
from mineswooper.support.words import seconds_text


def progress_blocks(progress: Progress) -> tuple[list[Block], Advice]:
    """Return the Progress page's blocks, and the advice on what to practise.

    A statistic is left out until there are enough games for it.
    """
    advice = advice_for(progress.games, progress.patterns, progress.hands)
    blocks: list[Block] = []
    if progress.games >= FEWEST_GAMES:
        text = ngettext(
            "In your last {count} game, you lost {unlucky} to bad luck and {mistaken} to mistakes.",
            "In your last {count} games, you lost {unlucky} to bad luck and {mistaken} to "
            "mistakes.",
            progress.games,
            unlucky=progress.verdicts["unlucky"],
            mistaken=progress.verdicts["mistake"],
        )
        if progress.assisted:
            text += " " + ngettext(
                "{count} of those games was assisted.",
                "{count} of those games were assisted.",
                progress.assisted,
            )
        blocks.append(Text(text))
        blocks += [accuracy_chart(progress.accuracies)] if progress.accuracies else []
        rows = tuple(
            (
                pattern_title(name),
                f"{tally.met:,}",
                f"{tally.missed:,} ({tally.missed / tally.met:.0%})",
                seconds_text(tally.ms / tally.seen / 1000, 1)
                if tally.seen >= FEWEST_MEETINGS
                else "-",
            )
            for name in sorted([*PATTERNS, GUESSING], key=lambda each: each != advice.topic)
            if (tally := progress.patterns.get(name)) and tally.met >= FEWEST_MEETINGS
        )
        blocks += (
            [Table((_("Pattern"), _("Times seen"), _("Missed"), _("Time to see it")), rows)]
            if rows
            else []
        )
    if len(progress.hands) >= FEWEST_GAMES:
        blocks.append(_hands_table(progress.hands))
    return [Text(advice.text, "heading"), *blocks], advice


def _hands_table(games: list[Hands]) -> Table:
    won = [each for each in games if each.fewest]
    rows = [
        (
            _("Unused flags"),
            _("{number:.1f} a game", number=mean(each.unused_marks for each in games)),
            _("Flags that no chord used."),
        ),
        (
            _("Wasted chords"),
            _("{number:.1f} a game", number=mean(each.idle_chords for each in games)),
            _("Chords that opened nothing."),
        ),
    ]
    if won:
        times = sum(each.clicks for each in won) / sum(each.fewest or 0 for each in won)
        rows.append(
            (
                _("Clicks"),
                _("{times:.1f} x the fewest", times=times),
                _("In your wins, beside the shortest way."),
            )
        )
    if (travel := share_of_travel(games)) is not None:
        rows.append(
            (
                _("Travel"),
                _("{travel:.0%} of the time", travel=travel),
                _("The rest is thinking and clicking."),
            )
        )
    return Table((), tuple(rows), style="figures")
