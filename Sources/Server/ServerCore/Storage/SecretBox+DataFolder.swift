import Cryptography
import SystemSupport

extension SecretBox {
    /// The file, beside the database, that the secrets in the database are encrypted under.
    public static let keyFile: FilePath = "secret.key"

    /// Tells an encrypted app password from one that release 0.1.0 has stored.
    static let sealedPrefix = "sealed:"

    /// Blocks.
    public init(keyIn folder: FilePath) throws(FileError) {
        self.init(secret: try (folder / Self.keyFile).contents(limit: 1024))
    }

    /// With no key it decrypts nothing. Blocks.
    init(keyIfAnyIn folder: FilePath) throws(FileError) {
        self = try (folder / Self.keyFile).isPresent() ? SecretBox(keyIn: folder) : SecretBox(secret: [])
    }

    /// Creates the key if there is none. Blocks.
    init(makingKeyIn folder: FilePath) throws(FileError) {
        if try !(folder / Self.keyFile).isPresent() {
            try (folder / Self.keyFile).replace(with: .random(count: Self.keyLength))
            try folder.syncFolder()
        }
        try self.init(keyIn: folder)
    }

    public func seal(appPassword: String) -> String {
        Self.sealedPrefix + seal(Array(appPassword.utf8)).base64URL
    }

    /// `nil` if it was encrypted under another key.
    public func open(appPassword stored: String) -> String? {
        guard stored.hasPrefix(Self.sealedPrefix) else { return stored }
        let sealed = [UInt8](base64URL: String(stored.dropFirst(Self.sealedPrefix.count)))
        return sealed.flatMap(open).map { String(decoding: $0, as: UTF8.self) }
    }
}
