### Snakes and Ladders in Bengali. Model-made; no native speaker has reviewed it.
### en.ftl says what each message is for.

game-title = সাপলুডু

language-name = বাংলা
language-direction = ltr
language-title = ভাষা
language-unknown = { $typed } নামে কোনো ভাষা নেই; আছে { $tags }
language-file-faulty =
    { $count ->
        [1] { $file } অনুবাদের { $line } নম্বর লাইন বাদ গেছে: { $reason }।
       *[other] { $file } অনুবাদের { $line } নম্বর লাইন বাদ গেছে: { $reason }। এতে মোট { $count }টা ভুল আছে।
    }
language-bad-syntax = এটা menu-quit = Quit ধরনের বার্তা নয়, অথবা একটা বন্ধনী বাদ পড়েছে
language-no-such-message = খেলায় { $id } নামে কোনো বার্তা নেই
language-no-such-argument = ওই বার্তায় { $argument } দেওয়া হয় না
language-file-unused = { $file } অনুবাদটা ব্যবহার হচ্ছে না: { $reason }।
language-file-too-large = এটা { $megabytes } MB ছাড়িয়ে গেছে
language-file-bad-name = এর নাম হতে হবে কোনো ভাষার কোড, যেমন nl.ftl

desktop-kind = বোর্ডের খেলা
desktop-comment = মই বেয়ে ওঠো, সাপকে ফাঁকি দাও
desktop-keywords = ছক্কা;পরিবার;শিশু;লুডু;লুডো;সাপলুডো;সাপ;মই;সিঁড়ি;

list-comma = { $list }, { $next }
list-and = { $list } আর { $last }
list-sentences = { $list }। { $next }
list-paragraph = { $list } { $next }
list-full-stop = { $sentence }।

game-starting = খেলা শুরু হচ্ছে। সব গুটি 0 নম্বর ঘরে।
game-resuming = এসো, আবার খেলি! খেলা যেখানে থেমেছিল, সেখান থেকেই চলবে।
game-standing = { $name } আছে { $cell } নম্বরে

name-player = খেলোয়াড় { $number }
name-computer = কম্পিউটার
name-numbered = { $name } { $number }
name-first-steps = হাঁটি হাঁটি
name-bunny-hop = খরগোশের লাফ
name-coral-reef = প্রবালপুরী
name-star-voyage = তারার দেশে
name-jungle-trek = গহিন বনে
name-surprise = চমক
name-own-board = আমার বোর্ড
name-own-copy = আমার { $board }

name-invisible = (নাম নেই)
name-cut-short = { $start }…{ $end }

# No ending is attached to a name or a square's number: its form depends on the last sound.
move-turn = এবার খেলবে { $name }
move-rolled = { $name } পেল { $face }
move-rolled-two = { $name } পেল { $first } আর { $second }
move-chose = { $name } বেছে নিল { $face }
move-walked = { $from } + { $face } = { $to }
move-passed = { $from } + { $face } দিয়েই { $last } ছোঁয়া যায়
move-bounced = বেশি পড়েছে: { $last } ছুঁয়ে ফিরল { $to } নম্বরে
move-needs-exact = বেশি পড়েছে: ঠিক { $face } চাই
move-needs-entry = শুরু করতে { $face } চাই
move-sent-home = তিনবার ছয়! আবার শুরুতে
move-ladder = মই! { $from } থেকে { $to }
move-snake = সাপ! { $from } থেকে { $to }
move-snake-to-the-start = সাপ! { $from } থেকে আবার শুরুতে
move-miss-turn = এক দান বাদ!
move-roll-again = আবার চালো!
move-missed = { $name } এবার দান পাবে না
move-square-rolls-again = { $name } আবার চালবে
move-words = “{ $words }”
move-now-on = এখন { $cell } নম্বরে
move-still-on = এখনো { $cell } নম্বরেই
move-bumped = গুটি কাটা গেল! { $names } আবার শুরুতে
move-rolls-again = ছয়! { $name } আবার চালবে
move-winner = { $name } জিতেছে!
ending-team-home = সবাই বাড়ি পৌঁছেছে!
ending-nightfall = রাত হয়ে গেল। আবার খেলি?
ending-early = সবাই দারুণ খেলেছ!

team-goes = { $name } এগোচ্ছে
team-helps = { $name } সাহায্য করল, { $friend } এগোল
team-hourglass = টিক টিক! সময় বয়ে যায়
team-day-left = রাত হতে আর { $rolls } চাল
team-goal = রাতের আগে বাড়ি চলো!
team-who-goes = কে যাবে?
team-who-goes-name = { $name }, কে যাবে?
team-move = { $name } যাক
team-choose = বেছে নাও: { $name }
team-option = { $name }: { $outlook }
team-is-home = { $name } বাড়ি পৌঁছেছে!
team-home = রাতের আগেই বাড়িতে!
team-lanterns = ওই আসছে লণ্ঠন
team-good-night = শুভ রাত্রি!

question-for-ladder = { $name }, উত্তর দিয়ে মই বেয়ে ওঠো!
question-for-snake = { $name }, উত্তর দিয়ে সাপকে ফাঁকি দাও!
question-for-star = { $name }, উত্তর দিয়ে তারা জেতো!
question-for-fun = { $name }, এই নাও তোমার প্রশ্ন!
question-dots = কয়টা ফোঁটা?
question-dots-counted = ফোঁটা: { $count }
question-sum = { $first } যোগ { $second } কত হয়?
question-product = { $first } গুণ { $second } কত হয়?
question-difference = { $first } বিয়োগ { $second } কত হয়?
question-quotient = { $first } ভাগ { $second } কত হয়?
question-read-out = { $question } { $choices }, নাকি { $last }?
question-right = ঠিক বলেছ!
question-wrong = ভালো চেষ্টা করেছ! উত্তর { $answer }
question-ladder-missed = এবার ওঠা হলো না
question-snake-escaped = যাক! সাপ ছেড়ে দিল
stars-count = তারা: { $most }টার মধ্যে { $stars }টা
stars-charm = সাপ ঠেকানোর কবচ: তৈরি
stars-charm-made = পাঁচটা তারায় একটা কবচ!
stars-charm-spent = কবচে কাজ হলো! সাপ ছেড়ে দিল
question-score =
    { $asked ->
        [0] { $name } কোনো প্রশ্ন পায়নি
       *[other] { $name }: { $asked }টার মধ্যে { $right }টা ঠিক
    }
question-correction = { $given } নয়, { $answer }

questions-dots = ফোঁটা গোনো
questions-sums = { $most } অবধি যোগ
questions-minus = বিয়োগ: 0-{ $most }
questions-times = নামতা { $tables }
questions-divide = { $tables } দিয়ে ভাগ
questions-dividing = ভাগ
questions-tables = নামতা
questions-all-tables = সব
questions-times-tables = নামতা
questions-own = ফাইল থেকে

progress-title = অগ্রগতি
progress-save = CSV হিসেবে সেভ করো
progress-saved = ছকটা সেভ হয়েছে: { $file }
progress-tally = ঠিক: { $right }, ভুল: { $wrong }
progress-none = এখনো কেউ কোনো প্রশ্নের উত্তর দেয়নি। যাদের নাম আছে, তাদের অগ্রগতি রাখা হয়।
progress-known = জানে
progress-learning = শিখছে
progress-missed = পারেনি
progress-counts = জানে: { $known }, শিখছে: { $learning }, পারেনি: { $missed }
progress-topic = { $topic }: { $all }টার মধ্যে { $known }টা জানে
progress-hardest = কঠিন লাগে
csv-separator = ,
csv-player = খেলোয়াড়
csv-question = প্রশ্ন
csv-right = ঠিক
csv-wrong = ভুল
csv-status = অবস্থা

count-hop =
    { $from ->
        [0] 1 থেকে শুরু করে { $steps } ঘর গোনো
       *[other] { $from } থেকে আরও { $steps } ঘর গোনো
    }
count-hops-left =
    { $steps ->
        [1] আর এক লাফ
       *[other] আর { $steps } লাফ
    }
count-hop-hint = ওটা নয়। { $cell } খোঁজো
count-hop-help = গোল দাগের ভেতরে { $cell }। চাপো!
count-point = কোন ঘরে থামবে?
count-point-sum = { $from } + { $face }। কোন ঘরে থামবে?
count-point-tip = { $from } থেকে আরও { $steps } ঘর গোনো
count-point-hint = উঁহু। { $from } থেকে আরও { $steps } ঘর গোনো
count-point-help = আমার সঙ্গে গোনো: { $cells }
count-well-done = শাবাশ!

voice-hello = হ্যালো! খেলায় কী হচ্ছে, আমি তোমাকে বলে দেব।
voice-gives-way = মনে হচ্ছে স্ক্রিন রিডার চলছে, তাই কণ্ঠ বন্ধ। তবু শুনতে চাইলে “কণ্ঠ” চাপো।
voice-not-in-this-language = কণ্ঠ বন্ধ, কারণ এই ডিভাইসে এই ভাষার কোনো কণ্ঠ নেই। এর স্পিচ সেটিংসে একটা যোগ করো।
voice-missing = কণ্ঠ বন্ধ, কারণ এই কম্পিউটারে কথা বলার কোনো কণ্ঠ নেই। সিস্টেমের স্পিচ সেটিংসে একটা যোগ করো।
voice-missing-on-linux = কণ্ঠ বন্ধ, কারণ কোনো স্পিচ সার্ভিস পাওয়া যায়নি। speech-dispatcher আর তার espeak-ng কণ্ঠ ইনস্টল করো।
voice-broken = কণ্ঠ বন্ধ, কারণ কম্পিউটারের স্পিচ সার্ভিস সাড়া দিচ্ছে না। “কণ্ঠ” চেপে আবার চালু করো।

questions-fault = { $file }: { $cause }
questions-fault-on-line = { $file }, লাইন { $line }: { $cause }
questions-pasted = পেস্ট করা প্রশ্ন
questions-on-line = লাইন { $line }: { $cause }
questions-spreadsheet = এই স্প্রেডশিট নষ্ট, লক করা, বা এমন ধরনের যা খেলাটা পড়তে পারে না। এটা খুলে Save As চাপো, তারপর CSV, XLSX বা ODS বেছে নাও
questions-not-text = এটা সাধারণ টেক্সট নয়, বা BOM চিহ্ন ছাড়া UTF-16। প্রশ্নগুলো স্প্রেডশিট থেকে CSV UTF-8 হিসেবে সেভ করো
questions-too-big-unpacked = আনজিপ করলে এটা { $megabytes } MB ছাড়িয়ে যায়; প্রশ্নের ফাইল এর চেয়ে বড় হতে পারে না
questions-too-wide = এতে { $columns }টার বেশি কলাম আছে; প্রশ্নের ফাইলে এত কলাম থাকতে পারে না
questions-too-big = এটা { $megabytes } MB ছাড়িয়ে গেছে; প্রশ্নের ফাইল এর চেয়ে বড় হতে পারে না
questions-too-many = এতে { $rows }টার বেশি সারি আছে; প্রশ্নের ফাইলে এত সারি থাকতে পারে না
questions-none = এতে কোনো প্রশ্ন নেই। প্রতি সারিতে চাই একটা প্রশ্ন, তারপর তার উত্তর
questions-open-quote = একটা উদ্ধৃতিচিহ্ন বন্ধ করা হয়নি
questions-no-question = এই সারিতে কোনো প্রশ্ন নেই
questions-no-answer = { $written } প্রশ্নের উত্তর নেই
questions-title-or-no-answer = { $written } প্রশ্নের উত্তর নেই। এটা শিরোনাম হলে এর নিচে কলামের নাম লেখো: প্রশ্ন, উত্তর
questions-no-wrong = { $written } প্রশ্নে দেখানোর মতো কোনো ভুল উত্তর নেই। পরের কলামে একটা লেখো, বা অন্য উত্তরের একটা প্রশ্ন যোগ করো
questions-long-question = প্রশ্নে বড়জোর { $most }টা অক্ষর থাকতে পারে
questions-long-answer = উত্তরে বড়জোর { $most }টা অক্ষর থাকতে পারে
questions-not-a-choice = সঠিক উত্তর দেওয়া আছে { $written }, যা বিকল্পগুলোর মধ্যে নেই
questions-date = স্প্রেডশিট { $cell } সেলটাকে তারিখ বা সময় বানিয়ে ফেলেছে: { $written }। সেলের ফরম্যাট টেক্সট করে আবার লেখো
questions-formula = { $cell } সেলের সূত্রের ফল { $written }
questions-changed = তুমি দেখে নেওয়ার পরে এটা বদলে গেছে। আবার খোলো

questions-doubt-no-answer = কোনো কলামই সঠিক উত্তর হিসেবে চিহ্নিত নেই
questions-doubt-column = কলাম { $column } কীসের, তা স্পষ্ট নয়
questions-doubt-two-answers = কলাম { $first } আর { $second }, যেকোনোটাই সঠিক উত্তর হতে পারে
questions-doubt-key = কলাম { $column } একাধিকভাবে সঠিক উত্তর বোঝাতে পারে
questions-doubt-sheets = { $first } আর { $second }, যেকোনো শিটেই প্রশ্নগুলো থাকতে পারে
questions-doubt = { $cause }। ফাইলটা খেলার উইন্ডোতে খোলো, সেখানে জিজ্ঞেস করা হবে; অথবা একটাই শিট রেখে কলামের নাম লেখো: প্রশ্ন, উত্তর, ভুল উত্তর

