import Text

/// What is known of English and Chinese words, beyond how they are spelled.
enum Vocabulary {
    static func isGrammar(_ word: String) -> Bool {
        word.count < 2 || grammar.contains(word)
    }

    /// In simplified characters, with spaces for those that only hold a sentence together, and around each "not".
    static func separatingChineseGrammar(in text: String) -> String {
        text.inSimplifiedChinese.replacing(chineseGrammar, with: " ").replacing(
            chineseNegation, with: " not ")
    }

    private static let grammar = words(
        """
        a about above across after again against all almost along already also although always am among an and another
        any anyone anything are around as at be because been before being below between both but by can could did do
        does doing done down during each either else even ever every few for from further get gets got had has have
        having he her here hers him his how however i if in including instead into is it its itself just least less let
        like many may me might more most much must my of off often on once one ones only onto or other others our out
        over own per quite rather same several shall she should since so some someone something still such than that
        the their them themselves then there therefore these they this those though through thus to too toward towards
        under unless until up upon us usually very via was we well were what when where whether which while who whom
        whose why will with within would yet you your etc
        two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty sixty seventy eighty
        ninety hundred thousand million billion trillion percent
        """)

    /// The commonest words of other languages in Latin letters.
    static let foreignGrammar = words(
        """
        le la les des du un une et est dans pour que qui de el los las y en del por con una es il di che della per non
        der die das dem im auf sind und ist nicht ein eine mit von zu den het een van dat zijn da os um em com och att som det er og til ja
        ei se na je nie jest ve bir bu yang dan ini untuk dengan ang ng mga sa
        """)

    static let negations = words("not no never none neither nor cannot without nobody nothing")
    static let falseNegation = Pattern(#"(?i)\bnot (?:only|just)\b|\bor not\b|^no,"#)

    private static let chineseGrammar = Pattern(
        "不仅|不但|不过|不同|不断|不少|不错|不久|不管|非常|无论|我们|你们|他们|它们|这个|那个|这些|那些|这种|这样|这里|一个|一些|一种|"
            + "一下|因为|所以|但是|可是|然而|如果|虽然|以及|或者|可以|已经|其中|对于|关于|由于|通过|进行|什么|怎么|为什么|那么|而且|并且|"
            + "百分之|[的了着是在和与及或而也都就还又把被吗呢吧啊呀嘛我你他她它这那很〇二两三四五六七八九十百千万亿]")
    private static let chineseNegation = Pattern("没有|并非|无法|并未|从未|[不没]")

    /// The stems of what hosts say to keep a conversation going, which claims nothing about the world.
    static let smallTalk = Set(
        words(
            """
            absolutely actually agree amazing answer anyway ask back basically begin bit bye called certainly clear
            come conversation cool course cover curious deep definitely detail discuss discussion dive end episode
            essentially everyone exactly example explain explore fact fascinating finally first glad go good goodbye
            great guess guest happy hear hello help here hey hi hmm host idea imagine important incredible indeed interesting join
            key kind know last learn listen listener little look lot main make mean mention move need next nice now oh
            okay ok part podcast point pretty question quick really recap remember right say second see sense show
            simply sort sound source start stay story sum summary sure surprising take takeaway talk tell thank thanks thing
            think time today topic true try tune turn understand use used using wait want way welcome wonder word wow wrap
            yeah yes
            """
        ).map(Term.stem))

    static let chineseSmallTalk = Pattern(
        "大家好|大家|欢迎|收听|听众|今天|本期|这期|下期|节目|播客|聊聊|聊一聊|聊到|谈谈|说说|讲讲|看看|没错|对啊|确实|其实|当然|原来|"
            + "有意思|有趣|厉害|听起来|觉得|知道|明白|意思|问题|话题|也就是说|换句话说|简单来说|总的来说|总结|回顾|接下来|首先|最后|然后|"
            + "比如|例如|重要|关键|特别|真的|谢谢|感谢|再见|刚才|提到|文章|资料|告诉")

    /// Saying one where the source says the other turns a claim round.
    static let opposites: [(String, String)] = """
        increase-decrease increase-reduce rise-fall rose-fell more-less more-fewer higher-lower faster-slower
        larger-smaller largest-smallest before-after better-worse best-worst first-last above-below always-never
        enable-disable allow-forbid allow-prevent accept-reject public-private required-optional mutable-immutable
        possible-impossible safe-unsafe true-false win-lose won-lost success-failure north-south east-west
        增加-减少 增长-下降 上升-下降 提高-降低 高于-低于 之前-之后 最大-最小 最早-最晚 成功-失败 允许-禁止 支持-反对 盈利-亏损
        """
        .split(whereSeparator: \.isWhitespace).map { $0.split(separator: "-").map(String.init) }.map {
            ($0[0], $0[1])
        }

    static let irregularForms: [String: String] = Dictionary(
        uniqueKeysWithValues: """
            made-make said-say took-take taken-take gave-give given-give wrote-write written-write found-find
            built-build began-begin begun-begin became-become came-come went-go gone-go knew-know known-know grew-grow
            grown-grow chose-choose chosen-choose held-hold kept-keep led-lead meant-mean paid-pay ran-run sent-send
            saw-see seen-see shown-show sold-sell told-tell thought-think brought-bring won-win lost-lose fell-fall
            rose-rise children-child men-man women-woman people-person
            """
            .split(whereSeparator: \.isWhitespace).map { $0.split(separator: "-").map(String.init) }
            .map { ($0[0], $0[1]) })

    static func words(_ text: String) -> Set<String> {
        Set(text.split(whereSeparator: \.isWhitespace).map(String.init))
    }
}
