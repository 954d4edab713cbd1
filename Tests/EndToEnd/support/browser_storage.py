"""Looks into, and meddles with, the audio that the app has stored."""

from playwright.sync_api import expect

from support.waiting import eventually

ON_DISK = """async (action) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const { name } = (await indexedDB.databases()).find(({ name }) => name.endsWith("/audio"));
    const database = await done(indexedDB.open(name));
    const table = (name) => database.transaction(name, "readwrite").objectStore(name);
    if (action === "damage") {
        const key = (await done(table("segments").getAllKeys()))[1];
        const segment = await done(table("segments").get(key));
        new Uint8Array(segment.bytes)[1000] ^= 1;
        await done(table("segments").put(segment, key));
        return key[0].split("/")[0];
    }
    if (action === "is full") {
        const segments = table("segments");
        const noise = Array.from({ length: 16 }, () => crypto.getRandomValues(new Uint8Array(65536)));
        segments.put(noise, "probe");
        segments.delete("probe");
        return new Promise((resolve) => {
            segments.transaction.oncomplete = () => setTimeout(resolve, 1000, false);
            segments.transaction.onabort = () => resolve(true);
        });
    }
    if (action === "size") {
        const segments = await done(table("segments").getAll());
        return segments.reduce((sum, { bytes }) => sum + bytes.byteLength, 0);
    }
    return done(table(action).getAll());
}"""

EVERYTHING_STORED = """async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const found = {};
    for (const { name } of await indexedDB.databases()) {
        const database = await done(indexedDB.open(name));
        for (const table of database.objectStoreNames) {
            const values = await done(database.transaction(table).objectStore(table).getAll());
            if (values.length > 0) found[`${name}:${table}`] = JSON.stringify(values);
        }
        database.close();
    }
    return found;
}"""


NO_CONNECTION_API = "delete Navigator.prototype.connection"
FAR_AWAY = "203.0.113.9"
SEGMENT = 512 * 1024


def on_disk(app, action="copies"):
    return app.page.evaluate(ON_DISK, action)


def whole(app):
    return {
        copy["rendition"]["item"] for copy in on_disk(app) if sum(copy["sizes"]) == copy["edition"]["length"]
    }


def has_ticks(app, titles):
    """Waits until exactly these rows have the green tick."""
    ticked = app.page.locator("main .row").filter(
        has=app.page.get_by_role("img", name="On this device", exact=True)
    )
    expect(ticked.locator(".row-title")).to_have_text(titles, timeout=60_000)


def open_album(app, item):
    app.open(f"album/{item['albumID']}")
    expect(app.page.get_by_role("heading", name=item["album"], level=2)).to_be_visible()
    expect(app.tracks.first).to_be_visible()


def wait_for_worker(app):
    eventually(lambda: app.page.evaluate("navigator.serviceWorker.controller !== null"))
    return app


def kill_worker(app):
    app.devtools.send("ServiceWorker.enable")
    app.devtools.send("ServiceWorker.stopAllWorkers")


def choose_setting(app, label, option, page="playback"):
    app.open(f"you/{page}")
    app.page.get_by_role("combobox", name=label).select_option(label=option)


def everything_stored(app):
    """Each table of IndexedDB that is not empty, as JSON."""
    return app.page.evaluate(EVERYTHING_STORED)