questions-heading-question = প্রশ্ন, প্রশ্নাবলি, প্রশ্নাবলী, প্রশ্নমালা, প্রশ্নসমূহ
questions-heading-answer = উত্তর, উত্তরমালা, উত্তরসমূহ, জবাব
questions-heading-right = সঠিক, ঠিক, সঠিক উত্তর, ঠিক উত্তর
questions-heading-choice = বিকল্প, অপশন
questions-heading-wrong = ভুল, বেঠিক
questions-heading-explanation = ব্যাখ্যা
questions-heading-term = শব্দ, বাংলা, ইংরেজি
questions-heading-definition = অর্থ, সংজ্ঞা, অনুবাদ
questions-heading-number = ক্রম, ক্রমিক, নং
questions-heading-other = নোট, টীকা, মন্তব্য, ইঙ্গিত, সংকেত, বিষয়, অধ্যায়, বিভাগ, স্তর, নম্বর, মান, পয়েন্ট, সময়, ধরন, ছবি, কাঠিন্য, ট্যাগ, শ্রেণি

questions-example-name = পশুপাখির প্রশ্ন
questions-example =
    পশুপাখি: সাপলুডুর প্রশ্ন
    প্রশ্ন | উত্তর | ভুল উত্তর | ভুল উত্তর
    মাকড়সার কয়টা পা? | 8 | 6 | 10
    ব্যাঙাচি বড় হয়ে কী হয়? | ব্যাঙ | মাছ | হাঁস
    এদের মধ্যে কে উড়তে পারে? | বাদুড় | পেঙ্গুইন | উটপাখি
    তিমি একরকম মাছ। সত্যি না মিথ্যা? | মিথ্যা | সত্যি
    মৌমাছি কী বানায়? | মধু | দুধ | রেশম
    তিনটা হাঁস সাঁতার কাটছে, আরও দুটো এল। এখন কয়টা হলো? | 5 | 4 | 6
    কে নিজের বাড়ি পিঠে নিয়ে চলে? | শামুক | কেঁচো | জোঁক
    বিড়াল কীভাবে ডাকে? | মিউ মিউ
    কুকুর কীভাবে ডাকে? | ঘেউ ঘেউ
    গরু কীভাবে ডাকে? | হাম্বা হাম্বা
    কাক কীভাবে ডাকে? | কা কা
    সাপের কয়টা পা? | 0 | 2 | 4

place-taken =
    { $place ->
        [1] { $name } প্রথম হয়েছে!
        [2] { $name } দ্বিতীয় হয়েছে!
        [3] { $name } তৃতীয় হয়েছে!
       *[4] { $name } চতুর্থ হয়েছে!
    }
place-short =
    { $place ->
        [1] প্রথম
        [2] দ্বিতীয়
        [3] তৃতীয়
       *[4] চতুর্থ
    }

award-most-ladders = মইয়ের তারকা
award-most-ladders-reason =
    { $ladders ->
        [1] একটা মই বেয়ে উঠেছে
       *[other] { $ladders }টা মই বেয়ে উঠেছে
    }
award-longest-climb = আকাশছোঁয়া
award-longest-climb-reason = একবারে { $squares } ঘর ওপরে
award-longest-slide = সুড়ুৎ ওস্তাদ
award-longest-slide-reason = পিছলে নেমেছে { $squares } ঘর
award-most-snakes = সাপের বন্ধু
award-most-snakes-reason =
    { $snakes ->
        [1] একটা সাপের পিঠে চড়েছে
       *[other] { $snakes }টা সাপের পিঠে চড়েছে
    }
award-best-comeback = দারুণ লড়াই
award-best-comeback-reason = { $squares } ঘরের ফারাক কমিয়েছে
award-most-sixes = ছয়ের জাদু
award-most-sixes-reason = { $sixes } বার ছয় পেয়েছে
award-most-steps = তিড়িং বিড়িং
award-most-steps-reason = { $squares } ঘর লাফিয়েছে
award-longest-lead = সবার আগে
award-longest-lead-reason = { $rolls } চাল এগিয়ে ছিল
award-no-snakes = সাপকে ফাঁকি
award-no-snakes-reason = কোনো সাপ ধরতে পারেনি
award-good-sport = হাসিমুখ
award-good-sport-reason =
    { $rolls ->
        [0] কী সুন্দর অপেক্ষা করেছে
        [1] সবার সঙ্গে মজা করেছে
       *[other] হাল ছাড়েনি
    }
award-most-shared = সাহায্যের হাত
award-most-shared-reason =
    { $rolls ->
        [1] একটা চাল উপহার দিয়েছে
       *[other] { $rolls }টা চাল উপহার দিয়েছে
    }
award-most-ladders-found = মই সন্ধানী
award-most-ladders-found-reason =
    { $ladders ->
        [1] একটা মই খুঁজে পেয়েছে
       *[other] { $ladders }টা মই খুঁজে পেয়েছে
    }
award-most-snakes-spotted = সাপে নজর
award-most-snakes-spotted-reason =
    { $snakes ->
        [1] একটা সাপ দেখে ফেলেছে
       *[other] { $snakes }টা সাপ দেখে ফেলেছে
    }
award-most-brought-home = পথের সাথি
award-most-brought-home-reason =
    { $friends ->
        [1] এক বন্ধুকে বাড়ি এনেছে
       *[other] { $friends } বন্ধুকে বাড়ি এনেছে
    }

award-most-ladders-goal = সবচেয়ে বেশি মই বেয়ে ওঠো।
award-longest-climb-goal = সবচেয়ে লম্বা মই বেয়ে ওঠো।
award-longest-slide-goal = সবচেয়ে লম্বা সাপ বেয়ে নামো।
award-most-snakes-goal = সবচেয়ে বেশি সাপের পিঠে চড়ো।
award-best-comeback-goal = অনেক পিছন থেকে এসে ধরে ফেলো।
award-most-sixes-goal = সবচেয়ে বেশি বার ছয় ফেলো।
award-most-steps-goal = সবচেয়ে বেশি ঘর লাফাও।
award-longest-lead-goal = সবচেয়ে বেশি সময় এগিয়ে থাকো।
award-no-snakes-goal = সব সাপকে ফাঁকি দাও।
award-good-sport-goal = শেষ পর্যন্ত খেলে যাও।
award-most-shared-goal = দলের খেলায় বন্ধুদের তোমার চাল দাও।
award-most-ladders-found-goal = দলের খেলায় সবচেয়ে বেশি মই খুঁজে বের করো।
award-most-snakes-spotted-goal = দলের খেলায় বন্ধুদের সাপ থেকে বাঁচাও।
award-most-brought-home-goal = দলের খেলায় বন্ধুদের বাড়ি পৌঁছে দাও।

accessory-party-hat = পার্টির টুপি
accessory-bow-tie = বো টাই
accessory-sunglasses = রোদচশমা
accessory-cap = ক্যাপ
accessory-scarf = মাফলার
accessory-daisies = ফুলের মুকুট
accessory-wizard-hat = জাদুকরের টুপি
accessory-bow = ফিতে
accessory-pirate-hat = জলদস্যুর টুপি
accessory-headphones = হেডফোন
accessory-chef-hat = রাঁধুনির টুপি
accessory-bandana = রুমাল
accessory-cowboy-hat = কাউবয় টুপি
accessory-top-hat = উঁচু টুপি
accessory-sun-hat = রোদের টুপি
accessory-explorer-hat = অভিযাত্রীর টুপি
accessory-snorkel = ডুবুরির মুখোশ
accessory-star-boppers = দুলদুলে তারা
accessory-nightcap = ঘুমের টুপি
accessory-propeller-cap = পাখাওয়ালা টুপি
accessory-beret = শিল্পীর টুপি
accessory-hero-mask = বীরের মুখোশ

goal-first-games =
    { $games ->
        [1] একটা খেলা শেষ করো।
       *[other] { $games }টা খেলা শেষ করো।
    }
goal-games = আরও { $games }টা খেলা শেষ করো।
goal-games-done =
    { $games ->
        [1] প্রথম খেলা শেষ করার জন্য।
       *[other] { $games }টা খেলা শেষ করার জন্য।
    }
goal-board = “{ $board }” বোর্ডে একটা খেলা শেষ করো।
goal-night = সেটিংসে “রাত” বেছে নিয়ে একটা খেলা শেষ করো।
goal-world-done =
    { $id ->
        [meadow] সবুজ মাঠে খেলার জন্য।
        [jungle] জঙ্গলে খেলার জন্য।
        [sea] সাগরতলে খেলার জন্য।
        [space] মহাকাশে খেলার জন্য।
       *[night] রাতের জগতে খেলার জন্য।
    }
goal-shuffle-done = ওলটপালট খেলা শেষ করার জন্য।
goal-own-board = একটা বোর্ড বানাও, আর তাতে একটা খেলা শেষ করো।
goal-own-board-done = নিজের বানানো বোর্ডে খেলার জন্য।
goal-characters = আরও { $count }টা চরিত্র হয়ে খেলো।
goal-characters-done = { $count }টা আলাদা চরিত্র হয়ে খেলার জন্য।

who-title = কে খেলছে?
who-new = নতুন কেউ
who-character = চরিত্র
who-gone = সরানো খেলোয়াড়
who-gone-hint = যাকে ফেরাবে, তাকে বেছে নাও। তার সব কিছুও ফিরে আসবে।
album = অ্যালবাম
album-title = { $name }: অ্যালবাম
album-wear = সাজগোজ
album-stickers = স্টিকার
album-facts = অঙ্ক
album-facts-hint = কোনো প্রশ্নের পরপর দুবার ঠিক উত্তর দিলে মানচিত্রে তার জায়গাটা ভরে যাবে।
album-worlds = জগৎ
album-next = এরপর: { $accessory }
album-all = তুমি সব পেয়ে গেছ। কী পরবে বেছে নাও!
album-to-come = এখনো পাওয়া বাকি
album-stickers-hint = প্রতি খেলায় একটা স্টিকার পাবে। কোনোটার কথা জানতে তাতে চাপ দাও।
album-worlds-hint = কোনো জগতে একটা খেলা শেষ করলে তার কুয়াশা কেটে যাবে।
album-boards-hint = তোমার বানানো বোর্ড এখানে থাকে।
album-games-here = এখানে { $games }টা খেলা শেষ হয়েছে।
album-games-on = { $games }টা খেলা: { $boards }।
album-spoken-title = { $title }।

player-change = নাম বদলাও, মেলাও বা সরাও
player-hint = কিছুই মোছে না। মেলানো বা সরানো খেলোয়াড়কে ফিরিয়ে আনা যায়।
player-rename = নাম বদলাও
player-merge = অন্যের সঙ্গে মেলাও
player-remove = সরাও
player-merge-hint = { $name } আর কোন নামে খেলে? { $name } যা যা পেয়েছে, সব সেই নামে চলে যাবে।
player-merged = { $name } যা যা পেয়েছিল, সব এখন { $other } পেয়েছে।
player-removed = { $name } আর তালিকায় নেই। “কম্পিউটার” বোতামের পাশের তির দিয়ে ফেরানো যায়।
player-is-back = { $name } ফিরে এসেছে।

player-name-empty = খেলোয়াড়ের একটা নাম লাগবে।
player-name-made-up = { $name } নামটা খেলা নিজেই ব্যবহার করে। অন্য নাম বেছে নাও।
player-name-taken = { $name } নামে একজন আগেই আছে। দুজন একই মানুষ হলে মিলিয়ে দাও।
player-gone = ওই খেলোয়াড়কে সরানো বা মেলানো হয়েছে।
suits-first-steps = 3 ও 4 বছর

suits-little-ones = একদম ছোটদের
suits-young-children = ছোটদের
suits-bigger-children = একটু বড়দের
suits-everyone = সবার জন্য
suits-patient-players = যাদের ধৈর্য আছে
suits-fans-of-surprises = যারা চমক চায়

outlook-walk = { $to } নম্বরে
outlook-stay = { $cell } নম্বরেই
outlook-home = আবার শুরুতে
outlook-ladder = মই বেয়ে { $to }
outlook-snake = সাপ বেয়ে { $to }
outlook-bump = গুটি কাটা
outlook-miss-turn = দান বাদ
outlook-hourglass = দুই চাল খরচ
outlook-roll-again = আবার চাল
outlook-win = জয়
outlook-two-lines =
    { $start },
    { $rest }

ago-just-now = এইমাত্র
ago-minutes = { $minutes } মিনিট আগে
ago-hours = { $hours } ঘণ্টা আগে
ago-days = { $days } দিন আগে

