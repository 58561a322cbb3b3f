### Snakes and Ladders in German. Model-made; no native speaker has reviewed it.
### en.ftl says what each message is for.

game-title = Schlangen und Leitern

language-name = Deutsch
language-direction = ltr
language-title = Sprache
language-unknown = die Sprache { $typed } gibt es nicht; zur Wahl stehen { $tags }
language-file-faulty =
    { $count ->
        [one] Zeile { $line } der Übersetzung { $file } wird ausgelassen: { $reason }.
       *[other] Zeile { $line } der Übersetzung { $file } wird ausgelassen: { $reason }. Insgesamt sind es { $count } Fehler.
    }
language-bad-syntax = sie ist keine Meldung wie menu-quit = Ende, oder eine Klammer fehlt
language-no-such-message = das Spiel hat keine Meldung namens { $id }
language-no-such-argument = diese Meldung kennt { $argument } nicht
language-file-unused = Die Übersetzung { $file } wird nicht verwendet: { $reason }.
language-file-too-large = sie ist größer als { $megabytes } MB
language-file-bad-name = ihr Name muss ein Sprachcode sein, etwa nl.ftl

desktop-kind = Brettspiel
desktop-comment = Klettere die Leitern hoch und weich den Schlangen aus
desktop-keywords = Würfel;Familie;Kinder;Leiterspiel;Leiterlispiel;

list-comma = { $list }, { $next }
list-and = { $list } und { $last }
list-sentences = { $list }. { $next }
list-paragraph = { $list } { $next }
list-full-stop = { $sentence }.

game-starting = Das Spiel beginnt. Alle Figuren stehen auf Feld 0.
game-resuming = Willkommen zurück! Es geht an derselben Stelle weiter.
game-standing = { $name } auf { $cell }

name-player = Person { $number }
name-computer = Computer
name-numbered = { $name } { $number }
name-first-steps = Erste Schritte
name-bunny-hop = Hoppelhase
name-coral-reef = Korallenriff
name-star-voyage = Sternenreise
name-jungle-trek = Urwaldpfad
name-surprise = Zauberbox
name-own-board = Mein Brett
name-own-copy = { $board } (Kopie)

name-invisible = (ohne Namen)
name-cut-short = { $start }…{ $end }

move-turn = { $name } ist dran
move-rolled = { $name } würfelt eine { $face }
move-rolled-two = { $name } würfelt { $first } und { $second }
move-chose = { $name } nimmt die { $face }
move-walked = { $from } + { $face } = { $to }
move-passed = { $from } + { $face } reicht bis zur { $last }
move-bounced = Zu viel: bis { $last } und zurück auf { $to }
move-needs-exact = Zu viel: Es muss eine { $face } sein
move-needs-entry = Los geht’s nur mit einer { $face }
move-sent-home = Drei Sechsen! Zurück zum Start
move-ladder = Leiter! Von { $from } auf { $to }
move-snake = Schlange! Von { $from } auf { $to }
move-snake-to-the-start = Schlange! Von { $from } zurück zum Start
move-miss-turn = Aussetzen!
move-roll-again = Noch mal würfeln!
move-missed = { $name } setzt aus
move-square-rolls-again = { $name } darf noch mal
move-words = „{ $words }“
move-now-on = Jetzt auf { $cell }
move-still-on = Bleibt auf { $cell }
move-bumped =
    { $count ->
        [one] Rums! { $names } muss zurück zum Start
       *[other] Rums! { $names } müssen zurück zum Start
    }
move-rolls-again = Eine Sechs! { $name } darf noch mal
move-winner = { $name } gewinnt!
ending-team-home = Alle sind zu Hause!
ending-nightfall = Es ist Nacht. Noch ein Versuch?
ending-early = Gut gespielt, ihr alle!

team-goes = { $name } zieht
team-helps = { $name } hilft { $friend }
team-hourglass = Ticktack! Die Zeit rennt
team-day-left =
    { $rolls ->
        [one] { $rolls } Wurf bis zur Nacht
       *[other] { $rolls } Würfe bis zur Nacht
    }
team-goal = Kommt vor der Nacht heim!
team-who-goes = Wer zieht?
team-who-goes-name = { $name }, wer zieht?
team-move = { $name } zieht
team-choose = { $name } wählen
team-option = { $name }: { $outlook }
team-is-home = { $name } ist zu Hause!
team-home = Vor der Nacht daheim!
team-lanterns = Da kommen die Laternen
team-good-night = Gute Nacht!

question-for-ladder = { $name }, antworte richtig und klettere hoch!
question-for-snake = { $name }, antworte und entwisch der Schlange!
question-for-star = { $name }, antworte und hol dir einen Stern!
question-for-fun = { $name }, hier ist deine Frage!
question-dots = Wie viele Punkte?
question-dots-counted = Punkte: { $count }
question-sum = Wie viel ist { $first } plus { $second }?
question-product = Wie viel ist { $first } mal { $second }?
question-difference = Wie viel ist { $first } minus { $second }?
question-quotient = Wie viel ist { $first } geteilt durch { $second }?
question-read-out = { $question } { $choices } oder { $last }?
question-right = Richtig!
question-wrong = Nicht schlimm! Richtig ist: { $answer }
question-ladder-missed = Diesmal keine Leiter
question-snake-escaped = Puh! Die Schlange lässt los
stars-count = Sterne: { $stars } von { $most }
stars-charm = Amulett gegen Schlangen: bereit
stars-charm-made = Fünf Sterne ergeben ein Amulett!
stars-charm-spent = Das Amulett wirkt! Die Schlange lässt los
question-score =
    { $asked ->
        [0] { $name } hatte keine Fragen
       *[other] { $name }: { $right } von { $asked } richtig
    }
question-correction = { $answer }, nicht { $given }

questions-dots = Punkte zählen
questions-sums = Plus bis { $most }
questions-minus = Minus bis { $most }
questions-times = Mal { $tables }
questions-divide = Durch { $tables }
questions-dividing = Teilen
questions-tables = Reihen
questions-all-tables = Alle
questions-times-tables = Einmaleins
questions-own = Aus der Datei

progress-title = Fortschritt
progress-save = Als CSV speichern
progress-saved = Die Tabelle ist als { $file } gespeichert
progress-tally = Richtig: { $right }, falsch: { $wrong }
progress-none = Noch hat niemand eine Frage beantwortet. Der Fortschritt wird für alle gespeichert, die einen Namen haben.
progress-known = sicher
progress-learning = wird geübt
progress-missed = nicht gewusst
progress-counts = Sicher: { $known }, wird geübt: { $learning }, nicht gewusst: { $missed }
progress-topic = { $topic }: { $known } von { $all } sicher
progress-hardest = Fällt schwer
csv-separator = ;
csv-player = Person
csv-question = Frage
csv-right = richtig
csv-wrong = falsch
csv-status = Stand

count-hop =
    { $from ->
        [0] Zähl bis { $steps }, fang auf der 1 an
       *[other] Zähl von { $from } aus { $steps } weiter
    }
count-hops-left =
    { $steps ->
        [one] Noch ein Hüpfer
       *[other] Noch { $steps } Hüpfer
    }
count-hop-hint = Da nicht. Such die { $cell }
count-hop-help = Die { $cell } ist eingekreist. Tipp sie an!
count-point = Wo landest du?
count-point-sum = { $from } + { $face }: Wo landest du?
count-point-tip = Zähl von { $from } aus { $steps } weiter
count-point-hint = Nicht ganz. Zähl von { $from } aus { $steps } weiter
count-point-help = Zähl mit: { $cells }
count-well-done = Prima!

voice-hello = Hallo! Ich lese dir das Spiel vor.
voice-gives-way = Es scheint ein Screenreader zu laufen, darum ist die Stimme aus. Willst du sie trotzdem hören, drücke auf „Stimme“.
voice-not-in-this-language = Die Stimme ist aus, weil dieses Gerät keine für diese Sprache hat. Füge in den Einstellungen zur Sprachausgabe eine hinzu.
voice-missing = Die Stimme ist aus, weil dieser Computer keine Sprachausgabe hat. Füge in den Systemeinstellungen eine Stimme hinzu.
voice-missing-on-linux = Die Stimme ist aus, weil kein Sprachdienst gefunden wurde. Installiere speech-dispatcher und seine Stimme espeak-ng.
voice-broken = Die Stimme ist aus, weil die Sprachausgabe nicht mehr antwortet. Schalte sie mit „Stimme“ wieder ein.

questions-fault = { $file }: { $cause }
questions-fault-on-line = { $file }, Zeile { $line }: { $cause }
questions-pasted = Eingefügte Fragen
questions-on-line = Zeile { $line }: { $cause }
questions-spreadsheet = diese Tabelle ist beschädigt, gesperrt oder in einem Format, das das Spiel nicht lesen kann. Öffne sie, wähle Speichern unter und nimm CSV, XLSX oder ODS
questions-not-text = das ist kein reiner Text, oder es ist UTF-16 ohne BOM. Speichere die Fragen im Tabellenprogramm als CSV UTF-8
questions-too-big-unpacked = die Datei ist entpackt größer als { $megabytes } MB, mehr darf eine Fragendatei nicht haben
questions-too-wide =
    { $columns ->
        [one] die Datei hat über { $columns } Spalte, mehr darf eine Fragendatei nicht haben
       *[other] die Datei hat über { $columns } Spalten, mehr darf eine Fragendatei nicht haben
    }
questions-too-big = die Datei ist größer als { $megabytes } MB, mehr darf eine Fragendatei nicht haben
questions-too-many =
    { $rows ->
        [one] die Datei hat über { $rows } Zeile, mehr darf eine Fragendatei nicht haben
       *[other] die Datei hat über { $rows } Zeilen, mehr darf eine Fragendatei nicht haben
    }
questions-none = darin stehen keine Fragen. Jede Zeile braucht eine Frage und dahinter die Antwort
questions-open-quote = ein Anführungszeichen wird nie geschlossen
questions-no-question = diese Zeile hat keine Frage
questions-no-answer = { $written } hat keine Antwort
questions-title-or-no-answer = { $written } hat keine Antwort. Ist es ein Titel, setze die Kopfzeile Frage, Antwort darunter
questions-no-wrong = zu { $written } fehlt eine falsche Antwort. Ergänze eine in der nächsten Spalte oder eine Frage mit anderer Antwort
questions-long-question = eine Frage darf höchstens { $most } Zeichen haben
questions-long-answer = eine Antwort darf höchstens { $most } Zeichen haben
questions-not-a-choice = als richtige Antwort ist { $written } angegeben, aber das steht nicht zur Auswahl
questions-date = das Tabellenprogramm hat aus { $cell } ein Datum oder eine Uhrzeit gemacht, { $written }. Formatiere die Zelle als Text und gib den Inhalt neu ein
questions-formula = die Formel in { $cell } ergibt { $written }
questions-changed = die Datei wurde geändert, seit du sie geprüft hast. Öffne sie noch einmal

