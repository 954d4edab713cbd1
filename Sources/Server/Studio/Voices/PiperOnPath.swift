import Synchronization
import SystemSupport
import Text

/// Whether the program called `piper` is the one that Earshot can drive. The older one in C++ takes other flags,
/// and Debian's configures mice.
final class PiperOnPath: Sendable {
    private static let neededFlags = ["--model", "--output-dir", "--sentence-silence"]

    private let verdict = Mutex<(stamp: FileStamp, isUsable: Bool)?>(nil)

    /// It is asked for its help once, and again if it changes. Blocks.
    var isUsable: Bool {
        var help = Command("piper", ["--help"])
        help.joinsErrorsToOutput = true
        guard let stamp = help.installedProgram()?.stamp else { return false }
        return verdict.withLock { verdict in
            if let verdict, verdict.stamp == stamp { return verdict.isUsable }
            // One that fails or hangs is of no use either.
            let output = (try? help.run(by: Deadline(after: .seconds(15)), outputLimit: 1 << 20)) ?? []
            let isUsable = Self.neededFlags.allSatisfy(String(decoding: output, as: UTF8.self).holds)
            verdict = (stamp, isUsable)
            return isUsable
        }
    }
}
