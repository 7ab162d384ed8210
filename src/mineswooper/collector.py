"""Python's garbage collector, held off while a front end starts.

Importing a toolkit makes many objects that last for the whole run. Collecting among them frees
nothing, and costs a tenth of the launch.
"""

import gc


def pause_collecting() -> None:
    gc.disable()


def resume_collecting() -> None:
    gc.freeze()
    gc.enable()
