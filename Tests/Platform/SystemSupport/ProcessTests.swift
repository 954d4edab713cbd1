import SystemSupport
import TestSupport
import Testing

@Suite struct ProcessTests {
    @Test func argumentsStayText() async throws {
        let text = FilePath(bytes: "$(exit 1); * ".utf8 + [0xFF])
        #expect(try await run("printf", ["%s", text]) == text.bytes)
    }

    @Test func aChildDoesNotSeeTheEnvironment() async throws {
        let names = try await run("env", []).split(separator: 10).map {
            String(decoding: $0.prefix { $0 != 61 }, as: UTF8.self)
        }
        #expect(Set(names).isSubset(of: ["PATH", "LD_LIBRARY_PATH", "SWIFT_BACKTRACE"]))
    }

    @Test(arguments: [
        (
            Command("sh", ["-c", "echo first >&2; echo why >&2; exit 3"]),
            ProcessError.ended(.exited(3), lastWords: "why")
        ),
        (Command("no-such-program"), .cannotStart("no-such-program", .notFound)),
        (Command("yes"), .tooMuchOutput),
    ])
    func aFailureNamesItsCause(command: Command, expected: ProcessError) async {
        await #expect(throws: expected) {
            try await blocking { try command.run(by: Deadline(after: .seconds(60)), outputLimit: 1000) }
        }
    }

    @Test func aChildPastItsDeadlineIsKilled() async throws {
        let id = try await blocking {
            let child = try ChildProcess(Command("sh", ["-c", "printf %08d $$; exec sleep 3600"]))
            let id = try child.receive(8, by: Deadline(after: .seconds(60)))
            #expect(throws: ProcessError.timedOut) {
                try child.receive(1, by: Deadline(after: .milliseconds(20)))
            }
            return Int(String(decoding: id, as: UTF8.self))
        }
        #expect(throws: FileError.self) { try FilePath("/proc/\(id ?? 1)").status() }
    }
}
