/// An encoding that legacy tags may be in. The raw value is its name for `iconv`.
public enum TextEncoding: String, CaseIterable, Sendable {
    /// Latin-1, with the punctuation that Windows adds.
    case western = "CP1252"
    case utf8 = "UTF-8"
    case gbk = "GB18030"
    case big5 = "BIG5-HKSCS"
    case shiftJIS = "CP932"
    case eucKR = "CP949"
    case cyrillic = "CP1251"
    case centralEuropean = "CP1250"
    case turkish = "CP1254"
    case baltic = "CP1257"
    case greek = "CP1253"
    case hebrew = "CP1255"
    case arabic = "CP1256"
    case thai = "CP874"
    case koi8 = "KOI8-R"

    /// A byte that fits nothing becomes U+FFFD. A character that is cut short at the end is dropped,
    /// since ID3v1 cuts every field at 30 bytes.
    public func decode(_ bytes: some Collection<UInt8>) -> String {
        Iconv.decode(bytes, from: rawValue)
    }
}
