import Accounts
import Database
import EarshotAPI
import EarshotModel
import Foundation
import Library
import Listening
import SystemSupport
import TestSupport
import Testing
import Tidy

@Suite struct StatisticsTests {
    private static let now = "2025-03-15T20:00:00Z"

    let library: TestLibrary

    init() async throws {
        library = try await TestLibrary(rootNames: ["other"])
        try library.add("Red/1.mp3", "Amber", by: "Ann", on: "Red", ["TCON": "Jazz", "TPE2": "Ann"])
        try library.add(
            "Red/2.mp3", "Duet", by: "Ann feat. Bob", on: "Red", ["TCON": "jazz;Soul", "TPE2": "Ann"])
        try library.add("Blue/1.mp3", "Cobalt", by: "Bob", on: "Blue", ["TCON": "Rock"])
        try library.add("Book/1.mp3", "Chapter", by: "Dee", on: "Book", ["TCON": "Audiobook"])
        try library.write(Samples.mp3(["TIT2": "Nameless"]), to: "Nameless.mp3")
        let elsewhere = Samples.mp3(["TIT2": "Far", "TPE1": "Cy", "TALB": "Green", "TCON": "Folk"])
        try library.scratch.write(elsewhere, to: "other/Green/1.mp3")
        try await library.scanner.scan()
    }

