import EarshotModel
import Items
import Library

extension LibraryReader {
    /// One answer for each question. What the viewer has said in a review goes before what the matcher suggests.
    func answers(to questions: [ItemTable.Question]) throws -> [SubjectMatch] {
        var answers = [SubjectMatch](repeating: .nothing, count: questions.count)
        for places in questions.indices.grouped(by: { questions[$0].subject }) {
            let matches = try match(places.map { questions[$0].query }, as: questions[places[0]].subject)
            for (place, match) in zip(places, matches) { answers[place] = match }
        }
        let reviews = try ItemTable(db: db).reviews(for: viewer.user.id)
        return zip(questions, answers).map { question, answer in
            // Another Earshot's song from NetEase has the same id here.
            if let id = question.query.id, id.songKey != nil { return .match([id.rawValue]) }
            return reviews[question.encoded]?.applied(to: answer) ?? answer
        }
    }
}

extension ItemTable.Review {
    fileprivate func applied(to answer: SubjectMatch) -> SubjectMatch {
        let remaining = answer.ids.filter { !rejected.contains($0) }
        if let choice, remaining.contains(choice) { return .match([choice]) }
        return remaining.isEmpty
            ? .nothing : answer.outcome == .matched ? .match(remaining) : .doubt(remaining)
    }
}
