import Database

extension Migration {
    /// The database's format, from nothing to now. Once a step has been released it never changes: add another.
    public static let all = [
        Migration(Format1.parts.joined(separator: "\n")),
        Migration(Format2.parts.joined(separator: "\n")),
    ]
}
