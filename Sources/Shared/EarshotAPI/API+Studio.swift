import EarshotModel

/// The making of episodes.
extension API {
    static let making: [any AnyEndpoint] = [
        studio, upload, startEpisode, drafts, draft, editDraft, approveDraft, rewriteSection, cancelDraft,
        resumeDraft, revertDraft, deleteDraft,
        voices, installVoice, voiceSample, presets, savePreset, deletePreset,
        share, createShareToken, revokeShareToken, pushStatus, subscribeToPush,
        redeemCredits, createCreditCode, studioSettings, saveStudioSettings, tryService, serviceModels,
    ]

    public static let studio = Endpoint<Nothing, Nothing, StudioSummary>(
        "studio", .get, "/api/v1/studio", access: .listener,
        summary: "The default recipe, which writer and research are in use, and the listener's credits.")

    public static let upload = Endpoint<UploadPath, UploadPart, Nothing>(
        "upload", .post, "/api/v1/uploads/{upload}", access: .creator,
        summary: "Uploads part of a file. Unused uploads are removed after a day.",
        errors: [.limitReached])

    // MARK: Drafts

    public static let startEpisode = Endpoint<Nothing, NewEpisode, DraftStatus>(
        "startEpisode", .post, "/api/v1/drafts", access: .creator,
        summary: "Starts an episode.", errors: [.notFound, .limitReached, .notEnoughCredits])

    public static let drafts = Endpoint<Nothing, Nothing, [DraftStatus]>(
        "drafts", .get, "/api/v1/drafts", access: .listener,
        summary: "The listener's episodes that are not ready yet, the newest first.")

    public static let draft = Endpoint<DraftPath, Nothing, Draft>(
        "draft", .get, "/api/v1/drafts/{draft}", access: .listener,
        summary: "An episode's outline and script, also after it is ready.", errors: [.notFound])

    public static let editDraft = Endpoint<DraftPath, DraftEdit, Draft>(
        "editDraft", .post, "/api/v1/drafts/{draft}", access: .creator,
        summary: "Replaces the title, the hosts and the sections. A ready episode goes back to review.",
        errors: [.notFound, .draftChanged, .limitReached])

    public static let approveDraft = Endpoint<DraftPath, Approval, Draft>(
        "approveDraft", .post, "/api/v1/drafts/{draft}/approve", access: .creator,
        summary: "Accepts the outline, the script or the basic voices, and continues.",
        errors: [.notFound, .draftChanged, .notEnoughCredits])

    public static let rewriteSection = Endpoint<SectionPath, Nothing, Draft>(
        "rewriteSection", .post, "/api/v1/drafts/{draft}/sections/{section}/rewrite", access: .creator,
        summary: "Rewrites one section, for review.",
        errors: [.notFound, .draftChanged, .limitReached, .notEnoughCredits])

    public static let cancelDraft = Endpoint<DraftPath, Nothing, Draft>(
        "cancelDraft", .post, "/api/v1/drafts/{draft}/cancel", access: .listener,
        summary: "Cancels the work. Finished steps are kept.", errors: [.notFound])

    public static let resumeDraft = Endpoint<DraftPath, Resumption, Draft>(
        "resumeDraft", .post, "/api/v1/drafts/{draft}/resume", access: .creator,
        summary: "Resumes from the step at which it failed, was cancelled or asked about voices.",
        errors: [.notFound, .notEnoughCredits])

    public static let revertDraft = Endpoint<DraftPath, Nothing, Draft>(
        "revertDraft", .post, "/api/v1/drafts/{draft}/revert", access: .listener,
        summary: "Discards unrecorded changes to a published episode.",
        errors: [.notFound, .draftChanged])

    public static let deleteDraft = Endpoint<DraftPath, Nothing, Nothing>(
        "deleteDraft", .post, "/api/v1/drafts/{draft}/delete", access: .listener,
        summary: "Permanently deletes an episode, ready or not. Idempotent.")

    // MARK: Voices and series

