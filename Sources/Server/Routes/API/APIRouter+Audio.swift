import EarshotAPI
import Library
import Networking
import Streaming

extension APIRouter {
    mutating func addAudioRoutes(_ services: Services) {
        add(API.audio) { call in
            let content = try await services.renditions.content(
                call.parameters, for: call.viewer,
                urgency: call.request.method == "HEAD" ? .background : .interactive)
            return Response(content) { .immutable($0) }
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
