### Snakes and Ladders in Spanish. Model-made; no native speaker has reviewed it.
### en.ftl says what each message is for.

game-title = Serpientes y Escaleras

language-name = Español
language-direction = ltr
language-title = Idioma
language-unknown = no existe el idioma { $typed }; los idiomas son { $tags }
language-file-faulty =
    { $count ->
        [one] Se omite la línea { $line } de la traducción { $file }: { $reason }.
       *[other] Se omite la línea { $line } de la traducción { $file }: { $reason }. Hay { $count } errores en total.
    }
language-bad-syntax = no es un mensaje como menu-quit = Salir, o falta una llave o un corchete
language-no-such-message = el juego no tiene ningún mensaje llamado { $id }
language-no-such-argument = ese mensaje no recibe { $argument }
language-file-unused = No se usa la traducción { $file }: { $reason }.
language-file-too-large = ocupa más de { $megabytes } MB
language-file-bad-name = su nombre debe ser el código de un idioma, como nl.ftl

desktop-kind = Juego de mesa
desktop-comment = Sube las escaleras y esquiva las serpientes
desktop-keywords = dados;familia;niños;infantil;toboganes;

list-comma = { $list }, { $next }
list-and = { $list } y { $last }
list-sentences = { $list }. { $next }
list-paragraph = { $list } { $next }
list-full-stop = { $sentence }.

game-starting = Empieza la partida. Todas las fichas están en la casilla 0.
game-resuming = ¡Hola de nuevo! La partida sigue donde se quedó.
game-standing = { $name } en el { $cell }

name-player = Jugador { $number }
# "Máquina", and "equipo" for the device, since "ordenador" and "computadora" are regional.
name-computer = Máquina
name-numbered = { $name } { $number }
name-first-steps = Primeros pasos
name-bunny-hop = Salta, conejo
name-coral-reef = Mar de coral
name-star-voyage = Viaje estelar
name-jungle-trek = Por la selva
name-surprise = Sorpresa
name-own-board = Mi tablero
name-own-copy = { $board } (mío)

name-invisible = (sin nombre)
name-cut-short = { $start }…{ $end }

move-turn = Le toca a { $name }
move-rolled = { $name } sacó un { $face }
move-rolled-two = { $name } sacó { $first } y { $second }
move-chose = { $name } eligió el { $face }
move-walked = { $from } + { $face } = { $to }
move-passed = { $from } + { $face } basta para llegar al { $last }
move-bounced = Se pasa: rebota en el { $last } y vuelve al { $to }
move-needs-exact = Se pasa: necesita justo un { $face }
move-needs-entry = Necesita un { $face } para salir
move-sent-home = ¡Tres seises! Vuelve a la salida
move-ladder = ¡Escalera! Del { $from } al { $to }
move-snake = ¡Serpiente! Del { $from } al { $to }
move-snake-to-the-start = ¡Serpiente! Del { $from } a la salida
move-miss-turn = ¡Pierde turno!
move-roll-again = ¡Tira otra vez!
move-missed = { $name } pierde el turno
move-square-rolls-again = { $name } tira otra vez
move-words = “{ $words }”
move-now-on = Llega al { $cell }
move-still-on = Sigue en el { $cell }
move-bumped =
    { $count ->
        [one] ¡Pum! { $names } vuelve a la salida
       *[other] ¡Pum! { $names } vuelven a la salida
    }
move-rolls-again = ¡Un seis! { $name } tira otra vez
move-winner = ¡Gana { $name }!
ending-team-home = ¡Ya estamos en casa!
ending-nightfall = Llegó la noche. ¿Probamos otra vez?
ending-early = ¡Qué buena partida!

team-goes = Avanza { $name }
team-helps = { $name } ayuda a { $friend }
team-hourglass = ¡Tictac! El tiempo vuela
team-day-left =
    { $rolls ->
        [one] { $rolls } tirada hasta la noche
       *[other] { $rolls } tiradas hasta la noche
    }
team-goal = ¡A casa antes de la noche!
team-who-goes = ¿Quién va?
team-who-goes-name = { $name }, ¿quién va?
team-move = Va { $name }
team-choose = Elegir a { $name }
team-option = { $name }: { $outlook }
team-is-home = ¡{ $name } llegó a casa!
team-home = ¡Llegamos a tiempo!
team-lanterns = Ya vienen los farolitos
team-good-night = ¡Buenas noches!

question-for-ladder = { $name }, ¡acierta y sube la escalera!
question-for-snake = { $name }, ¡acierta y escapa de la serpiente!
question-for-star = { $name }, ¡acierta y gana una estrella!
question-for-fun = { $name }, ¡aquí va tu pregunta!
question-dots = ¿Cuántos puntos hay?
question-dots-counted = Puntos: { $count }
question-sum = ¿Cuánto es { $first } más { $second }?
question-product = ¿Cuánto es { $first } por { $second }?
question-difference = ¿Cuánto es { $first } menos { $second }?
question-quotient = ¿Cuánto es { $first } entre { $second }?
question-read-out = { $question } ¿{ $choices } o { $last }?
question-right = ¡Eso es!
question-wrong = ¡Buen intento! La respuesta es { $answer }
question-ladder-missed = Esta vez no subes
question-snake-escaped = ¡Uf! La serpiente te suelta
stars-count = Estrellas: { $stars } de { $most }
stars-charm = Amuleto contra serpientes: listo
stars-charm-made = ¡Cinco estrellas dan un amuleto!
stars-charm-spent = ¡El amuleto funciona! La serpiente te suelta
question-score =
    { $asked ->
        [0] { $name } no tuvo preguntas
       *[other] { $name } acertó { $right } de { $asked }
    }
question-correction = { $answer }, no { $given }

questions-dots = Contar puntos
questions-sums = Suma hasta { $most }
questions-minus = Resta: 0 a { $most }
questions-times = Tabla del { $tables }
questions-divide = Entre { $tables }
questions-dividing = Dividir
questions-tables = Tablas
questions-all-tables = Todas
questions-times-tables = Multiplicar
questions-own = Del archivo

progress-title = Progreso
progress-save = Guardar como CSV
progress-saved = La tabla se guardó como { $file }
progress-tally = Aciertos: { $right }, errores: { $wrong }
progress-none = Nadie ha respondido aún ninguna pregunta. Se guarda el progreso de quienes tienen nombre.
progress-known = aprendida
progress-learning = en práctica
progress-missed = fallada
progress-counts = Aprendidas: { $known }, en práctica: { $learning }, falladas: { $missed }
progress-topic = { $topic }: sabe { $known } de { $all }
progress-hardest = Le cuesta
csv-separator = ;
csv-player = nombre
csv-question = pregunta
csv-right = aciertos
csv-wrong = errores
csv-status = estado

count-hop =
    { $from ->
        [0] Cuenta { $steps }, empezando en el 1
       *[other] Cuenta { $steps } más desde el { $from }
    }
count-hops-left =
    { $steps ->
        [one] Un paso más
       *[other] { $steps } pasos más
    }
count-hop-hint = Ahí no. Busca el { $cell }
count-hop-help = El { $cell } está en el aro. ¡Tócalo!
count-point = ¿Dónde caerás?
count-point-sum = { $from } + { $face }. ¿Dónde caerás?
count-point-tip = Cuenta { $steps } más desde el { $from }
count-point-hint = Casi. Cuenta { $steps } más desde el { $from }
count-point-help = Cuenta conmigo: { $cells }
count-well-done = ¡Muy bien!

voice-hello = ¡Hola! Voy a leerte el juego.
voice-gives-way = Parece que hay un lector de pantalla activo, así que la voz está apagada. Para oírla de todos modos, pulsa Voz.
voice-not-in-this-language = La voz está apagada porque este dispositivo no tiene ninguna para este idioma. Añade una en sus ajustes de voz.
voice-missing = La voz está apagada porque este equipo no tiene ninguna instalada. Añade una en los ajustes de voz del sistema.
voice-missing-on-linux = La voz está apagada porque no se encontró un servicio de voz. Instala speech-dispatcher y su voz espeak-ng.
voice-broken = La voz está apagada porque el servicio de voz dejó de responder. Pulsa Voz para volver a encenderla.

questions-fault = { $file }: { $cause }
questions-fault-on-line = { $file }, línea { $line }: { $cause }
questions-pasted = Preguntas pegadas
questions-on-line = línea { $line }: { $cause }
questions-spreadsheet = esta hoja de cálculo está dañada, protegida o es de un tipo que el juego no puede leer. Ábrela, ve a Guardar como y elige CSV, XLSX u ODS
questions-not-text = no es texto sin formato, o es UTF-16 sin su marca BOM. Guarda las preguntas como CSV UTF-8 desde una hoja de cálculo
questions-too-big-unpacked = ocupa más de { $megabytes } MB al descomprimirse, el máximo para un archivo de preguntas
questions-too-wide =
    tiene más de { $columns ->
        [one] { $columns } columna
       *[other] { $columns } columnas
    }, el máximo para un archivo de preguntas
questions-too-big = ocupa más de { $megabytes } MB, el máximo para un archivo de preguntas
questions-too-many =
    tiene más de { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }, el máximo para un archivo de preguntas
questions-none = no contiene preguntas. Cada fila necesita una pregunta y luego su respuesta
questions-open-quote = hay comillas sin cerrar
questions-no-question = esta fila no tiene pregunta
questions-no-answer = { $written } no tiene respuesta
questions-title-or-no-answer = { $written } no tiene respuesta. Si es un título, pon debajo el encabezado Pregunta, Respuesta
questions-no-wrong = { $written } no tiene ninguna respuesta incorrecta que ofrecer. Añade una en la columna siguiente, o una pregunta con otra respuesta
questions-long-question =
    una pregunta puede tener hasta { $most ->
        [one] { $most } carácter
       *[other] { $most } caracteres
    }
questions-long-answer =
    una respuesta puede tener hasta { $most ->
        [one] { $most } carácter
       *[other] { $most } caracteres
    }
questions-not-a-choice = la respuesta correcta indicada es { $written }, que no es ninguna de las opciones
questions-date = la hoja de cálculo convirtió { $cell } en una fecha o una hora, { $written }. Dale formato de texto a la celda y vuelve a escribirla
questions-formula = la fórmula de { $cell } da { $written }
questions-changed = cambió desde que lo revisaste. Vuelve a abrirlo

