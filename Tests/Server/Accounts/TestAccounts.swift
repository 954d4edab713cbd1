import Accounts
import EarshotAPI
import EarshotModel
import Foundation
import ServerCore
import TestSupport
import Testing

/// A server's accounts, with the owner Ann and a clock that the test moves.
struct TestAccounts {
    static let password = "correct horse"

    let scratch: Scratch
    let data: DataFolder
    let accounts: Accounts
    let clock = Shared(Date(timeIntervalSince1970: 1_800_000_000))

    init() async throws {
        scratch = try Scratch()
        data = try await DataFolder(at: scratch.path)
        accounts = Accounts(data: data) { [clock] in clock.value }
        try await accounts.createOwner(named: "Ann", password: Self.password)
    }

    func signIn(_ name: String = "Ann", on device: String? = nil) async throws -> DeviceSession {
        let label = device.map { DeviceLabel(id: DeviceID(rawValue: $0), name: $0) }
        let credentials = Credentials(username: name, password: Self.password, device: label)
        let token = try await accounts.signIn(credentials, from: "a").token
        return try #require(try await accounts.sessions.session(bearerToken: token))
    }

    func deviceNames(of session: DeviceSession) async throws -> Set<String?> {
        Set(try await accounts.deviceList(for: session).devices.map(\.name))
    }
}
