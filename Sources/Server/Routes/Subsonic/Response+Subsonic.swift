import EarshotAPI
import Networking

extension Response {
    private static let envelope: Element = [
        "version": "1.16.1", "type": API.appName.lowercased(), "serverVersion": API.version,
        "openSubsonic": true,
    ]

    /// A success, in the format that `arguments` ask for.
    init(_ content: Element, for arguments: SubsonicArguments) throws {
        try self.init(whole: ["status": "ok"] + Self.envelope + content, for: arguments)
    }

    /// The protocol sends failures with the status 200 too.
    init(_ error: SubsonicError, for arguments: SubsonicArguments) throws {
        let details: Element = ["code": error.code.rawValue, "message": error.message]
        try self.init(whole: ["status": "failed"] + Self.envelope + ["error": details], for: arguments)
    }

    private init(whole reply: Element, for arguments: SubsonicArguments) throws {
        let name = "subsonic-response"
        if arguments["f"] == "json" {
            try self.init(json: [name: reply.field])
            return
        }
        let root = ["xmlns": "http://subsonic.org/restapi"] + reply
        var xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        root.field.writeXML(named: name, to: &xml)
        self.init(bytes: Array(xml.utf8), type: "text/xml; charset=utf-8")
    }
}
