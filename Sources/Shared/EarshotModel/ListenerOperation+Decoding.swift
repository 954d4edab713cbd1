#if !hasFeature(Embedded)
    /// An enumeration that is decoded from an object whose `type` names the case.
    public protocol DecodableUnion: Decodable {
        static var caseNames: [String] { get }
    }

    extension ListenerOperation: Decodable {
        private enum Key: CodingKey { case id, madeAt, change }

        public init(from decoder: any Decoder) throws {
            let fields = try decoder.container(keyedBy: Key.self)
            try self.init(id: fields[.id], madeAt: fields[.madeAt], change: fields[.change])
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

    extension KeyedDecodingContainer {
        fileprivate subscript<Value: Decodable>(key: Key) -> Value {
            get throws { try decode(Value.self, forKey: key) }
        }

        fileprivate subscript<Value: Decodable>(ifAny key: Key) -> Value? {
            get throws { try decodeIfPresent(Value.self, forKey: key) }
        }
    }
#endif
