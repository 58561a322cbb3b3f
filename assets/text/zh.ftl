### Snakes and Ladders in Simplified Chinese. Model-made; no native speaker has reviewed it.
### en.ftl says what each message is for.

game-title = 蛇梯棋

language-name = 简体中文
language-direction = ltr
language-title = 语言
language-unknown = 没有 { $typed } 这种语言；可选的有 { $tags }
language-file-faulty =
    { $count ->
        [1] 已略过翻译文件 { $file } 的第{ $line }行：{ $reason }。
       *[other] 已略过翻译文件 { $file } 的第{ $line }行：{ $reason }。文件里共有{ $count }处错误。
    }
language-bad-syntax = 这一行不是“menu-quit = 退出”这样的词条，或者少了括号
language-no-such-message = 游戏里没有名为 { $id } 的词条
language-no-such-argument = 这个词条没有参数 { $argument }
language-file-unused = 未使用翻译文件 { $file }：{ $reason }。
language-file-too-large = 文件超过 { $megabytes } MB
language-file-bad-name = 文件名必须是语言代码，例如 nl.ftl

desktop-kind = 棋类游戏
desktop-comment = 爬上梯子，躲开小蛇
desktop-keywords = 骰子;家庭;亲子;儿童;桌游;蛇棋;

list-comma = { $list }、{ $next }
list-and = { $list }和{ $last }
list-sentences = { $list }。{ $next }
list-paragraph = { $list }{ $next }
list-full-stop = { $sentence }。

game-starting = 游戏开始啦。所有棋子都在第0格。
game-resuming = 欢迎回来！我们接着上次玩。
game-standing = { $name }在第{ $cell }格

name-player = 玩家{ $number }
name-computer = 电脑
name-numbered = { $name } { $number }
name-first-steps = 第一步
name-bunny-hop = 小兔蹦蹦跳
name-coral-reef = 珊瑚海
name-star-voyage = 星际旅行
name-jungle-trek = 丛林探险
name-surprise = 惊喜棋盘
name-own-board = 我的棋盘
name-own-copy = 我的{ $board }

name-invisible = （无名）
name-cut-short = { $start }…{ $end }

move-turn = 轮到{ $name }了
move-rolled = { $name }掷出了{ $face }点
move-rolled-two = { $name }掷出了{ $first }点和{ $second }点
move-chose = { $name }选了{ $face }点
move-walked = { $from } + { $face } = { $to }
move-passed = { $from } + { $face }，够走到{ $last }啦
move-bounced = 点数太大：到了{ $last }，又退回{ $to }
move-needs-exact = 点数太大：要正好{ $face }点
move-needs-entry = 掷出{ $face }点才能出发
move-sent-home = 连着三个6！回到起点
move-ladder = 梯子！从{ $from }爬到{ $to }
move-snake = 小蛇！从{ $from }滑到{ $to }
move-snake-to-the-start = 小蛇！从{ $from }滑回起点
move-miss-turn = 停一轮！
move-roll-again = 再掷一次！
move-missed = { $name }停一轮
move-square-rolls-again = { $name }再掷一次
move-words = “{ $words }”
move-now-on = 来到第{ $cell }格
move-still-on = 还在第{ $cell }格
move-bumped = 撞上啦！{ $names }回到起点
move-rolls-again = 6点！{ $name }再掷一次
move-winner = { $name }赢啦！
ending-team-home = 大家都到家啦！
ending-nightfall = 天黑了。再试一次吧？
ending-early = 大家玩得真棒！

team-goes = { $name }往前走
team-helps = { $name }帮助{ $friend }
team-hourglass = 滴答！时间过得真快
team-day-left = 天黑前还能掷{ $rolls }次
team-goal = 天黑前回到家！
team-who-goes = 谁来走？
team-who-goes-name = { $name }，让谁走？
team-move = 让{ $name }走
team-choose = 选{ $name }
team-option = { $name }：{ $outlook }
team-is-home = { $name }到家啦！
team-home = 天黑前到家啦！
team-lanterns = 小灯笼来啦
team-good-night = 晚安！

question-for-ladder = { $name }，答对就能爬梯子！
question-for-snake = { $name }，答对就能躲开小蛇！
question-for-star = { $name }，答对就能得星星！
question-for-fun = { $name }，你的题目来啦！
question-dots = 有几个圆点？
question-dots-counted = 圆点：{ $count }个
question-sum = { $first }加{ $second }等于几？
question-product = { $first }乘{ $second }等于几？
question-difference = { $first }减{ $second }等于几？
question-quotient = { $first }除以{ $second }等于几？
question-read-out = { $question }选{ $choices }，还是{ $last }？
question-right = 答对啦！
question-wrong = 没关系！答案是{ $answer }
question-ladder-missed = 这次先不爬啦
question-snake-escaped = 好险！小蛇松口啦
stars-count = 星星：{ $stars }颗，满{ $most }颗
stars-charm = 防蛇护身符：准备好啦
stars-charm-made = 五颗星星变成护身符啦！
stars-charm-spent = 护身符真灵！小蛇松口啦
question-score =
    { $asked ->
        [0] { $name }没有遇到题目
       *[other] { $name }：{ $asked }题答对{ $right }题
    }
question-correction = 是{ $answer }，不是{ $given }

questions-dots = 数圆点
questions-sums = { $most }以内加法
questions-minus = { $most }以内减法
questions-times = { $tables }的乘法
questions-divide = 除以{ $tables }
questions-dividing = 除法
questions-tables = 乘除法表
questions-all-tables = 全部
questions-times-tables = 九九乘法
questions-own = 文件里的题

progress-title = 学习进度
progress-save = 保存为 CSV
progress-saved = 表格已保存为 { $file }
progress-tally = 答对：{ $right }，答错：{ $wrong }
progress-none = 还没有人答过题。有名字的玩家才会记录学习进度。
progress-known = 已掌握
progress-learning = 学习中
progress-missed = 待巩固
progress-counts = 已掌握：{ $known }，学习中：{ $learning }，待巩固：{ $missed }
progress-topic = { $topic }：{ $all }题已掌握{ $known }题
progress-hardest = 易错题
csv-separator = ,
csv-player = 玩家
csv-question = 题目
csv-right = 答对
csv-wrong = 答错
csv-status = 状态

count-hop =
    { $from ->
        [0] 从1开始，数{ $steps }格
       *[other] 从{ $from }接着数{ $steps }格
    }
count-hops-left = 再跳{ $steps }格
count-hop-hint = 不是这格，找找{ $cell }
count-hop-help = { $cell }就在圆圈里，点一下！
count-point = 你会走到哪一格？
count-point-sum = { $from } + { $face }，会走到哪一格？
count-point-tip = 从{ $from }接着数{ $steps }格
count-point-hint = 再想想，从{ $from }接着数{ $steps }格
count-point-help = 跟我一起数：{ $cells }
count-well-done = 真棒！

voice-hello = 你好！游戏里的话，我来读给你听。
voice-gives-way = 屏幕阅读器似乎正在运行，所以朗读已关闭。如果仍想听，请点“朗读”。
voice-not-in-this-language = 这台设备没有这种语言的语音，所以朗读已关闭。请在设备的语音设置里添加。
voice-missing = 这台电脑没有可用的语音，所以朗读已关闭。请在系统的语音设置里添加。
voice-missing-on-linux = 没有找到语音服务，所以朗读已关闭。请安装 speech-dispatcher 及其 espeak-ng 语音。
voice-broken = 电脑的语音服务没有响应，所以朗读已关闭。请点“朗读”重新打开。

questions-fault = { $file }：{ $cause }
questions-fault-on-line = { $file } 第{ $line }行：{ $cause }
questions-pasted = 粘贴的题目
questions-on-line = 第{ $line }行：{ $cause }
questions-spreadsheet = 这个表格已损坏、已加密，或是游戏读不了的格式。请打开它，选择“另存为”，再选 CSV、XLSX 或 ODS
questions-not-text = 这不是纯文本，或是没有 BOM 标记的 UTF-16。请用表格软件把题目另存为 CSV UTF-8
questions-too-big-unpacked = 解压后超过了题目文件 { $megabytes } MB 的上限
questions-too-wide = 超过了题目文件{ $columns }列的上限
questions-too-big = 超过了题目文件 { $megabytes } MB 的上限
questions-too-many = 超过了题目文件{ $rows }行的上限
questions-none = 文件里没有题目。每行要先写题目，再写答案
questions-open-quote = 有一个引号没有闭合
questions-no-question = 这一行没有题目
questions-no-answer = { $written } 没有答案
questions-title-or-no-answer = { $written } 没有答案。如果这是标题，请在它下面加上表头“题目”“答案”
questions-no-wrong = { $written } 没有可供选择的错误答案。请在下一列加一个，或再加一道答案不同的题
questions-long-question = 题目最多{ $most }个字符
questions-long-answer = 答案最多{ $most }个字符
questions-not-a-choice = 正确答案写的是 { $written }，但选项里没有它
questions-date = 表格软件把 { $cell } 变成了日期或时间 { $written }。请把单元格设为文本格式，再重新输入
questions-formula = { $cell } 里公式的结果是 { $written }
questions-changed = 文件在你检查之后有改动。请重新打开

