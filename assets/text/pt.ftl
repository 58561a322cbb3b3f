### Snakes and Ladders in Portuguese. Model-made; no native speaker has reviewed it.
### en.ftl says what each message is for.

game-title = Cobras e Escadas

language-name = Português
language-direction = ltr
language-title = Idioma
language-unknown = não existe o idioma { $typed }; os idiomas são { $tags }
# The singular is [1] throughout, since Portuguese's [one] also takes 0: "0 escada".
language-file-faulty =
    { $count ->
        [1] A linha { $line } da tradução { $file } foi ignorada: { $reason }.
       *[other] A linha { $line } da tradução { $file } foi ignorada: { $reason }. Há { $count } erros no total.
    }
language-bad-syntax = não é uma mensagem como menu-quit = Sair, ou falta uma chave ou um colchete
language-no-such-message = o jogo não tem nenhuma mensagem chamada { $id }
language-no-such-argument = essa mensagem não recebe { $argument }
language-file-unused = A tradução { $file } não foi usada: { $reason }.
language-file-too-large = tem mais de { $megabytes } MB
language-file-bad-name = o nome deve ser o código de um idioma, como nl.ftl

desktop-kind = Jogo de tabuleiro
desktop-comment = Suba as escadas e fuja das cobras
desktop-keywords = dados;família;crianças;infantil;serpentes;

list-comma = { $list }, { $next }
list-and = { $list } e { $last }
list-sentences = { $list }. { $next }
list-paragraph = { $list } { $next }
list-full-stop = { $sentence }.

game-starting = O jogo vai começar. Todos os peões estão na casa 0.
game-resuming = Que bom que você voltou! O jogo continua de onde parou.
game-standing = { $name } no { $cell }

name-player = Jogador { $number }
name-computer = Computador
name-numbered = { $name } { $number }
name-first-steps = Passinhos
name-bunny-hop = Pula, Coelho
name-coral-reef = Mar de Coral
name-star-voyage = Voo Estelar
name-jungle-trek = Pela Selva
name-surprise = Surpresa
name-own-board = Meu tabuleiro
# Not "Meu …", which would have to agree with the board's name.
name-own-copy = { $board } (meu)

name-invisible = (sem nome)
name-cut-short = { $start }…{ $end }

move-turn = Vez de { $name }
move-rolled = { $name } tirou { $face }
move-rolled-two = { $name } tirou { $first } e { $second }
move-chose = { $name } escolheu { $face }
move-walked = { $from } + { $face } = { $to }
move-passed = { $from } + { $face } dá para chegar ao { $last }
move-bounced = Passou: bate no { $last } e volta ao { $to }
move-needs-exact = Passou: precisa tirar { $face } certinho
move-needs-entry = Precisa tirar { $face } para começar
move-sent-home = Três seis seguidos! Volta ao início
move-ladder = Escada! Do { $from } ao { $to }
move-snake = Cobra! Do { $from } ao { $to }
move-snake-to-the-start = Cobra! Do { $from } de volta ao início
move-miss-turn = Perde a vez!
move-roll-again = Joga de novo!
move-missed = { $name } perde a vez
move-square-rolls-again = { $name } joga de novo
move-words = “{ $words }”
move-now-on = Agora no { $cell }
move-still-on = Ainda no { $cell }
move-bumped =
    { $count ->
        [1] Bum! { $names } volta ao início
       *[other] Bum! { $names } voltam ao início
    }
move-rolls-again = Seis! { $name } joga de novo
move-winner = { $name } ganhou!
ending-team-home = Todo mundo chegou!
ending-nightfall = A noite chegou. Vamos de novo?
ending-early = Belo jogo, pessoal!

team-goes = { $name } anda
team-helps = { $name } ajuda { $friend }
team-hourglass = Tique-taque! O tempo voa
team-day-left =
    { $rolls ->
        [1] { $rolls } jogada até a noite
       *[other] { $rolls } jogadas até a noite
    }
team-goal = Para casa antes da noite!
team-who-goes = Quem anda?
team-who-goes-name = { $name }, quem anda?
team-move = Mover { $name }
team-choose = Escolher { $name }
team-option = { $name }: { $outlook }
team-is-home = { $name } chegou em casa!
team-home = Chegamos a tempo!
team-lanterns = Lá vêm as lanternas
team-good-night = Boa noite!

question-for-ladder = { $name }, acerte para subir a escada!
question-for-snake = { $name }, acerte para fugir da cobra!
question-for-star = { $name }, acerte para ganhar uma estrela!
question-for-fun = { $name }, aqui vai sua pergunta!
question-dots = Quantas bolinhas?
question-dots-counted = Bolinhas: { $count }
question-sum = Quanto é { $first } mais { $second }?
question-product =
    Quanto é { $first ->
        [1] { $first } vez
       *[other] { $first } vezes
    } { $second }?
question-difference = Quanto é { $first } menos { $second }?
question-quotient = Quanto é { $first } dividido por { $second }?
question-read-out = { $question } { $choices } ou { $last }?
question-right = Isso mesmo!
question-wrong = Boa tentativa! A resposta é { $answer }
question-ladder-missed = Desta vez você não sobe
question-snake-escaped = Ufa! A cobra soltou você
stars-count = Estrelas: { $stars } de { $most }
stars-charm = Amuleto contra cobras: pronto
stars-charm-made = Cinco estrelas dão um amuleto!
stars-charm-spent = O amuleto funcionou! A cobra soltou você
question-score =
    { $asked ->
        [0] { $name } não teve perguntas
       *[other] { $name } acertou { $right } de { $asked }
    }
question-correction = { $answer }, e não { $given }

questions-dots = Conte bolinhas
questions-sums = Somas até { $most }
questions-minus = Menos até { $most }
questions-times = Tabuada do { $tables }
questions-divide = Dividir por { $tables }
questions-dividing = Divisão
questions-tables = Tabuadas
questions-all-tables = Todas
questions-times-tables = Tabuada
questions-own = Do arquivo

progress-title = Progresso
progress-save = Salvar como CSV
progress-saved = A tabela foi salva como { $file }
progress-tally = Acertos: { $right }, erros: { $wrong }
progress-none = Ninguém respondeu a nenhuma pergunta ainda. O progresso é guardado para quem tem nome.
progress-known = sabe
progress-learning = aprendendo
progress-missed = errou
progress-counts = Sabe: { $known }, aprendendo: { $learning }, errou: { $missed }
progress-topic = { $topic }: sabe { $known } de { $all }
progress-hardest = Acha difícil
csv-separator = ;
csv-player = nome
csv-question = pergunta
csv-right = acertos
csv-wrong = erros
csv-status = situação

count-hop =
    { $from ->
        [0] Conte { $steps }, começando no 1
       *[other] Do { $from }, conte mais { $steps }
    }
count-hops-left =
    { $steps ->
        [1] Mais um pulo
       *[other] Mais { $steps } pulos
    }
count-hop-hint = Aí não. Procure o { $cell }
count-hop-help = O { $cell } está no círculo. Toque nele!
count-point = Onde você vai cair?
count-point-sum = { $from } + { $face }. Onde você vai cair?
count-point-tip = Do { $from }, conte mais { $steps }
count-point-hint = Quase. Do { $from }, conte mais { $steps }
count-point-help = Conte comigo: { $cells }
count-well-done = Muito bem!

voice-hello = Olá! Eu vou ler o jogo para você.
voice-gives-way = Parece que há um leitor de tela ativo, por isso a voz está desligada. Para ouvi-la mesmo assim, toque em Voz.
voice-not-in-this-language = A voz está desligada porque este aparelho não tem nenhuma para este idioma. Adicione uma nas configurações de fala dele.
voice-missing = A voz está desligada porque este computador não tem nenhuma instalada. Adicione uma nas configurações de fala do sistema.
voice-missing-on-linux = A voz está desligada porque nenhum serviço de fala foi encontrado. Instale o speech-dispatcher e a voz espeak-ng.
voice-broken = A voz está desligada porque o serviço de fala parou de responder. Toque em Voz para ligá-la de novo.

questions-fault = { $file }: { $cause }
questions-fault-on-line = { $file }, linha { $line }: { $cause }
questions-pasted = Perguntas coladas
questions-on-line = linha { $line }: { $cause }
questions-spreadsheet = esta planilha está danificada, protegida ou é de um tipo que o jogo não consegue ler. Abra-a, vá em Salvar como e escolha CSV, XLSX ou ODS
questions-not-text = isto não é texto simples, ou é UTF-16 sem a marca BOM. Salve a planilha de perguntas como CSV UTF-8
questions-too-big-unpacked = tem mais de { $megabytes } MB depois de descompactado, o máximo para um arquivo de perguntas
questions-too-wide =
    tem mais de { $columns ->
        [1] { $columns } coluna
       *[other] { $columns } colunas
    }, o máximo para um arquivo de perguntas
questions-too-big = tem mais de { $megabytes } MB, o máximo para um arquivo de perguntas
questions-too-many =
    tem mais de { $rows ->
        [1] { $rows } linha
       *[other] { $rows } linhas
    }, o máximo para um arquivo de perguntas
questions-none = não contém perguntas. Cada linha precisa de uma pergunta, seguida da resposta
questions-open-quote = falta fechar aspas
questions-no-question = esta linha não tem pergunta
questions-no-answer = { $written } não tem resposta
questions-title-or-no-answer = { $written } não tem resposta. Se for um título, ponha abaixo dele o cabeçalho Pergunta, Resposta
questions-no-wrong = { $written } não tem resposta errada para oferecer. Adicione uma na coluna seguinte, ou uma pergunta com outra resposta
questions-long-question =
    uma pergunta pode ter até { $most ->
        [1] { $most } caractere
       *[other] { $most } caracteres
    }
questions-long-answer =
    uma resposta pode ter até { $most ->
        [1] { $most } caractere
       *[other] { $most } caracteres
    }
questions-not-a-choice = a resposta certa indicada é { $written }, que não é nenhuma das alternativas
questions-date = a planilha transformou { $cell } em data ou hora, { $written }. Formate a célula como texto e digite de novo
questions-formula = a fórmula em { $cell } dá { $written }
questions-changed = mudou desde que você o conferiu. Abra-o de novo

