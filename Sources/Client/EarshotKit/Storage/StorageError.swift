import Foundation

/// A file or a folder on this device cannot be used.
public enum StorageError: LocalizedError, Equatable {
    case unwritable(URL, POSIXErrorCode)
    /// It is damaged, or a newer version wrote it. It is left as it is.
    case unreadable(URL, reason: String)
    /// Another process is listening with this folder.
    case inUse(URL)

    public var errorDescription: String? {
        switch self {
        case .unwritable(let file, let code):
            "Can't write \(file.path): \(String(cString: strerror(code.rawValue))). Free some space, or check its permissions."
        case .unreadable(let file, let reason):
            "Can't read \(file.path): \(reason). Use the latest version, or move that file away."
        case .inUse(let folder): "Another player is using \(folder.path). Quit it first."
        }
    }

    var isDiskFull: Bool {
        if case .unwritable(_, let code) = self { code == .ENOSPC || code == .EDQUOT } else { false }
    }
}
