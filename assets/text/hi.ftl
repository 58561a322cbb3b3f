### Snakes and Ladders in Hindi. Model-made; no native speaker has reviewed it.
### en.ftl says what each message is for.

game-title = साँप सीढ़ी

language-name = हिन्दी
language-direction = ltr
language-title = भाषा
language-unknown = { $typed } नाम की कोई भाषा नहीं है; भाषाएँ ये हैं: { $tags }
language-file-faulty =
    { $count ->
        [one] अनुवाद { $file } की लाइन { $line } छोड़ दी गई: { $reason }।
       *[other] अनुवाद { $file } की लाइन { $line } छोड़ दी गई: { $reason }। इसमें कुल { $count } गलतियाँ हैं।
    }
language-bad-syntax = यह menu-quit = बंद करो जैसा संदेश नहीं है, या कोई ब्रैकेट छूट गया है
language-no-such-message = खेल में { $id } नाम का कोई संदेश नहीं है
language-no-such-argument = उस संदेश को { $argument } नहीं दिया जाता
language-file-unused = अनुवाद { $file } इस्तेमाल नहीं हो रहा: { $reason }।
language-file-too-large = फ़ाइल { $megabytes } MB से बड़ी है
language-file-bad-name = इसका नाम किसी भाषा का कोड होना चाहिए, जैसे nl.ftl

desktop-kind = बोर्ड गेम
desktop-comment = सीढ़ियाँ चढ़ो और साँपों से बचो
desktop-keywords = पासा;परिवार;बच्चे;सांप;सीढ़ी;saanp;seedhi;

list-comma = { $list }, { $next }
list-and = { $list } और { $last }
list-sentences = { $list }। { $next }
list-paragraph = { $list } { $next }
list-full-stop = { $sentence }।

game-starting = खेल शुरू हो रहा है। सारी गोटियाँ खाना नंबर 0 पर हैं।
game-resuming = फिर से स्वागत है! खेल जहाँ रुका था, वहीं से चलेगा।
game-standing = { $name } { $cell } पर

name-player = खिलाड़ी { $number }
name-computer = कंप्यूटर
name-numbered = { $name } { $number }
name-first-steps = पहले कदम
name-bunny-hop = खरगोश दौड़
name-coral-reef = मछली नगरी
name-star-voyage = तारों की सैर
name-jungle-trek = जंगल सफ़ारी
name-surprise = सरप्राइज़
name-own-board = मेरा बोर्ड
name-own-copy = { $board } (मेरा)

name-invisible = (बिना नाम)
name-cut-short = { $start }…{ $end }

move-turn = { $name } की बारी
move-rolled = { $name } का { $face } आया
move-rolled-two = { $name } के { $first } और { $second } आए
move-chose = { $name } ने { $face } चुना
move-walked = { $from } + { $face } = { $to }
move-passed = { $last } तक पहुँचने के लिए { $from } + { $face } काफ़ी है
move-bounced = ज़्यादा आ गया: { $last } से टकराकर वापस { $to } पर
move-needs-exact = ज़्यादा आ गया: ठीक { $face } चाहिए
move-needs-entry = गोटी खोलने के लिए { $face } चाहिए
move-sent-home = तीन बार छह! अब फिर शुरू से
move-ladder = सीढ़ी! { $from } से { $to } पर
move-snake = साँप! { $from } से { $to } पर
move-snake-to-the-start = साँप! { $from } से वापस शुरुआत पर
move-miss-turn = एक बारी गई!
move-roll-again = फिर फेंको!
move-missed = { $name } की बारी गई
move-square-rolls-again = फिर से { $name } की बारी
move-words = “{ $words }”
move-now-on = अब { $cell } पर
move-still-on = अब भी { $cell } पर
move-bumped =
    { $count ->
        [one] गोटी कटी! { $names } वापस शुरुआत पर
       *[other] गोटियाँ कटीं! { $names } वापस शुरुआत पर
    }
move-rolls-again = छह! फिर से { $name } की बारी
move-winner = { $name } की जीत!
ending-team-home = सब घर पहुँच गए!
ending-nightfall = रात हो गई। फिर से खेलें?
ending-early = सबने बढ़िया खेला!

team-goes = { $name } की गोटी चली
team-helps = { $name } ने { $friend } की मदद की
team-hourglass = टिक-टिक! समय भागा
team-day-left =
    { $rolls ->
        [one] रात होने में { $rolls } चाल बाकी
       *[other] रात होने में { $rolls } चालें बाकी
    }
team-goal = रात से पहले घर पहुँचो!
team-who-goes = कौन चले?
team-who-goes-name = { $name }, कौन चले?
team-move = { $name } चले
team-choose = { $name } को चुनो
team-option = { $name }: { $outlook }
team-is-home = { $name } की गोटी घर पहुँची!
team-home = रात से पहले घर आ गए!
team-lanterns = लो, लालटेनें आ गईं
team-good-night = शुभ रात्रि!

question-for-ladder = { $name }, जवाब दो और सीढ़ी चढ़ो!
question-for-snake = { $name }, जवाब दो और साँप से बचो!
question-for-star = { $name }, जवाब दो और तारा पाओ!
question-for-fun = { $name }, यह रहा तुम्हारा सवाल!
question-dots = कितनी बिंदियाँ हैं?
question-dots-counted = बिंदियाँ: { $count }
question-sum = { $first } और { $second } मिलाकर कितने हुए?
question-product = { $first } गुणा { $second } कितने हुए?
question-difference = { $first } में से { $second } घटाने पर कितने बचे?
question-quotient = { $first } भाग { $second } कितने हुए?
question-read-out = { $question } { $choices }, या { $last }?
question-right = बिलकुल सही!
question-wrong = अच्छी कोशिश! सही जवाब है { $answer }
question-ladder-missed = इस बार सीढ़ी नहीं मिली
question-snake-escaped = वाह! साँप ने छोड़ दिया
stars-count = तारे: { $most } में से { $stars }
stars-charm = साँप से बचाने वाला कवच: तैयार
stars-charm-made = पाँच तारों से बना कवच!
stars-charm-spent = कवच काम आया! साँप ने छोड़ दिया
question-score =
    { $asked ->
        [0] { $name } से कोई सवाल नहीं पूछा गया
       *[other] { $name }: { $asked } में से { $right } सही
    }
question-correction = { $given } नहीं, { $answer }

questions-dots = बिंदियाँ गिनो
questions-sums = { $most } तक जोड़
questions-minus = { $most } तक घटाव
questions-times = { $tables } का पहाड़ा
questions-divide = { $tables } से भाग
questions-dividing = भाग
questions-tables = पहाड़े
questions-all-tables = सभी
questions-times-tables = पहाड़े
questions-own = फ़ाइल से

progress-title = प्रगति
progress-save = CSV में सेव करो
progress-saved = तालिका सेव हो गई: { $file }
progress-tally = सही: { $right }, गलत: { $wrong }
progress-none = अभी किसी ने किसी सवाल का जवाब नहीं दिया है। प्रगति उन्हीं की रखी जाती है जिनका कोई नाम हो।
progress-known = याद है
progress-learning = अभ्यास जारी
progress-missed = चूक
progress-counts = याद: { $known }, अभ्यास जारी: { $learning }, चूक: { $missed }
progress-topic = { $topic }: { $all } में से { $known } याद
progress-hardest = मुश्किल सवाल
csv-separator = ,
csv-player = खिलाड़ी
csv-question = सवाल
csv-right = सही
csv-wrong = गलत
csv-status = स्थिति

count-hop =
    { $from ->
        [0] 1 से शुरू करके { $steps } कदम गिनो
       *[other] { $from } से आगे { $steps } कदम गिनो
    }
count-hops-left =
    { $steps ->
        [1] बस एक कदम और
       *[other] { $steps } कदम और
    }
count-hop-hint = यह नहीं। { $cell } ढूँढो
count-hop-help = { $cell } घेरे में है। उसे दबाओ!
count-point = गोटी कहाँ पहुँचेगी?
count-point-sum = { $from } + { $face }, तो गोटी कहाँ पहुँचेगी?
count-point-tip = { $from } से आगे { $steps } कदम गिनो
count-point-hint = फिर देखो। { $from } से आगे { $steps } कदम गिनो
count-point-help = मेरे साथ गिनो: { $cells }
count-well-done = शाबाश!

voice-hello = नमस्ते! अब खेल का सारा हाल मुझसे सुनो।
voice-gives-way = लगता है स्क्रीन रीडर चल रहा है, इसलिए आवाज़ बंद है। फिर भी सुननी हो, तो “आवाज़” दबाओ।
voice-not-in-this-language = आवाज़ बंद है, क्योंकि इस डिवाइस में इस भाषा की कोई आवाज़ नहीं है। इसकी स्पीच सेटिंग में एक आवाज़ जोड़ो।
voice-missing = आवाज़ बंद है, क्योंकि इस कंप्यूटर में बोलने वाली कोई आवाज़ नहीं है। सिस्टम की स्पीच सेटिंग में एक आवाज़ जोड़ो।
voice-missing-on-linux = आवाज़ बंद है, क्योंकि कोई स्पीच सेवा नहीं मिली। speech-dispatcher और उसकी espeak-ng आवाज़ इंस्टॉल करो।
voice-broken = आवाज़ बंद है, क्योंकि कंप्यूटर की स्पीच सेवा जवाब नहीं दे रही। “आवाज़” दबाकर इसे फिर चालू करो।

questions-fault = { $file }: { $cause }
questions-fault-on-line = { $file }, लाइन { $line }: { $cause }
questions-pasted = पेस्ट किए हुए सवाल
questions-on-line = लाइन { $line }: { $cause }
questions-spreadsheet = यह स्प्रेडशीट खराब है, लॉक है या ऐसी है जिसे खेल पढ़ नहीं सकता। इसे खोलो, “इस रूप में सहेजें” पर जाओ और CSV, XLSX या ODS चुनो
questions-not-text = यह सादा टेक्स्ट नहीं है, या बिना BOM चिह्न का UTF-16 है। सवालों को स्प्रेडशीट से CSV UTF-8 में सेव करो
questions-too-big-unpacked = अनज़िप होने पर यह { $megabytes } MB से बड़ी है; सवालों की फ़ाइल इससे बड़ी नहीं हो सकती
questions-too-wide = इसमें { $columns } से ज़्यादा कॉलम हैं; सवालों की फ़ाइल में इससे ज़्यादा नहीं हो सकते
questions-too-big = यह { $megabytes } MB से बड़ी है; सवालों की फ़ाइल इससे बड़ी नहीं हो सकती
questions-too-many = इसमें { $rows } से ज़्यादा पंक्तियाँ हैं; सवालों की फ़ाइल में इससे ज़्यादा नहीं हो सकतीं
questions-none = इसमें कोई सवाल नहीं है। हर पंक्ति में पहले सवाल, फिर उसका जवाब चाहिए
questions-open-quote = एक उद्धरण चिह्न बंद नहीं किया गया
questions-no-question = इस पंक्ति में सवाल नहीं है
questions-no-answer = { $written } का जवाब नहीं दिया गया
questions-title-or-no-answer = { $written } का जवाब नहीं दिया गया। अगर यह शीर्षक है, तो इसके नीचे कॉलम के नाम लिखो: सवाल, जवाब
questions-no-wrong = { $written } के साथ दिखाने को कोई गलत जवाब नहीं है। अगले कॉलम में एक लिखो, या अलग जवाब वाला एक और सवाल जोड़ो
questions-long-question = सवाल में { $most } से ज़्यादा अक्षर नहीं हो सकते
questions-long-answer = जवाब में { $most } से ज़्यादा अक्षर नहीं हो सकते
questions-not-a-choice = सही जवाब { $written } दिया गया है, जो विकल्पों में नहीं है
questions-date = स्प्रेडशीट ने { $cell } को तारीख या समय बना दिया है: { $written }। सेल का फ़ॉर्मैट टेक्स्ट करो और फिर से लिखो
questions-formula = { $cell } के फ़ॉर्मूले का नतीजा { $written } है
questions-changed = तुम्हारे जाँचने के बाद यह बदल गई है। इसे फिर से खोलो