questions-doubt-no-answer = keine Spalte ist als richtige Antwort gekennzeichnet
questions-doubt-column = es ist unklar, was in Spalte { $column } steht
questions-doubt-two-answers = sowohl Spalte { $first } als auch Spalte { $second } könnte die richtige Antwort sein
questions-doubt-key = Spalte { $column } könnte die richtige Antwort auf mehr als eine Art angeben
questions-doubt-sheets = die Fragen könnten auf Blatt { $first } oder auf Blatt { $second } stehen
questions-doubt = { $cause }. Öffne die Datei im Fenster des Spiels, das dann nachfragt, oder nimm ein einziges Blatt mit der Kopfzeile Frage, Antwort, Falsche Antwort

questions-heading-question = frage, fragen, fragetext, fragestellung, aufgabe, aufgaben
questions-heading-answer = antwort, antworten, lösung, lösungen, ergebnis
questions-heading-right = richtig, richtige, korrekt, korrekte, richtige antwort, lösungsbuchstabe
questions-heading-choice = option, optionen, auswahl, möglichkeit, antwortmöglichkeit, antwortmöglichkeiten, antwortoption
questions-heading-wrong = falsch, falsche, falschantwort, falschantworten, distraktor, ablenker
questions-heading-explanation = erklärung, erläuterung, begründung
questions-heading-term = wort, begriff, vokabel, vorderseite, deutsch, englisch, französisch, latein
questions-heading-definition = bedeutung, übersetzung, rückseite
questions-heading-number = nr, nummer
questions-heading-other = notiz, notizen, anmerkung, anmerkungen, bemerkung, kommentar, kommentare, hinweis, tipp, thema, fach, kategorie, stufe, niveau, schwierigkeit, punkte, zeit, zeitlimit, sekunden, typ, fragetyp, bild, schlagwörter, schwierigkeitsgrad, woche, kapitel, klasse, quelle

questions-example-name = Tierfragen
questions-example =
    Tiere: Fragen für Schlangen und Leitern
    Frage | Antwort | Falsche Antwort | Falsche Antwort
    Wie viele Beine hat eine Spinne? | 8 | 6 | 10
    Was wird aus einer Kaulquappe? | Ein Frosch | Ein Fisch | Eine Ente
    Welches Tier kann fliegen? | Die Fledermaus | Der Pinguin | Der Strauß
    Der Wal ist ein Fisch. Stimmt das? | Nein | Ja
    Was machen Bienen? | Honig | Milch | Seide
    Drei Enten schwimmen, und zwei kommen dazu. Wie viele sind es jetzt? | 5 | 4 | 6
    Welches Tier trägt sein Haus auf dem Rücken? | Die Schnecke | Der Wurm | Die Raupe
    Wie nennt man das Junge einer Katze? | Kätzchen
    Wie nennt man das Junge eines Hundes? | Welpe
    Wie nennt man das Junge eines Schafs? | Lamm
    Wie nennt man das Junge eines Pferdes? | Fohlen
    Wie viele Beine hat eine Schlange? | 0 | 2 | 4

place-taken =
    { $place ->
        [1] Platz 1 für { $name }!
        [2] Platz 2 für { $name }!
        [3] Platz 3 für { $name }!
       *[4] Platz 4 für { $name }!
    }
place-short =
    { $place ->
        [1] 1.
        [2] 2.
        [3] 3.
       *[4] 4.
    }

award-most-ladders = Leiter-Star
award-most-ladders-reason =
    { $ladders ->
        [one] Eine Leiter geschafft
       *[other] { $ladders } Leitern geschafft
    }
award-longest-climb = Hoch hinaus
award-longest-climb-reason =
    { $squares ->
        [one] { $squares } Feld geklettert
       *[other] { $squares } Felder geklettert
    }
award-longest-slide = Rutsch-Ass
award-longest-slide-reason =
    { $squares ->
        [one] { $squares } Feld gerutscht
       *[other] { $squares } Felder gerutscht
    }
award-most-snakes = Schlangen-Fan
award-most-snakes-reason =
    { $snakes ->
        [one] Eine Schlange besucht
       *[other] { $snakes } Schlangen besucht
    }
award-best-comeback = Aufhol-Rakete
award-best-comeback-reason =
    { $squares ->
        [one] { $squares } Feld aufgeholt
       *[other] { $squares } Felder aufgeholt
    }
award-most-sixes = Glückspilz
award-most-sixes-reason =
    { $sixes ->
        [one] Eine Sechs gewürfelt
       *[other] { $sixes } Sechsen gewürfelt
    }
award-most-steps = Flinker Floh
award-most-steps-reason =
    { $squares ->
        [one] { $squares } Feld gehüpft
       *[other] { $squares } Felder gehüpft
    }
award-longest-lead = Nase vorn
award-longest-lead-reason =
    { $rolls ->
        [one] Einen Wurf lang vorn
       *[other] { $rolls } Würfe lang vorn
    }
award-no-snakes = Slalom-Profi
award-no-snakes-reason = Keine einzige Schlange
award-good-sport = Goldstück
award-good-sport-reason =
    { $rolls ->
        [0] So lieb gewartet
        [one] Fröhlich mitgespielt
       *[other] Nie aufgegeben
    }
award-most-shared = Helfende Hand
award-most-shared-reason =
    { $rolls ->
        [one] Einen Wurf verschenkt
       *[other] { $rolls } Würfe verschenkt
    }
award-most-ladders-found = Spürnase
award-most-ladders-found-reason =
    { $ladders ->
        [one] Eine Leiter gefunden
       *[other] { $ladders } Leitern gefunden
    }
award-most-snakes-spotted = Adlerauge
award-most-snakes-spotted-reason =
    { $snakes ->
        [one] Eine Schlange entdeckt
       *[other] { $snakes } Schlangen entdeckt
    }
award-most-brought-home = Leitstern
award-most-brought-home-reason =
    { $friends ->
        [one] Eine Figur heimgebracht
       *[other] { $friends } Figuren heimgebracht
    }

award-most-ladders-goal = Steig die meisten Leitern hoch.
award-longest-climb-goal = Steig die längste Leiter hoch.
award-longest-slide-goal = Rutsch die längste Schlange hinunter.
award-most-snakes-goal = Besuch die meisten Schlangen.
award-best-comeback-goal = Hol von ganz hinten auf.
award-most-sixes-goal = Würfle die meisten Sechsen.
award-most-steps-goal = Hüpf über die meisten Felder.
award-longest-lead-goal = Bleib am längsten vorn.
award-no-snakes-goal = Weich allen Schlangen aus.
award-good-sport-goal = Spiel bis zum Ende mit.
award-most-shared-goal = Verschenk im Teamspiel deine Würfe.
award-most-ladders-found-goal = Finde im Teamspiel die meisten Leitern.
award-most-snakes-spotted-goal = Schütz im Teamspiel die anderen vor Schlangen.
award-most-brought-home-goal = Bring im Teamspiel die anderen nach Hause.

accessory-party-hat = Partyhut
accessory-bow-tie = Fliege
accessory-sunglasses = Sonnenbrille
accessory-cap = Kappe
accessory-scarf = Schal
accessory-daisies = Blumenkranz
accessory-wizard-hat = Zauberhut
accessory-bow = Schleife
accessory-pirate-hat = Piratenhut
accessory-headphones = Kopfhörer
accessory-chef-hat = Kochmütze
accessory-bandana = Bandana
accessory-cowboy-hat = Cowboyhut
accessory-top-hat = Zylinder
accessory-sun-hat = Sonnenhut
accessory-explorer-hat = Safarihut
accessory-snorkel = Schnorchel
accessory-star-boppers = Wackelsterne
accessory-nightcap = Schlafmütze
accessory-propeller-cap = Propellermütze
accessory-beret = Malermütze
accessory-hero-mask = Heldenmaske

goal-first-games =
    { $games ->
        [one] Spiel ein Spiel zu Ende.
       *[other] Spiel { $games } Spiele zu Ende.
    }
goal-games =
    { $games ->
        [one] Spiel noch { $games } Spiel zu Ende.
       *[other] Spiel noch { $games } Spiele zu Ende.
    }
goal-games-done =
    { $games ->
        [1] Für dein erstes ganzes Spiel.
       *[other] Für { $games } ganze Spiele.
    }
goal-board = Spiel „{ $board }“ einmal zu Ende.
goal-night = Wähle „Nacht“ in den Optionen und spiel ein Spiel zu Ende.
goal-world-done =
    { $id ->
        [meadow] Für ein Spiel auf der Wiese.
        [jungle] Für ein Spiel im Urwald.
        [sea] Für ein Spiel im Meer.
        [space] Für ein Spiel im Weltall.
       *[night] Für ein Spiel in der Welt „Nacht“.
    }
goal-shuffle-done = Für ein ganzes Spiel mit „Zufall“.
goal-own-board = Bau ein Brett und spiel darauf bis zum Ende.
goal-own-board-done = Für ein Spiel auf deinem eigenen Brett.
goal-characters =
    { $count ->
        [one] Spiel mit { $count } weiteren Figur.
       *[other] Spiel mit { $count } weiteren Figuren.
    }
goal-characters-done =
    { $count ->
        [one] Fürs Spielen mit { $count } Figur.
       *[other] Fürs Spielen mit { $count } verschiedenen Figuren.
    }

who-title = Wer spielt mit?
who-new = Neu
who-character = Figur
who-gone = Entfernte Personen
who-gone-hint = Wähle, wer zurückkommen soll, mit allem, was dazugehört.
album = Album
album-title = Album von { $name }
album-wear = Kostüme
album-stickers = Sticker
album-facts = Rechnen
album-facts-hint = Beantworte eine Frage zweimal hintereinander richtig, dann füllt sich ihr Platz auf der Karte.
album-worlds = Welten
album-next = Als Nächstes: { $accessory }
album-all = Du hast alles gesammelt. Such dir etwas zum Anziehen aus!
album-to-come = kommt noch
album-stickers-hint = Für jedes Spiel gibt es einen Sticker. Tipp einen an, um mehr zu erfahren.
album-worlds-hint = Spiel in einer Welt bis zum Ende, dann verschwindet ihr Nebel.
album-boards-hint = Hier findest du die Bretter, die du baust.
album-games-here =
    { $games ->
        [one] { $games } Spiel hier beendet.
       *[other] { $games } Spiele hier beendet.
    }
album-games-on =
    { $games ->
        [one] { $games } Spiel: { $boards }.
       *[other] { $games } Spiele: { $boards }.
    }
album-spoken-title = { $title }.

player-change = Umbenennen, vereinen, entfernen
player-hint = Nichts wird gelöscht. Vereinte oder entfernte Personen lassen sich zurückholen.
player-rename = Umbenennen
player-merge = Vereinen
player-remove = Entfernen
player-merge-hint = Wer ist dieselbe Person wie { $name }? Sie bekommt alles aus dem Album von { $name }.
player-merged = { $other } hat jetzt alles von { $name }.
player-removed = { $name } wurde entfernt. Der Pfeil neben „Computer“ holt die Person zurück.
player-is-back = { $name } ist wieder da.

