### Snakes and Ladders in Japanese. Model-made; no native speaker has reviewed it.
### en.ftl says what each message is for.

# What a child meets or the voice reads is in kana, with spaces, on purpose. Text for parents has kanji.
game-title = ヘビとはしご

language-name = 日本語
language-direction = ltr
language-title = 言語
language-unknown = { $typed } という言語はありません。使える言語は { $tags } です
language-file-faulty =
    { $count ->
        [1] 翻訳ファイル { $file } の{ $line }行目を読み飛ばしました：{ $reason }。
       *[other] 翻訳ファイル { $file } の{ $line }行目を読み飛ばしました：{ $reason }。誤りは全部で{ $count }か所です。
    }
language-bad-syntax = 「menu-quit = おわる」のような形になっていないか、かっこが足りません
language-no-such-message = { $id } というメッセージはありません
language-no-such-argument = このメッセージでは { $argument } は使えません
language-file-unused = 翻訳ファイル { $file } は使われません：{ $reason }。
language-file-too-large = { $megabytes } MBを超えています
language-file-bad-name = ファイル名は nl.ftl のように言語コードにしてください

desktop-kind = ボードゲーム
desktop-comment = はしごをのぼって、ヘビをよけよう
desktop-keywords = サイコロ;すごろく;家族;子ども;蛇と梯子;へびとはしご;

list-comma = { $list }、{ $next }
list-and = { $list }と { $last }
list-sentences = { $list }。{ $next }
list-paragraph = { $list }{ $next }
list-full-stop = { $sentence }。

game-starting = ゲームが はじまるよ。コマは みんな 0の マスに いるよ。
game-resuming = おかえり！つづきから はじめるよ。
game-standing = { $name }は { $cell }の マス

name-player = プレイヤー{ $number }
name-computer = コンピュータ
name-numbered = { $name } { $number }
name-first-steps = はじめの いっぽ
name-bunny-hop = うさぴょん
name-coral-reef = サンゴの うみ
name-star-voyage = ほしの たび
name-jungle-trek = ジャングル
name-surprise = おたのしみ
name-own-board = マイボード
name-own-copy = マイ { $board }

name-invisible = （なまえなし）
name-cut-short = { $start }…{ $end }

move-turn = { $name }の ばん
move-rolled = { $name }は { $face }を だした
move-rolled-two = { $name }は { $first }と { $second }を だした
move-chose = { $name }は { $face }を えらんだ
move-walked = { $from } + { $face } = { $to }
move-passed = { $from } + { $face }で { $last }に とどいた
move-bounced = いきすぎ！{ $last }から { $to }へ もどる
move-needs-exact = おおすぎ！ぴったり { $face }を だそう
move-needs-entry = { $face }が でたら スタート
move-sent-home = 6が 3かい！スタートに もどる
move-ladder = はしごだ！{ $from }から { $to }へ
move-snake = ヘビだ！{ $from }から { $to }へ
move-snake-to-the-start = ヘビだ！{ $from }から スタートに もどる
move-miss-turn = 1かい やすみ！
move-roll-again = もういちど！
move-missed = { $name }は 1かい やすみ
move-square-rolls-again = { $name }は もういちど
move-words = 「{ $words }」
move-now-on = { $cell }に ついた
move-still-on = { $cell }の まま
move-bumped = ドン！{ $names }は スタートに もどる
move-rolls-again = 6だ！{ $name }は もういちど
move-winner = { $name }の かち！
ending-team-home = みんな おうちに ついた！
ending-nightfall = よるに なったね。もういちど やる？
ending-early = みんな よく がんばったね！

team-goes = { $name }が すすむよ
team-helps = { $name }が { $friend }を おてつだい
team-hourglass = チクタク！じかんが すぎる
team-day-left = よるまで あと { $rolls }かい
team-goal = よるまでに かえろう！
team-who-goes = だれが いく？
team-who-goes-name = { $name }、だれが いく？
team-move = { $name }が いく
team-choose = { $name }を えらぶ
team-option = { $name }：{ $outlook }
team-is-home = { $name }が おうちに ついた！
team-home = よるに まにあった！
team-lanterns = ランタンが きたよ
team-good-night = おやすみなさい！

question-for-ladder = { $name }、こたえて はしごを のぼろう！
question-for-snake = { $name }、こたえて ヘビから にげよう！
question-for-star = { $name }、こたえて ほしを もらおう！
question-for-fun = { $name }、もんだいだよ！
question-dots = まるは いくつ？
question-dots-counted = まる：{ $count }
question-sum = { $first } たす { $second }は いくつ？
question-product = { $first } かける { $second }は いくつ？
question-difference = { $first } ひく { $second }は いくつ？
question-quotient = { $first } わる { $second }は いくつ？
question-read-out = { $question } { $choices }、それとも { $last }？
question-right = せいかい！
question-wrong = おしい！こたえは { $answer }
question-ladder-missed = はしごは また こんど
question-snake-escaped = セーフ！ヘビから にげられた
stars-count = ほし：{ $most }この うち { $stars }こ
stars-charm = ヘビよけの おまもり：あるよ
stars-charm-made = ほし 5こで おまもりが できた！
stars-charm-spent = おまもりで セーフ！ヘビから にげられた
question-score =
    { $asked ->
        [0] { $name }：もんだいは なし
       *[other] { $name }：{ $asked }もんの うち { $right }もん せいかい
    }
question-correction = { $given }じゃなくて { $answer }

questions-dots = まるの かず
questions-sums = たしざん ～{ $most }
questions-minus = ひきざん ～{ $most }
questions-times = { $tables }の だん
questions-divide = { $tables }で わる
questions-dividing = わりざん
questions-tables = だんを えらぶ
questions-all-tables = ぜんぶ
questions-times-tables = かけざん
questions-own = ファイルから

progress-title = 学習の記録
progress-save = CSVで保存
progress-saved = 表を { $file } に保存しました
progress-tally = 正解：{ $right }、不正解：{ $wrong }
progress-none = まだ誰も問題に答えていません。名前のあるプレイヤーの記録が残ります。
progress-known = 習得済み
progress-learning = 練習中
progress-missed = 要復習
progress-counts = 習得済み：{ $known }、練習中：{ $learning }、要復習：{ $missed }
progress-topic = { $topic }：{ $all }問中{ $known }問を習得
progress-hardest = 苦手な問題
csv-separator = ,
csv-player = プレイヤー
csv-question = 問題
csv-right = 正解
csv-wrong = 不正解
csv-status = 状況

count-hop =
    { $from ->
        [0] 1から { $steps }マス かぞえよう
       *[other] { $from }から { $steps }マス すすもう
    }
count-hops-left = あと { $steps }マス
count-hop-hint = おしい！{ $cell }を さがそう
count-hop-help = わっかの なかの { $cell }を おしてね！
count-point = どこに とまるかな？
count-point-sum = { $from } + { $face }。どこに とまるかな？
count-point-tip = { $from }から { $steps }マス すすもう
count-point-hint = おしい！{ $from }から { $steps }マス すすもう
count-point-help = いっしょに かぞえよう：{ $cells }
count-well-done = できたね！

voice-hello = こんにちは！ゲームを よみあげるよ。
voice-gives-way = スクリーンリーダーが動いているようなので、「こえ」はオフです。聞きたいときは、「こえ」を押してください。
voice-not-in-this-language = この端末にはこの言語の音声がないため、「こえ」はオフです。端末の音声設定で追加してください。
voice-missing = このコンピュータには読み上げ用の音声がないため、「こえ」はオフです。システムの音声設定で追加してください。
voice-missing-on-linux = 読み上げサービスが見つからないため、「こえ」はオフです。speech-dispatcher と espeak-ng の音声をインストールしてください。
voice-broken = 読み上げ機能が応答しないため、「こえ」をオフにしました。「こえ」を押して、もう一度オンにしてください。

questions-fault = { $file }：{ $cause }
questions-fault-on-line = { $file } の{ $line }行目：{ $cause }
questions-pasted = 貼り付けた問題
questions-on-line = { $line }行目：{ $cause }
questions-spreadsheet = この表は壊れているか、ロックされているか、ゲームで読めない形式です。開いてから「名前を付けて保存」でCSV、XLSX、ODSのどれかを選んでください
questions-not-text = テキスト形式ではないか、BOMのないUTF-16です。表計算ソフトで問題をCSV UTF-8として保存してください
questions-too-big-unpacked = 展開すると問題ファイルの上限の{ $megabytes } MBを超えます
questions-too-wide = 問題ファイルの上限の{ $columns }列を超えています
questions-too-big = 問題ファイルの上限の{ $megabytes } MBを超えています
questions-too-many = 問題ファイルの上限の{ $rows }行を超えています
questions-none = 問題がありません。各行に問題、答えの順で書いてください
questions-open-quote = 引用符が閉じられていません
questions-no-question = この行には問題がありません
questions-no-answer = { $written } に答えがありません
questions-title-or-no-answer = { $written } に答えがありません。これが題名なら、その下に「問題」「答え」という見出しを入れてください
questions-no-wrong = { $written } には選択肢にする誤答がありません。次の列に誤答を足すか、答えの違う問題を足してください
questions-long-question = 問題は{ $most }文字までです
questions-long-answer = 答えは{ $most }文字までです
questions-not-a-choice = 正解が { $written } となっていますが、選択肢にありません
questions-date = 表計算ソフトが { $cell } を日付か時刻（{ $written }）に変えています。セルの書式を文字列にして、入力し直してください
questions-formula = { $cell } の数式の結果が { $written } です
questions-changed = 確認したあとで変更されています。もう一度開いてください

