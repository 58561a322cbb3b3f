### Snakes and Ladders in Arabic. Model-made; no native speaker has reviewed it.
### en.ftl says what each message is for.

game-title = السلم والثعبان

language-name = العربية
language-direction = rtl
language-title = اللغة
language-unknown = لا توجد لغة باسم { $typed }؛ اللغات هي { $tags }
language-file-faulty =
    { $count ->
        [one] استُبعد السطر { $line } من الترجمة { $file }: { $reason }.
       *[other] استُبعد السطر { $line } من الترجمة { $file }: { $reason }. مجموع الأخطاء فيها { $count }.
    }
language-bad-syntax = ليس رسالة مثل {"\u2066"}menu-quit = Quit{"\u2069"}، أو ينقصه قوس
language-no-such-message = ليس في اللعبة رسالة باسم { $id }
language-no-such-argument = هذه الرسالة لا تتلقى { $argument }
language-file-unused = لم تُستخدم الترجمة { $file }: { $reason }.
language-file-too-large = حجمها أكبر من { $megabytes } ميغابايت
language-file-bad-name = يجب أن يكون اسمها رمز لغة، مثل nl.ftl

desktop-kind = لعبة لوحية
desktop-comment = هيا نصعد السلالم ونهرب من الثعابين
desktop-keywords = نرد;زهر;عائلة;أطفال;سلم;ثعبان;حية;درج;

list-comma = { $list }، { $next }
list-and = { $list } و{ $last }
list-sentences = { $list }. { $next }
list-paragraph = { $list } { $next }
list-full-stop = { $sentence }.

game-starting = تبدأ اللعبة الآن. كل القطع على المربع 0.
game-resuming = أهلًا من جديد! نكمل اللعبة من حيث توقفنا.
game-standing = { $name } على { $cell }

name-player = لاعب { $number }
name-computer = الحاسوب
name-numbered = { $name } { $number }
name-first-steps = خطوات أولى
name-bunny-hop = قفزات أرنوب
name-coral-reef = بحر المرجان
name-star-voyage = رحلة النجوم
name-jungle-trek = مغامرة الأدغال
name-surprise = مفاجأة
name-own-board = لوحتي
name-own-copy = نسختي من { $board }

name-invisible = (بلا اسم)
name-cut-short = { $start }…{ $end }

# A verb would show a player's gender, so these use nouns, "we", or the counter as the subject.
# No يا comes before a name that may be the computer's: it cannot precede ال.
move-turn = الدور على { $name }
move-rolled = رمية { $name }: { $face }
move-rolled-two = رمية { $name }: { $first } و{ $second }
move-chose = اختيار { $name }: { $face }
move-walked = {"\u2066"}{ $from } + { $face } = { $to }{"\u2069"}
move-passed = {"\u2066"}{ $from } + { $face }{"\u2069"} يكفي للوصول إلى { $last }
move-bounced = الرقم كبير: نرجع من { $last } إلى { $to }
move-needs-exact = الرقم كبير: نحتاج إلى { $face } بالضبط
move-needs-entry = نحتاج إلى { $face } لنبدأ
move-sent-home = ثلاث ستات! نعود إلى البداية
move-ladder = سُلّم! من { $from } إلى { $to }
move-snake = ثعبان! من { $from } إلى { $to }
move-snake-to-the-start = ثعبان! من { $from } إلى البداية
move-miss-turn = نخسر دورًا!
move-roll-again = رمية أخرى!
move-missed = ضاع دور { $name }
move-square-rolls-again = دور { $name } مرة أخرى
move-words = «{ $words }»
move-now-on = الآن على { $cell }
move-still-on = نبقى على { $cell }
move-bumped =
    { $count ->
        [one] اصطدام! تعود قطعة { $names } إلى البداية
        [two] اصطدام! تعود قطعتا { $names } إلى البداية
       *[other] اصطدام! تعود قِطع { $names } إلى البداية
    }
move-rolls-again = ستة! دور { $name } مرة أخرى
move-winner = الفوز من نصيب { $name }!
ending-team-home = وصل الجميع إلى البيت!
ending-nightfall = جاء الليل. نحاول مرة أخرى؟
ending-early = أحسنتم جميعًا!

team-goes = تتحرك قطعة { $name }
team-helps = مساعدة من { $name } إلى { $friend }
team-hourglass = تك تك! الوقت يطير
team-day-left =
    { $rolls ->
        [zero] لا رميات قبل الليل
        [one] رمية واحدة قبل الليل
        [two] رميتان قبل الليل
        [few] { $rolls } رميات قبل الليل
       *[other] { $rolls } رمية قبل الليل
    }
team-goal = إلى البيت قبل الليل!
team-who-goes = من نحرّك؟
team-who-goes-name = { $name }، من نحرّك؟
team-move = تحريك { $name }
team-choose = اختيار { $name }
team-option = { $name }: { $outlook }
team-is-home = { $name } في البيت!
team-home = وصلنا قبل الليل!
team-lanterns = ها قد جاءت الفوانيس
team-good-night = ليلة سعيدة!

question-for-ladder = يا { $name }، هيا نجيب لنصعد السلّم!
question-for-snake = يا { $name }، هيا نجيب لننجو من الثعبان!
question-for-star = يا { $name }، هيا نجيب لنكسب نجمة!
question-for-fun = يا { $name }، هذا هو السؤال!
question-dots = كم عدد النقاط؟
question-dots-counted = النقاط: { $count }
question-sum = كم يساوي { $first } زائد { $second }؟
question-product = كم يساوي { $first } ضرب { $second }؟
question-difference = كم يساوي { $first } ناقص { $second }؟
question-quotient = كم يساوي { $first } تقسيم { $second }؟
question-read-out = { $question } { $choices }، أم { $last }؟
question-right = إجابة صحيحة!
question-wrong = محاولة جيدة! الإجابة هي { $answer }
question-ladder-missed = لا صعود هذه المرة
question-snake-escaped = نجونا من الثعبان!
stars-count = النجوم: { $stars } من { $most }
stars-charm = درع ضد الثعابين: جاهز
stars-charm-made = خمس نجوم تصنع درعًا!
stars-charm-spent = حمانا الدرع! نجونا من الثعبان
question-score =
    { $asked ->
        [0] { $name }: بلا أسئلة
       *[other] { $name }: الصحيح { $right } من { $asked }
    }
question-correction = { $answer }، وليس { $given }

questions-dots = عدّ النقاط
questions-sums = الجمع حتى { $most }
questions-minus = الطرح حتى { $most }
questions-times = الضرب في { $tables }
questions-divide = القسمة على { $tables }
questions-dividing = القسمة
questions-tables = الجداول
questions-all-tables = الكل
questions-times-tables = جدول الضرب
questions-own = من الملف

progress-title = التقدّم
progress-save = حفظ بصيغة CSV
progress-saved = حُفظ الجدول باسم { $file }
progress-tally = الصحيح: { $right }، الخطأ: { $wrong }
progress-none = لا توجد إجابات بعد. يُحفظ التقدّم لكل من له اسم.
progress-known = متقَن
progress-learning = قيد التعلّم
progress-missed = للمراجعة
progress-counts = متقَن: { $known }، قيد التعلّم: { $learning }، للمراجعة: { $missed }
progress-topic = { $topic }: المتقَن { $known } من { $all }
progress-hardest = أسئلة صعبة
csv-separator = ,
csv-player = الاسم
csv-question = السؤال
csv-right = الصحيح
csv-wrong = الخطأ
csv-status = الحالة

count-hop =
    { $from ->
        [0]
            { $steps ->
                [one] نعدّ قفزة واحدة، إلى 1
                [two] نعدّ قفزتين، ونبدأ من 1
                [few] نعدّ { $steps } قفزات، ونبدأ من 1
               *[other] نعدّ { $steps } قفزة، ونبدأ من 1
            }
       *[other]
            { $steps ->
                [one] نعدّ قفزة واحدة بعد { $from }
                [two] نعدّ قفزتين بعد { $from }
                [few] نعدّ { $steps } قفزات بعد { $from }
               *[other] نعدّ { $steps } قفزة بعد { $from }
            }
    }
count-hops-left =
    { $steps ->
        [one] بقيت قفزة واحدة
        [two] بقيت قفزتان
        [few] بقيت { $steps } قفزات
       *[other] بقيت { $steps } قفزة
    }
count-hop-hint = ليس هذا. هيا نبحث عن { $cell }
count-hop-help = { $cell } داخل الحلقة. هيا نضغط عليه!
count-point = أين سنقف؟
count-point-sum = {"\u2066"}{ $from } + { $face }{"\u2069"}. أين سنقف؟
count-point-tip =
    { $steps ->
        [one] نعدّ قفزة واحدة بعد { $from }
        [two] نعدّ قفزتين بعد { $from }
        [few] نعدّ { $steps } قفزات بعد { $from }
       *[other] نعدّ { $steps } قفزة بعد { $from }
    }
count-point-hint =
    { $steps ->
        [one] ليس هذا. نعدّ قفزة واحدة بعد { $from }
        [two] ليس هذا. نعدّ قفزتين بعد { $from }
        [few] ليس هذا. نعدّ { $steps } قفزات بعد { $from }
       *[other] ليس هذا. نعدّ { $steps } قفزة بعد { $from }
    }
count-point-help = هيا نعدّ معًا: { $cells }
count-well-done = عمل رائع!

voice-hello = مرحبًا! سأحكي كل ما يحدث في اللعبة.
voice-gives-way = يبدو أن قارئ الشاشة يعمل، لذلك توقف النطق. لسماعه رغم ذلك نضغط على «النطق».
voice-not-in-this-language = النطق متوقف، فليس في هذا الجهاز صوت لهذه اللغة. يمكن إضافة صوت من إعدادات الكلام فيه.
voice-missing = النطق متوقف، فليس في هذا الحاسوب صوت للنطق. يمكن إضافة صوت من إعدادات الكلام في النظام.
voice-missing-on-linux = النطق متوقف، فلا توجد خدمة للكلام. يلزم تثبيت speech-dispatcher وصوته espeak-ng.
voice-broken = النطق متوقف، لأن خدمة الكلام في الحاسوب لم تعد تستجيب. يمكن تشغيله من جديد بزر «النطق».

questions-fault = { $file }: { $cause }
questions-fault-on-line = { $file }، السطر { $line }: { $cause }
questions-pasted = الأسئلة الملصقة
questions-on-line = السطر { $line }: { $cause }
questions-spreadsheet = هذا الجدول تالف أو مقفل أو من نوع لا تقرؤه اللعبة. يلزم فتحه واختيار «حفظ باسم»، ثم CSV أو XLSX أو ODS
questions-not-text = هذا ليس نصًا عاديًا، أو هو بترميز UTF-16 دون علامة BOM. يلزم حفظ الأسئلة من برنامج الجداول بصيغة CSV UTF-8
questions-too-big-unpacked = حجمه بعد فك الضغط أكبر من { $megabytes } ميغابايت، وهو الحد الأقصى لملف الأسئلة
questions-too-wide = عدد أعمدته أكبر من { $columns }، وهو الحد الأقصى لملف الأسئلة
questions-too-big = حجمه أكبر من { $megabytes } ميغابايت، وهو الحد الأقصى لملف الأسئلة
questions-too-many = عدد صفوفه أكبر من { $rows }، وهو الحد الأقصى لملف الأسئلة
questions-none = ليس فيه أسئلة. يحتاج كل صف إلى سؤال ثم إجابته
questions-open-quote = توجد علامة اقتباس لم تُغلق
questions-no-question = ليس في هذا الصف سؤال
questions-no-answer = لا توجد إجابة عن { $written }
questions-title-or-no-answer = لا توجد إجابة عن { $written }. إن كان عنوانًا فيلزم تحته صف فيه «السؤال» و«الإجابة»
questions-no-wrong = لا توجد إجابة خاطئة تُعرض مع { $written }. يلزم وضع واحدة في العمود التالي، أو إضافة سؤال إجابته مختلفة
questions-long-question = أقصى عدد لأحرف السؤال هو { $most }
questions-long-answer = أقصى عدد لأحرف الإجابة هو { $most }
questions-not-a-choice = الإجابة الصحيحة المذكورة هي { $written }، وليست من الخيارات
questions-date = حوّل برنامج الجداول الخلية { $cell } إلى تاريخ أو وقت، وهو {"\u2066"}{ $written }{"\u2069"}. يلزم تنسيق الخلية نصًا ثم كتابتها من جديد
questions-formula = الصيغة في الخلية { $cell } تعطي {"\u2066"}{ $written }{"\u2069"}
questions-changed = تغيّر الملف بعد مراجعته. يلزم فتحه من جديد

