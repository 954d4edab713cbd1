import Database
import EarshotAPI
import SystemSupport

extension APIError {
    /// For a write that the disk has refused. `nil` for any other failure.
    public init?(storing error: any Error) {
        switch (error as? DatabaseError)?.obstacle ?? (error as? FileError)?.code.obstacle {
        case .diskFull: self.init(.diskFull)
        case .readOnly: self.init(.diskReadOnly)
        case nil: return nil
        }
    }
}