questions-doubt-no-answer = nenhuma coluna está marcada como a resposta certa
questions-doubt-column = não está claro o que a coluna { $column } contém
questions-doubt-two-answers = tanto a coluna { $first } quanto a { $second } podem ser a resposta certa
questions-doubt-key = a coluna { $column } pode indicar a resposta certa de mais de um jeito
questions-doubt-sheets = tanto a aba { $first } quanto a aba { $second } podem conter as perguntas
questions-doubt = { $cause }. Abra o arquivo na janela do jogo, que pergunta a você, ou use uma só aba com o cabeçalho Pergunta, Resposta, Resposta errada

questions-heading-question = pergunta, perguntas, questão, questao, questões, enunciado, texto da pergunta
questions-heading-answer = resposta, respostas, solução
questions-heading-right = certa, correta, corretas, correto, gabarito, resposta certa, resposta correta
questions-heading-choice = opção, opções, alternativa, alternativas
questions-heading-wrong = errada, erradas, incorreta, incorretas, distrator, distratores
questions-heading-explanation = explicação, justificativa
questions-heading-term = palavra, termo, frente, português, inglês, espanhol
questions-heading-definition = significado, definição, tradução, verso
questions-heading-number = número, nº, índice
questions-heading-other = nota, notas, comentário, comentários, observação, observações, obs, dica, pista, tema, assunto, matéria, disciplina, categoria, nível, dificuldade, pontos, pontuação, tempo, segundos, tipo, imagem, etiquetas, semana, unidade, ano, autor, fonte

questions-example-name = Perguntas de animais
questions-example =
    Animais: perguntas para Cobras e Escadas
    Pergunta | Resposta | Resposta errada | Resposta errada
    Quantas patas tem uma aranha? | 8 | 6 | 10
    Em que se transforma o girino? | Em sapo | Em peixe | Em pato
    Qual destes animais consegue voar? | O morcego | O pinguim | O avestruz
    A baleia é um peixe. Verdadeiro ou falso? | Falso | Verdadeiro
    O que as abelhas fazem? | Mel | Leite | Seda
    Três patos estão nadando e chegam mais dois. Quantos são agora? | 5 | 4 | 6
    Que animal leva a casa nas costas? | O caracol | A minhoca | A lesma
    Como se chama o filhote da vaca? | Bezerro
    Como se chama o filhote da galinha? | Pintinho
    Como se chama o filhote da ovelha? | Cordeiro
    Como se chama o filhote do cavalo? | Potro
    Quantas patas tem uma cobra? | 0 | 2 | 4

place-taken =
    { $place ->
        [1] { $name } em primeiro lugar!
        [2] { $name } em segundo lugar!
        [3] { $name } em terceiro lugar!
       *[4] { $name } em quarto lugar!
    }
place-short =
    { $place ->
        [1] 1º
        [2] 2º
        [3] 3º
       *[4] 4º
    }

award-most-ladders = Ás da Escada
award-most-ladders-reason =
    { $ladders ->
        [1] Subiu uma escada
       *[other] Subiu { $ladders } escadas
    }
award-longest-climb = Até o Céu
award-longest-climb-reason =
    { $squares ->
        [1] { $squares } casa numa só subida
       *[other] { $squares } casas numa só subida
    }
award-longest-slide = Supertobogã
award-longest-slide-reason =
    { $squares ->
        [1] Escorregou { $squares } casa
       *[other] Escorregou { $squares } casas
    }
award-most-snakes = Encanta-Cobras
award-most-snakes-reason =
    { $snakes ->
        [1] Passeou numa cobra
       *[other] Passeou em { $snakes } cobras
    }
award-best-comeback = Grande Virada
award-best-comeback-reason =
    { $squares ->
        [1] Recuperou { $squares } casa
       *[other] Recuperou { $squares } casas
    }
award-most-sixes = Seis da Sorte
award-most-sixes-reason =
    { $sixes ->
        [1] Tirou um seis
       *[other] Tirou o seis { $sixes } vezes
    }
award-most-steps = Pula-Pula
award-most-steps-reason =
    { $squares ->
        [1] Pulou { $squares } casa
       *[other] Pulou { $squares } casas
    }
award-longest-lead = Na Frente
award-longest-lead-reason =
    { $rolls ->
        [1] Liderou por { $rolls } jogada
       *[other] Liderou por { $rolls } jogadas
    }
award-no-snakes = Dribla-Cobras
award-no-snakes-reason = Fugiu de todas as cobras
award-good-sport = Pura Alegria
award-good-sport-reason =
    { $rolls ->
        [0] Esperou com paciência
        [1] Entrou na brincadeira
       *[other] Nunca desistiu
    }
award-most-shared = Mão Amiga
award-most-shared-reason =
    { $rolls ->
        [1] Deu uma jogada
       *[other] Deu { $rolls } jogadas
    }
award-most-ladders-found = Acha-Escadas
award-most-ladders-found-reason =
    { $ladders ->
        [1] Achou uma escada
       *[other] Achou { $ladders } escadas
    }
award-most-snakes-spotted = Olho Vivo
award-most-snakes-spotted-reason =
    { $snakes ->
        [1] Avistou uma cobra
       *[other] Avistou { $snakes } cobras
    }
award-most-brought-home = Estrela-Guia
award-most-brought-home-reason =
    { $friends ->
        [1] Levou um peão para casa
       *[other] Levou { $friends } peões para casa
    }

award-most-ladders-goal = Suba mais escadas que todo mundo.
award-longest-climb-goal = Suba a escada mais comprida.
award-longest-slide-goal = Escorregue pela cobra mais comprida.
award-most-snakes-goal = Passeie em mais cobras que todo mundo.
award-best-comeback-goal = Venha lá de trás e alcance os outros.
award-most-sixes-goal = Tire o seis mais vezes que todo mundo.
award-most-steps-goal = Pule mais casas que todo mundo.
award-longest-lead-goal = Fique na frente por mais tempo.
award-no-snakes-goal = Fuja de todas as cobras.
award-good-sport-goal = Continue jogando até o fim.
award-most-shared-goal = Em equipe, dê suas jogadas aos colegas.
award-most-ladders-found-goal = Em equipe, ache mais escadas que todo mundo.
award-most-snakes-spotted-goal = Em equipe, livre os colegas das cobras.
award-most-brought-home-goal = Em equipe, leve os colegas para casa.

accessory-party-hat = Chapéu de festa
accessory-bow-tie = Gravata-borboleta
accessory-sunglasses = Óculos de sol
accessory-cap = Boné
accessory-scarf = Cachecol
accessory-daisies = Coroa de margaridas
accessory-wizard-hat = Chapéu de mago
accessory-bow = Laço
accessory-pirate-hat = Chapéu de pirata
accessory-headphones = Fones de ouvido
accessory-chef-hat = Chapéu de chef
accessory-bandana = Bandana
accessory-cowboy-hat = Chapéu de caubói
accessory-top-hat = Cartola
accessory-sun-hat = Chapéu de sol
accessory-explorer-hat = Chapéu de safári
accessory-snorkel = Snorkel
accessory-star-boppers = Antenas de estrelas
accessory-nightcap = Touca de dormir
accessory-propeller-cap = Boné de hélice
accessory-beret = Boina de artista
accessory-hero-mask = Máscara de herói

goal-first-games =
    { $games ->
        [1] Termine um jogo.
       *[other] Termine { $games } jogos.
    }
goal-games =
    { $games ->
        [1] Termine mais { $games } jogo.
       *[other] Termine mais { $games } jogos.
    }
goal-games-done =
    { $games ->
        [1] Por terminar seu primeiro jogo.
       *[other] Por terminar { $games } jogos.
    }
goal-board = Termine um jogo em “{ $board }”.
goal-night = Escolha “Noite” em Ajustes e termine um jogo.
goal-world-done =
    { $id ->
        [meadow] Por jogar no campo.
        [jungle] Por jogar na selva.
        [sea] Por jogar no fundo do mar.
        [space] Por jogar no espaço.
       *[night] Por jogar no mundo Noite.
    }
goal-shuffle-done = Por terminar um jogo de Sorteio.
goal-own-board = Crie um tabuleiro e termine um jogo nele.
goal-own-board-done = Por jogar num tabuleiro seu.
goal-characters =
    { $count ->
        [1] Jogue com mais { $count } personagem.
       *[other] Jogue com mais { $count } personagens.
    }
goal-characters-done =
    { $count ->
        [1] Por jogar com { $count } personagem.
       *[other] Por jogar com { $count } personagens diferentes.
    }

who-title = Quem vai jogar?
who-new = Adicionar
who-character = Personagem
who-gone = Jogadores removidos
who-gone-hint = Escolha quem trazer de volta, com tudo o que tinha.
album = Álbum
album-title = Álbum de { $name }
album-wear = Fantasias
album-stickers = Adesivos
album-facts = Contas
album-facts-hint = Acerte uma pergunta duas vezes seguidas para preencher o lugar dela no mapa.
album-worlds = Mundos
album-next = A seguir: { $accessory }
album-all = Você já ganhou tudo. Escolha o que usar!
album-to-come = falta ganhar
album-stickers-hint = Cada jogo dá um adesivo. Toque num deles para saber mais.
album-worlds-hint = Termine um jogo num mundo, e a névoa dele some.
album-boards-hint = Os tabuleiros que você criar ficam aqui.
album-games-here =
    { $games ->
        [1] { $games } jogo terminado aqui.
       *[other] { $games } jogos terminados aqui.
    }
album-games-on =
    { $games ->
        [1] { $games } jogo: { $boards }.
       *[other] { $games } jogos: { $boards }.
    }
album-spoken-title = { $title }.

player-change = Renomear, juntar ou remover
player-hint = Nada é apagado. Dá para trazer de volta um jogador juntado ou removido.
player-rename = Renomear
player-merge = Juntar com outro
player-remove = Remover
player-merge-hint = Quem é a mesma pessoa que { $name }? Essa pessoa fica com tudo do álbum de { $name }.
player-merged = { $other } agora tem tudo o que era de { $name }.
player-removed = { $name } saiu da lista. Pode voltar pela seta ao lado de “Computador”.
player-is-back = { $name } voltou.

