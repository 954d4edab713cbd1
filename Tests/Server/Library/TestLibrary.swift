import Accounts
import Database
import EarshotAPI
import EarshotModel
import Foundation
import Items
import Library
import Listening
import Media
import Networking
import Podcasts
import ServerCore
import Streaming
import SystemSupport
import TestSupport
import Testing

/// A real library over a scratch music folder.
struct TestLibrary {
    let scratch: Scratch
    let data: DataFolder
    let tags: TagReader
    let events = EventHub()
    let messages: Shared<[String]>
    let musicLibrary: MusicLibrary
    let podcasts: Podcasts
    let scanner: LibraryScanner
    let folders: MusicFolders
    let viewer: Viewer
    private let otherRoots: [FilePath]

    var music: FilePath { scratch.path / "music" }

    /// The data folder lies inside the music, as it does for someone who points Earshot at their home.
    /// `rootNames` are further music folders, which are made beside that one.
    init(otherRoots: [FilePath] = [], rootNames: [FilePath] = [], settlingTime: Duration = .zero) async throws
    {
        let scratch = try Scratch()
        let data = try await DataFolder(at: scratch.path / "music/data")
        for name in rootNames { try (scratch.path / name).createFolder() }
        try await self.init(
            scratch: scratch, data: data, tags: TagReader(worker: Places.tagWorker, processes: 2),
            messages: Shared([]),
            viewer: Self.addUser("test", to: data.database),
            otherRoots: otherRoots + rootNames.map { scratch.path / $0 },
            settlingTime: settlingTime)
    }

    private init(
        scratch: Scratch, data: DataFolder, tags: TagReader, messages: Shared<[String]>, viewer: Viewer,
        otherRoots: [FilePath], settlingTime: Duration
    ) async throws {
        self.scratch = scratch
        self.data = data
        self.tags = tags
        self.messages = messages
        self.viewer = viewer
        self.otherRoots = otherRoots
        folders = try await MusicFolders(
            .init([scratch.path / "music"] + otherRoots, dataFolder: data.path), in: data.database,
            log: messages.log)
        musicLibrary = MusicLibrary(data: data, folders: folders, events: events)
        podcasts = Podcasts(data: data, events: events, log: messages.log)
        scanner = LibraryScanner(
            database: data.database, folders: folders, dataFolder: data.path, tags: tags, events: events,
            log: messages.log, settlingTime: settlingTime)
    }

    /// With nothing but the database left of what it knew, and perhaps with other music folders.
    func restarted(rootNames: [FilePath]? = nil) async throws -> TestLibrary {
        try await TestLibrary(
            scratch: scratch, data: data, tags: tags, messages: messages, viewer: viewer,
            otherRoots: rootNames?.map { scratch.path / $0 } ?? otherRoots, settlingTime: .zero)
    }

    /// Stores what it finds in several transactions, as the scan of a big library or a slow drive does.
    func scan(inBatchesOf files: Int) async throws {
        let scanner = LibraryScanner(
            database: data.database, folders: folders, dataFolder: data.path, tags: tags, events: events,
            log: messages.log, settlingTime: .zero, filesPerBatch: files)
        try await scanner.scan()
    }

    func close() async {
        await tags.close()
        await data.close()
    }

    private static func addUser(
        _ name: String, to database: Database, root: Int64? = nil
    ) async throws -> Viewer {
        let user = User(id: .unique(), name: name, isOwner: root == nil)
        try await database.write {
            try $0.execute(
                """
                INSERT INTO user (id, name, name_key, password_hash, is_owner, roots)
                VALUES (\(user.id), \(name), \(name), '', \(user.isOwner), \(root.map { String($0) }))
                """)
        }
        return Viewer(user: user, roots: root.map { .only([$0]) } ?? .all)
    }

    func addUser(_ name: String) async throws -> Viewer {
        try await Self.addUser(name, to: data.database)
    }

    /// One who may hear only the music folder of that name.
    func addUser(_ name: String, hearing folder: String) async throws -> Viewer {
        let root = try #require(musicLibrary.musicFolders.first { $0.path.hasSuffix("/\(folder)") })
        return try await Self.addUser(name, to: data.database, root: root.number)
    }

