### Snakes and Ladders in Russian. Model-made; no native speaker has reviewed it.
### en.ftl says what each message is for.

game-title = Змеи и лестницы

language-name = Русский
language-direction = ltr
language-title = Язык
language-unknown = языка { $typed } нет; есть такие: { $tags }
language-file-faulty =
    { $count ->
        [1] Строка { $line } перевода { $file } пропущена: { $reason }.
       *[other] Строка { $line } перевода { $file } пропущена: { $reason }. Всего ошибок: { $count }.
    }
language-bad-syntax = это не сообщение вида menu-quit = Выйти, или не хватает скобки
language-no-such-message = в игре нет сообщения { $id }
language-no-such-argument = этому сообщению не передаётся { $argument }
language-file-unused = Перевод { $file } не используется: { $reason }.
language-file-too-large = файл больше { $megabytes } МБ
language-file-bad-name = именем файла должен быть код языка, например nl.ftl

desktop-kind = Настольная игра
desktop-comment = Лезь по лестницам и берегись змей
desktop-keywords = кубик;семья;дети;ходилка;бродилка;

list-comma = { $list }, { $next }
list-and = { $list } и { $last }
list-sentences = { $list }. { $next }
list-paragraph = { $list } { $next }
list-full-stop = { $sentence }.

game-starting = Игра начинается. Все фишки на клетке 0.
game-resuming = С возвращением! Играем с того же места.
game-standing = { $name } на { $cell }

name-player = Игрок { $number }
name-computer = Компьютер
name-numbered = { $name } { $number }
name-first-steps = Первые шаги
name-bunny-hop = Зайкин луг
name-coral-reef = Рыбкин риф
name-star-voyage = К звёздам
name-jungle-trek = Зов джунглей
name-surprise = Сюрприз
name-own-board = Моё поле
name-own-copy = { $board } (моё)

name-invisible = (без имени)
name-cut-short = { $start }…{ $end }

move-turn = Ходит { $name }
move-rolled = { $name }: выпало { $face }
move-rolled-two = { $name }: выпало { $first } и { $second }
move-chose = { $name } выбирает { $face }
move-walked = { $from } + { $face } = { $to }
move-passed = { $from } + { $face }: хватает, чтобы дойти до { $last }
move-bounced = Перебор: до { $last } и назад на { $to }
move-needs-exact = Перебор: нужно ровно { $face }
move-needs-entry = Для старта нужно { $face }
move-sent-home = Три шестёрки! Назад на старт
move-ladder = Лестница! С { $from } на { $to }
move-snake = Змея! С { $from } на { $to }
move-snake-to-the-start = Змея! С { $from } назад на старт
move-miss-turn = Пропусти ход!
move-roll-again = Бросай ещё!
move-missed = { $name } пропускает ход
move-square-rolls-again = { $name } бросает ещё
move-words = «{ $words }»
move-now-on = Теперь на { $cell }
move-still-on = Всё ещё на { $cell }
move-bumped =
    { $count ->
        [1] Бум! { $names } идёт назад на старт
       *[other] Бум! { $names } идут назад на старт
    }
move-rolls-again = Шестёрка! { $name } бросает ещё
move-winner = { $name } побеждает!
ending-team-home = Все дома!
ending-nightfall = Настала ночь. Попробуем ещё?
ending-early = Все отлично сыграли!

team-goes = Идёт { $name }
team-helps = { $name } помогает, { $friend } идёт
team-hourglass = Тик-так! Время летит
team-day-left =
    { $rolls ->
        [one] { $rolls } бросок до ночи
        [few] { $rolls } броска до ночи
       *[other] { $rolls } бросков до ночи
    }
team-goal = Успейте домой до ночи!
team-who-goes = Кто идёт?
team-who-goes-name = { $name }, кто идёт?
team-move = Идёт { $name }
team-choose = Выбрать: { $name }
team-option = { $name }: { $outlook }
team-is-home = { $name } уже дома!
team-home = Успели до ночи!
team-lanterns = А вот и фонарики
team-good-night = Доброй ночи!

question-for-ladder = { $name }, ответь — и поднимешься!
question-for-snake = { $name }, ответь — и змея отпустит!
question-for-star = { $name }, ответь — и получишь звезду!
question-for-fun = { $name }, вот твой вопрос!
question-dots = Сколько точек?
question-dots-counted = Точки: { $count }
question-sum = Сколько будет { $first } плюс { $second }?
question-product = Сколько будет { $first } умножить на { $second }?
question-difference = Сколько будет { $first } минус { $second }?
question-quotient = Сколько будет { $first } разделить на { $second }?
question-read-out = { $question } { $choices } или { $last }?
question-right = Верно!
question-wrong = Не беда! Верный ответ: { $answer }
question-ladder-missed = Поднимешься в другой раз
question-snake-escaped = Уф! Змея отпускает
stars-count = Звёзды: { $stars } из { $most }
stars-charm = Талисман от змей: готов
stars-charm-made = Пять звёзд — это талисман!
stars-charm-spent = Талисман помог! Змея отпускает
question-score =
    { $asked ->
        [0] { $name }: вопросов не было
       *[other] { $name }: верно { $right } из { $asked }
    }
question-correction = { $answer }, а не { $given }

questions-dots = Сосчитай точки
questions-sums = Суммы до { $most }
questions-minus = Минус до { $most }
questions-times = Умножаем на { $tables }
questions-divide = Делим на { $tables }
questions-dividing = Деление
questions-tables = Таблицы
questions-all-tables = Все
questions-times-tables = Умножение
questions-own = Из файла

progress-title = Успехи
progress-save = Сохранить в CSV
progress-saved = Таблица сохранена как { $file }
progress-tally = Верно: { $right }, неверно: { $wrong }
progress-none = На вопросы ещё никто не отвечал. Успехи сохраняются для игроков, у которых есть имя.
progress-known = знает
progress-learning = учит
progress-missed = ошибается
progress-counts = Знает: { $known }, учит: { $learning }, ошибается: { $missed }
progress-topic = { $topic }: знает { $known } из { $all }
progress-hardest = Даётся трудно
csv-separator = ;
csv-player = игрок
csv-question = вопрос
csv-right = верно
csv-wrong = неверно
csv-status = статус

count-hop =
    { $from ->
        [0] Сосчитай до { $steps }, начни с клетки 1
       *[other] Отсчитай { $steps } вперёд от { $from }
    }
count-hops-left =
    { $steps ->
        [1] Ещё один прыжок
        [one] Ещё { $steps } прыжок
        [few] Ещё { $steps } прыжка
       *[other] Ещё { $steps } прыжков
    }
count-hop-hint = Не сюда. Найди { $cell }
count-hop-help = Клетка { $cell } обведена. Нажми!
count-point = Куда ты попадёшь?
count-point-sum = { $from } + { $face }. Куда ты попадёшь?
count-point-tip = Отсчитай { $steps } вперёд от { $from }
count-point-hint = Не совсем. Отсчитай { $steps } вперёд от { $from }
count-point-help = Считай со мной: { $cells }
count-well-done = Отлично!

voice-hello = Привет! Я буду рассказывать, как идёт игра.
voice-gives-way = Похоже, работает программа чтения с экрана, поэтому голос выключен. Чтобы всё же слышать его, нажми «Голос».
voice-not-in-this-language = Голос выключен: на устройстве нет голоса для этого языка. Добавь его в настройках речи.
voice-missing = Голос выключен: на компьютере нет голоса для чтения вслух. Добавь его в настройках речи системы.
voice-missing-on-linux = Голос выключен: служба речи не найдена. Установи speech-dispatcher и его голос espeak-ng.
voice-broken = Голос выключен: служба речи перестала отвечать. Нажми «Голос», чтобы включить его снова.

questions-fault = { $file }: { $cause }
questions-fault-on-line = { $file }, строка { $line }: { $cause }
questions-pasted = Вставленные вопросы
questions-on-line = строка { $line }: { $cause }
questions-spreadsheet = эта таблица повреждена, защищена или в формате, который игра не читает. Открой её, нажми «Сохранить как» и выбери CSV, XLSX или ODS
questions-not-text = это не обычный текст или это UTF-16 без метки BOM. Сохрани вопросы из редактора таблиц как CSV UTF-8
questions-too-big-unpacked = после распаковки файл больше { $megabytes } МБ, а это предел для файла с вопросами
questions-too-wide = столбцов больше { $columns }, а это предел для файла с вопросами
questions-too-big = файл больше { $megabytes } МБ, а это предел для файла с вопросами
questions-too-many = строк больше { $rows }, а это предел для файла с вопросами
questions-none = в файле нет вопросов. В каждой строке нужен вопрос, а за ним ответ
questions-open-quote = кавычка не закрыта
questions-no-question = в этой строке нет вопроса
questions-no-answer = у вопроса { $written } нет ответа
questions-title-or-no-answer = у вопроса { $written } нет ответа. Если это название, поставь под ним заголовки: Вопрос, Ответ
questions-no-wrong = у вопроса { $written } нет неверного ответа. Впиши его в следующий столбец или добавь вопрос с другим ответом
questions-long-question =
    вопрос должен быть не длиннее { $most ->
        [one] { $most } символа
       *[other] { $most } символов
    }
questions-long-answer =
    ответ должен быть не длиннее { $most ->
        [one] { $most } символа
       *[other] { $most } символов
    }
questions-not-a-choice = верным указан ответ { $written }, но его нет среди вариантов
questions-date = редактор таблиц превратил { $cell } в дату или время: { $written }. Задай ячейке текстовый формат и введи значение заново
questions-formula = формула в { $cell } даёт { $written }
questions-changed = файл изменился после твоей проверки. Открой его снова

questions-doubt-no-answer = ни один столбец не отмечен как верный ответ
questions-doubt-column = неясно, что в столбце { $column }
questions-doubt-two-answers = верный ответ может быть и в столбце { $first }, и в столбце { $second }
questions-doubt-key = столбец { $column } может указывать на верный ответ по-разному
questions-doubt-sheets = вопросы могут быть и на листе { $first }, и на листе { $second }
questions-doubt = { $cause }. Открой файл в окне игры, и она уточнит, или оставь один лист с заголовками: Вопрос, Ответ, Неверный ответ

