import Glibc

extension WrittenDate {
    /// The digits of each field, and what may follow it.
    private static let layout = [(4, "-"), (2, "-"), (2, "T "), (2, ":"), (2, ":"), (2, "")]

    /// In milliseconds since 1970, for a time in UTC as programs write it: `2021-01-31T12:34:56Z`, also with a space, any
    /// fraction or `+00:00`. It is far quicker than reading any date, and is `nil` for all the others.
    public static func utcTimestamp(in text: String) -> Int64? {
        var rest = text.utf8[...]
        var fields: [Int32] = []
        for (length, separators) in layout {
            guard let field = number(in: rest.prefix(length)) else { return nil }
            fields.append(field)
            rest = rest.dropFirst(length)
            guard separators.isEmpty || rest.popFirst().map(separators.utf8.contains) == true else {
                return nil
            }
        }
        let fraction = rest.first == UInt8(ascii: ".") ? rest.dropFirst().prefix(while: isDigit) : nil
        let zone = fraction.map { rest[$0.endIndex...] } ?? rest
        guard ["", "Z", "+00:00"].contains(where: { zone.elementsEqual($0.utf8) }) else { return nil }

        var date = tm()
        date.tm_year = fields[0] - 1900
        date.tm_mon = fields[1] - 1
        date.tm_mday = fields[2]
        date.tm_hour = fields[3]
        date.tm_min = fields[4]
        date.tm_sec = fields[5]
        let seconds = Int64(timegm(&date))
        // It has made 31 February into a day in March.
        return date.tm_mday == fields[2] && date.tm_mon == fields[1] - 1 ? seconds * 1000 : nil
    }

    private static func number(in digits: Substring.UTF8View) -> Int32? {
        !digits.isEmpty && digits.allSatisfy(isDigit)
            ? digits.reduce(0) { $0 * 10 + Int32($1 - UInt8(ascii: "0")) } : nil
    }

    private static func isDigit(_ byte: UInt8) -> Bool {
        (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(byte)
    }
}