how-goal = সবার আগে শেষ ঘরে পৌঁছাও। তোমার বোর্ডে সেটা { $last } নম্বর ঘর।
how-turns = পালা করে ছক্কা চালো। যত পড়বে, তত ঘর এগোও।
how-team-goal = তোমরা সবাই এক দল। রাতের আগে সবাইকে বাড়িতে, { $last } নম্বর ঘরে পৌঁছে দাও।
how-who-goes = পালা করে ছক্কা চালো। কোন বন্ধু কোথায় থামবে দেখো, আর বেছে নাও কে যাবে।
how-day = প্রতি চালে দিন একটু করে ফুরোয়। দিন শেষ হলেই রাত নামে।
how-rows = সারি শেষ হলে পরের সারির শুরুতে যাও, বই পড়ার মতো।
how-team-finish = চালে শেষ ঘরে পৌঁছালে বা তা পেরোলেই বন্ধু বাড়ি পৌঁছে যায়।
how-team-hourglass = বালুঘড়ির ঘরে থামলে সেই চালে দিনের দ্বিগুণ সময় যায়।
how-team-roll-again = গোল দাগের ভেতরে ছক্কা আঁকা ঘরে থামলে আবার চালবে, দিন একটুও কমবে না।
how-ladders = মইয়ের গোড়ায় থামলে উঠে যাবে তার মাথায়।
how-ladders-with-questions = মইয়ের গোড়ায় থেমে ঠিক উত্তর দিলে উঠে যাবে তার মাথায়।
how-snakes-with-stars = সাপের মুখে পড়লে নেমে যাবে। তবে পাঁচটা ঠিক উত্তরে পাবে কবচ, যা একবার বাঁচাবে।
how-snakes-with-questions = সাপের মুখে পড়লেও ঠিক উত্তর দিলে আর নিচে নামতে হবে না।
how-snakes = সাপের মুখে পড়লে নেমে যাবে তার লেজে।
how-snakes-to-the-start = যে সাপের লেজ বোর্ডের বাইরে, সে তোমাকে শুরুতে ফিরিয়ে দেবে।
how-miss-turn = বালুঘড়ির ঘরে থামলে তোমার পরের দান বাদ।
how-roll-again = গোল দাগের ভেতরে ছক্কা আঁকা ঘরে থামলে আবার চালবে।

mode-classic = চিরচেনা
mode-classic-explained = প্রতিবার একই বোর্ড, আর শেষ করতে ঠিক সংখ্যাটাই চাই।
mode-shuffle = ওলটপালট
mode-shuffle-explained = প্রতি খেলায় নতুন বোর্ড, আর বেশি পড়লেও শেষ করা যায়।

level-easy = সহজ
level-easy-explained = নতুন খেলোয়াড়ের মতো ছক্কা বাছে।
level-best = সেরা
level-best-explained = সব সময় ভালো ছক্কাটাই বাছে।
rule-team = দৌড় না দল
team-off = দৌড়
team-off-explained = সবাই দৌড়াবে, যে আগে পৌঁছাবে সে জিতবে।
team-usual = দল
team-usual-explained = কে যাবে বেছে নাও, আর রাতের আগে সবাইকে বাড়ি পৌঁছে দাও।
team-long = দল, লম্বা দিন
team-long-explained = রাতের আগে সবাইকে বাড়ি পৌঁছে দাও। দিন এত লম্বা যে প্রায় প্রতিবারই পারবে।
team-short = দল, ছোট দিন
team-short-explained = রাতের আগে সবাইকে বাড়ি পৌঁছে দাও। সুযোগ আধাআধি, কোনো ইশারা নেই।
rule-die = সংখ্যা
die-usual = 1 থেকে 6
die-usual-explained = ছক্কায় 1 থেকে 6 পড়ে।
die-small = ছোট ছক্কা
die-small-explained = ছক্কায় শুধু 1, 2 আর 3 পড়ে।

# ছক্কা is always the die, and a six is always ছয়.
rule-pick = ছক্কা
pick-off = একটা ছক্কা
pick-off-explained = একটা ছক্কা চালবে, আর যত পড়বে তত ঘর যাবে।
pick-on = দুটো থেকে বাছো
pick-on-explained = দুটো ছক্কা চেলে বেছে নেবে কোনটা দিয়ে এগোবে।

rule-entry = শুরু করা
entry-any = যা-ই পড়ুক
entry-any-explained = যা-ই পড়ুক, তোমার গুটি বোর্ডে উঠবে।
entry-six = ছয় চাই
entry-six-explained = ছয় না পড়া পর্যন্ত তোমার গুটি বোর্ডের বাইরে থাকবে।
entry-one = এক চাই
entry-one-explained = এক না পড়া পর্যন্ত তোমার গুটি বোর্ডের বাইরে থাকবে।

rule-sixes = ছয় পড়লে
sixes-normal = বিশেষ কিছু না
sixes-normal-explained = ছয় পড়লে ছয় ঘর এগোবে, ব্যস।
sixes-again = আবার চালো
sixes-again-explained = ছয় পড়লে আরেকটা চাল পাবে।
sixes-three-home = তিন ছয়ে শুরুতে
sixes-three-home-explained = ছয় পড়লে আরেকটা চাল পাবে, তবে পরপর তিনবার পড়লে ফিরে যাবে শুরুতে।

rule-jumps = পরপর সাপ-মই
jumps-single = শুধু একটা
jumps-single-explained = একটা মই বা সাপের পরেই থামবে, সেখানে আরেকটা থাকলেও।
jumps-ladder-then-snake = মই, তারপর সাপ
jumps-ladder-then-snake-explained = মইয়ের মাথায় সাপ থাকলে সে ঠিকই কামড়াবে।
jumps-chain = চলতে থাকো
jumps-chain-explained = মই বা সাপ তোমাকে আরেকটায় পৌঁছে দিলে সেটা ধরেও যাবে।

rule-bump = এক ঘরে পড়লে
bump-off = একসঙ্গে থাকো
bump-off-explained = এক ঘরে যত খুশি গুটি থাকতে পারে।
bump-on = গুটি কাটো
bump-on-explained = অন্য গুটির ঘরে থামলে সেই গুটি শুরুতে ফিরে যাবে।

rule-finish = শেষ করা
finish-exact = ঠিক সংখ্যায়
finish-exact-explained = শেষ করতে ঠিক সংখ্যাটাই চাই: বেশি পড়লে গুটি নড়বে না।
finish-bounce = ছুঁয়ে ফেরো
finish-bounce-explained = যত বেশি পড়বে, শেষ ঘর ছুঁয়ে তত ঘর পিছিয়ে আসবে।
finish-pass = বেশি হলেও চলে
finish-pass-explained = শেষ ঘরে পৌঁছালে বা পেরিয়ে গেলেই জয়।

rule-real-die = কে চালবে
real-die-off = খেলা নিজেই
real-die-off-explained = পর্দার ছক্কা দিয়েই চাল হবে।
real-die-on = নিজেদের ছক্কা
real-die-on-explained = আসল ছক্কা চালো, তারপর যা পড়ল সেটায় চাপ দাও।

rule-questions = প্রশ্ন
questions-off = প্রশ্ন নেই
ask-turn = প্রতি দানে
ask-turn-explained = ঠিক উত্তরে একটা তারা। পাঁচটা তারায় সাপ ঠেকানোর কবচ।
ask-jumps = মই আর সাপের ঘরে
ask-jumps-explained = ঠিক উত্তর দিলে মই বেয়ে উঠবে, বা সাপের হাত থেকে বাঁচবে।

error-name-too-long = নামে বড়জোর { $most }টা অক্ষর থাকতে পারে
error-name-control = নামে { $character } কন্ট্রোল অক্ষরটা রাখা যায় না
error-face = ছক্কায় 1 থেকে 6 পড়ে, { $given } নয়
error-columns = বোর্ডে { $fewest } থেকে { $most }টা কলাম থাকে, { $given }টা নয়
error-rows = বোর্ডে { $fewest } থেকে { $most }টা সারি থাকে, { $given }টা নয়
error-too-few-cells = বোর্ডে অন্তত { $fewest }টা ঘর থাকে, কিন্তু এই কলাম আর সারিতে হয় মাত্র { $given }টা
error-jump-off-board = { $from } থেকে { $to } নম্বরের সাপ বা মই বোর্ডের বাইরে চলে যায়; বোর্ডের ঘর 1 থেকে { $last }
error-ladder-not-up = { $from } থেকে { $to } নম্বরের মইকে ওপরে উঠতে হবে
error-snake-not-down = { $from } থেকে { $to } নম্বরের সাপকে নিচে নামতে হবে
error-shared-start = { $cell } নম্বর ঘরে দুটো সাপ বা মই শুরু হয়েছে
error-on-last-cell = শেষ ঘরে, মানে { $last } নম্বরে, সাপের মুখ থাকতে পারে না
error-last-cell = শেষ ঘর থাকতে হবে ওপরের সারিতে, { $fewest } থেকে { $most } নম্বরের মধ্যে, { $given } নম্বরে নয়
error-no-such-cell = বোর্ডে { $cell } নম্বর ঘর নেই; এর ঘর 1 থেকে { $last }
error-cell-taken = { $cell } নম্বর ঘরের একটাই কাজ থাকতে পারে: মই বা সাপের শুরু, দান বাদ, আবার চাল, অথবা খেলা শেষ
error-words = { $cell } নম্বর ঘরের লেখা হতে হবে এক লাইনে, বড়জোর { $most } অক্ষরের
error-loop = { $cells } নম্বর ঘরের সাপ-মই এমন চক্র বানিয়েছে যার শেষ নেই
error-unfinishable = এই বোর্ডে খেলা শেষ করা যায় না: { $cells } থেকে শেষ ঘরে পৌঁছানোর পথ নেই
error-game-over = খেলা শেষ হয়ে গেছে
error-choice-open = আগে দুটো ছক্কার একটা বেছে নাও
error-not-offered = বেছে নেওয়ার মতো কোনো ছক্কায় { $face } পড়েনি
error-cannot-play-on = খেলা চালানো যায় শুধু কেউ জেতার পরে, আর মাত্র একবার
error-no-such-counter = ওই গুটি এখন চালা যাবে না
error-team-clash = দলের খেলায় বেশি পড়লেও শেষ করা যায়, যেকোনো চালে শুরু হয়, ছয়ে বাড়তি কিছু মেলে না, কারও গুটি কাটা যায় না, আর ছক্কা একটাই
error-small-die-clash = ছোট ছক্কায় ছয় নেই, তাই ছয় দিয়ে শুরু করা বা আবার চাল পাওয়া যায় না
error-seats = খেলা হয় 1 থেকে { $most } জনে, { $given } জনে নয়
error-impossible = খেলার তথ্যে গরমিল আছে: { $detail }
error-impossible-positions = ঘুঁটিগুলো ওই জায়গায় থাকতে পারে না
error-impossible-turn = এখনকার পালাটি সম্ভব নয়
error-impossible-moves = আগের একটি চাল বোর্ড ও খেলোয়াড়দের সঙ্গে মেলে না
error-odds-players = সম্ভাবনার হিসাব হয় 1 থেকে { $most } জনের, { $given } জনের নয়
error-odds-off-board = অবস্থান { $cell } বোর্ডের বাইরে; শেষ ঘর হলো { $last }
error-odds-already-won = যে শেষ ঘরে, মানে { $last } নম্বরে আছে, সে আগেই জিতে গেছে
error-odds-stuck = { $cell } নম্বরের গুটি এমন জায়গায় আটকে যেতে পারে যেখান থেকে আর শেষ করা যায় না
error-odds-team = সম্ভাবনার হিসাব হয় দৌড়ের জন্য, --team দিলে নয়; সেখানে সব নির্ভর করে কার গুটি বাছা হলো তার ওপর
error-odds-no-games = সিমুলেশনের জন্য অন্তত একটা খেলা চাই
error-odds-too-long = এই বোর্ডে এই নিয়মে খেলা এত লম্বা হয় যে সিমুলেশন করা যায় না
error-turns-out-of-reach = { $columns } x { $rows } বোর্ডে গড়ে { $turns } দান সম্ভব নয়; এতে একটা খেলায় সাধারণত প্রায় { $usual } দান লাগে

disk-no-file = এমন কোনো ফাইল বা ফোল্ডার নেই
disk-folder-in-the-way = ওখানে ফাইল নয়, ফোল্ডার আছে
disk-file-in-the-way = ফোল্ডারের জায়গায় একটা ফাইল আছে
disk-pipe-in-the-way = ওখানে ফাইল নয়, পাইপ বা ডিভাইস আছে
disk-bad-name = নামটা বেশি লম্বা, অথবা এমন নাম চলে না
disk-in-use = অন্য একটা প্রোগ্রাম এটা ব্যবহার করছে
disk-full = ডিস্কে জায়গা নেই
disk-read-only = ডিস্কটা শুধু পড়া যায়
disk-denied = অনুমতি নেই

notice-name-too-long = নামে বড়জোর { $most }টা অক্ষর থাকতে পারে।
notice-name-control = নামে { $character } কন্ট্রোল অক্ষরটা রাখা যায় না।
notice-seats = খেলা হয় 1 থেকে { $most } জনে, { $given } জনে নয়।
notice-loop = { $cells } নম্বর ঘরের সাপ-মই এমন চক্র বানিয়েছে যার শেষ নেই।
notice-unfinishable = এই বোর্ডে খেলা শেষ করা যায় না: { $cells } থেকে শেষ ঘরে পৌঁছানোর পথ নেই।
notice-impossible = খেলার তথ্যে গরমিল আছে: { $detail }।