    public static let voices = Endpoint<Nothing, Nothing, [Voice]>(
        "voices", .get, "/api/v1/voices", access: .listener,
        summary: "Every voice, the best first.")

    public static let installVoice = Endpoint<VoicePath, Nothing, Nothing>(
        "installVoice", .post, "/api/v1/voices/{voice}/install", access: .creator,
        summary: "Starts installing a voice. The list of voices shows the progress.", errors: [.notFound])

    public static let voiceSample = Endpoint<SampleQuery, Nothing, AudioReply>(
        "voiceSample", .get, "/api/v1/voices/{voice}/sample", access: .media,
        summary: "An audio sample of an installed voice.", errors: [.notFound, .cannotConvert])

    public static let presets = Endpoint<Nothing, Nothing, [Preset]>(
        "presets", .get, "/api/v1/presets", access: .listener,
        summary: "The listener's series, with the settings for their next episodes.")

    public static let savePreset = Endpoint<Nothing, Preset, Preset>(
        "savePreset", .post, "/api/v1/presets", access: .creator,
        summary: "Creates or changes a series.", errors: [.notFound, .limitReached])

    public static let deletePreset = Endpoint<PresetPath, Nothing, Nothing>(
        "deletePreset", .post, "/api/v1/presets/{series}/delete", access: .listener,
        summary: "Removes a series and its feed. Its episodes stay.")

    // MARK: Sharing and notifications

    public static let share = Endpoint<Nothing, SharedPage, ShareReceipt>(
        "share", .post, "/api/v1/share", access: .sharer,
        summary: "Starts an episode from a page, without a review.",
        errors: [.limitReached, .notEnoughCredits])

    public static let createShareToken = Endpoint<Nothing, Nothing, ShareToken>(
        "createShareToken", .post, "/api/v1/share-token", access: .creator,
        summary: "Creates the sharing token, and revokes the previous one. It is shown only once.")

    public static let revokeShareToken = Endpoint<Nothing, Nothing, Nothing>(
        "revokeShareToken", .post, "/api/v1/share-token/revoke", access: .listener,
        summary: "Revokes the sharing token.")

    public static let pushStatus = Endpoint<Nothing, Nothing, PushStatus>(
        "pushStatus", .get, "/api/v1/push", access: .listener,
        summary: "The server's key for Web Push, and what this sign-in is notified of.")

    public static let subscribeToPush = Endpoint<Nothing, PushSubscription, PushStatus>(
        "subscribeToPush", .post, "/api/v1/push", access: .listener,
        summary: "Replaces this sign-in's subscription.")

    // MARK: Credits and the owner's settings

    public static let redeemCredits = Endpoint<Nothing, CreditCode, Credits>(
        "redeemCredits", .post, "/api/v1/credits/redeem", access: .listener,
        summary: "Redeems a credit code.", errors: [.wrongCreditCode])

    public static let createCreditCode = Endpoint<Nothing, NewCreditCode, CreditCode>(
        "createCreditCode", .post, "/api/v1/credits/codes", access: .owner,
        summary: "Creates a single-use credit code. It is shown only once.")

    public static let studioSettings = Endpoint<Nothing, Nothing, StudioSettings>(
        "studioSettings", .get, "/api/v1/settings/studio", access: .owner,
        summary: "The studio's outside services, without their keys.")

    public static let saveStudioSettings = Endpoint<Nothing, StudioSettings, StudioSettings>(
        "saveStudioSettings", .post, "/api/v1/settings/studio", access: .owner,
        summary: "Replaces the studio's settings.")

    public static let tryService = Endpoint<Nothing, ServiceTrial, TrialResult>(
        "tryService", .post, "/api/v1/settings/studio/try", access: .owner,
        summary: "Tests one service with a small real task, and reports any problem.")

    public static let serviceModels = Endpoint<Nothing, ServiceTrial, ModelList>(
        "serviceModels", .post, "/api/v1/settings/studio/models", access: .owner,
        summary: "Lists the models of the writer or the speech service.")
}
