import SystemSupport
import Text

extension FilePath {
    /// For people to read, also if its names are not UTF-8.
    public var readable: String {
        if let text = String(validating: bytes, as: UTF8.self) { return text }
        let guess = EncodingGuess(context: [description]).answers(for: [legacySample]).first
        return (isAbsolute ? "/" : "") + components(by: guess).joined(separator: "/")
    }

    /// The names that are not UTF-8, or that an archiver may have taken for Latin-1.
    var legacySample: EncodingGuess.Sample {
        components.compactMap { name in
            String(validating: name.bytes, as: UTF8.self).map(\.latin1Bytes) ?? name.bytes
        }
    }

    func components(by guess: EncodingGuess.Answer?) -> [String] {
        components.map { name in
            guard let guess else { return name.description.tidied }
            let text = String(validating: name.bytes, as: UTF8.self)
            return (text.map(guess.encoding.repair) ?? guess.likeliest.decode(name.bytes)).tidied
        }
    }
}
