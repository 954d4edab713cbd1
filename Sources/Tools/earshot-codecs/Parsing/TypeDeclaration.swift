/// What a codec needs to know of a struct, an enumeration or a type alias, or of an extension of one.
struct TypeDeclaration {
    enum Kind {
        case structure
        case enumeration
        case alias(TypeName)
        case typeExtension
    }

    /// With the types that it is nested in, as in `Player.Event`.
    let name: String
    /// The same with any generic arguments, as in `Range<Int64>`.
    let spelling: String
    let kind: Kind
    let module: String
    let location: SourceLocation
    var conformances: [String] = []
    var properties: [Field] = []
    var cases: [EnumCase] = []
    /// The parameters of each initialiser.
    var initializers: [[Field]] = []
    var hasVersion = false
    /// Another type that stands for it in JSON.
    var representation: TypeName?
}

/// A stored property, a value of a case, or a parameter.
struct Field {
    /// What JSON calls it. A case's value may have none.
    let name: String?
    /// What a call writes before it.
    let label: String?
    let type: TypeName
    /// The expression to use if the field is missing.
    var fallback: String?
    /// For a property whose type is inferred from a default value such as `Tier.kept`: the last name in that.
    var defaultMember: String?
}

/// A case of an enumeration.
struct EnumCase {
    let name: String
    let values: [Field]
    /// Whether a value with no name is meant to have none.
    let isInline: Bool
    let location: SourceLocation
}

/// A type as the source refers to it.
struct TypeName {
    /// Empty if the source leaves it to the compiler.
    let text: String
    /// The name of the type in which it is written.
    let scope: String
    let location: SourceLocation

    func replacingText(with text: some StringProtocol) -> TypeName {
        TypeName(text: String(text), scope: scope, location: location)
    }
}
