import Accounts
import EarshotAPI
import Library
import Networking
import Text

extension SubsonicRouter {
    mutating func addUserRoutes() {
        let services = services
        let members = services.accounts.members

        answer("getUser", as: "user") { call in
            let name = call.arguments["username"] ?? call.viewer.user.name
            try call.requireOwner(unlessAbout: name)
            return services.element(of: try await members.named(name))
        }
        answer("getUsers", as: "users") { call in
            try call.requireOwner()
            return ["user": try await members.all().map(services.element)]
        }
        administer("createUser") { arguments in
            try await members.add(
                NewUser(
                    username: arguments.required("username"), password: arguments.newPassword(),
                    rights: arguments.rights(over: Rights())))
        }
        administer("updateUser") { arguments in
            let member = try await members.named(arguments.required("username"))
            let rights = try arguments.rights(over: member.rights)
            if arguments["password"] != nil {
                try await members.resetPassword(of: member.user.id, to: arguments.newPassword())
            }
            try await members.setRights(of: member.user.id, to: rights)
        }
        administer("deleteUser") { arguments in
            try await services.remove(members.named(arguments.required("username")).user.id)
        }
        send("changePassword") { call in
            let name = try call.arguments.required("username")
            try call.requireOwner(unlessAbout: name)
            try await services.requireAccountPassword(call)
            try await members.setPassword(of: members.named(name).user.id, to: call.arguments.newPassword())
            return try Response([:], for: call.arguments)
        }
    }

    private mutating func administer(
        _ name: String, _ change: @escaping @Sendable (SubsonicArguments) async throws -> Void
    ) {
        send(name) { [services] call in
            try call.requireOwner()
            try await services.requireAccountPassword(call)
            try await change(call.arguments)
            return try Response([:], for: call.arguments)
        }
    }
}

extension SubsonicRouter.Call {
    fileprivate func requireOwner(unlessAbout name: String? = nil) throws {
        guard viewer.user.isOwner || name?.tidied.identityKey == viewer.user.name.identityKey else {
            throw SubsonicError(.notAuthorised, "Only the server's owner can do this for another user.")
        }
    }
}

extension Services {
    private static let rolesEverybodyHas = [
        "scrobblingEnabled", "downloadRole", "streamRole", "playlistRole", "podcastRole", "settingsRole",
    ]
    private static let rolesNobodyHas = ["commentRole", "jukeboxRole", "shareRole", "videoConversionRole"]

    fileprivate func element(of member: Member) -> Element {
        let user = member.user
        let details: Element = [
            "username": user.name, "adminRole": user.isOwner, "coverArtRole": user.mayEdit,
            "uploadRole": user.mayCreate, "folder": musicLibrary.rootNumbers(for: Viewer(member)),
        ]
        let roles = Self.rolesEverybodyHas.map { ($0, true) } + Self.rolesNobodyHas.map { ($0, false) }
        return roles.reduce(details) { $0 + [$1.0: $1.1] }
    }

    /// An app password opens only this protocol, so it must not lead to a password that opens more.
    fileprivate func requireAccountPassword(_ call: SubsonicRouter.Call) async throws {
        guard call.arguments["p"] != nil, case .password(let password) = try call.arguments.proof(),
            try await !accounts.appPasswords.includes(password, of: call.viewer.user)
        else {
            throw SubsonicError(
                .notAuthorised, "Changing users requires the account password, not an app password.")
        }
    }
}

extension SubsonicArguments {
    fileprivate func newPassword() throws -> String {
        let password = try required("password")
        return Self.decoded(password) ?? password
    }

    /// What the request leaves out stays as it is.
    fileprivate func rights(over old: Rights) throws -> Rights {
        func flag(_ name: String) -> Bool? { self[name].map { $0.lowercased() == "true" } }

        guard flag("adminRole") != true else {
            throw SubsonicError(.notAuthorised, "This server has one owner. Leave out \"adminRole\".")
        }
        let folders = try all("musicFolderId").filter { !$0.isEmpty }.map { text in
            guard let number = Int64(text) else {
                throw SubsonicError(.notFound, "There is no such music folder.")
            }
            return number
        }
        return Rights(
            mayEdit: flag("coverArtRole") ?? old.mayEdit, mayCreate: flag("uploadRole") ?? old.mayCreate,
            folders: folders.isEmpty ? old.folders : folders)
    }
}