questions-doubt-no-answer = 正解の列が示されていません
questions-doubt-column = { $column }列の内容が何かわかりません
questions-doubt-two-answers = { $first }列と{ $second }列のどちらも正解の可能性があります
questions-doubt-key = { $column }列の正解の示し方が何通りかに読めます
questions-doubt-sheets = { $first } と { $second } のどちらも問題のシートの可能性があります
questions-doubt = { $cause }。ゲームのウィンドウでファイルを開いて確認に答えるか、シートを1枚にして「問題」「答え」「誤答」という見出しを付けてください

questions-heading-question = 問題, 問題文, 質問, 設問, 問い, もんだい
questions-heading-answer = 答え, 答, 解答, 回答, こたえ
questions-heading-right = 正解, 正答, せいかい
questions-heading-choice = 選択肢
questions-heading-wrong = 誤答, 不正解, 間違い, 誤り, まちがい, ダミー
questions-heading-explanation = 解説, 説明
questions-heading-term = 単語, 用語, 表面, 日本語, 英語
questions-heading-definition = 意味, 定義, 訳, 裏面
questions-heading-number = 番号
questions-heading-other = メモ, 備考, コメント, ヒント, 単元, 分野, 分類, カテゴリ, カテゴリー, レベル, 難易度, 配点, 点数, 時間, 秒, 種類, 形式, 画像, 教科, 科目, タグ, 学年

questions-example-name = どうぶつクイズ
questions-example =
    どうぶつ：ヘビとはしごの クイズ
    問題 | 答え | 誤答 | 誤答
    クモの あしは なんぼん？ | 8 | 6 | 10
    おたまじゃくしは おおきくなると なにに なる？ | カエル | さかな | アヒル
    そらを とべるのは どれ？ | コウモリ | ペンギン | ダチョウ
    クジラは さかなの なかま。まるか ばつか？ | ばつ | まる
    ミツバチが つくるのは なに？ | はちみつ | ぎゅうにゅう | ジャム
    アヒルが 3わ およいでいます。2わ きました。ぜんぶで なんわ？ | 5 | 4 | 6
    おうちを せおって いるのは どれ？ | カタツムリ | ミミズ | ナメクジ
    ネコは なんて なく？ | ニャー
    イヌは なんて なく？ | ワンワン
    ヒツジは なんて なく？ | メー
    ウマは なんて なく？ | ヒヒーン
    ヘビの あしは なんぼん？ | 0 | 2 | 4

place-taken =
    { $place ->
        [1] { $name }が 1い！
        [2] { $name }が 2い！
        [3] { $name }が 3い！
       *[4] { $name }が 4い！
    }
place-short =
    { $place ->
        [1] 1い
        [2] 2い
        [3] 3い
       *[4] 4い
    }

award-most-ladders = はしごスター
award-most-ladders-reason = はしごを { $ladders }かい のぼった
award-longest-climb = くもの うえ
award-longest-climb-reason = いっきに { $squares }マス のぼった
award-longest-slide = すべりだい
award-longest-slide-reason = { $squares }マス すべった
award-most-snakes = ヘビと なかよし
award-most-snakes-reason = ヘビに { $snakes }かい のった
award-best-comeback = おいあげスター
award-best-comeback-reason = { $squares }マス おいあげた
award-most-sixes = ラッキー 6
award-most-sixes-reason = 6が { $sixes }かい でた
award-most-steps = ぴょんぴょん
award-most-steps-reason = { $squares }マス すすんだ
award-longest-lead = トップランナー
award-longest-lead-reason = { $rolls }かい トップだった
award-no-snakes = ヘビにんじゃ
award-no-snakes-reason = ヘビを ぜんぶ よけた
award-good-sport = にこにこスター
award-good-sport-reason =
    { $rolls ->
        [0] じょうずに まてたね
        [1] いっしょに あそべたね
       *[other] さいごまで がんばった
    }
award-most-shared = おたすけスター
award-most-shared-reason = { $rolls }かい ゆずった
award-most-ladders-found = はしごたんてい
award-most-ladders-found-reason = はしごを { $ladders }かい みつけた
award-most-snakes-spotted = ヘビみはりばん
award-most-snakes-spotted-reason = ヘビに { $snakes }かい きづいた
award-most-brought-home = みちあんない
award-most-brought-home-reason = ともだちを { $friends }かい おくった

award-most-ladders-goal = はしごを いちばん たくさん のぼろう。
award-longest-climb-goal = いちばん ながい はしごを のぼろう。
award-longest-slide-goal = いちばん ながい ヘビを すべろう。
award-most-snakes-goal = ヘビに いちばん たくさん のろう。
award-best-comeback-goal = ずっと うしろから おいつこう。
award-most-sixes-goal = 6を いちばん たくさん だそう。
award-most-steps-goal = マスを いちばん たくさん すすもう。
award-longest-lead-goal = いちばん ながく トップで いよう。
award-no-snakes-goal = ヘビを ぜんぶ よけよう。
award-good-sport-goal = さいごまで あそぼう。
award-most-shared-goal = チームで ともだちに ゆずって あげよう。
award-most-ladders-found-goal = チームで はしごを いちばん みつけよう。
award-most-snakes-spotted-goal = チームで ともだちを ヘビから まもろう。
award-most-brought-home-goal = チームで ともだちを おうちに おくろう。

accessory-party-hat = パーティーぼうし
accessory-bow-tie = ちょうネクタイ
accessory-sunglasses = サングラス
accessory-cap = キャップ
accessory-scarf = マフラー
accessory-daisies = はなかんむり
accessory-wizard-hat = まほうの ぼうし
accessory-bow = リボン
accessory-pirate-hat = かいぞくの ぼうし
accessory-headphones = ヘッドホン
accessory-chef-hat = コックの ぼうし
accessory-bandana = バンダナ
accessory-cowboy-hat = カウボーイハット
accessory-top-hat = シルクハット
accessory-sun-hat = むぎわらぼうし
accessory-explorer-hat = たんけんぼうし
accessory-snorkel = シュノーケル
accessory-star-boppers = ゆらゆら おほしさま
accessory-nightcap = おやすみぼうし
accessory-propeller-cap = プロペラぼうし
accessory-beret = ベレーぼう
accessory-hero-mask = ヒーローマスク

goal-first-games = さいごまで { $games }かい あそぼう。
goal-games = あと { $games }かい さいごまで あそぼう。
goal-games-done =
    { $games ->
        [1] はじめて さいごまで あそんだ ごほうび。
       *[other] さいごまで { $games }かい あそんだ ごほうび。
    }
goal-board = 「{ $board }」で さいごまで あそぼう。
goal-night = 「設定」で「よる」を えらんで、さいごまで あそぼう。
goal-world-done =
    { $id ->
        [meadow] のはらで あそんだ ごほうび。
        [jungle] ジャングルで あそんだ ごほうび。
        [sea] うみの なかで あそんだ ごほうび。
        [space] うちゅうで あそんだ ごほうび。
       *[night] よるの せかいで あそんだ ごほうび。
    }
goal-shuffle-done = シャッフルで さいごまで あそんだ ごほうび。
goal-own-board = ボードを つくって、さいごまで あそぼう。
goal-own-board-done = じぶんの ボードで あそんだ ごほうび。
goal-characters = あと { $count }しゅるいの キャラで あそぼう。
goal-characters-done = { $count }しゅるいの キャラで あそんだ ごほうび。

who-title = だれが あそぶ？
who-new = ふやす
who-character = キャラ
who-gone = はずしたプレイヤー
who-gone-hint = 戻すプレイヤーを選んでください。持っていたものもすべて戻ります。
album = アルバム
album-title = { $name }の アルバム
album-wear = きせかえ
album-stickers = シール
album-facts = けいさん
album-facts-hint = おなじ もんだいに 2かい つづけて せいかいすると、ちずの その ばしょに いろが つくよ。
album-worlds = せかい
album-next = つぎは：{ $accessory }
album-all = ぜんぶ あつめたね。すきな ものを つけよう！
album-to-come = まだ もっていないよ
album-stickers-hint = あそぶたびに シールが もらえるよ。さわると せつめいが でるよ。
album-worlds-hint = さいごまで あそぶと、その せかいの きりが はれるよ。
album-boards-hint = つくった ボードは ここに ならぶよ。
album-games-here = ここで { $games }かい さいごまで あそんだよ。
album-games-on = { $games }かい あそんだよ：{ $boards }。
album-spoken-title = { $title }。

player-change = 名前の変更・統合・はずす
player-hint = 何も削除されません。統合したり、はずしたりしたプレイヤーは元に戻せます。
player-rename = 名前を変更
player-merge = ほかの人と統合
player-remove = はずす
player-merge-hint = { $name }と同じ人はだれですか？その人が{ $name }のアルバムの中身をすべて引き継ぎます。
player-merged = { $name }のものは、すべて{ $other }に引き継がれました。
player-removed = { $name }をはずしました。「コンピュータ」の横の矢印で戻せます。
player-is-back = { $name }が もどってきたよ。

player-name-empty = なまえを いれてね。
player-name-made-up = 「{ $name }」は ゲームが つかう なまえだよ。ほかの なまえに してね。
player-name-taken = 「{ $name }」というプレイヤーはすでにいます。同じ人なら統合してください。
player-gone = そのプレイヤーは、はずされたか統合されています。
suits-first-steps = 3～4さい

suits-little-ones = おちびさん
suits-young-children = ちいさい こ
suits-bigger-children = おおきい こ
suits-everyone = みんな
suits-patient-players = じっくり あそぶ
suits-fans-of-surprises = びっくりが すき

outlook-walk = { $to }へ
outlook-stay = { $cell }の まま
outlook-home = スタートに もどる
outlook-ladder = はしごで { $to }へ
outlook-snake = ヘビで { $to }へ
outlook-bump = ドン
outlook-miss-turn = 1かい やすみ
outlook-hourglass = 2かいぶん つかう
outlook-roll-again = もういちど
outlook-win = ゴール
outlook-two-lines =
    { $start }、
    { $rest }

