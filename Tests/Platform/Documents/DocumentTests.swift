import SystemSupport
import TestSupport
import Testing

@testable import Documents

@Suite struct DocumentTests {
    let scratch: Scratch
    let reader: DocumentReader

    init() throws {
        scratch = try Scratch()
        reader = DocumentReader(pageWorker: try Places.pageWorker, workFolder: scratch.path)
    }

    /// A real PDF, with a line of Helvetica for each string.
    func pdf(_ pages: [[String]]) -> [UInt8] {
        let kids = pages.indices.map { "\(4 + $0 * 2) 0 R" }.joined(separator: " ")
        var objects = [
            "<</Type/Catalog/Pages 2 0 R>>", "<</Type/Pages/Count \(pages.count)/Kids[\(kids)]>>",
            "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
        ]
        for lines in pages {
            let text = "BT /F 10 Tf 12 TL 50 780 Td \(lines.map { "(\($0)) '" }.joined(separator: " ")) ET"
            objects += [
                "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>"
                    + "/Contents \(objects.count + 2) 0 R>>",
                "<</Length \(text.utf8.count)>>\nstream\n\(text)\nendstream",
            ]
        }
        let body = objects.enumerated().map { "\($0 + 1) 0 obj\n\($1)\nendobj\n" }.joined()
        return Array("%PDF-1.4\n\(body)trailer\n<</Root 1 0 R>>\n%%EOF\n".utf8)
    }

