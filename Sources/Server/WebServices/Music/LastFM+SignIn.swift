import EarshotAPI
import Networking

/// Last.fm's flow for desktop apps. The one for web apps ends in a callback, which an installed web app never gets.
extension LastFM {
    /// A request for access, which the listener has yet to allow.
    public struct Approval: Equatable, Sendable {
        public static let lifetime = Duration.seconds(3600)

        let token: String
        /// The page on which they allow it.
        public let address: String
    }

    /// A listener's account, and a key to it that lasts until they revoke it.
    public struct Session: Decodable, Sendable {
        public let name: String
        public let key: String
    }

    private static let website = "https://www.last.fm"

    public func requestApproval() async throws -> Approval {
        struct Reply: Decodable { let token: String }
        do {
            let reply: Reply = try await send(signedRequest("auth.getToken"))
            // Other servers with this API have their pages on the same host.
            let isUsual = api.site.host == WebAddress(Self.usualAddress)?.host
            let site = (isUsual ? WebAddress(Self.website) : nil) ?? api.site
            let page = site.appending("api/auth/", query: ["api_key": key, "token": reply.token])
            return Approval(token: reply.token, address: page.description)
        } catch let refusal as Refusal {
            throw refusal.explained
        }
    }

    /// Succeeds once for each approval. Until the listener has allowed access, it may be tried again.
    public func session(for approval: Approval) async throws -> Session {
        struct Reply: Decodable { let session: Session }
        do {
            let reply: Reply = try await send(signedRequest("auth.getSession", ["token": approval.token]))
            return reply.session
        } catch let refusal as Refusal {
            throw refusal.code == .authenticationFailed ? APIError(.lastFMApprovalExpired) : refusal.explained
        }
    }
}