questions-doubt-no-answer = 没有哪一列标明是正确答案
questions-doubt-column = 不清楚 { $column } 列是什么内容
questions-doubt-two-answers = { $first } 列和 { $second } 列都可能是正确答案
questions-doubt-key = { $column } 列表示正确答案的方式有不止一种可能
questions-doubt-sheets = 工作表 { $first } 和 { $second } 里都可能是题目
questions-doubt = { $cause }。请在游戏窗口里打开文件，游戏会向你确认；或只用一张工作表，表头写“题目”“答案”“错误答案”

questions-heading-question = 题目, 问题, 题干, 试题, 题目内容
questions-heading-answer = 答案
questions-heading-right = 正确, 正确答案, 标准答案, 参考答案
questions-heading-choice = 选项, 备选答案
questions-heading-wrong = 错误答案, 错误选项, 干扰项, 错误
questions-heading-explanation = 解析, 答案解析, 解释
questions-heading-term = 单词, 词语, 词汇, 正面, 中文, 英文, 英语
questions-heading-definition = 释义, 意思, 定义, 翻译, 背面
questions-heading-number = 序号, 编号, 题号
questions-heading-other = 备注, 注释, 说明, 提示, 主题, 知识点, 分类, 类别, 题型, 难度, 分值, 分数, 时间, 时限, 类型, 图片, 科目, 学科, 标签, 年级, 章节, 来源

questions-example-name = 动物问答
questions-example =
    动物：蛇梯棋问答题
    题目 | 答案 | 错误答案 | 错误答案
    蜘蛛有几条腿？ | 8 | 6 | 10
    小蝌蚪长大后会变成什么？ | 青蛙 | 小鱼 | 鸭子
    哪种动物会飞？ | 蝙蝠 | 企鹅 | 鸵鸟
    鲸是一种鱼，对不对？ | 不对 | 对
    蜜蜂会酿什么？ | 蜂蜜 | 牛奶 | 果汁
    三只鸭子在游泳，又来了两只。现在一共有几只？ | 5 | 4 | 6
    哪种动物背着房子走？ | 蜗牛 | 蚯蚓 | 毛毛虫
    小猫怎么叫？ | 喵喵
    小狗怎么叫？ | 汪汪
    小羊怎么叫？ | 咩咩
    小牛怎么叫？ | 哞哞
    蛇有几条腿？ | 0 | 2 | 4

place-taken =
    { $place ->
        [1] { $name }是第一名！
        [2] { $name }是第二名！
        [3] { $name }是第三名！
       *[4] { $name }是第四名！
    }
place-short =
    { $place ->
        [1] 第1
        [2] 第2
        [3] 第3
       *[4] 第4
    }

award-most-ladders = 爬梯小明星
award-most-ladders-reason = 爬了{ $ladders }次梯子
award-longest-climb = 一飞冲天
award-longest-climb-reason = 一口气爬了{ $squares }格
award-longest-slide = 滑梯小达人
award-longest-slide-reason = 哧溜滑下{ $squares }格
award-most-snakes = 小蛇好朋友
award-most-snakes-reason = 坐了{ $snakes }次小蛇滑梯
award-best-comeback = 后来居上
award-best-comeback-reason = 追回了{ $squares }格
award-most-sixes = 六六大顺
award-most-sixes-reason = 掷出了{ $sixes }次6点
award-most-steps = 快乐跳跳豆
award-most-steps-reason = 一共跳了{ $squares }格
award-longest-lead = 一马当先
award-longest-lead-reason = { $rolls }次跑在最前面
award-no-snakes = 躲蛇小能手
award-no-snakes-reason = 躲开了每一条小蛇
award-good-sport = 最佳小伙伴
award-good-sport-reason =
    { $rolls ->
        [0] 一直耐心等待
        [1] 和大家一起玩
       *[other] 一直没有放弃
    }
award-most-shared = 热心小帮手
award-most-shared-reason = 分享了{ $rolls }次点数
award-most-ladders-found = 找梯小能手
award-most-ladders-found-reason = 找到了{ $ladders }次梯子
award-most-snakes-spotted = 小蛇侦察员
award-most-snakes-spotted-reason = 发现了{ $snakes }次小蛇
award-most-brought-home = 回家小向导
award-most-brought-home-reason = 送{ $friends }个朋友回了家

award-most-ladders-goal = 爬梯子的次数最多。
award-longest-climb-goal = 爬上最长的梯子。
award-longest-slide-goal = 从最长的小蛇身上滑下来。
award-most-snakes-goal = 坐小蛇滑梯的次数最多。
award-best-comeback-goal = 从很远的后面追上来。
award-most-sixes-goal = 掷出6点的次数最多。
award-most-steps-goal = 跳的格子最多。
award-longest-lead-goal = 跑在最前面的时间最长。
award-no-snakes-goal = 躲开每一条小蛇。
award-good-sport-goal = 一直玩到最后。
award-most-shared-goal = 合作时，把点数送给朋友。
award-most-ladders-found-goal = 合作时，找到的梯子最多。
award-most-snakes-spotted-goal = 合作时，帮朋友躲开小蛇。
award-most-brought-home-goal = 合作时，送朋友回家。

accessory-party-hat = 派对帽
accessory-bow-tie = 领结
accessory-sunglasses = 太阳镜
accessory-cap = 鸭舌帽
accessory-scarf = 围巾
accessory-daisies = 雏菊花环
accessory-wizard-hat = 魔法帽
accessory-bow = 蝴蝶结
accessory-pirate-hat = 海盗帽
accessory-headphones = 耳机
accessory-chef-hat = 厨师帽
accessory-bandana = 方巾
accessory-cowboy-hat = 牛仔帽
accessory-top-hat = 高礼帽
accessory-sun-hat = 遮阳帽
accessory-explorer-hat = 探险帽
accessory-snorkel = 潜水镜
accessory-star-boppers = 星星头饰
accessory-nightcap = 睡帽
accessory-propeller-cap = 竹蜻蜓帽
accessory-beret = 画家帽
accessory-hero-mask = 英雄面罩

goal-first-games =
    { $games ->
        [1] 玩完一局。
       *[other] 玩完{ $games }局。
    }
goal-games = 再玩完{ $games }局。
goal-games-done =
    { $games ->
        [1] 玩完第一局的奖励。
       *[other] 玩完{ $games }局的奖励。
    }
goal-board = 在“{ $board }”里玩完一局。
goal-night = 在“设置”里选“夜晚”，再玩完一局。
goal-world-done =
    { $id ->
        [meadow] 在草地上玩的奖励。
        [jungle] 在丛林里玩的奖励。
        [sea] 在海底玩的奖励。
        [space] 在太空里玩的奖励。
       *[night] 在夜晚场景里玩的奖励。
    }
goal-shuffle-done = 玩完一局“随机”的奖励。
goal-own-board = 做一张棋盘，再用它玩完一局。
goal-own-board-done = 用自己做的棋盘玩的奖励。
goal-characters = 再换{ $count }个角色玩一玩。
goal-characters-done = 玩过{ $count }个不同角色的奖励。

who-title = 谁来玩？
who-new = 新玩家
who-character = 角色
who-gone = 已移除的玩家
who-gone-hint = 选一位玩家恢复，原来的东西都会回来。
album = 收藏册
album-title = { $name }的收藏册
album-wear = 装扮
album-stickers = 贴纸
album-facts = 口算
album-facts-hint = 一道题连续答对两次，它在地图上的位置就会点亮。
album-worlds = 场景
album-next = 下一个：{ $accessory }
album-all = 你全都集齐啦。选一件戴上吧！
album-to-come = 还没得到
album-stickers-hint = 每玩一局都能得到贴纸。点一张，看看它的来历。
album-worlds-hint = 在一个场景里玩完一局，那里的雾就会散开。
album-boards-hint = 你做的棋盘都放在这里。
album-games-here = 在这里玩完了{ $games }局。
album-games-on = { $games }局：{ $boards }。
album-spoken-title = { $title }。

player-change = 改名、合并或移除
player-hint = 不会删除任何内容。合并或移除的玩家都能恢复。
player-rename = 改名
player-merge = 与他人合并
player-remove = 移除
player-merge-hint = 谁和{ $name }是同一个人？这位玩家会得到{ $name }收藏册里的所有东西。
player-merged = { $name }的所有东西现在都归{ $other }了。
player-removed = 已移除{ $name }。点“电脑”旁边的箭头可以恢复。
player-is-back = { $name }回来了。

player-name-empty = 玩家要有一个名字。
player-name-made-up = “{ $name }”是游戏自己用的名字，请换一个。
player-name-taken = 已经有叫{ $name }的玩家了。如果是同一个人，请合并。
player-gone = 这位玩家已被移除或合并。
suits-first-steps = 3到4岁

suits-little-ones = 小宝贝
suits-young-children = 小朋友
suits-bigger-children = 大孩子
suits-everyone = 所有人
suits-patient-players = 有耐心的人
suits-fans-of-surprises = 爱惊喜的人

