import Text

extension String {
    private static let yearFirstDate = Pattern(
        #"^[12]\d{3}(?:[-/.年] ?(\d\d?)(?:[-/.月] ?(\d\d?))?(?!\d)|(\d\d)(\d\d)(?!\d))"#)

    /// A date as `YYYY`, `YYYY-MM` or `YYYY-MM-DD`. Only the year is sure unless it is written first.
    public var calendarDate: String? {
        guard let year else { return nil }
        let parts = utf8.count > 4 ? Self.yearFirstDate.firstMatch(in: self) : nil
        guard let parts, let month = Int(parts[1] + parts[3]), (1...12).contains(month) else {
            return String(year)
        }
        let day = Int(parts[2] + parts[4]).flatMap { (1...31).contains($0) ? $0 : nil }
        return [month, day].compactMap(\.self).reduce(String(year)) { "\($0)-\($1 < 10 ? "0" : "")\($1)" }
    }
}
