"""Last.fm's API, as pages of a fake site. `artist.getInfo` replays a recording, and the rest is made up."""

import copy
import json
from hashlib import md5
from urllib.parse import parse_qsl, unquote_plus

API_KEY, SHARED_SECRET = "lastfm-key-4711", "lastfm-secret-4711"
U2 = "a3cb23fc-acd3-4ce0-8f36-1e5aa6a18432"
BATCH_LIMIT, DAILY_LIMIT = 50, 5
ERRORS = {
    4: (403, "Unauthorized Token - This token has not been issued"),
    6: (400, "Invalid parameters"),
    9: (403, "Invalid session key - Please re-authenticate"),
    10: (403, "Invalid API key - You must be granted a valid key by last.fm"),
    11: (200, "Service Offline - This service is temporarily offline. Try again later."),
    13: (403, "Invalid method signature supplied"),
    14: (403, "Unauthorized Token - This token has not been authorized"),
    15: (403, "This token has expired"),
    16: (500, "There was a temporary error processing your request. Please try again"),
    26: (403, "Suspended API key - Access for your account has been suspended."),
    29: (200, "Rate limit exceeded - Your IP has made too many requests in a short period"),
}


def error(code):
    status, message = ERRORS[code]
    body = json.dumps({"error": code, "message": message}).encode()
    return status, {"Content-Type": "application/json"}, body


def signature(fields):
    names = sorted(fields.keys() - {"api_sig", "format", "callback"}, key=str.encode)
    return md5(("".join(name + fields[name] for name in names) + SHARED_SECRET).encode()).hexdigest()


class FakeLastFM:
    """Checks each call's key and signature. While `failure` is an error's code, that is every reply."""

    def __init__(self, site):
        self.recording = site.replay("lastfm/lastfm.artist.getinfo")
        self.failure = None
        self.calls = []
        # Whether each token that is still unused has been approved.
        self.tokens = {}
        self.sessions = set()
        self.scrobbles = []
        # The code with which a title is ignored, and the titles for which a whole batch is refused.
        self.ignored, self.invalid = {}, set()
        # Biographies by language, under a name or a MusicBrainz id.
        self.artists = {}
        site.pages |= {"/2.0/": self.answer, "/api/auth/": self.approve}

    @property
    def recorded_biography(self):
        return self.recording["artist"]["bio"]["content"]

    def with_footer(self, markup):
        """As Last.fm ends each biography."""
        return markup + self.recorded_biography[self.recorded_biography.rindex(" <a href") :]

    def called(self, method):
        return [call for call in self.calls if call["method"] == method]

    def titles(self):
        return [scrobble["track"] for scrobble in self.scrobbles]

    def approve(self, request):
        """Opening the page stands for signing in there and allowing access."""
        if request.query["api_key"] != API_KEY or request.query["token"] not in self.tokens:
            return 404, {}, b""
        self.tokens[request.query["token"]] = True
        return "<title>Last.fm</title><p>Application authenticated"

    def answer(self, request):
        fields = request.query | dict(parse_qsl(request.body.decode(), keep_blank_values=True))
        failure = self.failure
        self.calls.append(fields)
        if failure:
            return error(failure)
        if fields.get("format") != "json":
            return 200, {"Content-Type": "text/xml"}, b'<lfm status="ok"/>'
        if fields["api_key"] != API_KEY:
            return error(10)
        if fields["method"] == "artist.getInfo":
            return self.artist(fields)
        if fields.get("api_sig") != signature(fields):
            return error(13)
        signed = {
            "auth.getToken": self.token,
            "auth.getSession": self.session,
            "track.scrobble": self.scrobble,
        }
        return signed[fields["method"]](fields)

    def token(self, _):
        token = f"token-{len(self.calls)}"
        self.tokens[token] = False
        return {"token": token}

    def session(self, fields):
        token = fields["token"]
        if not self.tokens.get(token):
            return error(14 if token in self.tokens else 4)
        del self.tokens[token]
        key = f"lastfm-session-{len(self.calls)}"
        self.sessions.add(key)
        return {"session": {"name": "ann_fm", "key": key, "subscriber": 0}}

    def scrobble(self, fields):
        if fields["sk"] not in self.sessions:
            return error(9)
        batch = []
        while f"track{(suffix := f'[{len(batch)}]')}" in fields:
            batch.append(
                {name.removesuffix(suffix): fields[name] for name in fields if name.endswith(suffix)}
            )
        if len(batch) > BATCH_LIMIT or any(one["track"] in self.invalid for one in batch):
            return error(6)
        codes = [self.ignored.get(one["track"], 0) for one in batch]
        self.scrobbles += [one for one, code in zip(batch, codes, strict=True) if code == 0]
        outcomes = [
            {
                "track": {"corrected": "0", "#text": one["track"]},
                "ignoredMessage": {"code": str(code), "#text": ""},
            }
            for one, code in zip(batch, codes, strict=True)
        ]
        totals = {"accepted": codes.count(0), "ignored": len(codes) - codes.count(0)}
        return {"scrobbles": {"scrobble": outcomes if len(outcomes) > 1 else outcomes[0], "@attr": totals}}

    def artist(self, fields):
        # Last.fm decodes a name twice.
        subject = fields.get("mbid") or unquote_plus(fields["artist"])
        if subject not in self.artists:
            return {"error": 6, "message": "The artist you supplied could not be found", "links": []}
        reply = copy.deepcopy(self.recording)
        reply["artist"]["bio"]["content"] = self.artists[subject].get(fields["lang"], self.with_footer(""))
        return reply