questions-doubt-no-answer = لا يوجد عمود محدد للإجابة الصحيحة
questions-doubt-column = محتوى العمود { $column } غير واضح
questions-doubt-two-answers = قد تكون الإجابة الصحيحة في العمود { $first } أو في العمود { $second }
questions-doubt-key = قد يدل العمود { $column } على الإجابة الصحيحة بأكثر من طريقة
questions-doubt-sheets = قد تكون الأسئلة في الورقة { $first } أو في الورقة { $second }
questions-doubt = { $cause }. يمكن فتح الملف في نافذة اللعبة لتسأل عن ذلك، أو استخدام ورقة واحدة عناوينها «السؤال» و«الإجابة» و«إجابة خاطئة»

# The spellings without a hamza are on purpose: people type them.
questions-heading-question = السؤال, سؤال, الأسئلة, أسئلة, الاسئلة, اسئلة, نص السؤال
questions-heading-answer = الإجابة, إجابة, الإجابات, الأجوبة, الجواب, جواب, الحل
questions-heading-right = الصحيحة, صحيحة, الصحيح, الإجابة الصحيحة
questions-heading-choice = الخيار, خيار, الخيارات, خيارات, الاختيار, اختيار, الاختيارات, البديل
questions-heading-wrong = خاطئة, الخاطئة, خاطئ, الخاطئ, خطأ, الخطأ, خطا, غلط, مشتت, المشتت, مشتتات, المشتتات
questions-heading-explanation = شرح, الشرح, التفسير
questions-heading-term = الكلمة, كلمة, المصطلح, العربية, الإنجليزية
questions-heading-definition = المعنى, معنى, التعريف, الترجمة
questions-heading-number = رقم, الرقم, م
questions-heading-other = ملاحظة, الملاحظة, ملاحظات, الملاحظات, تعليق, تعليقات, تلميح, التلميح, موضوع, الموضوع, الدرس, فئة, الفئة, التصنيف, مستوى, المستوى, نقاط, النقاط, درجة, الدرجة, العلامة, الوقت, الزمن, نوع, النوع, الصورة, المادة, الصعوبة, الوسوم, الصف, الوحدة

questions-example-name = أسئلة الحيوانات
questions-example =
    الحيوانات: أسئلة للعبة السلم والثعبان
    السؤال | الإجابة | إجابة خاطئة | إجابة خاطئة
    كم رِجلًا للعنكبوت؟ | 8 | 6 | 10
    ماذا يصير أبو ذنيبة حين يكبر؟ | ضفدعًا | سمكة | بطة
    أي هذه الحيوانات يطير؟ | الخفاش | البطريق | النعامة
    الحوت سمكة. صح أم خطأ؟ | خطأ | صح
    ماذا يصنع النحل؟ | العسل | الحليب | الحرير
    كانت ثلاث بطات تسبح، ثم جاءت بطتان. كم بطة تسبح الآن؟ | 5 | 4 | 6
    أي حيوان يحمل بيته على ظهره؟ | الحلزون | الدودة | النملة
    ما اسم صغير الأسد؟ | الشبل
    ما اسم صغير الكلب؟ | الجرو
    ما اسم صغير الخروف؟ | الحَمَل
    ما اسم صغير الحصان؟ | المُهر
    كم رِجلًا للثعبان؟ | 0 | 2 | 4

place-taken =
    { $place ->
        [1] المركز الأول من نصيب { $name }!
        [2] المركز الثاني من نصيب { $name }!
        [3] المركز الثالث من نصيب { $name }!
       *[4] المركز الرابع من نصيب { $name }!
    }
place-short =
    { $place ->
        [1] المركز الأول
        [2] المركز الثاني
        [3] المركز الثالث
       *[4] المركز الرابع
    }

# The reasons are in the first person, which has no gender.
award-most-ladders = تاج السلالم
award-most-ladders-reason =
    { $ladders ->
        [one] صعدتُ سُلّمًا
        [two] صعدتُ سُلّمين
        [few] صعدتُ { $ladders } سلالم
        [many] صعدتُ { $ladders } سُلّمًا
       *[other] صعدتُ { $ladders } سُلّم
    }
award-longest-climb = فوق السحاب
award-longest-climb-reason =
    { $squares ->
        [one] صعدتُ مربعًا واحدًا
        [two] صعدتُ مربعين بسُلّم
        [few] صعدتُ { $squares } مربعات بسُلّم
        [many] صعدتُ { $squares } مربعًا بسُلّم
       *[other] صعدتُ { $squares } مربع بسُلّم
    }
award-longest-slide = أحلى زحلقة
award-longest-slide-reason =
    { $squares ->
        [one] تزحلقتُ مربعًا واحدًا
        [two] تزحلقتُ مربعين
        [few] تزحلقتُ { $squares } مربعات
        [many] تزحلقتُ { $squares } مربعًا
       *[other] تزحلقتُ { $squares } مربع
    }
award-most-snakes = صداقة الثعابين
award-most-snakes-reason =
    { $snakes ->
        [one] ركبتُ ثعبانًا
        [two] ركبتُ ثعبانين
        [few] ركبتُ { $snakes } ثعابين
        [many] ركبتُ { $snakes } ثعبانًا
       *[other] ركبتُ { $snakes } ثعبان
    }
award-best-comeback = عودة قوية
award-best-comeback-reason =
    { $squares ->
        [one] عوّضتُ فارق مربع واحد
        [two] عوّضتُ فارق مربعين
        [few] عوّضتُ فارق { $squares } مربعات
        [many] عوّضتُ فارق { $squares } مربعًا
       *[other] عوّضتُ فارق { $squares } مربع
    }
award-most-sixes = ستة الحظ
award-most-sixes-reason =
    { $sixes ->
        [one] ظهرت الستة مرة
        [two] ظهرت الستة مرتين
        [few] ظهرت الستة { $sixes } مرات
       *[other] ظهرت الستة { $sixes } مرة
    }
award-most-steps = قفزات مرحة
award-most-steps-reason =
    { $squares ->
        [one] قفزتُ مربعًا واحدًا
        [two] قفزتُ مربعين
        [few] قفزتُ { $squares } مربعات
        [many] قفزتُ { $squares } مربعًا
       *[other] قفزتُ { $squares } مربع
    }
award-longest-lead = سرعة البرق
award-longest-lead-reason =
    { $rolls ->
        [one] تصدّرتُ في رمية واحدة
        [two] تصدّرتُ في رميتين
        [few] تصدّرتُ في { $rolls } رميات
       *[other] تصدّرتُ في { $rolls } رمية
    }
award-no-snakes = درب السلامة
award-no-snakes-reason = نجوتُ من كل الثعابين
award-good-sport = روح رياضية
award-good-sport-reason =
    { $rolls ->
        [0] انتظرتُ بصبر
        [one] شاركتُ في المرح
       *[other] حاولتُ حتى النهاية
    }
award-most-shared = يد العون
award-most-shared-reason =
    { $rolls ->
        [one] أهديتُ رمية
        [two] أهديتُ رميتين
        [few] أهديتُ { $rolls } رميات
       *[other] أهديتُ { $rolls } رمية
    }
award-most-ladders-found = كنز السلالم
award-most-ladders-found-reason =
    { $ladders ->
        [one] وجدتُ سُلّمًا
        [two] وجدتُ سُلّمين
        [few] وجدتُ { $ladders } سلالم
        [many] وجدتُ { $ladders } سُلّمًا
       *[other] وجدتُ { $ladders } سُلّم
    }
award-most-snakes-spotted = عين الصقر
award-most-snakes-spotted-reason =
    { $snakes ->
        [one] لمحتُ ثعبانًا
        [two] لمحتُ ثعبانين
        [few] لمحتُ { $snakes } ثعابين
        [many] لمحتُ { $snakes } ثعبانًا
       *[other] لمحتُ { $snakes } ثعبان
    }
award-most-brought-home = نجمة الطريق
award-most-brought-home-reason =
    { $friends ->
        [one] أوصلتُ صديقًا
        [two] أوصلتُ صديقين
        [few] أوصلتُ { $friends } أصدقاء
        [many] أوصلتُ { $friends } صديقًا
       *[other] أوصلتُ { $friends } صديق
    }

award-most-ladders-goal = نصعد أكبر عدد من السلالم.
award-longest-climb-goal = نصعد أطول سلم.
award-longest-slide-goal = نتزحلق على أطول ثعبان.
award-most-snakes-goal = نركب أكبر عدد من الثعابين.
award-best-comeback-goal = نلحق بالآخرين من بعيد.
award-most-sixes-goal = نحصل على الستة أكثر من الجميع.
award-most-steps-goal = نقفز أكبر عدد من المربعات.
award-longest-lead-goal = نبقى في الصدارة أطول وقت.
award-no-snakes-goal = ننجو من كل الثعابين.
award-good-sport-goal = نواصل اللعب حتى النهاية.
award-most-shared-goal = في لعبة الفريق، نهدي رمياتنا للأصدقاء.
award-most-ladders-found-goal = في لعبة الفريق، نجد أكبر عدد من السلالم.
award-most-snakes-spotted-goal = في لعبة الفريق، نبعد الأصدقاء عن الثعابين.
award-most-brought-home-goal = في لعبة الفريق، نوصل الأصدقاء إلى البيت.

accessory-party-hat = قبعة الحفلة
accessory-bow-tie = ربطة الفراشة
accessory-sunglasses = نظارة شمسية
accessory-cap = قبعة رياضية
accessory-scarf = وشاح
accessory-daisies = طوق الأقحوان
accessory-wizard-hat = قبعة الساحر
accessory-bow = فيونكة
accessory-pirate-hat = قبعة القرصان
accessory-headphones = سماعات
accessory-chef-hat = قبعة الطاهي
accessory-bandana = منديل
accessory-cowboy-hat = قبعة راعي البقر
accessory-top-hat = قبعة عالية
accessory-sun-hat = قبعة الشمس
accessory-explorer-hat = قبعة المستكشف
accessory-snorkel = قناع الغطس
accessory-star-boppers = نجوم راقصة
accessory-nightcap = طاقية النوم
accessory-propeller-cap = قبعة بمروحة
accessory-beret = قبعة الرسام
accessory-hero-mask = قناع الأبطال

goal-first-games =
    { $games ->
        [one] نُكمل لعبة واحدة.
        [two] نُكمل لعبتين.
        [few] نُكمل { $games } ألعاب.
       *[other] نُكمل { $games } لعبة.
    }
goal-games =
    { $games ->
        [one] نُكمل لعبة واحدة أخرى.
        [two] نُكمل لعبتين أخريين.
        [few] نُكمل { $games } ألعاب أخرى.
       *[other] نُكمل { $games } لعبة أخرى.
    }
goal-games-done =
    { $games ->
        [1] هدية إكمال أول لعبة.
        [two] هدية إكمال لعبتين.
        [few] هدية إكمال { $games } ألعاب.
       *[other] هدية إكمال { $games } لعبة.
    }
goal-board = نُكمل لعبة على لوحة «{ $board }».
goal-night = نختار «الليل» في «الإعدادات»، ثم نُكمل لعبة.
goal-world-done =
    { $id ->
        [meadow] هدية اللعب في المروج.
        [jungle] هدية اللعب في الأدغال.
        [sea] هدية اللعب في قاع البحر.
        [space] هدية اللعب في الفضاء.
       *[night] هدية اللعب في عالَم الليل.
    }
goal-shuffle-done = هدية إكمال لعبة «منوعة».
goal-own-board = نصنع لوحة، ثم نُكمل لعبة عليها.
goal-own-board-done = هدية اللعب على لوحة من صنعنا.
goal-characters =
    { $count ->
        [one] نلعب بشخصية واحدة أخرى.
        [two] نلعب بشخصيتين أخريين.
        [few] نلعب بـ{ $count } شخصيات أخرى.
       *[other] نلعب بـ{ $count } شخصية أخرى.
    }
goal-characters-done =
    { $count ->
        [one] هدية اللعب بشخصية واحدة.
        [two] هدية اللعب بشخصيتين مختلفتين.
        [few] هدية اللعب بـ{ $count } شخصيات مختلفة.
       *[other] هدية اللعب بـ{ $count } شخصية مختلفة.
    }

who-title = من سيلعب؟
who-new = اسم جديد
who-character = الشخصية
who-gone = اللاعبون المُزالون
who-gone-hint = نختار اسمًا لنعيده، مع كل ما كان له.
album = الألبوم
album-title = ألبوم { $name }
album-wear = الأزياء
album-stickers = الملصقات
album-facts = الحساب
album-facts-hint = نجيب عن السؤال إجابة صحيحة مرتين متتاليتين، فيتلوّن مكانه على الخريطة.
album-worlds = العوالم
album-next = التالي: { $accessory }
album-all = جمعنا كل شيء. هيا نختار ما نلبسه!
album-to-come = لم نحصل عليه بعد
album-stickers-hint = كل لعبة تعطينا ملصقًا. نلمس ملصقًا لنتعرّف عليه.
album-worlds-hint = نُكمل لعبة في عالَم، فيزول عنه الضباب.
album-boards-hint = اللوحات التي نصنعها تُحفظ هنا.
album-games-here =
    { $games ->
        [one] أكملنا هنا لعبة واحدة.
        [two] أكملنا هنا لعبتين.
        [few] أكملنا هنا { $games } ألعاب.
       *[other] أكملنا هنا { $games } لعبة.
    }
