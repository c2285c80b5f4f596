"""`python -m nlgm`."""

import sys

from nlgm.cli import main

if __name__ == "__main__":
    sys.exit(main())
