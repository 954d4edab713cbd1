import Database
import ServerCore
import SystemSupport
import TestSupport
import Testing
import Text

/// Reads the sources, to hold the rules that the compiler cannot.
@Suite struct ModuleBoundaryTests {
    /// Where SQL names a table: after a keyword, or at the start of a fragment that is passed to a helper.
    private static let tableName = Pattern(
        #"\b(?:FROM|JOIN|INTO|UPDATE(?: OR \w+)?)\s+(\w+)|(?:exists\(|from:|table:)\s*"+\s*(\w+)"#)
    private static let topLevelType = Pattern(
        #"(?m)^(?:@\w+ )?(?:public |package )?(?:final |indirect )?(?:struct|class|enum|actor|protocol|typealias) (\w+)"#
    )

    @Test func eachTableIsPrivateToOneModule() async throws {
        let scratch = try Scratch()
        let database = try await Database(scratch.path / "earshot.db", migrations: Migration.all)
        let tables = try await database.read { db in
            try db.all("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'") {
                try $0["name"] as String
            }
        }
        await database.close()

        var users: [String: Set<String>] = [:]
        for module in try modules(in: "Server") {
            // That code works on whole files, in whichever format a release has left them.
            for source in try sources(in: module, except: "DatabaseFormat") {
                for match in Self.tableName.matches(in: source) {
                    users[match[1] + match[2], default: []].insert(module.name.description)
                }
            }
        }
        #expect(users["track"] == ["Library"])
        for table in tables {
            #expect(
                users[table]?.count == 1,
                "\(table) is used by \(users[table] ?? []). Others may read a view of it.")
        }
    }

    @Test func noTwoModulesDeclareATypeOfTheSameName() throws {
        var declarers: [String: Set<String>] = [:]
        for module in try ["Client", "Platform", "Server", "Shared", "Tools"].flatMap(modules) {
            for source in try sources(in: module) {
                for match in Self.topLevelType.matches(in: source) {
                    declarers[match[1], default: []].insert(module.name.description)
                }
            }
        }
        #expect(declarers["ItemSource"] == ["Items"])
        #expect(declarers.filter { $0.value.count > 1 } == [:])
    }

    private func modules(in layer: String) throws -> [FilePath] {
        let folder = Places.project / "Sources" / FilePath(layer)
        return try folder.entries().map { folder / $0.name }
    }

    private func sources(in path: FilePath, except skipped: FilePath? = nil) throws -> [String] {
        if path.fileExtension == "swift" {
            return [String(decoding: try path.contents(limit: 1 << 20), as: UTF8.self)]
        }
        guard path.fileExtension.isEmpty, path.name != skipped else { return [] }
        return try path.entries().flatMap { try sources(in: path / $0.name, except: skipped) }
    }
}