    @Test func topListsCountEveryCreditedArtistAndEveryGenre() async throws {
        try await play("Amber", times: 2)
        try await play("Duet", times: 4)
        try await play("Cobalt", times: 1)
        try await play("Nameless", times: 3)
        try await play("Chapter", times: 9)

        let found = try await statistics("2025")
        #expect(
            found.songs.map { "\($0.title) \($0.plays)" } == ["Duet 4", "Nameless 3", "Amber 2", "Cobalt 1"])
        #expect(found.artists.map { "\($0.name) \($0.plays)" } == ["Ann 6", "Bob 5"])
        #expect(found.genres.map { "\($0.name) \($0.plays)" } == ["Jazz 6", "Soul 4", "Rock 1"])
        #expect(found.albums.map(\.plays) == [6, 3, 1])
        #expect(found.albums.first?.album?.title == "Red")
        let length = try #require(found.songs.first?.item?.duration)
        #expect(found.totals.listeningTime == 10 * length)
        #expect(found.totals.plays == 10 && found.totals.songs == 4)
        #expect(found.totals.albums == 3 && found.totals.artists == 2)
    }

    @Test(arguments: [
        ("last7Days", "2025-03-10 2025-03-16 day 7"), ("last30Days", "2025-02-15 2025-03-16 day 30"),
        ("last12Months", "2024-04-01 2025-03-16 month 12"), ("2024", "2024-01-01 2024-12-31 month 12"),
        ("2024-03-01..2024-02-28", "2024-02-28 2024-03-01 day 3"),
        ("2010-06-15..2020-01-01", "2010-06-15 2020-01-01 year 11"),
        ("allTime", "2025-03-16 2025-03-16 day 1"),
    ])
    func aPeriodHasEveryBucketEvenWithoutPlays(period: String, expected: String) async throws {
        let found = try await statistics(period, in: "Asia/Tokyo")
        #expect(
            "\(found.firstDay) \(found.lastDay) \(found.charts.unit) \(found.charts.timeline.count)"
                == expected)
        #expect(found.charts.timeline.first?.firstDay == found.firstDay)
    }

    @Test func aPeriodOrATimeZoneThatDoesNotExistIsRefused() async throws {
        let periods = [
            "", "week", "25", "1969", "9999", "2025-02-30..2025-03-01", "2025-13-01..2025-03-01",
            "2025-01-01",
            "2025-01-01..", "2025-1-1..2025-1-2", "2025-99999999999-01..2025-01-01",
        ]
        for period in periods {
            await expectRefusal(.badRequest) { try await statistics(period) }
        }
        await expectRefusal(.badRequest) { try await statistics("2025", in: "Mars/Olympus") }
    }

    @Test func hoursFollowDaylightSavingAndHalfHourZones() async throws {
        // New York's clocks went from 02:00 to 03:00 at 07:00 UTC.
        try await play("Amber", at: "2025-03-09T06:59:59Z")
        try await play("Amber", at: "2025-03-09T07:00:00Z")
        let newYork = try await statistics("last7Days", in: "America/New_York").charts
        #expect(newYork.hours[0...4] == [0, 1, 0, 1, 0])
        #expect(newYork.weekdays == [0, 0, 0, 0, 0, 0, 2])

        try await play("Amber", at: "2023-12-31T18:29:59Z")
        try await play("Cobalt", at: "2023-12-31T18:30:00Z")
        #expect(try await statistics("2023", in: "Asia/Kolkata").songs.map(\.title) == ["Amber"])
        #expect(try await statistics("2024", in: "Asia/Kolkata").songs.map(\.title) == ["Cobalt"])
        #expect(try await years(in: "Asia/Kolkata") == [2025, 2024, 2023])
        #expect(try await years(in: "UTC") == [2025, 2023])
        #expect(try await years(in: "GMT+0530") == [2025, 2024, 2023])
    }

    @Test func aListenerSeesOnlyTheirOwnPlaysInTheirOwnFolders() async throws {
        try await play("Amber", at: "2023-05-01T12:00:00Z")
        try await play("Far", at: "2024-05-01T12:00:00Z")
        let guest = try await library.addUser("guest")
        let otherFolder = try await library.addUser("limited", hearing: "other").roots
        let limited = Viewer(user: library.viewer.user, roots: otherFolder)

        for period in ["allTime", "2023-01-01..2024-12-31"] {
            let ofGuest = try await statistics(period, as: guest)
            #expect(ofGuest.totals == ListeningTotals() && ofGuest.charts.hours[12] == 0)
            let found = try await statistics(period, as: limited)
            let names = [found.songs.map(\.title), found.artists.map(\.name), found.genres.map(\.name)]
            #expect(names == [["Far"], ["Cy"], ["Folk"]])
            #expect(found.charts.hours[12] == 1)
        }
        #expect(try await statistics("allTime", as: limited).firstDay == "2024-05-01")
        #expect(try await years(in: "UTC", as: limited) == [2024])
        #expect(try await years(in: "UTC", as: guest) == [])
    }

    @Test(arguments: ["allTime", "2025"])
    func missingMusicKeepsItsPlaysAndItsNames(period: String) async throws {
        try await play("Far", times: 2)
        try library.scratch.write(Samples.mp3(["TIT2": "Stays"], frames: 400), to: "other/Stays.mp3")
        try await run("rm", ["-r", library.scratch.path / "other/Green"])
        try await library.scanner.scan()

        let found = try await statistics(period)
        #expect(found.songs == [TopSong(title: "Far", artistName: "Cy", plays: 2, item: nil)])
        #expect(found.albums == [TopAlbum(title: "Green", artistName: "Cy", plays: 2, album: nil)])
        #expect(found.artists == [TopArtist(name: "Cy", plays: 2, artist: nil)])
        #expect(found.charts.hours[12] == 2)
    }

    @Test func mergedAlbumsCountAsOneAlsoWithTheirMissingSongs() async throws {
        try await play("Amber", times: 2)
        try await play("Cobalt", times: 1)
        let red = try await library.track("Amber").albumID
        let blue = try await library.track("Cobalt").albumID
        try await run("rm", [library.music / "Red/1.mp3"])
        try await library.scanner.scan()
        try await library.applyEdit { try MergePlanner($0).plan(merging: red, into: blue) }
        #expect(try await statistics("2025").albums.map { "\($0.title) \($0.plays)" } == ["Blue 3"])
    }

    @Test func importedCountsWithoutDatesAreOnlyInAllTime() async throws {
        try await play("Amber", times: 2)
        let cobalt = try await library.track("Cobalt").item.id.rawValue
        try await library.musicLibrary.write(for: library.viewer) { editor in
            let writer = ImportWriter(editor, import: 1)
            let time = try Self.time("2025-01-01T09:00:00Z")
            try writer.addPlays([(cobalt, time, true)])
            try writer.add(
                .init(count: 40, playedAt: time, countedUntil: time, hasAllPlays: false), to: cobalt,
                place: 0, source: "iTunes"
            )
            try writer.outdateTotals(of: [cobalt])
            while try writer.recountTotals() {}
        }

        let all = try await statistics("allTime")
        #expect(all.artists.map { "\($0.name) \($0.plays)" } == ["Bob 40", "Ann 2"])
        #expect(all.totals.plays == 42 && all.totals.playsWithoutDates == 39)
        #expect(all.charts.hours[9] == 1 && all.charts.hours[12] == 2)
        let year = try await statistics("2025")
        #expect(year.totals.plays == 3 && year.totals.playsWithoutDates == 0)
    }

    @Test(arguments: ["allTime", "2025"])
    func anOutsideSongCountsAsASong(period: String) async throws {
        try await library.musicLibrary.write(for: library.viewer) { editor in
            try editor.db.execute(
                """
                INSERT INTO outside_item (id, kind, title, artist, duration, format)
                VALUES ('netease-1', 'netease', 'Away', 'Eve', 9000, 'mp3')
                """)
            try editor.recordPlay(.unique(), of: ItemID(rawValue: "netease-1"), at: Self.time(Self.now))
        }
        let found = try await statistics(period)
        #expect(found.songs.map { [$0.title, $0.artistName] } == [["Away", "Eve"]])
        #expect(found.totals.listeningTime == 9000 && found.charts.hours[20] == 1)
    }

    @Test func aTopListHoldsTheHundredMostPlayed() async throws {
        try await library.musicLibrary.write(for: library.viewer) { editor in
            let time = try Self.time(Self.now)
            for number in 1...250 {
                let id = ItemID(rawValue: "netease-\(number)")
                try editor.db.execute(
                    """
                    INSERT INTO outside_item (id, kind, title, duration, format)
                    VALUES (\(id), 'netease', \(String(number)), \(number), 'mp3')
                    """)
                try editor.recordPlay(.unique(), of: id, at: time)
            }
            try editor.recordPlay(.unique(), of: ItemID(rawValue: "netease-1"), at: time)
        }
        let found = try await statistics("2025")
        #expect(found.songs.map(\.title) == ["1"] + (152...250).reversed().map { String($0) })
        #expect(found.totals.songs == 250)
    }

    @Test func anyPeriodInAnyZoneGivesWhatCountingEveryPlayGives() async throws {
        // These have had half-hour changes, changes at midnight, a skipped day, and new standard times.
        let zones = [
            "UTC", "America/New_York", "Asia/Kathmandu", "Australia/Lord_Howe", "America/Sao_Paulo",
            "America/Havana", "Pacific/Apia", "Europe/Moscow", "Asia/Pyongyang",
        ]
        let songs = try await library.tracks().map(\.item).filter { $0.title != "Chapter" }
        let first = try Self.time("2010-01-01T00:00:00Z")
        var random = Seeded(1)
        let plays = (0..<4000).map { _ in
            let quarterHours = Int64(random.number(0...(7 * 365 * 96)))
            return (
                song: random.pick(songs),
                time: first + quarterHours * 900_000 - random.pick([0, 1] as [Int64])
            )
        }
        try await library.musicLibrary.write(for: library.viewer) { editor in
            for play in plays { try editor.recordPlay(.unique(), of: play.song.id, at: play.time) }
        }
        let local = try zones.map { zone in
            try plays.map { try LocalPlay($0.song.title, at: $0.time, in: zone) }
        }

        let registry = library.registry
        try await library.read { reader in
            forSeeds(120) { random in
                let zone = random.number(0...(zones.count - 1))
                let start = first + Int64(random.number(0...2500)) * 86_400_000
                let end = start + Int64(random.number(0...random.pick([3, 120, 2500]))) * 86_400_000
                let days = try LocalPlay("", at: start, in: "UTC").day...LocalPlay("", at: end, in: "UTC").day
                let found = try StatisticsReader(reader, items: registry, timeZone: zones[zone])
                    .statistics(for: "\(days.lowerBound)..\(days.upperBound)")

                let expected = local[zone].filter { days.contains($0.day) }
                let titles = Dictionary(expected.map { ($0.title, 1) }, uniquingKeysWith: +)
                try #require(
                    Dictionary(uniqueKeysWithValues: found.songs.map { ($0.title, $0.plays) }) == titles)
                try #require(
                    found.charts.hours == (0..<24).map { hour in expected.count { $0.hour == hour } })
                try #require(
                    found.charts.weekdays == (0..<7).map { day in expected.count { $0.weekday == day } })
                let digits = [.day: 10, .month: 7, .year: 4][found.charts.unit] ?? 0
                let buckets = Dictionary(expected.map { ($0.day.prefix(digits), 1) }, uniquingKeysWith: +)
                let filled = found.charts.timeline.filter { $0.plays > 0 }.map {
                    ($0.firstDay.prefix(digits), $0.plays)
                }
                try #require(Dictionary(uniqueKeysWithValues: filled) == buckets)
            }
        }
    }

    private static func time(_ text: String) throws -> Timestamp {
        Timestamp(try Date(text, strategy: .iso8601).timeIntervalSince1970 * 1000)
    }

    private func play(_ title: String, times: Int = 1, at text: String = "2025-02-01T12:00:00Z") async throws
    {
        let item = try await library.track(title).item.id
        let time = try Self.time(text)
        try await library.apply(
            (0..<times).map { _ in .init(id: .unique(), madeAt: time, change: .played(item)) })
    }

    private func statistics(
        _ period: String, in zone: String = "UTC", as viewer: Viewer? = nil
    ) async throws -> Statistics {
        try await read(in: zone, as: viewer) { try $0.statistics(for: period) }
    }

    private func years(in zone: String, as viewer: Viewer? = nil) async throws -> [Int] {
        try await read(in: zone, as: viewer) { try $0.years() }
    }

    private func read<Value: Sendable>(
        in zone: String, as viewer: Viewer?, _ body: @escaping @Sendable (StatisticsReader) throws -> Value
    ) async throws -> Value {
        let registry = library.registry
        let now = try Date(Self.now, strategy: .iso8601)
        return try await library.musicLibrary.read(for: viewer ?? library.viewer) {
            try body(StatisticsReader($0, items: registry, timeZone: zone, now: now))
        }
    }
}

/// A play as Foundation's calendar places it.
private struct LocalPlay {
    let title: String
    let day: String
    let hour: Int
    /// From 0 for Monday.
    let weekday: Int

    init(_ title: String, at time: Timestamp, in zone: String) throws {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = try #require(TimeZone(identifier: zone))
        let date = Date(timeIntervalSince1970: Double(time / 1000))
        self.title = title
        day = date.formatted(Date.ISO8601FormatStyle(timeZone: calendar.timeZone).year().month().day())
        hour = calendar.component(.hour, from: date)
        weekday = (calendar.component(.weekday, from: date) + 5) % 7
    }
}
