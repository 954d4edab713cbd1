import EarshotAPI
import Media

/// What the server prints when it starts: where to open it, from this machine and from a phone.
struct StartupMessage {
    let host: String
    let port: UInt16
    /// This machine's addresses on its networks, the likeliest first.
    let networkAddresses: [String]
    /// Until there is an owner.
    let setupCode: String?
    var https: HTTPS.Summary?

    func text(inColour: Bool) -> String {
        var lines = ["Earshot \(API.version) is listening on \(url(of: ownHost))"]
        lines += phoneHosts.filter { $0 != host }.map { "On your network: \(url(of: $0))" }
        lines += httpsLines

        // The code follows a #, so that a browser never sends it in a URL.
        let fragment = setupCode.map { "#/setup/\($0)" } ?? ""
        if setupCode != nil {
            let link = publicURL ?? url(of: phoneHosts.first ?? ownHost)
            lines += ["", "Create your account with this link, which works once:", "  \(link)\(fragment)"]
        }
        if let phoneHost = phoneHosts.first,
            let code = QRCode((publicURL ?? url(of: phoneHost)) + (hasGuide ? "trust" : "") + fragment)
        {
            lines += [
                "", "To \(hasGuide ? "set it up" : "open it") on a phone on the same network, scan this:",
            ]
            lines += code.lines(forcingColours: inColour).map { "  \($0)" }
        }
        return lines.joined(separator: "\n")
    }

    private var httpsLines: [String] {
        guard let https else { return [] }
        let address = url(of: https.host ?? phoneHosts.first ?? ownHost, scheme: "https")
        guard let fingerprint = https.authorityFingerprint else { return ["With HTTPS: \(address)"] }
        // Not every network can find a machine by its name.
        let numeric = phoneHosts.prefix(1).map { url(of: $0, scheme: "https") }.filter { $0 != address }
        let half = fingerprint.count / 2
        return [
            "",
            "With HTTPS: \(([address] + numeric).joined(separator: " or "))",
            "Each device must first trust this server. Open \(url(of: phoneHosts.first ?? ownHost))trust on it.",
            "The certificate's SHA-256 fingerprint is:",
            "  \(fingerprint.prefix(half))",
            "  \(fingerprint.suffix(half))",
        ]
    }

    private var hasGuide: Bool { https?.authorityFingerprint != nil }

    /// Where a certificate that devices trust already is good.
    private var publicURL: String? { hasGuide ? nil : https?.host.map { url(of: $0, scheme: "https") } }

    private var ownHost: String { isOnEveryAddress ? "localhost" : host }

    private var isOnEveryAddress: Bool { host == "0.0.0.0" || host == "::" }

    private var phoneHosts: [String] {
        let isLoopback = host == "localhost" || host == "::1" || host.hasPrefix("127.")
        return isOnEveryAddress ? networkAddresses : isLoopback ? [] : [host]
    }

    private func url(of host: String, scheme: String = "http") -> String {
        "\(scheme)://\(host.contains(":") ? "[\(host)]" : host):\(port)/"
    }
}
