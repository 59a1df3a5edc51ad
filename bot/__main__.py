"""`python -m bot` is `dni`."""

import sys

from bot.cli import main

sys.exit(main())