questions-heading-question = вопрос, вопросы, текст вопроса, задание, задания
questions-heading-answer = ответ, ответы, ответа
questions-heading-right = верный, верного, правильный, правильного, правильные, верно, правильно, ключ, верный ответ, правильный ответ
questions-heading-choice = вариант, варианты, варианта
questions-heading-wrong = неверный, неверные, неверно, неправильный, неправильные, неправильно, дистрактор
questions-heading-explanation = пояснение, объяснение
questions-heading-term = слово, термин, русский, английский
questions-heading-definition = значение, определение, перевод
questions-heading-number = номер
questions-heading-other = примечание, примечания, заметка, заметки, комментарий, комментарии, подсказка, тема, раздел, категория, уровень, сложность, балл, баллы, очки, время, секунды, тип, картинка, изображение, предмет, теги, неделя, класс, автор, источник

questions-example-name = Вопросы о животных
questions-example =
    Животные: вопросы для игры «Змеи и лестницы»
    Вопрос | Ответ | Неверный ответ | Неверный ответ
    Сколько ног у паука? | 8 | 6 | 10
    Кто вырастет из головастика? | Лягушка | Рыба | Утка
    Кто из них умеет летать? | Летучая мышь | Пингвин | Страус
    Кит — это рыба. Да или нет? | Нет | Да
    Что дают пчёлы? | Мёд | Молоко | Шёлк
    Плавали три утки, к ним приплыли ещё две. Сколько стало уток? | 5 | 4 | 6
    Кто носит свой домик на спине? | Улитка | Червяк | Слизень
    Как называют детёныша кошки? | Котёнок
    Как называют детёныша собаки? | Щенок
    Как называют детёныша овцы? | Ягнёнок
    Как называют детёныша лошади? | Жеребёнок
    Сколько ног у змеи? | 0 | 2 | 4

place-taken =
    { $place ->
        [1] { $name }: первое место!
        [2] { $name }: второе место!
        [3] { $name }: третье место!
       *[4] { $name }: четвёртое место!
    }
place-short =
    { $place ->
        [1] 1-е
        [2] 2-е
        [3] 3-е
       *[4] 4-е
    }

# Awards name the feat, not the child, so that they suit a girl and a boy alike.
award-most-ladders = Звезда лестниц
award-most-ladders-reason =
    { $ladders ->
        [1] Подъём по лестнице
        [one] { $ladders } лестница за игру
        [few] { $ladders } лестницы за игру
       *[other] { $ladders } лестниц за игру
    }
award-longest-climb = До облаков
award-longest-climb-reason =
    { $squares ->
        [one] Взлёт на { $squares } клетку
        [few] Взлёт на { $squares } клетки
       *[other] Взлёт на { $squares } клеток
    }
award-longest-slide = С ветерком
award-longest-slide-reason =
    { $squares ->
        [one] Спуск на { $squares } клетку
        [few] Спуск на { $squares } клетки
       *[other] Спуск на { $squares } клеток
    }
award-most-snakes = Дружу со змеёй
award-most-snakes-reason =
    { $snakes ->
        [1] Одна поездка на змее
        [one] { $snakes } поездка на змее
        [few] { $snakes } поездки на змее
       *[other] { $snakes } поездок на змее
    }
award-best-comeback = Суперрывок
award-best-comeback-reason =
    { $squares ->
        [one] Отыграна { $squares } клетка
        [few] Отыграно { $squares } клетки
       *[other] Отыграно { $squares } клеток
    }
award-most-sixes = Чудо-кубик
award-most-sixes-reason =
    { $sixes ->
        [1] Выпала шестёрка
        [one] Выпала { $sixes } шестёрка
        [few] Выпало { $sixes } шестёрки
       *[other] Выпало { $sixes } шестёрок
    }
award-most-steps = Прыг-скок
award-most-steps-reason =
    { $squares ->
        [one] { $squares } клетка вприпрыжку
        [few] { $squares } клетки вприпрыжку
       *[other] { $squares } клеток вприпрыжку
    }
award-longest-lead = Не догонишь
award-longest-lead-reason =
    { $rolls ->
        [one] { $rolls } бросок впереди всех
        [few] { $rolls } броска впереди всех
       *[other] { $rolls } бросков впереди всех
    }
award-no-snakes = Не поймаешь
award-no-snakes-reason = Мимо всех змей
award-good-sport = Душа игры
award-good-sport-reason =
    { $rolls ->
        [0] Вот это терпение
        [1] С тобой веселее
       *[other] Никогда не сдаёшься
    }
award-most-shared = Рука помощи
award-most-shared-reason =
    { $rolls ->
        [one] { $rolls } бросок в подарок
        [few] { $rolls } броска в подарок
       *[other] { $rolls } бросков в подарок
    }
award-most-ladders-found = Ищу лестницы
award-most-ladders-found-reason =
    { $ladders ->
        [one] Найдена { $ladders } лестница
        [few] Найдены { $ladders } лестницы
       *[other] Найдено { $ladders } лестниц
    }
award-most-snakes-spotted = Зоркий глаз
award-most-snakes-spotted-reason =
    { $snakes ->
        [one] Замечена { $snakes } змея
        [few] Замечены { $snakes } змеи
       *[other] Замечено { $snakes } змей
    }
award-most-brought-home = Провожу домой
award-most-brought-home-reason =
    { $friends ->
        [one] { $friends } друг уже дома
        [few] { $friends } друга уже дома
       *[other] { $friends } друзей уже дома
    }

award-most-ladders-goal = Поднимись по лестницам чаще всех.
award-longest-climb-goal = Поднимись по самой длинной лестнице.
award-longest-slide-goal = Скатись по самой длинной змее.
award-most-snakes-goal = Прокатись на змеях чаще всех.
award-best-comeback-goal = Сильно отстань, а потом догони.
award-most-sixes-goal = Выброси больше всех шестёрок.
award-most-steps-goal = Проскачи больше всех клеток.
award-longest-lead-goal = Продержись впереди дольше всех.
award-no-snakes-goal = Обойди всех змей.
award-good-sport-goal = Доиграй до конца.
award-most-shared-goal = В команде дари свои броски друзьям.
award-most-ladders-found-goal = В команде найди больше всех лестниц.
award-most-snakes-spotted-goal = В команде береги друзей от змей.
award-most-brought-home-goal = В команде приведи друзей домой.

accessory-party-hat = Праздничный колпак
accessory-bow-tie = Галстук-бабочка
accessory-sunglasses = Тёмные очки
accessory-cap = Кепка
accessory-scarf = Шарф
accessory-daisies = Венок из ромашек
accessory-wizard-hat = Шляпа волшебника
accessory-bow = Бантик
accessory-pirate-hat = Пиратская шляпа
accessory-headphones = Наушники
accessory-chef-hat = Колпак повара
accessory-bandana = Бандана
accessory-cowboy-hat = Ковбойская шляпа
accessory-top-hat = Цилиндр
accessory-sun-hat = Панамка
accessory-explorer-hat = Шляпа следопыта
accessory-snorkel = Маска с трубкой
accessory-star-boppers = Ободок со звёздами
accessory-nightcap = Ночной колпак
accessory-propeller-cap = Кепка с пропеллером
accessory-beret = Берет художника
accessory-hero-mask = Маска героя

goal-first-games =
    { $games ->
        [1] Сыграй одну игру до конца.
        [one] Сыграй { $games } игру до конца.
        [few] Сыграй { $games } игры до конца.
       *[other] Сыграй { $games } игр до конца.
    }
goal-games =
    { $games ->
        [one] Сыграй до конца ещё { $games } игру.
        [few] Сыграй до конца ещё { $games } игры.
       *[other] Сыграй до конца ещё { $games } игр.
    }
goal-games-done =
    { $games ->
        [1] За твою первую сыгранную игру.
        [one] За { $games } сыгранную игру.
        [few] За { $games } сыгранные игры.
       *[other] За { $games } сыгранных игр.
    }
goal-board = Доиграй до конца на поле «{ $board }».
goal-night = Выбери в настройках «Ночь» и доиграй до конца.
goal-world-done =
    { $id ->
        [meadow] За игру на лугу.
        [jungle] За игру в джунглях.
        [sea] За игру под водой.
        [space] За игру в космосе.
       *[night] За игру в мире «Ночь».
    }
goal-shuffle-done = За игру на поле «Наугад».
goal-own-board = Создай своё поле и доиграй на нём до конца.
goal-own-board-done = За игру на своём поле.
goal-characters =
    { $count ->
        [one] Сыграй ещё за { $count } героя.
        [few] Сыграй ещё за { $count } героев.
       *[other] Сыграй ещё за { $count } героев.
    }
goal-characters-done =
    { $count ->
        [one] За игру с { $count } героем.
       *[other] За игру с { $count } разными героями.
    }

who-title = Кто играет?
who-new = Добавить
who-character = Герой
who-gone = Убранные игроки
who-gone-hint = Выбери, кого вернуть. Всё собранное вернётся тоже.
album = Альбом
album-title = { $name }: альбом
album-wear = Наряды
album-stickers = Наклейки
album-facts = Примеры
album-facts-hint = Ответь на вопрос верно два раза подряд — и его место на карте закрасится.
album-worlds = Миры
album-next = Дальше: { $accessory }
album-all = У тебя есть всё. Выбирай, что надеть!
album-to-come = ещё впереди
album-stickers-hint = За каждую игру ты получаешь наклейку. Нажми на любую и узнай о ней.
album-worlds-hint = Доиграй до конца в каком-нибудь мире, и туман в нём рассеется.
album-boards-hint = Здесь хранятся поля, которые ты создаёшь.
album-games-here =
    { $games ->
        [one] Здесь сыграна { $games } игра.
        [few] Здесь сыграно { $games } игры.
       *[other] Здесь сыграно { $games } игр.
    }
album-games-on =
    { $games ->
        [one] { $games } игра: { $boards }.
        [few] { $games } игры: { $boards }.
       *[other] { $games } игр: { $boards }.
    }
