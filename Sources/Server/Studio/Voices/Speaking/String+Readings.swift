import Text

extension String {
    /// Makes sure of Chinese characters that have several readings, for espeak-ng and the Piper voices that rest on
    /// it: in words that it misreads, such a character gives way to one that can be read only the right way.
    var withCertainReadings: String {
        inSimplifiedChinese.replacing(Readings.word) { Readings.homophones[$0[0]] ?? $0[0] }
            .replacing(Readings.growing, with: "掌")
            .replacing(Readings.adverbMark, with: "的")
    }
}

private enum Readings {
    static let homophones = [String: String](
        table: """
            银行=银航, 行业=航业, 行长=航掌, 行情=航情, 央行=央航, 各行各业=各航各业, 排行=排航, 内行=内航, 外行=外航, 行列=航列
            重庆=虫庆, 重新=虫新, 重复=虫复, 重建=虫建, 重叠=虫叠, 重组=虫组, 重现=虫现, 重返=虫返, 重启=虫启, 重写=虫写, 双重=双虫
            重阳=虫阳, 重逢=虫逢, 长大=掌大, 长辈=掌辈, 长相=掌象, 长出=掌出, 音乐=音月, 乐队=月队, 乐器=月器, 乐团=月团, 乐曲=月取
            声乐=声月, 乐谱=月谱, 还钱=环钱, 还款=环款, 还原=环原, 归还=归环, 偿还=偿环, 还给=环给, 退还=退环, 睡觉=睡叫, 午觉=午叫
            调整=条整, 调节=条节, 调解=条解, 调控=条控, 协调=协条, 空调=空条, 调和=条和, 调皮=条皮, 调味=条味, 调试=条试
            成为=成围, 作为=作围, 认为=认围, 以为=以围, 称为=撑围, 行为=形围, 视为=视围, 变为=变围, 分为=芬围, 最为=最围, 较为=较围
            得到=德到, 获得=获德, 取得=取德, 得出=德出, 得以=德以, 赢得=赢德, 得知=德知, 得分=德芬, 得名=德名, 难得=难德, 心得=心德
            首都=首督, 都市=督市, 成都=成督, 古都=古督, 京都=京督, 都江堰=督江堰, 传记=撰记, 自传=自撰, 水浒传=水浒撰
            会计=快计, 出差=出拆, 参差=cen1 ci1, 人参=人深, 便宜=骈宜, 目的=目弟, 的确=敌确, 了解=liao3解, 了不起=liao3不起
            着急=zhao2急, 着手=浊手, 着陆=浊陆, 着重=浊众, 着力=浊力, 执着=执浊, 显著=显住, 角色=绝色, 主角=主绝, 配角=配绝
            处理=础理, 处于=础于, 处在=础在, 相处=香础, 处罚=础罚, 种植=众植, 耕种=耕众, 种地=众弟, 西藏=西葬, 宝藏=宝葬, 藏族=葬族
            青藏=青葬, 率领=帅领, 率先=帅先, 效率=效律, 概率=概律, 频率=频律, 利率=利律, 比率=比律, 朝阳=招阳, 朝气=招气, 朝代=潮代
            厦门=下门, 模样=mu2样, 模具=mu2具, 投降=投祥, 反省=反醒, 给予=挤与, 供给=工挤, 校对=叫对, 校准=叫准, 勉强=勉抢, 强迫=抢迫
            弹性=谈性, 弹琴=谈琴, 反弹=反谈, 淹没=淹末, 沉没=沉末, 爱好=爱号, 好奇=号奇, 放假=放架, 假期=架期, 灾难=灾nan4, 困难=困男
            """)

    static let word = Pattern(homophones.anyKey)
    static let growing = Pattern("(?<=[增成生校市部省县局院家队船首组会事科处社])长(?![期度达城江沙久短远])")
    static let adverbMark = Pattern(#"(?<=(?:不断|迅速|慢慢|渐渐|悄悄|认真|成功|广泛|清楚|有效|更好|快速|充分))地"#)
}
