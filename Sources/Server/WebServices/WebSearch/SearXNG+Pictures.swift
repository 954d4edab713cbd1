import EarshotAPI
import Networking
import Text

extension SearXNG {
    /// Throws an `APIError`.
    public func pictures(of topic: String) async throws -> [PictureCandidate] {
        let address = site.appending("search", query: ["q": topic, "categories": "images", "format": "json"])
        return try await (http.search(Self.name, Fetch(address, chosenBy: .owner)) as PicturesReply)
            .candidates
    }

    struct PicturesReply: Decodable {
        struct Result: Decodable {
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
        }

        let results: [Result]

        var candidates: [PictureCandidate] {
            results.compactMap { result in
                guard let image = Self.address(result.image) else { return nil }
                var candidate = PictureCandidate(
                    address: image.description,
                    thumbnail: (Self.address(result.thumbnail) ?? image).description,
                    title: result.title?.flattened.shortened(to: 200) ?? "",
                    detail: (Self.address(result.url) ?? image).host)
                let sides = result.resolution?.split { !$0.isNumber }.compactMap { Int($0) } ?? []
                if sides.count == 2 { candidate.size = PictureSize(width: sides[0], height: sides[1]) }
                return candidate
            }
        }

        private static func address(_ text: String?) -> WebAddress? {
            guard let text, text.hasPrefix("http") || text.hasPrefix("//") else { return nil }
            return WebAddress(text.hasPrefix("//") ? "https:\(text)" : text)
        }
    }
}