questions-doubt-no-answer = ninguna columna está marcada como la respuesta correcta
questions-doubt-column = no está claro qué contiene la columna { $column }
questions-doubt-two-answers = tanto la columna { $first } como la { $second } podrían ser la respuesta correcta
questions-doubt-key = la columna { $column } podría indicar la respuesta correcta de más de una forma
questions-doubt-sheets = tanto la hoja { $first } como la hoja { $second } podrían contener las preguntas
questions-doubt = { $cause }. Abre el archivo en la ventana del juego, que te lo preguntará, o usa una sola hoja con el encabezado Pregunta, Respuesta, Respuesta incorrecta

questions-heading-question = pregunta, preguntas, enunciado, texto de la pregunta
questions-heading-answer = respuesta, respuestas, solución
questions-heading-right = correcta, correctas, correcto, clave, respuesta correcta
questions-heading-choice = opción, opciones, alternativa, alternativas
questions-heading-wrong = incorrecta, incorrectas, errónea, erronea, equivocada, distractor, distractores
questions-heading-explanation = explicación, justificación
questions-heading-term = palabra, término, anverso, español, inglés, francés
questions-heading-definition = significado, definición, traducción, reverso
questions-heading-number = número, núm, nº, índice
questions-heading-other = nota, notas, comentario, comentarios, observaciones, pista, tema, materia, asignatura, categoría, categoria, nivel, dificultad, puntos, puntaje, puntuación, tiempo, segundos, tipo, imagen, etiquetas, semana, unidad, curso, grado, autor, fuente, retroalimentación

questions-example-name = Preguntas de animales
questions-example =
    Animales: preguntas para Serpientes y Escaleras
    Pregunta | Respuesta | Respuesta incorrecta | Respuesta incorrecta
    ¿Cuántas patas tiene una araña? | 8 | 6 | 10
    ¿En qué se convierte un renacuajo? | En rana | En pez | En pato
    ¿Cuál de estos animales puede volar? | El murciélago | El pingüino | El avestruz
    La ballena es un pez. ¿Verdadero o falso? | Falso | Verdadero
    ¿Qué hacen las abejas? | Miel | Leche | Seda
    Hay tres patos nadando y llegan dos más. ¿Cuántos hay ahora? | 5 | 4 | 6
    ¿Qué animal lleva su casa a cuestas? | El caracol | La lombriz | La babosa
    ¿Cómo se llama la cría de la vaca? | Ternero
    ¿Cómo se llama la cría del perro? | Cachorro
    ¿Cómo se llama la cría de la oveja? | Cordero
    ¿Cómo se llama la cría del caballo? | Potro
    ¿Cuántas patas tiene una serpiente? | 0 | 2 | 4

place-taken =
    { $place ->
        [1] ¡{ $name }, primer lugar!
        [2] ¡{ $name }, segundo lugar!
        [3] ¡{ $name }, tercer lugar!
       *[4] ¡{ $name }, cuarto lugar!
    }
place-short =
    { $place ->
        [1] 1.º
        [2] 2.º
        [3] 3.º
       *[4] 4.º
    }

award-most-ladders = As de escaleras
award-most-ladders-reason =
    { $ladders ->
        [one] Subió una escalera
       *[other] Subió { $ladders } escaleras
    }
award-longest-climb = Hasta el cielo
award-longest-climb-reason =
    { $squares ->
        [one] Subió { $squares } casilla
       *[other] Subió { $squares } casillas
    }
award-longest-slide = Supertobogán
award-longest-slide-reason =
    { $squares ->
        [one] Se deslizó { $squares } casilla
       *[other] Se deslizó { $squares } casillas
    }
award-most-snakes = Domaserpientes
award-most-snakes-reason =
    { $snakes ->
        [one] Viajó en una serpiente
       *[other] Viajó en { $snakes } serpientes
    }
award-best-comeback = Gran remontada
award-best-comeback-reason =
    { $squares ->
        [one] Remontó { $squares } casilla
       *[other] Remontó { $squares } casillas
    }
award-most-sixes = Seis mágico
award-most-sixes-reason =
    { $sixes ->
        [one] Sacó un seis
       *[other] Sacó { $sixes } seises
    }
award-most-steps = Saltamontes
award-most-steps-reason =
    { $squares ->
        [one] Recorrió { $squares } casilla
       *[other] Recorrió { $squares } casillas
    }
award-longest-lead = A la cabeza
award-longest-lead-reason =
    { $rolls ->
        [one] Fue líder { $rolls } tirada
       *[other] Fue líder { $rolls } tiradas
    }
award-no-snakes = Ni un mordisco
award-no-snakes-reason = Esquivó las serpientes
award-good-sport = Gran corazón
award-good-sport-reason =
    { $rolls ->
        [0] Esperó con paciencia
        [one] Se unió a la diversión
       *[other] Nunca se rindió
    }
award-most-shared = Mano amiga
award-most-shared-reason =
    { $rolls ->
        [one] Regaló una tirada
       *[other] Regaló { $rolls } tiradas
    }
award-most-ladders-found = Cazaescaleras
award-most-ladders-found-reason =
    { $ladders ->
        [one] Encontró una escalera
       *[other] Encontró { $ladders } escaleras
    }
award-most-snakes-spotted = Ojo de lince
award-most-snakes-spotted-reason =
    { $snakes ->
        [one] Vio una serpiente
       *[other] Vio { $snakes } serpientes
    }
award-most-brought-home = Estrella guía
award-most-brought-home-reason =
    { $friends ->
        [one] Llevó una ficha a casa
       *[other] Llevó { $friends } fichas a casa
    }

award-most-ladders-goal = Sube más escaleras que nadie.
award-longest-climb-goal = Sube la escalera más larga.
award-longest-slide-goal = Baja por la serpiente más larga.
award-most-snakes-goal = Viaja en más serpientes que nadie.
award-best-comeback-goal = Remonta desde muy atrás.
award-most-sixes-goal = Saca más seises que nadie.
award-most-steps-goal = Recorre más casillas que nadie.
award-longest-lead-goal = Ve a la cabeza más tiempo que nadie.
award-no-snakes-goal = Esquiva todas las serpientes.
award-good-sport-goal = Sigue jugando hasta el final.
award-most-shared-goal = En equipo, regala tus tiradas.
award-most-ladders-found-goal = En equipo, encuentra más escaleras que nadie.
award-most-snakes-spotted-goal = En equipo, salva al resto de las serpientes.
award-most-brought-home-goal = En equipo, lleva al resto a casa.

accessory-party-hat = Gorro de fiesta
accessory-bow-tie = Pajarita
accessory-sunglasses = Gafas de sol
accessory-cap = Gorra
accessory-scarf = Bufanda
accessory-daisies = Corona de margaritas
accessory-wizard-hat = Sombrero de mago
accessory-bow = Lazo
accessory-pirate-hat = Sombrero pirata
accessory-headphones = Auriculares
accessory-chef-hat = Gorro de chef
accessory-bandana = Pañuelo
accessory-cowboy-hat = Sombrero vaquero
accessory-top-hat = Sombrero de copa
accessory-sun-hat = Sombrero de sol
accessory-explorer-hat = Sombrero de safari
accessory-snorkel = Esnórquel
accessory-star-boppers = Antenas de estrellas
accessory-nightcap = Gorro de dormir
accessory-propeller-cap = Gorra con hélice
accessory-beret = Boina de artista
accessory-hero-mask = Antifaz de héroe

goal-first-games =
    { $games ->
        [one] Termina una partida.
       *[other] Termina { $games } partidas.
    }
goal-games =
    { $games ->
        [one] Termina { $games } partida más.
       *[other] Termina { $games } partidas más.
    }
goal-games-done =
    { $games ->
        [1] Por terminar tu primera partida.
       *[other] Por terminar { $games } partidas.
    }
goal-board = Termina una partida en “{ $board }”.
goal-night = Elige “Noche” en Ajustes y termina una partida.
goal-world-done =
    { $id ->
        [meadow] Por jugar en la pradera.
        [jungle] Por jugar en la selva.
        [sea] Por jugar bajo el mar.
        [space] Por jugar en el espacio.
       *[night] Por jugar en el mundo Noche.
    }
goal-shuffle-done = Por terminar una partida “Al azar”.
goal-own-board = Crea un tablero y termina una partida en él.
goal-own-board-done = Por jugar en un tablero tuyo.
goal-characters =
    { $count ->
        [one] Juega con { $count } personaje más.
       *[other] Juega con { $count } personajes más.
    }
goal-characters-done =
    { $count ->
        [one] Por jugar con { $count } personaje.
       *[other] Por jugar con { $count } personajes distintos.
    }

who-title = ¿Quién juega?
who-new = Añadir
who-character = Personaje
who-gone = Jugadores quitados
who-gone-hint = Elige a quién recuperar, con todo lo que tenía.
album = Álbum
album-title = Álbum de { $name }
album-wear = Disfraces
album-stickers = Insignias
album-facts = Cuentas
album-facts-hint = Acierta una pregunta dos veces seguidas y se rellena su lugar en el mapa.
album-worlds = Mundos
album-next = Siguiente: { $accessory }
album-all = Ya lo tienes todo. ¡Elige qué ponerte!
album-to-come = por conseguir
album-stickers-hint = Cada partida te da una insignia. Toca una para conocerla.
album-worlds-hint = Termina una partida en un mundo y se irá su niebla.
album-boards-hint = Aquí se guardan los tableros que creas.
album-games-here =
    { $games ->
        [one] { $games } partida terminada aquí.
       *[other] { $games } partidas terminadas aquí.
    }
album-games-on =
    { $games ->
        [one] { $games } partida: { $boards }.
       *[other] { $games } partidas: { $boards }.
    }
album-spoken-title = { $title }.

player-change = Renombrar, unir o quitar
player-hint = No se borra nada. Un jugador unido o quitado se puede recuperar.
player-rename = Renombrar
player-merge = Unir con otro
player-remove = Quitar
player-merge-hint = ¿Quién es la misma persona que { $name }? Recibirá todo lo del álbum de { $name }.
player-merged = { $other } ya tiene todo lo que era de { $name }.
player-removed = Se ha quitado a { $name }. Puede volver con la flecha junto a “Máquina”.
player-is-back = { $name } ha vuelto.

