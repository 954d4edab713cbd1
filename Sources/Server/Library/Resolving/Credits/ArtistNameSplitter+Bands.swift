extension ArtistNameSplitter {
    /// Whether a name that reads like a list is one act. No rule can tell "Hall & Oates" from "Drake & Rihanna".
    static func isWellKnown(_ name: String) -> Bool {
        wellKnown.contains(name.artistKey)
    }

    /// Whether one of the later parts of a name cannot stand alone, as "the Wailers" and "Sons" cannot.
    static func hasBackers(_ parts: some Sequence<String>) -> Bool {
        parts.contains { part in
            let words = part.lowercased().split(separator: " ")
            return words.count > 1
                ? ["the", "his", "her"].contains(words[0]) : words.contains(where: backers.contains)
        }
    }

    private static let backers: Set<Substring> = [
        "sons", "friends", "co", "co.", "band", "orchestra", "jr.", "jr",
    ]

    private static let wellKnown = Set(
        """
        Above & Beyond; Aly & AJ; Angus & Julia Stone; Ashford & Simpson; Belle & Sebastian; Big & Rich; Blood, Sweat & Tears
        Brooks & Dunn; Captain & Tennille; Chage & Aska; Chas & Dave; Chase & Status; Chloe x Halle; Coheed & Cambria
        Crosby, Stills & Nash; Crosby, Stills, Nash & Young; Dan + Shay; Daryl Hall & John Oates; Earth, Wind & Fire
        Emerson, Lake & Palmer; Eric B. & Rakim; Hall & Oates; Ike & Tina Turner; Iron & Wine; Jan & Dean; K-Ci & JoJo
        Kruder & Dorfmeister; Loggins & Messina; Matt & Kim; Nico & Vinz; Of Monsters & Men; Peaches & Herb
        Peter Bjorn & John; Peter, Paul & Mary; Sam & Dave; Seals & Crofts; She & Him; Simon & Garfunkel; Sly & Robbie
        Sonny & Cher; Tegan & Sara; Tones & I; Wisin & Yandel; Years & Years
        """.parts(between: ["\n", ";"]).map(\.artistKey))
}
