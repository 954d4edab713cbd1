import Foundation
import TestSupport
import Testing

@testable import EarshotKit

struct StoringTests {
    @Test func aFileIsPrivateAndIsReplacedWhole() throws {
        let scratch = try Scratch()
        let folder = Folder(URL(filePath: scratch.path.description))["a"]["b"]
        try folder.write(Data("a longer text".utf8), to: "file")
        try folder.write(Data("short".utf8), to: "file")
        #expect(try folder.read("file", as: \.self) == Data("short".utf8))
        #expect(folder.names == ["file"])
        #expect(
            try FileManager.default.attributesOfItem(atPath: folder.file("file").path)[.posixPermissions]
                as? Int == 0o600)
    }

    @Test func aFolderWithNoUsableRecordIsClearedAway() throws {
        let scratch = try Scratch()
        let root = Folder(URL(filePath: scratch.path.description))
        try root["orphan"].write(Data("sound".utf8), to: "0")
        try root["torn"].write(Data(#"{"version":"#.utf8), to: "copy.json")
        var disk = AudioDisk(in: root)
        try disk.open()
        #expect(disk.copies.isEmpty)
        #expect(root.names == [])
    }
}
