// Each of these takes a damaged file in its stride: bytes past the end are left out.
extension [UInt8] {
    /// Whether these ASCII characters are there.
    func has(_ text: String, at offset: Int) -> Bool {
        offset < count && self[offset] == text.utf8.first && self[offset...].starts(with: text.utf8)
    }

    func offset(of text: String) -> Int? {
        indices.first { has(text, at: $0) }
    }

    /// A number of up to seven bytes, the most significant first.
    func big(_ width: Int, at offset: Int) -> Int64 {
        dropFirst(offset).prefix(width).reduce(0) { $0 << 8 | Int64($1) }
    }

    /// The same, with the least significant first.
    func little(_ width: Int, at offset: Int) -> Int64 {
        dropFirst(offset).prefix(width).reversed().reduce(0) { $0 << 8 | Int64($1) }
    }
}
