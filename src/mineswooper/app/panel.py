"""The game's use cases, shared by every front end."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from importlib import import_module
from pathlib import Path

from mineswooper.app.aftermath import Aftermath
from mineswooper.app.auto_marks import AutoMarks
from mineswooper.app.autoplay import Autoplay
from mineswooper.app.choice import FieldChoice
from mineswooper.app.coach import Coach
from mineswooper.app.controller import ButtonController
from mineswooper.app.endings import DialogHandler, EndHandler, StatusLineHandler
from mineswooper.app.factory import MineFieldFactory
from mineswooper.app.jobs import Job
from mineswooper.app.launch import Launch
from mineswooper.app.minefield import MineField
from mineswooper.app.odds import OddsOverlay
from mineswooper.app.preferences import Preferences
from mineswooper.app.recovery import spelt_copy
from mineswooper.app.scene import Scene
from mineswooper.app.screen import Screen
from mineswooper.app.settings import Settings
from mineswooper.app.stage import Stage
from mineswooper.app.storage import from_file
from mineswooper.app.waiting import Waiting
from mineswooper.deal.start import Deal
from mineswooper.engine.states import Status
from mineswooper.errors import CannotWrite, GameOver, IllegalMove
from mineswooper.game import Kind, Move
from mineswooper.mvc import AppPanel
from mineswooper.words import sentence

_PAUSED = "Paused"


class MineFieldPanel(AppPanel[MineField]):
    factory: MineFieldFactory

    def __init__(self, launch: Launch, screen: Screen) -> None:
        super().__init__(launch.factory, screen, launch.field)
        self.screen = screen
        self.recorder, self.recovery = launch.recorder, launch.recovery
        self.scene = Scene(self.model.game, screen.repaint_patches)
        self.controller = ButtonController(self)
        self.stage = Stage(self)
        self.preferences = Preferences(self, launch.settings)
        self.jobs: list[Job] = []
        self.odds = OddsOverlay(self)
        self.coach = Coach(self)
        self.waiting = Waiting(self)
        self.aftermath = Aftermath(self)
        self.autoplay = Autoplay(self)
        self.end_handler: EndHandler | None = None
        """Replaces the handler that the rules and the settings choose."""
        self.menu_bar = self.menus()
        self.items = {item.name: item for menu in self.menu_bar for item in menu.walk()}
        self._launch = launch
        self._status = self.model.status
        self._auto_marks = AutoMarks(self.model)
        self._told_of_recovery = False
        self._spelt_copy: tuple[MineField, bytes] | None = None

    @property
    def settings(self) -> Settings:
        return self._launch.settings.current

    @property
    def paused(self) -> bool:
        return self.scene.veil == _PAUSED

    def begin(self) -> None:
        """Show the first game, once the front end is ready."""
        self.preferences.apply()
        self.model_replaced()
        if self._launch.resumed:
            self.screen.show_status("Your last game is back.")
        for problem in (*self._launch.problems, *self.preferences.keys.problems):
            self.screen.show_error(problem)
        if self._launch.first_item is not None:
            self.run(self.items[self._launch.first_item].command)

    def finish_starting(self) -> None:
        """Do, on another thread, what the first paint can do without."""

        def work() -> None:
            import_module("mineswooper.review.judging")  # NumPy and the solver, before a move.
            self.recorder.catch_up()

        job = Job(self)
        self.jobs.remove(job)  # A new game does not cancel it.
        job.start(work, lambda _: None)

    # Playing.

    def make_move(self, kind: Kind, patch: int) -> None:
        """Take a move from the player."""
        if self.stage.activity is not None:
            self.stage.activity.make_move(kind, patch)
        else:
            self.check_playable()
            self.autoplay.stop()
            self.play(kind, patch)

    def play(self, kind: Kind, patch: int) -> None:
        game = self.model.game
        if game.start.deal is Deal.NO_GUESS and game.would_deal(Move(0, kind, patch)):
            deal = partial(game.start.lay_mines, patch)
            probe = partial(self._probe_dealt, patch)
            self.waiting.start("Looking for a board that needs no guess", deal, probe)
        elif kind is Kind.UNDO:
            self._auto_marks.undo()
        elif kind is Kind.REDO:
            self._auto_marks.redo()
        else:
            if self.settings.auto_mark or self.settings.dim_finished:
                self.note_assistance(Kind.HELP)
            self.model.play(kind, patch)
            if self.settings.auto_mark and kind is not Kind.MARK:
                self._auto_marks.after_move()

    def _probe_dealt(self, patch: int, layout: bytes) -> None:
        self.model.game.deal(layout)
        self.play(Kind.PROBE, patch)

    def check_playable(self) -> None:
        if self.stage.activity is not None:
            raise IllegalMove("that works only in your own game, so close this first")
        if self.paused:
            raise IllegalMove("the game is paused")
        if self.waiting.busy:
            raise IllegalMove(f"wait a moment: {self.waiting.reason.lower()}")

    def note_assistance(self, kind: Kind) -> None:
        """Log, once, that this game had help."""
        game = self.model.game
        if (
            self.scene.game is game
            and game.status is Status.PLAYING
            and kind not in game.assistance
        ):
            self.model.play(kind)

    def pause(self) -> None:
        if self.model.game.in_progress and not self.scene.veil and self.stage.activity is None:
            self.controller.cancel()
            self.stop_helping()
            self.scene.hide(_PAUSED)
            self.model.play(Kind.PAUSE)

    def resume(self) -> None:
        if self.paused:
            if self.model.game.first_probe is not None:
                self.model.clock.start()
            self.scene.hide(None)
            self.screen.refresh()

    def toggle_pause(self) -> None:
        if self.paused:
            self.resume()
        else:
            self.pause()

    # Starting again.

    def reset(self) -> None:
        if self.stage.activity is not None and self.model.game.in_progress:
            self.stage.leave()  # A game that is out of sight is not given up unseen.
        else:
            self._restart(self.factory.make_model)

    def retry(self) -> None:
        self._restart(self.model.retry)

    def choose(self, choice: FieldChoice) -> None:
        """Play this kind of field from now on."""

        def adopt() -> MineField:
            self.factory.choice = choice
            if self._launch.interactive:
                self.guarded(lambda: self._launch.settings.update(**asdict(choice)))()
            return self.factory.make_model()

        choice.start()  # A field that cannot be is refused before the game is given up.
        self._restart(adopt)

    def open_field(self, field: MineField) -> None:
        """Change to a game that came from elsewhere."""
        self.offer_save(lambda: self.set_model(self.factory.adopt(field)))

    def load(self, make: Callable[[], MineField], *, ask: bool) -> None:
        """Open a game on another thread, since a long one takes seconds."""

        def work() -> tuple[MineField, bytes]:
            field = make()
            return field, spelt_copy(field) if field.game.in_progress else b""

        def loaded(result: tuple[MineField, bytes]) -> None:
            self._spelt_copy = result
            if ask:
                self.open_field(result[0])
            else:
                self.set_model(self.factory.adopt(result[0]))

        self.stop_helping()
        self.waiting.start("Opening it", work, loaded)

    def ask_custom(self) -> None:
        self.screen.ask_field(self.factory.choice, self.guarded(self.choose))

    def _restart(self, make: Callable[[], MineField]) -> None:
        """Players restart constantly, so ask only about a game that has a file."""
        if self.model.file_name is None:
            self.set_model(make())
        else:
            self.offer_save(lambda: self.set_model(make()))

    # The framework's hooks.

    def read(self, path: Path) -> None:
        self.load(partial(from_file, path, studying=True), ask=False)

    def set_model(self, model: MineField) -> None:
        self._give_up()
        super().set_model(model)

    def report(self, error: Exception) -> None:
        if isinstance(error, GameOver):
            self.handler().move_refused(self, str(error))
        elif isinstance(error, IllegalMove):
            self.screen.show_status(sentence(str(error)))
        else:
            self.screen.show_error(sentence(str(error)))

    def has_work_to_lose(self) -> bool:
        return self.model.unsaved and self.model.game.in_progress

    def model_changed(self) -> None:
        field = self.model
        self._keep_copy(self.recovery.keep)
        self.recorder.note_sight(field.game)
        if touched := bool(field.touched):
            self.scene.moved(field.touched)
            self.coach.forget()
            self.stage.show_note(None)
            self.screen.show_status("")
        self.screen.refresh()
        old_status, self._status = self._status, field.status
        if field.status is not old_status:
            if field.status is Status.PLAYING:
                self.aftermath.forget()
                self.screen.hide_result()
            else:
                self.aftermath.game_ended()
        if touched:
            self.odds.update()

    def model_replaced(self) -> None:
        self.stop_work()
        self._status, self._auto_marks = self.model.status, AutoMarks(self.model)
        loaded, self._spelt_copy = self._spelt_copy, None
        spelt = loaded[1] if loaded and loaded[0] is self.model else None
        self._keep_copy(partial(self.recovery.rewrite, spelt=spelt))
        game = self.model.game
        if self._launch.interactive and game.in_progress and game.first_probe is not None:
            self.model.clock.start()  # A board is never in sight with its clock stopped.
        self.stage.present()

    def model_saved(self) -> None:
        self._keep_copy(self.recovery.rewrite)
        self.screen.show_status("Saved.")
        self.screen.refresh()

    def quit(self) -> None:
        continues = self.settings.always_continue and self._launch.interactive
        if continues and self._keep_copy(self.recovery.rewrite):
            self.recovery.release()
            self.model.unsaved = False  # It is kept, not given up.
            self.close()
        else:
            super().quit()

    def close(self) -> None:
        self.stop_work()
        self._give_up()
        self.recovery.drop()
        self.recorder.add_waiting()
        super().close()

    def _give_up(self) -> None:
        self.recorder.abandoned(self.model, forgiving=self.settings.forgive_restarts)

    def stop_work(self) -> None:
        for job in self.jobs:
            job.cancel()
        self.stop_helping()
        self.aftermath.forget()
        self.stage.clear()

    def stop_helping(self) -> None:
        self.coach.forget()
        self.waiting.cancel()
        self.autoplay.stop()

    def handler(self) -> EndHandler:
        if self.end_handler is not None:
            return self.end_handler
        by_rules = self.model.game.start.rules.tells_in_dialog
        in_dialog = {"dialog": True, "status-line": False}.get(self.settings.tell_result, by_rules)
        return DialogHandler() if in_dialog else StatusLineHandler()

    def _keep_copy(self, keep: Callable[[MineField], None]) -> bool:
        try:
            keep(self.model)
        except CannotWrite as error:
            if not self._told_of_recovery:
                self._told_of_recovery = True
                self.screen.show_error(f"This game would not survive a crash: {error}.")
            return False
        return True
