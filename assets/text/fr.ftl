### Snakes and Ladders in French. Model-made; no native speaker has reviewed it.
### en.ftl says what each message is for.

game-title = Serpents et Échelles

language-name = Français
language-direction = ltr
language-title = Langue
language-unknown = la langue { $typed } n’existe pas ; les langues sont { $tags }
language-file-faulty =
    { $count ->
        [one] La ligne { $line } de la traduction { $file } est ignorée : { $reason }.
       *[other] La ligne { $line } de la traduction { $file } est ignorée : { $reason }. Il y a { $count } erreurs en tout.
    }
language-bad-syntax = ce n’est pas un message comme menu-quit = Quitter, ou il manque une accolade
language-no-such-message = le jeu n’a aucun message nommé { $id }
language-no-such-argument = ce message ne reçoit pas { $argument }
language-file-unused = La traduction { $file } n’est pas utilisée : { $reason }.
language-file-too-large = elle dépasse { $megabytes } Mo
language-file-bad-name = son nom doit être un code de langue, comme nl.ftl

desktop-kind = Jeu de plateau
desktop-comment = Grimpe aux échelles et évite les serpents
desktop-keywords = dé;dés;famille;enfants;société;toboggans;

list-comma = { $list }, { $next }
list-and = { $list } et { $last }
list-sentences = { $list }. { $next }
list-paragraph = { $list } { $next }
list-full-stop = { $sentence }.

game-starting = La partie commence. Tous les pions sont sur la case 0.
game-resuming = Te revoilà ! La partie reprend là où elle en était.
game-standing = { $name } case { $cell }

name-player = Joueur { $number }
name-computer = Ordi
name-numbered = { $name } { $number }
name-first-steps = Premiers pas
name-bunny-hop = Saute-Lapin
name-coral-reef = Mer de corail
name-star-voyage = Voyage étoilé
name-jungle-trek = Jungle folle
name-surprise = Surprise
name-own-board = Mon plateau
name-own-copy = { $board } perso

name-invisible = (sans nom)
name-cut-short = { $start }…{ $end }

# Never "de { $name }", here or below: it could not become "d'" before a vowel.
move-turn = À toi, { $name }
move-rolled = { $name } fait { $face }
move-rolled-two = { $name } fait { $first } et { $second }
move-chose = { $name } choisit le { $face }
move-walked = { $from } + { $face } = { $to }
move-passed = { $from } + { $face }, c’est assez pour arriver à { $last }
move-bounced = C’est trop : rebond sur { $last }, retour à { $to }
move-needs-exact = C’est trop : il faut pile { $face }
move-needs-entry = Il faut un { $face } pour partir
move-sent-home = Troisième six ! Retour au départ
move-ladder = Échelle ! De { $from } à { $to }
move-snake = Serpent ! De { $from } à { $to }
move-snake-to-the-start = Serpent ! De { $from }, retour au départ
move-miss-turn = Un tour à passer !
move-roll-again = Relance !
move-missed = { $name } passe son tour
move-square-rolls-again = { $name } relance
move-words = « { $words } »
move-now-on = Sur la case { $cell }
move-still-on = Reste sur la case { $cell }
move-bumped =
    { $count ->
        [one] Boum ! { $names } retourne au départ
       *[other] Boum ! { $names } retournent au départ
    }
move-rolls-again = Un six ! { $name } relance
move-winner = { $name } gagne !
ending-team-home = Tout le monde est rentré !
ending-nightfall = La nuit est là. On réessaie ?
ending-early = Bien joué, tout le monde !

team-goes = { $name } avance
team-helps = { $name } aide { $friend }
team-hourglass = Tic-tac ! Le temps file
team-day-left =
    { $rolls ->
        [one] { $rolls } lancer avant la nuit
       *[other] { $rolls } lancers avant la nuit
    }
team-goal = Rentrez avant la nuit !
team-who-goes = Qui avance ?
team-who-goes-name = { $name }, qui avance ?
team-move = Avancer { $name }
team-choose = Choisir { $name }
team-option = { $name } : { $outlook }
team-is-home = { $name } est à la maison !
team-home = À la maison à temps !
team-lanterns = Voilà les lanternes
team-good-night = Bonne nuit !

question-for-ladder = { $name }, réponds pour grimper à l’échelle !
question-for-snake = { $name }, réponds pour échapper au serpent !
question-for-star = { $name }, réponds pour gagner une étoile !
question-for-fun = { $name }, voici ta question !
question-dots = Combien de points ?
question-dots-counted = Points : { $count }
question-sum = Combien font { $first } plus { $second } ?
question-product = Combien font { $first } fois { $second } ?
question-difference = Combien font { $first } moins { $second } ?
question-quotient = Combien font { $first } divisé par { $second } ?
question-read-out = { $question } { $choices }, ou { $last } ?
question-right = C’est ça !
question-wrong = Bien essayé ! La réponse : { $answer }
question-ladder-missed = Pas d’échelle cette fois
question-snake-escaped = Ouf ! Le serpent te lâche
stars-count = Étoiles : { $stars } sur { $most }
stars-charm = Talisman contre les serpents : prêt
stars-charm-made = Cinq étoiles font un talisman !
stars-charm-spent = Le talisman agit ! Le serpent te lâche
question-score =
    { $asked ->
        [0] { $name } n’a pas eu de question
       *[other] { $name } : { $right } sur { $asked }
    }
question-correction = { $answer }, et non { $given }

questions-dots = Les points
questions-sums = + jusqu’à { $most }
questions-minus = − jusqu’à { $most }
questions-times = Table de { $tables }
questions-divide = Diviser par { $tables }
questions-dividing = Division
questions-tables = Tables
questions-all-tables = Toutes
questions-times-tables = Multiplication
questions-own = Du fichier

progress-title = Progrès
progress-save = Enregistrer en CSV
progress-saved = Tableau enregistré : { $file }
progress-tally = Juste : { $right }, faux : { $wrong }
progress-none = Personne n’a encore répondu à une question. Le jeu garde les progrès des personnes qui ont un nom.
progress-known = acquis
progress-learning = en cours
progress-missed = à revoir
progress-counts = Acquis : { $known }, en cours : { $learning }, à revoir : { $missed }
progress-topic = { $topic } : { $known } acquis sur { $all }
progress-hardest = Difficultés
csv-separator = ;
csv-player = nom
csv-question = question
csv-right = juste
csv-wrong = faux
csv-status = état

count-hop =
    { $from ->
        [0] Avance de { $steps }, en commençant par 1
       *[other] Avance de { $steps } à partir de { $from }
    }
count-hops-left =
    { $steps ->
        [one] Encore { $steps } bond
       *[other] Encore { $steps } bonds
    }
count-hop-hint = Pas celle-là. Cherche la case { $cell }
count-hop-help = Le { $cell } est entouré. Appuie dessus !
count-point = Où vas-tu arriver ?
count-point-sum = { $from } + { $face }. Où vas-tu arriver ?
count-point-tip = Avance de { $steps } à partir de { $from }
count-point-hint = Réessaie ! Avance de { $steps } à partir de { $from }
count-point-help = Compte avec moi : { $cells }
count-well-done = Bravo !

voice-hello = Bonjour ! Je vais te raconter la partie.
voice-gives-way = Un lecteur d’écran semble en marche : la voix est coupée. Pour l’entendre quand même, appuie sur Voix.
voice-not-in-this-language = La voix est coupée, car cet appareil n’en a pas pour cette langue. Ajoutes-en une dans ses réglages de synthèse vocale.
voice-missing = La voix est coupée, car cet ordinateur n’a pas de voix de synthèse. Ajoutes-en une dans les réglages du système.
voice-missing-on-linux = La voix est coupée, faute de service de synthèse vocale. Installe speech-dispatcher et sa voix espeak-ng.
voice-broken = La voix est coupée, car la synthèse vocale ne répond plus. Appuie sur Voix pour la réactiver.

questions-fault = { $file } : { $cause }
questions-fault-on-line = { $file }, ligne { $line } : { $cause }
questions-pasted = Questions collées
questions-on-line = ligne { $line } : { $cause }
questions-spreadsheet = ce classeur est abîmé, verrouillé ou d’un type que le jeu ne sait pas lire. Ouvre-le, choisis Enregistrer sous, et prends CSV, XLSX ou ODS
questions-not-text = ce n’est pas du texte brut, ou c’est de l’UTF-16 sans sa marque BOM. Dans un tableur, enregistre les questions en CSV UTF-8
questions-too-big-unpacked = il dépasse { $megabytes } Mo une fois décompressé, le maximum pour un fichier de questions
questions-too-wide =
    { $columns ->
        [one] il dépasse { $columns } colonne, le maximum pour un fichier de questions
       *[other] il dépasse { $columns } colonnes, le maximum pour un fichier de questions
    }
questions-too-big = il dépasse { $megabytes } Mo, le maximum pour un fichier de questions
questions-too-many =
    { $rows ->
        [one] il dépasse { $rows } ligne, le maximum pour un fichier de questions
       *[other] il dépasse { $rows } lignes, le maximum pour un fichier de questions
    }
questions-none = il ne contient aucune question. Sur chaque ligne, il faut une question, puis sa réponse
questions-open-quote = un guillemet n’est jamais refermé
questions-no-question = cette ligne n’a pas de question
questions-no-answer = { $written } n’a pas de réponse
questions-title-or-no-answer = { $written } n’a pas de réponse. Si c’est un titre, mets dessous l’en-tête Question, Réponse
questions-no-wrong = { $written } n’a pas de mauvaise réponse à proposer. Ajoutes-en une dans la colonne suivante, ou ajoute une question qui a une autre réponse
questions-long-question =
    { $most ->
        [one] une question ne peut pas dépasser { $most } caractère
       *[other] une question ne peut pas dépasser { $most } caractères
    }
questions-long-answer =
    { $most ->
        [one] une réponse ne peut pas dépasser { $most } caractère
       *[other] une réponse ne peut pas dépasser { $most } caractères
    }
questions-not-a-choice = la bonne réponse indiquée est { $written }, qui ne fait pas partie des choix
questions-date = le tableur a changé { $cell } en date ou en heure, { $written }. Mets la cellule au format texte, puis retape-la
questions-formula = la formule en { $cell } donne { $written }
questions-changed = il a changé depuis que tu l’as vérifié. Ouvre-le de nouveau

