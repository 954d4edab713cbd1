import Accounts
import EarshotAPI
import Networking

/// Decides whether a request may use an endpoint.
struct AccessCheck: Sendable {
    let sessions: Sessions

    /// Returns `nil` only for an endpoint that is open to anyone.
    @discardableResult
    func admit(_ request: Request, to access: Access) async throws -> DeviceSession? {
        guard access != .anyone else { return nil }
        guard let session = try await session(of: request, access: access) else {
            throw APIError.signInNeeded
        }
        let user = session.viewer.user
        switch access {
        case .owner where !user.isOwner:
            throw APIError(.ownerOnly)
        case .editor where !user.mayEdit:
            throw APIError(.editingNotAllowed)
        case .creator where !user.mayCreate, .sharer where !user.mayCreate:
            throw APIError(.creatingNotAllowed)
        default:
            return session
        }
    }

    private func session(of request: Request, access: Access) async throws -> DeviceSession? {
        let words = request.headers["Authorization"]?.split(separator: " ") ?? []
        if words.count == 2, words[0].lowercased() == "bearer" {
            let token = String(words[1])
            return try await access == .sharer
                ? sessions.session(shareToken: token) : sessions.session(bearerToken: token)
        }
        guard access == .media, let token = request.target[API.mediaTokenParameter] else { return nil }
        return try await sessions.session(mediaToken: token)
    }
}

extension APIError {
    static let signInNeeded = APIError(.signInNeeded)
}
