import Library
import Podcasts

extension CatalogReader {
    /// The viewer's episodes, as of the same moment.
    public var podcasts: PodcastReader { PodcastReader(db: db, user: viewer.user.id) }
}