player-name-empty = Todo jogador precisa de um nome.
player-name-made-up = O próprio jogo usa o nome { $name }. Escolha outro.
player-name-taken = Já existe alguém com o nome { $name }. Se for a mesma pessoa, junte os dois.
player-gone = Esse jogador foi removido ou juntado com outro.
suits-first-steps = 3 e 4 anos

suits-little-ones = Pequeninos
suits-young-children = Crianças menores
suits-bigger-children = Crianças maiores
suits-everyone = Em família
suits-patient-players = Gente paciente
suits-fans-of-surprises = Fãs de surpresas

outlook-walk = até o { $to }
outlook-stay = fica no { $cell }
outlook-home = volta ao início
outlook-ladder = escada até { $to }
outlook-snake = cobra até { $to }
outlook-bump = empurra
outlook-miss-turn = perde a vez
outlook-hourglass = gasta duas jogadas
outlook-roll-again = joga de novo
outlook-win = ganha
outlook-two-lines =
    { $start },
    { $rest }

ago-just-now = agora mesmo
ago-minutes =
    { $minutes ->
        [1] há { $minutes } minuto
       *[other] há { $minutes } minutos
    }
ago-hours =
    { $hours ->
        [1] há { $hours } hora
       *[other] há { $hours } horas
    }
ago-days =
    { $days ->
        [1] há { $days } dia
       *[other] há { $days } dias
    }

how-goal = Ganha quem chegar primeiro ao fim. No seu tabuleiro, é a casa { $last }.
how-turns = Na sua vez, jogue o dado e ande as casas que ele mostrar.
how-team-goal = Vocês são uma equipe. Levem todo mundo para casa, no número { $last }, antes da noite.
how-who-goes = Na sua vez, jogue o dado. Veja onde cada peão cairia e escolha quem anda.
how-day = Cada jogada gasta um pouco do dia. Quando o dia acaba, a noite chega.
how-rows = No fim de uma linha, vá para o começo da próxima, como num livro.
how-team-finish = Quem chega ao último número, ou passa dele, já está em casa.
how-team-hourglass = Se parar numa ampulheta, sua jogada gasta o dobro do tempo.
how-team-roll-again = Se parar num dado dentro de um círculo, jogue de novo sem gastar nada do dia.
how-ladders = Se cair no pé de uma escada, você sobe até o topo.
how-ladders-with-questions = Se cair no pé de uma escada, acerte a pergunta para subir até o topo.
how-snakes-with-stars = Na cabeça da cobra, você escorrega. Mas cinco acertos dão um amuleto, que salva você uma vez.
how-snakes-with-questions = Se cair na cabeça de uma cobra, acerte a pergunta para não escorregar.
how-snakes = Se cair na cabeça de uma cobra, você escorrega até a cauda.
how-snakes-to-the-start = A cobra com a cauda fora do tabuleiro leva você de volta ao início.
how-miss-turn = Se parar numa ampulheta, você perde a vez na próxima rodada.
how-roll-again = Se parar num dado dentro de um círculo, jogue de novo.

mode-classic = Clássico
mode-classic-explained = Sempre o mesmo tabuleiro, com chegada exata.
mode-shuffle = Sorteio
mode-shuffle-explained = Um tabuleiro novo a cada jogo, sem chegada exata.

level-easy = Fácil
level-easy-explained = Escolhe o dado como um iniciante.
level-best = Difícil
level-best-explained = Sempre escolhe o melhor dado.
rule-team = Corrida ou equipe
team-off = Corrida
team-off-explained = Todo mundo corre, e ganha quem chegar primeiro.
team-usual = Equipe
team-usual-explained = Escolha quem anda e leve todo mundo para casa antes da noite.
team-long = Equipe, dia longo
team-long-explained = Leve todo mundo para casa antes da noite. O dia é tão longo que quase sempre dá.
team-short = Equipe, dia curto
team-short-explained = Leve todo mundo para casa antes da noite, sem dicas. Dá certo metade das vezes.
rule-die = Números
die-usual = De 1 a 6
die-usual-explained = O dado mostra de 1 a 6.
die-small = Dadinho
die-small-explained = O dado só mostra 1, 2 e 3.

rule-pick = Dados
pick-off = Um dado
pick-off-explained = Você joga um dado e anda o que sair.
pick-on = Escolher o dado
pick-on-explained = Você joga dois dados e escolhe com qual andar.

rule-entry = Início
entry-any = Livre
entry-any-explained = Seu peão entra no tabuleiro com qualquer número.
entry-six = Só com 6
entry-six-explained = Seu peão espera fora do tabuleiro até você tirar 6.
entry-one = Só com 1
entry-one-explained = Seu peão espera fora do tabuleiro até você tirar 1.

rule-sixes = Ao tirar seis
sixes-normal = Nada de especial
sixes-normal-explained = Com um seis, você anda seis casas, e só.
sixes-again = Joga de novo
sixes-again-explained = Com um seis, você joga de novo.
sixes-three-home = De novo, mas não 3
sixes-three-home-explained = Com um seis, você joga de novo, mas com três seguidos volta ao início.

rule-jumps = Salto duplo
jumps-single = Só um
jumps-single-explained = Você para após uma escada ou cobra, mesmo que outra comece ali.
jumps-ladder-then-snake = Escada, depois cobra
jumps-ladder-then-snake-explained = Se houver uma cobra no topo da escada, você escorrega.
jumps-chain = Sem parar
jumps-chain-explained = Se uma escada ou cobra deixar você em outra, siga por essa também.

rule-bump = Casa ocupada
bump-off = Dividir a casa
bump-off-explained = Vários peões podem ficar na mesma casa.
bump-on = Empurrar
bump-on-explained = Se você cair onde há outros peões, eles voltam ao início.

rule-finish = Chegada
finish-exact = Exata
finish-exact-explained = Só se chega com o número exato: se passar, você fica onde está.
finish-bounce = Bate e volta
finish-bounce-explained = Se passar do fim, você volta as casas que sobrarem.
finish-pass = Vale passar
finish-pass-explained = Ganha quem chegar à última casa ou passar dela.

rule-real-die = Qual dado
real-die-off = O do jogo
real-die-off-explained = Vale o dado que rola na tela.
real-die-on = O nosso dado
real-die-on-explained = Jogue um dado de verdade e toque na face que sair.

rule-questions = Perguntas
questions-off = Sem perguntas
ask-turn = Em toda jogada
ask-turn-explained = Cada acerto dá uma estrela. Cinco dão um amuleto contra uma cobra.
ask-jumps = Em escadas e cobras
ask-jumps-explained = Quem acerta sobe a escada ou foge da cobra.

error-name-too-long =
    um nome pode ter até { $most ->
        [1] { $most } caractere
       *[other] { $most } caracteres
    }
error-name-control = um nome não pode conter o caractere de controle { $character }
error-face = um dado mostra de 1 a 6, e não { $given }
error-columns = um tabuleiro tem de { $fewest } a { $most } colunas, e não { $given }
error-rows = um tabuleiro tem de { $fewest } a { $most } linhas, e não { $given }
error-too-few-cells = um tabuleiro tem pelo menos { $fewest } casas, e estas colunas e linhas dão só { $given }
error-jump-off-board = o salto do { $from } ao { $to } sai do tabuleiro, cujas casas vão de 1 a { $last }
error-ladder-not-up = a escada do { $from } ao { $to } precisa subir
error-snake-not-down = a cobra do { $from } ao { $to } precisa descer
error-shared-start = dois saltos começam na casa { $cell }
error-on-last-cell = nenhuma cobra pode começar na última casa, a { $last }
error-last-cell = a última casa deve ficar na linha de cima, de { $fewest } a { $most }, e não { $given }
error-no-such-cell = não existe a casa { $cell } no tabuleiro, cujas casas vão de 1 a { $last }
error-cell-taken = a casa { $cell } só pode fazer uma coisa: começar uma escada ou cobra, fazer perder a vez, fazer jogar de novo ou terminar o jogo
error-words =
    o texto da casa { $cell } deve ser uma só linha de até { $most ->
        [1] { $most } caractere
       *[other] { $most } caracteres
    }
error-loop = os saltos das casas { $cells } formam um ciclo sem fim
error-unfinishable = não dá para terminar o tabuleiro: não se chega à última casa a partir de { $cells }
error-game-over = o jogo já acabou
error-choice-open = escolha primeiro um dos dois dados
error-not-offered = não há nenhum dado com { $face } para escolher
error-cannot-play-on = só é possível continuar um jogo já ganho, e só uma vez
error-no-such-counter = esse peão não pode andar agora
error-team-clash = em equipe, qualquer número alto serve para chegar, qualquer um serve para sair, o seis não dá nada, ninguém é mandado de volta e há um só dado
error-small-die-clash = o dadinho não tem seis, nem para sair nem para jogar de novo
error-seats = um jogo é para 1 a { $most } jogadores, e não { $given }
error-impossible = o jogo se contradiz: { $detail }
error-impossible-positions = as peças não podem estar onde estão
error-impossible-turn = a vez não pode ser a indicada
error-impossible-moves = uma jogada anterior não combina com o tabuleiro e os jogadores
error-odds-players = as chances são para 1 a { $most } jogadores, e não { $given }
error-odds-off-board = a posição { $cell } fica fora do tabuleiro, cuja última casa é a { $last }
error-odds-already-won = quem está na { $last }, a última casa, já ganhou
error-odds-stuck = um peão na casa { $cell } pode ficar preso e nunca chegar ao fim
error-odds-team = as chances são para uma corrida, e não para --team, em que tudo depende de quem se escolhe mover
error-odds-no-games = uma simulação precisa de pelo menos um jogo
error-odds-too-long = com este tabuleiro e estas regras, os jogos são longos demais para simular
error-turns-out-of-reach =
    não é possível obter uma média de { $turns ->
        [1] { $turns } rodada
       *[other] { $turns } rodadas
    } num tabuleiro de { $columns } x { $rows }, onde um jogo costuma durar cerca de { $usual }

