/// Exactly why the server refused a request, with the values that a client needs to say so in its own language.
///
/// Each reason has one `ErrorCode` and one English message. Some are stored, so a case is never renamed.
public enum ErrorReason: Equatable, Sendable {
    // MARK: Accounts

    case passwordLength(minimum: Int, maximum: Int)
    case wrongSetupLink
    case alreadySetUp
    case appPasswordNameLength(limit: Int)
    case tooManyAppPasswords(limit: Int)
    case usernameLength(limit: Int)
    case usernameTaken
    case tooManyUsers(limit: Int)
    case userNotFound
    case ownerPermissionsFixed
    case ownPasswordNotResettable
    case ownerNotRemovable
    case musicFolderNotFound
    case tooManyPasskeys(limit: Int)
    case passkeyNotAdded
    case passkeyNotAccepted
    case signInBusy
    case tooManyFailedAttempts(seconds: Int)
    case qrReaderBusy
    case noQRCode
    case wrongPassword
    case signInCodeExpired
    case signInNeeded
    case ownerOnly
    case editingNotAllowed
    case creatingNotAllowed
    case httpsNeeded(secureAddress: String?, trustAddress: String?)

    // MARK: Library

    case notInLibrary(kind: LibraryContentKind)
    case coverNotDisplayable(file: String)
    case coverUnreadable(file: String, cause: FailureCause)
    case coverChanged
    case fileUnreadable(file: String, cause: FailureCause)
    case chaptersUnreadable(file: String)
    case linkToOtherContent(file: String)
    case linkToOtherFolder(file: String)
    case searchTooLong(limit: Int)
    case searchEmpty
    case jobNotFound

    // MARK: Playlists and the queue

    case playlistUnavailable
    case commentTooLong(limit: Int)
    case playlistIsFromFile
    case tooManyPlaylists(limit: Int)
    case playlistFileTooLong(limit: Int)
    case playlistFull(limit: Int)
    case playlistNameLength(limit: Int)
    case favouritesFixed
    case invalidRules(problem: QueryProblem)
    case notASmartPlaylist
    case smartPlaylistEntriesFixed
    case changeTooOld
    case queueFull(limit: Int)

    // MARK: Playback

    case audioChanged
    case episodeRecreated
    case converterUnavailable(cause: FailureCause)
    case conversionFailed(file: String)
    case webPageInsteadOfAudio(host: String)
    case audioEmptyOrTooLarge(gigabytes: Int)

    // MARK: Podcasts and radio

    case episodeNotFound
    case seriesNotFound
    case subscriptionNotFound
    case episodeAudioMissing
    case notOPML
    case notAFeed(host: String)
    case feedHasNoEpisodes
    case tooManySubscriptions(limit: Int)
    case feedsStillLoading
    case tooManyStreams(limit: Int)
    case tooManyStations(limit: Int)
    case stationProtected
    case stationFormatUnsupported(host: String)
    case stationNeedsFFmpeg
    case stationHasNoAudio(host: String)
    case stationListHasNoStream
    case invalidAddress(kind: WebAddressKind)
    case privateAddress(host: String)
    case fetchFailed(host: String, cause: FailureCause)

    // MARK: Creating episodes

    case uploadTooLarge(megabytes: Int)
    case tooManyUploads
    case uploadNotFound
    case scriptLanguageUnknown
    case topicTooLong(limit: Int)
    case tooManySources(limit: Int)
    case sourceNeeded
    case topicOrSourceNeeded
    case episodeLength(minutes: Int)
    case hostNames(limit: Int)
    case sectionNotRewritable
    case tooManyRewrites(limit: Int)
    case draftChanged
    case sectionNeeded
    case lineNeeded
    case titleNotInSources(title: String)
    case invalidLine(limit: Int)
    case titleLength(limit: Int)
    case sourcesNotReadYet
    case tooManySeries(limit: Int)
    case tooManyDrafts(limit: Int)
    case voiceSampleFailed(cause: FailureCause?)
    case voiceNotFound(voice: String)
    case notEnoughCredits(needed: Int, balance: Int)
    case creditAmount(limit: Int)
    case wrongCreditCode
    case scriptLineHasNoSpeaker(line: Int)
    case scriptLineTooLong(line: Int, limit: Int)
    case scriptEmpty
    case scriptTooLong(sections: Int, lines: Int)
    case tooManySpeakers(line: Int, name: String, speakers: [String], limit: Int)

