/// How Hangul syllables are typed in Latin letters. A consonant sounds different beside others, so most have two.
enum Hangul {
    private static let initials = parts("g,k kk n d,t tt r,l m b,p pp s ss - j,ch jj ch k t p h")
    private static let vowels = parts(
        "a ae ya yae eo,u e yeo,yu,you ye o wa wae oe,oi yo u,oo wo we wi yu eu ui i,ee")
    private static let finals = parts(
        "- k,g k k n n n t,d l,r k m l l l p l m p,b p t,s t,ss ng t t k t p t,-")
    private static let surnames: [Unicode.Scalar: [String]] = [
        "이": ["lee", "yi"], "박": ["park"], "임": ["lim"], "신": ["shin"],
    ]

    static func readings(of syllable: Unicode.Scalar) -> [String] {
        guard ("가"..."힣").contains(syllable) else { return [] }
        let (start, final) = Int(syllable.value - 0xAC00).quotientAndRemainder(dividingBy: finals.count)
        let (initial, vowel) = start.quotientAndRemainder(dividingBy: vowels.count)
        let regular = [initials[initial], vowels[vowel], finals[final]].reduce([""]) { starts, endings in
            starts.flatMap { start in endings.map { start + $0 } }
        }
        return regular + (surnames[syllable] ?? [])
    }

    private static func parts(_ table: String) -> [[String]] {
        table.split(separator: " ").map { $0.split(separator: ",").map { $0 == "-" ? "" : String($0) } }
    }
}
