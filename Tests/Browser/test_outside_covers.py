"""Who may fetch the covers that the server relays."""

import pytest
from harness import PASSWORD, make_cover

pytestmark = pytest.mark.background


def test_a_subscriptions_cover_is_only_for_its_subscriber_even_once_it_is_cached(explorer, outside, tmp_path):
    def answers(name):
        client, query = explorer.client(name), {"u": name, "p": PASSWORD, "id": cover}
        replies = [
            client.get(f"/api/v1/artwork/{cover}/small"),
            client.get("/rest/getCoverArt", params=query),
        ]
        return [reply.headers["content-type"] == "image/jpeg" for reply in replies]

    make_cover(tmp_path / "show.jpg")
    outside.pages["/elsewhere/show.jpg"] = (200, {}, (tmp_path / "show.jpg").read_bytes())
    explorer.add_guest()
    cover = explorer.post("subscriptions", address=outside.podcast("/feed", [1]))["artwork"]
    assert (answers("admin"), answers("guest")) == ([True, True], [False, False])
