import Database
import ServerCore
import SystemSupport

extension DataFolder {
    /// Opens a library's database for the length of `body`, beside any server that is running.
    static func useDatabase<Value>(
        in folder: FilePath, terminal: Terminal, _ body: (Database) async throws -> Value
    ) async throws -> Value {
        guard database(in: folder).exists else {
            throw CommandFailure(
                description: "there is no library in \(folder). Specify its folder with --data.")
        }
        let (database, notes) = try await openDatabase(in: folder)
        for note in notes { terminal.report(note) }
        let outcome = await Result(awaiting: { try await body(database) })
        await database.close()
        return try outcome.get()
    }
}
