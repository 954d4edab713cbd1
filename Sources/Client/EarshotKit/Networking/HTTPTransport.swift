import Foundation
import Synchronization

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// HTTP with no cookies, no cache and no redirects, whose replies can be read as they arrive.
final class HTTPTransport: NSObject, URLSessionDataDelegate, Sendable {
    typealias Reply = StreamedReply<HTTPURLResponse>

    /// All servers share one pool of connections. It holds no credential.
    private static let session = {
        let configuration = URLSessionConfiguration.ephemeral
        configuration.urlCache = nil
        configuration.httpCookieStorage = nil
        // Three downloads, a preload, two tracks, the event stream and the calls.
        configuration.httpMaximumConnectionsPerHost = 12
        return URLSession(configuration: configuration, delegate: delegate, delegateQueue: nil)
    }()
    private static let delegate = HTTPTransport()

    private let listeners = Mutex<[Int: Reply.Parts.Continuation]>([:])

    /// Returns when the head has arrived.
    static func send(_ request: URLRequest) async throws -> Reply {
        try Task.checkCancellation()
        let task = session.dataTask(with: request)
        let (parts, listener) = Reply.Parts.makeStream()
        delegate.listeners.withLock { $0[task.taskIdentifier] = listener }
        listener.onTermination = { ending in
            delegate.listeners.withLock { $0[task.taskIdentifier] = nil }
            if case .cancelled = ending { task.cancel() }
        }
        task.resume()
        return try await Reply(parts)
    }

    func urlSession(
        _: URLSession, dataTask: URLSessionDataTask, didReceive response: URLResponse,
        completionHandler: @escaping @Sendable (URLSession.ResponseDisposition) -> Void
    ) {
        if let head = response as? HTTPURLResponse { listener(of: dataTask)?.yield(.head(head)) }
        completionHandler(.allow)
    }

    func urlSession(_: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
        listener(of: dataTask)?.yield(.bytes(data))
    }

    func urlSession(_: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?) {
        listener(of: task)?.finish(
            throwing: error ?? (task.response == nil ? URLError(.badServerResponse) : nil))
    }

    /// A token must not follow a redirect to a host that has not proved itself.
    func urlSession(
        _: URLSession, task: URLSessionTask, willPerformHTTPRedirection response: HTTPURLResponse,
        newRequest _: URLRequest, completionHandler: @escaping @Sendable (URLRequest?) -> Void
    ) {
        listener(of: task)?.yield(.head(response))
        listener(of: task)?.finish()
        completionHandler(nil)
    }

    private func listener(of task: URLSessionTask) -> Reply.Parts.Continuation? {
        listeners.withLock { $0[task.taskIdentifier] }
    }
}

extension ConnectionProblem {
    /// What a failure of the transport says about an address.
    init(_ error: any Error) {
        let codes: [URLError.Code] = [
            .secureConnectionFailed, .serverCertificateUntrusted, .serverCertificateHasBadDate,
            .serverCertificateHasUnknownRoot, .serverCertificateNotYetValid,
        ]
        // On Linux, Foundation passes on only libcurl's words.
        func mentions(_ words: String...) -> Bool {
            words.contains(where: error.localizedDescription.contains)
        }
        let isAboutTLS = mentions("SSL", "TLS", "certificate") && !mentions("SSL_read", "SSL_write")
        let isDistrust = isAboutTLS || (error as? URLError).map { codes.contains($0.code) } == true
        self = isDistrust ? .certificate : .unreachable
    }
}
