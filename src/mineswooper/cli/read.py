"""The `mineswooper read` command: prints the position found in a screenshot."""

import json
from argparse import Namespace

from mineswooper.cli.inputs import picture_given, tell_doubts


def run(arguments: Namespace) -> None:
    crop = picture_given(arguments, arguments.file)
    if arguments.json:
        keys = {"mines": crop.visible.mines, "cut": crop.cut, "doubtful": crop.doubtful}
        print(json.dumps({"rows": crop.rows, **keys}))
    else:
        print(crop)
        tell_doubts(crop)