questions-doubt-no-answer = aucune colonne n’est désignée comme la bonne réponse
questions-doubt-column = le contenu de la colonne { $column } n’est pas clair
questions-doubt-two-answers = les colonnes { $first } et { $second } pourraient chacune être la bonne réponse
questions-doubt-key = la colonne { $column } pourrait désigner la bonne réponse de plusieurs façons
questions-doubt-sheets = les feuilles { $first } et { $second } pourraient chacune contenir les questions
questions-doubt = { $cause }. Ouvre le fichier dans la fenêtre du jeu, qui te demandera de choisir, ou utilise une seule feuille avec l’en-tête Question, Réponse, Mauvaise réponse

questions-heading-question = question, questions, énoncé, énoncés, enonce, intitulé, texte de la question
questions-heading-answer = réponse, réponses, solution
questions-heading-right = bonne, bonnes, correcte, correctes, juste, attendue, corrigé, bonne réponse, réponse correcte
questions-heading-choice = choix, option, options, proposition, propositions
questions-heading-wrong = mauvaise, mauvaises, fausse, fausses, faux, incorrecte, erronée, distracteur, leurre
questions-heading-explanation = explication, justification
questions-heading-term = mot, mots, terme, recto, français, anglais, allemand, espagnol
questions-heading-definition = sens, définition, traduction, verso
questions-heading-number = numéro, n°, nº
questions-heading-other = note, notes, remarque, remarques, commentaire, commentaires, indice, thème, sujet, matière, catégorie, niveau, points, barème, temps, durée, secondes, difficulté, étiquettes, semaine, chapitre, classe, auteur

questions-example-name = Questions sur les animaux
questions-example =
    Les animaux : questions pour Serpents et Échelles
    Question | Réponse | Mauvaise réponse | Mauvaise réponse
    Combien de pattes a une araignée ? | 8 | 6 | 10
    Que devient le têtard en grandissant ? | Une grenouille | Un poisson | Un canard
    Quel animal sait voler ? | La chauve-souris | Le manchot | Le kangourou
    La baleine est un poisson. Vrai ou faux ? | Faux | Vrai
    Que fabriquent les abeilles ? | Du miel | Du lait | De la soie
    Trois canards nagent, et deux autres arrivent. Combien sont-ils maintenant ? | 5 | 4 | 6
    Quel animal porte sa maison sur son dos ? | Un escargot | Un ver de terre | Une limace
    Comment s’appelle le bébé du chat ? | Un chaton
    Comment s’appelle le bébé du chien ? | Un chiot
    Comment s’appelle le bébé du mouton ? | Un agneau
    Comment s’appelle le bébé du cheval ? | Un poulain
    Combien de pattes a un serpent ? | 0 | 2 | 4

place-taken =
    { $place ->
        [1] { $name } finit en tête !
        [2] { $name } finit deuxième !
        [3] { $name } finit troisième !
       *[4] { $name } finit quatrième !
    }
# Not "1er" or "1re", which have a gender.
place-short =
    { $place ->
        [1] N°1
        [2] N°2
        [3] N°3
       *[4] N°4
    }

award-most-ladders = As de l’échelle
award-most-ladders-reason =
    { $ladders ->
        [one] { $ladders } échelle grimpée
       *[other] { $ladders } échelles grimpées
    }
award-longest-climb = Jusqu’au ciel
award-longest-climb-reason =
    { $squares ->
        [one] Montée de { $squares } case
       *[other] Montée de { $squares } cases
    }
award-longest-slide = Super glissade
award-longest-slide-reason =
    { $squares ->
        [one] Descente de { $squares } case
       *[other] Descente de { $squares } cases
    }
award-most-snakes = Fan de serpents
award-most-snakes-reason =
    { $snakes ->
        [one] { $snakes } balade en serpent
       *[other] { $snakes } balades en serpent
    }
award-best-comeback = Belle remontée
award-best-comeback-reason =
    { $squares ->
        [one] { $squares } case rattrapée
       *[other] { $squares } cases rattrapées
    }
award-most-sixes = Six magique
award-most-sixes-reason =
    { $sixes ->
        [1] A fait un six
       *[other] A fait { $sixes } fois un six
    }
award-most-steps = Mille bonds
award-most-steps-reason =
    { $squares ->
        [one] { $squares } case parcourue
       *[other] { $squares } cases parcourues
    }
award-longest-lead = Vraie fusée
award-longest-lead-reason =
    { $rolls ->
        [one] { $rolls } lancer en tête
       *[other] { $rolls } lancers en tête
    }
award-no-snakes = As du slalom
award-no-snakes-reason = Pas un seul serpent
award-good-sport = Cœur d’or
award-good-sport-reason =
    { $rolls ->
        [0] A attendu sagement
        [one] A joué avec nous
       *[other] N’a jamais abandonné
    }
award-most-shared = Coup de pouce
award-most-shared-reason =
    { $rolls ->
        [one] { $rolls } lancer offert
       *[other] { $rolls } lancers offerts
    }
award-most-ladders-found = Fin limier
award-most-ladders-found-reason =
    { $ladders ->
        [one] { $ladders } échelle trouvée
       *[other] { $ladders } échelles trouvées
    }
award-most-snakes-spotted = Œil de lynx
award-most-snakes-spotted-reason =
    { $snakes ->
        [one] { $snakes } serpent repéré
       *[other] { $snakes } serpents repérés
    }
award-most-brought-home = Bonne étoile
award-most-brought-home-reason =
    { $friends ->
        [one] { $friends } pion raccompagné
       *[other] { $friends } pions raccompagnés
    }

award-most-ladders-goal = Grimpe au plus grand nombre d’échelles.
award-longest-climb-goal = Grimpe à la plus longue échelle.
award-longest-slide-goal = Glisse sur le plus long serpent.
award-most-snakes-goal = Fais le plus de balades en serpent.
award-best-comeback-goal = Rattrape un grand retard.
award-most-sixes-goal = Fais le plus de six.
award-most-steps-goal = Parcours le plus de cases.
award-longest-lead-goal = Reste en tête le plus longtemps.
award-no-snakes-goal = Évite tous les serpents.
award-good-sport-goal = Joue jusqu’au bout.
award-most-shared-goal = En équipe, offre tes lancers aux autres.
award-most-ladders-found-goal = En équipe, trouve le plus d’échelles.
award-most-snakes-spotted-goal = En équipe, protège les autres des serpents.
award-most-brought-home-goal = En équipe, ramène les autres à la maison.

accessory-party-hat = Chapeau de fête
accessory-bow-tie = Nœud papillon
accessory-sunglasses = Lunettes de soleil
accessory-cap = Casquette
accessory-scarf = Écharpe
accessory-daisies = Couronne de fleurs
accessory-wizard-hat = Chapeau de magicien
accessory-bow = Ruban
accessory-pirate-hat = Chapeau de pirate
accessory-headphones = Casque audio
accessory-chef-hat = Toque de chef
accessory-bandana = Bandana
accessory-cowboy-hat = Chapeau de cow-boy
accessory-top-hat = Haut-de-forme
accessory-sun-hat = Chapeau de soleil
accessory-explorer-hat = Chapeau de safari
accessory-snorkel = Masque et tuba
accessory-star-boppers = Antennes étoilées
accessory-nightcap = Bonnet de nuit
accessory-propeller-cap = Casquette à hélice
accessory-beret = Béret de peintre
accessory-hero-mask = Masque de héros

goal-first-games =
    { $games ->
        [one] Finis une partie.
       *[other] Finis { $games } parties.
    }
goal-games =
    { $games ->
        [one] Finis encore { $games } partie.
       *[other] Finis encore { $games } parties.
    }
goal-games-done =
    { $games ->
        [1] Pour avoir fini ta première partie.
       *[other] Pour avoir fini { $games } parties.
    }
goal-board = Finis une partie sur « { $board } ».
goal-night = Choisis « Nuit » dans Réglages, et finis une partie.
goal-world-done =
    { $id ->
        [meadow] Pour avoir joué dans la prairie.
        [jungle] Pour avoir joué dans la jungle.
        [sea] Pour avoir joué sous la mer.
        [space] Pour avoir joué dans l’espace.
       *[night] Pour avoir joué dans le monde Nuit.
    }
goal-shuffle-done = Pour avoir fini une partie de Mélange.
goal-own-board = Crée un plateau, et finis une partie dessus.
goal-own-board-done = Pour avoir joué sur un plateau à toi.
goal-characters =
    { $count ->
        [one] Joue avec { $count } autre personnage.
       *[other] Joue avec { $count } autres personnages.
    }
goal-characters-done =
    { $count ->
        [one] Pour avoir joué avec { $count } personnage.
       *[other] Pour avoir joué avec { $count } personnages différents.
    }

who-title = Qui joue ?
who-new = Ajouter
who-character = Personnage
who-gone = Joueurs retirés
who-gone-hint = Choisis qui faire revenir, avec tout ce qui lui appartenait.
album = Album
album-title = { $name } : album
album-wear = Costumes
album-stickers = Vignettes
album-facts = Calculs
album-facts-hint = Réponds juste à une question deux fois de suite, et sa place se colorie sur la carte.
album-worlds = Mondes
album-next = À suivre : { $accessory }
album-all = Tu as tout gagné. Choisis quoi porter !
album-to-come = encore à gagner
album-stickers-hint = Chaque partie te donne une vignette. Touches-en une pour la découvrir.
album-worlds-hint = Finis une partie dans un monde, et sa brume se lèvera.
album-boards-hint = Les plateaux que tu crées sont rangés ici.
album-games-here =
    { $games ->
        [one] { $games } partie finie ici.
       *[other] { $games } parties finies ici.
    }
album-games-on =
    { $games ->
        [one] { $games } partie : { $boards }.
       *[other] { $games } parties : { $boards }.
    }
album-spoken-title = { $title }.

player-change = Renommer, fusionner ou retirer
player-hint = Rien n’est effacé. Un joueur fusionné ou retiré peut revenir.
player-rename = Renommer
player-merge = Fusionner
player-remove = Retirer
player-merge-hint = { $name } joue aussi sous quel nom ? Ce joueur recevra tout son album.
player-merged = { $other } a maintenant tout ce qui était à { $name }.
player-removed = { $name } n’est plus dans la liste. La flèche à côté d’« Ordi » permet son retour.
player-is-back = { $name } est de retour.

