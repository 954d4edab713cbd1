import EarshotModel

// The English for values that appear inside error messages.

extension Optional where Wrapped: CustomStringConvertible {
    var inBrackets: String { map { " (\($0))" } ?? "" }
    var afterColon: String { map { ": \($0)" } ?? "" }
}

extension ServiceSetting: CustomStringConvertible {
    public var description: String {
        switch self {
        case .writer: "the writer"
        case .speechService: "the speech service"
        case .modelHub: "the model hub"
        case .paymentLink: "the payment link"
        case .service(let name): name
        }
    }
}

extension WebAddressKind {
    var label: String { self == .homePage ? "home page" : rawValue }
}

extension TagField {
    var label: String {
        switch self {
        case .albumArtist: "album artist"
        case .number: "track number"
        case .movementNumber: "movement number"
        case .discSubtitle: "disc subtitle"
        case .releaseType: "release type"
        case .originalDate: "original date"
        case .bpm: "BPM"
        default: rawValue
        }
    }
}