ago-just-now = さっき
ago-minutes = { $minutes }分前
ago-hours = { $hours }時間前
ago-days = { $days }日前

how-goal = さきに ゴールした ひとの かち。この ボードの ゴールは { $last }だよ。
how-turns = じゅんばんに サイコロを ふって、でた かずだけ すすもう。
how-team-goal = みんなで ひとつの チーム。よるまでに みんなで { $last }の おうちに かえろう。
how-who-goes = じゅんばんに サイコロを ふろう。とまる マスを みて、だれが いくか えらんでね。
how-day = ふるたびに すこし じかんが たつよ。ひるが おわると よるに なるよ。
how-rows = はしまで いったら、つぎの だんの はじめから すすむよ。えほんと おなじだね。
how-team-finish = さいごの マスに ついても、とおりすぎても、おうちに かえれるよ。
how-team-hourglass = すなどけいに とまったら、2かいぶんの じかんが たつよ。
how-team-roll-again = まるい サイコロマークに とまったら、じかんを つかわずに もういちど ふれるよ。
how-ladders = はしごの したに とまったら、うえまで のぼれるよ。
how-ladders-with-questions = はしごの したに とまって、もんだいに せいかいしたら のぼれるよ。
how-snakes-with-stars = ヘビの あたまに とまると すべるよ。でも 5もん せいかいすると おまもりが できて、1かい まもってくれるよ。
how-snakes-with-questions = ヘビの あたまに とまっても、もんだいに せいかいすれば すべらないよ。
how-snakes = ヘビの あたまに とまったら、しっぽまで すべるよ。
how-snakes-to-the-start = しっぽが ボードの そとに でている ヘビだと、スタートまで すべるよ。
how-miss-turn = すなどけいに とまったら、1かい やすみ。
how-roll-again = まるい サイコロマークに とまったら、もういちど ふれるよ。

mode-classic = きほん
mode-classic-explained = いつも おなじ ボードで、ぴったりの かずで ゴール。
mode-shuffle = シャッフル
mode-shuffle-explained = まいかい ちがう ボードで、ぴったりで なくても ゴール。

level-easy = よわい
level-easy-explained = はじめての ひとみたいに サイコロを えらぶよ。
level-best = つよい
level-best-explained = いつも いい ほうの サイコロを えらぶよ。
rule-team = あそびかた
team-off = きょうそう
team-off-explained = みんなで きょうそう。さきに ついたら かち。
team-usual = チーム
team-usual-explained = だれが いくか えらんで、よるまでに みんなで かえろう。
team-long = チーム・ながめ
team-long-explained = よるまでに みんなで かえろう。ひるが ながいから、たいてい まにあうよ。
team-short = チーム・みじかめ
team-short-explained = よるまでに みんなで かえろう。ヒントは なし。まにあうかは はんぶんはんぶん。
rule-die = かず
die-usual = 1から 6
die-usual-explained = サイコロの めは 1から 6だよ。
die-small = ミニサイコロ
die-small-explained = サイコロの めは 1と 2と 3だけだよ。

rule-pick = サイコロ
pick-off = ひとつ
pick-off-explained = サイコロを ひとつ ふって すすむよ。
pick-on = ふたつから えらぶ
pick-on-explained = サイコロを ふたつ ふって、すきな ほうで すすむよ。

rule-entry = スタート
entry-any = どれでも
entry-any-explained = どの かずが でても スタートできるよ。
entry-six = 6が でたら
entry-six-explained = 6が でるまで、コマは ボードの そとで まつよ。
entry-one = 1が でたら
entry-one-explained = 1が でるまで、コマは ボードの そとで まつよ。

rule-sixes = 6が でたら
sixes-normal = なにも なし
sixes-normal-explained = 6が でたら、6マス すすむだけだよ。
sixes-again = もういちど
sixes-again-explained = 6が でたら、もういちど ふれるよ。
sixes-three-home = 3かいめは もどる
sixes-three-home-explained = 6が でたら もういちど ふれるけど、3かい つづくと スタートに もどるよ。

rule-jumps = つながったら
jumps-single = ひとつだけ
jumps-single-explained = はしごや ヘビが つながっていても、ひとつだけで とまるよ。
jumps-ladder-then-snake = はしごの あと ヘビ
jumps-ladder-then-snake-explained = はしごの うえに ヘビが いたら、すべっちゃうよ。
jumps-chain = どんどん
jumps-chain-explained = はしごや ヘビが つながっていたら、つづけて すすむよ。

rule-bump = おなじ マス
bump-off = なかよく いっしょ
bump-off-explained = おなじ マスに コマが いくつ いても いいよ。
bump-on = ドンと もどす
bump-on-explained = おなじ マスに とまると、さきに いた コマは スタートに もどるよ。

rule-finish = ゴール
finish-exact = ぴったり
finish-exact-explained = ゴールは ぴったりの かずで、おおすぎたら うごけないよ。
finish-bounce = おりかえし
finish-bounce-explained = おおすぎたら、あまった かずだけ ゴールから もどるよ。
finish-pass = こえても いい
finish-pass-explained = さいごの マスに ついても、こえても かちだよ。

rule-real-die = ふるのは
real-die-off = ゲーム
real-die-off-explained = がめんの サイコロを ふるよ。
real-die-on = じぶん
real-die-on-explained = ほんものの サイコロを ふって、でた めを おしてね。

rule-questions = もんだい
questions-off = なし
ask-turn = まいかい
ask-turn-explained = せいかいで ほしが 1こ。5こで ヘビよけの おまもりに なるよ。
ask-jumps = はしごと ヘビで
ask-jumps-explained = せいかいすると、はしごを のぼったり ヘビから にげたり できるよ。

error-name-too-long = 名前は{ $most }文字までです
error-name-control = 名前に制御文字 { $character } は使えません
error-face = サイコロの目は1～6です（{ $given }は使えません）
error-columns = ボードの列数は{ $fewest }～{ $most }です（{ $given }は使えません）
error-rows = ボードの行数は{ $fewest }～{ $most }です（{ $given }は使えません）
error-too-few-cells = ボードには{ $fewest }マス以上が必要です（この列数と行数では{ $given }マスです）
error-jump-off-board = { $from }から{ $to }へのヘビ・はしごが、ボード（マス1～{ $last }）の外に出ています
error-ladder-not-up = { $from }から{ $to }へのはしごは、上向きにしてください
error-snake-not-down = { $from }から{ $to }へのヘビは、下向きにしてください
error-shared-start = マス{ $cell }から始まるヘビ・はしごが2つあります
error-on-last-cell = 最後のマス（{ $last }）にヘビの頭は置けません
error-last-cell = 最後のマスは、いちばん上の行の{ $fewest }～{ $most }にしてください（{ $given }は使えません）
error-no-such-cell = ボードにマス{ $cell }はありません。マスは1～{ $last }です
error-cell-taken = マス{ $cell }の役割は、はしごの下、ヘビの頭、1回休み、もう一度、ゴールのどれか1つだけです
error-words = マス{ $cell }の言葉は、{ $most }文字までの1行にしてください
error-loop = マス{ $cells }のヘビ・はしごが、終わりのない輪になっています
error-unfinishable = このボードはゴールできません：マス{ $cells }から最後のマスに届きません
error-game-over = ゲームは終わっています
error-choice-open = 先に2つのサイコロのどちらかを選んでください
error-not-offered = 選べるサイコロに{ $face }の目はありません
error-cannot-play-on = 続けて遊べるのは、勝者が決まったゲームで、1回だけです
error-no-such-counter = そのコマは今は動かせません
error-team-clash = チームのゲームでは、大きすぎる目でもゴールでき、どの目でもスタートでき、6のおまけはなく、コマは戻されず、サイコロは1つです
error-small-die-clash = ミニサイコロには、スタートやふり直しに必要な6の目がありません
error-seats = 遊べるのは1～{ $most }人です（{ $given }人では遊べません）
error-impossible = ゲームのデータに矛盾があります：{ $detail }
error-impossible-positions = コマの位置がありえません
error-impossible-turn = 今の順番がありえません
error-impossible-moves = 前の手がボードやプレイヤーと合いません
error-odds-players = 勝率を計算できるのは1～{ $most }人です（{ $given }人では計算できません）
error-odds-off-board = 位置{ $cell }はボードの外です。最後のマスは{ $last }です
error-odds-already-won = 最後のマス（{ $last }）にいるプレイヤーは、すでに勝っています
error-odds-stuck = マス{ $cell }のコマは、ゴールできない場所から抜け出せなくなることがあります
error-odds-team = 勝率を計算できるのは競争だけです（--team では、だれを動かすかで結果が変わります）
error-odds-no-games = シミュレーションには1ゲーム以上が必要です
error-odds-too-long = このボードとルールではゲームが長すぎて、シミュレーションできません
error-turns-out-of-reach = { $columns } x { $rows } のボードでは平均{ $turns }ターンにできません。ふつうは約{ $usual }ターンです

disk-no-file = そのファイルやフォルダーはありません
disk-folder-in-the-way = そこにあるのはファイルではなくフォルダーです
disk-file-in-the-way = フォルダーのあるべき場所にファイルがあります
disk-pipe-in-the-way = そこにあるのはファイルではなくパイプかデバイスです
disk-bad-name = 名前が長すぎるか、使えない名前です
disk-in-use = ほかのプログラムが使用中です
disk-full = ディスクがいっぱいです
disk-read-only = ディスクが読み取り専用です
disk-denied = アクセス権がありません

