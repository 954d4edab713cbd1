"""A network of the test's own, in which a server can be reached from any address.

Run as a program inside that network, this relays the connections of a socket that was opened outside.
"""

import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager, suppress

# Every address is routed to loopback, but only these two subnets are the machine's own.
SETUP = """ip link set lo up &&
    ip address add 192.168.1.1/24 dev lo && ip address add 198.51.100.1/24 dev lo &&
    ip route add local 0.0.0.0/0 dev lo && echo ready && exec sleep infinity"""


class Network:
    def __init__(self, holder, stack):
        self.stack = stack
        self.enter = ["nsenter", "--target", str(holder.pid), "--user", "--net", "--preserve-credentials"]

    def url(self, server, source):
        """An address on the real loopback whose connections reach the server from `source`."""
        door = self.stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        command = [*self.enter, sys.executable, __file__, str(door.fileno()), source, str(server.port)]
        relay = self.stack.enter_context(subprocess.Popen(command, pass_fds=[door.fileno()]))
        self.stack.callback(relay.terminate)
        return f"http://127.0.0.1:{door.getsockname()[1]}"


@contextmanager
def private_network():
    """Yields None if this machine allows no user namespace."""
    command = ["unshare", "--map-root-user", "--net", "sh", "-c", SETUP]
    with ExitStack() as stack:
        holder = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
        stack.callback(holder.terminate)
        yield Network(holder, stack) if holder.stdout.readline() == b"ready\n" else None


def pump(source, target):
    with suppress(OSError):
        while data := source.recv(65536):
            target.sendall(data)
        target.shutdown(socket.SHUT_WR)


if __name__ == "__main__":
    door = socket.socket(fileno=int(sys.argv[1]))
    while True:
        outer, _ = door.accept()
        inner = socket.create_connection(("127.0.0.1", int(sys.argv[3])), source_address=(sys.argv[2], 0))
        for ends in [(outer, inner), (inner, outer)]:
            threading.Thread(target=pump, args=ends, daemon=True).start()
