import Cryptography
import Database
import EarshotAPI
import EarshotModel
import ServerCore

/// What a sign-in rests on. It is looked at again as the sign-in is stored, because it may have been revoked since
/// it was checked.
enum SignInProof: Sendable {
    case setupCode
    case password(PasswordHash)
    case code(of: SessionID)
    case passkey(PasskeyID)

    static let wrongPassword = APIError(.wrongPassword)
    static let spentCode = APIError(.signInCodeExpired)
    static let wrongPasskey = APIError(.passkeyNotAccepted)

    var passkey: PasskeyID? {
        if case .passkey(let id) = self { id } else { nil }
    }

    func confirm(in db: Connection) throws {
        switch self {
        case .setupCode:
            return
        case .password(let hash):
            guard try db.exists("user WHERE password_hash = \(hash.text)") else { throw Self.wrongPassword }
        case .code(let maker):
            guard try db.exists("session WHERE id = \(maker)") else { throw Self.spentCode }
        case .passkey(let id):
            guard try db.exists("passkey WHERE id = \(id)") else { throw Self.wrongPasskey }
        }
    }
}
