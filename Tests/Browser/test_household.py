import os
import pty
import subprocess

import pytest
from harness import EARSHOT, PASSWORD, Server, environment, make_album
from playwright.sync_api import expect

pytestmark = pytest.mark.background


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    music = tmp_path_factory.mktemp("household")
    make_album(music / "grown-ups", "Ann", "Red", ["Red 1"])
    make_album(music / "children", "Bob", "Green", ["Green 1"])
    return [music / "grown-ups", music / "children"]


@pytest.fixture
def house(tmp_path, folders):
    with Server(tmp_path, folders) as server:
        yield server.scanned()


def signed_in(open_app, server, *credentials):
    app = open_app()
    app.page.goto(server.url)
    app.submit(*credentials)
    expect(app.page.get_by_role("navigation")).to_be_visible()
    return app


def test_the_owner_adds_a_user_chooses_their_music_and_rights_and_removes_them(house, open_app):
    owner = open_app().sign_in(house)
    owner.go_to("You")
    owner.button("Users").click()
    owner.button("Add a user").click()
    owner.menu.get_by_label("Username").fill(" ADMIN")
    owner.menu.get_by_label("Password").fill("a good password")
    for switch in ("May make podcasts", "Every music folder", "grown-ups"):
        owner.menu.get_by_role("checkbox", name=switch).uncheck()
    owner.choose("Save")
    expect(owner.menu.get_by_role("alert")).to_contain_text("already a user of that name")
    owner.menu.get_by_label("Username").fill("小明")
    owner.choose("Save")
    expect(owner.page.get_by_role("listitem").filter(has_text="小明")).to_contain_text("1 music folder")

    child = signed_in(open_app, house, "小明", "a good password")
    child.open("albums")
    expect(child.page.locator("main")).to_contain_text("Green")
    expect(child.page.locator("main")).not_to_contain_text("Red")
    child.go_to("Create")
    expect(child.page.get_by_text("Not turned on for you")).to_be_visible()

    owner.button("Change 小明").click()
    for switch in ("May make podcasts", "May edit the library", "Every music folder"):
        owner.menu.get_by_role("checkbox", name=switch).check()
    owner.choose("Save")
    expect(child.page.get_by_text("Not turned on for you")).to_be_hidden()
    child.open("albums")
    expect(child.page.locator("main")).to_contain_text("Red")
    child.open("tidy")
    expect(child.page.get_by_role("heading", name="Needs attention")).to_be_visible()

    owner.button("Change 小明").click()
    owner.choose("Remove this user")
    owner.choose("Remove")
    expect(child.button("Sign in")).to_be_visible()
    assert house.sql("SELECT name FROM user") == [("admin",)]


def test_a_device_is_revoked_and_a_new_password_signs_the_others_out(house, open_app):
    iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile Safari/604.1"
    mine, other = open_app().sign_in(house), open_app().sign_in(house)
    lost = open_app(user_agent=iphone).sign_in(house)
    mine.go_to("You")
    mine.button("Devices").click()
    expect(mine.page.locator(".roster > li")).to_have_count(3)
    mine.button("Revoke iPhone · Safari").click()
    mine.choose("Revoke")
    expect(lost.button("Sign in")).to_be_visible()
    expect(other.page.get_by_role("navigation")).to_be_visible()

    mine.go_to("You")
    mine.button("Change password").click()
    mine.menu.get_by_label("Current password").fill("a guess")
    mine.menu.get_by_label("New password").fill("a new password")
    mine.choose("Save")
    expect(mine.menu.get_by_role("alert")).to_contain_text("not your current password")
    mine.menu.get_by_label("Current password").fill(PASSWORD)
    mine.choose("Save")
    expect(other.button("Sign in")).to_be_visible()
    mine.button("Devices").click()
    expect(mine.page.locator(".roster > li")).to_have_text(["Linux · ChromeThis device"])


def user(server, *words, password=None, status=0):
    command = [EARSHOT, "user", *words, "--data", server.data]
    done = subprocess.run(command, input=password or "", env=environment(), capture_output=True, text=True)
    assert done.returncode == status, done.stderr
    return done.stderr if status else done.stdout