notice-name-too-long = 名前は{ $most }文字までです。
notice-name-control = 名前に制御文字 { $character } は使えません。
notice-seats = 遊べるのは1～{ $most }人です（{ $given }人では遊べません）。
notice-loop = マス{ $cells }のヘビ・はしごが、終わりのない輪になっています。
notice-unfinishable = このボードはゴールできません：マス{ $cells }から最後のマスに届きません。
notice-impossible = ゲームのデータに矛盾があります：{ $detail }。

notice-cannot-save = { $folder } に保存できません：{ $reason }。このまま遊べますが、ゲームが残らないことがあります。
notice-cannot-read = { $path } を読み込めません：{ $reason }。
notice-not-saved = 解決するまでゲームを保存できません。このまま遊ぶことはできます。
notice-locked-out = ほかのプログラム（一時停止中のこのゲームかもしれません）が { $file } をロックしています。このまま遊べます。ゲームと勝利の記録は残り、ロックが外れるとほかの記録とまとめられます。
notice-busy = 別に起動しているこのゲームが、保存ファイルを使っています。そちらを閉じてから、やり直してください。
notice-no-lock = { $file } をロックできません：{ $reason }。このまま遊べますが、このゲームを同時に2つ以上起動しないでください。
notice-board-left-out = 読み込めないボードがありました。{ $mistake }
notice-old-questions = 問題は前回のままです。{ $mistake }
notice-questions-lost = { $file } の問題のコピーが見つからないため、その問題なしでゲームを続けます。
notice-bad-picture = 画像 { $file } を表示できません：{ $reason }。代わりにボードを描いて表示します。

backup-title = バックアップ
backup-hint = ボード、写真、ゲーム、問題、シールを1つのファイルにまとめます。ほかの端末のゲームでも復元できます。追加するだけで、上書きはしません。
backup-may-be-cleared = このブラウザはボードやシールを消すことがあります（Safari では1週間遊ばないと消えます）。
backup-is-in-the-menu = メニューの「バックアップ」で残してください。
backup-save = 保存する
backup-restore = 復元する
backup-saved = バックアップを { $file } に保存しました
backup-no-dialog = このコンピュータにはファイルを選ぶ画面がありません。このウィンドウにバックアップをドロップしてください。
backup-written = バックアップ { $file } の内容：{ $things }。
backup-written-empty = バックアップ { $file } は空です。ここにはまだ何も保存されていません。
backup-restored = バックアップから追加しました：{ $things }。
backup-nothing-new = バックアップの内容は、すべてここにあります。
backup-boards = ボード{ $count }枚
backup-deleted-boards = 削除したボード{ $count }枚
backup-photos = 写真{ $count }枚
backup-players = プレイヤー{ $count }人
backup-games = 途中のゲーム{ $count }件
backup-finished-games = 終わったゲーム{ $count }件
backup-answers = 解答{ $count }件
backup-questions = 問題{ $count }セット
backup-translations = 翻訳{ $count }件
backup-settings = 設定
backup-refused = { $file } を復元できません：{ $reason }。何も変更していません。
backup-not-written = バックアップ { $file } を保存できません：{ $reason }。
backup-left-out = { $file } はバックアップに入っていません：{ $reason }。
backup-not-one = このゲームのバックアップではありません
backup-damaged = 壊れているか、途中で切れています
backup-newer = より新しいバージョンのものです
backup-too-large = バックアップは展開後も含めて{ $megabytes } MBまで、ファイルは{ $files }個までです
backup-in-the-way = 同じ名前の別のファイルがあります
backup-would-empty = ここには保存するものがなく、同じ名前のバックアップがすでにあります
backup-file-missing = 中に { $name } がありません
backup-file-foreign = バックアップのものではない { $name } が入っています
backup-file-too-large = 中の { $name } が{ $megabytes } MBを超えています
backup-file-damaged = 中の { $name } を読み取れません（{ $detail }）
backup-other-translation = バックアップの翻訳はいまの翻訳と違うため、いまのものを使い続けます。もう一方は { $file } にあります

stored-set-aside = { $complaint }{ $file } に移しました
stored-left-alone = { $complaint }{ $file } にそのまま残してあります
stored-game-damaged = 保存したゲームが壊れています（{ $detail }）。
stored-game-newer = 保存したゲームは、より新しいバージョンのものです。
stored-settings-damaged = 設定ファイルが壊れています（{ $detail }）。
stored-settings-newer = 設定ファイルは、より新しいバージョンのものです。
stored-answers-damaged = あるゲームの解答の記録が壊れています（{ $detail }）。
stored-answers-newer = あるゲームの解答の記録は、より新しいバージョンのものです。
stored-questions-damaged = 保存した問題のコピーが壊れています（{ $detail }）。
stored-questions-newer = 保存した問題のコピーは、より新しいバージョンのものです。
stored-draft-damaged = 作りかけのボードが壊れています（{ $detail }）。
stored-draft-newer = 作りかけのボードは、より新しいバージョンのものです。
stored-players-damaged = プレイヤーの一覧が壊れています（{ $detail }）。
stored-players-newer = プレイヤーの一覧は、より新しいバージョンのものです。
stored-history-damaged = 終わったゲームの履歴が壊れています（{ $detail }）。
stored-history-newer = 終わったゲームの履歴は、より新しいバージョンのものです。
stored-settings-misread = { $file } の設定 { $keys } を読み取れなかったため、初期値を使います。
stored-bad-quiz = 問題が、コマの動きやプレイヤーと合いません
stored-bad-margin = 画像の余白が範囲外です

picture-damaged = 画像が壊れています
picture-not-a-file = ファイルではありません
picture-unknown-format = PNGやJPEGの画像ではありません
picture-too-many-bytes = { $megabytes } MBを超えています
picture-too-many-pixels = { $megapixels }メガピクセルを超えています
picture-not-printed = 画像 { $file } を印刷できません：{ $reason }
picture-not-opened = { $file } を開けません：{ $reason }

board-fault = { $file }：{ $reason }
board-fault-on-line = { $file }:{ $line }：{ $reason }
board-unknown = そのボードやファイルはありません。`snl board list` で一覧を表示できます
board-misspelt = そのボードやファイルはありません。`{ $meant }` のことですか？
board-is-a-mode = そのボードやファイルはありません。「シャッフル」はモードなので、--mode shuffle を使ってください
board-is-a-folder = ボードのファイルではなくフォルダーです
board-is-a-picture = これは画像です。「ボードづくり」で開くか、ボードのファイルに picture = "scan.jpg" のように書いてください
board-too-large = { $megabytes } MBを超えていて、ボードのファイルとしては大きすぎます
board-not-plain-text = ボードのファイルはテキスト形式で、表計算ソフトならCSVで保存してください。UTF-16にはBOMが必要です
board-empty = ファイルが空です。ボードには ladders = [[4, 14]] のような行が必要です
board-newer = このボードには、より新しいバージョンのゲームが必要です
board-syntax = `{ $written }` を読み取れません。行の書き方の例：ladders = 3-11, 8-20
board-bad-json = `{ $written }` を読み取れません。引用符、カンマ、かっこに過不足があります。JSONの書き方の例：{"{"}"ladders": {"{"}"4": 25{"}"}, "snakes": {"{"}"40": 3{"}}"}
board-bad-row = 各行には 4,25 のように始めと終わりの2つのマスを書きます（{ $written } は使えません）
board-open-bracket = `{ $key }` のかっこが閉じられていないか、2回閉じられています。リストの書き方の例：ladders = [[3, 11], [8, 20]]
board-open-quote = { $written } の引用符が閉じられていません。文字列の書き方の例：name = "わが家のボード"
board-key-repeated = `{ $key }` が2回書かれています
board-bad-squares = `squares` には 18 のように最後のマスの番号を書きます（{ $written } は使えません）
board-bad-path = `path` には "winding"、どの行も左から右へ進むなら "rows" と書きます（{ $written } は使えません）
board-bad-cells = `{ $key }` には 7, 12 のようにマスのリストを書きます（{ $written } は使えません）
board-bad-words = [words] の下の各行には 5 = "りんご" のようにマスと言葉を書きます（{ $written } は使えません）
board-words-twice = マス{ $cell }の言葉が2回書かれています
board-has-no-size = { $fault }。ファイルに columns = 12 や rows = 12 のような行がなければ、ボードは10列10行です
board-key-twice = `{ $key }` が、ここと{ $line }行目の2か所に書かれています
board-key-misspelt = `{ $key }` というキーはありません。`{ $meant }` のことですか？
board-key-unknown = `{ $key }` というキーはありません。使えるキーは { $keys } です
board-name-too-long = ボードの名前は{ $most }文字までです
board-bad-name = `name` には引用符で囲んだ文字列を書きます（{ $written } は使えません）
board-bad-side = `{ $key }` には{ $fewest }～{ $most }の整数を書きます（{ $written } は使えません）
board-bad-list = `{ $key }` には [{ $example }] のように数の組のリストを書きます（{ $written } は使えません）
board-bad-pair = `{ $key }` の各項目には { $example } のように数の組を書きます（{ $written } は使えません）
board-bad-cell = マスはボード上の番号で書きます（{ $written } は使えません）
board-bad-picture = `picture` には引用符で囲んだファイル名を書き、フォルダーは / で区切ります（{ $written } は使えません）
board-bad-margin = `margin` には 0.04 のように画像に対する割合を0以上0.5未満で書きます（{ $written } は使えません）
board-bad-theme = `theme` には { $themes } のどれかを引用符で囲んで書きます（{ $written } は使えません）
board-bad-version = `version` には{ $version }以下の整数を書きます（{ $written } は使えません）
board-shared-start = マス{ $cell }から始まるヘビ・はしごが2つあります：{ $line }行目では{ $first }へ、ここでは{ $second }へ向かいます
board-ladder-not-up = { $from }から{ $to }へのはしごは、上向きにしてください。下のマスを先に書きます
board-snake-not-down = { $from }から{ $to }へのヘビは、下向きにしてください。頭のマスを先に書きます

