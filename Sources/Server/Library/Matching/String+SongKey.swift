import Text

extension String {
    /// Notes that name no other recording: guests, remasters and the film that a song is from. A live version or a
    /// remix keeps its note.
    private static let idleNote = Pattern(
        [
            #"\s*[(\[](?:feat|ft|with(?! (?:the )?(?:orchestra|strings|choir|band|vocals)\b))\b[^)\]]*[)\]]"#,
            #"\sfeat\.\s[^(\[]*"#,
            #"\s*[(\[][^)\]]{0,20}remaster[^)\]]*[)\]]"#, #"\s-\s.{0,20}remaster.*$"#,
            #"\s*\((?:album version|bonus track|from ["“][^)]*)\)"#,
            #"\s-\s(?:album version|bonus track|from ["“].*)$"#,
            #"\s*\([^)]*(?:主[题題][曲歌]|片[头頭尾]曲|插曲)\)"#,
        ].joined(separator: "|"))

    private static let noteOpeners = "([（［【~〜～".unicodeScalars.map(\.value)

    /// The same for the titles that two catalogs give one recording.
    var songKey: String {
        let key = identityKey
        let mayHaveNote = key.utf8.contains { "([-.".utf8.contains($0) }
        guard mayHaveNote else { return key.searchKey }
        let bare = key.replacing(Self.idleNote) {
            RecordingVersion(title: "song\($0[0])").key.isEmpty ? "" : $0[0]
        }
        return (bare.nonEmpty ?? key).searchKey
    }

    /// The `songKey` of what stands before a note, such as "- Radio Edit". `nil` if it has none.
    var bareSongKey: String? {
        let start = unicodeScalars.dropFirst().firstIndex { Self.noteOpeners.contains($0.value) }
        let bare = start.map { String(unicodeScalars[..<$0]) }
        let beforeDash = holds(" - ") ? (bare ?? self).halves?.first : nil
        return (beforeDash ?? bare)?.songKey
    }

    /// The same for "The Band & Me" and "Band and Me".
    var creditKey: String { artistKey.searchKey }
}
