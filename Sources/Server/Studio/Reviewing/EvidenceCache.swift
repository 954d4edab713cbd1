import EarshotModel

/// Keeps the evidence of the draft that was edited last, since each edit is checked and a book takes seconds to index.
actor EvidenceCache {
    private static let lifetime = Duration.seconds(600)

    private var open: (draft: ItemID, evidence: Evidence)?
    private var closing: Task<Void, any Error>?

    /// A draft's sources never change once they have been read.
    func evidence(
        of draft: ItemID, orElse index: @Sendable () async throws -> Evidence
    ) async throws -> Evidence {
        let evidence = if let open, open.draft == draft { open.evidence } else { try await index() }
        open = (draft, evidence)
        closing?.cancel()
        closing = Task {
            try await Task.sleep(for: Self.lifetime)
            open = nil
        }
        return evidence
    }
}
