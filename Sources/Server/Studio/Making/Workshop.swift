import Documents
import Files
import HTTPClient
import Processes
import Threading
import Voices

/// The studio's equipment on this machine, which the server and `earshot podcast` both use.
public struct Workshop: Sendable {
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
        workFolder = dataFolder / "cache/work"
        try WorkingFolder.removeAbandoned(in: workFolder)
        voices = Voices(
            modelsFolder: dataFolder / "models", workFolder: workFolder, http: http, onChange: onVoicesChange)
        let cache = FileCache(folder: dataFolder / "cache" / speechCache, byteLimit: Narrator.cacheByteLimit)
        narrator = Narrator(voices: voices, cache: cache)
        reader = DocumentReader(pageWorker: pageWorker, workFolder: workFolder)
        self.http = http
    }
}
