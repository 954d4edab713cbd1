import Database
import EarshotAPI
import Networking
import ServerCore
import Studio
import SystemSupport

extension Doctor {
    /// The studio's voices and writer. A service that the owner has set up is asked to do a little work.
    func models() async -> [Finding] {
        do {
            let settings = try Settings.studio(inDataFolder: options.data)
            let checkup = try StudioDiagnostics(
                settings, dataFolder: options.data, http: HTTPClient(allowsPrivateAddresses: false))
            let builtIn = Finding(
                .fine, "Writer",
                "using the built-in writer. You can set up a language model under You > Studio settings.")
            return try await [
                voices(among: checkup.voices()),
                service("Speech", settings.speech, checkup.trySpeech),
                service("Writer", settings.writer, checkup.tryWriter) ?? builtIn,
            ].compactMap(\.self)
        } catch is DatabaseError {
            return [Finding(.lacking, "Studio", "it cannot be checked until the database can be read.")]
        } catch {
            return [
                Finding(
                    .broken, "Studio",
                    "its settings cannot be used: \(error). Check them under You > Studio settings.")
            ]
        }
    }

    private func voices(among all: [Voice]) -> Finding {
        let ready = all.filter { $0.engine == .piper && $0.bytesToFetch == 0 }.map(\.name)
        guard ready.isEmpty else {
            return Finding(.fine, "Voices", "\(ready.joined(separator: ", ")) can speak.")
        }
        return Finding("Voices") {
            do {
                try Command("python3", ["-c", "import ensurepip, venv"]).run(
                    by: Deadline(after: .seconds(60)), outputLimit: 0)
                return (
                    .lacking,
                    "Piper is downloaded for the first episode. To work offline, set a voice folder under You > Studio settings."
                )
            } catch is ProcessError {
                return (.lacking, "Piper cannot be installed without Python. Run: apt install python3-venv")
            }
        }
    }

    private func service(
        _ subject: String, _ service: ModelService?, _ trial: () async throws -> Void
    ) async -> Finding? {
        guard let service else { return nil }
        do {
            try await trial()
            return Finding(.fine, subject, "\(service.model) answers.")
        } catch {
            let cause = (error as? Trouble)?.message ?? "\(error)."
            return Finding(
                .broken, subject,
                "\(cause) Start \(service.model), or correct its address under You > Studio settings.")
        }
    }
}