stderr-error = エラー：{ $message }
stderr-warning = 警告：{ $message }
stderr-note = 補足：{ $message }

flag-no-such-value = その値は使えません
flag-bad-size = 1280x800 のように、幅と高さを1～{ $most }で指定してください
flag-bad-turns = 30 のように、0より大きいターン数を指定してください
flag-no-questions = ファイル { $typed } はありません。また、{ $part } は dots、sums-10、sums-20、sums-100、minus-10、minus-20、minus-100、times-tables のどれでもなく、times-2,5,10 や divide-3,4 のような2から12の段でもありません。複数の場合は + でつないでください
flag-no-player = { $typed } という名前のプレイヤーはいません
flag-clash = { $flag } と { $other } は一緒に使えません：{ $reason }
flag-dice-too-high = --dice に{ $face }がありますが、--die 3 のサイコロの目は1、2、3だけです
flag-no-save = 再開できるゲームがありません
flag-no-save-but-others = 再開できるゲームがありません。`snl games` で途中のゲームの一覧を表示できます
flag-no-game = 再開できるゲーム{ $number }はありません
flag-no-game-but-others = 再開できるゲーム{ $number }はありません。`snl games` で途中のゲームの一覧を表示できます
flag-positions-differ = --players は{ $players }ですが、--at の位置は{ $given }個です

ask-players = 何人で遊びますか（1～{ $most }）？[{ $usual }]
ask-name = プレイヤー{ $number }の名前は？[{ $usual }]
ask-die = { $first }と{ $second }のどちらで進みますか？[{ $usual }]
ask-counter = だれを進めますか？[{ $usual }]
ask-counter-unaided = だれを進めますか？
ask-finish = ここでゲームを終わりにしますか（y か n）？[n]
ask-play-on-alone = 全員がゴールするまで続けますか（y か n）？[n]
ask-play-on = 残りの順位が決まるまで続けますか（y か n）？[n]
ask-roll = { $turn }。Enterでサイコロを振ります。
ask-roll-with-keys = { $turn }。Enterでサイコロを振ります{ $keys }
ask-real-die = { $turn }。出た目は？
ask-real-dice = { $turn }。出た2つの目は？
ask-other-die = もう1つの目は？
ask-answer = 答え：
ask-choice = { $letter }）{ $answer }
ask-with-keys = { $prompt }{ $keys }
ask-roll-keys = （? ルール、q 終了）
ask-roll-keys-and-finish = （? ルール、f 切り上げる、q 終了）
ask-again = すみません、{ $reason }。
ask-players-hint = 1～{ $most }の数を入力してください
ask-yes-or-no-hint = y か n を入力してください
ask-die-hint = { $first }か{ $second }を入力してください
ask-counter-hint = { $numbers }のどれかを入力してください
ask-answer-hint = 選んだ答えか、その記号を入力してください
ask-real-die-hint = サイコロの目を1～{ $most }で入力してください
ask-real-dice-hint = 2つのサイコロの目を、2 3 のようにそれぞれ1～{ $most }で入力してください

snl-heading = { $title }：{ $board }
snl-players = プレイヤー：{ $players }
snl-computer = { $name }（コンピュータ）
snl-old-game-kept = 途中のゲーム（{ $standings }）は残ります。`snl games` で確認できます。
snl-game-facts = サイコロを振った回数は{ $rolls }回、シードは { $seed } でした。
snl-playing-on = ほかのプレイヤーは、順位が決まるまで続けます。
snl-playing-on-alone = { $name }はゲームを続けます。
snl-next-turn-lost = つぎの ばんは おやすみ
snl-award = { $player }：{ $title }！{ $reason }。
snl-placed-award = { $place } { $award }
snl-goodbye = また遊びましょう。
snl-goodbye-saved = ゲームを保存しました。続きを遊ぶには：snl play --resume

grid-finish = 勝ち
grid-ladders = はしご：
grid-snakes = ヘビ：
grid-jump = { $from }から{ $to }
grid-no-jumps = なし
grid-miss-turn = 1回休み：
grid-roll-again = もう一度：
grid-straight-rows = どの行も左から右へ進みます。
grid-words = 言葉：
grid-word = { $cell } { $words }

snl-board-with-seed = { $board }、シード { $seed }
snl-board-size = { $columns } x { $rows }
snl-own-boards = 自作のボードのファイルは { $folder } に置いてください
snl-show = { $board }：{ $squares }マス
snl-show-seeded = { $board }：{ $squares }マス、シード { $seed }
snl-new-board-length = 「きほん」のルールでは、1人で平均{ $turns }ターンかかります。
snl-exported = { $file } に書き出しました：{ $board }
snl-export-bad-ending = { $file }：名前の最後は .svg、.png、.pdf のどれかにしてください
snl-export-kit-is-pdf = { $file }：ゲーム一式は複数ページになるため、名前の最後は .pdf にしてください
snl-export-over-picture = { $file } はこのボードの画像です。別の名前にしてください
snl-export-no-folder = そのフォルダーはありません
snl-cannot-write = { $file } に書き込めません：{ $detail }
snl-cannot-write-in = フォルダー { $folder } に書き込めません：{ $detail }
snl-missed = { $question }   { $correction }
snl-questions = { $count }問
snl-wrong-answers = 誤答：{ $answers }
snl-no-games = 途中のゲームはありません。
snl-resume-one = 続きを遊ぶには：snl play --resume N
snl-no-history = 終わったゲームはまだありません。
snl-stickers = { $name }のシール：{ $stickers }
snl-sticker =
    { $count ->
        [1] { $title }
       *[other] { $title } x { $count }
    }

column-board-name = 名前
column-size = 大きさ
column-ladders = はしご
column-snakes = ヘビ
column-played = 前回
column-board = ボード
column-players = プレイヤー
column-name = 名前
column-wins = 勝ち
column-team-wins = チーム勝ち
column-games = 回数

odds-from-start = { $board }：1人でスタートからゴールするまでのターン数
odds-from-square = { $board }：1人でマス{ $cell }からゴールするまでのターン数
odds-mean = 平均
odds-spread = ばらつき
odds-deviation = { $turns }（標準偏差）
odds-median = 中央値
odds-shortest = 最短
odds-chart =
    { $turns ->
        [1] 各ターンでゴールする確率
       *[other] ゴールする確率（{ $turns }ターンごと）
    }
odds-chart-axis = ターン
odds-win-exact = 勝率（厳密値）
odds-win-estimated = 勝率（推定値、標準誤差{ $percent }%）
odds-player = プレイヤー{ $number }（マス{ $cell }）

simulate-progress = { $total }ゲーム中{ $played }、残り { $time }
simulate-games = ゲーム数
simulate-mean = 勝者の平均ターン数
simulate-wins = 勝った回数
simulate-player = プレイヤー{ $number }

session-out-of-step = それまでの動きとつながらない動きがあります

art-start = スタート
art-finish = ゴール
art-logo-left = ヘビ
art-logo-between = と
art-logo-right = はしご
art-not-drawn = ボードを描けませんでした：{ $cause }
art-no-area = 面積がありません
art-no-font = このコンピュータのどのフォントにもない文字は印刷されません：{ $letters }
kit-start = みんな ボードの そとから スタート。1が でたら 1の マスに すすむよ。
kit-counters = コマ
kit-counters-how = せんで きって、てんせんで おろう。のりしろを かさねて はると、だいに なるよ。
kit-dice = サイコロ
kit-dice-how = おなじように きって、めを そとがわに して おろう。のりしろは となりの うちがわに はってね。
kit-day = よるまでの じかん
kit-day-how = にんずうに あう れつを つかって、ふるたびに まるを ひとつ けそう。おつきさまだけに なったら よるだよ。
kit-day-length =
    { $players ->
        [2] ふたり
       *[other] { $players }にん
    }：{ $rolls }かい

counter-fox = キツネ
counter-frog = カエル
counter-chick = ヒヨコ
counter-bunny = ウサギ
counter-cat = ネコ
counter-robot = ロボ
theme-name =
    { $id ->
        [garden] おにわ
        [night] よる
        [meadow] のはら
        [jungle] ジャングル
        [sea] うみの なか
        [space] うちゅう
        [contrast] くっきり
        [contrast-dark] くっきり（くろ）
       *[other] { $id }
    }
theme-unknown = { $typed } という世界はありません。使える世界は { $themes } です

ui-close = とじる
ui-previous-page = まえの ページ
ui-next-page = つぎの ページ
ui-page = { $page } / { $pages }
ui-setting = { $title }：{ $value }
ui-cut-short = { $start }…

setup-players = メンバー
setup-player-count =
    { $count ->
        [1] ひとり
        [2] ふたり
       *[other] { $count }にん
    }
setup-name-of = プレイヤー{ $number }の なまえ
setup-counter-of = プレイヤー{ $number }の コマ
setup-played-by-computer = { $counter }、コンピュータが うごかすよ
setup-person = ひと
setup-computer = コンピュータ
setup-moving = どうやって すすむ？
setup-computer-moves = コンピュータは じぶんで ふって すすむよ。
setup-watch = みるだけ
setup-hop = じぶんで とぶ
setup-point = どこに とまる？
setup-questions-all = みんな
setup-questions-of = { $name }の もんだい
setup-example-questions = 見本ファイル
setup-open-questions = ファイル選択
setup-question-files = 表計算ファイルと問題リスト
setup-own-questions = 自作の問題
setup-questions-no-dialog = ファイルを選ぶ画面を開けませんでした。このウィンドウにファイルをドロップするか、--questions FILE を付けて起動してください。
setup-questions-read = 次のゲームでは { $file } の{ $count }問から出題します
setup-write-name = なまえ
setup-computer-joins = コンピュータが あいてを するよ
setup-computers-level = つよさ
setup-choose-counter = だれに なる？
setup-preview = これから あそぶ ボード
setup-boards = ボード
setup-shuffle-again = つくりなおす
setup-house-rules = おうちルール
setup-rule-and-more = { $rule } +{ $more }
setup-learn = まなぶ
setup-rules-hint = ルールを おすと かわるよ。
setup-start = はじめる
setup-continue = つづきから
setup-new-game = あたらしく
setup-last-game = つづき：
setup-game-waits = { $board }：つづきが あるよ
setup-length-seconds = { $board }：1ぷんも かからない
setup-length-minutes = { $board }：{ $minutes }分くらい
setup-length-hours = { $board }：{ $hours }じかんくらい
setup-length-days = { $board }：なんにちも かかる
setup-length-endless = { $board }：この ルールでは ゴールできない

