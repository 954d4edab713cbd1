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

    func program(_ name: String, _ dependencies: [Target.Dependency]) -> Target {
        .executableTarget(
            name: name, dependencies: dependencies, path: path(name), swiftSettings: Self.settings)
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
    Layer.c.system("COpenSSL"),
    Layer.c.system("CQREncode"),
    Layer.c.system("CSodium"),
    Layer.c.system("CSQLite"),
    Layer.c.system("CXML", pkgConfig: "libxml-2.0"),
    Layer.c.system("CZlib"),
    Layer.c.shim("CLinux"),
    Layer.c.shim("CTagLib", linking: ["tag"]),
    Layer.c.shim("CVips", ["CGLib"], linking: ["vips"]),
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
    Layer.platform.library("Text", plugins: ["HanTablePlugin"]),
    Layer.platform.library("Threading"),
    Layer.tools.plugin("HanTablePlugin", ["earshot-han-table"]),
    Layer.tools.program("earshot-han-table", []),
]

let core = [
    Layer.shared.library("EarshotModel"),
    Layer.client.library("EarshotCore", ["EarshotModel"]),
    Layer.client.program("EarshotWasm", ["EarshotCore"]),
]

let api = [
    Layer.shared.library("EarshotAPI", ["EarshotModel"]),
    Layer.tools.program("earshot-typescript", ["EarshotAPI", "EarshotCore", "EarshotModel"]),
]

let server = [
    Layer.server.program(
        "earshot",
        [
            "Accounts", "Artwork", "Certificates", "Console", "Database", "Discover", "Documents",
            "EarshotAPI", "EarshotModel", "Events", "Files", "HTTPClient",
            "HTTPServer", "Jobs", "Library", "Listening", "Media", "Notifications", "Outside", "Podcasts",
            "Processes", "Routes", "Search", "Settings", "Storage", "Streaming", "Studio", "Text",
            "Threading", "Tidy",
            "Voices",
        ]),
    Layer.server.library(
        "Routes",
        [
            "Accounts", "Artwork", "Console", "Cryptography", "Discover", "EarshotAPI", "EarshotModel",
            "Events", "Files", "HTTPServer", "Jobs", "Library", "Listening", "Notifications", "Podcasts",
            "Search", "Settings",
            "Storage",
            "Streaming", "Studio", "Text", "Tidy",
        ]),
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
            "Accounts", "Database", "EarshotAPI", "EarshotModel", "Events", "Library", "Podcasts", "Storage",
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
        "Storage", ["Cryptography", "Database", "EarshotAPI", "EarshotModel", "Files", "Threading"]),
]

let tests: [Target] = [
    .target(
        name: "TestSupport", dependencies: ["Console", "Files", "Processes", "Threading"],
        path: "Tests/Support"),
    .testTarget(
        name: "PlatformTests",
        dependencies: [
            "Database", "Documents", "HTTPClient", "HTTPServer", "Markup", "Media", "Text", "TestSupport",
            "Certificates", "earshot",
        ],
        path: "Tests/Platform"),
    .testTarget(
        name: "ClientTests", dependencies: ["EarshotAPI", "EarshotCore", "TestSupport"], path: "Tests/Client",
        exclude: ["replay.ts"]),
    .testTarget(
        name: "ServerTests", dependencies: ["EarshotCore", "TestSupport", "earshot"], path: "Tests/Server"),
]

/// A Wasm build leaves the rest out, because SwiftPM would compile the plugin's tool as Embedded Swift too.
let isCoreOnly = Context.environment["EARSHOT_CORE_ONLY"] != nil

let package = Package(
    name: "Earshot",
    targets: isCoreOnly ? core : core + api + platform + server + tests,
    cxxLanguageStandard: .cxx17
)
