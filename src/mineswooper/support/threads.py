"""Thread-local state, which can be swapped when one browser thread runs both a job and the user
interface.
"""

import threading
from typing import Any

own = threading.local()


def swap_own(other: dict[str, Any]) -> dict[str, Any]:
    """Replace this thread's local state with `other`, and return the previous state.

    A job that is suspended within the kernel must not share its scratch memory with what runs next.
    """
    mine = dict(own.__dict__)
    own.__dict__.clear()
    own.__dict__.update(other)
    return mine