disk-no-file = esse arquivo ou pasta não existe
disk-folder-in-the-way = ali há uma pasta, e não um arquivo
disk-file-in-the-way = há um arquivo no lugar de uma pasta
disk-pipe-in-the-way = ali há um pipe ou um dispositivo, e não um arquivo
disk-bad-name = o nome é longo demais ou não é permitido
disk-in-use = está em uso por outro programa
disk-full = o disco está cheio
disk-read-only = o disco é só de leitura
disk-denied = permissão negada

notice-name-too-long =
    Um nome pode ter até { $most ->
        [1] { $most } caractere
       *[other] { $most } caracteres
    }.
notice-name-control = Um nome não pode conter o caractere de controle { $character }.
notice-seats = Um jogo é para 1 a { $most } jogadores, e não { $given }.
notice-loop = Os saltos das casas { $cells } formam um ciclo sem fim.
notice-unfinishable = Não dá para terminar o tabuleiro: não se chega à última casa a partir de { $cells }.
notice-impossible = O jogo se contradiz: { $detail }.

notice-cannot-save = Não é possível salvar em { $folder }: { $reason }. Você pode jogar, mas talvez o jogo não fique salvo.
notice-cannot-read = Não é possível ler { $path }: { $reason }.
notice-not-saved = Não é possível salvar o jogo até isso ser resolvido. Mesmo assim, você pode jogar.
notice-locked-out = Outro programa, talvez uma cópia pausada deste jogo, está bloqueando { $file }. Você pode jogar: os jogos e as vitórias ficam salvos e se juntam aos outros quando o bloqueio acabar.
notice-busy = Outra cópia do jogo está usando os arquivos salvos. Feche-a e tente de novo.
notice-no-lock = Não é possível bloquear { $file }: { $reason }. Você pode jogar, mas abra só uma cópia do jogo de cada vez.
notice-board-left-out = Um tabuleiro ficou de fora. { $mistake }
notice-old-questions = As perguntas são as mesmas da última vez. { $mistake }
notice-questions-lost = A cópia salva das perguntas de { $file } se perdeu, por isso o jogo continua sem elas.
notice-bad-picture = Não é possível mostrar a imagem { $file }: { $reason }. No lugar dela, o tabuleiro é desenhado.

backup-title = Backup
backup-hint = Um só arquivo guarda seus tabuleiros, fotos, jogos, perguntas e adesivos. Restaure-o em qualquer outra cópia do jogo: ele só acrescenta, nunca substitui.
backup-may-be-cleared = Este navegador pode apagar seus tabuleiros e adesivos, como o Safari faz após uma semana sem jogar.
backup-is-in-the-menu = Guarde-os com Backup, no menu.
backup-save = Salvar backup
backup-restore = Restaurar
backup-saved = Backup salvo como { $file }
backup-no-dialog = Este computador não tem seletor de arquivos. Arraste o backup para esta janela.
backup-written = O backup { $file } contém { $things }.
backup-written-empty = O backup { $file } está vazio: nada foi guardado aqui ainda.
backup-restored = O backup acrescentou: { $things }.
backup-nothing-new = O backup não tem nada que já não esteja aqui.
backup-boards =
    { $count ->
        [1] { $count } tabuleiro
       *[other] { $count } tabuleiros
    }
backup-deleted-boards =
    { $count ->
        [1] { $count } tabuleiro excluído
       *[other] { $count } tabuleiros excluídos
    }
backup-photos =
    { $count ->
        [1] { $count } foto
       *[other] { $count } fotos
    }
backup-players =
    { $count ->
        [1] { $count } jogador
       *[other] { $count } jogadores
    }
backup-games =
    { $count ->
        [1] { $count } jogo não terminado
       *[other] { $count } jogos não terminados
    }
backup-finished-games =
    { $count ->
        [1] { $count } jogo terminado
       *[other] { $count } jogos terminados
    }
backup-answers =
    { $count ->
        [1] { $count } resposta
       *[other] { $count } respostas
    }
backup-questions =
    { $count ->
        [1] { $count } lista de perguntas
       *[other] { $count } listas de perguntas
    }
backup-translations =
    { $count ->
        [1] { $count } tradução
       *[other] { $count } traduções
    }
backup-settings = os ajustes
backup-refused = Não é possível restaurar { $file }: { $reason }. Nada foi alterado.
backup-not-written = Não é possível salvar o backup { $file }: { $reason }.
backup-left-out = { $file } ficou de fora do backup: { $reason }.
backup-not-one = não é um backup deste jogo
backup-damaged = está danificado ou incompleto
backup-newer = é de uma versão mais nova do jogo
backup-too-large = um backup pode ter no máximo { $megabytes } MB, mesmo depois de descompactado, e { $files } arquivos
backup-in-the-way = outro arquivo tem esse nome
backup-would-empty = não há nada aqui para guardar, e um backup anterior tem esse nome
backup-file-missing = falta nele o arquivo { $name }
backup-file-foreign = ele contém { $name }, que não deveria estar em um backup
backup-file-too-large = o arquivo { $name } dentro dele tem mais de { $megabytes } MB
backup-file-damaged = o arquivo { $name } dentro dele não pode ser lido ({ $detail })
backup-other-translation = A tradução do backup é diferente da sua, que continua em uso. A outra agora está em { $file }

stored-set-aside = { $complaint } O arquivo foi guardado à parte como { $file }
stored-left-alone = { $complaint } O arquivo ficou como estava, em { $file }
stored-game-damaged = Um jogo salvo está danificado ({ $detail }).
stored-game-newer = Um jogo salvo é de uma versão mais nova do programa.
stored-settings-damaged = O arquivo de ajustes está danificado ({ $detail }).
stored-settings-newer = O arquivo de ajustes é de uma versão mais nova do programa.
stored-answers-damaged = As respostas de um jogo estão danificadas ({ $detail }).
stored-answers-newer = As respostas de um jogo são de uma versão mais nova do programa.
stored-questions-damaged = A cópia salva de algumas perguntas está danificada ({ $detail }).
stored-questions-newer = A cópia salva de algumas perguntas é de uma versão mais nova do programa.
stored-draft-damaged = Um tabuleiro inacabado está danificado ({ $detail }).
stored-draft-newer = Um tabuleiro inacabado é de uma versão mais nova do programa.
stored-players-damaged = A lista de jogadores está danificada ({ $detail }).
stored-players-newer = A lista de jogadores é de uma versão mais nova do programa.
stored-history-damaged = O histórico de jogos terminados está danificado ({ $detail }).
stored-history-newer = O histórico de jogos terminados é de uma versão mais nova do programa.
stored-settings-misread =
    { $count ->
        [1] O ajuste { $keys } em { $file } não foi entendido, por isso fica com o valor padrão.
       *[other] Os ajustes { $keys } em { $file } não foram entendidos, por isso ficam com os valores padrão.
    }
stored-bad-quiz = as perguntas não correspondem às jogadas e aos jogadores
stored-bad-margin = a margem da imagem está fora dos limites

picture-damaged = está danificada
picture-not-a-file = não é um arquivo
picture-unknown-format = não é uma imagem PNG nem JPEG
picture-too-many-bytes = tem mais de { $megabytes } MB
picture-too-many-pixels =
    tem mais de { $megapixels ->
        [1] { $megapixels } megapixel
       *[other] { $megapixels } megapixels
    }
picture-not-printed = não é possível imprimir a imagem { $file }: { $reason }
picture-not-opened = Não é possível abrir { $file }: { $reason }

board-fault = { $file }: { $reason }
board-fault-on-line = { $file }:{ $line }: { $reason }
board-unknown = esse tabuleiro ou arquivo não existe; `snl board list` mostra os tabuleiros
board-misspelt = esse tabuleiro ou arquivo não existe; você quis dizer `{ $meant }`?
board-is-a-mode = esse tabuleiro ou arquivo não existe; Sorteio é um modo, então use --mode shuffle
board-is-a-folder = isto é uma pasta, e não um arquivo de tabuleiro
board-is-a-picture = isto é uma imagem; abra-a em Criar tabuleiro, ou indique-a num arquivo de tabuleiro, como em picture = "foto.jpg"
board-too-large = tem mais de { $megabytes } MB, grande demais para um arquivo de tabuleiro
board-not-plain-text = um arquivo de tabuleiro deve ser salvo como texto simples ou, numa planilha, como CSV. UTF-16 precisa da marca BOM
board-empty = o arquivo está vazio; um tabuleiro precisa de uma linha como ladders = [[4, 14]]
board-newer = este tabuleiro precisa de uma versão mais nova do programa
board-syntax = não é possível ler `{ $written }`. Uma linha de um tabuleiro é assim: ladders = 3-11, 8-20
board-bad-json = não é possível ler `{ $written }`: faltam ou sobram aspas, vírgulas, chaves ou colchetes. Um tabuleiro em JSON é assim: {"{"}"ladders": {"{"}"4": 25{"}"}, "snakes": {"{"}"40": 3{"}}"}
board-bad-row = cada linha precisa de duas casas, origem e destino, como 4,25, e não { $written }
board-open-bracket = um colchete de `{ $key }` não foi fechado, ou foi fechado duas vezes. Uma lista é assim: ladders = [[3, 11], [8, 20]]
board-open-quote = falta fechar aspas em { $written }. Um texto é assim: name = "Nosso tabuleiro"
board-key-repeated = `{ $key }` aparece duas vezes
board-bad-squares = `squares` é o número da última casa, como 18, e não { $written }
board-bad-path = `path` é "winding", ou "rows" se todas as linhas vão da esquerda para a direita, e não { $written }
board-bad-cells = `{ $key }` é uma lista de casas como 7, 12, e não { $written }
board-bad-words = em [words], cada linha é uma casa e seu texto, como 5 = "porque", e não { $written }
board-words-twice = a casa { $cell } tem dois textos
board-has-no-size = { $fault }. Um tabuleiro é de 10 por 10, a não ser que o arquivo tenha linhas como columns = 12 e rows = 12
board-key-twice = `{ $key }` aparece duas vezes, aqui e na linha { $line }
board-key-misspelt = chave desconhecida `{ $key }`; você quis dizer `{ $meant }`?
board-key-unknown = chave desconhecida `{ $key }`; as chaves são { $keys }
board-name-too-long =
    o nome de um tabuleiro pode ter até { $most ->
        [1] { $most } caractere
       *[other] { $most } caracteres
    }
