import Documents
import Files
import HTTPClient
import Processes
import Threading
import Voices

/// The studio's equipment on this machine, which the server and `earshot podcast` both use.
public struct Workshop: Sendable {
    private static let workFolderName: FilePath = "cache/work"

    public let voices: Voices
    let narrator: Narrator
    let reader: DocumentReader
    let http: HTTPClient
    let workFolder: FilePath
    /// For work that keeps a core busy.
    let threads = BlockingPool(name: "studio", threads: 4)

    /// `speechCache` names a folder in the cache, which no other process may be using. Blocks.
    public init(
        dataFolder: FilePath, speechCache: FilePath, pageWorker: Command, http: HTTPClient,
        onVoicesChange: @escaping @Sendable () -> Void = {}
    ) throws {
        workFolder = dataFolder / Self.workFolderName
        try WorkingFolder.removeAbandoned(in: workFolder)
        voices = Self.voices(in: dataFolder, http: http, onChange: onVoicesChange)
        let cache = FileCache(folder: dataFolder / "cache" / speechCache, byteLimit: Narrator.cacheByteLimit)
        narrator = Narrator(voices: voices, cache: cache)
        reader = DocumentReader(pageWorker: pageWorker, workFolder: workFolder)
        self.http = http
    }

    static func voices(
        in data: FilePath, http: HTTPClient, onChange: @escaping @Sendable () -> Void = {}
    ) -> Voices {
        Voices(
            modelsFolder: data / "models", workFolder: data / workFolderName, http: http, onChange: onChange)
    }
}
