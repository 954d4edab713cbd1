"""Makes an episode of each document with no language model, and has Whisper write down what it hears."""

import argparse
import json
import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import jiwer  # type: ignore[import-not-found]
import numpy as np
from servers import EARSHOT
from transformers import WhisperForConditionalGeneration, WhisperProcessor  # type: ignore[import-not-found]

RATE = 16_000
# Whisper hears thirty seconds at a time.
WINDOW_SECONDS = 28
MINUTES = 5


@dataclass
class Stretch:
    start: float
    end: float
    text: str


def stretches(transcript: Path) -> Iterator[Stretch]:
    """Runs of whole lines that fit Whisper's window."""
    run: Stretch | None = None
    for line in json.loads(transcript.read_text())["segments"]:
        if run and line["endTime"] - run.start <= WINDOW_SECONDS:
            run = Stretch(run.start, line["endTime"], f"{run.text} {line['body']}")
            continue
        if run:
            yield run
        run = Stretch(line["startTime"], line["endTime"], line["body"])
    if run:
        yield run


class Whisper:
    def __init__(self, name: str) -> None:
        self.processor = WhisperProcessor.from_pretrained(name)
        self.model = WhisperForConditionalGeneration.from_pretrained(name)

    def hear(self, samples: np.ndarray, language: str) -> str:
        features = self.processor(samples, sampling_rate=RATE, return_tensors="pt").input_features
        tokens = self.model.generate(features, language=language, task="transcribe")
        return str(self.processor.batch_decode(tokens, skip_special_tokens=True)[0])

    def comparable(self, text: str, language: str) -> str:
        """English by Whisper's own rules. Chinese in simplified characters, without punctuation."""
        if language == "en":
            # Those rules drop what is in brackets, which the hosts do say.
            return str(self.processor.tokenizer.normalize(re.sub(r"[()\[\]]", " ", text)))
        simplified = subprocess.check_output(["opencc", "-c", "t2s"], input=text, text=True)
        return re.sub(r"[\W_]", "", simplified).lower()


def measure(document: Path, data: Path, whisper: Whisper) -> None:
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder)
        flags: list[str | Path] = [
            "--source",
            document,
            "--minutes",
            str(MINUTES),
            "--out",
            out,
            "--data",
            data,
        ]
        summary = subprocess.run([EARSHOT, "podcast", *flags], check=True, capture_output=True, text=True)
        decoding: list[str | Path] = ["-i", out / "episode.mp3", "-ar", str(RATE), "-f", "f32le", "-"]
        samples = np.frombuffer(subprocess.check_output(["ffmpeg", "-v", "error", *decoding]), np.float32)
        parts = list(stretches(out / "transcript.json"))

    voices = re.findall(r"\(((?:piper|espeak)[^)]*)\)", summary.stdout)
    language = "zh" if "zh" in voices[0] else "en"
    heard = [whisper.hear(samples[int(part.start * RATE) : int(part.end * RATE)], language) for part in parts]
    said, understood = (
        whisper.comparable(" ".join(texts), language) for texts in ([part.text for part in parts], heard)
    )
    rate, unit = (jiwer.wer, "word") if language == "en" else (jiwer.cer, "character")
    print(
        f"{document.name}: {len(samples) / RATE / 60:.1f} min of {MINUTES} asked for, "
        f"{rate(said, understood):.1%} {unit} errors, by {' and '.join(voices)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="a data folder, which keeps the voices")
    parser.add_argument("--model", default="openai/whisper-small")
    parser.add_argument("documents", type=Path, nargs="+")
    arguments = parser.parse_args()
    whisper = Whisper(arguments.model)
    for document in arguments.documents:
        measure(document, arguments.data, whisper)


if __name__ == "__main__":
    main()