player-name-empty = Cada jugador necesita un nombre.
player-name-made-up = El juego ya usa el nombre { $name }. Elige otro.
player-name-taken = Ya hay alguien que se llama { $name }. Si son la misma persona, únelos.
player-gone = Ese jugador se ha quitado o se ha unido con otro.
suits-first-steps = 3 y 4 años

suits-little-ones = Muy peques
suits-young-children = Peques
suits-bigger-children = Más grandes
suits-everyone = En familia
suits-patient-players = Gente paciente
suits-fans-of-surprises = Fans de la sorpresa

outlook-walk = al { $to }
outlook-stay = sigue en el { $cell }
outlook-home = a la salida
outlook-ladder = escalera al { $to }
outlook-snake = serpiente al { $to }
outlook-bump = empujón
outlook-miss-turn = pierde turno
outlook-hourglass = gasta dos tiradas
outlook-roll-again = tira otra vez
outlook-win = gana
outlook-two-lines =
    { $start },
    { $rest }

ago-just-now = ahora mismo
ago-minutes =
    { $minutes ->
        [one] hace { $minutes } minuto
       *[other] hace { $minutes } minutos
    }
ago-hours =
    { $hours ->
        [one] hace { $hours } hora
       *[other] hace { $hours } horas
    }
ago-days =
    { $days ->
        [one] hace { $days } día
       *[other] hace { $days } días
    }

how-goal = Llega a la meta antes que nadie. En tu tablero es la casilla { $last }.
how-turns = En tu turno, tira y avanza las casillas que diga el dado.
how-team-goal = Somos un solo equipo. Hay que llegar a casa, en la casilla { $last }, antes de la noche.
how-who-goes = En tu turno, tira. Mira dónde caería cada ficha y elige quién va.
how-day = Cada tirada gasta un poco del día. Cuando el día se acaba, llega la noche.
how-rows = Al final de una fila, sigue por el principio de la siguiente, como en un libro.
how-team-finish = Quien llega a la última casilla, o se pasa, ya está en casa.
how-team-hourglass = Si caes en un reloj de arena, tu tirada gasta el doble del día.
how-team-roll-again = Si caes en un dado dentro de un círculo, tiras otra vez sin gastar nada del día.
how-ladders = Si caes al pie de una escalera, subes por ella.
how-ladders-with-questions = Si caes al pie de una escalera y aciertas la pregunta, subes por ella.
how-snakes-with-stars = La cabeza de una serpiente te hace bajar. Pero cinco aciertos dan un amuleto, que te salva una vez.
how-snakes-with-questions = Si caes en la cabeza de una serpiente y aciertas la pregunta, te salvas de bajar.
how-snakes = Si caes en la cabeza de una serpiente, bajas hasta la cola.
how-snakes-to-the-start = Una serpiente con la cola fuera del tablero te lleva a la salida.
how-miss-turn = Si caes en un reloj de arena, pierdes un turno.
how-roll-again = Si caes en un dado dentro de un círculo, tiras otra vez.

mode-classic = Clásico
mode-classic-explained = Siempre el mismo tablero, con llegada exacta.
mode-shuffle = Al azar
mode-shuffle-explained = Un tablero nuevo en cada partida, sin llegada exacta.

level-easy = Fácil
level-easy-explained = Elige el dado como un principiante.
level-best = Difícil
level-best-explained = Siempre elige el mejor dado.
rule-team = Carrera o equipo
team-off = Carrera
team-off-explained = Es una carrera: gana quien llegue antes.
team-usual = Equipo
team-usual-explained = Elige quién va y lleva al equipo a casa antes de la noche.
team-long = Equipo, día largo
team-long-explained = Lleva al equipo a casa antes de la noche. El día es tan largo que casi siempre se logra.
team-short = Equipo, día corto
team-short-explained = Lleva al equipo a casa antes de la noche, sin pistas. Se logra una de cada dos veces.
rule-die = Números
die-usual = Del 1 al 6
die-usual-explained = El dado marca de 1 a 6.
die-small = Minidado
die-small-explained = El dado solo marca 1, 2 y 3.

rule-pick = Dados
pick-off = Un dado
pick-off-explained = Tiras un dado y avanzas lo que diga.
pick-on = Elegir entre dos
pick-on-explained = Tiras dos dados y eliges con cuál avanzar.

rule-entry = Salida
entry-any = Libre
entry-any-explained = Tu ficha entra al tablero con cualquier número.
entry-six = Con un seis
entry-six-explained = Tu ficha espera fuera hasta que saques un seis.
entry-one = Con un uno
entry-one-explained = Tu ficha espera fuera hasta que saques un uno.

rule-sixes = Sacar un seis
sixes-normal = Nada especial
sixes-normal-explained = Con un seis avanzas seis casillas, y nada más.
sixes-again = Tira otra vez
sixes-again-explained = Con un seis tiras otra vez.
sixes-three-home = Otra vez, pero no 3
sixes-three-home-explained = Con un seis tiras otra vez, pero con tres seguidos vuelves a la salida.

rule-jumps = Doble salto
jumps-single = Solo uno
jumps-single-explained = Te detienes tras una escalera o serpiente, aunque ahí empiece otra.
jumps-ladder-then-snake = Escalera y serpiente
jumps-ladder-then-snake-explained = Si hay una serpiente al final de la escalera, te muerde.
jumps-chain = Sin parar
jumps-chain-explained = Si una escalera o serpiente te deja en otra, también sigues por esa.

rule-bump = Casilla ocupada
bump-off = Se comparte
bump-off-explained = En una casilla caben todas las fichas.
bump-on = Empujón
bump-on-explained = Si caes sobre otras fichas, las mandas a la salida.

rule-finish = Llegada
finish-exact = Exacta
finish-exact-explained = Necesitas el número exacto para llegar: si te pasas, no te mueves.
finish-bounce = Con rebote
finish-bounce-explained = Si te pasas de la meta, retrocedes los pasos que sobren.
finish-pass = Vale pasarse
finish-pass-explained = Ganas si llegas a la última casilla o te pasas.

rule-real-die = Quién tira
real-die-off = El juego
real-die-off-explained = Se juega con el dado de la pantalla.
real-die-on = Nuestro dado
real-die-on-explained = Tira un dado de verdad y pulsa la cara que salga.

rule-questions = Preguntas
questions-off = Sin preguntas
ask-turn = En cada turno
ask-turn-explained = Cada acierto da una estrella. Cinco dan un amuleto contra una serpiente.
ask-jumps = Escalera o serpiente
ask-jumps-explained = Si aciertas, subes la escalera o escapas de la serpiente.

error-name-too-long =
    un nombre puede tener hasta { $most ->
        [one] { $most } carácter
       *[other] { $most } caracteres
    }
error-name-control = un nombre no puede llevar el carácter de control { $character }
error-face = un dado marca de 1 a 6, no { $given }
error-columns = un tablero tiene de { $fewest } a { $most } columnas, no { $given }
error-rows = un tablero tiene de { $fewest } a { $most } filas, no { $given }
error-too-few-cells = un tablero tiene al menos { $fewest } casillas, y estas columnas y filas solo dan { $given }
error-jump-off-board = el salto del { $from } al { $to } se sale del tablero, cuyas casillas van del 1 al { $last }
error-ladder-not-up = la escalera del { $from } al { $to } debe subir
error-snake-not-down = la serpiente del { $from } al { $to } debe bajar
error-shared-start = dos saltos empiezan en la casilla { $cell }
error-on-last-cell = ninguna serpiente puede empezar en la última casilla, la { $last }
error-last-cell = la última casilla debe estar en la fila de arriba, entre { $fewest } y { $most }, no en { $given }
error-no-such-cell = no hay casilla { $cell } en el tablero, cuyas casillas van del 1 al { $last }
error-cell-taken = la casilla { $cell } solo puede hacer una cosa: iniciar una escalera o una serpiente, hacer perder un turno, hacer tirar otra vez o ser la meta
error-words =
    el texto de la casilla { $cell } debe ser una sola línea de hasta { $most ->
        [one] { $most } carácter
       *[other] { $most } caracteres
    }
error-loop = los saltos de las casillas { $cells } forman un círculo sin fin
error-unfinishable = el tablero no se puede terminar: no se llega a la última casilla desde { $cells }
error-game-over = la partida ya terminó
error-choice-open = primero elige uno de los dos dados
error-not-offered = no hay ningún dado con un { $face } para elegir
error-cannot-play-on = solo se puede seguir una partida ya ganada, y solo una vez
error-no-such-counter = esa ficha no se puede mover ahora
error-team-clash = en equipo se llega aunque sobren puntos, se sale con cualquier tirada, el seis no da premio, nadie echa a nadie y hay un solo dado
error-small-die-clash = el minidado no tiene seis, ni para salir ni para tirar otra vez
error-seats = una partida es de 1 a { $most } jugadores, no de { $given }
error-impossible = la partida se contradice: { $detail }
error-impossible-positions = sus fichas no pueden estar donde están
error-impossible-turn = su turno no puede ser el que indica
error-impossible-moves = una jugada anterior no encaja con su tablero y sus jugadores
error-odds-players = las probabilidades se calculan con entre 1 y { $most } jugadores, no con { $given }
error-odds-off-board = la posición { $cell } está fuera del tablero, cuya última casilla es la { $last }
error-odds-already-won = quien está en la { $last }, la última casilla, ya ganó
error-odds-stuck = una ficha en la casilla { $cell } puede atascarse y no llegar nunca a la meta
error-odds-team = las probabilidades son para una carrera, no para --team, donde todo depende de qué ficha se elija mover
error-odds-no-games = una simulación necesita al menos una partida
error-odds-too-long = con este tablero y estas reglas, las partidas son demasiado largas para simularlas
error-turns-out-of-reach =
    no se puede lograr una media de { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    } en un tablero de { $columns } x { $rows }, donde una partida suele durar alrededor de { $usual }

