// swift-tools-version: 6.2
import PackageDescription

/// Each folder of `Sources` is a layer. docs/architecture.md says what may import what.
enum Layer: String {
    case shared = "Shared"
    case client = "Client"
    case server = "Server"
    case platform = "Platform"
    case c = "Platform/C"
    case tools = "Tools"

    static let settings: [SwiftSetting] = [.enableUpcomingFeature("ExistentialAny")]

    func library(
        _ name: String, _ dependencies: [Target.Dependency] = [], plugins: [Target.PluginUsage] = []
    ) -> Target {
        .target(
            name: name, dependencies: dependencies, path: path(name), swiftSettings: Self.settings,
            plugins: plugins)
    }

    func plugin(_ name: String, _ dependencies: [Target.Dependency]) -> Target {
        .plugin(name: name, capability: .buildTool(), dependencies: dependencies, path: path(name))
    }

    func program(
        _ name: String, _ dependencies: [Target.Dependency], plugins: [Target.PluginUsage] = []
    ) -> Target {
        .executableTarget(
            name: name, dependencies: dependencies, path: path(name), swiftSettings: Self.settings,
            plugins: plugins)
    }

    func system(_ name: String, pkgConfig: String? = nil) -> Target {
        .systemLibrary(name: name, path: path(name), pkgConfig: pkgConfig)
    }

    func shim(
        _ name: String, _ dependencies: [Target.Dependency] = [], linking libraries: [String] = []
    ) -> Target {
        .target(
            name: name, dependencies: dependencies, path: path(name),
            linkerSettings: libraries.map { .linkedLibrary($0) })
    }

    private func path(_ name: String) -> String { "Sources/\(rawValue)/\(name)" }
}

let platform = [
    Layer.c.system("CCurl"),
    Layer.c.system("CGLib", pkgConfig: "gobject-2.0"),
    Layer.c.system("CGumbo"),
    Layer.c.system("CMicrohttpd"),
    Layer.c.system("CMpv"),
    Layer.c.system("COpenSSL"),
    Layer.c.system("CQREncode"),
    Layer.c.system("CSodium"),
    Layer.c.system("CSQLite"),
    Layer.c.system("CSystemd"),
    Layer.c.system("CWidth"),
    Layer.c.system("CXML", pkgConfig: "libxml-2.0"),
    Layer.c.system("CZlib"),
    Layer.c.shim("CLinux"),
    Layer.c.shim("CTagLib", linking: ["tag"]),
    Layer.c.shim("CVips", ["CGLib"], linking: ["vips"]),
    Layer.platform.library("Arguments"),
    Layer.platform.library("Certificates", ["COpenSSL", "Files"]),
    Layer.platform.library("Console", ["CQREncode"]),
    Layer.platform.library("Cryptography", ["CGLib", "COpenSSL", "CSodium"]),
    Layer.platform.library("Database", ["CSQLite", "Files", "Threading"]),
    Layer.platform.library("Documents", ["CGumbo", "Files", "Processes", "Text", "Threading"]),
    Layer.platform.library("Files", ["CLinux", "Threading"]),
    Layer.platform.library("HTTPClient", ["CCurl", "Files", "Threading"]),
    Layer.platform.library(
        "HTTPServer", ["CLinux", "CMicrohttpd", "CZlib", "Cryptography", "Files", "Threading"]),
    Layer.platform.library("Markup", ["CXML"]),
    Layer.platform.library("Media", ["CTagLib", "CVips", "Cryptography", "Files", "Processes", "Threading"]),
    Layer.platform.library("Processes", ["CLinux", "Files", "Threading"]),
    Layer.platform.library("Screen", ["CWidth"]),
    Layer.platform.library("SessionBus", ["CSystemd"]),
    Layer.platform.library("Text", plugins: ["HanTablePlugin"]),
    Layer.platform.library("Threading"),
    Layer.tools.plugin("HanTablePlugin", ["earshot-han-table"]),
    Layer.tools.program("earshot-han-table", []),
]

