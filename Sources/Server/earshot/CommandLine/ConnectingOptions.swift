import Cryptography
import Foundation
import Networking
import SystemSupport

/// How clients reach the server: with which certificate, and through which proxies.
struct ConnectingOptions: Equatable, Sendable {
    enum TLS: Equatable, Sendable {
        case off
        /// From the server's own authority, for this machine's names and these.
        case auto(names: [ServerName])
        case files(chain: FilePath, key: FilePath)
    }

    let tls: TLS
    let trustedProxies: [AddressRange]

    init(_ values: FlagValues) throws(UsageError) {
        tls = try Self.tls(values)
        trustedProxies = try values.parsed(
            .trustProxy, as: "an address or a range, such as 127.0.0.1 or 172.16.0.0/12"
        ) { AddressRange($0) }
    }

    private static func tls(_ values: FlagValues) throws(UsageError) -> TLS {
        let names = try values.parsed(
            .tlsName, as: "a host name in ASCII or an address, such as music.home.arpa"
        ) { ServerName($0) }
        switch (values[.tls]?.lowercased(), values[.tlsCert], values[.tlsKey]) {
        case ("off", _, _):
            return .off
        case ("auto", nil, nil):
            return .auto(names: names)
        case ("auto", _, _):
            throw UsageError(
                "--tls auto creates its own certificate, so use either it or --tls-cert and --tls-key.")
        case (let mode?, _, _):
            throw UsageError("\(values.spelling(of: .tls)) must be auto or off, not \"\(mode)\".")
        case _ where !names.isEmpty:
            throw UsageError("\(values.spelling(of: .tlsName)) requires --tls auto.")
        case (nil, let chain?, let key?):
            return .files(chain: values.path(chain), key: values.path(key))
        case (nil, nil, nil):
            return .off
        default:
            throw UsageError("a certificate needs both --tls-cert and --tls-key.")
        }
    }
}

extension FlagValues {
    fileprivate func parsed<Value>(
        _ flag: Flag, as expected: String, _ parse: (String) -> Value?
    ) throws(UsageError) -> [Value] {
        var values: [Value] = []
        for text in all(flag) {
            guard let value = parse(text.trimmingCharacters(in: .whitespaces)) else {
                throw UsageError("\(spelling(of: flag)) must be \(expected), not \"\(text)\".")
            }
            values.append(value)
        }
        return values
    }
}

extension Flag {
    static let connecting: [Flag] = [.tls, .tlsName, .tlsCert, .tlsKey, .trustProxy]

    static let tls = Flag(
        name: "tls", valueName: "auto|off",
        help:
            "Set to auto to also serve HTTPS on the same port, with a private certificate authority. Default: off"
    )
    static let tlsName = Flag(
        name: "tls-name", valueName: "NAME",
        help: "Another name or address for --tls auto. Can be repeated.",
        repeats: true, separator: ",")
    static let tlsCert = Flag(
        name: "tls-cert", valueName: "FILE", help: "Your own certificate and its chain, in PEM format.")
    static let tlsKey = Flag(
        name: "tls-key", valueName: "FILE", help: "The certificate's private key, in PEM format.")
    static let trustProxy = Flag(
        name: "trust-proxy", valueName: "ADDR|CIDR",
        help: "A reverse proxy whose forwarded headers are trusted. Can be repeated.", repeats: true,
        separator: ",")
}
