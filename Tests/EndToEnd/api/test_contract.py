"""Calls every operation of the API, and checks each reply against the OpenAPI document."""

import base64
import hmac
import json
from hashlib import sha256

import pytest
from openapi_spec_validator import validate

from support.contract import Contract
from support.discover_server import SETUPS
from support.episodes import add_podcasts
from support.fake_services import LISTENER_TOKEN, SINGLARITY, WITHHELD
from support.passkeys import Passkey
from support.pictures import qr_picture
from support.server import PASSWORD, Server
from support.studio_server import ARTICLE
from support.waiting import eventually

pytestmark = pytest.mark.background


def call_the_studio(api, site):
    def settled(episode):
        states = ("waiting", "working")
        eventually(lambda: api.call("draft", draft=episode)["status"]["state"] not in states)
        return api.call("draft", draft=episode)

    settings = {"voiceHub": site.url, "wikipedia": site.url, "chargesCredits": True, "paymentLink": site.url}
    assert api.call("saveStudioSettings", body=settings) == api.call("studioSettings")
    api.call("saveStudioSettings", 400, {"searxng": "not an address"})
    assert api.call("tryService", body={"service": "research", "settings": settings})["trouble"]
    site.pages["/v1/models"] = {"data": [{"id": "small"}]}
    trial = {"service": "writer", "settings": {"writer": {"address": site.url, "model": ""}}}
    assert api.call("serviceModels", body=trial) == {"names": ["small"]}
    api.call("startEpisode", 402, {"text": ARTICLE})
    assert api.call("redeemCredits", body=api.call("createCreditCode", body={"credits": 99}))["balance"] == 99
    assert api.call("pushStatus")["topics"] == []
    nowhere = {"endpoint": "", "p256dh": "", "auth": "", "language": "en", "topics": []}
    api.call("subscribeToPush", body=nowhere)
    api.call("subscribeToPush", 400, nowhere | {"topics": ["ready"]})

    voice = api.call("voices")[-1]["id"]
    api.call("installVoice", 204, voice=voice)
    assert api.call("voiceSample", voice=voice, language="zh").startswith(b"RIFF")
    preset = {"id": "sea", "title": "Sea", "recipe": api.call("studio")["usualRecipe"], "isUnattended": False}
    assert api.call("savePreset", body=preset) == preset
    assert preset in api.call("presets")

    api.call("upload", 204, {"offset": 0, "base64": base64.b64encode(ARTICLE.encode()).decode()}, upload="u")
    api.call("upload", 400, {"offset": 10**6, "base64": ""}, upload="u")
    episode = api.call("startEpisode", body={"files": [{"id": "u", "name": "a.md"}], "series": "sea"})["id"]
    for _ in ("voices", "outline"):
        api.call("approveDraft", body={"revision": settled(episode)["revision"]}, draft=episode)
    settled(episode)
    api.call("approveDraft", 409, {"revision": 0}, draft=episode)
    api.call("rewriteSection", draft=episode, section="s1")
    draft = settled(episode)
    sections = [{"title": "Only", "lines": [{"speaker": 0, "text": "Tides stopped in 1066."}]}]
    edit = {
        "revision": draft["revision"],
        "title": "New",
        "hosts": draft["recipe"]["hosts"],
        "sections": sections,
    }
    assert api.call("editDraft", body=edit, draft=episode)["sections"][0]["lines"][0]["doubt"]
    api.call("revertDraft", 409, draft=episode)
    api.call("approveDraft", body={"revision": settled(episode)["revision"]}, draft=episode)
    api.call(
        "editDraft", body=edit | {"revision": settled(episode)["revision"], "title": "Newer"}, draft=episode
    )
    assert [status["title"] for status in api.call("drafts")] == ["Newer"]
    assert api.call("revertDraft", draft=episode)["status"]["title"] == "New"
    api.call("cancelDraft", draft=episode)
    api.call("resumeDraft", body={}, draft=episode)
    api.call("deleteDraft", 204, draft=episode)
    api.call("deletePreset", 204, series="sea")

    bearer = {"Authorization": f"Bearer {api.call('createShareToken')['token']}"}
    api.call("share", body={"address": f"{site.url}/gone"}, headers=bearer)
    api.call("revokeShareToken", 204)
    assert settled(api.call("drafts")[0]["id"])["status"]["trouble"]["kind"] == "deadAddress"


