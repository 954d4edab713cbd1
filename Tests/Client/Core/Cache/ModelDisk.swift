import EarshotModel

@testable import EarshotCore

/// Stands for 128 KB of audio, and knows where in which edition it belongs.
struct AudioBlock: Equatable {
    static let size = Manifest.segmentLength / 4

    var tag: String
    let index: Int

    static func indices(of bytes: Range<ByteCount>) -> Range<Int> {
        Int(bytes.lowerBound / size)..<Int(bytes.upperBound / size)
    }
}

extension Edition {
    func cells(_ bytes: Range<ByteCount>) -> [AudioBlock] {
        AudioBlock.indices(of: bytes).map { AudioBlock(tag: tag, index: $0) }
    }
}

extension [AudioBlock] {
    var hash: String { map { "\($0.tag):\($0.index)" }.joined() }
}

/// Does what the web app's `Disk` does with IndexedDB.
struct ModelDisk {
    struct Segment {
        let edition: Edition
        let runs: [Range<ByteCount>]
        let cells: [AudioBlock]
        var isDamaged = false
    }

    var copies: [RenditionID: CachedCopy] = [:]
    var segments: [RenditionID: [Int: Segment]] = [:]
    var downloads: [ItemID: Download] = [:]
    var settings = CacheSettings()
    var isFull = false
    /// How many of the next loads fail for no lasting reason.
    var hiccups = 0
    var hasFailedToAnswer = false

    var temporarySize: ByteCount { copies.values.reduce(0) { $0 + ($1.tier == .temporary ? $1.size : 0) } }
    var keptSize: ByteCount { copies.values.reduce(0) { $0 + ($1.tier == .kept ? $1.edition.length : 0) } }

    func segment(_ index: Int, of rendition: RenditionID) -> Segment? {
        segments[rendition]?[index].flatMap { $0.isDamaged ? nil : $0 }
    }

    func has(_ cell: Int, of rendition: RenditionID) -> Bool {
        segment(cell / 4, of: rendition)?.cells.contains { $0.index == cell } ?? false
    }

    mutating func save(_ save: RangeReader.Save, _ cells: [AudioBlock]) -> TransferFault? {
        guard !isFull else { return .diskFull }
        let rendition = save.blank.rendition
        let size = ByteCount(cells.count) * AudioBlock.size
        if copies[rendition]?.edition != save.blank.edition { apply(.remove(rendition)) }
        var copy = copies[rendition] ?? save.blank
        if copy.tier == .temporary, temporarySize + size - copy.sizes[save.segment] > save.temporaryLimit {
            return .noRoom
        }
        copy.sizes[save.segment] = size
        copy.changedAt = max(copy.changedAt + 1, save.blank.changedAt)
        copies[rendition] = copy
        segments[rendition, default: [:]][save.segment] = Segment(
            edition: copy.edition, runs: save.runs, cells: cells)
        return nil
    }

    mutating func apply(_ change: CopyChange) {
        switch change {
        case .remove(let rendition):
            copies[rendition] = nil
            segments[rendition] = nil
        case .drop(let indices, let rendition):
            for index in indices where copies[rendition]?.sizes.indices.contains(index) == true {
                segments[rendition]?[index] = nil
                copies[rendition]?.sizes[index] = 0
            }
            copies[rendition]?.changedAt += 1
        case .keep(let rendition):
            copies[rendition]?.tier = .kept
        case .notePlay(let rendition, let item, let time):
            copies[rendition]?.item = item
            copies[rendition]?.playedAt = time
        case .relabel(let rendition, let item):
            copies[rendition]?.item = item
        case .noteVerified(let rendition, let item, let time):
            copies[rendition]?.item = item
            copies[rendition]?.verifiedAt = time
        }
    }
}

extension CopyChange {
    var rendition: RenditionID {
        switch self {
        case .remove(let one), .drop(_, let one), .keep(let one), .notePlay(let one, _, _),
            .relabel(let one, _), .noteVerified(let one, _, _):
            one
        }
    }
}
