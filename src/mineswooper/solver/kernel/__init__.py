"""The solver's inner loops, in Cython's pure-Python mode: a module for each step of the method.

    memory     the arrays
    watch      Ctrl+C and cancelled jobs
    knowledge  what is known of each patch, with undo
    deduce     what one clue, two clues, a supposition or the mine total forces
    boxes      covered patches that touch the same clues, grouped into fronts
    order      the order in which to sweep a front
    sweep      the states of that sweep
    count      the ways through those states, and each box's share of them
    combine    all the fronts and the sea, under the mine total
    estimate   belief propagation, for a front that passes the work limit
    solver     the steps in turn
    odds       the door for `analyze`
    ladder     the door for `hint`

And for the bot:

    prospects  the cells that are worth probing next
    lookahead  a guess's score, from the numbers that it could show
    ranking    the best of the guesses, by those scores
    tosses     risks that no number can ever settle
    endgame    the whole game tree, where few layouts remain
    guesser    those in turn, and the door for `best_move`

The install compiles these files into one extension; see `mineswooper.solver.compiled`. So that
they also run as plain Python, pointers are only indexed, and nothing relies on C's overflow.
Methods marked `nogil` touch no Python object.
"""