album-games-on =
    { $games ->
        [one] لعبة واحدة: { $boards }.
        [two] لعبتان: { $boards }.
        [few] { $games } ألعاب: { $boards }.
       *[other] { $games } لعبة: { $boards }.
    }
album-spoken-title = { $title }.

player-change = تغيير الاسم أو دمج أو إزالة
player-hint = لا يُحذف شيء. يمكن إعادة اللاعب بعد دمجه أو إزالته.
player-rename = تغيير الاسم
player-merge = دمج مع آخر
player-remove = إزالة
player-merge-hint = أي اسم يعود إلى الشخص نفسه مع { $name }؟ سينتقل إليه كل ما في ألبوم { $name }.
player-merged = انتقل كل ما في ألبوم { $name } إلى ألبوم { $other }.
player-removed = تمت إزالة { $name }. يمكن التراجع بالسهم المجاور لزر «حاسوب».
player-is-back = { $name } معنا من جديد.

player-name-empty = لا بد من اسم لكل لاعب.
player-name-made-up = الاسم { $name } تستخدمه اللعبة نفسها. نختار اسمًا آخر.
player-name-taken = الاسم { $name } موجود من قبل. إن كان للشخص نفسه، فيمكن دمج الاثنين.
player-gone = تمت إزالة هذا اللاعب أو دمجه.
suits-first-steps = لعمر 3 و4

suits-little-ones = للبراعم
suits-young-children = للصغار
suits-bigger-children = للأطفال الأكبر
suits-everyone = للجميع
suits-patient-players = لأهل الصبر
suits-fans-of-surprises = لهواة المفاجآت

outlook-walk = إلى { $to }
outlook-stay = نبقى على { $cell }
outlook-home = نعود إلى البداية
outlook-ladder = سُلّم إلى { $to }
outlook-snake = ثعبان إلى { $to }
outlook-bump = اصطدام
outlook-miss-turn = خسارة دور
outlook-hourglass = تكلّف رميتين
outlook-roll-again = رمية أخرى
outlook-win = فوز
outlook-two-lines =
    { $start }،
    { $rest }

ago-just-now = قبل لحظات
ago-minutes =
    { $minutes ->
        [one] قبل دقيقة
        [two] قبل دقيقتين
        [few] قبل { $minutes } دقائق
       *[other] قبل { $minutes } دقيقة
    }
ago-hours =
    { $hours ->
        [one] قبل ساعة
        [two] قبل ساعتين
        [few] قبل { $hours } ساعات
       *[other] قبل { $hours } ساعة
    }
ago-days =
    { $days ->
        [one] قبل يوم
        [two] قبل يومين
        [few] قبل { $days } أيام
        [many] قبل { $days } يومًا
       *[other] قبل { $days } يوم
    }

how-goal = تفوز أول قطعة تصل إلى النهاية، وهي في لوحتنا المربع { $last }.
how-turns = نرمي النرد بالدور، ونتقدم بعدد النقاط التي تظهر.
how-team-goal = كلنا فريق واحد. نوصل الجميع إلى البيت في المربع { $last } قبل الليل.
how-who-goes = نرمي النرد بالدور، وننظر أين ستقف كل قطعة، ثم نختار من نحرّك.
how-day = كل رمية تأخذ قليلًا من النهار. وحين ينتهي النهار يأتي الليل.
how-rows = في نهاية كل صف نعود إلى بداية الصف التالي، كما في الكتاب.
how-team-finish = كل رمية تبلغ المربع الأخير أو تتجاوزه توصل القطعة إلى البيت.
how-team-hourglass = إذا وقفنا على ساعة رملية، تأخذ رميتنا ضعف الوقت من النهار.
how-team-roll-again = إذا وقفنا على نرد في دائرة، نرمي مرة أخرى دون أن ينقص النهار.
how-ladders = إذا وقفنا عند أسفل السلّم، نصعد إلى أعلاه.
how-ladders-with-questions = إذا وقفنا عند أسفل السلّم، نصعد إلى أعلاه بإجابة صحيحة.
how-snakes-with-stars = من رأس الثعبان نتزحلق. لكن خمس إجابات صحيحة تصنع درعًا يحمينا مرة واحدة.
how-snakes-with-questions = إذا وقفنا على رأس الثعبان، ننجو من الزحلقة بإجابة صحيحة.
how-snakes = إذا وقفنا على رأس الثعبان، نتزحلق إلى ذيله.
how-snakes-to-the-start = الثعبان الذي يخرج ذيله من اللوحة يعيدنا إلى البداية.
how-miss-turn = إذا وقفنا على ساعة رملية، نخسر دورنا التالي.
how-roll-again = إذا وقفنا على نرد في دائرة، نرمي مرة أخرى.

mode-classic = الأصلية
mode-classic-explained = اللوحة نفسها كل مرة، والوصول إلى النهاية بالرقم المضبوط.
mode-shuffle = منوعة
mode-shuffle-explained = لوحة جديدة لكل لعبة، ولا يلزم الرقم المضبوط للفوز.

level-easy = سهل
level-easy-explained = يختار نرده مثل المبتدئين.
level-best = صعب
level-best-explained = يختار النرد الأفضل دائمًا.
rule-team = سباق أو فريق
team-off = سباق
team-off-explained = نتسابق جميعًا، وتفوز أول قطعة تصل.
team-usual = فريق
team-usual-explained = نختار من نحرّك، ونوصل الجميع إلى البيت قبل الليل.
team-long = فريق، نهار طويل
team-long-explained = نوصل الجميع إلى البيت قبل الليل. النهار طويل، فننجح في أغلب المرات.
team-short = فريق، نهار قصير
team-short-explained = نوصل الجميع إلى البيت قبل الليل، بنصف فرصة ودون تلميحات.
rule-die = الأرقام
die-usual = 1 إلى 6
die-usual-explained = أرقام النرد من 1 إلى 6.
die-small = نرد صغير
die-small-explained = أرقام النرد 1 و2 و3 فقط.

rule-pick = النرد
pick-off = نرد واحد
pick-off-explained = نرمي نردًا واحدًا ونتحرك بعدد نقاطه.
pick-on = نختار من نردين
pick-on-explained = نرمي نردين ونختار واحدًا نتحرك به.

rule-entry = البداية
entry-any = أي رقم
entry-any-explained = تدخل القطعة اللوحة بأي رقم.
entry-six = الرقم 6
entry-six-explained = تنتظر القطعة خارج اللوحة حتى يظهر الرقم ستة.
entry-one = الرقم 1
entry-one-explained = تنتظر القطعة خارج اللوحة حتى يظهر الرقم واحد.

rule-sixes = ظهور الستة
sixes-normal = رقم عادي
sixes-normal-explained = إذا ظهرت الستة، نتقدم ستة مربعات فقط.
sixes-again = رمية أخرى
sixes-again-explained = الستة تمنحنا رمية أخرى.
sixes-three-home = 3 ستات تعيدنا
sixes-three-home-explained = الستة تمنحنا رمية أخرى، لكن ثلاث ستات متتالية تعيدنا إلى البداية.

rule-jumps = نقلات متتالية
jumps-single = واحدة فقط
jumps-single-explained = نتوقف بعد سُلّم أو ثعبان واحد، حتى لو وجدنا غيره.
jumps-ladder-then-snake = سُلّم ثم ثعبان
jumps-ladder-then-snake-explained = الثعبان الذي في أعلى السلّم يلدغنا أيضًا.
jumps-chain = بلا توقف
jumps-chain-explained = إذا وجدنا بعد السلّم أو الثعبان واحدًا آخر، نكمل معه.

rule-bump = لقاء في مربع
bump-off = نتشارك المربع
bump-off-explained = يتسع المربع لأي عدد من القطع.
bump-on = اصطدام وعودة
bump-on-explained = إذا وقفنا على مربع فيه قِطع أخرى، نعيدها إلى البداية.

rule-finish = النهاية
finish-exact = الرقم المضبوط
finish-exact-explained = نحتاج إلى الرقم المضبوط لنصل إلى النهاية، وإذا زاد نبقى في مكاننا.
finish-bounce = نرجع للخلف
finish-bounce-explained = إذا زاد الرقم على النهاية، نرجع بعدد الخطوات الزائدة.
finish-pass = أي رقم يكفي
finish-pass-explained = نفوز بأي رمية تصل إلى المربع الأخير أو تتجاوزه.

rule-real-die = من يرمي؟
real-die-off = اللعبة
real-die-off-explained = نلعب بالنرد الذي على الشاشة.
real-die-on = نحن نرمي
real-die-on-explained = نرمي نردًا حقيقيًا، ثم نضغط على الوجه الذي ظهر.

rule-questions = الأسئلة
questions-off = بلا أسئلة
ask-turn = في كل دور
ask-turn-explained = بالإجابة الصحيحة نكسب نجمة. وخمس نجوم تصنع درعًا ضد ثعبان.
ask-jumps = عند السلّم والثعبان
ask-jumps-explained = بالإجابة الصحيحة نصعد السلّم أو ننجو من الثعبان.

error-name-too-long = أقصى عدد لأحرف الاسم هو { $most }
error-name-control = لا يمكن أن يحتوي الاسم على حرف التحكم { $character }
error-face = أرقام النرد من 1 إلى 6، وليس { $given }
error-columns = عدد أعمدة اللوحة من { $fewest } إلى { $most }، وليس { $given }
error-rows = عدد صفوف اللوحة من { $fewest } إلى { $most }، وليس { $given }
error-too-few-cells = عدد مربعات اللوحة { $fewest } على الأقل، وهذه الأعمدة والصفوف تعطي { $given } فقط
error-jump-off-board = النقلة من { $from } إلى { $to } تخرج من اللوحة، ومربعاتها من 1 إلى { $last }
error-ladder-not-up = السلّم من { $from } إلى { $to } يجب أن يصعد
error-snake-not-down = الثعبان من { $from } إلى { $to } يجب أن ينزل
error-shared-start = تبدأ نقلتان من المربع { $cell }
error-on-last-cell = لا يمكن أن يبدأ ثعبان من المربع الأخير، { $last }
error-last-cell = يجب أن يكون المربع الأخير في الصف الأعلى، من { $fewest } إلى { $most }، وليس { $given }
error-no-such-cell = لا يوجد مربع رقمه { $cell } في اللوحة، ومربعاتها من 1 إلى { $last }
error-cell-taken = للمربع { $cell } وظيفة واحدة فقط: بداية سُلّم أو ثعبان، أو خسارة دور، أو رمية أخرى، أو نهاية اللعبة
error-words = يجب أن تكون كلمات المربع { $cell } سطرًا واحدًا لا يزيد عدد أحرفه على { $most }
error-loop = النقلات في المربعات {"\u2066"}{ $cells }{"\u2069"} تدور في حلقة لا تنتهي
error-unfinishable = لا يمكن إنهاء اللوحة: لا طريق إلى المربع الأخير من {"\u2066"}{ $cells }{"\u2069"}
error-game-over = انتهت اللعبة
error-choice-open = يلزم اختيار أحد النردين أولًا
error-not-offered = لا يوجد نرد عليه { $face } ينتظر الاختيار
error-cannot-play-on = يمكن مواصلة اللعب بعد الفوز فقط، ومرة واحدة
error-no-such-counter = لا يمكن تحريك هذه القطعة الآن
error-team-clash = في لعبة الفريق تكفي أي رمية كبيرة للوصول، وأي رمية للبدء، ولا مكافأة للستة، ولا تُطرد أي قطعة، والنرد واحد
error-small-die-clash = ليس في النرد الصغير ستة للبدء أو لكسب رمية أخرى
error-seats = عدد اللاعبين من 1 إلى { $most }، وليس { $given }
error-impossible = في اللعبة تناقض: { $detail }
error-impossible-positions = لا يمكن أن تكون القطع في أماكنها هذه
error-impossible-turn = الدور الحالي غير ممكن
error-impossible-moves = حركة سابقة لا تناسب اللوحة واللاعبين
error-odds-players = تُحسب الفرص لعدد لاعبين من 1 إلى { $most }، وليس { $given }
error-odds-off-board = الموضع { $cell } خارج اللوحة، ومربعها الأخير { $last }
error-odds-already-won = القطعة التي على المربع الأخير، { $last }، قد فازت بالفعل
error-odds-stuck = القطعة التي على { $cell } قد تعلق فلا تصل إلى النهاية أبدًا
error-odds-team = تُحسب الفرص للسباق، وليس مع {"\u2066"}--team{"\u2069"}، حيث يتوقف كل شيء على القطعة التي يختارها اللاعبون
error-odds-no-games = تحتاج المحاكاة إلى لعبة واحدة على الأقل
error-odds-too-long = الألعاب على هذه اللوحة بهذه القواعد طويلة جدًا، فلا يمكن محاكاتها
error-turns-out-of-reach = لا يمكن أن يكون متوسط الأدوار { $turns } في لوحة حجمها {"\u2066"}{ $columns } x { $rows }{"\u2069"}، فعددها المعتاد فيها نحو { $usual }

