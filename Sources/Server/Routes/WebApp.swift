import Networking
import SystemSupport

/// The web app's files, which anyone may fetch.
public struct WebApp: Sendable {
    /// Only the app's own code runs. It may talk to any server, because it is not tied to its origin.
    private static let policy = [
        "default-src 'self'", "script-src 'self' 'wasm-unsafe-eval'", "connect-src *", "media-src * blob:",
        "img-src 'self' data: blob:", "object-src 'none'", "base-uri 'none'", "form-action 'none'",
        "frame-ancestors 'none'",
    ].joined(separator: "; ")

    let files: StaticFolder

    /// Blocks while it reads the folder.
    public init(folder: FilePath) throws {
        files = try StaticFolder(folder)
    }

    func response(to request: Request) -> Response? {
        let segments = request.target.segments
        guard request.isRead, var response = files[segments.isEmpty ? ["index.html"] : segments] else {
            return nil
        }
        // The name of an asset holds a hash of its content.
        response.headers["Cache-Control"] =
            segments.first == "assets" ? "max-age=31536000, immutable" : "no-cache"
        response.headers["Content-Security-Policy"] = Self.policy
        response.headers["Referrer-Policy"] = "no-referrer"
        return response
    }
}
