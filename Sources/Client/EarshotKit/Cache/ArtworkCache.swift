import Foundation

/// Covers as JPEG: from memory, then the disk, then the server. A cover's bytes never change, so none is asked for twice.
public actor ArtworkCache {
    /// In bytes. Past them, what was used longest ago goes first.
    struct Limits {
        var memory = 32_000_000
        var disk = 200_000_000
    }

    private struct File {
        let size: Int
        var usedAt: Date
    }

    private nonisolated let queue = DiskQueue()
    private let client: Client
    private let folder: PrivateFolder
    private let limits: Limits
    /// The latest last.
    private var memory: [(name: String, bytes: Data)] = []
    private var fetches: [String: Task<Data, any Error>] = [:]
    private var spared: [ArtworkID] = []
    private var isClosed = false
    private lazy var files: [String: File] = folder.names.reduce(into: [:]) { files, name in
        let facts = try? folder.file(name).resourceValues(forKeys: [
            .fileSizeKey, .contentModificationDateKey,
        ])
        files[name] = File(size: facts?.fileSize ?? 0, usedAt: facts?.contentModificationDate ?? .distantPast)
    }

    public nonisolated var unownedExecutor: UnownedSerialExecutor { queue.asUnownedSerialExecutor() }

    init(client: Client, folder: PrivateFolder, limits: Limits = Limits()) {
        self.client = client
        self.folder = folder
        self.limits = limits
    }

    /// With no network, it makes do with another size.
    public func picture(_ id: ArtworkID, size: ArtworkSize) async throws -> Data {
        let name = Self.name(of: id, size)
        if let bytes = stored(name) { return bytes }
        let fetch = fetches[name] ?? Task { try await self.fetch(id, size) }
        fetches[name] = fetch
        do {
            return try await fetch.value
        } catch let failure as ConnectionFailure {
            for other in ArtworkSize.allCases.reversed() {
                if let bytes = stored(Self.name(of: id, other)) { return bytes }
            }
            throw failure
        }
    }

    /// The picture as a file, for a system that wants one. `nil` if the disk has not taken it.
    public func file(_ id: ArtworkID, size: ArtworkSize) async throws -> URL? {
        _ = try await picture(id, size: size)
        return ([size] + ArtworkSize.allCases).map { Self.name(of: id, $0) }.first { files[$0] != nil }.map(
            folder.file)
    }

    /// The covers of the music on the device, which stay for as long as it does.
    func spare(_ covers: [ArtworkID]) {
        spared = covers
    }

    func close() {
        isClosed = true
    }

    private static func name(of id: ArtworkID, _ size: ArtworkSize) -> String {
        "\(PrivateFolder.name(for: id.rawValue))-\(size.rawValue).jpg"
    }

    private func stored(_ name: String) -> Data? {
        files[name]?.usedAt = .now
        // One that cannot be read is fetched again.
        guard
            let bytes = memory.last(where: { $0.name == name })?.bytes ?? (try? folder.read(name, as: \.self))
        else { return nil }
        remember(bytes, as: name)
        return bytes
    }

    private func fetch(_ id: ArtworkID, _ size: ArtworkSize) async throws -> Data {
        let name = Self.name(of: id, size)
        defer { fetches[name] = nil }
        let bytes = try await client.once().data(API.artwork, ArtworkPath(artwork: id, size: size))
        // A captive portal answers anything with its own page.
        guard bytes.starts(with: [0xFF, 0xD8]) else { throw TransferFault.damaged }
        remember(bytes, as: name)
        // A full disk costs only the next fetch.
        if !isClosed, (try? folder.write(bytes, to: name)) != nil {
            files[name] = File(size: bytes.count, usedAt: .now)
            evict()
        }
        return bytes
    }

    private func remember(_ bytes: Data, as name: String) {
        memory.removeAll { $0.name == name }
        memory.append((name, bytes))
        var excess = memory.reduce(0) { $0 + $1.bytes.count } - limits.memory
        while excess > 0 { excess -= memory.removeFirst().bytes.count }
    }

    /// Goes a tenth below the limit, so that it need not sort again for the next picture.
    private func evict() {
        var size = files.values.reduce(0) { $0 + $1.size }
        guard size > limits.disk else { return }
        let kept = Set(spared.map { Self.name(of: $0, .medium) })
        for (name, file) in files.sorted(by: { $0.value.usedAt < $1.value.usedAt })
        where size > limits.disk / 10 * 9 && !kept.contains(name) && (try? folder.remove(name)) != nil {
            files[name] = nil
            size -= file.size
        }
    }
}
