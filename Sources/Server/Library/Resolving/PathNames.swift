import Text

/// Fills in what tags leave out from names such as `Artist/2001 - Album/CD2/03 - Title.mp3`.
struct PathNames {
    private let album: String
    private let artist: String?
    private let year: Int?
    private let disc: Int?
    /// Whether a number that merely starts a name is the track's, as it is not in "99 Luftballons".
    private let areAllNumbered: Bool
    private let discs: [String: Int]

    init(in folder: RepairedFolder) {
        let name = folder.path.last ?? folder.rootName
        let discName = DiscName(name)
        var (title, year) = Self.separateYear(
            from: discName.flatMap { $0.title.isEmpty ? nil : $0.title } ?? name)
        var artist = folder.path.dropLast().last
        if let (first, second) = Self.halves(of: title), artist == nil || artist?.nameKey == first.nameKey {
            let rest = Self.separateYear(from: second)
            (artist, title, year) = (first, rest.title, year ?? rest.year)
        }
        (album, self.artist, self.year, disc) = (title, artist, year, discName?.number)

        let audio = folder.files(of: .audio)
        areAllNumbered = audio.count > 1 && audio.allSatisfy { $0.name.first?.isWholeNumber == true }
        discs = Dictionary(
            uniqueKeysWithValues: Set(audio.compactMap(\.subfolder)).map { ($0, DiscName($0)?.number ?? 1) })
    }

    /// Gives it a title and, where the path has them, an artist and its numbers.
    func complete(_ reading: inout Reading) {
        // Rippers call every disc the first.
        if reading.disc ?? 1 == 1, let disc = reading.file.subfolder.flatMap({ discs[$0] }) ?? disc {
            reading.disc = disc
        }
        guard reading.title.isEmpty || reading.artist == nil || reading["TRACKNUMBER"] == nil else { return }

        let name = FileName(reading.file.stem, isNumbered: areAllNumbered)
        let title = reading.title.nameKey
        if reading["TRACKNUMBER"] == nil, reading.file.stem.nameKey != title {
            reading.number = name.number
            reading.disc = reading.disc ?? name.disc
        }
        // In "Artist - Title", a first half that is not the known artist is part of the title.
        let known = reading.artist ?? reading["ALBUMARTIST"] ?? (name.number == nil ? nil : artist)
        let credit = Self.halves(of: name.rest).flatMap { halves in
            let isCredit =
                known.map { $0.nameKey == halves.0.nameKey || Mention(name: $0) == .various } ?? true
            return isCredit && (title.isEmpty || title == halves.1.nameKey) ? halves : nil
        }
        if reading.title.isEmpty { reading.title = credit?.1 ?? name.rest }
        reading.artist = reading.artist ?? credit?.0 ?? reading["ALBUMARTIST"]
    }

    /// For a track that has found no album among its neighbours.
    func guessAlbum(of reading: inout Reading) {
        (reading.album, reading.isAlbumGuessed) = (album, true)
        reading.year = reading.year ?? year
    }

    /// For an album none of whose tracks names an artist.
    func guessArtist(of reading: inout Reading) {
        reading.artist = artist
    }

    private static func halves(of name: String) -> (String, String)? {
        guard let dash = name.firstRange(of: " - ") ?? name.firstRange(of: " – ") else { return nil }
        let halves = (String(name[..<dash.lowerBound]).tidied, String(name[dash.upperBound...]).tidied)
        return halves.0.isEmpty || halves.1.isEmpty ? nil : halves
    }

    /// "2001 - Title", "[2001] Title" or "Title (2001)".
    private static func separateYear(from name: String) -> (title: String, year: Int?) {
        guard name.year != nil else { return (name, nil) }
        if let match = name.wholeMatch(
            of: /(?:[(\[]((?:19|20)\d\d)[)\]][\s-]*|((?:19|20)\d\d)\s*[-–.]\s+)(.+)/)
        {
            return (String(match.3), (match.1 ?? match.2)?.year)
        }
        guard let match = name.wholeMatch(of: /(.+?)\s*[(\[]((?:19|20)\d\d)[)\]]/) else { return (name, nil) }
        return (String(match.1), match.2.year)
    }
}

/// A file's name without its extension, taken apart: "03 - Title", "3. Title" or "2-03 Title".
private struct FileName {
    private(set) var disc: Int?
    private(set) var number: Int?
    private(set) var rest: String

    init(_ stem: String, isNumbered: Bool) {
        let spaced = stem.contains(" ") ? stem : stem.replacing("_", with: " ").tidied
        rest = spaced.isEmpty ? stem : spaced

        var digits = spaced.prefix(while: \.isWholeNumber)
        var disc: Int?
        let afterDash = spaced[digits.endIndex...].dropFirst().prefix(while: \.isWholeNumber)
        if digits.count == 1, spaced[digits.endIndex...].first == "-", afterDash.count == 2 {
            (disc, digits) = (digits.leadingNumber, afterDash)
        }
        let separator = spaced[digits.endIndex...].prefix { $0.isWhitespace || "-–._)、".contains($0) }
        let title = spaced[separator.endIndex...]
        // A mark alone does not end the number in "1-800" or "3.14".
        let isMarked =
            separator.contains { !$0.isWhitespace }
            && (separator.count > 1 || title.first?.isWholeNumber != true)
        let isPlainlyNumber = digits.first == "0" || disc != nil || isMarked
        guard (1...3).contains(digits.count),
            isPlainlyNumber || (isNumbered && (title.isEmpty || !separator.isEmpty)),
            let number = digits.leadingNumber
        else { return }
        (self.disc, self.number) = (disc, number)
        if !title.isEmpty { rest = String(title) }
    }
}