questions-doubt-no-answer = किसी भी कॉलम को सही जवाब नहीं बताया गया
questions-doubt-column = साफ़ नहीं है कि कॉलम { $column } में क्या है
questions-doubt-two-answers = कॉलम { $first } और { $second } में से कोई भी सही जवाब हो सकता है
questions-doubt-key = कॉलम { $column } एक से ज़्यादा तरह से सही जवाब बता सकता है
questions-doubt-sheets = सवाल शीट { $first } में भी हो सकते हैं और { $second } में भी
questions-doubt = { $cause }। फ़ाइल को खेल की विंडो में खोलो, जहाँ तुमसे पूछ लिया जाएगा, या एक ही शीट रखो जिसमें कॉलम के नाम हों: सवाल, जवाब, गलत जवाब

questions-heading-question = सवाल, प्रश्न
questions-heading-answer = जवाब, उत्तर
questions-heading-right = सही, सही जवाब, सही उत्तर, कुंजी
questions-heading-choice = विकल्प
questions-heading-wrong = गलत, ग़लत, अशुद्ध
questions-heading-explanation = व्याख्या, स्पष्टीकरण
questions-heading-term = शब्द, हिंदी, हिन्दी, अंग्रेज़ी
questions-heading-definition = अर्थ, परिभाषा, अनुवाद
questions-heading-number = क्रम, क्रमांक, संख्या, क्र सं
questions-heading-other = नोट, नोट्स, टिप्पणी, टिप्पणियाँ, संकेत, हिंट, विषय, पाठ, श्रेणी, स्तर, अंक, समय, प्रकार, चित्र, कठिनाई, टैग, कक्षा, अध्याय

questions-example-name = जानवरों के सवाल
questions-example =
    जानवर: साँप सीढ़ी के लिए सवाल
    सवाल | जवाब | गलत जवाब | गलत जवाब
    मकड़ी के कितने पैर होते हैं? | 8 | 6 | 10
    टर्र-टर्र कौन करता है? | मेंढक | मछली | बत्तख
    इनमें से कौन उड़ सकता है? | चमगादड़ | पेंगुइन | शुतुरमुर्ग
    व्हेल एक मछली है। सच या झूठ? | झूठ | सच
    मधुमक्खियाँ क्या बनाती हैं? | शहद | दूध | रेशम
    तीन बत्तखें तैर रही थीं, दो और आ गईं। अब कितनी हो गईं? | 5 | 4 | 6
    कौन अपना घर पीठ पर लेकर चलता है? | घोंघा | केंचुआ | कनखजूरा
    मुर्गी के बच्चे को क्या कहते हैं? | चूज़ा
    कुत्ते के बच्चे को क्या कहते हैं? | पिल्ला
    भेड़ के बच्चे को क्या कहते हैं? | मेमना
    गाय के बच्चे को क्या कहते हैं? | बछड़ा
    साँप के कितने पैर होते हैं? | 0 | 2 | 4

place-taken =
    { $place ->
        [1] पहले नंबर पर { $name }!
        [2] दूसरे नंबर पर { $name }!
        [3] तीसरे नंबर पर { $name }!
       *[4] चौथे नंबर पर { $name }!
    }
# Not पहला, दूसरा..., which would agree with the player's gender.
place-short =
    { $place ->
        [1] नंबर 1
        [2] नंबर 2
        [3] नंबर 3
       *[4] नंबर 4
    }

award-most-ladders = सीढ़ी स्टार
award-most-ladders-reason =
    { $ladders ->
        [one] एक सीढ़ी मिली
       *[other] { $ladders } सीढ़ियाँ मिलीं
    }
award-longest-climb = ऊँची उड़ान
award-longest-climb-reason =
    { $squares ->
        [one] एक बार में { $squares } खाना ऊपर
       *[other] एक बार में { $squares } खाने ऊपर
    }
award-longest-slide = सुपर फिसलपट्टी
award-longest-slide-reason =
    { $squares ->
        [one] सर्र से { $squares } खाना नीचे
       *[other] सर्र से { $squares } खाने नीचे
    }
award-most-snakes = साँप से दोस्ती
award-most-snakes-reason =
    { $snakes ->
        [one] एक साँप की सवारी
       *[other] { $snakes } साँपों की सवारी
    }
award-best-comeback = ज़ोरदार वापसी
award-best-comeback-reason =
    { $squares ->
        [one] { $squares } खाने की दूरी कम की
       *[other] { $squares } खानों की दूरी कम की
    }
# छह, not छक्का, which is also a slur when it labels a person.
award-most-sixes = छह का जादू
award-most-sixes-reason = { $sixes } बार छह आया
award-most-steps = मस्त उछल-कूद
award-most-steps-reason =
    { $squares ->
        [one] { $squares } खाना पार किया
       *[other] { $squares } खाने पार किए
    }
award-longest-lead = सबसे तेज़
award-longest-lead-reason =
    { $rolls ->
        [one] { $rolls } चाल तक सबसे आगे
       *[other] { $rolls } चालों तक सबसे आगे
    }
award-no-snakes = साँप को चकमा
award-no-snakes-reason = एक भी साँप ने नहीं काटा
award-good-sport = बड़ा दिल
award-good-sport-reason =
    { $rolls ->
        [0] सब्र से इंतज़ार किया
        [one] सबके साथ मस्ती की
       *[other] कभी हार नहीं मानी
    }
award-most-shared = मदद का हाथ
award-most-shared-reason =
    { $rolls ->
        [one] एक चाल बाँटी
       *[other] { $rolls } चालें बाँटीं
    }
award-most-ladders-found = सीढ़ी खोजी
award-most-ladders-found-reason =
    { $ladders ->
        [one] एक सीढ़ी खोजी
       *[other] { $ladders } सीढ़ियाँ खोजीं
    }
award-most-snakes-spotted = तेज़ नज़र
award-most-snakes-spotted-reason =
    { $snakes ->
        [one] एक साँप देख लिया
       *[other] { $snakes } साँप देख लिए
    }
award-most-brought-home = घर का साथी
award-most-brought-home-reason =
    { $friends ->
        [one] एक दोस्त को घर पहुँचाया
       *[other] { $friends } दोस्तों को घर पहुँचाया
    }

award-most-ladders-goal = सबसे ज़्यादा सीढ़ियाँ चढ़ो।
award-longest-climb-goal = सबसे लंबी सीढ़ी चढ़ो।
award-longest-slide-goal = सबसे लंबे साँप से फिसलो।
award-most-snakes-goal = सबसे ज़्यादा साँपों की सवारी करो।
award-best-comeback-goal = बहुत पीछे से आकर बराबरी करो।
award-most-sixes-goal = सबसे ज़्यादा बार छह लाओ।
award-most-steps-goal = सबसे ज़्यादा खाने पार करो।
award-longest-lead-goal = सबसे ज़्यादा देर आगे रहो।
award-no-snakes-goal = हर साँप से बचो।
award-good-sport-goal = आखिर तक खेलो।
award-most-shared-goal = टीम के खेल में अपनी चालें दोस्तों को दो।
award-most-ladders-found-goal = टीम के खेल में सबसे ज़्यादा सीढ़ियाँ खोजो।
award-most-snakes-spotted-goal = टीम के खेल में दोस्तों को साँपों से बचाओ।
award-most-brought-home-goal = टीम के खेल में दोस्तों को घर पहुँचाओ।

accessory-party-hat = पार्टी की टोपी
accessory-bow-tie = बो टाई
accessory-sunglasses = धूप का चश्मा
accessory-cap = कैप
accessory-scarf = मफ़लर
accessory-daisies = फूलों का ताज
accessory-wizard-hat = जादूगर की टोपी
accessory-bow = रिबन
accessory-pirate-hat = समुद्री डाकू की टोपी
accessory-headphones = हेडफ़ोन
accessory-chef-hat = शेफ़ की टोपी
accessory-bandana = रूमाल
accessory-cowboy-hat = काउबॉय टोपी
accessory-top-hat = ऊँची टोपी
accessory-sun-hat = धूप की टोपी
accessory-explorer-hat = खोजी की टोपी
accessory-snorkel = गोताखोरी का मास्क
accessory-star-boppers = झूमते तारे
accessory-nightcap = सोने वाली टोपी
accessory-propeller-cap = पंखे वाली टोपी
accessory-beret = चित्रकार की टोपी
accessory-hero-mask = हीरो का मुखौटा

goal-first-games =
    { $games ->
        [one] एक खेल पूरा करो।
       *[other] { $games } खेल पूरे करो।
    }
goal-games =
    { $games ->
        [one] { $games } और खेल पूरा करो।
       *[other] { $games } और खेल पूरे करो।
    }
goal-games-done =
    { $games ->
        [1] पहला खेल पूरा करने के लिए।
       *[other] { $games } खेल पूरे करने के लिए।
    }
goal-board = “{ $board }” पर एक खेल पूरा करो।
goal-night = सेटिंग में “रात” चुनो, और एक खेल पूरा करो।
goal-world-done =
    { $id ->
        [meadow] हरे मैदान में खेलने के लिए।
        [jungle] जंगल में खेलने के लिए।
        [sea] गहरे समंदर में खेलने के लिए।
        [space] अंतरिक्ष में खेलने के लिए।
       *[night] रात की दुनिया में खेलने के लिए।
    }
goal-shuffle-done = अदल-बदल का खेल पूरा करने के लिए।
goal-own-board = एक बोर्ड बनाओ, और उस पर खेल पूरा करो।
goal-own-board-done = अपने बनाए बोर्ड पर खेलने के लिए।
goal-characters = { $count } और किरदार बनकर खेलो।
goal-characters-done =
    { $count ->
        [one] { $count } किरदार बनकर खेलने के लिए।
       *[other] { $count } अलग-अलग किरदार बनकर खेलने के लिए।
    }

who-title = कौन खेल रहा है?
who-new = नया खिलाड़ी
who-character = किरदार
who-gone = हटाए गए खिलाड़ी
who-gone-hint = जिसे वापस लाना है, उसे चुनो। उसकी सारी चीज़ें भी लौट आएँगी।
album = एल्बम
album-title = { $name } का एल्बम
album-wear = पोशाक
album-stickers = स्टिकर
album-facts = गणित
album-facts-hint = किसी सवाल का लगातार दो बार सही जवाब दो, तो नक्शे में उसकी जगह भर जाती है।
album-worlds = दुनिया
album-next = आगे: { $accessory }
album-all = तुम्हें सब कुछ मिल गया। चुनो, क्या पहनना है!
album-to-come = अभी मिलना बाकी
album-stickers-hint = हर खेल में एक स्टिकर मिलता है। किसी को छूकर उसके बारे में जानो।
album-worlds-hint = किसी दुनिया में खेल पूरा करो, तो उसका कोहरा छँट जाएगा।
album-boards-hint = तुम्हारे बनाए बोर्ड यहाँ रहते हैं।
album-games-here =
    { $games ->
        [one] यहाँ { $games } खेल पूरा हुआ।
       *[other] यहाँ { $games } खेल पूरे हुए।
    }
album-games-on = { $games } खेल: { $boards }।
album-spoken-title = { $title }।

player-change = नाम बदलो, मिलाओ या हटाओ
player-hint = कुछ भी मिटता नहीं। मिलाए या हटाए गए खिलाड़ी को वापस ला सकते हैं।
player-rename = नाम बदलो
player-merge = दूसरे से मिलाओ
player-remove = हटाओ
player-merge-hint = { $name } का ही दूसरा नाम कौन-सा है? उसे { $name } के एल्बम का सब कुछ मिलेगा।
player-merged = { $name } का सब कुछ अब { $other } के पास है।
player-removed = { $name } को हटा दिया गया। “कंप्यूटर” के पास वाले तीर से वापस ला सकते हैं।
player-is-back = { $name } की वापसी हो गई।

player-name-empty = खिलाड़ी का नाम होना ज़रूरी है।
player-name-made-up = { $name } नाम खेल खुद इस्तेमाल करता है। कोई और नाम चुनो।
player-name-taken = { $name } नाम पहले से है। अगर दोनों एक ही हैं, तो उन्हें मिला दो।
player-gone = उस खिलाड़ी को हटाया या मिलाया जा चुका है।
suits-first-steps = 3 और 4 साल

suits-little-ones = नन्हे-मुन्ने
suits-young-children = छोटे बच्चे
suits-bigger-children = बड़े बच्चे
suits-everyone = सबके लिए
suits-patient-players = सब्र वाले खिलाड़ी
suits-fans-of-surprises = सरप्राइज़ के शौकीन

outlook-walk = { $to } पर
outlook-stay = { $cell } पर ही
outlook-home = फिर शुरू से
outlook-ladder = सीढ़ी से { $to } पर
outlook-snake = साँप से { $to } पर
outlook-bump = गोटी काटो
outlook-miss-turn = बारी गई
outlook-hourglass = दो चालें खर्च
outlook-roll-again = फिर फेंको
outlook-win = जीत
outlook-two-lines =
    { $start },
    { $rest }

