import Cryptography
import Database
import SystemSupport

/// The key of some app passwords, which is no longer the data folder's. Every call blocks.
public struct UndecryptableAppPasswords {
    private let data: FilePath
    private let encryptedPasswords: [String]

    /// `nil` if the data folder's key decrypts them all.
    public init?(in db: Connection, of data: FilePath) throws {
        let box = try SecretBox(keyIfAnyIn: data)
        self.data = data
        encryptedPasswords = try db.all("SELECT secret FROM app_password") { try $0["secret"] as String }
            .filter { box.open(appPassword: $0) == nil }
        if encryptedPasswords.isEmpty { return nil }
    }

    public var advice: String {
        """
        some app passwords cannot be decrypted with \(data / SecretBox.keyFile). Copy that file from a backup, or \
        revoke them and make new ones.
        """
    }

    func isKept(in backup: Backup) throws -> Bool {
        let box = try SecretBox(keyIfAnyIn: backup.path)
        return encryptedPasswords.contains { box.open(appPassword: $0) != nil }
    }
}
