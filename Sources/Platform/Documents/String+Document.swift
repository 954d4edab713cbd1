import CUchardet
import Text

extension String {
    private static let declaration = Pattern(
        #"(?i)<(?:\?xml|meta)\s[^>]*?(?:charset|encoding)\s*=\s*["']?\s*([\w.:-]{2,40})"#)
    private static let parameter = Pattern(#"(?i)charset\s*=\s*["']?([\w.:-]{2,40})"#)
    /// Servers say these of every file unless they are told otherwise.
    private static let serverDefaults: Set = ["utf-8", "iso-8859-1"]
    /// Where the web's Encoding Standard means more by a label than iconv does.
    private static let supersets: [String: [String]] = [
        "GB18030": ["gb2312", "gb_2312-80", "gbk", "chinese"],
        "BIG5-HKSCS": ["big5", "cn-big5"],
        "CP932": ["shift_jis", "shift-jis", "sjis", "ms_kanji"],
        "EUC-JP-MS": ["euc-jp"],
        "CP949": ["euc-kr", "ks_c_5601-1987", "windows-949", "korean"], "CP874": ["tis-620", "iso-8859-11"],
        "CP1252": ["iso-8859-1", "iso8859-1", "latin1", "us-ascii", "ascii"],
        "CP1254": ["iso-8859-9", "latin5"],
        "ISO-8859-8": ["iso-8859-8-i"], "MACINTOSH": ["mac-roman"],
    ]

    /// The text of a page, a feed or a text file, in the encoding that it or its `mediaType` declares.
    /// uchardet judges one that declares none. It keeps a thread busy.
    public init(document bytes: [UInt8], servedAs mediaType: String = "") {
        let stated = Self.declaredLabel(of: bytes, servedAs: mediaType) ?? Self.detectedLabel(of: bytes)
        let label = stated.replacing(/^(x-)+/, with: "")
        let encoding = Self.supersets.first { $0.value.contains(label) }?.key ?? label
        let text = Iconv.decode(document: bytes, from: encoding) ?? String(decoding: bytes, as: UTF8.self)
        self.init(text.trimmingPrefix("\u{FEFF}"))
    }

    private static func declaredLabel(of bytes: [UInt8], servedAs mediaType: String) -> String? {
        if bytes.starts(with: [0xFF, 0xFE]) || bytes.starts(with: [0xFE, 0xFF]) { return "utf-16" }
        if bytes.starts(with: "<\0?\0".utf8) { return "utf-16le" }
        if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { return "utf-8" }
        // Nothing else is valid UTF-8 by chance, and a site that has changed to it often keeps its old label.
        if String(validating: bytes, as: UTF8.self)?.isASCII == false { return "utf-8" }
        let served = parameter.firstMatch(in: mediaType)?[1].lowercased()
        let own = declaration.firstMatch(in: String(decoding: bytes.prefix(4096), as: UTF8.self))?[1]
            .lowercased()
        // A declaration that can be read as ASCII is not in UTF-16, whatever it says.
        let readable = own?.hasPrefix("utf-16") == true ? "utf-8" : own
        return served.map(serverDefaults.contains) == false ? served : readable ?? served
    }

    private static func detectedLabel(of bytes: [UInt8]) -> String {
        let detector = uchardet_new()
        defer { uchardet_delete(detector) }
        let sample = bytes.prefix(1 << 20).map { CChar(truncatingIfNeeded: $0) }
        uchardet_handle_data(detector, sample, sample.count)
        uchardet_data_end(detector)
        return String(cString: uchardet_get_charset(detector)).lowercased().nonEmpty ?? "windows-1252"
    }
}
