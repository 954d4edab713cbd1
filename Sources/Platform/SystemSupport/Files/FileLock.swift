import Glibc

/// An exclusive claim on a file, which ends with this object or with the process.
public final class FileLock: Sendable {
    private let descriptor: Int32

    /// Returns `nil` if someone else holds the lock.
    public init?(_ path: FilePath) throws(FileError) {
        let descriptor = try path.attempt("write") { open($0, O_RDWR | O_CREAT | O_CLOEXEC, 0o600) }
        guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 else {
            let code = SystemError.last
            close(descriptor)
            if code.number == EWOULDBLOCK { return nil }
            throw FileError("lock", path, code: code)
        }
        self.descriptor = descriptor
    }

    /// Ends the claim now. Closing the file would not, while a child that is being started still shares it.
    public func release() {
        flock(descriptor, LOCK_UN)
    }

    deinit {
        release()
        close(descriptor)
    }
}
