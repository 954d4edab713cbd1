import EarshotAPI
import Files
import HTTPClient
import Voices

/// Looks at the studio's voices and writer without changing the data folder, which a server may be using.
public struct Checkup: Sendable {
    private let toolkit: Toolkit
    private let installed: Voices

    public init(_ settings: StudioSettings, dataFolder: FilePath, http: HTTPClient) throws {
        toolkit = try Toolkit(settings, http: http)
        installed = Workshop.voices(in: dataFolder, http: http)
    }

    public func voices() async throws -> [Voice] {
        try await installed.all(from: toolkit.voiceSources)
    }

    /// Has the language model write a little, if there is one.
    public func tryWriter() async throws {
        try await toolkit.modelWriter?.tryOut()
    }
}
