import EarshotKit
import Observation
import TerminalUI

/// The full-screen player: it passes keys to its pages, and draws whenever anything that it shows has changed.
@MainActor @Observable
final class PlayerScreen {
    let listening: Listening
    let output: MPVOutput
    /// What has come of the last key, until the next.
    var message: (text: String, style: Style)?
    private var dialog: (any Dialog)?
    @ObservationIgnored private(set) var pages: [any PlayerPage] = []
    @ObservationIgnored private var pageIndex = 0
    @ObservationIgnored private(set) var isOver = false
    private let terminal = FullScreen()
    /// Goes up at each input, so that pages and cursors need not be observable.
    private var inputCount = 0

    init(_ listening: Listening, output: MPVOutput) {
        self.listening = listening
        self.output = output
        pages = [
            LibraryPage(listening), SearchPage(listening), QueuePage(listening, ask: ask),
            PlaylistsPage(listening, ask: ask),
            DownloadsPage(listening, ask: ask), EpisodesPage(listening),
        ]
        if listening.player.status.wantsSound { show { $0 is QueuePage } }
    }

    var page: any PlayerPage { pages[pageIndex] }

    /// Until the listener quits, the terminal hangs up, or the task is cancelled.
    func run() async {
        let drawing = Task {
            for await canvas in Observations({ self.frame }) {
                terminal.show(canvas)
                page.load()
            }
        }
        for await input in terminal.input {
            if case .key(let key) = input { take(key) }
            inputCount += 1
            if isOver { break }
            // Keys may come faster than frames, and each must find the page as the one before left it.
            page.load()
        }
        drawing.cancel()
        terminal.close()
    }

    func ask(_ new: any Dialog) {
        dialog = new
    }

    func show(where isWanted: (any PlayerPage) -> Bool) {
        if let index = pages.firstIndex(where: isWanted) { turn(by: index - pageIndex) }
    }

    func turn(by step: Int) {
        pageIndex = (pageIndex + step + pages.count) % pages.count
        page.open()
    }

    func quit() {
        isOver = true
    }

    private func take(_ key: Key) {
        message = nil
        if listening.notices.trouble != nil { listening.send(.dismissTrouble) }
        if key == .control("l") { return terminal.refresh() }
        if let asked = dialog {
            // An answer may lead to another question.
            if asked.take(key), dialog === asked { dialog = nil }
        } else if !page.take(key),
            !(page.bindings + choiceBindings + playbackBindings + screenBindings).perform(key)
        {
            guard case .text(let scalar) = key, let number = Int(String(scalar)),
                (1...pages.count).contains(number)
            else { return }
            turn(by: number - 1 - pageIndex)
        }
    }

    private var frame: Canvas {
        _ = (inputCount, listening.libraryRevision)
        var canvas = terminal.blank
        var area = canvas.area
        drawTabs(on: &canvas, in: area.takeTop())
        drawNotice(on: &canvas, in: area.takeBottom().padded)
        PlayerBar(listening: listening).draw(on: &canvas, in: area.takeBottom(2).padded)
        for rule in [area.takeTop(), area.takeBottom()] { canvas.fill(rule, with: "─", .dim) }
        if let dialog { dialog.draw(on: &canvas, in: area) } else { page.draw(on: &canvas, in: area) }
        return canvas
    }

    private func drawTabs(on canvas: inout Canvas, in line: Area) {
        var rest = canvas.write(listening.cache.isOffline ? "Offline " : "", endingIn: line, .alarm)
        let labels = pages.enumerated().map { " \($0 + 1) \($1.title) " }
        let fits = labels.joined().columns <= rest.width
        for (index, label) in labels.enumerated() {
            let isShown = index == pageIndex
            rest = canvas.write(
                fits || isShown ? label : " \(index + 1) ", in: rest, isShown ? [.inverse, .accent] : [])
        }
    }

    private func drawNotice(on canvas: inout Canvas, in line: Area) {
        let notices = listening.notices
        let trouble =
            output.hasNoDevice ? CommandError.noDevice.description : listening.player.failure?.explanation
        let lasting =
            listening.needsSignIn ? CommandError.signedOut.description : listening.storageError?.explanation
        if let (text, style) = message ?? notices.trouble.map({ ($0.explanation, .alarm) }) {
            canvas.write(text, in: line, style)
        } else if notices.offersUndo, let edit = notices.lastEdit {
            canvas.write(edit.report, in: canvas.write("u undo", endingIn: line, .accent))
        } else if let trouble = trouble ?? lasting {
            canvas.write(trouble, in: line, .alarm)
        } else if let offer = notices.takeoverOffer {
            let text = "Another device stopped at \(offer.position.clock) in \"\(offer.item.title)\"."
            canvas.write(text, in: canvas.write("c resume", endingIn: line, .accent))
        } else {
            let hints = page.bindings.prefix(3).map { "\($0.label) \($0.meaning.lowercased())" }
            canvas.write(
                hints.joined(separator: "   "), in: canvas.write("? keys", endingIn: line, .accent), .dim)
        }
    }
}
