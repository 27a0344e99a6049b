"""Installs Evenfield into .venv beside this file if need be, then starts it.

python run.py                opens the app
python run.py adjust FILE    runs a command
python run.py test           runs the tests
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    wanted = "".join((ROOT / name).read_text("utf-8") for name in ("pyproject.toml", "requirements.lock")) + str(ROOT)
    receipt = ENVIRONMENT / f"installed{extras}.txt"
    if receipt.exists() and receipt.read_text("utf-8") == wanted:
        return
    print("Installing Evenfield. This takes a minute or two, once.", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-c", "requirements.lock", "-e", f".{extras}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed; pip's message is above.")
    # pip compiles what it installs, but not a checkout that it only points to.
    subprocess.call([PYTHON, "-m", "compileall", "-q", "desktop", "modeling", "resources", "widgets"], cwd=ROOT)
    receipt.write_text(wanted, "utf-8")


def main(words: list) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file runs before pip can check
        sys.exit("Evenfield needs Python 3.11 or newer.")
    if words[:1] == ["test"]:
        install("[dev]")
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", "--maxprocesses", "4", *words[1:]], cwd=ROOT)
    install("")
    return subprocess.call([PYTHON, "-P", "-m", "desktop", *words])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
