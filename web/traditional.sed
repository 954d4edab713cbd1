# Corrections to the output of `opencc -c s2twp`, applied in order to the Traditional Chinese strings.

# Punctuation and characters
s/“/「/g
s/”/」/g
s/臺/台/g
s/隻/只/g
s/係列/系列/g
s/賬[戶號]/帳號/g

# OpenCC takes these for programming terms
s/指令碼/腳本/g
s/迴圈/循環/g
s/型別/類型/g
s/分割槽/分區/g
s/許可權/權限/g
s/映象/鏡像/g
s/畫素/像素/g
s/查詢/尋找/g
s/檢視/查看/g
s/移動資料/行動數據/g
s/新增到/加入/g
s/新新增/新加入/g
s/未能透過/未能通過/g
s/(硬碟[^，。]*)連線/\1連接/g
s/埠/連接埠/g

# Mainland terms that OpenCC leaves
s/搜索/搜尋/g
s/退出登入/登出/g
s/應用(程式)?/應用程式/g
s/所有者/擁有者/g
s/地址/位址/g
s/訪問/存取/g
s/獲取/取得/g
s/生成/產生/g
s/當前/目前/g
s/識別/辨識/g
s/響應/回應/g
s/超時/逾時/g
s/撤銷/復原/g
s/反覆/一再/g
s/二維碼/行動條碼/g
s/證書頒發機構/憑證授權單位/g
s/證書/憑證/g
s/令牌/權杖/g
s/協議/通訊協定/g
s/內網/內部網路/g
s/電子郵箱/電子郵件/g
s/標籤頁/分頁/g
s/快捷鍵/快速鍵/g
s/模板/範本/g
s/推送/推播/g
s/後台/背景/g
s/充值/儲值/g
s/主播/主持人/g
s/流派/曲風/g
s/文稿/逐字稿/g
s/音訊流/音訊串流/g
s/升序/遞增/g
s/降序/遞減/g
s/快退/倒轉/g
s/快進/快轉/g
s/中國內地/中國大陸/g
s/在線/線上/g
s/發送/傳送/g
s/創建/建立/g
s/新建/新增/g
s/元資料/中繼資料/g
s/只讀/唯讀/g
s/關鍵詞/關鍵字/g
s/自定義/自訂/g
s/域名/網域名稱/g
s/重置/重設/g
s/投屏/投放/g
s/滾動/捲動/g
s/拖動/拖曳/g
s/身份/身分/g
s/預載入/預先載入/g
s/導航/導覽/g
s/臨時檔案/暫存檔/g
s/丟失/遺失/g
s/聯網搜尋/網路搜尋/g
s/多次返回/多次傳回/g
s/掃碼/掃描/g
s/掃描件/掃描檔/g
s/頭部/標頭/g
s/請求體/要求內文/g
s/列表/清單/g
s/記錄/紀錄/g
s/查重/比對/g
s/鎖屏/螢幕鎖定/g
s/連線伺服器/連線到伺服器/g
s/區域網(路)?/區域網路/g
s/主機名(稱)?/主機名稱/g
s/音量均衡/音量平衡/g
s/不匹配/不相符/g
s/匹配的/相符的/g
s/最佳匹配/最佳結果/g
s/歌曲匹配/歌曲相符/g
s/匹配結果/相符的結果/g
s/中的匹配/中的相符項目/g
s/匹配/配對/g
s/上報/回報/g
s/（可選）/（選填）/g
s/下載源/下載來源/g
s/已被禁止/已封鎖/g
s/欄目/區段/g
s/連線自己的/連結自己的/g
s/連線 Wi-Fi/連上 Wi-Fi/g

# What Apple's and Google's systems call things in Taiwan
s/通行金鑰/通行密鑰/g
s/面容 ID/Face ID/g
s/觸控 ID/Touch ID/g
s/隔空播放或/AirPlay 或/g
s/快捷指令/捷徑/g
s/([[:alpha:]])播客/\1 播客/g
s/播客([[:alpha:]])/播客 \1/g
s/播客/Podcast/g
s/共享表單/分享表單/g
s/共享/分享/g
s/加入主螢幕/加入主畫面/g
s/鎖定螢幕/鎖定畫面/g
s/通用 ›/一般 ›/g
s/描述檔案/描述檔/g
s/鑰匙串/鑰匙圈/g
s/始終/永遠/g
s/程式塢/ Dock/g
s/加密與憑據/加密和憑證/g
s/隱私與安全/隱私權與安全性/g