player-name-empty = Il faut un nom à chaque joueur.
player-name-made-up = Le jeu utilise lui-même le nom { $name }. Choisis-en un autre.
player-name-taken = Quelqu’un s’appelle déjà { $name }. Si c’est la même personne, fusionne les deux.
player-gone = Ce joueur a été retiré ou fusionné.
suits-first-steps = 3 et 4 ans

suits-little-ones = Tout-petits
suits-young-children = Jeunes enfants
suits-bigger-children = Les grands
suits-everyone = Pour tous
suits-patient-players = As de la patience
suits-fans-of-surprises = Fans de surprises

outlook-walk = case { $to }
outlook-stay = reste sur { $cell }
outlook-home = retour au départ
outlook-ladder = échelle vers { $to }
outlook-snake = serpent vers { $to }
outlook-bump = boum
outlook-miss-turn = passe un tour
outlook-hourglass = coûte deux lancers
outlook-roll-again = relance
outlook-win = gagné
outlook-two-lines =
    { $start },
    { $rest }

ago-just-now = à l’instant
ago-minutes =
    { $minutes ->
        [one] il y a { $minutes } minute
       *[other] il y a { $minutes } minutes
    }
ago-hours =
    { $hours ->
        [one] il y a { $hours } heure
       *[other] il y a { $hours } heures
    }
ago-days =
    { $days ->
        [one] il y a { $days } jour
       *[other] il y a { $days } jours
    }

how-goal = Atteins l’arrivée avant les autres. Sur ton plateau, c’est la case { $last }.
how-turns = À ton tour, lance le dé et avance du nombre indiqué.
how-team-goal = Vous êtes une équipe. Ramenez tout le monde à la maison, case { $last }, avant la nuit.
how-who-goes = À ton tour, lance le dé. Regarde où irait chaque pion, et choisis qui avance.
how-day = Chaque lancer prend un peu du jour. Quand le jour est fini, la nuit tombe.
how-rows = Au bout d’une rangée, repars au début de la suivante, comme dans un livre.
how-team-finish = Un pion qui atteint ou dépasse la dernière case est à la maison.
how-team-hourglass = Si tu arrives sur un sablier, ton lancer prend deux fois plus de temps.
how-team-roll-again = Si tu arrives sur un dé entouré, tu relances sans que le temps passe.
how-ladders = Si tu arrives au pied d’une échelle, tu grimpes en haut.
how-ladders-with-questions = Au pied d’une échelle, une bonne réponse te fait grimper en haut.
how-snakes-with-stars = La tête d’un serpent te fait glisser. Mais cinq bonnes réponses font un talisman, qui te sauve une fois.
how-snakes-with-questions = Sur la tête d’un serpent, une bonne réponse t’évite de glisser.
how-snakes = Si tu arrives sur la tête d’un serpent, tu glisses jusqu’à sa queue.
how-snakes-to-the-start = Un serpent dont la queue sort du plateau te ramène au départ.
how-miss-turn = Si tu arrives sur un sablier, tu passes un tour.
how-roll-again = Si tu arrives sur un dé entouré, tu relances.

mode-classic = Classique
mode-classic-explained = Toujours le même plateau, et il faut arriver pile.
mode-shuffle = Mélange
mode-shuffle-explained = Un nouveau plateau à chaque partie, sans devoir arriver pile.

level-easy = Facile
level-easy-explained = Choisit son dé comme quand on débute.
level-best = Fort
level-best-explained = Choisit toujours le meilleur dé.
rule-team = Course ou équipe
team-off = Course
team-off-explained = On fait la course : qui arrive d’abord gagne.
team-usual = Équipe
team-usual-explained = Choisis qui avance, et ramène tout le monde avant la nuit.
team-long = Équipe, jour long
team-long-explained = Ramène tout le monde avant la nuit. Le jour est si long qu’on y arrive presque toujours.
team-short = Équipe, jour court
team-short-explained = Ramène tout le monde avant la nuit, avec une chance sur deux et sans indice.
rule-die = Nombres
die-usual = De 1 à 6
die-usual-explained = Le dé va de 1 à 6.
die-small = Petit dé
die-small-explained = Le dé ne montre que 1, 2 et 3.

rule-pick = Dés
pick-off = Un dé
pick-off-explained = Tu lances un dé et tu avances du nombre indiqué.
pick-on = Dé au choix
pick-on-explained = Tu lances deux dés et tu en choisis un pour avancer.

rule-entry = Départ
entry-any = Libre
entry-any-explained = N’importe quel lancer fait entrer ton pion en jeu.
entry-six = Avec un 6
entry-six-explained = Ton pion attend hors du plateau que tu fasses un 6.
entry-one = Avec un 1
entry-one-explained = Ton pion attend hors du plateau que tu fasses un 1.

rule-sixes = Faire un six
sixes-normal = Rien de spécial
sixes-normal-explained = Un six te fait avancer de six cases, c’est tout.
sixes-again = Relancer
sixes-again-explained = Avec un six, tu relances.
sixes-three-home = Gare aux trois six
sixes-three-home-explained = Avec un six, tu relances, mais trois de suite te renvoient au départ.

rule-jumps = Sauts en série
jumps-single = Un seul
jumps-single-explained = Après une échelle ou un serpent, tu t’arrêtes, sans faire d’autre saut.
jumps-ladder-then-snake = Échelle puis serpent
jumps-ladder-then-snake-explained = En haut d’une échelle, un serpent te mord quand même.
jumps-chain = À la chaîne
jumps-chain-explained = Si une échelle ou un serpent mène à un autre saut, tu le prends aussi.

rule-bump = Case occupée
bump-off = On la partage
bump-off-explained = Plusieurs pions peuvent partager une case.
bump-on = Boum, au départ
bump-on-explained = Si tu arrives sur d’autres pions, ils retournent au départ.

rule-finish = Arrivée
finish-exact = Tomber pile
finish-exact-explained = Il faut le nombre exact pour finir : si c’est trop, tu ne bouges pas.
finish-bounce = Rebondir
finish-bounce-explained = Si tu dépasses l’arrivée, tu recules du nombre de points en trop.
finish-pass = Pile ou plus
finish-pass-explained = Atteins ou dépasse la dernière case, et tu gagnes.

rule-real-die = Qui lance
real-die-off = Le jeu
real-die-off-explained = On joue avec le dé de l’écran.
real-die-on = Notre vrai dé
real-die-on-explained = Lance un vrai dé, puis appuie sur la face obtenue.

rule-questions = Questions
questions-off = Aucune
ask-turn = À chaque tour
ask-turn-explained = Une bonne réponse donne une étoile. Cinq font un talisman contre un serpent.
ask-jumps = Échelle ou serpent
ask-jumps-explained = Réponds juste pour grimper ou échapper au serpent.

error-name-too-long =
    { $most ->
        [one] un nom ne peut pas dépasser { $most } caractère
       *[other] un nom ne peut pas dépasser { $most } caractères
    }
error-name-control = un nom ne peut pas contenir le caractère de contrôle { $character }
error-face = un dé va de 1 à 6, pas { $given }
error-columns = un plateau a de { $fewest } à { $most } colonnes, pas { $given }
error-rows = un plateau a de { $fewest } à { $most } rangées, pas { $given }
error-too-few-cells = un plateau a au moins { $fewest } cases, et ces colonnes et ces rangées n’en font que { $given }
error-jump-off-board = le saut de { $from } à { $to } sort du plateau, dont les cases vont de 1 à { $last }
error-ladder-not-up = l’échelle de { $from } à { $to } doit monter
error-snake-not-down = le serpent de { $from } à { $to } doit descendre
error-shared-start = deux sauts partent de la case { $cell }
error-on-last-cell = aucun serpent ne peut partir de la dernière case, { $last }
error-last-cell = la dernière case doit être dans la rangée du haut, de { $fewest } à { $most }, pas { $given }
error-no-such-cell = il n’y a pas de case { $cell } sur le plateau, dont les cases vont de 1 à { $last }
error-cell-taken = la case { $cell } ne peut avoir qu’un rôle : début d’échelle ou de serpent, passer un tour, relancer ou finir la partie
error-words =
    { $most ->
        [one] le texte de la case { $cell } doit tenir sur une ligne de { $most } caractère au plus
       *[other] le texte de la case { $cell } doit tenir sur une ligne de { $most } caractères au plus
    }
error-loop = les sauts des cases { $cells } forment une boucle sans fin
error-unfinishable = le plateau est impossible à finir : la dernière case est hors d’atteinte depuis { $cells }
error-game-over = la partie est finie
error-choice-open = choisis d’abord un des deux dés
error-not-offered = aucun dé à choisir ne montre { $face }
error-cannot-play-on = seule une partie gagnée peut être prolongée, et une seule fois
error-no-such-counter = ce pion ne peut pas avancer maintenant
error-team-clash = en équipe, un lancer trop grand suffit pour finir, tout lancer permet de partir, le six ne donne rien, personne n’est renvoyé au départ, et il n’y a qu’un dé
error-small-die-clash = le petit dé n’a pas de six, ni pour partir ni pour relancer
error-seats = une partie se joue de 1 à { $most } joueurs, pas { $given }
error-impossible = la partie se contredit : { $detail }
error-impossible-positions = ses pions ne peuvent pas être là où ils sont
error-impossible-turn = le tour en cours est impossible
error-impossible-moves = un coup passé ne correspond pas au plateau et aux joueurs
error-odds-players = les chances se calculent pour 1 à { $most } joueurs, pas { $given }
error-odds-off-board = la position { $cell } est hors du plateau, dont la dernière case est { $last }
error-odds-already-won = un pion sur { $last }, la dernière case, a déjà gagné
error-odds-stuck = un pion sur { $cell } peut rester coincé sans jamais finir
error-odds-team = les chances se calculent pour une course, pas pour --team, où tout dépend des pions que l’on choisit d’avancer
error-odds-no-games = une simulation demande au moins une partie
error-odds-too-long = sur ce plateau et avec ces règles, les parties sont trop longues pour être simulées
error-turns-out-of-reach =
    { $turns ->
        [one] une moyenne de { $turns } tour est impossible sur un plateau de { $columns } x { $rows }, où une partie en prend d’habitude environ { $usual }
       *[other] une moyenne de { $turns } tours est impossible sur un plateau de { $columns } x { $rows }, où une partie en prend d’habitude environ { $usual }
    }

