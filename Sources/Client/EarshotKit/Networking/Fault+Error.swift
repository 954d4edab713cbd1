import Foundation

extension Fault {
    /// What a failed call means for the item that it was about.
    public init(_ error: any Error) {
        if let fault = error as? TransferFault {
            self = Fault(rawValue: fault.rawValue) ?? .server
            return
        }
        let isAboutConnection = error is ConnectionFailure || error is URLError || error is CancellationError
        self =
            switch (error as? APIError)?.code {
            case nil: isAboutConnection ? .offline : (error as? Fault) ?? .unexpected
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

extension TransferFault {
    init(_ error: any Error) {
        self = error as? TransferFault ?? TransferFault(rawValue: Fault(error).rawValue) ?? .server
    }
}
