/// Other people's podcasts. They are listed and played as series and episodes.
extension API {
    static let subscribing: [any AnyEndpoint] = [
        subscribe, unsubscribe, refreshSubscription, importSubscriptions, exportSubscriptions, showNotes,
    ]

    private static let feedErrors: [APIError.Code] = [.privateAddress, .deadAddress, .notAFeed]

    public static let subscribe = Endpoint<Nothing, NewSubscription, Series>(
        "subscribe", .post, "/api/v1/subscriptions", access: .listener,
        summary:
            "Subscribes to a feed. An existing subscription, at any address, is not added again.",
        errors: [.limitReached] + feedErrors)

    public static let unsubscribe = Endpoint<SeriesPath, Nothing, Nothing>(
        "unsubscribe", .post, "/api/v1/subscriptions/{series}/end", access: .listener,
        summary: "Removes a subscription, with its episodes and the listener's positions in them.")

    public static let refreshSubscription = Endpoint<SeriesPath, Nothing, Series>(
        "refreshSubscription", .post, "/api/v1/subscriptions/{series}/refresh", access: .listener,
        summary: "Refreshes the feed now. A failure is in the reply's `subscription`.",
        errors: [.notFound])

    public static let importSubscriptions = Endpoint<Nothing, SubscriptionFile, SubscriptionImport>(
        "importSubscriptions", .post, "/api/v1/subscriptions/import", access: .listener,
        summary: "Subscribes to the feeds in an OPML file. They are read in the background.",
        errors: [.limitReached])

    public static let exportSubscriptions = Endpoint<Nothing, Nothing, OutlineReply>(
        "exportSubscriptions", .get, "/api/v1/subscriptions/export", access: .listener,
        summary: "The listener's subscriptions, as OPML.")

    public static let showNotes = Endpoint<ItemPath, Nothing, ShowNotes>(
        "showNotes", .get, "/api/v1/episodes/{item}/notes", access: .listener,
        summary: "A subscribed episode's notes, as text and links. No markup is passed on.",
        errors: [.notFound])
}

public enum OutlineReply: RawReply {
    public static let mediaType = "text/x-opml"

    public static func reply() -> Signature.Reply { .content(mediaType: mediaType) }
}
