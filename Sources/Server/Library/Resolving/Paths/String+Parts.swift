import Text

extension StringProtocol {
    /// The 3 of "03/12". Taggers write 0 for "none".
    var leadingNumber: Int? {
        if utf8.count <= 5, let number = Int(self), utf8.first != UInt8(ascii: "+") {
            return number > 0 ? number : nil
        }
        let digits = prefix(while: \.isWholeNumber).prefix(6).compactMap(\.wholeNumberValue)
        let number = digits.allSatisfy { $0 < 10 } ? digits.reduce(0) { $0 * 10 + $1 } : 0
        return (1...99_999).contains(number) ? number : nil
    }

    /// The year in a date of any order, such as 2001-05-02, 02/05/2001 or 20010502.
    var year: Int? {
        if utf8.count == 4, let year = Int(self), (1000...2999).contains(year) { return year }
        let runs: [Substring] = String(self).split { !$0.isWholeNumber }
        let years = runs.filter { $0.count == 4 || $0.count == 8 }.compactMap {
            String($0.prefix(4)).leadingNumber
        }
        return years.first { (1000...2999).contains($0) }
    }
}

extension String {
    /// Tidied, and without empty ones.
    func parts(between separators: [String]) -> [String] {
        let pieces = separators.reduce([self]) { pieces, separator in
            guard holds(separator) else { return pieces }
            return pieces.flatMap { $0.split(separator: separator).map { String($0).tidied } }
        }
        return pieces.filter { !$0.isEmpty }
    }

    /// What stands before and after the first dash that has spaces around it.
    var halves: (first: String, second: String)? {
        guard let dash = firstRange(of: " - ") ?? firstRange(of: " – ") else { return nil }
        let first = String(self[..<dash.lowerBound]).tidied
        let second = String(self[dash.upperBound...]).tidied
        return first.isEmpty || second.isEmpty ? nil : (first, second)
    }

    /// Puts "part 9" before "Part 10".
    var naturalOrderKey: String {
        var key = UnicodeScalarView()
        var digits = UnicodeScalarView()
        for scalar in lowercased().unicodeScalars + ["\0"] {
            if ("0"..."9").contains(scalar) {
                if scalar != "0" || !digits.isEmpty { digits.append(scalar) }
                continue
            }
            // A number's length goes before it.
            if !digits.isEmpty { key += "\(Swift.min(digits.count, 9))".unicodeScalars + digits }
            digits.removeAll()
            if scalar != "\0" { key.append(scalar) }
        }
        return String(key)
    }
}

extension Substring {
    func trimmingSuffix(while isUnwanted: (Character) -> Bool) -> Substring {
        self[..<(lastIndex { !isUnwanted($0) }.map(index(after:)) ?? startIndex)]
    }
}
