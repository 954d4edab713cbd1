import EarshotModel
import Testing

@testable import EarshotCore

@Suite struct OfflineDataTests {
    @Test func aTrackIsSavedWithThePagesThatLeadToIt() {
        let album = AlbumID(rawValue: "A")
        let artist = ArtistID(rawValue: "Ann")
        var item = Item.track("a1")
        item.artistID = artist
        let data = OfflineData(for: item)
        #expect(data.required == [.allArtists, .allAlbums])
        #expect(
            data.optional == [
                .searchKeys(item.id), .album(album), .tracks(album), .artist(artist),
                .albumsOf(artist), .lyrics(item.id),
            ])
    }

    @Test func anEpisodeIsSavedWithItsTranscriptAndOneFromAFeedWithItsNotes() {
        var item = Item.episode("talk")
        #expect(OfflineData(for: item).required.contains(.allSeries))
        #expect(OfflineData(for: item).optional == [.searchKeys(item.id), .transcript(item)])
        item.capabilities.append(.relayed)
        #expect(OfflineData(for: item).optional.suffix(2) == [.episode(item.id), .showNotes(item.id)])
    }
}
