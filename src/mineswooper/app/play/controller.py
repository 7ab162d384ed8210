"""Turns mouse, touch and keyboard input on the board into moves.

One controller serves every patch.
"""

from functools import partial

from mineswooper.app import modes
from mineswooper.app.jobs import Jobs
from mineswooper.app.options.settings import SettingsFile
from mineswooper.app.play.commands import MoveCommand
from mineswooper.app.play.pointer_log import Tracer
from mineswooper.app.scene import Scene
from mineswooper.app.stage import Stage
from mineswooper.board.position import COVERED
from mineswooper.engine.states import Event, Status
from mineswooper.game.game import Kind
from mineswooper.game.gestures import Button, Gestures
from mineswooper.messages import _, pgettext
from mineswooper.mvc import Call, MenuItem


class ButtonController:
    """Turns mouse buttons, touches and keys into commands.

    A patch of None is off the board. The keyboard cursor, while hidden, can follow the pointer, so
    that keys act where the player last pointed.
    """

    def __init__(self, scene: Scene, stage: Stage, settings: SettingsFile, jobs: Jobs) -> None:
        self._scene, self._stage, self._settings, self._jobs = scene, stage, settings, jobs
        self._gestures, self.tracer = Gestures(), Tracer(stage)
        self._key_held = False
        self._presses = 0
        self._pointed: int | None = None
        stage.on_interrupted.append(self.cancel)
        stage.on_shown.append(self.cancel)

    def items(self) -> list[MenuItem]:
        move = self.move_cursor
        return [
            MenuItem("probe", _("Open or chord"), Call(self.tap_key), ("Space", "Return")),
            MenuItem("mark", pgettext("verb", "Flag"), Call(self.mark_at_cursor), ("F",)),
            MenuItem("up", _("Cursor up"), Call(move, -1, 0), ("Up", "K", "W")),
            MenuItem("down", _("Cursor down"), Call(move, 1, 0), ("Down", "J", "S")),
            MenuItem("left", _("Cursor left"), Call(move, 0, -1), ("Left", "H", "A")),
            MenuItem("right", _("Cursor right"), Call(move, 0, 1), ("Right", "L", "D")),
            MenuItem("far-up", _("Ten rows up"), Call(move, -10, 0), ("PgUp",)),
            MenuItem("far-down", _("Ten rows down"), Call(move, 10, 0), ("PgDown",)),
            MenuItem("far-left", _("Ten columns left"), Call(move, 0, -10), ("Home",)),
            MenuItem("far-right", _("Ten columns right"), Call(move, 0, 10), ("End",)),
            MenuItem(
                "next-frontier", _("Next cell by a number"), Call(self._to_frontier), ("Tab",)
            ),
        ]

    @property
    def holding(self) -> bool:
        return bool(self._gestures.held)

    def press(self, button: Button, patch: int | None, *, shift: bool = False) -> None:
        if self._scene.veil:
            self._stage.send(
                modes.UserEvent.TAP
            )  # The gesture never begins, so its release opens nothing.
            return
        button, settings = self._swapped(button), self._settings.current
        markable = patch is not None and self._scene.game.matrix.responds(Event.MARK, patch)
        started = self._scene.game.first_probe is not None
        instead = Kind.MARK if shift or (settings.mark_mode and markable and started) else None
        self._presses += 1
        with self.tracer.button(button, down=True):
            if click := self._gestures.press(button, patch, markable=markable, instead=instead):
                self._act(*click)
        if click is None and settings.long_press_marks and markable:
            self._jobs.later(settings.hold_ms, partial(self._held_long, self._presses, patch))
        self.point_at(patch)

    def release(self, button: Button, patch: int | None) -> None:
        click = self._gestures.release(self._swapped(button), patch)
        self._scene.pressed = frozenset()
        with self.tracer.button(self._swapped(button), down=False):
            if click is not None:
                self._act(self._meaning(*click), click.patch)

    def touch(self, patch: int, *, held: bool) -> None:
        """Handle a finger's tap or long press.

        A tap probes and a long press marks a covered patch; mark mode swaps the two.
        """
        game, settings = self._scene.game, self._settings.current
        if self._scene.veil:
            self._stage.send(modes.UserEvent.TAP)
            return
        self._scene.cursor, self._scene.cursor_shown = patch, False
        # Mark mode applies only once the game has begun, so that the first tap always probes.
        in_mode = settings.mark_mode and game.first_probe is not None
        in_mode = in_mode and game.start.rules.allows(Event.MARK)
        is_closed = game.is_covered(patch) or game.matrix.responds(Event.MARK, patch)
        if held != in_mode and is_closed:
            self._act(Kind.MARK, patch)
        elif is_closed or not held:
            self._act(self._meaning(Kind.PROBE, patch), patch)

    def point_at(self, patch: int | None) -> None:
        self._pointed = patch
        follows = self._settings.current.keys_follow_pointer or self.holding
        if patch is not None and follows:
            self._scene.cursor, self._scene.cursor_shown = patch, False
        self._preview(patch)

    def press_key(self) -> None:
        """Handle the probe key going down: show the patch as pressed.

        The move is made on release, as with the left button.
        """
        if self._scene.veil:
            self._stage.send(modes.UserEvent.TAP)
        else:
            self._key_held = True
            self._preview(self._scene.cursor)

    def release_key(self) -> None:
        if self._key_held:
            kind = self._meaning(Kind.PROBE, self._scene.cursor)
            self.cancel()
            self._act(kind, self._scene.cursor)

    def tap_key(self) -> None:
        self.press_key()
        self.release_key()

    def mark_at_cursor(self) -> None:
        self._act(Kind.MARK, self._scene.cursor)

    def move_cursor(self, down: int, right: int) -> None:
        grid = self._scene.game.grid
        row, col = grid.row_col(self._scene.cursor)
        row, col = (
            at % side if grid.wrap else min(max(at, 0), side - 1)
            for at, side in ((row + down, grid.height), (col + right, grid.width))
        )
        self._scene.cursor, self._scene.cursor_shown = grid.patch_at(row, col), True
        self._preview(self._scene.cursor)

    def slide(self, down: int, right: int) -> None:
        self.cancel()  # What is held would be let go over another patch.
        self._scene.slide(down, right)

    def slides(self) -> list[MenuItem]:
        ways = {
            "up": (_("Slide &up"), -1, 0),
            "down": (_("Slide &down"), 1, 0),
            "left": (_("Slide &left"), 0, -1),
            "right": (_("Slide &right"), 0, 1),
        }
        return [
            MenuItem(
                f"slide-{way}",
                label,
                Call(self.slide, *step),
                (f"Shift+{way.title()}",),
                lambda: self._scene.framing.rim,
            )
            for way, (label, *step) in ways.items()
        ]

    def _to_frontier(self) -> None:
        import numpy as np

        scene, game = self._scene, self._scene.game
        shown = np.frombuffer(scene.position.shown, np.uint8)
        beside_open = game.grid.count_neighbours((shown < COVERED).view(np.uint8)) > 0
        frontier = np.flatnonzero((shown == COVERED) & beside_open)
        if len(frontier) and not scene.veil:
            following = frontier.searchsorted(scene.cursor, side="right") % len(frontier)
            scene.cursor = int(frontier[following])
        self.move_cursor(0, 0)

    def cancel(self) -> None:
        """Forget any held button or key without making a move, as when the window loses focus."""
        self._gestures.cancel()
        self._key_held = False
        self._scene.pressed = frozenset()

    def _swapped(self, button: Button) -> Button:
        swaps = {Button.LEFT: Button.RIGHT, Button.RIGHT: Button.LEFT}
        return swaps.get(button, button) if self._settings.current.swap_buttons else button

    def _held_long(self, press: int, patch: int | None) -> None:
        if (press, patch, Kind.PROBE) == (self._presses, self._pointed, self._gestures.armed):
            self.cancel()
            self._act(Kind.MARK, patch)

    def _meaning(self, kind: Kind | None, patch: int | None) -> Kind | None:
        """Return the kind of move that a click makes, or None for no move.

        A probe on a number becomes a chord, if the settings allow or the probe key made it. A chord
        gives None if the rules have no chords.
        """
        game = self._scene.game
        if kind is Kind.PROBE and patch is not None and game.matrix.responds(Event.CHORD, patch):
            return (
                Kind.CHORD if self._key_held or self._settings.current.left_click_chords else kind
            )
        if kind is Kind.CHORD and not game.start.rules.allows(Event.CHORD):
            return None
        return kind

    def _act(self, kind: Kind | None, patch: int | None) -> None:
        if kind is not None and patch is not None:
            MoveCommand(self._stage, kind, patch).execute()

    def _preview(self, patch: int | None) -> None:
        game = self._scene.game
        kind = self._meaning(Kind.PROBE if self._key_held else self._gestures.armed, patch)
        area = []
        if (
            kind is not None
            and patch is not None
            and game.status is Status.PLAYING
            and self._stage.effect_of(modes.UserEvent.TAP)
            in (modes.Effect.MOVE, modes.Effect.ANSWER)
        ):
            area = [patch, *game.grid.neighbours(patch)] if kind is Kind.CHORD else [patch]
        self._scene.pressed = frozenset(p for p in area if game.matrix.responds(Event.PROBE, p))
