"""The app comes in English, Simplified Chinese and Traditional Chinese, and a device gets only its own."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.browser_storage import wait_for_worker
from support.environment import EARSHOT
from support.music import make_track
from support.server import Server
from support.waiting import eventually

WEB = EARSHOT.parents[1] / "share/earshot/web"
USERNAME_LABELS = {"en": "Username", "zh-Hans": "用户名", "zh-Hant": "使用者名稱"}
SCRIPT_NAME = re.compile(r"/(en|zh-Hans|zh-Hant)-\w+\.js$")

STORED_ADDRESSES = """async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map((request) => request.url);
}"""


def languages_among(addresses):
    return {match[1] for match in map(SCRIPT_NAME.search, addresses) if match}


def stored_languages(app):
    return languages_among(app.page.evaluate(STORED_ADDRESSES))


def expect_language(app, language):
    expect(app.page.locator("html")).to_have_attribute("lang", language)
    expect(app.page.get_by_label(USERNAME_LABELS[language])).to_be_visible()


def store_choice(app, language):
    app.page.evaluate("(language) => localStorage.setItem('earshot/language', language)", language)


@pytest.mark.parametrize(
    ("locale", "language"),
    [
        ("en-GB", "en"),
        ("fr-FR", "en"),
        ("zh", "zh-Hans"),
        ("zh-CN", "zh-Hans"),
        ("zh-Hans-HK", "zh-Hans"),
        ("zh-TW", "zh-Hant"),
        ("zh-HK", "zh-Hant"),
        ("zh-MO", "zh-Hant"),
        ("zh-Hant", "zh-Hant"),
    ],
)
def test_a_browser_fetches_and_stores_only_its_own_language(demo, open_app, locale, language):
    app = open_app(locale=locale)
    fetched = []
    app.page.context.on("request", lambda request: fetched.append(request.url))
    app.page.goto(demo.url)
    expect_language(app, language)
    wait_for_worker(app)
    assert languages_among(fetched) == {language}
    assert stored_languages(app) == {language}


@pytest.mark.parametrize("folder", ["assets", "trust"])
def test_a_script_holds_no_words_of_another_language(folder):
    samples = {"en": "Check that", "zh-Hans": "服务器", "zh-Hant": "伺服器"}
    for language in samples:
        (script,) = (WEB / folder).glob(f"{language}-*.js")
        text = script.read_text()
        assert [other for other, words in samples.items() if words in text] == [language]


def test_traditional_chinese_has_the_phrases_and_punctuation_of_taiwan():
    (script,) = (WEB / "assets").glob("zh-Hant-*.js")
    text = script.read_text()
    for phrase in ["設定", "搜尋", "資料夾", "帳號", "登出", "單曲循環", "編輯腳本", "行動數據", "「"]:
        assert phrase in text
    for phrase in ["設置", "搜索", "文件夾", "賬", "迴圈", "指令碼", "許可權", "型別", "隻", "“"]:
        assert phrase not in text


def test_traditional_chinese_starts_offline_and_marks_chinese_names(tmp_path, music, open_app):
    make_track(music / "1.mp3", title="晴天")
    with Server(tmp_path, music) as server:
        app = wait_for_worker(open_app(locale="zh-TW").sign_in(server.scanned()))
        app.open("library")
        expect(app.tracks).to_have_count(1)
        server.stop()
        app.page.reload()
        expect(app.page.get_by_text("無法連線到伺服器")).to_be_visible()
        expect(app.tracks.locator("[lang=zh-Hant]").first).to_have_text("晴天")


def test_a_choice_beats_the_browser_and_replaces_the_stored_language(tmp_path, music, open_app):
    with Server(tmp_path, music) as server:
        app = open_app(locale="zh-CN")
        app.page.goto(server.url)
        store_choice(wait_for_worker(app), "zh-Hant")
        app.page.reload()
        expect_language(app, "zh-Hant")
        eventually(lambda: stored_languages(app) == {"zh-Hant"})
        app.page.goto(f"{server.url}/trust")
        expect(app.page).to_have_title("設定此裝置")

        server.stop()
        app.page.goto(server.url)
        expect(app.page.locator("html")).to_have_attribute("lang", "zh-Hant")


def test_offline_the_stored_language_stands_in_for_one_that_is_not_stored(tmp_path, music, open_app):
    with Server(tmp_path, music) as server:
        app = open_app(locale="zh-CN", allowed_errors=["fetching the script"])
        wait_for_worker(app.sign_in(server))
        server.stop()
        store_choice(app, "en")
        app.page.reload()
        expect(app.page.get_by_role("link", name="我的")).to_be_visible()


@pytest.mark.full_chromium
def test_a_push_is_shown_in_traditional_chinese(demo, open_app):
    app = open_app(locale="zh-TW", permissions=["notifications"])
    app.page.goto(demo.url)
    (worker,) = wait_for_worker(app).page.context.service_workers
    notice = {
        "title": "潮汐",
        "body": "制作失败。",
        "topic": "failed",
        "tag": "1",
        "route": "#/",
        "unheard": 0,
    }
    # Chromium forgets a notification that is listed before it is on screen, so the list is read once, after.
    push = """(data) => new Promise((waitUntil) => {
        dispatchEvent(Object.assign(new PushEvent("push", { data }), { waitUntil }));
    })"""
    worker.evaluate(push, json.dumps(notice))
    shown = "async () => (await registration.getNotifications()).map(({ body }) => body)"
    assert worker.evaluate(shown) == ["製作失敗，點選查看原因。"]
