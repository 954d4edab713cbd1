"""The built-in cases. No two share an artist or an album name, and all lyrics are made up."""

import os
import unicodedata
from dataclasses import replace

from support.messy_library.model import (
    FRONT_COVER,
    Absent,
    Album,
    Artist,
    Audio,
    Blob,
    Case,
    Link,
    Picture,
    Search,
    Song,
)
from support.messy_library.shorthand import legacy_case, search_case, track, tracks

ENCODINGS = [
    legacy_case(
        "gbk-id3v2",
        "gbk",
        "id3v2.3",
        "林晚舟",
        "南方的旧时光",
        ["窗外的雨声", "我们的夏天"],
    ),
    legacy_case(
        "gbk-id3v1",
        "gbk",
        "id3v1",
        "赵青禾",
        "回家的路上",
        ["没有说完的话", "城市的灯火"],
    ),
    legacy_case(
        "big5-id3v2",
        "big5",
        "id3v2.3",
        "許若亭",
        "海邊的來信",
        ["想念你的時候", "最後一班車"],
    ),
    legacy_case(
        "big5-id3v1",
        "big5",
        "id3v1",
        "鄭宜川",
        "那年的風景",
        ["陪你走過冬天", "這樣的夜晚"],
    ),
    legacy_case(
        "shift-jis-id3v2",
        "shift_jis",
        "id3v2.3",
        "水瀬かなで",
        "夜明けのソーダ",
        ["君と見た花火", "遠い日の手紙"],
    ),
    legacy_case(
        "shift-jis-id3v1",
        "shift_jis",
        "id3v1",
        "星倉みのり",
        "雨あがりの坂道",
        ["小さな旅のはじまり", "風のメロディー"],
    ),
    legacy_case(
        "cp1251-id3v2",
        "cp1251",
        "id3v2.3",
        "Северный причал",
        "Письма из дома",
        ["Тихая вода", "Последний трамвай"],
    ),
    legacy_case(
        "cp1251-id3v1",
        "cp1251",
        "id3v1",
        "Бумажный ветер",
        "Дорога на восток",
        ["Утренний туман", "Старое окно"],
    ),
    legacy_case(
        "latin1-id3v2",
        "latin-1",
        "id3v2.3",
        "Björk",
        "Sjöresa",
        ["Ljósár", "Mañana más"],
    ),
    legacy_case(
        "latin1-id3v1",
        "latin-1",
        "id3v1",
        "Zoé Lefèvrine",
        "Rivière gelée",
        ["Hôtel du Nord", "Grüße"],
    ),
]

