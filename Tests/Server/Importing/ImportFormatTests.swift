import EarshotAPI
import EarshotModel
import Foundation
import Library
import SystemSupport
import TestSupport
import Testing

@testable import Importing

/// Files as services write them, and as people then save them.
@Suite struct ImportFormatTests {
    static let scrobbles = """
        周杰倫,葉惠美,晴天,31 Jan 2021 12:34
        "Tyler, The Creator",,"A ""Boy\"\"",01 Feb 2021 09:05

        """
    static let scrobbled = ["晴天 / 周杰倫 / 葉惠美: 1612096440", "A \"Boy\" / Tyler, The Creator / : 1612170300"]

    @Test(arguments: [
        scrobbles, "\u{FEFF}" + scrobbles.replacing("\n", with: "\r\n"),
        scrobbles.replacing("\n", with: "\r"),
        "My scrobbles,,,\n,,,\n" + scrobbles + ",,,\n", "歌手,专辑,歌曲,时间\n" + scrobbles,
        "Wykonawca,Płyta,Utwór,Data\n" + scrobbles,
        "sep=;\n周杰倫;葉惠美;晴天;31.01.2021 12:34\nTyler, The Creator;;\"A \"\"Boy\"\"\";01.02.2021 09:05",
        "周杰倫\t葉惠美\t晴天\t1/31/21 12:34 PM\nTyler, The Creator\t\tA \"Boy\"\t2/1/21 9:05 AM",
        "周杰倫,葉惠美,晴天,2021/1/31 下午 12:34\n\"Tyler, The Creator\",,A \"Boy\",2021/2/1 上午 9:05",
        "周杰倫 , 葉惠美 , 晴天 , 31-Jan-21 12:34\n \"Tyler, The Creator\" ,,A \"Boy\",2021-02-01T10:05:00+01:00",
        """
        uts,utc_time,artist,artist_mbid,album,album_mbid,track,track_mbid
        1612096440,"31 Jan 2021, 12:34",周杰倫,,葉惠美,,晴天,
        1.61E+09,"01 Feb 2021, 09:05","Tyler, The Creator",,,,A "Boy",
        """,
        """
        Track;Artist;Album;UTS
        晴天;周杰倫;葉惠美;1.612.096.440
        A "Boy";Tyler, The Creator;;1612170300,0
        """,
        """
        {"recenttracks": {"track": {"name": "晴天", "artist": {"#text": "周杰倫"}, "album": {"#text": "葉惠美"},
            "date": {"uts": "1612096440"}}}}
        {"track": [{"name": "Now", "artist": {"name": "Playing"}},
            {"name": "A \\"Boy\\"", "artist": {"name": "Tyler, The Creator"}, "date": {"uts": 1612170300}}]}
        """,
        "Artist;Album;AlbumId;Track;Date#lin\n周杰倫;葉惠美;;晴天;1612096440000\nTyler, The Creator;;;A \"Boy\";1612170300000",
        """
        {"username": "lin", "scrobbles": [{"track": "晴天", "artist": "周杰倫", "album": "葉惠美", "date": 1612096440000},
            {"track": "A \\"Boy\\"", "artist": "Tyler, The Creator", "album": "", "date": 1612170300000}]}
        """,
    ])
    func scrobblesReadTheSameHoweverTheyWereSaved(text: String) throws {
        let contents = try read(text)
        #expect(contents.plays == Self.scrobbled)
        #expect(contents.summary.formats == [.lastFM])
    }

    @Test(arguments: ["UTF-16", "UTF-16BE", "GB18030", "BIG5"])
    func anEncodingChangesNothing(encoding: String) async throws {
        #expect(try read(files: ["a": await Self.scrobbles.bytes(in: encoding)]).plays == Self.scrobbled)
    }

    @Test func oneDateShowsTheOrderOfAllAndOtherwiseTheLineIsNamed() throws {
        let text = "Ann,,One,01/02/2021 09:05\nAnn,,Two,03/02/2021 09:05\n"
        #expect(refusal(of: text) == .importDateAmbiguous(file: "a.txt", line: 1, text: "01/02/2021 09:05"))
        #expect(try read(text + "Ann,,Three,31/01/2021 12:34").plays[0] == "One / Ann / : 1612170300")
        #expect(
            refusal(of: Self.scrobbles + "Ann,,One,soon")
                == .importDateInvalid(file: "a.txt", line: 3, text: "soon"))

