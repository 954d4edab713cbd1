import Foundation
import ServerCore
import SystemSupport

extension MusicFolders {
    public enum Failure: Error, CustomStringConvertible {
        case unusable(FilePath, SystemError)
        case nested(inner: FilePath, outer: FilePath)

        public var description: String {
            switch self {
            case .unusable(let path, .notFound):
                "the music folder \(path) does not exist. Check its spelling, and that its drive is mounted."
            case .unusable(let path, .notAFolder):
                "\(path) is not a folder. Set --music to the folder that contains your music."
            case .unusable(let path, let cause):
                "cannot read the music folder \(path): \(cause). Give this user read access, or choose another folder."
            case .nested(let inner, let outer):
                "the music folder \(inner) is inside \(outer), which already includes it. Specify only one of them."
            }
        }
    }

    /// The folders that were named on the command line, none inside another.
    public struct Checked: Sendable {
        struct Readable {
            /// Absolute, with its links not followed.
            let given: FilePath
            let resolved: FilePath
        }

        struct Unreadable {
            let given: FilePath
            let failure: Failure
        }

        let readable: [Readable]
        /// Each is an error unless the library knows it.
        let unreadable: [Unreadable]

        /// A folder that cannot be read is refused at once, unless `dataFolder` holds a library that may know it.
        /// Blocks.
        public init(_ given: [FilePath], dataFolder: FilePath? = nil) throws(Failure) {
            var readable: [Readable] = []
            var unreadable: [Unreadable] = []
            for path in given {
                do {
                    _ = try path.entries()
                    readable.append(Readable(given: Self.absolute(path), resolved: try path.resolved()))
                } catch {
                    unreadable.append(
                        Unreadable(given: Self.absolute(path), failure: .unusable(path, error.code)))
                }
            }
            let hasLibrary = dataFolder.map { DataFolder.database(in: $0).exists } ?? false
            if let first = unreadable.first, !hasLibrary { throw first.failure }

            self.readable = readable.uniqued(by: \.resolved).sorted { $0.resolved < $1.resolved }
            self.unreadable = unreadable
            let paths = self.readable.map(\.resolved)
            for outer in paths {
                if let inner = paths.first(where: { $0 != outer && $0.isInside(outer) }) {
                    throw .nested(inner: inner, outer: outer)
                }
            }
        }

        private static func absolute(_ path: FilePath) -> FilePath {
            let start: FilePath = path.isAbsolute ? "/" : FilePath(FileManager.default.currentDirectoryPath)
            return path.components.filter { $0 != "." }.reduce(start) { $1 == ".." ? $0.parent : $0 / $1 }
        }
    }
}