    // MARK: Editing the library

    case sortNameTooLong(limit: Int)
    case trackRemoved
    case tooManyTracksToEdit(limit: Int)
    case copyIncomplete(title: String)
    case sameAlbum
    case albumsInDifferentFolders
    case noMergedAlbum
    case sameArtist
    case placeholderArtist(name: String)
    case noMergedArtist
    case tagTooLong(field: TagField, limit: Int)
    case tagEmpty(field: TagField)
    case invalidOriginalDate
    case tagOutOfRange(field: TagField, minimum: Int, maximum: Int)
    case audioUnreadable(file: String, cause: FailureCause)
    case chromaprintMissing
    case recordingChosenTwice
    case nameTooLong(limit: Int)
    case titleOrArtistNeeded
    case pictureAddressIncomplete
    case invalidPictureAddress
    case pictureOnPrivateNetwork(host: String)
    case pictureFetchFailed(host: String, cause: FailureCause)
    case pictureTooLarge(megabytes: Int)
    case pictureHasTooManyPixels(megapixels: Int)
    case notAPicture

    // MARK: Imports

    case importNotFound
    case importChanged
    case importInterrupted
    case importUserNeeded
    case importEmpty(file: String)
    case importFormatUnknown(file: String)
    case importIsSpreadsheet(file: String)
    case importEncrypted(file: String)
    case importDamaged(file: String, line: Int?)
    case importDateInvalid(file: String, line: Int, text: String)
    case importDateAmbiguous(file: String, line: Int, text: String)
    case importTooLarge(file: String, gigabytes: Int)
    case importHasTooManyFiles(limit: Int)
    case importTooLong(songs: Int, plays: Int)
    case tooManyImports(limit: Int)
    case tooManyUnfinishedImports(limit: Int)
    case notASubsonicServer(host: String)
    case subsonicPasswordWrong(host: String)
    case netEaseLinkInvalid

    // MARK: Settings

    case invalidKey(setting: ServiceSetting)
    case invalidContact
    case folderNotFound(path: String)
    case addressAndModelNeeded(setting: ServiceSetting)
    case addressNeeded
    case contextTooSmall(minimum: Int)
    case tooManyVoices(limit: Int)
    case invalidServiceAddress(setting: ServiceSetting)
    case savedAddressInvalid(address: String)

    // MARK: Outside services

    case serviceBusy(service: String, serviceMessage: String?)
    case serviceDown(service: String, cause: FailureCause)
    case serviceRefused(service: String, cause: FailureCause)
    case notAtService(service: String)
    case serviceOff(service: String)
    case gatewayNeeded(service: String)
    case newReleasesLoading
    case newReleasesNotSetUp
    case songWithheld(title: String)
    case listenBrainzTokenNeeded
    case listenBrainzTokenInvalid
    case lastFMKeysNeeded
    case lastFMKeysInvalid
    case lastFMNotApproved
    case lastFMApprovalExpired
    case acoustIDKeyNeeded
    case searxngNeeded
    case netEaseSignInNeeded
    case netEaseRefused(status: Int, serviceMessage: String?)
    case netEaseRegionBlocked(status: Int, serviceMessage: String?)
    case spotifyKeysNeeded
    case spotifyKeysInvalid(serviceMessage: String?)

    // MARK: The server

    case databaseDamaged
    case internalError
    case diskFull
    case diskReadOnly
}

#if !hasFeature(Embedded)
    extension ErrorReason: DecodableUnion {}
#endif
