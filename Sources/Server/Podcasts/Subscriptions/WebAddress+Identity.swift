import Networking

extension WebAddress {
    /// The same over HTTP and HTTPS, and with or without a last slash.
    var identity: String {
        let rest = description.dropFirst(origin.count)
        return origin.drop { $0 != ":" }.lowercased() + (rest.last == "/" ? rest.dropLast() : rest)
    }
}
