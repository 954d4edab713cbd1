import EarshotModel

/// Something that went wrong in the making of an episode, in parts that a client can put in its own words.
public struct Trouble: Error, Codable, Equatable, Sendable, CustomStringConvertible {
    public enum Kind: String, NamedCases, Codable {
        public static let typeName = "TroubleKind"

        case scannedPDF
        case emptySource
        case unsupportedFile
        case unreadableSource
        case sourceTooLarge
        case deadAddress
        case privateAddress
        case otherLanguage
        case nothingFound
        case noSources
        case unreachable
        case refused
        case malformedOutput
        case cutOffOutput
        case offLanguageOutput
        case emptyOutput
        case onlyBasicVoices
        case voiceFailed
        case fault
    }

    public let kind: Kind
    /// What it is about: a source, a service, a model or a voice.
    public let subject: String
    /// The underlying cause, in English or in an outside service's own words.
    public let detail: String?
    /// The same for translating, if it is known.
    public let cause: FailureCause?
    /// The cause and the way out, in English.
    public let message: String

    /// `detail` is needed only if it says more than `cause`.
    public init(_ kind: Kind, _ subject: String = "", cause: FailureCause? = nil, detail: String? = nil) {
        self.kind = kind
        self.subject = subject
        self.cause = cause
        self.detail = detail ?? cause?.description
        self.message = kind.message(about: subject, cause: self.detail.inBrackets)
    }

    public var description: String { message }
}

extension Trouble.Kind {
    fileprivate func message(about subject: String, cause: String) -> String {
        let otherWriter = "Try again, choose a larger model, or use the built-in writer."
        return switch self {
        case .scannedPDF: "\(subject) is a scanned document with no text. Run it through OCR first."
        case .emptySource:
            "\(subject) has no text to read. If you can see text in a browser, paste it instead."
        case .unsupportedFile: "\(subject) is not PDF, HTML, Markdown or text. Save it as one of those."
        case .unreadableSource: "\(subject) cannot be read\(cause). Save it again, or paste its text."
        case .sourceTooLarge: "\(subject) is too large. Split it, or add only the part you need."
        case .deadAddress: "\(subject) cannot be fetched\(cause). Check the address, or paste the text."
        case .privateAddress:
            "\(subject) is on a private network. The owner can allow that with --allow-private-addresses."
        case .otherLanguage:
            "\(subject) is not in the episode's language, and only a language model can translate. "
                + "Set one up, or choose the source's language."
        case .nothingFound: "Research found nothing new on \"\(subject)\". Try other words, or add a source."
        case .noSources: "None of the sources could be used."
        case .unreachable: "\(subject) cannot be reached\(cause). Check its address, and that it is running."
        case .refused: "\(subject) refused the request\(cause). Check its settings."
        case .malformedOutput: "\(subject) did not return a valid script. \(otherWriter)"
        case .cutOffOutput: "\(subject)'s answers kept being cut off. \(otherWriter)"
        case .offLanguageOutput: "\(subject) kept writing in the wrong language. \(otherWriter)"
        case .emptyOutput: "\(subject) did not write anything usable. \(otherWriter)"
        case .onlyBasicVoices:
            "No natural voice is available\(cause), so the episode would use espeak-ng, which sounds robotic. "
                + "Choose another model hub or a folder of Piper voices, or set up a speech service."
        case .voiceFailed: "The voice \(subject) failed\(cause). Try again, or choose another."
        case .fault: "Something went wrong on the server\(cause). Try again."
        }
    }
}
