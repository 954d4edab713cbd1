import Files
import Media

/// What a file is to the library.
enum FileKind: String, Sendable {
    case audio
    case picture
    /// Stands, with no name, for a folder that cannot be listed.
    case folder

    private static let pictureExtensions: Set = ["jpg", "jpeg", "png", "webp", "gif"]

    init?(of name: FilePath) {
        let fileExtension = name.fileExtension
        if TagReader.extensions.contains(fileExtension) {
            self = .audio
        } else if Self.pictureExtensions.contains(fileExtension) {
            self = .picture
        } else {
            return nil
        }
    }
}

/// A file that a walk came across.
struct FoundFile: Sendable {
    let name: FilePath
    let kind: FileKind
    let stamp: Result<FileStamp, SystemError>
}

/// Lists the folders below a root that hold music. It follows symbolic links, but enters no folder twice.
struct FolderWalk {
    /// What systems leave in folders. A leading dot alone is not enough: ".38 Special" is music.
    private static let litter: Set<String> = [
        "@eadir", "#recycle", "#snapshot", "@recycle", "@recently-snapshot", ".@__thumb", "$recycle.bin",
        "system volume information", "__macosx", ".appledouble", ".trash", ".trashes", ".spotlight-v100",
        ".fseventsd", ".stversions", ".snapshot", ".snapshots", ".zfs", ".git", "lost+found",
    ]

    private let root: FilePath
    private var pending: [FilePath] = [""]
    /// Links wait until last, so that a folder is known by its real place if it has one here.
    private var links: [(path: FilePath, identity: FileStatus.Identity)] = []
    private var entered: Set<FileStatus.Identity>

    init(root: FilePath, avoiding avoided: FilePath) {
        self.root = root
        // A root that has vanished fails again, and is reported, when it is listed.
        entered = Set([root, avoided].compactMap { try? $0.status().identity })
    }

    /// The next folder's path below the root, and its files. Blocks.
    mutating func next() -> (path: FilePath, files: [FoundFile])? {
        while let path = nextFolder() {
            do {
                let files = try (root / path).entries().compactMap { examine($0, in: path) }
                if files.contains(where: { $0.kind == .audio }) { return (path, files) }
            } catch {
                return (path, [FoundFile(name: "", kind: .folder, stamp: .failure(error.code))])
            }
        }
        return nil
    }

    private mutating func nextFolder() -> FilePath? {
        if let path = pending.popLast() { return path }
        while let link = links.popLast() {
            if entered.insert(link.identity).inserted { return link.path }
        }
        return nil
    }

    private mutating func examine(_ entry: FolderEntry, in folder: FilePath) -> FoundFile? {
        guard !Self.isLitter(entry.name) else { return nil }
        let kind = FileKind(of: entry.name)
        guard kind != nil || entry.kind != .file else { return nil }

        let path = folder / entry.name
        let status: FileStatus
        do {
            status = try (root / path).status()
        } catch {
            if entry.kind == .folder { pending.append(path) }
            return kind == .audio
                ? FoundFile(name: entry.name, kind: .audio, stamp: .failure(error.code)) : nil
        }

        if status.kind == .folder, entry.kind == .link {
            links.append((path, status.identity))
        } else if status.kind == .folder, entered.insert(status.identity).inserted {
            pending.append(path)
        }
        guard let kind, status.kind == .file else { return nil }
        return FoundFile(name: entry.name, kind: kind, stamp: .success(status.stamp))
    }

    private static func isLitter(_ name: FilePath) -> Bool {
        let text = name.description.lowercased()
        return text.hasPrefix("._") || text.hasPrefix(".trash-") || litter.contains(text)
    }
}
