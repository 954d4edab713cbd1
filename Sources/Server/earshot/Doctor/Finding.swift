import Text

/// What one of `earshot doctor`'s checks has found.
struct Finding: Sendable, CustomStringConvertible {
    enum Verdict: String {
        case fine = "ok"
        /// Earshot works, but not all of it.
        case lacking = "note"
        case broken = "FAIL"
    }

    let verdict: Verdict
    let subject: String
    /// Unless all is fine, it ends with the way out.
    let text: String

    init(_ verdict: Verdict, _ subject: String, _ text: String) {
        self.verdict = verdict
        self.subject = subject
        self.text = text
    }

    /// Earshot's errors name their own way out. `advice` is for the system's.
    init(_ subject: String, advice: String = "", checking check: () throws -> (Verdict, String)) {
        do {
            let (verdict, text) = try check()
            self.init(verdict, subject, text)
        } catch {
            self.init(.broken, subject, "\(error)" + (advice.isEmpty ? "" : ". \(advice)"))
        }
    }

    var description: String {
        "\(verdict.rawValue)\(String(repeating: " ", count: 5 - verdict.rawValue.count)) \(subject): \(text.flattened)"
    }
}
