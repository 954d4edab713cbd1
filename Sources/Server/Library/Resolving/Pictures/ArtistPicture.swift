import EarshotModel
import SystemSupport
import Text

/// A picture among the music that shows one of an album's artists, such as `Artist/artist.jpg`.
struct ArtistPicture {
    let artwork: ArtworkID
    /// Whether its place names the artist. Otherwise it counts only while no other artist has a claim to it.
    let isCertain: Bool

    /// `isAlone` if the album is nobody else's.
    init?(of artist: ArtistMention, isAlone: Bool, in folder: RepairedFolder) {
        guard artist.kind == .named else { return nil }
        let own = (name: folder.path.last ?? folder.rootName, pictures: folder.files(of: .picture).map(\.raw))
        let places = ([own] + folder.above).filter { !$0.pictures.isEmpty }
        let theirs = places.filter { $0.name.artistKey == artist.key }
        // In an album's own folder, any other name is that of its cover.
        let theirsAbove = folder.above.filter { !$0.pictures.isEmpty && $0.name.artistKey == artist.key }

        let certain =
            theirs.flatMap(\.pictures).first { PictureName($0.name.stem).isOfArtist }
            ?? theirsAbove.flatMap(\.pictures).first {
                PictureName($0.name.stem).isOfFolder || $0.name.stem.artistKey == artist.key
            }
        let possible =
            isAlone ? places.flatMap(\.pictures).first { PictureName($0.name.stem).isOfArtist } : nil
        guard let artwork = (certain ?? possible)?.artwork else { return nil }
        self.artwork = artwork
        isCertain = certain != nil
    }
}
