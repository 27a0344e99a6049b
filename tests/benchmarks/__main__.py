"""Times every feature beside its peer or baseline: python -m tests.benchmarks [NAME...] [--size SIZE]"""

import argparse
import compileall
import importlib
import os
import sys
import traceback
from pathlib import Path

from tests.benchmarks import inputs
from tests.benchmarks.timing import SIZES
from tests.support import ROOT

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


def spell(cost):
    time = f"{cost.seconds:.2f} s" if cost.seconds >= 0.5 else f"{1000 * cost.seconds:.0f} ms"
    return time if cost.megabytes is None else f"{time}, {cost.megabytes:.0f} MB"


def print_row(timing):
    ratio = timing.ours.seconds / timing.baseline.seconds
    cells = [timing.feature, timing.input, spell(timing.ours), timing.baseline_name, spell(timing.baseline)]
    cells += [f"{ratio:.2f}" if ratio > 0.1 else f"1/{1 / ratio:.0f}", timing.target]
    print("| " + " | ".join(cells) + " |", flush=True)


names = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(names))
parser.add_argument("--size", choices=SIZES, action="append")
parser.add_argument("--inputs", type=Path, metavar="DIR", help="keep the generated inputs here, and use them again")
arguments = parser.parse_args()
inputs.kept_in = arguments.inputs and arguments.inputs.resolve()
for package in ("desktop", "modeling", "resources", "widgets"):
    compileall.compile_dir(ROOT / package, quiet=1)  # as in an installed copy, and as the baseline's libraries are
failed = []
print("| Feature | Input | Evenfield | Beside | Its cost | Ratio | Target |\n|---|---|---|---|---|---|---|")
for name in arguments.names or names:
    for size in arguments.size or SIZES:
        try:
            for each in importlib.import_module(f"tests.benchmarks.bench_{name}").measure(size):
                print_row(each)
        except Exception:  # the rest of a long run is still worth having
            traceback.print_exc()
            failed.append(f"{name} ({size})")
if failed:
    sys.exit(f"Failed: {', '.join(failed)}")
