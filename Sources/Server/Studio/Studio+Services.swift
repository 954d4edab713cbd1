import Accounts
import EarshotAPI
import EarshotModel
import Networking
import SystemSupport
import WebServices

/// The studio's voices, credits and outside services, as listeners and the owner see them.
extension Studio {
    public func summary(for user: User, shareTokens: ShareTokens) async throws -> StudioSummary {
        let settings = try await dependencies.settings.studio()
        var summary = StudioSummary()
        summary.model = settings.writer?.model
        summary.searchesTheWeb = settings.searxng != nil
        summary.credits = settings.chargesCredits == true ? try await credits(of: user.id) : nil
        summary.hasShareToken = try await shareTokens.exists(for: user)
        return summary
    }

    // MARK: Voices

    public func voices() async throws -> [Voice] {
        try await dependencies.localTools.voices.all(from: dependencies.services().voiceSources)
    }

    public func startInstalling(_ voice: VoiceID) async throws {
        try await dependencies.localTools.voices.startInstalling(
            voice, from: dependencies.services().voiceSources)
    }

    /// A WAV file.
    public func sample(_ wanted: SampleQuery) async throws -> [UInt8] {
        do {
            return try await dependencies.localTools.synthesizer.sample(
                of: wanted.voice, in: wanted.language, from: dependencies.services().voiceSources)
        } catch let trouble as Trouble {
            throw APIError(.voiceSampleFailed(cause: trouble.cause))
        }
    }

    // MARK: Credits

    public func createCode(_ request: NewCreditCode, by owner: UserID) async throws -> CreditCode {
        try await dependencies.database.write {
            try CreditLedger(db: $0, user: owner).createCode(worth: request.credits)
        }
    }

    public func redeem(_ code: CreditCode, for user: UserID) async throws -> Credits {
        try await dependencies.database.write { try CreditLedger(db: $0, user: user).redeem(code.code) }
        dependencies.announceDrafts(of: user)
        return try await credits(of: user)
    }

    private func credits(of user: UserID) async throws -> Credits {
        try await Credits(
            balance: dependencies.database.read { try CreditLedger(db: $0, user: user).balance() },
            paymentLink: dependencies.settings.studio().paymentLink)
    }

    // MARK: The owner's settings

    public func settings() async throws -> StudioSettings {
        try await dependencies.settings.studio().withoutKeys
    }

    public func save(_ settings: StudioSettings) async throws -> StudioSettings {
        let saved = try await dependencies.settings.save(settings)
        await dependencies.localTools.voices.noteNewSources()
        return saved.withoutKeys
    }

    /// Those that the service offers for the job. No model need have been chosen yet.
    public func models(_ trial: ServiceTrial) async throws -> ModelList {
        var typed = trial.settings
        typed.writer?.model = "any"
        typed.speech?.model = "any"
        let settings = try await dependencies.settings.completing(typed)
        guard let service = trial.service == .speech ? settings.speech : settings.writer,
            let address = WebAddress(service.address)
        else { throw APIError(.addressNeeded) }
        let catalog = ModelCatalog(at: address, key: service.key, http: dependencies.localTools.http)
        do {
            return ModelList(
                names: try await trial.service == .speech ? catalog.speechModels() : catalog.writers())
        } catch let trouble as Trouble {
            return ModelList(names: [], trouble: trouble)
        }
    }

    public func tryOut(_ trial: ServiceTrial) async throws -> TrialResult {
        let services = try StudioServices(
            await dependencies.settings.completing(trial.settings), http: dependencies.localTools.http)
        let missing = APIError(
            .addressAndModelNeeded(setting: trial.service == .speech ? .speechService : .writer))
        do {
            switch trial.service {
            case .writer:
                guard let writer = services.modelWriter else { throw missing }
                try await writer.tryOut()
            case .speech:
                guard let speech = services.speech else { throw missing }
                try await dependencies.localTools.voices.tryOut(speech)
            case .research:
                try await services.tryResearch()
            }
            return TrialResult(trouble: nil)
        } catch let trouble as Trouble {
            return TrialResult(trouble: trouble)
        }
    }
}
