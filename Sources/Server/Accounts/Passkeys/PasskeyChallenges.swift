import Cryptography
import Foundation
import Synchronization

/// Texts for passkeys to sign, each good once. They are signed rather than stored, so that nobody can fill memory.
final class PasskeyChallenges: Sendable {
    private static let lifetimeSeconds = 5 * 60

    private let serverID: String
    private let now: @Sendable () -> Date
    /// Of this process alone, like the memory of what is spent.
    private let key = [UInt8].random(count: 32)
    /// With their expiries.
    private let spent = Mutex<[String: Int]>([:])

    init(serverID: String, now: @escaping @Sendable () -> Date) {
        self.serverID = serverID
        self.now = now
    }

    func issue() -> String {
        sign(nonce: [UInt8].random(count: 16).hex, expiry: secondsNow + Self.lifetimeSeconds)
    }

    /// A client puts the id of the server that it means in front, so that no other can pass our challenge on to it.
    func spend(_ signed: String) -> Bool {
        let parts = signed.split(separator: ".")
        let now = secondsNow
        guard parts.count == 4, let expiry = Int(parts[2]), expiry > now,
            signed.securelyEquals("\(serverID).\(sign(nonce: String(parts[1]), expiry: expiry))")
        else { return false }
        return spent.withLock { spent in
            spent = spent.filter { $0.value > now }
            return spent.updateValue(expiry, forKey: signed) == nil
        }
    }

    private var secondsNow: Int { Int(now().timeIntervalSince1970) }

    private func sign(nonce: String, expiry: Int) -> String {
        let claim = "\(nonce).\(expiry)"
        return "\(claim).\(Array(Digest.of(claim.utf8, key: key).prefix(16)).hex)"
    }
}