outlook-walk = 到{ $to }
outlook-stay = 留在{ $cell }
outlook-home = 回到起点
outlook-ladder = 爬到{ $to }
outlook-snake = 滑到{ $to }
outlook-bump = 撞上
outlook-miss-turn = 停一轮
outlook-hourglass = 用掉两次机会
outlook-roll-again = 再掷一次
outlook-win = 获胜
outlook-two-lines =
    { $start }、
    { $rest }

ago-just-now = 刚刚
ago-minutes = { $minutes }分钟前
ago-hours = { $hours }小时前
ago-days = { $days }天前

how-goal = 谁先到终点，谁就赢。这张棋盘的终点是第{ $last }格。
how-turns = 大家轮流掷骰子，掷出几点就往前走几格。
how-team-goal = 大家是一个队。天黑前，让每个人都回到第{ $last }格的家。
how-who-goes = 大家轮流掷骰子。看看每个朋友会停在哪儿，再选让谁走。
how-day = 每掷一次，白天就过去一点。白天过完，天就黑了。
how-rows = 走完一行，就从下一行的开头接着走，像看书一样。
how-team-finish = 走到或超过最后一格，朋友就到家了。
how-team-hourglass = 停在沙漏上，这一次就要用掉两倍的时间。
how-team-roll-again = 停在圆圈里的骰子上，就能再掷一次，还不花时间。
how-ladders = 停在梯子脚下，就能爬到梯子顶上。
how-ladders-with-questions = 停在梯子脚下，答对题目就能爬到梯子顶上。
how-snakes-with-stars = 停在蛇头上会滑下去。不过答对五题就能得到护身符，它能保护你一次。
how-snakes-with-questions = 停在蛇头上，答对题目就不用滑下去。
how-snakes = 停在蛇头上，就会滑到蛇尾巴。
how-snakes-to-the-start = 尾巴伸到棋盘外的小蛇，会把你送回起点。
how-miss-turn = 停在沙漏上，就要停一轮。
how-roll-again = 停在圆圈里的骰子上，就能再掷一次。

mode-classic = 经典
mode-classic-explained = 每局都用同一张棋盘，要正好走到终点。
mode-shuffle = 随机
mode-shuffle-explained = 每局换一张新棋盘，超过终点也算赢。

level-easy = 新手
level-easy-explained = 像刚学会玩的人那样选骰子。
level-best = 高手
level-best-explained = 每次都选更好的那颗骰子。
rule-team = 比赛或合作
team-off = 比赛
team-off-explained = 大家比一比，谁先到家谁就赢。
team-usual = 合作
team-usual-explained = 选好让谁走，天黑前让大家都到家。
team-long = 合作，白天长
team-long-explained = 天黑前让大家都到家。白天很长，几乎总能赶上。
team-short = 合作，白天短
team-short-explained = 天黑前让大家都到家。只有一半的机会，也没有提示。
rule-die = 点数
die-usual = 1到6
die-usual-explained = 骰子有1到6点。
die-small = 小骰子
die-small-explained = 骰子只有1点、2点和3点。

rule-pick = 骰子
pick-off = 一颗骰子
pick-off-explained = 掷一颗骰子，掷出几点就走几格。
pick-on = 两颗选一颗
pick-on-explained = 掷两颗骰子，选一颗，按它的点数走。

rule-entry = 出发
entry-any = 几点都行
entry-any-explained = 不管掷出几点，棋子都能出发。
entry-six = 要掷出6点
entry-six-explained = 棋子在棋盘外等着，掷出6点才能出发。
entry-one = 要掷出1点
entry-one-explained = 棋子在棋盘外等着，掷出1点才能出发。

rule-sixes = 掷出6点
sixes-normal = 照常走
sixes-normal-explained = 掷出6点就走6格，没有别的奖励。
sixes-again = 再掷一次
sixes-again-explained = 掷出6点，可以再掷一次。
sixes-three-home = 三个6回起点
sixes-three-home-explained = 掷出6点可以再掷一次，但连着三个6就要回到起点。

rule-jumps = 蛇梯相连
jumps-single = 只走一次
jumps-single-explained = 爬一次或滑一次就停下，再遇到梯子或小蛇也不走了。
jumps-ladder-then-snake = 先爬再滑
jumps-ladder-then-snake-explained = 梯子顶上要是有小蛇，还是会咬到你。
jumps-chain = 连着走
jumps-chain-explained = 爬完或滑完，又遇到梯子或小蛇，就接着爬、接着滑。

rule-bump = 遇到别人
bump-off = 挤一挤
bump-off-explained = 一个格子里，停几个棋子都可以。
bump-on = 撞回起点
bump-on-explained = 停在别人的格子上，就把别人撞回起点。

rule-finish = 到终点
finish-exact = 点数正好
finish-exact-explained = 点数正好才能到终点，太大就原地不动。
finish-bounce = 多了往回走
finish-bounce-explained = 点数太大，多出几点就从终点往回走几格。
finish-pass = 超过也算
finish-pass-explained = 走到或超过最后一格，都算赢。

rule-real-die = 谁来掷
real-die-off = 游戏来掷
real-die-off-explained = 用屏幕上的骰子来掷。
real-die-on = 用真骰子
real-die-on-explained = 掷一颗真骰子，再点一下掷出的那一面。

rule-questions = 答题
questions-off = 不答题
ask-turn = 每轮都答
ask-turn-explained = 答对得一颗星星，五颗变成一个防蛇护身符。
ask-jumps = 遇到梯子和蛇时
ask-jumps-explained = 答对了，就能爬上梯子或躲开小蛇。

error-name-too-long = 名字最多{ $most }个字符
error-name-control = 名字里不能有控制字符 { $character }
error-face = 骰子的点数是1到6，不能是{ $given }
error-columns = 棋盘应有{ $fewest }到{ $most }列，不能是{ $given }列
error-rows = 棋盘应有{ $fewest }到{ $most }行，不能是{ $given }行
error-too-few-cells = 棋盘至少应有{ $fewest }格，这样的列数和行数只有{ $given }格
error-jump-off-board = 从{ $from }到{ $to }的蛇梯超出了棋盘，棋盘只有第1到{ $last }格
error-ladder-not-up = 从{ $from }到{ $to }的梯子必须向上
error-snake-not-down = 从{ $from }到{ $to }的蛇必须向下
error-shared-start = 有两处蛇梯都从第{ $cell }格开始
error-on-last-cell = 蛇头不能在最后一格（第{ $last }格）
error-last-cell = 最后一格必须在最上面一行，即{ $fewest }到{ $most }之间，不能是{ $given }
error-no-such-cell = 棋盘上没有第{ $cell }格，只有第1到{ $last }格
error-cell-taken = 第{ $cell }格只能有一种作用：梯脚、蛇头、停一轮、再掷一次或终点
error-words = 第{ $cell }格的文字只能有一行，最多{ $most }个字符
error-loop = 第{ $cells }格的蛇梯连成了一个走不完的圈
error-unfinishable = 这张棋盘走不完：从第{ $cells }格到不了最后一格
error-game-over = 这一局已经结束
error-choice-open = 请先从两颗骰子中选一颗
error-not-offered = 可选的骰子中没有{ $face }点
error-cannot-play-on = 只有已有人获胜的棋局才能接着玩，而且只限一次
error-no-such-counter = 这枚棋子现在不能走
error-team-clash = 合作游戏中，点数超出也能到终点，任何点数都能出发，6点没有奖励，不会撞回别人，而且只用一颗骰子
error-small-die-clash = 小骰子没有6点，不能靠6点出发或再掷一次
error-seats = 一局可以有1到{ $most }位玩家，不能是{ $given }位
error-impossible = 棋局数据自相矛盾：{ $detail }
error-impossible-positions = 棋子不可能在这些位置
error-impossible-turn = 当前的回合不可能出现
error-impossible-moves = 之前的某一步与棋盘和玩家不符
error-odds-players = 只能计算1到{ $most }位玩家的胜率，不能是{ $given }位
error-odds-off-board = 位置{ $cell }在棋盘之外，最后一格是{ $last }
error-odds-already-won = 位于最后一格（第{ $last }格）的玩家已经赢了
error-odds-stuck = 第{ $cell }格的棋子可能被困住，永远到不了终点
error-odds-team = 只能计算比赛的胜率，不能用于 --team，因为合作的结果取决于玩家选谁走
error-odds-no-games = 至少要模拟一局
error-odds-too-long = 按这些规则，这张棋盘的一局太长，无法模拟
error-turns-out-of-reach = { $columns } x { $rows } 的棋盘做不到平均{ $turns }轮，这种棋盘一局通常约{ $usual }轮

disk-no-file = 没有这个文件或文件夹
disk-folder-in-the-way = 该位置是文件夹，不是文件
disk-file-in-the-way = 文件夹的位置被一个文件占用了
disk-pipe-in-the-way = 该位置是管道或设备，不是文件
disk-bad-name = 名称太长或不允许使用
disk-in-use = 其他程序正在使用它
disk-full = 磁盘已满
disk-read-only = 磁盘是只读的
disk-denied = 没有权限

