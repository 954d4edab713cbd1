import EarshotModel

extension QueryRule {
    /// With the field's usual comparison, and a value where one is likely.
    init(blank field: QueryField) {
        let value =
            switch (field, field.kind) {
            case (.rating, _): "3"
            case (.region, _): "china"
            case (.playlist, _): PlaylistID.favourites.rawValue
            case (_, .flag): "true"
            case (_, .date): "30"
            default: ""
            }
        self.init(field, field == .rating ? .greaterThan : field.kind.comparisons.first ?? .equals, value)
    }

    /// Text that "is" empty is finished, since a file may ask for that.
    var isFinished: Bool {
        if field.kind == .text, comparison == .equals || comparison == .notEquals { return true }
        return values.allSatisfy { value in
            let scalars = value.unicodeScalars.drop { $0 == " " }.reversed().drop { $0 == " " }.reversed()
            guard field.kind == .number || comparison.countsDays else { return !scalars.isEmpty }
            let isSigned = scalars.first == "-" && !comparison.countsDays
            let parts = scalars.dropFirst(isSigned ? 1 : 0).split(
                separator: ".", omittingEmptySubsequences: false)
            let longest = comparison.countsDays ? 6 : 14
            return parts.count <= 2 && parts[0].count <= longest
                && parts.allSatisfy { !$0.isEmpty && $0.allSatisfy { $0.digit != nil } }
        }
    }

    mutating func apply(_ change: RuleEditor.RuleChange) {
        switch change {
        case .field(let field):
            self = QueryRule(blank: field)
        case .comparison(let new) where field.kind.comparisons.contains(new):
            // What was typed stays, unless the new comparison takes another kind of value.
            let kept = new.countsDays == comparison.countsDays ? values : []
            values = (0..<new.valueCount).map { kept[safe: $0] ?? "" }
            comparison = new
        case .value(let value, let place) where values.indices.contains(place):
            values[place] = value
            // A flag is shown as yes or no, with no comparison.
            if field.kind == .flag { comparison = .equals }
        case .comparison, .value:
            break
        }
    }
}

extension RuleComparison {
    public var countsDays: Bool { self == .inTheLast || self == .notInTheLast }
}

extension Unicode.Scalar {
    /// Of either width, since a Chinese or Japanese keyboard types wide ones.
    var digit: Int? {
        switch self {
        case "0"..."9", "０"..."９": Int(value & 0xF)
        default: nil
        }
    }
}