ago-just-now = अभी-अभी
ago-minutes = { $minutes } मिनट पहले
ago-hours =
    { $hours ->
        [one] { $hours } घंटा पहले
       *[other] { $hours } घंटे पहले
    }
ago-days = { $days } दिन पहले

how-goal = सबसे पहले मंज़िल पर पहुँचो। तुम्हारे बोर्ड की मंज़िल { $last } है।
how-turns = बारी-बारी से पासा फेंको। जितना आए, उतने खाने आगे बढ़ो।
how-team-goal = तुम सब एक टीम हो। रात से पहले सबको घर पहुँचाओ। घर खाना नंबर { $last } पर है।
how-who-goes = बारी-बारी से पासा फेंको। देखो किसकी गोटी कहाँ रुकेगी, फिर चुनो कि कौन चले।
how-day = हर चाल से दिन थोड़ा ढलता है। दिन पूरा होते ही रात हो जाती है।
how-rows = पंक्ति खत्म हो, तो अगली पंक्ति के शुरू में जाओ, जैसे किताब में।
how-team-finish = गोटी आखिरी खाने तक या उससे आगे पहुँचे, तो घर आ जाती है।
how-team-hourglass = गोटी रेत घड़ी पर रुके, तो उस चाल में दिन दुगना ढलता है।
how-team-roll-again = गोटी गोले में बने पासे पर रुके, तो दोबारा फेंको। दिन ज़रा भी नहीं ढलता।
how-ladders = गोटी सीढ़ी के निचले सिरे पर रुके, तो ऊपर चढ़ जाती है।
how-ladders-with-questions = गोटी सीढ़ी के निचले सिरे पर रुके, तो सही जवाब देकर ऊपर चढ़ो।
how-snakes-with-stars = साँप के मुँह से गोटी फिसल जाती है। पर पाँच सही जवाबों से कवच बनता है, जो एक बार बचाता है।
how-snakes-with-questions = गोटी साँप के मुँह पर रुके, तो सही जवाब देकर फिसलने से बच जाओ।
how-snakes = गोटी साँप के मुँह पर रुके, तो फिसलकर पूँछ पर आ जाती है।
how-snakes-to-the-start = जिस साँप की पूँछ बोर्ड से बाहर है, वह वापस शुरुआत पर ले जाता है।
how-miss-turn = गोटी रेत घड़ी पर रुके, तो अगली बारी नहीं मिलती।
how-roll-again = गोटी गोले में बने पासे पर रुके, तो दोबारा फेंको।

mode-classic = क्लासिक
mode-classic-explained = हर बार वही बोर्ड, और जीतने के लिए ठीक नंबर चाहिए।
mode-shuffle = अदल-बदल
mode-shuffle-explained = हर खेल में नया बोर्ड, और आखिर में बड़ा नंबर भी चलेगा।

level-easy = आसान
level-easy-explained = नए खिलाड़ी की तरह पासा चुनता है।
level-best = उस्ताद
level-best-explained = हमेशा बेहतर पासा चुनता है।
rule-team = दौड़ या टीम
team-off = दौड़
team-off-explained = सब दौड़ते हैं। जो पहले पहुँचे, उसकी जीत।
team-usual = टीम
team-usual-explained = चुनो कि कौन चले, और रात से पहले सबको घर पहुँचाओ।
team-long = टीम, लंबा दिन
team-long-explained = रात से पहले सबको घर पहुँचाओ। दिन इतना लंबा है कि लगभग हर बार जीत होगी।
team-short = टीम, छोटा दिन
team-short-explained = रात से पहले सबको घर पहुँचाओ। मौका आधा है, और कोई इशारा नहीं मिलेगा।
rule-die = नंबर
die-usual = 1 से 6
die-usual-explained = पासे पर 1 से 6 तक आता है।
die-small = छोटा पासा
die-small-explained = पासे पर सिर्फ़ 1, 2 और 3 आते हैं।

rule-pick = पासे
pick-off = एक पासा
pick-off-explained = एक पासा फेंको और जितना आए, उतना चलो।
pick-on = दो में से चुनो
pick-on-explained = दो पासे फेंको और चुनो कि किससे चलना है।

rule-entry = शुरुआत
entry-any = कुछ भी आए
entry-any-explained = कोई भी नंबर आए, गोटी बोर्ड पर आ जाती है।
entry-six = छह चाहिए
entry-six-explained = जब तक छह न आए, गोटी बोर्ड से बाहर रहती है।
entry-one = एक चाहिए
entry-one-explained = जब तक एक न आए, गोटी बोर्ड से बाहर रहती है।

rule-sixes = छह आने पर
sixes-normal = कुछ खास नहीं
sixes-normal-explained = छह आए तो छह खाने चलो, बस।
sixes-again = फिर फेंको
sixes-again-explained = छह आए तो पासा फिर फेंको।
sixes-three-home = तीन छह पर वापस
sixes-three-home-explained = छह आए तो दोबारा फेंको, पर लगातार तीन छह पर फिर शुरू से चलो।

rule-jumps = जुड़ी छलाँगें
jumps-single = सिर्फ़ एक
jumps-single-explained = एक सीढ़ी या साँप के बाद रुक जाओ, चाहे वहाँ एक और हो।
jumps-ladder-then-snake = सीढ़ी, फिर साँप
jumps-ladder-then-snake-explained = सीढ़ी के ऊपर साँप बैठा हो, तो वह भी काटता है।
jumps-chain = एक के बाद एक
jumps-chain-explained = सीढ़ी या साँप के बाद एक और मिले, तो उससे भी चढ़ो या फिसलो।

rule-bump = गोटी पर गोटी
bump-off = साथ रहो
bump-off-explained = एक खाने में कितनी भी गोटियाँ रह सकती हैं।
bump-on = गोटी काटो
bump-on-explained = दूसरों की गोटियों पर पहुँचो, तो वे कटकर वापस शुरुआत पर जाती हैं।

rule-finish = आखिरी चाल
finish-exact = ठीक नंबर
finish-exact-explained = जीतने के लिए ठीक नंबर चाहिए: ज़्यादा आए तो गोटी वहीं रहती है।
finish-bounce = टकराकर लौटो
finish-bounce-explained = ज़्यादा आए, तो मंज़िल छूकर बचे हुए कदम पीछे चलो।
finish-pass = बड़ा भी चलेगा
finish-pass-explained = आखिरी खाने तक पहुँचो या उसे पार करो, जीत तुम्हारी।

rule-real-die = किसका पासा
real-die-off = खेल का
real-die-off-explained = स्क्रीन वाले पासे से खेलो।
real-die-on = अपना पासा
real-die-on-explained = असली पासा फेंको, फिर जो नंबर आए उसे दबाओ।

rule-questions = सवाल
questions-off = सवाल नहीं
ask-turn = हर बारी में
ask-turn-explained = सही जवाब पर एक तारा। पाँच तारों से साँप से बचाने वाला कवच बनता है।
ask-jumps = सीढ़ी और साँप पर
ask-jumps-explained = सही जवाब देकर सीढ़ी चढ़ो या साँप से बचो।

error-name-too-long = नाम में { $most } से ज़्यादा अक्षर नहीं हो सकते
error-name-control = नाम में कंट्रोल कैरेक्टर { $character } नहीं हो सकता
error-face = पासे पर 1 से 6 तक आता है, { $given } नहीं
error-columns = बोर्ड में { $fewest } से { $most } कॉलम होते हैं, { $given } नहीं
error-rows = बोर्ड में { $fewest } से { $most } पंक्तियाँ होती हैं, { $given } नहीं
error-too-few-cells = बोर्ड में कम से कम { $fewest } खाने होते हैं, पर इन कॉलम और पंक्तियों से सिर्फ़ { $given } बनते हैं
error-jump-off-board = { $from } से { $to } की छलाँग बोर्ड से बाहर जाती है; खाने 1 से { $last } तक हैं
error-ladder-not-up = { $from } से { $to } की सीढ़ी ऊपर जानी चाहिए
error-snake-not-down = { $from } से { $to } का साँप नीचे जाना चाहिए
error-shared-start = खाना नंबर { $cell } से दो छलाँगें शुरू होती हैं
error-on-last-cell = आखिरी खाने, { $last }, से कोई साँप शुरू नहीं हो सकता
error-last-cell = आखिरी खाना सबसे ऊपर की पंक्ति में, { $fewest } से { $most } तक होना चाहिए, { $given } नहीं
error-no-such-cell = बोर्ड पर खाना नंबर { $cell } नहीं है; खाने 1 से { $last } तक हैं
error-cell-taken = खाना नंबर { $cell } पर एक ही चीज़ हो सकती है: सीढ़ी या साँप की शुरुआत, “बारी गई”, “फिर फेंको” या मंज़िल
error-words = खाना नंबर { $cell } के शब्द एक लाइन में हों, और { $most } से ज़्यादा अक्षर न हों
error-loop = खाना नंबर { $cells } के साँप-सीढ़ियों का चक्कर कभी खत्म नहीं होता
error-unfinishable = बोर्ड पूरा नहीं हो सकता: { $cells } से आखिरी खाने तक कोई रास्ता नहीं है
error-game-over = खेल खत्म हो चुका है
error-choice-open = पहले दो पासों में से एक चुनो
error-not-offered = चुनने के लिए { $face } वाला कोई पासा नहीं है
error-cannot-play-on = खेल सिर्फ़ जीत के बाद आगे चलता है, और वह भी एक ही बार
error-no-such-counter = वह गोटी अभी नहीं चल सकती
error-team-clash = टीम के खेल में बड़े नंबर से भी मंज़िल मिलती है, किसी भी नंबर से शुरुआत होती है, छह पर कुछ नहीं मिलता, कोई गोटी नहीं कटती, और पासा एक ही होता है
error-small-die-clash = छोटे पासे में छह नहीं होता, जिससे शुरुआत हो या एक और चाल मिले
error-seats = खेल 1 से { $most } खिलाड़ियों के लिए है, { $given } के लिए नहीं
error-impossible = खेल के ब्योरे आपस में मेल नहीं खाते: { $detail }
error-impossible-positions = गोटियाँ उन जगहों पर नहीं हो सकतीं
error-impossible-turn = मौजूदा बारी संभव नहीं है
error-impossible-moves = एक पिछली चाल बोर्ड और खिलाड़ियों से मेल नहीं खाती
error-odds-players = संभावना 1 से { $most } खिलाड़ियों के लिए निकलती है, { $given } के लिए नहीं
error-odds-off-board = जगह { $cell } बोर्ड से बाहर है; आखिरी खाना { $last } है
error-odds-already-won = आखिरी खाने, { $last }, वाली गोटी पहले ही जीत चुकी है
error-odds-stuck = { $cell } वाली गोटी ऐसी जगह अटक सकती है जहाँ से मंज़िल कभी न मिले
error-odds-team = संभावना दौड़ के लिए निकलती है, --team के लिए नहीं, जहाँ सब इस पर टिका है कि खिलाड़ी किसकी गोटी चुनते हैं
error-odds-no-games = सिमुलेशन के लिए कम से कम एक खेल चाहिए
error-odds-too-long = इस बोर्ड पर इन नियमों से खेल इतने लंबे चलते हैं कि सिमुलेशन नहीं हो सकता
error-turns-out-of-reach =
    { $columns } x { $rows } के बोर्ड पर { $turns ->
        [one] { $turns } बारी
       *[other] { $turns } बारियों
    } का औसत मुमकिन नहीं है; इस पर आम तौर पर करीब { $usual } बारियाँ लगती हैं

disk-no-file = ऐसी कोई फ़ाइल या फ़ोल्डर नहीं है
disk-folder-in-the-way = वहाँ फ़ाइल नहीं, फ़ोल्डर है
disk-file-in-the-way = फ़ोल्डर की जगह पर एक फ़ाइल है
disk-pipe-in-the-way = वहाँ फ़ाइल नहीं, पाइप या डिवाइस है
disk-bad-name = नाम बहुत लंबा है, या ऐसा नाम नहीं चल सकता
disk-in-use = कोई दूसरा प्रोग्राम इसे इस्तेमाल कर रहा है
disk-full = डिस्क भर गई है
disk-read-only = डिस्क सिर्फ़ पढ़ने के लिए है
disk-denied = इजाज़त नहीं है

