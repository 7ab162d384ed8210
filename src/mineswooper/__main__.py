"""`python -m mineswooper`."""

import sys

from mineswooper.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