player-name-empty = Jede Person braucht einen Namen.
player-name-made-up = Den Namen { $name } benutzt das Spiel selbst. Wähle einen anderen.
player-name-taken = { $name } gibt es schon. Wenn es dieselbe Person ist, vereine die beiden.
player-gone = Diese Person wurde entfernt oder mit einer anderen vereint.
suits-first-steps = 3 und 4 Jahre

suits-little-ones = Die Kleinsten
suits-young-children = Kleine Kinder
suits-bigger-children = Große Kinder
suits-everyone = Für alle
suits-patient-players = Geduldige
suits-fans-of-surprises = Neugierige

outlook-walk = auf { $to }
outlook-stay = bleibt auf { $cell }
outlook-home = zurück zum Start
outlook-ladder = Leiter zur { $to }
outlook-snake = Schlange zur { $to }
outlook-bump = Rauswurf
outlook-miss-turn = aussetzen
outlook-hourglass = kostet zwei Würfe
outlook-roll-again = noch mal
outlook-win = Sieg
outlook-two-lines =
    { $start },
    { $rest }

ago-just-now = eben erst
ago-minutes =
    { $minutes ->
        [one] vor { $minutes } Minute
       *[other] vor { $minutes } Minuten
    }
ago-hours =
    { $hours ->
        [one] vor { $hours } Stunde
       *[other] vor { $hours } Stunden
    }
ago-days =
    { $days ->
        [one] vor { $days } Tag
       *[other] vor { $days } Tagen
    }

how-goal = Wer zuerst im Ziel ist, gewinnt. Dein Ziel ist Feld { $last }.
how-turns = Würfelt reihum und zieht um die gewürfelte Zahl vor.
how-team-goal = Ihr seid ein Team. Bringt alle vor der Nacht nach Hause auf Feld { $last }.
how-who-goes = Würfelt reihum. Schau, wo jede Figur landen würde, und wähle, wer zieht.
how-day = Jeder Wurf kostet ein bisschen vom Tag. Ist der Tag um, wird es Nacht.
how-rows = Am Ende einer Reihe geht es vorn in der nächsten weiter, wie im Buch.
how-team-finish = Wer das letzte Feld erreicht oder darüber hinauskommt, ist zu Hause.
how-team-hourglass = Landest du auf einer Sanduhr, kostet dein Wurf doppelt so viel vom Tag.
how-team-roll-again = Landest du auf einem Würfel im Kreis, darfst du noch mal, und es vergeht keine Zeit.
how-ladders = Landest du am Fuß einer Leiter, kletterst du hinauf.
how-ladders-with-questions = Landest du am Fuß einer Leiter, bringt dich die richtige Antwort hinauf.
how-snakes-with-stars = Am Schlangenkopf rutschst du hinunter. Doch fünf richtige Antworten ergeben ein Amulett, das dich einmal rettet.
how-snakes-with-questions = Landest du auf einem Schlangenkopf, rettet dich die richtige Antwort.
how-snakes = Landest du auf einem Schlangenkopf, rutschst du hinunter.
how-snakes-to-the-start = Ragt eine Schlange aus dem Brett, bringt sie dich zurück zum Start.
how-miss-turn = Landest du auf einer Sanduhr, setzt du einmal aus.
how-roll-again = Landest du auf einem Würfel im Kreis, darfst du noch mal.

mode-classic = Klassisch
mode-classic-explained = Immer dasselbe Brett, und der Wurf ins Ziel muss passen.
mode-shuffle = Zufall
mode-shuffle-explained = Jedes Mal ein neues Brett, und du darfst übers Ziel hinaus.

level-easy = Leicht
level-easy-explained = Wählt den Würfel wie ein Neuling.
level-best = Profi
level-best-explained = Wählt immer den besseren Würfel.
rule-team = Spielart
team-off = Rennen
team-off-explained = Alle laufen um die Wette. Wer zuerst ankommt, gewinnt.
team-usual = Team
team-usual-explained = Wählt, wer zieht, und bringt alle vor der Nacht heim.
team-long = Team, langer Tag
team-long-explained = Bringt alle vor der Nacht heim. Der Tag ist so lang, dass es fast immer klappt.
team-short = Team, kurzer Tag
team-short-explained = Bringt alle vor der Nacht heim, ohne Tipps. Das klappt jedes zweite Mal.
rule-die = Zahlen
die-usual = 1 bis 6
die-usual-explained = Der Würfel zeigt 1 bis 6.
die-small = Miniwürfel
die-small-explained = Der Würfel zeigt nur 1, 2 und 3.

rule-pick = Würfel
pick-off = Nur einer
pick-off-explained = Du würfelst mit einem Würfel und ziehst.
pick-on = Zwei zur Wahl
pick-on-explained = Du würfelst mit zwei Würfeln und suchst dir einen aus.

rule-entry = Start
entry-any = Jeder Wurf
entry-any-explained = Jeder Wurf bringt deine Figur aufs Brett.
entry-six = Nur mit 6
entry-six-explained = Deine Figur wartet neben dem Brett, bis du eine Sechs hast.
entry-one = Nur mit 1
entry-one-explained = Deine Figur wartet neben dem Brett, bis du eine Eins hast.

rule-sixes = Bei einer 6
sixes-normal = Ganz normal
sixes-normal-explained = Mit einer Sechs ziehst du sechs Felder, mehr nicht.
sixes-again = Noch mal
sixes-again-explained = Nach einer Sechs darfst du noch mal.
sixes-three-home = Noch mal, nie drei
sixes-three-home-explained = Nach einer Sechs darfst du noch mal, bei drei in Folge geht’s zum Start.

rule-jumps = Sprungketten
jumps-single = Nur ein Sprung
jumps-single-explained = Nach einer Leiter oder Schlange ist Schluss, auch wenn noch eine folgt.
jumps-ladder-then-snake = Leiter + Schlange
jumps-ladder-then-snake-explained = Eine Schlange oben an der Leiter beißt trotzdem.
jumps-chain = Alle Sprünge
jumps-chain-explained = Führt eine Leiter oder Schlange zur nächsten, nimmst du auch die.

rule-bump = Feld besetzt
bump-off = Feld teilen
bump-off-explained = Auf ein Feld passen beliebig viele Figuren.
bump-on = Rauswerfen
bump-on-explained = Landest du auf anderen Figuren, müssen sie zurück zum Start.

rule-finish = Ziel
finish-exact = Nur genau
finish-exact-explained = Der Wurf ins Ziel muss passen: Ist er zu hoch, bleibst du stehen.
finish-bounce = Abprallen
finish-bounce-explained = Würfelst du zu viel, gehst du den Rest vom Ziel aus zurück.
finish-pass = Auch mit mehr
finish-pass-explained = Wer das Ziel erreicht oder darüber hinauszieht, gewinnt.

rule-real-die = Wer würfelt
real-die-off = Das Spiel
real-die-off-explained = Gewürfelt wird auf dem Bildschirm.
real-die-on = Wir selbst
real-die-on-explained = Wirf einen echten Würfel und tipp an, was er zeigt.

rule-questions = Fragen
questions-off = Keine Fragen
ask-turn = In jedem Zug
ask-turn-explained = Richtige Antworten bringen Sterne. Fünf ergeben ein Amulett gegen eine Schlange.
ask-jumps = Leiter oder Schlange
ask-jumps-explained = Wer richtig antwortet, klettert hoch oder entwischt der Schlange.

error-name-too-long = ein Name hat höchstens { $most } Zeichen
error-name-control = ein Name darf das Steuerzeichen { $character } nicht enthalten
error-face = ein Würfel zeigt 1 bis 6, nicht { $given }
error-columns = ein Brett hat { $fewest } bis { $most } Spalten, nicht { $given }
error-rows = ein Brett hat { $fewest } bis { $most } Reihen, nicht { $given }
error-too-few-cells = ein Brett hat mindestens { $fewest } Felder, und diese Spalten und Reihen ergeben nur { $given }
error-jump-off-board = der Sprung von { $from } auf { $to } verlässt das Brett mit den Feldern 1 bis { $last }
error-ladder-not-up = die Leiter von { $from } auf { $to } muss nach oben führen
error-snake-not-down = die Schlange von { $from } auf { $to } muss nach unten führen
error-shared-start = zwei Sprünge beginnen auf Feld { $cell }
error-on-last-cell = auf dem letzten Feld, { $last }, darf keine Schlange beginnen
error-last-cell = das letzte Feld muss in der obersten Reihe liegen, von { $fewest } bis { $most }, nicht { $given }
error-no-such-cell = das Brett hat kein Feld { $cell }, nur die Felder 1 bis { $last }
error-cell-taken = Feld { $cell } kann nur eines sein: Anfang einer Leiter oder Schlange, Aussetzen, Noch mal oder Ziel
error-words = der Text auf Feld { $cell } muss eine Zeile mit höchstens { $most } Zeichen sein
error-loop = die Sprünge auf den Feldern { $cells } führen endlos im Kreis
error-unfinishable = das Brett ist nicht zu schaffen: Von { $cells } aus ist das letzte Feld unerreichbar
error-game-over = das Spiel ist vorbei
error-choice-open = wähle erst einen der beiden Würfel
error-not-offered = kein Würfel mit einer { $face } steht zur Wahl
error-cannot-play-on = weiterspielen geht nur nach einem Sieg und nur einmal
error-no-such-counter = diese Figur kann gerade nicht ziehen
error-team-clash = im Teamspiel führt auch ein zu hoher Wurf ins Ziel, jeder Wurf startet, eine Sechs bringt nichts extra, niemand wird rausgeworfen, und es gibt nur einen Würfel
error-small-die-clash = der Miniwürfel hat keine Sechs, weder zum Starten noch für einen Extrawurf
error-seats = ein Spiel ist für 1 bis { $most } Personen, nicht { $given }
error-impossible = das Spiel widerspricht sich: { $detail }
error-impossible-positions = die Figuren können nicht dort stehen, wo sie stehen
error-impossible-turn = der laufende Zug ist so nicht möglich
error-impossible-moves = ein früherer Zug passt nicht zu Brett und Mitspielenden
error-odds-players = Chancen gibt es für 1 bis { $most } Personen, nicht { $given }
error-odds-off-board = Position { $cell } liegt nicht auf dem Brett, sein letztes Feld ist { $last }
error-odds-already-won = wer auf { $last } steht, dem letzten Feld, hat schon gewonnen
error-odds-stuck = eine Figur auf { $cell } kann stecken bleiben und nie ins Ziel kommen
error-odds-team = Chancen gibt es für ein Rennen, nicht für --team, wo alles davon abhängt, welche Figur gewählt wird
error-odds-no-games = eine Simulation braucht mindestens ein Spiel
error-odds-too-long = Spiele auf diesem Brett dauern mit diesen Regeln zu lange für eine Simulation
error-turns-out-of-reach =
    { $turns ->
        [one] ein Schnitt von { $turns } Zug ist auf einem Brett von { $columns } x { $rows } nicht erreichbar; üblich sind dort etwa { $usual }
       *[other] ein Schnitt von { $turns } Zügen ist auf einem Brett von { $columns } x { $rows } nicht erreichbar; üblich sind dort etwa { $usual }
    }

