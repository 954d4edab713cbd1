/// The underlying cause of a failed request, job, backup, episode or file, for a client to translate.
///
/// `serviceMessage`, `systemMessage` and `quoted` hold the words of an outside service, a program or the operating
/// system. Causes are stored, so a case is never renamed.
public enum FailureCause: Equatable, Sendable {
    // MARK: Requests to other servers

    case privateAddress
    case unknownHost
    case connectionRefused
    case timedOut
    case untrustedCertificate
    case tooManyRequests
    case httpStatus(status: Int, serviceMessage: String?)
    case invalidAddress
    case invalidResponse
    case wrongService
    case noSearchResults
    case searchEnginesFailed(serviceMessage: String)
    case jsonFormatOff
    case contactNeeded(status: Int, serviceMessage: String?)

    // MARK: Programs

    case programMissing(program: String)
    case programNotStarted(program: String, systemMessage: String)
    case programExited(status: Int)
    case programCrashed(signal: Int)
    case tooMuchOutput
    case chromaprintMissing

    // MARK: Storage

    case diskFull
    case diskReadOnly
    case permissionDenied
    case fileNotFound
    case databaseDamaged
    case musicFolderUnavailable(path: String)
    case noRoomForBackup(megabytes: Int)
    case backupCheckFailed

    // MARK: The content of files

    case tooLarge(megabytes: Int)
    case fileEmpty
    case fileDamaged
    case fileProtected
    case formatUnsupported
    case video
    case tooManyEntries(limit: Int)
    case invalidRules(problem: QueryProblem)

    // MARK: Cue sheets

    case cueTimeInvalid(line: Int, text: String)
    case cueIndexMissing(track: Int)
    case cueTrackOutOfOrder(track: Int)
    case cueHasNoTracks
    case cueHasTooManyTracks(limit: Int)
    case cueFileLineMissing
    case cueFileNotFound(file: String)
    case cueTracksOutOfOrder(file: String)
    case cueTrackPastEnd(track: Int, file: String)

    // MARK: Creating episodes

    case interrupted(times: Int)
    case pythonMissing
    case voiceNotOnHub(host: String, voice: String)
    case voiceNotInstalled
    case noVoiceForLanguage
    case voiceSilent
    case noSoundForLine(text: String)

    // MARK: Anything else

    case quoted(text: String)
}

#if !hasFeature(Embedded)
    extension FailureCause: DecodableUnion {}
#endif
