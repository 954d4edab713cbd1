/// What brings a track to a common loudness. Gains are hundredths of a decibel, and peaks millionths of full scale.
public struct ReplayGain: Equatable, Sendable {
    public let trackGain: Int?
    public let albumGain: Int?
    public let trackPeak: Int?
    public let albumPeak: Int?

    public init(trackGain: Int? = nil, albumGain: Int? = nil, trackPeak: Int? = nil, albumPeak: Int? = nil) {
        self.trackGain = trackGain
        self.albumGain = albumGain
        self.trackPeak = trackPeak
        self.albumPeak = albumPeak
    }
}

#if !hasFeature(Embedded)
    extension ReplayGain: Codable {}
#endif
