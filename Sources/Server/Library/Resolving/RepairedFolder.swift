import Media
import SystemSupport
import Text

/// A folder's evidence with all of its text in Unicode. Names, tags and text files are weighed together.
struct RepairedFolder {
    struct File {
        let raw: FolderEvidence.File
        /// The disc or artwork folder that it is in, if any.
        let subfolder: String?
        let name: String
        var tags: [String: [String]] = [:]
        var text: TextFile?
        /// Of its tags or its text, if that had to be guessed.
        var encoding: TextEncoding?
        var isEncodingUnclear = false

        var stem: String { FilePath(name).stem }
    }

    let rootName: String
    /// The names of the folders from the root down.
    let path: [String]
    let files: [File]
    /// The name and the pictures of the folder above, and of the one above that.
    let above: [(name: String, pictures: [FolderEvidence.File])]

    init(_ evidence: FolderEvidence) {
        let tags = evidence.files.map { file in
            file.kind == .audio
                ? Tags(bytes: file.content).byName.filter { TrackDraft.isUsed(tag: $0.key) } : [:]
        }
        let texts = evidence.files.map { $0.kind.isText ? TextFile($0.content) : nil }
        let paths = [evidence.root.name, evidence.path] + evidence.files.map(\.name)

        let contents = zip(tags, texts).map { $1?.sample ?? $0.values.joined().compactMap(\.latin1Bytes) }
        let context = paths.map(\.description) + tags.flatMap { $0.values.joined() }
        let guesses = Self.encodings(of: paths.map(\.legacySample) + contents, context: context)
        let names = zip(paths, guesses).map { $0.components(by: $1) }

        rootName = names[0].last ?? ""
        path = names[1]
        above = zip(names[1].reversed().dropFirst(), evidence.picturesAbove).map { ($0, $1) }
        files = evidence.files.indices.map { place in
            let name = names[2 + place]
            let guess = guesses[paths.count + place]
            // A text file does not claim to be Latin-1, so that reading is no safer than the likeliest.
            let isText = texts[place] != nil
            let encoding = isText ? guess?.likeliest : guess?.encoding
            return File(
                raw: evidence.files[place], subfolder: name.dropLast().first, name: name.last ?? "",
                tags: encoding.map { encoding in tags[place].mapValues { $0.map(encoding.repair) } }
                    ?? tags[place],
                text: texts[place], encoding: encoding, isEncodingUnclear: !isText && guess?.isUnclear == true
            )
        }
    }

    func files(of kind: FileKind) -> [File] {
        files.filter { $0.raw.kind == kind }
    }

    /// `nil` for each empty sample, as nearly all are.
    private static func encodings(
        of samples: [EncodingGuess.Sample], context: [String]
    ) -> [EncodingGuess.Answer?] {
        let legacy = samples.filter { !$0.isEmpty }
        var guesses = legacy.isEmpty ? [] : EncodingGuess(context: context).answers(for: legacy)[...]
        return samples.map { $0.isEmpty ? nil : guesses.popFirst() }
    }
}