notice-cannot-save = { $folder } ফোল্ডারে সেভ করা যাচ্ছে না: { $reason }। খেলতে পারো, তবে খেলাটা সেভ না-ও থাকতে পারে।
notice-cannot-read = { $path } পড়া যাচ্ছে না: { $reason }।
notice-not-saved = ওটা ঠিক না হওয়া পর্যন্ত খেলা সেভ করা যাবে না। তবু খেলতে পারো।
notice-locked-out = অন্য একটা প্রোগ্রাম, হয়তো এই খেলারই থেমে থাকা কোনো কপি, { $file } লকটা ধরে রেখেছে। তবু খেলতে পারো: খেলা আর জয় রাখা থাকবে, লক খুললেই বাকিগুলোর সঙ্গে যোগ হবে।
notice-busy = খেলার অন্য একটা কপি সেভ করা ফাইলগুলো ব্যবহার করছে। সেটা বন্ধ করে আবার চেষ্টা করো।
notice-no-lock = { $file } লক করা যাচ্ছে না: { $reason }। খেলতে পারো, তবে একসঙ্গে খেলার একটার বেশি কপি খুলো না।
notice-board-left-out = একটা বোর্ড বাদ গেছে। { $mistake }
notice-old-questions = প্রশ্নগুলো আগের বারের মতোই আছে। { $mistake }
notice-questions-lost = { $file } ফাইলের প্রশ্নগুলোর যে কপি খেলায় ছিল তা হারিয়ে গেছে, তাই ওগুলো ছাড়াই খেলা চলবে।
notice-bad-picture = { $file } ছবিটা দেখানো যাচ্ছে না: { $reason }। তার বদলে বোর্ড এঁকে দেওয়া হলো।

backup-title = ব্যাকআপ
backup-hint = একটা ফাইলেই থাকে তোমার বোর্ড, ছবি, খেলা, প্রশ্ন আর স্টিকার। খেলার অন্য যেকোনো কপিতে এটা ফিরিয়ে আনো: এটা শুধু যোগ করে, কিছু মোছে না।
backup-may-be-cleared = এই ব্রাউজার তোমার বোর্ড আর স্টিকার মুছে ফেলতে পারে, যেমন এক সপ্তাহ না খেললে Safari করে।
backup-is-in-the-menu = মেনুর “ব্যাকআপ” দিয়ে এগুলো নিরাপদে রাখো।
backup-save = সেভ করো
backup-restore = ফিরিয়ে আনো
backup-saved = ব্যাকআপ সেভ হয়েছে: { $file }
backup-no-dialog = এই কম্পিউটারে ফাইল বাছার ডায়ালগ নেই। ব্যাকআপটা টেনে এই উইন্ডোতে ছাড়ো।
backup-written = { $file } ব্যাকআপে আছে: { $things }।
backup-written-empty = { $file } ব্যাকআপটা খালি: এখানে এখনো কিছু রাখা হয়নি।
backup-restored = ব্যাকআপ থেকে যোগ হয়েছে: { $things }।
backup-nothing-new = ব্যাকআপে যা আছে, সবই এখানে আগে থেকে আছে।
backup-boards = { $count }টা বোর্ড
backup-deleted-boards = { $count }টা মোছা বোর্ড
backup-photos = { $count }টা ছবি
backup-players = { $count } জন খেলোয়াড়
backup-games = { $count }টা শেষ না হওয়া খেলা
backup-finished-games = { $count }টা শেষ হওয়া খেলা
backup-answers = { $count }টা উত্তর
backup-questions = { $count }টা প্রশ্নের সেট
backup-translations = { $count }টা অনুবাদ
backup-settings = সেটিংস
backup-refused = { $file } ফিরিয়ে আনা যাচ্ছে না: { $reason }। কিছুই বদলায়নি।
backup-not-written = { $file } ব্যাকআপটা সেভ করা যাচ্ছে না: { $reason }।
backup-left-out = { $file } ব্যাকআপ থেকে বাদ গেছে: { $reason }।
backup-not-one = এটা এই খেলার ব্যাকআপ নয়
backup-damaged = এটা নষ্ট বা অসম্পূর্ণ
backup-newer = এটা খেলার আরও নতুন সংস্করণের
backup-too-large = ব্যাকআপে বড়জোর { $megabytes } MB (আনজিপ করার পরেও) আর { $files }টা ফাইল থাকতে পারে
backup-in-the-way = এই নামে অন্য একটা ফাইল আছে
backup-would-empty = এখানে ব্যাকআপ করার কিছু নেই, আর এই নামে আগের একটা ব্যাকআপ আছে
backup-file-missing = এতে { $name } নেই
backup-file-foreign = এতে { $name } আছে, যা ব্যাকআপে থাকার কথা নয়
backup-file-too-large = এর { $name } ফাইলটা { $megabytes } MB ছাড়িয়ে গেছে
backup-file-damaged = এর { $name } ফাইলটা পড়া যাচ্ছে না ({ $detail })
backup-other-translation = ব্যাকআপের অনুবাদ তোমারটার থেকে আলাদা। তোমারটাই চালু থাকছে। অন্যটা এখন আছে এখানে: { $file }

stored-set-aside = { $complaint } এটা এই নামে সরিয়ে রাখা হয়েছে: { $file }
stored-left-alone = { $complaint } এটা যেমন ছিল তেমনই আছে, এখানে: { $file }
stored-game-damaged = সেভ করা একটা খেলা নষ্ট হয়ে গেছে ({ $detail })।
stored-game-newer = সেভ করা একটা খেলা আরও নতুন সংস্করণের।
stored-settings-damaged = সেটিংসের ফাইল নষ্ট হয়ে গেছে ({ $detail })।
stored-settings-newer = সেটিংসের ফাইলটা খেলার আরও নতুন সংস্করণের।
stored-answers-damaged = একটা খেলার উত্তরগুলো নষ্ট হয়ে গেছে ({ $detail })।
stored-answers-newer = একটা খেলার উত্তরগুলো আরও নতুন সংস্করণের।
stored-questions-damaged = খেলায় রাখা কিছু প্রশ্নের কপি নষ্ট হয়ে গেছে ({ $detail })।
stored-questions-newer = খেলায় রাখা কিছু প্রশ্নের কপি আরও নতুন সংস্করণের।
stored-draft-damaged = একটা অসমাপ্ত বোর্ড নষ্ট হয়ে গেছে ({ $detail })।
stored-draft-newer = একটা অসমাপ্ত বোর্ড খেলার আরও নতুন সংস্করণের।
stored-players-damaged = খেলোয়াড়দের তালিকা নষ্ট হয়ে গেছে ({ $detail })।
stored-players-newer = খেলোয়াড়দের তালিকা আরও নতুন সংস্করণের।
stored-history-damaged = শেষ হওয়া খেলার ইতিহাস নষ্ট হয়ে গেছে ({ $detail })।
stored-history-newer = শেষ হওয়া খেলার ইতিহাস আরও নতুন সংস্করণের।
stored-settings-misread =
    { $count ->
        [1] { $file } ফাইলের { $keys } সেটিংটা বোঝা যায়নি, তাই এর সাধারণ মানই রইল।
       *[other] { $file } ফাইলের { $keys } সেটিংগুলো বোঝা যায়নি, তাই এদের সাধারণ মানই রইল।
    }
stored-bad-quiz = এর প্রশ্নের সঙ্গে চাল আর খেলোয়াড় মিলছে না
stored-bad-margin = ছবির মার্জিন সীমার বাইরে

picture-damaged = এটা নষ্ট হয়ে গেছে
picture-not-a-file = এটা ফাইল নয়
picture-unknown-format = এটা PNG বা JPEG ছবি নয়
picture-too-many-bytes = এটা { $megabytes } MB ছাড়িয়ে গেছে
picture-too-many-pixels = এটা { $megapixels } মেগাপিক্সেলের বেশি
picture-not-printed = { $file } ছবিটা ছাপা যাচ্ছে না: { $reason }
picture-not-opened = { $file } খোলা যাচ্ছে না: { $reason }

board-fault = { $file }: { $reason }
board-fault-on-line = { $file }:{ $line }: { $reason }
board-unknown = এমন কোনো বোর্ড বা ফাইল নেই; `snl board list` দিলে বোর্ডগুলো দেখা যাবে
board-misspelt = এমন কোনো বোর্ড বা ফাইল নেই; `{ $meant }` লিখতে চেয়েছিলে?
board-is-a-mode = এমন কোনো বোর্ড বা ফাইল নেই; ওলটপালট একটা মোড, তাই লেখো --mode shuffle
board-is-a-folder = এটা ফোল্ডার, বোর্ডের ফাইল নয়
board-is-a-picture = এটা ছবি; “বোর্ড বানাও” থেকে এটা খোলো, অথবা বোর্ডের ফাইলে এর নাম লেখো, যেমন picture = "scan.jpg"
board-too-large = এটা { $megabytes } MB ছাড়িয়ে গেছে; বোর্ডের ফাইল এত বড় হয় না
board-not-plain-text = বোর্ডের ফাইল সেভ করতে হবে সাধারণ টেক্সট হিসেবে, বা স্প্রেডশিট থেকে CSV হিসেবে। UTF-16 হলে BOM চিহ্ন লাগবে
board-empty = ফাইলটা খালি; বোর্ডে এমন একটা লাইন চাই: ladders = [[4, 14]]
board-newer = এই বোর্ডের জন্য খেলার আরও নতুন সংস্করণ লাগবে
board-syntax = `{ $written }` পড়া যাচ্ছে না। বোর্ডের লাইন হয় এ রকম: ladders = 3-11, 8-20
board-bad-json = `{ $written }` পড়া যাচ্ছে না: কোনো উদ্ধৃতিচিহ্ন, কমা বা বন্ধনী কম বা বেশি আছে। JSON বোর্ড হয় এ রকম: {"{"}"ladders": {"{"}"4": 25{"}"}, "snakes": {"{"}"40": 3{"}}"}
board-bad-row = প্রতি সারিতে দুটো ঘর চাই, কোথা থেকে আর কোথায়, যেমন 4,25; { $written } চলবে না
board-open-bracket = `{ $key }` তালিকার একটা বন্ধনী বন্ধ হয়নি, বা দুবার বন্ধ হয়েছে। তালিকা হয় এ রকম: ladders = [[3, 11], [8, 20]]
board-open-quote = { $written } অংশে একটা উদ্ধৃতিচিহ্ন বন্ধ করা হয়নি। টেক্সট হয় এ রকম: name = "আমাদের বোর্ড"
board-key-repeated = `{ $key }` দুবার দেওয়া হয়েছে
board-bad-squares = `squares` হলো শেষ ঘরের নম্বর, যেমন 18; { $written } চলবে না
board-bad-path = `path` হলো "winding", অথবা সব সারি বাঁ থেকে ডানে গেলে "rows"; { $written } চলবে না
board-bad-cells = `{ $key }` হলো ঘরের তালিকা, যেমন 7, 12; { $written } চলবে না
board-bad-words = [words] অংশের প্রতি লাইনে থাকে একটা ঘর আর তার লেখা, যেমন 5 = "কারণ"; { $written } চলবে না
board-words-twice = { $cell } নম্বর ঘরের লেখা দুবার দেওয়া হয়েছে
board-has-no-size = { $fault }। ফাইলে columns = 12 আর rows = 12 ধরনের লাইন না থাকলে বোর্ড হয় 10 x 10
board-key-twice = `{ $key }` দুবার দেওয়া হয়েছে, এখানে আর { $line } নম্বর লাইনে
board-key-misspelt = অচেনা কি-ওয়ার্ড `{ $key }`; `{ $meant }` লিখতে চেয়েছিলে?
board-key-unknown = অচেনা কি-ওয়ার্ড `{ $key }`; কি-ওয়ার্ডগুলো হলো { $keys }
board-name-too-long = বোর্ডের নামে বড়জোর { $most }টা অক্ষর থাকতে পারে
board-bad-name = `name` হলো উদ্ধৃতিচিহ্নের ভেতরে লেখা টেক্সট; { $written } চলবে না
board-bad-side = `{ $key }` হলো { $fewest } থেকে { $most } পর্যন্ত একটা পূর্ণসংখ্যা; { $written } চলবে না
board-bad-list = `{ $key }` হলো জোড়ার তালিকা, যেমন [{ $example }]; { $written } চলবে না
board-bad-pair = `{ $key }` তালিকার প্রতিটাই একটা জোড়া, যেমন { $example }; { $written } চলবে না
board-bad-cell = ঘর হলো বোর্ডের কোনো একটা সংখ্যা; { $written } চলবে না
board-bad-picture = `picture` হলো উদ্ধৃতিচিহ্নের ভেতরে ফাইলের নাম, ফোল্ডার থাকলে তার পরে / বসে; { $written } চলবে না
board-bad-margin = `margin` হলো ছবির একটা ভাগ, অন্তত 0 আর 0.5 থেকে কম, যেমন 0.04; { $written } চলবে না
board-bad-theme = `theme` হলো উদ্ধৃতিচিহ্নের ভেতরে এগুলোর একটা: { $themes }; { $written } চলবে না
board-bad-version = `version` হলো { $version } পর্যন্ত একটা পূর্ণসংখ্যা; { $written } চলবে না
board-shared-start = { $cell } নম্বর ঘরে দুটো সাপ বা মই শুরু হয়েছে: লাইন { $line } বলছে { $first } পর্যন্ত, আর এখানে { $second } পর্যন্ত
board-ladder-not-up = { $from } থেকে { $to } নম্বরের মইকে ওপরে উঠতে হবে: আগে এর গোড়ার ঘর লেখো
board-snake-not-down = { $from } থেকে { $to } নম্বরের সাপকে নিচে নামতে হবে: আগে এর মুখের ঘর লেখো

