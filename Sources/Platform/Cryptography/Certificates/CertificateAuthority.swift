import Foundation

/// A private certificate authority, whose certificate limits it to one machine's names and to private addresses.
struct CertificateAuthority: Sendable {
    static let day: TimeInterval = 24 * 60 * 60
    private static let lifetime = 3650 * day
    /// Apple's systems refuse a server's certificate that lasts over 825 days.
    private static let serverLifetime = 365 * day

    /// Wherever a router or a VPN may move the machine, so that no device has to trust a new authority.
    private static let privateRanges = [
        "127.0.0.0/255.0.0.0", "10.0.0.0/255.0.0.0", "172.16.0.0/255.240.0.0", "192.168.0.0/255.255.0.0",
        "169.254.0.0/255.255.0.0", "100.64.0.0/255.192.0.0", "fc00::/fe00::",
    ]

    let identity: TLSIdentity

    init(identity: TLSIdentity) {
        self.identity = identity
    }

    /// A new one.
    init(for names: [ServerName], now: Date) throws(CertificateError) {
        let key = try PrivateKey()
        let machine = names.first { !$0.isAddress }?.description.prefix { $0 != "." }.prefix(40)
        // Some devices confuse two authorities of one name.
        let mark = String(UInt16.random(in: 0x1000...0xFFFF), radix: 16, uppercase: true)
        let certificate = try Certificate(
            commonName: "Earshot on \(machine ?? "a server") (\(mark))", key: key,
            validity: (now - Self.day)..<(now + Self.lifetime),
            extensions: [
                ("basicConstraints", "critical,CA:TRUE,pathlen:0"),
                ("keyUsage", "critical,keyCertSign,cRLSign"),
                ("extendedKeyUsage", "serverAuth"),
                ("subjectKeyIdentifier", "hash"),
                ("nameConstraints", (["critical"] + Self.constraints(for: names)).joined(separator: ",")),
            ], issuer: nil)
        identity = TLSIdentity(certificate: certificate, key: key)
    }

    /// A server's certificate, with a new key. Clients refuse it unless every name is permitted.
    func issue(for names: [ServerName], now: Date) throws(CertificateError) -> TLSIdentity {
        let key = try PrivateKey()
        let entries = names.map { "\($0.isAddress ? "IP" : "DNS"):\($0)" }
        // It starts a day early, for devices whose clocks are behind.
        let certificate = try Certificate(
            commonName: "Earshot server", key: key, validity: (now - Self.day)..<(now + Self.serverLifetime),
            extensions: [
                ("basicConstraints", "critical,CA:FALSE"),
                ("keyUsage", "critical,digitalSignature"),
                ("extendedKeyUsage", "serverAuth"),
                ("subjectKeyIdentifier", "hash"),
                ("authorityKeyIdentifier", "keyid"),
                ("subjectAltName", entries.joined(separator: ",")),
            ], issuer: identity)
        return TLSIdentity(certificate: certificate, key: key)
    }

    /// Found by verifying a trial certificate, so the constraints are read just as a client reads them.
    func permits(_ name: ServerName) throws(CertificateError) -> Bool {
        try issue(for: [name], now: .now).certificate.isVouchedFor(by: identity.certificate)
    }

    private static func constraints(for names: [ServerName]) -> [String] {
        let hosts = Set(names).filter { !$0.isAddress }.map(\.description).sorted()
        let addresses = Set(names).filter(\.isAddress).map(\.description).sorted().map { address in
            address
                + (address.contains(":") ? "/ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff" : "/255.255.255.255")
        }
        // Permitting a name permits all below it, and a machine may be called "dev" or "music", as top-level
        // domains are.
        let bare = hosts.filter { host in !host.contains(".") && !hosts.contains { $0.hasSuffix(".\(host)") }
        }
        return hosts.map { "permitted;DNS:\($0)" } + (privateRanges + addresses).map { "permitted;IP:\($0)" }
            + bare.map { "excluded;DNS:.\($0)" }
    }
}
