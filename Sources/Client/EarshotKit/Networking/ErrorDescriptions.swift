import Foundation

// Each of these names the cause and the way out, in English.

extension APIError: LocalizedError {
    public var errorDescription: String? { message }
}

extension ConnectionFailure: LocalizedError {
    public var errorDescription: String? {
        switch problem {
        case .unreachable: "Can't reach \(address.name). Check the address, and that the server is running."
        case .notEarshot:
            "\(address.name) is reachable, but is not an Earshot server. Check the port and the path."
        case .certificate:
            "\(address.name) has a certificate that this machine does not trust. Install its CA certificate, or use http://."
        case .anotherServer:
            "A different Earshot server answers at \(address.name), so nothing was sent. To use it, sign in again."
        }
    }
}

extension TransferFault: LocalizedError {
    public var errorDescription: String? {
        switch self {
        case .offline: "The server can't be reached. Check the connection."
        case .server: "Something went wrong on the server. See the server log for details."
        case .missing: "The file is missing. Check that the server's drive is connected."
        case .changed: "The file is being changed. Try again in a moment."
        case .undecodable: "The file appears to be damaged."
        case .withheld: "This is not available from its service."
        case .upstream: "The source server is not responding. Try again later."
        case .unexpected: "Something went wrong in this app. Try again, and restart it if that does not help."
        case .damaged: "The download was damaged, or could not be saved. Try again."
        case .noRoom: "There is not enough space. Remove some downloads."
        case .diskFull: "The disk is full. Free some space."
        }
    }
}

extension Fault: LocalizedError {
    public var errorDescription: String? { TransferFault(rawValue: rawValue)?.errorDescription }
}
