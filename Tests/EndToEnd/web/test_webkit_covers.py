"""Stored covers in WebKitGTK, over several days with one profile."""

import json
import os
import subprocess
from contextlib import contextmanager

import pytest
from link import Link

from support.processes import running
from support.server import PASSWORD
from support.waiting import eventually
from support.webkit import WINDOW_PROGRAM, virtual_screen

pytestmark = pytest.mark.background

SIGN_IN = f"""
const fields = document.querySelectorAll("input[name=username], input[type=password]");
if (fields.length < 2) return false;
for (const [place, text] of ["admin", "{PASSWORD}"].entries()) {{
    fields[place].focus();
    document.execCommand("insertText", false, text);
}}
document.querySelector("button[type=submit]").click();
return true;
"""

IMAGES = """[...document.querySelectorAll("[aria-label=Albums] img")]"""

# Whether each album's cover can still be drawn, as another screen or the lock screen would have to.
COVERS = f"""
// With "crossOrigin", WebKit reads the bytes again instead of reusing the picture that it has decoded.
const shows = (src) =>
    Object.assign(new Image(), {{ crossOrigin: "anonymous", src }}).decode().then(() => true, () => false);
return Promise.all({IMAGES}.map(({{ src }}) => shows(src)));
"""

# Reads the table of covers, which waits for the writes that the app has begun.
WITH_COVERS = """
const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
const { name } = (await indexedDB.databases()).find(({ name }) => name.endsWith("/pictures"));
const database = await done(indexedDB.open(name));
const table = () => database.transaction("values", "readwrite").objectStore("values");
const [keys, values] = await Promise.all([done(table().getAllKeys()), done(table().getAll())]);
"""

# How release 0.1.0 stored them. One is empty, as if its bytes were lost.
STORE_AS_BLOBS = f"""{WITH_COVERS}
await done(table().clear());
const lost = keys.findIndex((key, place) => values[place].bytes && key.endsWith("/medium"));
for (const [place, {{ bytes, type }}] of values.entries()) {{
    const blob = new Blob(place === lost ? [] : [bytes], {{ type }});
    if (bytes) await done(table().put({{ blob, usedAt: Date.now() }}, keys[place]));
}}
await done(table().count());
"""


@contextmanager
def launched(folder, screen, url, day):
    """Yields a function that runs a script in the app, whose clock is that many days ahead."""
    clock = f"{{ const now = Date.now; Date.now = () => now() + {day} * 25 * 3600 * 1000; }}"
    command = [
        "/usr/bin/python3",
        WINDOW_PROGRAM,
        folder / "profile",
        url,
        clock,
    ]
    variables = os.environ | screen | {"HOME": str(folder)}
    with running(command, env=variables, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as window:

        def run(script):
            print(json.dumps(script), file=window.stdin, flush=True)
            reply = json.loads(window.stdout.readline())
            assert "error" not in reply
            return reply["value"]

        yield run
        window.stdin.close()
        window.wait(timeout=60)


def covers_shown(run):
    eventually(lambda: run("return document.querySelector('nav') !== null"))
    run("location.hash = '#/albums'")
    eventually(lambda: run(f"return {IMAGES}.length === 5 && location.hash === '#/albums'"))
    run(WITH_COVERS)
    return run(COVERS)


def test_covers_show_on_later_days_without_being_fetched_again(tmp_path, tone_server):
    def fetch_count():
        return sum("/artwork/" in path and "/medium" in path for path in link.requests)

    with Link(tone_server.port) as link, virtual_screen() as screen:
        with launched(tmp_path, screen, link.url, day=0) as run:
            eventually(lambda: run(SIGN_IN))
            assert covers_shown(run) == [True] * 5
        link.requests.clear()

        with launched(tmp_path, screen, link.url, day=1) as run:
            assert (covers_shown(run), fetch_count()) == ([True] * 5, 0)
            run(STORE_AS_BLOBS)

        for day in (2, 3):
            with launched(tmp_path, screen, link.url, day) as run:
                assert (covers_shown(run), fetch_count()) == ([True] * 5, 1)
