import EarshotAPI
import EarshotModel
import Library
import Networking
import Testing
import WebServices

@testable import Items

@Suite struct OutsidePictureTests {
    @Test func aPictureIsOnlyForThoseWhoMaySeeWhatItBelongsTo() async throws {
        let library = try await TestLibrary()
        let ann = library.viewer.user.id
        let bob = try await library.addUser("bob").user.id
        let seen = try await library.data.database.write { db in
            let table = OutsideItemTable(db: db)
            func link(_ name: String) -> Link? {
                WebAddress("https://pictures.example/\(name)").map { Link(address: $0, origin: .user) }
            }
            try table.store(.init(title: "Song", artist: nil, cover: link("song")), as: .song, key: "1")
            try table.store(
                .init(title: "Talk", artist: nil, cover: link("episode"), owner: ann), as: .episode, key: "2")
            try db.execute(
                """
                INSERT INTO subscription (id, user_id, address, title, artwork)
                VALUES ('s', \(bob), 'address', 'Show', \(table.artwork(at: link("show"))))
                """)
            _ = try table.artwork(at: link("album"), shownTo: ann)
            let names = ["song", "episode", "show", "album", "unsubscribed"]
            return try [ann, bob].map { user in
                try names.filter { name in
                    try table.artwork(at: link(name)).flatMap { try table.link(to: $0, for: user) } != nil
                }
            }
        }
        #expect(seen == [["song", "episode", "album"], ["song", "show"]])
    }
}
