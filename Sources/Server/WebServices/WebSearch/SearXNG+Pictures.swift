import EarshotAPI
import EarshotModel
import Networking
import Text

extension SearXNG {
    /// Throws an `APIError`.
    public func pictures(of topic: String) async throws -> [PictureCandidate] {
        let reply: Reply<Picture> = try await http.search(
            Self.name, request(["q": topic, "categories": "images", "format": "json"]))
        if let blockage = reply.blockage {
            let cause = FailureCause.searchEnginesFailed(serviceMessage: blockage)
            var error = APIError(.serviceRefused(service: Self.name, cause: cause))
            error.serviceMessage = blockage
            throw error
        }
        return reply.results.compactMap(\.candidate)
    }

    struct Picture: Decodable {
        enum CodingKeys: String, CodingKey {
            case title, url, resolution
            case image = "img_src"
            case thumbnail = "thumbnail_src"
        }

        let title: String?
        let url: String?
        let image: String?
        let thumbnail: String?
        /// Each engine writes it in its own way, such as "600 x 600".
        let resolution: String?

        var candidate: PictureCandidate? {
            guard let image = Self.address(image) else { return nil }
            var candidate = PictureCandidate(
                address: image.description, thumbnail: (Self.address(thumbnail) ?? image).description,
                title: title?.flattened.shortened(to: 200) ?? "", detail: (Self.address(url) ?? image).host)
            let sides = resolution?.split { !$0.isNumber }.compactMap { Int($0) } ?? []
            if sides.count == 2 { candidate.size = PictureSize(width: sides[0], height: sides[1]) }
            return candidate
        }

        private static func address(_ text: String?) -> WebAddress? {
            guard let text, text.hasPrefix("http") || text.hasPrefix("//") else { return nil }
            return WebAddress(text.hasPrefix("//") ? "https:\(text)" : text)
        }
    }
}
