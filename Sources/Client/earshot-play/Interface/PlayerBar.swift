import EarshotKit
import Foundation
import TerminalUI

/// The two lines that say what is playing, and how far it is.
@MainActor
struct PlayerBar {
    let listening: Listening

    func draw(on canvas: inout Canvas, in area: Area) {
        var lines = area
        var line = lines.takeTop()
        guard let item = listening.player.item else {
            canvas.write("Nothing is playing. Press Enter to play the selection.", in: line, .dim)
            return
        }
        line = canvas.write(modes.joined(separator: " · "), endingIn: line, .dim)
        line = canvas.write(item.title, in: canvas.write(status + " ", in: line, .accent), .bold)
        line.takeLeft(2)
        canvas.write([item.artist, item.album].compactMap(\.self).joined(separator: " · "), in: line)

        var track = canvas.write(listening.position.clock + " ", in: lines)
        track = canvas.write(item.is(.live) ? "Live" : item.duration?.clock ?? "", endingIn: track)
        canvas.fill(track, with: "─", .dim)
        let heard = item.duration.map { listening.position * Int64(track.width) / max($0, 1) } ?? 0
        canvas.fill(track.takeLeft(Int(heard)), with: "━", .accent)
    }

    private var status: String {
        switch listening.player.status {
        case .playing: "▶"
        case .loading: "…"
        case .paused, .idle: "‖"
        }
    }

    /// Only those that are not as usual.
    private var modes: [String] {
        let player = listening.player
        let volume = listening.sound.volume
        let sleep: String? =
            switch player.sleep {
            case .off: nil
            case .endOfTrack: "sleep after track"
            case .endOfAlbum: "sleep after album"
            case .until(let time):
                "sleep in \(max(time - Timestamp(Date.now.timeIntervalSince1970 * 1000), 0).clock)"
            }
        return [
            player.isShuffled ? "shuffle" : nil,
            player.repeatMode == .off ? nil : "repeat \(player.repeatMode.rawValue)",
            player.speed == 100 ? nil : "\(Double(player.speed) / 100)×", sleep,
            volume == 100 ? nil : "volume \(volume)",
        ].compactMap(\.self)
    }
}