        let undated = try read(
            Self.scrobbles + "Ann,,One,\nAnn,,Two,01 Jan 1970 00:00\nAnn,,Three,01 Jan 2140 00:00")
        #expect(undated.plays == Self.scrobbled && undated.summary.undatedPlays == 3)
    }

    @Test(arguments: [
        """
        "Track URI","Track Name","Artist URI(s)","Artist Name(s)","Album Name","Track Duration (ms)"
        "spotify:track:1","Sweet","spotify:artist:1","Tyler\\, The Creator, Kali","Boy","198093"
        """,
        """
        トラックURI,トラック名,アーティストURI,アーティスト名,a,b,c,d,e,f,ディスク番号,g,トラックの長さ（ミリ秒）,h,i,j,ISRC,k,追加日時
        spotify:track:1,Sweet,spotify:artist:1,"Tyler\\, The Creator, Kali",,Boy,,,,,1,3,"198,093",,,,UK4UP1300002,,
        """,
        """
        Track URI,Track Name,Album Name,Artist Name(s),Release Date,Duration (ms),Popularity
        spotify:track:1,Sweet,Boy,"Tyler, The Creator;Kali",2017,198093,4
        """,
    ])
    func bothOfExportifysDialectsInAnyLanguage(text: String) throws {
        let account = try read(files: [
            "road_trip.csv": Array(text.utf8), "liked_songs.csv": Array(text.utf8),
        ]).accounts[0]
        let query = account.items[0].query
        #expect(account.playlists.map(\.name) == ["road trip"] && account.items.count == 1)
        #expect(query.title == "Sweet" && query.album == "Boy" && query.duration == 198_093)
        #expect(query.artists == ["Tyler, The Creator", "Kali"])
        #expect(account.items[0].marks.favourite != nil)
    }

    @Test func spotifysPlaysBeginWhenTheyBeganAndShortOnesAndRepeatsAreLeftOut() throws {
        func stream(_ title: String?, _ played: Int, _ more: String = "") -> String {
            let name = title.map { "\"\($0)\"" } ?? "null"
            return
                #"{"ts": "2021-01-31T12:34:00Z", "ms_played": \#(played), "master_metadata_track_name": \#(name)\#(more)}"#
        }
        let streams = [
            stream("Online", 40_000, #", "offline": false, "offline_timestamp": 1500000000"#),
            stream("Online", 41_000),
            stream("Seconds", 40_000, #", "offline": true, "offline_timestamp": 1600000000"#),
            stream("Milliseconds", 40_000, #", "offline": true, "offline_timestamp": 1600000001000"#),
            stream("Paused", 40_000, #", "offline": false, "offline_timestamp": 1612095000"#),
            stream("Unknown", 40_000, #", "offline": true, "offline_timestamp": 0"#),
            stream("Skipped", 29_999),
            stream(nil, 900_000),
            #"{"endTime": "2021-01-31 12:34", "trackName": "Recent", "msPlayed": 60000}"#,
        ]
        let contents = try read("[\(streams.joined(separator: ",\n"))]")
        #expect(
            contents.plays == [
                "Online /  / : 1612096400", "Seconds /  / : 1600000000", "Milliseconds /  / : 1600000001",
                "Paused /  / : 1612095000", "Unknown /  / : 1612096400", "Recent /  / : 1612096380",
            ])
        #expect(contents.summary.shortPlays == 1 && contents.summary.otherRecords == 1)
        #expect(refusal(of: "[\(streams[0]),\n\(streams[1]),\n") == .importDamaged(file: "a.txt", line: 3))
    }

    @Test func spotifysAccountDataHasFavouritesAndPlaylists() throws {
        let library =
            #"{"tracks": [{"artist": "Ann", "album": "Red", "track": "One"}], "albums": [], "artists": [{"name": "Bob"}]}"#
        let lists =
            #"{"playlists": [{"name": "Mix", "items": [{"track": null}, {"track": {"trackName": "Two"}}]}]}"#
        let account = try read(library + lists).accounts[0]
        #expect(account.items.filter { $0.marks.favourite != nil }.map(\.subject) == [.track, .artist])
        #expect(account.playlists.map(\.entries.count) == [1])
    }

    @Test func aPlayersTableOfSongsKeepsItsRatingsAndCounts() throws {
        let marks = try read("名称\t艺人\t播放次数\t我的评分\n晴天\t周杰伦\t42\t80").accounts[0].items.map(\.marks)
        #expect(marks.map(\.playCount?.value) == [42] && marks.map(\.rating?.value) == [4])
    }

    @Test func listenBrainzsLovedRecordingsBecomeFavourites() throws {
        let text = """
            {"recording_mbid": "AB-1", "score": 1, "created": 1600000000}
            {"recording_mbid": "ab-2", "score": -1, "created": 1600000000}
            """
        let items = try read(text).accounts[0].items
        #expect(items.map(\.query.likelyMusicBrainzID) == ["ab-1"])
        #expect(items[0].marks.favourite == .init(true, at: 1_600_000_000_000))
    }

    static let iTunes = """
        <?xml version="1.0"?><!DOCTYPE plist [<!ENTITY secret SYSTEM "file:///etc/hostname">]>
        <plist><dict><key>Tracks</key><dict>
        <key>1</key><dict><key>Track ID</key><integer>1</integer><key>Name</key><string>A\u{1}B&secret; &#38; C</string>
            <key>Location</key><string>file://localhost/G:/Bjo%CC%88rk/1.mp3</string><key>Favorited</key><true/>
            <key>Rating</key><integer>60</integer><key>Rating Computed</key><true/><key>Album</key><string>Post</string>
            <key>Album Rating</key><integer>60</integer><key>Play Count</key><integer>3</integer>
            <key>Play Date UTC</key><date>2140-02-06T06:28:16Z</date></dict>
        <key>2</key><dict><key>Track ID</key><integer>2</integer><key>Podcast</key><true/></dict></dict>
        <key>Playlists</key><array><dict><key>Name</key><string>Library</string><key>Master</key><true/></dict>
        <dict><key>Name</key><string>Talk</string><key>Playlist Items</key><array><dict><key>Track ID</key><integer>2</integer></dict></array></dict>
        <dict><key>Name</key><string>Mine</string><key>Playlist Items</key><array><dict><key>Track ID</key><integer>1</integer></dict></array></dict>
        </array></dict></plist>
        """

    @Test func iTunesGivesOnlyTheListenersOwnMarks() throws {
        let account = try read(Self.iTunes).accounts[0]
        let track = account.items[0]
        #expect(track.query.title == "A B & C" && track.query.path == "//localhost/G:/Björk/1.mp3")
        #expect(
            track.marks.rating == nil && track.marks.favourite != nil
                && track.marks.playCount == .init(3, at: nil))
        #expect(account.items[1].subject == .album && account.items[1].marks.rating?.value == 3)
        #expect(account.playlists.map(\.name) == ["Mine"])
        #expect(refusal(of: String(Self.iTunes.dropLast(100)))?.code == .badRequest)
    }

    @Test func namesThatAnotherProgramTookForLatin1AreRepaired() async throws {
        let names = try await "周杰伦,叶惠美,以父之名".disguised(in: "GB18030")
        #expect(try read("\(names),31 Jan 2021 12:34").plays == ["以父之名 / 周杰伦 / 叶惠美: 1612096440"])
    }

    @Test func linesOfSongsAreAPlaylistAndOtherTextIsNot() throws {
        let account = try read("1. 晴天 - 周杰伦\r\n\r\n许美静—遗憾\nJóga\tBjörk\n").accounts[0]
        #expect(account.items.map(\.query.label) == ["1. 晴天 - 周杰伦", "许美静 - 遗憾", "Jóga - Björk"])
        #expect(account.playlists.map(\.name) == ["a"])
        #expect(try read("Title,Artist,Date\n晴天,周杰伦,2003-07-31").summary.formats == [.songList])
        for text in [
            "Dear Ann,\nhow are you?\nBob", "<html><p>a - b</p></html>", #"{"name": "a - b"}"#,
            "\0\u{1}\u{2}\u{3}",
        ] {
            #expect(refusal(of: text) == .importFormatUnknown(file: "a.txt"))
        }
    }

    @Test func archivesAreUnpackedTwiceAndNameWhatTheyCannotGive() async throws {
        let scratch = try Scratch()
        try scratch.write(Self.scrobbles.utf8, to: "历史/scrobbles.csv")
        try scratch.write("Thank you.".utf8, to: "历史/说明.txt")
        try scratch.write("x".utf8, to: "__MACOSX/._scrobbles.csv")
        try scratch.write("<workbook/>".utf8, to: "xl/workbook.xml")
        let script =
            "cd \"$0\"; python3 -m zipfile -c a.zip 历史 __MACOSX; tar czf b.tgz a.zip; python3 -m zipfile -c c.xlsx xl"
        try await run("sh", ["-c", FilePath(script), scratch.path])
        func bytes(_ name: FilePath) throws -> [UInt8] { try (scratch.path / name).contents(limit: 1 << 20) }

        let contents = try read(files: ["b": bytes("b.tgz")])
        #expect(contents.plays == Self.scrobbled && contents.summary.unreadFiles == ["说明.txt"])
        #expect(refusal(of: try bytes("c.xlsx")) == .importIsSpreadsheet(file: "a.txt"))
        #expect(
            refusal(of: Array(try bytes("b.tgz").dropLast(60))) == .importDamaged(file: "a.txt", line: nil))
    }

    @Test func noFileCrashesAReaderOrGivesAMarkOutOfRange() {
        let samples = [
            Self.scrobbles, Self.iTunes, "晴天 - 周杰伦\n#EXTM3U",
            "Track Name,Artist Name(s),Duration (ms)\nA,B,198093",
            #"[{"ts": "2021-01-31T12:34:00Z", "ms_played": 40000, "master_metadata_track_name": "A", "offline": true, "offline_timestamp": 1600000000}]"#,
            #"{"listened_at": 1612096440, "track_metadata": {"track_name": "A", "additional_info": {"duration": 3}}}"#,
            #"{"id": "a", "kind": "track", "type": "star", "title": "A", "rating": 4, "duration": 9, "start": 0, "time": "2021-01-31T12:34:00Z"}"#,
        ]
        fuzz(samples) { bytes in
            do {
                let contents = try read(files: ["a": bytes])
                for marks in contents.accounts.flatMap(\.items).map(\.marks) {
                    try #require(marks.plays.allSatisfy { (1...contents.now).contains($0) })
                    try #require((1...5).contains(marks.rating?.value ?? 1))
                }
                return "\(contents.summary.formats) \(contents.accounts.map(\.items.count))"
            } catch let error as APIError {
                return "\(error.code)"
            }
        }
    }

    private func read(_ text: String) throws -> ImportContents {
        try read(files: ["a.txt": Array(text.utf8)])
    }

    private func read(files: [FilePath: [UInt8]]) throws -> ImportContents {
        let folder = try WorkingFolder(in: FilePath(NSTemporaryDirectory()))
        defer { withExtendedLifetime(folder) {} }
        let sources = try files.map { name, bytes in
            try (folder.path / name).write(bytes)
            return SourceFile(name: name, path: folder.path / name)
        }
        let contents = ImportContents()
        try SourceFileReader.read(sources, workingIn: folder.path, into: contents, until: Cancellation())
        return contents
    }

    private func refusal(of text: String) -> ErrorReason? { refusal(of: Array(text.utf8)) }

    private func refusal(of bytes: [UInt8]) -> ErrorReason? {
        #expect(throws: APIError.self) { try read(files: ["a.txt": bytes]) }?.reason
    }
}

extension ImportContents {
    fileprivate var plays: [String] {
        accounts.flatMap(\.items).flatMap { item in
            let names = [item.query.title, item.query.artists.first, item.query.album].map { $0 ?? "" }
            return item.marks.plays.map { "\(names.joined(separator: " / ")): \($0 / 1000)" }
        }
    }
}