boards-title = ボード：{ $board }
boards-surprise-me = おたのしみ
boards-surprise-note = いま つくる
boards-bedtime = おやすみ
boards-bedtime-note = チームで あそぶ
boards-note = { $length }・{ $suits }
# A count of minutes keeps its kanji: in kana it is ふん or ぷん, by the number's last digit.
boards-minutes = { $minutes }分
boards-very-long = 数時間
boards-short = みじかい
boards-medium = ふつう
boards-long = ながい
boards-open = ファイル選択
boards-files = ボードのファイル
boards-add-your-own = 自作のボードは { $folder } に保存されます
boards-no-dialog = このコンピュータにはファイルを選ぶ画面がありません。ボードのファイルを { $folder } に置いてください
boards-added = ボード「{ $board }」を追加しました。次のゲームで使います。
boards-make = ボードづくり
boards-make-note = じぶんで かこう
boards-unfinished = つくりかけ
boards-change = なおす
boards-change-board = { $board }を なおす
boards-more = その他
boards-keep = このボードを残す
boards-kept = 「{ $board }」を自分のボードに加えました。
boards-save-copy = コピーを保存
boards-copy-saved = コピーを { $file } に保存しました
boards-no-save-dialog = このコンピュータには保存先を選ぶ画面がないため、コピーを { $file } に保存しました
boards-delete = 削除
boards-deleted = 「{ $board }」を削除しました。戻すには「ボード」「その他」「削除したボード」の順に押してください。
boards-changes-deleted = 変更を削除しました。「{ $board }」は元のままです。
boards-deleted-title = 削除したボード
boards-none-deleted = 削除したボードはありません。
boards-bring-back = 元に戻す
boards-bring-back-board = 「{ $board }」を元に戻す

editor-board = ボード
editor-name = ボードの なまえ
editor-words-on = { $cell }の マスの ことば
editor-words-hint = ここに かく
editor-tools = どうぐ
editor-jumps = かく
editor-miss-turn = 1かい やすみ
editor-roll-again = もういちど
editor-words = ことば
editor-rub-out = けす
editor-size = サイズ
editor-world = せかい
editor-photo = しゃしん
editor-delete-changes = 変更を削除
editor-undo = もどす
editor-redo = すすむ
editor-done = できた
editor-ok = OK
editor-columns = よこ
editor-rows = たて
editor-last-square = さいごの マス
editor-path = ならびかた
editor-winding = くねくね
editor-straight = まっすぐ
editor-fewer = { $what }：へらす
editor-more = { $what }：ふやす
editor-turn-grid = まわす
editor-other-photo = べつの しゃしん
editor-no-photo = つかわない
editor-open-photo = ボードの しゃしんを ひらく
editor-photo-files = 写真
editor-photo-no-dialog = このコンピュータにはファイルを選ぶ画面がありません。このウィンドウに写真をドロップしてください。
editor-hint-jumps = うえに なぞると はしご、したなら ヘビ。はしっこは うごかせるよ。
editor-hint-photo-jumps = はしごは したから、ヘビは あたまから なぞってね。
editor-hint-second-square = もうひとつ マスを えらんでね。ヘビは スタートまで のばせるよ。
editor-hint-moving = この はしっこを どこに おく？
editor-hint-miss-turn = マスを おしてね。とまった ひとは 1かい やすみ。
editor-hint-roll-again = マスを おしてね。とまった ひとは もういちど ふれるよ。
editor-hint-words = ことばを かく マスを おしてね。
editor-hint-rub-out = けしたい ものを おしてね。
editor-hint-size = さいごの マスから はみでた ものは きえるよ。
editor-hint-world = どの せかいで あそぶか えらんでね。
editor-hint-world-overruled = 「設定」の「世界」を「ボードごと」に すると みえるよ。
editor-hint-line-up = よっつの わっかを マスめの かどに あわせて、1が さいしょの マスに くるまで まわしてね。
editor-last-is-finish = さいごの マスは ゴールだから、ほかの ものは おけないよ。
editor-blocked = しるしの マスから さきに いけないよ。ヘビを うごかすか けしてね。
editor-loop = しるしの ヘビと はしごで ずっと ぐるぐる。ひとつ うごかすか けしてね。
editor-a-game = 1ゲーム
editor-unplayable = まだ あそべないよ
editor-kept-unfinished = 「{ $board }」は まだ あそべないよ。「ボード」の「つくりかけ」に あるよ。
editor-square = { $cell }：{ $things }
editor-start = スタート
editor-corner = よっつの かどの うち { $number }ばんめ

keys-letters =
    あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほ
    まみむめもやゆよらりるれろわをんぁぃぅぇぉっゃゅょー
    がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽ
    abcdefghijklmnopqrstuvwxyz1234567890
keys-erase = けす
keys-shift = おおもじ
keys-more = ほかの もじ
keys-space = スペース
keys-done = できた

play-get-ready = よーい！
play-goal = { $last }まで きょうそう！
play-goal-of-the-rest = つぎに { $last }に つくのは だれ？
play-goal-of-one = { $last }まで がんばろう！
play-roll = ふる
play-enter-roll = サイコロを ふる
play-rolled-face = { $face }が でた
play-confirm-face = { $face } すすむ
play-confirm-faces = { $first }と { $second }
play-hop-to = { $cell }へ ぴょん
play-land-on = { $cell }に とまる
play-help-me = おしえて
play-rolling = { $name }が ふっているよ…
play-pick-a-die = どっちかな？
play-die = サイコロ
play-first-die = ひとつめの サイコロ
play-second-die = ふたつめの サイコロ
play-option = { $die }：{ $outlook }
play-lead-in = { $roll }{" ・ "}{ $cause }
play-chance = { $percent }%
play-chance-estimated = ~{ $percent }%
play-chance-tiny = <1%
play-chance-huge = >99%
play-well-done = { $name }、やったね！
play-well-done-all = みんな、やったね！
play-to-the-party = パーティーへ いこう！
play-old-game-kept = とちゅうの ゲームは、メニューの「まえの ゲーム」に あるよ。

won-play-again = もう1かい
won-change-players = ひとを かえる
won-keep-playing = さいごまで
won-place = { $name }：{ $place }
won-award = { $name }：{ $award }。{ $reason }
won-story = きろく
won-new = ゲット！
won-gift = { $name }が あたらしい きせかえを もらったよ：{ $things }。
story-title = ゲームの きろく
story-working = けいさんちゅう…
story-chances = 最初から最後までの勝率
story-turning-point =
    { $deed ->
        [ladder] 勝負の分かれ目：{ $roll }投目に{ $name }が{ $from }から{ $to }へ上り、{ $winner }の勝率が{ $before }から{ $after }になりました。
        [snake] 勝負の分かれ目：{ $roll }投目に{ $name }が{ $from }から{ $to }へすべり、{ $winner }の勝率が{ $before }から{ $after }になりました。
        [stay] 勝負の分かれ目：{ $roll }投目に{ $name }が{ $to }から動かず、{ $winner }の勝率が{ $before }から{ $after }になりました。
       *[walk] 勝負の分かれ目：{ $roll }投目に{ $name }が{ $from }から{ $to }へ動き、{ $winner }の勝率が{ $before }から{ $after }になりました。
    }
story-start = 開始
story-roll = { $roll }投目
story-luck-caption = はしごとヘビ
story-luck = { $name }：はしご{ $ladders }回、ヘビ{ $bites }回
story-face = { $face }が{ $times }回出ました
story-rolled = 出た目
story-fair-die = 均等なら各{ $each }回
story-replay = シード { $seed }
story-replay-with-dice = シード { $seed }（指定した目のあと）

menu-title = メニュー
menu-resume = もどる
menu-voice = こえ
menu-say-again = もういちど きく
menu-restart = やりなおす
menu-finish = ここまで
menu-finish-title = ここまでに する？
menu-finish-body = いま いる マスから、みんなを パーティーに つれていくよ。
menu-quit = おわる
menu-quit-title = おわりに する？
menu-game-is-saved = この ゲームは とってあるよ。あとで つづきが できるよ。
menu-nothing-lost = なにも きえないよ。
menu-confirm-title = あたらしく あそぶ？
menu-confirm-body = いまの ゲームは まだ とちゅうだよ。メニューの「まえの ゲーム」に とっておくね。
menu-confirm-yes = はじめる
menu-confirm-no = もどる
menu-how-to-play = あそびかた
menu-controls = 「ふる」か サイコロ、スペースキー、コントローラーの Aを おして ふろう。
menu-controls-two-dice = 「ふる」か スペースキー、コントローラーの Aで ふろう。サイコロか マスか すうじキーを おして えらんでね。
menu-controls-team = 「ふる」か スペースキー、コントローラーの Aで ふろう。ともだちか マスを おして えらんでね。

