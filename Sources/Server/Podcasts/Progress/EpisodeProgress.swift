import EarshotModel

/// Decides from an OpenSubsonic app's scrobbles and positions whether an episode has been heard.
///
/// Many apps scrobble after four minutes, or as playback starts. So a scrobble counts only while the episode has no
/// saved position, or one near its end. The two may arrive in either order.
struct EpisodeProgress: Equatable, Sendable {
    /// `nil` if its feed gives none.
    let duration: Milliseconds?
    var position: Milliseconds = 0
    var isHeard = false
    /// While this is set, `isHeard` follows the position.
    var hasUnconfirmedScrobble = false

    mutating func scrobble() {
        hasUnconfirmedScrobble = hasUnconfirmedScrobble || !isHeard
        update()
    }

    /// To 0 when the app deletes its bookmark.
    mutating func move(to position: Milliseconds) {
        self.position = position
        update()
    }

    private mutating func update() {
        guard hasUnconfirmedScrobble else { return }
        isHeard = position == 0 || isNearEnd
        hasUnconfirmedScrobble = !isNearEnd
    }

    /// Apps save their position only now and then. One far beyond the end shows that the feed's length is wrong.
    private var isNearEnd: Bool {
        guard let duration, position > 0 else { return false }
        let margin = max(duration / 20, min(duration / 5, 60_000))
        return abs(position - duration) <= margin
    }
}
