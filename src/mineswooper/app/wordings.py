"""A message that is worded one way for a mouse, another for touch, or another under `strict`."""

from typing import NamedTuple

from mineswooper.messages import _


class Wordings(NamedTuple):
    """Each is a whole message. One that is left empty is the same as the plainer one."""

    usual: str
    touch: str = ""
    pearce: str = ""
    """With Jon Pearce's patch, probe and mark, in place of cell, open and flag."""
    pearce_touch: str = ""

    def chosen(self, *, touch: bool, pearce: bool) -> str:
        if pearce and self.pearce:
            return _((touch and self.pearce_touch) or self.pearce)
        return _((touch and self.touch) or self.usual)
