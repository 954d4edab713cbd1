import EarshotAPI
import EarshotModel
import Foundation
import Networking
import ServerCore
import SystemSupport

/// Piper and its voices in the data folder's `models/`, which the server and `earshot podcast` share.
struct PiperInstallation: Sendable {
    struct Failure: TranslatableError, CustomStringConvertible {
        let failureCause: FailureCause
        /// The model hub, if it cannot be reached.
        var host: String?

        var description: String { host.map { "\($0): \(failureCause)" } ?? failureCause.description }
    }

    /// About what Piper and the libraries under it weigh.
    static let programSize: Int64 = 60_000_000

    private static let package: FilePath = "piper-tts==1.8.0"
    private static let modelByteLimit = 500 << 20

    let folder: FilePath
    let http: HTTPClient
    private let ownPiper = PiperOnPath()
    private let threads = BlockingPool(name: "installing", threads: 2)

    private var environment: FilePath { folder / "piper" }
    /// Written last, since a virtual environment cannot be built elsewhere and moved.
    private var receipt: FilePath { environment / "installed" }
    var voicesFolder: FilePath { folder / "voices" }

    /// The owner's own Piper, or else the one installed here. Blocks.
    var program: Command? {
        if ownPiper.isUsable { return Command("piper") }
        return receipt.exists ? Command(environment / "bin/python", ["-m", "piper"]) : nil
    }

    /// Throws why a voice could not be installed, as far as that can be told without trying.
    func checkObtainable(_ voice: PiperVoice, from hub: WebAddress, hasModel: Bool) async throws {
        do {
            try await threads.run {
                guard program == nil else { return }
                try Command("python3", ["-c", "import ensurepip, venv"]).run(
                    by: Deadline(after: .seconds(60)), outputLimit: 0)
            }
        } catch is ProcessError {
            throw Failure(failureCause: .pythonMissing)
        }
        guard !hasModel else { return }
        var fetch = Fetch(hub.appending("\(voice.hubFolder)/\(voice.fileNames[1])"), chosenBy: .owner)
        fetch.timeLimit = .seconds(15)
        try await expectSuccess(of: voice, from: hub) { try await http.send(fetch) }
    }

    func installProgram() async throws {
        try await whileLocked("piper") {
            try await threads.runCancellable { _, cancellation in
                guard program == nil else { return }
                let deadline = Deadline(after: .seconds(1800), or: cancellation)
                try environment.removeAll()
                try Command("python3", ["-m", "venv", environment]).run(by: deadline, outputLimit: 1 << 20)
                var pip = Command(
                    environment / "bin/python", ["-m", "pip", "install", "--quiet", Self.package])
                pip.variables = Self.pipVariables
                try pip.run(by: deadline, outputLimit: 1 << 20)
                try receipt.write(Self.package.bytes)
            }
        }
    }

    /// Reports the bytes so far.
    func installModel(
        of voice: PiperVoice, from hub: WebAddress, report: @escaping @Sendable (Int64) -> Void
    ) async throws {
        try await whileLocked(voice.model) {
            for name in voice.fileNames {
                let file = voicesFolder / name
                let draft = voicesFolder / "\(name).part"
                guard try await threads.run({ !file.exists }) else { continue }
                var fetch = Fetch(hub.appending("\(voice.hubFolder)/\(name)"), chosenBy: .owner)
                fetch.timeLimit = .seconds(3600)
                fetch.byteLimit = Self.modelByteLimit
                try await expectSuccess(of: voice, from: hub) {
                    try await http.download(fetch, to: draft) {
                        if name.fileExtension == "onnx" { report($0) }
                    }
                }
                try await threads.run { try draft.move(to: file) }
            }
        }
    }

    /// A hotel's or a firewall's own page comes with a status of success too.
    private func expectSuccess(
        of voice: PiperVoice, from hub: WebAddress, _ fetch: () async throws -> Fetched
    ) async throws {
        do {
            let answer = try await fetch()
            guard answer.isSuccess, answer.headers["content-type"]?.contains("html") != true else {
                throw Failure(failureCause: .voiceNotOnHub(host: hub.host, voice: voice.model))
            }
        } catch let error as FetchError {
            throw Failure(failureCause: error.failureCause, host: hub.host)
        }
    }

    /// Waits for any other process or task that is installing the same thing.
    private func whileLocked(_ name: String, _ work: () async throws -> Void) async throws {
        while true {
            let lock = try await threads.run {
                try voicesFolder.createFolder()
                return try FileLock(folder / "\(name).lock")
            }
            if let lock {
                defer { withExtendedLifetime(lock) {} }
                return try await work()
            }
            try await Task.sleep(for: .milliseconds(250))
        }
    }

    /// The owner's mirror, proxy and certificates.
    private static var pipVariables: [String: String] {
        let inherited = ProcessInfo.processInfo.environment.filter { name, _ in
            name.hasPrefix("PIP_") || name.hasPrefix("SSL_CERT_") || name.lowercased().hasSuffix("_proxy")
                || ["HOME", "TMPDIR", "REQUESTS_CA_BUNDLE"].contains(name)
        }
        return inherited.merging(["PIP_DISABLE_PIP_VERSION_CHECK": "1"]) { _, own in own }
    }
}
