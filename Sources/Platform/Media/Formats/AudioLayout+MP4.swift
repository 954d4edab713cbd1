import SystemSupport

extension AudioLayout {
    private static let aacObjectTypes: Set<UInt8> = [0x40, 0x66, 0x67, 0x68]
    /// A track's description comes before its tables, and so within this many bytes.
    private static let trackHeadLength = 1024

    /// Whether an MP4 file has one track, of AAC or ALAC, and no fragments.
    func isPlainMP4() throws(FileError) -> Bool {
        guard let movie = try chunk(named: "moov", style: .box) else { return false }
        let boxes = try chunks(in: movie.start..<(movie.start + max(movie.size - 8, 0)), style: .box)
        let tracks = boxes.filter { $0.name == "trak" }
        guard tracks.count == 1, !boxes.contains(where: { $0.name == "mvex" }) else { return false }

        let track = try file.read(upTo: Self.trackHeadLength, at: tracks[0].start)
        guard let descriptions = track.offset(of: "stsd") else { return false }
        if track.has("alac", at: descriptions + 16) { return true }
        guard track.has("mp4a", at: descriptions + 16), let stream = track.offset(of: "esds") else {
            return false
        }
        // The decoder's descriptor is inside the stream's, after an id and flags.
        let decoder = Self.body(ofDescriptor: track.dropFirst(stream + 8)).dropFirst(3)
        return Self.body(ofDescriptor: decoder).first.map(Self.aacObjectTypes.contains) ?? false
    }

    /// After the type and the length, whose last byte has its top bit clear.
    private static func body(ofDescriptor bytes: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
        bytes.dropFirst().drop { $0 >= 0x80 }.dropFirst()
    }
}
