import EarshotAPI
import EarshotModel

extension Optional {
    public func orThrow(_ error: APIError) throws -> Wrapped {
        guard let self else { throw error }
        return self
    }

    public func orNotFound(_ kind: LibraryContentKind) throws -> Wrapped {
        guard let self else { throw APIError(.notInLibrary(kind: kind)) }
        return self
    }
}
