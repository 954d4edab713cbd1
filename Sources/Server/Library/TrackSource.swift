import Accounts
import Database
import EarshotAPI
import EarshotModel
import Items
import Media
import SystemSupport
import Text

/// The library's tracks as playable items, and the covers of its music.
public struct TrackSource: ItemSource, CoverProvider {
    private let musicLibrary: MusicLibrary
    private let disk = BlockingPool(name: "tracks", threads: 8)
    /// Apart, so that no song waits for them.
    private let chapterReaders = BlockingPool(name: "chapters", threads: 2)

    public init(_ musicLibrary: MusicLibrary) {
        self.musicLibrary = musicLibrary
    }

    public func condition(forItemIn column: SQL, for viewer: Viewer) -> SQL {
        let tracks = LibraryReader.everyTrack(within: musicLibrary.rootNumbers(for: viewer))
        return "EXISTS (SELECT 1 FROM \(tracks) AND lost IS NULL AND track.id = \(column))"
    }

    public func items(_ ids: [ItemID], for viewer: Viewer, in db: Connection) throws -> [Item] {
        try musicLibrary.reader(for: viewer, on: db).items(.tracks(ids))
    }

    public func item(_ id: ItemID, for viewer: Viewer, in db: Connection) throws -> Item? {
        try musicLibrary.reader(for: viewer, on: db).items(.identified(by: id, in: "track")).first
    }

    public func audio(of id: ItemID, for viewer: Viewer) async throws -> ItemAudio? {
        guard let source = try await musicLibrary.read(for: viewer, { try $0.findSource(of: id) }) else {
            return nil
        }
        do {
            let file = try await disk.run { try source.open() }
            var item = source.item
            item.audioVersion = AudioVersion(of: source.span, in: file.stamp)
            return ItemAudio(
                item, at: .file(file, span: source.span), kilobitsPerSecond: source.kilobitsPerSecond)
        } catch let error as FileError {
            throw APIError(
                .fileUnreadable(file: source.path.name.description, cause: error.code.failureCause))
        }
    }

    /// An audiobook has no words, but may have chapters.
    public func transcript(
        of id: ItemID, version: AudioVersion?, for viewer: Viewer
    ) async throws -> Transcript? {
        guard let source = try await musicLibrary.read(for: viewer, { try $0.findSource(of: id) }),
            source.item.isAudiobook
        else { return nil }
        let found: [ChapterReader.Chapter]
        do {
            found = try await chapterReaders.run {
                try source.span == .whole ? ChapterReader.chapters(in: source.open().path) : []
            }
        } catch is FileError, is ProcessError {
            throw APIError(.chaptersUnreadable(file: source.path.name.description))
        }
        let chapters = found.enumerated().map {
            Chapter(title: $1.title?.tidied.nonEmpty ?? "\($0 + 1)", start: $1.start)
        }
        return Transcript(lines: [], chapters: chapters, sources: [], passages: [])
    }

    public func cover(_ id: ArtworkID, for viewer: Viewer) async throws -> CoverSource? {
        try await musicLibrary.read(for: viewer) { try $0.findSource(of: id) }
    }
}

extension AudioSource {
    /// Refuses a file that has become a link to something else since the last scan. Blocks.
    fileprivate func open() throws -> OpenFile {
        guard try FileKind.audio.isBehind(path) else {
            throw APIError(.linkToOtherContent(file: path.name.description))
        }
        guard try !leadsToClosedFolder() else {
            throw APIError(.linkToOtherFolder(file: path.name.description))
        }
        return try OpenFile(path)
    }
}
