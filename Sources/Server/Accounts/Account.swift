import Cryptography
import Database
import EarshotAPI
import Foundation
import ServerCore
import Text

/// A user, with the hash of their password.
struct Account: Sendable {
    let member: Member
    let hash: PasswordHash

    var user: User { member.user }

    /// A name matches in any case or width, as a phone's keyboard may change both.
    static func key(ofName name: String) -> String {
        String(name.unicodeScalars.prefix(4 * Accounts.usernameLengths.upperBound)).tidied.identityKey
    }

    static func named(_ key: String, in db: Connection) throws -> Account? {
        try db.first("SELECT \(Member.columns), password_hash FROM user WHERE name_key = \(key)") {
            try Account(member: Member(row: $0), hash: PasswordHash(text: $0["password_hash"]))
        }
    }

    static func check(password: String) throws {
        let lengths = Accounts.passwordLengths
        guard lengths.contains(password.unicodeScalars.count) else {
            throw APIError(.passwordLength(minimum: lengths.lowerBound, maximum: lengths.upperBound))
        }
    }

    /// Keyboards differ in how they compose an accent.
    static func normalised(_ password: String) -> String {
        password.withoutEndlessMarks.precomposedStringWithCompatibilityMapping
    }
}

extension Account? {
    /// Blocks for as long whether or not there is an account, so that the time does not tell which names exist.
    func hasPassword(_ password: String) throws -> Bool {
        let password = Account.normalised(password)
        if let self { return self.hash.matches(password) }
        _ = try PasswordHash(hashing: password)
        return false
    }
}
