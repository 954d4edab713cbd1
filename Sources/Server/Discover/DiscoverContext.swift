import Database
import Library
import ServerCore
import SystemSupport
import WebServices

/// What every part of `Discover` works with.
struct DiscoverContext: Sendable {
    let database: Database
    let musicLibrary: MusicLibrary
    let clients: ServiceClients
    let events: EventHub
    let log: Log
}
