/// Writes one audio track as fragmented MP4 (ISO/IEC 14496-12), with an index of its fragments at the front.
///
/// FFmpeg can write that index only after the last fragment. Here it comes first, from sizes alone.
struct FragmentedMP4 {
    enum Codec {
        /// With its AudioSpecificConfig.
        case aac([UInt8])
        case mp3
        /// With its STREAMINFO block.
        case flac([UInt8], bitsPerSample: Int)
    }

    /// A packet or a whole fragment.
    struct Extent {
        let bytes: Int
        let samples: Int
    }

    /// The length of a box with nothing in it.
    static let emptyBoxLength = 8

    let codec: Codec
    let sampleRate: Int
    let channels: Int
    /// The decoded samples that are the recording. The others are the encoder's delay and padding.
    let audible: Range<Int>

    /// All that comes before the first fragment.
    func header(indexing fragments: [Extent]) -> [UInt8] {
        let startsWithKeyFrame = 0x9000_0000
        let references = fragments.flatMap { [UInt8].big(4, $0.bytes, $0.samples, startsWithKeyFrame) }
        return .joining(
            box("ftyp", .text("iso6"), .zeros(4), .text("iso6mp41")), movie,
            box("sidx", version(0), .big(4, 1, sampleRate, 0, 0, fragments.count), references))
    }

    /// All of a fragment but its packets, which are to follow it. `start` is in samples.
    static func fragmentHeader(number: Int, start: Int, packets: [Extent]) -> [UInt8] {
        let usual = packets.first?.samples ?? 0
        let isEven = packets.allSatisfy { $0.samples == usual }
        let table = packets.flatMap { isEven ? [UInt8].big(4, $0.bytes) : .big(4, $0.samples, $0.bytes) }
        let countsFromFragment = 0x2_0000
        let hasUsualDuration = 0x8
        let hasOffset = 0x1
        let hasDurations = 0x100
        let hasSizes = 0x200

        func description(offset: Int) -> [UInt8] {
            let columns = hasOffset | hasSizes | (isEven ? 0 : hasDurations)
            let track = box(
                "traf",
                box("tfhd", version(0, flags: countsFromFragment | hasUsualDuration), .big(4, 1, usual)),
                box("tfdt", version(1), .big(8, start)),
                box("trun", version(0, flags: columns), .big(4, packets.count, offset), table))
            return box("moof", box("mfhd", version(0), .big(4, number + 1)), track)
        }
        return .joining(
            description(offset: description(offset: 0).count + emptyBoxLength),
            .big(4, packets.reduce(emptyBoxLength) { $0 + $1.bytes }), .text("mdat"))
    }

    /// A box that players skip.
    static func padding(length: Int) -> [UInt8] {
        box("free", .zeros(length - emptyBoxLength))
    }

    private var movie: [UInt8] {
        let one = 0x1_0000
        let fullVolume = 0x100
        let isEnabled = 0x3
        let standsAlone = 0x200_0000
        let identity = [UInt8].big(4, one, 0, 0, 0, one, 0, 0, 0, 0x4000_0000)
        let edit = box(
            "elst", version(1), .big(4, 1), .big(8, audible.count, audible.lowerBound), .big(4, one))
        return box(
            "moov",
            box(
                "mvhd", version(0), .big(4, 0, 0, sampleRate, 0, one), .big(2, fullVolume), .zeros(10),
                identity,
                .zeros(24), .big(4, 2)),
            box(
                "trak",
                box(
                    "tkhd", version(0, flags: isEnabled), .big(4, 0, 0, 1), .zeros(20),
                    .big(2, fullVolume, 0),
                    identity, .zeros(8)),
                box("edts", edit), media),
            box(
                "mvex", box("mehd", version(1), .big(8, audible.count)),
                box("trex", version(0), .big(4, 1, 1, 0, 0, standsAlone))))
    }

    private var media: [UInt8] {
        let unknownLanguage = 0x55C4
        let isInThisFile = 0x1
        let tables = box(
            "stbl", box("stsd", version(0), .big(4, 1), sampleEntry), box("stts", .zeros(8)),
            box("stsc", .zeros(8)), box("stsz", .zeros(12)), box("stco", .zeros(8)))
        let place = box("dref", version(0), .big(4, 1), box("url ", version(0, flags: isInThisFile)))
        return box(
            "mdia", box("mdhd", version(0), .big(4, 0, 0, sampleRate, 0), .big(2, unknownLanguage, 0)),
            box("hdlr", .zeros(8), .text("soun"), .zeros(13)),
            box("minf", box("smhd", .zeros(8)), box("dinf", place), tables))
    }

    private var sampleEntry: [UInt8] {
        func entry(_ name: String, bits: Int = 16, _ details: [UInt8]) -> [UInt8] {
            // A higher rate does not fit, and is read from the codec's own details.
            let rate = sampleRate <= 0xFFFF ? sampleRate : 0
            return box(
                name, .zeros(6), .big(2, 1), .zeros(8), .big(2, channels, bits, 0, 0, rate, 0), details)
        }
        switch codec {
        case .aac(let configuration):
            return entry("mp4a", elementaryStream(objectType: 0x40, descriptor(5, configuration)))
        case .mp3:
            return entry("mp4a", elementaryStream(objectType: sampleRate < 32000 ? 0x69 : 0x6B, []))
        case .flac(let info, let bits):
            let isLastBlock = 0x80
            return entry(
                "fLaC", bits: bits, box("dfLa", version(0), .big(1, isLastBlock), .big(3, info.count), info))
        }
    }

    private func elementaryStream(objectType: Int, _ details: [UInt8]) -> [UInt8] {
        let isAudio = 0x15
        let decoder = descriptor(4, .joining(.big(1, objectType, isAudio), .zeros(11), details))
        return box("esds", version(0), descriptor(3, .joining(.big(2, 1), [0], decoder, descriptor(6, [2]))))
    }

    /// The content must be shorter than 128 bytes.
    private func descriptor(_ tag: Int, _ content: [UInt8]) -> [UInt8] {
        .big(1, tag, content.count) + content
    }
}

private func box(_ name: String, _ fields: [UInt8]...) -> [UInt8] {
    let content = [UInt8](fields.joined())
    return .joining(.big(4, FragmentedMP4.emptyBoxLength + content.count), .text(name), content)
}

private func version(_ number: Int, flags: Int = 0) -> [UInt8] {
    .big(4, number << 24 | flags)
}
