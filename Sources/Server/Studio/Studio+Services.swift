import Accounts
import EarshotAPI
import EarshotModel
import Threading
import Voices

/// The studio's voices, credits and outside services, as listeners and the owner see them.
extension Studio {
    public func summary(for user: User, shareTokens: ShareTokens) async throws -> StudioSummary {
        let settings = try await parts.settings.studio()
        var summary = StudioSummary()
        (summary.model, summary.searchesTheWeb) = (settings.writer?.model, settings.searxng != nil)
        summary.credits = settings.chargesCredits == true ? try await credits(of: user.id) : nil
        summary.hasShareToken = try await shareTokens.exists(for: user)
        return summary
    }

    // MARK: Voices

    public func voices() async throws -> [Voice] {
        try await parts.workshop.voices.all(from: parts.toolkit().voiceSources)
    }

    public func startInstalling(_ voice: VoiceID) async throws {
        try await parts.workshop.voices.startInstalling(voice, from: parts.toolkit().voiceSources)
    }

    /// A WAV file.
    public func sample(_ wanted: SampleQuery) async throws -> [UInt8] {
        do {
            return try await parts.workshop.narrator.sample(
                of: wanted.voice, in: wanted.language, from: parts.toolkit().voiceSources)
        } catch let trouble as Trouble {
            throw APIError(.cannotConvert, trouble.message)
        }
    }

    // MARK: Credits

    public func createCode(_ request: NewCreditCode, by owner: UserID) async throws -> CreditCode {
        try await parts.database.write { try Ledger(db: $0, user: owner).createCode(worth: request.credits) }
    }

    public func redeem(_ code: CreditCode, for user: UserID) async throws -> Credits {
        try await parts.database.write { try Ledger(db: $0, user: user).redeem(code.code) }
        parts.announceDrafts(of: user)
        return try await credits(of: user)
    }

    private func credits(of user: UserID) async throws -> Credits {
        try await Credits(
            balance: parts.database.read { try Ledger(db: $0, user: user).balance() },
            paymentLink: parts.settings.studio().paymentLink)
    }

    // MARK: The owner's settings

    public func settings() async throws -> StudioSettings {
        try await parts.settings.studio().withoutKeys
    }

    public func save(_ settings: StudioSettings) async throws -> StudioSettings {
        let saved = try await parts.settings.save(settings)
        await parts.workshop.voices.noteNewSources()
        return saved.withoutKeys
    }

    public func tryOut(_ trial: ServiceTrial) async throws -> TrialResult {
        let toolkit = try Toolkit(await parts.settings.completing(trial.settings), http: parts.workshop.http)
        let missing = APIError(.badRequest, "Give the service's address and its model's name first.")
        do {
            switch trial.service {
            case .writer:
                guard let writer = toolkit.modelWriter else { throw missing }
                try await writer.tryOut()
            case .speech:
                guard let speech = toolkit.speech else { throw missing }
                try await parts.workshop.voices.tryOut(speech)
            case .research:
                if let searxng = toolkit.searxng {
                    _ = try await searxng.search(for: "podcast", in: .en)
                } else {
                    _ = try await toolkit.wikipedia(in: .en).search(for: "podcast")
                }
            }
            return TrialResult(trouble: nil)
        } catch let trouble as Trouble {
            return TrialResult(trouble: trouble)
        }
    }
}
