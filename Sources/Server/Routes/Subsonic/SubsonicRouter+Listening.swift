import EarshotAPI
import EarshotModel
import Library
import Listening
import ServerCore
import Text

extension SubsonicRouter {
    mutating func addListeningRoutes() {
        for (name, isStarred) in ["star": true, "unstar": false] {
            write(name, announcing: [.playlistsChanged, .marksChanged]) { arguments, editor in
                let ids = ["id", "albumId", "artistId"].flatMap(arguments.all)
                try editor.setStars(isStarred, on: ids.isEmpty ? [arguments.required("id")] : ids)
            }
        }
        write("setRating", announcing: [.marksChanged]) { arguments, editor in
            let rating = try arguments.requiredNumber("rating")
            try editor.setRating(rating == 0 ? nil : rating, on: arguments.required("id"))
        }
        addPlayRoutes()
        for (name, result, byFolder) in [("getStarred", "starred", true), ("getStarred2", "starred2", false)]
        {
            read(name, as: result) { _, library in
                let starred: [SearchHit.Kind: Selection] = [
                    .artist: try library.select(.artist, matching: .ranked(by: .dateFavourited)),
                    .album: try library.select(.album, matching: .ranked(by: .dateFavourited)),
                    .track: try library.contents(of: .favourites),
                ]
                return try library.mixedList(starred, byFolder: byFolder)
            }
        }
    }

    private mutating func addPlayRoutes() {
        let musicLibrary = services.musicLibrary
        let listening = services.listening

        perform("scrobble") { call in
            let ids = call.arguments.all("id").map(ItemID.init(rawValue:))
            guard call.arguments["submission"]?.lowercased() != "false" else {
                let id = try ids.last ?? call.arguments.id()
                let item = try await musicLibrary.read(for: call.viewer) { try $0.recording(id).item }
                listening.nowPlaying.note(item, in: call.arguments.app, for: call.viewer.user.id)
                return
            }
            let played: [ItemID] = try ids.isEmpty ? [call.arguments.id()] : ids
            let times = call.arguments.all("time").map { Timestamp($0) }
            try await listening.edit(for: call.viewer, announcing: [.playsChanged, .resumePointsChanged]) {
                try $0.recordPlays(of: played, at: times)
            }
        }
        perform("reportPlayback") { call in
            let item = try await musicLibrary.read(for: call.viewer) {
                try $0.recording(call.arguments.id("mediaId")).item
            }
            try await listening.note(
                call.arguments.playbackReport(), of: item, in: call.arguments.app, for: call.viewer,
                counts: call.arguments["ignoreScrobble"]?.lowercased() != "true")
        }
        read("getNowPlaying", as: "nowPlaying") { _, library in
            let playing = try library.withRecordings(
                listening.nowPlaying.players(seenBy: library), of: \.item)
            let entries = try zip(playing.map(\.row), library.elements(playing.map(\.recording))).map {
                (player, song) -> Element in
                song + [
                    "username": library.viewer.user.name, "minutesAgo": player.age / 60_000,
                    "playerId": player.number, "playerName": player.app?.text ?? API.appName,
                    "state": player.playback?.state.rawValue, "positionMs": player.playback?.position,
                    "playbackRate": player.playback?.rate,
                ]
            }
            return ["entry": entries]
        }
    }
}

extension SubsonicArguments {
    fileprivate func playbackReport() throws -> PlaybackReport {
        guard let state = try PlaybackReport.State(rawValue: required("state").lowercased()) else {
            throw SubsonicError(
                .generic, "The parameter \"state\" must be starting, playing, paused or stopped.")
        }
        guard let rate = Double(self["playbackRate"]?.nonEmpty ?? "1"), PlaybackReport.rates.contains(rate)
        else {
            throw SubsonicError(.generic, "The parameter \"playbackRate\" must be a number from 0 to 16.")
        }
        return try PlaybackReport(
            state: state, position: Milliseconds(requiredNumber("positionMs")), rate: rate)
    }
}
