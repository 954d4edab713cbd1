import Networking
import Streaming

extension Response {
    /// `respond` says how a rendition may be cached. Live audio never is.
    init(_ content: AudioContent, ifRendition respond: (Rendition) -> Response) {
        switch content {
        case .rendition(let rendition):
            self = respond(rendition)
        case .live(let audio):
            self.init(
                headers: ["Content-Type": audio.mediaType, "X-Accel-Buffering": "no"],
                body: .stream(audio.chunks))
            isPaced = true
        }
    }
}