board-bad-name = `name` é um texto entre aspas, e não { $written }
board-bad-side = `{ $key }` é um número inteiro de { $fewest } a { $most }, e não { $written }
board-bad-list = `{ $key }` é uma lista de pares como [{ $example }], e não { $written }
board-bad-pair = cada item de `{ $key }` é um par como { $example }, e não { $written }
board-bad-cell = uma casa é um dos números do tabuleiro, e não { $written }
board-bad-picture = `picture` é um nome de arquivo entre aspas, com / após cada pasta, e não { $written }
board-bad-margin = `margin` é uma fração da imagem, de 0 a menos de 0.5, como 0.04, e não { $written }
board-bad-theme = `theme` é um destes, entre aspas: { $themes }; e não { $written }
board-bad-version = `version` é um número inteiro até { $version }, e não { $written }
board-shared-start = dois saltos começam na casa { $cell }: para o { $first } na linha { $line } e para o { $second } aqui
board-ladder-not-up = a escada do { $from } ao { $to } precisa subir: escreva primeiro o pé
board-snake-not-down = a cobra do { $from } ao { $to } precisa descer: escreva primeiro a cabeça

stderr-error = erro: { $message }
stderr-warning = aviso: { $message }
stderr-note = nota: { $message }

flag-no-such-value = esse valor não existe
flag-bad-size = indique uma largura e uma altura de 1 a { $most }, como 1280x800
flag-bad-turns = indique um número de rodadas maior que 0, como 30
flag-no-questions = não existe o arquivo { $typed }, e { $part } não é dots, sums-10, sums-20, sums-100, minus-10, minus-20, minus-100, times-tables nem tabuadas do 2 ao 12 como em times-2,5,10 e divide-3,4. Junte várias opções com +
flag-no-player = não há ninguém com o nome { $typed }
flag-clash = { $flag } não combina com { $other }: { $reason }
flag-dice-too-high = --dice dá um { $face }, mas com --die 3 o dado só mostra 1, 2 e 3
flag-no-save = não há jogo salvo para continuar
flag-no-save-but-others = não há jogo salvo para continuar; `snl games` mostra os inacabados
flag-no-game = não há jogo { $number } para continuar
flag-no-game-but-others = não há jogo { $number } para continuar; `snl games` mostra os inacabados
flag-positions-differ =
    { $given ->
        [1] --players é { $players }, mas --at indica { $given } posição
       *[other] --players é { $players }, mas --at indica { $given } posições
    }

ask-players = Quantas pessoas jogam, de 1 a { $most }? [{ $usual }]
ask-name = Qual é o nome da pessoa { $number }? [{ $usual }]
ask-die = Andar { $first } ou { $second }? [{ $usual }]
ask-counter = Quem anda? [{ $usual }]
ask-counter-unaided = Quem anda?
ask-finish = Terminar o jogo agora, y (sim) ou n (não)? [n]
ask-play-on-alone = Continuar até todo mundo chegar, y (sim) ou n (não)? [n]
ask-play-on = Continuar para decidir os outros lugares, y (sim) ou n (não)? [n]
ask-roll = { $turn }. Pressione Enter para jogar.
ask-roll-with-keys = { $turn }. Pressione Enter para jogar { $keys }
ask-real-die = { $turn }. Quanto você tirou?
ask-real-dice = { $turn }. Que dois números você tirou?
ask-other-die = E o outro dado?
ask-answer = Sua resposta:
ask-choice = { $letter }) { $answer }
ask-with-keys = { $prompt } { $keys }
ask-roll-keys = (? regras, q sair)
ask-roll-keys-and-finish = (? regras, f terminar, q sair)
ask-again = Desculpe, { $reason }.
ask-players-hint = digite um número de 1 a { $most }
ask-yes-or-no-hint = digite y (sim) ou n (não)
ask-die-hint = digite { $first } ou { $second }
ask-counter-hint = digite um destes números: { $numbers }
ask-answer-hint = digite uma das respostas, ou a letra dela
ask-real-die-hint = digite o número do seu dado, de 1 a { $most }
ask-real-dice-hint = digite os números dos seus dois dados, cada um de 1 a { $most }, como 2 3

snl-heading = { $title }: { $board }
snl-players = Quem joga: { $players }
snl-computer = { $name } (computador)
snl-old-game-kept = Seu jogo inacabado ({ $standings }) ficará salvo: veja `snl games`.
snl-game-facts =
    { $rolls ->
        [1] O jogo durou { $rolls } jogada. A semente foi { $seed }.
       *[other] O jogo durou { $rolls } jogadas. A semente foi { $seed }.
    }
snl-playing-on = O jogo continua para decidir os outros lugares.
snl-playing-on-alone = { $name } continua jogando.
snl-next-turn-lost = Perde a vez na próxima rodada
snl-award = { $player }: { $title }! { $reason }.
snl-placed-award = { $place } { $award }
snl-goodbye = Até logo.
snl-goodbye-saved = O jogo está salvo. Para continuar: snl play --resume

grid-finish = FIM
grid-ladders = Escadas:
grid-snakes = Cobras:
grid-jump = { $from } a { $to }
grid-no-jumps = nenhuma
grid-miss-turn = Perde a vez:
grid-roll-again = Joga de novo:
grid-straight-rows = Todas as linhas vão da esquerda para a direita.
grid-words = Textos:
grid-word = { $cell } { $words }

snl-board-with-seed = { $board }, semente { $seed }
snl-board-size = { $columns } x { $rows }
snl-own-boards = Ponha seus arquivos de tabuleiro em { $folder }
snl-show =
    { $squares ->
        [1] { $board }: { $squares } casa
       *[other] { $board }: { $squares } casas
    }
snl-show-seeded =
    { $squares ->
        [1] { $board }: { $squares } casa, semente { $seed }
       *[other] { $board }: { $squares } casas, semente { $seed }
    }
snl-new-board-length = Uma só pessoa precisa, em média, de { $turns } rodadas com as regras do modo Clássico.
snl-exported = Arquivo { $file } salvo: { $board }
snl-export-bad-ending = { $file }: o nome deve terminar em .svg, .png ou .pdf
snl-export-kit-is-pdf = { $file }: o jogo inteiro tem várias páginas, por isso o nome deve terminar em .pdf
snl-export-over-picture = { $file } é a imagem do próprio tabuleiro; escolha outro nome
snl-export-no-folder = essa pasta não existe
snl-cannot-write = não é possível gravar { $file }: { $detail }
snl-cannot-write-in = não é possível gravar em { $folder }: { $detail }
snl-missed = { $question }   { $correction }
snl-questions =
    { $count ->
        [1] { $count } pergunta
       *[other] { $count } perguntas
    }
snl-wrong-answers = e não { $answers }
snl-no-games = Não há jogos inacabados.
snl-resume-one = Para continuar um deles: snl play --resume N
snl-no-history = Nenhum jogo foi terminado ainda.
snl-stickers = Adesivos de { $name }: { $stickers }
snl-sticker =
    { $count ->
        [1] { $title }
       *[other] { $title } x { $count }
    }

column-board-name = Nome
column-size = Tamanho
column-ladders = Escadas
column-snakes = Cobras
column-played = Quando
column-board = Tabuleiro
column-players = Quem joga
column-name = Nome
column-wins = Vitórias
column-team-wins = Em equipe
column-games = Jogos

odds-from-start = { $board }: rodadas para uma só pessoa, desde o início
odds-from-square = { $board }: rodadas para uma só pessoa, desde a casa { $cell }
odds-mean = Média
odds-spread = Dispersão
odds-deviation = { $turns } (desvio padrão)
odds-median = Mediana
odds-shortest = Mínimo
odds-chart =
    { $turns ->
        [1] Chance de terminar em cada rodada
       *[other] Chance de terminar em cada intervalo de { $turns } rodadas
    }
odds-chart-axis = rodada
odds-win-exact = Chance de ganhar (exata)
odds-win-estimated = Chance de ganhar (estimada, com erro padrão de { $percent }%)
odds-player = Jogador { $number } no { $cell }

simulate-progress =
    { $games ->
        [1] { $played } de { $total } jogo, { $time } para terminar
       *[other] { $played } de { $total } jogos, { $time } para terminar
    }
simulate-games = Jogos simulados
simulate-mean = Média de rodadas para ganhar
simulate-wins = Vitórias
simulate-player = Jogador { $number }

session-out-of-step = uma jogada não corresponde às anteriores

art-start = INÍCIO
art-finish = FIM
art-logo-left = Cobras
art-logo-between = e
art-logo-right = Escadas
art-not-drawn = não foi possível desenhar o tabuleiro: { $cause }
art-no-area = não tem área
art-no-font = A impressão omite o que nenhuma fonte deste computador tem: { $letters }
kit-start = Os peões começam fora do tabuleiro, então um 1 leva você à casa 1.
kit-counters = Peões
kit-counters-how = Corte nas linhas contínuas e dobre nas tracejadas. Cole uma aba sobre a outra para fazer a base.
kit-dice =
    { $count ->
        [1] O dado
       *[other] Os dados
    }
kit-dice-how = Corte e dobre da mesma forma, com as bolinhas para fora. Cole cada aba por dentro da face vizinha.
kit-day = O dia
kit-day-how = Use a trilha do seu número de jogadores e risque um círculo a cada jogada. Quando só restar a lua, a noite chega.
kit-day-length =
    { $players } jogadores: { $rolls ->
        [1] { $rolls } jogada
       *[other] { $rolls } jogadas
    }

counter-fox = Raposa
counter-frog = Sapo
counter-chick = Pintinho
counter-bunny = Coelho
counter-cat = Gato
counter-robot = Robô
theme-name =
    { $id ->
        [garden] Jardim
        [night] Noite
        [meadow] Campo
        [jungle] Selva
        [sea] Fundo do mar
        [space] Espaço
        [contrast] Alto contraste
        [contrast-dark] Alto contraste, escuro
       *[other] { $id }
    }
theme-unknown = não existe o mundo { $typed }; os mundos são { $themes }

ui-close = Fechar
ui-previous-page = Página anterior
ui-next-page = Próxima página
ui-page = { $page } de { $pages }
ui-setting = { $title }: { $value }
ui-cut-short = { $start }…

