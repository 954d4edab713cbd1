// swift-tools-version: 6.2
import PackageDescription

// Tests/EndToEnd/api/test_kit_consumer.py copies this out of the checkout, and adds the example of
// docs/earshotkit.md.
let package = Package(
    name: "KitConsumer",
    platforms: [.macOS(.v15)],
    dependencies: [.package(url: Context.environment["EARSHOT_REPOSITORY"] ?? "", branch: "main")],
    targets: ["Example", "Probe"].map {
        .executableTarget(
            name: $0, dependencies: [.product(name: "EarshotKit", package: "earshot")], path: $0)
    }
)
