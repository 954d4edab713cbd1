/// The parts of an address as someone has typed or pasted it. They have not been checked.
struct TypedAddress {
    /// Far above the longest host and path in use. Longer text is not looked at.
    static let byteLimit = 2000

    private(set) var scheme: String?
    private(set) var host = ""
    private(set) var port: String?
    private(set) var path = ""
    /// The code of a link that signs a new device in.
    private(set) var pairingCode: String?

    init(_ text: String) {
        guard text.utf8.count <= Self.byteLimit else { return }
        let (beforeFragment, fragment) = text.asTypedInASCII[...].cut(at: "#")
        let (beforeQuery, query) = beforeFragment.cut(at: "?")
        var rest = beforeQuery
        if let fragment, fragment.starts(with: "/pair/".utf8) { pairingCode = fragment.dropFirst(6).text }
        if case (let name, let after?) = rest.cut(at: ":"), after.starts(with: "//".utf8) {
            scheme = name.lowercased.text
            rest = after.dropFirst(2)
        }
        if scheme == "earshot" || scheme == "musictidy" {
            readLink(query ?? [])
        } else {
            let (authority, folders) = rest.cut(at: "/")
            read(authority: authority)
            read(folders: folders ?? [])
        }
    }

    var hasValidHost: Bool {
        let bytes = Array(host.utf8)[...]
        guard bytes.count <= 253, path.utf8.allSatisfy({ $0.isInNames || "/.~%".utf8.contains($0) }) else {
            return false
        }
        if bytes.contains(UInt8(ascii: ":")) { return bytes.isIPv6 }
        let labels = bytes.parts(".")
        // Browsers take any name that ends in a number for an IPv4 address.
        if labels.last?.allSatisfy({ $0.isDigit }) == true { return bytes.isIPv4 }
        return labels.allSatisfy { !$0.isEmpty && $0.allSatisfy { $0.isInNames } }
    }

    private mutating func readLink(_ query: ArraySlice<UInt8>) {
        func value(_ name: String) -> ArraySlice<UInt8>? {
            query.parts("&").map { $0.cut(at: "=") }.first { $0.before.lowercased.text == name }?.after?
                .percentDecoded
        }
        read(authority: value("host") ?? [])
        read(folders: value("path") ?? [])
        scheme = value("scheme")?.lowercased.text
        port = value("port")?.text ?? port
    }

    private mutating func read(authority: ArraySlice<UInt8>) {
        let hasPort = authority.parts(":").count == 2 && !authority.contains(UInt8(ascii: "@"))
        var name = hasPort ? authority.cut(at: ":").before : authority
        var number = hasPort ? authority.cut(at: ":").after : nil
        if authority.first == UInt8(ascii: "["), case (let inside, let after?) = authority.cut(at: "]") {
            name = inside.dropFirst()
            number = after.cut(at: ":").after
        }
        if name.last == UInt8(ascii: ".") { name = name.dropLast() }
        host = name.lowercased.text
        port = number?.isEmpty == false ? number?.text : nil
    }

    private mutating func read(folders: ArraySlice<UInt8>) {
        let names = folders.parts("/").map { $0.text }.filter { !["", ".", "..", "index.html"].contains($0) }
        path = names.reduce("") { "\($0)/\($1)" }
    }
}

extension ArraySlice<UInt8> {
    fileprivate var isIPv4: Bool {
        let numbers = parts(".")
        return numbers.count == 4 && numbers.allSatisfy { $0.number.map { $0 <= 255 } == true }
    }

    fileprivate var isIPv6: Bool {
        var groups = parts(":")
        if groups.last?.isIPv4 == true { groups.replaceSubrange((groups.count - 1)..., with: [[48], [48]]) }
        // At either end, "::" leaves two empty groups, of which one counts.
        if starts(with: "::".utf8) {
            groups.removeFirst()
        } else if groups.first?.isEmpty == true {
            return false
        }
        if reversed().starts(with: "::".utf8) {
            groups.removeLast()
        } else if groups.last?.isEmpty == true {
            return false
        }
        let gaps = groups.count { $0.isEmpty }
        return groups.allSatisfy { $0.count <= 4 && $0.allSatisfy { $0.hexValue != nil } }
            && (gaps == 0 ? groups.count == 8 : gaps == 1 && groups.count <= 8)
    }
}