stderr-error = ত্রুটি: { $message }
stderr-warning = সতর্কতা: { $message }
stderr-note = নোট: { $message }

flag-no-such-value = এমন কোনো মান নেই
flag-bad-size = প্রস্থ আর উচ্চতা দাও 1 থেকে { $most } পর্যন্ত, যেমন 1280x800
flag-bad-turns = দানের সংখ্যা দাও শূন্যের বেশি, যেমন 30
flag-no-questions = { $typed } নামে কোনো ফাইল নেই, আর { $part } এগুলোর কোনোটা নয়: dots, sums-10, sums-20, sums-100, minus-10, minus-20, minus-100, times-tables, বা 2 থেকে 12 অবধি নামতা, যেমন times-2,5,10 আর divide-3,4। একাধিক হলে + দিয়ে জোড়ো
flag-no-player = { $typed } নামে কোনো খেলোয়াড় নেই
flag-clash = { $flag } আর { $other } একসাথে চলে না: { $reason }
flag-dice-too-high = --dice দিচ্ছে { $face }, কিন্তু --die 3 দিলে ছক্কায় শুধু 1, 2 আর 3 পড়ে
flag-no-save = চালিয়ে যাওয়ার মতো কোনো খেলা সেভ করা নেই
flag-no-save-but-others = চালিয়ে যাওয়ার মতো কোনো খেলা সেভ করা নেই; `snl games` দিলে অসমাপ্তগুলো দেখা যাবে
flag-no-game = চালিয়ে যাওয়ার মতো { $number } নম্বর খেলা নেই
flag-no-game-but-others = চালিয়ে যাওয়ার মতো { $number } নম্বর খেলা নেই; `snl games` দিলে অসমাপ্তগুলো দেখা যাবে
flag-positions-differ = --players হলো { $players }, কিন্তু --at দিচ্ছে { $given }টা অবস্থান

ask-players = কতজন খেলবে, 1 থেকে { $most }? [{ $usual }]
ask-name = { $number } নম্বর খেলোয়াড়ের নাম? [{ $usual }]
ask-die = কত ঘর যাবে, { $first } নাকি { $second }? [{ $usual }]
ask-counter = কে যাবে? [{ $usual }]
ask-counter-unaided = কে যাবে?
ask-finish = খেলা এখনই শেষ করবে, y (হ্যাঁ) নাকি n (না)? [n]
ask-play-on-alone = সবাই পৌঁছানো পর্যন্ত খেলবে, y (হ্যাঁ) নাকি n (না)? [n]
ask-play-on = কে দ্বিতীয় হয় দেখতে আরও খেলবে, y (হ্যাঁ) নাকি n (না)? [n]
ask-roll = { $turn }। ছক্কা চালতে Enter চাপো।
ask-roll-with-keys = { $turn }। ছক্কা চালতে Enter চাপো { $keys }
ask-real-die = { $turn }। কত পড়ল?
ask-real-dice = { $turn }। কোন দুটো সংখ্যা পড়ল?
ask-other-die = আর অন্য ছক্কায়?
ask-answer = তোমার উত্তর:
ask-choice = { $letter }) { $answer }
ask-with-keys = { $prompt } { $keys }
ask-roll-keys = (? নিয়ম, q খেলা বন্ধ)
ask-roll-keys-and-finish = (? নিয়ম, f এখনই শেষ, q খেলা বন্ধ)
ask-again = দুঃখিত, { $reason }।
ask-players-hint = 1 থেকে { $most } পর্যন্ত একটা সংখ্যা লেখো
ask-yes-or-no-hint = y বা n লেখো
ask-die-hint = { $first } বা { $second } লেখো
ask-counter-hint = এই সংখ্যাগুলোর একটা লেখো: { $numbers }
ask-answer-hint = উত্তরগুলোর একটা, বা তার পাশের অক্ষরটা লেখো
ask-real-die-hint = তোমার ছক্কার সংখ্যাটা লেখো, 1 থেকে { $most }
ask-real-dice-hint = তোমার দুই ছক্কার সংখ্যা লেখো, প্রতিটা 1 থেকে { $most }, যেমন 2 3

snl-heading = { $title }: { $board }
snl-players = খেলোয়াড়: { $players }
snl-computer = { $name } (কম্পিউটার)
snl-old-game-kept = তোমার অসমাপ্ত খেলাটা ({ $standings }) রাখা থাকবে: দেখো `snl games`।
snl-game-facts = খেলায় { $rolls } চাল লেগেছে। এর সিড ছিল { $seed }।
snl-playing-on = বাকিদের খেলা চলবে, দেখা যাক কার পরে কে।
snl-playing-on-alone = { $name } খেলা চালিয়ে যাবে।
snl-next-turn-lost = পরের দান বাদ
snl-award = { $player }: { $title }! { $reason }।
snl-placed-award = { $place } { $award }
snl-goodbye = আবার দেখা হবে।
snl-goodbye-saved = খেলা সেভ হয়েছে। চালিয়ে যেতে লেখো: snl play --resume

grid-finish = জয়
grid-ladders = মই:
grid-snakes = সাপ:
grid-jump = { $from } থেকে { $to }
grid-no-jumps = নেই
grid-miss-turn = দান বাদ:
grid-roll-again = আবার চাল:
grid-straight-rows = প্রতিটা সারি বাঁ থেকে ডানে যায়।
grid-words = লেখা:
grid-word = { $cell } { $words }

snl-board-with-seed = { $board }, সিড { $seed }
snl-board-size = { $columns } x { $rows }
snl-own-boards = নিজের বোর্ডের ফাইল রাখো এখানে: { $folder }
snl-show = { $board }: { $squares } ঘর
snl-show-seeded = { $board }: { $squares } ঘর, সিড { $seed }
snl-new-board-length = চিরচেনা নিয়মে একজনের গড়ে { $turns } দান লাগে।
snl-exported = { $file } লেখা হয়েছে: { $board }
snl-export-bad-ending = { $file }: নামের শেষে .svg, .png বা .pdf থাকতে হবে
snl-export-kit-is-pdf = { $file }: পুরো খেলায় কয়েকটা পাতা থাকে, তাই নামের শেষে .pdf থাকতে হবে
snl-export-over-picture = { $file } বোর্ডের নিজের ছবি; অন্য নাম দাও
snl-export-no-folder = এমন কোনো ফোল্ডার নেই
snl-cannot-write = { $file } লেখা যাচ্ছে না: { $detail }
snl-cannot-write-in = { $folder } ফোল্ডারে লেখা যাচ্ছে না: { $detail }
snl-missed = { $question }   { $correction }
snl-questions = { $count }টা প্রশ্ন
snl-wrong-answers = { $answers } নয়
snl-no-games = কোনো অসমাপ্ত খেলা নেই।
snl-resume-one = কোনোটা চালিয়ে যেতে লেখো: snl play --resume N
snl-no-history = এখনো কোনো খেলা শেষ হয়নি।
snl-stickers = { $name } যেসব স্টিকার পেয়েছে: { $stickers }
snl-sticker =
    { $count ->
        [1] { $title }
       *[other] { $title } x { $count }
    }

column-board-name = নাম
column-size = মাপ
column-ladders = মই
column-snakes = সাপ
column-played = কবে
column-board = বোর্ড
column-players = খেলোয়াড়
column-name = নাম
column-wins = জয়
column-team-wins = দলের জয়
column-games = খেলা

odds-from-start = { $board }: শুরু থেকে একা খেললে যত দান লাগে
odds-from-square = { $board }: { $cell } নম্বর ঘর থেকে একা খেললে যত দান লাগে
odds-mean = গড়
odds-spread = বিস্তার
odds-deviation = { $turns } (পরিমিত ব্যবধান)
odds-median = মধ্যমা
odds-shortest = সবচেয়ে কম
odds-chart =
    { $turns ->
        [1] প্রতি দানে শেষ করার সম্ভাবনা
       *[other] প্রতি { $turns } দানে শেষ করার সম্ভাবনা
    }
odds-chart-axis = দান
odds-win-exact = জেতার সম্ভাবনা (নিখুঁত হিসাব)
odds-win-estimated = জেতার সম্ভাবনা (আনুমানিক, পরিমিত ত্রুটি { $percent }%)
odds-player = খেলোয়াড় { $number }, ঘর { $cell }

simulate-progress = { $total }টা খেলার মধ্যে { $played }টা শেষ, বাকি { $time }
simulate-games = মোট খেলা
simulate-mean = জিততে গড়ে যত দান
simulate-wins = জেতা খেলা
simulate-player = খেলোয়াড় { $number }

session-out-of-step = একটা চাল আগের চালগুলোর সঙ্গে মিলছে না

art-start = শুরু
art-finish = শেষ
art-logo-left = সাপ
art-logo-between = {""}
art-logo-right = লুডু
art-not-drawn = বোর্ড আঁকা যায়নি: { $cause }
art-no-area = এর কোনো ক্ষেত্রফল নেই
art-no-font = এই কম্পিউটারের কোনো ফন্টে যা নেই, তা ছাপায় বাদ যাবে: { $letters }
kit-start = সবাই বোর্ডের বাইরে থেকে শুরু করে, তাই 1 পড়লে যাবে 1 নম্বর ঘরে।
kit-counters = গুটি
kit-counters-how = টানা দাগ ধরে কাটো, ভাঙা দাগ ধরে ভাঁজ করো। নিচের ভাঁজ দুটো আঠা দিয়ে জুড়লে গুটি দাঁড়াবে।
kit-dice = ছক্কা
kit-dice-how = একইভাবে কেটে ভাঁজ করো, ফোঁটা থাকবে বাইরে। প্রতিটা বাড়তি অংশ পাশের দিকটার ভেতরে আঠা দিয়ে লাগাও।
kit-day = দিন
kit-day-how = যতজন খেলছ সেই সারিটা নাও, আর প্রতি চালে একটা গোল কেটে দাও। শুধু চাঁদ বাকি থাকলে রাত নামে।
kit-day-length = { $players } জন: { $rolls } চাল

counter-fox = শিয়াল
counter-frog = ব্যাঙ
counter-chick = পাখি
counter-bunny = খরগোশ
counter-cat = বিড়াল
counter-robot = রোবট
theme-name =
    { $id ->
        [garden] বাগান
        [night] রাত
        [meadow] সবুজ মাঠ
        [jungle] জঙ্গল
        [sea] সাগরতল
        [space] মহাকাশ
        [contrast] বেশি কনট্রাস্ট
        [contrast-dark] বেশি কনট্রাস্ট, গাঢ়
       *[other] { $id }
    }
theme-unknown = { $typed } নামে কোনো জগৎ নেই; আছে { $themes }

ui-close = বন্ধ করো
ui-previous-page = আগের পাতা
ui-next-page = পরের পাতা
ui-page = { $page } / { $pages }
ui-setting = { $title }: { $value }
ui-cut-short = { $start }…

setup-players = খেলোয়াড়
setup-player-count = { $count } জন খেলোয়াড়
setup-name-of = { $number } নম্বর খেলোয়াড়ের নাম
setup-counter-of = { $number } নম্বর খেলোয়াড়ের গুটি
setup-played-by-computer = { $counter }, খেলছে কম্পিউটার
setup-person = মানুষ
setup-computer = কম্পিউটার
setup-moving = কীভাবে এগোবে?
setup-computer-moves = কম্পিউটার নিজেই ছক্কা চালে আর এগোয়।
setup-watch = দেখব
setup-hop = নিজে লাফাব
setup-point = কোন ঘরে থামব?
setup-questions-all = সবাই
setup-questions-of = { $name }: প্রশ্ন
setup-example-questions = নমুনা ফাইল
setup-open-questions = ফাইল খোলো
setup-question-files = স্প্রেডশিট আর প্রশ্নের তালিকা
setup-own-questions = নিজের প্রশ্ন
setup-questions-no-dialog = ফাইল বাছার ডায়ালগ খোলা যায়নি। ফাইলটা টেনে এই উইন্ডোতে ছাড়ো, অথবা --questions FILE দিয়ে খেলা চালু করো।
setup-questions-read = পরের খেলায় থাকবে { $file } ফাইলের { $count }টা প্রশ্ন
setup-write-name = নাম
setup-computer-joins = কম্পিউটার তোমার সঙ্গে খেলবে
setup-computers-level = কম্পিউটার
setup-choose-counter = তুমি কে হবে?
setup-preview = যে বোর্ডে খেলা হবে
setup-boards = বোর্ড
setup-shuffle-again = আবার ওলটপালট
setup-house-rules = ঘরোয়া নিয়ম
setup-rule-and-more = { $rule } +{ $more }
setup-learn = শেখো
setup-rules-hint = যে নিয়ম বদলাবে, তাতে চাপ দাও।
setup-start = খেলা শুরু
setup-continue = চালিয়ে যাও
setup-new-game = নতুন খেলা
setup-last-game = গত খেলা:
setup-game-waits = { $board }: তোমার খেলা বাকি আছে
setup-length-seconds = { $board }: এক মিনিটের কম
setup-length-minutes = { $board }: প্রায় { $minutes } মিনিট
setup-length-hours = { $board }: প্রায় { $hours } ঘণ্টা
setup-length-days = { $board }: কয়েক দিন লাগবে
setup-length-endless = { $board }: এই নিয়মে শেষ করা যায় না

