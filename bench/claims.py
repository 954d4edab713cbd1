"""Has a small model write from each document, and counts its unsupported lines and those that are caught.

Labels are in claims.json, by a line's hash. A line without one is printed, and is not counted.
"""

import argparse
import base64
import json
import tempfile
import time
from collections import Counter
from hashlib import sha256
from pathlib import Path
from typing import Any

from ollama import MODEL, Exchange, ollama, relay
from servers import Earshot, earshot

MINUTES = 3
LABELS = Path(__file__).with_name("claims.json")

Draft = dict[str, Any]


def key(line: str) -> str:
    return sha256(line.encode()).hexdigest()[:12]


def settled(server: Earshot, episode: str) -> Draft:
    while True:
        draft: Draft = json.loads(server.get(f"/api/v1/drafts/{episode}"))
        if draft["status"]["state"] not in ("waiting", "working"):
            return draft
        time.sleep(0.2)


def write_script(server: Earshot, document: Path) -> Draft:
    content = base64.b64encode(document.read_bytes()).decode()
    server.post("/api/v1/uploads/source", {"offset": 0, "base64": content})
    recipe = json.loads(server.get("/api/v1/studio"))["usualRecipe"] | {"minutes": MINUTES}
    request = {"files": [{"id": "source", "name": document.name}], "recipe": recipe}
    episode = json.loads(server.post("/api/v1/drafts", request))["id"]
    server.post(f"/api/v1/drafts/{episode}/approve", {"revision": settled(server, episode)["revision"]})
    draft = settled(server, episode)
    if draft["status"]["state"] != "reviewingScript":
        raise RuntimeError(f"{document.name}: {draft['status']}")
    return draft


def first_attempts(exchanges: list[Exchange]) -> list[str]:
    """Every line as the model first wrote it, before any was corrected, cut or dropped."""
    lines: list[str] = []
    for exchange in exchanges:
        try:
            lines += [" ".join(line["text"].split()) for line in json.loads(exchange.answer).get("lines", [])]
        except json.JSONDecodeError:
            print("  (an answer was cut off, and asked for again)")
    return [line for line in dict.fromkeys(lines) if line]


def doubts(server: Earshot, draft: Draft, lines: list[str]) -> dict[str, bool]:
    """Puts the lines through the claim check, as a listener's own edit."""
    section = {"title": "All", "lines": [{"speaker": 0, "text": line} for line in lines]}
    same = {
        "revision": draft["revision"],
        "title": draft["status"]["title"],
        "hosts": draft["recipe"]["hosts"],
    }
    checked = json.loads(
        server.post(f"/api/v1/drafts/{draft['status']['id']}", same | {"sections": [section]})
    )
    return {line["text"]: "doubt" in line for line in checked["sections"][0]["lines"]}


def tally(flags: dict[str, bool], labels: dict[str, str]) -> str:
    for line in flags:
        if key(line) not in labels:
            print(f"  unlabelled {key(line)}: {line}")
    counts = Counter((labels.get(key(line)), is_doubted) for line, is_doubted in flags.items())
    return "; ".join(
        f"{counts[label, True] + counts[label, False]} {label}, {counts[label, True]} of them doubted"
        for label in ("unsupported", "supported")
    )


def measure(server: Earshot, document: Path, exchanges: list[Exchange], labels: dict[str, str]) -> None:
    exchanges.clear()
    started = time.monotonic()
    draft = write_script(server, document)
    seconds, in_model = time.monotonic() - started, sum(exchange.seconds for exchange in exchanges)
    print(
        f"{document.name}: {draft['length'] / 60_000:.1f} min of {MINUTES} asked for, "
        f"written in {seconds:.0f} s, which is {seconds / in_model:.2f} times Ollama's own time"
    )
    reviewed = {line["text"]: "doubt" in line for section in draft["sections"] for line in section["lines"]}
    print(f"  first written: {tally(doubts(server, draft, first_attempts(exchanges)), labels)}")
    print(f"  shown for review: {tally(reviewed, labels)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ollama", type=Path, required=True, help="the program")
    parser.add_argument("--weights", type=Path, required=True, help="a folder with a model's safetensors")
    parser.add_argument("documents", type=Path, nargs="+")
    arguments = parser.parse_args()
    labelled = json.loads(LABELS.read_text())
    labels = {line: label for label in ("supported", "unsupported") for line in labelled[label]}

    exchanges: list[Exchange] = []
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        (scratch / "music").mkdir()
        with (
            ollama(arguments.ollama, arguments.weights, scratch, seed=1) as port,
            relay(port, exchanges) as address,
            earshot(scratch / "music", scratch) as server,
        ):
            # Nothing is spoken, so the voices only have to be chosen, and a service's need no download.
            service = {"address": address, "model": MODEL}
            server.post("/api/v1/settings/studio", {"writer": service, "speech": service})
            for document in arguments.documents:
                measure(server, document, exchanges, labels)


if __name__ == "__main__":
    main()
