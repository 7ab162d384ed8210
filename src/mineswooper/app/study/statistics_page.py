"""Game > Progress: one page, with tabs for strength, boards, records, games and players."""

from collections.abc import Callable
from functools import partial
from typing import Any

from mineswooper.app.display import Display
from mineswooper.app.jobs import Job
from mineswooper.app.note import Note
from mineswooper.app.study import replay_files, tables
from mineswooper.app.study.charts import times_chart
from mineswooper.app.study.strength_tab import StrengthTab
from mineswooper.app.view import Action, Block, Buttons, Choice, Field, Table, Text
from mineswooper.errors import IllegalMove
from mineswooper.history import deletions, games, statistics
from mineswooper.history.database import History
from mineswooper.history.records import WAYS, best_game, records_of
from mineswooper.history.statistics import Filter, Listed
from mineswooper.library.minefield import MineField
from mineswooper.messages import N_, _
from mineswooper.mvc import Call, MenuItem

STRENGTH, BOARDS = 0, 1
"""The indexes of the first two tabs."""
_GAMES_A_PAGE = 200
_RESULTS = {
    N_("Won or lost"): Filter(),
    N_("Won"): Filter(won=True),
    N_("Lost"): Filter(won=False),
    N_("Given up"): Filter(abandoned=True),
}


def _about(row: tuple[str, ...]) -> str:
    """Describe the selected game in one line, since a narrow screen shows too few columns to tell
    which game Delete would remove.
    """
    cells = dict(zip(tables.GAME_COLUMNS, row, strict=True))
    return _("Chosen: {field}, {result}, {seconds} s, {played}.", **cells)