disk-no-file = ce fichier ou ce dossier n’existe pas
disk-folder-in-the-way = c’est un dossier, pas un fichier
disk-file-in-the-way = un fichier occupe la place d’un dossier
disk-pipe-in-the-way = c’est un tube ou un périphérique, pas un fichier
disk-bad-name = le nom est trop long, ou interdit
disk-in-use = un autre programme l’utilise
disk-full = le disque est plein
disk-read-only = le disque est en lecture seule
disk-denied = l’accès est refusé

notice-name-too-long =
    { $most ->
        [one] Un nom ne peut pas dépasser { $most } caractère.
       *[other] Un nom ne peut pas dépasser { $most } caractères.
    }
notice-name-control = Un nom ne peut pas contenir le caractère de contrôle { $character }.
notice-seats = Une partie se joue de 1 à { $most } joueurs, pas { $given }.
notice-loop = Les sauts des cases { $cells } forment une boucle sans fin.
notice-unfinishable = Le plateau est impossible à finir : la dernière case est hors d’atteinte depuis { $cells }.
notice-impossible = La partie se contredit : { $detail }.

notice-cannot-save = Impossible d’enregistrer dans { $folder } : { $reason }. Tu peux jouer, mais la partie risque d’être perdue.
notice-cannot-read = Impossible de lire { $path } : { $reason }.
notice-not-saved = Impossible d’enregistrer la partie tant que ce n’est pas réglé. Tu peux quand même jouer.
notice-locked-out = Un autre programme, peut-être ce même jeu en pause, tient le verrou { $file }. Tu peux jouer : les parties et les victoires sont gardées, et rejoindront les autres une fois le verrou libéré.
notice-busy = Le jeu est ouvert ailleurs et utilise les fichiers enregistrés. Ferme l’autre jeu et recommence.
notice-no-lock = Impossible de verrouiller { $file } : { $reason }. Tu peux jouer, mais n’ouvre pas le jeu deux fois en même temps.
notice-board-left-out = Un plateau a été ignoré. { $mistake }
notice-old-questions = Les questions sont celles de la dernière fois. { $mistake }
notice-questions-lost = Le jeu a perdu sa copie des questions du fichier { $file } : la partie continue sans elles.
notice-bad-picture = Impossible d’afficher l’image { $file } : { $reason }. Le plateau est dessiné à la place.

backup-title = Sauvegarde
backup-hint = Un seul fichier garde tes plateaux, photos, parties, questions et autocollants. Restaure-le dans une autre copie du jeu : il ajoute, sans rien remplacer.
backup-may-be-cleared = Ce navigateur peut effacer tes plateaux et autocollants, comme Safari après une semaine d’absence.
backup-is-in-the-menu = Garde-les avec Sauvegarde, dans le menu.
backup-save = Sauvegarder
backup-restore = Restaurer
backup-saved = Sauvegarde enregistrée : { $file }
backup-no-dialog = Cet ordinateur n’a pas de sélecteur de fichiers. Dépose la sauvegarde sur cette fenêtre.
backup-written = La sauvegarde { $file } contient { $things }.
backup-written-empty = La sauvegarde { $file } est vide : rien n’a encore été gardé ici.
backup-restored = La sauvegarde a ajouté : { $things }.
backup-nothing-new = Tout ce que contient la sauvegarde est déjà ici.
backup-boards =
    { $count ->
        [one] { $count } plateau
       *[other] { $count } plateaux
    }
backup-deleted-boards =
    { $count ->
        [one] { $count } plateau jeté
       *[other] { $count } plateaux jetés
    }
backup-photos =
    { $count ->
        [one] { $count } photo
       *[other] { $count } photos
    }
backup-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
backup-games =
    { $count ->
        [one] { $count } partie à finir
       *[other] { $count } parties à finir
    }
backup-finished-games =
    { $count ->
        [one] { $count } partie finie
       *[other] { $count } parties finies
    }
backup-answers =
    { $count ->
        [one] { $count } réponse
       *[other] { $count } réponses
    }
backup-questions =
    { $count ->
        [one] { $count } série de questions
       *[other] { $count } séries de questions
    }
backup-translations =
    { $count ->
        [one] { $count } traduction
       *[other] { $count } traductions
    }
backup-settings = les réglages
backup-refused = Impossible de restaurer { $file } : { $reason }. Rien n’a été changé.
backup-not-written = Impossible d’enregistrer la sauvegarde { $file } : { $reason }.
backup-left-out = Le fichier { $file } n’est pas dans la sauvegarde : { $reason }.
backup-not-one = ce n’est pas une sauvegarde de ce jeu
backup-damaged = le fichier est abîmé ou incomplet
backup-newer = le fichier vient d’une version plus récente du jeu
backup-too-large = une sauvegarde ne peut pas dépasser { $megabytes } Mo, même décompressée, ni { $files } fichiers
backup-in-the-way = un autre fichier porte ce nom
backup-would-empty = il n’y a rien à sauvegarder ici, et une ancienne sauvegarde porte ce nom
backup-file-missing = il y manque { $name }
backup-file-foreign = on y trouve { $name }, qui n’a pas sa place dans une sauvegarde
backup-file-too-large = son fichier { $name } dépasse { $megabytes } Mo
backup-file-damaged = son fichier { $name } est illisible ({ $detail })
backup-other-translation = La traduction de la sauvegarde diffère de la tienne, qui reste utilisée. L’autre est maintenant dans { $file }

stored-set-aside = { $complaint } Le fichier a été mis de côté sous le nom { $file }
stored-left-alone = { $complaint } Le fichier a été laissé tel quel : { $file }
stored-game-damaged = Une partie enregistrée est abîmée ({ $detail }).
stored-game-newer = Une partie enregistrée vient d’une version plus récente du jeu.
stored-settings-damaged = Le fichier des réglages est abîmé ({ $detail }).
stored-settings-newer = Le fichier des réglages vient d’une version plus récente du jeu.
stored-answers-damaged = Les réponses d’une partie sont abîmées ({ $detail }).
stored-answers-newer = Les réponses d’une partie viennent d’une version plus récente du jeu.
stored-questions-damaged = Une copie de questions gardée par le jeu est abîmée ({ $detail }).
stored-questions-newer = Une copie de questions gardée par le jeu vient d’une version plus récente.
stored-draft-damaged = Un plateau à finir est abîmé ({ $detail }).
stored-draft-newer = Un plateau à finir vient d’une version plus récente du jeu.
stored-players-damaged = La liste des joueurs est abîmée ({ $detail }).
stored-players-newer = La liste des joueurs vient d’une version plus récente du jeu.
stored-history-damaged = L’historique des parties finies est abîmé ({ $detail }).
stored-history-newer = L’historique des parties finies vient d’une version plus récente du jeu.
stored-settings-misread =
    { $count ->
        [one] Le réglage { $keys } dans { $file } n’a pas été compris : il prend sa valeur habituelle.
       *[other] Les réglages { $keys } dans { $file } n’ont pas été compris : ils prennent leur valeur habituelle.
    }
stored-bad-quiz = ses questions ne correspondent pas à ses coups et à ses joueurs
stored-bad-margin = la marge de l’image est hors limites

picture-damaged = elle est abîmée
picture-not-a-file = ce n’est pas un fichier
picture-unknown-format = ce n’est pas une image PNG ou JPEG
picture-too-many-bytes = elle dépasse { $megabytes } Mo
picture-too-many-pixels =
    { $megapixels ->
        [one] elle dépasse { $megapixels } mégapixel
       *[other] elle dépasse { $megapixels } mégapixels
    }
picture-not-printed = impossible d’imprimer l’image { $file } : { $reason }
picture-not-opened = Impossible d’ouvrir l’image { $file } : { $reason }

board-fault = { $file } : { $reason }
board-fault-on-line = { $file }:{ $line } : { $reason }
board-unknown = ce plateau ou ce fichier n’existe pas ; `snl board list` affiche les plateaux
board-misspelt = ce plateau ou ce fichier n’existe pas ; voulais-tu dire `{ $meant }` ?
board-is-a-mode = ce plateau ou ce fichier n’existe pas ; Mélange est un mode, utilise donc --mode shuffle
board-is-a-folder = c’est un dossier, pas un fichier de plateau
board-is-a-picture = c’est une image ; ouvre-la dans Plateaux, Créer le mien, ou cite-la dans un fichier de plateau, comme ceci : picture = "scan.jpg"
board-too-large = il dépasse { $megabytes } Mo, c’est trop pour un fichier de plateau
board-not-plain-text = un fichier de plateau doit être enregistré en texte brut, ou en CSV depuis un tableur. En UTF-16, il faut la marque BOM
board-empty = le fichier est vide ; un plateau a besoin d’une ligne comme ladders = [[4, 14]]
board-newer = ce plateau demande une version plus récente du jeu
board-syntax = impossible de lire `{ $written }`. Une ligne de plateau s’écrit ainsi : ladders = 3-11, 8-20
board-bad-json = impossible de lire `{ $written }` : un guillemet, une virgule, un crochet ou une accolade manque ou est en trop. Un plateau en JSON s’écrit ainsi : {"{"}"ladders": {"{"}"4": 25{"}"}, "snakes": {"{"}"40": 3{"}}"}
board-bad-row = chaque ligne demande deux cases, le début et la fin, comme 4,25, pas { $written }
board-open-bracket = dans `{ $key }`, un crochet n’est jamais refermé, ou l’est deux fois. Une liste s’écrit ainsi : ladders = [[3, 11], [8, 20]]
board-open-quote = un guillemet n’est jamais refermé dans { $written }. Un texte s’écrit ainsi : name = "Notre plateau"
board-key-repeated = `{ $key }` figure deux fois
board-bad-squares = `squares` est le numéro de la dernière case, comme 18, pas { $written }
board-bad-path = `path` vaut "winding", ou "rows" si chaque rangée va de gauche à droite, pas { $written }
board-bad-cells = `{ $key }` est une liste de cases comme 7, 12, pas { $written }
board-bad-words = sous [words], chaque ligne donne une case et son texte, comme 5 = "beaucoup", pas { $written }
board-words-twice = la case { $cell } reçoit deux fois un texte
board-has-no-size = { $fault }. Un plateau fait 10 sur 10, sauf si son fichier a des lignes comme columns = 12 et rows = 12
board-key-twice = `{ $key }` figure deux fois, ici et à la ligne { $line }
board-key-misspelt = clé `{ $key }` inconnue ; voulais-tu dire `{ $meant }` ?
board-key-unknown = clé `{ $key }` inconnue ; les clés sont { $keys }
board-name-too-long =
    { $most ->
        [one] le nom d’un plateau ne peut pas dépasser { $most } caractère
       *[other] le nom d’un plateau ne peut pas dépasser { $most } caractères
    }
