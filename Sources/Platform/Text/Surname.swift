/// The start of a name whose reading cannot be told from its characters one by one.
struct Surname {
    /// In characters.
    let length: Int
    let reading: String

    init?(chinese name: String) {
        guard (2...4).contains(name.count), name.isWritten(in: .han),
            let reading = Self.chinese[String(name.prefix(1)).nameKey]
        else { return nil }
        length = 1
        self.reading = reading
    }

    init?(korean name: String) {
        guard (2...3).contains(name.count), name.isWritten(in: .hangul),
            let reading = Self.korean[name.prefix(1)]
        else { return nil }
        length = 1
        self.reading = reading
    }

    init?(japanese name: String) {
        let known = [3, 2, 1].lazy.compactMap { length in
            Self.japanese[name.prefix(length)].map { (length, $0) }
        }
        guard let longest = known.first else { return nil }
        (length, reading) = longest
    }

    private static let chinese = [
        "曾": "zeng", "单": "shan", "解": "xie", "仇": "qiu", "区": "ou", "查": "zha", "翟": "zhai", "乐": "yue",
        "缪": "miao", "覃": "qin", "尉": "yu", "长": "chang", "沈": "shen", "种": "chong", "召": "shao",
        "员": "yun", "都": "du", "薄": "bo", "卜": "bu",
    ]

    /// Those whose usual spelling starts with another letter than the official romanisation does.
    private static let korean = table("김kim 이lee 박park 강kang 권kwon 임lim 고ko 조cho")

    /// Whole surnames, then the usual reading of a surname's first character.
    private static let japanese = table(
        """
        佐藤sato 鈴木suzuki 高橋takahashi 田中tanaka 伊藤ito 渡辺watanabe 山本yamamoto 中村nakamura 小林kobayashi
        加藤kato 吉田yoshida 山田yamada 佐々木sasaki 山口yamaguchi 松本matsumoto 井上inoue 木村kimura 清水shimizu
        山崎yamazaki 池田ikeda 橋本hashimoto 阿部abe 石川ishikawa 山下yamashita 中島nakajima 石井ishii 小川ogawa
        前田maeda 岡田okada 長谷川hasegawa 藤田fujita 後藤goto 近藤kondo 村上murakami 遠藤endo 青木aoki
        坂本sakamoto 斉藤saito 斎藤saito 福田fukuda 太田ota 西村nishimura 藤井fujii 金子kaneko 岡本okamoto
        藤原fujiwara 三浦miura 中野nakano 中川nakagawa 原田harada 松田matsuda 竹内takeuchi 小野ono 田村tamura
        中山nakayama 和田wada 石田ishida 森田morita 上田ueda 柴田shibata 酒井sakai 工藤kudo 横山yokoyama
        宮崎miyazaki 宮本miyamoto 内田uchida 高木takagi 安藤ando 谷口taniguchi 大野ono 今井imai 丸山maruyama
        河野kono 武田takeda 上野ueno 杉山sugiyama 千葉chiba 小島kojima 小山koyama 平野hirano 久保kubo
        松井matsui 菊池kikuchi 桜井sakurai 木下kinoshita 野村nomura 新井arai 佐野sano 服部hattori 菅野kanno
        五十嵐igarashi 五輪itsuwa 宇多田utada 浜崎hamasaki 浜田hamada 椎名shiina 米津yonezu 久石hisaishi
        安室amuro 小田oda 小室komuro 小沢ozawa 小澤ozawa 小椋ogura 尾崎ozaki 松任谷matsutoya 中森nakamori
        福山fukuyama 星野hoshino 桑田kuwata 玉置tamaki 徳永tokunaga 平井hirai 倉木kuraki 水樹mizuki
        細野hosono 矢野yano 矢沢yazawa 谷村tanimura 美空misora 長渕nagabuchi 布袋hotei 氷室himuro
        梶浦kajiura 澤野sawano 川井kawai 植松uematsu 下村shimomura 上原uehara 大貫onuki 大塚otsuka
        森山moriyama 森高moritaka 荒井arai 槇原makihara 吉川kikkawa 角松kadomatsu 八代yashiro 武満takemitsu
        一青hitoto 倖田koda 西野nishino 手嶌teshima 喜多郎kitaro 葉加瀬hakase 東京tokyo 安全anzen 乃木坂nogizaka
        佐sa 伊i 加ka 小ko 大o 中naka 上ue 下shimo 三mi 久ku 安yasu 宇u 阿a 吉yoshi 福fuku 金kane 新ara 平hira
        長naga 永naga 古furu 本hon 近kon 遠en 後go 工ku 和wa 千chi 八ya 五go 河kawa 神kami 菅suga 秋aki 白shira
        北kita 南minami 東higashi 西nishi 高taka 青ao 赤aka 黒kuro 早haya 深fuka 広hiro 若waka 相ai 浅asa
        武take 徳toku 米yone 内uchi 木ki 土tsuchi 美mi 奥oku 岸kishi 坂saka 酒saka 渡wata 成nari 鬼oni 倉kura
        """)

    private static func table(_ text: String) -> [Substring: String] {
        let entries = text.split(whereSeparator: \.isWhitespace).map { entry in
            (entry.prefix { !$0.isASCII }, String(entry.drop { !$0.isASCII }))
        }
        return Dictionary(entries) { first, _ in first }
    }
}
