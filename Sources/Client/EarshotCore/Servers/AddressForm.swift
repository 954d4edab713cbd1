import EarshotModel

/// The three fields in which a server's address is typed. A base path stays with the host.
public struct AddressForm: Equatable, Sendable {
    public enum Event: Sendable {
        case scheme(_ scheme: ServerAddress.Scheme)
        /// A keystroke, after which the text stays as it is.
        case host(_ text: String)
        case port(_ text: String)
        /// Something has been pasted, or a field has been left: each part goes to its own field.
        case settle
        /// A whole address, as from a QR code, which replaces all three.
        case link(_ text: String)
    }

    public enum Mistake: String, NamedCases {
        public static let typeName = "AddressMistake"

        case unknownScheme
        /// A page that came by HTTPS may not call plain HTTP.
        case plainScheme
        case noHost
        case badHost
        case badPort
    }

    public private(set) var scheme = ServerAddress.Scheme.https
    public private(set) var host = ""
    public private(set) var port = "443"
    public private(set) var pairingCode: String?
    private var isPortChosen = false
    private var hasUnknownScheme = false
    private let allowsPlainHTTP: Bool

    public init(scheme: ServerAddress.Scheme = .https, allowsPlainHTTP: Bool = true) {
        self.allowsPlainHTTP = allowsPlainHTTP
        handle(.scheme(scheme))
    }

    /// At most one for each field.
    public var mistakes: [Mistake] {
        let isBarred = !allowsPlainHTTP && scheme == .http && wellFormed?.isLoopback != true
        let typed = TypedAddress(host)
        let found: [Mistake?] = [
            hasUnknownScheme ? .unknownScheme : isBarred ? .plainScheme : nil,
            host.isEmpty ? .noHost : typed.hasValidHost ? nil : .badHost,
            portNumber == nil ? .badPort : nil,
        ]
        return found.compactMap { $0 }
    }

    public var address: ServerAddress? { mistakes.isEmpty ? wellFormed : nil }

    /// Whether or not this shell may call it.
    package var wellFormed: ServerAddress? {
        let typed = TypedAddress(host)
        guard typed.hasValidHost, let portNumber else { return nil }
        return ServerAddress(scheme: scheme, host: typed.host, port: portNumber, path: typed.path)
    }

    public mutating func handle(_ event: Event) {
        switch event {
        case .scheme(let chosen):
            scheme = chosen
            hasUnknownScheme = false
            if !isPortChosen { port = "\(chosen.usualPort)" }
        case .host(let text):
            host = text
            pairingCode = nil
            hasUnknownScheme = false
        case .port(let text):
            port = text
            isPortChosen = true
            pairingCode = nil
        case .settle:
            settle()
        case .link(let text):
            self = AddressForm(scheme: scheme, allowsPlainHTTP: allowsPlainHTTP)
            host = text
            settle()
        }
    }

    private var portNumber: Int? {
        Array(port.utf8)[...].number.flatMap { (1...65535).contains($0) ? $0 : nil }
    }

    private mutating func settle() {
        let typed = TypedAddress(host)
        port = port.asTypedInASCII[...].text
        if port.isEmpty {
            port = "\(scheme.usualPort)"
            isPortChosen = false
        }
        // What is not understood stays as it was typed, for its owner to mend.
        guard typed.hasValidHost else { return }
        if let name = typed.scheme {
            if let known = ServerAddress.Scheme(rawValue: name) { scheme = known }
            hasUnknownScheme = scheme.rawValue != name
            port = "\(scheme.impliedPort)"
            isPortChosen = scheme.impliedPort != scheme.usualPort
        }
        if let number = typed.port {
            port = number
            isPortChosen = true
        }
        host = typed.host + typed.path
        pairingCode = typed.pairingCode ?? pairingCode
    }
}