disk-no-file = die Datei oder den Ordner gibt es nicht
disk-folder-in-the-way = dort liegt ein Ordner, keine Datei
disk-file-in-the-way = eine Datei ist einem Ordner im Weg
disk-pipe-in-the-way = dort liegt eine Pipe oder ein Gerät, keine Datei
disk-bad-name = der Name ist zu lang oder nicht erlaubt
disk-in-use = ein anderes Programm greift darauf zu
disk-full = der Datenträger ist voll
disk-read-only = der Datenträger ist schreibgeschützt
disk-denied = der Zugriff wird verweigert

notice-name-too-long = Ein Name hat höchstens { $most } Zeichen.
notice-name-control = Ein Name darf das Steuerzeichen { $character } nicht enthalten.
notice-seats = Ein Spiel ist für 1 bis { $most } Personen, nicht { $given }.
notice-loop = Die Sprünge auf den Feldern { $cells } führen endlos im Kreis.
notice-unfinishable = Das Brett ist nicht zu schaffen: Von { $cells } aus ist das letzte Feld unerreichbar.
notice-impossible = Das Spiel widerspricht sich: { $detail }.

notice-cannot-save = Speichern in { $folder } geht nicht: { $reason }. Du kannst spielen, aber das Spiel geht vielleicht verloren.
notice-cannot-read = { $path } lässt sich nicht lesen: { $reason }.
notice-not-saved = Bis das behoben ist, wird das Spiel nicht gespeichert. Du kannst trotzdem spielen.
notice-locked-out = Ein anderes Programm, vielleicht eine angehaltene Kopie dieses Spiels, hält die Sperre { $file }. Du kannst trotzdem spielen: Spiele und Siege bleiben erhalten und kommen zu den anderen, sobald die Sperre frei ist.
notice-busy = Eine andere Kopie des Spiels benutzt gerade die gespeicherten Dateien. Schließe sie und versuch es noch einmal.
notice-no-lock = { $file } lässt sich nicht sperren: { $reason }. Du kannst spielen, aber öffne das Spiel nicht mehrmals zugleich.
notice-board-left-out = Ein Brett wurde ausgelassen. { $mistake }
notice-old-questions = Es bleibt bei den Fragen vom letzten Mal. { $mistake }
notice-questions-lost = Die Kopie der Fragen aus { $file } ist verloren, darum geht das Spiel ohne sie weiter.
notice-bad-picture = Das Bild { $file } lässt sich nicht zeigen: { $reason }. Das Brett wird stattdessen gezeichnet.

backup-title = Sicherung
backup-hint = Eine Datei enthält deine Bretter, Fotos, Spiele, Fragen und Sticker. Lade sie in jeder anderen Kopie des Spiels: Sie fügt nur hinzu und überschreibt nichts.
backup-may-be-cleared = Dieser Browser kann deine Bretter und Sticker löschen, so wie Safari nach einer Woche Pause.
backup-is-in-the-menu = Bewahre sie mit „Sicherung“ im Menü auf.
backup-save = Speichern
backup-restore = Laden
backup-saved = Sicherung gespeichert als { $file }
backup-no-dialog = Dieser Computer hat keine Dateiauswahl. Zieh die Sicherung auf dieses Fenster.
backup-written = Die Sicherung { $file } enthält: { $things }.
backup-written-empty = Die Sicherung { $file } ist leer: Hier wurde noch nichts gespeichert.
backup-restored = Aus der Sicherung hinzugefügt: { $things }.
backup-nothing-new = Alles aus der Sicherung ist schon hier.
backup-boards =
    { $count ->
        [one] { $count } Brett
       *[other] { $count } Bretter
    }
backup-deleted-boards =
    { $count ->
        [one] { $count } gelöschtes Brett
       *[other] { $count } gelöschte Bretter
    }
backup-photos =
    { $count ->
        [one] { $count } Foto
       *[other] { $count } Fotos
    }
backup-players =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
backup-games =
    { $count ->
        [one] { $count } offenes Spiel
       *[other] { $count } offene Spiele
    }
backup-finished-games =
    { $count ->
        [one] { $count } beendetes Spiel
       *[other] { $count } beendete Spiele
    }
backup-answers =
    { $count ->
        [one] { $count } Antwort
       *[other] { $count } Antworten
    }
backup-questions =
    { $count ->
        [one] { $count } Fragensammlung
       *[other] { $count } Fragensammlungen
    }
backup-translations =
    { $count ->
        [one] { $count } Übersetzung
       *[other] { $count } Übersetzungen
    }
backup-settings = die Optionen
backup-refused = { $file } lässt sich nicht laden: { $reason }. Nichts wurde geändert.
backup-not-written = Die Sicherung { $file } lässt sich nicht speichern: { $reason }.
backup-left-out = { $file } fehlt in der Sicherung: { $reason }.
backup-not-one = die Datei ist keine Sicherung dieses Spiels
backup-damaged = die Datei ist beschädigt oder unvollständig
backup-newer = die Datei stammt aus einer neueren Version des Spiels
backup-too-large = eine Sicherung darf höchstens { $megabytes } MB (auch entpackt) und { $files } Dateien haben
backup-in-the-way = eine andere Datei heißt schon so
backup-would-empty = hier gibt es nichts zu sichern, und eine frühere Sicherung heißt schon so
backup-file-missing = darin fehlt { $name }
backup-file-foreign = darin liegt { $name }, was nicht in eine Sicherung gehört
backup-file-too-large = { $name } darin ist größer als { $megabytes } MB
backup-file-damaged = { $name } darin lässt sich nicht lesen ({ $detail })
backup-other-translation = Die Übersetzung in der Sicherung ist anders als deine, die weiter gilt. Die andere liegt jetzt unter { $file }

stored-set-aside = { $complaint } Die Datei wurde beiseitegelegt als { $file }
stored-left-alone = { $complaint } Die Datei liegt unverändert unter { $file }
stored-game-damaged = Ein gespeichertes Spiel ist beschädigt ({ $detail }).
stored-game-newer = Ein gespeichertes Spiel stammt aus einer neueren Version.
stored-settings-damaged = Die Datei mit den Optionen ist beschädigt ({ $detail }).
stored-settings-newer = Die Datei mit den Optionen stammt aus einer neueren Version des Spiels.
stored-answers-damaged = Die Antworten eines Spiels sind beschädigt ({ $detail }).
stored-answers-newer = Die Antworten eines Spiels stammen aus einer neueren Version des Spiels.
stored-questions-damaged = Eine gespeicherte Kopie von Fragen ist beschädigt ({ $detail }).
stored-questions-newer = Eine gespeicherte Kopie von Fragen stammt aus einer neueren Version des Spiels.
stored-draft-damaged = Ein unfertiges Brett ist beschädigt ({ $detail }).
stored-draft-newer = Ein unfertiges Brett stammt aus einer neueren Version des Spiels.
stored-players-damaged = Die Liste der Personen ist beschädigt ({ $detail }).
stored-players-newer = Die Liste der Personen stammt aus einer neueren Version.
stored-history-damaged = Die Liste der beendeten Spiele ist beschädigt ({ $detail }).
stored-history-newer = Die Liste der beendeten Spiele stammt aus einer neueren Version.
stored-settings-misread =
    { $count ->
        [one] Die Option { $keys } in { $file } wurde nicht verstanden und hat darum ihren üblichen Wert.
       *[other] Die Optionen { $keys } in { $file } wurden nicht verstanden und haben darum ihre üblichen Werte.
    }
stored-bad-quiz = die Fragen passen nicht zu den Zügen und den Mitspielenden
stored-bad-margin = der Bildrand liegt außerhalb des erlaubten Bereichs

picture-damaged = es ist beschädigt
picture-not-a-file = es ist keine Datei
picture-unknown-format = es ist kein PNG- oder JPEG-Bild
picture-too-many-bytes = es ist größer als { $megabytes } MB
picture-too-many-pixels = es hat über { $megapixels } Megapixel
picture-not-printed = das Bild { $file } lässt sich nicht drucken: { $reason }
picture-not-opened = { $file } lässt sich nicht öffnen: { $reason }

board-fault = { $file }: { $reason }
board-fault-on-line = { $file }:{ $line }: { $reason }
board-unknown = kein Brett und keine Datei heißt so; `snl board list` zeigt die Bretter
board-misspelt = kein Brett und keine Datei heißt so; meinst du `{ $meant }`?
board-is-a-mode = kein Brett und keine Datei heißt so; Zufall ist ein Modus, nimm also --mode shuffle
board-is-a-folder = das ist ein Ordner, keine Brettdatei
board-is-a-picture = das ist ein Bild; öffne es unter „Brett bauen“ oder nenne es in einer Brettdatei, etwa picture = "scan.jpg"
board-too-large = die Datei ist größer als { $megabytes } MB, zu groß für eine Brettdatei
board-not-plain-text = eine Brettdatei muss als reiner Text gespeichert sein, oder aus einem Tabellenprogramm als CSV. UTF-16 geht nur mit BOM
board-empty = die Datei ist leer; ein Brett braucht eine Zeile wie ladders = [[4, 14]]
board-newer = dieses Brett braucht eine neuere Version des Spiels
board-syntax = `{ $written }` ist nicht lesbar. Eine Zeile eines Bretts sieht so aus: ladders = 3-11, 8-20
board-bad-json = `{ $written }` ist nicht lesbar: Ein Anführungszeichen, ein Komma oder eine Klammer fehlt oder ist zu viel. Ein Brett in JSON sieht so aus: {"{"}"ladders": {"{"}"4": 25{"}"}, "snakes": {"{"}"40": 3{"}}"}
board-bad-row = jede Zeile braucht zwei Felder, von und nach, etwa 4,25, nicht { $written }
board-open-bracket = eine Klammer von `{ $key }` wird nie oder doppelt geschlossen. Eine Liste sieht so aus: ladders = [[3, 11], [8, 20]]
board-open-quote = in { $written } wird ein Anführungszeichen nie geschlossen. Text sieht so aus: name = "Unser Brett"
board-key-repeated = `{ $key }` kommt zweimal vor
board-bad-squares = `squares` ist die Nummer des letzten Feldes, etwa 18, nicht { $written }
board-bad-path = `path` ist "winding", oder "rows", wenn jede Reihe von links nach rechts läuft, nicht { $written }
board-bad-cells = `{ $key }` ist eine Liste von Feldern wie 7, 12, nicht { $written }
board-bad-words = unter [words] steht in jeder Zeile ein Feld mit seinem Text, etwa 5 = "vielleicht", nicht { $written }
board-words-twice = Feld { $cell } bekommt zweimal einen Text
board-has-no-size = { $fault }. Ein Brett hat 10 mal 10 Felder, außer seine Datei hat Zeilen wie columns = 12 und rows = 12
board-key-twice = `{ $key }` kommt zweimal vor, hier und in Zeile { $line }
board-key-misspelt = unbekannter Schlüssel `{ $key }`; meinst du `{ $meant }`?
board-key-unknown = unbekannter Schlüssel `{ $key }`; die Schlüssel sind { $keys }
board-name-too-long = der Name eines Bretts hat höchstens { $most } Zeichen
board-bad-name = `name` ist Text in Anführungszeichen, nicht { $written }
board-bad-side = `{ $key }` ist eine ganze Zahl von { $fewest } bis { $most }, nicht { $written }
board-bad-list = `{ $key }` ist eine Liste von Paaren wie [{ $example }], nicht { $written }
board-bad-pair = jeder Eintrag in `{ $key }` ist ein Paar wie { $example }, nicht { $written }
board-bad-cell = ein Feld ist eine der Zahlen auf dem Brett, nicht { $written }
board-bad-picture = `picture` ist ein Dateiname in Anführungszeichen, mit / nach jedem Ordner, nicht { $written }
board-bad-margin = `margin` ist ein Anteil des Bildes, von 0 bis unter 0.5, etwa 0.04, nicht { $written }
board-bad-theme = `theme` ist eines von { $themes }, in Anführungszeichen, nicht { $written }
board-bad-version = `version` ist eine ganze Zahl bis { $version }, nicht { $written }
board-shared-start = zwei Sprünge beginnen auf Feld { $cell }: einer zur { $first } in Zeile { $line } und hier einer zur { $second }
board-ladder-not-up = die Leiter von { $from } auf { $to } muss nach oben führen: Schreib ihren Fuß zuerst
board-snake-not-down = die Schlange von { $from } auf { $to } muss nach unten führen: Schreib ihren Kopf zuerst

