/// Header fields, whose names are compared without case.
public struct Headers: Sendable, ExpressibleByDictionaryLiteral {
    private(set) var fields: [(name: String, value: String)]

    public init(dictionaryLiteral fields: (String, String)...) {
        self.fields = fields
    }

    public subscript(name: String) -> String? {
        get { index(of: name).map { fields[$0].value } }
        set {
            if let index = index(of: name) { fields.remove(at: index) }
            if let newValue { fields.append((name, newValue)) }
        }
    }

    /// The members of a comma-separated field.
    func list(_ name: String) -> [Substring]? {
        self[name]?.split(separator: ",").map(\.trimmed)
    }

    private func index(of name: String) -> Int? {
        fields.firstIndex { field in
            field.name.utf8.count == name.utf8.count
                && field.name.utf8.elementsEqual(name.utf8) { $0 | 0x20 == $1 | 0x20 }
        }
    }
}

extension Substring {
    /// Without the spaces and tabs that HTTP allows around a value.
    var trimmed: Substring {
        var rest = drop { $0 == " " || $0 == "\t" }
        while rest.last == " " || rest.last == "\t" { rest.removeLast() }
        return rest
    }
}