def test_users_are_managed_from_a_shell_while_the_server_runs(house, folders):
    user(house, "add", "Bob", "--folder", f"{folders[1]}/", password="a good password\r\n")
    bob = house.client("bob", "a good password")
    assert [album["title"] for album in bob.get("/api/v1/albums").json()["items"]] == ["Green"]
    assert f"may edit; {folders[1]}" in user(house, "set", "BOB", "--may-edit", "--may-create=false")
    assert bob.get("/api/v1/me").json()["mayEdit"]
    user(house, "set", "bob", "--all-folders")
    assert user(house).split() == user(house, "list").split()
    assert "Bob    may edit; every folder" in user(house, "list")

    user(house, "revoke", "bob", user(house, "devices", "bob").split()[0])
    assert bob.get("/api/v1/me").status_code == 401

    assert "8 to 1024" in user(house, "password", "bob", password="short\n", status=1)
    assert "no password" in user(house, "password", "bob", status=1)
    assert "no such user" in user(house, "remove", "nobody", status=1)
    assert "cannot be removed" in user(house, "remove", "admin", status=1)
    assert str(folders[0]) in user(house, "set", "bob", "--folder", "/nowhere", status=1)
    assert "Did you mean remove?" in user(house, "remvoe", "bob", status=2)
    assert "earshot user add NAME" in user(house, "add", status=2)
    user(house, "remove", "bob")
    assert "Bob" not in user(house, "list")


def test_a_forgotten_password_is_reset_at_a_terminal_without_being_shown(house):
    earlier = house.client()
    keyboard, terminal = pty.openpty()
    command = ["setsid", "--ctty", EARSHOT, "user", "password", "admin", "--data", house.data]
    with subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal, env=environment()):
        shown = b""
        for prompt in (b"New password: ", b"Again: ", b"signed out everywhere"):
            while prompt not in shown:
                shown += os.read(keyboard, 1000)
            if prompt.endswith(b": "):
                os.write(keyboard, b"remembered now\n")
    assert b"remembered" not in shown
    assert earlier.get("/api/v1/me").status_code == 401
    assert house.client("admin", "remembered now").get("/api/v1/me").json()["isOwner"]


def test_users_are_managed_through_opensubsonic_but_not_with_an_app_password(house):
    def call(name, u="admin", p=PASSWORD, **query):
        reply = house.client(None).get(f"/rest/{name}", params={"u": u, "p": p, "f": "json"} | query)
        reply = reply.json()["subsonic-response"]
        return reply.get("error", {}).get("code", reply)

    first, second = (folder["id"] for folder in call("getMusicFolders")["musicFolders"]["musicFolder"])
    new = {
        "username": "bob",
        "password": f"enc:{b'a good password'.hex()}",
        "email": "",
        "musicFolderId": first,
    }
    secret = house.client().post("/api/v1/app-passwords", json={"name": "Car"}).json()["secret"]
    assert call("createUser", p=secret, **new) == 50
    assert call("changePassword", p=secret, username="admin", password="taken over") == 50
    assert call("createUser", adminRole="true", **new) == 50
    assert call("createUser", **new)["status"] == "ok"

    bob = {"u": "bob", "p": "a good password"}
    assert call("getUser", username="bob", **bob)["user"]["folder"] == [first]
    for name in ("getUser", "getUsers", "createUser", "updateUser", "deleteUser", "changePassword"):
        assert call(name, username="admin", password="taken over", **bob) == 50, name
    call("updateUser", username="bob", coverArtRole="true", musicFolderId=second)
    listed = call("getUsers")["users"]["user"][1]
    assert (listed["coverArtRole"], listed["adminRole"], listed["folder"]) == (True, False, [second])
    assert call("changePassword", username="bob", password="another password", **bob)["status"] == "ok"
    assert call("ping", **bob) == 40
    call("deleteUser", username="bob")
    assert call("getUser", username="bob") == 70