notice-name-too-long = 名字最多{ $most }个字符。
notice-name-control = 名字里不能有控制字符 { $character }。
notice-seats = 一局可以有1到{ $most }位玩家，不能是{ $given }位。
notice-loop = 第{ $cells }格的蛇梯连成了一个走不完的圈。
notice-unfinishable = 这张棋盘走不完：从第{ $cells }格到不了最后一格。
notice-impossible = 棋局数据自相矛盾：{ $detail }。

notice-cannot-save = 无法保存到 { $folder }：{ $reason }。仍然可以玩，但棋局可能不会保留。
notice-cannot-read = 无法读取 { $path }：{ $reason }。
notice-not-saved = 问题解决之前无法保存棋局，但仍然可以玩。
notice-locked-out = 另一个程序（也许是本游戏已暂停的另一个窗口）占用着锁文件 { $file }。仍然可以玩：棋局和获胜记录会先保留，解锁后再与其他记录合并。
notice-busy = 另一个游戏窗口正在使用保存的文件。请关闭它再试。
notice-no-lock = 无法锁定 { $file }：{ $reason }。仍然可以玩，但请不要同时打开多个游戏窗口。
notice-board-left-out = 已略过一张棋盘。{ $mistake }
notice-old-questions = 仍使用上次的题目。{ $mistake }
notice-questions-lost = 游戏为 { $file } 保存的题目副本已丢失，这一局将不再出这些题。
notice-bad-picture = 无法显示图片 { $file }：{ $reason }。已改用绘制的棋盘。

backup-title = 备份
backup-hint = 一个文件就能装下你的棋盘、照片、棋局、题目和贴纸。可以在别处的游戏里恢复：只会添加，不会覆盖。
backup-may-be-cleared = 这个浏览器可能会清除你的棋盘和贴纸，比如一周不玩，Safari 就会清除。
backup-is-in-the-menu = 请用菜单里的“备份”把它们存好。
backup-save = 保存备份
backup-restore = 恢复备份
backup-saved = 备份已保存为 { $file }
backup-no-dialog = 这台电脑没有选择文件的对话框。请把备份拖到这个窗口里。
backup-written = 备份 { $file } 里有：{ $things }。
backup-written-empty = 备份 { $file } 是空的：这里还没有保存过东西。
backup-restored = 已从备份添加：{ $things }。
backup-nothing-new = 备份里的东西这里都已经有了。
backup-boards = { $count }张棋盘
backup-deleted-boards = { $count }张已删除的棋盘
backup-photos = { $count }张照片
backup-players = { $count }位玩家
backup-games = { $count }局没玩完的棋
backup-finished-games = { $count }局已玩完的棋
backup-answers = { $count }条答题记录
backup-questions = { $count }套题目
backup-translations = { $count }份翻译
backup-settings = 设置
backup-refused = 无法恢复 { $file }：{ $reason }。没有做任何改动。
backup-not-written = 无法保存备份 { $file }：{ $reason }。
backup-left-out = { $file } 没有放进备份：{ $reason }。
backup-not-one = 它不是这个游戏的备份
backup-damaged = 文件已损坏或不完整
backup-newer = 文件来自更新版本的游戏
backup-too-large = 备份在解压前后都不能超过 { $megabytes } MB，且最多有 { $files } 个文件
backup-in-the-way = 已有别的文件叫这个名字
backup-would-empty = 这里没有可备份的东西，而且以前的一个备份就叫这个名字
backup-file-missing = 里面缺少 { $name }
backup-file-foreign = 里面有不属于备份的 { $name }
backup-file-too-large = 里面的 { $name } 超过 { $megabytes } MB
backup-file-damaged = 里面的 { $name } 无法读取（{ $detail }）
backup-other-translation = 备份里的翻译和你的不同，游戏仍用你的。另一份已保存为 { $file }

stored-set-aside = { $complaint }已将它移到 { $file }
stored-left-alone = { $complaint }它仍原样保留在 { $file }
stored-game-damaged = 有一个存档已损坏（{ $detail }）。
stored-game-newer = 有一个存档来自更新版本的游戏。
stored-settings-damaged = 设置文件已损坏（{ $detail }）。
stored-settings-newer = 设置文件来自更新版本的游戏。
stored-answers-damaged = 有一局的答题记录已损坏（{ $detail }）。
stored-answers-newer = 有一局的答题记录来自更新版本的游戏。
stored-questions-damaged = 游戏保存的一份题目副本已损坏（{ $detail }）。
stored-questions-newer = 游戏保存的一份题目副本来自更新版本的游戏。
stored-draft-damaged = 有一张未完成的棋盘已损坏（{ $detail }）。
stored-draft-newer = 有一张未完成的棋盘来自更新版本的游戏。
stored-players-damaged = 玩家名单已损坏（{ $detail }）。
stored-players-newer = 玩家名单来自更新版本的游戏。
stored-history-damaged = 已结束棋局的记录已损坏（{ $detail }）。
stored-history-newer = 已结束棋局的记录来自更新版本的游戏。
stored-settings-misread = 无法识别 { $file } 中的设置 { $keys }，已改用默认值。
stored-bad-quiz = 题目与走法、玩家对不上
stored-bad-margin = 图片的边距超出范围

picture-damaged = 图片已损坏
picture-not-a-file = 它不是文件
picture-unknown-format = 它不是 PNG 或 JPEG 图片
picture-too-many-bytes = 图片超过 { $megabytes } MB
# The two zeros turn whole millions into 万.
picture-too-many-pixels = 图片超过{ $megapixels }00万像素
picture-not-printed = 无法打印图片 { $file }：{ $reason }
picture-not-opened = 无法打开 { $file }：{ $reason }

board-fault = { $file }：{ $reason }
board-fault-on-line = { $file }:{ $line }：{ $reason }
board-unknown = 没有这张棋盘或这个文件；用 `snl board list` 可查看所有棋盘
board-misspelt = 没有这张棋盘或这个文件；是不是想写 `{ $meant }`？
board-is-a-mode = 没有这张棋盘或这个文件；“随机”是一种模式，请用 --mode shuffle
board-is-a-folder = 这是文件夹，不是棋盘文件
board-is-a-picture = 这是图片；请在“制作棋盘”里打开，或写进棋盘文件，例如 picture = "scan.jpg"
board-too-large = 文件超过 { $megabytes } MB，作为棋盘文件太大了
board-not-plain-text = 棋盘文件必须保存为纯文本，或用表格软件另存为 CSV。UTF-16 必须带 BOM 标记
board-empty = 文件是空的；棋盘需要这样的一行：ladders = [[4, 14]]
board-newer = 这张棋盘需要更新版本的游戏
board-syntax = 无法识别 `{ $written }`。棋盘文件的一行应该像这样：ladders = 3-11, 8-20
board-bad-json = 无法识别 `{ $written }`：引号、逗号或括号少了或多了。JSON 格式的棋盘应该像这样：{"{"}"ladders": {"{"}"4": 25{"}"}, "snakes": {"{"}"40": 3{"}}"}
board-bad-row = 每行要写起止两个格子，例如 4,25，不能是 { $written }
board-open-bracket = `{ $key }` 的括号没有闭合，或闭合了两次。列表应该像这样：ladders = [[3, 11], [8, 20]]
board-open-quote = { $written } 中的引号没有闭合。文本应该像这样：name = "我们的棋盘"
board-key-repeated = `{ $key }` 写了两次
board-bad-squares = `squares` 应是最后一格的编号，例如 18，不能是 { $written }
board-bad-path = `path` 应是 "winding"，每行都从左到右时则是 "rows"，不能是 { $written }
board-bad-cells = `{ $key }` 应是格子的列表，例如 7, 12，不能是 { $written }
board-bad-words = [words] 下的每一行应是格子和它的文字，例如 5 = "因为"，不能是 { $written }
board-words-twice = 第{ $cell }格的文字写了两次
board-has-no-size = { $fault }。棋盘默认是10列10行，除非文件里有 columns = 12 和 rows = 12 这样的行
board-key-twice = `{ $key }` 写了两次，分别在这里和第{ $line }行
board-key-misspelt = 未知的键 `{ $key }`；是不是想写 `{ $meant }`？
board-key-unknown = 未知的键 `{ $key }`；可用的键有 { $keys }
board-name-too-long = 棋盘的名字最多{ $most }个字符
board-bad-name = `name` 应是带引号的文本，不能是 { $written }
board-bad-side = `{ $key }` 应是{ $fewest }到{ $most }的整数，不能是 { $written }
board-bad-list = `{ $key }` 应是数对的列表，例如 [{ $example }]，不能是 { $written }
board-bad-pair = `{ $key }` 的每一项应是一对数，例如 { $example }，不能是 { $written }
board-bad-cell = 格子应是棋盘上的一个编号，不能是 { $written }
board-bad-picture = `picture` 应是带引号的文件名，文件夹后面用 /，不能是 { $written }
board-bad-margin = `margin` 应是边距占图片的比例，不小于0且小于0.5，例如 0.04，不能是 { $written }
board-bad-theme = `theme` 应是 { $themes } 之一，并带引号，不能是 { $written }
board-bad-version = `version` 应是不超过{ $version }的整数，不能是 { $written }
board-shared-start = 有两处蛇梯都从第{ $cell }格开始：第{ $line }行的通到{ $first }，这里的通到{ $second }
board-ladder-not-up = 从{ $from }到{ $to }的梯子必须向上：请先写梯脚
board-snake-not-down = 从{ $from }到{ $to }的蛇必须向下：请先写蛇头

