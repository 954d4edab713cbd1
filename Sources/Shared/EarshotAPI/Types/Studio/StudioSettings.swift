import EarshotModel

/// What a listener needs to know of the studio before starting an episode.
public struct StudioSummary: Codable, Equatable, Sendable {
    public var usualRecipe = Recipe()
    /// The language model, if one is set up.
    public var model: String?
    /// Whether research goes to the owner's SearXNG, not to Wikipedia.
    public var searchesTheWeb = false
    /// Only while credits are on.
    public var credits: Credits?
    public var hasShareToken = false

    public init() {}
}

/// A listener's balance. An episode costs one credit for each minute that is asked for.
public struct Credits: Codable, Equatable, Sendable {
    public let balance: Int
    /// Where the owner takes payments.
    public let paymentLink: String?

    public init(balance: Int, paymentLink: String?) {
        self.balance = balance
        self.paymentLink = paymentLink
    }
}

/// How many credits a new code is worth.
public struct NewCreditCode: Codable, Sendable {
    public let credits: Int

    public init(credits: Int) {
        self.credits = credits
    }
}

/// A code that adds credits, once.
public struct CreditCode: Codable, Equatable, Sendable {
    public let code: String

    public init(code: String) {
        self.code = code
    }
}

/// The owner's choices of outside services. What is left out has its default.
public struct StudioSettings: Codable, Equatable, Sendable {
    /// With none, the built-in writer writes.
    public var writer: ModelService?
    public var speech: ModelService?
    public var searxng: String?
    /// `{language}` in it stands for "en" or "zh".
    public var wikipedia: String?
    /// A mirror of huggingface.co.
    public var voiceHub: String?
    /// A folder on the server that holds Piper voices.
    public var voiceFolder: String?
    public var chargesCredits: Bool?
    public var paymentLink: String?

    public init() {}
}

/// A model behind an OpenAI-compatible API.
public struct ModelService: Codable, Equatable, Sendable {
    /// Such as `http://localhost:11434/v1`.
    public var address: String
    public var model: String
    /// It is never sent back. Left out, the stored one stays as long as the address does; empty, it is forgotten.
    public var key: String?
    /// Only in replies.
    public var hasKey: Bool?
    /// For a writer: how many tokens it can take in at once. By default 4,096.
    public var contextTokens: Int?
    /// For speech: the names of its voices.
    public var voices: [String]?

    public init(address: String, model: String, key: String? = nil) {
        self.address = address
        self.model = model
        self.key = key
    }
}

/// Settings to try, without saving them.
public struct ServiceTrial: Codable, Sendable {
    public enum Service: String, NamedCases, Codable {
        public static let typeName = "StudioService"

        case writer
        case speech
        case research
    }

    public let service: Service
    public let settings: StudioSettings

    public init(service: Service, settings: StudioSettings) {
        self.service = service
        self.settings = settings
    }
}

/// How a trial went.
public struct TrialResult: Codable, Equatable, Sendable {
    /// None if it worked.
    public let trouble: Trouble?

    public init(trouble: Trouble?) {
        self.trouble = trouble
    }
}

/// The models that a service offers.
public struct ModelList: Codable, Equatable, Sendable {
    public let names: [String]
    /// Why there are none, if the service could not be asked.
    public let trouble: Trouble?

    public init(names: [String], trouble: Trouble? = nil) {
        self.names = names
        self.trouble = trouble
    }
}
