import Accounts
import Library
import Networking

extension SubsonicRouter {
    mutating func addSystemRoutes() {
        let services = services

        send("ping") { try Response([:], for: $0.arguments) }
        answer("getLicense", as: "license") { _ in ["valid": true] }
        answer("tokenInfo", as: "tokenInfo") { ["username": $0.viewer.user.name] }
        answer("getScanStatus", as: "scanStatus") { try await services.scanStatus(for: $0.viewer) }
        answer("startScan", as: "scanStatus") { call in
            guard call.viewer.user.isOwner else {
                throw SubsonicError(.notAuthorised, "Only the server's owner can start a scan.")
            }
            try await services.jobs.add(.scan, for: call.viewer.user.id)
            return try await services.scanStatus(for: call.viewer)
        }
    }
}

extension Services {
    fileprivate func scanStatus(for viewer: Viewer) async throws -> Element {
        let isScanning = try await jobs.unfinished(.scan) != nil
        let count = try await musicLibrary.read(for: viewer) { try $0.summary().tracks }
        return ["scanning": isScanning, "count": count]
    }
}
