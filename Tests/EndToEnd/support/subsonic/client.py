"""A tiny Subsonic client."""

import json
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Mapping
from dataclasses import dataclass
from email.message import Message
from http.client import HTTPException
from typing import Any

Json = dict[str, Any]
TIMEOUT_SECONDS = 30
_OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class SubsonicError(Exception):
    """The server could not be reached, refused the call or answered nonsense."""


@dataclass(frozen=True)
class Reply:
    """One HTTP response, whatever its status."""

    endpoint: str
    status: int
    headers: Message
    body: bytes

    def envelope(self) -> Json:
        """The `subsonic-response` object, whether it reports success or an error."""
        try:
            envelope = json.loads(self.body.decode())["subsonic-response"]
        except (ValueError, KeyError, TypeError):
            envelope = None
        if not isinstance(envelope, dict):
            raise SubsonicError(f"{self.endpoint}: HTTP {self.status}, not Subsonic JSON: {self.body[:60]!r}")
        return envelope

    def result(self) -> Json:
        """The `subsonic-response` object of a call that must have succeeded."""
        envelope = self.envelope()
        if envelope.get("status") != "ok":
            raise SubsonicError(f"{self.endpoint}: HTTP {self.status}, {envelope.get('error')}")
        return envelope


@dataclass(frozen=True)
class Client:
    """One user's connection to one server."""

    url: str
    user: str
    password: str

    def request(
        self,
        endpoint: str,
        params: Mapping[str, object],
        *,
        headers: Mapping[str, str] | None = None,
        post: bool = False,
    ) -> Reply:
        """Send one request. A list value repeats its parameter; `post` sends a form."""
        common = {
            "u": self.user,
            "p": self.password,
            "v": "1.16.1",
            "c": "acceptance",
            "f": "json",
        }
        query = urllib.parse.urlencode({**common, **params}, doseq=True)
        url = f"{self.url.rstrip('/')}/rest/{endpoint}.view"
        request = urllib.request.Request(
            url if post else f"{url}?{query}",
            data=query.encode() if post else None,
            headers=dict(headers or {}),
        )
        try:
            try:
                response = _OPENER.open(request, timeout=TIMEOUT_SECONDS)
            except urllib.error.HTTPError as error_response:
                response = error_response
            with response:
                return Reply(endpoint, response.status, response.headers, response.read())
        except (OSError, HTTPException) as error:
            raise SubsonicError(f"{endpoint}: {error!r}") from error

    def call(self, endpoint: str, **params: object) -> Json:
        """Make a JSON call that must succeed."""
        return self.request(endpoint, params).result()
