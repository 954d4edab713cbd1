"""Write a case's files to disk."""

import base64
import io
from pathlib import Path

from mutagen import flac, id3, mp4
from mutagen.oggopus import OggOpus
from mutagen.oggvorbis import OggVorbis
from PIL import Image

from .audio import tone
from .model import Audio, Blob, Case, Link, Picture, TagValue

TAG_NAMES = {  # ours (and Vorbis's) -> ID3 frame, MP4 atom
    "title": ("TIT2", "©nam"),
    "artist": ("TPE1", "©ART"),
    "album": ("TALB", "©alb"),
    "albumartist": ("TPE2", "aART"),
    "tracknumber": ("TRCK", "trkn"),
    "discnumber": ("TPOS", "disk"),
    "date": ("TDRC", "©day"),
    "genre": ("TCON", "©gen"),
    "compilation": ("TCMP", "cpil"),
}
PICTURE_COMMENT = "METADATA_BLOCK_PICTURE"
VORBIS_FORMATS = {"flac": flac.FLAC, "opus": OggOpus, "ogg": OggVorbis}


def build(case: Case, root: Path) -> None:
    """Write the case into a new folder of its own under `root`."""
    folder = root / case.name
    folder.mkdir(parents=True)
    for file in case.files:
        path = folder / file.path
        path.parent.mkdir(parents=True, exist_ok=True)
        match file:
            case Audio():
                write_audio(path, file)
            case Picture():
                swatch(file.colour).save(path)
            case Blob():
                path.write_bytes(file.content)
            case Link():
                path.symlink_to(file.target)


def swatch(colour: str) -> Image.Image:
    return Image.new("RGB", (200, 200), colour)


def jpeg(colour: str) -> bytes:
    buffer = io.BytesIO()
    swatch(colour).save(buffer, "JPEG")
    return buffer.getvalue()


def write_audio(path: Path, audio: Audio) -> None:
    extension = path.suffix[1:].lower()
    path.write_bytes(tone(extension, audio.seconds))
    if audio.tags or audio.pictures:
        if extension == "mp3":
            (tag_id3v1 if audio.style == "id3v1" else tag_id3v2)(path, audio)
        elif extension == "m4a":
            tag_mp4(path, audio)
        else:
            tag_vorbis(path, audio)
    if audio.mangle:
        path.write_bytes(audio.mangle(path.read_bytes()))


def tag_id3v1(path: Path, audio: Audio) -> None:
    def raw(key: str, width: int) -> bytes:
        value: TagValue = audio.tags.get(key, b"")
        data = value if isinstance(value, bytes) else str(value).encode("latin-1")
        if len(data) > width:
            raise ValueError(f"{audio.path}: {key} is too long for ID3v1")
        return data.ljust(width, b"\0")

    text = raw("title", 30) + raw("artist", 30) + raw("album", 30) + raw("date", 4)
    number, no_genre = int(raw("tracknumber", 3).rstrip(b"\0") or 0), 255
    with path.open("ab") as file:
        file.write(b"TAG" + text + bytes(29) + bytes([number, no_genre]))


def tag_id3v2(path: Path, audio: Audio) -> None:
    version = int(audio.style[-1])
    tags = id3.ID3()
    for key, value in audio.tags.items():
        frame = id3.Frames["TYER" if (key, version) == ("date", 3) else TAG_NAMES[key][0]]
        if isinstance(value, bytes):
            tags.add(frame(encoding=id3.Encoding.LATIN1, text=value.decode("latin-1")))
        else:  # saving as v2.3 turns UTF-8 into UTF-16
            tags.add(frame(encoding=id3.Encoding.UTF8, text=value))
    for kind, colour in audio.pictures.items():
        tags.add(id3.APIC(mime="image/jpeg", type=kind, desc=str(kind), data=jpeg(colour)))
    tags.save(path, v2_version=version)


def tag_mp4(path: Path, audio: Audio) -> None:
    file = mp4.MP4(path)
    for key, value in audio.tags.items():
        atom = TAG_NAMES[key][1]
        if atom in ("trkn", "disk"):
            number, _, total = str(value).partition("/")
            file[atom] = [(int(number), int(total or 0))]
        else:
            file[atom] = value == "1" if atom == "cpil" else value
    if audio.pictures:
        file["covr"] = [mp4.MP4Cover(jpeg(colour)) for colour in audio.pictures.values()]
    file.save()


def tag_vorbis(path: Path, audio: Audio) -> None:
    file = VORBIS_FORMATS[path.suffix[1:].lower()](path)
    for key, value in audio.tags.items():
        file[key.upper()] = value
    for kind, colour in audio.pictures.items():
        picture = flac.Picture()
        picture.type, picture.mime, picture.data = kind, "image/jpeg", jpeg(colour)
        if isinstance(file, flac.FLAC):
            file.add_picture(picture)
        else:
            block = base64.b64encode(picture.write()).decode()
            file[PICTURE_COMMENT] = [*file.get(PICTURE_COMMENT, []), block]
    file.save()
