import EarshotAPI
import Networking

extension Request {
    /// The address under which the client reached this server, in ASCII and with no slash at its end.
    ///
    /// A client that makes the headers up misleads only itself.
    func serverAddress() throws -> String {
        let host = Substring(self.host ?? "")
        let folders = pathPrefix.split(separator: "/")
        guard host.isPlain(allowing: ".-_:[]"), folders.allSatisfy({ $0.isPlain(allowing: ".-_~%") }) else {
            throw APIError(
                .badRequest,
                "A feed needs a Host header that names this server. Check the reverse proxy's X-Forwarded headers."
            )
        }
        let scheme = isSecure ? "https" : "http"
        return "\(scheme)://" + ([host] + folders).joined(separator: "/")
    }
}

extension Substring {
    fileprivate func isPlain(allowing marks: String) -> Bool {
        !isEmpty && allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || marks.contains($0)) }
    }
}
