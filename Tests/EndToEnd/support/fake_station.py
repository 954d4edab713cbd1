"""A loopback radio station."""

import socketserver
import threading
import time
from contextlib import suppress

import pytest

from support.music import mp3


class FakeStation(socketserver.ThreadingTCPServer):
    """An endless MP3 in real time, after a first burst, which names `song` as SHOUTcast does."""

    daemon_threads = True
    INTERVAL = 4000

    def __init__(self, greeting="ICY 200 OK"):
        self.song, self.is_up = "Ann - Dawn", True
        self.connections, self.open = 0, set()
        self.audio = mp3(20, 550, "128k", "-write_xing", "0", "-id3v2_version", "0")
        fields = ["icy-name:Harbour FM", "content-type:audio/mpeg", f"icy-metaint:{self.INTERVAL}"]
        self.head = "\r\n".join([greeting, *fields, "", ""])
        super().__init__(("127.0.0.1", 0), None)
        self.url = f"http://127.0.0.1:{self.server_address[1]}/live"

    def finish_request(self, client, _):
        if b"icy-metadata: 1" not in client.recv(4096).lower() or not self.is_up:
            return
        self.connections += 1
        self.open.add(client)
        with suppress(OSError):
            client.sendall(self.head.encode())
            sent = 0
            while client in self.open:
                note = f"StreamTitle='{self.song}';".encode()
                blocks = -(-len(note) // 16)
                audio = (self.audio * 2)[sent % len(self.audio) :][: self.INTERVAL]
                client.sendall(audio + bytes([blocks]) + note.ljust(16 * blocks, b"\0"))
                sent += self.INTERVAL
                time.sleep(0.24 if sent > 80_000 else 0)
        self.open.discard(client)

    def drop(self):
        self.open.clear()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05]).start()
        return self

    def __exit__(self, *_):
        self.drop()
        self.shutdown()
        self.server_close()


@pytest.fixture
def station():
    with FakeStation() as station:
        yield station
