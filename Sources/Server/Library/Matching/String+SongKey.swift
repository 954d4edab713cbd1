import Text

extension String {
    /// Notes that name no other recording: guests, remasters and the film that a song is from. A live version or a
    /// remix keeps its note.
    private static let idleNote = Pattern(
        [
            #"\s*[(\[](?:feat|ft|with)\b[^)\]]*[)\]]"#, #"\sfeat\.\s[^(\[]*"#,
            #"\s*[(\[][^)\]]{0,20}remaster[^)\]]*[)\]]"#, #"\s-\s.{0,20}remaster.*$"#,
            #"\s*\((?:album version|bonus track|from ["“][^)]*)\)"#,
            #"\s-\s(?:album version|bonus track|from ["“].*)$"#,
            #"\s*\([^)]*(?:主[题題][曲歌]|片[头頭尾]曲|插曲)\)"#,
        ].joined(separator: "|"))

    /// The same for the titles that two catalogs give one recording.
    var songKey: String {
        let key = identityKey
        let mayHaveNote = key.utf8.contains { "([-.".utf8.contains($0) }
        guard mayHaveNote else { return key.searchKey }
        let bare = key.replacing(Self.idleNote) { RecordingVersion(title: $0[0]).key.isEmpty ? "" : $0[0] }
        return (bare.nonEmpty ?? key).searchKey
    }

    /// The `songKey` of what stands before any note, such as "- Radio Edit".
    var bareSongKey: String {
        let key = identityKey
        let start = key.unicodeScalars.dropFirst().firstIndex { "([【~〜".unicodeScalars.contains($0) }
        let bare = start.map { String(key.unicodeScalars[..<$0]) } ?? key
        return (bare.holds(" - ") ? bare.halves?.first ?? bare : bare).songKey
    }

    /// The same for "The Band & Me" and "Band and Me".
    var creditKey: String { artistKey.searchKey }
}
