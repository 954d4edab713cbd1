import CGLib

/// A broken hash, which the Subsonic protocol requires for signing in. Nothing else should use it.
public enum MD5 {
    /// In lower-case hexadecimal.
    public static func hex(of text: String) -> String {
        guard let digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, text, text.utf8.count) else {
            return ""
        }
        defer { g_free(digest) }
        return String(cString: digest)
    }
}
