"""Managing users through OpenSubsonic."""

import pytest

from support.server import PASSWORD

pytestmark = pytest.mark.background


def test_users_are_managed_through_opensubsonic_but_not_with_an_app_password(household_server):
    def call(name, u="admin", p=PASSWORD, **query):
        reply = household_server.client(None).get(
            f"/rest/{name}", params={"u": u, "p": p, "f": "json"} | query
        )
        reply = reply.json()["subsonic-response"]
        return reply.get("error", {}).get("code", reply)

    first, second = (folder["id"] for folder in call("getMusicFolders")["musicFolders"]["musicFolder"])
    new = {
        "username": "bob",
        "password": f"enc:{b'a good password'.hex()}",
        "email": "",
        "musicFolderId": first,
    }
    secret = household_server.api.post("/api/v1/app-passwords", json={"name": "Car"}).json()["secret"]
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