album-spoken-title = { $title }.

player-change = Сменить имя, объединить, убрать
player-hint = Ничего не стирается. Объединённого или убранного игрока можно вернуть.
player-rename = Сменить имя
player-merge = Объединить
player-remove = Убрать
player-merge-hint = Под каким ещё именем играет { $name }? Этот игрок получит всё из альбома «{ $name }».
player-merged = { $other } получает всё из альбома «{ $name }».
player-removed = Игрок «{ $name }» убран. Вернуть его можно стрелкой рядом с кнопкой «Компьютер».
player-is-back = { $name } снова с нами.

player-name-empty = Игроку нужно имя.
player-name-made-up = Имя «{ $name }» занято самой игрой. Выбери другое.
player-name-taken = Игрок с именем «{ $name }» уже есть. Если это один человек, объедини их.
player-gone = Этот игрок убран или объединён с другим.
suits-first-steps = 3–4 года

suits-little-ones = Малышам
suits-young-children = Дошколятам
suits-bigger-children = Детям постарше
suits-everyone = Всем
suits-patient-players = Терпеливым
suits-fans-of-surprises = Любопытным

outlook-walk = на { $to }
outlook-stay = стоп на { $cell }
outlook-home = назад на старт
outlook-ladder = лестница на { $to }
outlook-snake = змея на { $to }
outlook-bump = бум
outlook-miss-turn = пропуск хода
outlook-hourglass = тратит два броска
outlook-roll-again = ещё бросок
outlook-win = победа
outlook-two-lines =
    { $start },
    { $rest }

ago-just-now = только что
ago-minutes =
    { $minutes ->
        [one] { $minutes } минуту назад
        [few] { $minutes } минуты назад
       *[other] { $minutes } минут назад
    }
ago-hours =
    { $hours ->
        [one] { $hours } час назад
        [few] { $hours } часа назад
       *[other] { $hours } часов назад
    }
ago-days =
    { $days ->
        [one] { $days } день назад
        [few] { $days } дня назад
       *[other] { $days } дней назад
    }

how-goal = Дойди до финиша раньше всех. На твоём поле это клетка { $last }.
how-turns = В свой ход бросай кубик и делай столько шагов, сколько выпало.
how-team-goal = Вы — одна команда. Приведите всех домой, на клетку { $last }, до ночи.
how-who-goes = В свой ход бросай кубик. Посмотри, кто куда попадёт, и выбери, кто идёт.
how-day = С каждым броском день убывает. Кончится день — настанет ночь.
how-rows = Кончился ряд — переходи в начало следующего, как в книжке.
how-team-finish = Кто дойдёт до последней клетки или дальше, тот уже дома.
how-team-hourglass = Попадёшь на песочные часы — бросок отнимет вдвое больше времени.
how-team-roll-again = Попадёшь на кубик в кружочке — бросай ещё раз, а день не убавится.
how-ladders = Попадёшь на начало лестницы — поднимешься наверх.
how-ladders-with-questions = Попадёшь на начало лестницы — ответь верно, и поднимешься.
how-snakes-with-stars = С головы змеи съедешь вниз. Но пять верных ответов дают талисман: он спасёт один раз.
how-snakes-with-questions = Попадёшь на голову змеи — ответь верно, и не съедешь вниз.
how-snakes = Попадёшь на голову змеи — съедешь к её хвосту.
how-snakes-to-the-start = Если хвост змеи уходит за поле, она увезёт тебя на старт.
how-miss-turn = Попадёшь на песочные часы — пропустишь ход.
how-roll-again = Попадёшь на кубик в кружочке — бросай ещё раз.

mode-classic = Классика
mode-classic-explained = Поле не меняется, а для финиша нужен точный бросок.
mode-shuffle = Наугад
mode-shuffle-explained = Каждый раз новое поле, а точный бросок для финиша не нужен.

level-easy = Легко
level-easy-explained = Выбирает кубик как новичок.
level-best = Трудно
level-best-explained = Всегда выбирает лучший кубик.
rule-team = Гонка или команда
team-off = Гонка
team-off-explained = Все бегут наперегонки. Кто быстрее, тот и победит.
team-usual = Команда
team-usual-explained = Выбирайте, кто идёт, и приведите всех домой до ночи.
team-long = Команда, долгий день
team-long-explained = Приведите всех домой до ночи. День такой долгий, что успеете почти всегда.
team-short = Команда, день короче
team-short-explained = Приведите всех домой до ночи. Шансы — один из двух, и без подсказок.
rule-die = Числа
die-usual = От 1 до 6
die-usual-explained = На кубике бывает от 1 до 6.
die-small = Мини-кубик
die-small-explained = На кубике только 1, 2 и 3.

rule-pick = Кубики
pick-off = Один
pick-off-explained = Бросаешь один кубик и делаешь ход.
pick-on = Два на выбор
pick-on-explained = Бросаешь два кубика и выбираешь один из них.

rule-entry = Старт
entry-any = Сразу
entry-any-explained = Фишка выходит на поле при любом броске.
entry-six = С шестёрки
entry-six-explained = Фишка ждёт на старте, пока не выпадет шестёрка.
entry-one = С единицы
entry-one-explained = Фишка ждёт на старте, пока не выпадет единица.

rule-sixes = Шестёрка
sixes-normal = Обычный ход
sixes-normal-explained = Шестёрка — это шесть клеток вперёд, и только.
sixes-again = Ещё бросок
sixes-again-explained = Шестёрка даёт ещё один бросок.
sixes-three-home = Ещё, но не трижды
sixes-three-home-explained = Шестёрка даёт ещё бросок, но три подряд вернут тебя на старт.

rule-jumps = Цепочки
jumps-single = Один переход
jumps-single-explained = После лестницы или змеи остановись, даже если там начинается другая.
jumps-ladder-then-snake = Лестница и змея
jumps-ladder-then-snake-explained = Змея наверху лестницы всё равно укусит.
jumps-chain = Все подряд
jumps-chain-explained = Если лестница или змея привела к другой, идёшь и по ней.

rule-bump = Клетка занята
bump-off = Стоим вместе
bump-off-explained = На клетке может стоять сколько угодно фишек.
bump-on = Бум — на старт
bump-on-explained = Попадёшь на занятую клетку — чужие фишки вернутся на старт.

rule-finish = Финиш
finish-exact = Точно
finish-exact-explained = Для финиша нужен точный бросок: при переборе стоишь на месте.
finish-bounce = С отскоком
finish-bounce-explained = При переборе на финише лишние шаги делаешь назад.
finish-pass = С перебором
finish-pass-explained = Дойди до финиша, даже с перебором, — и победишь.

rule-real-die = Чей кубик
real-die-off = На экране
real-die-off-explained = Бросаем кубик на экране.
real-die-on = Настоящий
real-die-on-explained = Брось настоящий кубик и нажми на грань, которая выпала.

rule-questions = Вопросы
questions-off = Без вопросов
ask-turn = Каждый ход
ask-turn-explained = Верный ответ даёт звезду. Пять звёзд — талисман от змеи.
ask-jumps = У лестниц и змей
ask-jumps-explained = Верный ответ поднимет по лестнице или спасёт от змеи.

error-name-too-long =
    имя должно быть не длиннее { $most ->
        [one] { $most } символа
       *[other] { $most } символов
    }
error-name-control = в имени не может быть управляющего символа { $character }
error-face = на кубике бывает от 1 до 6, а не { $given }
error-columns = столбцов на поле может быть от { $fewest } до { $most }, а не { $given }
error-rows = рядов на поле может быть от { $fewest } до { $most }, а не { $given }
error-too-few-cells = клеток на поле должно быть не меньше { $fewest }, а из этих столбцов и рядов выходит только { $given }
error-jump-off-board = переход с { $from } на { $to } выходит за поле, где есть клетки от 1 до { $last }
error-ladder-not-up = лестница с { $from } на { $to } должна вести вверх
error-snake-not-down = змея с { $from } на { $to } должна вести вниз
error-shared-start = на клетке { $cell } начинаются два перехода
error-on-last-cell = змея не может начинаться на последней клетке, { $last }
error-last-cell = последняя клетка должна быть в верхнем ряду, от { $fewest } до { $most }, а не { $given }
error-no-such-cell = на поле нет клетки { $cell }: есть только от 1 до { $last }
error-cell-taken = на клетке { $cell } может быть что-то одно: начало лестницы или змеи, пропуск хода, ещё бросок или финиш
error-words =
    слова на клетке { $cell } должны быть одной строкой не длиннее { $most ->
        [one] { $most } символа
       *[other] { $most } символов
    }
error-loop = переходы на клетках { $cells } образуют замкнутый круг
error-unfinishable = поле нельзя пройти: до последней клетки не добраться с { $cells }
error-game-over = игра окончена
error-choice-open = сначала выбери один из двух кубиков
error-not-offered = кубика с числом { $face } на выбор нет
error-cannot-play-on = играть дальше можно только после победы и только один раз
error-no-such-counter = эта фишка сейчас ходить не может
error-team-clash = в командной игре финишируют и с перебором, стартуют с любого броска, шестёрка ничего не даёт, никого не сбивают, а кубик один
error-small-die-clash = на мини-кубике нет шестёрки ни для старта, ни для ещё одного броска
error-seats = игроков может быть от 1 до { $most }, а не { $given }
error-impossible = в игре есть противоречие: { $detail }
error-impossible-positions = фишки не могут стоять там, где стоят
error-impossible-turn = текущий ход невозможен
error-impossible-moves = один из прошлых ходов не подходит к полю и игрокам
error-odds-players = для расчёта шансов игроков должно быть от 1 до { $most }, а не { $given }
error-odds-off-board = позиция { $cell } вне поля: его последняя клетка — { $last }
error-odds-already-won = фишка на последней клетке, { $last }, — это уже победа
error-odds-stuck = фишка с клетки { $cell } может застрять и не дойти до финиша
error-odds-team = шансы считаются для гонки, а не для --team, где всё зависит от того, чью фишку выберут игроки
error-odds-no-games = для моделирования нужна хотя бы одна игра
error-odds-too-long = на этом поле и по этим правилам игры слишком долгие для моделирования
error-turns-out-of-reach = среднее число ходов { $turns } недостижимо на поле { $columns } x { $rows }: обычно их там около { $usual }

