import EarshotModel

/// Bringing listening data from other programs. An import belongs to the listener who starts it.
extension API {
    static let importing: [any AnyEndpoint] = [
        importUpload, importFiles, importServer, fileTagMarks, importFileTags,
        imports, importStatus, assignImport, confirmImport, undoImport, doubtfulItems, waitingItems,
        reviewImport,
    ]

    // MARK: Starting one. It is read and matched, and then waits with a preview.

    public static let importUpload = Endpoint<UploadPath, UploadPart, Nothing>(
        "importUpload", .post, "/api/v1/import-sources/uploads/{upload}", access: .listener,
        summary: "Uploads part of a file to import. Unused uploads are removed after a day.",
        errors: [.limitReached])

    public static let importFiles = Endpoint<Nothing, ImportFiles, Import>(
        "importFiles", .post, "/api/v1/import-sources/files", access: .listener,
        summary: "Starts an import of uploaded files. Their content shows their format.",
        errors: [.limitReached])

    public static let importServer = Endpoint<Nothing, SubsonicAccount, Import>(
        "importServer", .post, "/api/v1/import-sources/server", access: .listener,
        summary: "Signs in to an OpenSubsonic server, and starts an import from it.",
        errors: [.limitReached, .privateAddress, .deadAddress, .serviceRefused], carriesPassword: true)

    public static let fileTagMarks = Endpoint<Nothing, Nothing, FileTagMarks>(
        "fileTagMarks", .get, "/api/v1/import-sources/file-tags", access: .owner,
        summary: "How many tracks have a rating or a play count in their tags.")

    public static let importFileTags = Endpoint<Nothing, Nothing, Import>(
        "importFileTags", .post, "/api/v1/import-sources/file-tags", access: .owner,
        summary: "Starts an import of the ratings and play counts in the library's tags.",
        errors: [.limitReached])

    // MARK: Following one

    public static let imports = Endpoint<Nothing, Nothing, [Import]>(
        "imports", .get, "/api/v1/imports", access: .listener,
        summary: "The listener's imports, the newest first.")

    public static let importStatus = Endpoint<ImportPath, Nothing, Import>(
        "importStatus", .get, "/api/v1/imports/{id}", access: .listener,
        summary: "One import, with its progress, and its preview or its result.", errors: [.notFound])

    public static let assignImport = Endpoint<ImportPath, ImportAssignment, Import>(
        "assignImport", .post, "/api/v1/imports/{id}/accounts", access: .listener,
        summary:
            "Chooses who gets one account's data, before confirming. Only the owner may choose someone else.",
        errors: [.notFound, .ownerOnly])

    public static let confirmImport = Endpoint<ImportPath, Nothing, Import>(
        "confirmImport", .post, "/api/v1/imports/{id}/confirm", access: .listener,
        summary: "Adds what the preview shows.", errors: [.notFound])

    public static let undoImport = Endpoint<ImportPath, Nothing, Nothing>(
        "undoImport", .post, "/api/v1/imports/{id}/undo", access: .listener,
        summary: "Stops an import, takes back all that it has added, and then removes it.",
        errors: [.notFound])

    public static let doubtfulItems = Endpoint<Paged<ImportPath>, Nothing, Page<UnmatchedItem>>(
        "doubtfulItems", .get, "/api/v1/imports/{id}/doubtful", access: .listener,
        summary: "What needs a review, the most played and liked first.", errors: [.notFound])

    public static let waitingItems = Endpoint<Paged<ImportPath>, Nothing, Page<UnmatchedItem>>(
        "waitingItems", .get, "/api/v1/imports/{id}/waiting", access: .listener,
        summary: "What the library lacks, the most played and liked first.", errors: [.notFound])

    public static let reviewImport = Endpoint<ImportPath, ImportReview, Import>(
        "reviewImport", .post, "/api/v1/imports/{id}/review", access: .listener,
        summary: "Accepts or rejects suggestions.", errors: [.notFound])
}
