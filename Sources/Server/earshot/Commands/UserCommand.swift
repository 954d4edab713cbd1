import Accounts
import Database
import EarshotAPI
import EarshotModel
import Foundation
import Library
import ServerCore
import SystemSupport
import Text

/// `earshot user`. It works beside a running server, because whoever can write the database needs no password.
struct UserCommand {
    let options: UserOptions
    let terminal: Terminal

    func run() async throws {
        terminal.print(try await DataFolder.useDatabase(in: options.data, terminal: terminal, perform))
    }

    /// Returns what to print.
    private func perform(on database: Database) async throws -> String {
        let members = HouseholdMembers(database: database)
        let devices = Devices(database: database)
        let folders = try await MusicFolders.everScanned(in: database)
        switch options.action {
        case .list:
            return try await members.all().map { Self.row($0, folders: folders) }.table
        case .add(let name):
            let rights = try rights(over: Rights(), folders: folders)
            let added = try await members.add(
                NewUser(username: name, password: askPassword(), rights: rights))
            return [Self.row(added, folders: folders)].table
        case .set(let name):
            let old = try await members.named(name)
            let new = try await members.setRights(
                of: old.user.id, to: rights(over: old.rights, folders: folders))
            return [Self.row(new, folders: folders)].table
        case .password(let name):
            let user = try await members.named(name).user
            try await members.setPassword(of: user.id, to: askPassword())
            return "\(user.name) has a new password, and is signed out everywhere."
        case .remove(let name):
            let user = try await members.named(name).user
            try await members.remove(user.id)
            return "Removed \(user.name)."
        case .devices(let name):
            let found = try await devices.all(of: members.named(name).user.id)
            return found.isEmpty ? "Not signed in anywhere." : found.map(Self.row).table
        case .revoke(let name, let device):
            let user = try await members.named(name).user
            let session = SessionID(rawValue: device)
            guard try await devices.all(of: user.id).contains(where: { $0.id == session }) else {
                throw CommandFailure(
                    description: "\(user.name) has no such device. See \"earshot user devices\".")
            }
            try await devices.revoke(session, of: user.id)
            return "That device is signed out."
        }
    }

    private func rights(over old: Rights, folders known: [MusicFolder]) throws -> Rights {
        let folders: [Int64]? =
            switch options.folders {
            case nil: old.folders
            case .all: nil
            case .only(let paths): try paths.map { try Self.number(of: $0, among: known) }
            }
        return Rights(
            mayEdit: options.mayEdit ?? old.mayEdit, mayCreate: options.mayCreate ?? old.mayCreate,
            folders: folders)
    }

    private func askPassword() throws -> String {
        guard let password = terminal.readSecret(prompt: "New password: ") else {
            throw CommandFailure(
                description: "no password was given. Type one, or pass it on standard input.")
        }
        guard !terminal.hasKeyboard || terminal.readSecret(prompt: "Again: ") == password else {
            throw CommandFailure(description: "the passwords do not match. Nothing was changed.")
        }
        return password
    }

    private static func number(of path: FilePath, among known: [MusicFolder]) throws -> Int64 {
        let resolved = path.exists ? try path.resolved() : path
        guard let folder = known.first(where: { $0.path == resolved.readable }) else {
            let paths = known.map(\.path).joined(separator: ", ")
            throw CommandFailure(description: "\(path) is not one of the music folders, which are: \(paths)")
        }
        return folder.number
    }

    private static func row(_ member: Member, folders: [MusicFolder]) -> HelpRow {
        let rights = member.rights
        let paths = rights.folders.map { chosen in folders.filter { chosen.contains($0.number) }.map(\.path) }
        let facts = [
            member.user.isOwner ? "owner" : nil, rights.mayEdit ? "may edit" : nil,
            rights.mayCreate ? "may create" : nil,
            paths.map { $0.isEmpty ? "no folder" : $0.joined(separator: ", ") } ?? "every folder",
        ]
        return (member.user.name, facts.compactMap(\.self).joined(separator: "; ").flattened)
    }

    private static func row(_ device: Device) -> HelpRow {
        let seen = Date(timeIntervalSince1970: Double(device.seenAt / 1000)).ISO8601Format()
        return (device.id.rawValue, "\(seen)  \(device.name ?? "")")
    }
}
