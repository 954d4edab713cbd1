import Database
import Documents
import Foundation
import SystemSupport
import TestSupport
import Testing
import Text

/// Tables, JSON, property lists, archives and databases that come from other programs.
@Suite struct RecordFileTests {
    @Test func anyTableReadsBackAsItWasWritten() {
        forSeeds(300) { random in
            let separator = random.pick(CSVRows.separators)
            let rows = (0..<random.number(0...5)).map { _ in
                (0..<random.number(1...4)).map { _ in "x\(random.text()),;x" }
            }
            let lines = rows.map { fields in
                fields.map {
                    "\"" + $0.replacingOccurrences(of: "\"", with: "\"\"", options: .literal) + "\""
                }
                .joined(separator: String(separator))
            }
            let text = lines.joined(separator: random.pick(["\n", "\r\n", "\r", "\n\n"]))
            try #require(CSVRows(Data(text.utf8), separator: separator).map(\.fields) == rows)
        }
    }

    @Test func objectsAreFoundInAnArrayOrOnLinesAndACutFileIsRefused() {
        forSeeds(300) { random in
            let objects = (0..<random.number(1...40)).map { _ in ["a": ["b": random.text() + "{["]] }
            let array = try JSONEncoder().encode(objects)
            let lines = try Data(objects.map(JSONEncoder().encode).joined(separator: [10]))
            func read(_ text: Data) throws -> [[String: [String: String]]] {
                var found: [[String: [String: String]]] = []
                try JSONObjects(text).forEach(as: [String: [String: String]].self) { found.append($0) }
                return found
            }
            try #require(read(array) == objects)
            try #require(read(lines) == objects)
            try #require(throws: JSONObjects.Failure.self) {
                try read(array.prefix(random.number(1...array.count - 1)))
            }
        }
    }

    @Test func aTimeInUTCIsReadQuicklyAsItIsSlowlyOrNotAtAll() {
        fuzz(["2021-01-31T12:34:56Z", "2025-09-28 21:14:49.762040739+00:00", "2020-02-29 00:00:00"]) {
            bytes in
            let text = String(decoding: bytes, as: UTF8.self)
            guard let quick = WrittenDate.utcTimestamp(in: text),
                let slow = WrittenDate(text)?.timestamp(assuming: nil),
                text.wholeMatch(of: /20\d\d-\d\d-\d\d.\d\d:\d\d:\d\d.*/) != nil
            else { return "" }
            try #require(quick == slow, "\(text)")
            return "\(text.count)"
        }
    }

    @Test func aPropertyListPastALimitIsRefused() {
        let values = [
            String(repeating: "<array>", count: 1000) + String(repeating: "</array>", count: 1000),
            "<string a='>' " + (0..<10_000).map { "a\($0)=''" }.joined(separator: " ") + "/>",
        ]
        for value in values {
            let xml = Data("<plist><dict><key>a</key>\(value)</dict></plist>".utf8)
            #expect(throws: PropertyListReader.Failure.self) { try PropertyListReader.read(xml) { _, _ in } }
        }
    }

    @Test func anArchiveStopsAtItsLimitsAndNeverLeavesItsFolder() async throws {
        let scratch = try Scratch()
        let script = """
            import zipfile, sys
            with zipfile.ZipFile(sys.argv[1], "w", zipfile.ZIP_DEFLATED) as archive:
                archive.writestr("../../outside", bytes(3_000_000))
                archive.writestr("b", "b")
            """
        try await run("python3", ["-c", FilePath(script), scratch.path / "a.zip"])
        func unpack(bytes: Int64, entries: Int) throws -> [ArchiveReader.Member] {
            try (scratch.path / "in/here").createFolder()
            var reader = ArchiveReader(
                unpackingInto: scratch.path / "in/here", byteLimit: bytes, entryLimit: entries)
            return try reader.unpack(scratch.path / "a.zip")
        }
        #expect(try unpack(bytes: 3_000_001, entries: 2).map(\.path.parent.name) == ["here", "here"])
        #expect(!(scratch.path / "outside").exists)
        #expect(throws: ArchiveReader.Failure.tooLarge) { try unpack(bytes: 3_000_000, entries: 2) }
        #expect(throws: ArchiveReader.Failure.tooManyFiles) { try unpack(bytes: 1 << 30, entries: 1) }
    }

    @Test func anUntrustedDatabaseRunsNoViewAndNoGeneratedColumn() throws {
        let scratch = try Scratch()
        let path = scratch.path / "other.db"
        try Database.edit(at: path) { db in
            try db.execute(
                "CREATE VIEW endless AS WITH RECURSIVE n (id) AS (SELECT 1 UNION ALL SELECT id FROM n) SELECT id FROM n"
            )
            try db.execute("CREATE TABLE plain (id, made AS (hex(zeroblob(1000))))")
            try db.execute("INSERT INTO plain VALUES (2.5)")
        }
        let before = try path.contents(limit: 1 << 20)
        var values: [String?] = []
        try UntrustedDatabase.read(at: path, within: .seconds(60)) { db in
            try db.forEachRow(of: "endless", columns: ["id"]) { values.append(try $0.text("id")) }
            try db.forEachRow(of: "plain", columns: ["id", "made", "absent"]) {
                values += try ["id", "made", "absent"].map($0.text)
            }
        }
        #expect(values == ["2.5", nil, nil])
        #expect(try path.contents(limit: 1 << 20) == before)
    }
}
