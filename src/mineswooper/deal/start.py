"""How a game begins: its field, its rules and its kind of deal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import partial
from itertools import product
from typing import Self

from mineswooper.board.grid import Grid, form_of, whole_number
from mineswooper.board.layouts import layout_from_rows
from mineswooper.board.position import FirstProbe
from mineswooper.deal.chance import SEED_LIMIT, deal_count, deal_each, fresh_seed
from mineswooper.deal.grades import Grade
from mineswooper.deal.levels import level_named
from mineswooper.deal.ranges import Range, bbbv_range, seed_within
from mineswooper.engine.rules import Rules, rules_named
from mineswooper.engine.states import Event
from mineswooper.errors import BadField, TooHard
from mineswooper.messages import Plural, _, ngettext
from mineswooper.support.words import one_of, quoted

DEFAULT_SIDE = 10
LARGEST_SOLVED_AREA = 200 * 200
"""The most patches of a field that is dealt with the solver's help."""
_MOST_MINES = Plural(
    "a {size} board holds at most {count} mine, not {given}",
    "a {size} board holds at most {count} mines, not {given}",
)
_MOST_AROUND_AN_OPENING = Plural(
    "a {size} board holds at most {count} mine around an opening, not {given}",
    "a {size} board holds at most {count} mines around an opening, not {given}",
)


class Deal(StrEnum):
    RANDOM = "random"
    OPENING = "opening"
    NO_GUESS = "no-guess"
    FAIR = "fair"

    @classmethod
    def named(cls, name: str) -> Self:
        try:
            return cls(name)
        except ValueError:
            raise BadField(f"the deal is {one_of(list(cls))}, not {quoted(name)}") from None


def deal_promising(first_probe: str, deal: str | None) -> str:
    """Return the kind of deal that the `first_probe` and `deal` options ask for together.

    Raise `BadField` if they conflict.
    """
    if first_probe not in ("safe", "opening"):
        raise BadField(f"the first move is safe or opening, not {quoted(first_probe)}")
    if first_probe == "opening" and deal not in (None, Deal.OPENING, Deal.NO_GUESS):
        raise BadField(f"the {deal} deal promises no opening")
    return deal or (Deal.OPENING if first_probe == "opening" else Deal.RANDOM)


def usual_mines(grid: Grid) -> int:
    """Return the default number of mines: a tenth of the patches, with halves rounded up."""
    return (grid.area + 5) // 10


