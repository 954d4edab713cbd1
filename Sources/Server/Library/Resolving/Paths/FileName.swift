import Text

/// A file's name without its extension, taken apart: "03 - Title", "2-03 Title", "(03) Title", "B1 Title",
/// "Track 03" or "Artist - 03 - Title".
struct FileName {
    /// How a folder's files are named as a whole, which settles what one name leaves open.
    struct Habits {
        /// A number that merely starts a name is the track's, as it is not in "99 Luftballons".
        var areNumbered = false
        /// As in 101, 102, 201.
        var hundredsAreDiscs = false
        /// As in A1, A2, B1.
        var areOnSides = false

        init(of stems: [String]) {
            guard stems.count > 1 else { return }
            let digits = stems.map { $0.prefix(while: \.isWholeNumber) }
            areNumbered = !digits.contains(where: \.isEmpty)
            hundredsAreDiscs =
                digits.contains("101") && digits.allSatisfy { $0.count == 3 && $0.first != "0" }
            areOnSides =
                stems.allSatisfy { FileName.side(in: $0) != nil } && stems.contains { $0.hasPrefix("A1") }
        }
    }

    private static let trackWords = ["audiotrack", "audio track", "track", "曲目", "音轨", "音軌", "トラック"]
    private static let partWords = ["chapter", "part", "episode", "lesson", "act", "scene", "movement"]

    private(set) var disc: Int?
    private(set) var number: Int?
    /// A place on a record, such as B1.
    private(set) var side: String?
    private(set) var artist: String?
    /// It may yet hold an artist, before a dash.
    private(set) var rest: String
    /// Whether `rest` is known to be only the title.
    private(set) var isTitleAlone = false

    init(_ stem: String, habits: Habits) {
        let spaced = stem.contains(" ") ? stem : stem.replacing("_", with: " ").tidied
        rest = spaced.isEmpty ? stem : spaced

        if habits.areOnSides, let side = Self.side(in: spaced) {
            self.side = String(side)
            keep(spaced[side.endIndex...])
        } else if let digits = Self.digits(in: spaced, after: Self.trackWords) {
            number = digits.leadingNumber
            keep(spaced[digits.endIndex...])
        } else if let digits = Self.digits(in: spaced, after: Self.partWords) {
            number = digits.leadingNumber
            isTitleAlone = true
        } else if !readLeadingNumber(in: spaced, habits: habits) {
            readInnerNumber(in: spaced)
        }
    }

    /// Whether it is only what a ripper writes when it knows no title, such as "Track 01".
    static func isPlaceholder(_ title: String) -> Bool {
        digits(in: title, after: trackWords)?.endIndex == title.endIndex
    }

    private mutating func readLeadingNumber(in name: String, habits: Habits) -> Bool {
        let isBracketed = name.first.map("([".contains) ?? false
        var digits = name.dropFirst(isBracketed ? 1 : 0).prefix(while: \.isWholeNumber)
        var disc: Int?
        let afterDash = name[digits.endIndex...].dropFirst().prefix(while: \.isWholeNumber)
        if digits.count == 1, name[digits.endIndex...].first == "-", afterDash.count == 2 {
            disc = digits.leadingNumber
            digits = afterDash
        } else if habits.hundredsAreDiscs {
            disc = digits.prefix(1).leadingNumber
            digits = digits.dropFirst()
        }

        let separator = name[digits.endIndex...].prefix(while: Self.isSeparator)
        let title = name[separator.endIndex...]
        // A mark alone does not end the number in "1-800" or "3.14".
        let isMarked =
            separator.contains { !$0.isWhitespace }
            && (separator.count > 1 || title.first?.isWholeNumber != true)
        let isPlainlyNumber = digits.first == "0" || disc != nil || isMarked
        let isHabitual = habits.areNumbered && (title.isEmpty || !separator.isEmpty)
        // "(500) Days of Summer" has no track number.
        guard (1...(isBracketed ? 2 : 3)).contains(digits.count), isPlainlyNumber || isHabitual,
            let number = digits.leadingNumber ?? (habits.areNumbered ? 0 : nil)
        else { return false }
        self.disc = disc
        self.number = number
        keep(title)
        return true
    }

    /// "Artist - 03 - Title", or "Artist - Album - 03 - Title".
    private mutating func readInnerNumber(in name: String) {
        let parts = name.parts(between: [" - "])
        let isNumber = { (part: String) in part.count == 2 && part.allSatisfy(\.isWholeNumber) }
        guard let place = parts.dropLast().dropFirst().lastIndex(where: isNumber) else { return }
        artist = parts[0]
        number = parts[place].leadingNumber
        rest = parts[(place + 1)...].joined(separator: " - ")
        isTitleAlone = true
    }

    /// A name that is nothing but its number stays its own title.
    private mutating func keep(_ remainder: Substring) {
        let title = remainder.drop(while: Self.isSeparator)
        if !title.isEmpty { rest = String(title) }
    }

    private static func isSeparator(_ character: Character) -> Bool {
        character.isWhitespace || "-–._)]、".contains(character)
    }

    private static func digits(in name: String, after words: [String]) -> Substring? {
        let word = name.prefix { !$0.isWholeNumber }
        guard word.utf8.count < 16, words.contains(word.trimmingSuffix(while: isSeparator).lowercased())
        else { return nil }
        let digits = name[word.endIndex...].prefix(while: \.isWholeNumber)
        return (1...3).contains(digits.count) ? digits : nil
    }

    private static func side(in name: String) -> Substring? {
        let digits = name.dropFirst().prefix(while: \.isWholeNumber)
        guard let letter = name.first, ("A"..."H").contains(letter), (1...2).contains(digits.count),
            name[digits.endIndex...].first.map(isSeparator) ?? true
        else { return nil }
        return name[..<digits.endIndex]
    }
}