disk-no-file = لا يوجد ملف أو مجلد بهذا الاسم
disk-folder-in-the-way = الموجود هناك مجلد، وليس ملفًا
disk-file-in-the-way = يوجد ملف في مكان المجلد
disk-pipe-in-the-way = الموجود هناك أنبوب بيانات أو جهاز، وليس ملفًا
disk-bad-name = الاسم طويل جدًا أو غير مسموح به
disk-in-use = يستخدمه برنامج آخر
disk-full = القرص ممتلئ
disk-read-only = القرص للقراءة فقط
disk-denied = الإذن مرفوض

notice-name-too-long = أقصى عدد لأحرف الاسم هو { $most }.
notice-name-control = لا يمكن أن يحتوي الاسم على حرف التحكم { $character }.
notice-seats = عدد اللاعبين من 1 إلى { $most }، وليس { $given }.
notice-loop = النقلات في المربعات {"\u2066"}{ $cells }{"\u2069"} تدور في حلقة لا تنتهي.
notice-unfinishable = لا يمكن إنهاء اللوحة: لا طريق إلى المربع الأخير من {"\u2066"}{ $cells }{"\u2069"}.
notice-impossible = في اللعبة تناقض: { $detail }.

notice-cannot-save = تعذّر الحفظ في { $folder }: { $reason }. ما زال اللعب ممكنًا، لكن قد لا تُحفظ اللعبة.
notice-cannot-read = تعذّرت قراءة { $path }: { $reason }.
notice-not-saved = لا يمكن حفظ اللعبة قبل إصلاح ذلك. ما زال اللعب ممكنًا.
notice-locked-out = يحجز القفلَ { $file } برنامج آخر، ربما نسخة متوقفة مؤقتًا من هذه اللعبة. ما زال اللعب ممكنًا: تُحفظ الألعاب ومرات الفوز، وتُضم إلى غيرها حين يُفتح القفل.
notice-busy = نسخة أخرى من اللعبة تستخدم الملفات المحفوظة. يرجى إغلاقها ثم المحاولة مجددًا.
notice-no-lock = تعذّر قفل { $file }: { $reason }. ما زال اللعب ممكنًا، على ألا تعمل نسختان من اللعبة معًا.
notice-board-left-out = استُبعدت إحدى اللوحات. { $mistake }
notice-old-questions = بقيت الأسئلة كما كانت في المرة السابقة. { $mistake }
notice-questions-lost = ضاعت النسخة المحفوظة من أسئلة { $file }، لذلك تستمر اللعبة من دونها.
notice-bad-picture = تعذّر عرض الصورة { $file }: { $reason }. رُسمت اللوحة بدلًا منها.

backup-title = نسخ احتياطي
backup-hint = ملف واحد يضم لوحاتك وصورك وألعابك وأسئلتك وملصقاتك. يمكن استعادته في اللعبة على أي جهاز آخر: فهو يضيف ولا يستبدل شيئًا.
backup-may-be-cleared = قد يمسح هذا المتصفح لوحاتك وملصقاتك، كما يفعل Safari بعد غياب أسبوع.
backup-is-in-the-menu = لحمايتها نضغط على «نسخ احتياطي» في القائمة.
backup-save = حفظ نسخة
backup-restore = استعادة نسخة
backup-saved = حُفظت النسخة الاحتياطية باسم { $file }
backup-no-dialog = ليس في هذا الحاسوب نافذة لاختيار الملفات. يمكن سحب النسخة الاحتياطية إلى هذه النافذة.
backup-written = في النسخة الاحتياطية { $file }: { $things }.
backup-written-empty = النسخة الاحتياطية { $file } فارغة: لم يُحفظ هنا شيء بعد.
backup-restored = أُضيف من النسخة الاحتياطية: { $things }.
backup-nothing-new = كل ما في النسخة الاحتياطية موجود هنا من قبل.
backup-boards =
    { $count ->
        [one] لوحة واحدة
        [two] لوحتان
        [few] { $count } لوحات
       *[other] { $count } لوحة
    }
backup-deleted-boards =
    { $count ->
        [one] لوحة محذوفة واحدة
        [two] لوحتان محذوفتان
        [few] { $count } لوحات محذوفة
       *[other] { $count } لوحة محذوفة
    }
backup-photos =
    { $count ->
        [one] صورة واحدة
        [two] صورتان
        [few] { $count } صور
       *[other] { $count } صورة
    }
backup-players =
    { $count ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
backup-games =
    { $count ->
        [one] لعبة واحدة غير مكتملة
        [two] لعبتان غير مكتملتين
        [few] { $count } ألعاب غير مكتملة
       *[other] { $count } لعبة غير مكتملة
    }
backup-finished-games =
    { $count ->
        [one] لعبة مكتملة واحدة
        [two] لعبتان مكتملتان
        [few] { $count } ألعاب مكتملة
       *[other] { $count } لعبة مكتملة
    }
backup-answers =
    { $count ->
        [one] إجابة واحدة
        [two] إجابتان
        [few] { $count } إجابات
       *[other] { $count } إجابة
    }
backup-questions =
    { $count ->
        [one] مجموعة أسئلة واحدة
        [two] مجموعتا أسئلة
        [few] { $count } مجموعات أسئلة
       *[other] { $count } مجموعة أسئلة
    }
backup-translations =
    { $count ->
        [one] ترجمة واحدة
        [two] ترجمتان
        [few] { $count } ترجمات
       *[other] { $count } ترجمة
    }
backup-settings = الإعدادات
backup-refused = تعذّرت استعادة { $file }: { $reason }. لم يتغير شيء.
backup-not-written = تعذّر حفظ النسخة الاحتياطية { $file }: { $reason }.
backup-left-out = استُبعد { $file } من النسخة الاحتياطية: { $reason }.
backup-not-one = الملف ليس نسخة احتياطية لهذه اللعبة
backup-damaged = الملف تالف أو ناقص
backup-newer = الملف من إصدار أحدث للعبة
backup-too-large = الحد الأقصى لحجم النسخة الاحتياطية { $megabytes } ميغابايت، حتى بعد فك الضغط، ولعدد ملفاتها { $files }
backup-in-the-way = يوجد ملف آخر بهذا الاسم
backup-would-empty = لا شيء هنا لحفظه، وتوجد نسخة احتياطية سابقة بهذا الاسم
backup-file-missing = ينقصه { $name }
backup-file-foreign = فيه { $name }، ولا مكان له في نسخة احتياطية
backup-file-too-large = حجم { $name } فيه أكبر من { $megabytes } ميغابايت
backup-file-damaged = تعذّرت قراءة { $name } فيه ({ $detail })
backup-other-translation = ترجمة النسخة الاحتياطية تختلف عن ترجمتك، وستبقى ترجمتك مستخدمة. الأخرى الآن في { $file }

stored-set-aside = { $complaint } وُضع الملف جانبًا باسم { $file }
stored-left-alone = { $complaint } تُرك الملف كما هو في { $file }
stored-game-damaged = إحدى الألعاب المحفوظة تالفة ({ $detail }).
stored-game-newer = إحدى الألعاب المحفوظة من إصدار أحدث للعبة.
stored-settings-damaged = ملف الإعدادات تالف ({ $detail }).
stored-settings-newer = ملف الإعدادات من إصدار أحدث للعبة.
stored-answers-damaged = إجابات إحدى الألعاب تالفة ({ $detail }).
stored-answers-newer = إجابات إحدى الألعاب من إصدار أحدث للعبة.
stored-questions-damaged = النسخة المحفوظة من بعض الأسئلة تالفة ({ $detail }).
stored-questions-newer = النسخة المحفوظة من بعض الأسئلة من إصدار أحدث للعبة.
stored-draft-damaged = إحدى اللوحات غير المكتملة تالفة ({ $detail }).
stored-draft-newer = إحدى اللوحات غير المكتملة من إصدار أحدث للعبة.
stored-players-damaged = قائمة اللاعبين تالفة ({ $detail }).
stored-players-newer = قائمة اللاعبين من إصدار أحدث للعبة.
stored-history-damaged = سجل الألعاب المنتهية تالف ({ $detail }).
stored-history-newer = سجل الألعاب المنتهية من إصدار أحدث للعبة.
stored-settings-misread =
    { $count ->
        [one] لم يُفهم الإعداد { $keys } في { $file }، فأخذ قيمته المعتادة.
        [two] لم يُفهم الإعدادان { $keys } في { $file }، فأخذا قيمتيهما المعتادتين.
       *[other] لم تُفهم الإعدادات { $keys } في { $file }، فأخذت قيمها المعتادة.
    }
stored-bad-quiz = أسئلتها لا توافق حركاتها ولاعبيها
stored-bad-margin = هامش الصورة خارج الحدود المسموح بها

picture-damaged = الصورة تالفة
picture-not-a-file = ليست ملفًا
picture-unknown-format = ليست صورة PNG أو JPEG
picture-too-many-bytes = حجمها أكبر من { $megabytes } ميغابايت
picture-too-many-pixels = دقتها أكبر من { $megapixels } ميغابكسل
picture-not-printed = تعذّرت طباعة الصورة { $file }: { $reason }
picture-not-opened = تعذّر فتح { $file }: { $reason }

board-fault = { $file }: { $reason }
board-fault-on-line = {"\u2066"}{ $file }:{ $line }{"\u2069"}: { $reason }
board-unknown = لا توجد لوحة أو ملف بهذا الاسم؛ الأمر {"\u2066"}`snl board list`{"\u2069"} يعرض اللوحات
board-misspelt = لا توجد لوحة أو ملف بهذا الاسم؛ هل المقصود `{ $meant }`؟
board-is-a-mode = لا توجد لوحة أو ملف بهذا الاسم؛ «منوعة» نمط لعب، واختياره يكون هكذا: {"\u2066"}--mode shuffle{"\u2069"}
board-is-a-folder = هذا مجلد، وليس ملف لوحة
board-is-a-picture = هذه صورة؛ يمكن فتحها من «صنع لوحة»، أو ذكرها في ملف لوحة، مثل {"\u2066"}picture = "scan.jpg"{"\u2069"}
board-too-large = حجمه أكبر من { $megabytes } ميغابايت، وهذا كثير على ملف لوحة
board-not-plain-text = يجب حفظ ملف اللوحة نصًا عاديًا، أو من برنامج جداول بصيغة CSV. يحتاج ترميز UTF-16 إلى علامة BOM
board-empty = الملف فارغ؛ تحتاج اللوحة إلى سطر مثل {"\u2066"}ladders = [[4, 14]]{"\u2069"}
board-newer = تحتاج هذه اللوحة إلى إصدار أحدث للعبة
board-syntax = تعذّرت قراءة `{ $written }`. يُكتب سطر اللوحة هكذا: {"\u2066"}ladders = 3-11, 8-20{"\u2069"}
board-bad-json = تعذّرت قراءة `{ $written }`: يوجد نقص أو زيادة في علامات الاقتباس أو الفواصل أو الأقواس. تُكتب اللوحة بصيغة JSON هكذا: {"\u2066"}{"{"}"ladders": {"{"}"4": 25{"}"}, "snakes": {"{"}"40": 3{"}}"}{"\u2069"}
board-bad-row = يحتاج كل صف إلى مربعين، «من» و«إلى»، مثل {"\u2066"}4,25{"\u2069"}، وليس { $written }
board-open-bracket = أحد أقواس `{ $key }` لم يُغلق، أو أُغلق مرتين. تُكتب القائمة هكذا: {"\u2066"}ladders = [[3, 11], [8, 20]]{"\u2069"}
board-open-quote = توجد علامة اقتباس لم تُغلق في { $written }. يُكتب النص هكذا: {"\u2066"}name = "لوحتنا"{"\u2069"}
board-key-repeated = المفتاح `{ $key }` مذكور مرتين
board-bad-squares = قيمة {"\u2066"}`squares`{"\u2069"} هي رقم المربع الأخير، مثل 18، وليس { $written }
board-bad-path = قيمة {"\u2066"}`path`{"\u2069"} هي {"\u2066"}"winding"{"\u2069"}، أو {"\u2066"}"rows"{"\u2069"} إذا كانت كل الصفوف من اليسار إلى اليمين، وليس { $written }
board-bad-cells = قيمة `{ $key }` قائمة مربعات مثل {"\u2066"}7, 12{"\u2069"}، وليس { $written }
board-bad-words = تحت {"\u2066"}[words]{"\u2069"} يكون في كل سطر مربع وكلماته، مثل {"\u2066"}5 = "لأن"{"\u2069"}، وليس { $written }
board-words-twice = كلمات المربع { $cell } مذكورة مرتين
board-has-no-size = { $fault }. حجم اللوحة 10 في 10 ما لم يكن في ملفها سطران مثل {"\u2066"}columns = 12{"\u2069"} و{"\u2066"}rows = 12{"\u2069"}
board-key-twice = المفتاح `{ $key }` مذكور مرتين، هنا وفي السطر { $line }
board-key-misspelt = المفتاح `{ $key }` غير معروف؛ هل المقصود `{ $meant }`؟
board-key-unknown = المفتاح `{ $key }` غير معروف؛ المفاتيح هي { $keys }
board-name-too-long = أقصى عدد لأحرف اسم اللوحة هو { $most }
board-bad-name = قيمة {"\u2066"}`name`{"\u2069"} نص بين علامتي اقتباس، وليس { $written }
board-bad-side = قيمة `{ $key }` عدد صحيح من { $fewest } إلى { $most }، وليس { $written }
board-bad-list = قيمة `{ $key }` قائمة أزواج مثل {"\u2066"}[{ $example }]{"\u2069"}، وليس { $written }
board-bad-pair = كل عنصر في `{ $key }` زوج مثل {"\u2066"}{ $example }{"\u2069"}، وليس { $written }
board-bad-cell = المربع هو أحد الأرقام التي على اللوحة، وليس { $written }
board-bad-picture = قيمة {"\u2066"}`picture`{"\u2069"} اسم ملف بين علامتي اقتباس، مع / بعد كل مجلد، وليس { $written }
board-bad-margin = قيمة {"\u2066"}`margin`{"\u2069"} نسبة من الصورة، من 0 إلى أقل من 0.5، مثل 0.04، وليس { $written }
board-bad-theme = قيمة {"\u2066"}`theme`{"\u2069"} واحدة من { $themes }، بين علامتي اقتباس، وليس { $written }
board-bad-version = قيمة {"\u2066"}`version`{"\u2069"} عدد صحيح لا يزيد على { $version }، وليس { $written }
board-shared-start = تبدأ نقلتان من المربع { $cell }: إلى { $first } في السطر { $line }، وإلى { $second } هنا
board-ladder-not-up = السلّم من { $from } إلى { $to } يجب أن يصعد: يُكتب أسفله أولًا
board-snake-not-down = الثعبان من { $from } إلى { $to } يجب أن ينزل: يُكتب رأسه أولًا

stderr-error = خطأ: { $message }
stderr-warning = تحذير: { $message }
stderr-note = ملاحظة: { $message }

flag-no-such-value = لا توجد هذه القيمة
flag-bad-size = المطلوب عرض وارتفاع من 1 إلى { $most }، مثل {"\u2066"}1280x800{"\u2069"}
flag-bad-turns = المطلوب عدد أدوار أكبر من 0، مثل 30
flag-no-questions = لا يوجد ملف باسم { $typed }، و{ $part } ليس من بين {"\u2066"}dots{"\u2069"}، {"\u2066"}sums-10{"\u2069"}، {"\u2066"}sums-20{"\u2069"}، {"\u2066"}sums-100{"\u2069"}، {"\u2066"}minus-10{"\u2069"}، {"\u2066"}minus-20{"\u2069"}، {"\u2066"}minus-100{"\u2069"}، {"\u2066"}times-tables{"\u2069"}، ولا من الجداول من 2 إلى 12 كما في {"\u2066"}times-2,5,10{"\u2069"} و{"\u2066"}divide-3,4{"\u2069"}. للجمع بين أكثر من واحد تُستخدم علامة +
flag-no-player = لا يوجد أحد باسم { $typed }
flag-clash = لا يمكن استخدام { $flag } مع { $other }: { $reason }
flag-dice-too-high = في {"\u2066"}--dice{"\u2069"} الرقم { $face }، لكن أرقام النرد مع {"\u2066"}--die 3{"\u2069"} هي 1 و2 و3 فقط
flag-no-save = لا توجد لعبة محفوظة لإكمالها
flag-no-save-but-others = لا توجد لعبة محفوظة لإكمالها؛ الأمر {"\u2066"}`snl games`{"\u2069"} يعرض الألعاب غير المكتملة
flag-no-game = لا توجد لعبة برقم { $number } لإكمالها
flag-no-game-but-others = لا توجد لعبة برقم { $number } لإكمالها؛ الأمر {"\u2066"}`snl games`{"\u2069"} يعرض الألعاب غير المكتملة
flag-positions-differ = قيمة {"\u2066"}--players{"\u2069"} هي { $players }، لكن عدد المواضع في {"\u2066"}--at{"\u2069"} هو { $given }

ask-players = كم عدد اللاعبين، من 1 إلى { $most }؟ [{ $usual }]
ask-name = ما الاسم رقم { $number }؟ [{ $usual }]
ask-die = هل نتقدم { $first } أم { $second }؟ [{ $usual }]
ask-counter = من نحرّك؟ [{ $usual }]
ask-counter-unaided = من نحرّك؟
ask-finish = هل ننهي اللعبة الآن، y أم n؟ {"\u2066"}[n]{"\u2069"}
ask-play-on-alone = هل نواصل اللعب حتى يصل الجميع، y أم n؟ {"\u2066"}[n]{"\u2069"}
ask-play-on = هل نواصل اللعب على باقي المراكز، y أم n؟ {"\u2066"}[n]{"\u2069"}
ask-roll = { $turn }. نضغط Enter لرمي النرد.
ask-roll-with-keys = { $turn }. نضغط Enter لرمي النرد { $keys }
ask-real-die = { $turn }. ما الرقم الذي ظهر؟
ask-real-dice = { $turn }. ما الرقمان اللذان ظهرا؟
ask-other-die = والنرد الآخر؟
ask-answer = الإجابة:
ask-choice = { $letter }) { $answer }
ask-with-keys = { $prompt } { $keys }
ask-roll-keys = ({"\u2066"}?{"\u2069"} للقواعد، q للخروج)
ask-roll-keys-and-finish = ({"\u2066"}?{"\u2069"} للقواعد، f للإنهاء، q للخروج)
ask-again = عذرًا، { $reason }.
ask-players-hint = المطلوب رقم من 1 إلى { $most }
ask-yes-or-no-hint = المطلوب y أو n
ask-die-hint = المطلوب { $first } أو { $second }
ask-counter-hint = المطلوب أحد هذه الأرقام: { $numbers }
ask-answer-hint = المطلوب إحدى الإجابات، أو حرفها
ask-real-die-hint = المطلوب الرقم الذي على النرد، من 1 إلى { $most }
ask-real-dice-hint = المطلوب رقما النردين، كل منهما من 1 إلى { $most }، مثل {"\u2066"}2 3{"\u2069"}