def replay_one_recording(site, picture):
    """The least that each catalog can say about one song, whose ids are all the same."""
    mbid = "00000000-0000-0000-0000-000000000000"
    credit = [{"artist": {"id": mbid, "name": "周杰倫"}}]
    recording = {"id": mbid, "title": "第2首", "length": 1000, "artist-credit": credit}
    release = {
        "id": mbid,
        "title": "范特西",
        "media": [{"tracks": [{"position": 2, "recording": recording}]}],
    }
    site.pages |= {
        "/ws/2/recording": {"recordings": [recording]},
        "/ws/2/release": {"releases": [release]},
        f"/ws/2/release/{mbid}": release,
        "/v2/lookup": {"results": [{"score": 1, "recordings": [recording]}]},
        f"/release/{mbid}": {"images": [{"image": "1.jpg"}]},
        f"/release/{mbid}/1.jpg": (200, {}, picture),
        "/search": {"results": [{"img_src": f"{site.url}/a.jpg", "resolution": "3×4"}]},
    }


def call_the_tidying_tools(api, site, music, item):
    def upload(name, path):
        part = {"offset": 0, "base64": base64.b64encode(path.read_bytes()).decode()}
        api.call("tidyUpload", 204, part, upload=name)
        return name

    settings = {"musicBrainz": site.url, "coverArtArchive": site.url, "acoustID": site.url}
    saved = api.call("saveCatalogSettings", body=settings | {"acoustIDKey": "secret"})
    assert saved == api.call("catalogSettings") == settings | {"hasAcoustIDKey": True}
    api.call("webPictures", 409, q="范特西")
    api.call("saveStudioSettings", body=api.call("studioSettings") | {"searxng": site.url})
    api.call("searchRecordings", 424, item=item["id"], title="x")
    replay_one_recording(site, (music / "a/cover.jpg").read_bytes())
    track, album, artist = {"item": item["id"]}, {"album": item["albumID"]}, {"artist": item["artistID"]}
    tracks = {"items": [item["id"]]}

    (candidate,) = api.call("archivePictures", **album)
    assert api.call("previewPicture", body=candidate)["size"] == {"width": 600, "height": 600}
    assert api.call("webPictures", q="范特西")[0]["size"] == {"width": 3, "height": 4}
    api.call("addPicture", 422, {"subject": artist, "upload": upload("song", music / "a/1.flac")})
    added = api.call("addPicture", body={"subject": artist, "upload": upload("cover", music / "a/cover.jpg")})
    crop = {"quarterTurns": 1, "x": 0, "y": 0, "side": 5000}
    api.call("choosePicture", body={"subject": artist, "artwork": added["artwork"], "crop": crop})
    known = [(picture["origin"], picture["isCurrent"]) for picture in api.call("knownPictures", **artist)]
    assert known == [("chosen", True), ("uploaded", False), ("folder", False)]

    (match,) = api.call("searchRecordings", title="第2首", **track)
    assert api.call("recordingsByEar", **track)[0]["identity"]["title"] == "第2首"
    (release,) = api.call("searchReleases", title="范特西", **album)
    assert api.call("pairRelease", release=release["id"], **album)["pairs"][1]["identity"] == 0
    assert api.call("identify", body={"bindings": [track | {"identity": match["identity"]}]})["edit"]
    assert api.call("recognition", **track) == {}
    assert "edit" not in api.call("adoptIdentity", body={"source": item["id"], "isPreview": True}, **track)

    (loose,) = api.call("concerns", kind="untagged")["items"]
    loose = loose["track"]["item"]
    assert api.call("attention")["noCover"] == 1
    api.call("dismissConcerns", body={"album": loose["albumID"]}, kind="noCover")
    api.call("mergeAlbums", body={"into": item["albumID"]}, album=loose["albumID"])
    assert api.call("readTags", body=album)["trackCount"] == 4
    api.call("splitAlbum", **album)
    api.call("mergeArtists", 409, {"into": item["artistID"]}, artist=loose["artistID"])
    change = {"tracks": {"items": [loose["id"]]}, "changes": [{"field": "artist", "value": "Jay"}]}
    edit = api.call("editTags", body=change)["edit"]
    api.call(
        "mergeArtists", body={"into": item["artistID"]}, artist=api.call("item", item=loose["id"])["artistID"]
    )
    api.call("splitArtist", **artist)
    assert api.call("undoEdit", edit=edit)["isUndone"]
    assert api.call("redoEdit", edit=edit) in api.call("edits")["items"]
    assert [corrected["artist"] for corrected in api.call("correctedItems", since="0")["items"]] == ["Jay"]

    assert api.call("fetchArtistAliases")["kind"] == "artistAliases"
    job = api.call("startFingerprinting")
    eventually(
        lambda: api.call("jobs")["items"][0] | {"progress": job["progress"]} == job | {"state": "finished"}
    )
    assert api.call("have", body={"id": upload("song", music / "a/2.flac"), "name": "x.FLAC"})["copies"]
    api.call("have", 422, {"id": upload("cover", music / "a/cover.jpg"), "name": "x.mp3"})
    assert api.call("duplicates")["total"] == 0
    assert "edit" not in api.call("hideCopies", body=tracks) | api.call("showCopies", body=tracks)


