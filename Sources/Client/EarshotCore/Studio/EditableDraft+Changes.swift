import EarshotModel

extension EditableDraft {
    /// One thing that the listener does. It names parts by their keys, and does nothing if one has gone.
    public enum Change: Sendable {
        case setTitle(_ title: String)
        case setHosts(_ hosts: [Host])

        /// A new one, at the end but before any recap. The shell makes up the key.
        case addSection(key: String, title: String)
        /// Brings back one that was removed.
        case insertSection(_ section: Section, place: Int)
        case renameSection(_ key: String, title: String)
        case moveSection(_ key: String, place: Int)
        case removeSection(_ key: String)

        /// An empty one, for the host whose turn it is. The shell makes up the key.
        case addLine(key: String, section: String, place: Int)
        /// Brings back one that was removed.
        case insertLine(_ line: Line, section: String, place: Int)
        case setText(_ key: String, text: String)
        /// Hands a line to the next host.
        case changeSpeaker(_ key: String)
        /// One place up (-1) or down (1). From the edge of its section, it goes into the next.
        case moveLine(_ key: String, direction: Int)
        case removeLine(_ key: String)
    }

    mutating func apply(_ change: Change) {
        switch change {
        case .setTitle(let new):
            title = new
        case .setHosts(let new):
            hosts = new
        case .addSection(let key, let title):
            let place = sections.count - (sections.last?.role == .recap ? 1 : 0)
            insert(Section(key: key, role: .body, title: title), at: place)
        case .insertSection(let section, let place):
            insert(section, at: place)
        case .renameSection(let key, let title):
            if let index = index(ofSection: key) { sections[index].title = title }
        case .moveSection(let key, let place):
            guard let index = index(ofSection: key) else { break }
            let section = sections.remove(at: index)
            insert(section, at: place)
        case .removeSection(let key):
            if let index = index(ofSection: key) { sections.remove(at: index) }
        case .addLine(let key, let section, let place):
            guard let index = index(ofSection: section) else { break }
            let previous = sections[index].lines.prefix(max(place, 0)).last
            let speaker = previous.map { nextSpeaker(after: $0.speaker) } ?? 0
            insert(Line(key: key, speaker: speaker, text: ""), inSectionAt: index, at: place)
        case .insertLine(let line, let section, let place):
            if let index = index(ofSection: section) { insert(line, inSectionAt: index, at: place) }
        case .setText(let key, let text):
            if let place = place(ofLine: key) { sections[place.section].lines[place.line].text = text }
        case .changeSpeaker(let key):
            guard let place = place(ofLine: key) else { break }
            let speaker = nextSpeaker(after: sections[place.section].lines[place.line].speaker)
            sections[place.section].lines[place.line].speaker = speaker
        case .moveLine(let key, let direction):
            moveLine(key, by: direction < 0 ? -1 : 1)
        case .removeLine(let key):
            if let place = place(ofLine: key) { sections[place.section].lines.remove(at: place.line) }
        }
    }

    private func index(ofSection key: String) -> Int? {
        sections.firstIndex { $0.key == key }
    }

    private func place(ofLine key: String) -> (section: Int, line: Int)? {
        for (index, section) in sections.enumerated() {
            if let line = section.lines.firstIndex(where: { $0.key == key }) { return (index, line) }
        }
        return nil
    }

    private func nextSpeaker(after speaker: Int) -> Int {
        (0..<max(hosts.count - 1, 0)).contains(speaker) ? speaker + 1 : 0
    }

    private mutating func insert(_ section: Section, at place: Int) {
        guard index(ofSection: section.key) == nil else { return }
        sections.insert(section, at: place.clamped(to: 0...sections.count))
    }

    private mutating func insert(_ line: Line, inSectionAt index: Int, at place: Int) {
        guard self.place(ofLine: line.key) == nil else { return }
        let count = sections[index].lines.count
        sections[index].lines.insert(line, at: place.clamped(to: 0...count))
    }

    private mutating func moveLine(_ key: String, by step: Int) {
        guard let place = place(ofLine: key) else { return }
        if sections[place.section].lines.indices.contains(place.line + step) {
            sections[place.section].lines.swapAt(place.line, place.line + step)
        } else if sections.indices.contains(place.section + step) {
            let line = sections[place.section].lines.remove(at: place.line)
            insert(line, inSectionAt: place.section + step, at: step > 0 ? 0 : .max)
        }
    }
}