board-bad-name = `name` est un texte entre guillemets, pas { $written }
board-bad-side = `{ $key }` est un nombre entier de { $fewest } à { $most }, pas { $written }
board-bad-list = `{ $key }` est une liste de paires comme [{ $example }], pas { $written }
board-bad-pair = dans `{ $key }`, chaque élément est une paire comme { $example }, pas { $written }
board-bad-cell = une case est un des numéros du plateau, pas { $written }
board-bad-picture = `picture` est un nom de fichier entre guillemets, avec / après chaque dossier, pas { $written }
board-bad-margin = `margin` est une part de l’image, de 0 à moins de 0.5, comme 0.04, pas { $written }
board-bad-theme = `theme` se choisit parmi { $themes }, entre guillemets, pas { $written }
board-bad-version = `version` est un nombre entier jusqu’à { $version }, pas { $written }
board-shared-start = deux sauts partent de la case { $cell } : vers { $first } à la ligne { $line }, et vers { $second } ici
board-ladder-not-up = l’échelle de { $from } à { $to } doit monter : écris d’abord son pied
board-snake-not-down = le serpent de { $from } à { $to } doit descendre : écris d’abord sa tête

stderr-error = erreur : { $message }
stderr-warning = attention : { $message }
stderr-note = remarque : { $message }

flag-no-such-value = cette valeur n’existe pas
flag-bad-size = indique une largeur et une hauteur de 1 à { $most }, comme 1280x800
flag-bad-turns = indique un nombre de tours supérieur à 0, comme 30
flag-no-questions = le fichier { $typed } n’existe pas, et { $part } n’est pas parmi dots, sums-10, sums-20, sums-100, minus-10, minus-20, minus-100, times-tables, ou les tables de 2 à 12 comme dans times-2,5,10 et divide-3,4. Pour en réunir plusieurs, utilise +
flag-no-player = personne ne s’appelle { $typed }
flag-clash = { $flag } ne va pas avec { $other } : { $reason }
flag-dice-too-high = --dice donne un { $face }, mais avec --die 3 le dé ne montre que 1, 2 et 3
flag-no-save = il n’y a pas de partie enregistrée à reprendre
flag-no-save-but-others = il n’y a pas de partie enregistrée à reprendre ; `snl games` affiche les parties à finir
flag-no-game = il n’y a pas de partie { $number } à reprendre
flag-no-game-but-others = il n’y a pas de partie { $number } à reprendre ; `snl games` affiche les parties à finir
flag-positions-differ =
    { $given ->
        [one] --players vaut { $players }, mais --at donne { $given } position
       *[other] --players vaut { $players }, mais --at donne { $given } positions
    }

ask-players = Combien de joueurs, de 1 à { $most } ? [{ $usual }]
ask-name = Joueur { $number }, ton nom ? [{ $usual }]
ask-die = Avancer de { $first } ou de { $second } ? [{ $usual }]
ask-counter = Qui avance ? [{ $usual }]
ask-counter-unaided = Qui avance ?
ask-finish = Terminer la partie maintenant, y (oui) ou n (non) ? [n]
ask-play-on-alone = Prolonger jusqu’à ce que tout le monde arrive, y (oui) ou n (non) ? [n]
ask-play-on = Prolonger pour les autres places, y (oui) ou n (non) ? [n]
ask-roll = { $turn }. Appuie sur Entrée pour lancer.
ask-roll-with-keys = { $turn }. Appuie sur Entrée pour lancer { $keys }
ask-real-die = { $turn }. Combien as-tu fait ?
ask-real-dice = { $turn }. Quels nombres montrent tes deux dés ?
ask-other-die = Et l’autre dé ?
ask-answer = Ta réponse :
ask-choice = { $letter }) { $answer }
ask-with-keys = { $prompt } { $keys }
ask-roll-keys = (? règles, q quitter)
ask-roll-keys-and-finish = (? règles, f finir, q quitter)
ask-again = Oups, { $reason }.
ask-players-hint = tape un nombre de 1 à { $most }
ask-yes-or-no-hint = tape y (oui) ou n (non)
ask-die-hint = tape { $first } ou { $second }
ask-counter-hint = tape un de ces numéros : { $numbers }
ask-answer-hint = tape une des réponses, ou sa lettre
ask-real-die-hint = tape le nombre de ton dé, de 1 à { $most }
ask-real-dice-hint = tape les nombres de tes deux dés, chacun de 1 à { $most }, comme 2 3

snl-heading = { $title } : { $board }
snl-players = Joueurs : { $players }
snl-computer = { $name } (ordi)
snl-old-game-kept = Ta partie à finir ({ $standings }) sera gardée : voir `snl games`.
snl-game-facts =
    { $rolls ->
        [one] La partie a duré { $rolls } lancer. Graine aléatoire : { $seed }.
       *[other] La partie a duré { $rolls } lancers. Graine aléatoire : { $seed }.
    }
snl-playing-on = Les autres continuent pour les places suivantes.
snl-playing-on-alone = { $name } continue.
snl-next-turn-lost = Le prochain tour est perdu
snl-award = { $player } : { $title } ! { $reason }.
snl-placed-award = { $place } { $award }
snl-goodbye = Au revoir.
snl-goodbye-saved = La partie est enregistrée. Pour la reprendre : snl play --resume

grid-finish = FIN
grid-ladders = Échelles :
grid-snakes = Serpents :
grid-jump = de { $from } à { $to }
grid-no-jumps = il n’y en a pas
grid-miss-turn = Passer un tour :
grid-roll-again = Relancer :
grid-straight-rows = Chaque rangée va de gauche à droite.
grid-words = Textes :
grid-word = { $cell } { $words }

snl-board-with-seed = { $board }, graine { $seed }
snl-board-size = { $columns } x { $rows }
snl-own-boards = Mets tes fichiers de plateau dans { $folder }
snl-show =
    { $squares ->
        [one] { $board } : { $squares } case
       *[other] { $board } : { $squares } cases
    }
snl-show-seeded =
    { $squares ->
        [one] { $board } : { $squares } case, graine { $seed }
       *[other] { $board } : { $squares } cases, graine { $seed }
    }
snl-new-board-length = Nombre moyen de tours en solo, avec les règles du mode Classique : { $turns }.
snl-exported = Fichier { $file } écrit : { $board }
snl-export-bad-ending = { $file } : le nom doit finir par .svg, .png ou .pdf
snl-export-kit-is-pdf = { $file } : le jeu complet a plusieurs pages, le nom doit donc finir par .pdf
snl-export-over-picture = { $file } est l’image du plateau ; choisis un autre nom
snl-export-no-folder = ce dossier n’existe pas
snl-cannot-write = impossible d’écrire { $file } : { $detail }
snl-cannot-write-in = impossible d’écrire dans { $folder } : { $detail }
snl-missed = { $question }   { $correction }
snl-questions =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
snl-wrong-answers = et non { $answers }
snl-no-games = Il n’y a aucune partie à finir.
snl-resume-one = Pour en reprendre une : snl play --resume N
snl-no-history = Aucune partie n’est encore finie.
snl-stickers = Autocollants pour { $name } : { $stickers }
snl-sticker =
    { $count ->
        [1] { $title }
       *[other] { $title } x { $count }
    }

column-board-name = Nom
column-size = Taille
column-ladders = Échelles
column-snakes = Serpents
column-played = Jouée
column-board = Plateau
column-players = Joueurs
column-name = Nom
column-wins = Victoires
column-team-wins = En équipe
column-games = Parties

odds-from-start = { $board } : nombre de tours en solo, depuis le départ
odds-from-square = { $board } : nombre de tours en solo, depuis la case { $cell }
odds-mean = Moyenne
odds-spread = Dispersion
odds-deviation = { $turns } (écart type)
odds-median = Médiane
odds-shortest = Minimum
odds-chart =
    { $turns ->
        [1] Chances de finir à chaque tour
       *[other] Chances de finir par tranche de { $turns } tours
    }
odds-chart-axis = tour
odds-win-exact = Chances de gagner (exactes)
odds-win-estimated = Chances de gagner (estimées, avec une erreur type de { $percent } %)
odds-player = Joueur { $number }, case { $cell }

simulate-progress =
    { $games ->
        [one] { $played } sur { $total } partie, encore { $time }
       *[other] { $played } sur { $total } parties, encore { $time }
    }
simulate-games = Parties jouées
simulate-mean = Tours pour gagner, en moyenne
simulate-wins = Parties gagnées
simulate-player = Joueur { $number }

session-out-of-step = un coup ne découle pas des précédents

art-start = DÉPART
art-finish = ARRIVÉE
art-logo-left = Serpents
art-logo-between = &
art-logo-right = Échelles
art-not-drawn = impossible de dessiner le plateau : { $cause }
art-no-area = sa surface est nulle
art-no-font = L’impression omet ce qu’aucune police de cet ordinateur ne contient : { $letters }
kit-start = Tout le monde part hors du plateau : un 1 te mène donc à la case 1.
kit-counters = Pions
kit-counters-how = Découpe sur les traits pleins et plie sur les pointillés. Colle un rabat sur l’autre pour faire le socle.
kit-dice =
    { $count ->
        [one] Le dé
       *[other] Les dés
    }
kit-dice-how = Découpe et plie de même, les points à l’extérieur. Colle chaque languette sous la face voisine.
kit-day = Le jour
kit-day-how = Prends la piste de ton nombre de joueurs, et coche un rond par lancer. Quand il ne reste que la lune, la nuit tombe.
kit-day-length =
    { $players } joueurs : { $rolls ->
        [one] { $rolls } lancer
       *[other] { $rolls } lancers
    }

counter-fox = Renard
counter-frog = Grenouille
counter-chick = Poussin
counter-bunny = Lapin
counter-cat = Chat
counter-robot = Robot
theme-name =
    { $id ->
        [garden] Jardin
        [night] Nuit
        [meadow] Prairie
        [jungle] Jungle
        [sea] Sous la mer
        [space] Espace
        [contrast] Contraste fort
        [contrast-dark] Contraste fort, sombre
       *[other] { $id }
    }
theme-unknown = le monde { $typed } n’existe pas ; les mondes sont { $themes }

