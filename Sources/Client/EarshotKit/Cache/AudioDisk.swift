import Foundation

/// One listener's audio on the disk: a folder for each rendition, with its record and a file for each segment.
///
/// A record never promises more than is there, because it is written after a segment comes and before one goes. A
/// segment carries its own hash, so damage is found when it is read. Every call blocks.
struct AudioDisk {
    /// What is stored of one segment: the bytes of its runs, one after another.
    struct Segment {
        let edition: Edition
        let runs: [Range<ByteCount>]
        let bytes: [UInt8]
        let hash: String
    }

    /// The first line of a segment's file.
    private struct Label: Codable {
        let tag: String
        let mediaType: String
        let length: ByteCount
        let runs: [Range<ByteCount>]
        let hash: String
    }

    private static let recordFile = "copy.json"
    private static let lineFeed = UInt8(ascii: "\n")

    private(set) var copies: [RenditionID: CachedCopy] = [:]
    /// Those whose records have changed since this was last emptied.
    var changed: Set<RenditionID> = []
    private var temporarySize: ByteCount = 0
    private let root: PrivateFolder

    init(in root: PrivateFolder) {
        self.root = root
    }

    /// Reads the records. Audio can be fetched again, so a folder whose record is missing or torn is cleared away. It
    /// throws for one that the disk does not give, or that a later version wrote.
    mutating func open() throws(StorageError) {
        for name in root.names {
            let record = try root[name].read(Self.recordFile) { bytes -> CachedCopy? in
                do {
                    return try CachedCopy.storedForm.read(ArraySlice(bytes))
                } catch JSONError.malformed {
                    return nil
                }
            }
            if case let copy?? = record, copy.isSound, name == copy.rendition.name {
                note(copy, as: copy.rendition)
            } else {
                try root.remove(name)
            }
        }
        changed = []
    }

    /// `nil` if it is gone or damaged. It throws if the disk does not answer, which may pass.
    func segment(_ index: Int, of rendition: RenditionID) throws(StorageError) -> Segment? {
        guard let file = try root[rendition.name].read(String(index), as: Array.init) else { return nil }
        let line = file.prefix { $0 != Self.lineFeed }
        let bytes = Array(file.dropFirst(line.count + 1))
        guard let label = try? JSONDecoder().decode(Label.self, from: Data(line)),
            label.runs.allSatisfy({ $0.lowerBound >= 0 && $0.upperBound <= Manifest.segmentLength }),
            label.runs.reduce(0, { $0 + $1.count }) == bytes.count,
            label.hash == Self.hash(of: label.runs, holding: bytes)
        else { return nil }
        let edition = Edition(tag: label.tag, mediaType: label.mediaType, length: label.length)
        return Segment(edition: edition, runs: label.runs, bytes: bytes, hash: label.hash)
    }

    mutating func save(_ save: RangeReader.Save, bytes: [UInt8]) throws {
        let rendition = save.blank.rendition
        let edition = save.blank.edition
        if let old = copies[rendition], old.edition != edition { try apply(.remove(rendition)) }
        var copy = copies[rendition] ?? save.blank
        let growth = ByteCount(bytes.count) - copy.sizes[save.segment]
        guard copy.tier == .kept || temporarySize + growth <= save.temporaryLimit else {
            throw TransferFault.noRoom
        }

        let label = Label(
            tag: edition.tag, mediaType: edition.mediaType, length: edition.length, runs: save.runs,
            hash: Self.hash(of: save.runs, holding: bytes))
        try root[rendition.name].write(
            JSONEncoder().encode(label) + [Self.lineFeed] + bytes, to: String(save.segment))
        copy.sizes[save.segment] += growth
        copy.changedAt = max(copy.changedAt + 1, save.blank.changedAt)
        try write(copy)
    }

    mutating func apply(_ change: CopyChange) throws(StorageError) {
        switch change {
        case .remove(let rendition):
            try root[rendition.name].remove(Self.recordFile)
            note(nil, as: rendition)
            try root.remove(rendition.name)
        case .drop(let segments, let rendition):
            try update(rendition) { copy in
                for index in segments where copy.sizes.indices.contains(index) { copy.sizes[index] = 0 }
                copy.changedAt += 1
            }
            for index in segments { try root[rendition.name].remove(String(index)) }
        case .keep(let rendition):
            try update(rendition) { $0.tier = .kept }
        case .notePlay(let rendition, let item, let time):
            try update(rendition) {
                $0.item = item
                $0.playedAt = time
            }
        case .relabel(let rendition, let item):
            try update(rendition) { $0.item = item }
        case .noteVerified(let rendition, let item, let time):
            try update(rendition) {
                $0.item = item
                $0.verifiedAt = time
            }
        }
    }

    /// For one run from the segment's start, the hash that a manifest has. Any other also covers where its bytes go.
    private static func hash(of runs: [Range<ByteCount>], holding bytes: [UInt8]) -> String {
        let isPlain = runs == [0..<ByteCount(bytes.count)]
        return SHA256.hex(
            of: isPlain ? bytes : bytes + runs.flatMap { "\($0.lowerBound) \($0.upperBound) ".utf8 })
    }

    private mutating func update(
        _ rendition: RenditionID, _ change: (inout CachedCopy) -> Void
    ) throws(StorageError) {
        guard var copy = copies[rendition] else { return }
        change(&copy)
        try write(copy)
    }

    private mutating func write(_ copy: CachedCopy) throws(StorageError) {
        try root[copy.rendition.name].write(copy, to: Self.recordFile)
        note(copy, as: copy.rendition)
    }

    private mutating func note(_ copy: CachedCopy?, as rendition: RenditionID) {
        if let old = copies[rendition], old.tier == .temporary { temporarySize -= old.size }
        if let copy, copy.tier == .temporary { temporarySize += copy.size }
        copies[rendition] = copy
        changed.insert(rendition)
    }
}

extension RenditionID {
    fileprivate var name: String {
        PrivateFolder.name(for: item.rawValue, version.rawValue, profile.rawValue)
    }

    var path: RenditionPath { RenditionPath(item: item, version: version, profile: profile) }
}
