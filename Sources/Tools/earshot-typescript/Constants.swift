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
            "playlistCommentLengthLimit": "\(Playlist.commentLengthLimit)",
            "playlistLengthLimit": "\(Entry.countLimit)",
            "pageLengthLimit": "\(PageRequest.longest)",
            "ruleDepthLimit": "\(LibraryQuery.depthLimit)",
            "highestRating": "\(Mark.highestRating)",
            "songsListID": quoted(ListID.songs.rawValue),
            "albumsListID": quoted(ListID.albums.rawValue),
            "fieldKinds": table(of: QueryField.allCases) { quoted($0.kind.rawValue) },
            "comparisonsByKind": table(of: FieldKind.allCases) { "\($0.comparisons.map(\.rawValue))" },
            "countsDays": table(of: RuleComparison.allCases) { "\($0.countsDays)" },
            "listFlags": "\(ListChoice.Flag.allCases.map(\.rawValue)) as const",
            "ruleTemplates": "\(RuleTemplate.allCases.map(\.rawValue)) as const",
            "segmentLength": "\(Manifest.segmentLength)",
            "retryDelays": "\(Backoff.schedule)",
            "speeds": "\(SpeechSettings.speeds)",
            "skipLengths": "\(SpeechSettings.skipLengths)",
            "importGigabyteLimit": "\(ImportFiles.fileByteLimit >> 30)",
            "importFileLimit": "\(ImportFiles.countLimit)",
            "importDecisionLimit": "\(ImportReview.decisionLimit)",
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
            "faultsByErrorCode": table(of: ErrorCode.allCases) { quoted(Fault(code: $0).rawValue) },
        ]
    }

    private static func table<Key: NamedCases>(of keys: [Key], _ value: (Key) -> String) -> String {
        let rows = keys.map { "  \($0.rawValue): \(value($0)),\n" }
        return "{\n\(rows.joined())} as const"
    }

    private static func quoted(_ text: String) -> String {
        "\"\(text)\""
    }
}
