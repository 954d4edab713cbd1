import Foundation
import PackagePlugin

/// Has `earshot-codecs` write the JSON codecs of a target, or their schemas, from the Swift declarations.
@main
struct CodecPlugin: BuildToolPlugin {
    /// The modules that declare types, each of which imports those before it.
    private static let modules = ["EarshotModel", "EarshotCore", "EarshotBridge"]

    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        let output = context.pluginWorkDirectoryURL.appending(path: "GeneratedCodecs.swift")
        let lastModule = Self.modules.firstIndex(of: target.name) ?? Self.modules.count - 1
        var arguments = [target.name, output.path]
        var inputs: [URL] = []
        for module in try context.package.targets(named: Array(Self.modules[...lastModule])) {
            let files = module.sourceModule?.sourceFiles(withSuffix: "swift").map(\.url) ?? []
            arguments += files.map { "\(module.name)=\($0.path)" }
            inputs += files
        }
        return [
            .buildCommand(
                displayName: "Generating codecs for \(target.name)",
                executable: try context.tool(named: "earshot-codecs").url,
                arguments: arguments, inputFiles: inputs, outputFiles: [output])
        ]
    }
}
