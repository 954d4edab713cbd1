import EarshotModel
import SystemSupport
import TestSupport

/// Music files on two roots, changed at random as people change them, with the truth about which recording each is.
struct LibraryHistory {
    struct Song: Hashable {
        let recording: Int
        var encoding = 0
        var title: String
        var artist: String
        var album: String
        let frames: Int

        var bytes: [UInt8] {
            Samples.mp3(
                ["TIT2": title, "TPE1": artist, "TALB": album], sound: "\(recording) \(encoding)",
                frames: frames + encoding % 3)
        }

        var audio: [Int] { [recording, encoding] }
    }

    private static let folders: [FilePath] = ["music/a", "music/b", "music/usb/c", "other/d", "other/e"]
    /// A folder inside a root, and a whole root.
    private static let drives: [FilePath] = ["music/usb", "other"]

    let top: FilePath
    /// By their paths below `top`, whether or not their drives are mounted.
    private(set) var files: [FilePath: Song] = [:]
    /// The first file of each recording, for as long as it has never been moved or replaced.
    private(set) var originals: [Int: FilePath] = [:]
    private(set) var log: [String] = []
    private var trash: [(path: FilePath, song: Song)] = []
    private var away: Set<FilePath> = []
    private var unseen: Set<FilePath> = []
    /// For each audio that a scan has seen, whether it first came under three or more titles.
    private var cameUnderThreeTitles: [[Int]: Bool] = [:]
    private var count = 0

    init(top: FilePath) {
        self.top = top
    }

    var present: [FilePath: Song] { files.filter { isMounted($0.key) } }

    mutating func note(_ event: String) {
        log.append(event)
    }

    /// Whether a file is there that the rules promise to recognise as this song, with no fingerprints.
    func hasRecognisableCopy(of song: Song) -> Bool {
        present.values.contains { other in
            let hasSameNames =
                [song.title, song.artist, song.album] == [other.title, other.artist, other.album]
            let hasSameAudio = song.audio == other.audio && cameUnderThreeTitles[song.audio] == false
            return song.recording == other.recording && (hasSameNames || hasSameAudio)
        }
    }

    mutating func noteScan() {
        for (audio, songs) in Dictionary(grouping: present.values, by: \.audio)
        where cameUnderThreeTitles[audio] == nil {
            cameUnderThreeTitles[audio] = Set(songs.map(\.title)).count >= 3
        }
        unseen = Set(files.keys.filter { !isMounted($0) })
        note("scan")
    }

    /// Most share their title or their length with another, and some their title and artist too.
    mutating func addRecording(at path: FilePath? = nil, using random: inout Seeded) throws {
        count += 1
        let isLong = count % 4 == 0
        let song = Song(
            recording: count, title: random.pick(["Intro", "Song \(count)"]),
            artist: "Band \(count - (isLong ? 1 : 0))",
            album: random.pick(["First", "Second"]), frames: isLong ? 200 : 40)
        guard let path = path ?? freePath(using: &random) else { return }
        try write(song, to: path, as: "add")
        originals[count] = path
    }

    mutating func change(using random: inout Seeded) throws {
        let choice = random.number(0...11)
        if choice >= 10 { return try mountOrUnmount(random.pick(Self.drives)) }
        if choice == 9 { return try restoreFromTrash(using: &random) }
        guard !present.isEmpty else { return }
        let path = random.pick(present.keys.sorted())
        guard var song = files[path], let target = freePath(using: &random) else { return }
        switch choice {
        case 0, 1:
            note("move \(path) to \(target)")
            try (top / target).parent.createFolder()
            try (top / path).move(to: top / target)
            forget(path)
            files[target] = song
        case 2, 3:
            try write(song, to: target, as: "copy \(path) to")
        case 4, 5:
            retag(&song, using: &random)
            // A tagger may also rename the file.
            let isRenamed = random.chance(30)
            if isRenamed { try delete(path) }
            if unseen.contains(path) { originals = originals.filter { $0.value != path } }
            try write(song, to: isRenamed ? target : path, as: "retag")
        case 6:
            count += 1
            song.encoding = count
            let place = random.pick([path, target])
            if place == path || random.chance(50) { try delete(path) }
            try write(song, to: place, as: "re-encode \(path) to")
        default:
            try delete(path)
        }
    }

    /// Puts another recording where a file is, or was.
    mutating func replaceFile(using random: inout Seeded) throws {
        let places = (present.keys + trash.map(\.path)).filter(isMounted).sorted()
        guard !places.isEmpty else { return try addRecording(using: &random) }
        let path = random.pick(places)
        if files[path] != nil { try delete(path) }
        try addRecording(at: path, using: &random)
    }

    private mutating func retag(_ song: inout Song, using random: inout Seeded) {
        count += 1
        if random.chance(50) { song.title = "Title \(count)" }
        if random.chance(30) { song.artist = "Artist \(count)" }
        if random.chance(50) { song.album = random.pick(["First", "Second", "Oops"]) }
    }

    private mutating func mountOrUnmount(_ drive: FilePath) throws {
        let shelf = top / "away" / drive.name
        if away.remove(drive) != nil {
            note("mount \(drive)")
            try shelf.move(to: top / drive)
        } else {
            note("unmount \(drive)")
            try (top / drive).createFolder()
            try shelf.parent.createFolder()
            try (top / drive).move(to: shelf)
            away.insert(drive)
        }
    }

    private mutating func restoreFromTrash(using random: inout Seeded) throws {
        guard !trash.isEmpty else { return }
        let (path, song) = random.pick(trash)
        if files[path] == nil, isMounted(path) { try write(song, to: path, as: "restore") }
    }

    private mutating func delete(_ path: FilePath) throws {
        note("delete \(path)")
        if let song = files[path] { trash.append((path, song)) }
        try (top / path).remove()
        forget(path)
    }

    private mutating func forget(_ path: FilePath) {
        files[path] = nil
        originals = originals.filter { $0.value != path }
    }

    private mutating func write(_ song: Song, to path: FilePath, as event: String) throws {
        note(
            "\(event) \(path): \(song.recording).\(song.encoding) \(song.artist) / \(song.album) / \(song.title)"
        )
        try (top / path).parent.createFolder()
        try (top / path).write(song.bytes)
        files[path] = song
    }

    /// There are few names, so they are used again and again.
    private func freePath(using random: inout Seeded) -> FilePath? {
        let free = Self.folders.flatMap { folder in (1...4).map { folder / "\($0).mp3" } }
            .filter { files[$0] == nil && isMounted($0) }
        return free.isEmpty ? nil : random.pick(free)
    }

    private func isMounted(_ path: FilePath) -> Bool {
        !away.contains(where: path.isInside)
    }
}
