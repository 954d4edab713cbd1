import CQREncode

/// A QR code, which can be drawn with text.
public struct QRCode {
    /// The light border that readers need, in modules.
    private static let margin = 2

    private let side: Int
    private let isDark: [Bool]

    /// Returns `nil` if the text is too long for a QR code.
    public init?(_ text: String) {
        guard let code = QRcode_encodeString(text, 0, QR_ECLEVEL_L, QR_MODE_8, 1) else { return nil }
        defer { QRcode_free(code) }
        side = Int(code.pointee.width)
        isDark = UnsafeBufferPointer(start: code.pointee.data, count: side * side).map { $0 & 1 == 1 }
    }

    /// Whether each module is dark, without the margin.
    public var rows: [ArraySlice<Bool>] {
        (0..<side).map { isDark[$0 * side..<($0 + 1) * side] }
    }

    /// Two modules to a character. The blocks are the light ones, as a dark terminal needs;
    /// `forcingColours` makes that right on any terminal.
    public func lines(forcingColours: Bool) -> [String] {
        let span = -Self.margin..<(side + Self.margin)
        return stride(from: span.lowerBound, to: span.upperBound, by: 2).map { row in
            let line = String(span.map { block(row: row, column: $0) })
            return forcingColours ? "\u{1B}[97;40m\(line)\u{1B}[0m" : line
        }
    }

    private func block(row: Int, column: Int) -> Character {
        switch (isLight(row: row, column: column), isLight(row: row + 1, column: column)) {
        case (true, true): "█"
        case (true, false): "▀"
        case (false, true): "▄"
        case (false, false): " "
        }
    }

    private func isLight(row: Int, column: Int) -> Bool {
        guard (0..<side).contains(row), (0..<side).contains(column) else { return true }
        return !isDark[row * side + column]
    }
}
