import EarshotAPI
import EarshotCore
import EarshotModel

/// The limits and tables of the API and the core that the web app uses, as TypeScript expressions.
enum Constants {
    static var all: KeyValuePairs<String, String> {
        [
            "mediaTokenParameter": quoted(API.mediaTokenParameter),
            "outsidePicturePrefix": quoted(API.outsidePicturePrefix),
            "playlistNameLengthLimit": "\(Playlist.nameLengthLimit)",
            "segmentLength": "\(Manifest.segmentLength)",
            "retryDelays": "\(Backoff.schedule)",
            "speeds": "\(SpeechSettings.speeds)",
            "skipLengths": "\(SpeechSettings.skipLengths)",
            "topicLengthLimit": "\(NewEpisode.topicLengthLimit)",
            "sourceLimit": "\(NewEpisode.sourceLimit)",
            "documentByteLimit": "\(NewEpisode.fileByteLimit)",
            "pictureByteLimit": "\(NewPicture.byteLimit)",
            "songByteLimit": "\(Possession.fileByteLimit)",
            "cropWhole": "\(Crop.whole)",
            "tagLengthLimit": "\(TagField.lengthLimit)",
            "hostNameLengthLimit": "\(Host.nameLengthLimit)",
            "scriptLineLengthLimit": "\(ScriptLine.lengthLimit)",
            "qrPictureSideLimit": "\(GreyPicture.sideLimit)",
            "suggestionCount": "\(SearchResults.suggestionCount)",
            "requestTimeout": "\(Timings.requestTimeout)",
            "probeTimeout": "\(Timings.probeTimeout)",
            "manifestTimeout": "\(Timings.manifestTimeout)",
            "deliveryTimeout": "\(Timings.deliveryTimeout)",
            "signOutTimeout": "\(Timings.signOutTimeout)",
            "diskReportInterval": "\(Timings.diskReportInterval)",
            "serverEventKinds": "\(ServerEventKind.allCases.map(\.rawValue))",
            "faultsByErrorCode": faultsByErrorCode,
        ]
    }

    private static var faultsByErrorCode: String {
        let rows = ErrorCode.allCases.map { "  \($0.rawValue): \(quoted(Fault(code: $0).rawValue)),\n" }
        return "{\n\(rows.joined())} as const"
    }

    private static func quoted(_ text: String) -> String {
        "\"\(text)\""
    }
}
