import Text

/// Parts a station's audio from the names of songs that are sent within it.
///
/// After every `interval` bytes of audio comes one byte, which gives the length of a note in sixteens.
struct ICYStream {
    private enum State {
        case audio(left: Int)
        case note(left: Int)
    }

    private static let title = Pattern(#"(?is)StreamTitle='(.*?)'(?:;\s*(?:\w+=|$)|\s*$)"#)

    /// The last that it has named. It is empty between songs.
    private(set) var song: String?
    private let interval: Int
    private var state: State
    private var note: [UInt8] = []

    /// With no interval, all of it is audio.
    init(interval: Int?) {
        self.interval = interval.flatMap { $0 > 0 ? $0 : nil } ?? .max
        state = .audio(left: self.interval)
    }

    mutating func audio(in bytes: [UInt8]) -> [UInt8] {
        var rest = bytes[...]
        var audio = [UInt8]()
        while let first = rest.first {
            switch state {
            case .audio(left: 0):
                rest = rest.dropFirst()
                state = first == 0 ? .audio(left: interval) : .note(left: Int(first) * 16)
            case .audio(let left):
                audio += rest.prefix(left)
                state = .audio(left: left - min(left, rest.count))
                rest = rest.dropFirst(min(left, rest.count))
            case .note(let left):
                note += rest.prefix(left)
                if left <= rest.count { finishNote() } else { state = .note(left: left - rest.count) }
                rest = rest.dropFirst(left)
            }
        }
        return audio
    }

    private mutating func finishNote() {
        let text = TextFile(note.filter { $0 != 0 }).text()
        if let match = Self.title.firstMatch(in: text) { song = match[1].asName ?? "" }
        note = []
        state = .audio(left: interval)
    }
}
