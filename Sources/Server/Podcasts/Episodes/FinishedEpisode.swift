import EarshotAPI
import EarshotModel
import SystemSupport

/// An episode as it leaves the studio.
public struct FinishedEpisode: Sendable {
    public let id: ItemID
    public var series: SeriesID?
    public var title = ""
    public var hosts: [String] = []
    public var summary = ""
    public var language = Language.en
    /// The language model that wrote it, if one did.
    public var model: String?
    public var duration: Milliseconds = 0
    /// By default, now.
    public var publishedAt: Timestamp?
    /// An MP3 on the data folder's file system, which publishing moves away.
    public let audio: FilePath
    /// A square JPEG.
    public let cover: [UInt8]
    public let transcript: Transcript

    public init(id: ItemID, audio: FilePath, cover: [UInt8], transcript: Transcript) {
        self.id = id
        self.audio = audio
        self.cover = cover
        self.transcript = transcript
    }
}