@dataclass(frozen=True)
class Start:
    grid: Grid
    rules: Rules
    mines: int
    deal: Deal = Deal.RANDOM
    seed: int | None = None
    """What the mines are dealt from. A board that was given has none."""
    layout: bytes | None = None
    """The mines, from the moment that they are dealt."""
    first_patch: int | None = None
    """Where to begin, on a board whose mines were dealt around an earlier first probe."""
    retried: bool = False
    grade: Grade | None = None
    """The grade that a no-guess deal must have."""
    bbbv: Range | None = None
    """The range of 3BV that the board must have. A board chosen by its 3BV sets no record."""
    invented: bool = False
    """Whether the mines were made up to fit a position, for study. No history keeps such a game."""
    total_known: bool = True
    setup_moves: int = 0
    """How many moves only set a position out. They cannot be undone, and are not judged."""

    def __post_init__(self) -> None:
        if self.deal is not Deal.RANDOM and not self.rules.spares_first_probe:
            raise BadField(_("these rules have only the random deal"))
        if self.mines < 0:
            raise BadField(_("the number of mines cannot be {given}", given=quoted(self.mines)))
        opening = self.deal is Deal.OPENING
        if self.mines > (most := self.grid.area - (_opening_size(self.grid) if opening else 1)):
            limit = _MOST_AROUND_AN_OPENING if opening else _MOST_MINES
            raise BadField(
                ngettext(limit.one, limit.many, most, size=self.grid, given=quoted(self.mines))
            )
        if self.deal in (Deal.NO_GUESS, Deal.FAIR) and self.grid.area > LARGEST_SOLVED_AREA:
            raise TooHard(
                _(
                    "a no-guess or fair board has at most {most:,} cells, such as 200x200; try a "
                    "smaller one, with fewer mines",
                    most=LARGEST_SOLVED_AREA,
                )
            )

    @classmethod
    def new(
        cls,
        width: int | None = None,
        height: int | None = None,
        mines: int | None = None,
        rules: str = "classic",
        deal: str = "random",
        seed: int | None = None,
        *,
        bbbv: str | int | Sequence[int] | None = None,
        level: str | None = None,
        shape: str = "square",
        wrap: bool = False,
    ) -> Self:
        """Build a `Start` from a player's choices, validating them and filling in defaults from the
        level and the rules.
        """
        rule_set, kind = rules_named(rules), Deal.named(deal)
        if level is not None:
            usual = zip(
                (width, height, mines), level_named(level, form_of(shape, wrap)), strict=True
            )
            width, height, mines = (other if own is None else own for own, other in usual)
        grid = Grid(*_sides_under(rule_set, width, height), shape, wrap)
        seed = fresh_seed() if seed is None else whole_number(seed, "seed") % SEED_LIMIT
        wanted = None if bbbv is None else bbbv_range(bbbv)
        if wanted is not None and not rule_set.allows(Event.SPREAD):
            raise BadField(_("under these rules, every board of a size has the same 3BV"))
        if mines is None and rule_set.mine_odds and wanted is None:
            layout = deal_each(grid, rule_set.mine_odds, seed)
            return cls(grid, rule_set, layout.count(1), kind, seed, layout)
        mines = usual_mines(grid) if mines is None else whole_number(mines, "number of mines")
        return cls(grid, rule_set, mines, kind, seed, bbbv=wanted)

    @classmethod
    def from_rows(
        cls,
        rows: Iterable[str],
        rules: str = "classic",
        *,
        shape: str = "square",
        wrap: bool = False,
    ) -> Self:
        grid, layout = layout_from_rows(rows, shape, wrap)
        return cls(grid, rules_named(rules), layout.count(1), layout=layout)

    @property
    def first_probe(self) -> FirstProbe:
        """What the deal guarantees of a first probe, wherever it is: an `opening`, a `safe` patch,
        or nothing (`any`).
        """
        if self.seed is None or self.first_patch is not None or not self.rules.spares_first_probe:
            return "any"
        return "opening" if self._opens else "safe"

    def spared(self, probed: int) -> list[int]:
        """List the patches that a first probe keeps free of mines, beginning with its own."""
        return [probed, *self.grid.neighbours(probed)] if self._opens else [probed]

    def lay_mines(self, probed: int | None) -> bytes:
        """Return the mine layout dealt from the seed.

        If `probed` is given, that first probe is kept safe, with its neighbours if the deal
        promises an opening.
        """
        return self._laid(probed, self.seed_for(probed))

    def seed_for(self, probed: int | None) -> int:
        """Return the seed to deal from: `seed` itself, or if a range of 3BV is set, the first seed
        derived from it whose board is in the range.
        """
        if self.bbbv is None:
            return self.seed or 0
        return seed_within(self.bbbv, self.grid, self.seed or 0, partial(self._laid, probed))

    def _laid(self, probed: int | None, seed: int) -> bytes:
        spared = [] if probed is None else self.spared(probed)
        if self.deal is Deal.NO_GUESS and spared:
            from mineswooper.deal.no_guess import deal_no_guess

            return deal_no_guess(self.grid, self.mines, spared, seed, self.grade)[0]
        return deal_count(self.grid, self.mines, seed, spared)

    @property
    def _opens(self) -> bool:
        fits = self.mines <= self.grid.area - _opening_size(self.grid)
        return fits and self.deal in (Deal.OPENING, Deal.NO_GUESS)


def _opening_size(grid: Grid) -> int:
    """Return the most patches that a first probe and its neighbours can occupy on this grid."""
    if grid.shape == "square":
        return min(3, grid.width) * min(3, grid.height)
    corner = product(range(min(3, grid.height)), range(min(3, grid.width)))
    return 1 + max(len(grid.neighbours(grid.patch_at(*place))) for place in corner)


def _sides_under(rules: Rules, width: int | None, height: int | None) -> tuple[int, int]:
    sides = [
        DEFAULT_SIDE if side is None else whole_number(side, name)
        for side, name in ((width, "width"), (height, "height"))
    ]
    if rules.side_limits and min(sides) > 0:
        limits = zip(sides, rules.side_limits, strict=True)
        sides = [min(max(side, allowed[0]), allowed[-1]) for side, allowed in limits]
    return sides[0], sides[1]


def daily_seed(day: date) -> int:
    return int(f"{day:%Y%m%d}")
