import Documents
import Networking
import Text

/// A PLS or an M3U that names a station's streams.
struct StationList: Equatable {
    static let byteLimit = 256 * 1024

    /// In the order in which to try them.
    private(set) var streams: [WebAddress] = []
    private(set) var name: String?
    /// Then it is an `HLSPlaylist`.
    let isHLS: Bool

    /// Whether a reply starts as such a list does, whatever it is said to be.
    static func begins(_ bytes: [UInt8]) -> Bool {
        let first =
            TextFile(Array(bytes.prefix(256))).text(in: .western).trimmedLines.first { !$0.isEmpty }?
            .lowercased() ?? ""
        return ["[playlist]", "#ext", "http://", "https://", "file1="].contains(where: first.hasPrefix)
    }

    init(_ bytes: [UInt8], at address: WebAddress) {
        let lines = TextFile(bytes).text().trimmedLines.filter { !$0.isEmpty }
        isHLS = lines.contains { $0.uppercased().hasPrefix("#EXT-X-") }
        let entries = PLSEntry.all(in: lines)
        if entries.isEmpty {
            streams = lines.filter { !$0.hasPrefix("#") && !$0.hasPrefix("[") }.compactMap(address.resolving)
            name = lines.first { $0.uppercased().hasPrefix("#EXTINF:") }.flatMap {
                String($0.drop { $0 != "," }.dropFirst()).asName
            }
        } else {
            streams = entries.compactMap { address.resolving($0.file) }
            name = entries.lazy.compactMap(\.title).first?.asName
        }
    }
}