stderr-error = Fehler: { $message }
stderr-warning = Warnung: { $message }
stderr-note = Hinweis: { $message }

flag-no-such-value = diesen Wert gibt es nicht
flag-bad-size = gib eine Breite und eine Höhe von 1 bis { $most } an, etwa 1280x800
flag-bad-turns = gib eine Zahl von Zügen über 0 an, etwa 30
flag-no-questions = es gibt keine Datei { $typed }, und { $part } ist weder dots, sums-10, sums-20, sums-100, minus-10, minus-20, minus-100, times-tables noch eine Reihe von 2 bis 12 wie in times-2,5,10 und divide-3,4. Verbinde mehrere mit +
flag-no-player = es gibt keine Person namens { $typed }
flag-clash = { $flag } passt nicht zu { $other }: { $reason }
flag-dice-too-high = --dice nennt eine { $face }, aber mit --die 3 zeigt der Würfel nur 1, 2 und 3
flag-no-save = es gibt kein gespeichertes Spiel zum Fortsetzen
flag-no-save-but-others = es gibt kein gespeichertes Spiel zum Fortsetzen; `snl games` zeigt die offenen Spiele
flag-no-game = es gibt kein Spiel { $number } zum Fortsetzen
flag-no-game-but-others = es gibt kein Spiel { $number } zum Fortsetzen; `snl games` zeigt die offenen Spiele
flag-positions-differ =
    { $given ->
        [one] --players ist { $players }, aber --at nennt { $given } Position
       *[other] --players ist { $players }, aber --at nennt { $given } Positionen
    }

ask-players = Wie viele spielen mit, 1 bis { $most }? [{ $usual }]
ask-name = Name für Person { $number }? [{ $usual }]
ask-die = Nimmst du die { $first } oder die { $second }? [{ $usual }]
ask-counter = Wer zieht? [{ $usual }]
ask-counter-unaided = Wer zieht?
ask-finish = Spiel jetzt abschließen, y (ja) oder n (nein)? [n]
ask-play-on-alone = Weiterspielen, bis alle im Ziel sind, y (ja) oder n (nein)? [n]
ask-play-on = Um die übrigen Plätze weiterspielen, y (ja) oder n (nein)? [n]
ask-roll = { $turn }. Drück Enter zum Würfeln.
ask-roll-with-keys = { $turn }. Drück Enter zum Würfeln { $keys }
ask-real-die = { $turn }. Was hast du gewürfelt?
ask-real-dice = { $turn }. Welche zwei Zahlen hast du gewürfelt?
ask-other-die = Und der andere Würfel?
ask-answer = Deine Antwort:
ask-choice = { $letter }) { $answer }
ask-with-keys = { $prompt } { $keys }
ask-roll-keys = (? Regeln, q Ende)
ask-roll-keys-and-finish = (? Regeln, f abschließen, q Ende)
ask-again = Hoppla, { $reason }.
ask-players-hint = gib eine Zahl von 1 bis { $most } ein
ask-yes-or-no-hint = gib y (ja) oder n (nein) ein
ask-die-hint = gib { $first } oder { $second } ein
ask-counter-hint = gib eine dieser Zahlen ein: { $numbers }
ask-answer-hint = gib eine der Antworten oder ihren Buchstaben ein
ask-real-die-hint = gib die Zahl auf deinem Würfel ein, von 1 bis { $most }
ask-real-dice-hint = gib die Zahlen auf deinen zwei Würfeln ein, je von 1 bis { $most }, etwa 2 3

snl-heading = { $title }: { $board }
snl-players = Es spielen: { $players }
snl-computer = { $name } (Computer)
snl-old-game-kept = Dein offenes Spiel ({ $standings }) bleibt erhalten: siehe `snl games`.
snl-game-facts =
    { $rolls ->
        [one] Das Spiel dauerte { $rolls } Wurf. Sein Spielcode war { $seed }.
       *[other] Das Spiel dauerte { $rolls } Würfe. Sein Spielcode war { $seed }.
    }
snl-playing-on = Die anderen spielen um ihre Plätze weiter.
snl-playing-on-alone = { $name } spielt weiter.
snl-next-turn-lost = Der nächste Zug fällt aus
snl-award = { $player }: { $title }! { $reason }.
snl-placed-award = { $place } { $award }
snl-goodbye = Tschüss!
snl-goodbye-saved = Das Spiel ist gespeichert. So geht es weiter: snl play --resume

grid-finish = ZIEL
grid-ladders = Leitern:
grid-snakes = Schlangen:
grid-jump = { $from } auf { $to }
grid-no-jumps = keine
grid-miss-turn = Aussetzen:
grid-roll-again = Noch mal:
grid-straight-rows = Jede Reihe läuft von links nach rechts.
grid-words = Texte:
grid-word = { $cell } { $words }

snl-board-with-seed = { $board }, Spielcode { $seed }
snl-board-size = { $columns } x { $rows }
snl-own-boards = Eigene Brettdateien gehören in { $folder }
snl-show =
    { $squares ->
        [one] { $board }: { $squares } Feld
       *[other] { $board }: { $squares } Felder
    }
snl-show-seeded =
    { $squares ->
        [one] { $board }: { $squares } Feld, Spielcode { $seed }
       *[other] { $board }: { $squares } Felder, Spielcode { $seed }
    }
snl-new-board-length = Wer allein spielt, braucht mit den klassischen Regeln im Schnitt { $turns } Züge.
snl-exported = { $file } geschrieben: { $board }
snl-export-bad-ending = { $file }: Der Name muss auf .svg, .png oder .pdf enden
snl-export-kit-is-pdf = { $file }: Ein ganzes Spiel hat mehrere Seiten, darum muss der Name auf .pdf enden
snl-export-over-picture = { $file } ist das Bild des Bretts; wähle einen anderen Namen
snl-export-no-folder = diesen Ordner gibt es nicht
snl-cannot-write = { $file } lässt sich nicht schreiben: { $detail }
snl-cannot-write-in = in { $folder } lässt sich nicht schreiben: { $detail }
snl-missed = { $question }   { $correction }
snl-questions =
    { $count ->
        [one] { $count } Frage
       *[other] { $count } Fragen
    }
snl-wrong-answers = nicht { $answers }
snl-no-games = Es gibt keine offenen Spiele.
snl-resume-one = So setzt du eines fort: snl play --resume N
snl-no-history = Es wurde noch kein Spiel zu Ende gespielt.
snl-stickers = Sticker von { $name }: { $stickers }
snl-sticker =
    { $count ->
        [1] { $title }
       *[other] { $title } x { $count }
    }

column-board-name = Name
column-size = Größe
column-ladders = Leitern
column-snakes = Schlangen
column-played = Zuletzt
column-board = Brett
column-players = Personen
column-name = Name
column-wins = Siege
column-team-wins = Teamsiege
column-games = Spiele

odds-from-start = { $board }: Züge für eine Person allein, vom Start aus
odds-from-square = { $board }: Züge für eine Person allein, von Feld { $cell } aus
odds-mean = Mittelwert
odds-spread = Streuung
odds-deviation = { $turns } (Standardabweichung)
odds-median = Median
odds-shortest = Minimum
odds-chart =
    { $turns ->
        [1] Chance, ins Ziel zu kommen, je Zug
       *[other] Chance, ins Ziel zu kommen, je { $turns } Züge
    }
odds-chart-axis = Zug
odds-win-exact = Siegchance (genau)
odds-win-estimated = Siegchance (geschätzt, mit einem Standardfehler von { $percent } %)
odds-player = Person { $number } auf { $cell }

simulate-progress =
    { $games ->
        [one] { $played } von { $total } Spiel, noch { $time }
       *[other] { $played } von { $total } Spielen, noch { $time }
    }
simulate-games = Spiele gesamt
simulate-mean = Züge zum Sieg im Schnitt
simulate-wins = Siege
simulate-player = Person { $number }

session-out-of-step = ein Zug passt nicht zu den vorigen

art-start = START
art-finish = ZIEL
art-logo-left = Schlangen
art-logo-between = &
art-logo-right = Leitern
art-not-drawn = das Brett ließ sich nicht zeichnen: { $cause }
art-no-area = es hat keine Fläche
art-no-font = Im Druck fehlt, was keine Schrift auf diesem Computer hat: { $letters }
kit-start = Alle starten neben dem Brett. Mit einer 1 kommst du also auf Feld 1.
kit-counters = Figuren
kit-counters-how = Schneide an den durchgezogenen Linien, falte an den gestrichelten. Klebe die Laschen als Fuß aufeinander.
kit-dice =
    { $count ->
        [one] Der Würfel
       *[other] Die Würfel
    }
kit-dice-how = Schneide und falte genauso, die Punkte nach außen. Klebe jede Lasche innen an die Nachbarseite.
kit-day = Der Tag
kit-day-how = Nehmt die Leiste für eure Personenzahl und hakt pro Wurf einen Kreis ab. Ist nur noch der Mond übrig, wird es Nacht.
kit-day-length =
    { $players } Personen: { $rolls ->
        [one] { $rolls } Wurf
       *[other] { $rolls } Würfe
    }

counter-fox = Fuchs
counter-frog = Frosch
counter-chick = Küken
counter-bunny = Hase
counter-cat = Katze
counter-robot = Roboter
theme-name =
    { $id ->
        [garden] Garten
        [night] Nacht
        [meadow] Wiese
        [jungle] Urwald
        [sea] Im Meer
        [space] Weltall
        [contrast] Viel Kontrast
        [contrast-dark] Viel Kontrast, dunkel
       *[other] { $id }
    }
theme-unknown = die Welt { $typed } gibt es nicht; zur Wahl stehen { $themes }

ui-close = Schließen
ui-previous-page = Seite zurück
ui-next-page = Seite vor
ui-page = { $page } von { $pages }
ui-setting = { $title }: { $value }
ui-cut-short = { $start }…

