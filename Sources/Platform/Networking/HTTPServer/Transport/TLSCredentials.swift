import CMicrohttpd
import Synchronization

/// The certificate that a server presents. It can be replaced while the server runs.
public final class TLSCredentials: Sendable {
    public struct Unusable: Error, CustomStringConvertible {
        public let description: String
    }

    /// A chain and its key, as GnuTLS holds them. Each connection keeps the one that it began with.
    final class Loaded: @unchecked Sendable {
        let chain: String
        let key: String
        let handle: gnutls_certificate_credentials_t?

        init(chain: [UInt8], key: [UInt8]) throws(Unusable) {
            var handle: gnutls_certificate_credentials_t?
            var status = gnutls_certificate_allocate_credentials(&handle)
            if status >= 0 {
                status = Self.withDatum(chain) { chain in
                    Self.withDatum(key) {
                        gnutls_certificate_set_x509_key_mem(handle, chain, $0, GNUTLS_X509_FMT_PEM)
                    }
                }
            }
            guard status >= 0 else {
                if let handle { gnutls_certificate_free_credentials(handle) }
                throw Unusable(
                    description:
                        "GnuTLS refuses the certificate (\(String(cString: gnutls_strerror(status))))")
            }
            self.chain = String(decoding: chain, as: UTF8.self)
            self.key = String(decoding: key, as: UTF8.self)
            self.handle = handle
        }

        deinit {
            gnutls_certificate_free_credentials(handle)
        }

        private static func withDatum(
            _ bytes: [UInt8], _ body: (UnsafePointer<gnutls_datum_t>) -> Int32
        ) -> Int32 {
            var bytes = bytes
            return bytes.withUnsafeMutableBufferPointer { buffer in
                withUnsafePointer(to: gnutls_datum_t(data: buffer.baseAddress, size: UInt32(buffer.count))) {
                    body($0)
                }
            }
        }
    }

    private let loaded: Mutex<Loaded>

    var current: Loaded { loaded.withLock { $0 } }

    /// Both are in PEM form.
    public init(chain: [UInt8], key: [UInt8]) throws(Unusable) {
        loaded = Mutex(try Loaded(chain: chain, key: key))
    }

    /// New connections get this one. Returns whether it differs from the last.
    public func replace(chain: [UInt8], key: [UInt8]) throws(Unusable) -> Bool {
        guard !current.chain.utf8.elementsEqual(chain) else { return false }
        let next = try Loaded(chain: chain, key: key)
        loaded.withLock { $0 = next }
        return true
    }

    /// Gives a new connection the certificate, which must then be kept until it closes. `nil` for plain HTTP.
    func present(on connection: OpaquePointer) -> Loaded? {
        guard let session = earshot_tls_session(connection) else { return nil }
        let loaded = current
        gnutls_credentials_set(session, GNUTLS_CRD_CERTIFICATE, UnsafeMutableRawPointer(loaded.handle))
        return loaded
    }
}
