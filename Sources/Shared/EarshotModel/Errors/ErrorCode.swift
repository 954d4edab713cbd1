/// Why the server refused a request.
public enum ErrorCode: String, NamedCases {
    public static let typeName = "ErrorCode"

    case badRequest
    case unusableUsername
    case unusablePassword
    case signInNeeded
    case wrongPassword
    case wrongCode
    case wrongPasskey
    case notEnoughCredits
    case notAllowed
    /// A password came over plain HTTP from the internet.
    case httpsNeeded
    case ownerOnly
    case wrongCreditCode
    case wrongSetupCode
    case notFound
    case fileMissing
    case withheld
    case wrongMethod
    case alreadySetUp
    case nameTaken
    case audioChanged
    case draftChanged
    case limitReached
    case readOnly
    case cannotMerge
    case notMerged
    case notSetUp
    case preconditionFailed
    case tooLarge
    case pictureTooLarge
    case rangeNotSatisfiable
    case cannotConvert
    case notAPicture
    case notAudio
    case notAFeed
    case noQRCode
    case privateAddress
    case deadAddress
    case serviceDown
    case serviceBusy
    case serviceRefused
    case tooManyAttempts
    case serverFault
    /// The server's disk is full or read-only.
    case cannotStore

    /// The HTTP status that goes with it.
    public var status: Int {
        switch self {
        case .badRequest, .unusableUsername, .unusablePassword: 400
        case .signInNeeded, .wrongPassword, .wrongCode, .wrongPasskey: 401
        case .notEnoughCredits: 402
        case .notAllowed, .ownerOnly, .wrongCreditCode, .wrongSetupCode, .httpsNeeded: 403
        case .notFound, .fileMissing, .withheld: 404
        case .wrongMethod: 405
        case .alreadySetUp, .audioChanged, .draftChanged, .limitReached, .readOnly: 409
        case .cannotMerge, .notMerged, .notSetUp, .nameTaken: 409
        case .preconditionFailed: 412
        case .tooLarge, .pictureTooLarge: 413
        case .rangeNotSatisfiable: 416
        case .cannotConvert, .notAPicture, .notAudio, .notAFeed, .noQRCode: 422
        case .privateAddress, .deadAddress: 422
        // Not 502 or 503, which clients take to mean that this server is away.
        case .serviceDown, .serviceBusy, .serviceRefused: 424
        case .tooManyAttempts: 429
        case .serverFault: 500
        case .cannotStore: 507
        }
    }
}

#if !hasFeature(Embedded)
    extension ErrorCode: Codable {}
#endif
