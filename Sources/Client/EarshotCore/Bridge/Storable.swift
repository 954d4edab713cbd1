import EarshotModel

#if !hasFeature(Embedded)
    /// What a native shell keeps between launches, in the same versioned JSON as a browser does.
    package protocol Storable: Sendable {
        static var storedForm: StoredForm<Self> { get }
    }

    /// Turns a value into bytes and back, without showing the bridge's codec outside this module.
    package struct StoredForm<Value> {
        package let read: (ArraySlice<UInt8>) throws(BridgeError) -> Value
        package let write: (Value) -> [UInt8]

        package init(
            read: @escaping (ArraySlice<UInt8>) throws(BridgeError) -> Value,
            write: @escaping (Value) -> [UInt8]
        ) {
            self.read = read
            self.write = write
        }

        /// One line of JSON.
        fileprivate init() where Value: Readable & Writable {
            self.init { bytes throws(BridgeError) in
                try Value(json: JSON(parsing: Array(bytes)))
            } write: {
                $0.json.bytes + [UInt8(ascii: "\n")]
            }
        }
    }

    extension Array: Storable where Element: Storable {
        /// A line for each element.
        package static var storedForm: StoredForm<Self> {
            StoredForm { bytes throws(BridgeError) in
                try bytes.split(separator: UInt8(ascii: "\n")).map(Element.storedForm.read)
            } write: {
                $0.flatMap(Element.storedForm.write)
            }
        }
    }

    extension Bookmark: Storable {
        package static var storedForm: StoredForm<Self> { StoredForm() }
    }

    extension CacheSettings: Storable {
        package static var storedForm: StoredForm<Self> { StoredForm() }
    }

    extension Copy: Storable {
        package static var storedForm: StoredForm<Self> { StoredForm() }
    }

    extension Download: Storable {
        package static var storedForm: StoredForm<Self> { StoredForm() }
    }

    extension Entry: Storable {
        package static var storedForm: StoredForm<Self> { StoredForm() }
    }

    extension PendingOperation: Storable {
        package static var storedForm: StoredForm<Self> { StoredForm() }
    }

    extension Preferences: Storable {
        package static var storedForm: StoredForm<Self> { StoredForm() }
    }

    extension QueueSnapshot: Storable {
        package static var storedForm: StoredForm<Self> { StoredForm() }
    }

    extension SearchSnapshot: Storable {
        package static var storedForm: StoredForm<Self> { StoredForm() }
    }

    extension ServerList: Storable {
        package static var storedForm: StoredForm<Self> { StoredForm() }
    }
#endif
