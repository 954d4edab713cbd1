import EarshotModel

/// What Create would ask of the studio, as its box and its options stand.
public struct EpisodePlanView: Equatable, Sendable {
    /// Why no episode could come of it.
    public enum Problem: String, NamedCases {
        public static let typeName = "EpisodePlanProblem"

        case source
        case fewerSources
    }

    public let input: TypedEpisodeInput
    public let mode: SourceMode
    public let lack: Problem?

    public init(text: String = "", fileCount: Int = 0, chosen: SourceMode? = nil) {
        input = TypedEpisodeInput(text)
        let files = fileCount.clamped(to: 0...(TypedEpisodeInput.sourceLimit + 1))
        let sources = files + input.addresses.count + (input.text == nil ? 0 : 1)
        mode = SourceMode(chosen: chosen, hasSources: sources > 0)
        lack =
            sources > TypedEpisodeInput.sourceLimit
            ? .fewerSources : sources == 0 && mode == .mine ? .source : nil
    }
}
