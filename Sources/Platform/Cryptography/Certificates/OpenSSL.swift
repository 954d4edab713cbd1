import COpenSSL

/// A certificate or a key cannot be read, made or used.
public struct CertificateError: Error, CustomStringConvertible {
    public let description: String

    init(_ description: String) {
        self.description = description
    }

    static func require(_ hasWorked: Bool, to action: String) throws(CertificateError) {
        guard !hasWorked else { return }
        ERR_clear_error()
        throw CertificateError("OpenSSL could not \(action)")
    }
}

/// One of OpenSSL's objects, which is freed with this one. None is changed once it is shared.
final class OpenSSLObject: @unchecked Sendable {
    private let pointer: OpaquePointer
    private let free: (OpaquePointer?) -> Void

    init?(_ pointer: OpaquePointer?, free: @escaping (OpaquePointer?) -> Void) {
        guard let pointer else {
            // Errors queue up by thread, where libcurl would take them for its own.
            ERR_clear_error()
            return nil
        }
        self.pointer = pointer
        self.free = free
    }

    deinit {
        free(pointer)
    }

    func use<Value>(_ body: (OpaquePointer) -> Value) -> Value {
        withExtendedLifetime(self) { body(pointer) }
    }
}

/// The text form of certificates and keys.
enum PEM {
    /// Without it, OpenSSL would ask for an encrypted key's passphrase on the terminal.
    static let noPassphrase:
        @convention(c) (UnsafeMutablePointer<CChar>?, Int32, Int32, UnsafeMutableRawPointer?) -> Int32 = {
            _, _, _, _ in -1
        }

    /// Gives `body` a stream of the text.
    static func read<Value>(_ text: [UInt8], _ body: (OpaquePointer?) -> Value) -> Value {
        let stream = BIO_new(BIO_s_mem())
        defer { BIO_free(stream) }
        BIO_write(stream, text, Int32(clamping: text.count))
        return body(stream)
    }

    /// What `body` writes to a stream.
    static func write(_ body: (OpaquePointer?) -> Int32) throws(CertificateError) -> [UInt8] {
        let stream = BIO_new(BIO_s_mem())
        defer { BIO_free(stream) }
        try CertificateError.require(body(stream) == 1, to: "write PEM")
        let count = BIO_ctrl_pending(stream)
        var text = [UInt8](repeating: 0, count: count)
        try CertificateError.require(BIO_read(stream, &text, Int32(count)) == count, to: "write PEM")
        return text
    }
}
