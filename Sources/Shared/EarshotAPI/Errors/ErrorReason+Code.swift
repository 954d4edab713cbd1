import EarshotModel

extension ErrorReason {
    public var code: ErrorCode {
        switch self {
        case .passwordLength: .unusablePassword
        case .wrongSetupLink: .wrongSetupCode
        case .alreadySetUp: .alreadySetUp
        case .appPasswordNameLength, .musicFolderNotFound, .searchTooLong, .searchEmpty, .commentTooLong,
            .playlistNameLength, .invalidRules, .notOPML, .invalidAddress, .scriptLanguageUnknown,
            .topicTooLong, .sourceNeeded, .topicOrSourceNeeded, .episodeLength, .hostNames, .sectionNeeded,
            .lineNeeded, .titleNotInSources, .invalidLine, .titleLength, .sourcesNotReadYet, .creditAmount,
            .scriptLineHasNoSpeaker, .scriptLineTooLong, .scriptEmpty, .tooManySpeakers, .sortNameTooLong,
            .copyIncomplete, .tagTooLong, .tagEmpty, .invalidOriginalDate, .tagOutOfRange,
            .recordingChosenTwice, .nameTooLong, .titleOrArtistNeeded, .invalidKey, .invalidContact,
            .folderNotFound, .addressAndModelNeeded, .addressNeeded, .contextTooSmall, .tooManyVoices,
            .invalidServiceAddress, .listenBrainzTokenNeeded, .importChanged, .importInterrupted,
            .importUserNeeded,
            .importEmpty, .importFormatUnknown, .importIsSpreadsheet, .importEncrypted, .importDamaged,
            .importDateInvalid, .importDateAmbiguous, .netEaseLinkInvalid:
            .badRequest
        case .tooManyAppPasswords, .tooManyUsers, .tooManyPasskeys, .tooManyPlaylists, .playlistFileTooLong,
            .playlistFull, .changeTooOld, .queueFull, .tooManySubscriptions, .feedsStillLoading,
            .tooManyStreams, .tooManyStations, .uploadTooLarge, .tooManyUploads, .tooManySources,
            .tooManyRewrites, .tooManySeries, .tooManyDrafts, .scriptTooLong, .tooManyTracksToEdit,
            .importTooLarge, .importHasTooManyFiles, .importTooLong, .tooManyImports,
            .tooManyUnfinishedImports:
            .limitReached
        case .usernameLength: .unusableUsername
        case .usernameTaken: .nameTaken
        case .userNotFound, .notInLibrary, .jobNotFound, .playlistUnavailable, .episodeNotFound,
            .seriesNotFound, .subscriptionNotFound, .uploadNotFound, .sectionNotRewritable, .voiceNotFound,
            .trackRemoved, .notAtService, .importNotFound:
            .notFound
        case .ownerPermissionsFixed, .ownPasswordNotResettable, .ownerNotRemovable, .playlistIsFromFile,
            .favouritesFixed, .notASmartPlaylist, .smartPlaylistEntriesFixed:
            .readOnly
        case .passkeyNotAdded, .passkeyNotAccepted: .wrongPasskey
        case .signInBusy, .tooManyFailedAttempts, .qrReaderBusy: .tooManyAttempts
        case .noQRCode: .noQRCode
        case .wrongPassword: .wrongPassword
        case .signInCodeExpired: .wrongCode
        case .signInNeeded: .signInNeeded
        case .ownerOnly: .ownerOnly
        case .editingNotAllowed, .creatingNotAllowed: .notAllowed
        case .httpsNeeded: .httpsNeeded
        case .coverNotDisplayable, .conversionFailed, .voiceSampleFailed: .cannotConvert
        case .coverUnreadable, .coverChanged, .fileUnreadable, .chaptersUnreadable, .linkToOtherContent,
            .linkToOtherFolder, .episodeAudioMissing:
            .fileMissing
        case .audioChanged, .episodeRecreated: .audioChanged
        case .converterUnavailable, .stationNeedsFFmpeg, .databaseDamaged, .internalError: .serverFault
        case .webPageInsteadOfAudio, .audioEmptyOrTooLarge, .stationProtected, .stationFormatUnsupported,
            .stationHasNoAudio, .stationListHasNoStream, .audioUnreadable:
            .notAudio
        case .notAFeed, .feedHasNoEpisodes: .notAFeed
        case .privateAddress, .pictureOnPrivateNetwork: .privateAddress
        case .fetchFailed, .invalidPictureAddress, .pictureFetchFailed, .notASubsonicServer: .deadAddress
        case .draftChanged: .draftChanged
        case .notEnoughCredits: .notEnoughCredits
        case .wrongCreditCode: .wrongCreditCode
        case .sameAlbum, .albumsInDifferentFolders, .sameArtist, .placeholderArtist: .cannotMerge
        case .noMergedAlbum, .noMergedArtist: .notMerged
        case .chromaprintMissing, .savedAddressInvalid, .serviceOff, .gatewayNeeded, .newReleasesNotSetUp,
            .acoustIDKeyNeeded, .searxngNeeded, .spotifyKeysNeeded, .lastFMKeysNeeded:
            .notSetUp
        case .pictureAddressIncomplete, .notAPicture: .notAPicture
        case .pictureTooLarge, .pictureHasTooManyPixels: .pictureTooLarge
        case .serviceBusy, .newReleasesLoading: .serviceBusy
        case .serviceDown: .serviceDown
        case .serviceRefused, .listenBrainzTokenInvalid, .netEaseSignInNeeded, .netEaseRefused,
            .netEaseRegionBlocked, .spotifyKeysInvalid, .subsonicPasswordWrong, .lastFMKeysInvalid,
            .lastFMNotApproved, .lastFMApprovalExpired:
            .serviceRefused
        case .songWithheld: .withheld
        case .diskFull, .diskReadOnly: .cannotStore
        }
    }

    var retryAfterSeconds: Int? {
        switch self {
        case .tooManyFailedAttempts(let seconds): seconds
        case .signInBusy, .qrReaderBusy: 5
        default: nil
        }
    }
}