ALBUMS = [
    Case(
        "compilation-flag",
        [
            track(
                f"{n}.mp3",
                title,
                artist,
                "Seaside Sampler",
                tracknumber=str(n),
                compilation="1",
            )
            for n, title, artist in [
                (1, "Low Tide", "Orla Penhale"),
                (2, "Gull Talk", "The Slipways"),
                (3, "Pier Lights", "Dov Marram"),
            ]
        ],
        [
            Album(
                "Seaside Sampler",
                [
                    Song("Low Tide", "Orla Penhale"),
                    Song("Gull Talk", "The Slipways"),
                    Song("Pier Lights", "Dov Marram"),
                ],
                various=True,
            )
        ],
    ),
    Case(
        "compilation-unmarked",
        [
            track(
                "1.flac",
                "Exit Nine",
                "Tamsin Roake",
                "Night Drive Mix",
                tracknumber="1",
            ),
            track(
                "2.flac",
                "Sodium Lamps",
                "Verge Unit",
                "Night Drive Mix",
                tracknumber="2",
            ),
            track(
                "3.flac",
                "Toll Booth",
                "Ivo Castellane",
                "Night Drive Mix",
                tracknumber="3",
            ),
        ],
        [
            Album(
                "Night Drive Mix",
                [
                    Song("Exit Nine", "Tamsin Roake"),
                    Song("Sodium Lamps", "Verge Unit"),
                    Song("Toll Booth", "Ivo Castellane"),
                ],
                various=True,
            )
        ],
    ),
    Case(
        "tracks-of-different-years",
        [
            track(
                "1.flac",
                "Early On",
                "Hob Lantry",
                "Odds Kept",
                tracknumber="1",
                date="1988",
            ),
            track(
                "2.flac",
                "Midway",
                "Hob Lantry",
                "Odds Kept",
                tracknumber="2",
                date="1994-05-02",
            ),
            track(
                "3.flac",
                "Lately",
                "Hob Lantry",
                "Odds Kept",
                tracknumber="3",
                date="2003",
            ),
        ],
        [
            Album(
                "Odds Kept",
                [Song("Early On", year=1988), Song("Midway", year=1994), "Lately"],
            )
        ],
    ),
    Case(
        "same-title-different-artists",
        [
            *tracks(
                "Pell Ambry",
                "Greatest Hits",
                ["Chalk Line", "Tin Roof"],
                folder="Pell/Hits",
            ),
            *tracks(
                "Una Torvey",
                "Greatest Hits",
                ["Fern Hill", "Well Water"],
                folder="Una/Hits",
            ),
        ],
        [
            Album("Greatest Hits", ["Chalk Line", "Tin Roof"], "Pell Ambry"),
            Album("Greatest Hits", ["Fern Hill", "Well Water"], "Una Torvey"),
        ],
    ),
    Case(
        "disc-folders",
        [
            *tracks(
                "Marl Quartet",
                "Two Evenings",
                ["Tuning Up", "Interval"],
                folder="Two/CD1",
            ),
            *tracks(
                "Marl Quartet",
                "Two Evenings",
                ["Second Bell", "Encore"],
                folder="Two/CD2",
            ),
        ],
        [
            Album(
                "Two Evenings",
                [
                    Song("Tuning Up", disc=1),
                    Song("Interval", disc=1),
                    Song("Second Bell", disc=2),
                    Song("Encore", disc=2),
                ],
            )
        ],
    ),
    Case(
        "track-of-total",
        [
            track(
                "a.mp3",
                "Abacus",
                "Noor Fenwold",
                "Counting Rhymes",
                tracknumber="10/12",
            ),
            track("b.flac", "Beads", "Noor Fenwold", "Counting Rhymes", tracknumber="3/12"),
            track("c.mp3", "Tally", "Noor Fenwold", "Counting Rhymes", tracknumber="02/12"),
        ],
        [
            Album(
                "Counting Rhymes",
                [
                    Song("Tally", track=2),
                    Song("Beads", track=3),
                    Song("Abacus", track=10),
                ],
            )
        ],
    ),
    Case(
        "vinyl-sides",
        [
            track(
                f"{title}.flac",
                title,
                "The Spindles",
                "Long Player",
                tracknumber=position,
            )
            for position, title in [
                ("B2", "Run-Out"),
                ("A2", "Warp"),
                ("B1", "Flip Side"),
                ("A1", "Stylus Down"),
            ]
        ],
        [Album("Long Player", ["Stylus Down", "Warp", "Flip Side", "Run-Out"])],
    ),
]

UNSPLIT_NAMES = {
    "AC/DC": "Mains Hum",
    "K/DA": "Arena Demo",
    "Simon & Garfunkel": "Park Bench Tape",
    "Earth, Wind & Fire": "Brass Rehearsal",
}

