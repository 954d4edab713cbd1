import EarshotAPI

/// The corrections that make one `Edit`.
public struct PlannedEdit: Sendable {
    let kind: Edit.Kind
    let summary: EditSummary
    let corrections: [Correction]

    /// The summary's differences are filled in from what really changes. Of two corrections to one aspect, the
    /// first counts.
    public init(_ kind: Edit.Kind, _ summary: EditSummary, _ corrections: [Correction]) {
        self.kind = kind
        self.summary = summary
        self.corrections = corrections.uniqued { [$0.subject, $0.aspect.rawValue] }
    }
}
