import EarshotModel

/// The order of signing out. A shell reports each step as over however it went, so the last is always reached.
public struct SignOut: Sendable {
    public enum Step: String, NamedCases {
        public static let typeName = "SignOutStep"

        /// First, so that the player does not run into a dead token.
        case stopPlayback
        /// While there is still a token to do it with.
        case tellServer
        case clearToken
        /// All but the changes that the server has yet to get, which wait for the same user's next sign-in.
        case eraseDevice
    }

    public private(set) var step: Step?

    public init() {}

    /// `nil` if it has begun already.
    public mutating func begin() -> Step? {
        guard step == nil else { return nil }
        step = Step.allCases.first
        return step
    }

    /// The next step, if that was the current one and not the last.
    public mutating func finish(_ finished: Step) -> Step? {
        guard finished == step else { return nil }
        step = Step.allCases.drop { $0 != finished }.dropFirst().first
        return step
    }
}
