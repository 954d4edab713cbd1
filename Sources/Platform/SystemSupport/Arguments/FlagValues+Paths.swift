extension FlagValues {
    /// The folder that the flag names, or else the one of this name among the user's data.
    public func dataFolder(_ flag: Flag, named name: String) throws(UsageError) -> String {
        let shared = environment["XDG_DATA_HOME"] ?? environment["HOME"].map { "\($0)/.local/share" }
        guard let folder = self[flag] ?? shared.map({ "\($0)/\(name)" }) else {
            throw UsageError(
                "there is no home folder to store data in. Specify a folder with --\(flag.name) DIR.")
        }
        return expandingHome(in: folder)
    }

    /// A shell leaves `~` alone after `=` and in quotes.
    public func expandingHome(in path: String) -> String {
        guard path == "~" || path.hasPrefix("~/"), let home = environment["HOME"] else { return path }
        return home + path.dropFirst()
    }
}
