import EarshotAPI
import EarshotModel
import Library
import SystemSupport
import Text
import WebServices

/// Reads another program's data from files, a link or a server. It changes nothing, and throws an `APIError`.
public struct ImportReader: Sendable {
    private let workingFolders: FilePath
    private let clients: ServiceClients
    /// One at a time, since each may take much memory.
    private let disk = BlockingPool(name: "import-reader", threads: 1)

    public init(dataFolder: FilePath, clients: ServiceClients) {
        workingFolders = dataFolder / "cache/import-work"
        self.clients = clients
    }

    /// Each may be a folder or an archive. `name` is what the listener calls it.
    public func read(
        files: [(name: FilePath, path: FilePath)], by importer: Member
    ) async throws -> ReadImport {
        let sources = files.map { SourceFile(name: $0.name, path: $0.path) }
        if let links = try await disk.run({ try Self.shortText(of: sources) }),
            let playlists = try await read(links: links, by: importer)
        {
            return playlists
        }
        return try await disk.runCancellable { _, cancellation in
            let folder = try WorkingFolder(in: workingFolders)
            let contents = ImportContents()
            try SourceFileReader.read(sources, workingIn: folder.path, into: contents, until: cancellation)
            return try ReadImport(contents, named: sources[0].shownName, by: importer, keeping: folder)
        }
    }

    /// `nil` unless the text is links to NetEase.
    public func read(links text: String, by importer: Member) async throws -> ReadImport? {
        let keys = try NetEaseReader.playlistKeys(in: text)
        guard !keys.isEmpty else { return nil }
        let contents = ImportContents()
        try await NetEaseReader.read(keys, from: clients.client(NetEase.self), into: contents)
        var read = try ReadImport(contents, named: OutsideService.netEase.name, by: importer)
        read.name = read.accounts.first?.playlists.first?.name
        return read
    }

    /// `report` is told how many songs have been read.
    public func read(
        server: SubsonicClient, by importer: Member, report: @escaping @Sendable (Int) async throws -> Void
    ) async throws -> ReadImport {
        let contents = ImportContents()
        try await SubsonicReader.read(from: server, into: contents, report: report)
        return try ReadImport(contents, named: server.host, by: importer)
    }

    func read(fileTags: [(track: Item, marks: MarksInFile)], by importer: Member) async throws -> ReadImport {
        try await disk.run {
            let contents = ImportContents()
            try FileTagReader.read(fileTags, into: contents)
            return try ReadImport(contents, named: "The library", by: importer)
        }
    }

    /// Removes what a process has left behind when it was killed. Call it before reading anything.
    public func removeLeftovers() async throws {
        try await disk.run { try WorkingFolder.removeAbandoned(in: workingFolders) }
    }

    private static func shortText(of sources: [SourceFile]) throws -> String? {
        let status = try sources[0].path.status()
        guard sources.count == 1, status.kind == .file, status.stamp.size <= NetEaseReader.textByteLimit
        else { return nil }
        return try sources[0].text().map { String(decoding: $0, as: UTF8.self) }
    }
}
