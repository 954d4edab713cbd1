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
            "\(address.name) is reachable, but not an Earshot server. Check the port and the path."
        case .certificate:
            "\(address.name) has no certificate that this machine trusts. Install its authority's, or use http://."
        case .anotherServer:
            "A different Earshot server answers at \(address.name), so nothing was sent. To use it, sign in again."
        }
    }
}

extension TransferFault: LocalizedError {
    public var errorDescription: String? {
        switch self {
        case .offline: "The server can't be reached. Check the connection."
        case .server: "The server had a problem. Its log says why."
        case .missing: "Its file is gone. Check that the server's drive is connected."
        case .changed: "Its file is being changed. Try again in a moment."
        case .undecodable: "Its file seems to be damaged."
        case .withheld: "Its service does not offer it."
        case .upstream: "The server that has it does not answer. Try again later."
        case .unexpected: "Something went wrong in this app. Try again, and restart it if that does not help."
        case .damaged: "What arrived was damaged, or could not be stored. Try again."
        case .noRoom: "There is no room for it. Remove some downloads."
        case .diskFull: "The disk is full. Free some space."
        }
    }
}

extension Fault: LocalizedError {
    public var errorDescription: String? { TransferFault(rawValue: rawValue)?.errorDescription }
}
