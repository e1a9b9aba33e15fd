"""Requests to the server, which are repeated while it is away."""

import hashlib
import json
import logging
import time
import uuid
from typing import Any

import urllib3

from ._errors import Refused, Unavailable
from ._json import dumps, loads
from ._servers import locate

OUTAGE_SECONDS = 600.0
_AWAY = (429, 502, 503, 504)
_TIMEOUT = urllib3.Timeout(connect=10, read=600)

log = logging.getLogger("tabgrid")


class Connection:
    def __init__(self, server: str | None, token: str | None) -> None:
        self.target = locate(server, token)
        self._pool = urllib3.PoolManager(maxsize=4, retries=False, timeout=_TIMEOUT)
        self._uploaded: set[str] = set()
        # A wrong address or token is told now. Later on, silence is taken for a restart.
        self.request("GET", "bags?limit=1", patience=0)

    def _once(self, method: str, path: str, body: bytes | None, headers: dict[str, str]) -> bytes:
        url, token = self.target()
        if token:
            headers = {**headers, "Authorization": f"Bearer {token}"}
        try:
            reply = self._pool.request(
                method, f"{url}/api/v1/{path}", body=body, headers=headers, redirect=False
            )
        except urllib3.exceptions.HTTPError as error:
            raise Unavailable(f"The server at {url} does not answer ({error}).") from None
        if reply.status < 300:
            return reply.data
        try:
            message = json.loads(reply.data)["error"]["message"]
        except (ValueError, KeyError, TypeError):
            message = f"{url} answered with status {reply.status}, and not as Tabgrid does."
        if reply.status == 401:
            message += " Give Executor(token=...), or set TABGRID_TOKEN."
        raise Unavailable(message) if reply.status in _AWAY else Refused(message, reply.status)

    def request(
        self, method: str, path: str, body: Any = None, patience: float = OUTAGE_SECONDS
    ) -> bytes:
        """`body` is bytes, or else is sent as JSON. Every try has one key, so it is done once."""
        is_json = body is not None and not isinstance(body, bytes)
        headers = {
            "Content-Type": "application/octet-stream"
            if isinstance(body, bytes)
            else "application/json",
            "Idempotency-Key": str(uuid.uuid4()),
        }
        content = dumps(body).encode() if is_json else body
        pause, give_up_at = 0.1, None
        while True:
            try:
                return self._once(method, path, content, headers)
            except Unavailable as error:
                if give_up_at is None and patience > 0:
                    log.warning("%s Waiting for it...", error)
                give_up_at = give_up_at or time.monotonic() + patience
                if time.monotonic() >= give_up_at:
                    raise
            time.sleep(pause)
            pause = min(2 * pause, 2)

    def json(
        self, method: str, path: str, body: Any = None, patience: float = OUTAGE_SECONDS
    ) -> Any:
        return loads(self.request(method, path, body, patience))

    def upload(self, name: str, content: bytes) -> dict[str, str]:
        digest = hashlib.sha256(content).hexdigest()
        if digest not in self._uploaded:
            self.request("POST", "files", content)
            self._uploaded.add(digest)
        return {"name": name, "hash": digest}