settings-title = 設定
settings-theme = 世界
settings-boards-world = ボードごと
settings-speed = 速さ
settings-relaxed = ゆっくり
settings-normal = 普通
settings-fast = 速い
settings-instant = 一瞬
settings-sound = 音
settings-music = 音楽
settings-mute = 消音
settings-quieter = 小さく
settings-louder = 大きく
settings-volume = 音量 { $percent }%
settings-reduced-motion = 動きを減らす
settings-show-chances = 勝率を表示
settings-full-screen = 全画面
access-title = 使いやすさ
access-seeing = 見る
access-pressing = 押す
access-hearing = 聞く
access-contrast = くっきり
access-contrast-dark = くっきり くろ
access-close-view = 近くで 見る
access-text-size = 文字の大きさ
access-text-percent = 文字 { $percent }%
access-one-switch = スイッチ 1つ
access-two-switches = スイッチ 2つ
access-one-switch-explained = じゅんばんに ひかるよ。ひかったら、すきな キーか ボタンか がめんを おして えらんでね。
access-two-switches-explained = スペースキーか がめんの ひだりを おすと、つぎが ひかるよ。Enterか がめんの みぎで えらんでね。
access-pace = 選ぶ時間
access-seconds = { $seconds }秒
access-effects = 効果音
access-less = { $what }：へらす
access-more = { $what }：ふやす
settings-on = オン
settings-off = オフ

records-looking = さがしてるよ…
records-wins = { $games }かいの うち { $wins }かい かち
records-team-wins = チームで { $wins }かい かち
records-sticker =
    { $times ->
        [1] { $award }
       *[other] { $award }、{ $times }かい
    }
records-earlier = まえの ゲーム
records-no-earlier = とちゅうで やめた ゲームは、ここで まっているよ。
records-game = { $board }、{ $age }
records-continue-game = ゲーム{ $number }の つづきから
records-delete-game = ゲーム{ $number }を けす
records-delete-title = この ゲームを けす？

print-title = ボードを印刷
print-kit = ゲーム一式
print-board-only = ボードのみ
print-what = 印刷するもの
print-paper = 用紙
print-paper-name =
    { $id ->
        [a3] A3
        [letter] レター
       *[a4] A4
    }
print-low-ink = 省インク
print-kit-hint = PDFには、ボード、切り抜くコマ、組み立てるサイコロ、ルールが入ります。
print-board-hint = ボードをファイルに保存します。印刷して紙で遊べます。
print-saved = { $file } に保存しました
print-open = 開く
print-not-opened = { $file } を開けるプログラムがこのコンピュータにありません
print-not-drawn = 保存できませんでした：{ $cause }
print-failed = ボードを { $folder } に保存できません：{ $cause }

crash-no-display = ウィンドウを開けるディスプレイがありません。`snl play` なら同じゲームをターミナルで遊べます
crash-no-graphics = グラフィックスを利用できません。ウィンドウには Vulkan、DirectX 12、Metal のいずれかのドライバーが必要です。`snl play` なら同じゲームをターミナルで遊べます
crash-logged = すみません、ゲームが予期せず終了しました。ゲームは保存されています。もう一度起動して「つづきから」を押してください。詳細は { $log } にあります
crash-not-logged = すみません、ゲームが予期せず終了しました。データフォルダーに書き込めないため、ログはなく、ゲームも保存されていない可能性があります。
crash-last-time = 前回、ゲームが予期せず終了しました。ゲームは保存されています。詳細は { $log } にあります
crash-started-again = グラフィックスがリセットされたため、続きからゲームを再開しました。

share-title = 共有
share-hint = コードを読み取るか、リンクを送ってください。どちらにもボード全体が入っています。
share-too-long = このボードは長すぎてコードにできません。リンクを送ってください。
share-photo-stays = 写真は入りません。
share-needs-site = リンクを作るには、ゲームのウェブアドレスを入力してください。
share-site = ゲームのウェブアドレス
share-copy = リンクをコピー
share-copied = リンクをコピーしました。
share-not-copied = リンクをコピーできませんでした。
link-paste = リンクを貼る
link-none = 貼り付けるボードのリンクがありません。先にコピーしてください。
link-damaged = このリンクは壊れているか途中で切れているため、ボードを開けません。もう一度もらってください。
link-too-long = このリンクは長すぎて、ボードのものではありません。
link-bad-board = このリンクのボードは使えません：{ $reason }
link-not-made = このボードはまだ遊べないため、リンクを作れません：{ $reason }

browser-cannot-save = ブラウザの保存領域がいっぱいか、オフになっています。遊べますが、ゲームは保存されないかもしれません。
browser-keeps-boards = 自分のボードはこのブラウザに保存されています。ほかの場所に残すには、コピーを保存してください。
page-loading = ゲームを読み込んでいます
page-needs-webgl = WebGL 2 がないかオフのため、このブラウザではゲームを表示できません。新しいブラウザを使うか、グラフィックアクセラレーションをオンにしてください。
page-not-loaded = ゲームを読み込めませんでした。接続を確かめるか、新しいブラウザを使ってください。
page-stopped = ごめんなさい、ゲームが止まりました。起動し直すと続きから遊べます。
page-again = 起動し直す

room-update-game = このゲームはサーバーより古いため、この端末のゲームを更新してください
room-update-server = サーバーがこのゲームより古いため、管理者による更新が必要です
room-bad-message = この端末とサーバーのやりとりが正しくできませんでした
room-too-large = ボードが大きすぎます。ルームに入るのは { $most } kB までです
room-too-fast = 試した回数が多すぎます。少し待ってからやり直してください
room-too-many-rooms = サーバーに新しいルームを作る空きがありません
room-too-many-connections = いまサーバーへの接続が多すぎます
room-cannot-store = サーバーがゲームを保存できません
room-damaged = サーバーがこのルームのファイルを読み取れません
room-not-your-server = そこにルームを開けるのは、このページの送り元のコンピュータだけです
room-seat-in-use = その席ではほかの人が遊んでいます
room-seat-moved = ホストがあなたの席をほかの端末に渡しました
room-opened-elsewhere = このゲームは別のウィンドウで開かれ、そちらで続いています
room-unknown = そのルームはありません。リンクを確かめるか、新しいリンクをもらってください
room-full = 席が足りません。ルームの席は { $most } つです
room-removed = ホストによってルームから外されました
room-closed = ルームは閉じられました
room-unplayable = このボード、ルール、プレイヤーでは遊べません
room-not-allowed = いまはできません
room-unreachable = { $address } に接続できません：{ $reason }
room-no-answer = 応答がありません
room-no-network = このコンピュータはネットワークにつながっていません
room-interrupted = { $reason }。もう一度試しています。
room-back = 接続が戻りました
flag-room-rolls = ルームではサーバーだけがサイコロをふるため、{ $flag } は使えません
flag-bad-address = サーバーのアドレスは https://example.org や 192.168.1.5:8080 のような形です
flag-bad-link = ルームのリンクは、アドレスと # と 12 文字のコードでできています
flag-bad-listen = 127.0.0.1:8080 のように、数字のアドレスとポートを指定してください
serve-cannot-listen = { $address } で接続を受け付けられません：{ $reason }
serve-cannot-save = { $folder } にルームを保存できません：{ $reason }
serve-folder-in-use = { $folder } のルームは別のサーバーが使っています
serve-not-a-site = { $folder } はブラウザ版のフォルダーではありません。index.html がありません
room-invitation = ルームを開きました。参加するには：snl play --join "{ $link }"
room-way-back = 席は残してあります。戻るには：snl play --join "{ $link }"
room-empty = まだだれも席に着いていません。
room-lobby = ゲームの開始を待っています。ルームにいる人：{ $players }
room-waiting = { $name }を待っています…
room-away = { $name }を待っています（接続が切れています）…
room-keys-lobby = （s すぐ開始、r 名前 外す、who いる人、door ドア、q 終了）
room-keys-away = （c コンピュータが代わりに遊ぶ、r 名前 外す、who いる人、door ドア、f 切り上げる、q 終了）
room-keys-playing = （r 名前 外す、who いる人、door ドア、f 切り上げる、q 終了）
room-keys-visitor = （g 名前 許可する、r 名前 断る）
room-no-such-guest = その名前のゲストはいません。
ask-play-again = もう一度遊びますか（y か n）？[n]
serve-listening = ルームを { $url } で公開しています
serve-no-site = このサーバーにはルームがありますが、ブラウザ版はありません。インストールしたゲームからだけ参加できます。
serve-other-origin = このサーバーのルームは、ほかのサイトのページからは使えません。--allow-origin を付けて起動すると使えます。