def call_the_lists(api, item, album, cover):
    pop = {
        "groups": [{"match": "all", "rules": [{"field": "genre", "comparison": "equals", "values": ["pop"]}]}]
    }
    pop["order"] = [{"field": "title", "isDescending": True}]
    assert [track["item"]["title"] for track in api.call("listTracks", body=pop, limit=2)] == [
        "第3首",
        "第2首",
    ]
    assert [one["id"] for one in api.call("listAlbums", body=pop)] == [album["id"]]
    assert [one["name"] for one in api.call("listArtists", body=pop)] == ["周杰倫"]
    assert api.call("listOutline", body=pop, subject="track")["total"] == 3
    assert api.call("listItems", body=pop, subject="album")[1] == item
    assert api.call("tagValues", body=pop, field="composer")["total"] == 0
    assert api.call("previewRules", body=pop)["trackCount"] == 3
    api.call("listTracks", 400, pop | {"order": [{"field": "yeer", "isDescending": True}]})

    changes = [
        {"type": "rate", "ids": [album["id"]], "rating": 4},
        {"type": "createSmartPlaylist", "playlist": "smart", "name": "Pop", "rules": pop},
    ]
    operations = [{"id": change["type"], "madeAt": 5, "change": change} for change in changes]
    assert api.call("applyOperations", body={"operations": operations}) == {"refused": []}
    assert [(mark["id"], mark["rating"]) for mark in api.call("marks")] == [(album["id"], 4)]
    picture = {"base64": base64.b64encode(cover.read_bytes()).decode()}
    assert api.call("setPlaylistCover", body=picture, playlist="smart")["cover"]
    api.call("setPlaylistCover", 422, {"base64": "AAAA"}, playlist="smart")


def call_discover(api, services, station, item):
    api.call("newReleases", 409)
    assert api.call("saveOwnerContact", body={"address": "ann@example.com"}) == api.call("ownerContact")
    for service, keys in SETUPS.items():
        setup = {"service": service, "isOn": True, "address": services.url} | keys
        api.call("testService", 204, setup)
        assert api.call("saveServiceSetup", body=setup) in api.call("serviceSetups")
    assert api.call("discovery")["services"] == list(SETUPS)
    assert api.call("newReleases")["albums"]
    assert api.call("outsideAlbum", album=f"spotify-{SINGLARITY}")["tracks"]
    assert api.call("hotSearches")
    assert api.call("outsideSuggestions", q="a")
    assert api.call("outsideAlbums", q="a")["items"]
    withheld = api.call("outsideSongs", q="a")["items"][WITHHELD]
    api.call("audio", 404, item=withheld["id"], version=withheld["audioVersion"], profile="original")
    assert api.call("connectScrobbling", body={"token": LISTENER_TOKEN}) == api.call("scrobbling")
    api.call("disconnectScrobbling", 204)
    assert api.call("requestLastFMApproval")["approvalAddress"]
    services.lastfm.tokens = dict.fromkeys(services.lastfm.tokens, True)
    assert api.call("connectLastFM") == api.call("lastFMScrobbling")
    api.call("disconnectLastFM", 204)
    api.call("artistBiography", artist=item["artistID"], language="zh")

    live = api.call("addStation", body={"address": station.url})
    api.call("dropStation", 204, item=live["id"])
    api.call("keepStation", 204, item=api.call("searchStations", q="")["items"][0]["id"])
    assert len(api.call("stations")) == 1
    assert api.call("onAir", item=live["id"]) == {}
    seed = {"track": item["id"], "name": ""}
    assert api.call("libraryRadio", body={"seed": seed, "recent": []})[0]["id"] == item["id"]

    series = api.call("subscribe", body={"address": services.podcast("/feed", [1, 2])})["id"]
    episode = api.call("episodes", series=series)["items"][0]["item"]["id"]
    assert api.call("showNotes", item=episode)["paragraphs"]
    assert api.call("transcript", item=episode)["lines"]
    opml = base64.b64encode(api.call("exportSubscriptions")).decode()
    assert api.call("importSubscriptions", body={"base64": opml})["known"] == 1
    del services.pages["/feed"]
    assert api.call("refreshSubscription", series=series)["subscription"]["failure"]
    api.call("unsubscribe", 204, series=series)
    for service in SETUPS:
        assert not api.call("disconnectService", service=service)["isOn"]


