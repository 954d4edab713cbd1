import Foundation
import Networking

/// Answers `/trust`: the page that leads a device to HTTPS, and the certificate that it hands out.
public struct CertificatePage: Sendable {
    /// The public side of the server's own certificate authority.
    public struct Authority: Sendable {
        fileprivate struct Facts: Encodable {
            let name: String
            let fingerprint: String
            let hostName: String?
        }

        fileprivate let facts: Facts
        fileprivate let pem: [UInt8]

        /// `hostName` is the one by which other devices are likeliest to find the server.
        public init(name: String, fingerprint: String, hostName: String?, pem: [UInt8]) {
            self.facts = Facts(name: name, fingerprint: fingerprint, hostName: hostName)
            self.pem = pem
        }
    }

    private static let root = "trust"
    /// The page tries HTTPS to see whether the device trusts it yet.
    private static let policy = [
        "default-src 'none'", "script-src 'self'", "style-src 'self'", "img-src 'self' data:",
        "connect-src 'self' https:", "base-uri 'none'", "form-action 'none'", "frame-ancestors 'none'",
    ].joined(separator: "; ")

    private let webApp: WebApp?
    private var published: [[String]: Response] = [:]

    init(authority: Authority?, webApp: WebApp?) throws {
        self.webApp = webApp
        guard let authority else { return }
        published = [
            ["authority.json"]: Response(
                bytes: Array(try JSONEncoder().encode(authority.facts)), type: "application/json"),
            // This type makes an iPhone offer it as a profile.
            ["earshot-ca.crt"]: Response(bytes: authority.pem, type: "application/x-x509-ca-cert"),
        ]
    }

    /// `nil` if the request is not for the guide.
    func response(to request: Request) -> Response? {
        let segments = request.target.segments
        guard request.isRead, segments.first == Self.root else { return nil }
        // The page's links are relative, so from "/trust/" they name the folder twice.
        let path = Array(segments.drop { $0 == Self.root })
        guard
            var response = published[path]
                ?? webApp?.files[[Self.root] + (path.isEmpty ? ["index.html"] : path)]
        else { return nil }
        response.headers["Cache-Control"] = "no-cache"
        response.headers["Content-Security-Policy"] = Self.policy
        response.headers["Referrer-Policy"] = "no-referrer"
        return response
    }
}
