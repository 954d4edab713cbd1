import EarshotAPI
import HTTPServer
import Library
import Streaming

extension APIRouter {
    mutating func addAudioRoutes(_ services: Services) {
        add(API.audio) { call in
            if call.parameters.item.outside?.kind == .station {
                let (type, audio) = try await services.discover.stations.listen(
                    to: call.parameters.item, for: call.viewer)
                return .live(audio, type: type)
            }
            let rendition = try await services.renditions.rendition(
                call.parameters, for: call.viewer,
                urgency: call.request.method == "HEAD" ? .background : .interactive)
            return .immutable(rendition)
        }
        add(API.fade) { .immutable(try await services.renditions.fade($0.parameters, for: $0.viewer)) }
        add(API.manifest) { try await services.renditions.manifest($0.parameters, for: $0.viewer) }
    }
}

extension Response {
    fileprivate static func live(_ audio: AsyncStream<[UInt8]>, type: String) -> Response {
        var response = Response(
            headers: ["Content-Type": type, "X-Accel-Buffering": "no"], body: .stream(audio))
        response.isPaced = true
        return response
    }

    fileprivate static func immutable(_ rendition: Rendition) -> Response {
        .immutable(rendition.content, type: rendition.mediaType, version: rendition.edition)
    }
}