disk-no-file = no existe ese archivo o carpeta
disk-folder-in-the-way = ahí hay una carpeta, no un archivo
disk-file-in-the-way = hay un archivo donde debería haber una carpeta
disk-pipe-in-the-way = ahí hay una tubería o un dispositivo, no un archivo
disk-bad-name = el nombre es demasiado largo o no está permitido
disk-in-use = otro programa lo está usando
disk-full = el disco está lleno
disk-read-only = el disco es de solo lectura
disk-denied = permiso denegado

notice-name-too-long =
    Un nombre puede tener hasta { $most ->
        [one] { $most } carácter
       *[other] { $most } caracteres
    }.
notice-name-control = Un nombre no puede llevar el carácter de control { $character }.
notice-seats = Una partida es de 1 a { $most } jugadores, no de { $given }.
notice-loop = Los saltos de las casillas { $cells } forman un círculo sin fin.
notice-unfinishable = El tablero no se puede terminar: no se llega a la última casilla desde { $cells }.
notice-impossible = La partida se contradice: { $detail }.

notice-cannot-save = No se puede guardar en { $folder }: { $reason }. Puedes jugar, pero quizá no se conserve la partida.
notice-cannot-read = No se puede leer { $path }: { $reason }.
notice-not-saved = No se puede guardar la partida hasta que eso se arregle. Aun así, puedes jugar.
notice-locked-out = Otro programa, quizá una copia en pausa de este juego, tiene bloqueado { $file }. Puedes jugar: las partidas y victorias se conservan, y se unirán a las demás cuando se desbloquee.
notice-busy = Otra copia del juego está usando los archivos guardados. Ciérrala y prueba otra vez.
notice-no-lock = No se puede bloquear { $file }: { $reason }. Puedes jugar, pero abre solo una copia del juego a la vez.
notice-board-left-out = Se omitió un tablero. { $mistake }
notice-old-questions = Las preguntas son las de la última vez. { $mistake }
notice-questions-lost = El juego perdió su copia de las preguntas de { $file }, así que la partida sigue sin ellas.
notice-bad-picture = No se puede mostrar la imagen { $file }: { $reason }. En su lugar se dibuja el tablero.

backup-title = Respaldo
backup-hint = Un solo archivo guarda tus tableros, fotos, partidas, preguntas e insignias. Restáuralo en cualquier otra copia del juego: solo añade, nunca reemplaza.
backup-may-be-cleared = Este navegador puede borrar tus tableros e insignias, como hace Safari tras una semana sin jugar.
backup-is-in-the-menu = Guárdalos con Respaldo, en el menú.
backup-save = Guardar
backup-restore = Restaurar
backup-saved = Respaldo guardado como { $file }
backup-no-dialog = Este equipo no tiene selector de archivos. Arrastra el respaldo a esta ventana.
backup-written = El respaldo { $file } contiene { $things }.
backup-written-empty = El respaldo { $file } está vacío: aquí aún no se ha guardado nada.
backup-restored = Se añadió del respaldo: { $things }.
backup-nothing-new = El respaldo no tiene nada que no esté ya aquí.
backup-boards =
    { $count ->
        [one] { $count } tablero
       *[other] { $count } tableros
    }
backup-deleted-boards =
    { $count ->
        [one] { $count } tablero eliminado
       *[other] { $count } tableros eliminados
    }
backup-photos =
    { $count ->
        [one] { $count } foto
       *[other] { $count } fotos
    }
backup-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
backup-games =
    { $count ->
        [one] { $count } partida sin terminar
       *[other] { $count } partidas sin terminar
    }
backup-finished-games =
    { $count ->
        [one] { $count } partida terminada
       *[other] { $count } partidas terminadas
    }
backup-answers =
    { $count ->
        [one] { $count } respuesta
       *[other] { $count } respuestas
    }
backup-questions =
    { $count ->
        [one] { $count } lista de preguntas
       *[other] { $count } listas de preguntas
    }
backup-translations =
    { $count ->
        [one] { $count } traducción
       *[other] { $count } traducciones
    }
backup-settings = los ajustes
backup-refused = No se puede restaurar { $file }: { $reason }. No se cambió nada.
backup-not-written = No se puede guardar el respaldo { $file }: { $reason }.
backup-left-out = { $file } queda fuera del respaldo: { $reason }.
backup-not-one = no es un respaldo de este juego
backup-damaged = está dañado o incompleto
backup-newer = es de una versión más reciente del juego
backup-too-large = un respaldo puede tener como máximo { $megabytes } MB, también al descomprimirse, y { $files } archivos
backup-in-the-way = otro archivo tiene ese nombre
backup-would-empty = aquí no hay nada que guardar, y un respaldo anterior tiene ese nombre
backup-file-missing = le falta { $name }
backup-file-foreign = contiene { $name }, que no debe estar en un respaldo
backup-file-too-large = su archivo { $name } ocupa más de { $megabytes } MB
backup-file-damaged = su archivo { $name } no se puede leer ({ $detail })
backup-other-translation = La traducción del respaldo es distinta de la tuya, que sigue en uso. La otra está ahora en { $file }

stored-set-aside = { $complaint } El archivo se guardó aparte como { $file }
stored-left-alone = { $complaint } El archivo sigue como estaba, en { $file }
stored-game-damaged = Una partida guardada está dañada ({ $detail }).
stored-game-newer = Una partida guardada es de una versión más reciente del juego.
stored-settings-damaged = El archivo de ajustes está dañado ({ $detail }).
stored-settings-newer = El archivo de ajustes es de una versión más reciente del juego.
stored-answers-damaged = Las respuestas de una partida están dañadas ({ $detail }).
stored-answers-newer = Las respuestas de una partida son de una versión más reciente del juego.
stored-questions-damaged = La copia guardada de unas preguntas está dañada ({ $detail }).
stored-questions-newer = La copia guardada de unas preguntas es de una versión más reciente del juego.
stored-draft-damaged = Un tablero sin terminar está dañado ({ $detail }).
stored-draft-newer = Un tablero sin terminar es de una versión más reciente del juego.
stored-players-damaged = La lista de jugadores está dañada ({ $detail }).
stored-players-newer = La lista de jugadores es de una versión más reciente del juego.
stored-history-damaged = El historial de partidas terminadas está dañado ({ $detail }).
stored-history-newer = El historial de partidas terminadas es de una versión más reciente del juego.
stored-settings-misread =
    { $count ->
        [one] No se entendió el ajuste { $keys } de { $file }, así que tiene su valor habitual.
       *[other] No se entendieron los ajustes { $keys } de { $file }, así que tienen sus valores habituales.
    }
stored-bad-quiz = sus preguntas no cuadran con sus jugadas y jugadores
stored-bad-margin = el margen de la imagen está fuera de los límites

picture-damaged = está dañada
picture-not-a-file = no es un archivo
picture-unknown-format = no es una imagen PNG ni JPEG
picture-too-many-bytes = ocupa más de { $megabytes } MB
picture-too-many-pixels =
    tiene más de { $megapixels ->
        [one] { $megapixels } megapíxel
       *[other] { $megapixels } megapíxeles
    }
picture-not-printed = no se puede imprimir la imagen { $file }: { $reason }
picture-not-opened = No se puede abrir { $file }: { $reason }

board-fault = { $file }: { $reason }
board-fault-on-line = { $file }:{ $line }: { $reason }
board-unknown = no existe ese tablero o archivo; `snl board list` muestra los tableros
board-misspelt = no existe ese tablero o archivo; ¿querías decir `{ $meant }`?
board-is-a-mode = no existe ese tablero o archivo; Al azar es un modo, así que usa --mode shuffle
board-is-a-folder = es una carpeta, no un archivo de tablero
board-is-a-picture = es una imagen; ábrela en Crear tablero, o nómbrala en un archivo de tablero, como en picture = "foto.jpg"
board-too-large = ocupa más de { $megabytes } MB, demasiado para un archivo de tablero
board-not-plain-text = un archivo de tablero debe guardarse como texto sin formato, o como CSV desde una hoja de cálculo. UTF-16 necesita su marca BOM
board-empty = el archivo está vacío; un tablero necesita una línea como ladders = [[4, 14]]
board-newer = este tablero necesita una versión más reciente del juego
board-syntax = no se entiende `{ $written }`. Una línea de un tablero se escribe así: ladders = 3-11, 8-20
board-bad-json = no se entiende `{ $written }`: faltan o sobran comillas, comas, llaves o corchetes. Un tablero en JSON se escribe así: {"{"}"ladders": {"{"}"4": 25{"}"}, "snakes": {"{"}"40": 3{"}}"}
board-bad-row = cada fila necesita dos casillas, origen y destino, como 4,25, no { $written }
board-open-bracket = un corchete de `{ $key }` no se cierra, o se cierra dos veces. Una lista se escribe así: ladders = [[3, 11], [8, 20]]
board-open-quote = hay comillas sin cerrar en { $written }. Un texto se escribe así: name = "Nuestro tablero"
board-key-repeated = `{ $key }` aparece dos veces
board-bad-squares = `squares` es el número de la última casilla, como 18, no { $written }
board-bad-path = `path` es "winding", o "rows" si todas las filas van de izquierda a derecha, no { $written }
board-bad-cells = `{ $key }` es una lista de casillas como 7, 12, no { $written }
board-bad-words = bajo [words], cada línea es una casilla y su texto, como 5 = "porque", no { $written }
board-words-twice = la casilla { $cell } tiene dos textos
board-has-no-size = { $fault }. Un tablero es de 10 por 10, salvo que su archivo tenga líneas como columns = 12 y rows = 12
board-key-twice = `{ $key }` aparece dos veces, aquí y en la línea { $line }
board-key-misspelt = clave desconocida `{ $key }`; ¿querías decir `{ $meant }`?
board-key-unknown = clave desconocida `{ $key }`; las claves son { $keys }
board-name-too-long =
    el nombre de un tablero puede tener hasta { $most ->
        [one] { $most } carácter
       *[other] { $most } caracteres
    }
