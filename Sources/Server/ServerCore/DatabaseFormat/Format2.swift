/// The changes from the first format to the second.
enum Format2 {
    static let parts = [
        identity, files, lists, imports, importedMarks, playTotals, server, lastFM, podcasts, views,
    ]
}
