import Library
import Podcasts

// The other readers and editors, within the library's transaction.

extension LibraryReader {
    public var podcasts: PodcastReader { PodcastReader(db: db, user: viewer.user.id) }
    public var queue: QueueReader { QueueReader(db: db, user: viewer.user.id) }
}

extension LibraryEditor {
    public var queue: QueueEditor { QueueEditor(db: db, user: library.viewer.user.id) }

    var resumePoints: ResumePointTable { library.podcasts.resumePoints }
}
