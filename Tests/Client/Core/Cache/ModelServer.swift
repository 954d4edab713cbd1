import EarshotModel

@testable import EarshotCore

/// Albums A, B and C of three tracks each, and the way to them.
struct ModelServer {
    enum InjectedFault: CaseIterable {
        case drops, stalls, endsEarly, ignoresRange, startsLate, showsPortal, fails
        /// Nothing on the way can tell. Only the manifest does.
        case garbles
    }

    /// One reply on its way.
    struct Reply {
        let rendition: RenditionID
        let edition: Edition?
        var bytes: Range<ByteCount>
        var fault: TransferFault?
        var injectedFault: InjectedFault?
        var hasBegun = false
    }

    var items: [Item]
    var isReachable = true
    var seesClientOnLAN = true
    /// Changes the bytes of every conversion, as a new encoder does.
    var encoder = 1

    init(cells: (Int) -> Int = { _ in 18 }) {
        items = (.album("a") + .album("b") + .album("c")).enumerated().map { place, item in
            var item = item
            item.size = ByteCount(cells(place)) * AudioBlock.size
            // Enough bits a second for a conversion to be worthwhile.
            item.duration = item.size.map { $0 * 8 / 400 }
            return item
        }
    }

    func album(_ letter: String) -> [Item] { items.filter { $0.title.hasPrefix(letter) } }

    func edition(of rendition: RenditionID) -> Edition? {
        guard let item = items.first(where: { $0.id == rendition.item }),
            item.audioVersion == rendition.version
        else { return nil }
        let cells = (item.size ?? 0) / AudioBlock.size
        let isSource = rendition.profile.quality == .source
        return Edition(
            tag: "\(item.id)/\(rendition.version)/\(rendition.profile)/\(isSource ? 0 : encoder)",
            mediaType: "audio/mpeg", length: (isSource ? cells : (cells + 1) / 2) * AudioBlock.size)
    }

    func manifest(of edition: Edition) -> Manifest {
        Manifest(
            edition: edition.tag, mediaType: edition.mediaType, length: edition.length,
            hashes: (0..<edition.segmentCount).map { edition.cells(edition.bytes(ofSegment: $0)).hash })
    }

    func reply(
        to wanted: Range<ByteCount>, of rendition: RenditionID, _ injectedFault: InjectedFault?
    ) -> Reply {
        func refusal(_ fault: TransferFault) -> Reply {
            Reply(rendition: rendition, edition: nil, bytes: 0..<0, fault: fault)
        }
        guard isReachable else { return refusal(.offline) }
        guard let edition = edition(of: rendition) else { return refusal(.changed) }
        guard wanted.lowerBound < edition.length else { return refusal(.undecodable) }
        let bytes = wanted.clamped(to: 0..<edition.length)
        let half =
            bytes.lowerBound..<(bytes.lowerBound + bytes.length / AudioBlock.size / 2 * AudioBlock.size)
        var reply = Reply(rendition: rendition, edition: edition, bytes: bytes, injectedFault: injectedFault)
        switch injectedFault {
        case .drops:
            reply.bytes = half
            reply.fault = .offline
        case .endsEarly, .stalls: reply.bytes = half
        case .ignoresRange: reply.bytes = 0..<edition.length
        case .startsLate: reply.bytes = (bytes.lowerBound + AudioBlock.size)..<bytes.upperBound
        case .showsPortal:
            let page = Edition(tag: "portal", mediaType: "text/html", length: AudioBlock.size)
            return Reply(rendition: rendition, edition: page, bytes: 0..<AudioBlock.size)
        case .fails: return refusal(.server)
        case .garbles, nil: break
        }
        return reply
    }

    mutating func retag(_ place: Int) {
        items[place].audioVersion = AudioVersion(rawValue: items[place].audioVersion.rawValue + "+")
    }
}