boards-title = বোর্ড: { $board }
boards-surprise-me = চমক দাও
boards-surprise-note = এখনই বানানো
boards-bedtime = ঘুমের আগে
boards-bedtime-note = দলের খেলা
boards-note = { $length } · { $suits }
boards-minutes = { $minutes } মিনিট
boards-very-long = বহু ঘণ্টা
boards-short = ছোট
boards-medium = মাঝারি
boards-long = লম্বা
boards-open = ফাইল খোলো
boards-files = বোর্ডের ফাইল
boards-add-your-own = তোমার নিজের বোর্ড থাকে এখানে: { $folder }
boards-no-dialog = এই কম্পিউটারে ফাইল বাছার ডায়ালগ নেই। বোর্ডের ফাইলটা এখানে রাখো: { $folder }
boards-added = { $board } বোর্ডটা যোগ হয়েছে। পরের খেলা এতেই হবে।
boards-make = বোর্ড বানাও
boards-make-note = নিজে আঁকো
boards-unfinished = অসমাপ্ত
boards-change = বদলাও
boards-change-board = { $board } বদলাও
boards-more = আরও
boards-keep = বোর্ডটা রেখে দাও
boards-kept = { $board } এখন তোমার বোর্ডগুলোর মধ্যে আছে।
boards-save-copy = কপি সেভ করো
boards-copy-saved = কপি সেভ হয়েছে: { $file }
boards-no-save-dialog = এই কম্পিউটারে ফাইল সেভ করার ডায়ালগ নেই, তাই কপিটা আছে এখানে: { $file }
boards-delete = মোছো
boards-deleted = { $board } মোছা হয়েছে। ফিরিয়ে আনতে পরপর চাপো: বোর্ড, আরও, মোছা বোর্ড।
boards-changes-deleted = তোমার বদলগুলো মোছা হয়েছে। { $board } আগের মতোই আছে।
boards-deleted-title = মোছা বোর্ড
boards-none-deleted = কোনো বোর্ড মোছা হয়নি।
boards-bring-back = ফিরিয়ে আনো
boards-bring-back-board = { $board } ফিরিয়ে আনো

editor-board = বোর্ড
editor-name = বোর্ডের নাম
editor-words-on = { $cell } নম্বর ঘরের লেখা
editor-words-hint = এখানে লেখো
editor-tools = সরঞ্জাম
editor-jumps = আঁকো
editor-miss-turn = দান বাদ
editor-roll-again = আবার চাল
editor-words = লেখা
editor-rub-out = মোছো
editor-size = মাপ
editor-world = জগৎ
editor-photo = ছবি
editor-delete-changes = বদলগুলো মোছো
editor-undo = ফেরাও
editor-redo = আবার
editor-done = হয়েছে
editor-ok = ঠিক আছে
editor-columns = কলাম
editor-rows = সারি
editor-last-square = শেষ ঘর
editor-path = সারির ধরন
editor-winding = আঁকাবাঁকা সারি
editor-straight = সোজা সারি
editor-fewer = { $what }: কমাও
editor-more = { $what }: বাড়াও
editor-turn-grid = ঘোরাও
editor-other-photo = অন্য ছবি
editor-no-photo = ছবি ছাড়া
editor-open-photo = তোমার বোর্ডের ছবি খোলো
editor-photo-files = ছবি
editor-photo-no-dialog = এই কম্পিউটারে ফাইল বাছার ডায়ালগ নেই। ছবিটা টেনে এই উইন্ডোতে ছাড়ো।
editor-hint-jumps = ওপরে টানলে মই, নিচে সাপ। প্রান্ত ধরে টেনে সরাও।
editor-hint-photo-jumps = প্রতিটা মই গোড়া থেকে, আর প্রতিটা সাপ মুখ থেকে টেনে আঁকো।
editor-hint-second-square = এবার অন্য ঘরটা বাছো। সাপ “শুরু” পর্যন্তও যেতে পারে।
editor-hint-moving = এই প্রান্তটা কোথায় যাবে বাছো।
editor-hint-miss-turn = একটা ঘরে চাপ দাও। সেখানে যে থামবে তার এক দান বাদ।
editor-hint-roll-again = একটা ঘরে চাপ দাও। সেখানে যে থামবে সে আবার চালবে।
editor-hint-words = যে ঘরে লিখতে চাও, তাতে চাপ দাও।
editor-hint-rub-out = যা মুছতে চাও, তাতে চাপ দাও।
editor-hint-size = শেষ ঘরের পরে যা আছে, সব বাদ যাবে।
editor-hint-world = তোমার বোর্ডের জগৎ বেছে নাও।
editor-hint-world-overruled = সেটিংসে জগৎ “বোর্ডের নিজের” করলে এটা দেখা যাবে।
editor-hint-line-up = চারটা গোল দাগ টেনে ছকের চার কোণে বসাও। প্রথম ঘরে 1 না আসা পর্যন্ত ঘোরাও।
editor-last-is-finish = শেষ ঘরে খেলা শেষ, তাই সেখানে আর কিছু শুরু হতে পারে না।
editor-blocked = দাগ দেওয়া ঘরগুলো কেউ পেরোতে পারবে না। একটা সাপ সরাও বা মোছো।
editor-loop = দাগ দেওয়া সাপ-মইয়ে গুটি ঘুরতেই থাকবে। একটা সরাও বা মোছো।
editor-a-game = একটা খেলা
editor-unplayable = এখনো খেলা যাবে না
editor-kept-unfinished = { $board } এখনো খেলা যাবে না। এটা “বোর্ড” অংশে অসমাপ্ত হিসেবে রইল।
editor-square = { $cell }: { $things }
editor-start = শুরু
editor-corner = চার কোণের { $number } নম্বর

# The three dotted consonants must stay one code point each (U+09DC, U+09DD, U+09DF), and the signs in this order: do not normalise.
keys-letters =
    কখগঘঙচছজঝঞটঠডঢণতথদধনপফবভমযরলশষসহড়ঢ়য়ৎ
    ািীুূৃেৈোৌ়্ংঁঃঅআইঈউঊঋএঐওঔ
    abcdefghijklmnopqrstuvwxyz1234567890
keys-erase = মোছো
keys-shift = বড় হাতের অক্ষর
keys-more = আরও অক্ষর
keys-space = ফাঁকা
keys-done = হয়েছে

play-get-ready = তৈরি হও!
play-goal = আগে { $last } ছুঁলেই জয়!
play-goal-of-the-rest = এবার কে { $last } ছোঁবে?
play-goal-of-one = এগিয়ে চলো, { $last } পর্যন্ত!
play-roll = ছক্কা চালো
play-enter-roll =
    { $dice ->
        [1] তোমার ছক্কা চালো
       *[other] ছক্কা দুটো চালো
    }
play-rolled-face = আমি পেয়েছি { $face }
play-confirm-face = { $face } ঘর যাও
play-confirm-faces = { $first } আর { $second }
play-hop-to = { $cell } নম্বরে লাফ
play-land-on = { $cell } নম্বরে থামো
play-help-me = সাহায্য চাই
play-rolling = { $name } চালছে…
play-pick-a-die = ছক্কা বাছো
play-die = ছক্কা
play-first-die = প্রথম ছক্কা
play-second-die = দ্বিতীয় ছক্কা
play-option = { $die }: { $outlook }
play-lead-in = { $roll }{"  ·  "}{ $cause }
play-chance = { $percent }%
play-chance-estimated = ~{ $percent }%
play-chance-tiny = <1%
play-chance-huge = >99%
play-well-done = শাবাশ, { $name }!
play-well-done-all = সবাইকে শাবাশ!
play-to-the-party = চলো উৎসবে!
play-old-game-kept = তোমার অসমাপ্ত খেলাটা মেনুর “আগের খেলা” অংশে রাখা আছে।

won-play-again = আবার খেলো
won-change-players = খেলোয়াড় বদলাও
won-keep-playing = খেলা চলুক
won-place = { $name }: { $place }
won-award = { $name }: { $award }। { $reason }
won-story = গল্প
won-new = নতুন!
won-gift = { $name } পরার নতুন জিনিস পেয়েছে: { $things }।
story-title = খেলার গল্প
story-working = হিসাব চলছে…
story-chances = প্রথম থেকে শেষ চাল পর্যন্ত জেতার সম্ভাবনা
story-turning-point =
    { $deed ->
        [ladder] মোড় ঘুরল { $roll } নম্বর চালে: { $name } উঠল { $from } থেকে { $to } নম্বরে, আর { $winner } যে জিতবে সেই সম্ভাবনা { $before } থেকে হলো { $after }।
        [snake] মোড় ঘুরল { $roll } নম্বর চালে: { $name } নামল { $from } থেকে { $to } নম্বরে, আর { $winner } যে জিতবে সেই সম্ভাবনা { $before } থেকে হলো { $after }।
        [stay] মোড় ঘুরল { $roll } নম্বর চালে: { $name } রয়ে গেল { $to } নম্বরেই, আর { $winner } যে জিতবে সেই সম্ভাবনা { $before } থেকে হলো { $after }।
       *[walk] মোড় ঘুরল { $roll } নম্বর চালে: { $name } গেল { $from } থেকে { $to } নম্বরে, আর { $winner } যে জিতবে সেই সম্ভাবনা { $before } থেকে হলো { $after }।
    }
story-start = শুরু
story-roll = চাল { $roll }
story-luck-caption = মই আর কামড়
story-luck = { $name }: { $ladders }টা মই, { $bites }টা কামড়
story-face = { $face } পড়েছে { $times } বার
story-rolled = যা পড়েছে
story-fair-die = নিখুঁত ছক্কায়: { $each } করে
story-replay = সিড { $seed }
story-replay-with-dice = সিড { $seed }, বলে দেওয়া চালগুলোর পরে

menu-title = মেনু
menu-resume = খেলে যাও
menu-voice = কণ্ঠ
menu-say-again = আবার বলো
menu-restart = আবার শুরু
menu-finish = এখনই শেষ
menu-finish-title = খেলা এখনই শেষ করবে?
menu-finish-body = যে যেখানে আছে, সেখান থেকেই সবাইকে উৎসবে আনা হবে।
menu-quit = খেলা বন্ধ
menu-quit-title = খেলা বন্ধ করবে?
menu-game-is-saved = এই খেলা সেভ করা আছে। পরে চালিয়ে যেতে পারবে।
menu-nothing-lost = কিছুই হারাবে না।
menu-confirm-title = নতুন খেলা শুরু করবে?
menu-confirm-body = গত খেলাটা শেষ হয়নি। সেটা মেনুর “আগের খেলা” অংশে রাখা থাকবে।
menu-confirm-yes = নতুন খেলা
menu-confirm-no = ফিরে যাও
menu-how-to-play = কীভাবে খেলবে
menu-controls = চাল দিতে “ছক্কা চালো”, ছক্কা, Space বা গেমপ্যাডের A চাপো।
menu-controls-two-dice = চাল দিতে “ছক্কা চালো”, Space বা গেমপ্যাডের A চাপো। বাছতে ছক্কা বা তার ঘর ছোঁও, বা সংখ্যাটা লেখো।
menu-controls-team = চাল দিতে “ছক্কা চালো”, Space বা গেমপ্যাডের A চাপো। বাছতে বন্ধুকে বা তার ঘর ছোঁও।

