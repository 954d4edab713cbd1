"""Web Push, against a push service on loopback that checks and decrypts with other people's libraries."""

import base64
import json
import os

import http_ece
import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from support.studio_server import ARTICLE, FakeSpeechService
from support.waiting import eventually

pytestmark = pytest.mark.background


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class Phone:
    def __init__(self, studio, name, topics, language="en", status=201):
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.site, self.path, self.client = studio.site, f"/push/{name}", studio.client()
        self.site.pages[self.path] = (status, {}, b"")
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        subscription = {
            "endpoint": self.site.url + self.path,
            "p256dh": encoded(point),
            "auth": encoded(self.secret),
            "language": language,
            "topics": topics,
        }
        self.server_key = self.client.post("/api/v1/push", json=subscription).json()["serverKey"]

    def notices(self, count):
        eventually(lambda: len(self.site.asked(self.path)) >= count)
        return [self.read(request) for request in self.site.asked(self.path)]

    def read(self, request):
        token, key = request.headers["authorization"].removeprefix("vapid t=").split(", k=")
        assert key == self.server_key
        signer = ec.EllipticCurvePublicKey.from_encoded_point(
            ec.SECP256R1(), base64.urlsafe_b64decode(key + "=")
        )
        jwt.decode(token, signer, ["ES256"], audience=self.site.url, options={"require": ["exp", "sub"]})
        assert request.headers["content-encoding"] == "aes128gcm"
        assert int(request.headers["ttl"]) > 0
        return json.loads(http_ece.decrypt(request.body, private_key=self.key, auth_secret=self.secret))


def test_each_kind_of_news_reaches_the_phones_that_want_it(studio):
    FakeSpeechService(studio)
    phone = Phone(studio, "all", ["ready", "review", "failed"])
    quiet = Phone(studio, "quiet", ["ready"], language="zh")
    lost = Phone(studio, "lost", ["review"], status=410)
    signed_out = Phone(studio, "out", ["review"])
    signed_out.client.post("/api/v1/logout")
    studio.stop()
    studio.start()

    reviewed = studio.begin(text=ARTICLE)
    phone.notices(1)
    failed = studio.begin(addresses=[f"{studio.site.url}/gone"])
    phone.notices(2)
    ready = studio.begin(topic="潮汐 🎧", script="Ann: Hello.\nBob: Goodbye.", isUnattended=True)

    assert [(notice["route"], notice["unheard"]) for notice in phone.notices(3)] == [
        (f"#/create/{reviewed}", 0),
        (f"#/create/{failed}", 0),
        (f"#/episode/{ready}", 1),
    ]
    assert [(notice["title"], notice["body"]) for notice in quiet.notices(1)] == [
        ("潮汐 🎧", "单集制作完成，可以收听了。")
    ]
    eventually(lambda: lost.client.get("/api/v1/push").json()["topics"] == [])
    assert not studio.site.asked(signed_out.path)