notice-name-too-long = नाम में { $most } से ज़्यादा अक्षर नहीं हो सकते।
notice-name-control = नाम में कंट्रोल कैरेक्टर { $character } नहीं हो सकता।
notice-seats = खेल 1 से { $most } खिलाड़ियों के लिए है, { $given } के लिए नहीं।
notice-loop = खाना नंबर { $cells } के साँप-सीढ़ियों का चक्कर कभी खत्म नहीं होता।
notice-unfinishable = बोर्ड पूरा नहीं हो सकता: { $cells } से आखिरी खाने तक कोई रास्ता नहीं है।
notice-impossible = खेल के ब्योरे आपस में मेल नहीं खाते: { $detail }।

notice-cannot-save = { $folder } में सेव नहीं हो रहा: { $reason }। खेल चलता रहेगा, पर शायद सेव न हो।
notice-cannot-read = { $path } को पढ़ा नहीं जा सका: { $reason }।
notice-not-saved = जब तक यह ठीक न हो, खेल सेव नहीं होगा। खेल फिर भी चलता रहेगा।
notice-locked-out = लॉक { $file } किसी दूसरे प्रोग्राम के पास है, शायद इसी खेल की रुकी हुई कॉपी के पास। खेल चलता रहेगा: खेल और जीत का रिकॉर्ड सेव होगा, और लॉक खुलने पर बाकी में जुड़ जाएगा।
notice-busy = खेल की दूसरी कॉपी सेव की हुई फ़ाइलें इस्तेमाल कर रही है। उसे बंद करके फिर कोशिश करो।
notice-no-lock = { $file } को लॉक नहीं किया जा सका: { $reason }। खेल चलता रहेगा, पर एक बार में इसकी एक ही कॉपी चलाओ।
notice-board-left-out = एक बोर्ड छोड़ दिया गया। { $mistake }
notice-old-questions = सवाल पिछली बार वाले ही हैं। { $mistake }
notice-questions-lost = { $file } के सवालों की जो कॉपी खेल के पास थी, वह खो गई है, इसलिए खेल उनके बिना चलेगा।
notice-bad-picture = तस्वीर { $file } नहीं दिख सकती: { $reason }। उसकी जगह खेल ने खुद बोर्ड बनाया है।

backup-title = बैकअप
backup-hint = एक ही फ़ाइल में तुम्हारे बोर्ड, फ़ोटो, खेल, सवाल और स्टिकर रहते हैं। इसे खेल की किसी भी दूसरी कॉपी में लोड करो: यह सिर्फ़ जोड़ती है, कुछ मिटाती नहीं।
backup-may-be-cleared = यह ब्राउज़र तुम्हारे बोर्ड और स्टिकर मिटा सकता है, जैसे Safari एक हफ़्ते न खेलने पर करता है।
backup-is-in-the-menu = मेन्यू में “बैकअप” से इन्हें बचाकर रखो।
backup-save = बैकअप सेव करो
backup-restore = बैकअप लोड करो
backup-saved = बैकअप सेव हो गया: { $file }
backup-no-dialog = इस कंप्यूटर में फ़ाइल चुनने की विंडो नहीं है। बैकअप को खींचकर इस विंडो पर छोड़ो।
backup-written = बैकअप { $file } में यह सब है: { $things }।
backup-written-empty = बैकअप { $file } खाली है: यहाँ अभी कुछ सेव नहीं हुआ है।
backup-restored = बैकअप से जोड़ा गया: { $things }।
backup-nothing-new = बैकअप में जो है, वह सब यहाँ पहले से है।
backup-boards = { $count } बोर्ड
backup-deleted-boards =
    { $count ->
        [one] { $count } हटाया हुआ बोर्ड
       *[other] { $count } हटाए हुए बोर्ड
    }
backup-photos = { $count } फ़ोटो
backup-players = { $count } खिलाड़ी
backup-games =
    { $count ->
        [one] { $count } अधूरा खेल
       *[other] { $count } अधूरे खेल
    }
backup-finished-games =
    { $count ->
        [one] { $count } पूरा हुआ खेल
       *[other] { $count } पूरे हुए खेल
    }
backup-answers = { $count } जवाब
backup-questions =
    { $count ->
        [one] सवालों का { $count } सेट
       *[other] सवालों के { $count } सेट
    }
backup-translations = { $count } अनुवाद
backup-settings = सेटिंग
backup-refused = { $file } को लोड नहीं किया जा सका: { $reason }। कुछ भी नहीं बदला।
backup-not-written = बैकअप { $file } सेव नहीं हो सका: { $reason }।
backup-left-out = { $file } को बैकअप में नहीं रखा गया: { $reason }।
backup-not-one = यह इस खेल का बैकअप नहीं है
backup-damaged = फ़ाइल खराब या अधूरी है
backup-newer = फ़ाइल खेल के नए वर्ज़न की है
backup-too-large = बैकअप में ज़्यादा से ज़्यादा { $megabytes } MB (अनज़िप होने पर भी) और { $files } फ़ाइलें हो सकती हैं
backup-in-the-way = इस नाम की दूसरी फ़ाइल पहले से है
backup-would-empty = यहाँ बैकअप के लिए कुछ नहीं है, और इस नाम का एक पुराना बैकअप पहले से है
backup-file-missing = इसमें { $name } नहीं है
backup-file-foreign = इसमें { $name } है, जो बैकअप का हिस्सा नहीं है
backup-file-too-large = इसकी फ़ाइल { $name } का आकार { $megabytes } MB से ज़्यादा है
backup-file-damaged = इसकी फ़ाइल { $name } पढ़ी नहीं जा सकी ({ $detail })
backup-other-translation = बैकअप का अनुवाद तुम्हारे अनुवाद से अलग है। तुम्हारा ही चलता रहेगा। दूसरा अब यहाँ है: { $file }

stored-set-aside = { $complaint } उसे इस नाम से अलग रख दिया है: { $file }
stored-left-alone = { $complaint } उसे जैसे का तैसा यहाँ रहने दिया है: { $file }
stored-game-damaged = सेव किया हुआ एक खेल खराब है ({ $detail })।
stored-game-newer = सेव किया हुआ एक खेल नए वर्ज़न का है।
stored-settings-damaged = सेटिंग की फ़ाइल खराब है ({ $detail })।
stored-settings-newer = सेटिंग की फ़ाइल खेल के नए वर्ज़न की है।
stored-answers-damaged = एक खेल के सेव किए हुए जवाब खराब हैं ({ $detail })।
stored-answers-newer = एक खेल के सेव किए हुए जवाब नए वर्ज़न के हैं।
stored-questions-damaged = खेल में रखी कुछ सवालों की कॉपी खराब है ({ $detail })।
stored-questions-newer = खेल में रखी कुछ सवालों की कॉपी नए वर्ज़न की है।
stored-draft-damaged = एक अधूरा बोर्ड खराब है ({ $detail })।
stored-draft-newer = एक अधूरा बोर्ड खेल के नए वर्ज़न का है।
stored-players-damaged = खिलाड़ियों की सूची खराब है ({ $detail })।
stored-players-newer = खिलाड़ियों की सूची नए वर्ज़न की है।
stored-history-damaged = पूरे हो चुके खेलों का रिकॉर्ड खराब है ({ $detail })।
stored-history-newer = पूरे हो चुके खेलों का रिकॉर्ड नए वर्ज़न का है।
stored-settings-misread =
    { $count ->
        [one] { $file } की सेटिंग { $keys } समझ नहीं आई, इसलिए उसे डिफ़ॉल्ट पर रखा है।
       *[other] { $file } की सेटिंग { $keys } समझ नहीं आईं, इसलिए उन्हें डिफ़ॉल्ट पर रखा है।
    }
stored-bad-quiz = इसके सवाल इसकी चालों और खिलाड़ियों से मेल नहीं खाते
stored-bad-margin = तस्वीर का हाशिया सीमा से बाहर है

picture-damaged = यह खराब है
picture-not-a-file = यह फ़ाइल नहीं है
picture-unknown-format = यह PNG या JPEG तस्वीर नहीं है
picture-too-many-bytes = यह { $megabytes } MB से बड़ी है
picture-too-many-pixels = यह { $megapixels } मेगापिक्सल से बड़ी है
picture-not-printed = तस्वीर { $file } छप नहीं सकती: { $reason }
picture-not-opened = { $file } को खोला नहीं जा सका: { $reason }

board-fault = { $file }: { $reason }
board-fault-on-line = { $file }:{ $line }: { $reason }
board-unknown = ऐसा कोई बोर्ड या फ़ाइल नहीं है; `snl board list` से सारे बोर्ड देखो
board-misspelt = ऐसा कोई बोर्ड या फ़ाइल नहीं है; क्या तुम्हारा मतलब `{ $meant }` था?
board-is-a-mode = ऐसा कोई बोर्ड या फ़ाइल नहीं है; “अदल-बदल” एक मोड है, इसलिए --mode shuffle लिखो
board-is-a-folder = यह फ़ोल्डर है, बोर्ड की फ़ाइल नहीं
board-is-a-picture = यह तस्वीर है; इसे “बोर्ड बनाओ” में खोलो, या बोर्ड की फ़ाइल में इसका नाम लिखो, जैसे picture = "scan.jpg"
board-too-large = यह { $megabytes } MB से बड़ी है; बोर्ड की फ़ाइल इतनी बड़ी नहीं होती
board-not-plain-text = बोर्ड की फ़ाइल सादे टेक्स्ट में, या स्प्रेडशीट से CSV में सेव होनी चाहिए। UTF-16 में BOM चिह्न ज़रूरी है
board-empty = फ़ाइल खाली है; बोर्ड के लिए ladders = [[4, 14]] जैसी एक लाइन चाहिए
board-newer = इस बोर्ड के लिए खेल का नया वर्ज़न चाहिए
board-syntax = `{ $written }` समझ नहीं आया। बोर्ड की लाइन ऐसी होती है: ladders = 3-11, 8-20
board-bad-json = `{ $written }` समझ नहीं आया: कोई उद्धरण चिह्न, कॉमा या ब्रैकेट कम या ज़्यादा है। JSON में बोर्ड ऐसा होता है: {"{"}"ladders": {"{"}"4": 25{"}"}, "snakes": {"{"}"40": 3{"}}"}
board-bad-row = हर पंक्ति में दो खाने चाहिए, कहाँ से और कहाँ तक, जैसे 4,25, न कि { $written }
board-open-bracket = `{ $key }` का एक ब्रैकेट बंद नहीं हुआ, या दो बार बंद हुआ है। सूची ऐसी होती है: ladders = [[3, 11], [8, 20]]
board-open-quote = { $written } में एक उद्धरण चिह्न बंद नहीं किया गया। टेक्स्ट ऐसे लिखते हैं: name = "हमारा बोर्ड"
board-key-repeated = `{ $key }` दो बार दिया गया है
board-bad-squares = `squares` में आखिरी खाने का नंबर चाहिए, जैसे 18, न कि { $written }
board-bad-path = `path` में "winding" चाहिए, या हर पंक्ति बाएँ से दाएँ चले तो "rows", न कि { $written }
board-bad-cells = `{ $key }` में खानों की सूची चाहिए, जैसे 7, 12, न कि { $written }
board-bad-words = [words] के नीचे हर लाइन में एक खाना और उसके शब्द चाहिए, जैसे 5 = "क्योंकि", न कि { $written }
board-words-twice = खाना नंबर { $cell } के शब्द दो बार दिए गए हैं
board-has-no-size = { $fault }। फ़ाइल में columns = 12 और rows = 12 जैसी लाइनें न हों, तो बोर्ड 10 x 10 का होता है
board-key-twice = `{ $key }` दो बार दिया गया है, यहाँ और लाइन { $line } पर
board-key-misspelt = कुंजी `{ $key }` पहचान में नहीं आई; क्या तुम्हारा मतलब `{ $meant }` था?
board-key-unknown = कुंजी `{ $key }` पहचान में नहीं आई; कुंजियाँ ये हैं: { $keys }
board-name-too-long = बोर्ड के नाम में { $most } से ज़्यादा अक्षर नहीं हो सकते
board-bad-name = `name` में उद्धरण चिह्नों के बीच टेक्स्ट चाहिए, न कि { $written }
board-bad-side = `{ $key }` में { $fewest } से { $most } तक की पूर्ण संख्या चाहिए, न कि { $written }
board-bad-list = `{ $key }` में जोड़ियों की सूची चाहिए, जैसे [{ $example }], न कि { $written }
board-bad-pair = `{ $key }` में हर चीज़ एक जोड़ी होनी चाहिए, जैसे { $example }, न कि { $written }
board-bad-cell = खाने के लिए बोर्ड का कोई नंबर चाहिए, न कि { $written }
board-bad-picture = `picture` में उद्धरण चिह्नों के बीच फ़ाइल का नाम चाहिए, हर फ़ोल्डर के बाद / के साथ, न कि { $written }
board-bad-margin = `margin` में तस्वीर का हिस्सा चाहिए, 0 से लेकर 0.5 से कम तक, जैसे 0.04, न कि { $written }
board-bad-theme = `theme` में उद्धरण चिह्नों के बीच { $themes } में से कोई एक चाहिए, न कि { $written }
board-bad-version = `version` में { $version } तक की पूर्ण संख्या चाहिए, न कि { $written }
board-shared-start = खाना नंबर { $cell } से दो छलाँगें शुरू होती हैं: लाइन { $line } पर { $first } तक, और यहाँ { $second } तक
board-ladder-not-up = { $from } से { $to } की सीढ़ी ऊपर जानी चाहिए: पहले उसका निचला सिरा लिखो
board-snake-not-down = { $from } से { $to } का साँप नीचे जाना चाहिए: पहले उसका मुँह लिखो

