import Cryptography
import Foundation

/// What a browser and an authenticator report of one use of a passkey, as WebAuthn lays it out.
struct WebAuthnResponse {
    enum Kind: String, Decodable {
        case making = "webauthn.create"
        case signing = "webauthn.get"
    }

    private struct ClientData: Decodable {
        let type: Kind
        let challenge: String
        let origin: String
        let crossOrigin: Bool?
    }

    private static let byteLimit = 8192
    /// Where each part lies in the authenticator's data.
    private static let siteHash = 0..<32
    private static let flags = 32
    private static let counter = 33..<37
    /// The user was there, and was recognised by face, finger or code.
    private static let presentAndVerified: UInt8 = 0b101

    let challenge: String
    /// That of the app, which need not be this server's.
    let origin: String
    /// 0 from an authenticator that does not count.
    let useCount: Int64
    /// What a signature covers.
    let message: [UInt8]

    /// `nil` unless it is of that kind, made for the origin's own host, and by a verified user.
    init?(_ kind: Kind, clientData: String, authenticatorData: String) {
        guard clientData.utf8.count + authenticatorData.utf8.count <= Self.byteLimit,
            let json = [UInt8](base64URL: clientData), let data = [UInt8](base64URL: authenticatorData),
            let client = try? JSONDecoder().decode(ClientData.self, from: Data(json)),
            client.type == kind, client.crossOrigin != true,
            let challenge = [UInt8](base64URL: client.challenge),
            let host = URL(string: client.origin)?.host(),
            data.count >= Self.counter.upperBound,
            data[Self.siteHash].elementsEqual(SHA256Digest.digest(of: Array(host.utf8))),
            data[Self.flags] & Self.presentAndVerified == Self.presentAndVerified
        else { return nil }
        self.challenge = String(decoding: challenge, as: UTF8.self)
        origin = client.origin
        useCount = data[Self.counter].reduce(0) { $0 << 8 | Int64($1) }
        message = data + SHA256Digest.digest(of: json)
    }
}
