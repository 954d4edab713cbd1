import EarshotAPI
import Files
import HTTPClient
import Processes

extension HTTPClient {
    /// Many sites turn away whatever does not start its name as a browser does.
    init(allowsPrivateAddresses: Bool) {
        self.init(
            userAgent:
                "Mozilla/5.0 (compatible; \(API.appName)/\(API.version); a self-hosted podcast studio)",
            allowsPrivateAddresses: allowsPrivateAddresses)
    }
}

extension Command {
    /// This program itself, so that its version always matches.
    static let pageWorker = Command(CurrentProcess.executable, [FilePath(Invocation.readPageWord)])
}
