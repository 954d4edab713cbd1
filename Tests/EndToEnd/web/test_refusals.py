"""The server's refusals and failures are shown in the app's language."""

import pytest
from playwright.sync_api import expect

from support.music import make_album
from support.server import Server


@pytest.fixture
def server(tmp_path, music):
    make_album(music, "Ann", "First", ["One"])
    (music / "Ann/First/bad.cue").write_text("FILE 1.mp3 MP3\nTRACK 1 AUDIO\nINDEX 01 soon")
    (music / "rules.nsp").write_text('{"all": 3}')
    with Server(tmp_path, music) as server:
        yield server.scanned()


def skipped_files(open_app, server):
    app = open_app(locale="zh-CN").sign_in(server)
    app.open("you/library")
    skipped = app.page.locator("details.skipped")
    skipped.locator("summary").click()
    return skipped


def test_a_refusal_is_translated_with_its_details(discover_server, services, open_app):
    app = open_app(locale="zh-CN").sign_in(discover_server)
    app.open("podcasts")
    app.button("订阅").click()
    address = app.menu.get_by_role("textbox")
    address.fill(f"{services.url}/no-such-feed")
    address.press("Enter")
    expect(app.menu.get_by_role("alert")).to_have_text(
        "无法从 127.0.0.1 获取内容（HTTP 404）。请检查网址，或稍后再试。"
    )


@pytest.mark.parametrize("more", [{}, {"reason": {"type": "fromALaterServer"}}])
def test_a_refusal_without_a_known_reason_is_translated_from_its_code(server, open_app, more):
    app = open_app(locale="zh-CN", service_workers="block")
    error = {"code": "limitReached", "message": "In English."} | more
    app.page.route("**/api/v1/login", lambda route: route.fulfill(status=409, json={"error": error}))
    app.page.goto(server.url)
    app.submit()
    expect(app.page.get_by_role("alert")).to_have_text("数量已达上限，请先删除一些。")


def test_the_causes_of_skipped_files_are_translated(server, open_app):
    skipped = skipped_files(open_app, server)
    expect(skipped).to_contain_text("第 3 行的“01 soon”应为 03:25:00 这样的时间")
    expect(skipped).to_contain_text("“all”必须是列表")


def test_a_cause_that_was_stored_only_in_english_is_left_out(server, open_app):
    server.sql("UPDATE file SET skip_detail = 'it has no FILE line' WHERE skip_reason = 'badCueSheet'")
    assert "it has no FILE line" in [file["detail"] for file in server.get("library/skipped")["items"]]
    skipped = skipped_files(open_app, server)
    expect(skipped).to_contain_text("bad.cue")
    expect(skipped).not_to_contain_text("FILE line")


def test_the_cause_of_a_failed_scan_is_translated(server, open_app):
    stored = '{"description": "cannot write", "cause": {"type": "diskFull"}}'
    server.sql("UPDATE job SET state = 'failed', failure = ? WHERE kind = 'scan'", stored)
    app = open_app(locale="zh-CN").sign_in(server)
    app.open("you/library")
    expect(app.page.get_by_role("alert")).to_contain_text("磁盘已满")
