"""Explanations that a person can follow: the easiest way on, one small step at a time.

knowledge     what each number still needs, and how each patch came to be known
deductions    what one number proves, and what a chain of them does
mine_count    what the number of mines left proves
suppositions  what fails when it is supposed
search        the easiest of those that reaches a goal
patterns      the names that players know proofs by
sentences     every sentence, as a template
steps         a sentence with what it points at
narrator      a proof, as steps
reckoning     rules of thumb for a risk
risks         a reckoning, and what a number might prove, as steps
guesses       the reason for a guess, as steps
lessons       `explain` and `why`
hint          `hint`
"""
