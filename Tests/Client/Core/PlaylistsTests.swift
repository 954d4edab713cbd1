import EarshotModel
import Testing

@testable import EarshotCore

@Suite struct PlaylistsTests {
    let mix = PlaylistID(rawValue: "mix")
    let file = PlaylistID(rawValue: "file")
    let entries = ([Item].album("a", 2) + .album("b", 1)).map {
        Entry(id: EntryID(rawValue: $0.title), item: $0)
    }
    var device = TestDevice()

    init() {
        let kinds: [(PlaylistID, Playlist.Kind)] = [(.favourites, .favourites), (mix, .own), (file, .file)]
        device.send(
            .read(
                .list(kinds.map { Playlist(id: $0, kind: $1, name: $0.rawValue, createdAt: 0, changedAt: 0) })
            ))
        device.send(.read(.page(mix, entries: entries)))
    }

    var names: [String] { device.listener.playlists.list?.map(\.name) ?? [] }
    var titles: [String] { device.listener.playlists.page.entries?.map(\.item.title) ?? [] }

    @Test mutating func eachEditShowsAtOnceAndIsUndoneUnderItsName() {
        let edits: [(Playlists.Event, EditName)] = [
            (.create(name: "  New\u{3000}one ", items: []), EditName(.create, "New one")),
            (.move(mix, above: 0), EditName(.move, "mix")),
            (.rename(mix, to: "Road"), EditName(.rename, "mix")),
            (.moveEntry(entries[2].id, above: 0), EditName(.move, "b1")),
            (.removeEntry(entries[0].id), EditName(.remove, "a1")),
            (.add([entries[1].item], subject: "a2", to: mix), EditName(.addToPlaylist, "a2", to: "Road")),
            (.delete(mix), EditName(.delete, "Road")),
        ]
        var states: [[String]] = []
        for (event, name) in edits {
            states.append(names + titles)
            device.send(.playlists(event))
            #expect(device.listener.notices.lastEdit == name && names + titles != states.last)
        }
        #expect(states.last == ["favourites", "Road", "New one", "file", "b1", "a2", "a2"])
        for (state, edit) in zip(states, edits).reversed() {
            #expect(device.send(.undo).contains(.undone(edit.1)) && names + titles == state)
        }
    }

    @Test mutating func favouritesAndFilesCannotBeRenamedOrDeleted() {
        for id in [.favourites, file] {
            for event: Playlists.Event in [.rename(id, to: "x"), .delete(id), .move(id, above: 1)] {
                #expect(device.send(.playlists(event)).isEmpty)
            }
        }
        #expect(device.send(.playlists(.rename(mix, to: " "))).isEmpty)
    }

    @Test mutating func aFavouriteGoesFirstOnceAndComesBackWhereItWas() {
        device.send(.playlists(.add(.album("a") + .album("a"), subject: "A", to: .favourites)))
        device.send(.playlists(.toggleFavourite(.track("x"))))
        device.send(.playlists(.toggleFavourite(.track("a2"))))
        #expect(device.listener.playlists.favourites.map(\.rawValue) == ["x", "a1", "a3"])
        device.send(.undo)
        #expect(device.listener.playlists.favourites.map(\.rawValue) == ["x", "a1", "a2", "a3"])
    }

    @Test mutating func theCoverFollowsTheContents() {
        device.send(.playlists(.moveEntry(entries[2].id, above: 0)))
        #expect(device.listener.playlists.list?[1].covers.map(\.rawValue) == ["B", "A"])
        device.send(.playlists(.removeEntry(entries[2].id)))
        #expect(device.listener.playlists.list?[1].covers.map(\.rawValue) == ["A"])
    }

    @Test mutating func aReadingThatAlreadyHasAnEditDoesNotDoubleIt() {
        device.send(.playlists(.add([.track("x")], subject: "x", to: mix)))
        device.send(.read(.page(mix, entries: device.listener.playlists.page.entries)))
        device.send(.outbox(.delivered(refused: [], for: 1)))
        #expect(titles == ["a1", "a2", "b1", "x"] && device.listener.playlists.list?[1].trackCount == 4)
    }

    @Test mutating func anEditThatTheServerRefusesIsTakenOffThePageAndSaidSo() {
        device.send(.playlists(.rename(mix, to: "Road")))
        device.send(.outbox(.delivered(refused: device.listener.outbox.pending.map(\.operation.id), for: 1)))
        #expect(names[1] == "mix" && device.listener.notices.trouble == .changeRefused)
    }

    @Test mutating func theWayBackIsOfferedForAWhileAndStaysOpen() {
        device.send(.playlists(.delete(mix)))
        #expect(device.listener.notices.offersUndo)
        device.wait(UndoHistory.offerLength)
        #expect(!device.listener.notices.offersUndo && device.send(.undo).changes == [.restorePlaylist(mix)])
    }
}
