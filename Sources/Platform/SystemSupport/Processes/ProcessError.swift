/// A child process did not do its job.
public enum ProcessError: Error, Equatable, CustomStringConvertible {
    public enum Ending: Equatable, Sendable {
        case exited(Int32)
        case signalled(Int32)
    }

    case cannotStart(FilePath, SystemError)
    case timedOut
    case tooMuchOutput
    /// `lastWords` is the last line of its error output.
    case ended(Ending, lastWords: String)

    public var description: String {
        switch self {
        case .cannotStart(let program, .notFound): "\(program) is not installed, or is not on the PATH"
        case .cannotStart(let program, let code): "cannot start \(program): \(code)"
        case .timedOut: "it took too long"
        case .tooMuchOutput: "it produced too much output"
        case .ended(_, let lastWords) where !lastWords.isEmpty: lastWords
        case .ended(.exited(let status), _): "it exited with status \(status)"
        case .ended(.signalled(let signal), _): "it crashed with signal \(signal)"
        }
    }
}