disk-no-file = нет такого файла или папки
disk-folder-in-the-way = там папка, а не файл
disk-file-in-the-way = на месте папки лежит файл
disk-pipe-in-the-way = там канал или устройство, а не файл
disk-bad-name = имя слишком длинное или недопустимое
disk-in-use = файл занят другой программой
disk-full = на диске нет места
disk-read-only = диск доступен только для чтения
disk-denied = нет прав доступа

notice-name-too-long =
    Имя должно быть не длиннее { $most ->
        [one] { $most } символа
       *[other] { $most } символов
    }.
notice-name-control = В имени не может быть управляющего символа { $character }.
notice-seats = Игроков может быть от 1 до { $most }, а не { $given }.
notice-loop = Переходы на клетках { $cells } образуют замкнутый круг.
notice-unfinishable = Поле нельзя пройти: до последней клетки не добраться с { $cells }.
notice-impossible = В игре есть противоречие: { $detail }.

notice-cannot-save = Не удаётся сохранить в { $folder }: { $reason }. Играть можно, но игра может не сохраниться.
notice-cannot-read = Не удаётся прочитать { $path }: { $reason }.
notice-not-saved = Пока это не исправлено, игру не сохранить. Но играть можно.
notice-locked-out = Другая программа (возможно, приостановленная копия этой игры) держит блокировку { $file }. Играть можно: игры и победы сохранятся и добавятся к остальным, когда блокировка снимется.
notice-busy = Сохранённые файлы заняты другой копией игры. Закрой её и попробуй снова.
notice-no-lock = Не удаётся заблокировать { $file }: { $reason }. Играть можно, но не запускай несколько копий игры сразу.
notice-board-left-out = Одно поле пропущено. { $mistake }
notice-old-questions = Вопросы остались прежними. { $mistake }
notice-questions-lost = Копия вопросов из { $file } потерялась, поэтому игра пойдёт без них.
notice-bad-picture = Не удаётся показать картинку { $file }: { $reason }. Вместо неё будет обычное поле.

backup-title = Архив
backup-hint = В одном файле — твои поля, фото, игры, вопросы и наклейки. Загрузи его в любой другой копии игры: он только добавляет и ничего не заменяет.
backup-may-be-cleared = Браузер может стереть твои поля и наклейки: Safari делает так после недели без игры.
backup-is-in-the-menu = Чтобы сберечь их, нажми «Архив» в меню.
backup-save = Сохранить
backup-restore = Загрузить
backup-saved = Архив сохранён как { $file }
backup-no-dialog = На этом компьютере нет окна выбора файла. Перетащи архив сюда.
backup-written = В архиве { $file }: { $things }.
backup-written-empty = Архив { $file } пуст: здесь пока ничего не сохранено.
backup-restored = Добавлено из архива: { $things }.
backup-nothing-new = Всё, что есть в архиве, уже здесь.
backup-boards =
    { $count ->
        [one] { $count } поле
        [few] { $count } поля
       *[other] { $count } полей
    }
backup-deleted-boards =
    { $count ->
        [one] { $count } удалённое поле
        [few] { $count } удалённых поля
       *[other] { $count } удалённых полей
    }
backup-photos = { $count } фото
backup-players =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[other] { $count } игроков
    }
backup-games =
    { $count ->
        [one] { $count } начатая игра
        [few] { $count } начатые игры
       *[other] { $count } начатых игр
    }
backup-finished-games =
    { $count ->
        [one] { $count } оконченная игра
        [few] { $count } оконченные игры
       *[other] { $count } оконченных игр
    }
backup-answers =
    { $count ->
        [one] { $count } ответ
        [few] { $count } ответа
       *[other] { $count } ответов
    }
backup-questions =
    { $count ->
        [one] { $count } набор вопросов
        [few] { $count } набора вопросов
       *[other] { $count } наборов вопросов
    }
backup-translations =
    { $count ->
        [one] { $count } перевод
        [few] { $count } перевода
       *[other] { $count } переводов
    }
backup-settings = настройки
backup-refused = Не удаётся загрузить { $file }: { $reason }. Ничего не изменилось.
backup-not-written = Не удаётся сохранить архив { $file }: { $reason }.
backup-left-out = Файл { $file } не попал в архив: { $reason }.
backup-not-one = это не архив этой игры
backup-damaged = файл повреждён или обрезан
backup-newer = файл из более новой версии игры
backup-too-large = предел для архива — { $megabytes } МБ, в том числе после распаковки, а файлов в нём — не больше { $files }
backup-in-the-way = это имя занято другим файлом
backup-would-empty = здесь нечего сохранять, а это имя занято прежним архивом
backup-file-missing = в нём не хватает файла { $name }
backup-file-foreign = в нём есть файл { $name }, которому не место в архиве
backup-file-too-large = файл { $name } в нём больше { $megabytes } МБ
backup-file-damaged = файл { $name } в нём не читается ({ $detail })
backup-other-translation = Перевод в архиве отличается от твоего. Твой остаётся в игре, а другой теперь здесь: { $file }

stored-set-aside = { $complaint } Файл отложен под именем { $file }
stored-left-alone = { $complaint } Файл оставлен как есть: { $file }
stored-game-damaged = Сохранённая игра повреждена ({ $detail }).
stored-game-newer = Сохранённая игра — из более новой версии.
stored-settings-damaged = Файл настроек повреждён ({ $detail }).
stored-settings-newer = Файл настроек — из более новой версии игры.
stored-answers-damaged = Ответы одной из игр повреждены ({ $detail }).
stored-answers-newer = Ответы одной из игр — из более новой версии игры.
stored-questions-damaged = Копия вопросов повреждена ({ $detail }).
stored-questions-newer = Копия вопросов — из более новой версии игры.
stored-draft-damaged = Черновик поля повреждён ({ $detail }).
stored-draft-newer = Черновик поля — из более новой версии игры.
stored-players-damaged = Список игроков повреждён ({ $detail }).
stored-players-newer = Список игроков — из более новой версии.
stored-history-damaged = Список сыгранных игр повреждён ({ $detail }).
stored-history-newer = Список сыгранных игр — из более новой версии.
stored-settings-misread =
    { $count ->
        [1] Настройка { $keys } в { $file } не распознана, поэтому взято обычное значение.
       *[other] Настройки { $keys } в { $file } не распознаны, поэтому взяты обычные значения.
    }
stored-bad-quiz = вопросы не сходятся с ходами и игроками
stored-bad-margin = недопустимый отступ картинки

picture-damaged = файл повреждён
picture-not-a-file = это не файл
picture-unknown-format = это не PNG и не JPEG
picture-too-many-bytes = файл больше { $megabytes } МБ
picture-too-many-pixels = в ней больше { $megapixels } Мп
picture-not-printed = не удаётся напечатать картинку { $file }: { $reason }
picture-not-opened = не удаётся открыть { $file }: { $reason }

board-fault = { $file }: { $reason }
board-fault-on-line = { $file }:{ $line }: { $reason }
board-unknown = нет такого поля или файла; список полей покажет `snl board list`
board-misspelt = нет такого поля или файла; может быть, `{ $meant }`?
board-is-a-mode = нет такого поля или файла; «Наугад» — это режим, укажи --mode shuffle
board-is-a-folder = это папка, а не файл поля
board-is-a-picture = это картинка; открой её через «Создать поле» или укажи в файле поля: picture = "scan.jpg"
board-too-large = файл больше { $megabytes } МБ, для поля это слишком много
board-not-plain-text = файл поля нужно сохранить как обычный текст, а из редактора таблиц — как CSV. Для UTF-16 нужна метка BOM
board-empty = файл пуст; полю нужна строка вида ladders = [[4, 14]]
board-newer = для этого поля нужна более новая версия игры
board-syntax = не удаётся прочитать `{ $written }`. Строка в файле поля выглядит так: ladders = 3-11, 8-20
board-bad-json = не удаётся прочитать `{ $written }`: не хватает кавычки, запятой или скобки либо есть лишняя. Поле в JSON выглядит так: {"{"}"ladders": {"{"}"4": 25{"}"}, "snakes": {"{"}"40": 3{"}}"}
board-bad-row = в каждой строке нужны две клетки, откуда и куда, например 4,25, а не { $written }
board-open-bracket = скобка в `{ $key }` не закрыта или закрыта дважды. Список выглядит так: ladders = [[3, 11], [8, 20]]
board-open-quote = в { $written } не закрыта кавычка. Текст выглядит так: name = "Наше поле"
board-key-repeated = ключ `{ $key }` указан дважды
board-bad-squares = `squares` — это номер последней клетки, например 18, а не { $written }
board-bad-path = `path` — это "winding" или, если все ряды идут слева направо, "rows", а не { $written }
board-bad-cells = `{ $key }` — это список клеток, например 7, 12, а не { $written }
board-bad-words = в каждой строке под [words] нужны клетка и её слова, например 5 = "молоко", а не { $written }
board-words-twice = слова для клетки { $cell } указаны дважды
board-has-no-size = { $fault }. Размер поля — 10 на 10, если в файле нет строк вида columns = 12 и rows = 12
board-key-twice = ключ `{ $key }` указан дважды: здесь и в строке { $line }
board-key-misspelt = неизвестный ключ `{ $key }`; может быть, `{ $meant }`?
board-key-unknown = неизвестный ключ `{ $key }`; есть такие: { $keys }
board-name-too-long =
    название поля должно быть не длиннее { $most ->
        [one] { $most } символа
       *[other] { $most } символов
    }
