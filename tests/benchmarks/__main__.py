"""Times every feature beside its peer or baseline: python -m tests.benchmarks [NAME...] [--size SIZE]"""

import argparse
import importlib
import os
from pathlib import Path

from tests.benchmarks.timing import SIZES

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


def spell(cost):
    time = f"{cost.seconds:.2f} s" if cost.seconds >= 0.5 else f"{1000 * cost.seconds:.0f} ms"
    return time if cost.megabytes is None else f"{time}, {cost.megabytes:.0f} MB"


names = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(names))
parser.add_argument("--size", choices=SIZES, action="append")
arguments = parser.parse_args()
print("| Feature | Input | Evenfield | Beside | Its cost | Ratio | Target |\n|---|---|---|---|---|---|---|")
for name in arguments.names or names:
    for size in arguments.size or SIZES:
        for each in importlib.import_module(f"tests.benchmarks.bench_{name}").measure(size):
            ratio = each.ours.seconds / each.baseline.seconds
            cells = [each.feature, each.input, spell(each.ours), each.baseline_name, spell(each.baseline)]
            cells += [f"{ratio:.2f}" if ratio > 0.1 else f"1/{1 / ratio:.0f}", each.target]
            print("| " + " | ".join(cells) + " |", flush=True)
