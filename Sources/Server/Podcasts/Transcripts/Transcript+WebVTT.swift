import EarshotAPI
import EarshotModel
import Foundation

extension Transcript {
    /// The lines as `text/vtt`, each a cue in its speaker's voice.
    public func webVTT() -> [UInt8] {
        let cues = lines.map { line in
            let times = "\(line.start.cueTime) --> \(max(line.end, line.start + 1).cueTime)"
            return "\(times)\n<v \(line.speaker.cueText)>\(line.text.cueText)\n"
        }
        return Array((["WEBVTT\n"] + cues).joined(separator: "\n").utf8)
    }
}

extension Milliseconds {
    fileprivate var cueTime: String {
        String(
            format: "%02d:%02d:%02d.%03d", self / 3_600_000, self / 60_000 % 60, self / 1000 % 60, self % 1000
        )
    }
}

extension String {
    /// On one line, since an empty one would end the cue.
    fileprivate var cueText: String {
        split(whereSeparator: \.isNewline).joined(separator: " ").escapingMarkup
    }
}