snl-heading = { $title }: { $board }
snl-players = اللاعبون: { $players }
snl-computer = { $name } (حاسوب)
snl-old-game-kept = ستُحفظ اللعبة غير المكتملة ({ $standings })، ويعرضها الأمر {"\u2066"}`snl games`{"\u2069"}.
snl-game-facts =
    استغرقت اللعبة { $rolls ->
        [one] رمية واحدة
        [two] رميتين
        [few] { $rolls } رميات
       *[other] { $rolls } رمية
    }. رقم قرعتها { $seed }.
snl-playing-on = يستمر اللعب على باقي المراكز.
snl-playing-on-alone = يستمر اللعب مع { $name }.
snl-next-turn-lost = نخسر الدور التالي
snl-award = { $player }: { $title }! { $reason }.
snl-placed-award = { $place }، { $award }
snl-goodbye = إلى اللقاء.
snl-goodbye-saved = اللعبة محفوظة. لإكمالها: {"\u2066"}snl play --resume{"\u2069"}

grid-finish = فوز
grid-ladders = السلالم:
grid-snakes = الثعابين:
grid-jump = { $from } إلى { $to }
grid-no-jumps = لا يوجد
grid-miss-turn = خسارة دور:
grid-roll-again = رمية أخرى:
grid-straight-rows = كل الصفوف تسير من اليسار إلى اليمين.
grid-words = الكلمات:
grid-word = { $cell } { $words }

snl-board-with-seed = { $board }، رقم القرعة { $seed }
snl-board-size = {"\u2066"}{ $columns } x { $rows }{"\u2069"}
snl-own-boards = توضع ملفات اللوحات الخاصة في { $folder }
snl-show =
    { $board }: { $squares ->
        [one] مربع واحد
        [two] مربعان
        [few] { $squares } مربعات
        [many] { $squares } مربعًا
       *[other] { $squares } مربع
    }
snl-show-seeded =
    { $board }: { $squares ->
        [one] مربع واحد
        [two] مربعان
        [few] { $squares } مربعات
        [many] { $squares } مربعًا
       *[other] { $squares } مربع
    }، رقم القرعة { $seed }
snl-new-board-length = متوسط الأدوار في اللعب الفردي بقواعد «الأصلية» هو { $turns }.
snl-exported = حُفظ الملف { $file }: { $board }
snl-export-bad-ending = { $file }: يجب أن يكون آخر الاسم {"\u2066"}.svg{"\u2069"} أو {"\u2066"}.png{"\u2069"} أو {"\u2066"}.pdf{"\u2069"}
snl-export-kit-is-pdf = { $file }: للعبة الكاملة عدة صفحات، فيجب أن يكون آخر الاسم {"\u2066"}.pdf{"\u2069"}
snl-export-over-picture = { $file } هو صورة اللوحة نفسها؛ يلزم اختيار اسم آخر
snl-export-no-folder = لا يوجد مجلد بهذا الاسم
snl-cannot-write = تعذّرت كتابة { $file }: { $detail }
snl-cannot-write-in = تعذّرت الكتابة في { $folder }: { $detail }
snl-missed = { $question }   { $correction }
snl-questions =
    { $count ->
        [one] سؤال واحد
        [two] سؤالان
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    }
snl-wrong-answers = وليس { $answers }
snl-no-games = لا توجد ألعاب غير مكتملة.
snl-resume-one = لإكمال إحداها: {"\u2066"}snl play --resume N{"\u2069"}
snl-no-history = لم تكتمل أي لعبة بعد.
snl-stickers = ملصقات { $name }: { $stickers }
snl-sticker =
    { $count ->
        [1] { $title }
        [two] { $title } (مرتين)
        [few] { $title } ({ $count } مرات)
       *[other] { $title } ({ $count } مرة)
    }

column-board-name = الاسم
column-size = الحجم
column-ladders = السلالم
column-snakes = الثعابين
column-played = آخر مرة
column-board = اللوحة
column-players = اللاعبون
column-name = الاسم
column-wins = الفوز
column-team-wins = فوز الفريق
column-games = الألعاب

odds-from-start = { $board }: عدد الأدوار في اللعب الفردي، من البداية
odds-from-square = { $board }: عدد الأدوار في اللعب الفردي، من المربع { $cell }
odds-mean = المتوسط
odds-spread = التشتت
odds-deviation = { $turns } (انحراف معياري)
odds-median = الوسيط
odds-shortest = الأقصر
odds-chart =
    { $turns ->
        [1] فرصة الوصول إلى النهاية في كل دور
        [two] فرصة الوصول إلى النهاية في كل دورين
        [few] فرصة الوصول إلى النهاية في كل { $turns } أدوار
        [many] فرصة الوصول إلى النهاية في كل { $turns } دورًا
       *[other] فرصة الوصول إلى النهاية في كل { $turns } دور
    }
odds-chart-axis = الدور
odds-win-exact = فرصة الفوز (بدقة)
odds-win-estimated = فرصة الفوز (تقدير، بخطأ معياري قدره {"\u2066"}{ $percent }%{"\u2069"})
odds-player = القطعة { $number } على { $cell }

simulate-progress = الألعاب: { $played } من { $total }، والوقت الباقي { $time }
simulate-games = عدد الألعاب
simulate-mean = متوسط الأدوار حتى الفوز
simulate-wins = مرات الفوز
simulate-player = القطعة { $number }

session-out-of-step = إحدى الحركات لا توافق ما قبلها

art-start = البداية
art-finish = النهاية
# By position on the screen, so the right word is read first.
art-logo-left = والثعبان
art-logo-between = {""}
art-logo-right = السلم
art-not-drawn = تعذّر رسم اللوحة: { $cause }
art-no-area = ليس لها مساحة
art-no-font = لن يُطبع ما لا يوجد في خطوط هذا الحاسوب: { $letters }
kit-start = نبدأ جميعًا خارج اللوحة، فالرقم 1 يوصلنا إلى المربع 1.
kit-counters = القِطع
kit-counters-how = نقصّ على الخطوط المتصلة ونطوي على المتقطعة. ثم نلصق أحد الطرفين فوق الآخر لنصنع قاعدة.
kit-dice =
    { $count ->
        [one] النرد
        [two] النردان
       *[other] أحجار النرد
    }
