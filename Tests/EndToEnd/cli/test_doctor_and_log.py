"""`earshot doctor`, and the log."""

import pytest

from support.music import make_album
from support.server import Server

pytestmark = pytest.mark.background


def test_the_doctor_passes_a_sound_server_and_says_how_to_fix_each_fault(tmp_path, music, machine, site):
    def failures(*flags, **variables):
        result = machine.run("doctor", "--data", server.data, *flags, **variables)
        failed = [
            line.removeprefix("FAIL  ") for line in result.stdout.splitlines() if line.startswith("FAIL")
        ]
        assert result.returncode == (1 if failed else 0), result.stderr
        return "\n".join(failed)

    make_album(music, "Ann", "Red", ["Red 1"])
    with Server(tmp_path, music, EARSHOT_TLS="auto") as server:
        client = server.scanned().client()
        assert failures("--tls", "auto") == ""
        assert "was made without far.example" in failures("--tls", "auto", "--tls-name", "far.example")
        assert "Check --tls-cert" in failures("--tls-cert", tmp_path / "none", "--tls-key", tmp_path / "none")
        assert "apt install ffmpeg" in failures(PATH=str(tmp_path))
        assert "--web" in failures("--web", tmp_path / "none")
        client.post(
            "/api/v1/settings/studio", json={"writer": {"address": f"{site.url}/v1", "model": "absent"}}
        )
        assert "Start absent" in failures()
        speech = {"address": f"{site.url}/v1", "model": "mute", "voices": ["one", "two"]}
        client.post("/api/v1/settings/studio", json={"speech": speech}).raise_for_status()
        assert "Start mute" in failures()
        client.post("/api/v1/settings/studio", json={})
    music.rename(tmp_path / "away")
    assert "its drive is mounted" in failures()
    database = server.data / "earshot.db"
    database.write_bytes(database.read_bytes()[:-40_000] + bytes(40_000))
    assert "earshot restore" in failures()


def test_the_log_has_levels_and_even_its_lowest_holds_no_secret(tmp_path, music, machine):
    make_album(music, "Ann", "Red", ["Red 1"])
    (music / "broken.mp3").write_bytes(b"")
    with Server(tmp_path, music, EARSHOT_LOG_LEVEL="debug", JOURNAL_STREAM="1:2") as server:
        server.scanned().client().get("/rest/ping", params={"u": "admin", "p": "sesame"})
        server.printed(r"<7>debug: GET /rest/ping 200 in \d+ ms")
        server.printed(r"<4>warning: skipped .*broken")
    assert "sesame" not in server.log.read_text()
    for level, count in [("warning", 1), ("error", 0)]:
        result = machine.run("scan", "--music", music, "--data", tmp_path / level, "--log-level", level)
        assert len(result.stderr.splitlines()) == count