stderr-error = गड़बड़: { $message }
stderr-warning = चेतावनी: { $message }
stderr-note = सूचना: { $message }

flag-no-such-value = ऐसा कोई विकल्प नहीं है
flag-bad-size = चौड़ाई और ऊँचाई 1 से { $most } तक बताओ, जैसे 1280x800
flag-bad-turns = बारियों की गिनती 0 से ज़्यादा बताओ, जैसे 30
flag-no-questions = { $typed } नाम की कोई फ़ाइल नहीं है, और { $part } इनमें से नहीं है: dots, sums-10, sums-20, sums-100, minus-10, minus-20, minus-100, times-tables, या 2 से 12 तक के पहाड़े, जैसे times-2,5,10 और divide-3,4। एक से ज़्यादा को + से जोड़ो
flag-no-player = { $typed } नाम का कोई खिलाड़ी नहीं है
flag-clash = { $flag } और { $other } साथ नहीं चलते: { $reason }
flag-dice-too-high = --dice में { $face } है, पर --die 3 के साथ पासे पर सिर्फ़ 1, 2 और 3 आते हैं
flag-no-save = जारी रखने के लिए कोई खेल सेव नहीं है
flag-no-save-but-others = जारी रखने के लिए कोई खेल सेव नहीं है; `snl games` से अधूरे खेल देखो
flag-no-game = जारी रखने के लिए खेल { $number } है ही नहीं
flag-no-game-but-others = जारी रखने के लिए खेल { $number } है ही नहीं; `snl games` से अधूरे खेल देखो
flag-positions-differ =
    { $given ->
        [one] --players { $players } है, पर --at में { $given } जगह दी गई है
       *[other] --players { $players } है, पर --at में { $given } जगहें दी गई हैं
    }

ask-players = कितने खिलाड़ी, 1 से { $most }? [{ $usual }]
ask-name = खिलाड़ी { $number } का नाम? [{ $usual }]
ask-die = { $first } चलना है या { $second }? [{ $usual }]
ask-counter = कौन चले? [{ $usual }]
ask-counter-unaided = कौन चले?
ask-finish = खेल अभी पूरा करना है, y (हाँ) या n (नहीं)? [n]
ask-play-on-alone = सबके पहुँचने तक खेलना है, y (हाँ) या n (नहीं)? [n]
ask-play-on = दूसरे-तीसरे नंबर के लिए आगे खेलना है, y (हाँ) या n (नहीं)? [n]
ask-roll = { $turn }। पासा फेंकने के लिए Enter दबाओ।
ask-roll-with-keys = { $turn }। पासा फेंकने के लिए Enter दबाओ { $keys }
ask-real-die = { $turn }। पासे पर क्या आया?
ask-real-dice = { $turn }। कौन-से दो नंबर आए?
ask-other-die = और दूसरे पासे पर?
ask-answer = तुम्हारा जवाब:
ask-choice = { $letter }) { $answer }
ask-with-keys = { $prompt } { $keys }
ask-roll-keys = (? नियम, q बंद करो)
ask-roll-keys-and-finish = (? नियम, f अभी पूरा करो, q बंद करो)
ask-again = माफ़ करना, { $reason }।
ask-players-hint = 1 से { $most } तक कोई नंबर लिखो
ask-yes-or-no-hint = y या n लिखो
ask-die-hint = { $first } या { $second } लिखो
ask-counter-hint = इनमें से कोई नंबर लिखो: { $numbers }
ask-answer-hint = इनमें से कोई जवाब, या उसका अक्षर लिखो
ask-real-die-hint = अपने पासे का नंबर लिखो, 1 से { $most } तक
ask-real-dice-hint = अपने दोनों पासों के नंबर लिखो, 1 से { $most } तक, जैसे 2 3

snl-heading = { $title }: { $board }
snl-players = खिलाड़ी: { $players }
snl-computer = { $name } (कंप्यूटर)
snl-old-game-kept = तुम्हारा अधूरा खेल ({ $standings }) सेव रहेगा: `snl games` देखो।
snl-game-facts =
    { $rolls ->
        [one] खेल में { $rolls } चाल लगी। इसका सीड { $seed } था।
       *[other] खेल में { $rolls } चालें लगीं। इसका सीड { $seed } था।
    }
snl-playing-on = बाकी खिलाड़ियों का मुकाबला जारी है।
snl-playing-on-alone = { $name } का खेल जारी है।
snl-next-turn-lost = अगली बारी गई
snl-award = { $player }: { $title }! { $reason }।
snl-placed-award = { $place } { $award }
snl-goodbye = फिर मिलेंगे।
snl-goodbye-saved = खेल सेव हो गया। इसे ऐसे जारी रखो: snl play --resume

grid-finish = जीत
grid-ladders = सीढ़ियाँ:
grid-snakes = साँप:
grid-jump = { $from } से { $to }
grid-no-jumps = कोई नहीं
grid-miss-turn = बारी गई:
grid-roll-again = फिर फेंको:
grid-straight-rows = हर पंक्ति बाएँ से दाएँ चलती है।
grid-words = शब्द:
grid-word = { $cell } { $words }

snl-board-with-seed = { $board }, सीड { $seed }
snl-board-size = { $columns } x { $rows }
snl-own-boards = अपने बोर्ड की फ़ाइलें यहाँ रखो: { $folder }
snl-show =
    { $squares ->
        [one] { $board }: { $squares } खाना
       *[other] { $board }: { $squares } खाने
    }
snl-show-seeded =
    { $squares ->
        [one] { $board }: { $squares } खाना, सीड { $seed }
       *[other] { $board }: { $squares } खाने, सीड { $seed }
    }
snl-new-board-length = क्लासिक के नियमों से एक खिलाड़ी को औसतन { $turns } बारियाँ लगती हैं।
snl-exported = फ़ाइल { $file } बन गई: { $board }
snl-export-bad-ending = { $file }: नाम के आखिर में .svg, .png या .pdf होना चाहिए
snl-export-kit-is-pdf = { $file }: पूरे खेल में कई पन्ने होते हैं, इसलिए नाम के आखिर में .pdf होना चाहिए
snl-export-over-picture = { $file } बोर्ड की अपनी तस्वीर है; कोई और नाम चुनो
snl-export-no-folder = ऐसा कोई फ़ोल्डर नहीं है
snl-cannot-write = फ़ाइल { $file } लिखी नहीं जा सकी: { $detail }
snl-cannot-write-in = { $folder } में लिखा नहीं जा सका: { $detail }
snl-missed = { $question }   { $correction }
snl-questions = { $count } सवाल
snl-wrong-answers = गलत: { $answers }
snl-no-games = कोई अधूरा खेल नहीं है।
snl-resume-one = किसी एक को जारी रखो: snl play --resume N
snl-no-history = अभी कोई खेल पूरा नहीं हुआ।
snl-stickers = { $name } के स्टिकर: { $stickers }
snl-sticker =
    { $count ->
        [1] { $title }
       *[other] { $title } x { $count }
    }

column-board-name = नाम
column-size = नाप
column-ladders = सीढ़ियाँ
column-snakes = साँप
column-played = कब खेला
column-board = बोर्ड
column-players = खिलाड़ी
column-name = नाम
column-wins = जीत
column-team-wins = टीम की जीत
column-games = खेल

odds-from-start = { $board }: अकेले खिलाड़ी की बारियाँ, शुरू से
odds-from-square = { $board }: अकेले खिलाड़ी की बारियाँ, खाना नंबर { $cell } से
odds-mean = औसत
odds-spread = फैलाव
odds-deviation = { $turns } (मानक विचलन)
odds-median = माध्यिका
odds-shortest = सबसे कम
odds-chart =
    { $turns ->
        [1] हर बारी में मंज़िल पर पहुँचने की संभावना
       *[other] हर { $turns } बारियों में मंज़िल पर पहुँचने की संभावना
    }
odds-chart-axis = बारी
odds-win-exact = जीत की संभावना (सटीक)
odds-win-estimated = जीत की संभावना (अंदाज़ा, मानक त्रुटि { $percent }%)
odds-player = खिलाड़ी { $number }, खाना नंबर { $cell } पर

simulate-progress =
    { $games ->
        [one] { $total } खेल में से { $played }, { $time } बाकी
       *[other] { $total } खेलों में से { $played }, { $time } बाकी
    }
simulate-games = खेले गए खेल
simulate-mean = विजेता की औसत बारियाँ
simulate-wins = जीते गए खेल
simulate-player = खिलाड़ी { $number }

session-out-of-step = एक चाल पिछली चालों से मेल नहीं खाती

art-start = शुरू
art-finish = मंज़िल
art-logo-left = साँप
art-logo-between = {""}
art-logo-right = सीढ़ी
art-not-drawn = बोर्ड बन नहीं पाया: { $cause }
art-no-area = इसकी लंबाई या चौड़ाई शून्य है
art-no-font = ये अक्षर इस कंप्यूटर के किसी फ़ॉन्ट में नहीं हैं, इसलिए नहीं छपेंगे: { $letters }
kit-start = सारी गोटियाँ बोर्ड के बाहर से चलती हैं, इसलिए 1 आए तो खाना नंबर 1 पर जाओ।
kit-counters = गोटियाँ
kit-counters-how = पूरी लकीरों पर काटो और टूटी लकीरों पर मोड़ो। एक पट्टी को दूसरी पर चिपकाकर स्टैंड बनाओ।
kit-dice =
    { $count ->
        [one] पासा
       *[other] पासे
    }
kit-dice-how = इसी तरह काटो और मोड़ो, बिंदियाँ बाहर रहें। हर पट्टी को बगल वाले हिस्से के अंदर चिपकाओ।
kit-day = दिन
kit-day-how = जितने खिलाड़ी हों, वही पट्टी लो और हर चाल पर एक गोला काटो। जब सिर्फ़ चाँद बचे, तो रात हो जाती है।
kit-day-length =
    { $players } खिलाड़ी: { $rolls ->
        [one] { $rolls } चाल
       *[other] { $rolls } चालें
    }

counter-fox = लोमड़ी
counter-frog = मेंढक
counter-chick = चूज़ा
counter-bunny = खरगोश
counter-cat = बिल्ली
counter-robot = रोबोट
theme-name =
    { $id ->
        [garden] बगीचा
        [night] रात
        [meadow] हरा मैदान
        [jungle] जंगल
        [sea] गहरा समंदर
        [space] अंतरिक्ष
        [contrast] हाई कंट्रास्ट
        [contrast-dark] हाई कंट्रास्ट, गहरा
       *[other] { $id }
    }
theme-unknown = { $typed } नाम की कोई दुनिया नहीं है; इनमें से चुनो: { $themes }

ui-close = बंद करो
ui-previous-page = पिछला पन्ना
ui-next-page = अगला पन्ना
ui-page = { $pages } में से { $page }
ui-setting = { $title }: { $value }
ui-cut-short = { $start }…