kit-dice-how = نقصّ ونطوي بالطريقة نفسها، والنقاط إلى الخارج. ثم نلصق كل لسان داخل الوجه المجاور.
kit-day = النهار
kit-day-how = نختار المسار المناسب لعدد اللاعبين، ونشطب دائرة مع كل رمية. وحين لا يبقى إلا القمر يأتي الليل.
kit-day-length =
    عدد اللاعبين { $players }: { $rolls ->
        [one] رمية واحدة
        [two] رميتان
        [few] { $rolls } رميات
       *[other] { $rolls } رمية
    }

counter-fox = ثعلوب
counter-frog = ضفدوع
counter-chick = كتكوت
counter-bunny = أرنوب
counter-cat = قطقوط
counter-robot = روبوت
theme-name =
    { $id ->
        [garden] الحديقة
        [night] الليل
        [meadow] المروج
        [jungle] الأدغال
        [sea] قاع البحر
        [space] الفضاء
        [contrast] تباين عالٍ
        [contrast-dark] تباين عالٍ، داكن
       *[other] { $id }
    }
theme-unknown = لا يوجد عالَم باسم { $typed }؛ العوالم هي { $themes }

ui-close = إغلاق
ui-previous-page = الصفحة السابقة
ui-next-page = الصفحة التالية
ui-page = { $page } من { $pages }
ui-setting = { $title }: { $value }
ui-cut-short = { $start }…

setup-players = اللاعبون
setup-player-count = عدد اللاعبين: { $count }
setup-name-of = الاسم رقم { $number }
setup-counter-of = القطعة رقم { $number }
setup-played-by-computer = { $counter }، يحرّكه الحاسوب
setup-person = شخص
setup-computer = حاسوب
setup-moving = كيف سأتحرك؟
setup-computer-moves = الحاسوب يرمي النرد ويتحرك وحده.
setup-watch = أشاهد
setup-hop = أقفز بنفسي
setup-point = أين سأقف؟
setup-questions-all = الجميع
setup-questions-of = أسئلة { $name }
setup-example-questions = ملف نموذجي
setup-open-questions = فتح ملف
setup-question-files = جداول وقوائم أسئلة
setup-own-questions = أسئلتي
setup-questions-no-dialog = تعذّر فتح نافذة اختيار الملفات. يمكن سحب الملف إلى هذه النافذة، أو تشغيل اللعبة مع {"\u2066"}--questions FILE{"\u2069"}.
setup-questions-read =
    في اللعبة القادمة { $count ->
        [one] سؤال واحد
        [two] سؤالان
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    } من { $file }
setup-write-name = الاسم
setup-computer-joins = سيلعب الحاسوب معنا
setup-computers-level = الحاسوب
setup-choose-counter = من سأكون؟
setup-preview = اللوحة التي سنلعب عليها
setup-boards = اللوحات
setup-shuffle-again = لوحة أخرى
setup-house-rules = قواعد اللعب
setup-rule-and-more = { $rule } +{ $more }
setup-learn = نتعلّم
setup-rules-hint = نضغط على القاعدة لنغيّرها.
setup-start = هيا نلعب
setup-continue = إكمال
setup-new-game = لعبة جديدة
setup-last-game = آخر لعبة:
setup-game-waits = { $board }: لعبتنا تنتظرنا
setup-length-seconds = { $board }: أقل من دقيقة
setup-length-minutes =
    { $minutes ->
        [one] { $board }: نحو دقيقة
        [two] { $board }: نحو دقيقتين
        [few] { $board }: نحو { $minutes } دقائق
       *[other] { $board }: نحو { $minutes } دقيقة
    }
setup-length-hours =
    { $hours ->
        [one] { $board }: نحو ساعة
        [two] { $board }: نحو ساعتين
        [few] { $board }: نحو { $hours } ساعات
       *[other] { $board }: نحو { $hours } ساعة
    }
setup-length-days = { $board }: تستغرق أيامًا
setup-length-endless = { $board }: لا يمكن إنهاؤها بهذه القواعد

boards-title = اللوحات: { $board }
boards-surprise-me = مفاجأة!
boards-surprise-note = تُصنع في الحال
boards-bedtime = قبل النوم
boards-bedtime-note = لعبة فريق
boards-note = { $length } · { $suits }
boards-minutes =
    { $minutes ->
        [one] دقيقة
        [two] دقيقتان
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }
boards-very-long = ساعات
boards-short = قصيرة
boards-medium = متوسطة
boards-long = طويلة
boards-open = فتح ملف
boards-files = ملفات اللوحات
boards-add-your-own = تُحفظ لوحاتنا في { $folder }
boards-no-dialog = ليس في هذا الحاسوب نافذة لاختيار الملفات. يمكن وضع ملف اللوحة في { $folder }
boards-added = أُضيفت اللوحة { $board }، واختيرت للعبة القادمة.
boards-make = صنع لوحة
boards-make-note = نرسمها بأنفسنا
boards-unfinished = غير مكتملة
boards-change = تعديل
boards-change-board = تعديل { $board }
boards-more = المزيد
boards-keep = حفظ هذه اللوحة
boards-kept = صارت { $board } بين لوحاتنا.
boards-save-copy = حفظ نسخة
boards-copy-saved = حُفظت نسخة باسم { $file }
boards-no-save-dialog = ليس في هذا الحاسوب نافذة لحفظ الملفات، فحُفظت النسخة في { $file }
boards-delete = حذف
boards-deleted = حُذفت { $board }. لاستعادتها نضغط على «اللوحات»، ثم «المزيد»، ثم «اللوحات المحذوفة».
boards-changes-deleted = حُذفت تعديلاتك. عادت { $board } كما كانت.
boards-deleted-title = اللوحات المحذوفة
boards-none-deleted = لم تُحذف أي لوحة.
boards-bring-back = استعادة
boards-bring-back-board = استعادة { $board }

editor-board = اللوحة
editor-name = اسم اللوحة
editor-words-on = كلمات المربع { $cell }
editor-words-hint = نكتب هنا
editor-tools = الأدوات
editor-jumps = رسم
editor-miss-turn = خسارة دور
editor-roll-again = رمية أخرى
editor-words = كلمات
editor-rub-out = مسح
editor-size = الحجم
editor-world = العالَم
editor-photo = صورة
editor-delete-changes = حذف التعديلات
editor-undo = تراجع
editor-redo = إعادة
editor-done = تم
editor-ok = حسنًا
editor-columns = الأعمدة
editor-rows = الصفوف
editor-last-square = المربع الأخير
editor-path = المسار
editor-winding = صفوف متعرجة
editor-straight = صفوف مستقيمة
editor-fewer = { $what }: أقل
editor-more = { $what }: أكثر
editor-turn-grid = تدوير
editor-other-photo = صورة أخرى
editor-no-photo = بلا صورة
editor-open-photo = فتح صورة للوحتنا
editor-photo-files = الصور
editor-photo-no-dialog = ليس في هذا الحاسوب نافذة لاختيار الملفات. يمكن سحب الصورة إلى هذه النافذة.
editor-hint-jumps = نسحب لأعلى لرسم سُلّم، ولأسفل لرسم ثعبان. ونسحب الطرف لنقله.
editor-hint-photo-jumps = نسحب فوق كل سُلّم من أسفله، وفوق كل ثعبان من رأسه.
editor-hint-second-square = الآن نختار المربع الآخر. يمكن أن يصل الثعبان إلى «البداية».
editor-hint-moving = نختار مكان هذا الطرف.
editor-hint-miss-turn = نضغط على مربع. الوقوف عليه يعني خسارة دور.
editor-hint-roll-again = نضغط على مربع. الوقوف عليه يعني رمية أخرى.
editor-hint-words = نضغط على مربع لنكتب عليه.
editor-hint-rub-out = نضغط على ما نريد مسحه.
editor-hint-size = يُستبعد كل ما بعد المربع الأخير.
editor-hint-world = نختار عالَمًا للوحتنا.
editor-hint-world-overruled = ليظهر هذا العالَم، نختار «حسب اللوحة» في «الإعدادات».
editor-hint-line-up = نسحب الحلقات الأربع إلى زوايا الشبكة، وندوّرها حتى يصير 1 في أول مربع.
editor-last-is-finish = المربع الأخير هو النهاية، فلا يبدأ منه شيء آخر.
editor-blocked = لا يمكن تجاوز المربعات المحددة. هيا ننقل ثعبانًا أو نمسحه.
editor-loop = السلالم والثعابين المحددة تدور بلا نهاية. هيا ننقل أحدها أو نمسحه.
editor-a-game = اللعبة
editor-unplayable = غير جاهزة للعب
editor-kept-unfinished = { $board } غير جاهزة للعب. سنجدها في «اللوحات» بعلامة «غير مكتملة».
editor-square = { $cell }: { $things }
editor-start = البداية
editor-corner = الزاوية { $number } من 4

keys-letters =
    ابتثجحخدذرزسشصضطظعغفقكلمنهويةىءأإآؤئ
    abcdefghijklmnopqrstuvwxyz1234567890
keys-erase = مسح
keys-shift = حرف كبير
keys-more = حروف أخرى
keys-space = مسافة
keys-done = تم

play-get-ready = هيا نستعد!
play-goal = أول قطعة تصل إلى { $last } تفوز!
play-goal-of-the-rest = أي قطعة تصل الآن إلى { $last }؟
play-goal-of-one = هيا نكمل إلى { $last }!
play-roll = رمي النرد
play-enter-roll =
    { $dice ->
        [one] نرمي نردنا
        [two] نرمي النردين
       *[other] نرمي أحجار النرد
    }
play-rolled-face = رميتي { $face }
play-confirm-face = نتقدم { $face }
play-confirm-faces = { $first } و{ $second }
play-hop-to = نقفز إلى { $cell }
play-land-on = نقف على { $cell }
play-help-me = مساعدة
play-rolling = رمية { $name }…
play-pick-a-die = نختار نردًا
play-die = النرد
play-first-die = النرد الأول
play-second-die = النرد الثاني
play-option = { $die }: { $outlook }
play-lead-in = { $roll }{"  ·  "}{ $cause }
play-chance = {"\u2066"}{ $percent }%{"\u2069"}
play-chance-estimated = {"\u2066"}~{ $percent }%{"\u2069"}
play-chance-tiny = {"\u2066"}<1%{"\u2069"}
play-chance-huge = {"\u2066"}>99%{"\u2069"}
play-well-done = عمل رائع من { $name }!
play-well-done-all = أحسنتم جميعًا!
play-to-the-party = هيا إلى الحفلة!
play-old-game-kept = اللعبة غير المكتملة محفوظة في القائمة، في «ألعاب سابقة».

won-play-again = لعبة أخرى
won-change-players = تغيير اللاعبين
won-keep-playing = مواصلة اللعب
won-place = { $name }: { $place }
won-award = { $name }: { $award }. { $reason }
won-story = القصة
won-new = جديد!
won-gift = جديد في أزياء { $name }: { $things }.
story-title = قصة اللعبة
story-working = جارٍ الحساب…
story-chances = فرصة الفوز، من أول رمية إلى آخر رمية
story-turning-point =
    { $deed ->
        [ladder] نقطة التحول: في الرمية { $roll } صعدت قطعة { $name } من { $from } إلى { $to }، فتغيرت فرصة { $winner } من { $before } إلى { $after }.
        [snake] نقطة التحول: في الرمية { $roll } تزحلقت قطعة { $name } من { $from } إلى { $to }، فتغيرت فرصة { $winner } من { $before } إلى { $after }.
        [stay] نقطة التحول: في الرمية { $roll } بقيت قطعة { $name } على { $to }، فتغيرت فرصة { $winner } من { $before } إلى { $after }.
       *[walk] نقطة التحول: في الرمية { $roll } انتقلت قطعة { $name } من { $from } إلى { $to }، فتغيرت فرصة { $winner } من { $before } إلى { $after }.
    }
story-start = البداية
story-roll = الرمية { $roll }
story-luck-caption = السلالم واللدغات
story-luck =
    { $name }: { $ladders ->
        [zero] لا سلالم
        [one] سُلّم واحد
        [two] سُلّمان
        [few] { $ladders } سلالم
        [many] { $ladders } سُلّمًا
       *[other] { $ladders } سُلّم
    }، { $bites ->
        [zero] لا لدغات
        [one] لدغة واحدة
        [two] لدغتان
        [few] { $bites } لدغات
       *[other] { $bites } لدغة
    }
story-face =
    { $times ->
        [zero] الرقم { $face } لم يظهر
        [one] الرقم { $face } ظهر مرة واحدة
        [two] الرقم { $face } ظهر مرتين
        [few] الرقم { $face } ظهر { $times } مرات
       *[other] الرقم { $face } ظهر { $times } مرة
    }
