import EarshotAPI

/// A failure, in OpenSubsonic's terms.
struct SubsonicError: Error {
    enum Code: Int {
        case generic = 0
        case missingParameter = 10
        case wrongCredentials = 40
        case tokenNotSupported = 41
        case mechanismNotSupported = 42
        case conflictingMechanisms = 43
        case invalidKey = 44
        case notAuthorised = 50
        case notFound = 70
    }

    let code: Code
    let message: String

    init(_ code: Code, _ message: String) {
        self.code = code
        self.message = message
    }

    init(_ error: APIError) {
        let code: Code =
            switch error.code {
            case .notFound, .fileMissing: .notFound
            case .readOnly: .notAuthorised
            case .tooManyAttempts: .wrongCredentials
            case .httpsNeeded: .mechanismNotSupported
            default: .generic
            }
        self.init(code, error.message)
    }
}
