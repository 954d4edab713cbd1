import Glibc

/// A path as the file system holds it: bytes, which need not be UTF-8.
public struct FilePath: Hashable, Sendable {
    public let bytes: [UInt8]

    private static let slash = UInt8(ascii: "/")
    private static let dot = UInt8(ascii: ".")

    public init(bytes: [UInt8]) {
        self.bytes = bytes
    }

    public init(bytes: some Sequence<UInt8>) {
        self.bytes = Array(bytes)
    }

    public init(_ text: String) {
        self.init(bytes: text.utf8)
    }

    public init(cString: UnsafePointer<CChar>) {
        self.init(bytes: UnsafeRawBufferPointer(start: cString, count: strlen(cString)))
    }

    public var isEmpty: Bool { bytes.isEmpty }
    public var isAbsolute: Bool { bytes.first == Self.slash }
    public var components: [FilePath] { bytes.split(separator: Self.slash).map { FilePath(bytes: $0) } }

    /// The last component.
    public var name: FilePath {
        guard let slash = bytes.lastIndex(of: Self.slash) else { return self }
        return FilePath(bytes: bytes[(slash + 1)...])
    }

    /// Everything before the last component: empty for a bare name.
    public var parent: FilePath {
        guard let slash = bytes.lastIndex(of: Self.slash) else { return "" }
        return FilePath(bytes: bytes[..<max(slash, 1)])
    }

    /// The name without its extension, for people to read.
    public var stem: String {
        let name = name.bytes
        return String(decoding: name[..<(name.lastIndex(of: Self.dot) ?? name.endIndex)], as: UTF8.self)
    }

    /// The extension in lower case, without its dot: empty if there is none.
    public var fileExtension: String {
        guard let mark = bytes.lastIndex(where: { $0 == Self.dot || $0 == Self.slash }),
            bytes[mark] == Self.dot
        else { return "" }
        return String(decoding: bytes[(mark + 1)...], as: UTF8.self).lowercased()
    }

    /// Whether this is `folder` or lies below it, judging by the text alone.
    public func isInside(_ folder: FilePath) -> Bool {
        guard bytes.starts(with: folder.bytes) else { return false }
        return self == folder || folder.bytes.last == Self.slash || bytes[folder.bytes.count] == Self.slash
    }

    /// The path whose last name goes on with these bytes, such as those of ".part".
    public func withSuffix(_ suffix: some Sequence<UInt8>) -> FilePath {
        FilePath(bytes: bytes + suffix)
    }

    public static func / (folder: FilePath, name: FilePath) -> FilePath {
        if folder.isEmpty { return name }
        if name.isEmpty { return folder }
        var bytes: [UInt8] = []
        bytes.reserveCapacity(folder.bytes.count + 1 + name.bytes.count)
        bytes += folder.bytes
        if bytes.last != slash { bytes.append(slash) }
        bytes += name.bytes
        return FilePath(bytes: bytes)
    }

    public func hash(into hasher: inout Hasher) {
        hasher.combine(bytes.count)
        bytes.withUnsafeBytes { hasher.combine(bytes: $0) }
    }

    public func withCString<Value>(_ body: (UnsafePointer<CChar>) -> Value) -> Value {
        let terminated = [CChar](unsafeUninitializedCapacity: bytes.count + 1) { buffer, count in
            UnsafeMutableRawBufferPointer(buffer).copyBytes(from: bytes)
            buffer[bytes.count] = 0
            count = bytes.count + 1
        }
        return body(terminated)
    }
}

extension FilePath: ExpressibleByStringInterpolation, CustomStringConvertible, Comparable {
    public init(stringLiteral text: String) {
        self.init(text)
    }

    public var description: String { String(decoding: bytes, as: UTF8.self) }

    public static func < (left: FilePath, right: FilePath) -> Bool {
        left.bytes.lexicographicallyPrecedes(right.bytes)
    }
}