setup-players = Personen
setup-player-count =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
setup-name-of = Person { $number }: Name
setup-counter-of = Person { $number }: Figur
setup-played-by-computer = { $counter }, vom Computer gespielt
setup-person = Mensch
setup-computer = Computer
setup-moving = Wie ziehst du?
setup-computer-moves = Der Computer würfelt und zieht von selbst.
setup-watch = Zusehen
setup-hop = Selbst hüpfen
setup-point = Wo lande ich?
setup-questions-all = Alle
setup-questions-of = Fragen für { $name }
setup-example-questions = Beispieldatei
setup-open-questions = Datei öffnen
setup-question-files = Tabellen und Fragenlisten
setup-own-questions = Eigene
setup-questions-no-dialog = Die Dateiauswahl ließ sich nicht öffnen. Zieh die Datei auf dieses Fenster oder starte das Spiel mit --questions DATEI.
setup-questions-read =
    { $count ->
        [one] Das nächste Spiel stellt die Frage aus { $file }
       *[other] Das nächste Spiel stellt die { $count } Fragen aus { $file }
    }
setup-write-name = Name
setup-computer-joins = Der Computer spielt mit dir
setup-computers-level = Computer
setup-choose-counter = Wer willst du sein?
setup-preview = Das Brett für dieses Spiel
setup-boards = Bretter
setup-shuffle-again = Neu mischen
setup-house-rules = Hausregeln
setup-rule-and-more = { $rule } +{ $more }
setup-learn = Lernen
setup-rules-hint = Tipp eine Regel an, um sie zu ändern.
setup-start = Los geht’s
setup-continue = Weiter
setup-new-game = Neues Spiel
setup-last-game = Zuletzt:
setup-game-waits = { $board }: Dein Spiel wartet
setup-length-seconds = { $board }: unter 1 Minute
setup-length-minutes =
    { $minutes ->
        [one] { $board }: etwa { $minutes } Minute
       *[other] { $board }: etwa { $minutes } Minuten
    }
setup-length-hours =
    { $hours ->
        [one] { $board }: etwa { $hours } Stunde
       *[other] { $board }: etwa { $hours } Stunden
    }
setup-length-days = { $board }: dauert Tage
setup-length-endless = { $board }: mit diesen Regeln nicht zu schaffen

boards-title = Bretter: { $board }
boards-surprise-me = Zauberbox
boards-surprise-note = Frisch gezaubert
boards-bedtime = Gute Nacht
boards-bedtime-note = Teamspiel
boards-note = { $length } · { $suits }
boards-minutes = { $minutes } Min.
boards-very-long = Ewig
boards-short = Kurz
boards-medium = Mittel
boards-long = Lang
boards-open = Datei öffnen
boards-files = Brettdateien
boards-add-your-own = Deine Bretter liegen in { $folder }
boards-no-dialog = Dieser Computer hat keine Dateiauswahl. Leg die Brettdatei in { $folder }
boards-added = Das Brett { $board } ist hinzugefügt und fürs nächste Spiel gewählt.
boards-make = Brett bauen
boards-make-note = Selbst malen
boards-unfinished = Unfertig
boards-change = Ändern
boards-change-board = { $board } ändern
boards-more = Mehr
boards-keep = Brett behalten
boards-kept = { $board } gehört jetzt zu deinen Brettern.
boards-save-copy = Kopie sichern
boards-copy-saved = Kopie gesichert als { $file }
boards-no-save-dialog = Dieser Computer hat keinen Dialog zum Speichern. Die Kopie ist darum { $file }
boards-delete = Löschen
boards-deleted = { $board } ist gelöscht. Zurückholen geht über Bretter, Mehr, Papierkorb.
boards-changes-deleted = Deine Änderungen sind gelöscht. { $board } ist wie vorher.
boards-deleted-title = Papierkorb
boards-none-deleted = Kein Brett wurde gelöscht.
boards-bring-back = Zurückholen
boards-bring-back-board = { $board } zurückholen

editor-board = Das Brett
editor-name = Brettname
editor-words-on = Text auf Feld { $cell }
editor-words-hint = Dein Text
editor-tools = Werkzeug
editor-jumps = Malen
editor-miss-turn = Aussetzen
editor-roll-again = Noch mal
editor-words = Text
editor-rub-out = Radieren
editor-size = Größe
editor-world = Welt
editor-photo = Foto
editor-delete-changes = Änderungen löschen
editor-undo = Zurück
editor-redo = Vor
editor-done = Fertig
editor-ok = OK
editor-columns = Breite
editor-rows = Höhe
editor-last-square = Letztes Feld
editor-path = Reihen
editor-winding = Im Zickzack
editor-straight = Gerade Reihen
editor-fewer = { $what }: weniger
editor-more = { $what }: mehr
editor-turn-grid = Drehen
editor-other-photo = Anderes Foto
editor-no-photo = Kein Foto
editor-open-photo = Öffne ein Foto deines Bretts
editor-photo-files = Fotos
editor-photo-no-dialog = Dieser Computer hat keine Dateiauswahl. Zieh das Foto auf dieses Fenster.
editor-hint-jumps = Hochziehen: Leiter. Runterziehen: Schlange. Enden kannst du verschieben.
editor-hint-photo-jumps = Zieh jede Leiter vom Fuß aus nach und jede Schlange vom Kopf aus.
editor-hint-second-square = Wähle das andere Feld. Schlangen dürfen zum START.
editor-hint-moving = Wohin soll dieses Ende?
editor-hint-miss-turn = Tipp ein Feld an. Wer dort landet, setzt aus.
editor-hint-roll-again = Tipp ein Feld an. Wer dort landet, darf noch mal.
editor-hint-words = Tipp ein Feld an und schreib darauf.
editor-hint-rub-out = Tipp an, was weg soll.
editor-hint-size = Was hinter dem letzten Feld liegt, fällt weg.
editor-hint-world = Wähle die Welt für dein Brett.
editor-hint-world-overruled = Du siehst die Welt, wenn in den Optionen „Vom Brett“ gewählt ist.
editor-hint-line-up = Zieh die Ringe auf die Ecken deiner Felder. Dreh, bis die 1 auf dem ersten Feld liegt.
editor-last-is-finish = Das letzte Feld ist das Ziel. Dort kann nichts beginnen.
editor-blocked = An den markierten Feldern ist Schluss. Verschieb oder lösch eine Schlange.
editor-loop = Die markierten Sprünge führen endlos im Kreis. Verschieb oder lösch einen.
editor-a-game = Ein Spiel
editor-unplayable = Noch nicht spielbar
editor-kept-unfinished = { $board } ist noch nicht spielbar und wartet unter „Bretter“ als „Unfertig“.
editor-square = { $cell }: { $things }
editor-start = Start
editor-corner = Ecke { $number } von 4

keys-letters =
    abcdefghijklmnopqrstuvwxyzäöüß-
    àáâãäåæçèéêëìíîïñòóôõöøùúüýÿœß
    1234567890'.!&čćđěğłńřśšşžż
keys-erase = Löschen
keys-shift = Großbuchstabe
keys-more = Mehr Zeichen
keys-space = Lücke
keys-done = Fertig

play-get-ready = Auf geht’s!
play-goal = Wer ist zuerst auf der { $last }?
play-goal-of-the-rest = Wer schafft es jetzt zur { $last }?
play-goal-of-one = Weiter geht’s zur { $last }!
play-roll = Würfeln
play-enter-roll =
    { $dice ->
        [one] Wirf den Würfel
       *[other] Wirf die Würfel
    }
play-rolled-face = Ich habe eine { $face }
play-confirm-face = { $face } vor
play-confirm-faces = { $first } und { $second }
play-hop-to = Hüpf auf { $cell }
play-land-on = Lande auf { $cell }
play-help-me = Hilf mir
play-rolling = { $name } würfelt…
play-pick-a-die = Würfel wählen
play-die = Würfel
play-first-die = Würfel 1
play-second-die = Würfel 2
play-option = { $die }: { $outlook }
play-lead-in = { $roll }{"  ·  "}{ $cause }
play-chance = { $percent } %
play-chance-estimated = ~{ $percent } %
play-chance-tiny = <1 %
play-chance-huge = >99 %
play-well-done = Prima, { $name }!
play-well-done-all = Prima, ihr alle!
play-to-the-party = Auf zur Party!
play-old-game-kept = Dein angefangenes Spiel wartet im Menü unter „Offene Spiele“.

won-play-again = Noch mal
won-change-players = Wer spielt?
won-keep-playing = Weiterspielen
won-place = { $name }: { $place } Platz
won-award = { $name }: { $award }. { $reason }
won-story = Verlauf
won-new = Neu!
won-gift = { $name } hat etwas Neues zum Anziehen: { $things }.
story-title = So lief das Spiel
story-working = Wird berechnet…
story-chances = Siegchance vom ersten bis zum letzten Wurf
story-turning-point =
    { $deed ->
        [ladder] Wendepunkt: Bei Wurf { $roll } kletterte { $name } von { $from } auf { $to }, und die Chance für { $winner } sprang von { $before } auf { $after }.
        [snake] Wendepunkt: Bei Wurf { $roll } rutschte { $name } von { $from } auf { $to }, und die Chance für { $winner } sprang von { $before } auf { $after }.
        [stay] Wendepunkt: Bei Wurf { $roll } blieb { $name } auf { $to }, und die Chance für { $winner } sprang von { $before } auf { $after }.
       *[walk] Wendepunkt: Bei Wurf { $roll } zog { $name } von { $from } auf { $to }, und die Chance für { $winner } sprang von { $before } auf { $after }.
    }
story-start = Start
story-roll = Wurf { $roll }
story-luck-caption = Leitern und Bisse
story-luck =
    { $name }: { $ladders ->
        [one] { $ladders } Leiter
       *[other] { $ladders } Leitern
    }, { $bites ->
        [one] { $bites } Biss
       *[other] { $bites } Bisse
    }
story-face =
    { $times ->
        [one] Die { $face } fiel einmal
       *[other] Die { $face } fiel { $times }-mal
    }
story-rolled = Würfe
story-fair-die = Fair wäre: je { $each }
story-replay = Spielcode { $seed }
story-replay-with-dice = Spielcode { $seed }, nach vorgegebenen Würfen

menu-title = Menü
menu-resume = Weiter
menu-voice = Stimme
menu-say-again = Noch mal sagen
menu-restart = Neustart
menu-finish = Abschließen
menu-finish-title = Spiel jetzt abschließen?
menu-finish-body = Alle werden von ihrem Feld zur Party abgeholt.
menu-quit = Ende
menu-quit-title = Spiel beenden?
menu-game-is-saved = Das Spiel ist gespeichert. Du kannst später weiterspielen.
menu-nothing-lost = Nichts geht verloren.
menu-confirm-title = Neues Spiel starten?
menu-confirm-body = Das letzte Spiel ist noch nicht zu Ende. Es wartet im Menü unter „Offene Spiele“.
menu-confirm-yes = Neu starten
menu-confirm-no = Zurück
menu-how-to-play = So geht’s
menu-controls = Drück auf „Würfeln“, den Würfel, die Leertaste oder A am Gamepad.
menu-controls-two-dice = Drück auf „Würfeln“, die Leertaste oder A am Gamepad. Tipp dann einen Würfel oder sein Feld an oder gib seine Zahl ein.
menu-controls-team = Drück auf „Würfeln“, die Leertaste oder A am Gamepad. Tipp dann eine Figur oder ihr Feld an.

