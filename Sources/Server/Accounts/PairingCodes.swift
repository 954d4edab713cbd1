import Cryptography
import EarshotAPI
import EarshotModel
import Foundation
import Synchronization

/// Codes by which a signed-in device lets one more in. They are too long to guess, and live only in memory.
public final class PairingCodes: Sendable {
    public static let lifetimeSeconds = 5 * 60

    private struct Offer {
        let digest: [UInt8]
        let expiry: Date
    }

    private let sessions: Sessions
    private let offers = Mutex<[SessionID: Offer]>([:])

    init(sessions: Sessions) {
        self.sessions = sessions
    }

    /// Replaces the session's earlier one.
    public func create(by session: DeviceSession) -> PairingCode {
        let code = [UInt8].random(count: 16).hex
        let now = sessions.now()
        offers.withLock { offers in
            offers = offers.filter { $0.value.expiry > now }
            offers[session.id] = Offer(
                digest: Digest.of(code.utf8), expiry: now + TimeInterval(Self.lifetimeSeconds))
        }
        return PairingCode(code: code, expiresInSeconds: Self.lifetimeSeconds)
    }

    /// A code ends with the sign-in that made it.
    public func redeem(_ credentials: CodeCredentials) async throws -> SignIn {
        let digest = Digest.of(credentials.code.utf8)
        let now = sessions.now()
        let maker = offers.withLock { offers -> SessionID? in
            guard let (maker, offer) = offers.first(where: { $0.value.digest == digest }) else { return nil }
            offers[maker] = nil
            return offer.expiry > now ? maker : nil
        }
        guard let maker, let session = try await sessions.session(maker) else { throw SignInProof.spentCode }
        return try await sessions.begin(
            for: session.viewer.user, on: credentials.device, by: .code(of: maker))
    }
}
