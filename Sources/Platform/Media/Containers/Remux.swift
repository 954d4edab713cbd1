import SystemSupport

/// A file's own packets as fragmented MP4. Nothing is copied: it is headers between stretches of that file.
public enum Remux {
    private static let fragmentSeconds = 2

    /// `nil` unless the file is plain MP3, FLAC or AAC in MP4, and the packets lie within it.
    public static func pieces(of file: OpenFile, stream: AudioStream, packets list: PacketList) -> [Piece]? {
        guard let codec = stream.codecInMP4, let audible = list.audibleSamples(of: stream),
            list.packets.allSatisfy({ $0.position >= 0 && $0.position + $0.bytes <= file.stamp.size })
        else { return nil }

        // MP4 shortens its last packet to hide the padding, which a decoder gives all the same.
        let fixedSamples =
            stream.codec == "flac" ? nil : list.packets.first.map { stream.samples(in: $0.ticks) }
        let extents = list.packets.map {
            FragmentedMP4.Extent(bytes: $0.bytes, samples: fixedSamples ?? stream.samples(in: $0.ticks))
        }
        guard extents.allSatisfy({ (1...0xFFFF).contains($0.samples) }) else { return nil }

        var index = [FragmentedMP4.Extent]()
        var pieces = [Piece]()
        var start = 0
        let perFragment = (fragmentSeconds * stream.sampleRate).dividedRoundingUp(by: extents[0].samples)
        for run in extents.indices.runs(of: perFragment) {
            let header = FragmentedMP4.fragmentHeader(
                number: index.count, start: start, packets: Array(extents[run]))
            let fragment =
                [.bytes(header[...])] + stretches(of: list.packets[run]).map { Piece.file(file, $0) }
            let samples = extents[run].reduce(0) { $0 + $1.samples }
            index.append(.init(bytes: Int(fragment.length), samples: samples))
            pieces += fragment
            start += samples
        }
        guard index.count <= 0xFFFF else { return nil }
        let movie = FragmentedMP4(
            codec: codec, sampleRate: stream.sampleRate, channels: stream.channels, audible: audible)
        return [.bytes(movie.header(indexing: index)[...])] + pieces
    }

    /// Joins packets that lie side by side, as nearly all do.
    private static func stretches(of packets: ArraySlice<PacketList.Packet>) -> [Range<Int64>] {
        packets.reduce(into: []) { stretches, packet in
            let start = Int64(packet.position)
            let end = Int64(packet.position + packet.bytes)
            if let last = stretches.last, last.upperBound == start {
                stretches[stretches.count - 1] = last.lowerBound..<end
            } else {
                stretches.append(start..<end)
            }
        }
    }
}

extension AudioStream {
    fileprivate var codecInMP4: FragmentedMP4.Codec? {
        switch (container, codec) {
        case ("mp3", "mp3"): .mp3
        case ("mp4", "aac") where (2...64).contains(configuration.count): .aac(configuration)
        case ("flac", "flac") where configuration.count == 34:
            .flac(configuration, bitsPerSample: bitsPerSample)
        default: nil
        }
    }
}