settings-title = সেটিংস
settings-theme = জগৎ
settings-boards-world = বোর্ডের নিজের
settings-speed = গতি
settings-relaxed = ধীরে
settings-normal = সাধারণ
settings-fast = দ্রুত
settings-instant = নিমেষে
settings-sound = শব্দ
settings-music = বাজনা
settings-mute = নীরব
settings-quieter = আস্তে
settings-louder = জোরে
settings-volume = শব্দ { $percent }%
settings-reduced-motion = কম নড়াচড়া
settings-show-chances = সম্ভাবনা দেখাও
settings-full-screen = পুরো পর্দা
access-title = সহজ ব্যবহার
access-seeing = দেখা
access-pressing = চাপা
access-hearing = শোনা
access-contrast = বেশি কনট্রাস্ট
access-contrast-dark = গাঢ় কনট্রাস্ট
access-close-view = কাছ থেকে দেখা
access-text-size = লেখার মাপ
access-text-percent = লেখা { $percent }%
access-one-switch = একটি সুইচ
access-two-switches = দুটি সুইচ
access-one-switch-explained = বিকল্পগুলো একে একে জ্বলে ওঠে। যেটা জ্বলছে সেটা বাছতে যেকোনো কি বা বোতাম চাপো, বা পর্দা ছোঁও।
access-two-switches-explained = Space চাপলে বা বাঁ দিকে ছুঁলে পরের বিকল্প জ্বলে। Enter চাপলে বা ডান দিকে ছুঁলে সেটা বাছা হয়।
access-pace = বাছার সময়
access-seconds = { $seconds } সেকেন্ড
access-effects = ইফেক্ট
access-less = { $what }: কমাও
access-more = { $what }: বাড়াও
settings-on = চালু
settings-off = বন্ধ

records-looking = খোঁজা হচ্ছে…
records-wins = { $games }টা খেলায় { $wins }টা জয়
records-team-wins = দলের সাথে { $wins }টা জয়
records-sticker =
    { $times ->
        [1] { $award }
       *[other] { $award }, { $times } বার
    }
records-earlier = আগের খেলা
records-no-earlier = যেসব খেলা মাঝপথে ছেড়ে যাবে, সেগুলো এখানে পাবে।
records-game = { $board }, { $age }
records-continue-game = { $number } নম্বর খেলা চালিয়ে যাও
records-delete-game = { $number } নম্বর খেলা মোছো
records-delete-title = এই খেলাটা মুছবে?

print-title = বোর্ড ছাপাও
print-kit = পুরো খেলা
print-board-only = শুধু বোর্ড
print-what = কী ছাপাবে
print-paper = কাগজ
print-paper-name =
    { $id ->
        [a3] A3
        [letter] লেটার
       *[a4] A4
    }
print-low-ink = কম কালি
print-kit-hint = PDF ফাইলে আছে বোর্ড, কেটে নেওয়ার গুটি, ভাঁজ করার ছক্কা আর নিয়ম।
print-board-hint = ছাপিয়ে কাগজে খেলার জন্য বোর্ডটা ফাইলে সেভ করো।
print-saved = সেভ হয়েছে: { $file }
print-open = খোলো
print-not-opened = এই কম্পিউটারের কোনো প্রোগ্রাম { $file } খুলতে পারেনি
print-not-drawn = কিছুই সেভ হয়নি: { $cause }
print-failed = { $folder } ফোল্ডারে বোর্ড সেভ করা যাচ্ছে না: { $cause }

crash-no-display = উইন্ডো খোলার মতো কোনো ডিসপ্লে নেই; `snl play` দিয়ে টার্মিনালে একই খেলা খেলতে পারো
crash-no-graphics = কাজ চালানোর মতো গ্রাফিক্স নেই: উইন্ডোর জন্য Vulkan, DirectX 12 বা Metal ড্রাইভার লাগে; `snl play` দিয়ে টার্মিনালে একই খেলা খেলতে পারো
crash-logged = দুঃখিত, খেলাটা হঠাৎ বন্ধ হয়ে গেছে। তোমার খেলা সেভ করা আছে: আবার চালু করে “চালিয়ে যাও” চাপো। বিস্তারিত আছে এখানে: { $log }
crash-not-logged = দুঃখিত, খেলাটা হঠাৎ বন্ধ হয়ে গেছে। ডেটা ফোল্ডারে লেখা যাচ্ছে না, তাই কোনো লগ নেই, আর খেলা সেভ না-ও হয়ে থাকতে পারে।
crash-last-time = গতবার খেলাটা হঠাৎ বন্ধ হয়ে গিয়েছিল। তোমার খেলা সেভ হয়েছে। বিস্তারিত আছে এখানে: { $log }
crash-started-again = গ্রাফিক্স রিসেট হয়েছে, তাই খেলা যেখানে ছিল সেখান থেকে আবার চালু হয়েছে।

share-title = শেয়ার করো
share-hint = কোড স্ক্যান করো বা লিংক পাঠাও। দুটোতেই পুরো বোর্ড আছে।
share-too-long = এই বোর্ড কোডের জন্য খুব বড়। তার বদলে লিংক পাঠাও।
share-photo-stays = ছবিটা সঙ্গে যায় না।
share-needs-site = লিংক বানাতে খেলার ওয়েব ঠিকানা লেখো।
share-site = খেলার ওয়েব ঠিকানা
share-copy = লিংক কপি করো
share-copied = লিংক কপি হয়েছে।
share-not-copied = লিংক কপি করা যায়নি।
link-paste = লিংক পেস্ট করো
link-none = পেস্ট করার মতো কোনো বোর্ডের লিংক নেই। আগে একটা কপি করো।
link-damaged = এই লিংক নষ্ট বা অসম্পূর্ণ, তাই এর বোর্ড খোলা যাচ্ছে না। আবার চেয়ে নাও।
link-too-long = এই লিংক বোর্ডের পক্ষে খুব লম্বা।
link-bad-board = এই লিংকের বোর্ড ব্যবহার করা যাচ্ছে না: { $reason }
link-not-made = এই বোর্ডে এখনো খেলা যায় না, তাই এর লিংক নেই: { $reason }

browser-cannot-save = এই ব্রাউজারের স্টোরেজ ভর্তি বা বন্ধ। তুমি খেলতে পারো, তবে খেলা হয়তো সেভ হবে না।
browser-keeps-boards = তোমার বোর্ডগুলো এই ব্রাউজারে রাখা আছে। অন্য কোথাও রাখতে কপি সেভ করো।
page-loading = খেলা লোড হচ্ছে
page-needs-webgl = এই ব্রাউজার খেলাটা দেখাতে পারছে না, কারণ WebGL 2 নেই বা বন্ধ। নতুন ব্রাউজারে চেষ্টা করো, বা এর গ্রাফিক্স অ্যাক্সিলারেশন চালু করো।
page-not-loaded = খেলা লোড করা যায়নি। সংযোগ দেখে নাও, বা নতুন ব্রাউজারে চেষ্টা করো।
page-stopped = দুঃখিত, খেলা থেমে গেছে। চালিয়ে যেতে আবার চালু করো।
page-again = আবার চালু করো

room-update-game = এই খেলা সার্ভারের চেয়ে পুরোনো: এই ডিভাইসে খেলাটা আপডেট করো
room-update-server = সার্ভার এই খেলার চেয়ে পুরোনো: যিনি সার্ভার চালান তাঁকে সেটা আপডেট করতে হবে
room-bad-message = এই ডিভাইস আর সার্ভার একে অন্যকে বুঝতে পারেনি
room-too-large = বোর্ডটা রুমের পক্ষে খুব বড়, সেখানে { $most } kB ধরে
room-too-fast = অনেক বেশি চেষ্টা হয়েছে: একটু থেমে আবার চেষ্টা করো
room-too-many-rooms = সার্ভারে আর কোনো রুমের জায়গা নেই
room-too-many-connections = সার্ভারে এখন অনেক বেশি সংযোগ আছে
room-cannot-store = সার্ভার খেলাটা সেভ করতে পারছে না
room-damaged = সার্ভার এই রুমের ফাইল পড়তে পারছে না
room-not-your-server = এই পেজ যে কম্পিউটার থেকে এসেছে, শুধু সেটাই সেখানে রুম খুলতে পারে
room-seat-in-use = ওই জায়গায় কেউ খেলছে
room-seat-moved = আয়োজক তোমার জায়গা অন্য ডিভাইসকে দিয়েছে
room-opened-elsewhere = এই খেলা অন্য উইন্ডোতে খোলা হয়েছে, সেখানেই চলছে
room-unknown = এমন কোনো রুম নেই: লিংকটা দেখে নাও, বা নতুন একটা চাও
room-full = যথেষ্ট জায়গা নেই: এক রুমে { $most } জন খেলতে পারে
room-removed = আয়োজক তোমাকে রুম থেকে সরিয়ে দিয়েছে
room-closed = রুম বন্ধ হয়ে গেছে
room-unplayable = এই বোর্ড, এই নিয়ম আর এই খেলোয়াড়দের নিয়ে খেলা যাবে না
room-not-allowed = এটা এখন করা যাবে না
room-unreachable = { $address } ঠিকানায় পৌঁছানো যাচ্ছে না: { $reason }
room-no-answer = কোনো সাড়া নেই
room-no-network = এই কম্পিউটার কোনো নেটওয়ার্কে নেই
room-interrupted = { $reason }। আবার চেষ্টা চলছে।
room-back = সংযোগ ফিরে এসেছে
flag-room-rolls = রুমে শুধু সার্ভার দান ফেলে, তাই { $flag } চলবে না
flag-bad-address = সার্ভারের ঠিকানা দেখতে https://example.org বা 192.168.1.5:8080 এর মতো
flag-bad-link = রুমের লিংকে থাকে একটা ঠিকানা, একটা # আর বারো অক্ষরের কোড
flag-bad-listen = সংখ্যায় লেখা ঠিকানা আর পোর্ট দাও, যেমন 127.0.0.1:8080
serve-cannot-listen = { $address } ঠিকানায় সংযোগ নেওয়া যাচ্ছে না: { $reason }
serve-cannot-save = { $folder } ফোল্ডারে রুম রাখা যাচ্ছে না: { $reason }
serve-folder-in-use = { $folder } ফোল্ডারের রুমগুলো অন্য একটা সার্ভার ব্যবহার করছে
serve-not-a-site = { $folder } ব্রাউজারের খেলার ফোল্ডার নয়: এতে index.html নেই
room-invitation = রুম খুলেছে। অন্যরা যোগ দিতে লিখবে: snl play --join "{ $link }"
room-way-back = তোমার জায়গা রাখা আছে। ফিরতে লেখো: snl play --join "{ $link }"
room-empty = এখনও কেউ খেলতে বসেনি।
room-lobby = খেলা শুরুর অপেক্ষা চলছে। রুমে আছে: { $players }
room-waiting = এখন খেলবে { $name }…
room-away = এখন খেলবে { $name }, কিন্তু তার সংযোগ নেই…
room-keys-lobby = (s এখনই শুরু, r নাম সরাও, who কে আছে, door দরজা, q খেলা বন্ধ)
room-keys-away = (c তার হয়ে কম্পিউটার খেলুক, r নাম সরাও, who কে আছে, door দরজা, f এখনই শেষ, q খেলা বন্ধ)
room-keys-playing = (r নাম সরাও, who কে আছে, door দরজা, f এখনই শেষ, q খেলা বন্ধ)
room-keys-visitor = (g নাম রাজি হও, r নাম ফেরত পাঠাও)
room-no-such-guest = এই নামে কোনো অতিথি নেই।
ask-play-again = আবার খেলবে, y (হ্যাঁ) নাকি n (না)? [n]
serve-listening = রুমগুলো খোলা আছে এখানে: { $url }
serve-no-site = এই সার্ভারে রুম আছে, কিন্তু ব্রাউজারের খেলা নেই। শুধু ইনস্টল করা খেলা থেকে যোগ দেওয়া যাবে।
serve-other-origin = এই সার্ভারের রুম অন্য সাইটের পাতার জন্য বন্ধ। এটা --allow-origin দিয়ে চালু করা যায়।

