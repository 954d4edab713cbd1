import EarshotModel

// Moving bytes between memory and the disk.

extension RangeReader {
    /// A segment is saved when it is whole, when a read of it closes, and at the latest after this long.
    private static let saveDelay: Milliseconds = 2000

    /// The disk is the truth about what was saved: the page may have removed it, perhaps because it was wrong.
    mutating func compare(_ found: CachedCopy?, with rendition: RenditionID) {
        let copy = found.flatMap { $0.isSound && $0.rendition == rendition ? $0 : nil }
        if found != nil, copy == nil { emit(.change(.remove(rendition))) }
        guard let holding = renditions[rendition] else {
            guard let copy else { return }
            abortFetches { $0.rendition == rendition }
            return renditions[rendition] = KnownRendition(edition: copy.edition, stored: copy.sizes)
        }
        let sizes = copy.flatMap { $0.edition == holding.edition ? $0.sizes : nil } ?? holding.edition.noSizes
        // It may also have more, if it did not answer when it was last asked.
        if sizes != holding.stored {
            abortFetches { $0.rendition == rendition }
            release { $0.rendition == rendition && sizes[$0.index] != holding.stored[$0.index] }
        }
        renditions[rendition]?.stored = sizes
        // What the disk once refused, it may take now.
        for (place, segment) in memory.segments.enumerated()
        where segment.rendition == rendition && !isSaving(segment.index, of: rendition) {
            memory.segments[place].offered = sizes[segment.index]
        }
    }

    // MARK: Into memory

    mutating func load(_ index: Int, of rendition: RenditionID) {
        let place = makeSegment(index, of: rendition)
        memory.segments[place].isLoading = true
        emit(.load(rendition, segment: index, into: memory.segments[place].buffer))
    }

    mutating func take(_ runs: [Range<ByteCount>], of edition: Edition, into buffer: BufferID) {
        guard let place = placeOfLoading(buffer) else { return }
        let segment = memory.segments[place]
        guard edition == renditions[segment.rendition]?.edition else {
            return doWithout(buffer, isLost: false)
        }
        let room = 0..<edition.bytes(ofSegment: segment.index).length
        guard runs.allSatisfy({ $0.clamped(to: room) == $0 }) else { return doWithout(buffer, isLost: true) }

        var taken: ByteCount = 0
        for run in runs {
            emit(.hold(taken..<(taken + run.length), in: buffer, at: run.lowerBound))
            memory.segments[place].spans.insert(run.shifted(by: segment.start))
            taken += run.length
        }
        memory.segments[place].isLoading = false
        memory.segments[place].offered = taken
    }

    mutating func doWithout(_ buffer: BufferID, isLost: Bool) {
        guard let place = placeOfLoading(buffer) else { return }
        let segment = memory.segments[place]
        memory.segments[place].isLoading = false
        renditions[segment.rendition]?.stored[segment.index] = 0
        if isLost { emit(.change(.drop(segments: [segment.index], of: segment.rendition))) }
    }

    /// `origin` is where the first of the event's bytes belongs.
    mutating func hold(_ bytes: Range<ByteCount>, of rendition: RenditionID, arrivingFrom origin: ByteCount) {
        for index in bytes.lowerBound.segment...(bytes.upperBound - 1).segment {
            let place = memory.use(index, of: rendition) ?? makeSegment(index, of: rendition)
            let segment = memory.segments[place]
            let part = bytes.clamped(to: segment.bytes)
            emit(.hold(part.shifted(by: -origin), in: segment.buffer, at: part.lowerBound - segment.start))
            memory.segments[place].spans.insert(part)
            let wholeSize = renditions[rendition]?.edition.bytes(ofSegment: index).length
            if memory.segments[place].spans.size == wholeSize {
                save(at: place)
            } else if saveAt == nil {
                saveAt = now + Self.saveDelay
            }
        }
    }

    private func placeOfLoading(_ buffer: BufferID) -> Int? {
        memory.segments.firstIndex { $0.buffer == buffer && $0.isLoading }
    }

    private mutating func makeSegment(_ index: Int, of rendition: RenditionID) -> Int {
        if memory.isFull, let place = memory.segments.firstIndex(where: { !isInUse($0) }) {
            let oldest = memory.segments[place]
            save(at: place)
            release { $0.buffer == oldest.buffer }
            forgetIfUnused(oldest.rendition)
        }
        memory.segments.append(.init(buffer: makeToken(), rendition: rendition, index: index))
        return memory.segments.count - 1
    }

    private func isInUse(_ segment: SegmentMemory.Segment) -> Bool {
        reads.contains {
            $0.remaining?.lowerBound.segment == segment.index && $0.rendition == segment.rendition
        }
            || fetches.contains { $0.wanted.overlaps(segment.bytes) && $0.rendition == segment.rendition }
    }

    mutating func release(where isUnwanted: (SegmentMemory.Segment) -> Bool) {
        for segment in memory.segments where isUnwanted(segment) { emit(.release(segment.buffer)) }
        memory.segments.removeAll(where: isUnwanted)
    }

    // MARK: Onto the disk

    mutating func saveAll(of rendition: RenditionID? = nil) {
        if rendition == nil { saveAt = nil }
        for place in memory.segments.indices
        where rendition == nil || memory.segments[place].rendition == rendition {
            save(at: place)
        }
    }

    /// For a read that has all of its bytes.
    mutating func hasBeenSaved(_ place: Int) -> Bool {
        if reads[place].lastSave == nil {
            saveAll(of: reads[place].rendition)
            reads[place].lastSave = lastToken
        }
        return !saves.contains { $0.token <= reads[place].lastSave ?? 0 }
    }

    func isSaving(_ index: Int, of rendition: RenditionID) -> Bool {
        saves.contains { $0.save.segment == index && $0.save.blank.rendition == rendition }
    }

    mutating func settleSave(_ token: RequestToken, _ fault: TransferFault?) {
        guard let place = saves.firstIndex(where: { $0.token == token }) else { return }
        let save = saves.remove(at: place).save
        let rendition = save.blank.rendition
        if let fault {
            for read in reads where read.rendition == rendition && !read.delivers { end(read.id, fault) }
        } else if renditions[rendition]?.edition == save.blank.edition {
            renditions[rendition]?.stored[save.segment] = save.runs.reduce(0) { $0 + $1.length }
        }
    }

    private mutating func save(at place: Int) {
        let segment = memory.segments[place]
        guard segment.isUnsaved, let edition = renditions[segment.rendition]?.edition else { return }
        memory.segments[place].offered = segment.spans.size
        let save = Save(
            blank: CachedCopy(
                rendition: segment.rendition, edition: edition, sizes: edition.noSizes, changedAt: now),
            segment: segment.index, buffer: segment.buffer,
            runs: segment.spans.runs.map { $0.shifted(by: -segment.start) }, temporaryLimit: limits.temporary)
        saves.append((makeToken(), save))
        emit(.save(save, for: lastToken))
    }
}

extension Range<ByteCount> {
    fileprivate func shifted(by distance: ByteCount) -> Self {
        (lowerBound + distance)..<(upperBound + distance)
    }
}
