"""Where the frozen app starts."""

import os
import sys

# A windowed build on Windows has no standard streams, and anything printed would raise.
for name in ("stdout", "stderr"):
    if getattr(sys, name) is None:
        setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115, PTH123 - open for the life of the process

from desktop.cli import main  # noqa: E402

sys.exit(main())
