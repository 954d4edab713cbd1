"""A poor connection to a server on loopback: an HTTP proxy that delays, throttles and drops."""

import http.client
import re
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Self

CHUNK = 8192
AUDIO = re.compile(r"/items/([^/]+)/audio/[^/]+/(\w+)(\?|$)")


class LoopbackServer(ThreadingHTTPServer):
    # With the default of 5, a burst of connections overflows, and each that is dropped loses a second.
    request_queue_size = 128


@dataclass
class Transfer:
    """One request for audio, and how many of its bytes got through."""

    item: str
    profile: str
    start: int
    end: int | None
    time: float
    sent: int = 0


class Link:
    """Its settings may be changed at any time."""

    def __init__(self, port: int, bits_per_second: float | None = None, round_trip: float = 0) -> None:
        self.server_port = port
        self.bits_per_second = bits_per_second
        self.round_trip = round_trip
        self.is_down = False
        # The server is told that the client is here. Without one, it sees no proxy.
        self.client_address: str | None = None
        # Each is asked before every chunk of audio.
        self.drops: Callable[[Transfer], bool] = lambda _: False
        self.holds: Callable[[Transfer], bool] = lambda _: False
        self.transfers: list[Transfer] = []
        # The path and query of each request that was passed on.
        self.requests: list[str] = []
        self._lock = threading.Lock()
        self._free_at = 0.0
        self._proxy = LoopbackServer(("127.0.0.1", 0), lambda *details: _Relay(self, *details))
        self.url = f"http://127.0.0.1:{self._proxy.server_port}"

    def __enter__(self) -> Self:
        threading.Thread(target=self._proxy.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.is_down = True
        self._proxy.shutdown()
        self._proxy.server_close()

    def take_turn(self, size: int) -> None:
        """All connections share the one rate."""
        if self.bits_per_second:
            with self._lock:
                self._free_at = due = max(self._free_at, time.monotonic()) + size * 8 / self.bits_per_second
            time.sleep(max(due - time.monotonic(), 0))


class _Relay(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(
        self, link: Link, request: socket.socket, client: tuple[str, int], server: ThreadingHTTPServer
    ) -> None:
        self.link = link
        with suppress(OSError):
            super().__init__(request, client, server)

    def log_message(self, *_: object) -> None:
        pass

    def relay(self) -> None:
        self.close_connection = True
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.link.is_down:
            return
        self.link.requests.append(self.path)
        transfer = self.note_transfer()
        time.sleep(self.link.round_trip)
        upstream = http.client.HTTPConnection("127.0.0.1", self.link.server_port)
        try:
            headers = dict(self.headers)
            if self.link.client_address:
                headers["X-Forwarded-For"] = self.link.client_address
            upstream.request(self.command, self.path, body or None, headers)
            self.pass_on(upstream.getresponse(), transfer)
        except http.client.HTTPException:
            pass
        finally:
            upstream.close()

    do_GET = do_HEAD = do_OPTIONS = do_POST = relay

    def note_transfer(self) -> Transfer | None:
        audio = AUDIO.search(self.path)
        if not audio or self.command != "GET":
            return None
        start, _, last = self.headers.get("Range", "").removeprefix("bytes=").partition("-")
        transfer = Transfer(
            audio[1], audio[2], int(start or 0), int(last) + 1 if last else None, time.monotonic()
        )
        self.link.transfers.append(transfer)
        return transfer

    def pass_on(self, reply: http.client.HTTPResponse, transfer: Transfer | None) -> None:
        self.send_response_only(reply.status)
        for name, value in reply.getheaders():
            if name.lower() not in ("connection", "transfer-encoding"):
                self.send_header(name, value)
        self.end_headers()
        while chunk := reply.read1(CHUNK):
            self.link.take_turn(len(chunk))
            while transfer and self.link.holds(transfer) and not self.link.is_down:
                time.sleep(0.02)
            if self.link.is_down or (transfer and self.link.drops(transfer)):
                return
            self.wfile.write(chunk)
            if transfer:
                transfer.sent += len(chunk)
        # Only a reply whose length was known leaves the connection open.
        self.close_connection = reply.length != 0