def call_the_imports(api, server, item):
    def settled(started):
        eventually(lambda: api.call("importStatus", id=started["id"])["state"] in ("ready", "done", "failed"))
        return api.call("importStatus", id=started["id"])

    lines = f"{item['title']} (Radio Edit) - {item['artist']}\nNothing - Nobody"
    api.call(
        "importUpload", 204, {"offset": 0, "base64": base64.b64encode(lines.encode()).decode()}, upload="u"
    )
    preview = settled(api.call("importFiles", body={"files": [{"id": "u", "name": "Lines.txt"}]}))
    own = {"id": preview["id"]}
    account = preview["accounts"][0]
    settled(api.call("assignImport", body={"account": account["number"], "user": account["user"]}, **own))
    settled(api.call("confirmImport", **own))
    (doubt,) = api.call("doubtfulItems", **own)["items"]
    api.call(
        "reviewImport", body={"decisions": [{"account": doubt["account"], "place": doubt["place"]}]}, **own
    )
    assert api.call("waitingItems", **own)["total"] == 2
    assert api.call("fileTagMarks") == {"ratings": 0, "playCounts": 0}
    assert settled(api.call("importFileTags"))["failure"]["reason"]["type"] == "importEmpty"
    settled(api.call("importServer", body={"address": server.url, "username": "ann", "password": PASSWORD}))
    for listed in api.call("imports"):
        api.call("undoImport", 204, id=listed["id"])
    eventually(lambda: api.call("imports") == [])


def call_the_accounts(api):
    def challenge():
        return f"{api.call('health')['id']}.{api.call('passkeyChallenge')['challenge']}"

    code = {"code": api.call("createPairingCode")["code"], "device": {"id": "phone", "name": "A phone"}}
    key = api.call("loginWithCode", body=code)["serverKey"]
    api.call("loginWithCode", 401, code)
    proof = hmac.new(key["secret"].encode(), b"fresh", "sha256").hexdigest()
    assert api.call("health", key=key["id"], challenge="fresh")["proof"] == proof
    (phone,) = (device for device in api.call("devices")["devices"] if device.get("name") == "A phone")
    api.call("revokeDevice", 204, session=phone["id"])

    passkey = Passkey()
    api.call("addPasskey", 204, passkey.make(challenge()))
    assert api.call("loginWithPasskey", body=passkey.sign(challenge()))["user"]["isOwner"]
    api.call("removePasskey", 204, passkey=api.call("devices")["passkeys"][0]["id"])
    api.call("loginWithPasskey", 401, passkey.sign(challenge()))

    api.call("networkAddresses")
    picture = qr_picture(api.call("drawQRCode", body={"text": "some text"})["rows"])
    pixels = {"width": picture.width, "base64": base64.b64encode(picture.tobytes()).decode()}
    assert api.call("readQRCode", body=pixels) == {"text": "some text"}
    api.call("readQRCode", 400, pixels | {"width": 0})
    api.call("readQRCode", 413, pixels | {"width": 1})

    rights = {"mayEdit": True, "mayCreate": False, "folders": []}
    bob = api.call("addUser", body={"username": "bob", "password": PASSWORD, "rights": rights})["user"]["id"]
    api.call("setRights", 400, rights | {"folders": [99]}, user=bob)
    api.call("setRights", 409, rights, user=api.call("me")["id"])
    assert api.call("setRights", body=rights, user=bob) == api.call("household")["members"][1]
    api.call("resetPassword", 204, {"password": "another password"}, user=bob)
    api.call("removeUser", 204, user=bob)
    api.call("changePassword", 204, {"current": PASSWORD, "new": PASSWORD})


