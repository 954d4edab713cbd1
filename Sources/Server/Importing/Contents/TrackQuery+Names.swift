import Library

extension TrackQuery {
    /// What programs write for a tag that a file lacks.
    private static let placeholders: Set = [
        "", "[Unknown Artist]", "[Unknown Album]", "Unknown Artist", "Unknown Album", "[unknown]",
        "[non-album tracks]",
    ]

    init(title: String?, artist: String?, album: String? = nil) {
        self.init()
        self.title = title
        artists = [artist].compactMap(\.self).filter { !Self.placeholders.contains($0) }
        self.album = album.flatMap { Self.placeholders.contains($0) ? nil : $0 }
    }
}
