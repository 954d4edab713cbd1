import EarshotModel

/// A record that devices keep, in the same JSON in a browser as in a native app.
///
/// Its codec is generated, so the names of its properties, and of those of its parts, are the stored keys.
/// `StoredRecordTests` pins them. A new property must be optional or `// codec: default if missing`, and any other
/// change needs a new `version`.
package protocol StoredRecord: Storable, JSONDecodable, JSONEncodable {}

extension StoredRecord {
    /// One line of JSON.
    package static var storedForm: StoredForm<Self> {
        StoredForm { bytes throws(JSONError) in
            try Self(json: JSON(parsing: Array(bytes)))
        } write: {
            $0.json.bytes + [UInt8(ascii: "\n")]
        }
    }
}

extension Bookmark: StoredRecord {}
extension CacheSettings: StoredRecord {}
extension CachedCopy: StoredRecord {}
extension Download: StoredRecord {}
extension Entry: StoredRecord {}
extension PendingOperation: StoredRecord {}
extension Preferences: StoredRecord {}
extension QueueSnapshot: StoredRecord {}
extension SearchSnapshot: StoredRecord {}
extension ServerList: StoredRecord {}
