import EarshotModel

extension ErrorReason {
    /// The cause and the way out, in English.
    public var message: String {
        switch self {
        // Accounts
        case .passwordLength(let minimum, let maximum):
            "A password must have \(minimum) to \(maximum) characters."
        case .wrongSetupLink: "This setup link is not valid. Use the latest link that the server printed."
        case .alreadySetUp: "This server already has an owner. Sign in instead."
        case .appPasswordNameLength(let limit): "An app password needs a name of 1 to \(limit) characters."
        case .tooManyAppPasswords(let limit): "You already have \(limit) app passwords. Revoke one first."
        case .usernameLength(let limit): "A username must have 1 to \(limit) characters."
        case .usernameTaken: "That username is already taken. Choose another."
        case .tooManyUsers(let limit): "This server already has \(limit) users. Remove one first."
        case .userNotFound: "User not found."
        case .ownerPermissionsFixed: "The owner always has all permissions."
        case .ownPasswordNotResettable: "Change your own password under You > Account."
        case .ownerNotRemovable: "The owner cannot be removed."
        case .musicFolderNotFound: "One of these music folders no longer exists. Choose the folders again."
        case .tooManyPasskeys(let limit): "You already have \(limit) passkeys. Remove one first."
        case .passkeyNotAdded: "This passkey is not valid, or the request expired. Try again."
        case .passkeyNotAccepted: "This server does not accept that passkey. Use your password."
        case .signInBusy: "The server is busy with other sign-ins. Try again."
        case .tooManyFailedAttempts(let seconds): "Too many failed attempts. Try again in \(seconds) seconds."
        case .qrReaderBusy: "The server is busy reading other QR codes. Try again."
        case .noQRCode: "No QR code was found in this image. Try a closer or sharper one."
        case .wrongPassword: "Wrong username or password."
        case .signInCodeExpired:
            "This code has been used or has expired. Create a new one under You > Server."
        case .signInNeeded: "The token is missing, invalid or expired. Sign in again."
        case .ownerOnly: "Only the server's owner can do this."
        case .editingNotAllowed: "You do not have permission to edit the library. Ask the server's owner."
        case .creatingNotAllowed: "You do not have permission to create episodes. Ask the server's owner."
        case .httpsNeeded(let secureAddress, let trustAddress):
            Self.httpsAdvice(secureAddress: secureAddress, trustAddress: trustAddress)
        // Library
        case .notInLibrary(let kind): "The library has no such \(kind.rawValue)."
        case .coverNotDisplayable(let file): "The cover in \(file) is damaged or too large. Replace it."
        case .coverUnreadable(let file, let cause): "Cannot read the cover in \(file) (\(cause))."
        case .coverChanged: "This cover has changed. The next scan will update it."
        case .fileUnreadable(let file, let cause):
            "Cannot open \(file) (\(cause)). Check that its drive is connected."
        case .chaptersUnreadable(let file):
            "Cannot read the chapters of \(file). Check that its drive is connected."
        case .linkToOtherContent(let file): "\(file) is now a link to something that is not audio."
        case .linkToOtherFolder(let file): "\(file) is now a link into another music folder."
        case .searchTooLong(let limit): "A search can have at most \(limit) characters. Use fewer words."
        case .searchEmpty: "Enter something to search for."
        case .jobNotFound: "Job not found. Old jobs are removed."
        // Playlists and the queue
        case .playlistUnavailable: "This playlist is private or unavailable."
        case .commentTooLong(let limit): "A comment can have at most \(limit) characters."
        case .playlistIsFromFile:
            "This playlist comes from a file. Edit the file, or add its tracks to your own playlist."
        case .tooManyPlaylists(let limit): "You can have at most \(limit) playlists. Delete one first."
        case .playlistFileTooLong(let limit): "A playlist can have at most \(limit) tracks. Split the file."
        case .playlistFull(let limit): "A playlist can have at most \(limit) tracks. Create another playlist."
        case .playlistNameLength(let limit): "A playlist name must have 1 to \(limit) characters."
        case .favouritesFixed: "Favourites cannot be renamed, moved or deleted."
        case .invalidRules(let problem): problem.explanation
        case .notASmartPlaylist: "Only smart playlists have rules. Create a smart playlist instead."
        case .smartPlaylistEntriesFixed:
            "A smart playlist's songs come from its rules. Edit the rules instead."
        case .changeTooOld: "This change is too old to sync. Make it again."
        case .queueFull(let limit): "The queue can have at most \(limit) tracks. Clear its history."
        // Playback
        case .audioChanged: "The file has changed. Reload the item to get its new version."
        case .episodeRecreated: "The episode has been recorded again. Reload the item to get its new version."
        case .converterUnavailable(let cause): "This needs converting, but \(cause)."
        case .conversionFailed(let file): "Cannot convert \(file). See the server log for details."
        case .webPageInsteadOfAudio(let host):
            "\(host) returned a web page instead of audio. Try again later."
        case .audioEmptyOrTooLarge(let gigabytes): "This audio is empty, or larger than \(gigabytes) GB."
        // Podcasts and radio
        case .episodeNotFound: "Episode not found. It may have been deleted."
        case .seriesNotFound: "Series not found. It may have been deleted."
        case .subscriptionNotFound: "You are not subscribed to this podcast."
        case .episodeAudioMissing:
            "This episode's audio is missing from the data folder. Create the episode again."
        case .notOPML: "This is not an OPML file. Export one from your podcast app."
        case .notAFeed(let host): "\(host) did not return a podcast feed. Use the podcast's RSS link."
        case .feedHasNoEpisodes:
            "This feed has no playable episodes. Check that it is a podcast feed, not a blog feed."
        case .tooManySubscriptions(let limit):
            "You can subscribe to at most \(limit) podcasts. Unsubscribe from some first."
        case .feedsStillLoading: "Several feeds are still loading. Try again when one has finished."
        case .tooManyStreams(let limit): "This server can stream \(limit) stations at a time. Stop one first."
        case .tooManyStations(let limit): "You can save at most \(limit) stations. Remove one first."
        case .stationProtected: "This station is protected by DRM. Use its MP3 or AAC stream."
        case .stationFormatUnsupported(let host):
            "\(host) has no AAC or MP3 stream at that address. Try another of its streams."
        case .stationNeedsFFmpeg: "This station uses HLS, which needs FFmpeg. Install FFmpeg on the server."
        case .stationHasNoAudio(let host):
            "\(host) has no audio at that address. Use the station's stream, PLS or M3U address."
        case .stationListHasNoStream:
            "That playlist contains no web stream. Use the station's stream address."
        case .invalidAddress(let kind):
            "That is not a valid \(kind.label) address. It should start with https:// or http://."
        case .privateAddress(let host):
            "\(host) is on a private network. To allow it, start Earshot with --allow-private-addresses."
        case .fetchFailed(let host, let cause):
            "Cannot load from \(host) (\(cause)). Check the address, or try again later."
        // Creating episodes
        case .uploadTooLarge(let megabytes): "A file can be at most \(megabytes) MB. Split it."
        case .tooManyUploads:
            "You have too many unprocessed uploads. Delete failed episodes, or try again tomorrow."
        case .uploadNotFound: "Upload not found. Upload the file again."
        case .scriptLanguageUnknown:
            "The script does not appear to be in English or Chinese. If it is, select its language."
        case .topicTooLong(let limit):
            "A topic can have at most \(limit) characters. Add longer text as a source."
        case .tooManySources(let limit): "An episode can have at most \(limit) sources."
        case .sourceNeeded: "Add a source, or turn on research for the topic."
        case .topicOrSourceNeeded: "Enter a topic to research, or add a source."
        case .episodeLength(let minutes): "An episode must be 1 to \(minutes) minutes long."
        case .hostNames(let limit): "Give the hosts different names, of at most \(limit) characters."
        case .sectionNotRewritable: "This section no longer exists, or was not written from the sources."
        case .tooManyRewrites(let limit):
            "Sections can be rewritten at most \(limit) times. Edit the lines instead."
        case .draftChanged: "The draft has changed. Review it, then try again."
        case .sectionNeeded: "Keep at least one section besides the opening and the recap."
        case .lineNeeded: "Keep at least one line, or delete the episode."
        case .titleNotInSources(let title):
            "The sources say nothing about \"\(title)\". Use words that appear in them."
        case .invalidLine(let limit):
            "A line must belong to one of the hosts and have at most \(limit) characters."
        case .titleLength(let limit): "A title must have 1 to \(limit) characters."
        case .sourcesNotReadYet: "You can edit the draft after its sources have been read."
        case .tooManySeries(let limit): "You already have \(limit) series. Delete one first."
        case .tooManyDrafts(let limit):
            "You already have \(limit) episodes in progress. Finish or delete some first."
        case .voiceSampleFailed(let cause):
            "The voice sample failed\(cause.inBrackets). Try again, or choose another voice."
        case .voiceNotFound(let voice): "There is no voice \"\(voice)\". Choose one from the list."
        case .notEnoughCredits(let needed, let balance):
            "This costs \(needed) credits, and you have \(balance). Add credits, or make it shorter."
        case .creditAmount(let limit): "A code must be worth 1 to \(limit) credits."
        case .wrongCreditCode: "That code is invalid or has already been used. Ask the owner for another."
        case .scriptLineHasNoSpeaker(let line):
            "Line \(line) of the script has no speaker. Write it as \"Name: words\"."
        case .scriptLineTooLong(let line, let limit):
            "The turn at line \(line) has more than \(limit) characters. Split it in two."
        case .scriptEmpty: "The script has no lines. Write each line as \"Name: words\"."
        case .scriptTooLong(let sections, let lines):
            "A script can have at most \(sections) sections and \(lines) lines, and last three hours. "
                + "Split it into several episodes."
        case .tooManySpeakers(let line, let name, let speakers, let limit):
            "Line \(line) adds \"\(name)\" to \(speakers.joined(separator: ", ")), but a script can have at most \(limit) speakers. "
                + "If that is not a name, start the line with the speaker's name."
        // Editing the library
        case .sortNameTooLong(let limit): "A sort name can have at most \(limit) characters."
        case .trackRemoved: "One of these tracks is no longer in the library. Select the tracks again."
        case .tooManyTracksToEdit(let limit): "You can edit at most \(limit) tracks at a time. Select fewer."
        case .copyIncomplete(let title): "This copy of \(title) is incomplete. Keep another one."
        case .sameAlbum: "These are already the same album. Choose another."
        case .albumsInDifferentFolders:
            "These albums are in different music folders. Move their files into one folder first."
        case .noMergedAlbum: "No album has been merged into this one."
        case .sameArtist: "These are already the same artist. Choose another."
        case .placeholderArtist(let name):
            "\(name) is a placeholder and cannot be merged. Edit the tracks' tags instead."
        case .noMergedArtist: "No artist has been merged into this one."
        case .tagTooLong(let field, let limit): "The \(field.label) can have at most \(limit) characters."
        case .tagEmpty(let field): "The \(field.label) cannot be empty. Enter one, or use the file's tag."
        case .invalidOriginalDate: "The original date must be a year, or a date such as 1975-11-21."
        case .tagOutOfRange(let field, let minimum, let maximum):
            "The \(field.label) must be a number from \(minimum) to \(maximum)."
        case .audioUnreadable(let file, let cause): "Cannot read the audio in \(file): \(cause)."
        case .chromaprintMissing:
            "Fingerprinting needs FFmpeg with Chromaprint, such as Debian's build. "
                + "Install it on the server."
        case .recordingChosenTwice: "A track can match only one recording. Choose one for each track."
        case .nameTooLong(let limit): "A name can have at most \(limit) characters."
        case .titleOrArtistNeeded: "Enter a title or an artist to search for."
        case .pictureAddressIncomplete:
            "That address does not contain a complete image. Copy the image itself."
        case .invalidPictureAddress: "That is not a web address. It should start with https://."
        case .pictureOnPrivateNetwork(let host):
            "\(host) is on a private network. "
                + "Upload the image, or start Earshot with --allow-private-addresses."
        case .pictureFetchFailed(let host, let cause):
            "Cannot download the image from \(host) (\(cause)). Save it, then upload it."
        case .pictureTooLarge(let megabytes):
            "That image is too large: it is over \(megabytes) MB. Choose a smaller one."
        case .pictureHasTooManyPixels(let megapixels):
            "That image is too large: it has more than \(megapixels) megapixels. Choose a smaller one."
        case .notAPicture:
            "That is not a JPEG, PNG, WebP or HEIC image, or it is damaged. "
                + "For a web page, copy the image on it."
        // Imports
        case .importNotFound: "Import not found. It may have been undone."
        case .importChanged: "This import has changed. Reload it and try again."
        case .importInterrupted: "The server restarted while it was reading this. Start the import again."
        case .importUserNeeded: "Choose who gets at least one user's data."
        case .importEmpty(let file): "\(file) has no plays, favourites, ratings or playlists to import."
        case .importFormatUnknown(let file):
            "\(file) is not in a format that Earshot imports. Use a Navidrome database, an iTunes Library.xml, "
                + "an export from Spotify, Last.fm, ListenBrainz or Earshot, or lines of \"title - artist\"."
        case .importIsSpreadsheet(let file): "\(file) is a spreadsheet. Save it as CSV, and import that."
        case .importEncrypted(let file): "\(file) has a password. Unpack it, and import its files."
        case .importDamaged(let file, let line):
            "\(file) is damaged or incomplete\(line.map { "line \($0)" }.inBrackets). Copy or export it again."
        case .importDateInvalid(let file, let line, let text):
            "\"\(text)\" on line \(line) of \(file) is not a date. Write it as 2021-01-31 12:34, or remove the line."
        case .importDateAmbiguous(let file, let line, let text):
            "\"\(text)\" on line \(line) of \(file) could start with the day or the month. "
                + "Use the original export, or write the dates as 2021-01-31 12:34."
        case .importTooLarge(let file, let gigabytes):
            "\(file) has more than \(gigabytes) GB. Import it in parts."
        case .importHasTooManyFiles(let limit):
            "An import can have at most \(limit) files. Leave out the music, or import it in parts."
        case .importTooLong(let songs, let plays):
            "An import can have at most \(songs) songs, and \(plays) plays and playlist entries. Import it in parts."
        case .tooManyImports(let limit): "You already have \(limit) imports. Undo one first."
        case .tooManyUnfinishedImports(let limit):
            "You already have \(limit) unfinished imports. Finish or discard one first."
        case .notASubsonicServer(let host):
            "\(host) does not answer as a Subsonic server. Use the address that your music apps use."
        case .subsonicPasswordWrong(let host): "\(host) does not accept this username and password."
        case .netEaseLinkInvalid:
            "This link does not name a NetEase playlist. Open the playlist in a browser, and copy its address."
        // Settings
        case .invalidKey(let setting):
            "That is not a valid key for \(setting). Copy it again without any extra text."
        case .invalidContact: "The contact must be an email address or a web address, in ASCII."
        case .folderNotFound(let path): "The server has no folder \(path). Enter its full path on the server."
        case .addressAndModelNeeded(let setting): "Enter both the address and the model name for \(setting)."
        case .addressNeeded: "Enter the service's address first."
        case .contextTooSmall(let minimum): "The context size must be at least \(minimum) tokens."
        case .tooManyVoices(let limit): "Enter at most \(limit) voices, separated by commas."
        case .invalidServiceAddress(let setting):
            "The address of \(setting) should look like https://example.com or localhost:8080."
        case .savedAddressInvalid(let address):
            "\"\(address)\" is not a valid address. Correct it in the settings."
        // Outside services
        case .serviceBusy(let service, let serviceMessage):
            "\(service) is busy\(serviceMessage.inBrackets). Try again in a moment."
        case .serviceDown(let service, let cause):
            "\(service) cannot be reached (\(cause)). Try again later, or check its address."
        case .serviceRefused(let service, let cause):
            "\(service) refused the request (\(cause)). Check its settings."
        case .notAtService(let service): "This was not found on \(service). Search again."
        case .serviceOff(let service):
            "\(service) is turned off. The owner can turn it on under You > External services."
        case .gatewayNeeded(let service): "\(service) needs the address of a gateway that you run."
        case .newReleasesLoading: "New releases are still loading. They will appear when ready."
        case .newReleasesNotSetUp:
            "New releases need ListenBrainz or Spotify. The owner can turn one on under You > External services."
        case .songWithheld(let title):
            "NetEase does not offer \"\(title)\" to this account, or in this region."
        case .listenBrainzTokenNeeded: "Enter the user token from your ListenBrainz settings."
        case .listenBrainzTokenInvalid:
            "ListenBrainz does not recognise this token. Copy it from your ListenBrainz settings."
        case .lastFMKeysNeeded:
            "Last.fm needs an API key and a shared secret. Create them at last.fm/api/account/create."
        case .lastFMKeysInvalid: "Last.fm does not accept this API key and shared secret. Copy them again."
        case .lastFMNotApproved: "Allow access on Last.fm's page first, then try again."
        case .lastFMApprovalExpired: "The request to Last.fm has expired. Connect again."
        case .acoustIDKeyNeeded: "AcoustID needs an application key. Get one at acoustid.org, and save it."
        case .searxngNeeded: "Web search needs a SearXNG server. Add one in the studio settings."
        case .netEaseSignInNeeded:
            "NetEase requires a signed-in account for this. Enter its cookie in the settings."
        case .netEaseRefused(let status, let serviceMessage):
            "NetEase refused the gateway's request (code \(status)\(serviceMessage.afterColon)). "
                + "Try again later."
        case .netEaseRegionBlocked(let status, let serviceMessage):
            "NetEase refused the gateway's request (code \(status)\(serviceMessage.afterColon)). "
                + "It blocks requests from outside mainland China. "
                + "Use the gateway's realIP or proxy setting."
        case .spotifyKeysNeeded:
            "Spotify needs a client ID and secret. Create an app at developer.spotify.com."
        case .spotifyKeysInvalid(let serviceMessage):
            "Spotify does not accept this client ID and secret\(serviceMessage.inBrackets). "
                + "Copy them again."
        // The server
        case .databaseDamaged: "The server's database is damaged. The owner must restore a backup."
        case .internalError: "Something went wrong on the server. See the server log for details."
        case .diskFull: "The server's disk is full, so this was not saved. Free some space, and try again."
        case .diskReadOnly: "The server's data folder is read-only, so this was not saved. Check its drive."
        }
    }

    private static func httpsAdvice(secureAddress: String?, trustAddress: String?) -> String {
        let wayOut =
            switch (trustAddress, secureAddress) {
            case (let guide?, let secure?): "Set this device up at \(guide), then use \(secure)."
            case (nil, let secure?): "Use \(secure) instead."
            default:
                "The server's owner must set up HTTPS with --tls auto or --tls-cert, or a VPN such as Tailscale."
            }
        return "This server does not accept account passwords over plain HTTP from the internet. \(wayOut) "
            + "Behind a reverse proxy, the server needs --trust-proxy."
    }
}
