import CSodium

/// A salted Argon2id hash in its standard text form, which records its own cost.
///
/// Making or checking one blocks, and takes 64 MB.
public struct PasswordHash: Sendable {
    public struct OutOfMemory: Error {}

    public let text: String

    public init(text: String) {
        self.text = text
    }

    public init(hashing password: String) throws(OutOfMemory) {
        Sodium.start()
        var text = [CChar](repeating: 0, count: crypto_pwhash_strbytes())
        let status = crypto_pwhash_argon2id_str(
            &text, password, UInt64(password.utf8.count),
            UInt64(crypto_pwhash_argon2id_opslimit_interactive()),
            crypto_pwhash_argon2id_memlimit_interactive())
        guard status == 0 else { throw OutOfMemory() }
        self.text = String(terminated: text)
    }

    public func matches(_ password: String) -> Bool {
        Sodium.start()
        return crypto_pwhash_str_verify(text, password, UInt64(password.utf8.count)) == 0
    }
}