stderr-error = 错误：{ $message }
stderr-warning = 警告：{ $message }
stderr-note = 提示：{ $message }

flag-no-such-value = 没有这个值
flag-bad-size = 请给出1到{ $most }之间的宽和高，例如 1280x800
flag-bad-turns = 请给出大于0的轮数，例如 30
flag-no-questions = 没有文件 { $typed }，而且 { $part } 不是 dots、sums-10、sums-20、sums-100、minus-10、minus-20、minus-100、times-tables，也不是2到12的乘除法表（例如 times-2,5,10 和 divide-3,4）。多项请用 + 连接
flag-no-player = 没有名叫 { $typed } 的玩家
flag-clash = { $flag } 不能和 { $other } 一起使用：{ $reason }
flag-dice-too-high = --dice 给出了{ $face }点，但使用 --die 3 时骰子只有1点、2点和3点
flag-no-save = 没有可继续的存档
flag-no-save-but-others = 没有可继续的存档；用 `snl games` 可列出没玩完的棋局
flag-no-game = 没有可继续的第{ $number }局
flag-no-game-but-others = 没有可继续的第{ $number }局；用 `snl games` 可列出没玩完的棋局
flag-positions-differ = --players 是{ $players }，但 --at 给出了{ $given }个位置

ask-players = 几个人玩（1到{ $most }）？[{ $usual }]
ask-name = 玩家{ $number }叫什么名字？[{ $usual }]
ask-die = 走{ $first }格还是{ $second }格？[{ $usual }]
ask-counter = 让谁走？[{ $usual }]
ask-counter-unaided = 让谁走？
ask-finish = 现在就结束这局吗（y 或 n）？[n]
ask-play-on-alone = 接着玩，直到大家都到终点吗（y 或 n）？[n]
ask-play-on = 接着玩，决出其他名次吗（y 或 n）？[n]
ask-roll = { $turn }。按 Enter 掷骰子。
ask-roll-with-keys = { $turn }。按 Enter 掷骰子{ $keys }
ask-real-die = { $turn }。你掷出了几点？
ask-real-dice = { $turn }。两颗骰子各是几点？
ask-other-die = 另一颗骰子呢？
ask-answer = 你的答案：
ask-choice = { $letter }）{ $answer }
ask-with-keys = { $prompt }{ $keys }
ask-roll-keys = （? 规则，q 退出）
ask-roll-keys-and-finish = （? 规则，f 结束本局，q 退出）
ask-again = 抱歉，{ $reason }。
ask-players-hint = 请输入1到{ $most }的数字
ask-yes-or-no-hint = 请输入 y 或 n
ask-die-hint = 请输入{ $first }或{ $second }
ask-counter-hint = 请输入其中一个编号：{ $numbers }
ask-answer-hint = 请输入其中一个答案，或它前面的字母
ask-real-die-hint = 请输入骰子的点数（1到{ $most }）
ask-real-dice-hint = 请输入两颗骰子的点数（各为1到{ $most }），例如 2 3

snl-heading = { $title }：{ $board }
snl-players = 玩家：{ $players }
snl-computer = { $name }（电脑）
snl-old-game-kept = 没玩完的棋局（{ $standings }）会保留，可用 `snl games` 查看。
snl-game-facts = 这一局共掷了{ $rolls }次骰子，种子是 { $seed }。
snl-playing-on = 其他玩家接着玩，决出名次。
snl-playing-on-alone = { $name }接着玩。
snl-next-turn-lost = 接下来要停一轮
snl-award = { $player }：{ $title }！{ $reason }。
snl-placed-award = { $place } { $award }
snl-goodbye = 再见。
snl-goodbye-saved = 棋局已保存。要继续请用：snl play --resume

grid-finish = 终点
grid-ladders = 梯子：
grid-snakes = 小蛇：
grid-jump = { $from }到{ $to }
grid-no-jumps = 无
grid-miss-turn = 停一轮：
grid-roll-again = 再掷一次：
grid-straight-rows = 每一行都从左往右走。
grid-words = 文字：
grid-word = { $cell } { $words }

snl-board-with-seed = { $board }，种子 { $seed }
snl-board-size = { $columns } x { $rows }
snl-own-boards = 自己的棋盘文件请放在 { $folder }
snl-show = { $board }：{ $squares }格
snl-show-seeded = { $board }：{ $squares }格，种子 { $seed }
snl-new-board-length = 按“经典”规则，一个人平均需要{ $turns }轮。
snl-exported = 已写入 { $file }：{ $board }
snl-export-bad-ending = { $file }：文件名必须以 .svg、.png 或 .pdf 结尾
snl-export-kit-is-pdf = { $file }：整套游戏有好几页，文件名必须以 .pdf 结尾
snl-export-over-picture = { $file } 是棋盘自己的图片；请换一个文件名
snl-export-no-folder = 没有这个文件夹
snl-cannot-write = 无法写入 { $file }：{ $detail }
snl-cannot-write-in = 无法写入文件夹 { $folder }：{ $detail }
snl-missed = { $question }   { $correction }
snl-questions = { $count }道题
snl-wrong-answers = 不是{ $answers }
snl-no-games = 没有未玩完的棋局。
snl-resume-one = 要继续其中一局请用：snl play --resume N
snl-no-history = 还没有已结束的棋局。
snl-stickers = { $name }的贴纸：{ $stickers }
snl-sticker =
    { $count ->
        [1] { $title }
       *[other] { $title } x { $count }
    }

column-board-name = 名字
column-size = 大小
column-ladders = 梯子
column-snakes = 小蛇
column-played = 上次玩
column-board = 棋盘
column-players = 玩家
column-name = 名字
column-wins = 获胜
column-team-wins = 合作获胜
column-games = 局数

odds-from-start = { $board }：一个人从起点走完所需的轮数
odds-from-square = { $board }：一个人从第{ $cell }格走完所需的轮数
odds-mean = 平均
odds-spread = 波动
odds-deviation = { $turns }（标准差）
odds-median = 中位数
odds-shortest = 最少
odds-chart =
    { $turns ->
        [1] 在各轮到达终点的概率
       *[other] 到达终点的概率（每{ $turns }轮一组）
    }
odds-chart-axis = 轮
odds-win-exact = 胜率（精确值）
odds-win-estimated = 胜率（估计值，标准误差为{ $percent }%）
odds-player = 玩家{ $number }在第{ $cell }格

simulate-progress = 已模拟{ $played }局，共{ $total }局，还需 { $time }
simulate-games = 模拟局数
simulate-mean = 赢家的平均轮数
simulate-wins = 获胜局数
simulate-player = 玩家{ $number }

session-out-of-step = 有一步与前面的走法接不上

art-start = 起点
art-finish = 终点
art-logo-left = 蛇
art-logo-between = {""}
art-logo-right = 梯棋
art-not-drawn = 无法绘制棋盘：{ $cause }
art-no-area = 它的面积为零
art-no-font = 这台电脑的字体都缺少以下字符，打印时已略去：{ $letters }
kit-start = 大家都从棋盘外出发，掷出1点就走到第1格。
kit-counters = 棋子
kit-counters-how = 沿实线剪开，沿虚线折好。把两片折边粘在一起，做成底座。
kit-dice = 骰子
kit-dice-how = 用同样的方法剪好、折好，圆点朝外。把每条折边粘到相邻一面的里侧。
kit-day = 白天
kit-day-how = 按人数选一条轨道，每掷一次就划掉一个圆圈。只剩月亮时，天就黑了。
kit-day-length = { $players }人：掷{ $rolls }次

counter-fox = 狐狸
counter-frog = 青蛙
counter-chick = 小鸡
counter-bunny = 小兔
counter-cat = 小猫
counter-robot = 机器人
theme-name =
    { $id ->
        [garden] 花园
        [night] 夜晚
        [meadow] 草地
        [jungle] 丛林
        [sea] 海底
        [space] 太空
        [contrast] 高对比度
        [contrast-dark] 深色高对比度
       *[other] { $id }
    }
theme-unknown = 没有 { $typed } 这个场景；可选的有 { $themes }

ui-close = 关闭
ui-previous-page = 上一页
ui-next-page = 下一页
ui-page = { $page } / { $pages }
ui-setting = { $title }：{ $value }
ui-cut-short = { $start }…

