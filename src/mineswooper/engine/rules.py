"""The three rule sets. Each is data: a table of rows, and a few facts about its fields."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from mineswooper.engine.states import CONTENT_BITS, Content, Cover, Event, Face, RuleAction
from mineswooper.errors import BadField
from mineswooper.support.words import one_of, quoted


class Row(NamedTuple):
    """When `event` meets a patch with this cover and content, run `action` and change its cover.

    A state and an event that have no row run `null`.
    """

    cover: Cover
    contents: tuple[Content, ...]
    event: Event
    action: RuleAction
    next_cover: Cover
    posts: Event | None = None
    """What the action posts to the patch's neighbours."""


@dataclass(frozen=True, eq=False)
class Rules:
    name: str
    rows: tuple[Row, ...] = field(repr=False)
    restyled: Mapping[int, Face] = field(default_factory=dict)
    """The faces that this rule set draws in its own way."""
    spares_first_probe: bool = False
    mine_odds: int | None = None
    """Where no count is given, each patch is mined on its own with one chance in this many."""
    side_limits: tuple[range, range] | None = None
    """The widths and heights that a new field is clamped to."""
    tells_result: str = "card"
    """Or `dialog`, or `status-line`."""
    has_exit_button: bool = False
    """Whether the window has an Exit button. If so, Escape exits too."""
    has_pearces_words: bool = False
    """Whether the status line, the dialogs and the help say patch, probe and mark."""

    def allows(self, event: Event) -> bool:
        return any(self.lookup[event])

    def action_for(self, event: Event, state: int) -> RuleAction:
        number = self.lookup[event][state]
        return self.rows[number - 1].action if number else RuleAction.NULL

    @cached_property
    def lookup(self) -> list[bytes]:
        """The rule table, indexed by event and state byte: a row's index plus 1, or 0 if none."""
        tables = [bytearray(256) for _ in Event]
        for number, row in enumerate(self.rows, 1):
            for content in row.contents:
                for bits in content.value:
                    tables[row.event][row.cover | bits] = number
        return [bytes(table) for table in tables]

    @cached_property
    def faces(self) -> bytes:
        """A table for `bytes.translate` that maps each state byte to the `Face` drawn for it."""
        table = bytearray(256)
        for cover in Cover:
            for bits in range(CONTENT_BITS + 1):
                face = _usual_face(cover, bits)
                table[cover | bits] = self.restyled.get(face, face)
        return bytes(table)


def _usual_face(cover: Cover, bits: int) -> int:
    mined = bits in Content.MINED.value
    return {
        Cover.COVERED: Face.COVERED,
        Cover.MARKED: Face.FLAG,
        Cover.OPEN: Face.EXPLODED if mined else bits,
        Cover.SHOWN: Face.MINE if mined else Face.TURNED_SAFE,
        Cover.CROSSED: Face.WRONG_MARK,
    }[cover]


_BLANK = (Content.BLANK,)
_NUMBER = (Content.NUMBER,)
_MINED = (Content.MINED,)
_SAFE = _BLANK + _NUMBER
_ANY = _SAFE + _MINED

_CASCADE = (
    Row(Cover.COVERED, _BLANK, Event.PROBE, RuleAction.PROD, Cover.OPEN, posts=Event.SPREAD),
    Row(Cover.COVERED, _NUMBER, Event.PROBE, RuleAction.PROD, Cover.OPEN),
    Row(Cover.COVERED, _MINED, Event.PROBE, RuleAction.BANG, Cover.OPEN),
    Row(Cover.COVERED, _BLANK, Event.SPREAD, RuleAction.PROD, Cover.OPEN, posts=Event.SPREAD),
    Row(Cover.COVERED, _NUMBER, Event.SPREAD, RuleAction.PROD, Cover.OPEN),
)
_MARKS = (
    Row(Cover.COVERED, _ANY, Event.MARK, RuleAction.MARK, Cover.MARKED),
    Row(Cover.MARKED, _ANY, Event.MARK, RuleAction.UNMARK, Cover.COVERED),
)

CLASSIC = Rules(
    "classic",
    (
        *_CASCADE,
        *_MARKS,
        Row(Cover.OPEN, _SAFE, Event.CHORD, RuleAction.CHORD, Cover.OPEN, posts=Event.PROBE),
        Row(Cover.COVERED, _MINED, Event.LOST, RuleAction.SHOW, Cover.SHOWN),
        Row(Cover.MARKED, _SAFE, Event.LOST, RuleAction.SHOW, Cover.CROSSED),
        Row(Cover.COVERED, _MINED, Event.WON, RuleAction.MARK, Cover.MARKED),
    ),
    spares_first_probe=True,
)

STRICT = Rules(
    "strict",
    (
        Row(Cover.COVERED, _SAFE, Event.PROBE, RuleAction.PROD, Cover.OPEN),
        Row(Cover.COVERED, _MINED, Event.PROBE, RuleAction.BANG, Cover.OPEN),
        Row(Cover.MARKED, _SAFE, Event.PROBE, RuleAction.PROD, Cover.OPEN),
        Row(Cover.MARKED, _MINED, Event.PROBE, RuleAction.BANG, Cover.OPEN),
        *_MARKS,
    ),
    restyled={Face.BLANK: Face.ZERO, Face.FLAG: Face.CROSS},
    tells_result="dialog",
    has_pearces_words=True,
)

SWOOPER = Rules(
    "swooper",
    (
        *_CASCADE,
        Row(Cover.COVERED, _ANY, Event.LOST, RuleAction.SHOW, Cover.SHOWN),
        Row(Cover.OPEN, _SAFE, Event.LOST, RuleAction.SHOW, Cover.SHOWN),
    ),
    restyled={Face.MINE: Face.TURNED_MINE, Face.EXPLODED: Face.TURNED_FATAL},
    mine_odds=6,
    side_limits=(range(4, 25), range(4, 17)),
    tells_result="status-line",
    has_exit_button=True,
)

# Board codes hold an index into this, so a new rule set goes last.
RULE_SETS = {rules.name: rules for rules in (CLASSIC, STRICT, SWOOPER)}


def rules_named(name: str) -> Rules:
    if name not in RULE_SETS:
        raise BadField(f"the rules are {one_of(list(RULE_SETS))}, not {quoted(name)}")
    return RULE_SETS[name]