ARTISTS = [
    Case(
        "multi-valued-artists",
        [
            track(
                path,
                title,
                ["Ada Quillon", guest],
                "Duets at Dusk",
                albumartist="Ada Quillon",
                tracknumber=path[0],
            )
            for path, title, guest in [
                ("1.flac", "Two Chairs", "Bram Oxlade"),
                ("2.mp3", "Shared Coat", "Cleo Varnish"),
                ("3.m4a", "Both Ends", "Dara Wintle"),
            ]
        ],
        [
            Album(
                "Duets at Dusk",
                [
                    Song("Two Chairs", artists=["Ada Quillon", "Bram Oxlade"]),
                    Song("Shared Coat", artists=["Ada Quillon", "Cleo Varnish"]),
                    Song("Both Ends", artists=["Ada Quillon", "Dara Wintle"]),
                ],
                "Ada Quillon",
            )
        ],
    ),
    Case(
        "featured-artist",
        [
            track(
                "1.mp3",
                "Doorbell",
                "Rook Salter feat. Mina Gault",
                "Guests",
                tracknumber="1",
            ),
            track("2.mp3", "Spare Room", "Rook Salter", "Guests", tracknumber="2"),
            track("3.mp3", "Washing Up", "Rook Salter", "Guests", tracknumber="3"),
        ],
        [
            Album(
                "Guests",
                [
                    Song("Doorbell", artists=["Rook Salter", "Mina Gault"]),
                    "Spare Room",
                    "Washing Up",
                ],
                "Rook Salter",
            )
        ],
    ),
    Case(
        "names-that-must-not-split",
        [
            replace(
                track(f"{album}/1.mp3", f"{album} Theme", artist, album),
                style="id3v2.3",
            )
            for artist, album in UNSPLIT_NAMES.items()
        ],
        [
            *(
                Album(album, [Song(f"{album} Theme", artist, [artist])], artist)
                for artist, album in UNSPLIT_NAMES.items()
            ),
            *(Artist([artist], [album]) for artist, album in UNSPLIT_NAMES.items()),
        ],
    ),
    Case(
        "artist-simplified-and-traditional",
        [
            *tracks("陈晓岚", "第一封信", ["清晨的码头"], folder="a"),
            *tracks("陳曉嵐", "第二封信", ["深夜的碼頭"], folder="b"),
        ],
        [Artist(["陈晓岚", "陳曉嵐"], ["第一封信", "第二封信"])],
    ),
    Case(
        "artist-case-and-spaces",
        [
            *tracks("Velvet Otters", "Riverbank", ["Holt"], folder="a"),
            *tracks("VELVET OTTERS", "Shouting", ["Capitals"], folder="b"),
            *tracks("Velvet Otters  ", "Trailing Off", ["Blank Ending"], folder="c"),
        ],
        [Artist(["Velvet Otters"], ["Riverbank", "Shouting", "Trailing Off"])],
    ),
    Case(
        "artist-nfc-and-nfd",
        [
            *tracks("Renée Åkerlöv", "Composed", ["One Piece"], "flac", "a"),
            *tracks(
                unicodedata.normalize("NFD", "Renée Åkerlöv"),
                "Apart",
                ["Two Bits"],
                "m4a",
                "b",
            ),
        ],
        [Artist(["Renée Åkerlöv"], ["Composed", "Apart"])],
    ),
    Case(
        "untagged",
        [
            Audio("Wilder Finch/Shed Tapes/01 - Rake and Hoe.mp3"),
            Audio("Wilder Finch/Shed Tapes/02 - Flowerpots.mp3"),
        ],
        [
            Album(
                "Shed Tapes",
                [
                    Song("Rake and Hoe", "Wilder Finch", track=1),
                    Song("Flowerpots", "Wilder Finch", track=2),
                ],
                "Wilder Finch",
            )
        ],
    ),
]

UTF8_CUE = """\
PERFORMER "Élan Trio"
TITLE "One Long Take"
FILE "Wholedisc.flac" WAVE
  TRACK 01 AUDIO
    TITLE "Prélude"
    INDEX 01 00:00:00
  TRACK 02 AUDIO
    TITLE "Valse lente"
    INDEX 01 00:05:00
  TRACK 03 AUDIO
    TITLE "Finale"
    INDEX 01 00:14:00
"""

GBK_CUE = """\
REM DATE 1999
PERFORMER "沈听雪"
TITLE "山水之间"
FILE "CDImage.wav" WAVE
  TRACK 01 AUDIO
    TITLE "春天的河流"
    INDEX 01 00:00:00
  TRACK 02 AUDIO
    TITLE "远处的钟声"
    INDEX 01 00:08:00
  TRACK 03 AUDIO
    TITLE "落叶归根时"
    INDEX 01 00:12:00
"""

GB2312_LRC = """\
[ti:纸做的小船]
[ar:唐小满]
[00:01.00]这是测试用的第一句
[00:03.50]第二句紧跟在后面
[00:06.25]第三句到这里结束
"""

