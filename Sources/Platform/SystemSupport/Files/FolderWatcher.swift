import CLinux
import Dispatch
import Glibc
import Synchronization

/// Reports changes in folders through inotify. It does not see what other machines do to a network mount.
public final class FolderWatcher: Sendable {
    /// Names a folder that is being watched.
    public struct Watch: Hashable, Sendable {
        fileprivate let descriptor: Int32
    }

    /// A file that has been open for writing, but untouched, for this long is taken to be whole.
    private static let writerPatience = Duration.seconds(60)
    private static let interests = UInt32(
        IN_CREATE | IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO
            | IN_DELETE_SELF | IN_MOVE_SELF | IN_ONLYDIR)

    private struct Place: Hashable {
        let watch: Watch
        let name: FilePath
    }

    private struct State {
        var lastWrites: [Place: ContinuousClock.Instant] = [:]
        var devices: Set<UInt64> = []
        var seesEverything = true
    }

    /// Yields when something has changed since it was last read.
    public let changes: AsyncStream<Void>
    private let continuation: AsyncStream<Void>.Continuation
    private let matters: @Sendable (FilePath) -> Bool
    private let descriptor = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
    private let state = Mutex(State())
    private let source = Mutex<(any DispatchSourceRead)?>(nil)

    /// Of files, only those whose names `matter` are reported.
    public init(matters: @escaping @Sendable (FilePath) -> Bool) {
        self.matters = matters
        (changes, continuation) = AsyncStream.makeStream(bufferingPolicy: .bufferingNewest(1))
        guard descriptor >= 0 else { return }
        source.withLock { [descriptor] source in
            source = DispatchSource.makeReadSource(fileDescriptor: descriptor)
            source?.setEventHandler { [weak self] in self?.readEvents() }
            source?.setCancelHandler { close(descriptor) }
            source?.activate()
        }
    }

    deinit {
        source.withLock { $0?.cancel() }
        continuation.finish()
    }

    /// False once a folder could not be watched, or was found to be on a network mount.
    public var seesEverything: Bool { state.withLock { $0.seesEverything } }

    /// Starts watching what is directly in a folder, unless it already does. Blocks.
    @discardableResult
    public func watch(_ folder: FilePath, identity: FileStatus.Identity) -> Watch? {
        let (watch, error) = folder.withCString { (inotify_add_watch(descriptor, $0, Self.interests), errno) }
        let isNewDevice = state.withLock { $0.devices.insert(identity.device).inserted }
        let isRemote = isNewDevice && folder.withCString(earshot_is_remote)
        // The limit on watches, or no inotify at all.
        if isRemote || (watch < 0 && [ENOSPC, ENOMEM, EBADF].contains(error)) {
            state.withLock { $0.seesEverything = false }
        }
        return watch < 0 ? nil : Watch(descriptor: watch)
    }

    /// Whether a program has lately written to the file, and has not closed it yet.
    public func isBeingWritten(_ name: FilePath, in watch: Watch) -> Bool {
        let last = state.withLock { $0.lastWrites[Place(watch: watch, name: name)] }
        return last.map { $0.duration(to: .now) < Self.writerPatience } ?? false
    }

    private func readEvents() {
        let headerSize = MemoryLayout<inotify_event>.size
        withUnsafeTemporaryAllocation(byteCount: 64 * 1024, alignment: 8) { buffer in
            let count = read(descriptor, buffer.baseAddress, buffer.count)
            var offset = 0
            while offset + headerSize <= count {
                let event = buffer.loadUnaligned(fromByteOffset: offset, as: inotify_event.self)
                let name = buffer[(offset + headerSize)...].prefix(Int(event.len)).prefix { $0 != 0 }
                note(
                    Int32(bitPattern: event.mask),
                    at: Place(watch: Watch(descriptor: event.wd), name: FilePath(bytes: name)))
                offset += headerSize + Int(event.len)
            }
        }
    }

    private func note(_ kind: Int32, at place: Place) {
        // An event with no name is about the folder itself, or says that events were lost.
        guard place.name.isEmpty || kind & IN_ISDIR != 0 || matters(place.name) else { return }
        state.withLock { state in
            if kind & IN_MODIFY != 0 { state.lastWrites[place] = .now }
            if kind & (IN_CLOSE_WRITE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO) != 0 {
                state.lastWrites[place] = nil
            }
        }
        if kind & IN_MODIFY == 0 { continuation.yield() }
    }
}
