import Database
import EarshotAPI
import Networking
import SystemSupport
import Text

extension Settings {
    private static let contactName = "contact"
    private static let contactLengthLimit = 200
    private static let emailAddress = Pattern(#"^[^\s@]+@[^\s@]+\.[^\s@]+$"#)

    public func contact() async throws -> OwnerContact {
        try await database.read { try Self.value(named: Self.contactName, in: $0) } ?? OwnerContact()
    }

    /// That of a data folder that a server may be using, or that may not exist. Blocks.
    public static func contact(inDataFolder folder: FilePath) throws -> OwnerContact {
        guard DataFolder.database(in: folder).exists else { return OwnerContact() }
        return try Database.peek(at: DataFolder.database(in: folder)) {
            try value(named: contactName, in: $0)
        }
            ?? OwnerContact()
    }

    public func save(_ typed: OwnerContact) async throws -> OwnerContact {
        let text = typed.address?.flattened.nonEmpty
        // It goes into a header, between brackets.
        let isUsable = text.map { text in
            text.isASCII && text.count <= Self.contactLengthLimit && !text.contains(where: "() ".contains)
                && (Self.emailAddress.occurs(in: text) || WebAddress(text)?.host.contains(".") == true)
        }
        guard isUsable != false else {
            throw APIError(.invalidContact)
        }
        let contact = OwnerContact(address: text)
        try await store(contact, as: Self.contactName)
        return contact
    }
}
