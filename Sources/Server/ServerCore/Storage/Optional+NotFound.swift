import EarshotAPI

extension Optional {
    public func orThrow(_ error: APIError) throws -> Wrapped {
        guard let self else { throw error }
        return self
    }

    public func orNotFound(_ what: String) throws -> Wrapped {
        guard let self else { throw APIError(.notFound, "The library has no such \(what).") }
        return self
    }
}
