import EarshotAPI
import EarshotCore
import EarshotModel

/// Prints the web app's view of the API and of the core as one TypeScript module.
@main
enum Generator {
    static func main() throws {
        let endpoints = try API.all.map { (endpoint: $0, signature: try $0.signature()) }
        let schemas =
            try (BridgeSchemas.roots + [Schema(of: ErrorReply.self)]).flatMap(\.declarations)
            + endpoints.flatMap(\.signature.declarations)

        print("// Generated from the Swift declarations by earshot-typescript. Do not edit.\n")
        print(try TypeScript.declarations(schemas))
        print("export interface Endpoints {")
        for (endpoint, signature) in endpoints { print("  \(endpoint.name): \(type(of: signature));") }
        print("}\n\nexport const routes = {")
        for (endpoint, _) in endpoints {
            print(
                "  \(endpoint.name): { method: \"\(endpoint.method.rawValue)\", path: \"\(endpoint.path)\" },"
            )
        }
        print("} as const;\n\nexport const mediaTokenParameter = \"\(API.mediaTokenParameter)\";")
        print("export const playlistNameLengthLimit = \(Playlist.nameLengthLimit);")
        print("export const segmentLength = \(Manifest.segmentLength);")
        print("export const retryDelays = \(Backoff.schedule);")
        print("export const speeds = \(SpeechSettings.speeds);")
        print("export const skipLengths = \(SpeechSettings.skipLengths);")
        print("export const topicLengthLimit = \(NewEpisode.topicLengthLimit);")
        print("export const sourceLimit = \(NewEpisode.sourceLimit);")
        print("export const documentByteLimit = \(NewEpisode.fileByteLimit);")
        print("export const pictureByteLimit = \(NewPicture.byteLimit);")
        print("export const songByteLimit = \(Possession.fileByteLimit);")
        print("export const cropWhole = \(Crop.whole);")
        print("export const tagLengthLimit = \(TagField.lengthLimit);")
        print("export const hostNameLengthLimit = \(Host.nameLengthLimit);")
        print("export const scriptLineLengthLimit = \(ScriptLine.lengthLimit);")
        print("export const outsidePicturePrefix = \"\(API.outsidePicturePrefix)\";")
        print("export const qrPictureSideLimit = \(GreyPicture.sideLimit);")
        print("export const suggestionCount = \(SearchResults.suggestionCount);")
    }

    private static func type(of signature: Signature) -> String {
        let reply =
            switch signature.reply {
            case .nothing: "undefined"
            case .json(let schema): TypeScript.reference(to: schema)
            case .content, .events: "never"
            }
        let body = signature.body.map(TypeScript.reference) ?? "undefined"
        return "{ parameters: \(TypeScript.object(signature.parameters)); body: \(body); reply: \(reply) }"
    }
}
