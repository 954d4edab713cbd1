import EarshotAPI
import SystemSupport

/// What to make an episode from, how, and where to put it.
struct PodcastOptions: Equatable, Sendable {
    /// It has no flag, because other users can see a process's flags.
    static let keyVariable = "EARSHOT_WRITER_KEY"

    /// Files, and addresses as they were typed.
    let sources: [String]
    let script: FilePath?
    let topic: String?
    let output: FilePath
    let data: FilePath
    private(set) var recipe = Recipe()
    /// These go over the settings in the data folder.
    private(set) var writer: ModelService?
    let voiceHub: String?
    let voiceFolder: FilePath?

    init(_ values: FlagValues) throws(UsageError) {
        sources = values.all(.source).map { $0.contains("://") ? $0 : values.path($0).description }
        script = values[.script].map(values.path)
        topic = values[.topic]
        guard !sources.isEmpty || script != nil || topic != nil else {
            throw UsageError(
                "specify the episode's input with --source FILE, --topic TEXT or --script FILE.")
        }
        guard sources.isEmpty || script == nil else {
            throw UsageError("a script is read as written, so use either --script or --source.")
        }
        guard let output = values[.out] else {
            throw UsageError("specify the output folder with --out DIR.")
        }
        self.output = values.path(output)
        data = try values.dataFolder()
        voiceHub = values[.voiceHub]
        voiceFolder = values[.voiceFolder].map(values.path)

        recipe.minutes = try values.number(.minutes, in: Recipe.minutesRange) ?? recipe.minutes
        recipe.format = try values.choice(.format) ?? recipe.format
        recipe.tone = try values.choice(.tone) ?? recipe.tone
        recipe.language = try values.choice(.language)
        recipe.sourceMode = try values.choice(.sourceMode)

        let names = values.all(.hostName)
        let voices = values.all(.voice)
        guard names.count <= 2, voices.count <= 2 else {
            throw UsageError("there are two hosts, so specify at most two names and voices.")
        }
        recipe.hosts = (0..<2).map { place in
            Host(
                name: names.dropFirst(place).first ?? "",
                voice: voices.dropFirst(place).first.map(VoiceID.init))
        }

        switch (values[.writerURL], values[.writerModel]) {
        case (let address?, let model?):
            writer = ModelService(address: address, model: model, key: values.environment[Self.keyVariable])
        case (nil, nil): break
        default: throw UsageError("a language model needs both --writer-url and --writer-model.")
        }
    }
}

extension Flag {
    static let source = Flag(
        name: "source", valueName: "FILE",
        help: "A PDF, HTML, Markdown or text file, or a URL. Can be repeated.",
        repeats: true)
    static let topic = Flag(
        name: "topic", valueName: "TEXT", help: "The episode's topic. It is researched if there is no source."
    )
    static let script = Flag(
        name: "script", valueName: "FILE", help: "Lines of \"Name: words\", read as written.")
    static let out = Flag(
        name: "out", valueName: "DIR",
        help: "The output folder for episode.mp3, transcript.json and chapters.json.")
    static let minutes = Flag(
        name: "minutes", valueName: "N", help: "The length in minutes. Default: \(Recipe().minutes)")
    static let format = Flag(
        name: "format", valueName: "NAME", help: "One of deep-dive (the default), brief, debate, interview.")
    static let tone = Flag(
        name: "tone", valueName: "NAME", help: "One of friendly (the default), lively, serious.")
    static let language = Flag(
        name: "language", valueName: "TAG", help: "One of en, zh. Default: the language of the first source")
    static let sourceMode = Flag(name: "source-mode", valueName: "NAME", help: "One of mine, research, both.")
    static let hostName = Flag(
        name: "host-name", valueName: "NAME", help: "A host's name. Repeat for the second host.",
        repeats: true)
    static let voice = Flag(
        name: "voice", valueName: "ID",
        help: "A host's voice, such as piper-en_GB-cori-high. Repeat for the second host.",
        repeats: true)
    static let voiceHub = Flag(
        name: "voice-hub", valueName: "URL", help: "A mirror of huggingface.co, for Piper's voices.")
    static let voiceFolder = Flag(name: "voice-folder", valueName: "DIR", help: "A folder of Piper voices.")
    static let writerURL = Flag(
        name: "writer-url", valueName: "URL",
        help: "An OpenAI-compatible API. Default: the one set up in the app, if any")
    static let writerModel = Flag(
        name: "writer-model", valueName: "NAME", help: "The name of the model at --writer-url.")
}
