import EarshotAPI
import Library
import SystemSupport
import TestSupport
import Testing

/// How tags and paths become albums and artists.
@Suite struct AlbumTests {
    let library: TestLibrary

    init() async throws {
        library = try await TestLibrary()
    }

    @Test func aCompilationIsOneAlbumWithOrWithoutItsFlag() async throws {
        for (number, artist) in zip(1..., ["Ann", "Bob", "Cy"]) {
            try library.add("a/\(number).mp3", artist, by: artist, on: "Flagged", ["TCMP": "1"])
            try library.add("b/\(number).mp3", artist, by: artist, on: "Plain")
        }
        #expect(
            try await library.scanned() == [
                "Various Artists / Flagged: Ann, Bob, Cy", "Various Artists / Plain: Ann, Bob, Cy",
            ])
    }

    @Test func differingYearsAndAMissingAlbumArtistDoNotSplitAnAlbum() async throws {
        try library.add(
            "a/1.mp3", "One", by: "Ann", on: "Best", ["TDRC": "1990", "TPE2": "Ann", "TRCK": "1"])
        try library.add(
            "a/2.mp3", "Two", by: "Ann feat. Bob", on: "Best", ["TDRC": "1995-02-01", "TRCK": "2"])
        #expect(try await library.scanned() == ["Ann / Best: One, Two"])
    }

    @Test func twoAlbumsOfOneTitleStayTwo() async throws {
        try library.add("a/1.mp3", "Blue", by: "Ann", on: "Ann", ["TDRC": "1994", "TRCK": "1"])
        try library.add("b/1.mp3", "Green", by: "Ann", on: "Ann", ["TDRC": "2001", "TRCK": "1"])
        try library.add("c/1.mp3", "Hit", by: "Bob", on: "Greatest Hits", ["TRCK": "1"])
        try library.add("c/2.mp3", "Miss", by: "Cy", on: "Greatest Hits", ["TRCK": "1"])
        #expect(
            try await library.scanned().sorted() == [
                "Ann / Ann: Blue", "Ann / Ann: Green", "Bob / Greatest Hits: Hit", "Cy / Greatest Hits: Miss",
            ])
    }

    @Test(arguments: [
        ["CD1", "CD2"], ["Disc One", "Disc Two"], ["Set (Disk 1)", "Set (Disk 2)"], ["第一碟", "第二碟"],
        ["Disc I", "Disc II"], ["ＣＤ１", "ＣＤ２"], ["1", "2"], ["Side A", "Side B"], ["CD", "Bonus CD"],
    ])
    func discFoldersMakeOneAlbum(folders: [String]) async throws {
        for (folder, title) in zip(folders, ["Zed", "Abe"]) {
            try library.add("Set/\(folder)/1.mp3", title, by: "Ann", on: "Set", ["TRCK": "1/12"])
        }
        #expect(try await library.scanned() == ["Ann / Set: Zed, Abe"])
        #expect(try await library.tracks().map(\.disc) == [1, 2])
    }

    @Test(arguments: [["1-02", "2-01"], ["101", "201"]])
    func discsInOneFolderAreToldByTheirFileNames(names: [String]) async throws {
        for (name, title) in zip(names, ["Zed", "Abe"]) {
            try library.add(
                "Set/\(name) \(title).mp3", title, by: "Ann", on: "Set", ["TRCK": String(name.suffix(2))])
        }
        #expect(try await library.scanned() == ["Ann / Set: Zed, Abe"])
        #expect(try await library.tracks().map(\.disc) == [1, 2])
    }

    @Test func albumsThatAreCalledByNumbersAreNotDiscs() async throws {
        for name in ["1", "2"] { try library.add("Ann/\(name)/1.mp3", "Song", by: "Ann", on: name) }
        #expect(try await library.scanned() == ["Ann / 1: Song", "Ann / 2: Song"])
        #expect(try await library.tracks().map(\.disc) == [nil, nil])
    }

    @Test func oneArtistsFlaggedBestOfAndTheirDuetsAreTheirOwn() async throws {
        for (number, guest) in zip(1..., ["Bob", "Cy", "Di"]) {
            try library.add(
                "a/\(number).mp3", "\(number)", by: "Ann", on: "Best", ["TCMP": "1", "TRCK": "\(number)"])
            try library.add("b/\(number).mp3", guest, by: "Ann & \(guest)", on: "Duets")
        }
        #expect(try await library.scanned() == ["Ann / Best: 1, 2, 3", "Ann / Duets: Bob, Cy, Di"])
    }

    @Test func aStrayJoinsTheAlbumThatFillsItsFolderInTheOrderOfTheNames() async throws {
        for number in [10, 2, 9, 1] {
            try library.add("a/part \(number).MP3", "\(number)", by: "Ann", on: "First")
        }
        try library.write(Samples.mp3(["TIT2": "3"]), to: "a/Part 3.mp3")
        try library.write(Samples.mp3([:]), to: "b/Interlude 10.mp3")
        try library.write(Samples.mp3([:]), to: "b/Interlude 9.MP3")
        #expect(
            try await library.scanned() == [
                "Ann / First: 1, 2, 3, 9, 10", "Unknown Artist / b: Interlude 9, Interlude 10",
            ])
    }

    @Test(arguments: [
        "Rock/Ann - First (1999) [FLAC]/0# - %", "Ann/Albums/1999 - First/(0#) %",
        "Ann/First/Ann - First - 0# - %", "Ann/First/Track 0# - %", "Ann/First/A# %", "Ann/First/0#.Ann-%",
    ])
    func everyUsualWayToNameAFileIsUnderstood(pattern: String) async throws {
        for (number, title) in [("1", "Zed"), ("2", "Abe")] {
            try library.write(
                Samples.mp3([:]),
                to: FilePath(pattern.replacing("#", with: number).replacing("%", with: title) + ".mp3"))
        }
        #expect(try await library.scanned() == ["Ann / First: Zed, Abe"])
        #expect(try await library.tracks().map(\.number) == [1, 2])
    }

    @Test func aHiddenTrackNumberedZeroComesFirst() async throws {
        for name in ["01 - Abe", "00 - Zed"] {
            try library.write(Samples.mp3([:]), to: "Ann/First/\(name).mp3")
        }
        #expect(try await library.scanned() == ["Ann / First: Zed, Abe"])
    }

    @Test func aGoodPathBeatsTagsThatSayNothing() async throws {
        try library.add("何勇/垃圾场/01 - 钟鼓楼.mp3", "???", by: "??", on: "???")
        try library.add("Ann/First/01 - Real.mp3", "Track 01", by: "Unknown Artist", on: "Unknown Album")
        #expect(try await library.scanned() == ["Ann / First: Real", "何勇 / 垃圾场: 钟鼓楼"])
    }

    @Test func theSidesOfARecordAreNumberedThrough() async throws {
        for (name, place) in zip(["x", "y", "z"], ["B1", "A2", "A1"]) {
            try library.add("a/\(name).mp3", place, by: "Ann", on: "Vinyl", ["TRCK": place])
        }
        #expect(try await library.scanned() == ["Ann / Vinyl: A1, A2, B1"])
        #expect(try await library.tracks().map(\.number) == [1, 2, 3])
    }

    @Test(arguments: [
        ("AC/DC", ["AC/DC"]), ("Simon & Garfunkel", ["Simon & Garfunkel"]),
        ("Earth, Wind & Fire", ["Earth, Wind & Fire"]), ("Little Feat & Friends", ["Little Feat & Friends"]),
        ("AC / DC", ["AC / DC"]), ("Ann feat. Simon and Garfunkel", ["Ann", "Simon and Garfunkel"]),
        ("Ann feat. Bob & Cy", ["Ann", "Bob", "Cy"]), ("Ann (ft. Bob)", ["Ann", "Bob"]),
        ("Ann; Bob", ["Ann", "Bob"]), ("Ann\u{0}Bob", ["Ann", "Bob"]),
        ("周杰倫/費玉清", ["周杰倫", "費玉清"]),
        ("Ann feat. Earth, Wind & Fire", ["Ann", "Earth, Wind & Fire"]),
        ("Ann feat. Sonny & Cher", ["Ann", "Sonny & Cher"]),
    ])
    func aCreditNamesItsArtists(credit: String, names: [String]) async throws {
        try library.add("a/1.mp3", "Song", by: credit, on: "First")
        try await library.scanner.scan()
        #expect(try await library.tracks()[0].artists.map(\.name) == names)
    }

    @Test(arguments: [
        ["Björk", "BJO\u{308}RK", "björk"], ["周杰倫", "周杰伦"], ["The Band", "Band, The", "band"],
        ["Sam & Ann", "Sam and Ann"], ["宇多田ヒカル", "宇多田 ヒカル", "宇多田ﾋｶﾙ"],
    ])
    func everySpellingOfANameIsOneArtist(spellings: [String]) async throws {
        for (place, name) in spellings.enumerated() {
            try library.add("\(place)/1.mp3", "Song", by: name, on: "\(place)")
        }
        try await library.scanner.scan()
        #expect(try await library.artists().map(\.albumCount) == [spellings.count])
    }

    @Test func musicBrainzIDsJoinNamesAndPartNamesakes() async throws {
        for (place, (name, digit)) in [("Faye Wong", "1"), ("王菲", "1"), ("Nirvana", "2"), ("Nirvana", "3")]
            .enumerated()
        {
            let id = "MusicBrainz Artist Id\u{0}\(digit)0000000-0000-4000-8000-000000000000"
            try library.add("\(place)/1.mp3", "Song", by: name, on: "\(place)", ["TXXX": id])
        }
        try await library.scanner.scan()
        #expect(
            try await library.artists().map { "\($0.name) \($0.albumCount)" } == [
                "Faye Wong 2", "Nirvana 1", "Nirvana 1",
            ])
    }

    @Test func untaggedFilesAreNamedFromTheirPaths() async throws {
        for name in [
            "Ann/2001 - First/02 - Two.mp3", "Ann/2001 - First/01. One.mp3",
            "Bob - Second (1999)/99 Balloons.mp3",
        ] {
            try library.write(Samples.mp3([:]), to: FilePath(name))
        }
        #expect(try await library.scanned() == ["Ann / First: One, Two", "Bob / Second: 99 Balloons"])
        #expect(try await library.albums().map(\.year) == [2001, 1999])
    }

    @Test(arguments: [
        ("周杰倫", "晴天", Region.china, "Z"), ("曾轶可", "狮子座", .china, "Z"),
        ("S.H.E", "不想長大", .china, "S"), ("さだまさし", "秋桜", .japan, "S"),
        ("中島みゆき", "糸", .japan, "N"), ("椎名林檎", "本能", .japan, "S"),
        ("YOASOBI", "夜に駆ける", .japan, "Y"), ("아이유", "좋은 날", .korea, "A"),
        ("김광석", "일어나", .korea, "K"), ("The Beatles", "Help!", .western, "B"),
        ("Édith Piaf", "Milord", .western, "E"), ("Кино", "Звезда", .other, "K"),
        ("2Pac", "Changes", .western, "#"),
    ])
    func anArtistHasARegionAndALetter(
        name: String, title: String, region: Region, letter: String
    ) async throws {
        try library.add("a/1.mp3", title, by: name, on: title)
        try await library.scanner.scan()
        let artist = try await library.artists()[0]
        #expect(artist.region == region)
        #expect(artist.letter == letter)
    }

    @Test func aSortTagDecidesTheLetterAndTheOwnerOverridesBothForGood() async throws {
        try library.add("a/1.mp3", "Song", by: "Faye Wong", on: "First", ["TSOP": "Wong, Faye"])
        try await library.scanner.scan()
        let artist = try await library.artists()[0]
        #expect(artist.letter == "W" && artist.region == .western)

        _ = try await library.musicLibrary.file(
            artist.id, as: Filing(region: .china, sortName: "Fei"), for: library.viewer)
        try await library.move("a", to: "b")
        try library.add("c/1.mp3", "Other", by: "Faye Wong", on: "Second")
        try await library.scanner.scan()
        #expect(try await library.artists().map { "\($0.region) \($0.letter)" } == ["china F"])
        #expect(
            try await library.musicLibrary.file(
                artist.id, as: Filing(region: nil, sortName: " "), for: library.viewer
            ).letter == "W")
    }

    @Test(arguments: [
        ("GBK", "邓丽君", "甜蜜蜜"), ("BIG5", "張惠妹", "聽海"), ("SHIFT_JIS", "美空ひばり", "悲しい酒"),
        ("SHIFT_JIS", "ｽﾋﾟｯﾂ", "ﾛﾋﾞﾝｿﾝ"), ("LATIN1", "Ed", "÷"), ("EUC-KR", "김광석", "거리에서"),
        ("CP1251", "Кино", "Звезда"), ("LATIN1", "Mötley Crüe", "Déjà vu"),
    ])
    func legacyTextIsRepairedInTagsNamesLyricsAndPlaylists(
        encoding: String, artist: String, title: String
    ) async throws {
        let disguisedArtist = try await artist.disguised(in: encoding)
        let disguisedTitle = try await title.disguised(in: encoding)
        let stem = try await title.bytes(in: encoding)
        try library.add(
            "a" / FilePath(bytes: stem + ".mp3".utf8), disguisedTitle, by: disguisedArtist, on: disguisedTitle
        )
        try library.write("[00:01.00]".utf8 + stem, to: "a" / FilePath(bytes: stem + ".lrc".utf8))
        try library.write("a\\".utf8 + stem + ".mp3\r\n".utf8, to: "list.m3u")

        #expect(try await library.scanned() == ["\(artist) / \(title): \(title)"])
        let track = try await library.tracks()[0]
        #expect(track.file.path == "a/\(title).mp3")
        #expect(
            try await library.read { try $0.lyrics(of: track.item.id) }.map(\.lines) == [
                [.init(start: 1000, text: title)]
            ])
        #expect(try await library.filePlaylists().map(\.trackCount) == [1])
    }
}