settings-title = Optionen
settings-theme = Welt
settings-boards-world = Vom Brett
settings-speed = Tempo
settings-relaxed = Ruhig
settings-normal = Normal
settings-fast = Flott
settings-instant = Sofort
settings-sound = Ton
settings-music = Musik
settings-mute = Stumm
settings-quieter = Leiser
settings-louder = Lauter
settings-volume = Lautstärke { $percent } %
settings-reduced-motion = Wenig Bewegung
settings-show-chances = Siegchancen
settings-full-screen = Vollbild
access-title = Leichter bedienen
access-seeing = Sehen
access-pressing = Drücken
access-hearing = Hören
access-contrast = Viel Kontrast
access-contrast-dark = Dunkler Kontrast
access-close-view = Nahansicht
access-text-size = Textgröße
access-text-percent = Text { $percent } %
access-one-switch = Ein Schalter
access-two-switches = Zwei Schalter
access-one-switch-explained = Die Optionen leuchten nacheinander auf. Jede Taste, jeder Knopf und jedes Tippen wählt, was leuchtet.
access-two-switches-explained = Leertaste oder Tippen links lässt die nächste Option leuchten. Enter oder Tippen rechts wählt sie.
access-pace = Zeit zum Wählen
access-seconds =
    { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
access-effects = Effekte
access-less = { $what }: weniger
access-more = { $what }: mehr
settings-on = An
settings-off = Aus

records-looking = Suche…
records-wins =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    } in { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spielen
    }
records-team-wins =
    { $wins ->
        [one] { $wins } Teamsieg
       *[other] { $wins } Teamsiege
    }
records-sticker =
    { $times ->
        [one] { $award }
       *[other] { $award }, { $times }-mal
    }
records-earlier = Offene Spiele
records-no-earlier = Spiele, die du nicht zu Ende spielst, warten hier auf dich.
records-game = { $board }, { $age }
records-continue-game = Weiter mit Spiel { $number }
records-delete-game = Spiel { $number } löschen
records-delete-title = Dieses Spiel löschen?

print-title = Drucken
print-kit = Ganzes Spiel
print-board-only = Nur Brett
print-what = Was drucken?
print-paper = Papier
print-paper-name =
    { $id ->
        [a3] A3
        [letter] Letter
       *[a4] A4
    }
print-low-ink = Sparsam
print-kit-hint = Das PDF enthält Brett, Figuren zum Ausschneiden, Faltwürfel und Regeln.
print-board-hint = Speichere das Brett, um es zu drucken und auf Papier zu spielen.
print-saved = Gespeichert als { $file }
print-open = Öffnen
print-not-opened = Kein Programm auf diesem Computer konnte { $file } öffnen
print-not-drawn = Nichts wurde gespeichert: { $cause }
print-failed = Das Brett lässt sich nicht in { $folder } speichern: { $cause }

crash-no-display = es gibt keinen Bildschirm für ein Fenster; `snl play` startet dasselbe Spiel im Terminal
crash-no-graphics = es gibt keine nutzbare Grafik: Das Fenster braucht einen Treiber für Vulkan, DirectX 12 oder Metal; `snl play` startet dasselbe Spiel im Terminal
crash-logged = Das Spiel ist leider abgestürzt. Dein Spielstand ist gespeichert: Starte neu und drück auf „Weiter“. Die Einzelheiten stehen in { $log }
crash-not-logged = Das Spiel ist leider abgestürzt. In den Datenordner lässt sich nicht schreiben, darum gibt es kein Protokoll, und der Spielstand ist vielleicht nicht gespeichert.
crash-last-time = Das Spiel ist beim letzten Mal abgestürzt. Dein Spielstand wurde gespeichert. Die Einzelheiten stehen in { $log }
crash-started-again = Die Grafik wurde neu gestartet. Das Spiel geht an derselben Stelle weiter.

share-title = Teilen
share-hint = Scanne den Code oder verschick den Link. Beide enthalten das ganze Brett.
share-too-long = Dieses Brett ist zu lang für einen Code. Verschick stattdessen den Link.
share-photo-stays = Das Foto ist nicht dabei.
share-needs-site = Gib für einen Link die Adresse ein, unter der das Spiel im Internet steht.
share-site = Webadresse des Spiels
share-copy = Link kopieren
share-copied = Der Link ist kopiert.
share-not-copied = Der Link ließ sich nicht kopieren.
link-paste = Link einfügen
link-none = Es gibt keinen Link zu einem Brett zum Einfügen. Kopiere zuerst einen.
link-damaged = Dieser Link ist beschädigt oder unvollständig, sein Brett lässt sich nicht öffnen. Bitte noch einmal darum.
link-too-long = Dieser Link ist zu lang für ein Brett.
link-bad-board = Das Brett in diesem Link ist nicht brauchbar: { $reason }
link-not-made = Dieses Brett ist noch nicht spielbar und hat darum keinen Link: { $reason }

browser-cannot-save = Der Speicher des Browsers ist voll oder abgeschaltet. Du kannst weiterspielen, aber der Spielstand bleibt vielleicht nicht erhalten.
browser-keeps-boards = Deine Bretter liegen in diesem Browser. Sichere eine Kopie, um eines woanders aufzubewahren.
page-loading = Das Spiel wird geladen
page-needs-webgl = Dieser Browser kann das Spiel nicht zeigen, weil WebGL 2 fehlt oder abgeschaltet ist. Versuch einen neueren Browser oder schalte seine Grafikbeschleunigung ein.
page-not-loaded = Das Spiel ließ sich nicht laden. Prüfe die Verbindung oder versuch einen neueren Browser.
page-stopped = Das Spiel ist leider abgestürzt. Starte neu, um weiterzuspielen.
page-again = Neu starten

room-update-game = dieses Spiel ist älter als der Server: Aktualisiere das Spiel auf diesem Gerät
room-update-server = der Server ist älter als dieses Spiel: Wer ihn betreibt, sollte ihn aktualisieren
room-bad-message = dieses Gerät und der Server haben sich nicht verstanden
room-too-large = das Brett ist zu groß für einen Raum, der { $most } kB fasst
room-too-fast = zu viele Versuche: Warte kurz und versuch es noch einmal
room-too-many-rooms = der Server hat keinen Platz für einen weiteren Raum
room-too-many-connections = der Server hat gerade zu viele Verbindungen
room-cannot-store = der Server kann das Spiel nicht speichern
room-damaged = der Server kann die Datei dieses Raums nicht lesen
room-not-your-server = nur der Computer, von dem diese Seite kommt, kann dort einen Raum öffnen
room-seat-in-use = auf diesem Platz spielt schon jemand
room-seat-moved = dein Platz wurde an ein anderes Gerät vergeben
room-opened-elsewhere = dieses Spiel wurde in einem anderen Fenster geöffnet und geht dort weiter
room-unknown = diesen Raum gibt es nicht: Prüfe den Link oder bitte um einen neuen
room-full = es gibt nicht genug Plätze: Ein Raum hat { $most }
room-removed = du wurdest aus dem Raum entfernt
room-closed = der Raum wurde geschlossen
room-unplayable = mit diesem Brett, diesen Regeln und diesen Spielern lässt sich nicht spielen
room-not-allowed = das geht gerade nicht
room-unreachable = { $address } ist nicht erreichbar: { $reason }
room-no-answer = er antwortet nicht
room-no-network = dieser Computer ist in keinem Netzwerk
room-interrupted = { $reason }. Neuer Versuch.
room-back = die Verbindung ist wieder da
flag-room-rolls = in einem Raum würfelt nur der Server, deshalb geht { $flag } nicht
flag-bad-address = die Adresse eines Servers sieht aus wie https://example.org oder 192.168.1.5:8080
flag-bad-link = der Link eines Raums besteht aus einer Adresse, einem # und einem Code aus zwölf Zeichen
flag-bad-listen = gib eine Adresse aus Zahlen und einen Port an, etwa 127.0.0.1:8080
serve-cannot-listen = auf { $address } lassen sich keine Verbindungen annehmen: { $reason }
serve-cannot-save = in { $folder } lassen sich keine Räume speichern: { $reason }
serve-folder-in-use = ein anderer Server benutzt die Räume in { $folder }
serve-not-a-site = { $folder } ist nicht der Ordner des Browserspiels: Dort fehlt index.html
room-invitation = Der Raum ist offen. So kommen die anderen dazu: snl play --join "{ $link }"
room-way-back = Dein Platz bleibt frei. So kommst du zurück: snl play --join "{ $link }"
room-empty = Noch hat niemand Platz genommen.
room-lobby = Wir warten auf den Start. Im Raum: { $players }
room-waiting = Wir warten auf { $name } …
room-away = Wir warten auf { $name } (nicht verbunden) …
room-keys-lobby = (s jetzt starten, r NAME entfernen, who wer ist da, door Tür, q Ende)
room-keys-away = (c der Computer springt ein, r NAME entfernen, who wer ist da, door Tür, f abschließen, q Ende)
room-keys-playing = (r NAME entfernen, who wer ist da, door Tür, f abschließen, q Ende)
room-keys-visitor = (g NAME zustimmen, r NAME wegschicken)
room-no-such-guest = Kein Gast heißt so.
ask-play-again = Noch einmal spielen, y (ja) oder n (nein)? [n]
serve-listening = Die Räume sind offen unter { $url }
serve-no-site = Dieser Server hat Räume, aber nicht das Browserspiel. Nur installierte Spiele können mitmachen.
serve-other-origin = Die Räume dieses Servers sind für fremde Websites geschlossen. Er lässt sich mit --allow-origin starten.

