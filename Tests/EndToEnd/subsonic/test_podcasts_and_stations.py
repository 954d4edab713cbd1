"""Podcasts and stations in OpenSubsonic apps."""

import pytest

from support.episodes import add_podcasts, audio
from support.subsonic.app import Subsonic, titles
from support.waiting import eventually

pytestmark = pytest.mark.background


@pytest.fixture
def app(discover_server):
    return Subsonic(discover_server)


def channels(app, **parameters):
    return {
        each["title"]: titles(each["episode"]) for each in app.get("getPodcasts", **parameters)["channel"]
    }


def test_episodes_made_here_are_channels_that_play(app, discover_server):
    add_podcasts(discover_server)
    assert channels(app) == {"Earshot": ["Bees"], "Oceans": ["Waves", "Tides"]}
    assert channels(app, id="oceans") == {"Oceans": ["Waves", "Tides"]}
    assert all("episode" not in each for each in app.get("getPodcasts", includeEpisodes="false")["channel"])
    app.compare_formats("getPodcasts")

    tides = app.get("getPodcastEpisode", id="tides")
    assert (tides["channelId"], tides["status"], tides["duration"]) == ("oceans", "completed", 120)
    assert app.get("getSong", id=tides["streamId"])["title"] == "Tides"
    for call in ("stream", "download"):
        assert app.send(call, id=tides["streamId"], maxBitRate=128).content == audio(330)
    assert app.heard(id="tides", timeOffset=115) == ("mp3", 5)
    for cover in (tides["coverArt"], "tides"):
        assert app.send("getCoverArt", id=cover, size=100).content.startswith(b"\xff\xd8")

    assert app.error("deletePodcastChannel", id="singles") == 50
    with app.announcing("podcastsChanged"):
        app.get("deletePodcastEpisode", id="waves")
    app.get("deletePodcastChannel", id="oceans")
    assert channels(app) == {"Earshot": ["Bees", "Tides"]}


def test_an_episodes_bookmark_is_its_resume_point(app, discover_server):
    def on_the_web():
        episode = discover_server.get("episodes/tides")
        return episode["position"], episode["isHeard"]

    add_podcasts(discover_server)
    discover_server.change({"type": "reached", "item": "tides", "position": 30_000, "isHeard": False})
    (mark,) = app.get("getBookmarks")["bookmark"]
    assert (mark["entry"]["title"], mark["position"]) == ("Tides", 30_000)
    with app.announcing("resumePointsChanged"):
        app.get("createBookmark", id="tides", position=45_000)
    assert on_the_web() == (45_000, False)

    app.get(
        "savePlayQueue", id=[*app.ids("Red 1"), "tides", *app.ids("Red 2")], current="tides", position=50_000
    )
    assert titles(app.get("getPlayQueue")["entry"]) == ["Red 1", "Tides", "Red 2"]
    app.get("scrobble", id="tides")
    assert on_the_web() == (50_000, False)
    app.get("deleteBookmark", id="tides")
    assert (on_the_web(), app.get("getBookmarks")["bookmark"]) == ((0, True), [])


def test_a_scrobble_marks_an_episode_heard_only_if_its_position_agrees(app, discover_server):
    def heard():
        return {point["item"] for point in discover_server.get("resume-points") if point["isHeard"]}

    add_podcasts(discover_server)
    app.get("createBookmark", id="tides", position=4000)
    app.get("scrobble", id=["tides", "waves"])
    assert heard() == {"waves"}
    app.get("savePlayQueue", id="waves", current="waves", position=5000)
    assert heard() == set()
    app.get("deleteBookmark", id="tides")
    assert heard() == {"tides"}

    # What the listener says in Earshot's own app stands.
    discover_server.change({"type": "reached", "item": "waves", "position": 0, "isHeard": False})
    app.get("deleteBookmark", id="waves")
    assert heard() == {"tides"}


