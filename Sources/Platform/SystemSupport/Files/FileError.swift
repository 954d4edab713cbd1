import Glibc

/// A call on the file system failed.
public struct FileError: Error, CustomStringConvertible {
    /// What was tried, as a verb: "open", "write".
    public let action: String
    public let path: FilePath
    public let code: SystemError

    public var description: String { "cannot \(action) \(path): \(code)" }

    init(_ action: String, _ path: FilePath, code: SystemError = .last) {
        self.action = action
        self.path = path
        self.code = code
    }
}

/// An `errno` value, described in the system's words.
public struct SystemError: Error, Equatable, CustomStringConvertible {
    public let number: Int32

    public init(_ number: Int32) {
        self.number = number
    }

    /// The error of the call that just failed on this thread.
    public static var last: SystemError { SystemError(errno) }

    public static let notFound = SystemError(ENOENT)
    public static let permissionDenied = SystemError(EACCES)
    public static let notAFolder = SystemError(ENOTDIR)
    public static let tooLarge = SystemError(EFBIG)
    public static let diskFull = SystemError(ENOSPC)
    public static let cutShort = SystemError(ENODATA)

    public var obstacle: WriteObstacle? {
        number == ENOSPC || number == EDQUOT ? .diskFull : number == EROFS ? .readOnly : nil
    }

    public var description: String {
        let text = String(cString: strerror(number))
        return text.prefix(1).lowercased() + text.dropFirst()
    }
}

/// Why a drive takes no writes, whatever they are. Only its owner can fix that.
public enum WriteObstacle: Sendable {
    case diskFull
    case readOnly
}
