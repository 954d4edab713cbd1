import Database
import Media

extension Fingerprinter {
    /// Gives a track a fingerprint, unless it has one. Returns whether that turned up other copies, or a fault.
    @discardableResult
    public func storeFingerprint(of track: Int64, in database: Database) async throws -> Bool {
        guard let subject = try await database.read({ try FingerprintTable(db: $0).subject(track) }) else {
            return false
        }
        let start: Fingerprint
        var whole: WholeFingerprint?
        do {
            start = try await fingerprint(of: subject.path, span: subject.span)
            if try await seemsIncomplete(
                subject.path, span: subject.span, milliseconds: subject.duration, start: start)
            {
                whole = try await wholeFingerprint(of: subject)
            }
        } catch UnreadableFile.notAudio {
            // An empty one keeps it from being tried again until it changes.
            return try await store(Fingerprint(frames: []), nil, of: subject, in: database)
        } catch is UnreadableFile {
            return false
        }
        return try await store(start, whole, of: subject, in: database)
    }

    /// Listens to all of a track that starts like another. Returns whether it could.
    func storeWholeFingerprint(of track: Int64, in database: Database) async throws -> Bool {
        let subject = try await database.read { try FingerprintTable(db: $0).subjectToCompare(track) }
        guard let subject else { return false }
        do {
            let whole = try await wholeFingerprint(of: subject)
            try await database.writeInBackground { db in
                try WholeFingerprintTable(db: db).store(whole, of: track)
                try LibraryScanner.noteNewFingerprints(in: db)
            }
            return true
        } catch is UnreadableFile {
            return false
        }
    }

    private static let undecodable = WholeFingerprint(Fingerprint(frames: []), isIncomplete: true)

    private func wholeFingerprint(of subject: FingerprintTable.Subject) async throws -> WholeFingerprint {
        do {
            return try await wholeFingerprint(
                of: subject.path, span: subject.span, milliseconds: subject.duration)
        } catch UnreadableFile.notAudio {
            return Self.undecodable
        }
    }

    private func store(
        _ start: Fingerprint, _ whole: WholeFingerprint?, of subject: FingerprintTable.Subject,
        in database: Database
    ) async throws -> Bool {
        try await database.writeInBackground { db in
            let hasCopies = try FingerprintTable(db: db).store(start, of: subject)
            if let whole { try WholeFingerprintTable(db: db).store(whole, of: subject.track) }
            guard hasCopies || whole != nil else { return false }
            try LibraryScanner.noteNewFingerprints(in: db)
            return true
        }
    }
}
