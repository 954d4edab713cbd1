import EarshotAPI

extension Region {
    static let ofEastAsia: [String: Region] = [
        "cn": .china, "tw": .china, "hk": .china, "mo": .china, "china": .china, "taiwan": .china,
        "hong kong": .china, "jp": .japan, "japan": .japan, "kr": .korea, "korea": .korea,
        "south korea": .korea,
    ]
    private static let westernCountries = Set(
        "us gb uk ie ca au nz fr de at ch nl be lu se no dk fi is es pt it pl cz usa".split(separator: " "))

    /// From a two-letter code, or a few usual names. `nil` where the country says too little: many who sing in
    /// Chinese are from Singapore or Malaysia, and a code that starts with X is no country.
    public init?(country: String) {
        let code = country.lowercased()
        guard !["sg", "my"].contains(code), !code.hasPrefix("x") else { return nil }
        self = Self.ofEastAsia[code] ?? (Self.westernCountries.contains(code[...]) ? .western : .other)
    }
}
