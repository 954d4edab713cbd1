#if !hasFeature(Embedded)
    /// An enumeration that is decoded from an object whose `type` names the case.
    public protocol DecodableUnion: Decodable {
        static var caseNames: [String] { get }
    }

    extension ListenerOperation: Codable {
        private enum Key: CodingKey { case id, madeAt, change }

        public init(from decoder: any Decoder) throws {
            let fields = try decoder.container(keyedBy: Key.self)
            try self.init(id: fields[.id], madeAt: fields[.madeAt], change: fields[.change])
        }

        public func encode(to encoder: any Encoder) throws {
            var fields = encoder.container(keyedBy: Key.self)
            try fields.encode(id, forKey: .id)
            try fields.encode(madeAt, forKey: .madeAt)
            try fields.encode(change, forKey: .change)
        }
    }

    extension Change: DecodableUnion {
        private enum Name: String, CaseIterable {
            case played, reached, createPlaylist, renamePlaylist, movePlaylist, deletePlaylist
            case restorePlaylist, addEntries, moveEntry, removeEntries
        }

        private enum Key: CodingKey {
            case type, item, position, isHeard, playlist, name, entry, entries, before
        }

        public static var caseNames: [String] { Name.allCases.map(\.rawValue) }

        public init(from decoder: any Decoder) throws {
            let fields = try decoder.container(keyedBy: Key.self)
            guard let name = Name(rawValue: try fields[.type]) else {
                throw DecodingError.dataCorruptedError(forKey: .type, in: fields, debugDescription: "unknown")
            }
            self =
                switch name {
                case .played: try .played(fields[.item])
                case .reached:
                    try .reached(fields[.item], position: fields[.position], isHeard: fields[.isHeard])
                case .createPlaylist: try .createPlaylist(fields[.playlist], name: fields[.name])
                case .renamePlaylist: try .renamePlaylist(fields[.playlist], name: fields[.name])
                case .movePlaylist: try .movePlaylist(fields[.playlist], before: fields[ifAny: .before])
                case .deletePlaylist: try .deletePlaylist(fields[.playlist])
                case .restorePlaylist: try .restorePlaylist(fields[.playlist])
                case .addEntries:
                    try .addEntries(fields[.entries], to: fields[.playlist], before: fields[ifAny: .before])
                case .moveEntry:
                    try .moveEntry(fields[.entry], in: fields[.playlist], before: fields[ifAny: .before])
                case .removeEntries: try .removeEntries(fields[.entries], from: fields[.playlist])
                }
        }
    }

    extension Change: Encodable {
        public func encode(to encoder: any Encoder) throws {
            var fields = encoder.container(keyedBy: Key.self)
            let (name, values) = parts
            try fields.encode(name.rawValue, forKey: .type)
            try fields.encodeIfPresent(playlist, forKey: .playlist)
            for case (let key, let value?) in values { try fields.encode(value, forKey: key) }
        }

        /// Apart from the playlist.
        private var parts: (Name, KeyValuePairs<Key, (any Encodable)?>) {
            switch self {
            case .played(let item): (.played, [.item: item])
            case .reached(let item, let position, let isHeard):
                (.reached, [.item: item, .position: position, .isHeard: isHeard])
            case .createPlaylist(_, let name): (.createPlaylist, [.name: name])
            case .renamePlaylist(_, let name): (.renamePlaylist, [.name: name])
            case .movePlaylist(_, let before): (.movePlaylist, [.before: before])
            case .deletePlaylist: (.deletePlaylist, [:])
            case .restorePlaylist: (.restorePlaylist, [:])
            case .addEntries(let slots, _, let before): (.addEntries, [.entries: slots, .before: before])
            case .moveEntry(let entry, _, let before): (.moveEntry, [.entry: entry, .before: before])
            case .removeEntries(let entries, _): (.removeEntries, [.entries: entries])
            }
        }
    }

    extension KeyedDecodingContainer {
        fileprivate subscript<Value: Decodable>(key: Key) -> Value {
            get throws { try decode(Value.self, forKey: key) }
        }

        fileprivate subscript<Value: Decodable>(ifAny key: Key) -> Value? {
            get throws { try decodeIfPresent(Value.self, forKey: key) }
        }
    }
#endif