together-cannot = Zusammen spielen geht nicht: { $reason }.
together-title = Zusammen spielen
together-invite = Andere spielen am eigenen Handy, Tablet oder Computer bei dir mit.
together-join = Jemand hat dir den Link zu einem Spiel geschickt.
invite-title = Einladen
invite-opening = Ein Raum wird geöffnet …
invite-at-home = Scanne den Code mit einem Handy oder Tablet in diesem WLAN, oder öffne den Link.
invite-far = Scanne den Code oder verschick den Link.
invite-no-site = Nur installierte Spiele können mitmachen. Wähle dort „Zusammen spielen“, dann „Mitspielen“ und gib diesen Link ein.
invite-far-away = Weit weg …
server-title = Leute von weit weg einladen
server-hint = Ein Raum für Leute, die weit weg sind, liegt auf einem Server. Mit „snl serve“ kann jeder einen betreiben.
server-address = Adresse des Servers
server-at-home = Zu Hause
join-title = Mitspielen
join-hint = Füge den Link ein, den du bekommen hast, oder tippe ihn vom anderen Bildschirm ab.
join-hint-number = Gib für eine Klasse ihre Nummer ein.
join-hint-address = Gib für eine Klasse ihre Adresse und dann ihre Nummer ein.
join-link = Link oder Nummer
lobby-waiting = Gleich geht’s los …
lobby-connecting = Verbinden …
lobby-joined = { $name } ist dabei.
lobby-next-game = Du spielst im nächsten Spiel mit.
lobby-no-real-die = In einem Raum würfelt niemand mit einem echten Würfel.
lobby-only-watch = Nur zuschauen
lobby-away = { $name } ist nicht verbunden
lobby-stand-in = Computer spielt für { $name }
lobby-remove = Entfernen
lobby-remove-named = { $name } entfernen
lobby-remove-body = Ein laufendes Spiel spielt der Computer zu Ende.
lobby-leave = Verlassen
lobby-leave-title = Raum verlassen?
lobby-seat-kept = Dein Platz bleibt frei. Mit „Weiter“ kommst du zurück.
lobby-link-leads-back = Der Link führt zurück, solange der Raum offen ist.
lobby-ends-for-all = Das laufende Spiel endet für alle.
lobby-players-here = Hier spielen
lobby-close = Raum schließen
lobby-close-body = Der Raum schließt für alle.
lobby-stands-in = Der Computer spielt für { $name }
lobby-stood-in = Willkommen zurück! Der Computer hat so lange für dich gespielt.
lobby-computer-wins = Der Computer gewinnt für { $name }!
lobby-you-are-in-charge = Wer eingeladen hat, ist gerade weg. So lange bestimmst du.
lobby-full = Der Raum ist voll. Du schaust zu.
lobby-still-trying = Der Raum ist noch nicht erreichbar. Wir versuchen es weiter.
lobby-still-trying-at-home = Der Raum ist noch nicht erreichbar. Nimm dasselbe WLAN wie das Gerät, das einlädt, und erlaube auf Nachfrage das lokale Netzwerk.
invite-nobody-yet = Noch niemand da? Alle brauchen dieses WLAN, und die Firewall dieses Computers muss Port { $port } erlauben.
arrival-invited-by = { $name } lädt dich ein
arrival-invited = Du bist eingeladen
arrival-your-name = Dein Name
arrival-is-this-you = Hast du mitgespielt?
arrival-i-am = Ich bin { $name }
arrival-someone-else = Jemand anderes
arrival-asking = Wir fragen nach deinem Platz …
arrival-door-closed = Die Tür ist zu
arrival-knock = Anklopfen
arrival-waiting = Warte, bis du hereingelassen wirst …
visitors-title = Wer ist da
visitor-unnamed = Gast { $number }
visitor-asks-for-seat = { $name } möchte den Platz zurück
visitor-at-the-door = { $name } steht vor der Tür
visitor-watching = { $name } schaut zu
visitor-give-seat = Platz geben
visitor-give-seat-of = Platz von { $name } geben
visitor-let-in = Reinlassen
visitor-send-away = { $name } wegschicken
door-close = Tür schließen
door-open = Tür öffnen
door-is-open = Alle mit dem Link können hereinkommen.
door-is-closed = Die Tür ist zu. Wer neu kommt, wartet, bis du aufmachst.
react-title = Etwas sagen
react-hello = Hallo!
react-well-done = Prima!
react-uh-oh = Oje!
react-ha-ha = Haha!
react-said = { $name }: { $words }

sheet-title = Deine eigenen Fragen
sheet-invitation = Nimm, was du hast: eine Tabelle, ein Quiz für Kahoot, Blooket oder Wayground oder eine Wortliste. Du siehst vorher jede Frage.
sheet-paste = Zellen einfügen
sheet-nothing-to-paste = Es gibt nichts zum Einfügen. Kopiere zuerst die Zellen in deiner Tabelle.
sheet-check = Stimmen die abgehakten Antworten?
sheet-doubt = Bitte prüfen: { $cause }.
sheet-left-out-count = Zeilen, die nicht als Frage taugen und wegfallen: { $count }. Sie stehen hier zuerst.
sheet-code-page = Die Zeichen wurden als { $name } gelesen. Sehen sie falsch aus, speichere die Datei als CSV UTF-8.
sheet-left-out = Fällt weg, { $cause }
sheet-right = Richtig: { $answer }
sheet-use =
    { $count ->
        [one] { $count } Frage nutzen
       *[other] { $count } Fragen nutzen
    }
sheet-columns = Spalten
sheet-column = Spalte { $column }
sheet-sheet = Blatt
sheet-first-row = Erste Zeile

sheet-heading = Kopfzeile
sheet-role-question = Frage
sheet-role-answer = Richtige Antwort
sheet-role-wrong = Falsche Antwort
sheet-role-choice = Option
sheet-role-explanation = Erklärung
sheet-role-unused = Nicht genutzt

sheet-key-text = Die Antwort selbst
sheet-key-letter = Der Buchstabe einer Option
sheet-key-from-one = 1 ist die erste Option
sheet-key-from-zero = 0 ist die erste Option

class-no-such-number = keine Klasse hat gerade diese Nummer: Prüfe sie oder bitte die Lehrkraft, die Tür zu öffnen
class-too-many-numbers = aus diesem Netz kamen zu viele falsche Nummern: Scanne den Code oder warte drei Minuten
class-door-closed = die Tür der Klasse ist zu: Bitte die Lehrkraft, sie zu öffnen
class-full = die Klasse ist voll: Sie fasst { $devices } Geräte und { $children } Kinder
class-finished = die Lektion ist zu Ende
class-removed = die Lehrkraft hat dich aus der Klasse entfernt
class-no-questions = eine Lektion braucht Fragen
class-bad-name = ein Name braucht 1 bis { $most } Buchstaben
class-name-taken = ein anderes Kind heißt schon so
class-needs-names = in einer Klasse spielen nur Personen: Gib den Namen jedes Kindes mit --player an
class-report-not-written = { $file } lässt sich nicht schreiben: { $reason }
class-invitation =
    Die Klasse ist offen. Die Kinder öffnen { $link }
    oder geben die Adresse { $address } und die Nummer { $number } ein.
class-keys = (table Tabelle, pause Pause, door Tür, easier NAME leichter, rename NAME NEU umbenennen, remove NAME entfernen, f abschließen)
class-joined = { $name } ist dabei.
class-no-such-child = Kein Kind heißt so.
class-gets-easier = { $name } bekommt leichtere Fragen.
class-gets-usual = { $name } bekommt die üblichen Fragen.
class-door-is-open = Die Tür ist offen.
class-door-is-closed = Die Tür ist zu.
class-is-paused = Die Lektion ist angehalten.
class-resumed = Die Lektion geht weiter.
class-is-finished = Die Lektion ist zu Ende.
class-playing-offline = Das Spiel geht weiter, und die Antworten werden später gesendet: { $reason }
class-way-back = Die Klasse ist noch offen. Mit demselben Befehl kommst du zurück.
class-not-finished = der Server hat nicht erfahren, dass die Lektion zu Ende ist: Hol die letzten Antworten mit demselben Befehl ab
class-answers-missing = einige Geräte haben sich nicht rechtzeitig gemeldet, ihre letzten Antworten fehlen vielleicht
class-answers-unsent =
    { $count ->
        [one] { $count } Antwort wurde nicht gesendet: Sende sie mit demselben Befehl
       *[other] { $count } Antworten wurden nicht gesendet: Sende sie mit demselben Befehl
    }
class-mistake =
    { $count ->
        [1] { $given }
       *[other] { $given } ({ $count }-mal)
    }
class-most-missed = am häufigsten falsch
class-csv-name = Name
class-csv-mistakes = Fehler
class-csv-answer = Antwort
class-csv-all-right = Klasse richtig
class-csv-all-wrong = Klasse falsch
class-csv-all-mistakes = Fehler der Klasse
class-table-in-use = Diese Klasse ist in einem anderen Fenster geöffnet.
lesson-too-large = Diese Lektion ist zu groß für einen Link.
lesson-too-many-questions = Dieses Blatt ist zu lang für einen Link. Es hat { $count } Fragen, und ein Link reicht nur bis Frage { $most }.
lesson-link-damaged = Dieser Link ist beschädigt oder unvollständig, seine Lektion lässt sich nicht öffnen. Bitte noch einmal darum.
lesson-unplayable = Die Lektion in diesem Link lässt sich nicht spielen.
lesson-damaged = Eine Lektion ist beschädigt ({ $detail }).
lesson-newer = Eine Lektion stammt aus einer neueren Version des Spiels.
lesson-count =
    { $count ->
        [one] { $count } Lektion
       *[other] { $count } Lektionen
    }
lesson-opened = Das nächste Spiel ist diese Lektion: { $lesson }
lesson-share-hint = Scanne den Code oder verschick den Link. Beide enthalten Brett, Regeln und Fragen und melden niemandem etwas.
lesson-too-long-for-a-code = Diese Lektion ist zu lang für einen Code. Verschick stattdessen den Link.

class-title = Klasse
class-lesson = { $board }: { $questions }
class-explained = Jedes Tablet hat sein eigenes Spiel, und du bekommst eine Tabelle mit allen Antworten.
class-choose-questions = Wähle zuerst unter „Lernen“ dieselben Fragen für alle.
class-start = Starten
class-send-home = Für daheim
class-earlier-table = Tabelle zu { $lesson }, { $age }
class-earlier-lesson = Noch einmal: { $lesson }
class-delete = Löschen: { $what }
class-delete-title = Endgültig löschen?
class-cannot = Die Klasse hat ein Problem: { $reason }
class-how-to-join = Scanne den Code. Oder öffne diese Adresse und gib die Nummer unter „Zusammen spielen“, „Mitspielen“ ein.
class-how-to-join-installed = Wähle im installierten Spiel „Zusammen spielen“, dann „Mitspielen“ und gib diese Adresse und Nummer ein.
class-head-count =
    { $count ->
        [0] Noch ist niemand da
        [one] { $count } Kind
       *[other] { $count } Kinder
    }
class-right-answers =
    { $count ->
        [0] Klettert zusammen!
       *[other] { $count } richtig!
    }
class-goal-reached = Die Klasse hat das Schloss erreicht!
class-pause = Pause
class-children = Kinder
class-table = Tabelle
class-finish = Beenden
class-finish-title = Lektion beenden?
class-finish-body = Jedes Spiel endet mit seiner Party. Die Tabelle bleibt dir.
class-comes-back = Eine unfertige Lektion geht weiter, wenn du das Spiel wieder öffnest.
class-table-is-private = Die Tabelle zeigt die Fehler jedes Kindes. Achte darauf, dass die Klasse diesen Bildschirm nicht sieht.
class-show = Zeigen
class-by-child = Nach Kind
class-by-question = Nach Frage
class-no-answers = Es gibt noch keine Antworten.
class-reopen = Klasse für späte Antworten wieder öffnen
class-name = Vorname
class-easier = Leichtere Fragen
class-remove-body = Der Computer spielt das Spiel zu Ende. Die Antworten bleiben in der Tabelle.
class-how-many = Wie viele seid ihr?
class-type-names = Gib den Vornamen jedes Kindes ein.
class-listen = Hör jetzt deiner Lehrkraft zu
