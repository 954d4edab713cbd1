import EarshotModel
import Foundation
import Text

extension Timestamp {
    private static let months = [
        "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
    ]
    private static let zones = [
        "est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7, "cet": 1,
        "cest": 2, "bst": 1, "jst": 9,
    ]
    private static let time =
        #"(?:[t\s]+(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s*(?:gmt|utc)?([+-]\d\d:?\d\d|[a-z]+)?)?"#
    private static let byMail = Pattern(#"(\d{1,2})[\s-]+([a-z]{3})[a-z]*\.?,?[\s-]+(\d{4}|\d\d)"# + time)
    private static let byISO = Pattern(#"(\d{4})[-/](\d\d?)[-/](\d\d?)"# + time)

    /// RFC 822 as feeds really write it, or ISO 8601. A time with no zone is taken for UTC.
    init?(feedDate text: String) {
        let text = String(text.flattened.prefix(100)).lowercased()
        var date = tm()
        let parts: Pattern.Groups
        if let found = Self.byISO.firstMatch(in: text) {
            parts = found
            date.tm_year = Int32(found[1]) ?? 0
            date.tm_mon = (Int32(found[2]) ?? 0) - 1
            date.tm_mday = Int32(found[3]) ?? 0
        } else if let found = Self.byMail.firstMatch(in: text),
            let month = Self.months.firstIndex(of: found[2])
        {
            parts = found
            let year = Int32(found[3]) ?? 0
            date.tm_year = year < 100 ? year + 2000 : year
            date.tm_mon = Int32(month)
            date.tm_mday = Int32(found[1]) ?? 0
        } else {
            return nil
        }
        guard (1970...2200).contains(date.tm_year), (0..<12).contains(date.tm_mon),
            (1...31).contains(date.tm_mday)
        else { return nil }
        date.tm_year -= 1900
        date.tm_hour = Int32(parts[4]) ?? 0
        date.tm_min = Int32(parts[5]) ?? 0
        date.tm_sec = Int32(parts[6]) ?? 0
        let offset =
            Int(parts[7].filter { $0 != ":" }).map { $0 / 100 * 60 + $0 % 100 } ?? 60
            * (Self.zones[parts[7]] ?? 0)
        self = Timestamp(timegm(&date) - offset * 60) * 1000
    }
}
