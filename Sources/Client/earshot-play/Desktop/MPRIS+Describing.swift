extension MPRIS {
    static let rootProperties: [String: BusValue] = [
        "Identity": .text("Earshot"), "CanQuit": .flag(false), "CanRaise": .flag(false),
        "HasTrackList": .flag(false), "SupportedUriSchemes": .texts([]), "SupportedMimeTypes": .texts([]),
    ]

    private static let writable = ["LoopStatus", "Rate", "Shuffle", "Volume"]
    private static let methods: KeyValuePairs = [
        "Play": "", "Pause": "", "PlayPause": "", "Stop": "", "Next": "", "Previous": "", "Seek": "x",
        "SetPosition": "ox",
    ]

    /// Some desktops' libraries call only what this lists.
    static func introspection(of playerProperties: [String: BusValue]) -> String {
        func describe(_ properties: [String: BusValue]) -> String {
            properties.sorted { $0.key < $1.key }.map { name, value in
                let access = writable.contains(name) ? "readwrite" : "read"
                return #"<property name="\#(name)" type="\#(value.signature)" access="\#(access)"/>"#
            }.joined()
        }
        let calls = methods.map { name, types in
            #"<method name="\#(name)">\#(types.map { #"<arg type="\#($0)"/>"# }.joined())</method>"#
        }
        return """
            <node>
            <interface name="org.freedesktop.DBus.Properties">
            <method name="Get"><arg type="s"/><arg type="s"/><arg type="v" direction="out"/></method>
            <method name="GetAll"><arg type="s"/><arg type="a{sv}" direction="out"/></method>
            <method name="Set"><arg type="s"/><arg type="s"/><arg type="v"/></method>
            <signal name="PropertiesChanged"><arg type="s"/><arg type="a{sv}"/><arg type="as"/></signal>
            </interface>
            <interface name="\(root)">\(describe(rootProperties))</interface>
            <interface name="\(player)">
            \(calls.joined())<signal name="Seeked"><arg type="x"/></signal>\(describe(playerProperties))
            </interface>
            </node>
            """
    }
}