ui-close = Fermer
ui-previous-page = Page d’avant
ui-next-page = Page d’après
ui-page = { $page } sur { $pages }
ui-setting = { $title } : { $value }
ui-cut-short = { $start }…

setup-players = Joueurs
setup-player-count =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
setup-name-of = Joueur { $number } : nom
setup-counter-of = Joueur { $number } : pion
setup-played-by-computer = { $counter }, pion de l’ordi
setup-person = Humain
setup-computer = Ordi
setup-moving = Comment avancer ?
setup-computer-moves = L’ordi lance le dé et avance tout seul.
setup-watch = Regarder
setup-hop = Faire les bonds
setup-point = Trouver la case
setup-questions-all = Tous
setup-questions-of = Questions pour { $name }
setup-example-questions = Exemple
setup-open-questions = Ouvrir…
setup-question-files = Tableaux et listes de questions
setup-own-questions = Les tiennes
setup-questions-no-dialog = Impossible d’ouvrir le sélecteur de fichiers. Dépose le fichier sur cette fenêtre, ou lance le jeu avec --questions FICHIER.
setup-questions-read =
    { $count ->
        [one] La prochaine partie posera la question du fichier { $file }
       *[other] La prochaine partie posera les { $count } questions du fichier { $file }
    }
setup-write-name = Nom
setup-computer-joins = L’ordi va jouer avec toi
setup-computers-level = Ordi
setup-choose-counter = Qui veux-tu être ?
setup-preview = Le plateau de la partie
setup-boards = Plateaux
setup-shuffle-again = Remélanger
setup-house-rules = Nos règles
setup-rule-and-more = { $rule } +{ $more }
setup-learn = Apprendre
setup-rules-hint = Touche une règle pour la changer.
setup-start = Jouer
setup-continue = Continuer
setup-new-game = Nouvelle partie
setup-last-game = En cours :
setup-game-waits = { $board } : ta partie t’attend
setup-length-seconds = { $board } : moins d’une minute
setup-length-minutes =
    { $minutes ->
        [one] { $board } : environ { $minutes } minute
       *[other] { $board } : environ { $minutes } minutes
    }
setup-length-hours =
    { $hours ->
        [one] { $board } : environ { $hours } heure
       *[other] { $board } : environ { $hours } heures
    }
setup-length-days = { $board } : des jours entiers
setup-length-endless = { $board } : impossible à finir avec ces règles

boards-title = Plateaux : { $board }
boards-surprise-me = Surprise !
boards-surprise-note = Créé sur le moment
boards-bedtime = Au dodo
boards-bedtime-note = En équipe
boards-note = { $length } · { $suits }
boards-minutes = { $minutes } min
boards-very-long = Heures
boards-short = Court
boards-medium = Moyen
boards-long = Long
boards-open = Ouvrir…
boards-files = Plateaux
boards-add-your-own = Tes plateaux sont rangés dans { $folder }
boards-no-dialog = Cet ordinateur n’a pas de sélecteur de fichiers. Mets le fichier du plateau dans { $folder }
boards-added = Le plateau { $board } est ajouté, et choisi pour ta prochaine partie.
boards-make = Créer le mien
boards-make-note = À toi de dessiner
boards-unfinished = À finir
boards-change = Modifier
boards-change-board = Modifier { $board }
boards-more = Plus
boards-keep = Garder ce plateau
boards-kept = { $board } fait maintenant partie de tes plateaux.
boards-save-copy = Copier
boards-copy-saved = Copie enregistrée : { $file }
boards-no-save-dialog = Cet ordinateur n’a pas de fenêtre d’enregistrement. Voici la copie : { $file }
boards-delete = Jeter
boards-deleted = { $board } est à la corbeille. Pour récupérer ce plateau, appuie sur Plateaux, Plus, Corbeille.
boards-changes-deleted = Tes changements sont effacés. { $board } est comme avant.
boards-deleted-title = Corbeille
boards-none-deleted = Aucun plateau n’a été jeté.
boards-bring-back = Récupérer
boards-bring-back-board = Récupérer { $board }

editor-board = Le plateau
editor-name = Nom du plateau
editor-words-on = Texte de la case { $cell }
editor-words-hint = Écris ici
editor-tools = Outils
editor-jumps = Tracer
editor-miss-turn = Passe-tour
editor-roll-again = Relancer
editor-words = Texte
editor-rub-out = Gomme
editor-size = Taille
editor-world = Monde
editor-photo = Photo
editor-delete-changes = Jeter les changements
editor-undo = Annuler
editor-redo = Refaire
editor-done = Fini
editor-ok = OK
editor-columns = Largeur
editor-rows = Hauteur
editor-last-square = Dernière case
editor-path = Rangées
editor-winding = En zigzag
editor-straight = Rangées droites
editor-fewer = { $what } : moins
editor-more = { $what } : plus
editor-turn-grid = Tourner
editor-other-photo = Autre photo
editor-no-photo = Sans photo
editor-open-photo = Ouvre une photo de ton plateau
editor-photo-files = Photos
editor-photo-no-dialog = Cet ordinateur n’a pas de sélecteur de fichiers. Dépose la photo sur cette fenêtre.
editor-hint-jumps = Glisse vers le haut : échelle. Vers le bas : serpent. Tu peux déplacer les bouts.
editor-hint-photo-jumps = Trace chaque échelle depuis son pied, chaque serpent depuis sa tête.
editor-hint-second-square = Choisis l’autre case. Un serpent peut mener au DÉPART.
editor-hint-moving = Choisis où va ce bout.
editor-hint-miss-turn = Touche une case. Qui s’y arrête passe un tour.
editor-hint-roll-again = Touche une case. Qui s’y arrête relance.
editor-hint-words = Touche une case pour y écrire.
editor-hint-rub-out = Touche ce que tu veux gommer.
editor-hint-size = Ce qui dépasse la dernière case est laissé de côté.
editor-hint-world = Choisis le monde de ton plateau.
editor-hint-world-overruled = Pour le voir, choisis « Du plateau » dans Réglages, Monde.
editor-hint-line-up = Mets les 4 ronds aux coins de ta grille. Tourne-la pour avoir le 1 sur ta première case.
editor-last-is-finish = La dernière case est l’arrivée : rien ne peut en partir.
editor-blocked = Impossible de passer les cases marquées. Déplace ou gomme un serpent.
editor-loop = Les sauts marqués tournent en rond sans fin. Déplace ou gomme l’un d’eux.
editor-a-game = Une partie
editor-unplayable = Pas encore jouable
editor-kept-unfinished = { $board } n’est pas encore jouable, et t’attend dans Plateaux, sous « À finir ».
editor-square = { $cell } : { $things }
editor-start = Départ
editor-corner = Coin { $number } sur 4

keys-letters =
    abcdefghijklmnopqrstuvwxyzàçéèêëïôû-
    àáâãäåæçèéêëìíîïñòóôõöøùúüýÿœß
    1234567890'.!&čćđěğłńřśšşžż
keys-erase = Effacer
keys-shift = Majuscule
keys-more = Autres lettres
keys-space = Espace
keys-done = Fini

play-get-ready = C’est parti !
play-goal = Fais la course jusqu’à { $last } !
play-goal-of-the-rest = Qui arrive ensuite à { $last } ?
play-goal-of-one = Continue jusqu’à { $last } !
play-roll = Lancer
play-enter-roll =
    { $dice ->
        [one] Lance ton dé
       *[other] Lance tes dés
    }
play-rolled-face = J’ai fait { $face }
play-confirm-face = Jouer { $face }
play-confirm-faces = { $first } et { $second }
play-hop-to = Hop, { $cell }
play-land-on = Aller à { $cell }
play-help-me = Aide-moi
play-rolling = { $name } lance…
play-pick-a-die = Choisis un dé
play-die = Dé
play-first-die = Premier dé
play-second-die = Second dé
play-option = { $die } : { $outlook }
play-lead-in = { $roll }{"  ·  "}{ $cause }
play-chance = { $percent } %
play-chance-estimated = ~{ $percent } %
play-chance-tiny = <1 %
play-chance-huge = >99 %
play-well-done = Bravo, { $name } !
play-well-done-all = Bravo à vous !
play-to-the-party = Place à la fête !
play-old-game-kept = Ta partie en cours est gardée dans le menu, sous « Parties à finir ».

won-play-again = Rejouer
won-change-players = Autres joueurs
won-keep-playing = Prolonger
won-place = { $name } : { $place }
won-award = { $name } : { $award }. { $reason }
won-story = Récit
won-new = Nouveau !
won-gift = { $name } a du nouveau à porter : { $things }.
story-title = Le récit de la partie
story-working = Calcul en cours…
story-chances = Chances de gagner, du premier au dernier lancer
story-turning-point =
    { $deed ->
        [ladder] Le tournant : au lancer { $roll }, { $name } grimpe de { $from } à { $to }, et { $winner } voit ses chances passer de { $before } à { $after }.
        [snake] Le tournant : au lancer { $roll }, { $name } glisse de { $from } à { $to }, et { $winner } voit ses chances passer de { $before } à { $after }.
        [stay] Le tournant : au lancer { $roll }, { $name } reste sur { $to }, et { $winner } voit ses chances passer de { $before } à { $after }.
       *[walk] Le tournant : au lancer { $roll }, { $name } va de { $from } à { $to }, et { $winner } voit ses chances passer de { $before } à { $after }.
    }
story-start = Début
story-roll = Lancer { $roll }
story-luck-caption = Échelles et morsures
story-luck =
    { $name } : { $ladders ->
        [one] { $ladders } échelle
       *[other] { $ladders } échelles
    }, { $bites ->
        [one] { $bites } morsure
       *[other] { $bites } morsures
    }
story-face = Le { $face } est sorti { $times } fois
story-rolled = Lancers
story-fair-die = Dé idéal : { $each } par face
story-replay = Graine { $seed }
story-replay-with-dice = Graine { $seed }, après les dés fournis

menu-title = Menu
menu-resume = Reprendre
menu-voice = Voix
menu-say-again = Répéter
menu-restart = Rejouer
menu-finish = Terminer
menu-finish-title = Terminer la partie ?
menu-finish-body = On vient chercher tout le monde sur sa case pour la fête.
menu-quit = Quitter
menu-quit-title = Quitter le jeu ?
menu-game-is-saved = La partie est enregistrée. Tu pourras la reprendre.
menu-nothing-lost = Rien ne sera perdu.
menu-confirm-title = Nouvelle partie ?
menu-confirm-body = La dernière partie n’est pas finie. Elle sera gardée dans le menu, sous « Parties à finir ».
menu-confirm-yes = Commencer
menu-confirm-no = Retour
menu-how-to-play = Règle du jeu
menu-controls = Pour jouer, appuie sur le dé, Lancer, Espace ou le A d’une manette.
menu-controls-two-dice = Pour jouer, appuie sur Lancer, Espace ou le A d’une manette. Pour choisir, touche un dé ou sa case, ou tape son nombre.
menu-controls-team = Pour jouer, appuie sur Lancer, Espace ou le A d’une manette. Pour choisir, touche un pion ou sa case.

