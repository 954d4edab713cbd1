import Database

/// A write transaction on behalf of a viewer. Other modules add their changes to it.
public struct CatalogEditor {
    /// Sees what the transaction has changed so far.
    public let library: CatalogReader

    public var db: Connection { library.db }
}
