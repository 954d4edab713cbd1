import Documents
import EarshotAPI
import EarshotModel
import Text

/// All that an episode may rest on: its sources, cut into passages.
public struct SourceMaterial: Codable, Equatable, Sendable {
    /// In characters, of all sources together: about two long books.
    public static let lengthLimit = 2_000_000
    public static let titleLengthLimit = 200

    /// A passage ends with the sentence that takes it past this, or with a paragraph that takes it past a third.
    private static let passageLength: Milliseconds = 36_000
    /// A "sentence" that is longer is a list or a table, and is cut up.
    private static let sentenceLengthLimit = 1000

    public private(set) var sources: [SourceNote] = []
    public private(set) var passages: [Passage] = []
    /// Of each source.
    private var languages: [Language?] = []
    private var length = 0

    public init() {}

    /// Throws a `Trouble` if there is no room for it.
    public mutating func add(_ document: Document, as note: SourceNote) throws(Trouble) {
        let added = document.blocks.reduce(0) { $0 + $1.text.unicodeScalars.count }
        guard length + added <= Self.lengthLimit else { throw Trouble(.sourceTooLarge, note.title) }
        length += added
        languages.append(document.language)
        sources.append(
            SourceNote(title: note.title.shortened(to: Self.titleLengthLimit), address: note.address))

        var heading: String?
        var sentences = [String]()
        var time = Milliseconds(0)
        func endPassage() {
            guard !sentences.isEmpty else { return }
            let id = PassageID(rawValue: "p\(passages.count + 1)")
            passages.append(
                Passage(id: id, source: sources.count - 1, heading: heading, text: Self.join(sentences)))
            sentences = []
            time = 0
        }
        for block in document.blocks {
            guard case .paragraph(let text) = block else {
                endPassage()
                heading = block.text.shortened(to: Self.titleLengthLimit)
                continue
            }
            for sentence in text.sentences.flatMap(Self.pieces) {
                sentences.append(sentence)
                time += max(
                    SpeakingRate.time(toSay: sentence), Milliseconds(sentence.unicodeScalars.count) * 20)
                if time > Self.passageLength { endPassage() }
            }
            if time > Self.passageLength / 3 { endPassage() }
        }
        endPassage()
    }

    /// That of the source in which a passage is.
    public func language(ofPassage place: Int) -> Language? {
        languages[passages[place].source]
    }

    /// Those of the passages that these lines cite, in their own order.
    public func passages(citedBy lines: some Sequence<ScriptLine>) -> [Passage] {
        let cited = Set(lines.flatMap(\.passages))
        return passages.filter { cited.contains($0.id) }
    }

    /// A line break stays after what is no whole sentence, such as an item of a list, so that it joins no other.
    private static func join(_ sentences: [String]) -> String {
        let ended = sentences.map { sentence in
            sentence.last.map(".!?。！？\"”’)）」".contains) == true ? sentence : sentence + "\n"
        }
        return ended.joinedAsProse().trimmedLines.filter { !$0.isEmpty }.joined(separator: "\n")
    }

    private static func pieces(of sentence: String) -> [String] {
        let characters = Array(sentence)
        return stride(from: 0, to: characters.count, by: sentenceLengthLimit).map {
            String(characters[$0...].prefix(sentenceLengthLimit))
        }
    }
}
