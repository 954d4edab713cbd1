/// A listener's rating of a track, an album or an artist, and whether it is a favourite.
public struct Mark: Equatable, Sendable {
    public static let highestRating = 5

    public let id: String
    /// From 1 to 5, or 0 for none. Where only changes are listed, `nil` means that it has not changed.
    public var rating: Int?
    /// For an album or an artist. Favourite tracks are those in the playlist "favourites".
    public var isFavourite: Bool?

    public init(id: String, rating: Int? = nil, isFavourite: Bool? = nil) {
        self.id = id
        self.rating = rating
        self.isFavourite = isFavourite
    }
}

#if !hasFeature(Embedded)
    extension Mark: Codable {}
#endif
