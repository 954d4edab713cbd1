import SystemSupport

extension Request {
    /// Whether it comes from this machine or a home network, and so does not cost its sender mobile data.
    public var isLocal: Bool {
        !isClientHidden && IPAddress(ignoringPort: clientAddress)?.isLocal == true
    }

    /// The request as its client made it, as far as the proxies at these addresses tell.
    ///
    /// The client is the nearest sender that is not one of them. Whatever lies beyond, it may have made up.
    public func resolved(trusting proxies: [AddressRange]) -> Request {
        func isTrusted(_ address: IPAddress) -> Bool { proxies.contains { $0.contains(address) } }
        guard let peer = IPAddress(ignoringPort: clientAddress), isTrusted(peer) else { return self }

        var request = self
        request.isFromTrustedProxy = true
        for hop in headers.hops {
            request.isSecure = hop.scheme.map { $0.lowercased() == "https" } ?? request.isSecure
            request.host = hop.host.map(String.init) ?? request.host
            request.pathPrefix = hop.prefix.map(String.init) ?? request.pathPrefix
            request.isClientHidden = hop.sender == nil && headers.namesAnotherClient
            guard let sender = hop.sender else { break }
            request.clientAddress = sender.description
            guard isTrusted(sender) else { break }
        }
        return request
    }
}