class StatisticsPage:
    def __init__(
        self,
        display: Display,
        job: Job,
        history: History,
        encoding: str,
        deleted: list[deletions.Deleted],
        watch: Callable[[MineField], object],
        on_changed: Callable[[], None],
        strength: StrengthTab,
    ) -> None:
        self._job, self._on_changed, self._encoding = job, on_changed, encoding
        self._display, self._history, self._watch = display, history, watch
        self._strength, self._note = strength, Note()
        self._tabs = {
            _("S&trength"): strength.blocks,
            _("&Boards"): self._fields,
            _("Re&cords"): self._records,
            _("&Games"): self._games,
            _("&Players"): self._players,
        }
        self._chosen: dict[str, Any] = dict.fromkeys(
            ("tab", "record", "field", "result", "game", "name", "best"), 0
        )
        self._chosen["player"] = ""
        self._sort, self._descending = 0, True
        self._standings = statistics.standings(history)
        self._kinds = [None, *statistics.field_kinds(history)]
        self._listed: list[Listed] | None = None
        self._has_more = False
        self._deleted, self._can_undelete = deleted, bool(deleted)
        """The button stays enabled once it is, or the focus would jump from it to Delete."""

    def open(self, tab: int) -> None:
        self._choose("tab", tab)
        self._strength.load(self._fill_in)

    def _fill_in(self) -> bool:
        """Show the strength anew if it is in sight, and return whether the page is still open."""
        if self._display.page is self._note and self._chosen["tab"] == STRENGTH:
            self.show()
        return self._display.page is self._note

    def show(self) -> None:
        tab = self._chosen["tab"]
        blocks = [Choice("tab", "", tuple(self._tabs), tab, "tabs"), *[*self._tabs.values()][tab]()]
        inputs: dict[str, Callable[..., None]] = {
            name: partial(self._choose, name) for name in self._chosen
        }
        inputs |= {"sort": self._sort_by, "more": self._fetch_more, "claim": self._claim}
        inputs |= {"watch": self._replay, "delete": self._delete, "undelete": self._undelete}
        inputs["watch-best"] = self._replay_best
        display, history = self._display, self._history
        import_replays = Call(
            replay_files.ask_to_import, display, self._job, history, self._encoding, self._imported
        )
        offers = [
            MenuItem("import", _("&Import replays"), import_replays),
            MenuItem(
                "export", _("E&xport CSV"), Call(replay_files.ask_to_export, display, history)
            ),
            display.close_page,
        ]
        if tab == STRENGTH:
            inputs |= self._strength.inputs(self.show)
            del offers[1]
        self._note = Note("", offers, (), blocks, inputs, _("Progress"))
        display.show_page(self._note)

    def _imported(self) -> None:
        self._on_changed()
        page = StatisticsPage(
            self._display,
            self._job,
            self._history,
            self._encoding,
            self._deleted,
            self._watch,
            self._on_changed,
            self._strength,
        )
        page.open(len(self._tabs) - 1)

    def _records(self) -> list[Block]:
        if not self._standings:
            return [Text(_("Win a game without help, and your records are shown here."))]
        names, row = (
            [tables.kind_name(each.kind) for each in self._standings],
            self._chosen["record"],
        )
        records = records_of(self._history, self._standings[row].kind)
        fields = Choice("record", _("Board"), tuple(names), row)
        table = tables.records_table(records)
        table = table._replace(name="best", selected=self._chosen["best"], activates="watch-best")
        can_watch = self._best_game(self._chosen["best"]) is not None
        watch = Buttons((Action("watch-best", _("&Replay that time"), enabled=can_watch),))
        return [fields, table, watch, *[tables.by_bbbv_table(records)] * bool(records.by_bbbv)]

    def _fields(self) -> list[Block]:
        table, row = tables.standings_table(self._standings), self._chosen["record"]
        blocks: list[Block] = [
            Text(_("Your own games. Those with help, such as a hint or an undo, set no record."))
        ]
        blocks.append(table._replace(name="record", selected=row))
        for standing in self._standings[row : row + 1]:
            title = _("Winning times: {board}", board=tables.kind_name(standing.kind))
            blocks.append(
                times_chart(title, statistics.winning_times(self._history, standing.kind))
            )
        return blocks

    def _games(self) -> list[Block]:
        chosen = self._chosen
        if self._listed is None:
            self._listed = self._fetch(0)
        fields = (_("Every board"), *(tables.kind_name(kind) for kind in self._kinds if kind))
        rows = tuple(map(tables.game_row, self._listed))
        table = Table(
            tuple(map(_, tables.GAME_COLUMNS.values())), rows, "game", chosen["game"], "watch"
        )
        return [
            Choice("field", _("Board"), fields, chosen["field"]),
            Choice("result", _("Result"), tuple(map(_, _RESULTS)), chosen["result"]),
            Field("player", _("Imported player"), chosen["player"]),
            table._replace(
                main=(0, 2, 3, 4),
                sorts="sort",
                sorted_by=self._sort,
                descending=self._descending,
                more="more" if self._has_more else "",
            ),
            *(Text(_about(row), "faint") for row in rows[chosen["game"] :][:1]),
            Buttons(
                (
                    Action("watch", _("&Replay"), enabled=bool(rows)),
                    Action("delete", _("&Delete"), enabled=bool(rows)),
                    Action("undelete", _("&Undo delete"), enabled=self._can_undelete),
                )
            ),
        ]

    def _players(self) -> list[Block]:
        if not (players := statistics.players(self._history)):
            return [
                Text(_("Import replays from other programs, and their players are listed here."))
            ]
        row = self._chosen["name"]
        table = tables.players_table(players)._replace(name="name", selected=row, activates="claim")
        claim = Action("claim", _("That is not &me") if players[row].claimed else _("That is &me"))
        return [Text(_("The games under your own names count as yours.")), table, Buttons((claim,))]

    def _fetch(self, start: int) -> list[Listed]:
        chosen, sort = self._chosen, list(tables.GAME_COLUMNS)[self._sort]
        wanted = [*_RESULTS.values()][chosen["result"]]
        wanted = wanted._replace(kind=self._kinds[chosen["field"]], player=chosen["player"])
        rows = slice(start, start + _GAMES_A_PAGE)
        found = statistics.games(
            self._history, wanted, sort, descending=self._descending, rows=rows
        )
        self._has_more = len(found) == _GAMES_A_PAGE
        return found

    def _choose(self, name: str, value: object) -> None:
        self._chosen[name] = value
        if name in ("field", "result", "player"):
            self._listed, self._chosen["game"] = None, 0
        self.show()

    def _sort_by(self, column: int) -> None:
        self._descending = not self._descending if column == self._sort else False
        self._sort, self._listed = column, None
        self.show()

    def _fetch_more(self, _: object) -> None:
        listed = self._listed or []
        self._listed = listed + self._fetch(len(listed))
        self.show()

    def _claim(self, row: int | None = None) -> None:
        player = statistics.players(self._history)[self._chosen["name"] if row is None else row]
        games.claim(self._history, player.name, claimed=not player.claimed)
        self._reread()

    def _replay(self, row: int | None = None) -> None:
        if self._listed:
            listed = self._listed[self._chosen["game"] if row is None else row]
            field = MineField(*games.replay_of(self._history, listed.id))
            claimed = [each.name for each in statistics.players(self._history) if each.claimed]
            field.is_own = listed.player in (None, *claimed)
            self._display.show_page(None)
            self._watch(field)

    def _best_game(self, row: int) -> int | None:
        kind = self._standings[self._chosen["record"]].kind
        return best_game(self._history, kind, list(WAYS)[row]) if row < len(WAYS) else None

    def _replay_best(self, row: int | None = None) -> None:
        if (game_id := self._best_game(self._chosen["best"] if row is None else row)) is None:
            raise IllegalMove(_("no one game has that time"))
        field = MineField(*games.replay_of(self._history, game_id))
        self._display.show_page(None)
        self._watch(field)

    def _delete(self, _: object = None) -> None:
        if self._listed:
            game_id = self._listed[self._chosen["game"]].id
            self._deleted.append(deletions.delete(self._history, game_id))
            self._can_undelete = True
            self._reread()

    def _undelete(self, _value: object = None) -> None:
        if not self._deleted:
            raise IllegalMove(_("no game that you deleted is left to bring back"))
        before = {each.id for each in self._listed or ()}
        deletions.restore(self._history, self._deleted[-1])
        self._deleted.pop()
        new_rows = (row for row, each in enumerate(self._fetch(0)) if each.id not in before)
        self._chosen["game"] = next(new_rows, 0)
        self._reread()

    def _reread(self) -> None:
        """Reload the page after the history has changed, keeping each selection within the rows
        that remain.
        """
        self._on_changed()
        self._standings, self._listed = statistics.standings(self._history), self._fetch(0)
        players = statistics.players(self._history)
        for name, rows in (("record", self._standings), ("game", self._listed), ("name", players)):
            self._chosen[name] = min(self._chosen[name], max(len(rows) - 1, 0))
        self.open(self._chosen["tab"])
