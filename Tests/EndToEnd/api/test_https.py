"""HTTPS from the server's own authority and from certificate files, as clients that verify them see it."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest

from support.certificates import AUTO_TLS, TLS_NAME, make_certificate, openssl
from support.environment import EARSHOT, environment
from support.server import PASSWORD, Server

pytestmark = pytest.mark.background


def trusting(certificate):
    context = ssl.create_default_context(cafile=certificate)
    # The tests' own chains have only the extensions that they need.
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    return context


def authority_of(server):
    context = ssl.create_default_context(cadata=server.client(None).get("/trust/earshot-ca.crt").text)
    context.verify_flags |= ssl.VERIFY_X509_STRICT
    return context


def handshake(server, context, name):
    """The certificate, which has been verified for that name."""
    with (
        socket.create_connection(("127.0.0.1", server.port), timeout=60) as plain,
        context.wrap_socket(plain, server_hostname=name) as secure,
    ):
        return secure.getpeercert()


def secure_client(server, context):
    headers = {"Authorization": server.api.headers["Authorization"]}
    address = f"https://127.0.0.1:{server.port}"
    return httpx.Client(base_url=address, verify=context, headers=headers, timeout=60, trust_env=False)


def refusal(data, music, *flags):
    command = [
        EARSHOT,
        "serve",
        "--music",
        music,
        "--data",
        data,
        "--host",
        "127.0.0.1",
        "--port",
        "0",
        *flags,
    ]
    result = subprocess.run(command, capture_output=True, text=True, env=environment(), timeout=60)
    assert result.returncode == 1
    return result.stderr


def test_one_port_serves_http_and_https_under_each_of_the_machines_names(https_server):
    context, host = authority_of(https_server), socket.gethostname().lower()
    assert (
        https_server.client(None).get("/healthz").json()
        == secure_client(https_server, context).get("/healthz").json()
    )
    for name in ["localhost", host, f"{host.partition('.')[0]}.local", TLS_NAME, "127.0.0.1", "::1"]:
        certificate = handshake(https_server, context, name)
    start, end = (ssl.cert_time_to_seconds(certificate[field]) for field in ("notBefore", "notAfter"))
    assert end - start < 825 * 86400
    with pytest.raises(ssl.SSLCertVerificationError):
        handshake(https_server, ssl.create_default_context(), "localhost")

    folder = https_server.data / "tls"
    assert {path.stat().st_mode & 0o777 for path in folder.iterdir()} == {0o600}
    assert b"Name Constraints: critical" in openssl(
        "x509", "-in", folder / "earshot-ca.crt", "-noout", "-text"
    )
    assert "PRIVATE" not in https_server.client(None).get("/trust/earshot-ca.crt").text


@pytest.mark.parametrize("entry", ["DNS:bank.example", "IP:203.0.113.9"])
def test_a_foreign_name_signed_with_the_authoritys_key_is_refused(https_server, tmp_path, music, entry):
    issuer, name = https_server.data / "tls/authority.pem", entry.partition(":")[2]
    chain, key = make_certificate(
        tmp_path / "forged", name, (issuer, issuer), extension=f"subjectAltName={entry}"
    )
    with (
        Server(tmp_path, music, EARSHOT_TLS_CERT=chain, EARSHOT_TLS_KEY=key) as forger,
        pytest.raises(ssl.SSLCertVerificationError, match="permitted subtree violation"),
    ):
        handshake(forger, authority_of(https_server), name)


def test_ranges_large_bodies_and_events_pass_through_tls(https_server, long_song):
    client, item = secure_client(https_server, authority_of(https_server)), https_server.by_title()["Long"]
    audio, content = (
        f"/api/v1/items/{item['id']}/audio/{item['audioVersion']}/original",
        long_song.read_bytes(),
    )
    assert client.get(audio).content == content
    part = client.get(audio, headers={"Range": "bytes=70000-3000000"})
    assert (part.status_code, part.content) == (206, content[70000:3000001])

    login = f'{{"username": "admin",{" " * 3_000_000}"password": "{PASSWORD}"}}'
    assert client.post("/api/v1/login", content=login).json()["token"]

    with client.stream("GET", "/api/v1/events") as events:
        https_server.add_playlist("Mix", [item])
        assert any("playlists" in line.lower() for line in events.iter_lines())


@pytest.mark.timed
def test_silent_and_stalled_clients_cost_nothing_and_do_not_delay_a_stop(tmp_path, music):
    def ticks():
        return sum(map(int, Path(f"/proc/{server.process.pid}/stat").read_text().split()[13:15]))

    with Server(tmp_path, music, **AUTO_TLS) as server, ExitStack() as stack:
        client = secure_client(server.scanned(), authority_of(server))
        for greeting in [b"", b"\x16", b"\x16\x03\x01\x02\x00\x01", b"\x16nonsense", b"GET"] * 10:
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port))).sendall(greeting)
        stack.enter_context(client.stream("GET", "/api/v1/events"))
        assert client.get("/healthz").status_code == 200

        before = ticks()
        silent = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=1))
        with pytest.raises(TimeoutError):
            silent.recv(1)
        assert ticks() - before < 10
        assert server.stop() == 0


def test_a_restart_keeps_the_authority_and_a_name_outside_it_has_a_way_out(tmp_path, music):
    with Server(tmp_path, music, EARSHOT_TLS="auto") as server:
        context = authority_of(server)
        server.stop()
        server.variables["EARSHOT_TLS_NAME"] = "100.64.0.7"
        server.start()
        handshake(server, context, "100.64.0.7")
        server.stop()

        message = refusal(server.data, music, "--tls", "auto", "--tls-name", TLS_NAME)
        assert f"made without {TLS_NAME}" in message
        shutil.rmtree(re.search(r"delete (\S+) and restart", message)[1])
        server.variables |= AUTO_TLS
        server.start()
        handshake(server, authority_of(server), TLS_NAME)


def test_a_chain_from_files_is_served_and_renewed_without_a_restart(tmp_path, music):
    as_authority = {"name": None, "extension": "basicConstraints=critical,CA:TRUE"}
    root = make_certificate(tmp_path / "root", **as_authority)
    middle = make_certificate(tmp_path / "middle", issuer=root, **as_authority)
    old = make_certificate(tmp_path / "old", TLS_NAME, middle, key=["-newkey", "rsa:2048"])
    new = make_certificate(tmp_path / "new", TLS_NAME, middle)
    chain, key = tmp_path / "fullchain.pem", shutil.copy(old[1], tmp_path / "key.pem")
    chain.write_text(old[0].read_text() + middle[0].read_text())

    def served():
        return handshake(server, trusting(root[0]), TLS_NAME)["subject"][0][0][1]

    with Server(tmp_path, music, EARSHOT_TLS_CERT=chain, EARSHOT_TLS_KEY=key) as server:
        server.printed(rf"With HTTPS: https://{TLS_NAME}:{server.port}/")
        assert server.client(None).get("/trust/earshot-ca.crt").status_code == 404
        chain.write_text(new[0].read_text() + middle[0].read_text())
        server.printed("warning: the key in .* HTTPS is still using the previous certificate")
        assert served() == "old"
        shutil.copy(new[1], key)
        server.printed("HTTPS has a new certificate")
        assert served() == "new"


def test_a_bad_certificate_file_is_named_before_anything_is_created(tmp_path, music):
    good, other = (make_certificate(tmp_path / name, TLS_NAME) for name in ("good", "other"))
    expired = make_certificate(tmp_path / "expired", TLS_NAME, days=-1)
    (tmp_path / "cut.crt").write_text(good[0].read_text()[:300])
    openssl("pkey", "-in", good[1], "-aes128", "-passout", "pass:secret", "-out", tmp_path / "locked.key")
    for chain, key, cause in [
        (tmp_path / "none.crt", good[1], "none.crt: no such file"),
        (good[0], other[1], "other.key does not match the first certificate"),
        (*expired, "expired.crt expired at 20"),
        (tmp_path / "cut.crt", good[1], "cut.crt does not contain a valid PEM certificate"),
        (good[0], tmp_path / "locked.key", "without a passphrase"),
    ]:
        assert cause in refusal(tmp_path / "data", music, "--tls-cert", chain, "--tls-key", key)
    assert not (tmp_path / "data").exists()
