import EarshotModel

/// A scalar that crosses the bridge both ways.
protocol BridgedScalar: Scalar, Readable, Writable {}

extension BridgedScalar {
    static var schemaAsWritten: Schema { schema }

    static func describe() -> (schema: Schema, example: Self) {
        (schema, example)
    }
}

extension BridgedScalar where Self: RawRepresentable, RawValue == String {
    init(json: JSON) throws(BridgeError) {
        guard let value = Self(rawValue: try String(json: json)) else {
            throw .expected("a known \(Self.schema.name ?? "value")")
        }
        self = value
    }

    var json: JSON { .string(rawValue) }
}

extension AddressForm.Mistake: BridgedScalar {}
extension AudioFormat: BridgedScalar {}
extension CacheSettings.Allowance: BridgedScalar {}
extension Capability: BridgedScalar {}
extension Complaint: BridgedScalar {}
extension ConnectionProblem: BridgedScalar {}
extension Copy.Tier: BridgedScalar {}
extension DownloadProgress.State: BridgedScalar {}
extension EditName.Verb: BridgedScalar {}
extension Fault: BridgedScalar {}
extension Gestures.Kind: BridgedScalar {}
extension ID: BridgedScalar {}
extension NetworkKind: BridgedScalar {}
extension PlanView.Lack: BridgedScalar {}
extension Playback.Status: BridgedScalar {}
extension Playlist.Kind: BridgedScalar {}
extension Priority: BridgedScalar {}
extension Profile: BridgedScalar {}
extension Quality: BridgedScalar {}
extension Queue.Repeat: BridgedScalar {}
extension Search.Stage: BridgedScalar {}
extension SearchHit.Kind: BridgedScalar {}
extension SearchScope: BridgedScalar {}
extension ServerAddress.Scheme: BridgedScalar {}
extension ServerDraft.Stage: BridgedScalar {}
extension SignOut.Step: BridgedScalar {}
extension SourceMode: BridgedScalar {}
extension TransferFault: BridgedScalar {}
extension Wayfinder.Section: BridgedScalar {}

extension String: BridgedScalar {
    init(json: JSON) throws(BridgeError) {
        guard case .string(let text) = json else { throw .expected("a string") }
        self = text
    }

    var json: JSON { .string(self) }
}

extension Bool: BridgedScalar {
    init(json: JSON) throws(BridgeError) {
        guard case .boolean(let value) = json else { throw .expected("true or false") }
        self = value
    }

    var json: JSON { .boolean(self) }
}

extension Int64: BridgedScalar {
    init(json: JSON) throws(BridgeError) {
        guard case .integer(let number) = json else { throw .expected("a whole number") }
        self = number
    }

    var json: JSON { .integer(self) }
}

extension Int: BridgedScalar {
    /// Holds to Wasm's 32 bits everywhere, so that every build refuses the same input.
    init(json: JSON) throws(BridgeError) {
        guard let number = Int32(exactly: try Int64(json: json)) else { throw .expected("a 32-bit number") }
        self = Int(number)
    }

    var json: JSON { .integer(Int64(self)) }
}
