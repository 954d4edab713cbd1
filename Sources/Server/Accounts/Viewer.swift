import EarshotAPI
import EarshotModel

/// Who is asking. Every read of the library takes one, and shows only what it may see.
public struct Viewer: Sendable {
    /// Music folders, by their numbers in the library.
    public enum Roots: Sendable {
        case all
        case only(Set<Int64>)

        public func allow(_ root: Int64) -> Bool {
            if case .only(let roots) = self { roots.contains(root) } else { true }
        }
    }

    public let user: User
    public let roots: Roots

    public init(user: User, roots: Roots = .all) {
        self.user = user
        self.roots = roots
    }

    public init(_ member: Member) {
        self.init(user: member.user, roots: member.rights.folders.map { .only(Set($0)) } ?? .all)
    }

    /// The same user, looking at no more than one root.
    public func within(root: Int64) -> Viewer {
        Viewer(user: user, roots: .only(roots.allow(root) ? [root] : []))
    }
}

/// One sign-in on one device.
public struct DeviceSession: Sendable {
    public let id: SessionID
    public let viewer: Viewer
}
