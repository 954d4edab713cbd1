"""A library to look at: colourful covers, long names, and Chinese, Japanese and Korean text.

The names are of real records. The covers are drawn here, and every song is the same tone.
"""

import random

import pytest
from mutagen.flac import FLAC
from PIL import Image, ImageColor, ImageDraw, ImageFilter

from support.episodes import add_podcasts
from support.music import make_track
from support.prepared import prepared
from support.prepared_data import copy_scanned_data
from support.server import Server

LONG_ALBUM = "The Rise and Fall of Ziggy Stardust and the Spiders from Mars"

# The tests' usual font is far wider than a phone's. This one is as wide as an iPhone's.
USE_INTER = """addEventListener("DOMContentLoaded", () =>
    document.documentElement.style.setProperty("--font", "Inter, 'Noto Sans CJK SC'"))"""

# Artist | album | year | genre | the cover's hue | songs
ALBUMS = f"""
周杰倫 | 葉惠美 | 2003 | Mandopop | 25 | 以父之名; 懦夫; 晴天; 三年二班; 東風破; 妳聽得到; 同一種調調
周杰倫 | 范特西 | 2001 | Mandopop | 350 | 愛在西元前; 爸 我回來了; 簡單愛; 忍者; 開不了口
周杰倫 | 七里香 | 2004 | Mandopop | 110 | 我的地盤; 七里香; 藉口; 外婆; 將軍
王菲 | 唱遊 | 1998 | Mandopop | 320 | 感情生活; 臉; 色誡; 半途而廢; 飛; 紅豆
许美静 | 都是夜归人 | 1997 | Mandopop | 225 | 都是夜归人; 迷乱; 你抽的烟
宇多田ヒカル | First Love | 1999 | J-Pop | 15 | Automatic; In My Room; First Love; 甘いワナ
椎名林檎 | 無罪モラトリアム | 1999 | J-Pop | 50 | 正しい街; 歌舞伎町の女王; 丸の内サディスティック
아이유 | Palette | 2017 | K-Pop | 290 | 이 지금; 팔레트; 이런 엔딩; 사랑이 잘; 잼잼; 밤편지
Air | Moon Safari | 1998 | Electronic | 195 | La Femme d'argent; Sexy Boy; All I Need; Talisman
The Beatles | Abbey Road | 1969 | Rock | 205 | Come Together; Something; Oh! Darling; Here Comes the Sun
The Beatles | Revolver | 1966 | Rock | grey | Taxman; Eleanor Rigby; I'm Only Sleeping
Björk | Homogenic | 1997 | Electronic | 340 | Hunter; Jóga; Unravel; Bachelorette
Björk | Post | 1995 | Electronic | 310 | Army of Me; Hyperballad; Isobel
Daft Punk | Discovery | 2001 | Electronic | 265 | One More Time; Aerodynamic; Digital Love
David Bowie | {LONG_ALBUM} | 1972 | Rock | 170 | Five Years; Soul Love; Moonage Daydream; Starman
Fleetwood Mac | Rumours | 1977 | Rock | 42 | Second Hand News; Dreams; Never Going Back Again
Godspeed You! Black Emperor | Lift Your Skinny Fists Like Antennas to Heaven | 2000 | Rock | 32 | Storm; Sleep
Joni Mitchell | Blue | 1971 | Folk | 230 | All I Want; My Old Man; River; A Case of You
Miles Davis | Kind of Blue | 1959 | Jazz | 215 | So What; Freddie Freeloader; Blue in Green; All Blues
Radiohead | In Rainbows | 2007 | Rock | 8 | 15 Step; Bodysnatchers; Nude; Weird Fishes/Arpeggi
Stevie Wonder | Innervisions | 1973 | Soul | 60 | Too High; Visions; Living for the City
Sufjan Stevens | Illinois | 2005 | Folk | 140 | Concerning the UFO Sighting near Highland, Illinois; Chicago
"""


def draw_cover(path, seed, hue):
    """Circles, bands or rings over a soft blend, in colours around that hue."""
    chance = random.Random(seed)
    side = 600

    def colour(turn, lightness):
        angle, saturation = (0, 0) if hue == "grey" else ((int(hue) + turn) % 360, 80)
        return ImageColor.getrgb(f"hsl({angle}, {saturation}%, {lightness}%)")

    cover = Image.new("RGB", (side, side), colour(0, 48))
    pen = ImageDraw.Draw(cover)
    pen.circle((chance.choice([0, side]), 0), 330, colour(28, 64))
    pen.circle((chance.randrange(side), side + 60), 280, colour(-24, 24))
    cover = cover.filter(ImageFilter.GaussianBlur(90))
    pen = ImageDraw.Draw(cover, "RGBA")
    style, centre = chance.randrange(3), (chance.randrange(180, 420), chance.randrange(180, 420))
    for step in range(6):
        shade = (*colour(chance.randrange(-40, 60), chance.choice([18, 62, 88])), 150)
        if style == 0:
            pen.circle((chance.randrange(side), chance.randrange(side)), chance.randrange(50, 170), shade)
        elif style == 1:
            top = 130 + 85 * step
            pen.polygon([(0, top), (centre[0], top - 110), (side, top + 40), (side, side), (0, side)], shade)
        else:
            pen.circle(centre, 50 + 48 * step, outline=shade, width=22)
    cover.save(path, quality=90)


def fill(music):
    for line in ALBUMS.strip().splitlines():
        artist, album, year, genre, hue, songs = line.split(" | ")
        folder = music / artist / album
        for number, title in enumerate(songs.split("; "), 1):
            seconds = 161 + 23 * (sum(map(ord, title)) % 6)
            file = FLAC(make_track(folder / f"{number:02}.flac", seconds=seconds))
            file.update(
                title=title, artist=artist, album=album, date=year, genre=genre, tracknumber=str(number)
            )
            file.save()
        draw_cover(folder / "cover.jpg", album, hue)


@pytest.fixture
def showcase(tmp_path):
    """A server of its own for that library, with some plays, playlists and podcasts."""
    source = prepared("showcase", fill)
    copy_scanned_data(source, tmp_path)
    with Server(tmp_path, source) as server:
        songs = server.scanned().by_title()
        played = ["晴天", "Jóga", "So What", "First Love", "紅豆", "Dreams", "Starman", "밤편지", "River"]
        server.change(*({"type": "played", "item": songs[title]["id"]} for title in played))
        server.add_playlist("Commute", [songs[title] for title in played])
        server.add_playlist("深夜", [songs[title] for title in ("迷乱", "Nude", "Blue in Green")])
        add_podcasts(server)
        yield server
