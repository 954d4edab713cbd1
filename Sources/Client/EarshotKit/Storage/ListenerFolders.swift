import Foundation

/// The folders that the device keeps, one for each user of each server. Every call blocks.
@MainActor
struct ListenerFolders {
    /// Names the server of a signed-out user's changes, since a folder's name is a hash.
    private static let serverFile = "server"

    let root: PrivateFolder

    func folder(of user: UserID, on serverID: String) -> PrivateFolder {
        root[PrivateFolder.name(for: serverID, user.rawValue)]
    }

    /// With a server's id, it leaves the changes that have not been sent there.
    func erase(_ folder: PrivateFolder, keepingChangesFor serverID: String?) throws(StorageError) {
        guard let serverID, hasUnsentChanges(folder) else {
            return try root.remove(folder.url.lastPathComponent)
        }
        try folder.write(Data(serverID.utf8), to: Self.serverFile)
        for name in folder.names where ![RecordStore.Name.outbox.file, Self.serverFile].contains(name) {
            try folder.remove(name)
        }
    }

    /// Those that signed-out users have left.
    func eraseKeptChanges(for serverID: String) throws(StorageError) {
        for name in root.names {
            let server = try root[name].read(Self.serverFile) { String(decoding: $0, as: UTF8.self) }
            if server == serverID { try root.remove(name) }
        }
    }

    private func hasUnsentChanges(_ folder: PrivateFolder) -> Bool {
        do {
            let outbox: [PendingOperation]? = try folder.read(RecordStore.Name.outbox.file)
            return outbox?.isEmpty == false
        } catch {
            // A newer version may have written it.
            return true
        }
    }
}
