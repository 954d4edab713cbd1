import EarshotAPI
import EarshotModel
import Library
import Text

extension SearchKeys {
    /// They come from the same letters as the server's own index, so both find the same by the same spellings.
    public init(of item: Item) {
        let names = [item.title, item.album ?? "", item.artist ?? ""]
        let isJapanese = names.joined().unicodeScalars.contains { $0.script == .kana }
        var alphabet = Alphabet()
        let forms = names.map { name in
            let codes = alphabet.encode(name, isJapanese: isJapanese)
            let folded = String(String.UnicodeScalarView(codes.map { alphabet.letters[$0.number].written }))
            // A client only strips marks, which leaves letters such as ø as they are.
            let written = SearchFolding.foundation.fold(name)
            return [folded, written].filter { !$0.isEmpty }.uniqued(by: \.self)
        }
        let letters = alphabet.letters.compactMap { letter -> Letter? in
            let variants = (HanCharacter.forms(of: letter.folded) + Kana.forms(of: letter.folded))
                .filter { $0 != letter.written }.map(String.init)
            let readings = letter.spellings.map { String(decoding: $0.bytes, as: UTF8.self) }
            let spellings = Set(variants + readings).sorted()
            return spellings.isEmpty ? nil : Letter(letter: String(letter.written), spellings: spellings)
        }
        self.init(item: item, title: forms[0], album: forms[1], artist: forms[2], letters: letters)
    }
}