setup-players = खिलाड़ी
setup-player-count = { $count } खिलाड़ी
setup-name-of = खिलाड़ी { $number } का नाम
setup-counter-of = खिलाड़ी { $number } की गोटी
setup-played-by-computer = { $counter }, कंप्यूटर की गोटी
setup-person = इंसान
setup-computer = कंप्यूटर
setup-moving = गोटी कैसे चलेगी?
setup-computer-moves = कंप्यूटर अपने आप पासा फेंकता और चलता है।
setup-watch = बस देखो
setup-hop = खुद चलाओ
setup-point = कहाँ पहुँचेगी?
setup-questions-all = सब
setup-questions-of = { $name } के सवाल
setup-example-questions = नमूना फ़ाइल
setup-open-questions = फ़ाइल खोलो
setup-question-files = स्प्रेडशीट और सवालों की सूचियाँ
setup-own-questions = अपने सवाल
setup-questions-no-dialog = फ़ाइल चुनने की विंडो नहीं खुली। फ़ाइल को खींचकर इस विंडो पर छोड़ो, या खेल को --questions FILE के साथ चलाओ।
setup-questions-read =
    { $count ->
        [one] अगले खेल में { $file } से { $count } सवाल पूछा जाएगा
       *[other] अगले खेल में { $file } से { $count } सवाल पूछे जाएँगे
    }
setup-write-name = नाम
setup-computer-joins = कंप्यूटर तुम्हारे साथ खेलेगा
setup-computers-level = कंप्यूटर
setup-choose-counter = तुम्हें क्या बनना है?
setup-preview = इसी बोर्ड पर खेल होगा
setup-boards = बोर्ड
setup-shuffle-again = फिर अदल-बदल
setup-house-rules = अपने नियम
setup-rule-and-more = { $rule } +{ $more }
setup-learn = सीखो
setup-rules-hint = जो नियम बदलना है, उसे दबाओ।
setup-start = खेल शुरू करो
setup-continue = जारी रखो
setup-new-game = नया खेल
setup-last-game = पिछला खेल:
setup-game-waits = { $board }: तुम्हारा खेल अभी बाकी है
setup-length-seconds = { $board }: एक मिनट से कम
setup-length-minutes = { $board }: करीब { $minutes } मिनट
setup-length-hours =
    { $hours ->
        [one] { $board }: करीब { $hours } घंटा
       *[other] { $board }: करीब { $hours } घंटे
    }
setup-length-days = { $board }: कई दिन लगेंगे
setup-length-endless = { $board }: इन नियमों से पूरा नहीं हो सकता

boards-title = बोर्ड: { $board }
boards-surprise-me = सरप्राइज़ दो
boards-surprise-note = झटपट नया बोर्ड
boards-bedtime = सोने से पहले
boards-bedtime-note = टीम का खेल
boards-note = { $length } · { $suits }
boards-minutes = { $minutes } मिनट
boards-very-long = कई घंटे
boards-short = छोटा
boards-medium = बीच का
boards-long = लंबा
boards-open = फ़ाइल खोलो
boards-files = बोर्ड की फ़ाइलें
boards-add-your-own = तुम्हारे अपने बोर्ड यहाँ रहते हैं: { $folder }
boards-no-dialog = इस कंप्यूटर में फ़ाइल चुनने की विंडो नहीं है। बोर्ड की फ़ाइल यहाँ रखो: { $folder }
boards-added = बोर्ड { $board } जुड़ गया। अगला खेल इसी पर होगा।
boards-make = बोर्ड बनाओ
boards-make-note = अपनी पसंद का
boards-unfinished = अधूरा
boards-change = बदलो
boards-change-board = { $board } को बदलो
boards-more = और
boards-keep = यह बोर्ड रख लो
boards-kept = { $board } अब तुम्हारे बोर्डों में है।
boards-save-copy = कॉपी सेव करो
boards-copy-saved = कॉपी सेव हो गई: { $file }
boards-no-save-dialog = इस कंप्यूटर में फ़ाइल सेव करने की विंडो नहीं है, इसलिए कॉपी यहाँ है: { $file }
boards-delete = हटाओ
boards-deleted = बोर्ड { $board } हट गया। वापस लाने के लिए “बोर्ड”, “और”, “हटाए हुए बोर्ड” दबाओ।
boards-changes-deleted = तुम्हारे बदलाव हट गए। बोर्ड { $board } पहले जैसा है।
boards-deleted-title = हटाए हुए बोर्ड
boards-none-deleted = कोई बोर्ड हटाया नहीं गया है।
boards-bring-back = वापस लाओ
boards-bring-back-board = { $board } को वापस लाओ

editor-board = बोर्ड
editor-name = बोर्ड का नाम
editor-words-on = खाना नंबर { $cell } के शब्द
editor-words-hint = यहाँ लिखो
editor-tools = औज़ार
editor-jumps = बनाओ
editor-miss-turn = बारी गई
editor-roll-again = फिर फेंको
editor-words = शब्द
editor-rub-out = मिटाओ
editor-size = नाप
editor-world = दुनिया
editor-photo = फ़ोटो
editor-delete-changes = बदलाव हटाओ
editor-undo = वापस
editor-redo = दोबारा
editor-done = हो गया
editor-ok = ठीक है
editor-columns = चौड़ाई
editor-rows = ऊँचाई
editor-last-square = आखिरी खाना
editor-path = पंक्तियाँ
editor-winding = घुमावदार
editor-straight = सीधी पंक्तियाँ
editor-fewer = { $what }: घटाओ
editor-more = { $what }: बढ़ाओ
editor-turn-grid = घुमाओ
editor-other-photo = दूसरी फ़ोटो
editor-no-photo = बिना फ़ोटो
editor-open-photo = अपने बोर्ड की फ़ोटो खोलो
editor-photo-files = फ़ोटो
editor-photo-no-dialog = इस कंप्यूटर में फ़ाइल चुनने की विंडो नहीं है। फ़ोटो को खींचकर इस विंडो पर छोड़ो।
editor-hint-jumps = सीढ़ी के लिए ऊपर खींचो, साँप के लिए नीचे। सिरा खींचकर खिसकाओ।
editor-hint-photo-jumps = हर सीढ़ी पर नीचे से ऊपर, और हर साँप पर मुँह से पूँछ तक खींचो।
editor-hint-second-square = अब दूसरा खाना चुनो। साँप “शुरू” तक भी जा सकता है।
editor-hint-moving = चुनो कि यह सिरा कहाँ जाए।
editor-hint-miss-turn = कोई खाना दबाओ। जो वहाँ रुके, उसकी एक बारी गई।
editor-hint-roll-again = कोई खाना दबाओ। जो वहाँ रुके, वह दोबारा पासा फेंके।
editor-hint-words = जिस खाने पर लिखना है, उसे दबाओ।
editor-hint-rub-out = जो मिटाना है, उसे दबाओ।
editor-hint-size = आखिरी खाने से आगे जो भी है, वह हट जाएगा।
editor-hint-world = अपने बोर्ड के लिए दुनिया चुनो।
editor-hint-world-overruled = यह दुनिया तब दिखेगी जब सेटिंग में “बोर्ड की अपनी” चुनी हो।
editor-hint-line-up = चारों घेरे खींचकर खानों के बाहरी कोनों पर रखो। घुमाकर 1 को पहले खाने पर लाओ।
editor-last-is-finish = आखिरी खाना मंज़िल है, वहाँ से कुछ और शुरू नहीं हो सकता।
editor-blocked = निशान वाले खाने पार नहीं हो सकते। कोई साँप खिसकाओ या मिटाओ।
editor-loop = निशान वाले साँप-सीढ़ियों का चक्कर खत्म नहीं होता। किसी एक को खिसकाओ या मिटाओ।
editor-a-game = एक खेल
editor-unplayable = अभी खेलने लायक नहीं
editor-kept-unfinished = { $board } अभी खेलने लायक नहीं है। यह “बोर्ड” में “अधूरा” के निशान के साथ मिलेगा।
editor-square = { $cell }: { $things }
editor-start = शुरू
editor-corner = कोना { $number }, कुल 4

keys-letters =
    कखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह
    ािीुूृेैोौॉ़्ंँःअआइईउऊऋएऐओऔऑ
    abcdefghijklmnopqrstuvwxyz1234567890
keys-erase = मिटाओ
keys-shift = बड़ा अक्षर
keys-more = और अक्षर
keys-space = स्पेस
keys-done = हो गया

play-get-ready = तैयार हो जाओ!
play-goal = पहले { $last } पर पहुँचो और जीतो!
play-goal-of-the-rest = अब { $last } पर कौन पहुँचेगा?
play-goal-of-one = चलो, { $last } तक बढ़ो!
play-roll = पासा फेंको
play-enter-roll =
    { $dice ->
        [one] अपना पासा फेंको
       *[other] अपने पासे फेंको
    }
play-rolled-face = मेरा { $face } आया
play-confirm-face = { $face } चलो
play-confirm-faces = { $first } और { $second }
play-hop-to = { $cell } पर कूदो
play-land-on = { $cell } पर पहुँचो
play-help-me = मदद करो
play-rolling = { $name } का पासा घूम रहा है…
play-pick-a-die = पासा चुनो
play-die = पासा
play-first-die = पहला पासा
play-second-die = दूसरा पासा
play-option = { $die }: { $outlook }
play-lead-in = { $roll }{"  ·  "}{ $cause }
play-chance = { $percent }%
play-chance-estimated = ~{ $percent }%
play-chance-tiny = <1%
play-chance-huge = >99%
play-well-done = शाबाश, { $name }!
play-well-done-all = सबको शाबाशी!
play-to-the-party = चलो पार्टी में!
play-old-game-kept = तुम्हारा अधूरा खेल मेन्यू के “पिछले खेल” में रखा है।

won-play-again = फिर खेलो
won-change-players = खिलाड़ी बदलो
won-keep-playing = आगे खेलो
won-place = { $name }: { $place }
won-award = { $name }: { $award }। { $reason }
won-story = कहानी
won-new = नया!
won-gift = { $name } को पहनने के लिए कुछ नया मिला: { $things }।
story-title = खेल की कहानी
story-working = हिसाब लग रहा है…
story-chances = जीत की संभावना, पहली चाल से आखिरी तक
story-turning-point =
    { $deed ->
        [ladder] बाज़ी यहाँ पलटी: चाल { $roll } में { $name } की गोटी { $from } से { $to } पर चढ़ी, और { $winner } की जीत की संभावना { $before } से { $after } हो गई।
        [snake] बाज़ी यहाँ पलटी: चाल { $roll } में { $name } की गोटी { $from } से { $to } पर फिसली, और { $winner } की जीत की संभावना { $before } से { $after } हो गई।
        [stay] बाज़ी यहाँ पलटी: चाल { $roll } में { $name } की गोटी { $to } पर ही रही, और { $winner } की जीत की संभावना { $before } से { $after } हो गई।
       *[walk] बाज़ी यहाँ पलटी: चाल { $roll } में { $name } की गोटी { $from } से { $to } पर पहुँची, और { $winner } की जीत की संभावना { $before } से { $after } हो गई।
    }
story-start = शुरू
story-roll = चाल { $roll }
story-luck-caption = सीढ़ियाँ और साँप
story-luck =
    { $name }: { $ladders ->
        [one] { $ladders } सीढ़ी
       *[other] { $ladders } सीढ़ियाँ
    }, { $bites } साँप
story-face = { $times } बार { $face } आया
story-rolled = जो आया
story-fair-die = खरा पासा: हर नंबर { $each } बार
story-replay = सीड { $seed }
story-replay-with-dice = सीड { $seed }, दिए गए पासों के बाद

menu-title = मेन्यू
menu-resume = जारी रखो
menu-voice = आवाज़
menu-say-again = फिर से बोलो
menu-restart = फिर से शुरू
menu-finish = अभी पूरा करो
menu-finish-title = खेल अभी पूरा करें?
menu-finish-body = जो जहाँ है, वहीं से सबको पार्टी में लाया जाएगा।
menu-quit = बंद करो
menu-quit-title = खेल बंद करें?
menu-game-is-saved = यह खेल सेव है। इसे बाद में जारी रखा जा सकता है।
menu-nothing-lost = कुछ भी नहीं मिटेगा।
menu-confirm-title = नया खेल शुरू करें?
menu-confirm-body = पिछला खेल पूरा नहीं हुआ। वह मेन्यू के “पिछले खेल” में रखा रहेगा।
menu-confirm-yes = नया खेल
menu-confirm-no = वापस जाओ
menu-how-to-play = कैसे खेलें
menu-controls = फेंकने के लिए “पासा फेंको”, पासा, स्पेस या गेमपैड का A दबाओ।
menu-controls-two-dice = फेंकने के लिए “पासा फेंको”, स्पेस या गेमपैड का A दबाओ। चुनने के लिए पासा या उसका खाना छुओ, या उसका नंबर दबाओ।
menu-controls-team = फेंकने के लिए “पासा फेंको”, स्पेस या गेमपैड का A दबाओ। चुनने के लिए गोटी या उसका खाना छुओ।

