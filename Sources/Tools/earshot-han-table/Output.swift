import Foundation

struct ProgramFailed: Error, CustomStringConvertible {
    let program: String

    var description: String {
        "\(program) failed. The build needs Debian's bzip2, opencc and unicode-data, which scripts/build installs."
    }
}

/// Runs a program to its end, and returns what it printed.
func output(of program: String, _ arguments: [String], input: String = "") throws -> String {
    let inputFile = URL.temporaryDirectory.appending(path: UUID().uuidString)
    try Data(input.utf8).write(to: inputFile)
    let process = Process()
    process.standardInput = try FileHandle(forReadingFrom: inputFile)
    try FileManager.default.removeItem(at: inputFile)

    let pipe = Pipe()
    process.executableURL = URL(filePath: "/usr/bin/env")
    process.arguments = [program] + arguments
    process.standardOutput = pipe
    try process.run()
    let printed = try pipe.fileHandleForReading.readToEnd() ?? Data()
    process.waitUntilExit()
    guard process.terminationStatus == 0 else { throw ProgramFailed(program: program) }
    return String(decoding: printed, as: UTF8.self)
}
