/// A command cannot do its work. It names the cause and the way out.
struct CommandFailure: Error, CustomStringConvertible {
    let description: String
}