board-bad-name = `name` es un texto entre comillas, no { $written }
board-bad-side = `{ $key }` es un número entero de { $fewest } a { $most }, no { $written }
board-bad-list = `{ $key }` es una lista de pares como [{ $example }], no { $written }
board-bad-pair = cada elemento de `{ $key }` es un par como { $example }, no { $written }
board-bad-cell = una casilla es uno de los números del tablero, no { $written }
board-bad-picture = `picture` es un nombre de archivo entre comillas, con / tras cada carpeta, no { $written }
board-bad-margin = `margin` es una fracción de la imagen, de 0 a menos de 0.5, como 0.04, no { $written }
board-bad-theme = `theme` es uno de estos, entre comillas: { $themes }; no { $written }
board-bad-version = `version` es un número entero no mayor que { $version }, no { $written }
board-shared-start = dos saltos empiezan en la casilla { $cell }: al { $first } en la línea { $line } y al { $second } aquí
board-ladder-not-up = la escalera del { $from } al { $to } debe subir: escribe primero su pie
board-snake-not-down = la serpiente del { $from } al { $to } debe bajar: escribe primero su cabeza

stderr-error = error: { $message }
stderr-warning = aviso: { $message }
stderr-note = nota: { $message }

flag-no-such-value = no existe ese valor
flag-bad-size = indica un ancho y un alto de 1 a { $most }, como 1280x800
flag-bad-turns = indica un número de turnos mayor que 0, como 30
flag-no-questions = no existe el archivo { $typed }, y { $part } no es dots, sums-10, sums-20, sums-100, minus-10, minus-20, minus-100, times-tables ni tablas del 2 al 12 como en times-2,5,10 y divide-3,4. Une varias opciones con +
flag-no-player = no hay nadie con el nombre { $typed }
flag-clash = { $flag } no se puede usar con { $other }: { $reason }
flag-dice-too-high = --dice da un { $face }, pero con --die 3 el dado solo marca 1, 2 y 3
flag-no-save = no hay ninguna partida guardada que continuar
flag-no-save-but-others = no hay ninguna partida guardada que continuar; `snl games` muestra las que están sin terminar
flag-no-game = no hay ninguna partida { $number } que continuar
flag-no-game-but-others = no hay ninguna partida { $number } que continuar; `snl games` muestra las que están sin terminar
flag-positions-differ =
    { $given ->
        [one] --players es { $players }, pero --at da { $given } posición
       *[other] --players es { $players }, pero --at da { $given } posiciones
    }

ask-players = ¿Cuántas personas juegan, de 1 a { $most }? [{ $usual }]
ask-name = ¿Cómo se llama la persona { $number }? [{ $usual }]
ask-die = ¿Avanzas { $first } o { $second }? [{ $usual }]
ask-counter = ¿Quién va? [{ $usual }]
ask-counter-unaided = ¿Quién va?
ask-finish = ¿Terminar ya la partida, y (sí) o n (no)? [n]
ask-play-on-alone = ¿Seguir jugando hasta que llegue todo el mundo, y (sí) o n (no)? [n]
ask-play-on = ¿Seguir jugando por los otros lugares, y (sí) o n (no)? [n]
ask-roll = { $turn }. Pulsa Enter para tirar.
ask-roll-with-keys = { $turn }. Pulsa Enter para tirar { $keys }
ask-real-die = { $turn }. ¿Qué número sacaste?
ask-real-dice = { $turn }. ¿Qué dos números sacaste?
ask-other-die = ¿Y el otro dado?
ask-answer = Tu respuesta:
ask-choice = { $letter }) { $answer }
ask-with-keys = { $prompt } { $keys }
ask-roll-keys = (? reglas, q salir)
ask-roll-keys-and-finish = (? reglas, f terminar, q salir)
ask-again = Perdona, { $reason }.
ask-players-hint = escribe un número del 1 al { $most }
ask-yes-or-no-hint = escribe y (sí) o n (no)
ask-die-hint = escribe { $first } o { $second }
ask-counter-hint = escribe uno de estos números: { $numbers }
ask-answer-hint = escribe una de las respuestas, o su letra
ask-real-die-hint = escribe el número de tu dado, del 1 al { $most }
ask-real-dice-hint = escribe los números de tus dos dados, cada uno del 1 al { $most }, como 2 3

snl-heading = { $title }: { $board }
snl-players = Juegan: { $players }
snl-computer = { $name } (máquina)
snl-old-game-kept = Tu partida sin terminar ({ $standings }) quedará guardada: mira `snl games`.
snl-game-facts =
    { $rolls ->
        [one] La partida duró { $rolls } tirada. Su semilla fue { $seed }.
       *[other] La partida duró { $rolls } tiradas. Su semilla fue { $seed }.
    }
snl-playing-on = El resto sigue jugando por los otros lugares.
snl-playing-on-alone = { $name } sigue jugando.
snl-next-turn-lost = Pierde el próximo turno
snl-award = { $player }: ¡{ $title }! { $reason }.
snl-placed-award = { $place } { $award }
snl-goodbye = Adiós.
snl-goodbye-saved = La partida está guardada. Para continuarla: snl play --resume

grid-finish = META
grid-ladders = Escaleras:
grid-snakes = Serpientes:
grid-jump = { $from } a { $to }
grid-no-jumps = ninguna
grid-miss-turn = Pierde turno:
grid-roll-again = Tira otra vez:
grid-straight-rows = Todas las filas van de izquierda a derecha.
grid-words = Textos:
grid-word = { $cell } { $words }

snl-board-with-seed = { $board }, semilla { $seed }
snl-board-size = { $columns } x { $rows }
snl-own-boards = Pon tus archivos de tablero en { $folder }
snl-show =
    { $squares ->
        [one] { $board }: { $squares } casilla
       *[other] { $board }: { $squares } casillas
    }
snl-show-seeded =
    { $squares ->
        [one] { $board }: { $squares } casilla, semilla { $seed }
       *[other] { $board }: { $squares } casillas, semilla { $seed }
    }
snl-new-board-length = En solitario se necesita una media de { $turns } turnos con las reglas del modo Clásico.
snl-exported = Se guardó { $file }: { $board }
snl-export-bad-ending = { $file }: el nombre debe terminar en .svg, .png o .pdf
snl-export-kit-is-pdf = { $file }: el juego entero tiene varias páginas, así que el nombre debe terminar en .pdf
snl-export-over-picture = { $file } es la imagen del propio tablero; elige otro nombre
snl-export-no-folder = no existe esa carpeta
snl-cannot-write = no se puede escribir { $file }: { $detail }
snl-cannot-write-in = no se puede escribir en { $folder }: { $detail }
snl-missed = { $question }   { $correction }
snl-questions =
    { $count ->
        [one] { $count } pregunta
       *[other] { $count } preguntas
    }
snl-wrong-answers = no { $answers }
snl-no-games = No hay partidas sin terminar.
snl-resume-one = Para continuar una: snl play --resume N
snl-no-history = Aún no hay partidas terminadas.
snl-stickers = Insignias de { $name }: { $stickers }
snl-sticker =
    { $count ->
        [1] { $title }
       *[other] { $title } x { $count }
    }

column-board-name = Nombre
column-size = Tamaño
column-ladders = Escaleras
column-snakes = Serpientes
column-played = Cuándo
column-board = Tablero
column-players = Juegan
column-name = Nombre
column-wins = Victorias
column-team-wins = En equipo
column-games = Partidas

odds-from-start = { $board }: turnos en solitario, desde la salida
odds-from-square = { $board }: turnos en solitario, desde la casilla { $cell }
odds-mean = Media
odds-spread = Dispersión
odds-deviation = { $turns } (desviación estándar)
odds-median = Mediana
odds-shortest = Mínimo
odds-chart =
    { $turns ->
        [1] Probabilidad de terminar en cada turno
       *[other] Probabilidad de terminar en cada tramo de { $turns } turnos
    }
odds-chart-axis = turno
odds-win-exact = Probabilidad de ganar (exacta)
odds-win-estimated = Probabilidad de ganar (estimada, con un error estándar de { $percent }%)
odds-player = Jugador { $number } en el { $cell }

simulate-progress =
    { $games ->
        [one] { $played } de { $total } partida, { $time } para terminar
       *[other] { $played } de { $total } partidas, { $time } para terminar
    }
simulate-games = Partidas jugadas
simulate-mean = Media de turnos para ganar
simulate-wins = Partidas ganadas
simulate-player = Jugador { $number }

session-out-of-step = una jugada no cuadra con las anteriores

art-start = SALIDA
art-finish = META
art-logo-left = Serpientes
art-logo-between = y
art-logo-right = Escaleras
art-not-drawn = no se pudo dibujar el tablero: { $cause }
art-no-area = no tiene superficie
art-no-font = La impresión omite lo que no está en ninguna fuente de este equipo: { $letters }
kit-start = Las fichas empiezan fuera del tablero, así que un 1 te lleva a la casilla 1.
kit-counters = Fichas
kit-counters-how = Corta por las líneas continuas y dobla por las discontinuas. Pega una solapa sobre la otra para hacer la base.
kit-dice =
    { $count ->
        [one] El dado
       *[other] Los dados
    }
kit-dice-how = Corta y dobla igual, con los puntos hacia fuera. Pega cada pestaña por dentro de la cara vecina.
kit-day = El día
kit-day-how = Usa la pista de tu número de jugadores y tacha un círculo por tirada. Cuando solo quede la luna, llega la noche.
kit-day-length =
    { $players } jugadores: { $rolls ->
        [one] { $rolls } tirada
       *[other] { $rolls } tiradas
    }

counter-fox = Zorro
counter-frog = Rana
counter-chick = Pollito
counter-bunny = Conejo
counter-cat = Gato
counter-robot = Robot
theme-name =
    { $id ->
        [garden] Jardín
        [night] Noche
        [meadow] Pradera
        [jungle] Selva
        [sea] Bajo el mar
        [space] Espacio
        [contrast] Alto contraste
        [contrast-dark] Alto contraste, oscuro
       *[other] { $id }
    }
theme-unknown = no existe el mundo { $typed }; los mundos son { $themes }

ui-close = Cerrar
ui-previous-page = Página anterior
ui-next-page = Página siguiente
ui-page = { $page } de { $pages }
ui-setting = { $title }: { $value }
ui-cut-short = { $start }…

setup-players = Jugadores
setup-player-count =
    { $count ->
        [one] Juega { $count }
       *[other] Juegan { $count }
    }
