"""A player wanders through every mode, beside a plain ledger of what they really did.

It plays in the pseudo-language, so it fails too if logic reads a text, or a text is bare English.
`pytest -k model --model 20000 --timeout 0` is the long run.
"""

import random
from dataclasses import dataclass, field
from functools import partial

from helpers import BOARD, history, relaunched, timed_game
from pseudo_language import bare_english

from mineswooper import analyze
from mineswooper.app.modes import Mode
from mineswooper.formats.links import review_code
from mineswooper.history import statistics
from mineswooper.history.answers import answers
from mineswooper.history.progress import RECENT_GAMES, progress_of
from mineswooper.messages import _

STEPS_A_PLAYER = 250
FIELDS = {"6x5 4": (6, 5, 4), "5x5 3": (5, 5, 3), "7x4 5": (7, 4, 5)}
FRIENDS_GAME = review_code(
    timed_game(BOARD, [(0, "probe", 0, 0), (10, "probe", 1, 4), (20, "probe", 0, 3)]).game
)
PLAYED = ("own", "trial")
MODES = {
    "own": Mode.PLAYING,
    "trial": Mode.TRYING,
    "opened": Mode.WATCHING,
    "review": Mode.WATCHING,
    "puzzle": Mode.PRACTISING,
    "run": Mode.RUNNING,
    "position": Mode.ASKING,
    "editor": Mode.EDITING,
    "paused": Mode.PAUSED,
    "picking": Mode.PICKING,
}


@dataclass(eq=False)
class Played:
    is_own: bool = True
    status: str = "playing"
    moves: list = field(default_factory=list)
    """The probes that stand: `first`, `safe`, `guess` or `blunder`."""
    blunders: set = field(default_factory=set)
    is_begun: bool = False
    is_under_way: bool = False

    @property
    def judged(self):
        return sum(move in ("safe", "guess") for move in self.moves) + len(self.blunders)


class Ledger:
    def __init__(self):
        self.layers, self.own, self.trial = ["own"], Played(), None
        self.finished, self.given_up, self.answers = {}, 0, 0
        self.chosen, self.watches_own = None, False

    @property
    def top(self):
        return self.layers[-1]

    @property
    def board(self):
        return next(each for each in self.layers[::-1] if each not in ("paused", "picking"))

    @property
    def game(self):
        return self.trial if "trial" in self.layers else self.own

    def cover(self, name, *, has_a_game=False):
        kept = ("own",) if has_a_game else ("own", "trial", "opened")
        self.layers = [*(each for each in self.layers if each in kept), name]

    def uncover(self, *, all_the_way=False):
        self.layers = ["own"] if all_the_way else self.layers[: self.layers.index(self.board)]
        if self.top in PLAYED and self.game.is_under_way and self.game.status == "playing":
            self.layers.append("paused")

    def deal_again(self):
        own = self.own
        self.given_up += own.is_begun and own.status == "playing" and own not in self.finished
        self.layers, self.own = ["own"], Played()


