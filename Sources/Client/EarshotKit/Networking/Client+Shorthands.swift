// Calls that leave out what an endpoint does not take, and calls that take every page.

extension Client {
    /// Calls an endpoint that takes no body.
    @discardableResult
    public func call<Parameters, Reply: Decodable>(
        _ endpoint: Endpoint<Parameters, Nothing, Reply>, _ parameters: Parameters
    ) async throws -> Reply {
        try await call(endpoint, parameters, body: Nothing())
    }

    /// Calls an endpoint that takes no parameters.
    @discardableResult
    public func call<Body, Reply: Decodable>(
        _ endpoint: Endpoint<Nothing, Body, Reply>, body: Body
    ) async throws -> Reply {
        try await call(endpoint, Nothing(), body: body)
    }

    /// Calls an endpoint that takes nothing.
    @discardableResult
    public func call<Reply: Decodable>(_ endpoint: Endpoint<Nothing, Nothing, Reply>) async throws -> Reply {
        try await call(endpoint, Nothing(), body: Nothing())
    }

    /// Every page of a list.
    public func all<Element>(
        _ endpoint: Endpoint<PageRequest, Nothing, Page<Element>>
    ) async throws -> [Element] {
        try await everyPage { try await call(endpoint, $0) }
    }

    /// Every page of a list that belongs to something.
    public func all<Subject, Element>(
        _ endpoint: Endpoint<Paged<Subject>, Nothing, Page<Element>>, _ subject: Subject
    ) async throws -> [Element] {
        try await everyPage { try await call(endpoint, Paged(subject, $0)) }
    }

    private func everyPage<Element>(
        _ ask: (PageRequest) async throws -> Page<Element>
    ) async throws -> [Element] {
        var all: [Element] = []
        while true {
            let page = try await ask(PageRequest(offset: all.count, limit: PageRequest.longest))
            all += page.items
            if all.count >= page.total || page.items.isEmpty { return all }
        }
    }
}
