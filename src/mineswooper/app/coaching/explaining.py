"""A hint's proof as a front end shows it: words, and highlights on the board."""

from mineswooper.app.note import Highlight
from mineswooper.app.view import Sign
from mineswooper.coach.hints import Hint
from mineswooper.coach.proof import Technique
from mineswooper.coach.telling import Teller

WHAT_IT_TAKES = {
    Technique.ONE_CLUE: "It takes one number at a time.",
    Technique.TWO_CLUES: "It takes two numbers together.",
    Technique.CHAIN: "It takes a chain of numbers.",
    Technique.MINE_TOTAL: "It takes the mine total.",
    Technique.CASES: "It takes trying several cases.",
}
_OUTLINED_CLUES = 12


def explanation(tip: Hint, *, lettered: bool, conclude: bool) -> tuple[str, dict[int, Highlight]]:
    proof = tip.proof
    teller = Teller(proof, lettered=lettered)
    signs = dict.fromkeys(teller.letters, Sign.MENTIONED)
    signs |= {mine: Sign.MINE for step in proof.steps for mine in step.mined}
    # A proof from the mine total leans on most of the board, so only what it names is outlined.
    few = len(proof.clues) <= _OUTLINED_CLUES or not proof.uses_total
    signs |= {clue: Sign.CLUE for clue in proof.clues if few or clue in teller.letters}
    text = teller.reasoning
    if conclude:
        signs[proof.claim.patch] = Sign.MINE if proof.claim.mined else Sign.TARGET
        text += f" {teller.conclusion}" if not lettered else ""
    return text, {p: Highlight(sign, teller.letters.get(p, "")) for p, sign in signs.items()}
