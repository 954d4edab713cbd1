"""What the commands and the owner's app say of damage, failing backups and restores."""

import shutil

import pytest
from playwright.sync_api import expect

from support.music import make_album
from support.server import Server

pytestmark = pytest.mark.background


@pytest.fixture
def server(tmp_path, music):
    make_album(music, "Ann", "Red", ["Red 1"], seconds=1)
    with Server(tmp_path, music) as server:
        yield server.scanned()


def damage(server, table):
    ((page,),) = server.sql("SELECT rootpage FROM sqlite_schema WHERE name = ?", table)
    with (server.data / "earshot.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))


def test_damage_is_reported_everywhere_and_a_restore_repairs_it(server, machine, open_app, tmp_path):
    data, good = ["--data", server.data], server.data / "backups/2026-01-01"
    machine.succeeds("backup", good, *data)
    client = server.client()
    server.stop()
    damage(server, "bookmark")

    refused = machine.run("backup", tmp_path / "bad", *data)
    assert (refused.returncode, "damaged" in refused.stderr) == (1, True)
    assert list(tmp_path.glob("bad*")) == []
    findings = machine.run("doctor", *data).stdout
    assert "FAIL  Database: the database is damaged" in findings
    assert str(good) in findings

    server.start()
    app = open_app()
    app.page.goto(server.url)
    app.submit()
    expect(app.page.get_by_text("The server’s database is damaged.")).to_be_visible()
    app.page.get_by_role("button", name="Details").click()
    expect(app.page.get_by_role("alert")).to_contain_text("earshot restore")
    app.page.close()

    server.stop()
    damage(server, "root")
    assert "earshot restore" in machine.run("scan", "--music", server.music, *data).stderr
    assert "sign-ins stay as they are now" in machine.succeeds("restore", good, *data)
    server.start()
    assert "databaseDamage" not in client.get("/api/v1/data-health").raise_for_status().json()
    assert "every sign-in has been ended" in machine.succeeds("restore", good, "--data", tmp_path / "new")


def test_the_doctor_and_the_api_report_backups_that_fail(server, machine):
    def finding():
        lines = machine.run("doctor", "--data", server.data).stdout.splitlines()
        return next(line for line in lines if "Backups:" in line)

    latest = server.data / "backups/2026-01-01"
    machine.succeeds("backup", latest, "--data", server.data)
    (latest / "earshot.db").write_bytes((latest / "earshot.db").read_bytes()[:-40_000])
    assert finding().startswith(f"FAIL  Backups: {latest} is damaged")

    shutil.rmtree(latest.parent)
    latest.parent.touch()
    assert finding().startswith("FAIL")
    assert "not a directory" in server.api.get("/api/v1/data-health").json()["backupFailure"]
