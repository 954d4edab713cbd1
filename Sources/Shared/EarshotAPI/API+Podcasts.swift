import EarshotModel

/// Episodes that are ready to be heard.
extension API {
    static let podcasts: [any AnyEndpoint] = [
        episodes, episode, transcript, resumePoints, allSeries, openFeed, revokeFeed,
    ]

    public static let episodes = Endpoint<Paged<EpisodeFilter>, Nothing, Page<Episode>>(
        "episodes", .get, "/api/v1/episodes", access: .listener,
        summary:
            "The listener's own episodes, plus new and started episodes of their subscriptions, or all episodes of one series. Newest first."
    )

    public static let episode = Endpoint<ItemPath, Nothing, Episode>(
        "episode", .get, "/api/v1/episodes/{item}", access: .listener,
        summary: "One episode.", errors: [.notFound])

    public static let transcript = Endpoint<TranscriptQuery, Nothing, Transcript>(
        "transcript", .get, "/api/v1/items/{item}/transcript", access: .listener,
        summary:
            "A spoken item's lines, chapters and sources. With a version, only if its times fit that audio.",
        errors: [.notFound, .audioChanged, .privateAddress, .deadAddress])

    public static let resumePoints = Endpoint<Nothing, Nothing, [ResumePoint]>(
        "resumePoints", .get, "/api/v1/resume-points", access: .listener,
        summary:
            "The listener's position in each spoken item, newest first. A \"reached\" operation sets one."
    )

    public static let allSeries = Endpoint<Nothing, Nothing, [Series]>(
        "allSeries", .get, "/api/v1/series", access: .listener,
        summary: "The listener's series, ordered by newest episode.")

    public static let openFeed = Endpoint<SeriesPath, Nothing, Series>(
        "openFeed", .post, "/api/v1/series/{series}/feed", access: .listener,
        summary: "Creates a private RSS feed for a series, unless it has one.", errors: [.notFound])

    public static let revokeFeed = Endpoint<SeriesPath, Nothing, Series>(
        "revokeFeed", .post, "/api/v1/series/{series}/feed/revoke", access: .listener,
        summary: "Revokes a series' feed and all of its URLs immediately.", errors: [.notFound])
}
