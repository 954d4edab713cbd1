import Text

extension String {
    /// Notes that name no other recording: guests and remasters. A live version or a remix keeps its note.
    private static let idleNote = Pattern(
        [
            #"\s*[(\[](?:feat|ft|with)\b[^)\]]*[)\]]"#, #"\sfeat\.\s[^(\[]*"#,
            #"\s*[(\[][^)\]]{0,20}remaster[^)\]]*[)\]]"#, #"\s-\s.{0,20}remaster.*$"#,
        ].joined(separator: "|"))

    /// The same for the titles that two catalogs give one recording.
    var songKey: String {
        let key = identityKey
        let mayHaveNote = key.utf8.contains { "([-.".utf8.contains($0) }
        guard mayHaveNote else { return key.searchKey }
        let bare = key.replacing(Self.idleNote) { RecordingVersion(title: $0[0]).key.isEmpty ? "" : $0[0] }
        return (bare.nonEmpty ?? key).searchKey
    }

    /// The same for "The Band & Me" and "Band and Me".
    var creditKey: String { artistKey.searchKey }
}