board-bad-name = `name` — это текст в кавычках, а не { $written }
board-bad-side = `{ $key }` — это целое число от { $fewest } до { $most }, а не { $written }
board-bad-list = `{ $key }` — это список пар, например [{ $example }], а не { $written }
board-bad-pair = каждый элемент `{ $key }` — это пара, например { $example }, а не { $written }
board-bad-cell = клетка — это одно из чисел на поле, а не { $written }
board-bad-picture = `picture` — это имя файла в кавычках, с / после каждой папки, а не { $written }
board-bad-margin = `margin` — это доля картинки, от 0 и меньше 0.5, например 0.04, а не { $written }
board-bad-theme = `theme` — это одно из значений { $themes }, в кавычках, а не { $written }
board-bad-version = `version` — это целое число не больше { $version }, а не { $written }
board-shared-start = на клетке { $cell } начинаются два перехода: на { $first } в строке { $line } и на { $second } здесь
board-ladder-not-up = лестница с { $from } на { $to } должна вести вверх: сначала укажи её низ
board-snake-not-down = змея с { $from } на { $to } должна вести вниз: сначала укажи её голову

stderr-error = ошибка: { $message }
stderr-warning = внимание: { $message }
stderr-note = примечание: { $message }

flag-no-such-value = нет такого значения
flag-bad-size = укажи ширину и высоту от 1 до { $most }, например 1280x800
flag-bad-turns = укажи число ходов больше 0, например 30
flag-no-questions = файла { $typed } нет, а { $part } — это не dots, sums-10, sums-20, sums-100, minus-10, minus-20, minus-100, times-tables и не таблицы от 2 до 12, как в times-2,5,10 и divide-3,4. Несколько наборов соединяй знаком +
flag-no-player = игрока с именем { $typed } нет
flag-clash = { $flag } нельзя использовать вместе с { $other }: { $reason }
flag-dice-too-high = в --dice указано { $face }, но с --die 3 на кубике только 1, 2 и 3
flag-no-save = нет сохранённой игры, которую можно доиграть
flag-no-save-but-others = нет сохранённой игры, которую можно доиграть; неоконченные покажет `snl games`
flag-no-game = нет игры { $number }, которую можно доиграть
flag-no-game-but-others = нет игры { $number }, которую можно доиграть; неоконченные покажет `snl games`
flag-positions-differ =
    { $given ->
        [one] в --players указано { $players }, а в --at — { $given } позиция
        [few] в --players указано { $players }, а в --at — { $given } позиции
       *[other] в --players указано { $players }, а в --at — { $given } позиций
    }

ask-players = Сколько игроков, от 1 до { $most }? [{ $usual }]
ask-name = Имя игрока { $number }? [{ $usual }]
ask-die = Какой кубик: { $first } или { $second }? [{ $usual }]
ask-counter = Кто идёт? [{ $usual }]
ask-counter-unaided = Кто идёт?
ask-finish = Закончить игру сейчас, y (да) или n (нет)? [n]
ask-play-on-alone = Играем, пока не дойдут все, y (да) или n (нет)? [n]
ask-play-on = Играем дальше за остальные места, y (да) или n (нет)? [n]
ask-roll = { $turn }. Нажми Enter, чтобы бросить.
ask-roll-with-keys = { $turn }. Нажми Enter, чтобы бросить { $keys }
ask-real-die = { $turn }. Сколько выпало?
ask-real-dice = { $turn }. Какие два числа выпали?
ask-other-die = А на втором кубике?
ask-answer = Твой ответ:
ask-choice = { $letter }) { $answer }
ask-with-keys = { $prompt } { $keys }
ask-roll-keys = (? правила, q выход)
ask-roll-keys-and-finish = (? правила, f закончить, q выход)
ask-again = Ой, { $reason }.
ask-players-hint = введи число от 1 до { $most }
ask-yes-or-no-hint = введи y или n
ask-die-hint = введи { $first } или { $second }
ask-counter-hint = введи один из этих номеров: { $numbers }
ask-answer-hint = введи один из ответов или его букву
ask-real-die-hint = введи число со своего кубика, от 1 до { $most }
ask-real-dice-hint = введи числа с обоих кубиков, каждое от 1 до { $most }, например 2 3

snl-heading = { $title }: { $board }
snl-players = Игроки: { $players }
snl-computer = { $name } (компьютер)
snl-old-game-kept = Неоконченная игра ({ $standings }) сохранится: смотри `snl games`.
snl-game-facts =
    { $rolls ->
        [one] Игра заняла { $rolls } бросок. Её код: { $seed }.
        [few] Игра заняла { $rolls } броска. Её код: { $seed }.
       *[other] Игра заняла { $rolls } бросков. Её код: { $seed }.
    }
snl-playing-on = Игра продолжается за остальные места.
snl-playing-on-alone = { $name } играет дальше.
snl-next-turn-lost = Следующий ход пропускается
snl-award = { $player }: { $title }! { $reason }.
snl-placed-award = { $place } { $award }
snl-goodbye = Пока!
snl-goodbye-saved = Игра сохранена. Чтобы доиграть: snl play --resume

grid-finish = УРА
grid-ladders = Лестницы:
grid-snakes = Змеи:
grid-jump = с { $from } на { $to }
grid-no-jumps = нет
grid-miss-turn = Пропуск хода:
grid-roll-again = Ещё бросок:
grid-straight-rows = Все ряды идут слева направо.
grid-words = Слова:
grid-word = { $cell } { $words }

snl-board-with-seed = { $board }, код { $seed }
snl-board-size = { $columns } x { $rows }
snl-own-boards = Клади файлы своих полей в { $folder }
snl-show =
    { $squares ->
        [one] { $board }: { $squares } клетка
        [few] { $board }: { $squares } клетки
       *[other] { $board }: { $squares } клеток
    }
snl-show-seeded =
    { $squares ->
        [one] { $board }: { $squares } клетка, код { $seed }
        [few] { $board }: { $squares } клетки, код { $seed }
       *[other] { $board }: { $squares } клеток, код { $seed }
    }
snl-new-board-length = По правилам «Классики» одному игроку нужно в среднем { $turns } хода.
snl-exported = Записан файл { $file }: { $board }
snl-export-bad-ending = { $file }: имя должно кончаться на .svg, .png или .pdf
snl-export-kit-is-pdf = { $file }: в наборе несколько страниц, поэтому имя должно кончаться на .pdf
snl-export-over-picture = { $file } — это картинка самого поля; выбери другое имя
snl-export-no-folder = нет такой папки
snl-cannot-write = не удаётся записать { $file }: { $detail }
snl-cannot-write-in = не удаётся записать в { $folder }: { $detail }
snl-missed = { $question }   { $correction }
snl-questions =
    { $count ->
        [one] { $count } вопрос
        [few] { $count } вопроса
       *[other] { $count } вопросов
    }
snl-wrong-answers = а не { $answers }
snl-no-games = Неоконченных игр нет.
snl-resume-one = Чтобы доиграть одну из них: snl play --resume N
snl-no-history = Сыгранных игр пока нет.
snl-stickers = { $name }, наклейки: { $stickers }
snl-sticker =
    { $count ->
        [1] { $title }
       *[other] { $title } x { $count }
    }

column-board-name = Название
column-size = Размер
column-ladders = Лестницы
column-snakes = Змеи
column-played = Когда
column-board = Поле
column-players = Игроки
column-name = Имя
column-wins = Победы
column-team-wins = В команде
column-games = Игры

odds-from-start = { $board }: число ходов для одного игрока, со старта
odds-from-square = { $board }: число ходов для одного игрока, с клетки { $cell }
odds-mean = Среднее
odds-spread = Разброс
odds-deviation = { $turns } (стандартное отклонение)
odds-median = Медиана
odds-shortest = Минимум
odds-chart =
    { $turns ->
        [1] Шанс финиша на каждом ходу
        [one] Шанс финиша, с шагом в { $turns } ход
        [few] Шанс финиша, с шагом в { $turns } хода
       *[other] Шанс финиша, с шагом в { $turns } ходов
    }
odds-chart-axis = ход
odds-win-exact = Шанс на победу (точный)
odds-win-estimated = Шанс на победу (оценка, стандартная ошибка { $percent }%)
odds-player = Игрок { $number } на { $cell }

simulate-progress = Сыграно { $played } из { $total }, осталось { $time }
simulate-games = Сыграно игр
simulate-mean = Ходов до победы в среднем
simulate-wins = Победы
simulate-player = Игрок { $number }

session-out-of-step = ход не сходится с предыдущими

art-start = СТАРТ
art-finish = ФИНИШ
art-logo-left = Змеи
art-logo-between = и
art-logo-right = Лестницы
art-not-drawn = не удалось нарисовать поле: { $cause }
art-no-area = у него нулевой размер
art-no-font = В печать не попало то, чего нет в шрифтах этого компьютера: { $letters }
kit-start = Сначала все фишки вне поля: выпадет 1 — вставай на клетку 1.
kit-counters = Фишки
kit-counters-how = Вырежи по сплошным линиям и согни по пунктирным. Склей два клапана — получится подставка.
kit-dice =
    { $count ->
        [1] Кубик
       *[other] Кубики
    }
kit-dice-how = Так же вырежи и согни, точками наружу. Приклей каждый клапан изнутри к соседней грани.
kit-day = День
kit-day-how = Выбери дорожку по числу игроков и зачёркивай по кружку за бросок. Останется только луна — настанет ночь.
kit-day-length =
    Игроков — { $players }: { $rolls ->
        [one] { $rolls } бросок
        [few] { $rolls } броска
       *[other] { $rolls } бросков
    }

counter-fox = Лиса
counter-frog = Лягушка
counter-chick = Цыплёнок
counter-bunny = Зайка
counter-cat = Кот
counter-robot = Робот
theme-name =
    { $id ->
        [garden] Сад
        [night] Ночь
        [meadow] Луг
        [jungle] Джунгли
        [sea] Под водой
        [space] Космос
        [contrast] Контраст
        [contrast-dark] Тёмный контраст
       *[other] { $id }
    }
theme-unknown = мира { $typed } нет; есть такие: { $themes }

ui-close = Закрыть
ui-previous-page = Предыдущая страница
ui-next-page = Следующая страница
ui-page = { $page } из { $pages }
ui-setting = { $title }: { $value }
ui-cut-short = { $start }…

setup-players = Игроки
setup-player-count =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[other] { $count } игроков
    }