    @discardableResult
    func apply(_ operations: [ListenerOperation], as other: Viewer? = nil) async throws -> Receipt {
        try await musicLibrary.write(for: other ?? viewer) { try OperationApplier($0).apply(operations) }
    }

    @discardableResult
    func apply(_ changes: Change...) async throws -> Receipt {
        try await apply(changes.map { .init(id: .unique(), madeAt: 5, change: $0) })
    }

    func match(_ bytes: some Sequence<UInt8>) async throws -> PlaylistMatch {
        let upload = PlaylistUpload(fileName: "Upload.m3u", base64: Data(bytes).base64EncodedString())
        return try await read { try $0.match(upload) }
    }

    /// The playlists that come from files.
    func filePlaylists() async throws -> [Playlist] {
        try await read { try $0.playlists(PageRequest()).items.filter { $0.kind == .file } }
    }

    func items(of playlist: Playlist) async throws -> [Item] {
        try await read { try lists($0).entries(of: playlist.id, PageRequest()).items.map(\.item) }
    }

    var registry: ItemRegistry {
        let tracks = TrackSource(musicLibrary)
        return ItemRegistry(
            database: data.database, sources: [tracks, podcasts], coverProviders: [podcasts, tracks])
    }

    func lists(_ reader: LibraryReader) -> ItemLists {
        ItemLists(reader, items: registry)
    }

    func renditions(cache: FileCache, transcoder: Transcoder, log: Log) -> Renditions {
        let http = HTTPClient(userAgent: "test", allowsPrivateAddresses: false)
        let relay = AudioRelay(http: http, cache: data.cache("relay", byteLimit: 0))
        return Renditions(items: registry, relay: relay, cache: cache, transcoder: transcoder, log: log)
    }

    func read<Value: Sendable>(
        _ body: @escaping @Sendable (LibraryReader) throws -> Value
    ) async throws -> Value {
        try await musicLibrary.read(for: viewer, body)
    }

    func move(_ name: FilePath, to other: FilePath) async throws {
        try (music / other).parent.createFolder()
        try await run("mv", [music / name, music / other])
    }

    func skipped() async throws -> [SkippedFile] {
        try await read { try $0.skippedFiles(PageRequest()).items }
    }

    @discardableResult
    func write(_ bytes: some Sequence<UInt8>, to name: FilePath) throws -> FilePath {
        try scratch.write(bytes, to: "music" / name)
    }

    /// Writes an MP3. `more` holds further ID3 frames.
    @discardableResult
    func add(
        _ name: FilePath, _ title: String, by artist: String, on album: String, _ more: [String: String] = [:]
    )
        throws -> FilePath
    {
        try write(Samples.mp3(more.merging(["TIT2": title, "TPE1": artist, "TALB": album]) { $1 }), to: name)
    }

    func artists() async throws -> [Artist] {
        try await read { try $0.artists(PageRequest(limit: 1000)) }.items
    }

    func albums() async throws -> [Album] {
        try await read { try $0.albums(.albumsByArtist) }
    }

    func tracks() async throws -> [Track] {
        var tracks: [Track] = []
        for album in try await albums() { tracks += try await self.tracks(of: album) }
        return tracks
    }

    /// By its path below its music folder, whether or not it is hidden.
    func track(at path: String) async throws -> Track {
        try await #require(read { try $0.tracks(Selection(orderBy: "1")) }.first { $0.file.path == path })
    }

    func tracks(of album: Album) async throws -> [Track] {
        try await read { try $0.tracks(of: album.id, PageRequest(limit: 1000)) }.items
    }

    /// Scans, then describes each album as "artist / album: titles".
    func scanned() async throws -> [String] {
        try await scanner.scan()
        return try await albumLines()
    }

    func albumLines() async throws -> [String] {
        var lines: [String] = []
        for album in try await albums() {
            let titles = try await tracks(of: album).map(\.item.title)
            lines.append("\(album.artistName) / \(album.title): \(titles.joined(separator: ", "))")
        }
        return lines
    }
}

/// Expects the server to refuse with this code.
func expectRefusal<Value>(
    _ code: APIError.Code, sourceLocation: SourceLocation = #_sourceLocation, _ work: () async throws -> Value
) async {
    let error = await #expect(throws: APIError.self, sourceLocation: sourceLocation) { try await work() }
    #expect(error?.code == code, sourceLocation: sourceLocation)
}
