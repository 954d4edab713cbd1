import Database
import EarshotAPI
import EarshotModel
import ServerCore

/// A user's sign-ins, as they see and end them.
public struct Devices: Sendable {
    private let database: Database
    private let events: EventHub

    public init(database: Database, events: EventHub = EventHub()) {
        self.database = database
        self.events = events
    }

    /// The last seen first.
    public func all(of user: UserID) async throws -> [Device] {
        try await database.read { db in
            try db.all(
                """
                SELECT id, name, created_at, seen_at, passkey FROM session WHERE user_id = \(user)
                ORDER BY seen_at DESC, rowid DESC
                """
            ) {
                try Device(
                    id: $0["id"], name: $0["name"], signedInAt: $0["created_at"], seenAt: $0["seen_at"],
                    passkey: $0["passkey"])
            }
        }
    }

    /// Its passkey goes too, or the device could sign in again.
    public func revoke(_ id: SessionID, of user: UserID) async throws {
        let session: SQL = "FROM session WHERE id = \(id) AND user_id = \(user)"
        try await database.write { db in
            try db.execute("DELETE FROM passkey WHERE id = (SELECT passkey \(session))")
            try db.execute("DELETE \(session)")
        }
        events.publish(ServerEvent(.accountChanged), to: .user(user))
    }
}
