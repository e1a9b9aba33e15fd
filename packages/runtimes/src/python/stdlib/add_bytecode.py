"""Adds bytecode to the standard library's zip, for the modules that are imported so far.

Pyodide ships only sources, and compiling them is most of an interpreter's start. The sources stay,
for tracebacks and `inspect`. Other modules get no bytecode, since every host downloads it.
"""

import importlib.util
import marshal
import sys
import zipfile
import zipimport

# PEP 552: bytecode that names its source by a hash, which is never checked.
UNCHECKED_HASH = (1).to_bytes(4, "little")


def add_bytecode() -> str:
    """Returns the zip's path."""
    library = next(path for path in sys.path if path.endswith(".zip"))
    paths = {
        module.__file__
        for module in sys.modules.values()
        if isinstance(getattr(module, "__loader__", None), zipimport.zipimporter)
    }
    with zipfile.ZipFile(library) as archive:
        sources = {
            name: archive.read(name) for name in archive.namelist() if f"{library}/{name}" in paths
        }
    with zipfile.ZipFile(library, "a") as archive:
        for name, source in sources.items():
            code = compile(source, f"{library}/{name}", "exec", dont_inherit=True)
            head = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
            # A bare ZipInfo has a fixed date, so that every build gives the same bytes.
            entry = zipfile.ZipInfo(f"{name}c")
            archive.writestr(entry, head + marshal.dumps(code), zipfile.ZIP_DEFLATED, 9)
    return library