setup-players = Jogadores
setup-player-count =
    { $count ->
        [1] { $count } jogador
       *[other] { $count } jogadores
    }
setup-name-of = Nome de Jogador { $number }
setup-counter-of = Peão de Jogador { $number }
setup-played-by-computer = { $counter }, quem joga é o computador
setup-person = Pessoa
setup-computer = Computador
setup-moving = Como você vai andar?
setup-computer-moves = O computador joga o dado e anda sozinho.
setup-watch = Só ver
setup-hop = Pulo a pulo
setup-point = Onde vou cair?
setup-questions-all = O grupo
setup-questions-of = Perguntas de { $name }
setup-example-questions = Exemplo
setup-open-questions = Abrir arquivo
setup-question-files = Planilhas e listas de perguntas
setup-own-questions = As suas
setup-questions-no-dialog = Não foi possível abrir o seletor de arquivos. Arraste o arquivo para esta janela, ou inicie o jogo com --questions ARQUIVO.
setup-questions-read =
    { $count ->
        [1] O próximo jogo usa a pergunta de { $file }
       *[other] O próximo jogo usa as { $count } perguntas de { $file }
    }
setup-write-name = Nome
setup-computer-joins = O computador vai jogar com você
setup-computers-level = Computador
setup-choose-counter = Quem você vai ser?
setup-preview = O tabuleiro que será usado
setup-boards = Tabuleiros
setup-shuffle-again = Sortear outro
setup-house-rules = Nossas regras
setup-rule-and-more = { $rule } +{ $more }
setup-learn = Aprender
setup-rules-hint = Toque numa regra para mudar.
setup-start = Começar
setup-continue = Continuar
setup-new-game = Novo jogo
setup-last-game = Último jogo:
setup-game-waits = { $board }: seu jogo está esperando
setup-length-seconds = { $board }: menos de um minuto
setup-length-minutes =
    { $minutes ->
        [1] { $board }: cerca de { $minutes } minuto
       *[other] { $board }: uns { $minutes } minutos
    }
setup-length-hours =
    { $hours ->
        [1] { $board }: cerca de { $hours } hora
       *[other] { $board }: umas { $hours } horas
    }
setup-length-days = { $board }: levaria dias
setup-length-endless = { $board }: impossível com estas regras

boards-title = Tabuleiros: { $board }
boards-surprise-me = Surpresa!
boards-surprise-note = Feito na hora
boards-bedtime = Boa Noite
boards-bedtime-note = Em equipe
boards-note = { $length } · { $suits }
boards-minutes = { $minutes } min
boards-very-long = Horas
boards-short = Curto
boards-medium = Médio
boards-long = Longo
boards-open = Abrir arquivo
boards-files = Tabuleiros
boards-add-your-own = Seus tabuleiros ficam em { $folder }
boards-no-dialog = Este computador não tem seletor de arquivos. Ponha o arquivo do tabuleiro em { $folder }
boards-added = Tabuleiro { $board } adicionado. Ele será usado no próximo jogo.
boards-make = Criar tabuleiro
boards-make-note = Desenhe o seu
boards-unfinished = Inacabado
boards-change = Mudar
boards-change-board = Mudar { $board }
boards-more = Mais
boards-keep = Salvar tabuleiro
boards-kept = { $board } já está entre os seus tabuleiros.
boards-save-copy = Salvar cópia
boards-copy-saved = Cópia salva como { $file }
boards-no-save-dialog = Este computador não tem janela para salvar arquivos, por isso a cópia é { $file }
boards-delete = Excluir
boards-deleted = Tabuleiro { $board } excluído. Para recuperar, toque em Tabuleiros, Mais, Excluídos.
boards-changes-deleted = Suas mudanças foram excluídas. { $board } está como antes.
boards-deleted-title = Excluídos
boards-none-deleted = Nenhum tabuleiro foi excluído.
boards-bring-back = Recuperar
boards-bring-back-board = Recuperar { $board }

editor-board = O tabuleiro
editor-name = Nome do tabuleiro
editor-words-on = Texto da casa { $cell }
editor-words-hint = Digite aqui
editor-tools = Ferramentas
editor-jumps = Traçar
editor-miss-turn = Perde a vez
editor-roll-again = Joga de novo
editor-words = Texto
editor-rub-out = Apagar
editor-size = Tamanho
editor-world = Mundo
editor-photo = Foto
editor-delete-changes = Excluir mudanças
editor-undo = Desfazer
editor-redo = Refazer
editor-done = Pronto
editor-ok = OK
editor-columns = Colunas
editor-rows = Linhas
editor-last-square = Última casa
editor-path = Caminho
editor-winding = Ziguezague
editor-straight = Linhas retas
editor-fewer = { $what }: menos
editor-more = { $what }: mais
editor-turn-grid = Girar
editor-other-photo = Outra foto
editor-no-photo = Sem foto
editor-open-photo = Abra uma foto do seu tabuleiro
editor-photo-files = Fotos
editor-photo-no-dialog = Este computador não tem seletor de arquivos. Arraste a foto para esta janela.
editor-hint-jumps = Arraste para cima: escada. Para baixo: cobra. Puxe uma ponta para mover.
editor-hint-photo-jumps = Trace cada escada a partir do pé e cada cobra a partir da cabeça.
editor-hint-second-square = Agora escolha a outra casa. A cobra pode ir ao INÍCIO.
editor-hint-moving = Escolha onde fica esta ponta.
editor-hint-miss-turn = Toque numa casa. Quem parar ali perde a vez.
editor-hint-roll-again = Toque numa casa. Quem parar ali joga de novo.
editor-hint-words = Toque numa casa para escrever nela.
editor-hint-rub-out = Toque no que você quer apagar.
editor-hint-size = O que vier depois da última casa fica de fora.
editor-hint-world = Escolha o mundo do seu tabuleiro.
editor-hint-world-overruled = Para ver, escolha “Do tabuleiro” em Ajustes, Mundo.
editor-hint-line-up = Arraste os quatro círculos até os cantos. Gire até o 1 ficar na sua primeira casa.
editor-last-is-finish = A última casa é o fim, por isso nada pode começar ali.
editor-blocked = Ninguém passa das casas marcadas. Mova ou apague uma cobra.
editor-loop = As cobras e escadas marcadas dão voltas sem fim. Mova ou apague uma.
editor-a-game = Um jogo
editor-unplayable = Ainda não dá para jogar
editor-kept-unfinished = Ainda não dá para jogar { $board }. Ele fica em Tabuleiros, como inacabado.
editor-square = { $cell }: { $things }
editor-start = Início
editor-corner = Canto { $number } de 4

# The first page is full: à and õ are on the second.
keys-letters =
    abcdefghijklmnopqrstuvwxyzáâãçéêíóôú
    àáâãäåæçèéêëìíîïñòóôõöøùúüýÿœß
    1234567890'.!&čćđěğłńřśšşžż
keys-erase = Apagar
keys-shift = Maiúscula
keys-more = Mais letras
keys-space = Espaço
keys-done = Pronto

play-get-ready = Prepare-se!
play-goal = Ganha quem chegar ao { $last }!
play-goal-of-the-rest = Quem chega ao { $last } agora?
play-goal-of-one = Siga até o { $last }!
play-roll = Jogar dado
play-enter-roll =
    { $dice ->
        [1] Jogue seu dado
       *[other] Jogue seus dados
    }
play-rolled-face = Tirei { $face }
play-confirm-face = Andar { $face }
play-confirm-faces = { $first } e { $second }
play-hop-to = Ir para o { $cell }
play-land-on = Cair no { $cell }
play-help-me = Ajuda
play-rolling = { $name } joga o dado…
play-pick-a-die = Qual dado?
play-die = Dado
play-first-die = Primeiro dado
play-second-die = Segundo dado
play-option = { $die }: { $outlook }
play-lead-in = { $roll }{"  ·  "}{ $cause }
play-chance = { $percent }%
play-chance-estimated = ~{ $percent }%
play-chance-tiny = <1%
play-chance-huge = >99%
play-well-done = Muito bem, { $name }!
play-well-done-all = Boa, pessoal!
play-to-the-party = Vamos à festa!
play-old-game-kept = Seu jogo inacabado fica no menu, em Jogos salvos.

won-play-again = De novo
won-change-players = Mudar jogadores
won-keep-playing = Continuar
won-place = { $name }: { $place }
won-award = { $name }: { $award }. { $reason }
won-story = História
won-new = Novo!
won-gift = { $name } tem novidade para usar: { $things }.
story-title = A história do jogo
story-working = Calculando…
story-chances = Chance de ganhar, da primeira à última jogada
story-turning-point =
    { $deed ->
        [ladder] Momento decisivo: na jogada { $roll }, { $name } subiu do { $from } ao { $to }, e a chance de { $winner } ganhar foi de { $before } para { $after }.
        [snake] Momento decisivo: na jogada { $roll }, { $name } escorregou do { $from } ao { $to }, e a chance de { $winner } ganhar foi de { $before } para { $after }.
        [stay] Momento decisivo: na jogada { $roll }, { $name } ficou no { $to }, e a chance de { $winner } ganhar foi de { $before } para { $after }.
       *[walk] Momento decisivo: na jogada { $roll }, { $name } foi do { $from } ao { $to }, e a chance de { $winner } ganhar foi de { $before } para { $after }.
    }
story-start = Início
story-roll = Jogada { $roll }
story-luck-caption = Escadas e picadas
story-luck =
    { $name }: { $ladders ->
        [1] { $ladders } escada
       *[other] { $ladders } escadas
    }, { $bites ->
        [1] { $bites } picada
       *[other] { $bites } picadas
    }
story-face =
    { $times ->
        [1] O { $face } saiu uma vez
       *[other] O { $face } saiu { $times } vezes
    }
story-rolled = Jogadas
story-fair-die = Dado ideal: { $each } de cada
story-replay = Semente { $seed }
story-replay-with-dice = Semente { $seed }, após os dados indicados

