// Written by bench/letter_pairs.py, from the word lists that it names.
// swift-format-ignore-file

extension LetterPairs {
    static let table: [LetterPairs] = [
        // ca
        LetterPairs(.western, letters: " abcdefghijklmnopqrstuvwxyzàçèéíïòóúü", costs: """
            l7a7879bb9dha8bb7d989dahgkjiulimzmpjz 4kb89iecjcgk796kcf6a7cbmkjkvhqtmkuntr 95hig6qnm7ep5gk7ms6bc8hpuhyezgchzhhhz
            85nbk8nod4tgamh5nr9b89nzsmyezhihzhjlz 95mki3mkj5irkfj7mk9el9hlsitfzeifzjgjt 7dd9cgealagn995gcg649bdlcjjpmwwqjnozu
            b6njn4fjv4wp9kl5mv7hg8rssnyezgidzfhkp 85kki6ohg6qpbea8lt6fh4mpulqgzemhzjhge 74kkj6npj5wohed5krdhc8njugmfzjkhzhrnz
            87c7aadaojmk9969ce977bbqatkglipwom9zs e3okn7povdknnnm4lvjkn4sqkwyezwopzogfq 46hjk5gfa5jfbcd9mvd9f9kgubyjzjjhzkkzz
            65gfe6hdl6rl6ck8gnl89afqoijeifjdzfhlz 759kn4ioq6tsmdf77tjdianprktczedezgght 66n898cak8gkilf9ogh74dcqjaihehjizhkiz
            8g99bgdchehj775fah579dbiijlpoourmxvzz a5oei5omh8rq8lk5hr5ca9lzrmrgkglizhkfz fhpnqlsrvjwzmonoovlmn0squwyvzwxwzxvza
            55gcb4idp6ljfbc8ggaa9ceqhjmbhfgfzgilx 28iaj7gjg8qlhek9agk96blornsjzjlizkhmz 45kjo6odf6fthgk9kv78hamlgkcezfhezfjkz
            78baa6gbn7gl8a7hal688miqimkioeffdtmzz d4oml4rqq4wukqm7ovlkmcnurnyfzgedzmnzz 64hgg5gr95wfdgb7ivdbfhlhufyvzwxwzxvzl
            56mak5krg5oskjn97lmj9cfpfkygzfjdzcikz 34jge7lpvawldfd7hve7gekhuwydzwjkzxfzz 62gln6sle8wkjki8kjkjkdsnuhcezhjkzkeoz
            3md8emabjhwzaa6obf678eczewlvzwxwzxvzz 51soqisrvnwzphn6qvnnnbszuwyczwxmzdbzz 7mh8amdcvapqca3kcj768fezbwyvzwxwzxvzz
            3lkgijsmvcloff9kjlb2dbjzjwovzwxwzxvzz 4ac79a9cvnpia97dcfd57pdzhwmvzwxwzxvzz aaa85clkvnwz895oqvc73kszgwyvzwxwzxvzz
            6maabmb7vnwz776o9d58apfzbwovzwxwzxvzz 0mlfkmqpvnwzig8mivd8lokzqwyvzwxwzxvzz 5i5ddmjmvhkz696lai849pczuwyvzwxwzxvzz
            lmjiq2srg8hzaqfoqvbedpszuwyvz5x7zxvzz
            """),
        // da
        LetterPairs(.western, letters: " abcdefghijklmnopqrstuvwxyzåæéø", costs: """
            l98c8a7a8ac898a99ma69a9fmhlfhmf 8fbd9f97heia685kdp697dajjfjurzt 97dkj3ooj8en7jd7pz6dd9rrz9zedzb
            86ibg4np56o8bfj6ikbgbckkobzukno 68dlc3eeg8ifbgdbiz989ccltdzihje 4ffi8gechidc8b5igv497idkjiqpqzs
            97hig8aef8ei9kl4lz7c7agyjczcbl8 49ise3jbb9glbiabkz9a7dgpzezcfzd 95lnj4loi99lhhf6lzdjd87jqcnaam9
            9bec89d5jjp97b59eqb79h9rjrjurzj 87io83iklfoj9qd6mzaac8myzczi9zb 67krn4mkkah89jb7mz8989dpzcticob
            77el85fci5hd7ej9fzj89bcrzbqfapc 66cki4eff7pfd7f8azdbbahopezabqc 4ahe56g6f8kbegbblzh88dfssdlgepg
            9gce9dc8ggib776d8z4abd8ekhnutzt 87fie5dec7kg7gg78z6abairzgo9czd 58ruolrpscupbqnprzbon1byztzutzt
            48dia5ece7nbcca9izd99adordtfbrd 59gfg6hie8g6bcdaaoia5dclzctdcsc 38jjl4ild6fjejd9kz8c9cglqcmedsd
            9cbc5ac9feoa795jbz778jfojlmumzn 86kpe3hjj5lldia9ozeddflpzkzf8rg 55fdi5ip95jgei97jzeaegrgzfzutzt
            28ebg6eps7updgnbazno8erhbbzutzf 5dcj69j7fip88b7ccz778idjztzptzt 45fug6rgd6uggqe6rzfgnbryz98utzt
            4o8u67hcgouf8j8pjz49crdyztzmtzt focg9fc7mhu86c5jhz478kayztzutzt 3orud6rpsoupob4prz6o5rryztzutzt
            co8u6dd8jn7c8a8prz38dr9yztzutzt
            """),
        // de
        LetterPairs(.western, letters: " abcdefghijklmnopqrstuvwxyzßäöü", costs: """
            l78c88989ac9a9acaia7ab99mkbthie 9e99bia9adlc795kdp7886gjifgeuwu a7fki2hcf8ii9jfaot8ab9kfzgfrfhd
            dcnijcpo1fu7flmbopgighprukquqwu 67gig3hgg6khbgeaiu9bc9jetglrglf 6fcdcfdbb7pe9b4hgn58achegjghprs
            86fii58cg8nh8ge8iz7c6akgpnfrbg8 59iok2igf9neaiddmz8a9bojzjkmgjg 66gni4ihh8ng8b9alq7b7blcuhiubcf
            bcd6c5d7ejpc9b5afna67gcljtegpmu c3kmm4ljidmkpjl6jzjjl5lkzxmy8fa 76hkk5hfg9pg8gd6ir8b68kgzifqebc
            77cfa5ddh5me6ed9hzha7ahivgftbfe 65ckg4gfi6phe7g9azibb9mhqhjycdc 3aeg77d7e9mbehadjrh98dhgtkcrhki
            8faabgaaafhc785dau589cediiefurr 96mig68ka7qj8jj79z5ba9mnzijscig 9frqqlrppgxrgfnqszgii0tszxtyuwu
            57bda5cac7lbbca9goc979gdpicudfc 5ae5i6gde8medehaapg75cgezffygkh 48gij4gfc7njbggair99aaiethanchf
            adb9c98adfoea84jct768jhhjofdowr 99kni2jim6ppill4iziiiimkzloyldu b5mlj3mkg4jlikg7nzifj9plznqy9db
            49fef7fpg5xbejjc7zki69ejccdyuwu 2bdad8lgpflfa8999za6bfifokhknwn 7aekh4hgh6oichjbjzkh84j9zhgydfd
            5acbl2hfh6xkchfdezhf6bghzhiyppu ilf8aha96fxj8a5jhk6867lszxjduwu emf9bi887nxd8d6jcz558pgfmxhcuwu
            ho56bld96nxnad6qfz589pmszxtcuwu
            """),
        // es
        LetterPairs(.western, letters: " abcdefghijklmnopqrstuvwxyzáéíñóú", costs: """
            l7a687aba9dh98bb7d989dahkfijjnsmj 4ka87hfchfdk796jch67aeenleeupjfrn d4hii6rop6gs6kk7ns6ce8hqxhsgfdygh
            e5ock7oo94sgbmh4nqak98owultgifyem 85olj4nll6lrlgl4mkbimajlsitigdvgo 6ce8agebkgdn9a5ech65bhclcheqsjfkp
            c6ljn5ekt4vm9jm6lw6jf6qsqlvefbyfi a4knj7oif7spbgb6ls6hi5sntlqhgcydf 93llj6tpg6voihf5lrfje8pkxhmgfdygi
            c7b777danjgk9967dh988harkqckgti8w d3omn4npnakpnnl4lwklo5szxwvgeiyck 46fhk5hee5lfcdd9lwc9fblfxavwihyuk
            65hed5hdn6sl7ck6gikeaacqshjfgdyem c49km5qnq5sslgh57wlil9ppojvbefyfh 57n877cbl8hkjgg8ohi95cdrtjejigygj
            3hbabhfdihgj996gci65bgeijfhspmluz d5nek5nog8pp8lk5hp5ec8oztlrgihygg cjsopitstjvzjnnmqolnm0szxwvwxvyuz
            65gcb5ico7ljcac6ghab9ceppihcgbyfm 28kaj7gig7rlgdj8aikg6alnxnvkjhyhm b4kjn4oof6ttijk5lu6hg9lkrjmefeydi
            c8a895fcm7el896gak789kerkcfhefhlz d4qnk4tpq4vzlpl6mwkjncprxlpgfcygz 64hhg5hs95vfdha7gwdaefsexgvgxvyuz
            79j7fcjnd4lziijb4gni5bdldfvhxiyhz 26ihf6moogvpdfd6hwfdg8khxlvhjvych 52k9mcodidvphgi6mdmlibszxjfdppy9h
            4mb9ghaakdhz9a4mcg968fezelgwxvjuz 4ee9aiddtbez9c6lcl658fgzbwvwxvnuz 72d9aebctnkzhb8aegc89qfzpwhwxvouz
            j2sop8tstbvzpqn3qwnnofszxwvmgcycz 4ljfemgbtnlqba2meqcceqfzervwxvouz 786bccikingz684fawb69qszxwjwxvfuz
            """),
        // et
        LetterPairs(.western, letters: " abcdefghijklmnopqrstuvwxyzäõöüšž", costs: """
            m9dkcbde9bb588ac7z977b7zzzogdkgil 49ez9dg9caf98a7idz987d9zzwzttxvmj d5uzj5won4cc7kj9nz7ai6rzzzzlnldzz
            m1uzqnwo3mtooqodrzpmdnrzzzzttxvzz 55uzp4woq6g8cficrzccn5fzzzqmqpizh 5fgzb9h5faga7a7fez878hczvzzttxvpn
            d6uzl6cks4hc9qi5rz7ad9rzzzzdtcbzz g1szp9wos4jgehgfqzchn9kzzzzrtrkzz i5uzq6woc6c8f979rzgm979zzgqabiazz
            4dfz9gi7d9k88a7cfzb58bczzzztttvnr k2uzq7wositoono8nzpmn4rzzzz8ahlzz c6szo6woo5fabij7pz97b5fzzzzabgdsz
            b6fza6k9n3bcace9fzmb99dzzzzdcgepq b3bzn6hdq5hjeafaazldl7ozzzzbbgdzz 97sz77h9k7hcfnabpzmb93izzzzdejhmm
            hibzaed9bbf978549z699jdzzzzttxrip f5uzo6wos5ff8ih7az78c6jzzzzbaecqz mmuzqnwosmtooqoqrzpmnnrzzzzttxvzz
            c6dt96g9h5bcca88fzcaa8bzzzzadgdom 99otq5koo5i9defcfzo946izzzzgdjezz 95rzq4tnr6h9bgiaqza8e5hzzzzffheiz
            8fgm8ilae9ea997mfza36abzvzzrtxtms d3uzj7wdm5hjemgbrziaj4ozzzzaajjzz mmuzqnwosmtooqoqrzpmnnrzzzzttxvzz
            2muzqnwos2tooqoqrzpmnnrzzzzttxvzz amuz5awosmt1aqaqrzpaanrzzzzttxvzz 8muzq8wosmto6qo1rzpmnnrzzzzttxvzz
            lmbzcdwa88ta8b8haz57a6fzzzz6txvzz lkbzccwb67fa7a6haz5bb8czzzzt8xvlz he9z9bk8cah99a9gbz6aanbzzzztt3vzz
            hecz9fea7jn9777f8z888kczzzzntx5jk a5hzq5whs4taabe8fzfmn9dzzzztthd7z 97uzq4w8s3tooqf8rzpmn6rzzzzctgvzz
            """),
        // fi
        LetterPairs(.western, letters: " abcdefghijklmnopqrstuvwxyzäö", costs: """
            m8eff9fg8b9688a97pa76c7hobogn 46jjghkjc7ca7a6kcw988aboojopv 95bfi5mxm6fi7gh6rz6dh7qmzazcv 76heg6kk58s79fj6kjaeaajzmelpv
            97kkh3ljj6hmiih6kodfk8kjqaz8h 7ckkd8kib8fa6a4gfz877cclkgpfv 86gem68er4kd9hn6iz7fbajzmazij 75jyi5ieb4sg9gc7hz8ffblnzdzgh
            c5rp75sxm7bbfbf8mtek68dpz9q9i 69mhc9lic8d88a5ceuc56hatnmodh g3syt6sxpapkoqj4oznmm7pzzez6f e5tuq6rpl6q7hli6nze6f6orzbz8d
            d5mqj6lmk5da5am9fzog98duzdt8e d4inq6qpp4rml7k99tmik7nprbz7h 28ojf7ldf9hagh8ahzka8agvzcqai 8bhjcfhga5b9786aaz977acinipmv
            d4qnn6zqg5okflm78zccf6nzzat7f 66yytnzxrbsooqnorzbnb27zzrzpv b5jhe7neb587fbd7ezab899nqcrai 86nko6qth5lahgkagul749fozbz9j
            64unr7quh7nckml8mzfc67mmz9s7d 8aikbdokb9d88a77cv9666azooppv g3yyo7zpp5snlon7nzlll8pszez6r 64gej6gx94sdeha7izcadhqezhzfv
            28dcdacxr6godgnb9zqn8bqfbbzgv 7hnnaezq8af8898fdza75m9lz7zb7 44eye6zgb8sfcqn6rzqfmaqzzc6pv 3irrhgzxa9ea9a6ifz998oazvaz6p
            6fpycfzpb7b8995laz967idzz8zbb
            """),
        // fr
        LetterPairs(.western, letters: " abcdefghijklmnopqrstuvwxyzàâçèéêîïôû", costs: """
            l7a7899bc9cg98bb7d889dagkhjhmkqbkpzsz 8ka9bje9g6hi7a5iag7978bkieizzjwkzgitz c5fig7lpl6fq5jj6lp6be8iorerzfziahlzzm
            a7nbj6km67sdalk4ki9f89ovtgtvnzgbpwziz 77mjg4khi5hpjfj7ls8ck8ijsfqztzg5zmzok 3dibghfgmdlma95jel66a9dkcidzxmwqzzsvt
            86mjk76kq5qo9jj6ku7bg9srrmxzkzg9htzzl 96jlk4nfe7rnae79kr6ff7mnsgqzize8iozzz 84mlj4nqk6qoffd6lqbgeaokscnzfsc8lzzez
            9bd9b7bbninj8a67da866jasgrizytdduzzxz 86nji4lsoclokjl3juihj5jzvpxczzwdzzzzz 46gil5hfb5kgcdd8gub9ecmgvaxzzzwdzzzzz
            76igf4igj5sk6fk7hhlcc9hqreohjze9rzzlr a59jm4pmo6rtk8g77rkfiapmrgsvlze9fvzon 68m887daj9ijjm9anfh74cdrpikzvhkbmszqz
            ahcachech8jh983ebf79a5ehidlzzznlslkzi b5njk6mna9qo7kj69n5caanztjrzjlf9hszis dhpknlonskwymomoojmkm0srvvxzzzwqzzzzm
            66fbb4hdl7rifbc7ggb99cdnpgozmkf8gzzim 28kcm6imf8rjhej9bgl87anmvfuzwzkbzzzzl 47mho5noc5rsjkl9ks7aaamlshlzozh8lzzjz
            8bcab6edi8hk8b9gbj577oat9ijzztmcjspzz d5qml3nno4wsknm6ls8klcqrslxzzzg9gzzmz 64egg5hm95wedha7iucaehsfvfxzzzwhzzzzz
            29k9k8ksg7wyjlnd6hml8cfmfexzzzlbzzzzz 37fac6kfsgkna9999ma7cffhkpjzzpiazzzzz 17iml8mlf8wohjj8lukjjcsnmdbzzzgczzzzz
            0nspqmsssnjypqnoqunnnpszvvxzzzwqzzzzz dnb4qms7kiwy88aoedie2pszvvxzzzwqzzzzz e2spqhssshwypqn3qunnn6szvvxezzwqzzzzz
            jnd9bml8snwya78okc367p8zvvjzzzwqzzzzz 5bd7a6b9ihgo9aad9d778gazvvnzlmuizzzzz jns7qmsssnwya5aoecnn1p9zvvxzzzwqzzzzz
            ins9qmsssnwy8a3oqunn2pszvvxzzzwqzzzzz 6bc867bdsnwd9d7eq7c67hacvvxzzzwqzzzzz cnspfmsssnwy467oaung2pjzvvxzzzwqzzzzz
            7nsbqhsssnwy6cdoqu4h2pszvvxzzzwqzzzzz
            """),
        // is
        LetterPairs(.western, letters: " abcdefghijklmnopqrstuvwxyzáæéíðóöúýþ", costs: """
            l98eb9897ed988accoa69c8gnfmbgidpefeja 4kehfi9afhlb896nfs5abaeliinntwl8rrrxl c6ckn6qon89m8lk7tz5fn9koz9zc8qcqac8eu
            86idf6qh59s89fh5jjafabmnzdzsmktqmtvxu 65fna9igh4gkdgecqz89h6djzesfdwfq9fiel 9fhhfg97l5pa8a6idv599jfif8mstwtbotvxr
            87gnl9fhh79h8g7aoz6a98jzz9zdbafccdjqm 65hxf8fag6aiae9eqr89a6eqzitgeshbfdism b5oxm5ioo8am8ic9nz8jf97nzdp9aciqc9aku
            4fjfffcbijpa8c4hdq789livmslqtwt7tsvxq g3sxpcoprdpoopmcnzmno6rzztz6kqtq469xu 85lti8hkh698ada8oz8ba7aozbzefwfqbeffr
            85fm86bcg7bd7dfagzgab8drzdqdcgaqebieg 36ckd7ehe6fecbecguf9b9hprbz9dhdqdchjh 56gh6bg7g7gedh6cqzg9b8frtjmefmhqilffm
            9hdfdg88fhl8885daz498cfehgjstwtattvxu 86gmj8ffb7fk9g9a6z8a87izzdobhgdqdfgnk 6csxroqpr9sp9pnrtznoo1rzztzstwtqttvxu
            47fjf8bbf7dabd9cgsc9bafoterbcec9dfdim 68ghe9fie8b69ccbcrg94bamzfzfedcqddhek 55hlm9ggc6bgcgcbmzad77dmzemhckbqcbfio
            5igjfhg9jjoda56pbu4aanhzkonptwtapsrxl e5qrn3qlo5smlnl8tzdmoerrzozi8d7ql9rxu 64fhh6gp95sefga7hzdadirhzfzstwtqttvxu
            37hfgaepi7sp9hdcbzno49dgddzetwbqtivxu 6fmkeg88pgb88c5ecz598ljkqtqstwtbttvxk 45exr8qda7s8epg7tzgcb9rzzb8stwtqttvxu
            6ecxggbbaco95b8pfz686eczztzoewt7ttvxn dnkxdoa8rfc7888rdz595mdzmtzstwt5ttvxp 8nlxloa8rlsa4mdrtz4c4drzztzstwtbttvxu
            6bcxhg8cgis5a77lhzc589hzntqjtwt6gpoxd 36dxjfded5dgbfdoqzb9g5dzzqzmpwtqtpvxm adexgjbccgl8587paz586ecznozjmwt6tqvxg
            enpxgo75rns75b6rez5bajozftqstwt7ttvxu 78exdgcdl9o88a6kcz755eezjtzstwtattvxu akhxelggrf7ba86rdz457kfzzlzjtwt7ltvxu
            g6sxr5qpr86popn9tz6ooa9zzaz8bcdq8ebau
            """),
        // it
        LetterPairs(.western, letters: " abcdefghijklmnopqrstuvwxyzàèéìòù", costs: """
            l7a68a9ae8hha8bb7d869cagkkitipyyz 4lcabheaidok796ibo696dbmmiayzzzzz c56jj5qol4pp9lk7ms7hj8qpzfrskonql
            e5p7l7oo76vfcmh4nhakhapvwkruurpmw 96nkc4mjm4oqjkk5mxbhk9lkqhpmsrikt 3debbgfalern9b6fei578hbkjjeyzzzvz
            c5mlm67lu4zpblm5nr7lg9oqrnsnknzzq a6lml6o7b4zq7i77lr7jj8ooulqtuuqnr 86lli4opi3znhgf8lrekdcokzglyebrzz
            47d7b9dbqipla967dmb88dasmucmswzlj 84jok5jru8ikpqn4gjfij5rzzysjzzzzz 37ghj4hed6lfcdd9jxdaebmgzasyzizzz
            85hde5hfp4tk6cl7fqmf9aeqwhhmwslmr b4akn4pno5uul9l57olilapotjssroulv 97n976dan7ojkoa6ngka5cdrujauqnrlt
            3iebciebkepj895gbp68agbinlhyovzzz d5okj5png6rqall58x5fi9pzullnuromz dgnmqksruizzkqnnqllol0rzzysyzzzzz
            a5fbb4hdp5ticbb7goaa9cepqhgesqngt a7g7l6ejf6wjgdk78ik759fmskrppninn c5okp5opg5wvjkk5mv7j7amkujncrqqko
            c7baa8dbn8pk8968ar676ohsknctrulhz e4pnm4snr4ztlpn5nxclmcatznsrzspkt 65ghg5gl95zfeha6ixcaegrfzfsyzzzzz
            39ede8erj5zjeind9xnj8d9i8asyzzzzz 19eed9mmufmkaeb8dxdaddiezysyzzzzz d4nop9qpk2zsmpn9psmmmfrzzm5ytssmz
            0msoqmsrukzzpqnnqxnonqrzzysyzzzzz 0msfqmsrugzzphinqifgnqjzzysyzzzzz 0gifqesiumhzbdehggbceirzgysyzzzzz
            0msoqmsrumzzpqnnfxnofqrzzysyzzzzz 0msoqmsrumzzpqnnqxnonqrzzysyzzzzz 0msoqmsrumzzpqnnqxnonqrzzysyzzzzz
            """),
        // nb
        LetterPairs(.western, letters: " abcdefghijklmnopqrstuvwxyzåæø", costs: """
            l98d997a8ac898aa9ma68a9gnilemf 7hdeafd9gej8695jap687d9jkfjuyt b6akj4opl7ek7ki7nu6dj9ooz9zdfc
            86idf6ki59o7agi5jkaeaajqpdmujo 68fma3ggh7igbfdajw8aabekudvhld 4fgkagebgcpb8b5hes497jcljinotq
            b7kln79kn7ck8li4nz7h8aozrczch8 48hqd4i9b99jbhbbkt89ccfozfvcnj 94kmj4lnj89mggf6msdie88ltcobh9
            9bfd89c6jjn87b4cdoa68iaokskmri d8prn2koqeqmonn4nzkmm9ozzmzgb6 67lri4kjha979jb7lz897acozdziuj
            77el94fch5fc7ei9fwi99bcqzbqefc 66cjh4dgg7lhd7g8azebbahnsdzakd 4agh75f6g9ibdi7akwh88ffquemfgg
            9gbgacc9ggka776e8z499d9fkinsyq 87ije5eed8pi8gd76z6aaairugsane 67fvplrpsbtpcqnpeedng1ezztzuyt
            48dia5ecf7mbdcb9htc98aempdreld 69fgg5fie896acdaaph95ccmzctdjd 48gji4fhe7gieidaiz8b7belvdmfke
            acbf9acchel8795ibr765kfrkmmspm 86hrd3gef5hhehb9jzebcegrukzbbh 64efg5gk85medha7jzcaehrhzfzuyt
            28ece8epk6tfbhgbazni8dfhcazuyt 5cej97h8ejq78b7dat777idjrtqmyt 45fvi6hgd6tieqj6jzhhiajzza8ujt
            4lgv8addiika8g8n8z4a7pczztziyo cohvekmjiotfbjipdz0cfrazztzuyt clgv8ddekjq7898n9z388r9zz7zuyq
            """),
        // nl
        LetterPairs(.western, letters: " abcdefghijklmnopqrstuvwxyzéë", costs: """
            l87a89b89ac9a8a89la89c79ljamz 95d9aib9hcka795jbo697ddjiggzn b6bii3onl7im8ki6lp7df9jktfmqz b8kdi8nl29nabkk6llbh8blnsfooz
            47gkc3lgf7fhhhj8hz9adaffuginz 6edca8dbgbnb7b4hdo59acbegidrk 58eg868ae6fe9fh7hz897bedrgfjz 49hmb2mcd9khehfajz8bbehivjjqz
            85jlk4onm7noihf5lrbj58mltgjkz bbg995f8mk6a9c5cemc77hdnjrfte 77gl75abgdo4dg79dzkadabfzwbzz 58eli4lhe9e99hd7hzaa8bicrhhmz
            66fi85cch5id8eh8eziabafhvfjnz 65bhc4jfg6pig9i7azhacbhipgjnz 39fd68h7f9jbegbbith98eefqjfqz afdbb7bahejb98568s6aa9afjigxn
            66gif5kbc8eg7gf79z6b9aeiuignz 79ghpltprcsqegnorgfoh1iszwtzz 67cf85gad7kabbc7erd88acdrgdoz 4be7f7igc9feadda9nh94cfgufjnz
            48ehh4kdb6chggi8hz8abafctggnz adba9bfaj5na8a8jdr6799g8ijdrz d6kmi2pmn7mnalj5lz8jldimtlokz 84gkd3ljf5kgijf6jzfcfgjizmomz
            38g8d7elj6sqegnb6zkh6dehacmzz 29dacahgnfkia9999zb7cegglolzz b6kmm3pli4lmmnk5mzmmm9o9sifmz 3gebebtfrnjh8b4fiz9aafrszwj5z
            3nrrfagprasq5j4orz6jcrdscwezz
            """),
        // pt
        LetterPairs(.western, letters: " abcdefghijklmnopqrstuvwxyzáâãçéêíóôõú", costs: """
            l7a6889bc9cga8aa7d989dagkjjiosthqlkqxk 4kca7ifcjbhj887hbg679dclkhfvzsboxhszxm b5fhh5mlm6er8gj6lv5ae8iosfvfqkudhhiktj
            d4mik7on85seblh4ko9jc9outjrhhkhiffhlpl b4lli4mkn6lrkgk3mlcglailthtgnhuigikmpj 5ce9bfdbn9fm986fdg65acckchfrumfxynnxqn
            b5mim5eln4snajm5kv7if8qqqmvfkhuekdgjrj 94kmk6mhe6wocgb6kr6fh5nntjqhjgufdggpmo 93klj5npj7ooigf4lmejd9plwgmdodujljjtfl
            a6d78cdaojjj9968dh878easerbhpidniwlukn c4jlk5kmlbmmnlm4kohil4oqwovaoguiywhkoe 46gji5hfc6lbbdc9ivc9ebmfwavjzuuhlwxzyz
            65hec6gc85qjbbk7fjld99cosfneiijfgdfjnk 55ajl5pmq7srlgm68vlhlappriselfuekghjni 96m868ca98hijnf8ngh84ccpmiifmfcikhijti
            3ecbcgedkdhj997fdi66b9chikiozoipvorzyz c5mhk5lmf8qp9jk5fo4edanzsltgljhfjhfiig einmklsntjwymnomnmlkl0szwyvvzuuxywxzyz
            65gcb5hco6migbc7ggad9ceophndkghhhgglmn 38jaj7gjf8skhdk8agj86almvmvhseqhnhhqip b4mim4mod6qrijj5ku6gf9kishmdheuegfeklk
            68bba7gcn7hk787gbj788nesgmdhpneggdtzyz d4qjk3sop4stknm6nvdkneqsslvelguffdijqz 64fhg5hs95wfdh97jvc9ehsfwevnzuuxywxzyz
            75j9k7jsp5wyjkn76vmm7bfmegvhzdueyeiofm 18ffd9jjlenladb8dvc9dciflonvzuuxywxzyz 53kmn5pmg6wplfm8omlkocszwheijeughjlhhz
            4mbadmb9tnwy9ifmdf488d7zeykvzuuxywxzyz hmsppmsstnwyp41gqvnnjqszwyvvzuuxywxzyz amsppcsstmwyppo0qvneoqszwynvzuuxywxzyz
            k4spplsstnwyppo7qvnnofszwyvkz2uxpwmq5j 4if88kfbtawya6bgco577bezfykvzuuxywxzyz 5hfppesmtjwyi72nqvj6lemzeynvzuuxywxzyz
            99b66labtnwy9a7cae977q6zwydvzugxywxzyz 7mc99jd7tawy7c9n7e478qbzayvvzuuxywxzyz 6isidmistnwyc42cqib8jqszwyvvzuuxywxzyz
            jmspp0sstnwypponqvnnoqszwyvvzuuxywxzyz bm697mietney666jbv869q9zwyevzuuxywxzyz
            """),
        // sq
        LetterPairs(.western, letters: " abcdefghijklmnopqrstuvwxyzçë", costs: """
            m99d8b99bbe7989e6c879eazhkacj 5kcdbkbceib7797kaf587ebzjvcgo f4ovi7sro6eh9mh7qv7dh6izzbol7 c6svr5sro3dbmei7qvhoj8szzesw7
            e8ovo5km55bhkfg7no7gi8kzzapq6 4hhfcndcdj99a86gce857hazjtcho f6ovr7sko4df9ni7qj7688szzbsp9 e6pofbsrnb3jced7jv6hf6nzqnlw6
            77hqf4fho6c8iaeaaejh78fzzesq8 6bfecccceld8a66bcga76gczlv8io 75lmg4llm7leiaa9llhd98gznblm8 b5nom6nrnadhbhf5lv8a86pzzjfl6
            b6eig6igl5ed5cg6hgmeb8iznfkk8 577km6ion5dhllh7bohgc9ozmhmn6 48nc69e8m59dlnn9nllb8bgzfkii8 bidfciaa5c6a996hbg68aoazmvcho
            f5plo7npm7bg9kg7qv6ba8nzzgsl4 a7jvm3kro5ccmid9flkhd8hzz8sw6 96dfb6ebh5dbfae6eh8b98dzkdfi8 8bmml8gk27caiec9bhlg7adzzgpwa
            57kqi6nm96bdjgc6kq8ej7lzzeom6 84dgc7dddfcb798hce599lhzjvcho f5spd2sko6amcpn8qvalobszzinw9 mnsvrnsronqpppooqvnoopszzvswo
            gbsvr9sr25bpppo9qvioo9szzfsw8 hhgmb5cgana897al9b566meznvbeo b8avd8sa66fik8i4qvkjj6dzzgso8 a5svh6hlo5e9b697ivaki7szzjswb
            4lgkdmefgnida97ndf458obztv9lo
            """),
        // sv
        LetterPairs(.western, letters: " abcdefghijklmnopqrstuvwxyzäåéö", costs: """
            l98c9a7a9ac898aa9ma68a9gnhldexe 4ked8je9ggib8a6lcr597gblihkqrzr b69lk4mlk7ck7ki7jr7dh9kotazbeub
            a8jdh6mk57q3cjk8kmcfcdlrqdrrtks 56flb3hfh8egbhcain8afbeluftddjd 5efeafdcfhfb8b5ger497hdkehnplxq
            a6kkm89jr7gj9lj8lz6f8ajpscsabk4 45gqd5iab9fibibair898cioygvdazc 74ili4loj8bmegf7lreid8ljtcn89q8
            abfb9ac6hjm87b49doc68i9rhrjkrzj 84opb6lnnekdbjf6jzldd5mpylz5nm9 74ioi7iif9hi8ia6jz8b6abnydtagnb
            75ela7ffi6bc6ddafsg9aacqybp9cnc 65cjf5efe7ggc7b8aoeabbgoqdzaalb 46gg78f6g8hbei9bjth78eeqsdmdeog
            9eb9afcafgfb765dat598dbfhinipvo 86ijf5eed9kh8fd75z6abbhrygsf9nj 59rtpnrpsbtpfqnprgenf25zftzrtzs
            46dja6fcf7gbcc99htc99bdnpdracoc 58feg8fie9d6acc9aqg95dbkwdrbcpd 46fhl5ghe7eiehdair8a7cdkucmbeoe
            9dbd9cdbien9785k7s775lcqgmlqqzs 84goe5hfi5hgbhdckzdacchrykz69qk 65fgf5hm95tedha7izdbeirfyhzjmzs
            56fdg6fpg6edakca7zni5ahkffzrelm 5be78db7ehn9898cbr767iejfqzrjzq 45dti6rhe5ihcjj6jzhhhbrzya7jtgs
            gmkbald8loo9684pdz487razetzltzq 5ifp9cg7eol96g5mfz597pczqtspfzo 2drtp5rhgotpfc3przacegrzytzrtzs
            chih9ifaima9aa9naz289r7ryrqrtzk
            """),
        // cs
        LetterPairs(.centralEuropean, letters: " abcdefghijklmnopqrstuvwxyzáéíóúýčďěňřšťůž", costs: """
            lbab8dcfada8b9796pa79b7hnl8oqouetcrrufetue 5lca8jgecga9797jbu997d8miibqtqzntclsjeekvc
            b7icf7qsi8cf8k96nz7ch7fqz7kchaqqcfz9pdkzhk 9cnjl5sw37s7fidalohkcfhuzgkkh7zyttzstsuzdu
            88fdh6pmg7jc9e76cz9cj9clzaj9favyfhz8nehzcl 5fba8hgeeja9886fbx899gakejajtozmtbjshfdpve
            96ihk7chq4sfaij5lz7jc8poncrdchgkttzmzluzhu 76gmh6ohb5oi9ea7hz6ff8pkzarbgkdytozszkuzgu
            48nehapsocqh7ga4lz8ld9dnzamafouyfmzspfuqej 5de7abgeeed96b6ddqd87h9skrcehgmrtbpsljdstf
            97hha3osi6mffaabhzh9ccdzzricn5mktfjqnsazfl 76odcapmkfql9id5nz9i97cpz8l98pkq9hzszfqzcj
            65ggh5jkh6pceg96lzmde9hrzah9banydjzsjsgzfk 47fgl7knk7nfchb7dzefi8lnublad9kremz8shlzch
            97lbc6gel8nclod7ozlcaaiuubg895oy9ft8zsjzgi 6j8b7kgebkba899haz88976jlmaptqzytcoskdfnvc
            c7pgm9qog9nh9nd4iz5cebozrfqcjcmslmzbo6fscu 5osqpnwwqcspbqonpzbpo1pzzrrqtqzyttzszsuzvu
            95gdc7kef9rcfc94fthca8cqqae7dmprdfusmsgnce 9agdh8jpfak68ba88qff3camzcpeicpqlmzsnsrkhr
            57hhm6lpf7obdh97kz8fh9aluamacaordmz9oagzeu 3gbb9hhibi8aaaak9va88obzkocgtqzstcksmhblva
            a6hgf7trj8odbo87lzbdhcorz7b799oy8hz8mfczfi 54ffp5jw95sgdjb7izcadhpfzdrqtqzyttzkzsuzvu
            5afef8gwk4sdgibc6zpp67gkearqjezyttzszsuzgu 2iaachljcmec9cbfazd89eemzrdotqzmtftslebjqd
            a5bg86wsc8e9bb799zcedb9zzdi7kahjjkzslegzeu 5od98ntlcnda786ncza97n7zzr9otqzytdnsmbbzvb
            2oljdngn5pscf6anhzaecpgzzrgqnqzytezszflzvg 2ne7bnwtape9b7bnezba9pbzzrcqtqzytdtskedmvd
            aoeq5nwcqpsp5e3npz7pdppzzr6qtqzytgzszsuzvf dofc8nwwcpeabb9k8z956p9zzr9qtqzyt5zsz8mzva
            3oc4cnnwcpfce6dnezabbiazzrbqtqzythzszkbzvh a7ifl4qwo6o7bj5bmzgf9ckzzrnat7zyttzsmsuzeu
            25sqpnwwqpsbp9ocpzpf6cpzzrr8tqzyttzszsuzvu 3omb9nwwbp896b7ngza97pczzrbqtqzytfiskbdjva
            39sgpnwwqps8pfo5pzp795pzzrrctqzyttzszsuzau abhmo2wwl5qfkjfeozpcifkzzrrat4zytlzszsrzfu
            7bphp5wwq7s88j9dbzjh6cdzzrrhf4zytmzslsdblu 24shpnwwqfsbpeo6pzppb8pzzrr7tqzyttzszsuzgu
            2ocecnwwgpad97fnmzc7gp9zzraqtqzytgzskglzv8 6acg94wwm5safj7amzibgbmzzrrak7zytthsgsdziu
            """),
        // hu
        LetterPairs(.centralEuropean, letters: " abcdefghijklmnopqrstuvwxyzáéíóöúüőű", costs: """
            l89bb88b8ab797acaoa78e9gkkfdbghegfip 5kbf9ii9fbb7696kas896fdlkhaontqpnqtx 746kg4kpm8hicki8mzbejblzzho9ddbfhfcg
            89gci7pm86padhi8lld3ddhpzhfdacoppotx 67elc5jje7afgea6izbb9abkzgg99cbbjgal 7gefbhg7ded8686ieu786idlii9jmmlqxptx
            b8ljn3dks6hmejk4nzamdblzqkpb8qhahbag 67cji7ecc9ddcfc8hzbcbddqz4e99ddfhgfi a3mnj5tog8snihe5lzgkebnnzhl7badgdgfg
            49dcacf9fgi78c6eeoa78eczjqachobtinrx 95gib5hqkgdhblc8kzfd88izzrf5ahaadcoi 37dhn6lli8kbeie7lzdecbhrzkmb8ef8jcim
            67ggb5fce9cb8abajzhd7dcqw8i8aebejgbo 56ajk4knk6ikdch8dzfffalosjf88fehejnb 48fb87gbh7i9ejabkzid7eitv6fbaijejhdj
            cjbeaig8fji6686fdz677fdgjj8omuptxutx 86gbh6ikc8bgaie6az7baadzrkd89aehjbfo 6nrtrmtqscso8popszpon1rzzrppquttxutx
            77dca5hde8dcdab8huca7cboqgd9agbdgccf 58fhi8jhfaqdgef9fpf98fhnzk399dggffek 47eip6kmdadedgd8lzcc7benugn89gbbgebg
            bgcd7eh9dff8596kcz866pjziledqumtxutx a5gml4jnl6hkkki9szhheihqzmp66diflfci 54gdj5hq95ifdha7gzeafgrfzgppquttxutx
            39eeg9eqs4seehhd9zgo89ah9cppquttxutx 57cmh5gid8eeedd7izeaacclzrcabdddeddd 77epb5kff8pedea8gzfb7dfzzlb78bbbhbbi
            dk9ccmj8hgb95a6ngz666jczzqalklttxutx cnbhcmn6fkf87c6p8z657sazzrbpluttxqtx imjegltaspbfba7pez6c2n6zzr9pquttxutx
            3d8f9jeagcb86eancz989sczzrbokultoutx inahbltchpi87b6piz576m7zzr6pquttxutx 5febdmj7jj5c5kbpiz886sgzzr9jquttxutx
            hmmodlm8hps62f5pszbb9sczzr9pquttxutx 4daj9befgbb86dbhfz868nbzzr9hkittkntx 3fbhr9efdpa79l7psz97as6zzr9pquttlutx
            """),
        // pl
        LetterPairs(.centralEuropean, letters: " abcdefghijklmnopqrstuvwxyzóąćęłńśźż", costs: """
            lba99dcbebb8b8986o979aj7kk8ososgweme 5id89kgdjg9a886jcv899ek9njbutbt8egjd a6hdk8mqm5ge8kb7kz6bi8tiz6jderbdyuzu
            99olm8ss458cileaosimfdroz94efugkyuzu 96ede8ojobfcce86dzacj9ocu84eeuebyoeg 4ed99hg9mi89987gcv78bgjbkjbqrgrfedid
            95hgn6dis4riaif5lz7kd9zmoekikuiryuzu 96job9pkf7rl9fa3kz6jjazdzlgaeud8yuzu 26nak9qok9rlhfb6lzbjebrcrcleluddyjzo
            56h9d3jfpdfbbc9ahrf9ccjcmpdhbcabifpg 56hdc5piq8pffc9agze9ibzezpmh6u9pydzn 75jcpeomn5qibld5lz8a88tdzknbcucbynzi
            96fdf5ign4qbce77kznbd8ketgmkcudrruzm 46egm8llo4ofiha7czifi9skt8ncguefyjzp 95ncc6fdo3oblnb8lzkc9dqiw7jgbueryuzk
            6j9a7jfbifba997haz88ahl6olautltcfand c7pem9pmi7phbne3jz4cfasmvdmckufcuszu 5nspqnwsscrpaqonqzopp1zpzpoututryuzu
            a5gcc7ldqbqdgcb5gugbaamcv85afmditmzk 99lcmaing8e7ged98qjg4btezb5feuiayuzu 85mhm6jpecnagia6it6if8k8t6kaeubfyuzu
            4ca88fhbmh79a99iau879lncnnbutjtdkfla 76jjf3wsi3rkgqd8bzedpgzizeoututryuzu 75mcd8pmk4ndim97ezc9hfzmz6edeufdykzu
            39fc8cfss6rpehodazohad9g7boututryuzu 3jb6bjhcsla9c79gczd89mt9zndutctajcmf 95dbc5weo7ebgc79dzdidazbw6kibuccyuzt
            kn9a9nwdsn9g9mknkz6dcqz2zpdutjt8ypd9 2nh47nwasnrhqqondzod9qzlzpautbtcyhpb 0nilinlssnroqgonozompmzfzpoututryuzu
            2nc77nwbsnr8fqon9zob8qzjzpbutdtbybia 54eei7oisnrbqib5gzmif8zlz7kbbrdnyuzi 3nh4qnwssnrgqhonqzo3pqzpzpoututryuzu
            6ni3nnwssnrl678ndz9pnqz6zpout6trluzu 5nb87iwssnrj883nqz8jpqz8zpout9trfuzu 76dda5wssirabk78qzm9pczmz4ofauflyuzu
            """),
        // ro
        LetterPairs(.centralEuropean, letters: " abcdefghijklmnopqrstuvwxyzâîăşţ", costs: """
            l7a68a9be9dha8ab7n979baglkfuaneh 5lc9bhdcicdk7a7kbs696bcliicvvqda a5fig7qqo5wz8jk7mz7bg6lrxfpfq8ld
            96pem6np96sfbjj6nq9j86izxltcm8mc 76lji3mjm5jzieh7oz9hk6hjsgphvaus 47f9bfeciajm8a7ebv68aeckcibsmpce
            b6nio5eku4wo8km5oz7ld8szrntdnaus 85kni5ni95wqbfc9kz6hh7imxjpcm8us 85kjj5nmu3wzgga7lzbjcanjxfjgofus
            48e8c8edj8hl896bdrb97abukycvvqfd 75eof6nnu8wzbhj6jzjpn3szxytkvcus 47hiq4gdd5ihbcd9kzcadbiexatvvqus
            57ffe5jio6pldff6iznha6frxhlis9of 759jl5jnq5szkhb87zkih8kntjral9uh 77n876dan6ijilfaozh958dqpjfitah9
            a8b9agcbhbli886f9z499cbggjdvvqee b6ojk6pog8rr8lk6iz4d97qzxnqen9pf 77soqmssu8wzcqooqznpn1szxytvvqus
            76ecc4hdh5pjgbc8gthca8fpqhieo9jf 78k7l6cne7wjedi98pje47nlxkphl9uh 56kil4jpf6tvijj7lz7kg7lmxjndn7us
            7bc9cfgdn7im496mbu698mfvjpcmvgdd 95nnm4pou4wzgqk6ozahncsrxlqbm8us 64hgq5gsa5wedga7jzc9efsfxetvvqus
            67k8q6jsu5wzijld5znl69dkdftvvdus 19gfc9llufwk9da8fzdbfdhfxytvvqus 95boe5sgk4wziif9nzllm9bzxlgdv6us
            jmsogmssuawza81olz7g7dszxykvvqbe gmsoqmssucwzd61onzhiflszxytvvqee 2mgbdlrfucjzbacodz6a8chzxydvvqe9
            98m9m7ssu4wokfc9nznp39szxytnvdus c7snq7ssu1wooqonqznpnaszxythv8us
            """),
        // sh
        LetterPairs(.centralEuropean, letters: " abcdefghijklmnopqrstuvwxyzćčđšž", costs: """
            lb9d8dcad9b8b9886q96999imlaidlee 4leb9ihdgh9a8a6ccx8a8e8opkbgcfcd c5ili6rpn5bn8lb5oz6jm8kzzihvtxtu
            85okk5omb2gcfkjbnn9lg9gzzipvtxtu 85dpk6nen5coce76lz7bn8blziivtxpd 3fde8jfbgif9896dcz898galljccefce
            96ikl6eju4khbih5mz6cb9pzzorvtxtu 56lod8plh8pn7gb5lz5ii8hpzmkvtnru 36mnj8nop7mldhb6lz8iba9pzilvtxtp
            4hgadhhdaj79987aeta88nazoz9dbkcg 84gji3rmp7meihbbjzlbg6fzzzjvjxku 85pdp7pno7onahd4nz8ca7bqzmpknxju
            a4hjh6jjo46geg96kzofd9juziqvrxop 44dhl6koq7cjcic6czddkampzkpnlxmu 85ncc6hen56dkoh6mzjaa9jvwkgtilqm
            5i9f8jg8hg9a978iaz77ag7komcgdfcd c7phm8woh8fj9ne3kz4cd9ozzprimxeu 6mssqnwru8ppapnnqzopo1pzzzrvtxtu
            94efd5ldf5idfda6fzibb8crvhfoiidd 97mfl8ipf8d68baa9sbh499ozmqvtxtu 85oll6mpf4gcfia7ez7ch99ozjmvqxtu
            3eae9hlaehaaaa9f9z989mczpqbbagba b4qfg5wju5bg9p85oz8fnbpzzqqskxgu 64shq5gr95peef97izc9edpezervtxtu
            38fdqbdru5ppefnbazop9p7f8crvtxtu 19gfbawrufaj9fa8hzecfdhfzzrvtxtu 949sa8wao6gpaa79qzbpo97zzolvtxtu
            55soq4wru4pinp9cqzopo8pzzzrvtxtu b5smq5wru5d5ck6dqzopo8ezzzrvtxtu f4ssq2wru8ppphlbqzogo5pzzzrvtxtu
            86skq6wru6n79j7ddzmp4bfzzzrbnxtu c5asd4wru4cpfh7dqzepo8izzzrvtitu
            """),
        // sk
        LetterPairs(.centralEuropean, letters: " abcdefghijklmnopqrstuvwxyzáäéíóôúýčďľňšťž", costs: """
            laab9dceacc9c8896o979b7hmk8mxqntqdscihncje 4lda8jgfcg99797ics998d9ljibrztrtyotcjhjead
            b7icf6pqi7cf8f95nz7bh7fsr8jbliconfdfzgminl a9mjk6oq35q7gkd9nogkdcissfnozgdzygttzsqtiu
            97edg6mlg7ncae75cz9bh9bltaaazgcmdefhzgghuk 4fcb8hgfcj8a8a6fcv889fbkeicjztnnymtdhbfdge
            95jik6cin4sfail5lz7jb8pnncldzcfbyhtozfztuu 76gni6lhc5njaea7hz6ff8llzbrazfibyhttzmzmuu
            48ndjaprpbsg8fa4mz8le9eqzalazfjtjidmzcmguu 56f8b5gffefa8c7derd99cbrkscezigiyqtcuoofag
            46hic4rvfamffca9hzhbcbdzzsigztcmy6tgqplamo 76odg8ommeql9fd4mz8i87dnz8l9z9ihhb9izikruj
            65hhh6jkf5pddg96jznfdahqubk9zecfmeelzwjgum 47eim5klm6pfehb7dzefh9nnrbmafheidhglztkluk
            96lcc5gdn6kclkd7nzkbabittag8z89koc8ftwzfui 6j8b7kgfbjba979hbx78aa5iklapzqrzystblelfrc
            c8ngm8sog9oi8ld3iz3eebnzrfpcfkdkchhmzlkeru 6nsqpnvvqcsp8qonqzopo1czzsrrztszytttzwztuu
            95fdd5keg6qdgca5gvhcb9cpqcg8zdagifdfuwmglf 99jdl9iog9q68cb98pgf3cbmvcogzidmmbmnzkotas
            96hhn6loe6pbcg96lz6eg99mublazdbgnccponkluu 3gbc8gjhch7aaaai9t999oczkndeztpsyqtcihpcga
            75hgh6sqj7qdcm96hzbdgdotz7cadbcoig8hjpkcuj 54hhj5iv95sfdga7hzcbdgjfzerrztszytttzwztuu
            5agek9fvi4sfhhaa7zjj58ejdcrkzkdzytttzwztuu 2ga9chomblfbdabfbzb89dclzscrztszymtezshbff
            a5bi88qjb8gbaa77bzaeib8zzdi7zjbfyggrokkfgr 5nc78nvkcoca799nbz898g6zzsarztszyttckficib
            9nsqdnvvqoscpqgnqzo93qpzzs5rztszytt4zwzt6u 1nsgdngh5osij8bnqz8ldqlzzsfrztszyttozwztuk
            4mf7cnvnfod7c68ncza89q7zzsbrztszyttdlgkcec fnad7nf6qohp983n6z5pcqpzzs9rztszytttzwztul
            ina99nvvgo9b7jjngz74cq6zzs8rztszyttizeehu5 3nb79nfvdopbcecl8z888qbzzsarztszytt8qjqbab
            3nb4inmveokce5enfzbbcjazzscrztszyttmzmocje a6hop6vvo5s8bh58qzgfcbnzzsrlzt8zygttzqjbuu
            42sqpnvvqosjpbo8qzopabpzzsrrztszytttzwztub 74cqmnvlmos6pa66qzi9g6azzsrrztszoathzwghuu
            43sqpnvvdoskpeo4qzopc5pzzsrhztszytttzwztuu 98sqo6vvg5s8ah999zmg5cfzzsrjzg7zyptnzekcbu
            16sqinmvqnpipjo9nzhnigpzzsrkztszytttzwzpuu 89ci85vvo3saff7alzibfbpzzsrhzg8zykttgjecuu
            """),
        // tr
        LetterPairs(.turkish, letters: " abcdefghijklmnopqrstuvwxyzâçöüğış", costs: """
            l77c89c899h7d9c9bpc79dbin8eobcdsgc 6gbcakdjcfi8796mbu599kdoo8bzdrqboa d4flg5qpp4lldjj8nzcjl6uzziiptbatap
            c4ihg4una6qcdhkanmckf7ozzijztmat7s c4mpe4omo5qmhlkanzejm8nmvgrqtc8t6s 5hdb9iehfjl8896hfz598lblk9dvdurboc
            74klm5ckl5ze9jk7oz9d8auzoesqigft8l a8ktj3qkg5zlfiibmraik9unzlkkt56tbs 83flf6qpi6zebcdahrbcaafnzgigeqctbh
            5geecheheim9785jdt79angzo89zdrqbo9 75ktb5ult4lhajn7hzhkp8uzzfsztgdt9s 55kmj7nml7vd7cg8mzdb88lrzhphfdct8i
            94hh94ldl6sda9jdjznfd9kuzflkgobt7p 54ffb5olh6uh9gjcezgdk9pqvhipsnat8k 38jb67jdo7ne8bfeozgcc9muueirglct7k
            aidcciedgie85a6eaz4aaffgl9dzjuraod 55lkj7qkc8ze7aj8gz8b9cozzgpzhuet8o 5mrtpnust8zp8pnqtznpp1uzzqszturtos
            46ff87idh6ja9afbiwhaa9irtgjuekbt7e 95lhm6imf5ucbdh9eqhd78lnzcssncbt6s 75hjl5hme6ud99jakzbe99ilzhnrgf9t7q
            6eedchhfdip9675mdz6a9mezn89tdurao9 a4idb3nbi6ze9dldlz8dn9eqzhhztudteg 55hgp5hs95zeega7gzeaggufzeszturtos
            28dcfaest8zpcenb9zng9dcfa9szturtbs 94ekb6hdj9zf8ec5mzcfiagpzjkqqdat8m 36he96uci7zj7bibtzjekbpszegzpoat8s
            6mchcncs8gz8496qhz7hbquzz6bzturboc 85ftl5ukl5zh8an8tzjgacuzzlsztcbt5s gmfhbngnknza6c5qbz49aqdzz76zgur8of
            7mfbdifogml8785pdz6abqdzt97zcurbo8 d9lkd9not4zp8dijtz7ip6uzzqfzouat4s 4lkeemhonnz8884neu7benkzt99ziurak9
            66gml7ihj7z977lgozhf6agzzhpzfgat6m
            """),
        // lt
        LetterPairs(.baltic, letters: " abcdefghijklmnopqrstuvwxyząčėęįšūųž", costs: """
            l8ae9cd9gab7a88d6qa78d8jlhkmilvcbkpc 7jddbjido6ga788lbv7687aqqlgugmxudvsc d4kkf6rro6fl9ll7nz9ed6mzzfkdr7djo8dp
            aakij6oo52obeflakofhdekzpiokwjxvsdnl b4ppm7plq5oklfi6mz9hm8bpz9jdw8ggqgd8 5ecebjgbp7d88a6gbv678gdmlkfudrxicvse
            a6kin6fhy4riaho4mz8hc9rzzgwhwfxvsvgt b4kvg7rnj5rmcfd8iz7da9frz8gcnbgiifbg 75jjh5wmy5llfe75hzcfaarzzcgiwmxvsvht
            67gfb8jdti98b859dua7a9ezpsegglwuagaj f4ssp5sry7qmppo4oznnm7rzzjw9weeesd8t b4pef9plo5qm8eg6nz9988dozawclafhbdct
            b5clb7ico3kcgec8fzkcaadsv9oej8edkgdj a4doi6lms5ljjji5bzm9c8nprck9nahmlfbh c6md97g8o5m8nnk8pzic78izzckdd8ddolck
            4idfaifbki79988idz859hbkomgujrxvfvsg b3qkg8whk7hg9jh8lz5bb9izzdwgmcjkhhhj 5asvqowrymrp7pooqzono1rzzswuwrxvsvst
            a5bfb7obt4jcgbc7dzjb89ervandiaheddef 29ljiakol6padddccthj79dqzgveheljsigt a5koo7lih4ohfgh6kz8bj8cpv9tcwbffldan
            6edh9ik9nab89996cz848oazppfuflxvfvsa e4prk5snt4qoinm7mzjkmcqqz8ken9eknher 45svq6hr85rhfpa7qzeahfrdzswuwrxvsvst
            2cddqdfry5rpeeoo9zonac7z7cwuwrxvsvst aj6q9jw9yl97b78gcz865m7szsgudrxvdvse b5nv69wdl3rif8h7mzelg7jzzghfwaensfet
            0msvmowrym9iefhoqzeaopgzzswuwrxvkvsc ddovg9wry0rhploiqzonlhrzziwjwixvsvjt 4mlnbowbym5b89cofzd47pdzzsiugrxvgvsd
            1msvqowrymrpppooqzo3oprzzswuwrxvhvsh 2imvbhwaymfagbiobz869p7zzswuwgxvgvsa a7fvf9wdy5j5abdadzca6b8zzawgabheiffn
            gmfv7owbyml7ab6oaz367pdzzscuerxvcvsg 0msvqowrymbpppooqzofoprzzswuwrxvsvst d7gva7jiy3obg9b9fzeba8azz9wfqbhdngft
            """),
        // lv
        LetterPairs(.baltic, letters: " abcdefghijklmnopqrstuvwxyzāčēģīķļņšūž", costs: """
            l79c8cdaf8b8988d6qa78b8knncghhighikdlj 5jbfakjdm7ca998mav7678bqpmdoknkokfgesf d4mli7psq6eeakf9hz6dh7hzzlp7zazbyivk9x
            88mlj5wke3rfhgjbgzggfbjzzmpaz9z6ywvthx a5knl7qly6nllff7nz8bl8fzun58z9z8ywnthd 8eea9ggbh8c7977gbw758jaomnchmnhokdecve
            a7ljl5fiy4rhaip5lz7cc9qzzmrfzczgywvnmx b3jpldqnj8ro9he9kz68a6hzzng7zkzoyevdck 85lki6isg6gfde75hzccaaqzzggazczcywvtvx
            5gfca4iekk89ab8efta7amezpz8fmnkrjhbhvj c3knkbwqy7rmooh8mznam4kzzzr5zezhywvkbx 94pejeokm9qj9fg6jz9776fpzor7zlzoybkbix
            c5fga8hdo5gddeb8dzi9a9btzmg8q8u8twvicn 45dnh7lkq6gkjfeaczk8d7koqnm7z9zbyrvgdm a6kda6fdl6mciig6lzh988fzznj6jcz9ywviik
            6ibd9jebji8a887gaz776gcjnmcojqfnlif9vi c4hhh9sfk5fe9df9hz6bb8fzzph8r8ldyiigfx 39ssqnwsymrp7pppq8ono2qzzzrpzrzrywvtvx
            95bgb7kci6jcfbc7dzi998dzvle8vaj8hpjddk 27lkibkll9o9cbecatke6cdpzrmczdzdywvtgx 66ehg8mgi6iefhc8gz89e7dozmh7zbz9yjkjex
            3iedajobogeaa69odz87amdzpz9fnnjmmghcvk b4ong6rmy4fkjlf9hzjclajqzrn8z6tayqvtsx 45heq6ws75rggpa7qze9doqzzzrpzrzrywvtvx
            2ebcfewsy6rpbdpp8zfnab9z8arpzrzrywvtvx 1adeq8fsymrpffc6czo8ggqgzzrpzrzrywvtvx 88cda7ocy5hebabaczb8aa8zzqfaz9z6pwchix
            4hf98mhhyh7788bpcz767kbzzzeplpproihdvi c5ssq3wsh6rppjpaczobo4qzzzrazizdywvtbx 7mib9mwcym5a78bpez685oezzzepzpcrgdlavh
            gcssq5wsy1rppijgqzonobqzzzrpz8z9ywvtvx 9m5b9nw6ym8ac99pczb86o7zzzcpmrlrifgbvi h9ssq5wsy2rppppdqzohg8qzzzrdz7z6ywvtgx
            84lijchhj6iggkk7kzgik5fzzzr7zfelcdcc8x f4gse6wsy6ripll8izkim5kzzzr8z7drdwv8ix 83sngewiy6ljfgd8gzdce6dzzzk8pcza8ietgx
            bmnc7nwcykd8bdblaz654o9zzzaplrzrfkkbvc 95klj7wsy6rfpgh5qzeco5jzzzr6z9baywftex
            """),
        // bg
        LetterPairs(.cyrillic, letters: " абвгдежзийклмнопрстуфхцчшщъьюя", costs: """
            lb98a8bea9j8b8886969bdcecfgnzig 3lc8dafeahca8a7kc9a6hheddderzyg c6pbki6mj5vj7ib6o6bjaofumma8rga
            84rnif6qe6vcbia6habdfskkijr8zlb 94mfpj9tr7vn7i94q5jjaqquovvbjlr 85h9hh5bj6vdee86d9blashlimv9mmc
            4gebc8hcbica8a5fd887lgeeccdozyh 95cfs54tr5vbhl8bjjofcwuuovvczyr a4a7b99no7vaab799acdcweifindpqe
            4dgacc9f8dfaaa8cfa96mhebaefmzs7 4medjaetfnv7ac59hg57oijcdkvgzyr 84oblmctk6vn9he5m8b99premovaqlq
            76fgch5ee5vbng77kmcdaimiijvckb9 64eeom5tm5vgdka6beelbkplhqvatjd 74ljec6li4vdkqc6pja9fhmdhkqhjkb
            4h87b8dccdca8a9ib787hegfcgfpzqd c7rhpn8tr8vf9og4m3eeanrjjpv9rif 94gcdd5eg5vdfda6hobaajggiftaumc
            99hajj7rq8v68caa9ck3dikijkv8lke 65g9hh5tn7vdfja6j8fecmmoksvblle 9b87a8dabdi9989g9769lice7bhkzqi
            96jpiq5tr4vfaki5q8db9wuukvveegg 54r9snatr7vjca85q8ke9wlumvvczhr 96obsm5tr2vekqlfqlimfwnusovcknb
            b5rasq3tr5v9ek6aqfoe9wuusvvgzyr 56rbsq4tr5v9cg6aifolcwuumvvfzyr 84rpsq4tr5vppq86qioecwuusvvlzye
            ilb9b9ga8ni96a9da486lkfdbl9rzhr dmrpsqntrnvppqn0qoonswuusvvrzyr 8d6da8ga9fjb9b8nh987shla4vvizyr
            3md7dcjkdnhaba9nhcb4swclljdrzyn
            """),
        // mk
        LetterPairs(.cyrillic, letters: " абвгдежзиклмнопрстуфхцчшѓјљњќџ", costs: """
            laa9a8be998c8886979bceeddldknhh 4bc9daedcha898ic9a6ggjdcbhboahm d5odqh5sm5m8nb5p6jl9vrpptzchvxz
            93poih6rk5dbe95j8ccbvxiimzhnvvz 95khsh9ui7m6h94m5ii8pxttqzozrxz 86cade5th6mce75j8dm9rplrsznzvxv
            4ddab8gech9896fd897jfhecbhcpdfn b5akle4ur4pei7cqepj6vxtttzdzpxz a388997mp6oaa69pcpmbvxttrzezvxz
            4jg9cbcg9da9a79e986igibbcr8rhjn 84ocnnbur5nakd4m8b98npdprznvsxz 75ejfh5ek5bog86kncc8jngilzgzpxv
            65dgol4um5gela6bcdkajrkinzdqvxz 74kiec7mg4djon6oj99bgmcimppzvxk 5e97a8ecbda8a9gb786ifiecdkapmio
            d7poqn8uq8f9kf3p3ceaklhhezgvvqv 94fcdd5dd5dfcb6gobb9khfhdnmzsxl 99lbrl7qq868b978cm4agkhiszkzvxz
            55qaop5ur6dhjb6f8dhbkknmrznzvxz 8c93b9ebcfa999k988anjge89fhuphj a5jpnm6qr4ibii5m6ec9lxtopzmzvxz
            85npsj6ur6pic94l6ge9ljnitzfzvxz 96ndsl6ur1fmnecqammdvotttzszvxq b7qksq4ur55dl5aqnpk7vxtttzhzlxz
            56sfsp5ur78eh7bdkp49vxtoozkzosz f2spsq6urappln9qopn4vxtttzszvxz 72edfabqdebed9afhbb9lndfiznzvah
            a7spsfdurbcpqncqopn1vxtthzszvxz g5spsq1ureppqngqoinevxtmtzszvxz 74sksq4ur3mpq8eqopdhvxtttzszvxz
            86sfsq3ur5ppdn5qhkj8lxtttzszvxz
            """),
        // ru
        LetterPairs(.cyrillic, letters: " абвгдежзийклмнопрстуфхцчшщъыьэюяё", costs: """
            lba8a9ddaam8b9886969acdfcentprdift 5lb8dabc9fc9797jc887ggcdcdfzrrlcan b7ifok6jk7se7ga5o6bk8sfroibc7hkgck
            65nhig6re7sc9g95gbadbrikielo7fqsdk 96khjb8tq7se8ic2m6hiasrnjqwznrlnrs 95kbhf5cj6sdcf86daag8righgwkbdjkci
            5gdab8ddciaa795fd787khefcdfzrrsihm b6emj63ls5scjj6cqkemawtofuwzrfxkri 93c7c8agm8scca77magjawtjkowk9exlco
            5deacb8faaa9898cfa87lhbcafgzrrpc8r 1jikkbitjmscfeadkj7aqlmefdrzrrxumz 85ndlnaij6shakd4k8b98qnernwzoolpru
            76mngi6eo5sdckd6lmchaonujlozc6oa9j 46giko5rq6sfeda6bjdm9jokkutzagjldl 96kifc7lj5sclo85nhaaahmdgnjs6dqhbm
            6k9698bbbd9a889fb878jgegcehzrrkien d7mnnn7tq9sg9oe3e3ffaqsjlnwzdgpofq a4gece5dm6sdgca5hgcb8kgjifpzaelibn
            aagbnf9np9s69cb79ea4bigjehwkeanj8k 66h8og6tm7scfha6h79ialnlhsopb6njel 5d9ba8c9bgg99abi9888njdj8bbzrri8iz
            97jpgq5tk4sjaih5l7cc9btonuwzehklrn 28scjodts9smfga4qaegbrmupuworkiurq 87kclm4tn2saiqkbmkgnawtisnwz9rpmrz
            b5pjsq3ls5safk6fnfk9arqusdwzrcxure c6sesq4ts4s88i8aifiaawpjsuwzr8nkrf e5spsq2ts3sppqalqjooawtusuwzrcxurd
            bnspsq2tsnsppqomqoooqwtusuwzrrxe3c 4nc8ed6hfh6ca7cmcc9anw6mebnzrrxuhz 2ndhggatcfsbpc5hko7bqhpfhbkzrrxabi
            bnhbgcntfnb5698mb8a3q9gjsewzrriulz 2i9if9keckkfeecmlba5qwje9i7zrrxerz 2nebgbbebjfeaaalgdc7pwbfejczrrxcfz
            5ndfbcne9nee667me7b4qweuscwzrrxurz
            """),
        // uk
        LetterPairs(.cyrillic, letters: " абвгдежзийклмнопрстуфхцчшщыьюяєії", costs: """
            lb97a8ee8jh8b9896979bdddcdfxridgch 5kc8b9kcblaa797kc897ggbbbdhzrchbnd a6lihj7rk7pd7eb6k7dg6wfjkjjhrflq6u
            65gghe8eg6qdbh86ed9cbnjgdhjlosfp6u a5khkh9upasg9ib3k6lf9wtnsjxzrorv7u 96eche7af6nbed75cabe8ohifhmmejcn7u
            6edac9lcanb9995ec599keecceizrghinh 86ckhb4gn6saaj69kmjk7wtgduxznqhv9u 93a8caapk9lcc969bafg8rnmjhsldkep9u
            4md8eckfck88988ldb88oh8cbdezrmggog 2kceiaohjoscea68gj79mkleibrzrqmonr 75kdllcqk6sk9ke4j7b97rqeolizrprv8u
            b5onji7mq5sefmj6pklhaqrppsxq698m6u 55ggom7qm6sddib6bhek7jrijqplpmlp6u a5kjfc8mj6sblp76mjba9gndhfnlbe8j6u
            6k9688hcamfa888ib78ajgefceizrbggna c7pnqm6un9rh9oe3j4ffappfjlxpqoop7u a5gecd6fl6kdgca5fjca8kfhhdmmjfco7u
            a9japm9rq9s99d998hg49iffrixq7h7m9u 96iaon7nn5scgkb6n7fd8lolioxm6fck8u 3ec7c9kccof89abm9998mlcgbdjzrbiaok
            97gohn6undshbjj4n7dc8hntsixzrlrv4u 27sbjodumasocea5ocjc9wjtouxzrtrn8u dckgko6qp8sjkkfgikjbdwtnspxm7a8v2u
            95qksq5mr5safj58oomg8rmjdlxzmlgr9u 87sbsq5ur5s89g87hfg88wtlsmxzlomv9u c6sosq4ur5sppqg3qopo9wttsuxzhtrk8u
            2nddfq8uro797ccndfb9qw9tsexzrtrvou 3nfehjmukmg4pc68kl7bqipgjbhzrigkop 2jb8i9oheoicfgdnmbb5qwkf8ljzrbpaop
            2njacaohgoi8c99nhde8qwcecjhzrdrcoo 3nk7gammgoshj7anedb5qhtglbkzr8oooc 5dd7d7neao8a8c8cgb89kjfebcizrcadla
            1nk9sdpecoekec6nqlffqw9jkmxzrtrvod
            """),
        // el
        LetterPairs(.greek, letters: " άέήίαβγδεζηθικλμνξοπρςστυφχψωϊόύώ", costs: """
            lcbfi6ba87fecd7b8bea6dl78cbagizdjk 5qrsqmcaad9kbe97a6cfb7b78qbcfesrsu dqrsqbbacffkcda7a5cda6688pa9cezrsu
            3qrsqnjbgnoq9ibb8aend8569qdghszrsu 6qrsq5gc9a9ednabb7d8bbb78qibhazrsu 4plmbleadhflb8a9a6ei98987cbfjphlgq
            d6aca5ead7vcs8p8pov6p6qpoetsxezbhf g9ba97taj6vbs67caak6p7nmnbtcxazaec fcbb98tro6v7s3oomkv7p8nnn9tsxbzbcc
            6ioq7gfcdjhne5a9c9cf978a89edhdljci aabaa7nrr3v8s9pkilv5pmqpmdtsx7z9fb 3qrsqmkagkvqbn9a69hng9677qeehszrpu
            ea8ad7prr4v6sapbabv8p8qpo9tsxdzccb 5aehp6eebcgifm5ba9g8db97apgejezdsc c7a7c5mqf7vbj9faihv6f8lk9bioxez7eb
            b89997him6s7h7g7eho5gokjebfqpbzabc e97bb5bqq5v9s8nnbev67okmnedrkez9gf 4bcbb6qhc7m9d8jmoet6omjf6goqxazbhd
            ba8b96tnr4v6s7pqpov8joqpdblsx9zebi 6miibjebbglgf8b898hia88ab5cdinkn7m e9aca5tpq6vcp7o9odv4h6mnbfroxcz9hf
            c8ac86haf8pae6cicci5hflhbdebu9z9eb 0qrsqntrrnvqsnpqpovnpoqpoqtsxszrsu leeea8fni6v6e89i9mv8bknc48dbxbzecg
            d9aab5rpq6e7q6oiimv6p8jchcnqxbzafc 6fihhddadgfjbic975eh77888oeafmrhsl d98996tlr7vab7ldlgv5k9ql89tsx8z9bc
            f9aaa6qrr6v9b8peg9v6p6opactsx9zbda i9c9b7trr4v4sapqpov8poqpd7tsx9zfee 5glfhghbejkjcghd84ij97867mghxmomso
            6crsqhch8nvqsn2daavcphq9eqtsxez7su 4qrsqkeabghgfgc887ig98786nddfksrsu 5qrsqgeacafgbkb976ga97878qebeezrsu
            7qrsqhhicijgajie92gga7968qjhxhzrsu
            """),
        // he
        LetterPairs(.hebrew, letters: " אבגדהוזחטיךכלםמןנסעףפץצקרשת", costs: """
            k87cc58ebeata7o6racavbvdbb8b 6madc95c9f6hd7d8d9ckgboee8a9 79cda96eac6jc9j9eac9xdldb7a9 7d8g8a5ckh5rr7bac9h9igrsn7ac
            5caed85mej5igbcaedgaheslc7ba 3aabcc9dae8ubcd8gbbbxazcbaa9 6a9c9badbdafb8c9a9bafbgcb7a5 7abfd65hjs6o8be8eckcmnzl96kf
            6h9f9a5akf5ne8eafbbqjehda899 5cafi95kae4qe9jddbgahczke6gc 6baea98ecc8ec95bb9cbhcica9a8 0posqnmtqsmwmmqotprqxrzsqopo
            fa9ic85cbj6df6b9a7cficnll898 59acb67fac6ebbd9hcdbibkdacaa 0ooqqmmtqsmwroqotprpxrzsqooo h9bca86c9c6hbahbc9a9xbjaa888
            0posqnmtqslwpoqotprqxrzsqopo ibdab65ebb4icefceeabkbkdbca9 6eacba6rd85gbaeagdfcd7zk99n9 6l9f995cqe6of7b9gadpnhhac899
            0posqnmtqsmwroqotprqxrzsqopo ecjbg85hbb5fe9kje999ljida698 0posqnmtqsmwroqotprqxrzsqopo i78da85tac5qr8e8ier8iahfi7pb
            5c9ma85lda6sp9gdeabdgclbh69b 49aab86hbc5dbffcgdcdhdgcceb9 798de76gbc6fb7d8h9ibjbtib8e9 2ccega8jam7hdddcebicibzibaee
            """),
        // ar
        LetterPairs(.arabic, letters: " ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي", costs: """
            luh9zcv48p8hcbddgcgbddhfjafbcb87bd7u9 0wzrzvvapaevsrtqvouqttutxqvrrjeljdjvn bwzrzvvl9ea9fj5ac9k9etutxqidre576ddv8
            bwzqlvmlaebca99bf9e7baech9daa9976b8i9 bwzrzvv8hh99gra9ccu6ctutxqvrb967ga5g7 iwzrzvvlaqccaaaaaae7babbh8ecaf695fov7
            8worzvv9a7cvdco9g8bfhgjexaobac78bacl4 6bzrnublag8gdcfbh9fbfefelbicce3a8depc 5pncmfk5d9ahfagah8icdfgcp9ghbc9caa9j6
            0wzrzvvlpqovsrtqvouqttutxqvrrrmoprovn 4wpdjvl9ahchb9bcg8ebbbfcf9db9ba9a99g9 4wzkzvv6b9disrtiv7uqttutxhih8i689d9g6
            7wogzvg5aaainet8f8acotutxajhrj87987k7 6wzrzvv6aa8dcnt7f8dafbdfcqvb9a98ce9h7 9wzrzvv69e7qirm8a6ede8d8xqvarn6beh9n8
            4jqeqvh6f8bdkjdcv8lektutxbnccec9ca8d6 6wmrzvh49cdvdrhqv9uqttutxgvej68ga6ad6 4ojehve698aibchbpfgbfgcfxdfab9gddb8d6
            4dzkzvg5b9dvfeicvahlttutxameeg98bb7i5 6wrefvh69b6vcefeq9uettucxascfa88ac9g6 8wkdgve5adavcdabm5ujttudn8cac9dad9ag7
            7wzrzvv69afvs9h8v7uqtduexcc8gk6bae7g7 5wqmzvj5bacvf9eev7uqttodx8cfrk99fb8c6 6lzfmvf589evmfpjv7ugktuex9j9ar7d9d7f7
            7wzrzvv5f9dvsrtqv5uqttutxmvarh86a7bf6 5wurzvv6999gert8h8dfdecdeqvfcf689b9g8 8wzrzvv5aabkmrtbc5bcghcaxqvcrl7a9h9h5
            5npflfg6h99pedggg7fagdagd9ji9b9fba9d6 5wzrzvv5989vplt7h8ldgbcakbvcfj8ccc8d7 5wqeooo6aa8bljoee7dbeolnxhndmi798d7j8
            6rg9qbm7ab8ebadbfcfaccgdjadbaa96bbad8 5wpjevj6ca9dbadbi9e9ccfej9gecb9d8b9h8 3wzmpvl6cb8kcdhbhgdacdheccgbccjde9ae7
            3wrrivv4cddsdrt9b9eoitinnpvljgb7bf9g9 9hkbzfn5aeafabgag8dafdcegagbac797dff8 0gzrzvvlpqovsrtqvouqttutxqvrrrmoprovn
            5hzijvg7b6afdce9h8dadfeekbhbab9a7bapd
            """),
        // fa
        LetterPairs(.arabic, letters: " ءآأئابتثجحخدذرزسشصضطظعغفقكلمنهوىيپچژکگ‌", costs: """
            kvavt779jbba8jac9adifkbgbcgd68abtfacj8bn 0zuzz6pcyttsoxnsqqvxvdsxsszqonoozntvzqst
            fzuzgm8begla9d7999mxvyscbcz86597zaclgect 7zuzzmp76etcoxns5qvxvysxssz84abez9tvz7st
            hzuzzadayttsaxbeiqvxjysxffz68774z4tvzjst 7kqzgkaaiedd9l6a9aehejdgbdm885abn7gkjcft
            7zrzp5eapheaah6bccjleycifdmada78n7gfzcdf 3zuik7cglfdcem7hfceilgciccnc9987n8ksmded
            5zuzz57fyttsox5sqhvxvysxsdz6ab9dz7tvzqsf 7zuzo4adonmsae7bcdvxvycienz97886z9tvzfjh
            7zuzz5a8ects8f7e8cbbkdnxdai97dc9z9tvzamf azuzz6a6yitlak8fd9ambysxeszacbd3zamlznjk
            4zjrk5gckjleft7hbdrtvygkfgmc9968o7klpecq 9zuzz3abytteox5sq8vxvyhibszeig8bz7tvzast
            5zgok6baldfd7ticabhfiygiaekg9a87p7igjbbr 4kkzi6beyhie8x9sh9vxnmjkinzd8689l6jvzgdn
            6zunf6b4shjcex8khgvxdyfxchlaaaa8n7drzbgg 4zumo7c6yghe8x9ofelxlydgfdhf8887r8irz9bd
            7zuzz69dytai6x7sqldxdygf8sz6caa6z8tvzqsi 6zuzz4cfytcfbx6sqgvxdy8xssz99ja6j7tjzqsh
            5zuzh68kytdsox5skgvxvy9laaz7ba96z9tvzjsi 7zuzz5dayttsox4sqhvxvysxcszb8e68z8tvzqst
            6zopz698ects8g8dgccddesxdcl78a8an8tvzbsg 6zuzz5ddyttsa979hdgevysxdsz7aaa8z6thzqfe
            6zpzo6i5ygfjen5dbbeeldbfmajbfb99z7ovzbng 5zuzz598ytks7n8hdbbd9yaxdgz8ce89z8tjzjsf
            6zuzz6f9iftsdx6d99vxvysxgsz99569gajvzqst 4zloj59ajhdgchdeccjxendgcdld9b88k6illbee
            4zulk6d9fdbeai9ebbfjfkbghdlbe998m6fiocgf 3zuzr7canbig6leebbgpgegqdeki9c89p7kikc9e
            2zuzt5feyitmcq9fddrmvysxgmtf8afcqblqtgl8 7mlqg6bbjcfg7l6aa9gffldgecs996bfo9ffhdfq
            0zuzzmpoyttsoxnsqqvxvysxsszqonoozntvzqst 3rspo8dakghe8l9cbblkjrgkefib97cbsahgjad9
            8zuzl5mcyttdac5c8bvxoysxjsz9f9c7o6kldfjl 9zuzz7ldyftmkx7lb8vxbyskkbhdc658j6dlz9dd
            7zuzi5poyttsaxcsfivxvysxsszdd655z5tvzh9t 6zuzz5e9fftsdl6e99nxpyjxfsz99688z8ilznsf
            7zuzn5jfyktsg94bcbvxvysx9sz9bb97m6ljzosf bzczz6a8ldja9oadcaixeyfxeijlcb3dz9dfz89j
            """),
        // th
        LetterPairs(.thai, letters: " กขคฆงจฉชซญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรฤลวศษสหอฮะัาำิีึืุูเแโใไๆ็่้๊๋์", costs: """
            l8b9mgbgbdkpqlptlbad9gabacgafeacalbbfm899gsqouqrwtst69acbivpqzzs
            4dffuefngfqfhjzziecigleggjkhkjfg6f8ciaeecoe96cacjidfbfihgzbbcgjh
            9fnmzhgypwwzzzzzbjdvhv9elvzsxfcbfze9npin6zi86if9adbflsiluzb94zzd
            8hsencjyiktzzzpzcdevhn9gjvvkrkae5l86lwhjavda9aadhb8cgpgjnzh99zza
            6etrzpsytwwzzzzzvrgvdjffgvzhxijq9kkfv5qrgz896uh8wtjidsuvuzv5bzz7
            1aeajeenfkwzzzxzveeidndfgipfklegezifgkcbdzlgaldhnhjkachddzoeiwzr
            5brizdcfmqjzzzzzrdeohl9fpsrgmnek8zhgomfkau97799bcfadelljozdc7egg
            cctrzesytwwzzzzzvfrvivd9svz7xwcadz6bvwqrfz846n97hdaensovhzpaczzs
            8btfzirugremznzztehvfi7ellzhlkccdzeckkelazc75d87m8aeipivmze78zzf
            8ftgzesymiwzzzzzveeviqafhvzmfwdhfzbevwhm8qd88k7679abdpfvnza98zz8
            4glgnkcj9n6zzzzzvnkqhgojjvzfxhhlknehnwh9hzf95u8cpqjfddkilzv7ezze
            68grzpgytwwzzhzzmrrvhekesvzsxwlq6zhqiwq4cziq7ub5itdtaeuvgzvpqzzc
            48trzpdytwwzgbzzvrrvlvorsvzsxwqqezigdwgrkzfhbu1dwtmtpsuvuzvpqzzd
            57trzpsylwwzzzzznrrvlal8evzixw6qozqcawcrbzhi3ubcwtmtpsuvuzvpqzz9
            9gtripsytwwzzzzjvrrvrvcdevzhxwjqez8fvwcrpzce8u7awtd8jsuvuzvpkzz2
            9jtrzkeytwwzzzzzvrrvrv1rsvzsxjqgozqqvwqrpzsqeu5rwtstpsuvuzv8qzzk
            4etcqjqytwjzzi8zjrhvkgeigvzixcjedzgfhwcbiz6e7qa7wmeeiekvuzvoqzz5
            3dgfzcfkfjwzznzzvddgdscihkogkjdbczddnpdcbol99c98gddbadhfhzce8knc
            7bsmzjmrikmvzzzzvmeemubglnzqoihd6pcemwfo9zb78d6cgeaegjkinzd78fia
            7dtmzghotpwzzzzzvirvrpaekvzqxhceezbbnwlr9zga6p996898gsnvezv88zzd
            8fpezhnyklwzvzzztfmvk9bcjrzeqrg97hhdbeffbuc788a5fg9egnlvpzf99zza
            7gmkzfkympwpzzzzprmvrqahjvzixeec5hogcwkm9ohc7i48nt8hdsnvkzpfqzz7
            2dgerghlghryzkwzucbkbdchiilhkiffenhdlqefbtd89eaaedcgbegeezjc9uxd
            3cgczhgkjhjomszzvdefbicadgngoqhh8zedlwceaqi78fbbie9ccehggzhcahml
            7btlzjnyijklbhzzifgifkdmfmzkxmil3p7elogoczd99oaajfddgghvgz7bbeee
            fgtrzdgyewwsnzzzvepvmv9osvzsxw9ckz5gvwbrezk9bq7cece3msuvpzg7azzs
            ehtrzbsytwwmzzzzvcrvrv9nsvzsxwqq8zqqvwqrbzm56ue879bapsuvuzv58zzs
            7gtizefyfwiztzozgiikcgbcovzhxph95d8cfwfiazf78j79e9bbeikvpzfbczzd
            5etgzjsheiwpzzzzvgcvdlaisvzs9whg8z9gqwfr8zg79u7bj9aaegujnzgd6zzd
            bitbzpsyfwwzzzzzgmjvbviksvzdxwhhbzqevwfrczj62u9dqqh7lsnvozppgzzc
            3cgejegmflnzznzzfdciejbefgmcmfegbledhkdcbse97paai9ccbgfhkzg9bvzh
            3alfz9hrekkzzozzlcejei9bjplhnhbgdzf9hueecueb8kbdhdbbdfjehzfadzz9
            6cndvbhvlmqzzkzsbfgehjggjpwfni9e9zhcgffibz687i99gacbekknmzebamq8
            97tfzgsycwwzzzzgh84v6vihsvzixweqozqqa3qapzsqduqrwtstpsivuzvpqzzs
            6bfhzajmhkplzpzzudgvhjdeekmiljdcjzdcmufi9v977d99e9badlkoizc88nzd
            5agfz9eofkkzzzuzgbfifr8djkrimlb9anbgisfedze86t7cqnfibffigzk8bmre
            5btpzncyhwwzpzzzqkfqfj9gsvzcxjef7ldbfbergzh75u8b8tbbkolvnzvpqzzb
            5conzpiymmw8h8zz6faviqjgpvzmoee8bznqkogrmzc94ucaptetijuvnzvnqzz7
            8dsjzblrkkuvupzzpcacii9dhvzhnd8g9kdbrwgebzb77a88eb9achgqhzl9czza
            edtozcryqwazzqzzshcvns5kkvzlxh6a8l59pwjodzh97qcgiideossvuzbb8zrb
            68ifv5kmiknzwxzzpaflih79gkphhg979wdemqdgbndb9fcchfcjchhhfzgddgjr
            8btjzbjymmwzzzzzvdgvhvcidvznhwafdzcbvwcr7da77l78aaabcsbvhzc88zzg
            39idmgbhaipnzzzzjaci9fbaektcnibcbzcblraadppqouqrwtst6bbiczvpqzzs
            l6mfs6eveoaojcuee89rej66gvzdkwb9nzd8fmcqpwsqouqrwtstpsuvuzv97hjs
            49hco7dsbjgsmozxebcjcf7dhkncjj877sc9efbdgqcqjuqrwtstdhihizvpqzzs
            4ae9zcerggwzzzzzvebfdj7cdkqbkqbg8p9inwd8ezsqouqrwtst6aiabzvpqzzs
            78keo8ahckdmniowh78hac6adpzdhfabbpbbddafmzsqouqrwtstbmeggzv9afic
            4bnhqilrghqvqunzodeqhpcdgnodhje4ezeclpeghzsqouqrwtstchghizv57ffs
            b3trz4sytwwzzzzzvarvrvdfsvzsxwbmozqnvwqrpzsqouqrwtstpsuvuzv56fgs
            lotpznsyfwwzzzzzvbqvov9cpvzsxwdqozqqvwpr2zsqouqrwtstpsuvuzv36ijs
            77cbraesgncijzjf87ak9e8bbgugke8c9zaffbdgossqouqrwtstfmeokzv79dfd
            66rlzagnfhdrklozi9cjhiad9kzliwakbz9hvmhgjosqouqrwtstcehlhzv64fis
            l899qc9dabtzzuolm9af9faa8ej9eg9c8z8bem889fsqouqrwtstpsuvuzvpqzzs
            l8aazebiedwzzzzzvb7d9n899agadt8b9z6btw98aesqouqrwtstpsuvuzvpqzzs
            l9d8efbfbbjzztozj79g8g9a9ftbec987z8egsca8dsqouqrwtstpsuvuzvpqzzs
            lblazp4y7wwzzzzzv9avpv59oqgpqikemzoorw94nzsqouqrwtstpsuvuzvpqzzs
            la9erckifbwzzztzv5af8jdf7hlb9m5h7zb9lwc8aesqouqrwtstpsuvuzvpqzzs
            0ptrzpsytwwzzzzzvrrvrvorsvzsxwqqozqqvwqrpzsqouqrwtstpsuvuavpqzzs
            77taz88ygnezrzzzr89vfl38grzinw9jmzicvwjp9zsqouqrwtstjguvczvpqzzs
            5gmgz6jsjowxzzzzviikhp7hhjojoua9hzh8uwef5weq4dqrwtstfhkijzvoqzzs
            5fkhz8fygnwzzzzzvhflhs6ghkmoloabfri9qweg5zmq49qrwtstdekhhzvppzzs
            85taz9lyofnzzzzzv8evgjb8bvzhfwd7ozm9vwcr6z6q6jqrwtstisuvuzvpqzzs
            5ltrz7hytwwzzzzzvrrvrv9rsvzsxw85ozq6vlqr6zlq6iqrwtstpmuvuzvpqzzs
            1clfzpiygjwzzuzzvccrfkeggszjfrdohzggjwcomusqouqrwtstcfgkizvpqzzs
            """),
    ]
}
