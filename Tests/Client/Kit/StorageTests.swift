import Foundation
import TestSupport
import Testing

@testable import EarshotKit

struct StorageTests {
    @Test func aFileIsPrivateAndIsReplacedWhole() throws {
        let scratch = try Scratch()
        let folder = PrivateFolder(URL(filePath: scratch.path.description))["a"]["b"]
        try folder.write(Data("a longer text".utf8), to: "file")
        try folder.write(Data("short".utf8), to: "file")
        #expect(try folder.read("file", as: \.self) == Data("short".utf8))
        #expect(folder.names == ["file"])
        #expect(
            try FileManager.default.attributesOfItem(atPath: folder.file("file").path)[.posixPermissions]
                as? Int == 0o600)
    }

    @MainActor @Test func aRecordThatCouldNotBeWrittenIsWrittenOnceItCan() async throws {
        let scratch = try Scratch()
        let root = PrivateFolder(URL(filePath: scratch.path.description))
        let records = RecordStore(in: root["listener"])
        var isSaved = true
        records.onFailure = { _, _ in isSaved = false }
        records.onRecovery = { isSaved = true }
        try root.write(Data(), to: "listener")
        records.saveOutbox()
        await records.flush()
        #expect(!isSaved)

        try root.remove("listener")
        await records.flush()
        #expect(isSaved)
        #expect(root["listener"].names == ["outbox.json"])
    }

    @Test func aFolderWithNoUsableRecordIsClearedAway() throws {
        let scratch = try Scratch()
        let root = PrivateFolder(URL(filePath: scratch.path.description))
        try root["orphan"].write(Data("sound".utf8), to: "0")
        try root["torn"].write(Data(#"{"version":"#.utf8), to: "copy.json")
        var disk = AudioDisk(in: root)
        try disk.open()
        #expect(disk.copies.isEmpty)
        #expect(root.names == [])
    }
}
