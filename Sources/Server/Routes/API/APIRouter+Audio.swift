import EarshotAPI
import HTTPServer
import Library
import Streaming

extension APIRouter {
    mutating func addAudioRoutes(_ services: Services) {
        add(API.audio) { call in
            if call.parameters.item.outside?.kind == .station {
                return try await services.broadcast(of: call.parameters.item, for: call.viewer)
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
    fileprivate static func immutable(_ rendition: Rendition) -> Response {
        .immutable(rendition.content, type: rendition.mediaType, version: rendition.edition)
    }
}
