import ServerCore
import TestSupport
import Testing

struct DataFolderTests {
    @Test func itIsHeldUntilItIsClosed() async throws {
        let scratch = try Scratch()
        let first = try await DataFolder(at: scratch.path)
        await #expect(throws: DataFolder.Failure.self) { try await DataFolder(at: scratch.path) }
        await first.close()
        #expect(try await DataFolder(at: scratch.path).serverID == first.serverID)
    }
}