let core = [
    Layer.shared.library("EarshotModel", plugins: ["CodecPlugin"]),
    Layer.client.library("EarshotCore", ["EarshotModel"], plugins: ["CodecPlugin"]),
    Layer.client.library("EarshotBridge", ["EarshotCore", "EarshotModel"], plugins: ["CodecPlugin"]),
    Layer.client.program("EarshotWasm", ["EarshotBridge", "EarshotModel"]),
    Layer.tools.plugin("CodecPlugin", ["earshot-codecs"]),
    Layer.tools.program("earshot-codecs", []),
]

let api = [
    Layer.shared.library("EarshotAPI", ["EarshotModel"]),
    Layer.tools.program(
        "earshot-typescript", ["EarshotAPI", "EarshotCore", "EarshotModel"], plugins: ["CodecPlugin"]),
]

let native = [
    Layer.shared.library("PlayerCommands", ["Arguments"]),
    Layer.client.library("EarshotKit", ["EarshotAPI", "EarshotCore", "EarshotModel"]),
    Layer.client.program(
        "earshot-play",
        [
            "Arguments", "CMpv", "Console", "EarshotKit", "PlayerCommands", "Processes", "Screen",
            "SessionBus",
        ]),
]

let server = [
    Layer.server.program(
        "earshot",
        [
            "Accounts", "Arguments", "Artwork", "Certificates", "Console", "Database", "Discover",
            "Documents",
            "EarshotAPI", "EarshotModel", "Events", "Export", "Files", "HTTPClient",
            "HTTPServer", "Jobs", "Library", "Listening", "Media", "Notifications", "Outside",
            "PlayerCommands", "Podcasts",
            "Processes", "Routes", "Search", "Settings", "Storage", "Streaming", "Studio", "Text",
            "Threading", "Tidy",
            "Voices",
        ]),
    Layer.server.library(
        "Routes",
        [
            "Accounts", "Artwork", "Console", "Cryptography", "Database", "Discover", "EarshotAPI",
            "EarshotModel",
            "Events", "Files", "HTTPServer", "Jobs", "Library", "Listening", "Notifications", "Podcasts",
            "Search", "Settings",
            "Storage",
            "Streaming", "Studio", "Text", "Tidy",
        ]),
    Layer.server.library(
        "Export",
        ["Accounts", "Database", "EarshotAPI", "EarshotModel", "Files", "Library", "Listening", "Podcasts"]),
    Layer.server.library(
        "Tidy",
        [
            "Accounts", "Artwork", "Catalogs", "Cryptography", "Database", "EarshotAPI", "EarshotModel",
            "Events",
            "Files", "HTTPClient", "Library", "Media", "Outside", "Settings", "Storage", "Text", "Threading",
        ]),
    Layer.server.library(
        "Discover",
        [
            "Accounts", "Artwork", "Catalogs", "Console", "Cryptography", "Database", "EarshotAPI",
            "EarshotModel", "Events",
            "Files", "HTTPClient", "Library", "Listening", "Markup", "Outside", "Podcasts", "Settings",
            "Storage", "Streaming",
            "Text", "Threading",
        ]),
    Layer.server.library(
        "Search",
        [
            "Accounts", "Console", "EarshotAPI", "EarshotModel", "Events", "Library", "Listening", "Text",
            "Threading",
        ]),
    Layer.server.library(
        "Listening",
        [
            "Accounts", "Cryptography", "Database", "EarshotAPI", "EarshotModel", "Events", "Library",
            "Podcasts", "Storage",
            "Text",
        ]),
    Layer.server.library(
        "Streaming",
        [
            "Accounts", "Console", "Cryptography", "EarshotAPI", "EarshotModel", "Files", "HTTPClient",
            "Library", "Media", "Podcasts", "Processes", "Threading",
        ]),
    Layer.server.library(
        "Library",
        [
            "Accounts", "Artwork", "Console", "Database", "EarshotAPI", "EarshotModel", "Events", "Files",
            "Media", "Storage", "Text", "Threading",
        ]),
    Layer.server.library(
        "Studio",
        [
            "Accounts", "Catalogs", "Console", "Cryptography", "Database", "Documents", "EarshotAPI",
            "EarshotModel", "Events", "Files", "HTTPClient", "Media", "Notifications", "Podcasts",
            "Processes", "Settings", "Storage", "Text", "Threading", "Voices", "Writing",
        ]),
    Layer.server.library(
        "Voices",
        [
            "Catalogs", "Cryptography", "Documents", "EarshotAPI", "EarshotModel", "Files", "HTTPClient",
            "Media", "Processes", "Text", "Threading",
        ]),
    Layer.server.library("Outside", ["Catalogs", "EarshotAPI", "HTTPClient", "Settings"]),
    Layer.server.library(
        "Notifications",
        [
            "Accounts", "Console", "Cryptography", "Database", "EarshotAPI", "EarshotModel", "HTTPClient",
            "Storage",
        ]),
    Layer.server.library(
        "Settings", ["Cryptography", "Database", "EarshotAPI", "Files", "HTTPClient", "Storage", "Text"]),
    Layer.server.library(
        "Writing", ["Catalogs", "Documents", "EarshotAPI", "EarshotModel", "Text", "Threading"]),
    Layer.server.library("Catalogs", ["EarshotAPI", "EarshotModel", "HTTPClient", "Text", "Threading"]),
    Layer.server.library(
        "Podcasts",
        [
            "Artwork", "Console", "Cryptography", "Database", "EarshotAPI", "EarshotModel", "Events", "Files",
            "Storage", "Threading",
        ]),
    Layer.server.library(
        "Jobs", ["Console", "Database", "EarshotAPI", "EarshotModel", "Events", "Storage", "Threading"]),
    Layer.server.library(
        "Accounts",
        ["Cryptography", "Database", "EarshotAPI", "EarshotModel", "Events", "Storage", "Text", "Threading"]),
    Layer.server.library(
        "Artwork", ["Console", "Cryptography", "EarshotAPI", "EarshotModel", "Files", "Media", "Threading"]),
    Layer.server.library("Events", ["EarshotAPI", "EarshotModel"]),
    Layer.server.library(
        "Storage",
        ["Console", "Cryptography", "Database", "EarshotAPI", "EarshotModel", "Files", "Threading"]),
]