SIDECARS = [
    Case(
        "cue-utf8-bom",
        [
            Audio("Wholedisc.flac", seconds=27),
            Blob("Wholedisc.cue", UTF8_CUE.encode("utf-8-sig")),
        ],
        [
            Album(
                "One Long Take",
                [
                    Song("Prélude", "Élan Trio", track=1, seconds=5, plays=True),
                    Song("Valse lente", "Élan Trio", track=2, seconds=9, plays=True),
                    Song("Finale", "Élan Trio", track=3, seconds=13, plays=True),
                ],
                "Élan Trio",
            ),
            Absent("Wholedisc", titles_only=True),
        ],
    ),
    Case(
        "cue-gbk-crlf-wrong-extension",
        [
            Audio("CDImage.flac", seconds=24),
            Blob("CDImage.cue", GBK_CUE.replace("\n", "\r\n").encode("gbk")),
        ],
        [
            Album(
                "山水之间",
                [
                    Song("春天的河流", "沈听雪", track=1, seconds=8, plays=True),
                    Song("远处的钟声", "沈听雪", track=2, seconds=4, plays=True),
                    Song("落叶归根时", "沈听雪", track=3, seconds=12, plays=True),
                ],
                "沈听雪",
            ),
            Absent("CDImage", titles_only=True),
        ],
    ),
    Case(
        "lrc-gb2312",
        [
            replace(track("01.mp3", "纸做的小船", "唐小满", "河边练习曲"), seconds=8),
            Blob("01.lrc", GB2312_LRC.encode("gb2312")),
        ],
        [
            Album(
                "河边练习曲",
                [
                    Song(
                        "纸做的小船",
                        lyrics=[
                            (1000, "这是测试用的第一句"),
                            (3500, "第二句紧跟在后面"),
                            (6250, "第三句到这里结束"),
                        ],
                    )
                ],
            )
        ],
    ),
]

EMBEDDED_COLOURS = {"mp3": "red", "flac": "green", "m4a": "blue", "opus": "orange"}

COVERS = [
    Case(
        "cover-embedded",
        [
            replace(
                track(
                    f"{colour}/1.{extension}",
                    f"Study in {colour}",
                    "Swatch Club",
                    f"All {colour}",
                ),
                pictures={FRONT_COVER: colour},
            )
            for extension, colour in EMBEDDED_COLOURS.items()
        ],
        [
            Album(f"All {colour}", [f"Study in {colour}"], cover=colour)
            for colour in EMBEDDED_COLOURS.values()
        ],
    ),
    Case(
        "cover-folder-jpg",
        [
            *tracks("Edda Sunniva", "Mustard Fields", ["Pollen"]),
            Picture("Folder.JPG", "yellow"),
        ],
        [Album("Mustard Fields", ["Pollen"], cover="yellow")],
    ),
    Case(
        "cover-above-disc-folders",
        [
            *tracks(
                "Plum Choir",
                "Double Sleeve",
                ["Left Leaf"],
                folder="Set/CD1",
                discnumber="1",
            ),
            *tracks(
                "Plum Choir",
                "Double Sleeve",
                ["Right Leaf"],
                folder="Set/CD2",
                discnumber="2",
            ),
            Picture("Set/cover.jpg", "purple"),
        ],
        [Album("Double Sleeve", ["Left Leaf", "Right Leaf"], cover="purple")],
    ),
]

APPLE_DOUBLE = b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X        ".ljust(4096, b"\0")
MARKUP = """<script>alert("x")</script> Salt & 'Pepper' &amp; ]]>"""

