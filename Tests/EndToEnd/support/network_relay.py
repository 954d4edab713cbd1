"""A program that runs inside a private network, and relays the connections of a socket opened outside it.

Usage: network_relay.py DESCRIPTOR SOURCE_ADDRESS PORT
"""

import socket
import sys
import threading
from contextlib import suppress


def pump(source, target):
    with suppress(OSError):
        while data := source.recv(65536):
            target.sendall(data)
        target.shutdown(socket.SHUT_WR)


HOME, OWN_SUBNET, TAILSCALE = "192.168.1.9", "198.51.100.9", "100.101.1.9"
INTERNET, PROXY = "203.0.113.9", "203.0.113.1"


if __name__ == "__main__":
    listener = socket.socket(fileno=int(sys.argv[1]))
    while True:
        outer, _ = listener.accept()
        inner = socket.create_connection(("127.0.0.1", int(sys.argv[3])), source_address=(sys.argv[2], 0))
        for ends in [(outer, inner), (inner, outer)]:
            threading.Thread(target=pump, args=ends, daemon=True).start()