let tests: [Target] = [
    .target(
        name: "TestSupport", dependencies: ["Console", "Files", "Processes", "Threading"],
        path: "Tests/Support"),
    .testTarget(
        name: "PlatformTests",
        dependencies: [
            "Database", "Documents", "HTTPClient", "HTTPServer", "Markup", "Media", "Text", "TestSupport",
            "Certificates", "Screen", "earshot",
        ],
        path: "Tests/Platform"),
    .testTarget(
        name: "ClientTests",
        dependencies: ["EarshotAPI", "EarshotBridge", "EarshotCore", "EarshotKit", "TestSupport"],
        path: "Tests/Client",
        exclude: ["replay.ts"], plugins: ["CodecPlugin"]),
    .testTarget(
        name: "ServerTests", dependencies: ["EarshotBridge", "EarshotCore", "TestSupport", "earshot"],
        path: "Tests/Server"),
]

/// Set for a Wasm build, whose unsafe flags no package that depends on EarshotKit may see.
let isCoreOnly = Context.environment["EARSHOT_CORE_ONLY"] != nil

// Embedded Swift compiles a library's code again into the program that uses it, so the library needs none of its own.
for library in core where isCoreOnly && library.type == .regular {
    library.swiftSettings?.append(.unsafeFlags(["-Xfrontend", "-emit-empty-object-file"]))
}

let package = Package(
    name: "Earshot",
    platforms: [.macOS(.v15), .iOS(.v18), .tvOS(.v18), .watchOS(.v11), .visionOS(.v2)],
    products: isCoreOnly ? [] : [.library(name: "EarshotKit", targets: ["EarshotKit"])],
    targets: isCoreOnly ? core : [core, api, platform, native, server, tests].flatMap(\.self),
    cxxLanguageStandard: .cxx17
)
