"""Failures that are put to the user in plain words, never as a traceback."""


class UserError(Exception):
    """Something the user can act on. The message is shown as it is."""


class Cancelled(Exception):
    """Raised by a progress callback to stop a job."""
