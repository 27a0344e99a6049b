"""Saves a picture of every page, with the given files or the demo."""

import argparse
from pathlib import Path

from desktop import command_io, offscreen
from modeling.files import file_stem


def configure(parser: argparse.ArgumentParser) -> None:
    command_io.add_input(parser)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR", help="the folder for the pictures")
    parser.add_argument("--theme", choices=["light", "dark"], default="light")


def run(arguments: argparse.Namespace) -> None:
    with offscreen.window(arguments, arguments.theme) as window:
        from PySide6.QtWidgets import QTabWidget

        from desktop.exports import write_picture
        from desktop.pages import PAGES

        folder = command_io.output_folder(arguments)
        for page, sports in PAGES.items():
            for sport in sports:
                window.go(page, sport)
                offscreen.settle(window)
                tabs = next((each for each in window.view.findChildren(QTabWidget) if each.isVisible()), None)
                for tab in range(tabs.count() if tabs else 1):
                    if tabs:
                        tabs.setCurrentIndex(tab)
                        offscreen.settle(window)
                    words = [page, sport if len(sports) > 1 else "", tabs.tabText(tab) if tabs and tab else ""]
                    path = folder / f"{file_stem('-'.join(' '.join(words).lower().split()))}.png"
                    write_picture(window.grab().toImage(), path)
                    command_io.say(str(path))