def test_the_openapi_document_is_valid_and_fits_real_replies(
    tmp_path, small_library, site, services, station
):
    with Server(tmp_path, small_library, password=None, EARSHOT_ALLOW_PRIVATE_ADDRESSES="1") as server:
        api = Contract(server.scanned().client(None))
        validate(api.document)
        assert api.call("health")["app"] == "Earshot"
        api.call("openAPI")
        assert api.call("setupStatus") == {"hasOwner": False}

        credentials = {"username": "ann", "password": PASSWORD}
        owner = credentials | {"code": server.printed(r"#/setup/(\w+)")[1]}
        api.call("createOwner", 403, owner | {"code": "guess"})
        api.call("createOwner", body=owner)
        api.call("createOwner", 409, owner)
        api.call("login", 400, {"username": "ann"})
        api.call("login", 401, credentials | {"password": "wrong"})
        api.client.headers["Authorization"] = f"Bearer {api.call('login', body=credentials)['token']}"
        assert api.call("me")["isOwner"]
        assert api.call("connection") == {"isLocal": True}
        assert api.call("connection", headers={"X-Forwarded-For": "203.0.113.9"}) == {"isLocal": False}
        api.call("mediaToken")

        assert api.call("library") == {"artists": 2, "albums": 2, "tracks": 4}
        api.call("artists", 400, limit=0)
        artist, unknown = api.call("artists")["items"]
        assert (artist["name"], unknown["kind"]) == ("周杰倫", "unknown")
        assert api.call("artist", artist=artist["id"]) == artist
        api.call("artist", 404, artist="nobody")
        (album,) = api.call("artistAlbums", artist=artist["id"])["items"]
        assert api.call("album", album=album["id"]) == album
        page = api.call("albumTracks", album=album["id"], offset=1, limit=1)
        (item,) = (track["item"] for track in page["items"])
        assert (item["title"], page["offset"], page["total"]) == ("第2首", 1, 3)
        assert api.call("item", item=item["id"]) == item

        assert api.call("track", item=item["id"]) == page["items"][0]
        assert api.call("searchKeys", item=item["id"])["item"] == item
        assert api.call("lyrics", item=item["id"]) == [{"lines": [{"start": 500, "text": "歌词"}]}]
        _, playlist = api.call("playlists")["items"]
        assert api.call("playlist", playlist=playlist["id"])["absentCount"] == 1
        assert api.call("playlistEntries", playlist=playlist["id"])["items"][0]["item"] == item
        m3u = base64.b64encode(api.call("exportPlaylist", playlist=playlist["id"])).decode()
        assert api.call("matchPlaylist", body={"fileName": "x.m3u", "base64": m3u})["items"] == [item]
        api.call("matchPlaylist", 400, {"fileName": "x.m3u", "base64": "?"})
        assert api.call("albums")["total"] == 2
        assert api.call("albums", genre="Pop")["items"] == [album]
        assert api.call("genres")[0]["covers"] == [album["artwork"]]
        (folder,) = api.call("folder")["folders"]
        assert api.call("folder", folder=folder["id"])["items"][1] == item
        assert len(api.call("mix", kind="artist", subject=artist["id"])["items"]) == 3
        assert api.call("fileArtist", body={"region": "other"}, artist=artist["id"])["region"] == "other"
        api.call("fileArtist", 400, {"region": "moon"}, artist=artist["id"])

        suggested = api.call("suggest", q="第")
        assert (suggested["total"], suggested["next"][0]) == (3, {"text": "1", "count": 1})
        api.call("suggest", 400)
        api.call("suggest", 400, q="月" * 201)
        (hit,) = api.call("search", q="zjl", scope="tracks", offset=1, limit=1)["results"]
        assert hit["id"] == item["id"]
        slots = [{"id": "e", "item": item["id"]}]
        changes = [
            {"type": "played", "item": item["id"]},
            {"type": "addEntries", "playlist": "favourites", "entries": slots},
            {"type": "deletePlaylist", "playlist": "favourites"},
        ]
        operations = [{"id": str(n), "madeAt": 2**62, "change": change} for n, change in enumerate(changes)]
        (refused,) = api.call("applyOperations", body={"operations": operations})["refused"]
        assert refused == {
            "id": "2",
            "error": {
                "code": "readOnly",
                "message": "Favourites cannot be renamed, moved or deleted.",
                "reason": {"type": "favouritesFixed"},
            },
        }
        api.call("applyOperations", 400, {"operations": [operations[0] | {"change": {"type": "dance"}}]})
        assert api.call("favourites") == [item["id"]]
        assert api.call("history")["items"][0]["playCount"] == 1
        (top,) = api.call("statistics", period="allTime", timeZone="Asia/Kolkata")["songs"]
        assert (top["item"]["id"], top["plays"]) == (item["id"], 1)
        api.call("statistics", 400, period="soon")
        assert len(api.call("statisticsYears")) == 1
        (played,) = api.call("home")["recentlyPlayed"]
        assert played == album | {"playCount": 1, "lastPlayedAt": played["lastPlayedAt"]}

        assert api.call("savedQueue") == {}
        place = {"revision": "1", "start": "e", "current": "e", "position": 5}
        api.call("saveQueue", body={"device": "d", "place": place, "entries": slots, "age": 0})
        assert api.call("savedQueue")["queue"]["place"] == place
        assert api.call("savedQueueEntries")["items"] == [{"id": "e", "item": item}]
        assert api.call("mostPlayed") == [hit]

        add_podcasts(server)
        reached = {"type": "reached", "item": "tides", "position": 7000, "isHeard": False}
        api.call("applyOperations", body={"operations": [{"id": "r", "madeAt": 5, "change": reached}]})
        assert api.call("resumePoints") == [
            {"item": "tides", "position": 7000, "isHeard": False, "changedAt": 5}
        ]
        assert api.call("episodes")["total"] == 3
        _, episode = api.call("episodes", series="oceans")["items"]
        assert api.call("episode", item="tides") == episode
        assert (episode["position"], episode["model"]) == (7000, "smollm2")
        api.call("episode", 404, item=item["id"])
        assert (
            api.call("item", item="tides") == api.call("searchKeys", item="tides")["item"] == episode["item"]
        )
        spoken = {"item": "tides", "version": episode["item"]["audioVersion"]}
        assert len(api.call("transcript", **spoken)["chapters"]) == 3
        api.call("transcript", 409, item="tides", version="old")
        assert api.call("fade", start="0", **spoken)[4:8] == b"ftyp"
        assert api.call("artwork", artwork=episode["item"]["artwork"], size="small").startswith(b"\xff\xd8")
        (series,) = api.call("allSeries")
        assert api.call("openFeed", series="oceans")["feedPath"].startswith("/feeds/")
        assert api.call("revokeFeed", series="oceans") == series
        api.call("openFeed", 404, series="none")

        call_the_imports(api, server, item)
        call_the_lists(api, item, album, small_library / "a/cover.jpg")
        call_the_studio(api, site)
        call_the_tidying_tools(api, site, small_library, item)
        call_discover(api, services, station, item)
        call_the_accounts(api)

        issued = api.call("createAppPassword", body={"name": "Car"})
        assert api.call("appPasswords") == [issued["appPassword"]]
        api.call("revokeAppPassword", 204, appPassword=issued["appPassword"]["id"])

        audio = {"item": item["id"], "version": item["audioVersion"], "profile": "original"}
        assert api.call("audio", **audio) == (small_library / "a/2.flac").read_bytes()
        assert api.call("audio", 206, headers={"Range": "bytes=0-3"}, **audio) == b"fLaC"
        api.call("audio", 416, headers={"Range": "bytes=99999999-"}, **audio)
        api.call("audio", 409, **audio | {"version": "old"})
        api.call("audio", 400, **audio | {"profile": "wax"})
        assert api.call("manifest", **audio)["hashes"] == [sha256(api.call("audio", **audio)).hexdigest()]
        api.call("manifest", 409, **audio | {"version": "old"})
        fade = {"item": item["id"], "version": item["audioVersion"]}
        assert api.call("fade", start="0", **fade)[4:8] == b"ftyp"
        api.call("fade", 400, start="5000", **fade)
        assert api.call("artwork", artwork=album["artwork"], size="small").startswith(b"\xff\xd8")

        assert api.call("skippedFiles")["total"] == 1
        described = api.operations["events"][2]["responses"]["200"]["content"]
        with api.client.stream("GET", "/api/v1/events") as stream:
            (small_library / "untagged.mp3").unlink()
            job = api.call("startScan")
            kinds = set()
            for line in (line for line in stream.iter_lines() if line.startswith("data: ")):
                event = api.check(json.loads(line[6:]), described[stream.headers["content-type"]])
                kinds.add(event["kind"])
                if event.get("job", {}).get("state") == "finished" and event["job"]["id"] == job["id"]:
                    break
        assert kinds == {"jobChanged", "libraryChanged"}
        api.succeeded.add("events")
        (scan,) = (one for one in api.call("jobs")["items"] if one["id"] == job["id"])
        assert scan["progress"] == {"done": 4, "total": 4}
        assert api.call("cancelJob", job=job["id"])["state"] == "finished"
        assert "databaseDamage" not in api.call("dataHealth")
        api.call("logout", 204)
        api.call("me", 401)

        assert api.succeeded == set(api.operations)