FILES = [
    Case(
        "uppercase-extensions",
        [
            track(
                "ONE.MP3",
                "Loud One",
                "Caps Lock Band",
                "Eight Dot Three",
                tracknumber="1",
            ),
            track(
                "TWO.FLAC",
                "Loud Two",
                "Caps Lock Band",
                "Eight Dot Three",
                tracknumber="2",
            ),
            track(
                "THREE.M4a",
                "Loud Three",
                "Caps Lock Band",
                "Eight Dot Three",
                tracknumber="3",
            ),
        ],
        [
            Album(
                "Eight Dot Three",
                [Song(title, plays=True) for title in ("Loud One", "Loud Two", "Loud Three")],
            )
        ],
    ),
    Case(
        "macos-litter",
        [
            *tracks("Pippin Grove", "Windfalls", ["Core", "Peel"]),
            Blob("._01.mp3", APPLE_DOUBLE),
            Blob("._Forkghost.flac", APPLE_DOUBLE),
            Blob(".DS_Store", b"\x00\x00\x00\x01Bud1"),
        ],
        [Album("Windfalls", ["Core", "Peel"]), Absent("._01"), Absent("Forkghost")],
    ),
    Case(
        "synology-eadir",
        [
            *tracks("Rack Mount Five", "Spinning Disks", ["Parity"]),
            Blob("@eaDir/01.mp3/SYNOINDEX_MEDIA_INFO", b"22 serialization::archive"),
            track(
                "@eaDir/01.mp3/preview.mp3",
                "Indexghost",
                "Rack Mount Five",
                "Spinning Disks",
            ),
        ],
        [Album("Spinning Disks", ["Parity"]), Absent("Indexghost")],
    ),
    Case(
        "empty-and-truncated-files",
        [
            track(
                "1.mp3",
                "Before the Gap",
                "Gil Harrowby",
                "Bad Download",
                tracknumber="1",
            ),
            Blob("2 Stubfile.mp3", b""),
            Audio("3 Stubfile.flac", mangle=lambda data: data[:20]),
            Audio("4 Stubfile.m4a", mangle=lambda data: data[:40]),
            Audio("5 Stubfile.mp3", {"title": "Stubfile"}, mangle=lambda data: data[:16]),
            track(
                "6.mp3",
                "After the Gap",
                "Gil Harrowby",
                "Bad Download",
                tracknumber="6",
            ),
        ],
        [
            Album("Bad Download", ["Before the Gap", "After the Gap"]),
            Absent("Stubfile"),
        ],
    ),
    Case(
        "file-names-not-utf8",
        [
            track(
                os.fsdecode(path),
                title,
                "Old Zip",
                "Unpacked Badly",
                tracknumber=number,
            )
            for path, title, number in [
                ("专辑/01 歌曲.mp3".encode("gbk"), "First Survivor", "1"),
                ("专辑/02 ".encode("gbk") + b"d\xe9j\xe0.mp3", "Second Survivor", "2"),
            ]
        ],
        [
            Album(
                "Unpacked Badly",
                [
                    Song("First Survivor", plays=True),
                    Song("Second Survivor", plays=True),
                ],
            )
        ],
    ),
    Case(
        "markup-in-title",
        tracks("Angle <Brackets>", 'Say "When" & Stop', [MARKUP], "flac"),
        [Album('Say "When" & Stop', [Song(MARKUP, "Angle <Brackets>")], xml=True)],
    ),
    Case(
        "symlink-loop",
        [
            *tracks("Moebius Pair", "Round Again", ["Only Once"], folder="album"),
            Link("album/back", ".."),
            Link("ping", "pong"),
            Link("pong", "ping"),
        ],
        [Album("Round Again", ["Only Once"])],
    ),
]

SEARCHES = [
    search_case("search-pinyin", "Finder One", "Shelf One", {"yueguang": "月光"}),
    search_case(
        "search-pinyin-initials",
        "Finder Two",
        "Shelf Two",
        {"yg": "月光", "hdxz": "海的形状"},
    ),
    search_case(
        "search-simplified-and-traditional",
        "Finder Three",
        "Shelf Three",
        {"約定": "约定", "约定": "最初的約定"},
    ),
    search_case(
        "search-hiragana-and-katakana",
        "Finder Four",
        "Shelf Four",
        {"サクラ": "さくら", "さくら": "サクラ"},
    ),
    search_case("search-accents", "Finder Five", "Shelf Five", {"cafe": "Café"}),
    search_case(
        "search-one-character-mid-title",
        "Finder Six",
        "Shelf Six",
        {"萤": "夏夜萤火虫"},
    ),
    search_case(
        "search-full-width-latin",
        "Finder Seven",
        "Shelf Seven",
        {"jukebox": "ＪＵＫＥＢＯＸ", "ｖｏｒｔｅｘ": "Vortex"},
    ),
    search_case(
        "search-apostrophes",
        "Finder Eight",
        "Shelf Eight",
        {"dont": "Don't Wake the Cat", "can't swim": "Can\u2019t Swim Yet"},
    ),
    search_case(
        "search-polyphonic-characters",
        "Finder Nine",
        "Shelf Nine",
        {"yinyue": "音乐", "chongqing": "重庆"},
    ),
    Case(
        "search-romaji",
        tracks(
            "Finder Ten",
            "Shelf Ten",
            ["さくら日和", "サクラ前線", "Sakura Road", "ひまわり"],
        ),
        [
            Search("sakura", "さくら日和", "ひまわり"),
            Search("sakura", "サクラ前線", "ひまわり"),
            Search("さくら", "Sakura Road", "ひまわり"),
            Search("サクラ", "Sakura Road", "ひまわり"),
        ],
    ),
    Case(
        "search-words-in-any-order",
        tracks("Juniper Voss", "Shelf Eleven", ["Copper Kettle", "Linen Drawer"]),
        [
            Search(query, "Copper Kettle", "Linen Drawer")
            for query in ("kettle copper", "juniper kettle", "kettle voss copper")
        ],
    ),
]

CASES = [*ENCODINGS, *ALBUMS, *ARTISTS, *SIDECARS, *COVERS, *FILES, *SEARCHES]
