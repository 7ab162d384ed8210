"""Steps a recorded game forwards or backwards to any move."""

from dataclasses import replace

from mineswooper.game.game import Game, Kind, Move, at_start


class Playback:
    def __init__(self, recorded: Game) -> None:
        self.game, self._again = at_start(recorded), recorded.again()
        self.moves = recorded.effective_line[len(self.game.effective_line) :]
        self.step = 0

    @property
    def at_end(self) -> bool:
        return self.step == len(self.moves)

    @property
    def ms(self) -> int:
        return self.moves[self.step - 1].ms if self.step else 0

    def wind_to(self, step: int) -> None:
        step = min(max(step, 0), len(self.moves))
        while self.step != step:
            if step < self.step:
                self.game.play(Move(0, Kind.UNDO))
            else:
                self.game.play(Move(0, Kind.REDO) if self.game.can_redo else self.moves[self.step])
            self.step += 1 if step > self.step else -1

    def branch(self) -> Game:
        """Return a new game that continues from the current step.

        It counts as assisted, since its mines have been seen. The earlier moves become setup moves,
        so that a review does not judge them again.
        """
        setup = self.game.log[: self._again.setup_moves]
        given = setup + self.moves[: min(self.step, len(self.moves) - 1)]
        game = Game(replace(self._again, retried=True, setup_moves=len(given)))
        for move in given:
            game.play(move)
        return game
