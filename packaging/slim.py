"""Makes the Linux build smaller once PyInstaller has gathered it. Needs binutils and a C compiler."""

import re
import struct
import subprocess
import tempfile
from itertools import pairwise
from pathlib import Path

# Qt takes sorting and case rules from ICU. The rest is old encodings, and words and formats in other languages.
_UNUSED_ICU_DATA = re.compile(
    rb"\w+/(.*\.cnv|(brkitr|curr|lang|rbnf|region|translit|unit|zone)/.*|(?!en\.|res_)[a-z]{2,3}(_\w+)?\.res)"
)


def slim(folder: Path) -> None:
    # Not the libraries that wheels vendor: their headers were patched, and `strip` breaks them.
    own = [*folder.glob("libpython*"), *folder.rglob("*.cpython-*.so")]
    subprocess.run(["strip", "--strip-unneeded", *own], check=True)
    for library in folder.glob("PySide6/Qt/lib/libicudata.so.*"):
        _trim_icu(library)
    # NumPy and SciPy both bring the Fortran runtime. A vendored library's name holds its hash.
    for copy in folder.glob("scipy.libs/*"):
        if (folder / "numpy.libs" / copy.name).exists():
            copy.unlink()
            copy.symlink_to(Path("..", "numpy.libs", copy.name))


def _trim_icu(library: Path) -> None:
    """The library is one symbol that holds a package of data, laid out as in ICU's pkg_gencmn.cpp."""
    content = library.read_bytes()
    start = content.index(b"CmnD") - 12
    table = start + struct.unpack_from("=H", content, start)[0]
    (count,) = struct.unpack_from("=I", content, table)
    entries = list(struct.iter_unpack("=II", content[table + 4 : table + 4 + 8 * count]))
    # The last item has no stated end, but is a language's (Zulu), so it goes.
    items = {
        content[table + name : content.index(b"\0", table + name)]: content[table + begin : table + end]
        for (name, begin), (_, end) in pairwise(entries)
    }
    kept = {name: data for name, data in items.items() if not _UNUSED_ICU_DATA.fullmatch(name)}
    symbol = f"icudt{library.suffix[1:]}_dat"
    with tempfile.TemporaryDirectory() as work:
        Path(work, "icu.dat").write_bytes(content[start:table] + _package(kept))
        source = f'.section .rodata\n.balign 16\n.globl {symbol}\n{symbol}: .incbin "icu.dat"\n'
        flags = ["-shared", "-nostdlib", f"-Wl,-soname,{library.name},-z,noexecstack"]
        subprocess.run(
            ["cc", *flags, "-o", library, "-x", "assembler", "-"], input=source.encode(), cwd=work, check=True
        )


def _package(items: dict[bytes, bytes]) -> bytes:
    name_at = 4 + 8 * len(items)
    names = b"".join(name + b"\0" for name in items)
    names += bytes(-(name_at + len(names)) % 16)  # items start on multiples of 16, and are already padded to them
    data_at, table = name_at + len(names), struct.pack("=I", len(items))
    for name, data in items.items():
        table += struct.pack("=II", name_at, data_at)
        name_at, data_at = name_at + len(name) + 1, data_at + len(data)
    return table + names + b"".join(items.values())
