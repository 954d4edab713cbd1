import Database
import EarshotAPI
import SystemSupport

extension APIError {
    /// For a write that the disk has refused. `nil` for any other failure.
    public init?(storing error: any Error) {
        switch (error as? DatabaseError)?.obstacle ?? (error as? FileError)?.code.obstacle {
        case .diskFull:
            self.init(
                .cannotStore,
                "The server's disk is full, so this was not saved. Free some space, and try again.")
        case .readOnly:
            self.init(
                .cannotStore, "The server's data folder is read-only, so this was not saved. Check its drive."
            )
        case nil:
            return nil
        }
    }
}
