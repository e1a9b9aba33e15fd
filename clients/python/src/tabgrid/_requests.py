"""The parts of a request that makes a bag."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ._connection import Connection
from ._frames import records_of
from ._json import dumps
from ._sources import files_of_modules, imported_by

StrPath = str | os.PathLike[str]

_NEEDS = ("memoryMib", "webgpu")
_SOURCED = re.compile(rb"""\bsource\(\s*["']([\w-][\w/-]*\.[Rr])["']""")


def settings_of(given: Mapping[str, Any]) -> dict[str, Any]:
    """In the API's spelling. The server refuses a name that it does not know."""
    settings = {
        re.sub(r"_(.)", lambda found: found[1].upper(), name): value
        for name, value in given.items()
        if value is not None
    }
    needs = {name: settings.pop(name) for name in _NEEDS if name in settings}
    return settings | ({"requires": needs} if needs else {})


def data_files(paths: Iterable[StrPath]) -> dict[str, bytes]:
    """A relative path stays as it is, so that `open` finds the file on a host as it does here."""
    if isinstance(paths, str | os.PathLike):
        paths = [paths]
    files: dict[str, bytes] = {}
    for path in map(Path, paths):
        base = path.parent if path.is_absolute() or ".." in path.parts else Path()
        inside = (
            each
            for each in sorted(path.rglob("*"))
            if each.is_file()
            and not any(part.startswith(".") for part in each.relative_to(path).parts)
        )
        for each in inside if path.is_dir() else [path]:
            name, content = each.relative_to(base).as_posix(), each.read_bytes()
            if files.setdefault(name, content) != content:
                raise ValueError(f"Two files are named {name}. Rename one.")
    return files


def uploaded(connection: Connection, files: Mapping[str, bytes]) -> list[dict[str, str]]:
    return [connection.upload(name, content) for name, content in files.items()]


def program_of(connection: Connection, files: Mapping[str, bytes]) -> dict[str, Any]:
    """The first file is the app."""
    app, *modules = uploaded(connection, files)
    return {"app": app, "modules": modules}


def program_at(given: StrPath, modules: Iterable[StrPath] = ()) -> dict[str, bytes]:
    """An app, with the files beside it that a Python app imports or an R app sources."""
    path = Path(given).absolute()
    source = path.read_bytes()
    names = [Path(each).absolute().relative_to(path.parent).as_posix() for each in modules]
    files = {path.name: source}
    if path.suffix == ".py":
        files |= files_of_modules(path.parent, list(imported_by(source, [])))
        names += ["requirements.txt"] * (path.parent / "requirements.txt").is_file()
    elif path.suffix.upper() == ".R":
        names += [
            name.decode()
            for name in _SOURCED.findall(source)
            if (path.parent / name.decode()).is_file()
        ]
    return files | {name: (path.parent / name).read_bytes() for name in names}


def inputs_of(connection: Connection, rows: Any) -> dict[str, Any]:
    lines = "".join(f"{dumps(row)}\n" for row in records_of(rows))
    return {"file": connection.upload("rows.jsonl", lines.encode())}
