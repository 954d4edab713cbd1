import Console
import EarshotAPI

/// What the server prints when it starts: where to open it, from this machine and from a phone.
struct Welcome {
    let host: String
    let port: UInt16
    /// This machine's addresses on its networks, the likeliest first.
    let networkAddresses: [String]
    /// Until there is an owner.
    let setupCode: String?

    func text(inColour: Bool) -> String {
        var lines = [
            "Earshot \(API.version) is listening on \(url(of: isOnEveryAddress ? "localhost" : host))"
        ]
        lines += phoneHosts.filter { $0 != host }.map { "On your network: \(url(of: $0))" }

        // The code follows a #, so that a browser never sends it in a URL.
        let link =
            url(of: phoneHosts.first ?? (isOnEveryAddress ? "localhost" : host))
            + (setupCode.map { "#/setup/\($0)" } ?? "")
        if setupCode != nil {
            lines += ["", "Create your account with this link, which works once:", "  \(link)"]
        }
        if !phoneHosts.isEmpty, let code = QRCode(link) {
            lines += ["", "To open it on a phone on the same network, scan this:"]
            lines += code.lines(forcingColours: inColour).map { "  \($0)" }
        }
        return lines.joined(separator: "\n")
    }

    private var isOnEveryAddress: Bool { host == "0.0.0.0" || host == "::" }

    private var phoneHosts: [String] {
        let isLoopback = host == "localhost" || host == "::1" || host.hasPrefix("127.")
        return isOnEveryAddress ? networkAddresses : isLoopback ? [] : [host]
    }

    private func url(of host: String) -> String {
        "http://\(host.contains(":") ? "[\(host)]" : host):\(port)/"
    }
}
