import EarshotAPI
import Foundation
import PlayerCommands
import SystemSupport

/// The manual page and the shells' completions, from the same words as `--help`.
enum ManualPage: String, CaseIterable {
    case man
    case bash
    case zsh
    case fish

    private static var commands: [any CommandSyntax] { Subcommand.allCases + PlayerCommand.allCases }

    var text: String {
        switch self {
        case .man: Self.page
        case .bash: Self.bashCompletion
        case .zsh: Self.zshCompletion
        case .fish: Self.fishCompletion
        }
    }

    private static var page: String {
        func roff(_ text: String) -> String {
            "\\&" + text.replacing("\\", with: "\\e").replacing("-", with: "\\-").replacing("…", with: "...")
        }
        func list(_ rows: [HelpRow]) -> [String] {
            rows.map { ".TP\n\\fB\(roff($0.term))\\fR\n\(roff($0.meaning))" }
        }
        let sections = commands.flatMap { command in
            [".SS \(roff(command.usage))", roff(command.summary)]
                + list(command.actions + command.flagRows + command.secrets)
        }
        return """
            .TH EARSHOT 1 "" "Earshot \(API.version)"
            .SH NAME
            earshot \\- a self-hosted music and podcast server
            .SH SYNOPSIS
            \\fBearshot\\fR \\fICOMMAND\\fR [\\fIFLAGS\\fR]
            .SH COMMANDS
            \(sections.joined(separator: "\n"))
            .SH ENVIRONMENT
            \(roff("Each flag has a variable, such as EARSHOT_DATA for --data. A flag overrides its variable."))
            .SH EXIT STATUS
            0 for success, 2 for a usage error, and 1 for any other failure.
            .SH FILES
            \(list([("/etc/default/earshot", "The service's variables."), ("/var/lib/earshot", "Its data folder."), ("/usr/share/doc/earshot", "The rest of the manual.")]).joined(separator: "\n"))
            """
    }

    private static var bashCompletion: String {
        let cases = commands.map { command in
            "        \(command.rawValue)) words='\(command.flags.map { "--\($0.name)" }.joined(separator: " ")) --help' ;;"
        }
        return """
            _earshot() {
                local words='\(commands.map { $0.rawValue }.joined(separator: " ")) --help --version' typed=${COMP_WORDS[COMP_CWORD]}
                if ((COMP_CWORD > 1)); then
                    [[ $typed == -* ]] || return 0
                    case ${COMP_WORDS[1]} in
            \(cases.joined(separator: "\n"))
                    esac
                fi
                mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
            }
            complete -o default -F _earshot earshot
            """
    }

    private static var zshCompletion: String {
        let cases = commands.map { command in
            let flags = command.flags.map { flag in
                let help = flag.help.replacing(/[\[\]:]/) { "\\\($0.output)" }
                return quoted(
                    "\(flag.repeats ? "*" : "")--\(flag.name)[\(help)]\(flag.valueName.map { ":\($0):_files" } ?? "")"
                )
            }
            return "    \(command.rawValue)) _arguments \(flags.joined(separator: " ")) '*:file:_files' ;;"
        }
        return """
            #compdef earshot
            local -a all=(\(commands.map { quoted("\($0.rawValue):\($0.summary)") }.joined(separator: " ")))
            ((CURRENT > 2)) || { _describe command all; return }
            shift words
            ((CURRENT--))
            case $words[1] in
            \(cases.joined(separator: "\n"))
            esac
            """
    }

    private static var fishCompletion: String {
        let lines = commands.flatMap { command in
            [
                "complete -c earshot -f -n __fish_use_subcommand -a \(command.rawValue) -d \(quoted(command.summary))"
            ]
                + command.flags.map {
                    "complete -c earshot -n '__fish_seen_subcommand_from \(command.rawValue)' -l \($0.name)"
                        + "\($0.valueName == nil ? "" : " -r") -d \(quoted($0.help))"
                }
        }
        return lines.joined(separator: "\n")
    }

    private static func quoted(_ text: String) -> String { "'\(text.replacing("'", with: #"'\''"#))'" }
}
