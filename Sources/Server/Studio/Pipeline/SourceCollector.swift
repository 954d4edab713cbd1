import Documents
import EarshotAPI
import EarshotModel
import Networking
import SystemSupport
import Text
import WebServices

/// Reads an episode's sources, and researches its topic. A source that fails is named, and the others go on.
struct SourceCollector: Sendable {
    /// A source that has been read.
    struct Reading: Sendable {
        let note: SourceNote
        let document: Document
        /// Pasted text may have no title of its own.
        var isTitled = true

        var length: Milliseconds { document.blocks.reduce(0) { $0 + SpeakingRate.time(toSay: $1.text) } }
    }

    typealias Outcome = Result<Reading, Trouble>

    /// So many are fetched, and held in memory, at once.
    private static let batchSize = 4
    private static let articleLimit = 3
    private static let pageLimit = 8

    let services: StudioServices
    let reader: DocumentReader
    let threads: BlockingPool

    func read(_ sources: [EpisodeInput.Source], report: (JobProgress) -> Void) async throws -> [Outcome] {
        var outcomes: [Outcome] = []
        for start in stride(from: 0, to: sources.count, by: Self.batchSize) {
            report(JobProgress(done: start, total: sources.count))
            outcomes += try await withThrowingTaskGroup { group in
                for (place, source) in sources[start...].prefix(Self.batchSize).enumerated() {
                    group.addTask {
                        (place: place, outcome: try await Self.attempt { try await read(source) })
                    }
                }
                return try await group.reduce(into: []) { $0.append($1) }.sorted { $0.place < $1.place }.map(
                    \.outcome)
            }
        }
        return outcomes
    }

    /// Stops once it has several times `length` to choose from, so that the best match is not drowned by others.
    func research(
        _ topic: String, in language: Language, for length: Milliseconds, passingOver covered: Set<String>
    ) async throws -> [Outcome] {
        var outcomes: [Outcome] = []
        var wantsMore: Bool { outcomes.readings.reduce(0) { $0 + $1.length } < length * 3 }
        do {
            if let searxng = services.searxng {
                let pages = try await searxng.search(for: topic, in: language).map(\.description)
                for page in pages.filter({ !covered.contains($0) }).prefix(Self.pageLimit)
                where wantsMore || outcomes.readings.count < 2 {
                    outcomes.append(try await Self.attempt { try await fetch(page) })
                }
            } else {
                let wikipedia = try services.wikipedia(in: language)
                for title in try await wikipedia.search(for: topic).filter({ !covered.contains($0) }).prefix(
                    Self.pageLimit)
                where wantsMore && outcomes.count < Self.articleLimit {
                    guard let article = try await wikipedia.article(titled: title) else { continue }
                    let note = SourceNote(title: article.title, address: article.address)
                    let document = try await threads.run {
                        Document(text: "# \(article.title)\n\(article.text)")
                    }
                    if !document.isEmpty {
                        outcomes.append(.success(Reading(note: note, document: document)))
                    }
                }
            }
        } catch let trouble as Trouble {
            outcomes.append(.failure(trouble))
        }
        return outcomes.isEmpty ? [.failure(Trouble(.nothingFound, topic))] : outcomes
    }

    private func read(_ source: EpisodeInput.Source) async throws -> Reading {
        switch source {
        case .address(let address):
            return try await fetch(address)
        case .text(let text):
            let name = Language(of: text) == .zh ? "粘贴的文字" : "Pasted text"
            let document = try await document(in: Array(text.utf8), named: name)
            let note = SourceNote(title: document.title ?? name, address: nil)
            return Reading(note: note, document: document, isTitled: document.title != nil)
        case .file(let path, let name):
            let document = try await document(in: contents(of: FilePath(path), named: name), named: name)
            let stem = FilePath(name).stem.replacing("_", with: " ").flattened.nonEmpty
            return Reading(
                note: SourceNote(title: document.title ?? stem ?? name, address: nil), document: document)
        }
    }

    private func contents(of file: FilePath, named name: String) async throws -> [UInt8] {
        do {
            return try await threads.run { try file.contents(limit: DocumentReader.byteLimit) }
        } catch let error as FileError {
            throw error.code == .tooLarge
                ? Trouble(.sourceTooLarge, name)
                : Trouble(.unreadableSource, name, cause: error.code.failureCause)
        }
    }

    private func fetch(_ text: String) async throws -> Reading {
        guard let address = WebAddress(text) else {
            throw Trouble(.deadAddress, text.shortened(to: 200), cause: .invalidAddress)
        }
        let name = address.description
        var fetch = Fetch(address, chosenBy: .user)
        fetch.byteLimit = DocumentReader.byteLimit
        fetch.timeLimit = .seconds(60)
        fetch.attempts = 2
        fetch.headers["Accept"] = "text/html, application/pdf, text/*;q=0.9, */*;q=0.1"
        let page: Fetched
        do {
            page = try await services.http.send(fetch)
        } catch FetchError.privateAddress {
            throw Trouble(.privateAddress, name)
        } catch FetchError.tooLarge {
            throw Trouble(.sourceTooLarge, name)
        } catch let error as FetchError {
            throw Trouble(.deadAddress, name, cause: error.failureCause)
        }
        guard page.isSuccess else {
            throw Trouble(.deadAddress, name, cause: .httpStatus(status: page.status, serviceMessage: nil))
        }
        let document = try await document(
            in: page.body, named: name, mediaType: page.headers["content-type"] ?? "")
        return Reading(
            note: SourceNote(title: document.title ?? address.host, address: name), document: document)
    }

    private func document(
        in bytes: [UInt8], named name: String, mediaType: String = ""
    ) async throws -> Document {
        do {
            return try await reader.read(bytes, name: name, mediaType: mediaType)
        } catch let failure as DocumentReader.Failure {
            throw switch failure {
            case .scanned: Trouble(.scannedPDF, name)
            case .empty: Trouble(.emptySource, name)
            case .unsupported: Trouble(.unsupportedFile, name)
            case .tooLarge: Trouble(.sourceTooLarge, name)
            case .unreadable(let error): Trouble(.unreadableSource, name, cause: error.failureCause)
            }
        }
    }

    private static func attempt(_ read: () async throws -> Reading) async throws -> Outcome {
        do {
            return .success(try await read())
        } catch let trouble as Trouble {
            return .failure(trouble)
        }
    }
}

extension [SourceCollector.Outcome] {
    var readings: [SourceCollector.Reading] {
        compactMap { if case .success(let reading) = $0 { reading } else { nil } }
    }
}
