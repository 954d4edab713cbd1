import Accounts
import EarshotAPI
import EarshotModel
import Events
import Files
import Library
import Media
import Storage
import TestSupport
import Testing

/// A real library over a scratch music folder.
struct TestLibrary {
    let scratch: Scratch
    let data: DataFolder
    let tags: TagReader
    let events = EventHub()
    let messages = Shared<[String]>([])
    let catalog: Catalog
    let scanner: Scanner
    let viewer = Viewer(user: User(id: .unique(), name: "test", isOwner: true))

    var music: FilePath { scratch.path / "music" }

    /// The data folder lies inside the music, as it does for someone who points Earshot at their home.
    init(otherRoots: [FilePath] = []) async throws {
        scratch = try Scratch()
        data = try await DataFolder(at: scratch.path / "music/data")
        tags = TagReader(worker: try Places.tagWorker, processes: 2)
        let folders = try await MusicFolders(.init([scratch.path / "music"] + otherRoots), in: data.database)
        catalog = Catalog(database: data.database, folders: folders)
        scanner = Scanner(
            database: data.database, folders: folders, dataFolder: data.path, tags: tags, events: events,
            log: messages.log)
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
        try await catalog.artists(PageRequest(limit: 1000), for: viewer).items
    }

    func albums() async throws -> [Album] {
        var albums: [Album] = []
        for artist in try await artists() {
            albums += try await catalog.albums(of: artist.id, PageRequest(), for: viewer).items
        }
        return albums
    }

    func tracks() async throws -> [Track] {
        var tracks: [Track] = []
        for album in try await albums() { tracks += try await self.tracks(of: album) }
        return tracks
    }

    func tracks(of album: Album) async throws -> [Track] {
        try await catalog.tracks(of: album.id, PageRequest(limit: 1000), for: viewer).items
    }

    /// Scans, then describes each album as "artist / album: titles".
    func scanned() async throws -> [String] {
        try await scanner.scan()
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