setup-name-of = Nombre de Jugador { $number }
setup-counter-of = Ficha de Jugador { $number }
setup-played-by-computer = { $counter }, juega la máquina
setup-person = Persona
setup-computer = Máquina
setup-moving = ¿Cómo vas a avanzar?
setup-computer-moves = La máquina tira y avanza sola.
setup-watch = Mirar
setup-hop = Paso a paso
setup-point = ¿Dónde caeré?
setup-questions-all = El grupo
setup-questions-of = Preguntas de { $name }
setup-example-questions = Ejemplo
setup-open-questions = Abrir archivo
setup-question-files = Hojas de cálculo y listas de preguntas
setup-own-questions = Las tuyas
setup-questions-no-dialog = No se pudo abrir el selector de archivos. Arrastra el archivo a esta ventana, o inicia el juego con --questions ARCHIVO.
setup-questions-read =
    { $count ->
        [one] La próxima partida usará la pregunta de { $file }
       *[other] La próxima partida usará las { $count } preguntas de { $file }
    }
setup-write-name = Nombre
setup-computer-joins = La máquina jugará contigo
setup-computers-level = Máquina
setup-choose-counter = ¿Quién quieres ser?
setup-preview = El tablero en el que se jugará
setup-boards = Tableros
setup-shuffle-again = Otro al azar
setup-house-rules = Mis reglas
setup-rule-and-more = { $rule } +{ $more }
setup-learn = Aprender
setup-rules-hint = Pulsa una regla para cambiarla.
setup-start = ¡A jugar!
setup-continue = Continuar
# "Nueva partida" is too wide for this button.
setup-new-game = Nuevo juego
setup-last-game = Tu partida:
setup-game-waits = { $board }: tu partida te espera
setup-length-seconds = { $board }: menos de un minuto
setup-length-minutes =
    { $minutes ->
        [one] { $board }: cerca de { $minutes } minuto
       *[other] { $board }: unos { $minutes } minutos
    }
setup-length-hours =
    { $hours ->
        [one] { $board }: cerca de { $hours } hora
       *[other] { $board }: unas { $hours } horas
    }
setup-length-days = { $board }: duraría días
setup-length-endless = { $board }: imposible con estas reglas

boards-title = Tableros: { $board }
boards-surprise-me = ¡Sorpresa!
boards-surprise-note = Recién hecho
boards-bedtime = A dormir
boards-bedtime-note = En equipo
boards-note = { $length } · { $suits }
boards-minutes = { $minutes } min
boards-very-long = Horas
boards-short = Corto
boards-medium = Medio
boards-long = Largo
boards-open = Abrir archivo
boards-files = Tableros
boards-add-your-own = Tus tableros se guardan en { $folder }
boards-no-dialog = Este equipo no tiene selector de archivos. Pon el archivo del tablero en { $folder }
boards-added = Se añadió el tablero { $board }. Será el de tu próxima partida.
boards-make = Crear tablero
boards-make-note = Dibuja el tuyo
boards-unfinished = Sin terminar
boards-change = Cambiar
boards-change-board = Cambiar { $board }
boards-more = Más
boards-keep = Guardar tablero
boards-kept = { $board } ya está entre tus tableros.
boards-save-copy = Guardar copia
boards-copy-saved = Copia guardada como { $file }
boards-no-save-dialog = Este equipo no tiene ventana para guardar archivos, así que la copia es { $file }
boards-delete = Eliminar
boards-deleted = Se eliminó { $board }. Para recuperarlo, pulsa Tableros, Más, Eliminados.
boards-changes-deleted = Se eliminaron tus cambios. { $board } queda como estaba.
boards-deleted-title = Eliminados
boards-none-deleted = No hay tableros eliminados.
boards-bring-back = Recuperar
boards-bring-back-board = Recuperar { $board }

editor-board = El tablero
editor-name = Nombre del tablero
editor-words-on = Texto de la casilla { $cell }
editor-words-hint = Escribe aquí
editor-tools = Herramientas
editor-jumps = Trazar
editor-miss-turn = Pierde turno
editor-roll-again = Tira otra vez
editor-words = Texto
editor-rub-out = Borrar
editor-size = Tamaño
editor-world = Mundo
editor-photo = Foto
editor-delete-changes = Eliminar cambios
editor-undo = Deshacer
editor-redo = Rehacer
editor-done = Listo
editor-ok = OK
editor-columns = Ancho
editor-rows = Alto
editor-last-square = Última casilla
editor-path = Filas
editor-winding = En zigzag
editor-straight = Filas rectas
editor-fewer = { $what }: menos
editor-more = { $what }: más
editor-turn-grid = Girar
editor-other-photo = Otra foto
editor-no-photo = Sin foto
editor-open-photo = Abre una foto de tu tablero
editor-photo-files = Fotos
editor-photo-no-dialog = Este equipo no tiene selector de archivos. Arrastra la foto a esta ventana.
editor-hint-jumps = Arrastra hacia arriba: escalera. Hacia abajo: serpiente. Puedes mover las puntas.
editor-hint-photo-jumps = Traza cada escalera desde su pie y cada serpiente desde su cabeza.
editor-hint-second-square = Elige la otra casilla. Una serpiente puede ir a la SALIDA.
editor-hint-moving = Elige dónde va esta punta.
editor-hint-miss-turn = Pulsa una casilla. Quien caiga ahí pierde un turno.
editor-hint-roll-again = Pulsa una casilla. Quien caiga ahí tira otra vez.
editor-hint-words = Pulsa una casilla para escribir en ella.
editor-hint-rub-out = Pulsa lo que quieras borrar.
editor-hint-size = Lo que quede tras la última casilla no se usa.
editor-hint-world = Elige el mundo de tu tablero.
editor-hint-world-overruled = Lo verás si eliges “Del tablero” en Ajustes, Mundo.
editor-hint-line-up = Lleva los cuatro aros a las esquinas. Gira hasta que el 1 esté en tu primera casilla.
editor-last-is-finish = La última casilla es la meta: ahí no puede empezar nada.
editor-blocked = Nadie puede pasar de las casillas marcadas. Mueve o borra una serpiente.
editor-loop = Las serpientes y escaleras marcadas dan vueltas sin fin. Mueve o borra una.
editor-a-game = Una partida
editor-unplayable = Aún no se puede jugar
editor-kept-unfinished = Aún no se puede jugar en { $board }. Te espera en Tableros, sin terminar.
editor-square = { $cell }: { $things }
editor-start = Salida
editor-corner = Esquina { $number } de 4

keys-letters =
    abcdefghijklmnñopqrstuvwxyzáéíóúü-
    àáâãäåæçèéêëìíîïñòóôõöøùúüýÿœß
    1234567890'.!&čćđěğłńřśšşžż
keys-erase = Borrar
keys-shift = Mayúscula
keys-more = Más letras
keys-space = Espacio
keys-done = Listo

play-get-ready = ¡Prepárate!
play-goal = ¡Gana quien llegue al { $last }!
play-goal-of-the-rest = ¿Quién llega ahora al { $last }?
play-goal-of-one = ¡Sigue hasta el { $last }!
play-roll = Tirar
play-enter-roll =
    { $dice ->
        [one] Tira tu dado
       *[other] Tira tus dados
    }
play-rolled-face = Saqué un { $face }
play-confirm-face = Mover { $face }
play-confirm-faces = { $first } y { $second }
play-hop-to = Ir al { $cell }
play-land-on = Caer en el { $cell }
play-help-me = Ayuda
play-rolling = { $name } está tirando…
play-pick-a-die = Elige un dado
play-die = Dado
play-first-die = Primer dado
play-second-die = Segundo dado
play-option = { $die }: { $outlook }
play-lead-in = { $roll }{"  ·  "}{ $cause }
play-chance = { $percent }%
play-chance-estimated = ~{ $percent }%
play-chance-tiny = <1%
play-chance-huge = >99%
play-well-done = ¡Muy bien, { $name }!
play-well-done-all = ¡Muy bien jugado!
play-to-the-party = ¡A la fiesta!
play-old-game-kept = Tu partida sin terminar queda en el menú, en Otras partidas.

won-play-again = Otra vez
won-change-players = Cambiar jugadores
won-keep-playing = Seguir jugando
won-place = { $name }: { $place }
won-award = { $name }: { $award }. { $reason }
won-story = Relato
won-new = ¡Nuevo!
won-gift = { $name } tiene algo nuevo que ponerse: { $things }.
story-title = El relato de la partida
story-working = Calculando…
story-chances = Probabilidad de ganar, tirada a tirada
story-turning-point =
    { $deed ->
        [ladder] Momento clave: en la tirada { $roll }, { $name } subió del { $from } al { $to }, y la probabilidad de que ganara { $winner } pasó de { $before } a { $after }.
        [snake] Momento clave: en la tirada { $roll }, { $name } bajó del { $from } al { $to }, y la probabilidad de que ganara { $winner } pasó de { $before } a { $after }.
        [stay] Momento clave: en la tirada { $roll }, { $name } se quedó en el { $to }, y la probabilidad de que ganara { $winner } pasó de { $before } a { $after }.
       *[walk] Momento clave: en la tirada { $roll }, { $name } fue del { $from } al { $to }, y la probabilidad de que ganara { $winner } pasó de { $before } a { $after }.
    }
story-start = Inicio
story-roll = Tirada { $roll }
story-luck-caption = Escaleras y mordiscos
story-luck =
    { $name }: { $ladders ->
        [one] { $ladders } escalera
       *[other] { $ladders } escaleras
    }, { $bites ->
        [one] { $bites } mordisco
       *[other] { $bites } mordiscos
    }
story-face =
    { $times ->
        [one] El { $face } salió una vez
       *[other] El { $face } salió { $times } veces
    }
story-rolled = Tiradas
story-fair-die = Dado ideal: { $each } por cara
story-replay = Semilla { $seed }
story-replay-with-dice = Semilla { $seed }, tras los dados indicados

