"""The child process that runs ms_toollib, which aborts on a bad file.

It reads a line `FORMAT LENGTH` and that many bytes, and answers with a line of JSON. It is run as
a script, so that it starts without the rest of the package.
"""

import contextlib
import json
import os
import shutil
import sys
from pathlib import Path

import ms_toollib

_MOST_BYTES = 2**30


def describe(kind: str, data: bytes) -> dict[str, object]:
    # `analyse` is never called: it can exhaust memory, and our own engine replays the game.
    video = getattr(ms_toollib, f"{kind.title()}Video")(raw_data=data)
    video.parse()
    if not (video.row and video.column):
        return {"rows": []}
    clicks = []
    for item in video.events:
        event = item.event
        if event.is_mouse() and (mouse := event.unwrap_mouse()).mouse != "mv":
            clicks.append([round(item.time * 1000), mouse.mouse, mouse.x, mouse.y])
    return {
        "rows": ["".join("*" if cell == -1 else "." for cell in row) for row in video.board],
        "mines": video.mine_num,
        "pixels": video.pix_size,
        "ms": video.rtime_ms,
        "microseconds": video.start_time,
        "player": video.player_identifier,
        "mode": video.mode,
        "clicks": clicks,
    }


def _limit_resources() -> None:
    if sys.platform != "win32":
        import resource

        for kind, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_AS, _MOST_BYTES)):
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))


def main() -> None:
    _limit_resources()
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # Whatever the library prints must not mix with the answers.
    while request := sys.stdin.buffer.readline():
        kind, length = request.decode().split()
        answer = describe(kind, sys.stdin.buffer.read(int(length)))
        print(json.dumps(answer), file=answers, flush=True)
    shutil.rmtree(Path(sys.argv[1]), ignore_errors=True)  # The parent may have been killed.


if __name__ == "__main__":
    main()
