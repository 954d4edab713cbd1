/// A way of writing text as bytes. The raw value is its name for `iconv`.
public enum TextEncoding: String, CaseIterable, Sendable {
    /// Latin-1, with the punctuation that Windows adds.
    case western = "CP1252"
    case utf8 = "UTF-8"
    case gbk = "GB18030"
    case big5 = "BIG5-HKSCS"
    case shiftJIS = "CP932"
    case eucKR = "CP949"
    case cyrillic = "CP1251"

    /// A byte that fits nothing becomes U+FFFD. A character that is cut short at the end is dropped,
    /// since ID3v1 cuts every field at 30 bytes.
    public func decode(_ bytes: some Collection<UInt8>) -> String {
        Iconv.decode(bytes, from: rawValue)
    }
}
