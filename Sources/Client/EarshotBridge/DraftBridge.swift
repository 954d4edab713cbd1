import EarshotCore
import EarshotModel

/// Runs a `DraftEditor` for each draft that a shell in another language has opened.
public struct DraftBridge: Sendable {
    private var editors: [ItemID: DraftEditor] = [:]

    public init() {}

    public mutating func dispatch(_ bytes: [UInt8]) -> [UInt8] {
        var reply = DraftReply()
        do throws(JSONError) {
            switch try DraftMessage(bytes: bytes) {
            case .open(let draft, let base, let unsaved):
                editors[draft] = DraftEditor(base: base, unsaved: unsaved)
                reply.view = editors[draft].map(DraftView.init)
            case .send(let draft, let event):
                reply.effects = editors[draft]?.handle(event) ?? []
                reply.view = editors[draft].map(DraftView.init)
            }
        } catch {
            reply.error = error.description
        }
        return reply.json.bytes
    }
}

enum DraftMessage: BridgeMessage {
    case open(_ draft: ItemID, base: DraftVersion, unsaved: EditableDraft?)
    case send(_ draft: ItemID, event: DraftEditor.Event)
}

struct DraftReply: BridgeReply {
    var effects: [DraftEditor.Effect] = []
    var view: DraftView?
    var error: String?
}

/// It names the server's versions by their tokens, since the shell has them.
struct DraftView {
    let content: EditableDraft
    let base: RequestToken
    let conflict: RequestToken?
    let isEdited: Bool
    let isSending: Bool
    let failure: DraftEditor.Failure?

    init(of editor: DraftEditor) {
        content = editor.content
        base = editor.base.token
        conflict = editor.conflict?.token
        isEdited = editor.isEdited
        isSending = editor.isSending
        failure = editor.failure
    }
}