settings-title = सेटिंग
settings-theme = दुनिया
settings-boards-world = बोर्ड की अपनी
settings-speed = रफ़्तार
settings-relaxed = आराम से
settings-normal = सामान्य
settings-fast = तेज़
settings-instant = तुरंत
settings-sound = साउंड
settings-music = संगीत
settings-mute = म्यूट
settings-quieter = कम करो
settings-louder = बढ़ाओ
settings-volume = वॉल्यूम { $percent }%
settings-reduced-motion = कम हलचल
settings-show-chances = संभावना दिखाओ
settings-full-screen = पूरी स्क्रीन
access-title = सुलभता
access-seeing = देखना
access-pressing = दबाना
access-hearing = सुनना
access-contrast = हाई कंट्रास्ट
access-contrast-dark = गहरा कंट्रास्ट
access-close-view = पास से देखो
access-text-size = टेक्स्ट का आकार
access-text-percent = टेक्स्ट { $percent }%
access-one-switch = एक स्विच
access-two-switches = दो स्विच
access-one-switch-explained = विकल्प बारी-बारी से चमकते हैं। चमकता विकल्प चुनने के लिए कोई भी कुंजी या बटन दबाओ, या स्क्रीन छुओ।
access-two-switches-explained = स्पेस दबाने या बाईं ओर छूने से अगला विकल्प चमकता है। उसे चुनने के लिए Enter दबाओ या दाईं ओर छुओ।
access-pace = चुनने का समय
access-seconds = { $seconds } सेकंड
access-effects = इफ़ेक्ट
access-less = { $what }: घटाओ
access-more = { $what }: बढ़ाओ
settings-on = चालू
settings-off = बंद

records-looking = खोज जारी है…
records-wins =
    { $games ->
        [one] { $games } खेल
       *[other] { $games } खेलों
    } में { $wins } बार जीत
records-team-wins = टीम में { $wins } बार जीत
records-sticker =
    { $times ->
        [1] { $award }
       *[other] { $award }, { $times } बार
    }
records-earlier = पिछले खेल
records-no-earlier = जो खेल अधूरे छूटेंगे, वे तुम्हें यहाँ मिलेंगे।
records-game = { $board }, { $age }
records-continue-game = खेल { $number } जारी रखो
records-delete-game = खेल { $number } हटाओ
records-delete-title = यह खेल हटाना है?

print-title = बोर्ड छापो
print-kit = पूरा खेल
print-board-only = सिर्फ़ बोर्ड
print-what = क्या छापना है
print-paper = कागज़
print-paper-name =
    { $id ->
        [a3] A3
        [letter] लेटर
       *[a4] A4
    }
print-low-ink = कम स्याही
print-kit-hint = PDF में बोर्ड, काटने के लिए गोटियाँ, मोड़कर बनने वाला पासा और नियम हैं।
print-board-hint = बोर्ड को फ़ाइल में सेव करो, फिर छापकर कागज़ पर खेलो।
print-saved = सेव हो गया: { $file }
print-open = खोलो
print-not-opened = इस कंप्यूटर का कोई प्रोग्राम इसे नहीं खोल पाया: { $file }
print-not-drawn = कुछ सेव नहीं हुआ: { $cause }
print-failed = बोर्ड { $folder } में सेव नहीं हो सका: { $cause }

crash-no-display = विंडो खोलने के लिए कोई डिस्प्ले नहीं है; `snl play` से यही खेल टर्मिनल में चलता है
crash-no-graphics = काम के ग्राफ़िक्स नहीं मिले: विंडो को Vulkan, DirectX 12 या Metal ड्राइवर चाहिए; `snl play` से यही खेल टर्मिनल में चलता है
crash-logged = माफ़ करना, खेल अचानक बंद हो गया। तुम्हारा खेल सेव है: इसे फिर खोलो और “जारी रखो” दबाओ। पूरा ब्योरा यहाँ है: { $log }
crash-not-logged = माफ़ करना, खेल अचानक बंद हो गया। डेटा फ़ोल्डर में लिखा नहीं जा सकता, इसलिए कोई लॉग नहीं है और शायद खेल भी सेव नहीं हुआ।
crash-last-time = पिछली बार खेल अचानक बंद हो गया था। तुम्हारा खेल सेव हो गया था। पूरा ब्योरा यहाँ है: { $log }
crash-started-again = ग्राफ़िक्स रीसेट हुए, इसलिए खेल जहाँ था, वहीं से फिर शुरू हुआ है।

share-title = शेयर करो
share-hint = कोड स्कैन करो या लिंक भेजो। दोनों में पूरा बोर्ड है।
share-too-long = यह बोर्ड कोड के लिए बहुत लंबा है। इसकी जगह लिंक भेजो।
share-photo-stays = फ़ोटो साथ नहीं जाती।
share-needs-site = लिंक बनाने के लिए खेल का वेब पता लिखो।
share-site = खेल का वेब पता
share-copy = लिंक कॉपी करो
share-copied = लिंक कॉपी हो गया।
share-not-copied = लिंक कॉपी नहीं हो सका।
link-paste = लिंक पेस्ट करो
link-none = पेस्ट करने के लिए किसी बोर्ड का लिंक नहीं है। पहले एक कॉपी करो।
link-damaged = यह लिंक ख़राब या अधूरा है, इसलिए इसका बोर्ड नहीं खुल सकता। इसे फिर से माँगो।
link-too-long = यह लिंक बोर्ड के लिए बहुत लंबा है।
link-bad-board = इस लिंक का बोर्ड काम में नहीं आ सकता: { $reason }
link-not-made = यह बोर्ड अभी खेला नहीं जा सकता, इसलिए इसका लिंक नहीं है: { $reason }

browser-cannot-save = इस ब्राउज़र की स्टोरेज भरी हुई है या बंद है। तुम खेल सकते हो, पर शायद खेल सेव न हो।
browser-keeps-boards = तुम्हारे बोर्ड इस ब्राउज़र में रखे हैं। कहीं और रखने के लिए कॉपी सेव करो।
page-loading = खेल लोड हो रहा है
page-needs-webgl = यह ब्राउज़र खेल नहीं दिखा सकता, क्योंकि WebGL 2 नहीं है या बंद है। नया ब्राउज़र आज़माओ, या इसका ग्राफ़िक्स एक्सेलरेशन चालू करो।
page-not-loaded = खेल लोड नहीं हो सका। कनेक्शन जाँचो, या नया ब्राउज़र आज़माओ।
page-stopped = माफ़ करना, खेल रुक गया। आगे खेलने के लिए फिर से चालू करो।
page-again = फिर से चालू करो

room-update-game = यह खेल सर्वर से पुराना है: इस डिवाइस पर खेल अपडेट करो
room-update-server = सर्वर इस खेल से पुराना है: सर्वर चलाने वाले को उसे अपडेट करना होगा
room-bad-message = यह डिवाइस और सर्वर एक-दूसरे को समझ नहीं पाए
room-too-large = बोर्ड कमरे के लिए बहुत बड़ा है, उसमें { $most } kB आते हैं
room-too-fast = बहुत ज़्यादा कोशिशें: थोड़ा रुककर फिर कोशिश करो
room-too-many-rooms = सर्वर पर एक और कमरे की जगह नहीं है
room-too-many-connections = अभी सर्वर पर बहुत ज़्यादा कनेक्शन हैं
room-cannot-store = सर्वर खेल को सेव नहीं कर पा रहा
room-damaged = सर्वर इस कमरे की फ़ाइल नहीं पढ़ पा रहा
room-not-your-server = वहाँ कमरा सिर्फ़ वही कंप्यूटर खोल सकता है जिससे यह पेज आया है
room-seat-in-use = उस जगह पर कोई खेल रहा है
room-seat-moved = मेज़बान ने तुम्हारी जगह दूसरे डिवाइस को दे दी है
room-opened-elsewhere = यह खेल दूसरी विंडो में खुल गया है, और वहीं चलेगा
room-unknown = ऐसा कोई कमरा नहीं है: लिंक जाँचो या नया माँगो
room-full = जगह कम है: एक कमरे में { $most } खेल सकते हैं
room-removed = मेज़बान ने तुम्हें कमरे से हटा दिया है
room-closed = कमरा बंद हो गया है
room-unplayable = इस बोर्ड, इन नियमों और इन खिलाड़ियों से खेल नहीं हो सकता
room-not-allowed = यह अभी नहीं हो सकता
room-unreachable = { $address } से जुड़ नहीं पाए: { $reason }
room-no-answer = कोई जवाब नहीं आया
room-no-network = यह कंप्यूटर किसी नेटवर्क से नहीं जुड़ा है
room-interrupted = { $reason }। फिर कोशिश हो रही है।
room-back = कनेक्शन लौट आया
flag-room-rolls = कमरे में पासा सिर्फ़ सर्वर फेंकता है, इसलिए { $flag } नहीं चल सकता
flag-bad-address = सर्वर का पता https://example.org या 192.168.1.5:8080 जैसा होता है
flag-bad-link = कमरे के लिंक में एक पता, एक # और बारह अक्षरों का कोड होता है
flag-bad-listen = अंकों वाला पता और पोर्ट दो, जैसे 127.0.0.1:8080
serve-cannot-listen = { $address } पर कनेक्शन नहीं ले सकते: { $reason }
serve-cannot-save = { $folder } में कमरे नहीं रख सकते: { $reason }
serve-folder-in-use = { $folder } के कमरे कोई दूसरा सर्वर इस्तेमाल कर रहा है
serve-not-a-site = { $folder } ब्राउज़र वाले खेल का फ़ोल्डर नहीं है: इसमें index.html नहीं है
room-invitation = कमरा खुल गया। बाक़ी लोग ऐसे जुड़ें: snl play --join "{ $link }"
room-way-back = तुम्हारी जगह रखी है। ऐसे लौटो: snl play --join "{ $link }"
room-empty = अभी कोई खेलने नहीं बैठा।
room-lobby = खेल शुरू होने का इंतज़ार है। कमरे में: { $players }
room-waiting = { $name } का इंतज़ार है…
room-away = { $name } का इंतज़ार है, पर कनेक्शन नहीं है…
room-keys-lobby = (s अभी शुरू करो, r नाम हटाओ, who कौन है, door दरवाज़ा, q बंद करो)
room-keys-away = (c उनकी जगह कंप्यूटर खेले, r नाम हटाओ, who कौन है, door दरवाज़ा, f अभी पूरा करो, q बंद करो)
room-keys-playing = (r नाम हटाओ, who कौन है, door दरवाज़ा, f अभी पूरा करो, q बंद करो)
room-keys-visitor = (g नाम हाँ कहो, r नाम वापस भेजो)
room-no-such-guest = इस नाम का कोई मेहमान नहीं है।
ask-play-again = फिर खेलना है, y (हाँ) या n (नहीं)? [n]
serve-listening = कमरे यहाँ खुले हैं: { $url }
serve-no-site = इस सर्वर पर कमरे हैं, पर ब्राउज़र वाला खेल नहीं। सिर्फ़ इंस्टॉल किए हुए खेल जुड़ सकते हैं।
serve-other-origin = इस सर्वर के कमरे दूसरी साइटों के पेजों के लिए बंद हैं। इसे --allow-origin के साथ चलाया जा सकता है।

