import EarshotModel

extension FailureCause: CustomStringConvertible {
    /// In English, as a clause that follows a colon or stands in brackets.
    public var description: String {
        switch self {
        // Requests to other servers
        case .privateAddress: "it is on a private network"
        case .unknownHost: "the host was not found"
        case .connectionRefused: "the connection was refused"
        case .timedOut: "it timed out"
        case .untrustedCertificate: "its certificate is not trusted"
        case .tooManyRequests: "too many requests are waiting for it"
        case .httpStatus(let status, let serviceMessage): "HTTP \(status)\(serviceMessage.afterColon)"
        case .invalidAddress: "it is not a web address"
        case .invalidResponse: "its response is not valid"
        case .wrongService: "a different service is at that address"
        case .noSearchResults: "a test search found nothing"
        case .searchEnginesFailed(let serviceMessage): "its search engines did not answer: \(serviceMessage)"
        case .jsonFormatOff: "add json to search.formats in its settings.yml"
        case .contactNeeded(let status, let serviceMessage):
            "HTTP \(status)\(serviceMessage.afterColon); it allows more requests if the owner adds a contact under External services"
        // Programs
        case .programMissing(let program): "\(program) is not installed, or is not on the PATH"
        case .programNotStarted(let program, let systemMessage): "\(program) cannot start: \(systemMessage)"
        case .programExited(let status): "it exited with status \(status)"
        case .programCrashed(let signal): "it crashed with signal \(signal)"
        case .tooMuchOutput: "it produced too much output"
        case .chromaprintMissing: "FFmpeg was built without Chromaprint"
        // Storage
        case .diskFull: "the disk is full"
        case .diskReadOnly: "the disk is read-only"
        case .permissionDenied: "permission denied"
        case .fileNotFound: "no such file or directory"
        case .databaseDamaged: "the database is damaged"
        case .musicFolderUnavailable(let path): "the music folder \(path) cannot be read"
        case .noRoomForBackup(let megabytes): "the backup needs \(megabytes) MB more space"
        case .backupCheckFailed: "the copy failed its integrity check"
        // The content of files
        case .tooLarge(let megabytes): "it is larger than \(megabytes) MB"
        case .fileEmpty: "it is empty"
        case .fileDamaged: "it is damaged, or is not audio"
        case .fileProtected: "it is protected by DRM"
        case .formatUnsupported: "its format is not supported"
        case .video: "it is a video"
        case .tooManyEntries(let limit): "it has more than \(limit) entries"
        case .invalidRules(let problem): problem.explanation
        // Cue sheets
        case .cueTimeInvalid(let line, let text):
            "line \(line) has \"\(text)\" instead of a time such as 03:25:00"
        case .cueIndexMissing(let track): "track \(track) has no INDEX line"
        case .cueTrackOutOfOrder(let track): "track \(track) does not start after the one before it"
        case .cueHasNoTracks: "it has no audio TRACK"
        case .cueHasTooManyTracks(let limit): "it has more than \(limit) tracks"
        case .cueFileLineMissing: "it has no FILE line"
        case .cueFileNotFound(let file): "it names \"\(file)\", which is not in its folder"
        case .cueTracksOutOfOrder(let file): "the tracks of \(file) are not in order"
        case .cueTrackPastEnd(let track, let file): "track \(track) starts after the end of \(file)"
        // Creating episodes
        case .interrupted(let times): "it stopped \(times) times while making this episode"
        case .pythonMissing: "Piper needs Python with the venv module (python3-venv)"
        case .voiceNotOnHub(let host, let voice): "\(host) does not serve \(voice)"
        case .voiceNotInstalled: "it is not installed"
        case .noVoiceForLanguage: "it has no English or Chinese voice"
        case .voiceSilent: "it is silent"
        case .noSoundForLine(let text): "no sound for \"\(text)\""
        // Anything else
        case .quoted(let text): text
        }
    }
}
