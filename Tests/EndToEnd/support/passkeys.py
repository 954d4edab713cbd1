"""Authenticators: one in software for calling the API, and Chromium's virtual one."""

import json
from base64 import urlsafe_b64encode
from hashlib import sha256

from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import padding, rsa


def encoded(data):
    return urlsafe_b64encode(data).rstrip(b"=").decode()


class Passkey:
    """RS256, as Windows has it. Chromium's virtual authenticator covers ES256."""

    DATA = sha256(b"nas.local").digest() + bytes([0b101, 0, 0, 0, 0])

    def __init__(self):
        self.key = rsa.generate_private_key(65537, 2048)

    def report(self, kind, challenge):
        client = {"type": kind, "challenge": encoded(challenge.encode()), "origin": "https://nas.local"}
        data = json.dumps(client).encode()
        return data, {"id": "key", "clientData": encoded(data), "authenticatorData": encoded(self.DATA)}

    def make(self, challenge):
        form = (serialization.Encoding.DER, serialization.PublicFormat.SubjectPublicKeyInfo)
        _, report = self.report("webauthn.create", challenge)
        return report | {"publicKey": encoded(self.key.public_key().public_bytes(*form))}

    def sign(self, challenge):
        data, report = self.report("webauthn.get", challenge)
        signature = self.key.sign(self.DATA + sha256(data).digest(), padding.PKCS1v15(), hashes.SHA256())
        return report | {"signature": encoded(signature)}


class VirtualAuthenticator:
    def __init__(self, app, has_prf):
        self.devtools = app.devtools
        self.devtools.send("WebAuthn.enable")
        options = {"protocol": "ctap2", "transport": "internal", "hasPrf": has_prf}
        options |= {"hasResidentKey": True, "hasUserVerification": True, "isUserVerified": True}
        self.id = self.devtools.send("WebAuthn.addVirtualAuthenticator", {"options": options})

    def is_recognised(self, is_recognised):
        """Turning its verification off instead would use up its retries, and block it for good."""
        self.devtools.send("WebAuthn.setResponseOverrideBits", self.id | {"isBadUV": not is_recognised})
