import EarshotAPI
import Media
import SystemSupport
import Text

/// A file that a walk came across.
struct FoundFile: Sendable {
    /// With its disc folder, if it is in one.
    let name: FilePath
    let kind: FileKind
    let status: Result<FileStatus, SystemError>
    var isBeingWritten = false
    /// Whether it is a link into another music folder, which its own folder's users may not be allowed to hear.
    var linksToOtherRoot = false
    /// Why it was skipped last time, if it has not changed since.
    var knownFault: SkippedFile.Reason?

    /// An animated cover has the extension of a file that could also be a song.
    fileprivate var isSurelyMusic: Bool {
        kind == .audio && AudioFileName(name) != .possibleVideo
    }
}

/// A folder's path below its root, and its files.
struct FolderListing: Sendable {
    let path: FilePath
    var files: [FoundFile] = []
}

/// Lists the folders below a root that hold music, each together with its disc and artwork folders.
/// A folder above them is listed with its cover or its artist's picture. It follows symbolic links, but enters no
/// folder twice, and no other music folder.
struct FolderWalk {
    /// Folders whose pictures and lyrics belong to the music beside them.
    private static let companions: Set<String> = [
        "art", "artwork", "cover", "covers", "images", "scan", "scans", "lrc", "lyric", "lyrics", "封面", "歌词",
        "歌詞",
    ]

    private struct Folder {
        let path: FilePath
        /// `nil` if it could not be examined.
        let identity: FileStatus.Identity?
    }

    private let root: FilePath
    private let otherRoots: [FilePath]
    private let watcher: FolderWatcher?
    private var pending: [Folder]
    /// Links wait until last, so that a folder is known by its real place if it has one here.
    private var links: [Folder] = []
    private var entered: Set<FileStatus.Identity?>

    init(root: FilePath, avoiding avoided: [FilePath], otherRoots: [FilePath] = [], watcher: FolderWatcher?) {
        self.root = root
        self.otherRoots = otherRoots
        self.watcher = watcher
        // A root that has vanished fails again, and is reported, when it is listed.
        let identities = ([root] + avoided + otherRoots).map { try? $0.status().identity }
        pending = [Folder(path: "", identity: identities[0])]
        entered = Set(identities)
    }

    /// As many as can be listed in that time, and at least one unless the walk is over. Blocks.
    mutating func next(within time: Duration) -> [FolderListing] {
        let deadline = ContinuousClock.now + time
        var listings: [FolderListing] = []
        while listings.isEmpty || .now < deadline, let listing = next() { listings.append(listing) }
        return listings
    }

    private mutating func next() -> FolderListing? {
        while let folder = nextFolder() {
            do {
                var (files, subfolders) = try list(folder, as: "")
                subfolders = subfolders.filter { enter($0) }
                let discs = Self.discs(
                    among: subfolders, of: folder, hasAudio: files.contains { $0.kind == .audio })
                for subfolder in subfolders {
                    files += adopt(subfolder, isDisc: discs.contains(subfolder.path))
                }
                files = Self.useful(
                    files, isAboveOthers: !subfolders.isEmpty && !folder.path.isEmpty, in: folder)
                if !files.isEmpty { return FolderListing(path: folder.path, files: files) }
            } catch {
                let fault = FoundFile(name: "", kind: .folder, status: .failure(error.code))
                return FolderListing(path: folder.path, files: [fault])
            }
        }
        return nil
    }

    private static func useful(_ files: [FoundFile], isAboveOthers: Bool, in folder: Folder) -> [FoundFile] {
        guard files.contains(where: { $0.kind == .audio || $0.kind == .playlist || $0.linksToOtherRoot })
        else {
            return files.filter {
                isAboveOthers && $0.kind == .picture
                    && PictureName($0.name.stem).standsForFolder(named: folder.path.name.readable)
            }
        }
        guard files.contains(where: { $0.name.fileExtension == "txt" }) else { return files }
        // Any other .txt file is a ripper's log, or notes on the album.
        let songs = Set(
            files.filter { $0.kind == .audio }.flatMap { [$0.name.stem, $0.name.name.description] }.map(
                \.nameKey))
        return files.filter { $0.name.fileExtension != "txt" || songs.contains($0.name.stem.nameKey) }
    }

    private mutating func nextFolder() -> Folder? {
        if let folder = pending.popLast() { return folder }
        while let link = links.popLast() {
            if enter(link) { return link }
        }
        return nil
    }

    /// Whether the folder is new to the walk.
    private mutating func enter(_ folder: Folder) -> Bool {
        folder.identity == nil || entered.insert(folder.identity).inserted
    }

