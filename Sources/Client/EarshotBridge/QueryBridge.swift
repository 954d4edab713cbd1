import EarshotCore
import EarshotModel

/// Works out sorted lists and edited rules for a shell in another language, which keeps their state itself.
public enum QueryBridge {
    public static func dispatch(_ bytes: [UInt8]) -> [UInt8] {
        var reply = QueryReply()
        do throws(JSONError) {
            switch try QueryMessage(bytes: bytes) {
            case .sort(var choice, let field, let usualOrder, let seed):
                choice.sort(by: field, usualOrder: usualOrder, seed: seed)
                reply.choice = choice
            case .cycleSort(var choice, let field):
                choice.cycleSort(by: field)
                reply.choice = choice
            case .apply(let choice, let list, let downloads):
                reply.query = choice.applied(to: list, downloads: downloads)
            case .listStored(let subject, let songs, let choice, let usualOrder):
                reply.stored = StoredList(of: subject, songs: songs, choice: choice, usualOrder: usualOrder)
            case .editRules(let query, let event):
                var editor = RuleEditor(query)
                if let event { editor.handle(event) }
                reply.rules = RulesView(of: editor)
            }
        } catch {
            reply.error = error.description
        }
        return reply.json.bytes
    }
}

enum QueryMessage: BridgeMessage {
    case sort(_ choice: ListChoice, field: QueryField, usualOrder: SortTerm, seed: Int64)
    case cycleSort(_ choice: ListChoice, field: QueryField)
    case apply(_ choice: ListChoice, list: LibraryQuery, downloads: QueryRule)
    case listStored(_ subject: QuerySubject, songs: [StoredSong], choice: ListChoice, usualOrder: SortTerm)
    case editRules(_ query: LibraryQuery?, event: RuleEditor.Event?)
}

struct QueryReply: BridgeReply {
    var choice: ListChoice?
    var query: LibraryQuery?
    var stored: StoredList?
    var rules: RulesView?
    var error: String?
}

/// What the editor of a smart playlist shows.
struct RulesView {
    let query: LibraryQuery
    let finishedPart: LibraryQuery
    let unfinishedRule: QueryRule?
    /// The one that the rules still are.
    let template: RuleTemplate?

    init(of editor: RuleEditor) {
        query = editor.query
        finishedPart = editor.finishedPart
        unfinishedRule = editor.unfinishedRule
        template = RuleTemplate.allCases.first { $0.query == editor.query }
    }
}