setup-players = 玩家
setup-player-count = { $count }人
setup-name-of = 玩家{ $number }的名字
setup-counter-of = 玩家{ $number }的棋子
setup-played-by-computer = { $counter }，由电脑来玩
setup-person = 真人
setup-computer = 电脑
setup-moving = 你想怎么走？
setup-computer-moves = 电脑会自己掷骰子、自己走。
setup-watch = 自动走
setup-hop = 我自己跳
setup-point = 算算到哪格
setup-questions-all = 所有人
setup-questions-of = { $name }的题目
setup-example-questions = 示例文件
setup-open-questions = 打开文件
setup-question-files = 表格和题目列表
setup-own-questions = 自己的题
setup-questions-no-dialog = 无法打开文件对话框。请把文件拖到这个窗口里，或用 --questions FILE 启动游戏。
setup-questions-read = 下一局会用 { $file } 里的{ $count }道题
setup-write-name = 名字
setup-computer-joins = 电脑会陪你一起玩
setup-computers-level = 电脑水平
setup-choose-counter = 你想当谁？
setup-preview = 要玩的棋盘
setup-boards = 棋盘
setup-shuffle-again = 再换一张
setup-house-rules = 自定规则
setup-rule-and-more = { $rule } +{ $more }
setup-learn = 学一学
setup-rules-hint = 点一下规则就能更改。
setup-start = 开始游戏
setup-continue = 继续
setup-new-game = 新游戏
setup-last-game = 上一局：
setup-game-waits = { $board }：上一局还在等你
setup-length-seconds = { $board }：不到1分钟
setup-length-minutes = { $board }：约{ $minutes }分钟
setup-length-hours = { $board }：约{ $hours }小时
setup-length-days = { $board }：要玩好几天
setup-length-endless = { $board }：按这些规则走不完

boards-title = 棋盘：{ $board }
boards-surprise-me = 来个惊喜
boards-surprise-note = 现场变出来
boards-bedtime = 睡前时光
boards-bedtime-note = 合作游戏
boards-note = { $length } · { $suits }
boards-minutes = { $minutes }分钟
boards-very-long = 数小时
boards-short = 短
boards-medium = 中
boards-long = 长
boards-open = 打开文件
boards-files = 棋盘文件
boards-add-your-own = 你自己的棋盘保存在 { $folder }
boards-no-dialog = 这台电脑没有选择文件的对话框。请把棋盘文件放到 { $folder }
boards-added = 已添加棋盘“{ $board }”，下一局就用它。
boards-make = 制作棋盘
boards-make-note = 自己动手画
boards-unfinished = 未完成
boards-change = 修改
boards-change-board = 修改“{ $board }”
boards-more = 更多
boards-keep = 留下这张棋盘
boards-kept = “{ $board }”已加入你的棋盘。
boards-save-copy = 保存副本
boards-copy-saved = 副本已保存为 { $file }
boards-no-save-dialog = 这台电脑没有保存文件的对话框，副本已保存为 { $file }
boards-delete = 删除
boards-deleted = 已删除“{ $board }”。要找回，请依次点“棋盘”“更多”“已删除的棋盘”。
boards-changes-deleted = 你的修改已删除。“{ $board }”恢复了原样。
boards-deleted-title = 已删除的棋盘
boards-none-deleted = 还没有删除过棋盘。
boards-bring-back = 找回
boards-bring-back-board = 找回“{ $board }”

editor-board = 棋盘
editor-name = 棋盘的名字
editor-words-on = 第{ $cell }格的文字
editor-words-hint = 在这里写
editor-tools = 工具
editor-jumps = 画笔
editor-miss-turn = 停一轮
editor-roll-again = 再掷一次
editor-words = 文字
editor-rub-out = 橡皮
editor-size = 大小
editor-world = 场景
editor-photo = 照片
editor-delete-changes = 删除修改
editor-undo = 撤销
editor-redo = 重做
editor-done = 完成
editor-ok = 确定
editor-columns = 横向
editor-rows = 纵向
editor-last-square = 最后一格
editor-path = 走法
editor-winding = 来回走
editor-straight = 同向走
editor-fewer = { $what }：减少
editor-more = { $what }：增加
editor-turn-grid = 旋转
editor-other-photo = 换张照片
editor-no-photo = 不用照片
editor-open-photo = 打开你的棋盘照片
editor-photo-files = 照片
editor-photo-no-dialog = 这台电脑没有选择文件的对话框。请把照片拖到这个窗口里。
editor-hint-jumps = 往上拖画梯子，往下拖画小蛇。两头都能拖动。
editor-hint-photo-jumps = 照着描一遍：梯子从梯脚开始，小蛇从蛇头开始。
editor-hint-second-square = 再选另一个格子。小蛇可以通到“起点”。
editor-hint-moving = 选一选，这一头要放到哪里。
editor-hint-miss-turn = 点一个格子。谁停在那里，就停一轮。
editor-hint-roll-again = 点一个格子。谁停在那里，就再掷一次。
editor-hint-words = 点一个格子，在上面写字。
editor-hint-rub-out = 想擦掉什么，就点什么。
editor-hint-size = 超出最后一格的东西会被去掉。
editor-hint-world = 给你的棋盘选一个场景。
editor-hint-world-overruled = 把“设置”里的“场景”改成“跟随棋盘”就能看到。
editor-hint-line-up = 把四个圆圈拖到棋盘格的四个角，再点“旋转”，让1对准第一格。
editor-last-is-finish = 最后一格是终点，别的东西不能从那里开始。
editor-blocked = 谁也过不了标出的格子。移开或擦掉一条小蛇吧。
editor-loop = 标出的小蛇和梯子会一直转圈。移开或擦掉一个吧。
editor-a-game = 玩一局
editor-unplayable = 还不能玩
editor-kept-unfinished = “{ $board }”还不能玩，先放在“棋盘”里，标为“未完成”。
editor-square = { $cell }：{ $things }
editor-start = 起点
editor-corner = 第{ $number }个角，共4个

keys-letters =
    abcdefghijklmnopqrstuvwxyz-
    àáâãäåæçèéêëìíîïñòóôõöøùúüýÿœß
    1234567890'.!&čćđěğłńřśšşžż
keys-erase = 删除
keys-shift = 大写字母
keys-more = 更多字母
keys-space = 空格
keys-done = 完成

play-get-ready = 准备啦！
play-goal = 谁先到{ $last }谁就赢！
play-goal-of-the-rest = 下一个到{ $last }的是谁？
play-goal-of-one = 加油，走到{ $last }！
play-roll = 掷骰子
play-enter-roll = 请掷真骰子
play-rolled-face = 我掷出{ $face }点
play-confirm-face = 走{ $face }格
play-confirm-faces = { $first }和{ $second }
play-hop-to = 跳到{ $cell }
play-land-on = 走到{ $cell }
play-help-me = 帮帮我
play-rolling = { $name }正在掷…
play-pick-a-die = 选一颗骰子
play-die = 骰子
play-first-die = 第一颗骰子
play-second-die = 第二颗骰子
play-option = { $die }：{ $outlook }
play-lead-in = { $roll }{"  ·  "}{ $cause }
play-chance = { $percent }%
play-chance-estimated = ~{ $percent }%
play-chance-tiny = <1%
play-chance-huge = >99%
play-well-done = { $name }，真棒！
play-well-done-all = 大家真棒！
play-to-the-party = 去派对啦！
play-old-game-kept = 没玩完的棋局保存在菜单的“以前的棋局”里。

won-play-again = 再来一局
won-change-players = 更换玩家
won-keep-playing = 接着玩
won-place = { $name }：{ $place }
won-award = { $name }：{ $award }。{ $reason }
won-story = 回顾
won-new = 新！
won-gift = { $name }得到了新装扮：{ $things }。
story-title = 本局回顾
story-working = 正在计算…
story-chances = 从第一次到最后一次掷骰的胜率
story-turning-point =
    { $deed ->
        [ladder] 转折点：第{ $roll }次掷骰，{ $name }从{ $from }爬到{ $to }，{ $winner }的胜率从{ $before }变为{ $after }。
        [snake] 转折点：第{ $roll }次掷骰，{ $name }从{ $from }滑到{ $to }，{ $winner }的胜率从{ $before }变为{ $after }。
        [stay] 转折点：第{ $roll }次掷骰，{ $name }留在{ $to }，{ $winner }的胜率从{ $before }变为{ $after }。
       *[walk] 转折点：第{ $roll }次掷骰，{ $name }从{ $from }走到{ $to }，{ $winner }的胜率从{ $before }变为{ $after }。
    }
story-start = 开始
story-roll = 第{ $roll }次
story-luck-caption = 爬梯和被咬
story-luck = { $name }：爬梯{ $ladders }次，被咬{ $bites }次
story-face = { $face }点出现了{ $times }次
story-rolled = 实际掷出
story-fair-die = 理论上各{ $each }次
story-replay = 种子 { $seed }
story-replay-with-dice = 种子 { $seed }，接在指定的点数之后

