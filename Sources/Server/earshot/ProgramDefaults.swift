import EarshotAPI
import Networking
import Routes
import SystemSupport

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
    /// These are this program itself, so that their versions always match.
    static let tagWorker = Command(CurrentProcess.executable, [FilePath(Invocation.readTagsWord)])
    static let pageWorker = Command(CurrentProcess.executable, [FilePath(Invocation.readPageWord)])
}

extension WebApp {
    /// Where a build and a package put it.
    static func usualFolder() throws -> FilePath {
        try CurrentProcess.executable.resolved().parent.parent / "share/earshot/web"
    }
}
