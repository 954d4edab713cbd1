import Documents
import Networking
import SystemSupport

/// The studio's equipment on this machine, which the server and `earshot podcast` both use.
public struct LocalStudioTools: Sendable {
    private static let workFolderName: FilePath = "cache/work"

    public let voices: VoiceCatalog
    let synthesizer: ScriptSynthesizer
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
        let cache = FileCache(
            folder: dataFolder / "cache" / speechCache, byteLimit: ScriptSynthesizer.cacheByteLimit)
        synthesizer = ScriptSynthesizer(voices: voices, cache: cache)
        reader = DocumentReader(pageWorker: pageWorker, workFolder: workFolder)
        self.http = http
    }

    static func voices(
        in data: FilePath, http: HTTPClient, onChange: @escaping @Sendable () -> Void = {}
    ) -> VoiceCatalog {
        VoiceCatalog(
            modelsFolder: data / "models", workFolder: data / workFolderName, http: http, onChange: onChange)
    }
}
