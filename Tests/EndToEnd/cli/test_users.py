"""`earshot user`."""

import os
import pty
import subprocess

import pytest

from support.environment import EARSHOT, environment

pytestmark = pytest.mark.background


def user(server, *words, password=None, status=0):
    command = [EARSHOT, "user", *words, "--data", server.data]
    done = subprocess.run(command, input=password or "", env=environment(), capture_output=True, text=True)
    assert done.returncode == status, done.stderr
    return done.stderr if status else done.stdout


def test_users_are_managed_from_a_shell_while_the_server_runs(household_server, household_folders):
    user(
        household_server, "add", "Bob", "--folder", f"{household_folders[1]}/", password="a good password\r\n"
    )
    bob = household_server.client("bob", "a good password")
    assert [album["title"] for album in bob.get("/api/v1/albums").json()["items"]] == ["Green"]
    assert f"may edit; {household_folders[1]}" in user(
        household_server, "set", "BOB", "--may-edit", "--may-create=false"
    )
    assert bob.get("/api/v1/me").json()["mayEdit"]
    user(household_server, "set", "bob", "--all-folders")
    assert user(household_server).split() == user(household_server, "list").split()
    assert "Bob    may edit; every folder" in user(household_server, "list")

    user(household_server, "revoke", "bob", user(household_server, "devices", "bob").split()[0])
    assert bob.get("/api/v1/me").status_code == 401

    assert "8 to 1024" in user(household_server, "password", "bob", password="short\n", status=1)
    assert "no password" in user(household_server, "password", "bob", status=1)
    assert "User not found" in user(household_server, "remove", "nobody", status=1)
    assert "cannot be removed" in user(household_server, "remove", "admin", status=1)
    assert str(household_folders[0]) in user(household_server, "set", "bob", "--folder", "/nowhere", status=1)
    assert "Did you mean remove?" in user(household_server, "remvoe", "bob", status=2)
    assert "earshot user add NAME" in user(household_server, "add", status=2)
    user(household_server, "remove", "bob")
    assert "Bob" not in user(household_server, "list")


def test_a_forgotten_password_is_reset_at_a_terminal_without_being_shown(household_server):
    earlier = household_server.client()
    keyboard, terminal = pty.openpty()
    command = ["setsid", "--ctty", EARSHOT, "user", "password", "admin", "--data", household_server.data]
    with subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal, env=environment()):
        shown = b""
        for prompt in (b"New password: ", b"Again: ", b"signed out everywhere"):
            while prompt not in shown:
                shown += os.read(keyboard, 1000)
            if prompt.endswith(b": "):
                os.write(keyboard, b"remembered now\n")
    assert b"remembered" not in shown
    assert earlier.get("/api/v1/me").status_code == 401
    assert household_server.client("admin", "remembered now").get("/api/v1/me").json()["isOwner"]
