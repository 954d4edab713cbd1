import EarshotModel

/// A stretch of a longer list.
public struct Page<Element: Codable & Sendable>: Codable, Sendable {
    public let items: [Element]
    public let offset: Int
    /// The length of the whole list.
    public let total: Int

    public init(items: [Element], offset: Int, total: Int) {
        self.items = items
        self.offset = offset
        self.total = total
    }
}

/// Which stretch of a list to return: by default the first 100.
public struct PageRequest: Codable, Sendable {
    public static let longest = 1000

    public let offset: Int
    public let limit: Int

    public init(offset: Int = 0, limit: Int = 100) {
        self.offset = offset
        self.limit = limit
    }

    public init(from decoder: any Decoder) throws {
        let standard = PageRequest()
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        offset = try fields.decodeIfPresent(Offset.self, forKey: .offset)?.value ?? standard.offset
        limit = try fields.decodeIfPresent(Limit.self, forKey: .limit)?.value ?? standard.limit
    }

    private enum CodingKeys: CodingKey { case offset, limit }

    private struct Offset: BoundedParameter {
        static let bounds: ClosedRange<Int64> = 0...1_000_000_000
        let value: Int
    }

    private struct Limit: BoundedParameter {
        static let bounds: ClosedRange<Int64> = 1...Int64(PageRequest.longest)
        let value: Int
    }
}

/// The parameters of a list that belongs to something, such as an album's tracks.
public struct Paged<Subject: Codable & Sendable>: Codable, Sendable {
    public let subject: Subject
    public let page: PageRequest

    public init(_ subject: Subject, _ page: PageRequest = PageRequest()) {
        self.subject = subject
        self.page = page
    }

    public init(from decoder: any Decoder) throws {
        subject = try Subject(from: decoder)
        page = try PageRequest(from: decoder)
    }

    public func encode(to encoder: any Encoder) throws {
        try subject.encode(to: encoder)
        try page.encode(to: encoder)
    }
}
