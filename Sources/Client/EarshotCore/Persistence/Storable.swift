/// What a native shell keeps in a file between launches.
package protocol Storable: Sendable {
    static var storedForm: StoredForm<Self> { get }
}

/// Turns a value into bytes and back.
package struct StoredForm<Value> {
    package let read: (ArraySlice<UInt8>) throws(JSONError) -> Value
    package let write: (Value) -> [UInt8]

    package init(
        read: @escaping (ArraySlice<UInt8>) throws(JSONError) -> Value, write: @escaping (Value) -> [UInt8]
    ) {
        self.read = read
        self.write = write
    }
}

extension Array: Storable where Element: Storable {
    /// A line for each element.
    package static var storedForm: StoredForm<Self> {
        StoredForm { bytes throws(JSONError) in
            try bytes.split(separator: UInt8(ascii: "\n")).map(Element.storedForm.read)
        } write: {
            $0.flatMap(Element.storedForm.write)
        }
    }
}
