import Accounts
import Cryptography
import Database
import EarshotAPI
import EarshotModel
import Foundation
import Networking
import ServerCore
import SystemSupport

/// Keeps browsers' subscriptions to Web Push, and sends to them.
public struct PushNotifier: Sendable {
    /// How long a push service holds a message for a phone that is off.
    private static let secondsToLive = 3 * 86_400
    private static let tokenLifetime: TimeInterval = 12 * 3600
    /// Push services insist on a contact, and a home server has none to give.
    private static let contact = "mailto:earshot@example.com"

    private let database: Database
    private let http: HTTPClient
    private let log: Log
    private let key: P256Key

    public init(database: Database, http: HTTPClient, log: Log) async throws {
        self.database = database
        self.http = http
        self.log = log
        key = try await database.write { db in
            if let der = try db.first("SELECT der FROM push_key", { try $0["der"] as [UInt8] }) {
                return P256Key(der: der)
            }
            let key = try P256Key()
            try db.execute("INSERT INTO push_key VALUES (\(key.der))")
            return key
        }
    }

    public func status(of session: DeviceSession) async throws -> PushStatus {
        let topics = try await subscriptions(where: "session.id = \(session.id)").first?.topics
        return PushStatus(serverKey: key.publicKey.base64URL, topics: topics ?? [])
    }

    public func subscribe(_ session: DeviceSession, as given: PushSubscription) async throws -> PushStatus {
        guard given.topics.isEmpty || (given.encryption != nil && WebAddress(given.endpoint) != nil) else {
            throw APIError(
                .badRequest, "The endpoint and the keys must be those of a browser's PushSubscription.")
        }
        var subscription = given
        subscription.topics = PushTopic.allCases.filter(given.topics.contains)
        try await database.write { [subscription] db in
            try db.execute("DELETE FROM push_subscription WHERE session_id = \(session.id)")
            guard !subscription.topics.isEmpty else { return }
            // A browser that another sign-in had subscribed is now this one's.
            try db.execute(
                """
                INSERT OR REPLACE INTO push_subscription
                VALUES (\(session.id), \(subscription.endpoint), \(json: subscription))
                """)
        }
        return try await status(of: session)
    }

    /// To each of a user's browsers that wants it. A failure is logged, since nobody is waiting.
    public func send(_ notice: PushNotice, to user: UserID) async {
        do {
            let all = try await subscriptions(where: "user_id = \(user)")
            await withDiscardingTaskGroup { group in
                for subscription in all where subscription.topics.contains(notice.topic) {
                    group.addTask { await deliver(notice, to: subscription) }
                }
            }
        } catch {
            log.warning("cannot read the subscriptions to notifications: \(error)")
        }
    }

    private func deliver(_ notice: PushNotice, to subscription: PushSubscription) async {
        guard let address = WebAddress(subscription.endpoint), let encryption = subscription.encryption else {
            return
        }
        do {
            var fetch = Fetch(address, chosenBy: .user)
            fetch.body = try encryption.encrypt(notice.payload(in: subscription.language))
            fetch.headers = [
                "Authorization": try authorization(for: address), "Content-Encoding": "aes128gcm",
                "Content-Type": "application/octet-stream", "TTL": "\(Self.secondsToLive)",
            ]
            let answer = try await http.send(fetch)
            if answer.status == 404 || answer.status == 410 {
                try await database.write {
                    try $0.execute("DELETE FROM push_subscription WHERE endpoint = \(subscription.endpoint)")
                }
            } else if !answer.isSuccess {
                log.warning("\(address.host) refused a notification with HTTP \(answer.status).")
            }
        } catch {
            // The rest of the address is a secret.
            log.warning("cannot send a notification through \(address.host): \(error)")
        }
    }

    /// RFC 8292: a signed token that shows the message to come from the server that was subscribed to.
    private func authorization(for address: WebAddress) throws -> String {
        struct Claims: Encodable {
            let aud: String
            let exp: Int
            let sub: String
        }
        let expiry = Int(Date(timeIntervalSinceNow: Self.tokenLifetime).timeIntervalSince1970)
        let claims = try JSONEncoder().encode(Claims(aud: address.origin, exp: expiry, sub: Self.contact))
        let signed = [Array(#"{"typ":"JWT","alg":"ES256"}"#.utf8), Array(claims)].map(\.base64URL).joined(
            separator: ".")
        return "vapid t=\(signed).\(try key.sign(Array(signed.utf8)).base64URL), k=\(key.publicKey.base64URL)"
    }

    private func subscriptions(where condition: SQL) async throws -> [PushSubscription] {
        try await database.read { db in
            try db.all(
                "SELECT subscription FROM push_subscription JOIN session_view AS session ON session.id = session_id WHERE \(condition)"
            ) { try $0.json("subscription") }
        }
    }
}

extension PushSubscription {
    fileprivate var encryption: PushEncryption? {
        guard let key = [UInt8](base64URL: p256dh), let secret = [UInt8](base64URL: auth) else { return nil }
        return PushEncryption(browserKey: key, secret: secret)
    }
}