class Player:
    def __init__(self, seed):
        self.dice, self.ledger, self.panel = random.Random(seed), Ledger(), relaunched()
        self.seen = set()

    def act(self, name, value=None):
        self.panel.screen.answers = ["discard"]
        self.panel.screen.session.act(name, value)

    def has(self, name):
        card = self.panel.display.card
        return card is not None and name in [item.name for item in card.items]

    # Each of these is a thing that a player may do at any time.

    def tap(self):
        ledger, scene = self.ledger, self.panel.scene
        if ledger.top in PLAYED and ledger.game.status == "playing":
            return self._probe()
        covered = [place for place in scene.position.covered if place not in scene.position.marked]
        if not covered or ledger.top in PLAYED:
            return None
        is_asked = ledger.top in ("puzzle", "run") and self.panel.screen.note.actions[0].words == _(
            "Skip"
        )
        self.panel.screen.session.touch(scene.game.grid.patch_at(*self.dice.choice(covered)))
        ledger.answers += (
            is_asked and _("This one asks for a flag.") not in self.panel.screen.status
        )
        if ledger.top == "paused":
            ledger.layers.pop()
        elif ledger.top == "opened":
            ledger.cover("review")
        return None

    def _probe(self):
        game, position, rows = self.ledger.game, self.panel.scene.position, self.panel.model.rows()
        analysis, is_first = analyze(position), len(position.covered) == position.grid.area
        lucky = [(r, c) for r, c in position.covered if not rows or rows[r][c] == "."]
        if analysis.mines and analysis.safe and self.dice.random() < 0.2:
            move, place = "blunder", min(analysis.mines)
            game.blunders.add(place)
        elif analysis.safe:
            move, place = "safe", min(analysis.safe)
        else:
            move, place = "first" if is_first and not game.is_begun else "guess", lucky[0]
        self.panel.screen.session.touch(position.grid.patch_at(*place))
        game.moves.append(move)
        game.is_begun = game.is_under_way = True
        game.status = self.panel.screen.view.board.status
        assert (game.status == "lost") == (move == "blunder")
        if game.status != "playing" and game.is_own:
            self.ledger.finished[game] = game.status, game.judged, len(game.blunders)

    def undo(self):
        """Of the moves that stand, only a blunder or a safe one is taken back."""
        ledger, game = self.ledger, self.ledger.game
        if ledger.top in PLAYED:
            if game.status == "won" or game.moves[-1:] not in (["safe"], ["blunder"]):
                return
            game.moves.pop()
            game.status = "playing"
        elif ledger.top == "opened":
            ledger.cover("review")
        self.act("undo")

    def redo(self):
        if self.ledger.top not in (*PLAYED, "opened"):
            self.act("redo")

    def pause(self):
        ledger, game = self.ledger, self.ledger.game
        self.act("pause")
        if ledger.top == "paused":
            ledger.layers.pop()
        elif ledger.board in PLAYED and game.is_under_way and game.status == "playing":
            ledger.layers[ledger.layers.index(ledger.board) + 1 :] = ["paused"]

    def pick(self):
        self.act("why")
        if self.ledger.top in (*PLAYED, "puzzle", "run"):
            self.ledger.layers.append("picking")

    def odds(self):
        self.act("odds")

    def close(self):
        ledger = self.ledger
        self.panel.run(self.panel.items["close"].command)
        if ledger.top == "picking":
            ledger.layers.pop()
        elif ledger.board != "own":
            ledger.uncover()

    def new_game(self):
        ledger, own = self.ledger, self.ledger.own
        self.act("reset")
        if ledger.board != "own" and own.is_under_way and own.status == "playing":
            ledger.uncover(all_the_way=True)
        else:
            ledger.deal_again()
            self._check_the_field()

    def choose(self):
        typed = self.dice.choice(list(FIELDS))
        self.panel.screen.session.new_field(typed)
        self.ledger.chosen = FIELDS[typed]
        self.ledger.deal_again()
        self._check_the_field()

    def review(self):
        ledger = self.ledger
        is_opened = "opened" in ledger.layers
        self.act("review")
        if is_opened or ledger.game.status != "playing":
            ledger.watches_own = not is_opened and ledger.game.is_own
            ledger.cover("review")
            assert (_("This is your game.") in self.panel.screen.note.text) == ledger.watches_own

    def open_a_friends_game(self):
        self.panel.screen.session.open_text(FRIENDS_GAME)
        self.ledger.cover("opened", has_a_game=True)
        self.ledger.cover("review")
        self.ledger.watches_own = False

    def try_it(self):
        if self.has("play-on"):
            self.act("play-on")
            is_begun = len(self.panel.scene.position.covered) < self.panel.scene.game.grid.area
            self.ledger.cover("trial", has_a_game=True)
            self.ledger.trial = Played(self.ledger.watches_own, is_begun=is_begun)

    def practise(self):
        kind = self.dice.choice(["puzzle", "puzzle", "run"])
        self.panel.run(self.panel.items["run"].command) if kind == "run" else self.act(
            "drill", "easy"
        )
        self.ledger.cover(kind)

    def ask(self):
        self.panel.screen.session.open_text("HHH/11H")
        self.ledger.cover("position")

    def edit(self):
        if self.has("correct"):
            self.act("correct")
            self.ledger.layers[-1] = "editor"

    def restart(self):
        """As after a kill. A position that was on show comes back, over the player's game."""
        ledger, own = self.ledger, self.ledger.own
        was_asking = ledger.board in ("position", "editor")
        self.panel.recovery.release()
        self.panel = relaunched()
        is_paused = bool(self.panel.scene.veil)
        if not (own.is_under_way and own.status == "playing"):
            ledger.own = Played()
            self._check_the_field()
        elif not was_asking:
            assert is_paused or ledger.layers in (["own"], ["own", "picking"])
        ledger.layers = ["own", *["position"] * was_asking, *["paused"] * is_paused]

    def _check_the_field(self):
        start = self.panel.stage.own.game.start
        assert (start.grid.width, start.grid.height, start.mines) == self.ledger.chosen

    def step(self):
        ways = {self.tap: 30, self.undo: 6, self.close: 8, self.review: 5, self.try_it: 6}
        ways |= dict.fromkeys((self.new_game, self.pick, self.pause, self.edit), 3)
        ways |= dict.fromkeys((self.redo, self.odds, self.choose, self.restart, self.ask), 1)
        ways |= dict.fromkeys((self.open_a_friends_game, self.practise), 1.5)
        (way,) = self.dice.choices(list(ways), list(ways.values()))
        games = {each: each.game.line for each in (self.panel.stage.own, self.panel.stage.field)}
        may_move = self.panel.stage.field if self.ledger.top in PLAYED else None
        way()
        assert all(each.game.line == line for each, line in games.items() if each is not may_move)
        self.check(way.__name__)

    def check(self, after):
        ledger = self.ledger
        assert self.panel.stage.mode is MODES[ledger.top], after
        assert not self.panel.screen.errors, after
        assert not bare_english(self.panel.screen.views), after
        self.panel.screen.views.clear()
        self.seen.add(MODES[ledger.top])
        self.panel.recorder.add_waiting()
        finished = list(ledger.finished.values())
        wins = sum(status == "won" for status, *_rest in finished)
        assert statistics.totals(history()) == (len(finished), wins, ledger.given_up), after
        assert sum("left" not in each.help for each in answers(history())) == ledger.answers, after
        assert len(finished) <= RECENT_GAMES
        patterns = progress_of(history()).patterns
        assert sum(each.met for each in patterns.values()) == sum(game[1] for game in finished), (
            after
        )
        missed = sum(tally.missed for name, tally in patterns.items() if name != "guessing")
        assert missed == sum(game[2] for game in finished), after


def test_the_history_progress_and_the_chosen_field_agree_with_the_ledger(
    request, monkeypatch, home, pseudo_language, no_slips
):
    seen = set()
    for seed in range(-(-request.config.getoption("--model") // STEPS_A_PLAYER)):
        monkeypatch.setenv("MINESWOOPER_HOME", str(home / str(seed)))
        seeds = partial(random.Random(seed).getrandbits, 60)
        monkeypatch.setattr("mineswooper.deal.start.fresh_seed", seeds)
        player = Player(seed)
        player.choose()
        for _step in range(STEPS_A_PLAYER):
            player.step()
        player.panel.recovery.release()
        seen |= player.seen
    assert seen == set(Mode)
