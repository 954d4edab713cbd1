import EarshotAPI
import EarshotModel
import Networking
import SystemSupport
import Text

/// What an episode is to be made from, once that has been checked.
public struct EpisodeInput: Codable, Equatable, Sendable {
    public enum Source: Codable, Equatable, Sendable {
        case text(String)
        case address(String)
        case file(path: String, name: String)
    }

    public var topic: String?
    public var sources: [Source] = []
    /// Lines of `Name: words`. With one, nothing else counts.
    public var script: String?
    /// The titles and addresses that research passes over, because earlier episodes of the series had them.
    public var alreadyCovered: [String] = []

    public init() {}

    /// Until the sources have been read.
    var workingTitle: String {
        let name =
            switch sources.first {
            case .text(let text): text.prefix(300).trimmedLines.first { !$0.isEmpty }
            case .address(let address): WebAddress(address)?.host ?? address
            case .file(_, let name): name
            case nil: script?.prefix(300).trimmedLines.first { !$0.isEmpty }
            }
        return (topic ?? name ?? "").flattened.shortened(to: 80)
    }

    func mode(in recipe: Recipe) -> SourceMode {
        SourceMode(chosen: recipe.sourceMode, hasSources: !sources.isEmpty)
    }

    /// Throws an `APIError` if no episode could come of it.
    func check(for recipe: Recipe) throws(APIError) {
        guard (topic?.count ?? 0) <= NewEpisode.topicLengthLimit else {
            throw APIError(.topicTooLong(limit: NewEpisode.topicLengthLimit))
        }
        guard sources.count <= NewEpisode.sourceLimit else {
            throw APIError(.tooManySources(limit: NewEpisode.sourceLimit))
        }
        guard script == nil else { return }
        switch mode(in: recipe) {
        case .mine where sources.isEmpty:
            throw APIError(.sourceNeeded)
        case .research where topic == nil:
            throw APIError(.topicOrSourceNeeded)
        default: break
        }
    }
}

extension Recipe {
    /// With tidy names. Throws an `APIError` that says what is out of bounds.
    func checked() throws(APIError) -> Recipe {
        guard Self.minutesRange.contains(minutes) else {
            throw APIError(.episodeLength(minutes: Self.minutesRange.upperBound))
        }
        guard hosts.isEmpty || hosts.count == 2 else {
            throw APIError(.badRequest, "Specify two hosts, or none to use the defaults.")
        }
        var recipe = self
        recipe.hosts = try hosts.checked()
        return recipe
    }
}

extension [Host] {
    func checked() throws(APIError) -> [Host] {
        let hosts = map { Host(name: $0.name.flattened, voice: $0.voice) }
        let names = hosts.map(\.name.nameKey).filter { !$0.isEmpty }
        guard hosts.allSatisfy({ $0.name.count <= Host.nameLengthLimit }), Set(names).count == names.count
        else {
            throw APIError(.hostNames(limit: Host.nameLengthLimit))
        }
        return hosts
    }

    /// With the language's usual names for those who have none.
    func named(in language: Language) -> [Host] {
        var free = (language == .zh ? ["小雅", "阿明", "小雨", "阿杰"] : ["Maya", "Theo", "Iris", "Hugo"])
        let hosts = isEmpty ? [Host(name: ""), Host(name: "")] : self
        free.removeAll { name in hosts.contains { $0.name.nameKey == name.nameKey } }
        return hosts.enumerated().map { place, host in
            Host(name: host.name.isEmpty ? free[place % free.count] : host.name, voice: host.voice)
        }
    }
}
