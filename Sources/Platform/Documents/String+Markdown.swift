import Text

extension String {
    /// The words that a reader would see, without the marks of emphasis, links, code and HTML.
    public var withoutMarkdown: String {
        guard utf8.contains(where: "*_`[<~&".utf8.contains) else { return self }
        return replacing(Self.picture, with: "")
            .replacing(Self.link) { $0[1] }
            .replacing(Self.tag, with: "")
            .replacing(Self.code) { $0[1] }
            .replacing(Self.emphasis) { $0[2] + $0[4] }
            .replacing(Self.entity) { Self.entities[$0[1]] ?? $0[0] }
    }

    private static let picture = Pattern(#"!\[[^\]]{0,300}\]\([^)]{0,600}\)|\[\^\w{1,20}\]"#)
    private static let link = Pattern(#"\[([^\[\]]{0,300})\](?:\([^)]{0,600}\)|\[[^\]]{0,80}\])"#)
    private static let tag = Pattern(#"</?[a-zA-Z][a-zA-Z0-9]{0,12}(?: [^<>]{0,300})?/?>|<!--.{0,600}?-->"#)
    private static let code = Pattern(#"(?::\w{1,12}:)?`{1,2}~?([^`]{1,300})`{1,2}"#)
    private static let emphasis = Pattern(
        #"(\*{1,3}|~~)(?=[^\s*])(.{0,400}?[^\s*])\1|(?<!\w)(_{1,3})(?=[^\s_])(.{0,400}?[^\s_])\3(?!\w)"#)
    private static let entity = Pattern(#"&(\w{2,5});"#)
    private static let entities = [
        "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "nbsp": " ", "mdash": "—", "ndash": "–",
    ]
}