menu-title = Menú
menu-resume = Seguir
menu-voice = Voz
menu-say-again = Repetir en voz alta
menu-restart = Reiniciar
menu-finish = Terminar ya
menu-finish-title = ¿Terminar ya la partida?
menu-finish-body = Todo el mundo va a la fiesta desde donde esté.
menu-quit = Salir
menu-quit-title = ¿Salir del juego?
menu-game-is-saved = La partida está guardada. Puedes seguir más tarde.
menu-nothing-lost = No se perderá nada.
menu-confirm-title = ¿Empezar otra partida?
menu-confirm-body = La última partida está sin terminar. Quedará en el menú, en Otras partidas.
menu-confirm-yes = Empezar
menu-confirm-no = Volver
menu-how-to-play = Cómo jugar
menu-controls = Para tirar, pulsa “Tirar”, el dado, Espacio o la A del mando.
menu-controls-two-dice = Para tirar, pulsa “Tirar”, Espacio o la A del mando. Para elegir, toca un dado o su casilla, o escribe su número.
menu-controls-team = Para tirar, pulsa “Tirar”, Espacio o la A del mando. Para elegir, toca una ficha o su casilla.

settings-title = Ajustes
settings-theme = Mundo
settings-boards-world = Del tablero
settings-speed = Ritmo
settings-relaxed = Lento
settings-normal = Normal
settings-fast = Rápido
settings-instant = Inmediato
settings-sound = Sonido
settings-music = Música
settings-mute = Silencio
settings-quieter = Más bajo
settings-louder = Más alto
settings-volume = Volumen { $percent }%
settings-reduced-motion = Menos animación
settings-show-chances = Probabilidades
settings-full-screen = Pantalla entera
access-title = Acceso fácil
access-seeing = Ver
access-pressing = Pulsar
access-hearing = Oír
access-contrast = Alto contraste
access-contrast-dark = Contraste oscuro
access-close-view = Vista de cerca
access-text-size = Tamaño del texto
access-text-percent = Texto { $percent }%
access-one-switch = Un pulsador
access-two-switches = Dos pulsadores
access-one-switch-explained = Las opciones se iluminan una a una. Cualquier tecla, botón o toque elige la iluminada.
access-two-switches-explained = Espacio o un toque a la izquierda ilumina la siguiente opción. Enter o un toque a la derecha la elige.
access-pace = Tiempo para elegir
access-seconds =
    { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
access-effects = Efectos
access-less = { $what }: menos
access-more = { $what }: más
settings-on = Sí
settings-off = No

records-looking = Buscando…
records-wins =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    } en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
records-team-wins =
    { $wins ->
        [one] { $wins } victoria en equipo
       *[other] { $wins } victorias en equipo
    }
records-sticker =
    { $times ->
        [one] { $award }
       *[other] { $award }, { $times } veces
    }
records-earlier = Otras partidas
records-no-earlier = Las partidas que dejes sin terminar te esperarán aquí.
records-game = { $board }, { $age }
records-continue-game = Continuar la partida { $number }
records-delete-game = Eliminar la partida { $number }
records-delete-title = ¿Eliminar esta partida?

print-title = Imprimir
print-kit = Juego entero
print-board-only = Solo tablero
print-what = Qué imprimir
print-paper = Papel
print-paper-name =
    { $id ->
        [a3] A3
        [letter] Carta
       *[a4] A4
    }
print-low-ink = Poca tinta
print-kit-hint = El PDF trae el tablero, fichas para recortar, un dado para armar y las reglas.
print-board-hint = Guarda el tablero en un archivo, para imprimirlo y jugar en papel.
print-saved = Guardado como { $file }
print-open = Abrir
print-not-opened = Ningún programa de este equipo pudo abrir { $file }
print-not-drawn = No se guardó nada: { $cause }
print-failed = No se puede guardar el tablero en { $folder }: { $cause }

crash-no-display = no hay pantalla donde abrir una ventana; `snl play` ofrece el mismo juego en una terminal
crash-no-graphics = no hay gráficos disponibles: la ventana necesita un controlador Vulkan, DirectX 12 o Metal; `snl play` ofrece el mismo juego en una terminal
crash-logged = Lo sentimos, el juego se cerró de repente. Tu partida está guardada: ábrelo de nuevo y pulsa Continuar. Los detalles están en { $log }
crash-not-logged = Lo sentimos, el juego se cerró de repente. No se puede escribir en la carpeta de datos, así que no hay registro y quizá no se haya guardado la partida.
crash-last-time = La última vez, el juego se cerró de repente. Tu partida quedó guardada. Los detalles están en { $log }
crash-started-again = Los gráficos se reiniciaron, así que el juego volvió a abrirse donde estaba.

share-title = Compartir
share-hint = Escanea el código o envía el enlace. Los dos llevan el tablero entero.
share-too-long = Este tablero es demasiado largo para un código. Envía el enlace.
share-photo-stays = La foto no se incluye.
share-needs-site = Para crear un enlace, escribe la dirección web donde está el juego.
share-site = Dirección web del juego
share-copy = Copiar enlace
share-copied = Enlace copiado.
share-not-copied = No se pudo copiar el enlace.
link-paste = Pegar enlace
link-none = No hay ningún enlace de tablero que pegar. Copia uno primero.
link-damaged = Este enlace está dañado o incompleto, y su tablero no se puede abrir. Pídelo otra vez.
link-too-long = Este enlace es demasiado largo para ser de un tablero.
link-bad-board = El tablero de este enlace no se puede usar: { $reason }
link-not-made = Aún no se puede jugar en este tablero, así que no tiene enlace: { $reason }

browser-cannot-save = El almacenamiento del navegador está lleno o desactivado. Puedes seguir jugando, pero quizá no se guarde la partida.
browser-keeps-boards = Tus tableros se guardan en este navegador. Guarda una copia para tener uno en otro sitio.
page-loading = Cargando el juego
page-needs-webgl = Este navegador no puede mostrar el juego, porque WebGL 2 falta o está desactivado. Prueba un navegador más nuevo o activa su aceleración gráfica.
page-not-loaded = No se pudo cargar el juego. Revisa la conexión o prueba un navegador más nuevo.
page-stopped = Lo sentimos, el juego se ha detenido. Ábrelo de nuevo para seguir.
page-again = Abrir de nuevo

room-update-game = este juego es más antiguo que el servidor: actualiza el juego en este dispositivo
room-update-server = el servidor es más antiguo que este juego: quien lo administra debe actualizarlo
room-bad-message = este dispositivo y el servidor no se entendieron
room-too-large = el tablero es demasiado grande para una sala, que admite { $most } kB
room-too-fast = demasiados intentos: espera un momento y prueba otra vez
room-too-many-rooms = el servidor no tiene espacio para otra sala
room-too-many-connections = el servidor tiene demasiadas conexiones ahora mismo
room-cannot-store = el servidor no puede guardar la partida
room-damaged = el servidor no puede leer el archivo de esta sala
room-not-your-server = solo el equipo del que viene esta página puede abrir una sala allí
room-seat-in-use = alguien está jugando en ese lugar
room-seat-moved = quien abrió la sala dio tu lugar a otro dispositivo
room-opened-elsewhere = esta partida se abrió en otra ventana y sigue allí
room-unknown = esa sala no existe: revisa el enlace o pide uno nuevo
room-full = no hay lugares suficientes: una sala tiene { $most }
room-removed = quien abrió la sala te sacó de ella
room-closed = la sala se cerró
room-unplayable = no se puede jugar con este tablero, estas reglas y estos jugadores
room-not-allowed = eso no se puede hacer ahora
room-unreachable = no se puede conectar con { $address }: { $reason }
room-no-answer = no responde
room-no-network = este equipo no está en ninguna red
room-interrupted = { $reason }. Probando otra vez.
room-back = volvió la conexión
flag-room-rolls = en una sala solo tira el servidor, así que no se puede usar { $flag }
flag-bad-address = la dirección de un servidor es como https://example.org o 192.168.1.5:8080
flag-bad-link = el enlace de una sala es una dirección, un # y un código de doce caracteres
flag-bad-listen = indica una dirección numérica y un puerto, como 127.0.0.1:8080
serve-cannot-listen = no se puede escuchar en { $address }: { $reason }
serve-cannot-save = no se pueden guardar las salas en { $folder }: { $reason }
serve-folder-in-use = otro servidor está usando las salas de { $folder }
serve-not-a-site = { $folder } no es la carpeta del juego para navegador: no tiene index.html
room-invitation = La sala está abierta. Los demás entran con: snl play --join "{ $link }"
room-way-back = Tu lugar queda guardado. Para volver: snl play --join "{ $link }"
room-empty = Todavía no hay nadie para jugar.
room-lobby = Esperando a que empiece la partida. En la sala: { $players }
room-waiting = Esperando a { $name }…
room-away = Esperando a { $name }, que no tiene conexión…
room-keys-lobby = (s empezar ya, r NOMBRE sacar, who quién está, door puerta, q salir)
room-keys-away = (c la máquina juega en su lugar, r NOMBRE sacar, who quién está, door puerta, f terminar, q salir)
room-keys-playing = (r NOMBRE sacar, who quién está, door puerta, f terminar, q salir)
room-keys-visitor = (g NOMBRE aceptar, r NOMBRE sacar)
room-no-such-guest = Nadie en la sala se llama así.
ask-play-again = ¿Jugar otra vez, y (sí) o n (no)? [n]
serve-listening = Las salas están abiertas en { $url }
serve-no-site = Este servidor tiene salas, pero no el juego para navegador. Solo pueden entrar los juegos instalados.
serve-other-origin = Las salas de este servidor están cerradas a las páginas de otros sitios. Se puede iniciar con --allow-origin.

