"""HTTPS from the server's own authority and from certificate files, as clients that verify them see it."""

import hashlib
import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import pytest
from app import PHONE, App
from axe_playwright_python.sync_playwright import Axe
from harness import EARSHOT, PASSWORD, PROJECT, Server, environment, eventually, make_track
from playwright.sync_api import Error, expect
from test_citizenship import SMALL_TARGETS

pytestmark = pytest.mark.background

NAME = "music.home.arpa"
AUTO = {"EARSHOT_TLS": "auto", "EARSHOT_TLS_NAME": NAME}
NAMES_LEAD_HERE = "--host-resolver-rules=MAP * 127.0.0.1"
NEW_KEY = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256"]


@pytest.fixture(scope="module")
def song(tmp_path_factory):
    return make_track(tmp_path_factory.mktemp("song") / "1.wav", seconds=120, title="Long")


@pytest.fixture(scope="module")
def server(tmp_path_factory, song):
    with Server(tmp_path_factory.mktemp("https"), song.parent, **AUTO) as server:
        yield server.scanned()


@pytest.fixture(scope="module")
def browser(launch):
    with launch(args=[NAMES_LEAD_HERE]) as browser:
        yield browser


def openssl(*arguments, **options):
    return subprocess.run(["openssl", *arguments], check=True, capture_output=True, **options).stdout


def make_certificate(path, name, issuer=None, days=30, key=NEW_KEY, extension=None):
    """Writes PATH.crt and PATH.key. `issuer` is a pair of such files."""
    files = path.with_suffix(".crt"), path.with_suffix(".key")
    request = openssl(
        *("req", "-new", *key, "-nodes", "-keyout", files[1], "-subj", f"/CN={path.name}"),
        *("-addext", extension or f"subjectAltName=DNS:{name}"),
    )
    signer = ["-CA", issuer[0], "-CAkey", issuer[1]] if issuer else ["-key", files[1]]
    openssl(
        "x509",
        "-req",
        *signer,
        "-days",
        str(days),
        "-copy_extensions",
        "copy",
        "-out",
        files[0],
        input=request,
    )
    return files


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
    headers = {"Authorization": server.client().headers["Authorization"]}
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


def test_one_port_serves_http_and_https_under_each_of_the_machines_names(server):
    context, host = authority_of(server), socket.gethostname().lower()
    assert server.client(None).get("/healthz").json() == secure_client(server, context).get("/healthz").json()
    for name in ["localhost", host, f"{host.partition('.')[0]}.local", NAME, "127.0.0.1", "::1"]:
        certificate = handshake(server, context, name)
    start, end = (ssl.cert_time_to_seconds(certificate[field]) for field in ("notBefore", "notAfter"))
    assert end - start < 825 * 86400
    with pytest.raises(ssl.SSLCertVerificationError):
        handshake(server, ssl.create_default_context(), "localhost")

    folder = server.data / "tls"
    assert {path.stat().st_mode & 0o777 for path in folder.iterdir()} == {0o600}
    assert b"Name Constraints: critical" in openssl(
        "x509", "-in", folder / "earshot-ca.crt", "-noout", "-text"
    )
    assert "PRIVATE" not in server.client(None).get("/trust/earshot-ca.crt").text


@pytest.mark.parametrize("entry", ["DNS:bank.example", "IP:203.0.113.9"])
def test_a_foreign_name_signed_with_the_authoritys_key_is_refused(server, tmp_path, music, entry):
    issuer, name = server.data / "tls/authority.pem", entry.partition(":")[2]
    chain, key = make_certificate(
        tmp_path / "forged", name, (issuer, issuer), extension=f"subjectAltName={entry}"
    )
    with (
        Server(tmp_path, music, EARSHOT_TLS_CERT=chain, EARSHOT_TLS_KEY=key) as forger,
        pytest.raises(ssl.SSLCertVerificationError, match="permitted subtree violation"),
    ):
        handshake(forger, authority_of(server), name)


def test_ranges_large_bodies_and_events_pass_through_tls(server, song):
    client, item = secure_client(server, authority_of(server)), server.by_title()["Long"]
    audio, content = f"/api/v1/items/{item['id']}/audio/{item['audioVersion']}/original", song.read_bytes()
    assert client.get(audio).content == content
    part = client.get(audio, headers={"Range": "bytes=70000-3000000"})
    assert (part.status_code, part.content) == (206, content[70000:3000001])

    login = f'{{"username": "admin",{" " * 3_000_000}"password": "{PASSWORD}"}}'
    assert client.post("/api/v1/login", content=login).json()["token"]

    with client.stream("GET", "/api/v1/events") as events:
        server.add_playlist("Mix", [item])
        assert any("playlists" in line.lower() for line in events.iter_lines())


