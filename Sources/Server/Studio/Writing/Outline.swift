import EarshotAPI
import EarshotModel
import Text

/// Divides the material into the sections of an episode, keeping to the sources' own order and headings.
struct Outline {
    static let sectionLimit = 60

    /// Passages that belong together.
    private struct Part {
        var passages: [Int]
        var time: Milliseconds
        var importance: Double
    }

    private static let usualSectionLength: Milliseconds = 100_000
    /// A source's own headings make more and shorter sections than usual, within these.
    private static let shortestSection: Milliseconds = 45_000
    private static let mostSections = 30
    private static let shortestPart: Milliseconds = 25_000

    private let evidence: Evidence
    private let language: Language

    init(of evidence: Evidence, in language: Language) {
        self.evidence = evidence
        self.language = language
    }

    /// With an opening and a recap, and no lines yet.
    func sections(forMinutes minutes: Int) -> [ScriptSection] {
        let length = Milliseconds(minutes) * 60_000
        let wanted = max(Int(length / Self.usualSectionLength), min(minutes, 3))
        let chief = thinned(divided(partsByHeading(), into: wanted), to: wanted, keeping: length * 2)
        let parts = joined(
            chief, into: max(wanted, min(Int(length / Self.shortestSection), Self.mostSections)))

        var taken: Set<String> = []
        let body = parts.enumerated().map { number, part in
            let title = title(of: part, number: number + 1, avoiding: taken)
            taken.insert(title.lowercased())
            return section(SectionID(rawValue: "s\(number + 1)"), titled: title, from: part.passages)
        }
        let (opening, recap) = language == .zh ? ("开场", "回顾") : ("Opening", "Recap")
        return [ScriptSection(id: SectionID(rawValue: "opening"), role: .opening, title: opening)] + body
            + [ScriptSection(id: SectionID(rawValue: "recap"), role: .recap, title: recap)]
    }

    /// A section that the listener has added. It has no passages if the sources say nothing of its title.
    func section(_ id: SectionID, about title: String) -> ScriptSection {
        let found = evidence.matches(for: Term.all(in: title), limit: 8).map {
            evidence.statements[$0].passage
        }
        return section(id, titled: title, from: Set(found).sorted())
    }

    /// For an episode whose source has no title.
    var subject: String? {
        evidence.subject(of: Array(evidence.statements.indices.prefix(200)), avoiding: []).map(
            Self.capitalised)
    }

    private func section(_ id: SectionID, titled title: String, from passages: [Int]) -> ScriptSection {
        var section = ScriptSection(id: id, role: .body, title: title)
        section.passages = passages.map { evidence.material.passages[$0].id }
        let statements = passages.flatMap { evidence.statements[evidence.spans[$0]] }
        let standalone = statements.filter { $0.isSpeakable && !$0.isDependent }
        section.gist = (standalone.max { $0.importance < $1.importance } ?? statements.first)?.text.shortened(
            to: 240)
        return section
    }

    /// One that is too short to be a section joins the next.
    private func partsByHeading() -> [Part] {
        let passages = evidence.material.passages
        var runs: [[Int]] = []
        var time: Milliseconds = 0
        for place in passages.indices where !evidence.spans[place].isEmpty {
            let last = runs.last?.last.map { passages[$0] }
            let isNewHeading = last?.heading != passages[place].heading && time >= Self.shortestPart
            if last?.source != passages[place].source || isNewHeading {
                runs.append([])
                time = 0
            }
            runs[runs.count - 1].append(place)
            time += evidence.time(ofPassage: place)
        }
        // A title page, or a page of legal notes, has nothing to say.
        let spoken = runs.filter { $0.contains(where: evidence.hasSpeech) }
        return (spoken.isEmpty ? runs : spoken).map(part)
    }

    private func part(of passages: [Int]) -> Part {
        let best = passages.map(evidence.importance).sorted(by: >).prefix(3)
        return Part(
            passages: passages, time: passages.reduce(0) { $0 + evidence.time(ofPassage: $1) },
            importance: best.reduce(0, +) / Double(best.count + 1))
    }

    /// Halves the longest, until there are enough.
    private func divided(_ given: [Part], into wanted: Int) -> [Part] {
        var parts = given
        while parts.count < wanted,
            let longest = parts.indices.filter({ parts[$0].passages.count > 1 }).max(by: {
                parts[$0].time < parts[$1].time
            }),
            parts[longest].time > Self.shortestPart * 3
        {
            let passages = parts[longest].passages
            let halves = [passages[..<(passages.count / 2)], passages[(passages.count / 2)...]]
            parts.replaceSubrange(longest...longest, with: halves.map { part(of: Array($0)) })
        }
        return parts
    }

    /// Drops the least important while there is material to spare.
    /// The first always stays, since it says what the rest is about.
    private func thinned(_ given: [Part], to wanted: Int, keeping needed: Milliseconds) -> [Part] {
        var spare = given.reduce(0) { $0 + $1.time } - needed
        var dropped: Set<Int> = []
        for place in given.indices.dropFirst().sorted(by: { given[$0].importance < given[$1].importance })
        where given.count - dropped.count > wanted && given[place].time <= spare {
            dropped.insert(place)
            spare -= given[place].time
        }
        return given.indices.filter { !dropped.contains($0) }.map { given[$0] }
    }

    /// Joins the shortest neighbours, until there are few enough.
    private func joined(_ given: [Part], into wanted: Int) -> [Part] {
        var parts = given
        while parts.count > wanted,
            let first = parts.indices.dropLast().min(by: {
                parts[$0].time + parts[$0 + 1].time < parts[$1].time + parts[$1 + 1].time
            })
        {
            let second = parts.remove(at: first + 1)
            parts[first].passages += second.passages
            parts[first].time += second.time
        }
        return parts
    }

    private func title(of part: Part, number: Int, avoiding taken: Set<String>) -> String {
        let first = part.passages.first(where: evidence.hasSpeech) ?? part.passages.first
        let heading = first.flatMap { evidence.material.passages[$0].heading }?.withoutNumbering
        if let heading, !heading.isEmpty, !taken.contains(heading.lowercased()) {
            let isShouted = heading.count > 4 && heading.isASCII && !heading.contains(where: \.isLowercase)
            return Self.capitalised(isShouted ? heading.lowercased() : heading)
        }
        if number == 1 { return language == .zh ? "概况" : "The basics" }
        let subject = evidence.subject(of: part.passages.flatMap { evidence.spans[$0] }, avoiding: taken)
        let (details, numbered) =
            language == .zh ? ("更多细节", "第 \(number) 部分") : ("The details", "Part \(number)")
        return subject.map(Self.capitalised) ?? (taken.contains(details.lowercased()) ? numbered : details)
    }

    private static func capitalised(_ text: String) -> String {
        text.prefix(1).uppercased() + text.dropFirst()
    }
}