settings-title = Réglages
settings-theme = Monde
settings-boards-world = Du plateau
settings-speed = Vitesse
settings-relaxed = Calme
settings-normal = Normale
settings-fast = Rapide
settings-instant = Éclair
settings-sound = Son
settings-music = Musique
settings-mute = Muet
settings-quieter = Moins fort
settings-louder = Plus fort
settings-volume = Volume { $percent } %
settings-reduced-motion = Moins d’effets
settings-show-chances = Chances
settings-full-screen = Plein écran
access-title = Accès facile
access-seeing = Voir
access-pressing = Appuyer
access-hearing = Entendre
access-contrast = Contraste fort
access-contrast-dark = Contraste sombre
access-close-view = Vue de près
access-text-size = Taille du texte
access-text-percent = Texte { $percent } %
access-one-switch = Un contacteur
access-two-switches = Deux contacteurs
access-one-switch-explained = Les choix s’allument tour à tour. Appuie sur une touche, un bouton ou l’écran pour prendre le choix allumé.
access-two-switches-explained = Espace ou un appui à gauche allume le choix suivant. Entrée ou un appui à droite le valide.
access-pace = Temps pour choisir
access-seconds =
    { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
access-effects = Bruitages
access-less = { $what } : moins
access-more = { $what } : plus
settings-on = Oui
settings-off = Non

records-looking = Recherche…
records-wins =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
records-team-wins =
    { $wins ->
        [one] { $wins } victoire en équipe
       *[other] { $wins } victoires en équipe
    }
records-sticker =
    { $times ->
        [1] { $award }
       *[other] { $award }, { $times } fois
    }
records-earlier = Parties à finir
records-no-earlier = Les parties que tu ne finis pas t’attendront ici.
records-game = { $board }, { $age }
records-continue-game = Continuer la partie { $number }
records-delete-game = Jeter la partie { $number }
records-delete-title = Jeter cette partie ?

print-title = Imprimer
print-kit = Jeu complet
print-board-only = Plateau seul
print-what = À imprimer
print-paper = Papier
print-paper-name =
    { $id ->
        [a3] A3
        [letter] Lettre
       *[a4] A4
    }
print-low-ink = Éco-encre
print-kit-hint = Le PDF contient le plateau, des pions à découper, un dé à plier et les règles.
print-board-hint = Enregistre le plateau pour l’imprimer et jouer sur papier.
print-saved = Enregistré : { $file }
print-open = Ouvrir
print-not-opened = Aucun programme de cet ordinateur n’a pu ouvrir { $file }
print-not-drawn = Rien n’a été enregistré : { $cause }
print-failed = Impossible d’enregistrer le plateau dans { $folder } : { $cause }

crash-no-display = il n’y a pas d’écran où ouvrir une fenêtre ; `snl play` lance le même jeu dans un terminal
crash-no-graphics = aucun affichage graphique n’est utilisable : la fenêtre demande un pilote Vulkan, DirectX 12 ou Metal ; `snl play` lance le même jeu dans un terminal
crash-logged = Oups, le jeu s’est arrêté sans prévenir. Ta partie est enregistrée : rouvre le jeu et appuie sur Continuer. Les détails sont dans { $log }
crash-not-logged = Oups, le jeu s’est arrêté sans prévenir. Impossible d’écrire dans le dossier des données : il n’y a pas de journal, et la partie n’est peut-être pas enregistrée.
crash-last-time = La dernière fois, le jeu s’est arrêté sans prévenir. Ta partie a été enregistrée. Les détails sont dans { $log }
crash-started-again = L’affichage a redémarré : le jeu a repris là où il en était.

share-title = Partager
share-hint = Scanne le code ou envoie le lien. Chacun contient tout le plateau.
share-too-long = Ce plateau est trop long pour un code. Envoie plutôt le lien.
share-photo-stays = La photo n’est pas incluse.
share-needs-site = Pour créer un lien, tape l’adresse du jeu sur le web.
share-site = Adresse web du jeu
share-copy = Copier le lien
share-copied = Le lien est copié.
share-not-copied = Le lien n’a pas pu être copié.
link-paste = Coller un lien
link-none = Il n’y a aucun lien de plateau à coller. Copies-en un d’abord.
link-damaged = Ce lien est abîmé ou incomplet, son plateau ne peut pas s’ouvrir. Redemande-le.
link-too-long = Ce lien est trop long pour être celui d’un plateau.
link-bad-board = Le plateau de ce lien est inutilisable : { $reason }
link-not-made = Ce plateau n’est pas encore jouable, il n’a donc pas de lien : { $reason }

browser-cannot-save = Le stockage du navigateur est plein ou désactivé. Tu peux jouer, mais la partie ne sera peut-être pas gardée.
browser-keeps-boards = Tes plateaux sont gardés dans ce navigateur. Fais une copie pour en garder un ailleurs.
page-loading = Chargement du jeu
page-needs-webgl = Ce navigateur ne peut pas afficher le jeu, car WebGL 2 est absent ou désactivé. Essaie un navigateur plus récent, ou active son accélération graphique.
page-not-loaded = Le jeu n’a pas pu se charger. Vérifie la connexion, ou essaie un navigateur plus récent.
page-stopped = Désolé, le jeu s’est arrêté. Relance-le pour continuer.
page-again = Relancer

room-update-game = ce jeu est plus ancien que le serveur : mets à jour le jeu sur cet appareil
room-update-server = le serveur est plus ancien que ce jeu : la personne qui le gère doit le mettre à jour
room-bad-message = cet appareil et le serveur ne se sont pas compris
room-too-large = le plateau est trop gros pour un salon, qui accepte { $most } ko
room-too-fast = trop d’essais : attends un instant et recommence
room-too-many-rooms = le serveur n’a plus de place pour un autre salon
room-too-many-connections = le serveur a trop de connexions pour le moment
room-cannot-store = le serveur ne peut pas enregistrer la partie
room-damaged = le serveur ne peut pas lire le fichier de ce salon
room-not-your-server = seul l’ordinateur d’où vient cette page peut y ouvrir un salon
room-seat-in-use = quelqu’un joue à cette place
room-seat-moved = l’hôte a donné ta place à un autre appareil
room-opened-elsewhere = cette partie a été ouverte dans une autre fenêtre, et continue là-bas
room-unknown = ce salon n’existe pas : vérifie le lien, ou demandes-en un nouveau
room-full = il n’y a pas assez de places : un salon en a { $most }
room-removed = l’hôte t’a fait sortir du salon
room-closed = le salon a été fermé
room-unplayable = on ne peut pas jouer avec ce plateau, ces règles et ces joueurs
room-not-allowed = ce n’est pas possible pour le moment
room-unreachable = impossible de joindre { $address } : { $reason }
room-no-answer = il ne répond pas
room-no-network = cet ordinateur n’est sur aucun réseau
room-interrupted = { $reason }. Nouvel essai.
room-back = la connexion est revenue
flag-room-rolls = dans un salon, seul le serveur lance le dé : { $flag } est donc impossible
flag-bad-address = l’adresse d’un serveur ressemble à https://example.org ou à 192.168.1.5:8080
flag-bad-link = le lien d’un salon est une adresse, un # et un code de douze caractères
flag-bad-listen = donne une adresse numérique et un port, comme 127.0.0.1:8080
serve-cannot-listen = impossible d’écouter sur { $address } : { $reason }
serve-cannot-save = impossible de garder les salons dans { $folder } : { $reason }
serve-folder-in-use = un autre serveur utilise les salons de { $folder }
serve-not-a-site = { $folder } n’est pas le dossier du jeu pour navigateur : il n’a pas d’index.html
room-invitation = Le salon est ouvert. Pour le rejoindre : snl play --join "{ $link }"
room-way-back = Ta place est gardée. Pour y revenir : snl play --join "{ $link }"
room-empty = Personne n’a encore pris place.
room-lobby = En attente d’une partie. Dans le salon : { $players }
room-waiting = On attend { $name }…
room-away = On attend { $name }, qui est hors ligne…
room-keys-lobby = (s commencer, r NOM retirer, who qui est là, door porte, q quitter)
room-keys-away = (c l’ordi joue à sa place, r NOM retirer, who qui est là, door porte, f finir, q quitter)
room-keys-playing = (r NOM retirer, who qui est là, door porte, f finir, q quitter)
room-keys-visitor = (g NOM accepter, r NOM renvoyer)
room-no-such-guest = Aucun invité ne porte ce nom.
ask-play-again = Rejouer, y (oui) ou n (non) ? [n]
serve-listening = Les salons sont ouverts sur { $url }
serve-no-site = Ce serveur a des salons, mais pas le jeu pour navigateur. Seuls les jeux installés peuvent les rejoindre.
serve-other-origin = Les salons de ce serveur sont fermés aux pages des autres sites. On peut le lancer avec --allow-origin.

together-cannot = Impossible de jouer ensemble : { $reason }.
together-title = Jouer ensemble
together-invite = Les autres rejoignent ta partie depuis leur téléphone, leur tablette ou leur ordinateur.
together-join = Quelqu’un t’a envoyé le lien de sa partie.
invite-title = Inviter
invite-opening = Ouverture d’un salon…
invite-at-home = Scanne le code avec un téléphone ou une tablette sur ce Wi-Fi, ou ouvre le lien.
invite-far = Scanne le code, ou envoie le lien à qui tu veux.
invite-no-site = Seuls les jeux installés peuvent venir. Choisis-y Jouer ensemble, puis Rejoindre, et donne ce lien.
invite-far-away = À distance…
server-title = Inviter à distance
server-hint = Un salon à distance est gardé sur un serveur. Chacun peut en lancer un, avec « snl serve ».
server-address = Adresse du serveur
server-at-home = À la maison
join-title = Rejoindre
join-hint = Colle le lien que tu as reçu, ou recopie-le depuis l’autre écran.
join-hint-number = Pour une classe, tape son numéro.
join-hint-address = Pour une classe, tape son adresse, puis son numéro.
join-link = Lien ou numéro
lobby-waiting = En attente…
lobby-connecting = Connexion…
lobby-joined = { $name } nous a rejoints.
lobby-next-game = Tu joueras à la prochaine partie.
lobby-no-real-die = Dans un salon, personne ne lance de vrai dé.
lobby-only-watch = Juste regarder
lobby-away = { $name } est hors ligne
lobby-stand-in = L’ordi joue pour { $name }
lobby-remove = Retirer
lobby-remove-named = Retirer { $name }
lobby-remove-body = L’ordi finira sa partie, s’il y en a une.
lobby-leave = Partir
lobby-leave-title = Quitter le salon ?
lobby-seat-kept = Ta place est gardée. Continuer t’y ramène.
lobby-link-leads-back = Son lien t’y ramène tant qu’il est ouvert.
lobby-ends-for-all = La partie en cours s’arrête pour tout le monde.
lobby-players-here = Joueurs ici
lobby-close = Fermer le salon
lobby-close-body = Le salon ferme pour tout le monde.
lobby-stands-in = L’ordi remplace { $name }
lobby-stood-in = Te revoilà ! L’ordi a joué pour toi pendant ton absence.
lobby-computer-wins = L’ordi gagne pour { $name } !
lobby-you-are-in-charge = L’hôte n’est pas là : c’est toi qui décides jusqu’à son retour.
lobby-full = Ce salon est complet. Tu regardes.
lobby-still-trying = Le salon ne répond pas encore. On réessaie.
lobby-still-trying-at-home = Le salon ne répond pas encore. Prends le même Wi-Fi que l’hôte, et autorise le réseau local si on te le demande.
invite-nobody-yet = Toujours personne ? Il faut ce Wi-Fi, et le pare-feu de cet ordinateur doit autoriser le port { $port }.
arrival-invited-by = { $name } t’invite
arrival-invited = On t’invite
arrival-your-name = Ton nom
arrival-is-this-you = Tu jouais déjà ?
arrival-i-am = Je suis { $name }
arrival-someone-else = Quelqu’un d’autre
arrival-asking = On demande ta place à l’hôte…
arrival-door-closed = La porte est fermée
arrival-knock = Frapper
arrival-waiting = On attend que l’hôte te fasse entrer…
visitors-title = Qui est là
visitor-unnamed = Visiteur { $number }
visitor-asks-for-seat = { $name } veut reprendre sa place
visitor-at-the-door = { $name } est à la porte
visitor-watching = { $name } regarde
visitor-give-seat = Rendre la place
visitor-give-seat-of = Faire remplacer { $name }
visitor-let-in = Faire entrer
visitor-send-away = Renvoyer { $name }
door-close = Fermer la porte
door-open = Ouvrir la porte
door-is-open = Avec le lien, tout le monde peut entrer.
door-is-closed = La porte est fermée. Ceux qui arrivent attendent que tu leur ouvres.
react-title = Dire quelque chose
react-hello = Coucou !
react-well-done = Bravo !
react-uh-oh = Oh oh !
react-ha-ha = Ha ha !
react-said = { $name } : { $words }

sheet-title = Tes propres questions
sheet-invitation = Utilise ce que tu as : un tableau, un quiz fait pour Kahoot, Blooket ou Wayground, ou une liste de mots. Tu verras d’abord toutes les questions.
sheet-paste = Coller des cellules
sheet-nothing-to-paste = Il n’y a rien à coller. Copie d’abord les cellules dans ton tableur.
sheet-check = Les réponses cochées sont-elles les bonnes ?
sheet-doubt = À vérifier : { $cause }.
sheet-left-out-count = Lignes impossibles à poser, et laissées de côté : { $count }. Elles figurent ici en premier.
sheet-code-page = Ses lettres ont été lues en { $name }. Si elles s’affichent mal, enregistre-le en CSV UTF-8.
sheet-left-out = Laissée de côté, { $cause }
sheet-right = Bonne réponse : { $answer }
sheet-use =
    { $count ->
        [one] Utiliser { $count } question
       *[other] Utiliser { $count } questions
    }
sheet-columns = Colonnes
sheet-column = Colonne { $column }
sheet-sheet = Feuille
sheet-first-row = Première ligne

sheet-heading = En-tête
sheet-role-question = Question
sheet-role-answer = Bonne réponse
sheet-role-wrong = Mauvaise réponse
sheet-role-choice = Choix
sheet-role-explanation = Explication
sheet-role-unused = Non utilisée

sheet-key-text = C’est la réponse elle-même
sheet-key-letter = C’est la lettre d’un choix
sheet-key-from-one = 1 désigne le premier choix
sheet-key-from-zero = 0 désigne le premier choix

class-no-such-number = aucune classe n’a ce numéro pour le moment : vérifie-le, ou demande à l’adulte d’ouvrir la porte
class-too-many-numbers = trop de mauvais numéros sont venus de ce réseau : scanne le code, ou attends trois minutes
class-door-closed = la porte de la classe est fermée : demande à l’adulte de l’ouvrir
class-full = la classe est complète : elle accepte { $devices } appareils et { $children } enfants
class-finished = la leçon est finie
class-removed = l’adulte t’a fait sortir de la classe
class-no-questions = il faut des questions pour une leçon
class-bad-name = un nom doit avoir de 1 à { $most } lettres
class-name-taken = quelqu’un porte déjà ce nom
class-needs-names = une classe n’accepte que des joueurs : donne le nom de chaque enfant avec --player
class-report-not-written = impossible d’écrire { $file } : { $reason }
class-invitation =
    La classe est ouverte. Les élèves vont sur { $link }
    ou donnent l’adresse { $address } et le numéro { $number }.
class-keys = (table tableau, pause, door porte, easier NOM plus facile, rename NOM NOUVEAU renommer, remove NOM retirer, f finir)
class-joined = { $name } nous a rejoints.
class-no-such-child = Personne ne porte ce nom.
class-gets-easier = { $name } reçoit des questions plus faciles.
class-gets-usual = { $name } reçoit les questions habituelles.
class-door-is-open = La porte est ouverte.
class-door-is-closed = La porte est fermée.
class-is-paused = La leçon est en pause.
class-resumed = La leçon reprend.
class-is-finished = La leçon est finie.
class-playing-offline = La partie continue, et ses réponses seront envoyées plus tard : { $reason }
class-way-back = La classe est encore ouverte. Relance la même commande pour y revenir.
class-not-finished = impossible de dire au serveur que la leçon est finie : relance la même commande pour recueillir les dernières réponses
class-answers-missing = certains appareils n’ont pas répondu à temps, leurs dernières réponses manquent peut-être
class-answers-unsent =
    { $count ->
        [one] { $count } réponse n’a pas été envoyée : relance la même commande pour l’envoyer
       *[other] { $count } réponses n’ont pas été envoyées : relance la même commande pour les envoyer
    }
class-mistake =
    { $count ->
        [1] { $given }
       *[other] { $given } ({ $count } fois)
    }
class-most-missed = les plus ratées
class-csv-name = nom
class-csv-mistakes = erreurs
class-csv-answer = réponse
class-csv-all-right = juste (classe)
class-csv-all-wrong = faux (classe)
class-csv-all-mistakes = erreurs (classe)
class-table-in-use = Cette classe est ouverte dans une autre fenêtre.
lesson-too-large = Cette leçon est trop grosse pour un lien.
lesson-too-many-questions = Cette feuille est trop longue pour un lien. Elle a { $count } questions, et un lien s’arrête à la question { $most }.
lesson-link-damaged = Ce lien est abîmé ou incomplet, sa leçon ne peut pas s’ouvrir. Redemande-le.
lesson-unplayable = La leçon de ce lien ne peut pas être jouée.
lesson-damaged = Une leçon est abîmée ({ $detail }).
lesson-newer = Une leçon vient d’une version plus récente du jeu.
lesson-count =
    { $count ->
        [one] { $count } leçon
       *[other] { $count } leçons
    }
lesson-opened = La prochaine partie est cette leçon : { $lesson }
lesson-share-hint = Scanne le code ou envoie le lien. Chacun contient le plateau, les règles et les questions, et ne transmet rien à personne.
lesson-too-long-for-a-code = Cette leçon est trop longue pour un code. Envoie plutôt le lien.

class-title = Classe
class-lesson = { $board } : { $questions }
class-explained = Chaque tablette a sa propre partie, et tu reçois un seul tableau des réponses.
class-choose-questions = Choisis d’abord les mêmes questions pour tout le monde, dans Apprendre.
class-start = Commencer
class-send-home = En devoir
class-earlier-table = Tableau : { $lesson }, { $age }
class-earlier-lesson = Réutiliser : { $lesson }
class-delete = Jeter : { $what }
class-delete-title = Jeter pour de bon ?
class-cannot = La classe a un problème : { $reason }
class-how-to-join = Scanne le code. Ou ouvre cette adresse, et donne le numéro dans Jouer ensemble, Rejoindre.
class-how-to-join-installed = Dans un jeu installé, choisis Jouer ensemble, puis Rejoindre, et donne cette adresse et ce numéro.
class-head-count =
    { $count ->
        [0] Personne pour l’instant
        [one] { $count } enfant
       *[other] { $count } enfants
    }
class-right-answers =
    { $count ->
        [0] Grimpez ensemble !
        [one] { $count } juste !
       *[other] { $count } justes !
    }
class-goal-reached = La classe est arrivée au château !
class-pause = Pause
class-children = Enfants
class-table = Tableau
class-finish = Terminer
class-finish-title = Terminer la leçon ?
class-finish-body = Chaque partie finit par sa fête. Tu gardes le tableau.
class-comes-back = Une leçon inachevée reprend quand tu rouvres le jeu.
class-table-is-private = Le tableau montre les erreurs de chaque enfant. Vérifie que la classe ne voit pas cet écran.
class-show = Afficher
class-by-child = Par enfant
class-by-question = Par question
class-no-answers = Pas encore de réponses.
class-reopen = Rouvrir cette classe, pour les réponses en retard
class-name = Prénom
class-easier = Plus facile
class-remove-body = L’ordi finit sa partie. Ses réponses restent dans le tableau.
class-how-many = Vous êtes combien ?
class-type-names = Tape le prénom de chaque enfant.
class-listen = C’est le moment d’écouter la consigne
