"""HTTPS in Chromium, and the guide to trusting the server."""

import hashlib
import ssl

import pytest
from playwright.sync_api import Error, expect

from support.accessibility import SMALL_TARGETS, axe_violations
from support.certificates import AUTO_TLS, TLS_NAME, make_certificate
from support.chromium import NAMES_LEAD_HERE, chromium_trusting
from support.server import Server
from support.waiting import eventually
from support.web_app import PHONE, App

pytestmark = pytest.mark.background


@pytest.fixture(scope="module")
def browser(launch):
    with launch(args=[NAMES_LEAD_HERE]) as browser:
        yield browser


def test_chromium_takes_the_authoritys_word_only_for_its_own_names(https_server, tmp_path, music, launch):
    issuer, file = (https_server.data / "tls/authority.pem",) * 2, tmp_path / "both.pem"

    def sign_for(name):
        file.write_text(
            "".join(part.read_text() for part in make_certificate(tmp_path / "leaf", name, issuer))
        )

    sign_for(TLS_NAME)
    with (
        Server(tmp_path, music, EARSHOT_TLS_CERT=file, EARSHOT_TLS_KEY=file) as forger,
        chromium_trusting(https_server.data / "tls/earshot-ca.crt", launch, tmp_path / "home") as browser,
    ):
        page = browser.new_page()
        assert page.goto(f"https://{TLS_NAME}:{forger.port}/healthz").ok
        sign_for("bank.example")
        forger.printed("HTTPS has a new certificate")
        with pytest.raises(Error, match="ERR_CERT_(?!COMMON_NAME)"):
            page.goto(f"https://bank.example:{forger.port}/healthz")


def test_the_guide_leads_from_the_printed_code_to_music_over_https(tmp_path, long_song, open_app, launch):
    with Server(tmp_path, long_song.parent, password=None, **AUTO_TLS) as server:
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
            onward, secure = (
                page.get_by_role("link", name="Open Earshot"),
                f"https://{TLS_NAME}:{server.port}",
            )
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
def test_the_guide_suits_the_device_and_its_language(
    https_server, open_app, locale, scheme, agent, path, step
):
    page = open_app(locale=locale, color_scheme=scheme, user_agent=f"Mozilla/5.0 ({agent})").page
    policy = page.goto(https_server.url + path).headers["content-security-policy"]
    assert "default-src 'none'; script-src 'self';" in policy
    expect(page.get_by_text(step)).to_be_visible()
    assert page.evaluate(SMALL_TARGETS) == []
    assert axe_violations(page) == []
    page.get_by_role("button").last.click()
    expect(page.get_by_text("Firefox")).to_be_visible()


def test_without_an_authority_the_guide_says_so(tmp_path, music, open_app):
    with Server(tmp_path, music) as server:
        page = open_app().page
        page.goto(f"{server.url}/trust")
        expect(page.get_by_role("heading")).to_have_text("No certificate to install")
        assert not (server.data / "tls").exists()
