import Foundation

extension String {
    /// The language in which Han characters are read.
    public enum HanReading: Sendable { case mandarin, japanese }

    /// In plain Latin letters, as far as ICU can. It reads Han characters poorly: see `HanCharacter`.
    public var romanised: String {
        isASCII ? lowercased() : (self.applyingTransform(.toLatin, reverse: false) ?? self).unaccented
    }

    /// Orders titles in any script as one list: romanised, without accents, leading marks or a leading "The".
    public func sortKey(reading: HanReading = .mandarin) -> String {
        var spelled = ""
        for scalar in unaccented.unicodeScalars {
            let character = HanCharacter(scalar)
            let japanese = reading == .japanese ? character?.japanese.first : nil
            spelled += (japanese ?? character?.mandarin.first).map { "\($0) " } ?? String(scalar)
        }
        let key = spelled.romanised.identityKey
        let significant = key.trimmingPrefix("the ").drop { !$0.isLetter && !$0.isNumber }
        return significant.isEmpty ? key : String(significant)
    }

    /// Like `sortKey`, for a person's name: a surname is often not read as its characters usually are.
    public func nameSortKey(reading: HanReading = .mandarin) -> String {
        let surname =
            reading == .japanese ? Surname(japanese: self) : Surname(chinese: self) ?? Surname(korean: self)
        let spelled = surname.map { "\($0.reading) \(dropFirst($0.length))" } ?? self
        return spelled.sortKey(reading: reading)
    }

    /// Whether it starts with a common Japanese surname and goes on with a given name.
    public var hasJapaneseSurname: Bool {
        Surname(japanese: self).map { $0.length > 1 && count > $0.length } ?? false
    }
}
