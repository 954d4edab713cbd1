"""Who may fetch the covers that the server relays."""

import pytest

from support.music import make_cover
from support.server import PASSWORD

pytestmark = pytest.mark.background


def test_a_subscriptions_cover_is_only_for_its_subscriber_even_once_it_is_cached(
    discover_server, services, tmp_path
):
    def answers(name):
        client, query = discover_server.client(name), {"u": name, "p": PASSWORD, "id": cover}
        replies = [
            client.get(f"/api/v1/artwork/{cover}/small"),
            client.get("/rest/getCoverArt", params=query),
        ]
        return [reply.headers["content-type"] == "image/jpeg" for reply in replies]

    make_cover(tmp_path / "show.jpg")
    services.pages["/elsewhere/show.jpg"] = (200, {}, (tmp_path / "show.jpg").read_bytes())
    discover_server.add_guest()
    cover = discover_server.post("subscriptions", address=services.podcast("/feed", [1]))["artwork"]
    assert (answers("admin"), answers("guest")) == ([True, True], [False, False])