menu-title = Menu
menu-resume = Retomar
menu-voice = Voz
menu-say-again = Falar de novo
menu-restart = Reiniciar
menu-finish = Terminar já
menu-finish-title = Terminar o jogo agora?
menu-finish-body = Todo mundo vai para a festa de onde estiver.
menu-quit = Sair
menu-quit-title = Sair do jogo?
menu-game-is-saved = Este jogo está salvo. Você pode continuar depois.
menu-nothing-lost = Nada será perdido.
menu-confirm-title = Começar outro jogo?
menu-confirm-body = O último jogo não terminou. Ele ficará no menu, em Jogos salvos.
menu-confirm-yes = Começar
menu-confirm-no = Voltar
menu-how-to-play = Como jogar
menu-controls = Toque em “Jogar dado” ou no dado, ou aperte Espaço ou o A do controle.
menu-controls-two-dice = Toque em “Jogar dado”, ou aperte Espaço ou o A do controle. Para escolher, toque num dado ou na casa dele, ou digite o número.
menu-controls-team = Toque em “Jogar dado”, ou aperte Espaço ou o A do controle. Para escolher, toque num peão ou na casa dele.

settings-title = Ajustes
settings-theme = Mundo
settings-boards-world = Do tabuleiro
settings-speed = Ritmo
settings-relaxed = Calmo
settings-normal = Normal
settings-fast = Rápido
settings-instant = Imediato
settings-sound = Som
settings-music = Música
settings-mute = Mudo
settings-quieter = Abaixar
settings-louder = Aumentar
settings-volume = Volume { $percent }%
settings-reduced-motion = Menos animação
settings-show-chances = Ver chances
settings-full-screen = Tela cheia
access-title = Acesso fácil
access-seeing = Ver
access-pressing = Apertar
access-hearing = Ouvir
access-contrast = Alto contraste
access-contrast-dark = Contraste escuro
access-close-view = Ver de perto
access-text-size = Tamanho do texto
access-text-percent = Texto { $percent }%
access-one-switch = Um acionador
access-two-switches = Dois acionadores
access-one-switch-explained = As opções acendem uma de cada vez. Qualquer tecla, botão ou toque escolhe a que está acesa.
access-two-switches-explained = Espaço ou um toque à esquerda acende a próxima opção. Enter ou um toque à direita a escolhe.
access-pace = Tempo de escolha
access-seconds =
    { $seconds ->
        [1] { $seconds } segundo
       *[other] { $seconds } segundos
    }
access-effects = Efeitos
access-less = { $what }: menos
access-more = { $what }: mais
settings-on = Sim
settings-off = Não

records-looking = Procurando…
records-wins =
    { $wins ->
        [1] { $wins } vitória
       *[other] { $wins } vitórias
    } em { $games ->
        [1] { $games } jogo
       *[other] { $games } jogos
    }
records-team-wins =
    { $wins ->
        [1] { $wins } vitória em equipe
       *[other] { $wins } vitórias em equipe
    }
records-sticker =
    { $times ->
        [1] { $award }
       *[other] { $award }, { $times } vezes
    }
records-earlier = Jogos salvos
records-no-earlier = Os jogos que você não terminar ficam aqui à sua espera.
records-game = { $board }, { $age }
records-continue-game = Continuar o jogo { $number }
records-delete-game = Excluir o jogo { $number }
records-delete-title = Excluir este jogo?

print-title = Imprimir
print-kit = Jogo inteiro
print-board-only = Só tabuleiro
print-what = O que imprimir
print-paper = Papel
print-paper-name =
    { $id ->
        [a3] A3
        [letter] Carta
       *[a4] A4
    }
print-low-ink = Pouca tinta
print-kit-hint = O PDF traz o tabuleiro, peões para recortar, um dado para montar e as regras.
print-board-hint = Salve o tabuleiro num arquivo, para imprimir e jogar no papel.
print-saved = Salvo como { $file }
print-open = Abrir
print-not-opened = Nenhum programa deste computador conseguiu abrir { $file }
print-not-drawn = Nada foi salvo: { $cause }
print-failed = Não é possível salvar o tabuleiro em { $folder }: { $cause }

crash-no-display = não há tela onde abrir uma janela; `snl play` abre o mesmo jogo num terminal
crash-no-graphics = não há gráficos disponíveis: a janela precisa de um driver Vulkan, DirectX 12 ou Metal; `snl play` abre o mesmo jogo num terminal
crash-logged = Desculpe, o programa parou de repente. Seu jogo está salvo: abra de novo e toque em Continuar. Os detalhes estão em { $log }
crash-not-logged = Desculpe, o programa parou de repente. Não é possível gravar na pasta de dados, por isso não há registro e talvez o jogo não esteja salvo.
crash-last-time = O programa parou de repente da última vez. Seu jogo foi salvo. Os detalhes estão em { $log }
crash-started-again = Os gráficos foram reiniciados, por isso o jogo voltou de onde parou.

share-title = Compartilhar
share-hint = Escaneie o código ou envie o link. Os dois levam o tabuleiro inteiro.
share-too-long = Este tabuleiro é longo demais para um código. Envie o link.
share-photo-stays = A foto não vai junto.
share-needs-site = Para criar um link, digite o endereço do jogo na internet.
share-site = Endereço do jogo na internet
share-copy = Copiar link
share-copied = Link copiado.
share-not-copied = Não foi possível copiar o link.
link-paste = Colar link
link-none = Não há link de tabuleiro para colar. Copie um primeiro.
link-damaged = Este link está danificado ou incompleto, e o tabuleiro não abre. Peça o link de novo.
link-too-long = Este link é longo demais para ser de um tabuleiro.
link-bad-board = O tabuleiro deste link não pode ser usado: { $reason }
link-not-made = Ainda não dá para jogar neste tabuleiro, por isso ele não tem link: { $reason }

browser-cannot-save = O armazenamento do navegador está cheio ou desativado. Você ainda pode jogar, mas o jogo talvez não seja salvo.
browser-keeps-boards = Seus tabuleiros ficam neste navegador. Salve uma cópia para guardar um em outro lugar.
page-loading = Carregando o jogo
page-needs-webgl = Este navegador não consegue mostrar o jogo, porque o WebGL 2 não existe nele ou está desativado. Tente um navegador mais novo ou ative a aceleração gráfica.
page-not-loaded = Não foi possível carregar o jogo. Confira a conexão ou tente um navegador mais novo.
page-stopped = Desculpe, o jogo parou. Abra de novo para continuar.
page-again = Abrir de novo

room-update-game = este jogo é mais antigo que o servidor: atualize o jogo neste aparelho
room-update-server = o servidor é mais antigo que este jogo: quem cuida dele precisa atualizá-lo
room-bad-message = este aparelho e o servidor não se entenderam
room-too-large = o tabuleiro é grande demais para uma sala, que aceita { $most } kB
room-too-fast = tentativas demais: espere um pouco e tente de novo
room-too-many-rooms = o servidor não tem espaço para outra sala
room-too-many-connections = o servidor está com conexões demais agora
room-cannot-store = o servidor não consegue salvar o jogo
room-damaged = o servidor não consegue ler o arquivo desta sala
room-not-your-server = só o computador de onde veio esta página pode abrir uma sala lá
room-seat-in-use = alguém está jogando nesse lugar
room-seat-moved = quem abriu a sala deu seu lugar a outro aparelho
room-opened-elsewhere = este jogo foi aberto em outra janela e continua lá
room-unknown = essa sala não existe: confira o link ou peça um novo
room-full = não há lugares suficientes: uma sala tem { $most }
room-removed = quem abriu a sala tirou você dela
room-closed = a sala foi fechada
room-unplayable = não dá para jogar com este tabuleiro, estas regras e estes jogadores
room-not-allowed = isso não pode ser feito agora
room-unreachable = não foi possível conectar a { $address }: { $reason }
room-no-answer = ele não responde
room-no-network = este computador não está em nenhuma rede
room-interrupted = { $reason }. Tentando de novo.
room-back = a conexão voltou
flag-room-rolls = em uma sala só o servidor joga o dado, então não dá para usar { $flag }
flag-bad-address = o endereço de um servidor é como https://example.org ou 192.168.1.5:8080
flag-bad-link = o link de uma sala é um endereço, um # e um código de doze caracteres
flag-bad-listen = informe um endereço numérico e uma porta, como 127.0.0.1:8080
serve-cannot-listen = não foi possível escutar em { $address }: { $reason }
serve-cannot-save = não foi possível guardar as salas em { $folder }: { $reason }
serve-folder-in-use = outro servidor está usando as salas de { $folder }
serve-not-a-site = { $folder } não é a pasta do jogo para navegador: não tem index.html
room-invitation = A sala está aberta. Os outros entram com: snl play --join "{ $link }"
room-way-back = Seu lugar está guardado. Para voltar: snl play --join "{ $link }"
room-empty = Ainda não há ninguém para jogar.
room-lobby = Esperando o jogo começar. Na sala: { $players }
room-waiting = Esperando { $name }…
room-away = Esperando { $name }, que está sem conexão…
room-keys-lobby = (s começar já, r NOME tirar, who quem está, door porta, q sair)
room-keys-away = (c o computador joga no lugar, r NOME tirar, who quem está, door porta, f terminar, q sair)
room-keys-playing = (r NOME tirar, who quem está, door porta, f terminar, q sair)
room-keys-visitor = (g NOME aceitar, r NOME tirar)
room-no-such-guest = Nenhum convidado tem esse nome.
ask-play-again = Jogar de novo, y (sim) ou n (não)? [n]
serve-listening = As salas estão abertas em { $url }
serve-no-site = Este servidor tem salas, mas não o jogo para navegador. Só os jogos instalados podem entrar.
serve-other-origin = As salas deste servidor estão fechadas para páginas de outros sites. Ele pode ser iniciado com --allow-origin.

