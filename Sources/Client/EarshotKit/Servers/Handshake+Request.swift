import Foundation

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

extension Handshake {
    private static let timeout: TimeInterval = 8
    private static let replyLimit = 64 * 1024

    /// Makes the call, with no credential.
    func ask() async -> Answer {
        guard let url = URL(string: url) else { return .silence }
        var request = URLRequest(url: url)
        request.timeoutInterval = Self.timeout
        do {
            let reply = try await HTTPTransport.send(request)
            guard
                let health = try? await JSONDecoder().decode(
                    Health.self, from: reply.collect(atMost: Self.replyLimit))
            else { return .other(status: reply.head.statusCode) }
            return .health(app: health.app, id: health.id, proof: health.proof)
        } catch {
            return ConnectionProblem(error) == .certificate ? .distrust : .silence
        }
    }
}