menu-title = 菜单
menu-resume = 继续
menu-voice = 朗读
menu-say-again = 再说一遍
menu-restart = 重来
menu-finish = 现在结束
menu-finish-title = 现在就结束这局吗？
menu-finish-body = 不管走到哪儿，大家都会被接去参加派对。
menu-quit = 退出
menu-quit-title = 要退出游戏吗？
menu-game-is-saved = 这一局已保存，以后可以继续玩。
menu-nothing-lost = 什么都不会丢失。
menu-confirm-title = 要开始新游戏吗？
menu-confirm-body = 上一局还没玩完，它会保存在菜单的“以前的棋局”里。
menu-confirm-yes = 开新局
menu-confirm-no = 返回
menu-how-to-play = 怎么玩
menu-controls = 点“掷骰子”或骰子，按空格键或手柄的 A 键，都能掷骰子。
menu-controls-two-dice = 点“掷骰子”，按空格键或手柄的 A 键，都能掷骰子。选的时候，点骰子或它的格子，也可以按数字键。
menu-controls-team = 点“掷骰子”，按空格键或手柄的 A 键，都能掷骰子。选的时候，点朋友或对应的格子。

settings-title = 设置
settings-theme = 场景
settings-boards-world = 跟随棋盘
settings-speed = 速度
settings-relaxed = 悠闲
settings-normal = 正常
settings-fast = 快速
settings-instant = 瞬间
settings-sound = 声音
settings-music = 音乐
settings-mute = 静音
settings-quieter = 调小
settings-louder = 调大
settings-volume = 音量{ $percent }%
settings-reduced-motion = 减少动画
settings-show-chances = 显示胜率
settings-full-screen = 全屏
access-title = 无障碍
access-seeing = 视觉
access-pressing = 操作
access-hearing = 听觉
access-contrast = 高对比度
access-contrast-dark = 深色对比
access-close-view = 近景
access-text-size = 文字大小
access-text-percent = 文字{ $percent }%
access-one-switch = 单开关
access-two-switches = 双开关
access-one-switch-explained = 选项会轮流亮起。按任意键、按钮或点一下屏幕，就能选中亮着的那个。
access-two-switches-explained = 按空格键或点屏幕左边，下一个选项就会亮起。按 Enter 或点屏幕右边，就能选中它。
access-pace = 选择时间
access-seconds = { $seconds }秒
access-effects = 音效
access-less = { $what }：减少
access-more = { $what }：增加
settings-on = 开
settings-off = 关

records-looking = 正在查找…
records-wins = { $games }局赢了{ $wins }局
records-team-wins = 合作赢了{ $wins }局
records-sticker =
    { $times ->
        [1] { $award }
       *[other] { $award }，{ $times }次
    }
records-earlier = 以前的棋局
records-no-earlier = 没玩完的棋局会在这里等你。
records-game = { $board }，{ $age }
records-continue-game = 继续第{ $number }局
records-delete-game = 删除第{ $number }局
records-delete-title = 删除这一局？

print-title = 打印棋盘
print-kit = 整套游戏
print-board-only = 只要棋盘
print-what = 打印内容
print-paper = 纸张
print-paper-name =
    { $id ->
        [a3] A3
        [letter] Letter
       *[a4] A4
    }
print-low-ink = 省墨
print-kit-hint = PDF 里有棋盘、可剪下的棋子、可折叠的骰子和规则。
print-board-hint = 把棋盘保存成文件，打印出来在纸上玩。
print-saved = 已保存为 { $file }
print-open = 打开
print-not-opened = 这台电脑上没有程序能打开 { $file }
print-not-drawn = 未能保存：{ $cause }
print-failed = 无法把棋盘保存到 { $folder }：{ $cause }

crash-no-display = 没有可用来打开窗口的显示器；用 `snl play` 可以在终端里玩同样的游戏
crash-no-graphics = 没有可用的图形设备：窗口需要 Vulkan、DirectX 12 或 Metal 驱动程序；用 `snl play` 可以在终端里玩同样的游戏
crash-logged = 抱歉，游戏意外停止了。棋局已保存：请重新启动，再点“继续”。详情见 { $log }
crash-not-logged = 抱歉，游戏意外停止了。数据文件夹无法写入，所以没有日志，棋局也可能没有保存。
crash-last-time = 游戏上次意外停止了，棋局已保存。详情见 { $log }
crash-started-again = 图形设备已重置，游戏已从刚才的地方继续。

share-title = 分享
share-hint = 扫描二维码，或发送链接。两者都包含整个棋盘。
share-too-long = 这个棋盘太长，放不进二维码。请发送链接。
share-photo-stays = 不包含照片。
share-needs-site = 要生成链接，请输入游戏的网址。
share-site = 游戏的网址
share-copy = 复制链接
share-copied = 链接已复制。
share-not-copied = 无法复制链接。
link-paste = 粘贴链接
link-none = 没有可粘贴的棋盘链接。请先复制一个。
link-damaged = 这个链接已损坏或不完整，无法打开棋盘。请重新索取。
link-too-long = 这个链接太长，不是棋盘的链接。
link-bad-board = 这个链接里的棋盘无法使用：{ $reason }
link-not-made = 这张棋盘还不能玩，所以没有链接：{ $reason }

browser-cannot-save = 浏览器的存储空间已满或已关闭。你仍然可以玩，但棋局可能无法保存。
browser-keeps-boards = 你的棋盘保存在这个浏览器里。要存到别处，请保存副本。
page-loading = 正在加载游戏
page-needs-webgl = 这个浏览器无法显示游戏，因为 WebGL 2 不存在或已关闭。请换用较新的浏览器，或打开图形加速。
page-not-loaded = 无法加载游戏。请检查网络，或换用较新的浏览器。
page-stopped = 抱歉，游戏停止了。重新启动即可继续。
page-again = 重新启动

room-update-game = 游戏比服务器旧：请更新这台设备上的游戏
room-update-server = 服务器比游戏旧：请服务器的管理员更新它
room-bad-message = 这台设备和服务器无法理解对方
room-too-large = 棋盘太大，房间最多容纳 { $most } kB
room-too-fast = 尝试次数太多：请稍等再试
room-too-many-rooms = 服务器没有空间再开房间了
room-too-many-connections = 服务器现在连接太多
room-cannot-store = 服务器无法保存棋局
room-damaged = 服务器无法读取这个房间的文件
room-not-your-server = 只有提供这个网页的电脑才能在那里开房间
room-seat-in-use = 那个座位有人在玩
room-seat-moved = 房主把你的座位给了另一台设备
room-opened-elsewhere = 这一局已在另一个窗口打开，会在那里继续
room-unknown = 没有这个房间：请检查链接，或者要一个新的
room-full = 座位不够：一个房间有 { $most } 个
room-removed = 房主把你移出了房间
room-closed = 房间已关闭
room-unplayable = 这样的棋盘、规则和玩家无法开始游戏
room-not-allowed = 现在不能这样做
room-unreachable = 无法连接 { $address }：{ $reason }
room-no-answer = 没有回应
room-no-network = 这台电脑没有连接网络
room-interrupted = { $reason }。正在重试。
room-back = 连接已恢复
flag-room-rolls = 房间里只有服务器掷骰子，所以不能使用 { $flag }
flag-bad-address = 服务器地址类似 https://example.org 或 192.168.1.5:8080
flag-bad-link = 房间链接由地址、# 和十二位代码组成
flag-bad-listen = 请给出数字地址和端口，例如 127.0.0.1:8080
serve-cannot-listen = 无法在 { $address } 上监听：{ $reason }
serve-cannot-save = 无法在 { $folder } 中保存房间：{ $reason }
serve-folder-in-use = 另一个服务器正在使用 { $folder } 中的房间
serve-not-a-site = { $folder } 不是网页版游戏的文件夹：里面没有 index.html
room-invitation = 房间已开。其他人加入请用：snl play --join "{ $link }"
room-way-back = 你的座位已保留。要回来请用：snl play --join "{ $link }"
room-empty = 还没有人入座。
room-lobby = 等待游戏开始。房间里有：{ $players }
room-waiting = 正在等{ $name }……
room-away = 正在等{ $name }，对方已掉线……
room-keys-lobby = （s 立即开始，r 名字 移出，who 谁在这里，door 开关门，q 退出）
room-keys-away = （c 让电脑代玩，r 名字 移出，who 谁在这里，door 开关门，f 结束本局，q 退出）
room-keys-playing = （r 名字 移出，who 谁在这里，door 开关门，f 结束本局，q 退出）
room-keys-visitor = （g 名字 同意，r 名字 请对方离开）
room-no-such-guest = 没有叫这个名字的玩家。
ask-play-again = 再玩一局吗（y 或 n）？[n]
serve-listening = 房间服务已开启：{ $url }
serve-no-site = 这个服务器有房间，但没有网页版游戏。只有已安装的游戏才能加入。
serve-other-origin = 这个服务器的房间不对其他网站的页面开放。可以用 --allow-origin 启动它。