together-cannot = साथ नहीं खेल सकते: { $reason }।
together-title = साथ खेलो
together-invite = दूसरे लोग अपने फ़ोन, टैबलेट या कंप्यूटर से तुम्हारे खेल में जुड़ते हैं।
together-join = किसी ने तुम्हें अपने खेल का लिंक भेजा है।
invite-title = बुलाओ
invite-opening = कमरा खुल रहा है…
invite-at-home = इसी वाई-फ़ाई से जुड़े फ़ोन या टैबलेट से कोड स्कैन करो, या लिंक खोलो।
invite-far = कोड स्कैन करो, या लिंक किसी को भी भेजो।
invite-no-site = सिर्फ़ इंस्टॉल किए हुए खेल जुड़ सकते हैं। उनमें “साथ खेलो”, फिर “जुड़ो” चुनो और यह लिंक डालो।
invite-far-away = दूर से…
server-title = दूर वालों को बुलाओ
server-hint = दूर वालों का कमरा किसी सर्वर पर रहता है। “snl serve” से कोई भी सर्वर चला सकता है।
server-address = सर्वर का पता
server-at-home = घर में
join-title = जुड़ो
join-hint = मिला हुआ लिंक पेस्ट करो, या दूसरी स्क्रीन से देखकर लिखो।
join-hint-number = कक्षा के लिए उसका नंबर लिखो।
join-hint-address = कक्षा के लिए उसका पता, फिर उसका नंबर लिखो।
join-link = लिंक या नंबर
lobby-waiting = इंतज़ार है…
lobby-connecting = जुड़ रहे हैं…
lobby-joined = { $name } अब हमारे साथ है।
lobby-next-game = तुम्हारी बारी अगले खेल में आएगी।
lobby-no-real-die = कमरे में कोई असली पासा नहीं फेंकता।
lobby-only-watch = सिर्फ़ देखो
lobby-away = { $name } का कनेक्शन नहीं है
lobby-stand-in = { $name } की जगह कंप्यूटर खेले
lobby-remove = हटाओ
lobby-remove-named = { $name } को हटाओ
lobby-remove-body = उनका अधूरा खेल कंप्यूटर पूरा करेगा।
lobby-leave = निकलो
lobby-leave-title = कमरे से निकलना है?
lobby-seat-kept = तुम्हारी जगह बची रहेगी। “जारी रखो” से लौट आओ।
lobby-link-leads-back = जब तक कमरा खुला है, लिंक से लौट सकते हो।
lobby-ends-for-all = चल रहा खेल सबके लिए ख़त्म हो जाएगा।
lobby-players-here = यहाँ के खिलाड़ी
lobby-close = कमरा बंद करो
lobby-close-body = कमरा सबके लिए बंद हो जाएगा।
lobby-stands-in = { $name } की जगह कंप्यूटर खेल रहा है
lobby-stood-in = फिर से स्वागत है! इस बीच तुम्हारी जगह कंप्यूटर ने खेला।
lobby-computer-wins = { $name } के लिए कंप्यूटर की जीत!
lobby-you-are-in-charge = मेज़बान के लौटने तक कमरा तुम्हारे ज़िम्मे है।
lobby-full = कमरा भर गया है। तुम खेल देखो।
lobby-still-trying = अभी कमरे से जुड़ नहीं पाए। कोशिश जारी है।
lobby-still-trying-at-home = अभी कमरे से जुड़ नहीं पाए। मेज़बान वाले वाई-फ़ाई से जुड़ो, और पूछे जाने पर लोकल नेटवर्क की अनुमति दो।
invite-nobody-yet = कोई नहीं आया? सबको यही वाई-फ़ाई चाहिए, और इस कंप्यूटर के फ़ायरवॉल में पोर्ट { $port } खुला होना चाहिए।
arrival-invited-by = { $name } ने तुम्हें बुलाया है
arrival-invited = तुम्हें बुलाया गया है
arrival-your-name = तुम्हारा नाम
arrival-is-this-you = खेल में लौटना है?
arrival-i-am = मैं { $name } हूँ
arrival-someone-else = कोई और
arrival-asking = मेज़बान से तुम्हारी जगह माँग रहे हैं…
arrival-door-closed = दरवाज़ा बंद है
arrival-knock = खटखटाओ
arrival-waiting = मेज़बान के दरवाज़ा खोलने का इंतज़ार है…
visitors-title = यहाँ कौन है
visitor-unnamed = मेहमान { $number }
visitor-asks-for-seat = { $name } को अपनी जगह वापस चाहिए
visitor-at-the-door = { $name } दरवाज़े पर है
visitor-watching = { $name } दर्शकों में है
visitor-give-seat = जगह दो
visitor-give-seat-of = { $name } की जगह दो
visitor-let-in = आने दो
visitor-send-away = { $name } को वापस भेजो
door-close = दरवाज़ा बंद करो
door-open = दरवाज़ा खोलो
door-is-open = जिसके पास लिंक है, वह आ सकता है।
door-is-closed = दरवाज़ा बंद है। नए लोग तुम्हारी हाँ का इंतज़ार करेंगे।
react-title = कुछ कहो
react-hello = नमस्ते!
react-well-done = शाबाश!
react-uh-oh = अरे!
react-ha-ha = हा हा!
react-said = { $name }: { $words }

sheet-title = तुम्हारे अपने सवाल
sheet-invitation = जो तुम्हारे पास है, वही लो: स्प्रेडशीट, Kahoot, Blooket या Wayground के लिए बना क्विज़, या शब्दों की सूची। हर सवाल पहले तुम्हें दिखेगा।
sheet-paste = सेल पेस्ट करो
sheet-nothing-to-paste = पेस्ट करने को कुछ नहीं है। पहले अपनी स्प्रेडशीट से सेल कॉपी करो।
sheet-check = क्या टिक लगे जवाब सही हैं?
sheet-doubt = ज़रा जाँच लो: { $cause }।
sheet-left-out-count = जो पंक्तियाँ पूछी नहीं जा सकतीं और छोड़ दी गईं: { $count }। यहाँ वे सबसे पहले हैं।
sheet-code-page = इसके अक्षर { $name } मानकर पढ़े गए। गलत दिखें, तो इसे CSV UTF-8 में सेव करो।
sheet-left-out = छोड़ दी गई, { $cause }
sheet-right = सही: { $answer }
sheet-use = { $count } सवाल लो
sheet-columns = कॉलम
sheet-column = कॉलम { $column }
sheet-sheet = शीट
sheet-first-row = पहली पंक्ति

sheet-heading = कॉलम के नाम
sheet-role-question = सवाल
sheet-role-answer = सही जवाब
sheet-role-wrong = गलत जवाब
sheet-role-choice = विकल्प
sheet-role-explanation = व्याख्या
sheet-role-unused = इस्तेमाल नहीं

sheet-key-text = यह खुद जवाब है
sheet-key-letter = यह विकल्प का अक्षर है
sheet-key-from-one = 1 यानी पहला विकल्प
sheet-key-from-zero = 0 यानी पहला विकल्प

class-no-such-number = अभी इस नंबर की कोई कक्षा नहीं है: नंबर जाँचो, या टीचर से दरवाज़ा खोलने को कहो
class-too-many-numbers = इस नेटवर्क से बहुत सारे गलत नंबर आए हैं: कोड स्कैन करो, या तीन मिनट रुको
class-door-closed = कक्षा का दरवाज़ा बंद है: टीचर से खोलने को कहो
class-full = कक्षा भर गई है: इसमें { $devices } डिवाइस और { $children } बच्चों की जगह है
class-finished = पाठ पूरा हो गया है
class-removed = टीचर ने तुम्हें कक्षा से हटा दिया है
class-no-questions = पाठ के लिए सवाल चाहिए
class-bad-name = नाम में 1 से { $most } अक्षर होने चाहिए
class-name-taken = यह नाम पहले से किसी और का है
class-needs-names = कक्षा में सिर्फ़ खिलाड़ी आ सकते हैं: हर बच्चे का नाम --player से दो
class-report-not-written = फ़ाइल { $file } लिखी नहीं जा सकी: { $reason }
class-invitation =
    कक्षा खुल गई। बच्चे यह लिंक खोलें: { $link }
    या पता { $address } और नंबर { $number } डालें।
class-keys = (table तालिका, pause रोको, door दरवाज़ा, easier नाम आसान सवाल, rename नाम नया नाम बदलो, remove नाम हटाओ, f अभी पूरा करो)
class-joined = { $name } अब हमारे साथ है।
class-no-such-child = कक्षा में इस नाम का कोई नहीं है।
class-gets-easier = { $name } को आसान सवाल मिलेंगे।
class-gets-usual = { $name } को सामान्य सवाल मिलेंगे।
class-door-is-open = दरवाज़ा खुला है।
class-door-is-closed = दरवाज़ा बंद है।
class-is-paused = पाठ रुका हुआ है।
class-resumed = पाठ फिर से चालू है।
class-is-finished = पाठ पूरा हो गया है।
class-playing-offline = खेल चलता रहेगा, और जवाब बाद में भेजे जाएँगे: { $reason }
class-way-back = कक्षा अभी खुली है। लौटने के लिए वही कमांड चलाओ।
class-not-finished = सर्वर को बताया नहीं जा सका कि पाठ पूरा हो गया: आख़िरी जवाब लेने के लिए वही कमांड चलाओ
class-answers-missing = कुछ डिवाइस से समय पर संपर्क नहीं हुआ, इसलिए उनके आख़िरी जवाब छूट सकते हैं
class-answers-unsent =
    { $count ->
        [one] { $count } जवाब भेजा नहीं गया: उसे भेजने के लिए वही कमांड चलाओ
       *[other] { $count } जवाब भेजे नहीं गए: उन्हें भेजने के लिए वही कमांड चलाओ
    }
class-mistake =
    { $count ->
        [1] { $given }
       *[other] { $given } ({ $count } बार)
    }
class-most-missed = सबसे ज़्यादा चूक
class-csv-name = नाम
class-csv-mistakes = गलतियाँ
class-csv-answer = जवाब
class-csv-all-right = कक्षा के सही
class-csv-all-wrong = कक्षा के गलत
class-csv-all-mistakes = कक्षा की गलतियाँ
class-table-in-use = वह कक्षा दूसरी विंडो में खुली है।
lesson-too-large = यह पाठ लिंक के लिए बहुत बड़ा है।
lesson-too-many-questions = यह शीट लिंक के लिए बहुत लंबी है। इसमें { $count } सवाल हैं, और लिंक में पहले { $most } की ही जगह है।
lesson-link-damaged = यह लिंक ख़राब या अधूरा है, इसलिए इसका पाठ नहीं खुल सकता। इसे फिर से माँगो।
lesson-unplayable = इस लिंक का पाठ खेला नहीं जा सकता।
lesson-damaged = एक पाठ खराब है ({ $detail })।
lesson-newer = एक पाठ खेल के नए वर्ज़न का है।
lesson-count = { $count } पाठ
lesson-opened = अगला खेल यह पाठ है: { $lesson }
lesson-share-hint = कोड स्कैन करो या लिंक भेजो। दोनों में बोर्ड, नियम और सवाल हैं, और नतीजे किसी को नहीं भेजे जाते।
lesson-too-long-for-a-code = यह पाठ कोड के लिए बहुत लंबा है। इसकी जगह लिंक भेजो।

class-title = कक्षा
class-lesson = { $board }: { $questions }
class-explained = हर टैबलेट पर अपना खेल चलता है, और तुम्हें जवाबों की एक तालिका मिलती है।
class-choose-questions = पहले “सीखो” में सबके लिए एक जैसे सवाल चुनो।
class-start = कक्षा खोलो
class-send-home = घर भेजो
class-earlier-table = { $lesson } की तालिका, { $age }
class-earlier-lesson = फिर से लो: { $lesson }
class-delete = हटाओ: { $what }
class-delete-title = इसे हमेशा के लिए हटाना है?
class-cannot = कक्षा में दिक्कत है: { $reason }
class-how-to-join = कोड स्कैन करो। या यह पता खोलो, और “साथ खेलो”, फिर “जुड़ो” में नंबर डालो।
class-how-to-join-installed = इंस्टॉल किए हुए खेल में “साथ खेलो”, फिर “जुड़ो” चुनो, और यह पता और नंबर डालो।
class-head-count =
    { $count ->
        [0] अभी कोई नहीं आया
        [one] { $count } बच्चा
       *[other] { $count } बच्चे
    }
class-right-answers =
    { $count ->
        [0] मिलकर चढ़ो!
       *[other] { $count } सही!
    }
class-goal-reached = कक्षा महल तक पहुँच गई!
class-pause = सब रोको
class-children = बच्चे
class-table = तालिका
class-finish = पूरा करो
class-finish-title = पाठ पूरा करें?
class-finish-body = हर खेल अपनी पार्टी के साथ पूरा होगा। तालिका तुम्हारे पास रहेगी।
class-comes-back = खेल दोबारा खोलने पर अधूरा पाठ आगे चलेगा।
class-table-is-private = तालिका में हर बच्चे की गलतियाँ दिखती हैं। देख लो कि कक्षा को यह स्क्रीन न दिखे।
class-show = दिखाओ
class-by-child = नाम से
class-by-question = सवाल से
class-no-answers = अभी कोई जवाब नहीं है।
class-reopen = बचे हुए जवाबों के लिए यह कक्षा फिर खोलो
class-name = पहला नाम
class-easier = आसान सवाल
class-remove-body = उनका खेल कंप्यूटर पूरा करेगा। उनके जवाब तालिका में रहेंगे।
class-how-many = कितने बच्चे हैं?
class-type-names = हर बच्चे का पहला नाम लिखो।
class-listen = अब टीचर की बात सुनो
