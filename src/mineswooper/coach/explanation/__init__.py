"""Explanations that a person can follow: the easiest way on, one small step at a time.

knowledge   what each number still needs, and how each patch came to be known
deducing    what one number proves, and what a chain of them does
counting    what the number of mines left proves
supposing   what fails when it is supposed
search      the easiest of those that reaches a goal
patterns    the names that players know proofs by
sentences   every sentence, as a template
steps       a sentence with what it points at
narrating   a proof, as steps
guesses     the reason for a guess, as steps
lessons     `explain` and `why`
"""