together-cannot = 无法一起玩：{ $reason }。
together-title = 一起玩
together-invite = 别人用自己的手机、平板或电脑加入你的游戏。
together-join = 有人给你发来了游戏链接。
invite-title = 邀请
invite-opening = 正在开房间……
invite-at-home = 用连着同一个Wi-Fi的手机或平板扫描二维码，或打开链接。
invite-far = 扫描二维码，或把链接发给任何人。
invite-no-site = 只有已安装的游戏能加入。在“一起玩”里选“加入”，再输入这个链接。
invite-far-away = 远方的人……
server-title = 邀请远方的人
server-hint = 和远方的人玩，房间要放在服务器上。任何人都能用“snl serve”开一个。
server-address = 服务器地址
server-at-home = 在家里
join-title = 加入
join-hint = 粘贴收到的链接，或照着另一个屏幕输入。
join-hint-number = 加入班级，请输入班级号。
join-hint-address = 加入班级，请先输入地址，再输入班级号。
join-link = 链接或班级号
lobby-waiting = 等待开始……
lobby-connecting = 正在连接……
lobby-joined = { $name }加入了。
lobby-next-game = 你将参加下一局。
lobby-no-real-die = 在房间里不能用真骰子。
lobby-only-watch = 只观看
lobby-away = { $name }已掉线
lobby-stand-in = 让电脑替{ $name }玩
lobby-remove = 移出
lobby-remove-named = 移出{ $name }
lobby-remove-body = 没下完的棋由电脑接着下。
lobby-leave = 离开
lobby-leave-title = 离开房间？
lobby-seat-kept = 座位会为你保留。按“继续”就能回来。
lobby-link-leads-back = 只要房间还开着，就能用链接回来。
lobby-ends-for-all = 所有人正在玩的这一局都会结束。
lobby-players-here = 这里的玩家
lobby-close = 关闭房间
lobby-close-body = 所有人的房间都会关闭。
lobby-stands-in = 电脑正在替{ $name }玩
lobby-stood-in = 欢迎回来！你不在的时候，电脑替你玩了。
lobby-computer-wins = 电脑替{ $name }赢啦！
lobby-you-are-in-charge = 房主不在，回来之前由你做主。
lobby-full = 房间满了，你正在观看。
lobby-still-trying = 还连不上房间，正在重试。
lobby-still-trying-at-home = 还连不上房间。请和房主用同一个Wi-Fi；如有提示，请允许访问本地网络。
invite-nobody-yet = 还没人来？大家要连这个Wi-Fi，这台电脑的防火墙也要允许端口 { $port }。
arrival-invited-by = { $name }邀请你来玩
arrival-invited = 有人邀请你来玩
arrival-your-name = 你的名字
arrival-is-this-you = 你刚才在玩吗？
arrival-i-am = 我是{ $name }
arrival-someone-else = 其他人
arrival-asking = 正在向房主要回你的座位……
arrival-door-closed = 门关着
arrival-knock = 敲门
arrival-waiting = 正在等房主让你进去……
visitors-title = 谁在这里
visitor-unnamed = 访客{ $number }
visitor-asks-for-seat = { $name }想要回座位
visitor-at-the-door = { $name }在门口
visitor-watching = { $name }正在观看
visitor-give-seat = 给座位
visitor-give-seat-of = 给出{ $name }的座位
visitor-let-in = 请进
visitor-send-away = 请{ $name }离开
door-close = 关门
door-open = 开门
door-is-open = 有链接的人都能进来。
door-is-closed = 门关着。新来的人要等你同意才能进来。
react-title = 说句话
react-hello = 你好！
react-well-done = 真棒！
react-uh-oh = 哎呀！
react-ha-ha = 哈哈！
react-said = { $name }：{ $words }

sheet-title = 你自己的题目
sheet-invitation = 用现成的就行：表格，为 Kahoot、Blooket 或 Wayground 做的测验，或者单词表。每道题都会先给你过目。
sheet-paste = 粘贴单元格
sheet-nothing-to-paste = 没有可粘贴的内容。请先在表格里复制单元格。
sheet-check = 打勾的答案都对吗？
sheet-doubt = 请检查：{ $cause }。
sheet-left-out-count = 有{ $count }行无法出题，已略过，排在这里的最前面。
sheet-code-page = 文字是按 { $name } 编码读取的。如果有乱码，请另存为 CSV UTF-8。
sheet-left-out = 已略过{ $cause }
sheet-right = 正确答案：{ $answer }
sheet-use = 使用{ $count }道题
sheet-columns = 各列
sheet-column = { $column } 列
sheet-sheet = 工作表
sheet-first-row = 第一行

sheet-heading = 表头
sheet-role-question = 题目
sheet-role-answer = 正确答案
sheet-role-wrong = 错误答案
sheet-role-choice = 选项
sheet-role-explanation = 解析
sheet-role-unused = 不使用

sheet-key-text = 就是答案本身
sheet-key-letter = 是选项的字母
sheet-key-from-one = 1表示第一个选项
sheet-key-from-zero = 0表示第一个选项

class-no-such-number = 现在没有这个号码的班级：请检查号码，或请老师开门
class-too-many-numbers = 这个网络输错号码的次数太多：请扫描二维码，或等三分钟
class-door-closed = 班级的门关着：请老师开门
class-full = 班级满了：最多容纳{ $devices }台设备和{ $children }个孩子
class-finished = 这节课已经结束
class-removed = 老师把你移出了班级
class-no-questions = 课程需要有题目
class-bad-name = 名字需要1到{ $most }个字
class-name-taken = 已经有别的孩子叫这个名字了
class-needs-names = 班级只接受玩家：请用 --player 给出每个孩子的名字
class-report-not-written = 无法写入 { $file }：{ $reason }
class-invitation =
    班级已开。学生请打开 { $link }
    或输入地址 { $address } 和班级号 { $number }。
class-keys = （table 表格，pause 暂停，door 开关门，easier 名字 降低难度，rename 名字 新名字 改名，remove 名字 移出，f 下课）
class-joined = { $name }加入了。
class-no-such-child = 没有叫这个名字的孩子。
class-gets-easier = { $name }会拿到更简单的题目。
class-gets-usual = { $name }会拿到平常的题目。
class-door-is-open = 门开着。
class-door-is-closed = 门关着。
class-is-paused = 课程暂停了。
class-resumed = 继续上课。
class-is-finished = 下课了。
class-playing-offline = 游戏继续，答题记录稍后发送：{ $reason }
class-way-back = 班级还开着。运行同一条命令就能回去。
class-not-finished = 无法通知服务器课程已结束：请运行同一条命令，收取最后的答题记录
class-answers-missing = 有些设备没有及时回应，可能缺少它们最后的答题记录
class-answers-unsent = 还有{ $count }条答题记录没有发送：请运行同一条命令来发送
class-mistake =
    { $count ->
        [1] { $given }
       *[other] { $given }（{ $count }次）
    }
class-most-missed = 错得最多
class-csv-name = 名字
class-csv-mistakes = 错误答案
class-csv-answer = 答案
class-csv-all-right = 全班答对
class-csv-all-wrong = 全班答错
class-csv-all-mistakes = 全班错误答案
class-table-in-use = 这个班级已在另一个窗口打开。
lesson-too-large = 这个课程太大，放不进链接。
lesson-too-many-questions = 这张表太长，放不进链接。它有{ $count }道题，链接只能放下前{ $most }道。
lesson-link-damaged = 这个链接已损坏或不完整，无法打开课程。请重新索取。
lesson-unplayable = 这个链接里的课程无法开始。
lesson-damaged = 有一个课程已损坏（{ $detail }）。
lesson-newer = 有一个课程来自更新版本的游戏。
lesson-count = { $count }个课程
lesson-opened = 下一局是这个课程：{ $lesson }
lesson-share-hint = 扫描二维码，或发送链接。两者都包含棋盘、规则和题目，不会向任何人报告结果。
lesson-too-long-for-a-code = 这个课程太长，放不进二维码。请发送链接。

class-title = 班级
class-lesson = { $board }：{ $questions }
class-explained = 每台平板各玩各的，你会得到一张汇总答题情况的表格。
class-choose-questions = 请先在“学一学”里给所有人选同样的题目。
class-start = 开始上课
class-send-home = 带回家
class-earlier-table = { $lesson }的表格，{ $age }
class-earlier-lesson = 再用一次：{ $lesson }
class-delete = 删除：{ $what }
class-delete-title = 永久删除吗？
class-cannot = 班级出了问题：{ $reason }
class-how-to-join = 扫描二维码。或者打开这个地址，在“一起玩”里选“加入”，再输入班级号。
class-how-to-join-installed = 在已安装的游戏里，按“一起玩”和“加入”，再输入这个地址和班级号。
class-head-count =
    { $count ->
        [0] 还没有人来
       *[other] { $count }个孩子
    }
class-right-answers =
    { $count ->
        [0] 一起往上爬！
       *[other] 答对{ $count }题！
    }
class-goal-reached = 全班到达城堡啦！
class-pause = 全班暂停
class-children = 学生
class-table = 表格
class-finish = 下课
class-finish-title = 现在下课吗？
class-finish-body = 每一局都会以派对结束。表格会留给你。
class-comes-back = 再次打开游戏时，没上完的课会继续。
class-table-is-private = 表格会显示每个孩子的错误。请确保学生看不到这个屏幕。
class-show = 显示
class-by-child = 按学生
class-by-question = 按题目
class-no-answers = 还没有答题记录。
class-reopen = 重新打开班级，收取迟到的答题记录
class-name = 名字
class-easier = 简单些的题目
class-remove-body = 没下完的棋由电脑接着下。答题记录会留在表格里。
class-how-many = 你们有几个人？
class-type-names = 输入每个孩子的名字。
class-listen = 该听老师讲啦