story-rolled = الرميات
story-fair-die = نرد عادل: { $each } لكل وجه
story-replay = رقم القرعة { $seed }
story-replay-with-dice = رقم القرعة { $seed }، بعد الرميات المحددة

menu-title = القائمة
menu-resume = متابعة
menu-voice = النطق
menu-say-again = إعادة النطق
menu-restart = من جديد
menu-finish = إنهاء الآن
menu-finish-title = ننهي اللعبة الآن؟
menu-finish-body = ينتقل الجميع من أماكنهم إلى الحفلة.
menu-quit = خروج
menu-quit-title = نخرج من اللعبة؟
menu-game-is-saved = هذه اللعبة محفوظة، ويمكن أن نكملها لاحقًا.
menu-nothing-lost = لن يضيع شيء.
menu-confirm-title = نبدأ لعبة جديدة؟
menu-confirm-body = لم تكتمل اللعبة الأخيرة. ستُحفظ في القائمة، في «ألعاب سابقة».
menu-confirm-yes = لعبة جديدة
menu-confirm-no = رجوع
menu-how-to-play = كيف نلعب؟
menu-controls = للرمي نضغط على «رمي النرد»، أو النرد، أو مفتاح المسافة، أو A في يد التحكم.
menu-controls-two-dice = للرمي نضغط على «رمي النرد»، أو مفتاح المسافة، أو A في يد التحكم. وللاختيار نلمس النرد أو مربعه، أو نكتب رقمه.
menu-controls-team = للرمي نضغط على «رمي النرد»، أو مفتاح المسافة، أو A في يد التحكم. وللاختيار نلمس القطعة أو مربعها.

settings-title = الإعدادات
settings-theme = العالَم
settings-boards-world = حسب اللوحة
settings-speed = السرعة
settings-relaxed = هادئة
settings-normal = عادية
settings-fast = سريعة
settings-instant = فورية
settings-sound = الصوت
settings-music = الموسيقى
settings-mute = كتم
settings-quieter = أخفض
settings-louder = أعلى
settings-volume = الصوت {"\u2066"}{ $percent }%{"\u2069"}
settings-reduced-motion = تقليل الحركة
settings-show-chances = عرض الفرص
settings-full-screen = ملء الشاشة
access-title = تسهيلات الاستخدام
access-seeing = الرؤية
access-pressing = الضغط
access-hearing = السمع
access-contrast = تباين عالٍ
access-contrast-dark = تباين داكن
access-close-view = عرض قريب
access-text-size = حجم النص
access-text-percent = النص {"\u2066"}{ $percent }%{"\u2069"}
access-one-switch = مفتاح واحد
access-two-switches = مفتاحان
access-one-switch-explained = تضيء الخيارات بالتناوب. نختار المضيء بأي مفتاح أو زر أو لمسة.
access-two-switches-explained = مفتاح المسافة أو لمسة على اليسار لإضاءة الخيار التالي. ومفتاح Enter أو لمسة على اليمين لاختياره.
access-pace = وقت الاختيار
access-seconds =
    { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }
access-effects = المؤثرات
access-less = { $what }: أقل
access-more = { $what }: أكثر
settings-on = تشغيل
settings-off = إيقاف

records-looking = جارٍ البحث…
records-wins = مرات الفوز: { $wins } من { $games }
records-team-wins = مرات فوز الفريق: { $wins }
records-sticker =
    { $times ->
        [one] { $award }
        [two] { $award }، مرتين
        [few] { $award }، { $times } مرات
       *[other] { $award }، { $times } مرة
    }
records-earlier = ألعاب سابقة
records-no-earlier = الألعاب التي لا نكملها تنتظرنا هنا.
records-game = { $board }، { $age }
records-continue-game = إكمال اللعبة { $number }
records-delete-game = حذف اللعبة { $number }
records-delete-title = حذف هذه اللعبة؟

print-title = طباعة اللوحة
print-kit = اللعبة كاملة
print-board-only = اللوحة فقط
print-what = ماذا نطبع؟
print-paper = الورق
print-paper-name =
    { $id ->
        [a3] A3
        [letter] Letter
       *[a4] A4
    }
print-low-ink = حبر أقل
print-kit-hint = في ملف PDF: اللوحة، وقِطع للقص، ونرد للطي، والقواعد.
print-board-hint = نحفظ اللوحة في ملف، لنطبعها ونلعب على الورق.
print-saved = حُفظت باسم { $file }
print-open = فتح
print-not-opened = ليس في هذا الحاسوب برنامج يفتح { $file }
print-not-drawn = لم يُحفظ شيء: { $cause }
print-failed = تعذّر حفظ اللوحة في { $folder }: { $cause }

crash-no-display = لا توجد شاشة لفتح نافذة عليها؛ الأمر {"\u2066"}`snl play`{"\u2069"} يشغّل اللعبة نفسها في الطرفية
crash-no-graphics = لا تتوفر رسوميات صالحة: تحتاج النافذة إلى برنامج تشغيل Vulkan أو {"\u2066"}DirectX 12{"\u2069"} أو Metal؛ الأمر {"\u2066"}`snl play`{"\u2069"} يشغّل اللعبة نفسها في الطرفية
crash-logged = عذرًا، توقفت اللعبة فجأة. اللعبة محفوظة: يكفي تشغيلها من جديد والضغط على «إكمال». التفاصيل في { $log }
crash-not-logged = عذرًا، توقفت اللعبة فجأة. تعذّرت الكتابة في مجلد البيانات، فلا يوجد سجل، وقد لا تكون اللعبة محفوظة.
crash-last-time = توقفت اللعبة فجأة في المرة السابقة، لكنها حُفظت. التفاصيل في { $log }
crash-started-again = أُعيد تشغيل الرسوميات، فعادت اللعبة من حيث توقفت.

share-title = مشاركة
share-hint = امسح الرمز أو أرسل الرابط. في كل منهما اللوحة كاملة.
share-too-long = هذه اللوحة أطول من أن يسعها رمز. أرسل الرابط بدلًا منه.
share-photo-stays = الصورة لا تُرسل معها.
share-needs-site = لإنشاء رابط، اكتب عنوان اللعبة على الويب.
share-site = عنوان اللعبة على الويب
share-copy = نسخ الرابط
share-copied = تم نسخ الرابط.
share-not-copied = تعذّر نسخ الرابط.
link-paste = لصق رابط
link-none = لا يوجد رابط لوحة للصقه. انسخ رابطًا أولًا.
link-damaged = هذا الرابط تالف أو ناقص، فلا يمكن فتح لوحته. اطلبه مرة أخرى.
link-too-long = هذا الرابط أطول من أن يكون رابط لوحة.
link-bad-board = لا يمكن استخدام اللوحة التي في هذا الرابط: { $reason }
link-not-made = لا يمكن اللعب بهذه اللوحة بعد، فليس لها رابط: { $reason }

browser-cannot-save = مساحة تخزين المتصفح ممتلئة أو معطّلة. يمكنك اللعب، لكن قد لا تُحفظ اللعبة.
browser-keeps-boards = لوحاتك محفوظة في هذا المتصفح. احفظ نسخة للاحتفاظ بلوحة في مكان آخر.
page-loading = جارٍ تحميل اللعبة
page-needs-webgl = لا يستطيع هذا المتصفح عرض اللعبة، لأن WebGL 2 غير موجود أو معطّل. جرّب متصفحًا أحدث، أو فعّل تسريع الرسوميات.
page-not-loaded = تعذّر تحميل اللعبة. تحقق من الاتصال، أو جرّب متصفحًا أحدث.
page-stopped = عذرًا، توقفت اللعبة. شغّلها من جديد لإكمالها.
page-again = تشغيل من جديد

room-update-game = هذه اللعبة أقدم من الخادم: يلزم تحديث اللعبة على هذا الجهاز
room-update-server = الخادم أقدم من هذه اللعبة: على من يديره أن يحدّثه
room-bad-message = لم يفهم هذا الجهاز والخادم أحدهما الآخر
room-too-large = اللوحة أكبر من سعة الغرفة، وهي { $most } كيلوبايت
room-too-fast = محاولات كثيرة جدًا: يرجى الانتظار قليلًا ثم المحاولة مجددًا
room-too-many-rooms = لا مكان في الخادم لغرفة أخرى
room-too-many-connections = لدى الخادم اتصالات كثيرة جدًا الآن
room-cannot-store = لا يستطيع الخادم حفظ اللعبة
room-damaged = لا يستطيع الخادم قراءة ملف هذه الغرفة
room-not-your-server = لا يفتح غرفة هناك إلا الحاسوب الذي جاءت منه هذه الصفحة
room-seat-in-use = هناك من يلعب في هذا المقعد
room-seat-moved = أعطى المضيف مقعدك لجهاز آخر
room-opened-elsewhere = فُتحت هذه اللعبة في نافذة أخرى، وتستمر هناك
room-unknown = لا توجد غرفة كهذه: يرجى التحقق من الرابط أو طلب رابط جديد
room-full = المقاعد لا تكفي: عددها في الغرفة { $most }
room-removed = أخرجك المضيف من الغرفة
room-closed = أُغلقت الغرفة
room-unplayable = لا يمكن اللعب بهذه اللوحة وهذه القواعد وهؤلاء اللاعبين
room-not-allowed = لا يمكن فعل ذلك الآن
room-unreachable = تعذّر الوصول إلى { $address }: { $reason }
room-no-answer = لا يجيب
room-no-network = هذا الحاسوب غير متصل بأي شبكة
room-interrupted = { $reason }. نحاول مجددًا.
room-back = عاد الاتصال
flag-room-rolls = الخادم وحده يرمي النرد في الغرفة، فلا يمكن استخدام { $flag }
flag-bad-address = عنوان الخادم يشبه {"\u2066"}https://example.org{"\u2069"} أو {"\u2066"}192.168.1.5:8080{"\u2069"}
flag-bad-link = رابط الغرفة عنوان ثم علامة # ثم رمز من اثني عشر حرفًا
flag-bad-listen = يلزم عنوان رقمي ومنفذ، مثل {"\u2066"}127.0.0.1:8080{"\u2069"}
serve-cannot-listen = تعذّر استقبال الاتصالات على { $address }: { $reason }
serve-cannot-save = تعذّر حفظ الغرف في { $folder }: { $reason }
serve-folder-in-use = يستخدم خادم آخر الغرف في { $folder }
serve-not-a-site = { $folder } ليس مجلد لعبة المتصفح: ليس فيه {"\u2066"}index.html{"\u2069"}
room-invitation = الغرفة مفتوحة. ينضم الآخرون بالأمر: {"\u2066"}snl play --join "{ $link }"{"\u2069"}
room-way-back = مقعدك محفوظ. للعودة إليه: {"\u2066"}snl play --join "{ $link }"{"\u2069"}
room-empty = لم يجلس أحد للعب بعد.
room-lobby = في انتظار بدء اللعبة. في الغرفة: { $players }
room-waiting = في انتظار { $name }…
room-away = في انتظار { $name }، والاتصال مقطوع…
room-keys-lobby = (s للبدء الآن، r ثم الاسم للإخراج، who للحاضرين، door للباب، q للخروج)
room-keys-away = (c ليلعب الحاسوب بالنيابة، r ثم الاسم للإخراج، who للحاضرين، door للباب، f للإنهاء، q للخروج)
room-keys-playing = (r ثم الاسم للإخراج، who للحاضرين، door للباب، f للإنهاء، q للخروج)
room-keys-visitor = (g ثم الاسم للموافقة، r ثم الاسم للإخراج)
room-no-such-guest = لا ضيف بهذا الاسم.
ask-play-again = هل نلعب مرة أخرى، y أم n؟ {"\u2066"}[n]{"\u2069"}
serve-listening = الغرف مفتوحة على { $url }
serve-no-site = في هذا الخادم غرف، وليست فيه لعبة المتصفح. لا تنضم إلا الألعاب المثبّتة.
serve-other-origin = غرف هذا الخادم مغلقة أمام صفحات المواقع الأخرى. يمكن تشغيله مع {"\u2066"}--allow-origin{"\u2069"}.

