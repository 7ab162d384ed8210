"""The allowed values of command-line options.

Each list is imported only when used, to keep `--help` quick.
"""

from collections.abc import Callable, Iterable, Iterator


class Choices:
    def __init__(self, fetch: Callable[[], Iterable[str]]) -> None:
        self._fetch = fetch

    def __iter__(self) -> Iterator[str]:
        return map(str, self._fetch())


@Choices
def rule_sets() -> Iterable[str]:
    from mineswooper.engine.rules import RULE_SETS

    return RULE_SETS


@Choices
def levels() -> Iterable[str]:
    from mineswooper.deal.levels import LEVELS

    return LEVELS


@Choices
def deals() -> Iterable[str]:
    from mineswooper.deal.start import Deal

    return Deal


@Choices
def grades() -> Iterable[str]:
    from mineswooper.deal.grades import Grade

    return Grade


@Choices
def formats() -> Iterable[str]:
    from mineswooper.formats.catalogue import FORMATS

    return FORMATS
