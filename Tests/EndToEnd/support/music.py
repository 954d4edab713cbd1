"""Makes music files with FFmpeg."""

import hashlib
import shutil
import subprocess
from functools import cache

from mutagen.easyid3 import EasyID3

from support.prepared import prepared


def ffmpeg(*arguments):
    return subprocess.run(["ffmpeg", "-v", "error", "-y", *arguments], check=True, capture_output=True).stdout


def metadata(tags):
    return [word for name, value in tags.items() for word in ("-metadata", f"{name}={value}")]


def generated(name, source, *options):
    """A file that FFmpeg makes from one of its generators, once for all tests."""
    key = hashlib.sha256(repr((name, source, options)).encode()).hexdigest()
    return prepared(key, lambda folder: ffmpeg("-f", "lavfi", "-i", source, *options, folder / name)) / name


def make_track(path, *options, seconds=30, **tags):
    path.parent.mkdir(parents=True, exist_ok=True)
    tone = generated(f"tone{path.suffix}", f"sine=440:duration={seconds}", *options, *metadata(tags))
    shutil.copyfile(tone, path)
    return path


def make_album(music, artist, album, titles, *options, seconds=4, **more):
    """One recording under many tags, which is quicker than encoding each."""
    first = make_track(music / artist / album / "1.mp3", *options, seconds=seconds, title="first")
    for number, title in enumerate(titles, 1):
        path = first if number == 1 else shutil.copy(first, first.with_stem(str(number)))
        tags = EasyID3(path)
        tags.update(title=title, artist=artist, album=album, tracknumber=str(number), **more)
        tags.save()


def make_artists(music, count):
    """That many artists with one short track each, all in one folder."""
    path = make_track(music / "0.mp3", seconds=0.2, title="Song")
    tags = EasyID3(path)
    tags.update(title="Song #####", artist="Artist #####", album="Album #####")
    tags.save()
    template = path.read_bytes()
    for number in range(count):
        (music / f"{number}.mp3").write_bytes(template.replace(b" #####", b" %05d" % number))


def make_cover(path, colour=None):
    source = f"color={colour}:size=600x600" if colour else "testsrc2=size=600x600"
    shutil.copyfile(generated(f"cover{path.suffix}", source, "-frames:v", "1"), path)


def cut(source, path, *options, **tags):
    """Twenty seconds of real music. A tone has no usable fingerprint."""
    path.parent.mkdir(parents=True, exist_ok=True)
    ffmpeg("-ss", "40", "-t", "20", "-i", source, "-map_metadata", "-1", *options, *metadata(tags), path)
    return path


@cache
def mp3(seconds, pitch=440, rate="320k", *options):
    """The bytes of a tone."""

    def fill(folder):
        tone = ffmpeg(
            "-f", "lavfi", "-i", f"sine={pitch}:duration={seconds}", "-b:a", rate, *options, "-f", "mp3", "-"
        )
        (folder / "tone.mp3").write_bytes(tone)

    name = "-".join(map(str, ["mp3", seconds, pitch, rate, *options]))
    return (prepared(name, fill) / "tone.mp3").read_bytes()


def rip(source, path, *options, **tags):
    path.parent.mkdir(parents=True, exist_ok=True)
    ffmpeg("-t", "30", "-i", source, "-map_metadata", "-1", *metadata(tags), *options, path)
    return path