together-cannot = تعذّر اللعب معًا: { $reason }.
together-title = نلعب معًا
together-invite = ينضم الآخرون إلى لعبتنا من هواتفهم أو أجهزتهم اللوحية أو حواسيبهم.
together-join = وصلنا من أحدهم رابط لعبته.
invite-title = دعوة
invite-opening = نفتح غرفة…
invite-at-home = امسح الرمز بهاتف أو جهاز لوحي على الشبكة نفسها، أو افتح الرابط.
invite-far = امسح الرمز، أو أرسل الرابط إلى من تشاء.
invite-no-site = لا تنضم إلا الألعاب المثبّتة. اختر فيها «نلعب معًا» ثم «انضمام» وأدخل هذا الرابط.
invite-far-away = من بعيد…
server-title = دعوة البعيدين
server-hint = غرفة البعيدين تُحفظ على خادم. يستطيع أي شخص تشغيل واحد بالأمر «snl serve».
server-address = عنوان الخادم
server-at-home = في البيت
join-title = انضمام
join-hint = الصق الرابط الذي وصلك، أو انقله من الشاشة الأخرى.
join-hint-number = للانضمام إلى فصل، يكفي رقمه.
join-hint-address = للانضمام إلى فصل، يُكتب عنوانه ثم رقمه.
join-link = الرابط أو الرقم
lobby-waiting = في انتظار البدء…
lobby-connecting = جارٍ الاتصال…
lobby-joined = معنا الآن { $name }.
lobby-next-game = دورك في اللعبة القادمة.
lobby-no-real-die = لا أحد يرمي نردًا حقيقيًا في الغرفة.
lobby-only-watch = مشاهدة فقط
lobby-away = انقطع اتصال { $name }
lobby-stand-in = الحاسوب يلعب عن { $name }
lobby-remove = إخراج
lobby-remove-named = إخراج { $name }
lobby-remove-body = يُكمل الحاسوب اللعبة الجارية، إن وُجدت.
lobby-leave = مغادرة
lobby-leave-title = مغادرة الغرفة؟
lobby-seat-kept = مكانك محفوظ. زر «إكمال» يعيدك إليه.
lobby-link-leads-back = يعيدك رابطها ما دامت مفتوحة.
lobby-ends-for-all = تنتهي اللعبة الجارية للجميع.
lobby-players-here = اللاعبون هنا
lobby-close = إغلاق الغرفة
lobby-close-body = تُغلق الغرفة للجميع.
lobby-stands-in = الحاسوب يلعب الآن عن { $name }
lobby-stood-in = أهلًا من جديد! لعب الحاسوب عنك في غيابك.
lobby-computer-wins = فاز الحاسوب نيابة عن { $name }!
lobby-you-are-in-charge = المضيف غائب، فالقرار لك حتى يعود.
lobby-full = الغرفة ممتلئة. يمكنك المشاهدة.
lobby-still-trying = لم نصل إلى الغرفة بعد. ما زلنا نحاول.
lobby-still-trying-at-home = لم نصل إلى الغرفة بعد. يلزم الاتصال بشبكة المضيف نفسها، والسماح بالشبكة المحلية إن طُلب ذلك.
invite-nobody-yet = لا أحد بعد؟ يلزمهم الاتصال بهذه الشبكة، ويجب أن يسمح جدار حماية هذا الحاسوب بالمنفذ { $port }.
arrival-invited-by = دعوة لك من { $name }
arrival-invited = وصلتك دعوة
arrival-your-name = اسمك
arrival-is-this-you = هل لك مقعد هنا؟
arrival-i-am = أنا { $name }
arrival-someone-else = شخص آخر
arrival-asking = نطلب مقعدك من المضيف…
arrival-door-closed = الباب مغلق
arrival-knock = طرق الباب
arrival-waiting = في انتظار إذن المضيف بالدخول…
visitors-title = من هنا؟
visitor-unnamed = زائر { $number }
visitor-asks-for-seat = طلب من { $name } لاستعادة المقعد
visitor-at-the-door = { $name } عند الباب
visitor-watching = { $name } بين المشاهدين
visitor-give-seat = إعطاء المقعد
visitor-give-seat-of = إعطاء مقعد { $name }
visitor-let-in = إدخال
visitor-send-away = إخراج { $name }
door-close = إغلاق الباب
door-open = فتح الباب
door-is-open = يمكن لكل من معه الرابط أن يدخل.
door-is-closed = الباب مغلق. القادمون الجدد ينتظرون إذنك بالدخول.
react-title = قل شيئًا
react-hello = مرحبًا!
react-well-done = عمل رائع!
react-uh-oh = يا ويلي!
react-ha-ha = ها ها!
react-said = { $name }: { $words }

sheet-title = أسئلتي الخاصة
sheet-invitation = يكفي ما هو متاح: جدول، أو اختبار أُعدّ لمنصة Kahoot أو Blooket أو Wayground، أو قائمة كلمات. تُعرض كل الأسئلة للمراجعة أولًا.
sheet-paste = لصق خلايا
sheet-nothing-to-paste = لا يوجد ما يُلصق. يلزم نسخ الخلايا من الجدول أولًا.
sheet-check = هل الإجابات المؤشَّر عليها صحيحة؟
sheet-doubt = يُرجى التحقق: { $cause }.
sheet-left-out-count = عدد الصفوف المستبعدة لتعذّر طرحها: { $count }. تظهر هنا أولًا.
sheet-code-page = قُرئت حروفه بترميز { $name }. إن بدت خاطئة فيلزم حفظه بصيغة CSV UTF-8.
sheet-left-out = استُبعد { $cause }
sheet-right = الصحيحة: { $answer }
sheet-use =
    استخدام { $count ->
        [one] سؤال واحد
        [two] سؤالين
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    }
sheet-columns = الأعمدة
sheet-column = العمود { $column }
sheet-sheet = الورقة
sheet-first-row = الصف الأول

sheet-heading = عناوين
sheet-role-question = السؤال
sheet-role-answer = إجابة صحيحة
sheet-role-wrong = إجابة خاطئة
sheet-role-choice = خيار
sheet-role-explanation = الشرح
sheet-role-unused = غير مستخدم

sheet-key-text = فيه الإجابة نفسها
sheet-key-letter = فيه حرف الخيار
sheet-key-from-one = 1 يعني الخيار الأول
sheet-key-from-zero = 0 يعني الخيار الأول

class-no-such-number = لا فصل بهذا الرقم الآن: يرجى التحقق منه أو طلب فتح الباب
class-too-many-numbers = وصلت أرقام خاطئة كثيرة من هذه الشبكة: يرجى مسح الرمز أو الانتظار ثلاث دقائق
class-door-closed = باب الفصل مغلق: يرجى طلب فتحه
class-full = الفصل ممتلئ: أقصى عدد للأجهزة { $devices } وللأطفال { $children }
class-finished = انتهى الدرس
class-removed = تم إخراجك من الفصل
class-no-questions = يحتاج الدرس إلى أسئلة
class-bad-name = يجب أن يكون عدد حروف الاسم من 1 إلى { $most }
class-name-taken = هذا الاسم مستخدم في الفصل
class-needs-names = لا يقبل الفصل إلا اللاعبين: يلزم ذكر أسماء الأطفال بالخيار {"\u2066"}--player{"\u2069"}
class-report-not-written = تعذّرت كتابة { $file }: { $reason }
class-invitation =
    الفصل مفتوح. ينضم الأطفال بالرابط {"\u2066"}{ $link }{"\u2069"}
    أو بالعنوان {"\u2066"}{ $address }{"\u2069"} والرقم {"\u2066"}{ $number }{"\u2069"}.
class-keys = (table للجدول، pause للإيقاف المؤقت، door للباب، easier ثم الاسم للتسهيل، rename ثم الاسم ثم الاسم الجديد لتغييره، remove ثم الاسم للإخراج، f للإنهاء)
class-joined = معنا الآن { $name }.
class-no-such-child = لا أحد في الفصل بهذا الاسم.
class-gets-easier = أسئلة { $name } أسهل الآن.
class-gets-usual = أسئلة { $name } هي المعتادة الآن.
class-door-is-open = الباب مفتوح.
class-door-is-closed = الباب مغلق.
class-is-paused = الدرس متوقف مؤقتًا.
class-resumed = يستمر الدرس.
class-is-finished = انتهى الدرس.
class-playing-offline = تستمر اللعبة، وستُرسل إجاباتها لاحقًا: { $reason }
class-way-back = ما زال الفصل مفتوحًا. يمكن العودة إليه بتشغيل الأمر نفسه.
class-not-finished = تعذّر إبلاغ الخادم بانتهاء الدرس: يلزم تشغيل الأمر نفسه لجمع آخر الإجابات
class-answers-missing = لم تردّ بعض الأجهزة في الوقت المحدد، فقد تنقص آخر إجاباتها
class-answers-unsent =
    { $count ->
        [one] لم تُرسل إجابة واحدة: يلزم تشغيل الأمر نفسه لإرسالها
        [two] لم تُرسل إجابتان: يلزم تشغيل الأمر نفسه لإرسالهما
        [few] لم تُرسل { $count } إجابات: يلزم تشغيل الأمر نفسه لإرسالها
       *[other] لم تُرسل { $count } إجابة: يلزم تشغيل الأمر نفسه لإرسالها
    }
class-mistake =
    { $count ->
        [1] { $given }
        [two] { $given } (مرتان)
        [few] { $given } ({ $count } مرات)
       *[other] { $given } ({ $count } مرة)
    }
class-most-missed = الأكثر خطأً
class-csv-name = الاسم
class-csv-mistakes = الإجابات الخاطئة
class-csv-answer = الإجابة
class-csv-all-right = الصحيح في الفصل
class-csv-all-wrong = الخطأ في الفصل
class-csv-all-mistakes = الإجابات الخاطئة في الفصل
class-table-in-use = هذا الفصل مفتوح في نافذة أخرى.
lesson-too-large = هذا الدرس أكبر من أن يسعه رابط.
lesson-too-many-questions = هذه الورقة أطول من أن يسعها رابط. عدد أسئلتها { $count }، ويتسع الرابط حتى السؤال رقم { $most }.
lesson-link-damaged = هذا الرابط تالف أو ناقص، فلا يمكن فتح درسه. يرجى طلبه مرة أخرى.
lesson-unplayable = لا يمكن لعب الدرس الذي في هذا الرابط.
lesson-damaged = أحد الدروس تالف ({ $detail }).
lesson-newer = أحد الدروس من إصدار أحدث للعبة.
lesson-count =
    { $count ->
        [one] درس واحد
        [two] درسان
        [few] { $count } دروس
        [many] { $count } درسًا
       *[other] { $count } درس
    }
lesson-opened = اللعبة التالية هي هذا الدرس: { $lesson }
lesson-share-hint = يمكن مسح الرمز أو إرسال الرابط. في كل منهما اللوحة والقواعد والأسئلة، ولا تُرسل النتائج إلى أحد.
lesson-too-long-for-a-code = هذا الدرس أطول من أن يسعه رمز. يمكن إرسال الرابط بدلًا منه.

class-title = الفصل
class-lesson = { $board }: { $questions }
class-explained = لكل جهاز لوحي لعبته، ويصلك جدول واحد بالإجابات.
class-choose-questions = يلزم أولًا اختيار الأسئلة نفسها للجميع من «نتعلّم».
class-start = بدء الدرس
class-send-home = واجب منزلي
class-earlier-table = جدول { $lesson }، { $age }
class-earlier-lesson = إعادة استخدام: { $lesson }
class-delete = حذف: { $what }
class-delete-title = حذف هذا نهائيًا؟
class-cannot = في الفصل مشكلة: { $reason }
class-how-to-join = نمسح الرمز. أو نفتح هذا العنوان، ونكتب الرقم في «نلعب معًا» ثم «انضمام».
class-how-to-join-installed = في اللعبة المثبّتة، نختار «نلعب معًا» ثم «انضمام»، ونكتب هذا العنوان والرقم.
class-head-count =
    { $count ->
        [0] لم يصل أحد بعد
        [one] طفل واحد
        [two] طفلان
        [few] { $count } أطفال
        [many] { $count } طفلًا
       *[other] { $count } طفل
    }
class-right-answers =
    { $count ->
        [0] نصعد معًا!
        [one] إجابة صحيحة!
        [two] إجابتان صحيحتان!
        [few] { $count } إجابات صحيحة!
       *[other] { $count } إجابة صحيحة!
    }
class-goal-reached = وصل الفصل إلى القلعة!
class-pause = إيقاف
class-children = الأطفال
class-table = الجدول
class-finish = إنهاء
class-finish-title = ننهي الدرس؟
class-finish-body = تنتهي كل لعبة بحفلتها. ويبقى الجدول عندك.
class-comes-back = يستمر الدرس غير المنتهي عند فتح اللعبة من جديد.
class-table-is-private = يعرض الجدول أخطاء الأطفال بأسمائهم. يرجى التأكد من أن الفصل لا يرى هذه الشاشة.
class-show = عرض
class-by-child = حسب الاسم
class-by-question = حسب السؤال
class-no-answers = لا إجابات بعد.
class-reopen = فتح هذا الفصل من جديد للإجابات المتأخرة
class-name = الاسم الأول
class-easier = أسئلة أسهل
class-remove-body = يُكمل الحاسوب اللعبة. وتبقى الإجابات في الجدول.
class-how-many = كم عددكم؟
class-type-names = نكتب أسماءنا الأولى.
class-listen = حان وقت الإصغاء إلى الشرح
