"""A network of the test's own, in which a server can be reached from any address."""

import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import pytest

from support.server import PASSWORD

HOME = "192.168.1.9"
OWN_SUBNET = "198.51.100.9"
TAILSCALE = "100.101.1.9"
INTERNET = "203.0.113.9"
PROXY = "203.0.113.1"
RELAY = Path(__file__).with_name("network_relay.py")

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
        listener = self.stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        command = [*self.enter, sys.executable, RELAY, str(listener.fileno()), source, str(server.port)]
        relay = self.stack.enter_context(subprocess.Popen(command, pass_fds=[listener.fileno()]))
        self.stack.callback(relay.terminate)
        return f"http://127.0.0.1:{listener.getsockname()[1]}"


@contextmanager
def private_network():
    """Yields None if this machine allows no user namespace."""
    command = ["unshare", "--map-root-user", "--net", "sh", "-c", SETUP]
    with ExitStack() as stack:
        holder = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
        stack.callback(holder.terminate)
        yield Network(holder, stack) if holder.stdout.readline() == b"ready\n" else None


@pytest.fixture
def network():
    with private_network() as network:
        if network is None:
            pytest.skip("This machine allows no user namespace.")
        yield network


def login(url, password=PASSWORD, **options):
    credentials = {"username": "admin", "password": password}
    return httpx.post(f"{url}/api/v1/login", json=credentials, trust_env=False, timeout=60, **options)
