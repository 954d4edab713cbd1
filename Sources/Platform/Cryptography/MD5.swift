import COpenSSL

/// A broken hash, which Subsonic's sign-in and Last.fm's signatures require. Nothing else should use it.
public enum MD5 {
    /// In lower-case hexadecimal. `nil` where the system forbids MD5.
    public static func hex(of text: String) -> String? {
        var digest = [UInt8](repeating: 0, count: 16)
        guard EVP_Digest(text, text.utf8.count, &digest, nil, EVP_md5(), nil) == 1 else { return nil }
        return digest.hex
    }
}
