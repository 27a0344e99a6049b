"""Sizes past which input is refused. All are well above real use."""

FILE_BYTES = 250_000_000
UNPACKED_BYTES = 500_000_000
ROWS = 3_000_000
CELLS = 100_000_000
TITLE_ROWS = 50
MINUTE = 150
