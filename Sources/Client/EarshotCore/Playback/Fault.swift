import EarshotModel

/// Why an item cannot be played.
public enum Fault: String, NamedCases, Error {
    public static let typeName = "Fault"

    /// The server cannot be reached.
    case offline
    /// The server answered with an error that is not about this item.
    case server
    /// The file is gone.
    case missing
    /// The file is no longer the version that was asked for.
    case changed
    case undecodable
    /// Its service does not offer it.
    case withheld
    /// The server that has it cannot be reached from this one.
    case upstream
    /// The app itself has failed.
    case unexpected

    /// Whether other items may well play.
    var concernsOnlyTheItem: Bool {
        switch self {
        case .missing, .changed, .undecodable, .withheld, .upstream: true
        case .offline, .server, .unexpected: false
        }
    }
}

extension Fault {
    /// What the server's refusal of a request means for the item that it was about.
    public init(code: ErrorCode) {
        self =
            switch code {
            case .notFound, .fileMissing: .missing
            case .audioChanged: .changed
            case .cannotConvert, .rangeNotSatisfiable: .undecodable
            case .withheld: .withheld
            case .deadAddress, .notAudio, .notSetUp, .privateAddress: .upstream
            case .serviceBusy, .serviceDown, .serviceRefused: .upstream
            default: .server
            }
    }
}
