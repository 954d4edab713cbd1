import EarshotAPI
import EarshotModel
import TestSupport
import Testing

@testable import Studio

/// Scripts as people type them, and as models answer with them.
@Suite struct ScriptReadingTests {
    func turns(_ text: String) throws -> [String] {
        let script = try TypedScript(text)
        return script.sections.flatMap(\.lines).map { "\(script.speakers[$0.speaker])|\($0.text)" }
    }

    @Test(arguments: [
        "Ann: Meet at 10:30.\nBob: Why: rain?\nAnn: Yes.",
        "\r\n  Ann :Meet at 10:30.  \r\n\r\nBob:\tWhy: rain?\r\nANN: Yes.\r\n",
        "**Ann:** Meet at 10:30.\n**Bob**: Why: rain?\n---\n- Ann (laughing): Yes.",
        "Our Show\nAnn:\nMeet at\n10:30.\nBob： Why: rain?\nAnn: Yes.",
    ])
    func aScriptIsTheSameHoweverItWasTyped(text: String) throws {
        #expect(try turns(text) == ["Ann|Meet at 10:30.", "Bob|Why: rain?", "Ann|Yes."])
    }

    @Test func chineseNamesTakeAFullWidthColonAndHeadingsMakeChapters() throws {
        let text = "# 都江堰\n小雅：你好，\n欢迎收听。\n## 鱼嘴\n【阿明】：他说：水来了。"
        #expect(try turns(text) == ["小雅|你好，欢迎收听。", "阿明|他说：水来了。"])
        #expect(try TypedScript(text).sections.map(\.title) == ["都江堰", "鱼嘴"])
    }

    @Test(arguments: [
        ("", "no lines"), ("A title\nJust some prose.", "Line 2 of the script has no speaker"),
        ("A: a\nB: b\nC: c\nD: d\nNote: e", "Line 5 adds \"Note\""),
        ("A: " + String(repeating: "word ", count: 700), "line 1 has more than 3000"),
        (String(repeating: "A: a\n", count: 3001), "3000 lines"),
    ])
    func aMistakeIsNamed(text: String, cause: String) {
        #expect(#expect(throws: APIError.self) { try TypedScript(text) }?.message.contains(cause) == true)
    }

    @Test func whateverIsSaidAfterANameIsKept() {
        forSeeds(500) { random in
            var text = ""
            var said = [String]()
            for _ in 0..<random.number(1...5) {
                let name = random.pick(["Ann", "小雅"])
                let words = ("Oh " + random.text()).flattened
                text += name + random.pick([": ", "：", " : "]) + words + random.pick(["\n", "\r\n\r\n"])
                said.append("\(name)|\(words)")
            }
            try #require(try turns(text) == said)
            _ = try? TypedScript(String(decoding: random.damage(text.utf8), as: UTF8.self))
        }
    }

    static let json =
        #"{"lines": [{"speaker": "Bob", "text": "Why?"}, {"speaker": "ann", "text": "The Moon.", "passages": [2]}]}"#

    @Test(arguments: [
        json, "Sure! Here it is:\n```json\n\(json)\n```\nEnjoy.", "<think>Hmm {so}</think>\(json)",
        "<think>\(json)</think>",
        #"[{"speaker": "Bob", "text": "Bob: Why? (laughs)"}, {"speaker": "Ann", "text": "**The Moon.** [2]", "passages": "2"}]"#,
        "Bob: Why?\n\nAnn: The Moon.",
    ])
    func aModelsUsualLibertiesAreForgiven(answer: String) {
        #expect(
            ModelReply.lines(in: answer, hosts: ["Ann", "Bob"])?.map { "\($0.speaker) \($0.text)" } == [
                "1 Why?", "0 The Moon.",
            ])
    }

    @Test func aDamagedAnswerGivesOnlyLinesThatCanBeSpoken() {
        #expect(ModelReply.lines(in: String(Self.json.dropLast(9)), hosts: ["Ann", "Bob"]) == nil)
        forSeeds(1000) { random in
            let lines = ModelReply.lines(
                in: String(decoding: random.damage(Self.json.utf8), as: UTF8.self), hosts: ["Ann", "Bob"])
            try #require(
                (lines ?? []).allSatisfy {
                    (0...1).contains($0.speaker) && $0.text.contains(where: \.isLetter)
                })
        }
    }
}
