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
    // libvips's own pkg-config file adds -pthread, which SwiftPM refuses, so its headers come with GLib's.
    Layer.c.system("CLibraries", pkgConfig: "gobject-2.0 libxml-2.0"),
    Layer.c.system("CPlayerLibraries"),
    Layer.c.shim("CLinux"),
    Layer.c.shim("CTagLib", linking: ["tag"]),
    Layer.c.shim("CVips", ["CLibraries"], linking: ["vips"]),
    Layer.platform.library("Cryptography", ["CLibraries", "SystemSupport"]),
    Layer.platform.library("Database", ["CLibraries", "SystemSupport"]),
    Layer.platform.library("Documents", ["CLibraries", "SystemSupport", "Text"]),
    Layer.platform.library(
        "Media", ["CLibraries", "CTagLib", "CVips", "Cryptography", "SystemSupport", "Text"]),
    Layer.platform.library("Networking", ["CLibraries", "CLinux", "Cryptography", "SystemSupport"]),
    Layer.platform.library("SystemSupport", ["CLinux"]),
    Layer.platform.library("TerminalUI", ["CPlayerLibraries"]),
    Layer.platform.library("Text", plugins: ["HanTablePlugin"]),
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
    Layer.shared.library("PlayerCommands", ["SystemSupport"]),
    Layer.client.library("EarshotKit", ["EarshotAPI", "EarshotCore", "EarshotModel"]),
    Layer.client.program(
        "earshot-play", ["CPlayerLibraries", "EarshotKit", "PlayerCommands", "SystemSupport", "TerminalUI"]),
]

/// What any part of the server may import.
let serverBase: [Target.Dependency] = [
    "Cryptography", "Database", "Documents", "EarshotAPI", "EarshotModel", "Media", "Networking",
    "SystemSupport", "Text",
]

/// A module of the server. It may also import what its dependencies do.
func feature(_ name: String, _ dependencies: [Target.Dependency]) -> Target {
    Layer.server.library(name, serverBase + dependencies)
}

/// Each depends only on those below it.
let server = [
    Layer.server.program("earshot", serverBase + ["PlayerCommands", "Routes"]),
    feature("Routes", ["Discover", "Importing", "Listening", "Search", "Streaming", "Studio", "Tidy"]),
    feature("Importing", ["Export", "Radio"]),
    feature("Discover", ["Library"]),
    feature("Export", ["Podcasts", "Radio"]),
    feature("Listening", ["Library", "Podcasts"]),
    feature("Radio", ["Library"]),
    feature("Search", ["Library"]),
    feature("Streaming", ["Items"]),
    feature("Studio", ["Notifications", "Podcasts"]),
    feature("Tidy", ["Library"]),
    feature("Library", ["Items"]),
    feature("Podcasts", ["Items"]),
    feature("Items", ["Accounts", "WebServices"]),
    feature("Notifications", ["Accounts"]),
    feature("Accounts", ["ServerCore"]),
    feature("WebServices", ["ServerCore"]),
    feature("ServerCore", []),
]

let tests: [Target] = [
    .target(name: "TestSupport", dependencies: ["SystemSupport"], path: "Tests/Support"),
    .testTarget(
        name: "PlatformTests", dependencies: ["TerminalUI", "TestSupport", "earshot"], path: "Tests/Platform"),
    .testTarget(
        name: "ClientTests",
        dependencies: ["EarshotAPI", "EarshotBridge", "EarshotCore", "EarshotKit", "TestSupport"],
        path: "Tests/Client",
        exclude: ["replay.ts"], plugins: ["CodecPlugin"]),
    .testTarget(
        name: "ServerTests", dependencies: ["EarshotBridge", "EarshotCore", "TestSupport", "earshot"],
        path: "Tests/Server"),
]

/// The names of all that a target depends on, directly or not.
func dependencyNames(of target: Target, among targets: [Target]) -> Set<String> {
    var names: Set<String> = []
    var pending = target.dependencies
    while let dependency = pending.popLast() {
        guard case .byNameItem(let name, _) = dependency, names.insert(name).inserted else { continue }
        pending += targets.first { $0.name == name }?.dependencies ?? []
    }
    return names
}

let allTargets = [core, api, platform, native, server, tests].flatMap(\.self)

// SwiftPM compiles a target again only if a direct dependency has changed. One that uses a type from further down would
// keep that type's old layout, and crash.
for target in native + server + tests {
    target.dependencies = dependencyNames(of: target, among: allTargets).sorted().map { .byName(name: $0) }
}

let unoptimised = SwiftSetting.unsafeFlags(["-Onone"])

// Optimising the tests' own code would take longer than it saves.
for target in tests {
    target.swiftSettings = [unoptimised]
}

// Optimising makes compiling five times slower. So the build that scripts/test makes keeps it for the modules that
// compute or use unsafe pointers.
if Context.environment["EARSHOT_TEST_BUILD"] != nil {
    let optimised: Set = ["Importing", "Library", "Search", "Studio", "earshot-play"]
    for target in api + native + server where !optimised.contains(target.name) {
        target.swiftSettings?.append(unoptimised)
    }
}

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
    targets: isCoreOnly ? core : allTargets,
    cxxLanguageStandard: .cxx17
)
