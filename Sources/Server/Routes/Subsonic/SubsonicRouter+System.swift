import Accounts
import EarshotAPI
import HTTPServer
import Library
import Text

extension SubsonicRouter {
    private static let rolesNobodyHas = [
        "settingsRole", "uploadRole", "playlistRole", "coverArtRole", "commentRole", "podcastRole",
        "jukeboxRole", "shareRole", "videoConversionRole",
    ]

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

        read("getUser", as: "user") { arguments, library in
            let user = library.viewer.user
            let asked = arguments["username"] ?? user.name
            guard asked.tidied.identityKey == user.name.identityKey else {
                throw SubsonicError(.notAuthorised, "A user can ask only about themselves.")
            }
            let details: Element = [
                "username": user.name, "adminRole": user.isOwner, "scrobblingEnabled": true,
                "downloadRole": true, "streamRole": true, "folder": library.rootNumbers,
            ]
            return Self.rolesNobodyHas.reduce(details) { $0 + [$1: false] }
        }
    }
}

extension Services {
    fileprivate func scanStatus(for viewer: Viewer) async throws -> Element {
        let isScanning = try await jobs.unfinished(.scan) != nil
        let count = try await catalog.read(for: viewer) { try $0.summary().tracks }
        return ["scanning": isScanning, "count": count]
    }
}
