extension TextFile {
    private static let charset = Pattern(#"(?i)(?:charset|encoding)\s*=\s*["']?([\w-]{2,20})"#)

    /// For a page or a feed. Bytes that are valid UTF-8 are that, whatever they are said to be. Otherwise a
    /// declaration beats a guess.
    public static func text(of bytes: [UInt8], servedAs mediaType: String) -> String {
        let declarations = mediaType + " " + String(decoding: bytes.prefix(4096), as: UTF8.self)
        let declared = charset.matches(in: declarations).compactMap { TextEncoding(label: $0[1]) }
        return TextFile(bytes).text(in: declared.first)
    }
}

extension TextEncoding {
    /// The legacy encoding that a page names. Latin-1 is left to a guess, since servers say it by default.
    fileprivate init?(label: String) {
        switch label.lowercased().filter({ $0 != "-" && $0 != "_" }) {
        case "gb2312", "gbk", "xgbk", "gb18030": self = .gbk
        case "big5", "big5hkscs": self = .big5
        case "shiftjis", "sjis", "windows31j": self = .shiftJIS
        case "euckr": self = .eucKR
        case "windows1251": self = .cyrillic
        default: return nil
        }
    }
}
