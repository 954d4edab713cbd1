extension SubsonicField: Encodable {
    private struct Name: CodingKey {
        let stringValue: String
        var intValue: Int? { nil }

        init(stringValue: String) { self.stringValue = stringValue }
        init?(intValue: Int) { nil }
    }

    func encode(to encoder: any Encoder) throws {
        switch self {
        case .text(let text), .enclosedText(let text): try text.encode(to: encoder)
        case .integer(let number): try number.encode(to: encoder)
        case .decimal(let number): try number.encode(to: encoder)
        case .flag(let flag): try flag.encode(to: encoder)
        case .list(let values): try values.encode(to: encoder)
        case .element(let element):
            var container = encoder.container(keyedBy: Name.self)
            for (name, value) in element.fields {
                try container.encode(value, forKey: Name(stringValue: name))
            }
        }
    }
}

extension SubsonicField {
    /// A scalar field is an attribute, except that one named `value` is the text. A list repeats its name.
    func writeXML(named name: String, to xml: inout String) {
        switch self {
        case .list(let values):
            for value in values { value.writeXML(named: name, to: &xml) }
        case .element(let element):
            var content = ""
            xml += "<\(name)"
            for (field, value) in element.fields {
                switch value.xmlText {
                case nil: value.writeXML(named: field, to: &content)
                case let text? where field == "value": content += text
                case let text?: xml += " \(field)=\"\(text)\""
                }
            }
            xml += content.isEmpty ? "/>" : ">\(content)</\(name)>"
        case .enclosedText(let text):
            SubsonicField.text(text).writeXML(named: name, to: &xml)
        case .text, .integer, .decimal, .flag:
            xml += "<\(name)>\(xmlText ?? "")</\(name)>"
        }
    }

    private var xmlText: String? {
        switch self {
        case .text(let text): text.escapingMarkupAttribute
        case .integer(let number): "\(number)"
        case .decimal(let number): "\(number)"
        case .flag(let flag): "\(flag)"
        case .enclosedText, .element, .list: nil
        }
    }
}
