import CSodium

/// Encrypts what must be stored and read again, such as a service's key.
public struct SecretBox: Sendable {
    public static let keyLength = crypto_secretbox_keybytes()

    private let key: [UInt8]

    /// Any secret of at least `keyLength` random bytes will do.
    public init(secret: [UInt8]) {
        key = Digest.of(secret)
    }

    public func seal(_ message: [UInt8]) -> [UInt8] {
        let nonce = [UInt8].random(count: crypto_secretbox_noncebytes())
        var box = [UInt8](repeating: 0, count: message.count + crypto_secretbox_macbytes())
        crypto_secretbox_easy(&box, message, UInt64(message.count), nonce, key)
        return nonce + box
    }

    /// `nil` if it was changed, or sealed with another secret.
    public func open(_ sealed: [UInt8]) -> [UInt8]? {
        let nonceLength = crypto_secretbox_noncebytes()
        let box = Array(sealed.dropFirst(nonceLength))
        guard box.count >= crypto_secretbox_macbytes() else { return nil }
        var message = [UInt8](repeating: 0, count: box.count - crypto_secretbox_macbytes())
        let status = crypto_secretbox_open_easy(
            &message, box, UInt64(box.count), Array(sealed.prefix(nonceLength)), key)
        return status == 0 ? message : nil
    }
}