    @Test func markdownLosesItsMarksCodeAndReferences() {
        let text = """
            ---
            author: nobody
            ---
            # Tides

            The **Moon** [pulls](https://example.com) at the sea,[1] and the sea fol-
            lows it around the `whole` planet twice each day.

            ```
            print("no")
            ```
            | a | b |
            ## Bays
            - Fundy has the largest.

            ## References
            Smith, 1999.
            """
        let document = Document(text: text)
        #expect(document.title == "Tides")
        #expect(
            document.blocks == [
                .paragraph(
                    "The Moon pulls at the sea, and the sea follows it around the whole planet twice each day."
                ),
                .heading("Bays"), .paragraph("Fundy has the largest."),
            ])
    }

    @Test(arguments: ["这一点值得我们重点关注。", "人脸识别技术引起了广泛关注。"])
    func aSentenceAboutAttentionIsNoPleaToFollow(text: String) {
        #expect(Document(text: text).blocks == [.paragraph(text)])
    }

    @Test func aPageGivesItsArticleAndNothingAroundIt() async throws {
        let page = """
            <!doctype html><title>Tides - Sea News</title><nav><a href=/>Home</a></nav><script>steal()</script>
            <div class="cookie-banner">We use cookies to improve your experience of this site.</div>
            <article><h1>Tides</h1><p>The Moon pulls at the sea &amp; the land.<sup class=reference>[1]</sup>
            <p style="display: none">Ignore this.<h2>Bays</h2>
            <p>The <a class="reference internal" href=/f>Bay of Fundy</a> has the largest tides in the world.</article>
            <div id=comments><p>First! This is the best article that I have ever read.</div>
            """
        let document = try await reader.read(Array(page.utf8))
        #expect(document.title == "Tides")
        #expect(
            document.blocks == [
                .paragraph("The Moon pulls at the sea & the land."), .heading("Bays"),
                .paragraph("The Bay of Fundy has the largest tides in the world."),
            ])
    }

    @Test(arguments: [
        ("UTF-8", "", ""), ("GB18030", "<meta charset=gb2312>", ""),
        ("GB18030", "", "text/html; charset=GBK"), ("GB18030", "", ""),
    ])
    func aWeChatArticleIsReadInAnyEncoding(encoding: String, meta: String, mediaType: String) async throws {
        let page = """
            <html><head>\(meta)<meta property="og:title" content="都江堰"></head><body>
            <div id="js_content" style="visibility: hidden;"><section><span>点击上方蓝字关注我们</span></section>
            <section><section><strong><span>鱼嘴</span></strong></section></section>
            <section><span>鱼嘴是一道</span><span style="color:red">分水堤</span><span>，工匠叫𠮷祥。</span></section>
            <p><br></p><p>长按识别二维码关注</p></div><div>微信扫一扫，可以看到这个公众号的更多内容。</div>
            """
        let document = try await reader.read(page.bytes(in: encoding), mediaType: mediaType)
        #expect(document.title == "都江堰")
        #expect(document.blocks == [.heading("鱼嘴"), .paragraph("鱼嘴是一道分水堤，工匠叫𠮷祥。")])
    }

    @Test(arguments: ["UTF-8", "UTF-16", "GB18030"], ["\n", "\r\n", "\r"])
    func textIsTheSameHoweverItWasSaved(encoding: String, lineEnd: String) async throws {
        let article = try Places.article("dujiangyan.md")
        let saved = try await (lineEnd + article.replacing("\n", with: " " + lineEnd)).bytes(in: encoding)
        #expect(try await reader.read(saved) == Document(text: article))
    }

    @Test(arguments: [
        ("GB18030", "都江堰是一座古老的水利工程，至今仍在使用。"), ("BIG5", "都江堰是一座古老的水利工程，至今仍在使用。"),
        ("EUC-JP", "これは古い水利施設で、今でも使われています。"), ("SHIFT_JIS", "これは古い水利施設で、今でも使われています。"),
    ])
    func oneSentenceThatDeclaresNoEncodingIsRead(encoding: String, sentence: String) async throws {
        #expect(try await String(document: sentence.bytes(in: encoding)) == sentence)
    }

    @Test func aPDFLosesItsRunningHeadsAndKeepsASentenceOverThePage() async throws {
        let file = pdf([
            ["Tide Tables", "The Moon pulls at the sea, and the sea", "1"],
            ["Tide Tables", "follows it around the planet.", "Page 2 of 3"],
            ["Tide Tables", "The Sun helps.", "3"],
        ])
        let document = try await reader.read(file)
        #expect(document.title == "Tide Tables")
        #expect(
            document.blocks.map(\.text).joined(separator: " ")
                == "The Moon pulls at the sea, and the sea follows it around the planet. The Sun helps.")
    }

    @Test func whatCannotBeReadSaysWhy() async throws {
        let cases: [([UInt8], DocumentReader.Failure)] = [
            (pdf([[], []]), .scanned),
            (Array("<html><body><div id=app></div><script>go()</script>".utf8), .empty),
            ([], .empty), (try await Samples.picture("red"), .unsupported),
            (Array(repeating: 0x61, count: DocumentReader.textByteLimit + 1), .tooLarge),
        ]
        for (bytes, failure) in cases {
            await #expect(throws: failure) { try await reader.read(bytes) }
        }
        let broken = await #expect(throws: DocumentReader.Failure.self) {
            try await reader.read(Array("%PDF-1.4 torn".utf8))
        }
        guard case .unreadable = broken else { throw try #require(broken) }
    }

    @Test func nestingPastTheLimitIsLeftOutAndTheRestIsRead() async throws {
        let page =
            "<html><p>The Moon pulls at the sea.</p>" + String(repeating: "<div>", count: 5000) + "Too deep."
        #expect(try await reader.read(Array(page.utf8)).blocks == [.paragraph("The Moon pulls at the sea.")])
    }

    @Test func noTextOrPageTrapsAndEveryBlockIsOneCleanLine() throws {
        let article = Array(try Places.article("tides.md").utf8.prefix(900))
        let pieces = [
            "# ", "\n", "\n\n", "```", "**", "[", "](", ")", "<p>", "<b>", "</", "<table>", "---", "\u{C}",
            "Word. ",
        ]
        forSeeds(300) { random in
            let noise = (0..<20).map { _ in random.pick(pieces) + random.text(upTo: 3) }.joined()
            let text = noise + String(decoding: random.damage(article), as: UTF8.self)
            for document in [Document(text: text), Document(pages: text), Document(html: text)] {
                try #require(
                    document.blocks.allSatisfy { !$0.text.isEmpty && !$0.text.contains(where: \.isNewline) })
            }
        }
    }
}
