import SystemSupport
import TestSupport
import Testing

@testable import earshot

@Suite struct CommandLineTests {
    func serve(_ arguments: [String], _ environment: [String: String] = [:]) throws -> ServeOptions {
        let environment = environment.merging(["HOME": "/home/a"]) { given, _ in given }
        guard
            case .serve(let options) = try Invocation(
                arguments: ["serve"] + arguments, environment: environment)
        else { throw UsageError("not serve") }
        return options
    }

    @Test func everyFlagIsAlsoAVariableAndTheFlagWins() throws {
        let flags = [
            "--music", "/a", "--music=/b", "--data", "/d", "--host", "::1", "--port", "9", "--web", "/w",
            "--backups", "9", "--log-level", "Debug", "--allow-private-addresses", "--fingerprint=false",
            "--tls", "auto", "--tls-name", "a.example",
            "--tls-name", "fd00::1", "--trust-proxy", "::1", "--trust-proxy", "10.0.0.0/8",
        ]
        let variables = [
            "EARSHOT_MUSIC": "/a:/b", "EARSHOT_DATA": "/d", "EARSHOT_HOST": "[::1]", "EARSHOT_PORT": "9",
            "EARSHOT_WEB": "/w", "EARSHOT_ALLOW_PRIVATE_ADDRESSES": "1", "EARSHOT_FINGERPRINT": "false",
            "EARSHOT_TLS": "auto", "EARSHOT_TLS_NAME": "a.example,fd00::1", "EARSHOT_TLS_CERT": "",
            "EARSHOT_BACKUPS": "9", "EARSHOT_LOG_LEVEL": "debug", "EARSHOT_TLS_KEY": "",
            "EARSHOT_TRUST_PROXY": "::1, 10.0.0.0/8",
        ]
        #expect(Set(variables.keys) == Set(Subcommand.serve.flags.map(\.variable)))
        #expect(try serve(flags) == serve([], variables))
        #expect(try serve(["--music", "/c"], variables).library.music == ["/c"])
    }

    @Test func defaultsFillTheRest() throws {
        let options = try serve(["--music=~/Music"], ["EARSHOT_PORT": "", "EARSHOT_ADMIN_PASSWORD": ""])
        #expect(
            options.library.music == ["/home/a/Music"]
                && options.library.data == "/home/a/.local/share/earshot")
        #expect(options.port == 8765 && options.adminPassword == nil)
    }

    @Test(arguments: [
        (["--prot", "1"], #"there is no flag "--prot". Did you mean --port?"#),
        (["--colour"], #"there is no flag "--colour". See "earshot serve --help"."#),
        (["--music", "--port", "1"], "--music needs a value, as in --music DIR"),
        (["Music"], #""Music" needs a flag before it, as in --music Music"#),
        (["--port", "70000"], #"--port must be a number from 0 to 65535, not "70000"."#),
        ([], "specify your music folder with --music DIR or EARSHOT_MUSIC."),
    ])
    func aMistakeIsNamed(arguments: [String], message: String) {
        #expect(throws: UsageError(message)) { try serve(arguments) }
    }

    @Test(arguments: [
        (["--out", "o"], "specify the episode's input"), (["--source", "a"], "with --out DIR"),
        (["--source", "a", "--script", "b", "--out", "o"], "either --script or --source"),
        (["--topic", "a", "--out", "o", "--minutes", "0"], "from 1 to 60"),
        (["--topic", "a", "--out", "o", "--format", "opera"], "deep-dive"),
        (["--topic", "a", "--out", "o", "--writer-model", "m"], "--writer-url"),
    ])
    func aMistakeInAnEpisodesFlagsIsNamed(arguments: [String], cause: String) {
        let error = #expect(throws: UsageError.self) {
            try Invocation(arguments: ["podcast"] + arguments, environment: ["HOME": "/home/a"])
        }
        #expect(error?.description.contains(cause) == true)
    }

    @Test func anyValueSurvivesAndNoLineOfWordsTraps() {
        forSeeds(1000) { random in
            let folder = "/" + random.text()
            try #require(
                try serve(random.pick([["--music", folder], ["--music=\(folder)"]])).library.music == [
                    FilePath(folder)
                ])
            let words = ["serve", "scan", "--music", "--port=", "-", "--", "=", "", "help", random.text()]
            _ = try? Invocation(
                arguments: (0..<random.number(0...5)).map { _ in random.pick(words) }, environment: [:])
        }
    }

    @Test(arguments: [
        (String?.none, HTTPS.Summary?.none, "http://192.0.2.7:8765/"),
        ("abc", nil, "http://192.0.2.7:8765/#/setup/abc"),
        ("abc", HTTPS.Summary(host: "a.example"), "https://a.example:8765/#/setup/abc"),
        ("abc", HTTPS.Summary(authorityFingerprint: "AB CD"), "http://192.0.2.7:8765/trust#/setup/abc"),
    ])
    func thePrintedQRCodeLeadsAPhoneToTheServer(
        setupCode: String?, https: HTTPS.Summary?, link: String
    ) async throws {
        let welcome = StartupMessage(
            host: "0.0.0.0", port: 8765, networkAddresses: ["192.0.2.7"], setupCode: setupCode, https: https)
        let text = welcome.text(inColour: false)
        #expect(text.contains("http://localhost:8765/") && text.contains(link.replacing("trust#", with: "#")))

        // Draws the text as a dark terminal would, then reads the picture.
        let lines = text.split(separator: "\n").filter { $0.contains("█") }.map { $0.dropFirst(2) }
        let rows = lines.flatMap { line in
            ["█▀", "█▄"].map { lit in line.map { lit.contains($0) ? UInt8(255) : 0 } }
        }
        let pixels = rows.flatMap { row in
            repeatElement(row.flatMap { repeatElement($0, count: 6) }, count: 6).joined()
        }
        let scratch = try Scratch()
        let picture = try scratch.write(
            "P5 \(rows[0].count * 6) \(rows.count * 6) 255\n".utf8 + pixels, to: "code.pgm")
        #expect(
            try await run("zbarimg", ["--quiet", "--raw", "--nodbus", picture]) == Array("\(link)\n".utf8))
        withExtendedLifetime(scratch) {}
    }

    @Test func aServerOnLoopbackOffersNoPhoneAddress() {
        let text = StartupMessage(host: "::1", port: 1, networkAddresses: ["192.0.2.7"], setupCode: nil).text(
            inColour: false)
        #expect(text.hasSuffix("is listening on http://[::1]:1/"))
    }
}
