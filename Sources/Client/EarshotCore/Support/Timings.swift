import EarshotModel

/// How long every shell waits in performing the core's effects.
public enum Timings {
    /// How long a server may be silent.
    public static let requestTimeout: Milliseconds = 20_000
    /// For asking whether the server can be reached.
    public static let probeTimeout: Milliseconds = 8000
    /// The server may have to convert a whole track before it can give its hashes.
    public static let manifestTimeout: Milliseconds = 15 * 60 * 1000
    /// How long closing waits for the last changes to reach the server.
    public static let deliveryTimeout: Milliseconds = 2000
    /// A sign-out does not wait long for a server that may be out of reach.
    public static let signOutTimeout: Milliseconds = 4000
    /// Many segments may be saved in a second, and the cache is told at most this often.
    public static let diskReportInterval: Milliseconds = 250
}
