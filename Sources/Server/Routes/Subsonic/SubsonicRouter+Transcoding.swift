import Foundation
import Listening
import Networking
import Streaming

extension SubsonicRouter {
    /// Far more than any app's list of formats takes.
    private static let capabilitiesByteLimit = 256 * 1024

    /// The `transcoding` extension, in which the server chooses a form from what the app says that it can play.
    mutating func addTranscodingRoutes() {
        let services = services

        answer("getTranscodeDecision", as: "transcodeDecision") { call in
            let recording = try await services.musicLibrary.read(for: call.viewer) {
                try $0.recording(call.arguments.id("mediaId"))
            }
            guard call.body.count <= Self.capabilitiesByteLimit,
                let app = try? JSONDecoder().decode(AppCapabilities.self, from: Data(call.body))
            else {
                throw SubsonicError(
                    .missingParameter, "Send the app's capabilities as ClientInfo JSON in a POST request.")
            }
            let source = StreamFormat(of: recording.item, in: recording.file)
            let decision = TranscodeDecision(playing: source, in: app)
            let isImpossible = !decision.objections.isEmpty && decision.transcoded == nil
            return [
                "canDirectPlay": decision.objections.isEmpty, "canTranscode": decision.transcoded != nil,
                "transcodeReason": decision.objections,
                "transcodeParams": decision.transcoded?.conversion.name,
                "errorReason": isImpossible
                    ? "This server transcodes to MP3, AAC, Opus and FLAC over HTTP, and the app supports none of them."
                    : nil,
                "sourceStream": Element(source),
                "transcodeStream": decision.transcoded.map { Element($0.format) },
            ]
        }
        send("getTranscodeStream") { call in
            let item = try await services.musicLibrary.read(for: call.viewer) {
                try $0.recording(call.arguments.id("mediaId"))
            }.item
            guard let conversion = try Conversion(named: call.arguments.required("transcodeParams")) else {
                throw SubsonicError(
                    .generic, "The parameter \"transcodeParams\" must come from getTranscodeDecision.")
            }
            let preferences = try Conversion.Preferences(
                exactly: conversion, offset: call.arguments.time("offset") ?? 0)
            return .revalidated(
                try await services.renditions.current(item.id, as: preferences, for: call.viewer))
        }
    }
}

extension Element {
    fileprivate init(_ format: StreamFormat) {
        self = [
            "protocol": "http", "container": format.container, "codec": format.codec,
            "audioChannels": format.channels,
            "audioBitrate": format.bitsPerSecond, "audioSamplerate": format.sampleRate,
            "audioBitdepth": format.bitDepth,
        ]
    }
}
