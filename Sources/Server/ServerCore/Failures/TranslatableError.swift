import Database
import EarshotModel
import Networking
import SystemSupport

/// An error whose cause a client can show in its own language.
public protocol TranslatableError: Error {
    var failureCause: FailureCause { get }
}

extension FailureCause {
    /// `nil` for an unexpected error, which only the log explains.
    public init?(of error: any Error) {
        switch error {
        case let error as any TranslatableError: self = error.failureCause
        case let error as DatabaseError where error.isDamage: self = .databaseDamaged
        case DatabaseError.cannotWrite(let obstacle): self.init(obstacle)
        case Backup.Failure.noRoom(_, let needed):
            self = .noRoomForBackup(megabytes: Int(needed / 1_000_000 + 1))
        case Backup.Failure.damagedSource: self = .databaseDamaged
        case Backup.Failure.badCopy: self = .backupCheckFailed
        default: return nil
        }
    }

    fileprivate init(_ obstacle: WriteObstacle) {
        self = obstacle == .diskFull ? .diskFull : .diskReadOnly
    }
}

extension FetchError: TranslatableError {
    public var failureCause: FailureCause {
        switch self {
        case .privateAddress: .privateAddress
        case .unknownHost: .unknownHost
        case .refused: .connectionRefused
        case .timedOut: .timedOut
        case .tooLarge(let limit): .tooLarge(megabytes: max(limit >> 20, 1))
        case .untrusted: .untrustedCertificate
        case .tooManyWaiting: .tooManyRequests
        case .broken(let words): .quoted(text: words)
        }
    }
}

extension ProcessError: TranslatableError {
    public var failureCause: FailureCause {
        switch self {
        case .cannotStart(let program, .notFound): .programMissing(program: program.description)
        case .cannotStart(let program, let code):
            .programNotStarted(program: program.description, systemMessage: code.description)
        case .timedOut: .timedOut
        case .tooMuchOutput: .tooMuchOutput
        case .ended(_, let lastWords) where !lastWords.isEmpty: .quoted(text: lastWords)
        case .ended(.exited(let status), _): .programExited(status: Int(status))
        case .ended(.signalled(let signal), _): .programCrashed(signal: Int(signal))
        }
    }
}

extension SystemError: TranslatableError {
    public var failureCause: FailureCause {
        if let obstacle { return FailureCause(obstacle) }
        return switch self {
        case .notFound: .fileNotFound
        case .permissionDenied: .permissionDenied
        default: .quoted(text: description)
        }
    }
}

extension FileError: TranslatableError {
    public var failureCause: FailureCause { code.failureCause }
}
