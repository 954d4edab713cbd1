import CSystemd

/// The D-Bus types that MPRIS uses.
public enum BusValue: Equatable, Sendable {
    case flag(Bool)
    case integer(Int64)
    case number(Double)
    case text(String)
    case path(String)
    case texts([String])
    case dictionary([String: BusValue])
    indirect case variant(BusValue)

    public var signature: String {
        switch self {
        case .flag: "b"
        case .integer: "x"
        case .number: "d"
        case .text: "s"
        case .path: "o"
        case .texts: "as"
        case .dictionary: "a{sv}"
        case .variant: "v"
        }
    }

    /// The next argument of a message, out of its variant. `nil` at the end, and at anything but a single value.
    init?(readingFrom message: OpaquePointer) {
        var type: CChar = 0
        var contents: UnsafePointer<CChar>?
        guard sd_bus_message_peek_type(message, &type, &contents) > 0 else { return nil }
        func read<Value: BitwiseCopyable>(_ blank: Value) -> Value {
            var value = blank
            sd_bus_message_read_basic(message, type, &value)
            return value
        }
        func readText() -> String { read(UnsafePointer<CChar>?.none).map { String(cString: $0) } ?? "" }

        switch Unicode.Scalar(UInt8(truncatingIfNeeded: type)) {
        case "b": self = .flag(read(Int32(0)) != 0)
        case "x": self = .integer(read(Int64(0)))
        case "d": self = .number(read(0.0))
        case "s": self = .text(readText())
        case "o": self = .path(readText())
        case "v":
            guard sd_bus_message_enter_container(message, type, contents) > 0 else { return nil }
            defer { sd_bus_message_exit_container(message) }
            self.init(readingFrom: message)
        default: return nil
        }
    }

    /// A message that has refused a part refuses to be sent, so that is where a failure shows.
    func append(to message: OpaquePointer) {
        func add<Value: BitwiseCopyable>(_ value: Value) {
            _ = withUnsafePointer(to: value) {
                sd_bus_message_append_basic(message, signature.utf8CString[0], $0)
            }
        }
        func within(_ type: Unicode.Scalar, of contents: String, _ fill: () -> Void) {
            sd_bus_message_open_container(message, CChar(type.value), contents)
            fill()
            sd_bus_message_close_container(message)
        }

        switch self {
        case .flag(let flag): add(Int32(flag ? 1 : 0))
        case .integer(let integer): add(integer)
        case .number(let number): add(number)
        case .text(let text), .path(let text):
            _ = text.withCString { sd_bus_message_append_basic(message, signature.utf8CString[0], $0) }
        case .texts(let texts):
            within("a", of: "s") { for text in texts { Self.text(text).append(to: message) } }
        case .dictionary(let entries):
            within("a", of: "{sv}") {
                for (key, value) in entries.sorted(by: { $0.key < $1.key }) {
                    within("e", of: "sv") {
                        for part in [.text(key), Self.variant(value)] { part.append(to: message) }
                    }
                }
            }
        case .variant(let value):
            within("v", of: value.signature) { value.append(to: message) }
        }
    }
}