def test_silent_and_stalled_clients_cost_nothing_and_do_not_delay_a_stop(tmp_path, music):
    def ticks():
        return sum(map(int, Path(f"/proc/{server.process.pid}/stat").read_text().split()[13:15]))

    with Server(tmp_path, music, **AUTO) as server, ExitStack() as stack:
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

        message = refusal(server.data, music, "--tls", "auto", "--tls-name", NAME)
        assert f"made without {NAME}" in message
        shutil.rmtree(re.search(r"delete (\S+) and restart", message)[1])
        server.variables |= AUTO
        server.start()
        handshake(server, authority_of(server), NAME)


def test_a_chain_from_files_is_served_and_renewed_without_a_restart(tmp_path, music):
    as_authority = {"name": None, "extension": "basicConstraints=critical,CA:TRUE"}
    root = make_certificate(tmp_path / "root", **as_authority)
    middle = make_certificate(tmp_path / "middle", issuer=root, **as_authority)
    old = make_certificate(tmp_path / "old", NAME, middle, key=["-newkey", "rsa:2048"])
    new = make_certificate(tmp_path / "new", NAME, middle)
    chain, key = tmp_path / "fullchain.pem", shutil.copy(old[1], tmp_path / "key.pem")
    chain.write_text(old[0].read_text() + middle[0].read_text())

    def served():
        return handshake(server, trusting(root[0]), NAME)["subject"][0][0][1]

    with Server(tmp_path, music, EARSHOT_TLS_CERT=chain, EARSHOT_TLS_KEY=key) as server:
        server.printed(rf"With HTTPS: https://{NAME}:{server.port}/")
        assert server.client(None).get("/trust/earshot-ca.crt").status_code == 404
        chain.write_text(new[0].read_text() + middle[0].read_text())
        server.printed("warning: the key in .* HTTPS keeps the certificate that it has")
        assert served() == "old"
        shutil.copy(new[1], key)
        server.printed("HTTPS has a new certificate")
        assert served() == "new"


def test_a_bad_certificate_file_is_named_before_anything_is_created(tmp_path, music):
    good, other = (make_certificate(tmp_path / name, NAME) for name in ("good", "other"))
    expired = make_certificate(tmp_path / "expired", NAME, days=-1)
    (tmp_path / "cut.crt").write_text(good[0].read_text()[:300])
    openssl("pkey", "-in", good[1], "-aes128", "-passout", "pass:secret", "-out", tmp_path / "locked.key")
    for chain, key, cause in [
        (tmp_path / "none.crt", good[1], "none.crt: no such file"),
        (good[0], other[1], "other.key is not that of the first certificate"),
        (*expired, "expired.crt expired at 20"),
        (tmp_path / "cut.crt", good[1], "cut.crt holds no certificate"),
        (good[0], tmp_path / "locked.key", "one with a passphrase"),
    ]:
        assert cause in refusal(tmp_path / "data", music, "--tls-cert", chain, "--tls-key", key)
    assert not (tmp_path / "data").exists()


@contextmanager
def chromium_trusting(certificate, launch, home):
    """Chromium reads what its user trusts from the home folder."""
    store = home / ".pki/nssdb"
    store.mkdir(parents=True)
    for arguments in (["-N", "--empty-password"], ["-A", "-n", "Earshot", "-t", "C,,", "-i", certificate]):
        subprocess.run(["certutil", "-d", f"sql:{store}", *arguments], check=True)
    with launch(env=os.environ | {"HOME": str(home)}, args=[NAMES_LEAD_HERE]) as browser:
        yield browser


def test_chromium_takes_the_authoritys_word_only_for_its_own_names(server, tmp_path, music, launch):
    issuer, file = (server.data / "tls/authority.pem",) * 2, tmp_path / "both.pem"

    def sign_for(name):
        file.write_text(
            "".join(part.read_text() for part in make_certificate(tmp_path / "leaf", name, issuer))
        )

    sign_for(NAME)
    with (
        Server(tmp_path, music, EARSHOT_TLS_CERT=file, EARSHOT_TLS_KEY=file) as forger,
        chromium_trusting(server.data / "tls/earshot-ca.crt", launch, tmp_path / "home") as browser,
    ):
        page = browser.new_page()
        assert page.goto(f"https://{NAME}:{forger.port}/healthz").ok
        sign_for("bank.example")
        forger.printed("HTTPS has a new certificate")
        with pytest.raises(Error, match="ERR_CERT_(?!COMMON_NAME)"):
            page.goto(f"https://bank.example:{forger.port}/healthz")


