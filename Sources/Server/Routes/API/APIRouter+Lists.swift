import EarshotAPI
import Library

extension APIRouter {
    mutating func addListRoutes() {
        query(API.listTracks) { try $2.tracks(matching: $1, $0) }
        query(API.listAlbums) { try $2.albums(matching: $1, $0) }
        query(API.listArtists) { try $2.artists(matching: $1, $0) }
        query(API.listOutline) { try $2.outline(of: $0.subject, matching: $1) }
        query(API.listItems) { try $2.items(of: $0.subject.subject, matching: $1, $0.page) }
        query(API.tagValues) { try $2.values(of: $0.subject.field, matching: $1, $0.page) }
        query(API.previewRules) { try $2.preview($1, of: $0.playlist) }
    }
}
