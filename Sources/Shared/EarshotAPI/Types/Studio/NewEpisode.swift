import EarshotModel

/// What an episode is to be made from. At least one of the topic, the sources, the script and the series is needed.
public struct NewEpisode: Codable, Equatable, Sendable {
    public static let topicLengthLimit = TypedEpisodeInput.topicLengthLimit
    /// Addresses and files together.
    public static let sourceLimit = TypedEpisodeInput.sourceLimit
    /// That of a PDF. Any other kind of file has a lower one.
    public static let fileByteLimit = 50 << 20

    /// Made by the client, so that asking again starts nothing twice.
    public var requestID: String?
    public var topic: String?
    public var text: String?
    public var addresses: [String]?
    public var files: [UploadedFile]?
    /// Lines of `Name: words`, to be spoken as they are.
    public var script: String?
    /// By default the series', or else the usual one.
    public var recipe: Recipe?
    public var series: SeriesID?
    /// Whether to make it without a review. By default as the series says, or else not.
    public var isUnattended: Bool?

    public init() {}
}

/// A page or some text, as another app's share sheet passes it on.
public struct SharedPage: Codable, Sendable {
    public let address: String?
    public let text: String?

    public init(address: String? = nil, text: String? = nil) {
        self.address = address
        self.text = text
    }
}

/// What a share has started.
public struct ShareReceipt: Codable, Equatable, Sendable {
    public let title: String

    public init(title: String) {
        self.title = title
    }
}

/// A token that can start an episode, and do nothing else.
public struct ShareToken: Codable, Equatable, Sendable {
    public let token: String

    public init(token: String) {
        self.token = token
    }
}

/// The client makes it.
public typealias UploadID = ID<UploadedFile>

/// A file that has been sent in parts.
public struct UploadedFile: Codable, Equatable, Sendable {
    public let id: UploadID
    public let name: String

    public init(id: UploadID, name: String) {
        self.id = id
        self.name = name
    }
}

/// A stretch of a file. Sending one again does no harm.
public struct UploadPart: Codable, Sendable {
    /// No more than the length of what has been sent so far.
    public let offset: Int64
    public let base64: String

    public init(offset: Int64, base64: String) {
        self.offset = offset
        self.base64 = base64
    }
}

/// Names an upload.
public struct UploadPath: Codable, Sendable {
    public let upload: UploadID

    public init(upload: UploadID) {
        self.upload = upload
    }
}
