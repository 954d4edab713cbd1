"""Who may call what, the shape of errors, and sign-ins after a kill."""

import re

import pytest

from support.contract import Contract
from support.server import PASSWORD, Server
from support.waiting import eventually

pytestmark = pytest.mark.background


def test_each_endpoint_admits_exactly_whom_it_declares(tmp_path, music):
    with Server(tmp_path, music) as server:
        owner, anonymous = server.client(), server.client(None)

        def member(name, **rights):
            rights = {"mayEdit": False, "mayCreate": False} | rights
            owner.post("/api/v1/users", json={"username": name, "password": PASSWORD, "rights": rights})
            return server.client(name)

        bearer = owner.headers["Authorization"].removeprefix("Bearer ")
        media = owner.get("/api/v1/media-token").json()["token"]
        sharing = owner.post("/api/v1/share-token").json()["token"]
        signed_in = {"anyone", "media", "listener"}
        callers = [
            (anonymous, {}, {"Authorization": f"Bearer {sharing}"}, {"anyone", "sharer"}),
            (anonymous, {}, {}, {"anyone"}),
            (anonymous, {"token": bearer}, {}, {"anyone"}),
            (anonymous, {}, {"Authorization": f"Bearer {media}"}, {"anyone"}),
            (anonymous, {"token": media}, {}, {"anyone", "media"}),
            (member("guest"), {}, {}, signed_in),
            (member("editor", mayEdit=True), {}, {}, signed_in | {"editor"}),
            (member("creator", mayCreate=True), {}, {}, signed_in | {"creator"}),
            (owner, {}, {}, signed_in | {"editor", "creator", "owner"}),
        ]
        operations = Contract(anonymous).operations
        opened = {name for name, (*_, operation) in operations.items() if operation["x-access"] == "anyone"}
        signing_in = {"login", "loginWithCode", "loginWithPasskey", "passkeyChallenge", "readQRCode"}
        assert opened == {"health", "openAPI", "setupStatus", "createOwner"} | signing_in

        # These end the callers' own tokens.
        last = {"createShareToken": 1, "revokeShareToken": 1, "logout": 2}
        for name in sorted(operations, key=lambda name: last.get(name, 0)):
            method, path, operation = operations[name]
            for client, query, headers, levels in callers:
                with client.stream(
                    method, re.sub(r"\{\w+}", "x", path), params=query, headers=headers
                ) as reply:
                    assert reply.status_code < 500
                    assert (reply.status_code not in (401, 403)) == (operation["x-access"] in levels), (
                        name,
                        levels,
                    )
        assert not any(secret in server.log.read_text() for secret in (bearer, media, sharing, PASSWORD))


@pytest.mark.parametrize(
    ("method", "path", "body", "code"),
    [
        ("GET", "/api/v1/nothing", b"", "notFound"),
        ("GET", "/assets/..%2F..%2F..%2Fbin%2Fearshot", b"", "notFound"),
        ("GET", "/api/v1/artists/%ff", b"", "badRequest"),
        ("DELETE", "/api/v1/artists", b"", "wrongMethod"),
        ("POST", "/api/v1/login", b"{", "badRequest"),
        ("POST", "/api/v1/login", b"[" * 100_000, "badRequest"),
        ("POST", "/api/v1/login", b'{"username": 1, "password": null}', "badRequest"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_every_error_has_one_shape(demo, method, path, body, code):
    reply = demo.client(None).request(method, path, content=body)
    assert reply.json()["error"]["code"] == code
    assert reply.json()["error"]["message"].endswith(".")
    assert reply.headers["access-control-allow-origin"] == "*"


def test_guessing_is_limited(tmp_path, music):
    with Server(tmp_path, music) as server:
        client = server.client(None)
        replies = [
            client.post("/api/v1/login", json={"username": "admin", "password": str(n)}) for n in range(11)
        ]
        assert [reply.status_code for reply in replies] == [401] * 10 + [429]
        assert 0 < int(replies[-1].headers["retry-after"]) <= 600


def test_a_killed_server_keeps_its_id_its_sign_ins_and_its_library(tmp_path, small_library):
    with Server(tmp_path, small_library) as server:
        client = server.scanned().client()
        before = [client.get(path).json() for path in ("/healthz", "/api/v1/artists")]
        server.process.kill()
        server.process.wait()
        server.variables["EARSHOT_ADMIN_PASSWORD"] = "counts only at the first start"
        server.start()
        assert [client.get(path).json() for path in ("/healthz", "/api/v1/artists")] == before
        eventually(
            lambda: {job["state"] for job in server.api.get("/api/v1/jobs").json()["items"]} == {"finished"}
        )