setup-name-of = Имя игрока { $number }
setup-counter-of = Фишка игрока { $number }
setup-played-by-computer = { $counter }, играет компьютер
setup-person = Человек
setup-computer = Компьютер
setup-moving = Как будешь ходить?
setup-computer-moves = Компьютер сам бросает кубик и ходит.
setup-watch = Смотрю
setup-hop = Прыгаю
setup-point = Куда попаду?
setup-questions-all = Все
setup-questions-of = { $name }: вопросы
setup-example-questions = Образец
setup-open-questions = Из файла
setup-question-files = Таблицы и списки вопросов
setup-own-questions = Свои
setup-questions-no-dialog = Окно выбора файла не открылось. Перетащи файл сюда или запусти игру с --questions FILE.
setup-questions-read =
    { $count ->
        [1] В следующей игре будет вопрос из { $file }
        [one] В следующей игре будет { $count } вопрос из { $file }
        [few] В следующей игре будет { $count } вопроса из { $file }
       *[other] В следующей игре будет { $count } вопросов из { $file }
    }
setup-write-name = Имя
setup-computer-joins = С тобой сыграет компьютер
setup-computers-level = Компьютер
setup-choose-counter = Кем ты будешь?
setup-preview = Поле для этой игры
setup-boards = Поля
setup-shuffle-again = Перемешать
setup-house-rules = Правила
setup-rule-and-more = { $rule } +{ $more }
setup-learn = Учиться
setup-rules-hint = Нажми на правило, чтобы изменить его.
setup-start = Играть
setup-continue = Доиграть
setup-new-game = Новая игра
setup-last-game = Твоя игра:
setup-game-waits = { $board }: игра ждёт тебя
setup-length-seconds = { $board }: меньше минуты
setup-length-minutes =
    { $minutes ->
        [1] { $board }: около минуты
        [one] { $board }: около { $minutes } минуты
       *[other] { $board }: около { $minutes } минут
    }
setup-length-hours =
    { $hours ->
        [1] { $board }: около часа
        [one] { $board }: около { $hours } часа
       *[other] { $board }: около { $hours } часов
    }
setup-length-days = { $board }: не один день
setup-length-endless = { $board }: по этим правилам не пройти

boards-title = Поля: { $board }
boards-surprise-me = Сюрприз
boards-surprise-note = Всегда новое
boards-bedtime = Перед сном
boards-bedtime-note = В команде
boards-note = { $length } · { $suits }
boards-minutes = { $minutes } мин
boards-very-long = Часами
boards-short = Быстро
boards-medium = Средне
boards-long = Долго
boards-open = Из файла
boards-files = Файлы полей
boards-add-your-own = Твои поля хранятся в { $folder }
boards-no-dialog = На этом компьютере нет окна выбора файла. Положи файл поля в { $folder }
boards-added = Поле «{ $board }» добавлено и выбрано для следующей игры.
boards-make = Создать поле
boards-make-note = Нарисуй своё
boards-unfinished = Черновик
boards-change = Правка
boards-change-board = Правка: { $board }
boards-more = Ещё
boards-keep = Оставить себе
boards-kept = Поле «{ $board }» теперь среди твоих.
boards-save-copy = Копия в файл
boards-copy-saved = Копия сохранена как { $file }
boards-no-save-dialog = На этом компьютере нет окна сохранения файла, поэтому копия здесь: { $file }
boards-delete = Удалить
boards-deleted = Поле «{ $board }» удалено. Чтобы вернуть его, нажми «Поля», «Ещё», «Корзина».
boards-changes-deleted = Твои изменения удалены. Поле «{ $board }» снова как было.
boards-deleted-title = Корзина
boards-none-deleted = Удалённых полей нет.
boards-bring-back = Вернуть
boards-bring-back-board = Вернуть «{ $board }»

editor-board = Поле
editor-name = Название
editor-words-on = Слова на клетке { $cell }
editor-words-hint = Пиши тут
editor-tools = Инструменты
editor-jumps = Кисть
editor-miss-turn = Пропуск
editor-roll-again = Ещё бросок
editor-words = Слова
editor-rub-out = Ластик
editor-size = Размер
editor-world = Мир
editor-photo = Фото
editor-delete-changes = Удалить изменения
editor-undo = Отмена
editor-redo = Повтор
editor-done = Готово
editor-ok = ОК
editor-columns = Ширина
editor-rows = Высота
editor-last-square = Финиш
editor-path = Ряды
editor-winding = Ряды змейкой
editor-straight = Прямые ряды
editor-fewer = { $what }: меньше
editor-more = { $what }: больше
editor-turn-grid = Поворот
editor-other-photo = Другое фото
editor-no-photo = Без фото
editor-open-photo = Открой фото своего поля
editor-photo-files = Фото
editor-photo-no-dialog = На этом компьютере нет окна выбора файла. Перетащи фото сюда.
editor-hint-jumps = Веди вверх — лестница, вниз — змея. Концы можно двигать.
editor-hint-photo-jumps = Проведи по каждой лестнице снизу, а по каждой змее — от головы.
editor-hint-second-square = Выбери вторую клетку. Змея может вести на СТАРТ.
editor-hint-moving = Выбери, куда передвинуть этот конец.
editor-hint-miss-turn = Нажми на клетку. Кто на неё попадёт, пропустит ход.
editor-hint-roll-again = Нажми на клетку. Кто на неё попадёт, бросит ещё раз.
editor-hint-words = Нажми на клетку и напиши слова.
editor-hint-rub-out = Нажми на то, что хочешь стереть.
editor-hint-size = Всё, что за финишем, в игру не попадёт.
editor-hint-world = Выбери мир для своего поля.
editor-hint-world-overruled = Чтобы увидеть этот мир, выбери в настройках «Как у поля».
editor-hint-line-up = Поставь четыре кольца на углы поля. Жми «Поворот», пока 1 не встанет на место.
editor-last-is-finish = Последняя клетка — финиш, там ничего не может начинаться.
editor-blocked = Отмеченные клетки не пройти. Передвинь или сотри змею.
editor-loop = Отмеченные змеи и лестницы водят по кругу. Передвинь или сотри одну.
editor-a-game = Игра
editor-unplayable = Поле не готово
editor-kept-unfinished = Поле «{ $board }» ещё не готово. Черновик ждёт в разделе «Поля».
editor-square = { $cell }: { $things }
editor-start = Старт
editor-corner = Угол { $number } из 4

keys-letters =
    абвгдеёжзийклмнопрстуфхцчшщъыьэюя-
    abcdefghijklmnopqrstuvwxyz1234567890
keys-erase = Стереть
keys-shift = Большая буква
keys-more = Ещё буквы
keys-space = Пробел
keys-done = Готово

play-get-ready = Начинаем!
play-goal = Кто быстрее до { $last }?
play-goal-of-the-rest = Кто следующий до { $last }?
play-goal-of-one = Вперёд, до { $last }!
play-roll = Бросить
play-enter-roll =
    { $dice ->
        [1] Брось кубик
       *[other] Брось кубики
    }
play-rolled-face = Выпало { $face }
play-confirm-face = Да, { $face }
play-confirm-faces = { $first } и { $second }
play-hop-to = Прыг на { $cell }
play-land-on = Иду на { $cell }
play-help-me = Помоги
play-rolling = { $name } бросает…
play-pick-a-die = Выбери кубик
play-die = Кубик
play-first-die = Первый кубик
play-second-die = Второй кубик
play-option = { $die }: { $outlook }
play-lead-in = { $roll }{"  ·  "}{ $cause }
play-chance = { $percent }%
play-chance-estimated = ~{ $percent }%
play-chance-tiny = <1%
play-chance-huge = >99%
play-well-done = Отлично, { $name }!
play-well-done-all = Все молодцы!
play-to-the-party = На праздник!
play-old-game-kept = Неоконченная игра ждёт в меню, в разделе «Начатые игры».

won-play-again = Ещё раз
won-change-players = Смена игроков
won-keep-playing = Играть дальше
won-place = { $name }: { $place } место
won-award = { $name }: { $award }. { $reason }
won-story = Итоги
won-new = Новое!
won-gift = { $name } получает обновку: { $things }.
story-title = Итоги игры
story-working = Считаем…
story-chances = Шанс на победу, бросок за броском
story-turning-point =
    { $deed ->
        [ladder] Всё решает { $roll }-й бросок: { $name } взлетает с { $from } на { $to }, и { $winner } получает шанс { $after } вместо { $before }.
        [snake] Всё решает { $roll }-й бросок: { $name } съезжает с { $from } на { $to }, и { $winner } получает шанс { $after } вместо { $before }.
        [stay] Всё решает { $roll }-й бросок: { $name } остаётся на { $to }, и { $winner } получает шанс { $after } вместо { $before }.
       *[walk] Всё решает { $roll }-й бросок: { $name } идёт с { $from } на { $to }, и { $winner } получает шанс { $after } вместо { $before }.
    }
story-start = Старт
story-roll = Бросок { $roll }
story-luck-caption = Лестницы и укусы
story-luck =
    { $name }: { $ladders ->
        [one] { $ladders } лестница
        [few] { $ladders } лестницы
       *[other] { $ladders } лестниц
    }, { $bites ->
        [one] { $bites } укус
        [few] { $bites } укуса
       *[other] { $bites } укусов
    }
story-face =
    { $times ->
        [few] Число { $face } выпало { $times } раза
       *[other] Число { $face } выпало { $times } раз
    }
story-rolled = Выпало
story-fair-die = В теории: по { $each }
story-replay = Код { $seed }
story-replay-with-dice = Код { $seed }, после заданных бросков