together-cannot = いっしょにあそべません：{ $reason }。
together-title = みんなで あそぶ
together-invite = ほかの人が、自分のスマホやタブレット、パソコンからこのゲームに参加します。
together-join = だれかからゲームのリンクが届いているときに。
invite-title = さそう
invite-opening = ルームを開いています…
invite-at-home = 同じWi-Fiのスマホやタブレットでコードを読み取るか、リンクを開いてください。
invite-far = コードを読み取るか、リンクを送ってください。
invite-no-site = インストールしたゲームからだけ入れます。「みんなで あそぶ」の「はいる」を選び、このリンクを入力してください。
invite-far-away = とおくの人…
server-title = とおくの人をさそう
server-hint = 遠くの人とあそぶルームはサーバーに置きます。サーバーは「snl serve」でだれでも動かせます。
server-address = サーバーのアドレス
server-at-home = おうちで
join-title = はいる
join-hint = 送られたリンクを貼るか、相手の画面を見て入力してください。
join-hint-number = クラスに入るには、番号を入力してください。
join-hint-address = クラスに入るには、アドレスに続けて番号を入力してください。
join-link = リンクか番号
lobby-waiting = まっています…
lobby-connecting = つないでいます…
lobby-joined = { $name }がきたよ。
lobby-next-game = つぎのゲームからあそべるよ。
lobby-no-real-die = ルームでは本物のサイコロは使えません。
lobby-only-watch = みるだけ
lobby-away = { $name }の接続が切れています
lobby-stand-in = { $name }をコンピュータにまかせる
lobby-remove = はずす
lobby-remove-named = { $name }をはずす
lobby-remove-body = とちゅうのゲームはコンピュータがつづけます。
lobby-leave = でる
lobby-leave-title = ルームをでる？
lobby-seat-kept = 席はそのままです。「つづきから」でもどれます。
lobby-link-leads-back = ルームが開いているあいだは、リンクからもどれます。
lobby-ends-for-all = いまのゲームはみんなおわりになります。
lobby-players-here = ここのメンバー
lobby-close = ルームをとじる
lobby-close-body = みんなのルームがとじます。
lobby-stands-in = { $name }の かわりに コンピュータが あそんでいるよ
lobby-stood-in = おかえり！いない あいだは コンピュータが かわりに あそんだよ。
lobby-computer-wins = { $name }の かわりに コンピュータが かったよ！
lobby-you-are-in-charge = ホストが もどるまで、あなたが ホストの かわりだよ。
lobby-full = ルームが いっぱいだよ。ゲームを みていてね。
lobby-still-trying = まだルームにつながりません。もう一度試しています。
lobby-still-trying-at-home = まだルームにつながりません。ホストと同じWi-Fiを使い、聞かれたらローカルネットワークを許可してください。
invite-nobody-yet = だれも来ないときは、相手が同じWi-Fiか、このコンピュータのファイアウォールがポート { $port } を許可しているか確かめてください。
arrival-invited-by = { $name }からの おさそい
arrival-invited = おさそいが きたよ
arrival-your-name = あなたの なまえ
arrival-is-this-you = さっき あそんでいた？
arrival-i-am = { $name }だよ
arrival-someone-else = ほかの ひと
arrival-asking = ホストに せきを おねがいしているよ…
arrival-door-closed = ドアが しまっているよ
arrival-knock = ノックする
arrival-waiting = ホストが いれてくれるのを まっているよ…
visitors-title = いる ひと
visitor-unnamed = ゲスト{ $number }
visitor-asks-for-seat = { $name }が せきに もどりたいって
visitor-at-the-door = { $name }が ドアの まえに いるよ
visitor-watching = { $name }が みているよ
visitor-give-seat = せきを わたす
visitor-give-seat-of = { $name }の せきを わたす
visitor-let-in = いれる
visitor-send-away = { $name }に かえってもらう
door-close = ドアを しめる
door-open = ドアを あける
door-is-open = リンクが あれば だれでも はいれるよ。
door-is-closed = ドアが しまっているよ。あたらしい ひとは、いれてあげるまで まつよ。
react-title = ひとこと
react-hello = やっほー！
react-well-done = すごい！
react-uh-oh = あらら！
react-ha-ha = あはは！
react-said = { $name }：{ $words }

sheet-title = 自作の問題
sheet-invitation = 手持ちの表計算ファイル、Kahoot・Blooket・Wayground用のクイズ、単語リストが使えます。先にすべての問題を確認できます。
sheet-paste = セルを貼る
sheet-nothing-to-paste = 貼り付けるものがありません。先に表計算ソフトでセルをコピーしてください。
sheet-check = チェックの付いた答えは合っていますか？
sheet-doubt = 確認してください：{ $cause }。
sheet-left-out-count = 出題できない{ $count }行を除きました。ここでは先頭に表示しています。
sheet-code-page = 文字を { $name } として読みました。文字化けしていたら、CSV UTF-8で保存してください。
sheet-left-out = 除外、{ $cause }
sheet-right = せいかい：{ $answer }
sheet-use = { $count }問を使う
sheet-columns = 列
sheet-column = { $column }列
sheet-sheet = シート
sheet-first-row = 最初の行

sheet-heading = 見出し
sheet-role-question = 問題
sheet-role-answer = 正解
sheet-role-wrong = 誤答
sheet-role-choice = 選択肢
sheet-role-explanation = 解説
sheet-role-unused = 使わない

sheet-key-text = 答えそのもの
sheet-key-letter = 選択肢の記号
sheet-key-from-one = 1が最初の選択肢
sheet-key-from-zero = 0が最初の選択肢

class-no-such-number = いま その ばんごうの クラスは ありません。ばんごうを たしかめるか、せんせいに ドアを あけてもらってください
class-too-many-numbers = この ネットワークから まちがった ばんごうが たくさん とどきました。コードを よみとるか、3分 まってください
class-door-closed = クラスの ドアが しまっています。せんせいに あけてもらってください
class-full = クラスが いっぱいです。入れるのは端末{ $devices }台、子ども{ $children }人までです
class-finished = じゅぎょうは おわりました
class-removed = せんせいが あなたを クラスから はずしました
class-no-questions = 授業には問題が必要です
class-bad-name = なまえは 1〜{ $most }もじに してください
class-name-taken = おなじ なまえの ひとが います
class-needs-names = クラスに入れるのはプレイヤーだけです。--player で一人ずつ名前を指定してください
class-report-not-written = { $file } に書き込めません：{ $reason }
class-invitation =
    クラスを開きました。子どもは { $link } を開くか、
    アドレス { $address } と番号 { $number } を入力します。
class-keys = （table 表、pause 一時停止、door ドア、easier 名前 やさしく、rename 名前 新しい名前 変更、remove 名前 外す、f 切り上げる）
class-joined = { $name }がきたよ。
class-no-such-child = その名前の子どもはいません。
class-gets-easier = { $name }には、やさしい問題を出します。
class-gets-usual = { $name }には、いつもの問題を出します。
class-door-is-open = ドアが あいているよ。
class-door-is-closed = ドアが しまっているよ。
class-is-paused = じゅぎょうは ひとやすみ。
class-resumed = じゅぎょうを つづけるよ。
class-is-finished = じゅぎょうは おしまい。
class-playing-offline = ゲームは つづくよ。こたえは あとで おくるね：{ $reason }
class-way-back = クラスはまだ開いています。同じコマンドで戻れます。
class-not-finished = 授業の終了をサーバーに伝えられませんでした。同じコマンドで最後の解答を集めてください
class-answers-missing = 時間内に応答しなかった端末があり、最後の解答が抜けているかもしれません
class-answers-unsent = 解答{ $count }件が未送信です。同じコマンドで送信してください
class-mistake =
    { $count ->
        [1] { $given }
       *[other] { $given }（{ $count }回）
    }
class-most-missed = 誤答の多い問題
class-csv-name = 名前
class-csv-mistakes = 誤答
class-csv-answer = 答え
class-csv-all-right = クラスの正解
class-csv-all-wrong = クラスの不正解
class-csv-all-mistakes = クラスの誤答
class-table-in-use = そのクラスは別のウィンドウで開かれています。
lesson-too-large = この授業は大きすぎてリンクにできません。
lesson-too-many-questions = このシートは長すぎてリンクにできません。{ $count }問ありますが、リンクに入るのは最初の{ $most }問までです。
lesson-link-damaged = このリンクは壊れているか途中で切れているため、授業を開けません。もう一度もらってください。
lesson-unplayable = このリンクの授業は遊べません。
lesson-damaged = 授業のデータが壊れています（{ $detail }）。
lesson-newer = ある授業は、より新しいバージョンのものです。
lesson-count = 授業{ $count }件
lesson-opened = つぎの ゲームは この じゅぎょうだよ：{ $lesson }
lesson-share-hint = コードを読み取るか、リンクを送ってください。どちらにもボード、ルール、問題が入っています。結果はだれにも送られません。
lesson-too-long-for-a-code = この授業は長すぎてコードにできません。リンクを送ってください。

class-title = クラス
class-lesson = { $board }：{ $questions }
class-explained = タブレットごとに別々のゲームで遊び、解答は一つの表にまとまります。
class-choose-questions = まず「まなぶ」で、全員に同じ問題を選んでください。
class-start = 授業を開始
class-send-home = 宿題にする
class-earlier-table = { $lesson }の表、{ $age }
class-earlier-lesson = もう一度使う：{ $lesson }
class-delete = 削除：{ $what }
class-delete-title = 完全に削除しますか？
class-cannot = クラスで問題が起きました：{ $reason }
class-how-to-join = コードを よみとってね。または この アドレスを ひらいて、「みんなで あそぶ」の「はいる」で ばんごうを いれてね。
class-how-to-join-installed = インストールした ゲームで「みんなで あそぶ」の「はいる」を おして、この アドレスと ばんごうを いれてね。
class-head-count =
    { $count ->
        [0] まだ だれも いないよ
        [1] ひとり
        [2] ふたり
       *[other] { $count }にん
    }
class-right-answers =
    { $count ->
        [0] みんなで のぼろう！
       *[other] { $count }もん せいかい！
    }
class-goal-reached = みんなで おしろに ついたよ！
class-pause = 一時停止
class-children = 子ども
class-table = 表
class-finish = 終了
class-finish-title = 授業を終了しますか？
class-finish-body = どのゲームもパーティーで終わります。表は手元に残ります。
class-comes-back = 途中の授業は、次にゲームを開いたときに続きから始まります。
class-table-is-private = 表には一人ひとりの誤答が出ます。この画面が子どもたちに見えないことを確かめてください。
class-show = 表示する
class-by-child = 子ども別
class-by-question = 問題別
class-no-answers = 解答はまだありません。
class-reopen = 遅れた解答のために、このクラスをもう一度開く
class-name = なまえ
class-easier = やさしい問題
class-remove-body = ゲームはコンピュータが続けます。解答は表に残ります。
class-how-many = なんにんで あそぶ？
class-type-names = ひとりずつ なまえを いれてね。
class-listen = せんせいの おはなしを きこう
