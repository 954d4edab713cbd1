import Cryptography
import Database
import EarshotAPI
import EarshotModel
import ServerCore
import Text

/// One listener's credits. Each change to it is part of the transaction that changes the draft, so no crash,
/// and no second request, can spend a credit twice.
struct CreditLedger {
    static let codeAmounts = 1...1_000_000

    let db: Connection
    let user: UserID

    func balance() throws -> Int {
        try sum(where: "1")
    }

    /// Sets aside what an episode's next recording costs, as far as that has not been done.
    func reserve(for draftRecord: DraftRecord) throws {
        let needed = try draftRecord.creditsDue - reserved(for: draftRecord)
        let balance = try balance()
        guard needed > 0 else { return }
        guard balance >= needed else {
            throw APIError(.notEnoughCredits(needed: Int(needed), balance: Int(balance)))
        }
        try enter(-needed, for: draftRecord)
    }

    /// What earlier recordings cost stays spent.
    func giveBack(for draftRecord: DraftRecord) throws {
        let amount = try reserved(for: draftRecord)
        if amount > 0 { try enter(amount, for: draftRecord) }
    }

    /// Only its hash is stored.
    func createCode(worth amount: Int) throws -> CreditCode {
        guard Self.codeAmounts.contains(amount) else {
            throw APIError(.creditAmount(limit: Int(Self.codeAmounts.upperBound)))
        }
        let code = (0..<5).map { _ in [UInt8].random(count: 2).hex.uppercased() }.joined(separator: "-")
        try db.execute("INSERT INTO credit_code VALUES (\(Self.hash(of: code)), \(amount))")
        return CreditCode(code: code)
    }

    func redeem(_ code: String) throws {
        let hash = Self.hash(of: code)
        guard
            let amount: Int = try db.first(
                "DELETE FROM credit_code WHERE hash = \(hash) RETURNING amount", { try $0["amount"] })
        else {
            throw APIError(.wrongCreditCode)
        }
        try db.execute(
            "INSERT INTO credit_entry (user_id, amount, code_hash) VALUES (\(user), \(amount), \(hash))")
    }

    private func enter(_ amount: Int, for draftRecord: DraftRecord) throws {
        try db.execute(
            """
            INSERT INTO credit_entry (user_id, amount, draft_id, edition)
            VALUES (\(user), \(amount), \(draftRecord.draft.status.id), \(draftRecord.edition?.number ?? 0))
            """)
    }

    private func reserved(for draftRecord: DraftRecord) throws -> Int {
        let id = draftRecord.draft.status.id
        let edition = draftRecord.edition?.number ?? 0
        return -(try sum(where: "draft_id = \(id) AND edition = \(edition)"))
    }

    private func sum(where condition: SQL) throws -> Int {
        try db.one(
            "SELECT coalesce(sum(amount), 0) AS total FROM credit_entry WHERE user_id = \(user) AND \(condition)"
        ) {
            try $0["total"]
        }
    }

    /// However it was typed.
    private static func hash(of code: String) -> [UInt8] {
        Digest.of(code.identityKey.filter(\.isHexDigit).utf8)
    }
}
