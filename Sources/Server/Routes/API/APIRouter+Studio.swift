import EarshotAPI
import Networking
import Studio

extension APIRouter {
    mutating func addStudioRoutes(_ services: Services) {
        let studio = services.studio
        let shareTokens = services.accounts.shareTokens

        add(API.studio) { try await studio.summary(for: $0.viewer.user, shareTokens: shareTokens) }
        add(API.upload) { try await studio.uploads.add($0.body, to: $0.parameters.upload, of: $0.userID) }

        add(API.startEpisode) { try await studio.start($0.body, for: $0.userID) }
        add(API.drafts) { try await studio.drafts(of: $0.userID) }
        add(API.draft) { try await studio.draft($0.parameters.draft, of: $0.userID) }
        add(API.editDraft) { try await studio.edit($0.parameters.draft, with: $0.body, for: $0.userID) }
        add(API.approveDraft) { try await studio.approve($0.parameters.draft, as: $0.body, for: $0.userID) }
        add(API.rewriteSection) {
            try await studio.rewrite($0.parameters.section, of: $0.parameters.draft, for: $0.userID)
        }
        add(API.cancelDraft) { try await studio.cancel($0.parameters.draft, for: $0.userID) }
        add(API.resumeDraft) { try await studio.resume($0.parameters.draft, as: $0.body, for: $0.userID) }
        add(API.revertDraft) { try await studio.revert($0.parameters.draft, for: $0.userID) }
        add(API.deleteDraft) { try await studio.delete($0.parameters.draft, for: $0.userID) }

        add(API.voices) { _ in try await studio.voices() }
        add(API.installVoice) { try await studio.startInstalling($0.parameters.voice) }
        add(API.voiceSample) { Response(bytes: try await studio.sample($0.parameters), type: "audio/wav") }
        add(API.presets) { try await studio.presets(of: $0.userID) }
        add(API.savePreset) { try await studio.save($0.body, for: $0.userID) }
        add(API.deletePreset) { try await studio.delete(series: $0.parameters.series, for: $0.userID) }

        add(API.share) { try await studio.start(sharing: $0.body, for: $0.userID) }
        add(API.createShareToken) { try await shareTokens.create(for: $0.viewer.user) }
        add(API.revokeShareToken) { try await shareTokens.revoke(of: $0.viewer.user) }
        add(API.pushStatus) { try await services.notifier.status(of: $0.session) }
        add(API.subscribeToPush) { try await services.notifier.subscribe($0.session, as: $0.body) }

        add(API.redeemCredits) { try await studio.redeem($0.body, for: $0.userID) }
        add(API.createCreditCode) { try await studio.createCode($0.body, by: $0.userID) }
        add(API.studioSettings) { _ in try await studio.settings() }
        add(API.saveStudioSettings) { try await studio.save($0.body) }
        add(API.tryService) { try await studio.tryOut($0.body) }
        add(API.serviceModels) { try await studio.models($0.body) }
    }
}