together-cannot = No se puede jugar juntos: { $reason }.
together-title = Jugar juntos
together-invite = Otros se unen a tu partida desde su móvil, tableta o equipo.
together-join = Alguien te ha enviado el enlace de su partida.
invite-title = Invitar
invite-opening = Abriendo una sala…
invite-at-home = Escanea el código con un móvil o una tableta en esta wifi, o abre el enlace.
invite-far = Escanea el código o envía el enlace a quien quieras.
invite-no-site = Solo pueden unirse los juegos instalados. Allí elige Jugar juntos, luego Unirse, y pon este enlace.
invite-far-away = Desde lejos…
server-title = Invitar a quien está lejos
server-hint = Una sala para quienes están lejos se guarda en un servidor. Cualquiera puede tener uno, con «snl serve».
server-address = Dirección del servidor
server-at-home = En casa
join-title = Unirse
join-hint = Pega el enlace que te enviaron, o cópialo de la otra pantalla.
join-hint-number = Para una clase, escribe su número.
join-hint-address = Para una clase, escribe su dirección y luego su número.
join-link = Enlace o número
lobby-waiting = Esperando…
lobby-connecting = Conectando…
lobby-joined = { $name } se ha unido.
lobby-next-game = Jugarás en la próxima partida.
lobby-no-real-die = En una sala nadie tira un dado de verdad.
lobby-only-watch = Solo mirar
lobby-away = { $name } no tiene conexión
lobby-stand-in = La máquina juega por { $name }
lobby-remove = Sacar
lobby-remove-named = Sacar a { $name }
lobby-remove-body = La máquina terminará su partida, si hay una.
lobby-leave = Irse
lobby-leave-title = ¿Irte de la sala?
lobby-seat-kept = Tu sitio se guarda. Con Continuar vuelves a él.
lobby-link-leads-back = Su enlace te trae de vuelta mientras siga abierta.
lobby-ends-for-all = La partida en curso termina para todos.
lobby-players-here = Juegan aquí
lobby-close = Cerrar sala
lobby-close-body = La sala se cierra para todos.
lobby-stands-in = La máquina está jugando por { $name }
lobby-stood-in = ¡Hola de nuevo! La máquina jugó por ti mientras no estabas.
lobby-computer-wins = ¡La máquina gana por { $name }!
lobby-you-are-in-charge = Quien abrió la sala no está, así que mandas tú hasta que vuelva.
lobby-full = La sala está llena. Estás mirando.
lobby-still-trying = Aún no hay conexión con la sala. Seguimos probando.
lobby-still-trying-at-home = Aún no hay conexión con la sala. Usa la misma wifi que quien la abrió y, si te lo piden, permite la red local.
invite-nobody-yet = ¿Aún nadie? Necesitan esta wifi, y el cortafuegos de este equipo debe permitir el puerto { $port }.
arrival-invited-by = { $name } te invita
arrival-invited = Te han invitado
arrival-your-name = Tu nombre
arrival-is-this-you = ¿Estabas jugando?
arrival-i-am = Soy { $name }
arrival-someone-else = Otra persona
arrival-asking = Pidiendo tu lugar a quien abrió la sala…
arrival-door-closed = La puerta está cerrada
arrival-knock = Llamar
arrival-waiting = Esperando a que te dejen entrar…
visitors-title = Quién está
visitor-unnamed = Visitante { $number }
visitor-asks-for-seat = { $name } pide volver a su lugar
visitor-at-the-door = { $name } está en la puerta
visitor-watching = { $name } está mirando
visitor-give-seat = Dar lugar
visitor-give-seat-of = Dar el lugar de { $name }
visitor-let-in = Dejar entrar
visitor-send-away = Sacar a { $name }
door-close = Cerrar puerta
door-open = Abrir puerta
door-is-open = Cualquiera con el enlace puede entrar.
door-is-closed = La puerta está cerrada. Quien llegue espera a que le abras.
react-title = Decir algo
react-hello = ¡Hola!
react-well-done = ¡Muy bien!
react-uh-oh = ¡Uy!
react-ha-ha = ¡Ja, ja!
react-said = { $name }: { $words }

sheet-title = Tus propias preguntas
sheet-invitation = Usa lo que ya tienes: una hoja de cálculo, un cuestionario hecho para Kahoot, Blooket o Wayground, o una lista de palabras. Antes verás todas las preguntas.
sheet-paste = Pegar celdas
sheet-nothing-to-paste = No hay nada que pegar. Copia primero las celdas de tu hoja de cálculo.
sheet-check = ¿Son correctas las respuestas marcadas?
sheet-doubt = Revisa esto: { $cause }.
sheet-left-out-count = Filas que no se pueden preguntar y se omiten: { $count }. Aquí aparecen primero.
sheet-code-page = Sus letras se leyeron como { $name }. Si se ven mal, guárdalo como CSV UTF-8.
sheet-left-out = Se omite, { $cause }
sheet-right = Correcta: { $answer }
sheet-use =
    { $count ->
        [one] Usar { $count } pregunta
       *[other] Usar { $count } preguntas
    }
sheet-columns = Columnas
sheet-column = Columna { $column }
sheet-sheet = Hoja
sheet-first-row = Primera fila

sheet-heading = Encabezado
sheet-role-question = Pregunta
sheet-role-answer = Correcta
sheet-role-wrong = Incorrecta
sheet-role-choice = Opción
sheet-role-explanation = Explicación
sheet-role-unused = No se usa

sheet-key-text = Es la respuesta misma
sheet-key-letter = Es la letra de una opción
sheet-key-from-one = 1 es la primera opción
sheet-key-from-zero = 0 es la primera opción

class-no-such-number = ninguna clase tiene ese número ahora: revísalo o pide a tu profe que abra la puerta
class-too-many-numbers = llegaron demasiados números incorrectos desde esta red: escanea el código o espera tres minutos
class-door-closed = la puerta de la clase está cerrada: pide a tu profe que la abra
class-full = la clase está llena: admite { $devices } dispositivos y { $children } estudiantes
class-finished = la lección terminó
class-removed = tu profe te sacó de la clase
class-no-questions = una lección necesita preguntas
class-bad-name = un nombre necesita de 1 a { $most } letras
class-name-taken = ya hay alguien con ese nombre
class-needs-names = una clase solo admite jugadores: da el nombre de cada estudiante con --player
class-report-not-written = no se puede escribir { $file }: { $reason }
class-invitation =
    La clase está abierta. El alumnado entra en { $link }
    o pone la dirección { $address } y el número { $number }.
class-keys = (table tabla, pause pausa, door puerta, easier NOMBRE más fácil, rename NOMBRE NUEVO renombrar, remove NOMBRE sacar, f terminar)
class-joined = { $name } se ha unido.
class-no-such-child = Nadie tiene ese nombre.
class-gets-easier = { $name } recibe preguntas más fáciles.
class-gets-usual = { $name } recibe las preguntas de siempre.
class-door-is-open = La puerta está abierta.
class-door-is-closed = La puerta está cerrada.
class-is-paused = La lección está en pausa.
class-resumed = La lección continúa.
class-is-finished = La lección terminó.
class-playing-offline = La partida sigue, y sus respuestas se enviarán más tarde: { $reason }
class-way-back = La clase sigue abierta. Ejecuta el mismo comando para volver a ella.
class-not-finished = no se pudo avisar al servidor de que la lección terminó: ejecuta el mismo comando para recoger las últimas respuestas
class-answers-missing = algunos dispositivos no contestaron a tiempo, y pueden faltar sus últimas respuestas
class-answers-unsent =
    { $count ->
        [one] { $count } respuesta no se envió: ejecuta el mismo comando para enviarla
       *[other] { $count } respuestas no se enviaron: ejecuta el mismo comando para enviarlas
    }
class-mistake =
    { $count ->
        [1] { $given }
       *[other] { $given } ({ $count } veces)
    }
class-most-missed = más falladas
class-csv-name = nombre
class-csv-mistakes = respuestas erróneas
class-csv-answer = respuesta
class-csv-all-right = aciertos de la clase
class-csv-all-wrong = errores de la clase
class-csv-all-mistakes = respuestas erróneas de la clase
class-table-in-use = Esa clase está abierta en otra ventana.
lesson-too-large = Esta lección es demasiado grande para un enlace.
lesson-too-many-questions = Esta hoja es demasiado larga para un enlace. Tiene { $count } preguntas, y un enlace solo admite hasta la número { $most }.
lesson-link-damaged = Este enlace está dañado o incompleto, y su lección no se puede abrir. Pídelo otra vez.
lesson-unplayable = La lección de este enlace no se puede jugar.
lesson-damaged = Una lección está dañada ({ $detail }).
lesson-newer = Una lección es de una versión más reciente del juego.
lesson-count =
    { $count ->
        [one] { $count } lección
       *[other] { $count } lecciones
    }
lesson-opened = La próxima partida es esta lección: { $lesson }
lesson-share-hint = Escanea el código o envía el enlace. Los dos llevan el tablero, las reglas y las preguntas, y no informan a nadie.
lesson-too-long-for-a-code = Esta lección es demasiado larga para un código. Envía el enlace.

class-title = Clase
class-lesson = { $board }: { $questions }
class-explained = Cada tableta juega su partida, y tú recibes una sola tabla con las respuestas.
class-choose-questions = Primero elige las mismas preguntas para toda la clase, en Aprender.
class-start = Abrir clase
class-send-home = Para casa
class-earlier-table = Tabla de { $lesson }, { $age }
class-earlier-lesson = Repetir: { $lesson }
class-delete = Eliminar: { $what }
class-delete-title = ¿Eliminar para siempre?
class-cannot = La clase tiene un problema: { $reason }
class-how-to-join = Escanea el código. O abre esta dirección y pon el número en Jugar juntos, Unirse.
class-how-to-join-installed = En un juego instalado, elige Jugar juntos y Unirse, y pon esta dirección y este número.
class-head-count =
    { $count ->
        [0] Aún no hay nadie
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }
class-right-answers =
    { $count ->
        [0] ¡A subir en equipo!
        [one] ¡{ $count } acierto!
       *[other] ¡{ $count } aciertos!
    }
class-goal-reached = ¡La clase llegó al castillo!
class-pause = Pausar
class-children = Alumnado
class-table = Tabla
class-finish = Terminar
class-finish-title = ¿Terminar la lección?
class-finish-body = Cada partida termina con su fiesta. Tú conservas la tabla.
class-comes-back = Una lección sin terminar continúa cuando vuelves a abrir el juego.
class-table-is-private = La tabla muestra los errores de cada estudiante. Asegúrate de que la clase no vea esta pantalla.
class-show = Mostrar
class-by-child = Por nombre
class-by-question = Por pregunta
class-no-answers = Aún no hay respuestas.
class-reopen = Reabrir esta clase para las respuestas tardías
class-name = Nombre
class-easier = Más fáciles
class-remove-body = La máquina termina su partida. Sus respuestas quedan en la tabla.
class-how-many = ¿Cuántas personas juegan?
class-type-names = Escribe el nombre de cada estudiante.
class-listen = Es hora de escuchar a tu profe
