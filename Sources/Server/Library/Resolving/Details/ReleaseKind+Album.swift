import EarshotAPI
import EarshotModel
import Text

extension ReleaseKind {
    private static let liveTitle = Pattern(
        #"(?i)^live$|^live (at|in|from|on)\b|[(\[（【-] ?live\b|\bin concert\b|\bunplugged\b|演唱[会會]|音[乐樂][会會]|[现現][场場]|ライブ|ライヴ"#
    )
    private static let compilationTitle = Pattern(
        #"(?i)\b(greatest hits|best of|anthology|the collection|the essential)\b|精[选選]|ベスト|베스트"#)
    private static let singleTitle = Pattern(#"(?i)(?: - |[(\[])single[)\]]?$|[ (\[]EP[)\]]?$"#)
    /// As shops count singles and EPs.
    private static let longestSingle: Milliseconds = 30 * 60_000
    private static let mostTracksOfSingle = 3

    /// The tags decide. Without them the title does, and then the length of an album that is known to be whole.
    init(of album: Album, statedTrackCount: Int?) {
        let types = Set(album.tags?.releaseTypes ?? [])
        func says(_ names: String..., orTitle pattern: Pattern) -> Bool {
            types.isEmpty ? pattern.occurs(in: album.title) : !types.isDisjoint(with: names)
        }
        let isShort =
            (statedTrackCount ?? 0) <= Self.mostTracksOfSingle && album.duration < Self.longestSingle
        if says("live", orTitle: Self.liveTitle) {
            self = .live
        } else if album.isCompilation || says("compilation", orTitle: Self.compilationTitle) {
            self = .compilation
        } else if says("single", "ep", orTitle: Self.singleTitle) {
            self = .single
        } else {
            self = types.isEmpty && isShort && album.trackCount <= Self.mostTracksOfSingle ? .single : .album
        }
    }
}
