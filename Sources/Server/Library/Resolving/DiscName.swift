import Text

/// A name that says which disc it is: "CD1", "Disc 2 - Live" or "The Wall (Disc 1)".
struct DiscName {
    /// What comes before the disc: empty if the name starts with it.
    let title: String
    let number: Int

    private static let marks = ["cd", "dis", "碟", "盘", "盤", "ディスク", "диск"]
    private static let numberWords = [
        ["one", "a", "一"], ["two", "b", "二"], ["three", "c", "三"], ["four", "d", "四"], ["five", "五"],
        ["six", "六"],
    ]

    init?(_ name: String) {
        let lowered = name.lowercased()
        guard name.utf8.count < 500, Self.marks.contains(where: { lowered.utf8.contains($0.utf8) }) else {
            return nil
        }

        let disc =
            /(?i)(?:cd|dis[ck]|ディスク|диск|碟)(?:[\s._#-]*(\d{1,3})|[\s._-]+([a-z]{1,5}))(?![\p{L}\d])|第?(\d{1,3}|[一二三四五六])[碟盘盤]/
        for match in name.matches(of: disc) {
            let (before, after) = (name[..<match.range.lowerBound], name[match.range.upperBound...])
            let title = before.trimmingSuffix { $0.isWhitespace || "([（【-–_,:.".contains($0) }
            let isWord = before.unicodeScalars.last?.script != .latin
            let isLast = after.wholeMatch(of: /(?i)(?:\s*(?:of|\/)\s*\d+)?\s*[)\]）】]?/) != nil
            guard isWord, title.isEmpty || isLast, let word = (match.1 ?? match.2 ?? match.3)?.lowercased(),
                let number = word.leadingNumber
                    ?? Self.numberWords.firstIndex(where: { $0.contains(word) }).map({ $0 + 1 })
            else { continue }
            (self.title, self.number) = (String(title), number)
            return
        }
        return nil
    }
}

extension Substring {
    func trimmingSuffix(while isUnwanted: (Character) -> Bool) -> Substring {
        self[..<(lastIndex { !isUnwanted($0) }.map(index(after:)) ?? startIndex)]
    }
}
