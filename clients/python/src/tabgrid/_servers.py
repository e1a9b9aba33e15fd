"""Finds the server as the `tabgrid` command does."""

import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from ._errors import Unavailable


class Target(NamedTuple):
    url: str
    token: str | None


def _records_folder() -> Path:
    home, given = Path.home(), os.environ.get
    if folder := given("TABGRID_STATE_DIR"):
        return Path(folder, "servers")
    folders = {
        "darwin": home / "Library/Application Support/tabgrid",
        "win32": Path(given("LOCALAPPDATA") or home / "AppData/Local", "tabgrid/Data"),
    }
    usual = Path(given("XDG_STATE_HOME") or home / ".local/state", "tabgrid")
    return folders.get(sys.platform, usual) / "servers"


def _is_running(pid: int) -> bool:
    if sys.platform == "win32":
        import ctypes

        # There `os.kill` would end the process.
        handle = ctypes.windll.kernel32.OpenProcess(0x1000, False, pid)
        return bool(handle and ctypes.windll.kernel32.CloseHandle(handle))
    else:
        os.kill(pid, 0)
        return True


def _live_record(path: Path) -> dict[str, Any] | None:
    try:
        record: dict[str, Any] = json.loads(path.read_bytes())
        # A pid from before the last boot may belong to another program now.
        boot = record.get("bootId")
        if boot and boot != Path("/proc/sys/kernel/random/boot_id").read_text():
            return None
        return record if record["pid"] and _is_running(record["pid"]) else None
    except (OSError, ValueError, KeyError):
        return None


def _origin(text: str) -> str:
    parts = urlsplit(text if "://" in text else f"http://{text}")
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError(f"{text!r} is not an address such as http://127.0.0.1:8080.")
    return f"{parts.scheme}://{parts.netloc}".lower()


def _nearest(url: str | None) -> Path | None:
    """The server at `url`. With none, the one whose data is under this folder, or else the newest."""
    live = {path: each for path in _records_folder().glob("*.json") if (each := _live_record(path))}

    def preference(path: Path) -> tuple[bool, float]:
        return Path(live[path]["dataDir"]).is_relative_to(Path.cwd()), live[path]["startedAtMs"]

    paths = [path for path, each in live.items() if url in (None, each["url"], *each["aliases"])]
    return max(paths, key=preference, default=None)


def locate(server: str | None, token: str | None) -> Callable[[], Target]:
    """A local server is looked up for each request. Once it stops, another program may take its port."""
    named = server or os.environ.get("TABGRID_SERVER")
    url = _origin(named) if named else None
    token = token or os.environ.get("TABGRID_TOKEN")
    path = None if url and token else _nearest(url)

    def current() -> Target:
        if record := path and _live_record(path):
            return Target(record["url"], token or record["token"])
        if path or not url:
            raise Unavailable("The server has stopped.")
        return Target(url, token)

    if not path and not url:
        raise Unavailable(
            "No server of yours is running here. Start one with `tabgrid serve`, "
            "or name one with Executor(server=..., token=...)."
        )
    return current