def test_the_guide_leads_from_the_printed_code_to_music_over_https(tmp_path, song, open_app, launch):
    with Server(tmp_path, song.parent, password=None, **AUTO) as server:
        fragment = server.scanned().printed(r"#/setup/\S+")[0]
        printed = " ".join(server.printed(r"fingerprint is:\n(.*\n.*)")[1].split())
        page = open_app().page
        page.goto(f"{server.url}/trust{fragment}")
        expect(page.locator("code")).to_have_text(printed)
        expect(page.get_by_role("status")).to_contain_text("Not trusted")
        with page.expect_download() as download:
            page.get_by_role("link", name="Download certificate").click()
        certificate = download.value.path()
        der = ssl.PEM_cert_to_DER_cert(certificate.read_text())
        assert hashlib.sha256(der).digest() == bytes.fromhex(printed)

        with chromium_trusting(certificate, launch, tmp_path / "home") as browser:
            app = App(page := browser.new_page(**PHONE))
            page.goto(f"{server.url}/trust{fragment}")
            expect(page.get_by_role("status")).to_have_text("This device trusts the server")
            onward, secure = page.get_by_role("link", name="Open Earshot"), f"https://{NAME}:{server.port}"
            expect(onward).to_have_attribute("href", f"{secure}/{fragment}")
            onward.click()
            app.submit()
            app.search("Long")
            app.play("Long")

            eventually(lambda: page.evaluate("navigator.serviceWorker.controller !== null"))
            assert not page.goto(f"{secure}/trust").from_service_worker
            expect(page.locator("code")).to_have_text(printed)


@pytest.mark.parametrize(
    ("locale", "scheme", "agent", "path", "step"),
    [
        ("en-GB", "light", "iPhone", "/trust", "Certificate Trust Settings"),
        ("zh-CN", "dark", "Android", "/trust/", "加密与凭据"),
    ],
)
def test_the_guide_suits_the_device_and_its_language(server, open_app, locale, scheme, agent, path, step):
    page = open_app(locale=locale, color_scheme=scheme, user_agent=f"Mozilla/5.0 ({agent})").page
    policy = page.goto(server.url + path).headers["content-security-policy"]
    assert "default-src 'none'; script-src 'self';" in policy
    expect(page.get_by_text(step)).to_be_visible()
    assert page.evaluate(SMALL_TARGETS) == []
    assert Axe().run(page).response["violations"] == []
    page.get_by_role("button").last.click()
    expect(page.get_by_text("Firefox")).to_be_visible()


def test_without_an_authority_the_guide_says_so(tmp_path, music, open_app):
    with Server(tmp_path, music) as server:
        page = open_app().page
        page.goto(f"{server.url}/trust")
        expect(page.get_by_role("heading")).to_have_text("There is nothing to trust")
        assert not (server.data / "tls").exists()


@pytest.mark.parametrize(
    ("flags", "variables", "is_added"),
    [
        ([], {}, True),
        (["--tls-name", NAME], {}, True),
        (["--tls", "off"], {}, False),
        (["--tls-cert=c", "--tls-key=k"], {}, False),
        ([], {"EARSHOT_TLS": "off"}, False),
        ([], {"EARSHOT_TLS_CERT": "c"}, False),
    ],
)
def test_run_turns_https_on_unless_told_otherwise(tmp_path, music, flags, variables, is_added):
    """In a copy of the scripts, whose build and program only print their arguments."""
    scripts = shutil.copytree(PROJECT / "scripts", tmp_path / "scripts")
    (tmp_path / "dist/bin").mkdir(parents=True)
    for program in (scripts / "build", tmp_path / "dist/bin/earshot"):
        program.write_text('#!/bin/sh\necho "$@"\n')
        program.chmod(0o755)
    printed = subprocess.check_output(
        [scripts / "run", music, *flags], env=environment(**variables), text=True
    )
    assert printed.split() == ["serve", "--music", str(music), *["--tls", "auto"] * is_added, *flags]
