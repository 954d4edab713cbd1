import EarshotModel

extension TrackDraft {
    var replayGain: ReplayGain {
        ReplayGain(
            trackGain: gain(of: "TRACK"), albumGain: gain(of: "ALBUM"),
            trackPeak: peak(of: "TRACK"), albumPeak: peak(of: "ALBUM"))
    }

    private func gain(of scope: String) -> Int? {
        // Opus counts in 256ths of a decibel, towards a level that is 5 dB below ReplayGain's.
        let decibels =
            decimal("REPLAYGAIN_\(scope)_GAIN") ?? decimal("R128_\(scope)_GAIN").map { $0 / 256 + 5 }
        return decibels.flatMap { abs($0) <= 100 ? Int(($0 * 100).rounded()) : nil }
    }

    private func peak(of scope: String) -> Int? {
        decimal("REPLAYGAIN_\(scope)_PEAK").flatMap {
            (0...100).contains($0) ? Int(($0 * 1e6).rounded()) : nil
        }
    }

    /// Reads "-7.03 dB", also with a decimal comma or a typographic minus.
    private func decimal(_ tag: String) -> Double? {
        guard let text = self[tag] else { return nil }
        let number = text.prefix { !$0.isLetter }.filter { !$0.isWhitespace }
        return Double(number.replacing(",", with: ".").replacing("−", with: "-"))
    }
}
