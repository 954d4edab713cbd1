import Foundation

extension Fault {
    /// What a failed call means for the item that it was about.
    public init(_ error: any Error) {
        self =
            switch error {
            case let fault as Fault: fault
            case let fault as TransferFault: Fault(rawValue: fault.rawValue) ?? .server
            case let refusal as APIError: Fault(code: refusal.code)
            case is ConnectionFailure, is URLError, is CancellationError: .offline
            default: .unexpected
            }
    }
}

extension TransferFault {
    init(_ error: any Error) {
        self = error as? TransferFault ?? TransferFault(rawValue: Fault(error).rawValue) ?? .server
    }
}
