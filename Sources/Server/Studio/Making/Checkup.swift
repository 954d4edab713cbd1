import EarshotAPI
import Files
import Foundation
import HTTPClient
import Voices

/// Looks at the studio's voices and writer without changing the data folder, which a server may be using.
public struct Checkup: Sendable {
    private let toolkit: Toolkit
    private let installed: Voices
    private let http: HTTPClient

    public init(_ settings: StudioSettings, dataFolder: FilePath, http: HTTPClient) throws {
        self.http = http
        toolkit = try Toolkit(settings, http: http)
        installed = Workshop.voices(in: dataFolder, http: http)
    }

    public func voices() async throws -> [Voice] {
        try await installed.all(from: toolkit.voiceSources)
    }

    /// Has the speech service say a word, if there is one.
    public func trySpeech() async throws {
        guard let speech = toolkit.speech else { return }
        let scratch = try WorkingFolder(in: FilePath(FileManager.default.temporaryDirectory.path))
        defer { withExtendedLifetime(scratch) {} }
        try await Workshop.voices(in: scratch.path, http: http).tryOut(speech)
    }

    /// Has the language model write a little, if there is one.
    public func tryWriter() async throws {
        try await toolkit.modelWriter?.tryOut()
    }
}
