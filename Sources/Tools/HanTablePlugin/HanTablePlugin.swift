import PackagePlugin

/// Compiles the table of Han characters into the `Text` module, so that the server needs no data files.
@main
struct HanTablePlugin: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        let output = context.pluginWorkDirectoryURL.appending(path: "HanTable.swift")
        return [
            .buildCommand(
                displayName: "Making the table of Han characters",
                executable: try context.tool(named: "earshot-han-table").url,
                arguments: [output.path], outputFiles: [output])
        ]
    }
}
