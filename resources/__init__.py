"""Files that ship with the app: icons, theme, frozen models and the workspace schema."""

from pathlib import Path

__version__ = "0.1.0"

FOLDER = Path(__file__).parent
