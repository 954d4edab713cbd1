import SystemSupport

/// What one proxy says of the request that it received.
struct ProxyHop {
    /// `nil` if it names no sender, or one that is no address.
    var sender: IPAddress?
    var scheme: Substring?
    var host: Substring?
    var prefix: Substring?
}

extension Headers {
    /// Whether a proxy says that it sent the request for someone else.
    var namesAnotherClient: Bool {
        ["X-Forwarded-For", "Forwarded", "X-Real-IP"].contains { self[$0] != nil }
    }

    /// The nearest proxy's first. There is always one, though it may say nothing.
    ///
    /// A proxy passes on the headers that it does not write, so only one kind is read for addresses.
    var hops: [ProxyHop] {
        let listed = (list("X-Forwarded-For") ?? []).map { ProxyHop(sender: IPAddress(ignoringPort: $0)) }
        let standard = (list("Forwarded") ?? []).map(ProxyHop.init(element:))
        let single = ProxyHop(sender: list("X-Real-IP")?.last.flatMap { IPAddress(ignoringPort: $0) })
        let chain = [listed, standard].first { !$0.isEmpty } ?? [single]

        let schemes = list("X-Forwarded-Proto")
        let hosts = list("X-Forwarded-Host")
        let prefixes = list("X-Forwarded-Prefix")
        return chain.reversed().enumerated().map { distance, hop in
            // Some proxies add to these lists, and others pass one value on.
            ProxyHop(
                sender: hop.sender, scheme: schemes?.suffix(distance + 1).first ?? hop.scheme,
                host: hosts?.suffix(distance + 1).first ?? hop.host,
                prefix: prefixes?.suffix(distance + 1).first)
        }
    }
}

extension ProxyHop {
    /// Reads one element of RFC 7239's header. No value that matters can hold a separator, even in quotes.
    fileprivate init(element: Substring) {
        self.init()
        for pair in element.split(separator: ";") {
            let parts = pair.split(separator: "=", maxSplits: 1).map(\.trimmed)
            guard parts.count == 2 else { continue }
            let value = Substring(parts[1].filter { $0 != "\"" })
            switch parts[0].lowercased() {
            case "for": sender = IPAddress(ignoringPort: value)
            case "proto": scheme = value
            case "host": host = value
            default: break
            }
        }
    }
}
