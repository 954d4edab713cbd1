import CSodium

extension [UInt8] {
    /// Base64 for URLs, without padding.
    public var base64URL: String {
        let variant = sodium_base64_VARIANT_URLSAFE_NO_PADDING
        var text = [CChar](repeating: 0, count: sodium_base64_encoded_len(count, variant))
        sodium_bin2base64(&text, text.count, self, count, variant)
        return String(terminated: text)
    }

    /// With or without padding.
    public init?(base64URL text: String) {
        var bytes = [UInt8](repeating: 0, count: text.utf8.count)
        var length = 0
        let status = sodium_base642bin(
            &bytes, bytes.count, text, text.utf8.count, "=", &length, nil,
            sodium_base64_VARIANT_URLSAFE_NO_PADDING)
        guard status == 0 else { return nil }
        self.init(bytes.prefix(length))
    }
}
