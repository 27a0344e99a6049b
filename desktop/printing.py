"""Saves the page in view as a PDF."""

from desktop.view import View


def print_view(view: View) -> None:
    raise NotImplementedError