menu-title = Меню
menu-resume = В игру
menu-voice = Голос
menu-say-again = Сказать ещё раз
menu-restart = Заново
menu-finish = Закончить
menu-finish-title = Закончить игру сейчас?
menu-finish-body = Всех заберут на праздник прямо с их клеток.
menu-quit = Выйти
menu-quit-title = Выйти из игры?
menu-game-is-saved = Игра сохранена. Её можно доиграть потом.
menu-nothing-lost = Ничего не пропадёт.
menu-confirm-title = Новая игра?
menu-confirm-body = Прошлая игра не окончена. Она останется в меню, в разделе «Начатые игры».
menu-confirm-yes = Начать
menu-confirm-no = Назад
menu-how-to-play = Как играть
menu-controls = Для броска нажми «Бросить», кубик, пробел или A на геймпаде.
menu-controls-two-dice = Для броска нажми «Бросить», пробел или A на геймпаде. Для выбора нажми кубик, его клетку или его цифру.
menu-controls-team = Для броска нажми «Бросить», пробел или A на геймпаде. Для выбора нажми фишку или её клетку.

settings-title = Настройки
settings-theme = Мир
settings-boards-world = Как у поля
settings-speed = Темп
settings-relaxed = Не спеша
settings-normal = Обычно
settings-fast = Быстро
settings-instant = Мигом
settings-sound = Звук
settings-music = Музыка
settings-mute = Без звука
settings-quieter = Тише
settings-louder = Громче
settings-volume = Громкость { $percent }%
settings-reduced-motion = Без анимации
settings-show-chances = Шансы
settings-full-screen = Весь экран
access-title = Удобный доступ
access-seeing = Зрение
access-pressing = Нажатия
access-hearing = Слух
access-contrast = Контраст
access-contrast-dark = Тёмный контраст
access-close-view = Крупный план
access-text-size = Размер текста
access-text-percent = Текст { $percent }%
access-one-switch = Одна кнопка
access-two-switches = Две кнопки
access-one-switch-explained = Варианты загораются по очереди. Любая клавиша, кнопка или касание выбирает тот, что горит.
access-two-switches-explained = Пробел или касание слева зажигает следующий вариант. Enter или касание справа выбирает его.
access-pace = Время на выбор
access-seconds =
    { $seconds ->
        [one] { $seconds } секунда
        [few] { $seconds } секунды
        [many] { $seconds } секунд
       *[other] { $seconds } секунды
    }
access-effects = Эффекты
access-less = { $what }: меньше
access-more = { $what }: больше
settings-on = Вкл.
settings-off = Выкл.

records-looking = Ищем…
records-wins =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[other] { $wins } побед
    } за { $games ->
        [one] { $games } игру
        [few] { $games } игры
       *[other] { $games } игр
    }
records-team-wins =
    { $wins ->
        [one] { $wins } победа в команде
        [few] { $wins } победы в команде
       *[other] { $wins } побед в команде
    }
records-sticker =
    { $times ->
        [1] { $award }
        [few] { $award }, { $times } раза
       *[other] { $award }, { $times } раз
    }
records-earlier = Начатые игры
records-no-earlier = Здесь тебя будут ждать неоконченные игры.
records-game = { $board }, { $age }
records-continue-game = Доиграть игру { $number }
records-delete-game = Удалить игру { $number }
records-delete-title = Удалить эту игру?

print-title = Печать
print-kit = Весь набор
print-board-only = Только поле
print-what = Что печатать
print-paper = Лист
print-paper-name =
    { $id ->
        [a3] A3
        [letter] Letter
       *[a4] A4
    }
print-low-ink = Контуры
print-kit-hint = В PDF — поле, правила, а также фишки и кубик для вырезания.
print-board-hint = Сохрани поле в файл, напечатай и играй на бумаге.
print-saved = Сохранено как { $file }
print-open = Открыть
print-not-opened = На этом компьютере нечем открыть { $file }
print-not-drawn = Ничего не сохранено: { $cause }
print-failed = Не удаётся сохранить поле в { $folder }: { $cause }

crash-no-display = нет экрана, чтобы открыть окно; `snl play` запустит ту же игру в терминале
crash-no-graphics = нет подходящей графики: окну нужен драйвер Vulkan, DirectX 12 или Metal; `snl play` запустит ту же игру в терминале
crash-logged = Извини, произошёл сбой. Игра сохранена: запусти её снова и нажми «Доиграть». Подробности в { $log }
crash-not-logged = Извини, произошёл сбой. В папку данных нельзя записывать, поэтому журнала нет, а игра могла не сохраниться.
crash-last-time = В прошлый раз произошёл сбой. Игра сохранена. Подробности в { $log }
crash-started-again = Графика перезапустилась, и игра открылась на том же месте.

share-title = Поделиться
share-hint = Отсканируй код или отправь ссылку. В них всё поле целиком.
share-too-long = Это поле не помещается в код. Отправь ссылку.
share-photo-stays = Фото не передаётся.
share-needs-site = Чтобы получить ссылку, введи адрес игры в интернете.
share-site = Адрес игры в интернете
share-copy = Копировать
share-copied = Ссылка скопирована.
share-not-copied = Не удалось скопировать ссылку.
link-paste = Из ссылки
link-none = Нет ссылки на поле. Сначала скопируй её.
link-damaged = Ссылка повреждена или обрезана, и поле не открыть. Попроси прислать её снова.
link-too-long = Эта ссылка слишком длинная для поля.
link-bad-board = Поле из этой ссылки не подходит: { $reason }
link-not-made = На этом поле пока нельзя играть, поэтому ссылки нет: { $reason }

browser-cannot-save = Хранилище браузера заполнено или отключено. Играть можно, но игра может не сохраниться.
browser-keeps-boards = Твои поля хранятся в этом браузере. Сделай копию в файл, чтобы хранить поле в другом месте.
page-loading = Игра загружается
page-needs-webgl = Этот браузер не может показать игру: WebGL 2 нет или он отключён. Попробуй браузер поновее или включи в нём аппаратное ускорение.
page-not-loaded = Игра не загрузилась. Проверь соединение или попробуй браузер поновее.
page-stopped = Извини, произошёл сбой. Запусти игру снова, чтобы доиграть.
page-again = Запустить снова

room-update-game = эта игра старее сервера: обнови игру на этом устройстве
room-update-server = сервер старее этой игры: его владельцу нужно его обновить
room-bad-message = это устройство и сервер не поняли друг друга
room-too-large = поле слишком велико для комнаты: она вмещает { $most } кБ
room-too-fast = слишком много попыток: подожди немного и попробуй снова
room-too-many-rooms = на сервере нет места для ещё одной комнаты
room-too-many-connections = сейчас у сервера слишком много подключений
room-cannot-store = сервер не может сохранить игру
room-damaged = сервер не может прочитать файл этой комнаты
room-not-your-server = открыть там комнату может только компьютер, с которого пришла эта страница
room-seat-in-use = на этом месте уже играют
room-seat-moved = хозяин комнаты отдал твоё место другому устройству
room-opened-elsewhere = эта игра открыта в другом окне и продолжается там
room-unknown = такой комнаты нет: проверь ссылку или попроси новую
room-full = мест не хватает: в комнате их { $most }
room-removed = хозяин комнаты удалил тебя из неё
room-closed = комната закрыта
room-unplayable = с этим полем, правилами и игроками сыграть нельзя
room-not-allowed = сейчас так нельзя
room-unreachable = не удаётся связаться с { $address }: { $reason }
room-no-answer = он не отвечает
room-no-network = этот компьютер не подключён к сети
room-interrupted = { $reason }. Пробуем снова.
room-back = связь восстановлена
flag-room-rolls = в комнате кубик бросает только сервер, поэтому { $flag } использовать нельзя
flag-bad-address = адрес сервера выглядит как https://example.org или 192.168.1.5:8080
flag-bad-link = ссылка на комнату состоит из адреса, знака # и кода из двенадцати знаков
flag-bad-listen = укажи числовой адрес и порт, например 127.0.0.1:8080
serve-cannot-listen = не удаётся принимать подключения на { $address }: { $reason }
serve-cannot-save = не удаётся хранить комнаты в { $folder }: { $reason }
serve-folder-in-use = комнаты в { $folder } уже использует другой сервер
serve-not-a-site = { $folder } не папка игры для браузера: в ней нет index.html
room-invitation = Комната открыта. Остальные входят так: snl play --join "{ $link }"
room-way-back = Твоё место сохранено. Чтобы вернуться: snl play --join "{ $link }"
room-empty = Пока никто не занял место.
room-lobby = Ждём начала игры. В комнате: { $players }
room-waiting = Ходит { $name }…
room-away = Ходит { $name }, но сейчас не в сети…
room-keys-lobby = (s начать, r ИМЯ удалить, who кто здесь, door дверь, q выход)
room-keys-away = (c пусть сыграет компьютер, r ИМЯ удалить, who кто здесь, door дверь, f закончить, q выход)
room-keys-playing = (r ИМЯ удалить, who кто здесь, door дверь, f закончить, q выход)
room-keys-visitor = (g ИМЯ разрешить, r ИМЯ удалить)
room-no-such-guest = Гостя с таким именем нет.
ask-play-again = Сыграем ещё, y (да) или n (нет)? [n]
serve-listening = Комнаты открыты по адресу { $url }
serve-no-site = На этом сервере есть комнаты, но нет игры для браузера. Войти можно только из установленной игры.
serve-other-origin = Комнаты этого сервера закрыты для страниц других сайтов. Его можно запустить с --allow-origin.

