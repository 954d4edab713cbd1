import Accounts
import EarshotAPI
import Foundation
import ServerCore
import SystemSupport
import TestSupport
import Testing

@Suite struct AccountTests {
    static let password = "correct hörse"

    let scratch: Scratch
    let data: DataFolder
    let accounts: Accounts
    let clock = Shared(Date(timeIntervalSince1970: 1_800_000_000))

    init() async throws {
        scratch = try Scratch()
        data = try await DataFolder(at: scratch.path)
        accounts = Accounts(data: data) { [clock] in clock.value }
    }

    func claim(code: String? = nil, name: String = "Ann", password: String = password) async throws -> SignIn
    {
        try await accounts.claim(
            NewOwner(code: code ?? accounts.setupCode, username: name, password: password), from: "a")
    }

    func signIn(
        _ name: String = "Ann", _ password: String = password, from address: String = "a"
    ) async throws -> SignIn {
        try await accounts.signIn(Credentials(username: name, password: password), from: address)
    }

    @Test func onlyThePrintedCodeClaimsTheServerAndOnlyOnce() async throws {
        await expectRefusal(.wrongSetupCode) { try await claim(code: "") }
        await expectRefusal(.unusablePassword) { try await claim(password: "short") }
        await expectRefusal(.unusableUsername) { try await claim(name: " \t") }
        #expect(try await !accounts.hasOwner())

        async let (first, second) = (try? claim(name: "Ann"), try? claim(name: "Bob"))
        #expect(await [first, second].compactMap(\.?.user.isOwner) == [true])
        await expectRefusal(.alreadySetUp) { try await claim() }
    }

    @Test func aNameMatchesAsAPhoneTypesItAndAWrongOneLooksLikeAWrongPassword() async throws {
        let user = try await claim().user
        #expect(try await signIn(" ＡＮＮ ", "correct ho\u{308}rse").user == user)
        await expectRefusal(.wrongPassword) { try await signIn("Ann", "wrong") }
        await expectRefusal(.wrongPassword) { try await signIn("Nobody") }
    }

    @Test func noSecretIsStored() async throws {
        let token = try await claim().token
        await data.close()
        let stored = Data(try (scratch.path / "earshot.db").contents(limit: 1 << 24))
        #expect(stored.range(of: Data("$argon2id$".utf8)) != nil)
        for secret in [token, Self.password, accounts.setupCode] {
            #expect(stored.range(of: Data(secret.utf8)) == nil)
        }
    }

    @Test func aBurstOfGuessesIsCutOffAtTenUntilTheWindowPasses() async throws {
        _ = try await claim()
        let codes = await withTaskGroup { group in
            for _ in 0..<25 {
                group.addTask {
                    await #expect(throws: APIError.self) { try await signIn("Ann", "wrong") }?.code
                }
            }
            return await group.reduce(into: []) { $0.append($1) }
        }
        #expect(codes.count { $0 == .wrongPassword } == 10 && codes.count { $0 == .tooManyAttempts } == 15)
        await expectRefusal(.tooManyAttempts) { try await signIn() }
        #expect(try await signIn(from: "another").user.name == "Ann")
        clock.update { $0 += 600 }
        #expect(try await signIn().user.name == "Ann")
    }

    @Test func aMediaTokenExpiresCannotBeAlteredAndEndsWithItsSession() async throws {
        let bearer = try await claim().token
        let sessions = accounts.sessions
        let session = try #require(try await sessions.session(bearerToken: bearer))
        let media = sessions.mediaToken(for: session)
        #expect(try await sessions.session(mediaToken: media.token)?.id == session.id)
        #expect(try await sessions.session(bearerToken: media.token) == nil)
        #expect(try await sessions.session(mediaToken: bearer) == nil)
        var random = Seeded(1)
        for _ in 0..<300 {
            let altered = String(decoding: random.damage(media.token.utf8), as: UTF8.self)
            if altered != media.token { #expect(try await sessions.session(mediaToken: altered) == nil) }
        }

        clock.update { $0 += TimeInterval(media.expiresInSeconds) }
        #expect(try await sessions.session(mediaToken: media.token) == nil)
        let renewed = sessions.mediaToken(for: session)
        try await sessions.end(session)
        #expect(try await sessions.session(mediaToken: renewed.token) == nil)
        #expect(try await sessions.session(bearerToken: bearer) == nil)
    }

    /// A new table fails this until it either has a user or is known to be everyone's.
    @Test func everyTableOfPersonalDataHasAUser() async throws {
        let withoutUser: [String] = try await data.database.read { db in
            try db.all(
                """
                SELECT name FROM sqlite_schema AS candidate WHERE type = 'table' AND NOT EXISTS (
                    SELECT 1 FROM pragma_foreign_key_list(candidate.name) WHERE "table" = 'user')
                ORDER BY name
                """
            ) { try $0["name"] }
        }
        let library = [
            "album", "alias", "appearance", "artist", "change", "credit", "file", "folder", "genre",
            "root", "scan", "spelling", "track", "chromaprint", "corrected_track", "fingerprint", "landmark",
            "picture", "id_transfer", "former_album", "common_audio", "whole_fingerprint", "track_tag",
            "outdated_total", "imported_date",
        ]
        let partsOfRowsThatHaveOne = [
            "correction", "feed_episode", "playlist_entry", "preset", "push_subscription", "queue_entry",
            "waiting_listen", "import_item", "import_extra",
        ]
        let copiesOfPublicThings = ["artist_alias", "artist_biography", "outside_lyrics", "outside_picture"]
        let theServers = ["credit_code", "push_key", "server", "setting", "sqlite_sequence", "user"]
        #expect(Set(withoutUser) == Set(library + partsOfRowsThatHaveOne + copiesOfPublicThings + theServers))
    }
}
