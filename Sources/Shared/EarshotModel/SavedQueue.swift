/// Where a listener is in a queue.
public struct QueuePlace: Equatable, Sendable {
    /// Names the entries that this is a place in.
    public let revision: QueueRevision
    /// What comes before this is history, which repeat and shuffle leave out.
    public let start: EntryID
    public let current: EntryID
    public let position: Milliseconds
    public var interrupted: InterruptedTrack?

    public init(
        revision: QueueRevision, start: EntryID, current: EntryID, position: Milliseconds,
        interrupted: InterruptedTrack? = nil
    ) {
        self.revision = revision
        self.start = start
        self.current = current
        self.position = position
        self.interrupted = interrupted
    }
}

/// Music that has made way for speech, and where it is to go on.
public struct InterruptedTrack: Equatable, Sendable {
    public let entry: EntryID
    public let position: Milliseconds

    public init(entry: EntryID, position: Milliseconds) {
        self.entry = entry
        self.position = position
    }
}

/// The start of a queue that was sent before.
public struct KeptEntries: Equatable, Sendable {
    public let revision: QueueRevision
    public let count: Int

    public init(revision: QueueRevision, count: Int) {
        self.revision = revision
        self.count = count
    }
}

/// Says that the listener has chosen to continue here what another device was playing.
public struct Takeover: Equatable, Sendable {
    /// The device that is to pause.
    public let device: DeviceID
    /// How long ago the listener chose that.
    public let age: Milliseconds

    public init(device: DeviceID, age: Milliseconds) {
        self.device = device
        self.age = age
    }
}

/// A device's news of its queue.
public struct QueueUpdate: Equatable, Sendable {
    public let device: DeviceID
    /// `nil` when the queue is empty.
    public let place: QueuePlace?
    /// The first entries, if the server should have those already.
    public let kept: KeptEntries?
    /// The rest.
    public let entries: [Slot]
    /// How long ago the listener was there. Devices' clocks disagree, so a time could not say who was last.
    public let age: Milliseconds
    /// While the device plays: how long ago the listener last started playback on it.
    public var playingFor: Milliseconds?
    public var takeover: Takeover?

    public init(device: DeviceID, place: QueuePlace?, kept: KeptEntries?, entries: [Slot], age: Milliseconds)
    {
        self.device = device
        self.place = place
        self.kept = kept
        self.entries = entries
        self.age = age
    }
}

/// The queue that the server keeps for a listener: that of the device that they used last.
public struct SavedQueue: Equatable, Sendable {
    public let device: DeviceID
    public let place: QueuePlace
    public let changedAt: Timestamp

    public init(device: DeviceID, place: QueuePlace, changedAt: Timestamp) {
        self.device = device
        self.place = place
        self.changedAt = changedAt
    }
}

#if !hasFeature(Embedded)
    extension InterruptedTrack: Codable {}
    extension KeptEntries: Codable {}
    extension QueuePlace: Codable {}
    extension QueueUpdate: Codable {}
    extension SavedQueue: Codable {}
    extension Takeover: Codable {}
#endif