together-cannot = Сыграть вместе не получится: { $reason }.
together-title = Играть вместе
together-invite = Другие входят в твою игру со своих телефонов, планшетов или компьютеров.
together-join = Тебе прислали ссылку на игру.
invite-title = Позвать
invite-opening = Открываем комнату…
invite-at-home = Отсканируй код телефоном или планшетом в этой сети Wi-Fi или открой ссылку.
invite-far = Отсканируй код или отправь ссылку кому хочешь.
invite-no-site = Войти можно только из установленной игры. Выбери в ней «Играть вместе», затем «Войти» и введи эту ссылку.
invite-far-away = Издалека…
server-title = Позвать тех, кто далеко
server-hint = Комната для тех, кто далеко, хранится на сервере. Запустить его может любой: «snl serve».
server-address = Адрес сервера
server-at-home = Дома
join-title = Войти
join-hint = Вставь ссылку, которую тебе прислали, или перепиши её с другого экрана.
join-hint-number = Чтобы войти в класс, введи его номер.
join-hint-address = Чтобы войти в класс, введи его адрес, а затем номер.
join-link = Ссылка или номер
lobby-waiting = Ждём начала…
lobby-connecting = Подключаемся…
lobby-joined = { $name } теперь с нами.
lobby-next-game = Ты сыграешь в следующей игре.
lobby-no-real-die = В комнате никто не бросает настоящий кубик.
lobby-only-watch = Только смотреть
lobby-away = { $name } не в сети
lobby-stand-in = { $name }: пусть ходит компьютер
lobby-remove = Удалить
lobby-remove-named = Удалить: { $name }
lobby-remove-body = Начатую игру доиграет компьютер.
lobby-leave = Уйти
lobby-leave-title = Уйти из комнаты?
lobby-seat-kept = Твоё место сохранится. Чтобы вернуться, нажми «Доиграть».
lobby-link-leads-back = Пока она открыта, можно вернуться по ссылке.
lobby-ends-for-all = Начатая игра закончится для всех.
lobby-players-here = Играют здесь
lobby-close = Закрыть комнату
lobby-close-body = Комната закроется для всех.
lobby-stands-in = { $name }: ходит компьютер
lobby-stood-in = С возвращением! Пока тебя не было, за тебя играл компьютер.
lobby-computer-wins = { $name } побеждает с помощью компьютера!
lobby-you-are-in-charge = Пока хозяина комнаты нет, всё решаешь ты.
lobby-full = В комнате нет мест. Ты смотришь игру.
lobby-still-trying = С комнатой пока нет связи. Пробуем снова.
lobby-still-trying-at-home = С комнатой пока нет связи. Подключись к тому же Wi-Fi, что и её хозяин, и разреши доступ к локальной сети, если спросят.
invite-nobody-yet = Пока никого? Гостям нужен этот Wi-Fi, а брандмауэр этого компьютера должен открыть порт { $port }.
arrival-invited-by = { $name } зовёт тебя
arrival-invited = Тебя зовут играть
arrival-your-name = Твоё имя
arrival-is-this-you = Возвращаешься в игру?
arrival-i-am = Я — { $name }
arrival-someone-else = Кто-то другой
arrival-asking = Просим хозяина вернуть тебе место…
arrival-door-closed = Дверь закрыта
arrival-knock = Постучать
arrival-waiting = Ждём, когда тебя впустят…
visitors-title = Кто здесь
visitor-unnamed = Гость { $number }
visitor-asks-for-seat = { $name } просит вернуть место
visitor-at-the-door = { $name } ждёт у двери
visitor-watching = { $name } смотрит
visitor-give-seat = Дать место
visitor-give-seat-of = Отдать место: { $name }
visitor-let-in = Впустить
visitor-send-away = Удалить: { $name }
door-close = Закрыть дверь
door-open = Открыть дверь
door-is-open = Войти могут все, у кого есть ссылка.
door-is-closed = Дверь закрыта. Новые гости ждут, пока ты их впустишь.
react-title = Сказать
react-hello = Привет!
react-well-done = Отлично!
react-uh-oh = Ой-ой!
react-ha-ha = Ха-ха!
react-said = { $name }: { $words }

sheet-title = Свои вопросы
sheet-invitation = Возьми то, что уже есть: таблицу, викторину для Kahoot, Blooket или Wayground либо список слов. Сначала ты увидишь все вопросы.
sheet-paste = Вставить ячейки
sheet-nothing-to-paste = Вставлять нечего. Сначала скопируй ячейки в своей таблице.
sheet-check = Отмеченные ответы верны?
sheet-doubt = Проверь: { $cause }.
sheet-left-out-count = Пропущено строк, из которых не выходит вопрос: { $count }. Здесь они идут первыми.
sheet-code-page = Буквы прочитаны в кодировке { $name }. Если они выглядят странно, сохрани файл как CSV UTF-8.
sheet-left-out = Пропущена { $cause }
sheet-right = Верно: { $answer }
sheet-use =
    { $count ->
        [one] Взять { $count } вопрос
        [few] Взять { $count } вопроса
       *[other] Взять { $count } вопросов
    }
sheet-columns = Столбцы
sheet-column = Столбец { $column }
sheet-sheet = Лист
sheet-first-row = Первая строка

sheet-heading = Заголовки
sheet-role-question = Вопрос
sheet-role-answer = Верный ответ
sheet-role-wrong = Неверный ответ
sheet-role-choice = Вариант
sheet-role-explanation = Пояснение
sheet-role-unused = Не используется

sheet-key-text = Это сам ответ
sheet-key-letter = Это буква варианта
sheet-key-from-one = 1 — это первый вариант
sheet-key-from-zero = 0 — это первый вариант

class-no-such-number = сейчас нет класса с таким номером: проверь его или попроси учителя открыть дверь
class-too-many-numbers = из этой сети пришло слишком много неверных номеров: отсканируй код или подожди три минуты
class-door-closed = дверь класса закрыта: попроси учителя открыть её
class-full = в классе нет мест: устройств может быть до { $devices }, а детей — до { $children }
class-finished = урок окончен
class-removed = тебя удалили из класса
class-no-questions = для урока нужны вопросы
class-bad-name = в имени должно быть от 1 до { $most } букв
class-name-taken = это имя уже занято
class-needs-names = в классе могут быть только игроки: укажи имя каждого ребёнка через --player
class-report-not-written = не удаётся записать { $file }: { $reason }
class-invitation =
    Класс открыт. Дети заходят по ссылке { $link }
    или вводят адрес { $address } и номер { $number }.
class-keys = (table таблица, pause пауза, door дверь, easier ИМЯ полегче, rename ИМЯ НОВОЕ переименовать, remove ИМЯ удалить, f закончить)
class-joined = { $name } теперь с нами.
class-no-such-child = Ребёнка с таким именем нет.
class-gets-easier = { $name } получает вопросы полегче.
class-gets-usual = { $name } получает обычные вопросы.
class-door-is-open = Дверь открыта.
class-door-is-closed = Дверь закрыта.
class-is-paused = Урок на паузе.
class-resumed = Урок продолжается.
class-is-finished = Урок окончен.
class-playing-offline = Игра продолжается, а ответы будут отправлены позже: { $reason }
class-way-back = Класс ещё открыт. Чтобы вернуться, запусти ту же команду.
class-not-finished = не удалось сообщить серверу, что урок окончен: запусти ту же команду, чтобы собрать последние ответы
class-answers-missing = некоторые устройства не отозвались вовремя, и их последних ответов может не хватать
class-answers-unsent =
    { $count ->
        [one] { $count } ответ не отправлен: для отправки запусти ту же команду
        [few] { $count } ответа не отправлены: для отправки запусти ту же команду
       *[other] { $count } ответов не отправлено: для отправки запусти ту же команду
    }
class-mistake =
    { $count ->
        [1] { $given }
        [few] { $given } ({ $count } раза)
       *[other] { $given } ({ $count } раз)
    }
class-most-missed = больше всего ошибок
class-csv-name = имя
class-csv-mistakes = ошибки
class-csv-answer = ответ
class-csv-all-right = верно в классе
class-csv-all-wrong = неверно в классе
class-csv-all-mistakes = ошибки класса
class-table-in-use = Этот класс открыт в другом окне.
lesson-too-large = Этот урок не помещается в ссылку.
lesson-too-many-questions = Этот лист не помещается в ссылку. Вопросов в нём: { $count }, а поместятся только первые: { $most }.
lesson-link-damaged = Ссылка повреждена или обрезана, и урок не открыть. Попроси прислать её снова.
lesson-unplayable = Урок из этой ссылки нельзя запустить.
lesson-damaged = Один из уроков повреждён ({ $detail }).
lesson-newer = Один из уроков — из более новой версии игры.
lesson-count =
    { $count ->
        [one] { $count } урок
        [few] { $count } урока
       *[other] { $count } уроков
    }
lesson-opened = Следующая игра — этот урок: { $lesson }
lesson-share-hint = Отсканируй код или отправь ссылку. В них поле, правила и вопросы, а результаты никому не отправляются.
lesson-too-long-for-a-code = Этот урок не помещается в код. Отправь ссылку.

class-title = Класс
class-lesson = { $board }: { $questions }
class-explained = На каждом планшете своя игра, а ты получаешь общую таблицу ответов.
class-choose-questions = Сначала нажми «Учиться» и выбери для всех одинаковые вопросы.
class-start = Начать урок
class-send-home = На дом
class-earlier-table = Таблица: { $lesson }, { $age }
class-earlier-lesson = Повторить: { $lesson }
class-delete = Удалить: { $what }
class-delete-title = Удалить навсегда?
class-cannot = В классе неполадка: { $reason }
class-how-to-join = Отсканируй код. Или открой этот адрес, выбери «Играть вместе», «Войти» и введи номер.
class-how-to-join-installed = В установленной игре выбери «Играть вместе», затем «Войти» и введи эти адрес и номер.
class-head-count =
    { $count ->
        [0] Пока никого нет
        [one] { $count } ребёнок
        [few] { $count } ребёнка
       *[other] { $count } детей
    }
class-right-answers =
    { $count ->
        [0] Лезем вместе!
       *[other] Верно: { $count }!
    }
class-goal-reached = Класс добрался до замка!
class-pause = Пауза
class-children = Дети
class-table = Таблица
class-finish = Конец
class-finish-title = Закончить урок?
class-finish-body = Каждая игра закончится праздником. Таблица останется у тебя.
class-comes-back = Незаконченный урок продолжится, когда ты снова откроешь игру.
class-table-is-private = В таблице видны ошибки каждого ребёнка. Убедись, что класс не видит этот экран.
class-show = Показать
class-by-child = По детям
class-by-question = По вопросам
class-no-answers = Ответов пока нет.
class-reopen = Снова открыть класс для запоздавших ответов
class-name = Имя
class-easier = Вопросы полегче
class-remove-body = Игру доиграет компьютер. Ответы останутся в таблице.
class-how-many = Сколько вас?
class-type-names = Введи имя каждого ребёнка.
class-listen = Пора послушать учителя
