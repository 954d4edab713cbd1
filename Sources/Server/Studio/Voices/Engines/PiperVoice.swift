import EarshotAPI
import SystemSupport

/// One of Piper's voices: a model, and the pitch at which it is played.
struct PiperVoice: Sendable {
    /// Those that are fetched from the hub. Each language's first two are its usual hosts.
    static let offered = [
        PiperVoice(model: "en_US-ljspeech-medium", name: "LJ", language: .en, size: 63_531_379),
        PiperVoice(model: "en_US-john-medium", name: "John", language: .en, size: 63_531_379),
        PiperVoice(model: "en_GB-cori-high", name: "Cori", language: .en, size: 114_219_352),
        PiperVoice(model: "zh_CN-huayan-medium", name: "Huayan", language: .zh, size: 63_201_294),
        // The hub's other Mandarin voices need a second model and PyTorch, to turn characters into sounds.
        PiperVoice(
            model: "zh_CN-huayan-medium", name: "Huayan deep", language: .zh, size: 63_201_294, pitch: 0.76),
    ]

    /// Its files' name, such as `en_US-john-medium`.
    let model: String
    let name: String
    let language: Language
    let size: Int64
    var pitch = 1.0

    var id: VoiceID { VoiceID(rawValue: "piper-\(model)" + (pitch == 1 ? "" : "-deep")) }

    /// Its folder in the hub's repository.
    var hubFolder: String {
        let parts = model.split(separator: "-").joined(separator: "/")
        return "rhasspy/piper-voices/resolve/main/\(language.rawValue)/\(parts)"
    }

    /// The model and its configuration.
    var fileNames: [FilePath] { ["\(model).onnx", "\(model).onnx.json"] }
}

extension PiperVoice {
    /// One of the owner's own, which is named as Piper's are: first its language.
    init?(file: FilePath) {
        guard file.fileExtension == "onnx", let language = Language(rawValue: String(file.stem.prefix(2)))
        else {
            return nil
        }
        self.init(model: file.stem, name: file.stem, language: language, size: 0)
    }
}
