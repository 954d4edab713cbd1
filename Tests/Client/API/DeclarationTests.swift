import EarshotAPI
import EarshotModel
import Testing

@Suite struct DeclarationTests {
    @Test func aSchemaFollowsFromTheType() throws {
        struct Sample: Decodable {
            let id: AlbumID
            let note: String?
            let sizes: [ArtworkSize]
        }
        let fields = [
            Schema.Field(name: "id", schema: .string),
            Schema.Field(name: "note", schema: .optional(.string)),
            Schema.Field(
                name: "sizes",
                schema: .array(.enumeration(name: "ArtworkSize", cases: ["small", "medium", "large"]))),
        ]
        #expect(try Schema(of: Sample.self) == .record(Schema.Record(name: "Sample", fields: fields)))
        #expect(try Schema(of: Page<Album>.self).name == "PageOfAlbum")
        #expect(throws: UnsupportedShape.self) { try Schema(of: Double.self) }
    }

    @Test func everyPlaceInAPathIsARequiredParameter() throws {
        for endpoint in API.all {
            let places = endpoint.path.split(separator: "/").filter { $0.hasPrefix("{") }.map(String.init)
            let required = try endpoint.signature().parameters.filter(\.isRequired).map { "{\($0.name)}" }
            #expect(Set(places).isSubset(of: required), "\(endpoint.name)")
        }
        #expect(Set(API.all.map(\.name)).count == API.all.count)
    }

    @Test func parametersHaveDefaultsAndLimits() throws {
        let paged = try API.albumTracks.parameters { ["album": "x", "offset": "20"][$0] }
        #expect(paged.subject.album.rawValue == "x" && paged.page.offset == 20 && paged.page.limit == 100)
        #expect(
            throws: APIError(.badRequest, "The parameter \"limit\" must be a whole number from 1 to 1000.")
        ) {
            try API.artists.parameters { ["limit": "1001"][$0] }
        }
    }
}
