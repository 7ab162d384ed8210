"""Reads back from a `Change` which event reached each patch, and which action that ran."""

from typing import NamedTuple

from mineswooper.engine.matrix import Change, Matrix
from mineswooper.engine.states import CONTENT_BITS, COVER_BITS, Event, RuleAction, Status


class Delivery(NamedTuple):
    patch: int
    old_state: int
    event: Event
    action: RuleAction


def deliveries(matrix: Matrix, event: Event, target: int, change: Change) -> list[Delivery]:
    """List the events of the last move that changed a patch, in the order of the queue.

    `event` and `target` are the move's own. Each later event is one that an earlier row posted to
    that patch, or else the one that ended the game.
    """
    rules, found = matrix.rules, list[Delivery]()
    ending = {Status.WON: [Event.WON], Status.LOST: [Event.LOST]}.get(matrix.status, [])
    reached = {event: {target}}
    own = rules.lookup[event][matrix.states[target]]
    if own and target not in change.patches and (posted := rules.rows[own - 1].posts) is not None:
        reached[posted] = set(matrix.grid.neighbours(target))  # A chord changes nothing itself.
    for patch, old in zip(change.patches, change.old_states, strict=True):
        state = old & COVER_BITS | matrix.states[patch] & CONTENT_BITS
        arrived = [each for each, patches in reached.items() if patch in patches]
        for each in (*arrived, *ending):
            if number := rules.lookup[each][state]:
                row = rules.rows[number - 1]
                found.append(Delivery(patch, state, each, row.action))
                if row.posts is not None:
                    reached.setdefault(row.posts, set()).update(matrix.grid.neighbours(patch))
                reached.get(each, set()).discard(patch)
                break
    return found
