import EarshotModel

// Comparing the listener's version of a draft with the server's, and joining the two.

extension EditableDraft {
    /// What to send in order to turn `saved` into this: single-spaced, and without empty lines. A title that was
    /// left blank stays as it was.
    func submission(replacing saved: EditableDraft) -> EditableDraft {
        var clean = self
        clean.title = title.nonBlank ?? saved.title
        clean.hosts = hosts.map { Host(name: $0.name.collapsingWhitespace, voice: $0.voice) }
        clean.sections = sections.map { section in
            var section = section
            let savedTitle = saved.sections.first { $0.id == section.id }?.title
            section.title = section.title.nonBlank ?? savedTitle ?? ""
            section.lines = section.lines.compactMap { line in
                line.text.nonBlank.map { Line(key: line.key, speaker: line.speaker, text: $0) }
            }
            return section
        }
        return clean
    }

    /// Whether `saved` says all that this does, and no more.
    func agrees(with saved: EditableDraft) -> Bool {
        let ours = submission(replacing: saved)
        let theirs = saved.submission(replacing: saved)
        return ours.title == theirs.title && ours.hosts == theirs.hosts
            && ours.sections.elementsEqual(theirs.sections) { $0.hasSameWords(as: $1) }
    }

    /// Takes in what the server made of `sent`, without undoing anything that has been done here since.
    ///
    /// The server knows no keys, so its parts are matched with those that were sent by their places.
    mutating func merge(_ saved: EditableDraft, inReplyTo sent: EditableDraft) {
        title.merge(saved.title, inReplyTo: sent.title)
        if hosts == sent.hosts { hosts = saved.hosts }
        guard sent.sections.count == saved.sections.count else { return }

        var savedLines: [String: (sent: Line, saved: Line)] = [:]
        for (sentSection, savedSection) in zip(sent.sections, saved.sections) {
            if let index = sections.firstIndex(where: { $0.key == sentSection.key }) {
                sections[index].mergeHeading(of: savedSection, inReplyTo: sentSection)
            }
            let sentLines = sentSection.lines.filter { $0.text.nonBlank != nil }
            guard sentLines.count == savedSection.lines.count else { continue }
            for (ours, theirs) in zip(sentLines, savedSection.lines) { savedLines[ours.key] = (ours, theirs) }
        }
        // A line may have moved to another section meanwhile.
        for section in sections.indices {
            for (index, line) in sections[section].lines.enumerated() {
                guard let pair = savedLines[line.key] else { continue }
                sections[section].lines[index].merge(pair.saved, inReplyTo: pair.sent)
            }
        }
    }
}

extension EditableDraft.Section {
    fileprivate func hasSameWords(as other: Self) -> Bool {
        id == other.id && title == other.title
            && lines.elementsEqual(other.lines) { $0.speaker == $1.speaker && $0.text == $1.text }
    }

    /// All but its key and its lines.
    fileprivate mutating func mergeHeading(of saved: Self, inReplyTo sent: Self) {
        id = saved.id
        role = saved.role
        title.merge(saved.title, inReplyTo: sent.title)
        gist = saved.gist
        passages = saved.passages
    }
}

extension EditableDraft.Line {
    fileprivate mutating func merge(_ saved: Self, inReplyTo sent: Self) {
        text.merge(saved.text, inReplyTo: sent.text)
        passages = saved.passages
        doubt = saved.doubt
    }
}

extension String {
    /// A space that the server has trimmed stays, since the next word may be about to follow it.
    fileprivate mutating func merge(_ saved: String, inReplyTo sent: String) {
        if self == sent, collapsingWhitespace != saved { self = saved }
    }

    /// Single-spaced, or `nil` if it has no words.
    fileprivate var nonBlank: String? {
        let text = collapsingWhitespace
        return text.isEmpty ? nil : text
    }

    fileprivate var collapsingWhitespace: String {
        unicodeScalars.split { $0.isWhitespace }.map { String($0) }.joined(separator: " ")
    }
}

extension Unicode.Scalar {
    /// The table of Unicode's properties would make the Wasm module larger.
    fileprivate var isWhitespace: Bool {
        switch value {
        case 0x09...0x0D, 0x20, 0xA0, 0x1680, 0x2000...0x200A: true
        case 0x2028, 0x2029, 0x202F, 0x205F, 0x3000, 0xFEFF: true
        default: false
        }
    }
}
