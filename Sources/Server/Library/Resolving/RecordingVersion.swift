import Text

/// What a track's names and tags say about which version of a song it is. Tracks that differ in this are never
/// copies of each other, however alike they sound.
struct RecordingVersion {
    private enum Kind: String, CaseIterable {
        case instrumental, live, remix, clean, explicit, acoustic, demo, acappella

        /// Words that mean it wherever they stand in a title. Chinese ones are simplified.
        var words: [String] {
            switch self {
            case .instrumental:
                [
                    "instrumental", "instrumentals", "karaoke", "off vocal", "offvocal", "backing track",
                    "minus one", "伴奏", "伴唱版", "伴唱带", "纯音乐", "无人声", "消音", "卡拉ok", "カラオケ", "インスト", "オフボーカル",
                    "반주",
                ]
            case .live: ["现场", "演唱会", "ライブ", "ライヴ", "라이브", "live版"]
            case .remix: ["remix", "remixed", "rmx", "混音", "dj版", "リミックス", "리믹스"]
            case .acappella: ["acapella", "a cappella", "清唱", "アカペラ"]
            case .clean, .explicit, .acoustic, .demo: []
            }
        }

        /// Ordinary words, which mean it only in a note such as "(Live)" or "- Live at Leeds".
        var noteWords: [String] {
            switch self {
            case .instrumental: ["inst", "no vocals", "less vocal", "ktv"]
            case .live: ["live"]
            case .remix: ["mix", "dub"]
            case .clean: ["clean", "censored", "edited"]
            case .explicit: ["explicit", "dirty", "uncensored"]
            case .acoustic: ["acoustic", "unplugged"]
            case .demo: ["demo"]
            case .acappella: []
            }
        }
    }

    /// "MR" is the Korean label for a backing track, but only as a whole note: "(feat. Mr. Big)" is none.
    private static let respellings: KeyValuePairs = [
        "off-vocal": "off vocal", "original mix": "", "(mr)": "(inst)", "[mr]": "(inst)",
    ]
    private static let bracketedNote = Pattern(#"[(\[{【〔~〜]([^)\]}】〕~〜]*)"#)
    private static let dashedNote = Pattern(#" -(.*)$"#)
    /// Finds the few names that are worth a closer look.
    private static let anyWord = Pattern(Pattern.anyOf(Kind.allCases.flatMap { $0.words + $0.noteWords }))
    /// In ITUNESADVISORY. Its value for "explicit" is no version, since a conversion often drops the tag.
    private static let cleanAdvisory = "2"

    private var kinds: Set<Kind> = []

    /// Empty for the usual version.
    var key: String { kinds.map(\.rawValue).sorted().joined(separator: " ") }

    init(title: String, album: String? = nil) {
        add(title, notesIn: [Self.bracketedNote, Self.dashedNote])
        if let album { add(album, notesIn: [Self.bracketedNote, Self.dashedNote]) }
    }

    init(of draft: TrackDraft) {
        self.init(title: draft.title, album: draft.album)
        // In a file's name, what follows a dash is usually the title itself.
        if draft.span == .whole { add(draft.file.stem, notesIn: [Self.bracketedNote]) }
        for note in ["SUBTITLE", "VERSION"].compactMap({ draft[$0] }) {
            add("(\(note))", notesIn: [Self.bracketedNote])
        }
        if draft["ITUNESADVISORY"] == Self.cleanAdvisory { kinds.insert(.clean) }
    }

    private mutating func add(_ name: String, notesIn patterns: [Pattern]) {
        var text = name.nameKey
        // Replacing is slow, even where there is nothing to replace.
        for (written, usual) in Self.respellings where text.holds(written) {
            text.replace(written, with: usual)
        }
        guard Self.anyWord.occurs(in: text) else { return }
        let notes = patterns.flatMap { $0.matches(in: text) }.map { $0[1] }.joined(separator: " ")
        for kind in Kind.allCases where Self.has(kind.words, in: text) || Self.has(kind.noteWords, in: notes)
        {
            kinds.insert(kind)
        }
    }

    /// A word in Latin letters must stand by itself: "Alive" is not "live".
    private static func has(_ words: [String], in text: String) -> Bool {
        let spaced = " \(text.split { !($0.isASCII && $0.isLetter) }.joined(separator: " ")) "
        return words.contains { $0.isASCII ? spaced.holds(" \($0) ") : text.holds($0) }
    }
}