def test_a_podcast_is_followed_played_refreshed_and_dropped(app, discover_server, services):
    feed = services.podcast("/feed", [1, 2])
    with app.announcing("podcastsChanged"):
        app.get("createPodcastChannel", url=feed)
    (channel,) = app.get("getPodcasts")["channel"]
    assert (channel["url"], channel["description"]) == (feed, "Two people on a pier.")
    talk = channel["episode"][0]
    assert (talk["title"], talk["description"]) == ("Talk 2", "About tides.")
    assert app.get("getPodcastEpisode", id=talk["id"]) == talk

    app.get("downloadPodcastEpisode", id=talk["id"])
    whole = app.send("download", id=talk["id"]).content
    assert app.send("stream", id=talk["id"], headers={"Range": "bytes=100-"}).content == whole[100:]
    assert app.heard(id=talk["id"], format="opus", timeOffset=55) == ("opus", 5)
    assert app.send("getCoverArt", id=talk["coverArt"]).content.startswith(b"\xff\xd8")

    services.podcast("/feed", [1, 2, 3])
    app.get("refreshPodcasts")
    eventually(lambda: channels(app) == {"Tide Talk": ["Talk 3", "Talk 2", "Talk 1"]})
    add_podcasts(discover_server)
    assert titles(app.get("getNewestPodcasts", count=4)["episode"]) == ["Bees", "Waves", "Tides", "Talk 3"]

    assert app.error("deletePodcastEpisode", id=talk["id"]) == 50
    assert app.error("createPodcastChannel", url="ftp://x") == 0
    app.get("deletePodcastChannel", id=channel["id"])
    assert [series["title"] for series in discover_server.get("series")] == ["Oceans"]


def test_channels_share_the_limit_on_episodes(app, discover_server, services):
    app.get("createPodcastChannel", url=services.podcast("/feed", [1]))
    discover_server.sql(
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3400)"
        " INSERT INTO outside_item (id, kind, user_id, title, format)"
        " SELECT 'episode-' || i, 'episode', id, 'Old', 'mp3' FROM user, n"
    )
    discover_server.sql(
        "INSERT INTO feed_episode (item, subscription, published_at, is_new, extras, digest)"
        " SELECT id, subscription, 0, 0, extras, '' FROM outside_item, feed_episode WHERE title = 'Old'"
    )
    add_podcasts(discover_server)
    *_, followed = app.post("getPodcasts")["podcasts"]["channel"]
    assert (len(followed["episode"]), followed["episode"][0]["title"]) == (10_000 // 3, "Talk 1")
    assert sum("description" in episode for episode in followed["episode"]) == 200


def test_stations_are_the_listeners_favourites(app, discover_server, station):
    def kept():
        return app.get("getInternetRadioStations")["internetRadioStation"]

    with app.announcing("stationsChanged"):
        app.get(
            "createInternetRadioStation",
            streamUrl=station.url,
            name="Pier",
            homepageUrl=f"{station.url}/home",
        )
    (pier,) = kept()
    assert (pier["name"], pier["streamUrl"], pier["homePageUrl"]) == (
        "Pier",
        station.url,
        f"{station.url}/home",
    )
    request = app.client.build_request("GET", "/rest/stream", params=app.query(id=pier["id"]))
    live = app.client.send(request, stream=True)
    assert station.audio.startswith(next(live.iter_bytes(1000)))
    live.close()

    app.get("createInternetRadioStation", streamUrl=f"{station.url}/2", name="Other")
    app.get("updateInternetRadioStation", id=pier["id"], streamUrl=station.url, name="Quay")
    assert kept()[1] == {"id": pier["id"], "name": "Quay", "streamUrl": station.url}
    app.get("updateInternetRadioStation", id=pier["id"], streamUrl=f"{station.url}/3", name="Quay")
    assert [each["streamUrl"] for each in kept()] == [f"{station.url}/2", f"{station.url}/3"]

    assert app.error("updateInternetRadioStation", id=kept()[1]["id"], streamUrl="ftp://x", name="No") == 0
    app.get("deleteInternetRadioStation", id=kept()[0]["id"])
    assert titles(discover_server.get("stations")) == ["Quay"]


def test_renaming_a_directorys_station_leaves_it_as_it_is_for_others(app, discover_server, station):
    discover_server.add_guest()
    discover_server.sql(
        "INSERT INTO outside_item (id, kind, address, title, format)"
        " VALUES ('station-1', 'station', ?, 'Pier', 'other')",
        station.url,
    )
    discover_server.sql("INSERT INTO favourite_station (user_id, item) SELECT id, 'station-1' FROM user")
    guest = Subsonic(discover_server, u="guest")
    guest.get("updateInternetRadioStation", id="station-1", streamUrl=station.url, name="Mine")
    names = [each.get("getInternetRadioStations")["internetRadioStation"][0]["name"] for each in (app, guest)]
    assert names == ["Pier", "Mine"]
