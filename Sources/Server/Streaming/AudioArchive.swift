import Accounts
import Documents
import EarshotModel
import SystemSupport

extension Renditions {
    /// One file of an archive.
    public struct ArchiveEntry: Sendable {
        let item: ItemID
        let name: String

        public init(item: ItemID, name: String) {
            self.item = item
            self.name = name
        }
    }

    /// A ZIP of the items' own files, which is made as it is read. It throws at once if any of them cannot be opened.
    public func archive(
        of entries: [ArchiveEntry], for viewer: Viewer
    ) async throws -> AsyncThrowingStream<[UInt8], any Error> {
        for entry in entries { _ = try await item(entry.item, for: viewer) }
        let archive = try AudioArchive(entries: entries, tools: tools) {
            try await original(of: $0, for: viewer)
        }
        return AsyncThrowingStream(unfolding: { try await archive.nextBytes() })
    }
}

/// How far the making of an archive has got. One task at a time may use it.
private actor AudioArchive {
    private static let chunkLength: Int64 = 4 << 20

    private let tools: AudioConverter.Tools
    private let open: @Sendable (ItemID) async throws -> [Piece]
    /// `nil` once it has ended.
    private var zip: ZipWriter?
    private var entries: ArraySlice<Renditions.ArchiveEntry>
    private var unread: [Piece] = []

    init(
        entries: [Renditions.ArchiveEntry], tools: AudioConverter.Tools,
        open: @escaping @Sendable (ItemID) async throws -> [Piece]
    ) throws {
        self.entries = entries[...]
        self.tools = tools
        self.open = open
        zip = try ZipWriter()
    }

    func nextBytes() async throws -> [UInt8]? {
        guard let zip else { return nil }
        do {
            return try await nextBytes(from: zip)
        } catch {
            if !(error is CancellationError) { tools.log.warning("cannot finish a download: \(error)") }
            throw error
        }
    }

    private func nextBytes(from zip: ZipWriter) async throws -> [UInt8] {
        if unread.length > 0 {
            let end = min(Self.chunkLength, unread.length)
            let bytes = try await unread.limited(to: 0..<end).read(on: tools.disk)
            unread = unread.limited(to: end..<unread.length)
            return try await tools.disk.run { try zip.append(bytes) }
        }
        guard let entry = entries.popFirst() else {
            self.zip = nil
            return try zip.finish()
        }
        unread = try await open(entry.item)
        return try zip.beginFile(named: entry.name, size: unread.length)
    }
}
