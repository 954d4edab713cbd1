import EarshotModel

/// An item that could not be played, and why.
public struct PlaybackFailure: Equatable, Sendable {
    public let title: String
    public let fault: Fault
}

/// What the players show, apart from the clock, which changes too often to belong here.
public struct PlayerView: Equatable, Sendable {
    public let status: Playback.Status
    public let item: Item?
    public let canSeek: Bool
    public let hasNext: Bool
    public let isShuffled: Bool
    public let repeatMode: Queue.Repeat
    public let sleep: SleepTimer.Setting
    public let failure: PlaybackFailure?
    /// Of what is playing, in percent.
    public let speed: Int
    public let speech: SpeechSettings
    /// What the endless radio was started from, while it is on.
    public let radio: RadioSeed?
}

/// The settings of the sound, on a device whose volume can be set.
public struct SoundView: Equatable, Sendable {
    public let isAdjustable: Bool
    public let volume: Int
    public let evensOutLoudness: Bool
}

extension Player {
    public var view: PlayerView {
        PlayerView(
            status: playback.status, item: playback.item,
            canSeek: playback.item.map { $0.is(.seekable) && $0.duration != nil } ?? false,
            hasNext: queue.hasNext, isShuffled: queue.isShuffled, repeatMode: queue.repeatMode,
            sleep: sleepTimer.setting, failure: failure, speed: speed, speech: speech, radio: radio.seed)
    }

    public var sound: SoundView {
        SoundView(isAdjustable: canSetVolume, volume: loudness.percent, evensOutLoudness: loudness.evensOut)
    }

    public var upNext: UpNextView { UpNextView(of: queue) }

    public var transcript: TranscriptView {
        transcriptCursor.view(of: playback.item?.id, at: playback.position)
    }

    /// The index of the line of the lyrics that is being sung.
    public var lyricsLine: Int? { lyrics.line(of: playback.item?.id, at: playback.position) }
}
