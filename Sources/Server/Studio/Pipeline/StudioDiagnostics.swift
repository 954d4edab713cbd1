import EarshotAPI
import Foundation
import Networking
import SystemSupport

/// Looks at the studio's voices and writer without changing the data folder, which a server may be using.
public struct StudioDiagnostics: Sendable {
    private let services: StudioServices
    private let installed: VoiceCatalog
    private let http: HTTPClient

    public init(_ settings: StudioSettings, dataFolder: FilePath, http: HTTPClient) throws {
        self.http = http
        services = try StudioServices(settings, http: http)
        installed = LocalStudioTools.voices(in: dataFolder, http: http)
    }

    public func voices() async throws -> [Voice] {
        try await installed.all(from: services.voiceSources)
    }

    /// Has the speech service say a word, if there is one.
    public func trySpeech() async throws {
        guard let speech = services.speech else { return }
        let scratch = try WorkingFolder(in: FilePath(FileManager.default.temporaryDirectory.path))
        defer { withExtendedLifetime(scratch) {} }
        try await LocalStudioTools.voices(in: scratch.path, http: http).tryOut(speech)
    }

    /// Has the language model write a little, if there is one.
    public func tryWriter() async throws {
        try await services.modelWriter?.tryOut()
    }
}