together-cannot = একসঙ্গে খেলা যাচ্ছে না: { $reason }।
together-title = একসঙ্গে খেলো
together-invite = অন্যরা নিজের ফোন, ট্যাবলেট বা কম্পিউটার থেকে তোমার খেলায় যোগ দেবে।
together-join = কেউ তোমাকে তার খেলার লিংক পাঠিয়েছে।
invite-title = ডাকো
invite-opening = রুম খোলা হচ্ছে…
invite-at-home = এই ওয়াই-ফাইয়ের ফোন বা ট্যাবলেট দিয়ে কোড স্ক্যান করো, অথবা লিংক খোলো।
invite-far = কোড স্ক্যান করো, অথবা যাকে খুশি লিংক পাঠাও।
invite-no-site = শুধু ইনস্টল করা খেলা যোগ দিতে পারে। সেখানে “একসঙ্গে খেলো”, তারপর “যোগ দাও” বেছে এই লিংক দাও।
invite-far-away = দূর থেকে…
server-title = দূরের মানুষকে ডাকো
server-hint = দূরের মানুষের রুম থাকে সার্ভারে। “snl serve” দিয়ে যে কেউ সার্ভার চালাতে পারে।
server-address = সার্ভারের ঠিকানা
server-at-home = বাড়িতে
join-title = যোগ দাও
join-hint = যে লিংক পেয়েছ সেটা পেস্ট করো, অথবা অন্য পর্দা দেখে লেখো।
join-hint-number = ক্লাসের জন্য তার নম্বর লেখো।
join-hint-address = ক্লাসের জন্য তার ঠিকানা, তারপর নম্বর লেখো।
join-link = লিংক বা নম্বর
lobby-waiting = অপেক্ষা চলছে…
lobby-connecting = সংযোগ হচ্ছে…
lobby-joined = { $name } যোগ দিয়েছে।
lobby-next-game = তুমি পরের খেলায় খেলবে।
lobby-no-real-die = রুমে কেউ আসল ছক্কা চালে না।
lobby-only-watch = শুধু দেখো
lobby-away = { $name } এখন সংযোগে নেই
lobby-stand-in = { $name }-এর হয়ে কম্পিউটার খেলুক
lobby-remove = সরাও
lobby-remove-named = সরাও: { $name }
lobby-remove-body = তার বাকি খেলা কম্পিউটার শেষ করবে।
lobby-leave = বেরোও
lobby-leave-title = রুম থেকে বেরোবে?
lobby-seat-kept = তোমার জায়গা রাখা থাকবে। “চালিয়ে যাও” চেপে ফিরে এসো।
lobby-link-leads-back = রুম যতক্ষণ খোলা, লিংক দিয়ে ফিরতে পারবে।
lobby-ends-for-all = চলতি খেলা সবার জন্য শেষ হয়ে যাবে।
lobby-players-here = এখানে খেলবে
lobby-close = রুম বন্ধ করো
lobby-close-body = রুম সবার জন্য বন্ধ হয়ে যাবে।
lobby-stands-in = { $name } নেই, তার হয়ে কম্পিউটার খেলছে
lobby-stood-in = এসো, আবার খেলি! তুমি যখন ছিলে না, তোমার হয়ে কম্পিউটার খেলেছে।
lobby-computer-wins = { $name } জিতেছে, খেলেছে কম্পিউটার!
lobby-you-are-in-charge = আয়োজক এখন নেই, তাই সে না ফেরা পর্যন্ত দায়িত্ব তোমার।
lobby-full = এই রুম ভর্তি। তুমি খেলা দেখছ।
lobby-still-trying = এখনো রুমে পৌঁছানো যাচ্ছে না। চেষ্টা চলছে।
lobby-still-trying-at-home = এখনো রুমে পৌঁছানো যাচ্ছে না। আয়োজকের ওয়াই-ফাই ব্যবহার করো, আর জানতে চাইলে লোকাল নেটওয়ার্কের অনুমতি দাও।
invite-nobody-yet = কেউ আসেনি? সবার এই ওয়াই-ফাই লাগবে, আর এই কম্পিউটারের ফায়ারওয়ালে পোর্ট { $port } খোলা থাকতে হবে।
arrival-invited-by = { $name } তোমাকে ডেকেছে
arrival-invited = তোমাকে ডাকা হয়েছে
arrival-your-name = তোমার নাম
arrival-is-this-you = তুমি কি খেলছিলে?
arrival-i-am = আমি { $name }
arrival-someone-else = অন্য কেউ
arrival-asking = আয়োজকের কাছে তোমার জায়গা চাওয়া হচ্ছে…
arrival-door-closed = দরজা বন্ধ
arrival-knock = টোকা দাও
arrival-waiting = আয়োজক দরজা খুলবে, অপেক্ষা করো…
visitors-title = কে কে আছে
visitor-unnamed = অতিথি { $number }
visitor-asks-for-seat = { $name } নিজের জায়গা ফেরত চাইছে
visitor-at-the-door = { $name } দরজায় এসেছে
visitor-watching = { $name } দেখছে
visitor-give-seat = জায়গা দাও
visitor-give-seat-of = জায়গা দাও: { $name }
visitor-let-in = ঢুকতে দাও
visitor-send-away = ফেরত পাঠাও: { $name }
door-close = দরজা বন্ধ করো
door-open = দরজা খোলো
door-is-open = লিংক থাকলে যে কেউ ঢুকতে পারে।
door-is-closed = দরজা বন্ধ। নতুন কেউ এলে তোমার অনুমতির অপেক্ষা করবে।
react-title = কিছু বলো
react-hello = হ্যালো!
react-well-done = শাবাশ!
react-uh-oh = এই রে!
react-ha-ha = হা হা!
react-said = { $name }: { $words }

sheet-title = তোমার নিজের প্রশ্ন
sheet-invitation = যা আছে তা-ই কাজে লাগাও: স্প্রেডশিট, Kahoot, Blooket বা Wayground-এর জন্য বানানো কুইজ, বা শব্দের তালিকা। সব প্রশ্ন আগে তুমি দেখে নেবে।
sheet-paste = সেল পেস্ট করো
sheet-nothing-to-paste = পেস্ট করার মতো কিছু নেই। আগে স্প্রেডশিট থেকে সেলগুলো কপি করো।
sheet-check = টিক দেওয়া উত্তরগুলো কি সঠিক?
sheet-doubt = একটু দেখে নাও: { $cause }।
sheet-left-out-count = প্রশ্ন করা যায় না বলে বাদ গেছে { $count }টা সারি। বাদ যাওয়া সারি এখানে সবার আগে আছে।
sheet-code-page = এর অক্ষরগুলো { $name } হিসেবে পড়া হয়েছে। ভুল দেখালে CSV UTF-8 হিসেবে সেভ করো।
sheet-left-out = বাদ গেছে, { $cause }
sheet-right = সঠিক: { $answer }
sheet-use = { $count }টা প্রশ্ন নাও
sheet-columns = কলাম
sheet-column = কলাম { $column }
sheet-sheet = শিট
sheet-first-row = প্রথম সারি

sheet-heading = কলামের নাম
sheet-role-question = প্রশ্ন
sheet-role-answer = সঠিক উত্তর
sheet-role-wrong = ভুল উত্তর
sheet-role-choice = বিকল্প
sheet-role-explanation = ব্যাখ্যা
sheet-role-unused = লাগবে না

sheet-key-text = এটাই উত্তর
sheet-key-letter = এটা বিকল্পের অক্ষর
sheet-key-from-one = 1 মানে প্রথম বিকল্প
sheet-key-from-zero = 0 মানে প্রথম বিকল্প

class-no-such-number = এখন এই নম্বরের কোনো ক্লাস নেই: নম্বরটা মিলিয়ে দেখো, অথবা শিক্ষককে দরজা খুলতে বলো
class-too-many-numbers = এই নেটওয়ার্ক থেকে অনেক ভুল নম্বর এসেছে: কোড স্ক্যান করো, অথবা তিন মিনিট অপেক্ষা করো
class-door-closed = ক্লাসের দরজা বন্ধ: শিক্ষককে খুলতে বলো
class-full = ক্লাস ভর্তি: এতে { $devices }টা ডিভাইস আর { $children } জন শিশু ধরে
class-finished = পাঠ শেষ হয়ে গেছে
class-removed = শিক্ষক তোমাকে ক্লাস থেকে সরিয়ে দিয়েছেন
class-no-questions = পাঠের জন্য প্রশ্ন লাগবে
class-bad-name = নামে 1 থেকে { $most }টা অক্ষর লাগবে
class-name-taken = এই নামে আরেকজন আছে
class-needs-names = ক্লাসে শুধু খেলোয়াড় নেওয়া যায়: --player দিয়ে প্রত্যেক শিশুর নাম দাও
class-report-not-written = { $file } লেখা যাচ্ছে না: { $reason }
class-invitation =
    ক্লাস খুলেছে। শিক্ষার্থীরা এই লিংক খুলবে: { $link }
    অথবা ঠিকানা { $address } আর নম্বর { $number } দেবে।
class-keys = (table ছক, pause বিরতি, door দরজা, easier নাম সহজ প্রশ্ন, rename নাম নতুন নাম বদলাও, remove নাম সরাও, f এখনই শেষ)
class-joined = { $name } যোগ দিয়েছে।
class-no-such-child = এই নামে কেউ নেই।
class-gets-easier = { $name } আরও সহজ প্রশ্ন পাবে।
class-gets-usual = { $name } সাধারণ প্রশ্ন পাবে।
class-door-is-open = দরজা খোলা।
class-door-is-closed = দরজা বন্ধ।
class-is-paused = পাঠে বিরতি চলছে।
class-resumed = পাঠ আবার চলছে।
class-is-finished = পাঠ শেষ।
class-playing-offline = খেলা চলবে, উত্তরগুলো পরে পাঠানো হবে: { $reason }
class-way-back = ক্লাস এখনও খোলা। ফিরে যেতে একই কমান্ড চালাও।
class-not-finished = সার্ভারকে জানানো যায়নি যে পাঠ শেষ: শেষ উত্তরগুলো আনতে একই কমান্ড চালাও
class-answers-missing = কিছু ডিভাইস সময়মতো সাড়া দেয়নি, তাই তাদের শেষ উত্তরগুলো বাদ পড়তে পারে
class-answers-unsent = { $count }টা উত্তর পাঠানো হয়নি: পাঠাতে একই কমান্ড চালাও
class-mistake =
    { $count ->
        [1] { $given }
       *[other] { $given } ({ $count } বার)
    }
class-most-missed = সবচেয়ে বেশি ভুল
class-csv-name = নাম
class-csv-mistakes = ভুল উত্তর
class-csv-answer = উত্তর
class-csv-all-right = ক্লাসের ঠিক
class-csv-all-wrong = ক্লাসের ভুল
class-csv-all-mistakes = ক্লাসের ভুল উত্তর
class-table-in-use = ওই ক্লাস অন্য উইন্ডোতে খোলা আছে।
lesson-too-large = এই পাঠ লিংকের জন্য খুব বড়।
lesson-too-many-questions = এই শিট লিংকের জন্য খুব লম্বা। এতে { $count }টা প্রশ্ন আছে, আর লিংকে প্রথম { $most }টা ধরে।
lesson-link-damaged = এই লিংক নষ্ট বা অসম্পূর্ণ, তাই এর পাঠ খোলা যাচ্ছে না। আবার চেয়ে নাও।
lesson-unplayable = এই লিংকের পাঠ খেলা যাচ্ছে না।
lesson-damaged = একটা পাঠ নষ্ট হয়ে গেছে ({ $detail })।
lesson-newer = একটা পাঠ খেলার আরও নতুন সংস্করণের।
lesson-count = { $count }টা পাঠ
lesson-opened = পরের খেলা এই পাঠ: { $lesson }
lesson-share-hint = কোড স্ক্যান করো বা লিংক পাঠাও। দুটোতেই বোর্ড, নিয়ম আর প্রশ্ন আছে, আর ফল কারও কাছে যায় না।
lesson-too-long-for-a-code = এই পাঠ কোডের জন্য খুব বড়। তার বদলে লিংক পাঠাও।

class-title = ক্লাস
class-lesson = { $board }: { $questions }
class-explained = প্রতিটা ট্যাবলেটে আলাদা খেলা চলে, আর তুমি সব উত্তর একটা ছকে পাও।
class-choose-questions = আগে “শেখো” থেকে সবার জন্য একই প্রশ্ন বেছে নাও।
class-start = ক্লাস শুরু
class-send-home = বাড়ির কাজ
class-earlier-table = ছক: { $lesson }, { $age }
class-earlier-lesson = আবার নাও: { $lesson }
class-delete = মোছো: { $what }
class-delete-title = এটা একেবারে মুছবে?
class-cannot = ক্লাসে সমস্যা হয়েছে: { $reason }
class-how-to-join = কোড স্ক্যান করো। অথবা এই ঠিকানা খুলে “একসঙ্গে খেলো”, তারপর “যোগ দাও” বেছে নম্বরটা দাও।
class-how-to-join-installed = ইনস্টল করা খেলায় “একসঙ্গে খেলো”, তারপর “যোগ দাও” বেছে এই ঠিকানা আর নম্বর দাও।
class-head-count =
    { $count ->
        [0] এখনও কেউ আসেনি
       *[other] { $count } জন শিশু
    }
class-right-answers =
    { $count ->
        [0] একসঙ্গে ওঠো!
       *[other] { $count }টা ঠিক!
    }
class-goal-reached = পুরো ক্লাস দুর্গে পৌঁছে গেছে!
class-pause = বিরতি
class-children = শিশুরা
class-table = ছক
class-finish = শেষ
class-finish-title = পাঠ শেষ করবে?
class-finish-body = প্রতিটা খেলা উৎসব দিয়ে শেষ হবে। ছকটা তোমার কাছে থাকবে।
class-comes-back = খেলা আবার খুললে অসমাপ্ত পাঠ চলতে থাকবে।
class-table-is-private = ছকে প্রত্যেক শিশুর ভুল দেখা যায়। খেয়াল রাখো, ক্লাস যেন এই পর্দা দেখতে না পায়।
class-show = দেখাও
class-by-child = নাম ধরে
class-by-question = প্রশ্ন ধরে
class-no-answers = এখনও কোনো উত্তর নেই।
class-reopen = দেরিতে আসা উত্তরের জন্য ক্লাসটা আবার খোলো
class-name = নাম
class-easier = সহজ প্রশ্ন
class-remove-body = তার খেলা কম্পিউটার শেষ করবে। তার উত্তরগুলো ছকে থাকবে।
class-how-many = তোমরা কজন?
class-type-names = প্রত্যেকের নামের প্রথম অংশ লেখো।
class-listen = এখন শিক্ষকের কথা শোনো
