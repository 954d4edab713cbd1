import Text

/// The running text of a page or a file, without its markup and furniture.
public struct Document: Codable, Equatable, Sendable {
    public enum Block: Codable, Equatable, Sendable {
        case heading(String)
        case paragraph(String)

        public var text: String {
            switch self {
            case .heading(let text), .paragraph(let text): text
            }
        }
    }

    public private(set) var title: String?
    public private(set) var blocks: [Block] = []

    /// Tidies the text, and leaves out what is empty, a page's pleas to its readers, and lists of references.
    /// With no `title`, a heading that comes first is taken for one.
    public init(title: String?, blocks: [Block]) {
        self.title = title.map(\.flattened).flatMap { $0.isEmpty ? nil : $0 }
        var isInBackMatter = false
        for block in blocks {
            let text = block.text.flattened.replacing(Self.footnoteMark, with: "")
            guard !text.isEmpty, !Self.plea.occurs(in: text) else { continue }
            if case .paragraph = block {
                if !isInBackMatter { self.blocks.append(.paragraph(text)) }
            } else if self.blocks.isEmpty, text == self.title ?? text {
                self.title = text
            } else {
                isInBackMatter = Self.backMatter.occurs(in: text)
                if !isInBackMatter { self.blocks.append(.heading(text)) }
            }
        }
    }

    public var isEmpty: Bool {
        !blocks.contains { if case .paragraph = $0 { true } else { false } }
    }

    private static let footnoteMark = Pattern(
        #" ?\[(?:\d{1,3}(?:[,–-] ?\d{1,3}){0,8}|edit|citation needed|编辑|編輯|来源请求)\]"#)

    private static let backMatter = Pattern(
        #"(?i)^[\d. ]*(?:references|bibliography|footnotes|see also|external links|further reading|"#
            + #"(?:table of )?contents|acknowledge?ments|index|目录|目錄|参考文献|參考文獻|参考资料|參考資料|"#
            + #"参见|參見|注释|註釋|外部链接|外部連結|延伸阅读|往期推荐|往期回顾|推荐阅读|相关阅读)[:：]?$"#)

    /// What WeChat articles put above and below their text.
    private static let plea = Pattern(
        #"^(?=.{0,60}$).*(?:点(?:击|个|[上下]方).{0,8}(?:蓝字|关注|阅读原文|在看)|(?:长按|扫码).{0,8}(?:二维码|关注)|二维码.{0,4}关注|"#
            + #"设为.?星标|未经.{0,4}(?:授权|许可).{0,6}转载|^(?:责任编辑|责编|编辑|排版|校对|图片来源) ?[:：|丨｜])"#)
}
