import EarshotModel

/// Why bytes did not arrive, or could not be kept.
public enum TransferFault: String, NamedCases, Error {
    public static let typeName = "TransferFault"

    // These are as in `Fault`.
    case offline
    case server
    case missing
    case changed
    case undecodable
    case withheld
    case upstream
    case unexpected

    /// What arrived does not match the manifest.
    case damaged
    /// The temporary tier is at its limit.
    case noRoom
    case diskFull

    var isWorthRetrying: Bool {
        switch self {
        case .offline, .server, .upstream, .unexpected, .damaged, .noRoom: true
        case .missing, .changed, .undecodable, .withheld, .diskFull: false
        }
    }
}
