import SystemSupport

/// The folders that operating systems leave among music. A leading dot alone is not enough: ".38 Special" is music.
enum IgnoredPaths {
    private static let names: Set<String> = [
        "@eadir", "#recycle", "#snapshot", "@recycle", "@recently-snapshot", ".@__thumb", "$recycle.bin",
        "system volume information", "__macosx", ".appledouble", ".trash", ".trashes", ".spotlight-v100",
        ".fseventsd", ".stversions", ".snapshot", ".snapshots", ".zfs", ".git", ".recycle", ".sync",
        ".temporaryitems", ".thumbnails",
    ]
    /// In any other letter case these are albums.
    private static let exactNames: Set<String> = ["lost+found", "RECYCLER", "RECYCLED"]

    static func includes(_ path: FilePath) -> Bool {
        let name = path.name.description
        return exactNames.contains(name) || names.contains(name.lowercased())
            || name.lowercased().hasPrefix(".trash-")
            || path.description.hasSuffix(".local/share/Trash")
    }
}