together-cannot = Não dá para jogar junto: { $reason }.
together-title = Jogar junto
together-invite = Outras pessoas entram no seu jogo pelo celular, tablet ou computador delas.
together-join = Alguém mandou o link de um jogo para você.
invite-title = Convidar
invite-opening = Abrindo uma sala…
invite-at-home = Escaneie o código com um celular ou tablet neste Wi-Fi, ou abra o link.
invite-far = Escaneie o código ou envie o link para quem quiser.
invite-no-site = Só jogos instalados podem entrar. Neles, escolha Jogar junto, depois Entrar, e informe este link.
invite-far-away = De longe…
server-title = Convidar quem está longe
server-hint = Uma sala para quem está longe fica em um servidor. Qualquer pessoa pode ter um, com “snl serve”.
server-address = Endereço do servidor
server-at-home = Em casa
join-title = Entrar
join-hint = Cole o link que você recebeu, ou copie-o da outra tela.
join-hint-number = Para uma turma, digite o número dela.
join-hint-address = Para uma turma, digite o endereço e depois o número.
join-link = Link ou número
lobby-waiting = Esperando…
lobby-connecting = Conectando…
lobby-joined = { $name } entrou.
lobby-next-game = Você joga na próxima partida.
lobby-no-real-die = Em uma sala ninguém usa dado de verdade.
lobby-only-watch = Só assistir
lobby-away = { $name } está sem conexão
lobby-stand-in = Computador joga por { $name }
lobby-remove = Tirar
lobby-remove-named = Tirar { $name }
lobby-remove-body = O computador termina a partida, se houver uma.
lobby-leave = Ir embora
lobby-leave-title = Sair da sala?
lobby-seat-kept = Seu lugar fica guardado. Continuar traz você de volta.
lobby-link-leads-back = O link traz você de volta enquanto ela estiver aberta.
lobby-ends-for-all = A partida em andamento acaba para todos.
lobby-players-here = Jogam aqui
lobby-close = Fechar sala
lobby-close-body = A sala fecha para todos.
lobby-stands-in = O computador está jogando por { $name }
lobby-stood-in = Que bom que você voltou! O computador jogou por você enquanto isso.
lobby-computer-wins = O computador ganhou por { $name }!
lobby-you-are-in-charge = Quem abriu a sala saiu, então você manda até essa pessoa voltar.
lobby-full = A sala está cheia. Você está assistindo.
lobby-still-trying = Ainda sem conexão com a sala. Tentando de novo.
lobby-still-trying-at-home = Ainda sem conexão com a sala. Use o mesmo Wi-Fi de quem a abriu e, se for pedido, permita a rede local.
invite-nobody-yet = Ninguém ainda? É preciso usar este Wi-Fi, e o firewall deste computador deve liberar a porta { $port }.
arrival-invited-by = { $name } convidou você
arrival-invited = Um convite para você
arrival-your-name = Seu nome
arrival-is-this-you = Você estava jogando?
arrival-i-am = Sou { $name }
arrival-someone-else = Outra pessoa
arrival-asking = Pedindo seu lugar a quem abriu a sala…
arrival-door-closed = A porta está fechada
arrival-knock = Bater à porta
arrival-waiting = Esperando deixarem você entrar…
visitors-title = Quem está
visitor-unnamed = Visitante { $number }
visitor-asks-for-seat = { $name } pede o lugar de volta
visitor-at-the-door = { $name } está na porta
visitor-watching = { $name } está assistindo
visitor-give-seat = Dar lugar
visitor-give-seat-of = Dar o lugar de { $name }
visitor-let-in = Deixar entrar
visitor-send-away = Tirar { $name }
door-close = Fechar porta
door-open = Abrir porta
door-is-open = Quem tiver o link pode entrar.
door-is-closed = A porta está fechada. Quem chegar espera você deixar entrar.
react-title = Dizer algo
react-hello = Oi!
react-well-done = Muito bem!
react-uh-oh = Ih!
react-ha-ha = Ha ha!
react-said = { $name }: { $words }

sheet-title = Suas próprias perguntas
sheet-invitation = Use o que você já tem: uma planilha, um quiz feito para Kahoot, Blooket ou Wayground, ou uma lista de palavras. Você vê todas as perguntas antes.
sheet-paste = Colar células
sheet-nothing-to-paste = Não há nada para colar. Copie primeiro as células na sua planilha.
sheet-check = As respostas marcadas estão certas?
sheet-doubt = Confira: { $cause }.
sheet-left-out-count = Linhas que não podem virar pergunta e ficam de fora: { $count }. Aqui elas aparecem primeiro.
sheet-code-page = As letras foram lidas como { $name }. Se parecerem erradas, salve como CSV UTF-8.
sheet-left-out = Fica de fora, { $cause }
sheet-right = Certa: { $answer }
sheet-use =
    { $count ->
        [1] Usar { $count } pergunta
       *[other] Usar { $count } perguntas
    }
sheet-columns = Colunas
sheet-column = Coluna { $column }
sheet-sheet = Aba
sheet-first-row = Primeira linha

sheet-heading = Cabeçalho
sheet-role-question = Pergunta
sheet-role-answer = Resposta certa
sheet-role-wrong = Resposta errada
sheet-role-choice = Alternativa
sheet-role-explanation = Explicação
sheet-role-unused = Não usada

sheet-key-text = É a própria resposta
sheet-key-letter = É a letra da alternativa
sheet-key-from-one = 1 é a primeira alternativa
sheet-key-from-zero = 0 é a primeira alternativa

class-no-such-number = nenhuma turma tem esse número agora: confira, ou peça a quem dá a aula para abrir a porta
class-too-many-numbers = vieram números errados demais desta rede: escaneie o código ou espere três minutos
class-door-closed = a porta da turma está fechada: peça a quem dá a aula para abrir
class-full = a turma está cheia: ela aceita { $devices } aparelhos e { $children } crianças
class-finished = a aula terminou
class-removed = quem dá a aula tirou você da turma
class-no-questions = uma aula precisa de perguntas
class-bad-name = um nome precisa ter de 1 a { $most } letras
class-name-taken = outra criança já tem esse nome
class-needs-names = uma turma só aceita jogadores: informe o nome de cada criança com --player
class-report-not-written = não é possível gravar { $file }: { $reason }
class-invitation =
    A turma está aberta. As crianças entram em { $link }
    ou informam o endereço { $address } e o número { $number }.
class-keys = (table tabela, pause pausa, door porta, easier NOME mais fácil, rename NOME NOVO renomear, remove NOME tirar, f terminar)
class-joined = { $name } entrou.
class-no-such-child = Nenhuma criança tem esse nome.
class-gets-easier = { $name } recebe perguntas mais fáceis.
class-gets-usual = { $name } recebe as perguntas de sempre.
class-door-is-open = A porta está aberta.
class-door-is-closed = A porta está fechada.
class-is-paused = A aula está pausada.
class-resumed = A aula continua.
class-is-finished = A aula terminou.
class-playing-offline = O jogo continua, e as respostas serão enviadas depois: { $reason }
class-way-back = A turma continua aberta. Execute o mesmo comando para voltar a ela.
class-not-finished = não foi possível avisar o servidor de que a aula terminou: execute o mesmo comando para recolher as últimas respostas
class-answers-missing = alguns aparelhos não responderam a tempo, e as últimas respostas deles podem estar faltando
class-answers-unsent =
    { $count ->
        [1] { $count } resposta não foi enviada: execute o mesmo comando para enviá-la
       *[other] { $count } respostas não foram enviadas: execute o mesmo comando para enviá-las
    }
class-mistake =
    { $count ->
        [1] { $given }
       *[other] { $given } ({ $count } vezes)
    }
class-most-missed = mais erradas
class-csv-name = nome
class-csv-mistakes = respostas erradas
class-csv-answer = resposta
class-csv-all-right = acertos da turma
class-csv-all-wrong = erros da turma
class-csv-all-mistakes = respostas erradas da turma
class-table-in-use = Essa turma está aberta em outra janela.
lesson-too-large = Esta aula é grande demais para um link.
lesson-too-many-questions = Esta planilha é longa demais para um link. Ela tem { $count } perguntas, e um link só comporta até a de número { $most }.
lesson-link-damaged = Este link está danificado ou incompleto, e a aula não abre. Peça o link de novo.
lesson-unplayable = Não é possível jogar a aula deste link.
lesson-damaged = Uma aula está danificada ({ $detail }).
lesson-newer = Uma aula é de uma versão mais nova do programa.
lesson-count =
    { $count ->
        [1] { $count } aula
       *[other] { $count } aulas
    }
lesson-opened = O próximo jogo é esta aula: { $lesson }
lesson-share-hint = Escaneie o código ou envie o link. Os dois levam o tabuleiro, as regras e as perguntas, e não informam nada a ninguém.
lesson-too-long-for-a-code = Esta aula é longa demais para um código. Envie o link.

class-title = Turma
class-lesson = { $board }: { $questions }
class-explained = Cada tablet tem seu próprio jogo, e você recebe uma só tabela com as respostas.
class-choose-questions = Primeiro escolha as mesmas perguntas para todo mundo, em Aprender.
class-start = Abrir turma
class-send-home = Para casa
class-earlier-table = Tabela de { $lesson }, { $age }
class-earlier-lesson = Usar de novo: { $lesson }
class-delete = Excluir: { $what }
class-delete-title = Excluir para sempre?
class-cannot = A turma tem um problema: { $reason }
class-how-to-join = Escaneie o código. Ou abra este endereço e informe o número em Jogar junto, Entrar.
class-how-to-join-installed = Em um jogo instalado, escolha Jogar junto e Entrar, e informe este endereço e este número.
class-head-count =
    { $count ->
        [0] Ninguém chegou ainda
        [1] { $count } criança
       *[other] { $count } crianças
    }
class-right-answers =
    { $count ->
        [0] Vamos subir!
        [1] { $count } acerto!
       *[other] { $count } acertos!
    }
class-goal-reached = A turma chegou ao castelo!
class-pause = Pausar
class-children = Crianças
class-table = Tabela
class-finish = Terminar
class-finish-title = Terminar a aula?
class-finish-body = Cada jogo termina com sua festa. Você fica com a tabela.
class-comes-back = Uma aula não terminada continua quando você abre o jogo de novo.
class-table-is-private = A tabela mostra os erros de cada criança. Confira se a turma não está vendo esta tela.
class-show = Mostrar
class-by-child = Por criança
class-by-question = Por pergunta
class-no-answers = Ainda não há respostas.
class-reopen = Reabrir esta turma para respostas atrasadas
class-name = Primeiro nome
class-easier = Mais fáceis
class-remove-body = O computador termina a partida. As respostas ficam na tabela.
class-how-many = Quantas crianças?
class-type-names = Digite o primeiro nome de cada criança.
class-listen = Hora de ouvir quem dá a aula