    /// The subfolders that hold parts of their parent's album.
    private static func discs(among subfolders: [Folder], of parent: Folder, hasAudio: Bool) -> Set<FilePath>
    {
        let named = subfolders.map { (path: $0.path, name: $0.path.name.readable) }
        let certain = named.filter { _, name in
            DiscName(name).map {
                $0.title.isEmpty || parent.path.name.readable.nameKey.contains($0.title.nameKey)
            } ?? false
        }
        let possible = named.compactMap { path, name in
            DiscName.possibleNumber(of: name).map { (path: path, number: $0) }
        }
        let bonus = named.filter { DiscName.isBonus($0.name) }
        let numbers = Set(possible.map(\.number))
        // At the top of a root, "1" and "2" are likelier to be anything else.
        let isSet = !parent.path.isEmpty && numbers.contains(1) && (numbers.contains(2) || !bonus.isEmpty)

        let discs = certain.map(\.path) + (isSet ? possible.map(\.path) : [])
        return Set(discs + (hasAudio || !discs.isEmpty ? bonus.map(\.path) : []))
    }

    /// The files of a subfolder that is part of its parent's album. Any other is left for later.
    private mutating func adopt(_ subfolder: Folder, isDisc: Bool) -> [FoundFile] {
        let name = subfolder.path.name.readable
        // One that cannot be listed is reported when its turn comes. "Covers" may hold songs.
        if isDisc || Self.companions.contains(name.lowercased()),
            let (files, deeper) = try? list(subfolder, as: subfolder.path.name),
            isDisc || !files.contains(where: \.isSurelyMusic)
        {
            pending += deeper.filter { enter($0) }
            return files
        }
        pending.append(subfolder)
        return []
    }

    /// Whether that is where a path leads. One that cannot be followed is reported when it is read.
    private func isInOtherRoot(_ path: FilePath) -> Bool {
        guard !otherRoots.isEmpty, let target = try? path.resolved() else { return false }
        return otherRoots.contains(where: target.isInside)
    }

    /// A file that has no usual extension, and cannot be opened, is taken to be something else.
    private func kind(of entry: FolderEntry, in folder: Folder) -> FileKind? {
        if let kind = FileKind(of: entry.name) { return kind }
        let path = folder.path / entry.name
        guard entry.kind != .folder, FileKind.mayBeMisnamedAudio(path) else { return nil }
        return (try? OpenFile(root / path).looksLikeAudio()) == true ? .audio : nil
    }

    private mutating func list(
        _ folder: Folder, as prefix: FilePath
    ) throws(FileError) -> (files: [FoundFile], subfolders: [Folder]) {
        let place = root / folder.path
        // Watching starts first, so that nothing can arrive unseen after the listing.
        let watch = folder.identity.flatMap { watcher?.watch(place, identity: $0) }
        var files: [FoundFile] = []
        var subfolders: [Folder] = []

        let entries = try place.entries().map { ($0, kind(of: $0, in: folder)) }
            .filter { entry, kind in
                kind != nil || (entry.kind != .file && !IgnoredPaths.includes(folder.path / entry.name))
            }
        for ((entry, kind), result) in zip(entries, entries.map { entry, _ in place / entry.name }.statuses())
        {
            let mayBeLink = entry.kind != .file && entry.kind != .folder
            switch (result, kind) {
            case (.success(let status), _) where mayBeLink && isInOtherRoot(place / entry.name):
                guard let kind = status.kind == .folder ? .folder : kind else { continue }
                files.append(
                    FoundFile(name: prefix / entry.name, kind: kind, status: result, linksToOtherRoot: true))
            case (.success(let status), _) where status.kind == .folder:
                let subfolder = Folder(path: folder.path / entry.name, identity: status.identity)
                if entry.kind == .link { links.append(subfolder) } else { subfolders.append(subfolder) }
            case (.success(let status), let kind?) where status.kind == .file:
                guard entry.kind == .file || (try? kind.isBehind(place / entry.name)) == true else {
                    continue
                }
                let isBeingWritten = watch.flatMap { watcher?.isBeingWritten(entry.name, in: $0) } ?? false
                files.append(
                    FoundFile(
                        name: prefix / entry.name, kind: kind, status: result, isBeingWritten: isBeingWritten)
                )
            case (.failure, _) where entry.kind == .folder:
                subfolders.append(Folder(path: folder.path / entry.name, identity: nil))
            case (.failure, .audio):
                files.append(FoundFile(name: prefix / entry.name, kind: .audio, status: result))
            default:
                break
            }
        }
        return (files, subfolders)
    }
}
