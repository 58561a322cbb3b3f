### Snakes and Ladders in Indonesian. Model-made; no native speaker has reviewed it.
### en.ftl says what each message is for.

game-title = Ular Tangga

language-name = Bahasa Indonesia
language-direction = ltr
language-title = Bahasa
language-unknown = tidak ada bahasa { $typed }; yang tersedia: { $tags }
language-file-faulty =
    { $count ->
        [1] Baris { $line } dalam terjemahan { $file } dilewati: { $reason }.
       *[other] Baris { $line } dalam terjemahan { $file } dilewati: { $reason }. Seluruhnya ada { $count } kesalahan.
    }
language-bad-syntax = ini bukan pesan seperti menu-quit = Keluar, atau tanda kurungnya kurang
language-no-such-message = permainan ini tidak punya pesan bernama { $id }
language-no-such-argument = pesan itu tidak diberi { $argument }
language-file-unused = Terjemahan { $file } tidak dipakai: { $reason }.
language-file-too-large = ukurannya lebih dari { $megabytes } MB
language-file-bad-name = namanya harus berupa kode bahasa, misalnya nl.ftl

desktop-kind = Permainan Papan
desktop-comment = Naiki tangganya, hindari ularnya
desktop-keywords = dadu;keluarga;anak;ular;tangga;gim;

list-comma = { $list }, { $next }
list-and = { $list } dan { $last }
list-sentences = { $list }. { $next }
list-paragraph = { $list } { $next }
list-full-stop = { $sentence }.

game-starting = Permainan dimulai. Semua pion ada di kotak 0.
game-resuming = Halo lagi! Ayo lanjutkan permainan kita.
game-standing = { $name } di { $cell }

name-player = Pemain { $number }
name-computer = Komputer
name-numbered = { $name } { $number }
name-first-steps = Langkah Awal
name-bunny-hop = Taman Kelinci
name-coral-reef = Laut Karang
name-star-voyage = Ke Angkasa
name-jungle-trek = Jelajah Rimba
name-surprise = Kejutan
name-own-board = Papanku
name-own-copy = { $board } versiku

name-invisible = (tanpa nama)
name-cut-short = { $start }…{ $end }

move-turn = Giliran { $name }
move-rolled = { $name } dapat { $face }
move-rolled-two = { $name } dapat { $first } dan { $second }
move-chose = { $name } pilih { $face }
move-walked = { $from } + { $face } = { $to }
move-passed = { $from } + { $face } cukup untuk sampai di { $last }
move-bounced = Kelebihan: dari { $last } mundur ke { $to }
move-needs-exact = Kelebihan: harus pas { $face }
move-needs-entry = Perlu { $face } untuk mulai
move-sent-home = Enam tiga kali! Kembali ke start
move-ladder = Tangga! Dari { $from } ke { $to }
move-snake = Ular! Dari { $from } ke { $to }
move-snake-to-the-start = Ular! Dari { $from } kembali ke start
move-miss-turn = Hilang giliran!
move-roll-again = Lempar lagi!
move-missed = { $name } kehilangan giliran
move-square-rolls-again = { $name } lempar lagi
move-words = “{ $words }”
move-now-on = Sampai di { $cell }
move-still-on = Tetap di { $cell }
move-bumped = Tertabrak! { $names } kembali ke start
move-rolls-again = Enam! { $name } lempar lagi
move-winner = { $name } menang!
ending-team-home = Semua sudah pulang!
ending-nightfall = Malam tiba. Coba lagi, yuk?
ending-early = Semua bermain hebat!

team-goes = { $name } maju
team-helps = { $name } membantu { $friend }
team-hourglass = Tik tok! Waktu berlalu
team-day-left = { $rolls } lemparan sebelum malam
team-goal = Pulang sebelum malam!
team-who-goes = Siapa maju?
team-who-goes-name = { $name }, siapa maju?
team-move = { $name } maju
team-choose = Pilih { $name }
team-option = { $name }: { $outlook }
team-is-home = { $name } sampai di rumah!
team-home = Tiba sebelum malam!
team-lanterns = Lampion datang
team-good-night = Selamat tidur!

question-for-ladder = { $name }, jawab agar bisa naik tangga!
question-for-snake = { $name }, jawab agar lolos dari ular!
question-for-star = { $name }, jawab agar dapat bintang!
question-for-fun = { $name }, ini soal untukmu!
question-dots = Ada berapa titik?
question-dots-counted = Titik: { $count }
question-sum = Berapa { $first } tambah { $second }?
question-product = Berapa { $first } kali { $second }?
question-difference = Berapa { $first } dikurangi { $second }?
question-quotient = Berapa { $first } dibagi { $second }?
question-read-out = { $question } { $choices }, atau { $last }?
question-right = Benar sekali!
question-wrong = Tidak apa-apa! Jawabannya { $answer }
question-ladder-missed = Kali ini belum naik
question-snake-escaped = Fiuh! Lolos dari ular
stars-count = Bintang: { $stars } dari { $most }
stars-charm = Jimat penangkal ular: siap
stars-charm-made = Lima bintang jadi satu jimat!
stars-charm-spent = Jimatnya ampuh! Lolos dari ular
question-score =
    { $asked ->
        [0] { $name } tidak dapat soal
       *[other] { $name }: benar { $right } dari { $asked }
    }
question-correction = { $answer }, bukan { $given }

questions-dots = Hitung titik
questions-sums = Tambah 1-{ $most }
questions-minus = Kurang 1-{ $most }
questions-times = Perkalian { $tables }
questions-divide = Pembagian { $tables }
questions-dividing = Pembagian
questions-tables = Tabel
questions-all-tables = Semua
questions-times-tables = Perkalian
questions-own = Dari file

progress-title = Kemajuan
progress-save = Simpan sebagai CSV
progress-saved = Tabel disimpan sebagai { $file }
progress-tally = Benar: { $right }, salah: { $wrong }
progress-none = Belum ada yang menjawab soal. Kemajuan dicatat untuk pemain yang punya nama.
progress-known = dikuasai
progress-learning = dipelajari
progress-missed = belum bisa
progress-counts = Dikuasai: { $known }, dipelajari: { $learning }, belum bisa: { $missed }
progress-topic = { $topic }: { $known } dari { $all } dikuasai
progress-hardest = Masih sulit
csv-separator = ;
csv-player = pemain
csv-question = soal
csv-right = benar
csv-wrong = salah
csv-status = status

count-hop =
    { $from ->
        [0] Maju { $steps } langkah, mulai dari 1
       *[other] Maju { $steps } langkah dari { $from }
    }
count-hops-left =
    { $steps ->
        [1] Satu lompatan lagi
       *[other] { $steps } lompatan lagi
    }
count-hop-hint = Bukan yang itu. Cari { $cell }
count-hop-help = Tekan angka { $cell } yang dilingkari!
count-point = Sampai di mana, ya?
count-point-sum = { $from } + { $face }. Sampai di mana, ya?
count-point-tip = Maju { $steps } langkah dari { $from }
count-point-hint = Belum pas. Maju { $steps } langkah dari { $from }
count-point-help = Ayo hitung bersama: { $cells }
count-well-done = Hebat!

voice-hello = Halo! Aku akan membacakan permainan ini untukmu.
voice-gives-way = Sepertinya pembaca layar sedang aktif, jadi narator tidak aktif. Untuk tetap mendengarnya, tekan Narator.
voice-not-in-this-language = Narator tidak aktif karena perangkat ini tidak punya suara untuk bahasa ini. Tambahkan lewat setelan ucapannya.
voice-missing = Narator tidak aktif karena komputer ini tidak punya suara ucapan. Tambahkan lewat setelan ucapan di sistem.
voice-missing-on-linux = Narator tidak aktif karena layanan ucapan tidak ditemukan. Pasang speech-dispatcher dan suara espeak-ng.
voice-broken = Narator tidak aktif karena layanan ucapan berhenti merespons. Tekan Narator untuk menyalakannya lagi.

questions-fault = { $file }: { $cause }
questions-fault-on-line = { $file }, baris { $line }: { $cause }
questions-pasted = Soal yang ditempel
questions-on-line = baris { $line }: { $cause }
questions-spreadsheet = spreadsheet ini rusak, terkunci, atau jenisnya tidak bisa dibaca permainan. Buka, pilih Simpan Sebagai, lalu pilih CSV, XLSX, atau ODS
questions-not-text = ini bukan teks biasa, atau berupa UTF-16 tanpa tanda BOM. Simpan soal dari spreadsheet sebagai CSV UTF-8
questions-too-big-unpacked = setelah diekstrak, ukurannya lebih dari { $megabytes } MB, batas untuk file soal
questions-too-wide = isinya lebih dari { $columns } kolom, batas untuk file soal
questions-too-big = ukurannya lebih dari { $megabytes } MB, batas untuk file soal
questions-too-many = isinya lebih dari { $rows } baris, batas untuk file soal
questions-none = tidak ada soal di dalamnya. Tiap baris harus berisi soal, lalu jawabannya
questions-open-quote = ada tanda kutip yang tidak ditutup
questions-no-question = baris ini tidak berisi soal
questions-no-answer = { $written } tidak punya jawaban
questions-title-or-no-answer = { $written } tidak punya jawaban. Jika itu judul, tulis kepala kolom Soal, Jawaban di bawahnya
questions-no-wrong = { $written } tidak punya pilihan jawaban salah. Tambahkan di kolom berikutnya, atau buat soal dengan jawaban lain
questions-long-question = soal maksimal { $most } karakter
questions-long-answer = jawaban maksimal { $most } karakter
questions-not-a-choice = jawaban benarnya tertulis { $written }, yang tidak ada di antara pilihan
questions-date = spreadsheet mengubah { $cell } menjadi tanggal atau waktu, { $written }. Format sel itu sebagai teks, lalu ketik ulang
questions-formula = rumus di { $cell } menghasilkan { $written }
questions-changed = isinya berubah sejak kamu memeriksanya. Buka lagi

questions-doubt-no-answer = tidak ada kolom yang ditandai sebagai jawaban benar
questions-doubt-column = isi kolom { $column } tidak jelas
questions-doubt-two-answers = kolom { $first } dan { $second } sama-sama mungkin berisi jawaban benar
questions-doubt-key = kolom { $column } bisa menunjuk jawaban benar dengan lebih dari satu cara
questions-doubt-sheets = lembar { $first } dan { $second } sama-sama mungkin berisi soal
questions-doubt = { $cause }. Buka file di jendela permainan, yang akan menanyakannya, atau pakai satu lembar dengan kepala kolom Soal, Jawaban, Jawaban salah

questions-heading-question = soal, pertanyaan, teks soal, butir soal, teks pertanyaan
questions-heading-answer = jawaban
questions-heading-right = benar, betul, kunci, kunci jawaban, jawaban benar
questions-heading-choice = pilihan, opsi
questions-heading-wrong = salah, keliru, pengecoh, distraktor
questions-heading-explanation = penjelasan, pembahasan
questions-heading-term = kata, istilah, kosakata, indonesia, inggris
questions-heading-definition = arti, makna, definisi, terjemahan
questions-heading-number = no, nomor
questions-heading-other = catatan, keterangan, komentar, petunjuk, topik, tema, materi, kategori, tingkat, level, poin, skor, nilai, bobot, waktu, detik, jenis, tipe, gambar, mapel, mata pelajaran, kesulitan, kelas, bab, sumber

questions-example-name = Soal tentang hewan
questions-example =
    Hewan: soal untuk Ular Tangga
    Soal | Jawaban | Jawaban salah | Jawaban salah
    Berapa jumlah kaki laba-laba? | 8 | 6 | 10
    Kecebong tumbuh menjadi apa? | Katak | Ikan | Bebek
    Mana yang bisa terbang? | Kelelawar | Penguin | Burung unta
    Paus termasuk ikan. Ya atau tidak? | Tidak | Ya
    Lebah menghasilkan apa? | Madu | Susu | Sutra
    Tiga bebek sedang berenang, lalu datang dua lagi. Sekarang ada berapa? | 5 | 4 | 6
    Hewan apa yang membawa rumahnya di punggung? | Siput | Cacing | Ulat
    Hewan apa yang mengeong? | Kucing
    Hewan apa yang menggonggong? | Anjing
    Hewan apa yang mengembik? | Kambing
    Hewan apa yang meringkik? | Kuda
    Berapa jumlah kaki ular? | 0 | 2 | 4

place-taken =
    { $place ->
        [1] { $name } juara satu!
        [2] { $name } juara dua!
        [3] { $name } juara tiga!
       *[4] { $name } juara empat!
    }
place-short =
    { $place ->
        [1] Ke-1
        [2] Ke-2
        [3] Ke-3
       *[4] Ke-4
    }

award-most-ladders = Jago Tangga
award-most-ladders-reason = Naik tangga { $ladders } kali
award-longest-climb = Pendaki Awan
award-longest-climb-reason = Naik { $squares } kotak sekaligus
award-longest-slide = Jago Luncur
award-longest-slide-reason = Meluncur { $squares } kotak
award-most-snakes = Sahabat Ular
award-most-snakes-reason = Bertemu ular { $snakes } kali
award-best-comeback = Jago Kejar
award-best-comeback-reason = Menyusul { $squares } kotak
award-most-sixes = Si Mujur
award-most-sixes-reason = Dapat angka enam { $sixes } kali
award-most-steps = Pelompat Ceria
award-most-steps-reason = Melompat { $squares } kotak
award-longest-lead = Si Kilat
award-longest-lead-reason = Memimpin { $rolls } lemparan
award-no-snakes = Si Kancil
award-no-snakes-reason = Lolos dari semua ular
award-good-sport = Teman Asyik
award-good-sport-reason =
    { $rolls ->
        [0] Sabar menunggu
        [1] Ikut meramaikan
       *[other] Pantang menyerah
    }
award-most-shared = Si Penolong
award-most-shared-reason = Berbagi { $rolls } lemparan
award-most-ladders-found = Penemu Tangga
award-most-ladders-found-reason = Menemukan { $ladders } tangga
award-most-snakes-spotted = Mata Elang
award-most-snakes-spotted-reason = Melihat { $snakes } ular
award-most-brought-home = Teman Pulang
award-most-brought-home-reason = Mengantar { $friends } teman pulang

award-most-ladders-goal = Naik tangga paling banyak.
award-longest-climb-goal = Naik tangga yang paling panjang.
award-longest-slide-goal = Meluncur di ular yang paling panjang.
award-most-snakes-goal = Bertemu ular paling banyak.
award-best-comeback-goal = Menyusul dari jauh di belakang.
award-most-sixes-goal = Dapat angka enam paling banyak.
award-most-steps-goal = Melompati kotak paling banyak.
award-longest-lead-goal = Memimpin paling lama.
award-no-snakes-goal = Lolos dari semua ular.
award-good-sport-goal = Terus main sampai selesai.
award-most-shared-goal = Saat main tim, beri teman lemparanmu.
award-most-ladders-found-goal = Saat main tim, temukan tangga paling banyak.
award-most-snakes-spotted-goal = Saat main tim, jauhkan teman dari ular.
award-most-brought-home-goal = Saat main tim, antar temanmu pulang.

accessory-party-hat = Topi pesta
accessory-bow-tie = Dasi kupu-kupu
accessory-sunglasses = Kacamata hitam
accessory-cap = Topi bisbol
accessory-scarf = Syal
accessory-daisies = Mahkota bunga
accessory-wizard-hat = Topi penyihir
accessory-bow = Pita
accessory-pirate-hat = Topi bajak laut
accessory-headphones = Headphone
accessory-chef-hat = Topi koki
accessory-bandana = Bandana
accessory-cowboy-hat = Topi koboi
accessory-top-hat = Topi pesulap
accessory-sun-hat = Topi pantai
accessory-explorer-hat = Topi penjelajah
accessory-snorkel = Snorkel
accessory-star-boppers = Bando bintang
accessory-nightcap = Topi tidur
accessory-propeller-cap = Topi baling-baling
accessory-beret = Baret pelukis
accessory-hero-mask = Topeng pahlawan

goal-first-games =
    { $games ->
        [1] Selesaikan satu permainan.
       *[other] Selesaikan { $games } permainan.
    }
goal-games = Selesaikan { $games } permainan lagi.
goal-games-done =
    { $games ->
        [1] Karena menyelesaikan permainan pertamamu.
       *[other] Karena menyelesaikan { $games } permainan.
    }
goal-board = Selesaikan permainan di “{ $board }”.
goal-night = Pilih “Malam” di Setelan, lalu selesaikan permainan.
goal-world-done =
    { $id ->
        [meadow] Karena main di taman.
        [jungle] Karena main di rimba.
        [sea] Karena main di bawah laut.
        [space] Karena main di angkasa.
       *[night] Karena main di dunia Malam.
    }
goal-shuffle-done = Karena menyelesaikan permainan Acak.
goal-own-board = Buat papan, lalu mainkan sampai selesai.
goal-own-board-done = Karena main di papan buatanmu.
goal-characters = Main sebagai { $count } tokoh lagi.
goal-characters-done = Karena main sebagai { $count } tokoh berbeda.

who-title = Siapa yang main?
who-new = Tambah
who-character = Tokoh
who-gone = Pemain yang dikeluarkan
who-gone-hint = Pilih pemain untuk dikembalikan, dengan semua miliknya.
album = Album
album-title = Album { $name }
album-wear = Kostum
album-stickers = Stiker
album-facts = Hitungan
album-facts-hint = Jawab satu soal dengan benar dua kali berturut-turut, dan tempatnya di peta akan terisi.
album-worlds = Dunia
album-next = Berikutnya: { $accessory }
album-all = Semuanya sudah kamu dapat. Pilih yang mau dipakai!
album-to-come = belum didapat
album-stickers-hint = Tiap main, kamu dapat stiker. Sentuh stiker untuk tahu artinya.
album-worlds-hint = Selesaikan permainan di suatu dunia, dan kabutnya akan hilang.
album-boards-hint = Papan buatanmu disimpan di sini.
album-games-here = { $games } permainan selesai di sini.
album-games-on = { $games } permainan: { $boards }.
album-spoken-title = { $title }.

player-change = Ganti nama, gabung, keluarkan
player-hint = Tidak ada yang dihapus. Pemain yang digabung atau dikeluarkan bisa dikembalikan.
player-rename = Ganti nama
player-merge = Gabungkan
player-remove = Keluarkan
player-merge-hint = Siapa orang yang sama dengan { $name }? Dia akan mendapat semua isi album { $name }.
player-merged = Semua milik { $name } sekarang jadi milik { $other }.
player-removed = { $name } sudah dikeluarkan. Panah di samping “Komputer” bisa mengembalikannya.
player-is-back = { $name } sudah kembali.

player-name-empty = Pemain harus punya nama.
player-name-made-up = Nama { $name } dipakai oleh permainan ini. Pilih nama lain.
player-name-taken = Sudah ada pemain bernama { $name }. Kalau orangnya sama, gabungkan saja.
player-gone = Pemain itu sudah dikeluarkan atau digabung.
suits-first-steps = Usia 3 dan 4

suits-little-ones = Si kecil
suits-young-children = Anak TK
suits-bigger-children = Anak SD
suits-everyone = Semua usia
suits-patient-players = Pemain sabar
suits-fans-of-surprises = Penyuka kejutan

outlook-walk = ke { $to }
outlook-stay = tetap di { $cell }
outlook-home = kembali ke start
outlook-ladder = tangga ke { $to }
outlook-snake = ular ke { $to }
outlook-bump = tabrak
outlook-miss-turn = hilang giliran
outlook-hourglass = pakai dua lemparan
outlook-roll-again = lempar lagi
outlook-win = menang
outlook-two-lines =
    { $start },
    { $rest }

ago-just-now = baru saja
ago-minutes = { $minutes } menit lalu
ago-hours = { $hours } jam lalu
ago-days = { $days } hari lalu

how-goal = Jadilah yang pertama sampai di finis, yaitu kotak { $last } di papanmu.
how-turns = Lempar dadu bergiliran, lalu maju sesuai angkanya.
how-team-goal = Kalian satu tim. Antar semua pulang ke kotak { $last } sebelum malam.
how-who-goes = Lempar dadu bergiliran. Lihat di mana tiap teman akan berhenti, lalu pilih siapa yang maju.
how-day = Tiap lemparan memakai sedikit waktu siang. Saat siang habis, malam tiba.
how-rows = Di ujung baris, lanjut dari awal baris berikutnya, seperti membaca buku.
how-team-finish = Jika mencapai atau melewati kotak finis, temanmu sampai di rumah.
how-team-hourglass = Jika berhenti di jam pasir, lemparanmu memakai waktu dua kali lipat.
how-team-roll-again = Jika berhenti di dadu dalam lingkaran, kamu lempar lagi tanpa memakai waktu.
how-ladders = Jika berhenti di kaki tangga, kamu naik sampai ke atas.
how-ladders-with-questions = Berhenti di kaki tangga? Jawab dengan benar agar bisa naik ke atas.
how-snakes-with-stars = Kepala ular membuatmu turun. Tapi lima jawaban benar jadi jimat, yang menyelamatkanmu sekali.
how-snakes-with-questions = Berhenti di kepala ular? Jawab dengan benar agar tidak turun.
how-snakes = Jika berhenti di kepala ular, kamu turun ke ekornya.
how-snakes-to-the-start = Ular yang ekornya keluar papan membawamu kembali ke start.
how-miss-turn = Jika berhenti di jam pasir, giliranmu hilang satu kali.
how-roll-again = Jika berhenti di dadu dalam lingkaran, kamu lempar lagi.

mode-classic = Klasik
mode-classic-explained = Papannya selalu sama, dan finisnya harus pas.
mode-shuffle = Acak
mode-shuffle-explained = Papan baru tiap kali main, dan finisnya boleh lebih.

level-easy = Mudah
level-easy-explained = Memilih dadu seperti pemula.
level-best = Jago
level-best-explained = Selalu memilih dadu terbaik.
rule-team = Balap atau tim
team-off = Balap
team-off-explained = Semua balapan. Yang pertama sampai menang.
team-usual = Tim
team-usual-explained = Pilih siapa yang maju, dan antar semua pulang sebelum malam.
team-long = Tim, hari panjang
team-long-explained = Antar semua pulang sebelum malam. Harinya panjang, jadi hampir selalu berhasil.
team-short = Tim, hari pendek
team-short-explained = Antar semua pulang sebelum malam. Peluangnya separuh, tanpa petunjuk.
rule-die = Angka
die-usual = 1 sampai 6
die-usual-explained = Angka dadu 1 sampai 6.
die-small = Dadu kecil
die-small-explained = Angka dadu hanya 1, 2, dan 3.

rule-pick = Dadu
pick-off = Satu dadu
pick-off-explained = Lempar satu dadu, lalu maju sesuai angkanya.
pick-on = Pilih dadu
pick-on-explained = Lempar dua dadu, lalu pilih salah satu untuk maju.

rule-entry = Start
entry-any = Bebas
entry-any-explained = Angka berapa pun membawa pionmu masuk papan.
entry-six = Harus enam
entry-six-explained = Pionmu menunggu di luar papan sampai kamu dapat enam.
entry-one = Harus satu
entry-one-explained = Pionmu menunggu di luar papan sampai kamu dapat satu.

rule-sixes = Dapat enam
sixes-normal = Biasa saja
sixes-normal-explained = Dapat enam berarti maju enam kotak, itu saja.
sixes-again = Lempar lagi
sixes-again-explained = Dapat enam, boleh lempar lagi.
sixes-three-home = Lagi, maks. 2 kali
sixes-three-home-explained = Dapat enam boleh lempar lagi, tapi tiga kali beruntun kembali ke start.

rule-jumps = Jalur sambung
jumps-single = Satu saja
jumps-single-explained = Setelah satu tangga atau ular, kamu berhenti walau ada sambungannya.
jumps-ladder-then-snake = Tangga, lalu ular
jumps-ladder-then-snake-explained = Ular di puncak tangga tetap menggigitmu.
jumps-chain = Jalan terus
jumps-chain-explained = Jika tangga atau ular bersambung dengan yang lain, ikuti terus.

rule-bump = Kotak terisi
bump-off = Berbagi kotak
bump-off-explained = Satu kotak boleh diisi banyak pion.
bump-on = Tabrak
bump-on-explained = Jika berhenti di kotak pion lain, pion itu kembali ke start.

rule-finish = Finis
finish-exact = Harus pas
finish-exact-explained = Angkanya harus pas untuk finis: jika lebih, kamu diam di tempat.
finish-bounce = Mundur
finish-bounce-explained = Jika angkanya melewati finis, kamu mundur sebanyak sisanya.
finish-pass = Boleh lebih
finish-pass-explained = Sampai di kotak terakhir atau melewatinya, kamu menang.

rule-real-die = Pakai dadu
real-die-off = Di layar
real-die-off-explained = Yang dilempar adalah dadu di layar.
real-die-on = Dadu sendiri
real-die-on-explained = Lempar dadu sungguhan, lalu tekan sisi yang muncul.

rule-questions = Soal
questions-off = Tanpa soal
ask-turn = Tiap giliran
ask-turn-explained = Jawaban benar dapat bintang. Lima bintang jadi jimat penangkal ular.
ask-jumps = Di tangga dan ular
ask-jumps-explained = Jawab dengan benar untuk naik tangga atau lolos dari ular.

error-name-too-long = nama maksimal { $most } karakter
error-name-control = nama tidak boleh berisi karakter kontrol { $character }
error-face = angka dadu adalah 1 sampai 6, bukan { $given }
error-columns = papan punya { $fewest } sampai { $most } kolom, bukan { $given }
error-rows = papan punya { $fewest } sampai { $most } baris, bukan { $given }
error-too-few-cells = papan punya setidaknya { $fewest } kotak, sedangkan kolom dan baris ini hanya menghasilkan { $given }
error-jump-off-board = jalur dari { $from } ke { $to } keluar dari papan, yang kotaknya 1 sampai { $last }
error-ladder-not-up = tangga dari { $from } ke { $to } harus naik
error-snake-not-down = ular dari { $from } ke { $to } harus turun
error-shared-start = dua jalur berawal di kotak { $cell }
error-on-last-cell = ular tidak boleh berawal di kotak terakhir, { $last }
error-last-cell = kotak terakhir harus di baris teratas, dari { $fewest } sampai { $most }, bukan { $given }
error-no-such-cell = tidak ada kotak { $cell } di papan, yang kotaknya 1 sampai { $last }
error-cell-taken = kotak { $cell } hanya boleh punya satu fungsi: awal tangga atau ular, hilang giliran, lempar lagi, atau finis
error-words = tulisan di kotak { $cell } harus satu baris, maksimal { $most } karakter
error-loop = jalur di kotak { $cells } berputar tanpa akhir
error-unfinishable = papan tidak bisa diselesaikan: kotak terakhir tidak bisa dicapai dari { $cells }
error-game-over = permainan sudah selesai
error-choice-open = pilih dulu salah satu dadu
error-not-offered = tidak ada dadu berangka { $face } untuk dipilih
error-cannot-play-on = main terus hanya bisa sekali, setelah ada pemenang
error-no-such-counter = pion itu tidak bisa maju sekarang
error-team-clash = saat main tim, angka berlebih tetap finis, angka apa pun bisa untuk start, enam tidak memberi bonus, tidak ada yang ditabrak, dan dadunya satu
error-small-die-clash = dadu kecil tidak punya angka enam untuk start atau untuk lempar lagi
error-seats = permainan ini untuk 1 sampai { $most } pemain, bukan { $given }
error-impossible = data permainan saling bertentangan: { $detail }
error-impossible-positions = bidaknya tidak mungkin berada di tempat itu
error-impossible-turn = gilirannya tidak mungkin seperti itu
error-impossible-moves = langkah sebelumnya tidak cocok dengan papan dan pemainnya
error-odds-players = peluang dihitung untuk 1 sampai { $most } pemain, bukan { $given }
error-odds-off-board = posisi { $cell } ada di luar papan, yang kotak terakhirnya { $last }
error-odds-already-won = pemain di { $last }, kotak terakhir, sudah menang
error-odds-stuck = pion di { $cell } bisa terjebak dan tidak pernah sampai finis
error-odds-team = peluang dihitung untuk balapan, bukan untuk --team, yang bergantung pada siapa yang dipilih untuk maju
error-odds-no-games = simulasi perlu setidaknya satu permainan
error-odds-too-long = dengan aturan ini, permainan di papan ini terlalu lama untuk disimulasikan
error-turns-out-of-reach = rata-rata { $turns } giliran tidak bisa dicapai di papan { $columns } x { $rows }, yang biasanya perlu sekitar { $usual }

disk-no-file = file atau folder itu tidak ada
disk-folder-in-the-way = itu folder, bukan file
disk-file-in-the-way = ada file di tempat yang seharusnya folder
disk-pipe-in-the-way = itu pipe atau perangkat, bukan file
disk-bad-name = namanya terlalu panjang atau tidak diizinkan
disk-in-use = sedang dipakai program lain
disk-full = disk penuh
disk-read-only = disk hanya bisa dibaca
disk-denied = izin ditolak

notice-name-too-long = Nama maksimal { $most } karakter.
notice-name-control = Nama tidak boleh berisi karakter kontrol { $character }.
notice-seats = Permainan ini untuk 1 sampai { $most } pemain, bukan { $given }.
notice-loop = Jalur di kotak { $cells } berputar tanpa akhir.
notice-unfinishable = Papan tidak bisa diselesaikan: kotak terakhir tidak bisa dicapai dari { $cells }.
notice-impossible = Data permainan saling bertentangan: { $detail }.

notice-cannot-save = Tidak bisa menyimpan di { $folder }: { $reason }. Kamu tetap bisa main, tapi mungkin tidak tersimpan.
notice-cannot-read = Tidak bisa membaca { $path }: { $reason }.
notice-not-saved = Permainan tidak bisa disimpan sebelum itu diperbaiki. Kamu tetap bisa main.
notice-locked-out = Program lain, mungkin salinan permainan ini yang sedang dijeda, memegang kunci { $file }. Kamu tetap bisa main: permainan dan kemenangan disimpan, lalu digabungkan setelah kuncinya lepas.
notice-busy = Salinan lain permainan ini sedang memakai file simpanan. Tutup dulu, lalu coba lagi.
notice-no-lock = Tidak bisa mengunci { $file }: { $reason }. Kamu tetap bisa main, tapi buka satu salinan permainan saja.
notice-board-left-out = Ada papan yang dilewati. { $mistake }
notice-old-questions = Soal masih sama seperti sebelumnya. { $mistake }
notice-questions-lost = Salinan soal dari { $file } hilang, jadi permainan berlanjut tanpa soal itu.
notice-bad-picture = Tidak bisa menampilkan gambar { $file }: { $reason }. Sebagai gantinya, dipakai papan biasa.

backup-title = Cadangan
backup-hint = Satu file memuat papan, foto, permainan, soal, dan stikermu. Pulihkan di salinan lain permainan ini: isinya hanya menambah, tidak pernah menimpa.
backup-may-be-cleared = Browser ini bisa menghapus papan dan stikermu, seperti Safari setelah seminggu tidak main.
backup-is-in-the-menu = Amankan lewat Cadangan di menu.
backup-save = Simpan
backup-restore = Pulihkan
backup-saved = Cadangan disimpan sebagai { $file }
backup-no-dialog = Komputer ini tidak punya dialog untuk memilih file. Seret cadangan ke jendela ini.
backup-written = Cadangan { $file } berisi { $things }.
backup-written-empty = Cadangan { $file } kosong: belum ada yang disimpan di sini.
backup-restored = Ditambahkan dari cadangan: { $things }.
backup-nothing-new = Semua isi cadangan sudah ada di sini.
backup-boards = { $count } papan
backup-deleted-boards = { $count } papan terhapus
backup-photos = { $count } foto
backup-players = { $count } pemain
backup-games = { $count } permainan yang belum selesai
backup-finished-games = { $count } permainan yang sudah selesai
backup-answers = { $count } jawaban
backup-questions = { $count } kumpulan soal
backup-translations = { $count } terjemahan
backup-settings = setelan
backup-refused = Tidak bisa memulihkan { $file }: { $reason }. Tidak ada yang diubah.
backup-not-written = Tidak bisa menyimpan cadangan { $file }: { $reason }.
backup-left-out = { $file } tidak ikut dicadangkan: { $reason }.
backup-not-one = itu bukan cadangan permainan ini
backup-damaged = filenya rusak atau terpotong
backup-newer = filenya berasal dari versi permainan yang lebih baru
backup-too-large = cadangan paling besar { $megabytes } MB, juga setelah diekstrak, dan paling banyak berisi { $files } file
backup-in-the-way = nama itu dipakai file lain
backup-would-empty = belum ada yang bisa dicadangkan di sini, dan nama itu dipakai cadangan sebelumnya
backup-file-missing = { $name } tidak ada di dalamnya
backup-file-foreign = di dalamnya ada { $name }, yang bukan bagian dari cadangan
backup-file-too-large = { $name } di dalamnya lebih dari { $megabytes } MB
backup-file-damaged = { $name } di dalamnya tidak bisa dibaca ({ $detail })
backup-other-translation = Terjemahan di cadangan berbeda dengan punyamu, dan punyamu tetap dipakai. Yang satunya kini ada di { $file }

stored-set-aside = { $complaint } File itu disisihkan sebagai { $file }
stored-left-alone = { $complaint } File itu dibiarkan apa adanya di { $file }
stored-game-damaged = Ada simpanan permainan yang rusak ({ $detail }).
stored-game-newer = Ada simpanan permainan dari versi yang lebih baru.
stored-settings-damaged = File setelan rusak ({ $detail }).
stored-settings-newer = File setelan berasal dari versi permainan yang lebih baru.
stored-answers-damaged = Jawaban dari satu permainan rusak ({ $detail }).
stored-answers-newer = Jawaban dari satu permainan berasal dari versi yang lebih baru.
stored-questions-damaged = Ada salinan soal yang rusak ({ $detail }).
stored-questions-newer = Ada salinan soal dari versi permainan yang lebih baru.
stored-draft-damaged = Ada kerusakan pada papan yang belum jadi ({ $detail }).
stored-draft-newer = Papan yang belum jadi berasal dari versi permainan yang lebih baru.
stored-players-damaged = Daftar pemain rusak ({ $detail }).
stored-players-newer = Daftar pemain berasal dari versi yang lebih baru.
stored-history-damaged = Riwayat permainan rusak ({ $detail }).
stored-history-newer = Riwayat permainan berasal dari versi yang lebih baru.
stored-settings-misread = Setelan { $keys } di { $file } tidak dikenali, jadi dipakai nilai bawaannya.
stored-bad-quiz = soalnya tidak cocok dengan langkah dan pemainnya
stored-bad-margin = margin gambar di luar batas

picture-damaged = gambarnya rusak
picture-not-a-file = itu bukan file
picture-unknown-format = itu bukan gambar PNG atau JPEG
picture-too-many-bytes = ukurannya lebih dari { $megabytes } MB
picture-too-many-pixels = ukurannya lebih dari { $megapixels } megapiksel
picture-not-printed = gambar { $file } tidak bisa dicetak: { $reason }
picture-not-opened = { $file } tidak bisa dibuka: { $reason }

board-fault = { $file }: { $reason }
board-fault-on-line = { $file }:{ $line }: { $reason }
board-unknown = papan atau file itu tidak ada; lihat daftar papan dengan `snl board list`
board-misspelt = papan atau file itu tidak ada; mungkin maksudmu `{ $meant }`?
board-is-a-mode = papan atau file itu tidak ada; Acak adalah mode, jadi pakai --mode shuffle
board-is-a-folder = ini folder, bukan file papan
board-is-a-picture = ini gambar; buka lewat Buat papan, atau sebutkan di file papan, misalnya picture = "scan.jpg"
board-too-large = ukurannya lebih dari { $megabytes } MB, terlalu besar untuk file papan
board-not-plain-text = file papan harus disimpan sebagai teks biasa, atau sebagai CSV dari spreadsheet. UTF-16 perlu tanda BOM
board-empty = file ini kosong; papan perlu baris seperti ladders = [[4, 14]]
board-newer = papan ini perlu versi permainan yang lebih baru
board-syntax = tidak bisa membaca `{ $written }`. Contoh baris file papan: ladders = 3-11, 8-20
board-bad-json = tidak bisa membaca `{ $written }`: ada tanda kutip, koma, atau kurung yang kurang atau berlebih. Contoh papan dalam JSON: {"{"}"ladders": {"{"}"4": 25{"}"}, "snakes": {"{"}"40": 3{"}}"}
board-bad-row = tiap baris perlu dua kotak, asal dan tujuan, misalnya 4,25, bukan { $written }
board-open-bracket = kurung pada `{ $key }` tidak ditutup, atau ditutup dua kali. Contoh daftar: ladders = [[3, 11], [8, 20]]
board-open-quote = tanda kutip pada { $written } tidak ditutup. Contoh teks: name = "Papan kita"
board-key-repeated = `{ $key }` ditulis dua kali
board-bad-squares = `squares` adalah nomor kotak terakhir, misalnya 18, bukan { $written }
board-bad-path = `path` adalah "winding", atau "rows" jika tiap baris berjalan dari kiri ke kanan, bukan { $written }
board-bad-cells = `{ $key }` adalah daftar kotak seperti 7, 12, bukan { $written }
board-bad-words = di bawah [words], tiap baris berisi kotak dan tulisannya, misalnya 5 = "karena", bukan { $written }
board-words-twice = kotak { $cell } diberi tulisan dua kali
board-has-no-size = { $fault }. Papan berukuran 10 kali 10, kecuali filenya berisi baris seperti columns = 12 dan rows = 12
board-key-twice = `{ $key }` ditulis dua kali, di sini dan di baris { $line }
board-key-misspelt = kunci `{ $key }` tidak dikenal; mungkin maksudmu `{ $meant }`?
board-key-unknown = kunci `{ $key }` tidak dikenal; yang tersedia: { $keys }
board-name-too-long = nama papan maksimal { $most } karakter
board-bad-name = `name` adalah teks dalam tanda kutip, bukan { $written }
board-bad-side = `{ $key }` adalah bilangan bulat dari { $fewest } sampai { $most }, bukan { $written }
board-bad-list = `{ $key }` adalah daftar pasangan seperti [{ $example }], bukan { $written }
board-bad-pair = tiap isi `{ $key }` adalah pasangan seperti { $example }, bukan { $written }
board-bad-cell = kotak adalah salah satu nomor di papan, bukan { $written }
board-bad-picture = `picture` adalah nama file dalam tanda kutip, dengan / setelah tiap folder, bukan { $written }
board-bad-margin = `margin` adalah porsi gambar, dari 0 sampai kurang dari 0.5, misalnya 0.04, bukan { $written }
board-bad-theme = `theme` adalah salah satu dari { $themes }, dalam tanda kutip, bukan { $written }
board-bad-version = `version` adalah bilangan bulat sampai { $version }, bukan { $written }
board-shared-start = dua jalur berawal di kotak { $cell }: ke { $first } di baris { $line }, dan ke { $second } di sini
board-ladder-not-up = tangga dari { $from } ke { $to } harus naik: tulis kakinya dulu
board-snake-not-down = ular dari { $from } ke { $to } harus turun: tulis kepalanya dulu

stderr-error = galat: { $message }
stderr-warning = peringatan: { $message }
stderr-note = catatan: { $message }

flag-no-such-value = nilai itu tidak ada
flag-bad-size = isi lebar dan tinggi dari 1 sampai { $most }, misalnya 1280x800
flag-bad-turns = isi jumlah giliran di atas 0, misalnya 30
flag-no-questions = file { $typed } tidak ada, dan { $part } bukan salah satu dari dots, sums-10, sums-20, sums-100, minus-10, minus-20, minus-100, times-tables, atau tabel 2 sampai 12 seperti times-2,5,10 dan divide-3,4. Gabungkan beberapa dengan +
flag-no-player = tidak ada pemain bernama { $typed }
flag-clash = { $flag } tidak bisa dipakai bersama { $other }: { $reason }
flag-dice-too-high = --dice memberi angka { $face }, tetapi dengan --die 3 angka dadu hanya 1, 2, dan 3
flag-no-save = tidak ada simpanan permainan untuk dilanjutkan
flag-no-save-but-others = tidak ada simpanan permainan untuk dilanjutkan; lihat yang belum selesai dengan `snl games`
flag-no-game = tidak ada permainan { $number } untuk dilanjutkan
flag-no-game-but-others = tidak ada permainan { $number } untuk dilanjutkan; lihat yang belum selesai dengan `snl games`
flag-positions-differ = --players bernilai { $players }, tapi --at berisi { $given } posisi

ask-players = Berapa pemain, 1 sampai { $most }? [{ $usual }]
ask-name = Nama pemain { $number }? [{ $usual }]
ask-die = Maju { $first } atau { $second }? [{ $usual }]
ask-counter = Siapa maju? [{ $usual }]
ask-counter-unaided = Siapa maju?
ask-finish = Sudahi permainan sekarang, y (ya) atau n (tidak)? [n]
ask-play-on-alone = Main terus sampai semua finis, y (ya) atau n (tidak)? [n]
ask-play-on = Main terus untuk juara berikutnya, y (ya) atau n (tidak)? [n]
ask-roll = { $turn }. Tekan Enter untuk melempar.
ask-roll-with-keys = { $turn }. Tekan Enter untuk melempar { $keys }
ask-real-die = { $turn }. Kamu dapat berapa?
ask-real-dice = { $turn }. Kamu dapat berapa dan berapa?
ask-other-die = Dadu yang satunya?
ask-answer = Jawabanmu:
ask-choice = { $letter }) { $answer }
ask-with-keys = { $prompt } { $keys }
ask-roll-keys = (? aturan, q keluar)
ask-roll-keys-and-finish = (? aturan, f sudahi, q keluar)
ask-again = Maaf, { $reason }.
ask-players-hint = ketik angka dari 1 sampai { $most }
ask-yes-or-no-hint = ketik y atau n
ask-die-hint = ketik { $first } atau { $second }
ask-counter-hint = ketik salah satu nomor ini: { $numbers }
ask-answer-hint = ketik salah satu jawaban, atau hurufnya
ask-real-die-hint = ketik angka dadumu, dari 1 sampai { $most }
ask-real-dice-hint = ketik dua angka dadumu, masing-masing 1 sampai { $most }, misalnya 2 3

snl-heading = { $title }: { $board }
snl-players = Pemain: { $players }
snl-computer = { $name } (komputer)
snl-old-game-kept = Permainanmu yang belum selesai ({ $standings }) tetap disimpan: lihat `snl games`.
snl-game-facts = Permainan selesai dalam { $rolls } lemparan. Kode acaknya { $seed }.
snl-playing-on = Yang lain main terus untuk juara berikutnya.
snl-playing-on-alone = { $name } main terus.
snl-next-turn-lost = Giliran berikutnya hilang
snl-award = { $player }: { $title }! { $reason }.
snl-placed-award = { $place } { $award }
snl-goodbye = Sampai jumpa.
snl-goodbye-saved = Permainan disimpan. Lanjutkan dengan: snl play --resume

grid-finish = HORE
grid-ladders = Tangga:
grid-snakes = Ular:
grid-jump = { $from } ke { $to }
grid-no-jumps = tidak ada
grid-miss-turn = Hilang giliran:
grid-roll-again = Lempar lagi:
grid-straight-rows = Tiap baris berjalan dari kiri ke kanan.
grid-words = Tulisan:
grid-word = { $cell } { $words }

snl-board-with-seed = { $board }, kode acak { $seed }
snl-board-size = { $columns } x { $rows }
snl-own-boards = Taruh file papanmu sendiri di { $folder }
snl-show = { $board }: { $squares } kotak
snl-show-seeded = { $board }: { $squares } kotak, kode acak { $seed }
snl-new-board-length = Dengan aturan Klasik, satu pemain perlu rata-rata { $turns } giliran.
snl-exported = Tersimpan di { $file }: { $board }
snl-export-bad-ending = { $file }: namanya harus berakhiran .svg, .png, atau .pdf
snl-export-kit-is-pdf = { $file }: set lengkap berisi beberapa halaman, jadi namanya harus berakhiran .pdf
snl-export-over-picture = { $file } adalah gambar papan itu sendiri; pilih nama lain
snl-export-no-folder = folder itu tidak ada
snl-cannot-write = tidak bisa menulis { $file }: { $detail }
snl-cannot-write-in = tidak bisa menulis di { $folder }: { $detail }
snl-missed = { $question }   { $correction }
snl-questions = { $count } soal
snl-wrong-answers = bukan { $answers }
snl-no-games = Tidak ada permainan yang belum selesai.
snl-resume-one = Lanjutkan salah satu: snl play --resume N
snl-no-history = Belum ada permainan yang selesai.
snl-stickers = Stiker { $name }: { $stickers }
snl-sticker =
    { $count ->
        [1] { $title }
       *[other] { $title } x { $count }
    }

column-board-name = Nama
column-size = Ukuran
column-ladders = Tangga
column-snakes = Ular
column-played = Terakhir
column-board = Papan
column-players = Pemain
column-name = Nama
column-wins = Menang
column-team-wins = Menang tim
column-games = Main

odds-from-start = { $board }: jumlah giliran untuk satu pemain, dari start
odds-from-square = { $board }: jumlah giliran untuk satu pemain, dari kotak { $cell }
odds-mean = Rata-rata
odds-spread = Sebaran
odds-deviation = { $turns } (simpangan baku)
odds-median = Median
odds-shortest = Tercepat
odds-chart =
    { $turns ->
        [1] Peluang finis pada tiap giliran
       *[other] Peluang finis pada tiap { $turns } giliran
    }
odds-chart-axis = gilir.
odds-win-exact = Peluang menang (eksak)
odds-win-estimated = Peluang menang (perkiraan, dengan galat baku { $percent }%)
odds-player = Pemain { $number } di { $cell }

simulate-progress = { $played } dari { $total } permainan, { $time } lagi
simulate-games = Jumlah permainan
simulate-mean = Rata-rata giliran pemenang
simulate-wins = Kemenangan
simulate-player = Pemain { $number }

session-out-of-step = ada langkah yang tidak cocok dengan langkah sebelumnya

art-start = START
art-finish = FINIS
art-logo-left = Ular
art-logo-between = {""}
art-logo-right = Tangga
art-not-drawn = papan tidak bisa digambar: { $cause }
art-no-area = luasnya nol
art-no-font = Huruf yang tidak ada di font komputer ini tidak ikut dicetak: { $letters }
kit-start = Semua mulai dari luar papan, jadi angka 1 membawamu ke kotak 1.
kit-counters = Pion
kit-counters-how = Gunting di garis utuh dan lipat di garis putus-putus. Rekatkan kedua lidahnya menjadi alas.
kit-dice = Dadu
kit-dice-how = Gunting dan lipat seperti tadi, dengan titik di luar. Rekatkan tiap lidah ke bagian dalam sisi sebelahnya.
kit-day = Siang hari
kit-day-how = Pakai jalur sesuai jumlah pemain, dan coret satu lingkaran tiap lemparan. Saat tinggal bulan, malam tiba.
kit-day-length = { $players } pemain: { $rolls } lemparan

counter-fox = Rubah
counter-frog = Katak
counter-chick = Ayam
counter-bunny = Kelinci
counter-cat = Kucing
counter-robot = Robot
theme-name =
    { $id ->
        [garden] Kebun
        [night] Malam
        [meadow] Taman
        [jungle] Rimba
        [sea] Bawah laut
        [space] Angkasa
        [contrast] Kontras tinggi
        [contrast-dark] Kontras tinggi, gelap
       *[other] { $id }
    }
theme-unknown = tidak ada dunia { $typed }; yang tersedia: { $themes }

ui-close = Tutup
ui-previous-page = Halaman sebelumnya
ui-next-page = Halaman berikutnya
ui-page = { $page } dari { $pages }
ui-setting = { $title }: { $value }
ui-cut-short = { $start }…

setup-players = Pemain
setup-player-count = { $count } pemain
setup-name-of = Nama pemain { $number }
setup-counter-of = Pion pemain { $number }
setup-played-by-computer = { $counter }, dimainkan komputer
setup-person = Orang
setup-computer = Komputer
setup-moving = Pilih cara maju
setup-computer-moves = Komputer melempar dadu dan maju sendiri.
setup-watch = Tonton
setup-hop = Lompat sendiri
setup-point = Sampai di mana?
setup-questions-all = Semua
setup-questions-of = Soal untuk { $name }
setup-example-questions = File contoh
setup-open-questions = Buka file
setup-question-files = Spreadsheet dan daftar soal
setup-own-questions = Soal sendiri
setup-questions-no-dialog = Dialog file tidak bisa dibuka. Seret file ke jendela ini, atau jalankan permainan dengan --questions FILE.
setup-questions-read = Permainan berikutnya memakai { $count } soal dari { $file }
setup-write-name = Nama
setup-computer-joins = Komputer akan main bersamamu
setup-computers-level = Komputer
setup-choose-counter = Mau jadi siapa?
setup-preview = Papan yang akan dimainkan
setup-boards = Papan
setup-shuffle-again = Acak lagi
setup-house-rules = Aturan main
setup-rule-and-more = { $rule } +{ $more }
setup-learn = Belajar
setup-rules-hint = Tekan aturan untuk mengubahnya.
setup-start = Ayo main
setup-continue = Lanjutkan
setup-new-game = Mulai baru
setup-last-game = Terakhir:
setup-game-waits = { $board }: permainanmu menunggu
setup-length-seconds = { $board }: kurang dari semenit
setup-length-minutes = { $board }: sekitar { $minutes } menit
setup-length-hours = { $board }: sekitar { $hours } jam
setup-length-days = { $board }: bisa berhari-hari
setup-length-endless = { $board }: tak bisa selesai dengan aturan ini

boards-title = Papan: { $board }
boards-surprise-me = Kejutan
boards-surprise-note = Selalu baru
boards-bedtime = Jam Tidur
boards-bedtime-note = Main tim
boards-note = { $length } · { $suits }
boards-minutes = { $minutes } mnt
boards-very-long = Berjam-jam
boards-short = Cepat
boards-medium = Sedang
boards-long = Lama
boards-open = Buka file
boards-files = File papan
boards-add-your-own = Papanmu sendiri disimpan di { $folder }
boards-no-dialog = Komputer ini tidak punya dialog untuk memilih file. Taruh file papan di { $folder }
boards-added = { $board } sudah ditambahkan dan dipilih untuk permainan berikutnya.
boards-make = Buat papan
boards-make-note = Gambar sendiri
boards-unfinished = Belum jadi
boards-change = Ubah
boards-change-board = Ubah { $board }
boards-more = Opsi
boards-keep = Simpan papan ini
boards-kept = { $board } kini ada di daftar papanmu.
boards-save-copy = Buat salinan
boards-copy-saved = Salinan disimpan sebagai { $file }
boards-no-save-dialog = Komputer ini tidak punya dialog untuk menyimpan file, jadi salinannya ada di { $file }
boards-delete = Hapus
boards-deleted = { $board } dihapus. Untuk memulihkannya, tekan Papan, Opsi, Papan terhapus.
boards-changes-deleted = Perubahanmu dihapus. { $board } kembali seperti semula.
boards-deleted-title = Papan terhapus
boards-none-deleted = Belum ada papan terhapus.
boards-bring-back = Pulihkan
boards-bring-back-board = Pulihkan { $board }

editor-board = Papan
editor-name = Nama papan
editor-words-on = Tulisan di kotak { $cell }
editor-words-hint = Ketik di sini
editor-tools = Alat
editor-jumps = Gambar
editor-miss-turn = Hilang giliran
editor-roll-again = Lempar lagi
editor-words = Tulis
editor-rub-out = Hapus
editor-size = Ukuran
editor-world = Dunia
editor-photo = Foto
editor-delete-changes = Hapus perubahan
editor-undo = Urungkan
editor-redo = Ulangi
editor-done = Selesai
editor-ok = OK
editor-columns = Lebar
editor-rows = Tinggi
editor-last-square = Kotak finis
editor-path = Baris
editor-winding = Baris berkelok
editor-straight = Baris lurus
editor-fewer = { $what }: kurangi
editor-more = { $what }: tambah
editor-turn-grid = Putar
editor-other-photo = Foto lain
editor-no-photo = Tanpa foto
editor-open-photo = Buka foto papanmu
editor-photo-files = Foto
editor-photo-no-dialog = Komputer ini tidak punya dialog untuk memilih file. Seret foto ke jendela ini.
editor-hint-jumps = Seret ke atas untuk tangga, ke bawah untuk ular. Ujungnya bisa digeser.
editor-hint-photo-jumps = Telusuri tiap tangga dari kakinya, dan tiap ular dari kepalanya.
editor-hint-second-square = Sekarang pilih kotak satunya. Ular boleh ke START.
editor-hint-moving = Pilih tempat untuk ujung ini.
editor-hint-miss-turn = Tekan kotak. Yang berhenti di sana kehilangan giliran.
editor-hint-roll-again = Tekan kotak. Yang berhenti di sana lempar lagi.
editor-hint-words = Tekan kotak yang mau ditulisi.
editor-hint-rub-out = Tekan apa saja yang mau dihapus.
editor-hint-size = Semua yang melewati kotak finis tidak dipakai.
editor-hint-world = Pilih dunia untuk papanmu.
editor-hint-world-overruled = Agar terlihat, pilih “Ikut papan” di Setelan, Dunia.
editor-hint-line-up = Seret empat lingkaran ke sudut papanmu. Putar sampai 1 ada di kotak pertama.
editor-last-is-finish = Kotak terakhir adalah finis, jadi yang lain tak bisa berawal di sana.
editor-blocked = Kotak bertanda tak bisa dilewati. Geser atau hapus satu ular.
editor-loop = Ular dan tangga bertanda berputar tanpa akhir. Geser atau hapus satu.
editor-a-game = Sekali main
editor-unplayable = Belum bisa dimainkan
editor-kept-unfinished = { $board } belum bisa dimainkan. Cari di Papan, dengan tanda Belum jadi.
editor-square = { $cell }: { $things }
editor-start = Start
editor-corner = Sudut { $number } dari 4

keys-letters =
    abcdefghijklmnopqrstuvwxyz-
    àáâãäåæçèéêëìíîïñòóôõöøùúüýÿœß
    1234567890'.!&čćđěğłńřśšşžż
keys-erase = Hapus
keys-shift = Huruf besar
keys-more = Huruf lain
keys-space = Spasi
keys-done = Selesai

play-get-ready = Siap-siap!
play-goal = Ayo balapan sampai { $last }!
play-goal-of-the-rest = Siapa menyusul ke { $last }?
play-goal-of-one = Ayo terus sampai { $last }!
play-roll = Lempar
play-enter-roll = Lempar dadumu
play-rolled-face = Aku dapat { $face }
play-confirm-face = Maju { $face }
play-confirm-faces = { $first } dan { $second }
play-hop-to = Lompat ke { $cell }
play-land-on = Sampai di { $cell }
play-help-me = Bantu aku
play-rolling = { $name } melempar…
play-pick-a-die = Pilih dadu
play-die = Dadu
play-first-die = Dadu pertama
play-second-die = Dadu kedua
play-option = { $die }: { $outlook }
play-lead-in = { $roll }{"  ·  "}{ $cause }
play-chance = { $percent }%
play-chance-estimated = ~{ $percent }%
play-chance-tiny = <1%
play-chance-huge = >99%
play-well-done = Hebat, { $name }!
play-well-done-all = Semua hebat!
play-to-the-party = Ayo ke pesta!
play-old-game-kept = Permainanmu yang tadi disimpan di menu “Belum selesai”.

won-play-again = Main lagi
won-change-players = Ganti pemain
won-keep-playing = Main terus
won-place = { $name }: { $place }
won-award = { $name }: { $award }. { $reason }
won-story = Cerita
won-new = Baru!
won-gift = { $name } punya barang baru untuk dipakai: { $things }.
story-title = Cerita permainan
story-working = Menghitung…
story-chances = Peluang menang, dari awal sampai akhir
story-turning-point =
    { $deed ->
        [ladder] Titik balik: pada lemparan ke-{ $roll }, { $name } naik dari { $from } ke { $to }, dan peluang { $winner } berubah dari { $before } jadi { $after }.
        [snake] Titik balik: pada lemparan ke-{ $roll }, { $name } turun dari { $from } ke { $to }, dan peluang { $winner } berubah dari { $before } jadi { $after }.
        [stay] Titik balik: pada lemparan ke-{ $roll }, { $name } tetap di { $to }, dan peluang { $winner } berubah dari { $before } jadi { $after }.
       *[walk] Titik balik: pada lemparan ke-{ $roll }, { $name } pindah dari { $from } ke { $to }, dan peluang { $winner } berubah dari { $before } jadi { $after }.
    }
story-start = Start
story-roll = Lemparan { $roll }
story-luck-caption = Tangga dan gigitan
story-luck = { $name }: { $ladders } tangga, { $bites } gigitan
story-face = Angka { $face } muncul { $times } kali
story-rolled = Muncul
story-fair-die = Dadu ideal: { $each } per sisi
story-replay = Kode acak { $seed }
story-replay-with-dice = Kode acak { $seed }, setelah dadu yang ditentukan

menu-title = Menu
menu-resume = Lanjut
menu-voice = Narator
menu-say-again = Ucapkan lagi
menu-restart = Ulangi
menu-finish = Sudahi
menu-finish-title = Sudahi permainan?
menu-finish-body = Semua dijemput ke pesta dari tempatnya.
menu-quit = Keluar
menu-quit-title = Mau keluar?
menu-game-is-saved = Permainan sudah disimpan dan bisa dilanjutkan nanti.
menu-nothing-lost = Tak ada yang hilang.
menu-confirm-title = Mulai yang baru?
menu-confirm-body = Permainan terakhir belum selesai, dan akan disimpan di menu “Belum selesai”.
menu-confirm-yes = Mulai baru
menu-confirm-no = Kembali
menu-how-to-play = Cara main
menu-controls = Untuk melempar, tekan dadu, Lempar, Spasi, atau A di gamepad.
menu-controls-two-dice = Untuk melempar, tekan Lempar, Spasi, atau A di gamepad. Untuk memilih, ketuk dadu atau kotaknya, atau ketik angkanya.
menu-controls-team = Untuk melempar, tekan Lempar, Spasi, atau A di gamepad. Untuk memilih, ketuk teman atau kotaknya.

settings-title = Setelan
settings-theme = Dunia
settings-boards-world = Ikut papan
settings-speed = Kecepatan
settings-relaxed = Santai
settings-normal = Biasa
settings-fast = Cepat
settings-instant = Kilat
settings-sound = Suara
settings-music = Musik
settings-mute = Diam
settings-quieter = Kecilkan
settings-louder = Besarkan
settings-volume = Volume { $percent }%
settings-reduced-motion = Kurangi gerak
settings-show-chances = Lihat peluang
settings-full-screen = Layar penuh
access-title = Akses mudah
access-seeing = Melihat
access-pressing = Menekan
access-hearing = Mendengar
access-contrast = Kontras tinggi
access-contrast-dark = Kontras gelap
access-close-view = Tampilan dekat
access-text-size = Ukuran teks
access-text-percent = Teks { $percent }%
access-one-switch = Satu sakelar
access-two-switches = Dua sakelar
access-one-switch-explained = Pilihan menyala bergiliran. Tekan tombol apa saja atau ketuk layar untuk memilih yang menyala.
access-two-switches-explained = Spasi atau ketukan di kiri menyalakan pilihan berikutnya. Enter atau ketukan di kanan memilihnya.
access-pace = Waktu memilih
access-seconds = { $seconds } detik
access-effects = Efek
access-less = { $what }: kurangi
access-more = { $what }: tambah
settings-on = Nyala
settings-off = Mati

records-looking = Mencari…
records-wins = Menang { $wins } dari { $games } kali main
records-team-wins = Menang tim { $wins } kali
records-sticker =
    { $times ->
        [1] { $award }
       *[other] { $award }, { $times } kali
    }
records-earlier = Belum selesai
records-no-earlier = Permainan yang belum selesai akan menunggumu di sini.
records-game = { $board }, { $age }
records-continue-game = Lanjutkan permainan { $number }
records-delete-game = Hapus permainan { $number }
records-delete-title = Hapus permainan ini?

print-title = Cetak papan
print-kit = Set lengkap
print-board-only = Papan saja
print-what = Yang dicetak
print-paper = Kertas
print-paper-name =
    { $id ->
        [a3] A3
        [letter] Letter
       *[a4] A4
    }
print-low-ink = Irit tinta
print-kit-hint = PDF ini berisi papan, pion untuk digunting, dadu lipat, dan aturan main.
print-board-hint = Simpan papan sebagai file, lalu cetak dan main di kertas.
print-saved = Disimpan sebagai { $file }
print-open = Buka
print-not-opened = Tidak ada program di komputer ini yang bisa membuka { $file }
print-not-drawn = Tidak ada yang disimpan: { $cause }
print-failed = Tidak bisa menyimpan papan di { $folder }: { $cause }

crash-no-display = tidak ada layar untuk membuka jendela; `snl play` menjalankan permainan yang sama di terminal
crash-no-graphics = tidak ada grafis yang bisa dipakai: jendela perlu driver Vulkan, DirectX 12, atau Metal; `snl play` menjalankan permainan yang sama di terminal
crash-logged = Maaf, permainan tiba-tiba berhenti. Permainanmu tersimpan: buka lagi, lalu tekan Lanjutkan. Rinciannya ada di { $log }
crash-not-logged = Maaf, permainan tiba-tiba berhenti. Folder data tidak bisa ditulisi, jadi tidak ada log dan permainan mungkin tidak tersimpan.
crash-last-time = Terakhir kali, permainan tiba-tiba berhenti. Permainanmu tersimpan. Rinciannya ada di { $log }
crash-started-again = Grafis dimulai ulang, jadi permainan dibuka lagi di tempat terakhir.

share-title = Bagikan
share-hint = Pindai kodenya, atau kirim tautannya. Keduanya memuat seluruh papan.
share-too-long = Papan ini terlalu panjang untuk dijadikan kode. Kirim tautannya saja.
share-photo-stays = Fotonya tidak ikut.
share-needs-site = Untuk membuat tautan, ketik alamat permainan ini di web.
share-site = Alamat web permainan
share-copy = Salin tautan
share-copied = Tautan sudah disalin.
share-not-copied = Tautan tidak bisa disalin.
link-paste = Tempel tautan
link-none = Tidak ada tautan papan untuk ditempel. Salin dulu satu.
link-damaged = Tautan ini rusak atau terpotong, jadi papannya tidak bisa dibuka. Mintalah lagi.
link-too-long = Tautan ini terlalu panjang untuk sebuah papan.
link-bad-board = Papan di tautan ini tidak bisa dipakai: { $reason }
link-not-made = Papan ini belum bisa dimainkan, jadi belum punya tautan: { $reason }

browser-cannot-save = Penyimpanan browser ini penuh atau dimatikan. Kamu tetap bisa bermain, tetapi permainan mungkin tidak tersimpan.
browser-keeps-boards = Papanmu disimpan di browser ini. Buat salinan untuk menyimpannya di tempat lain.
page-loading = Memuat permainan
page-needs-webgl = Browser ini tidak bisa menampilkan permainan, karena WebGL 2 tidak ada atau dimatikan. Coba browser yang lebih baru, atau nyalakan akselerasi grafisnya.
page-not-loaded = Permainan tidak bisa dimuat. Periksa koneksi, atau coba browser yang lebih baru.
page-stopped = Maaf, permainan berhenti. Mulai lagi untuk melanjutkannya.
page-again = Mulai lagi

room-update-game = permainan ini lebih lama daripada servernya: perbarui permainan di perangkat ini
room-update-server = servernya lebih lama daripada permainan ini: pengelola server perlu memperbaruinya
room-bad-message = perangkat ini dan server tidak saling mengerti
room-too-large = papannya terlalu besar untuk satu ruang, yang memuat { $most } kB
room-too-fast = terlalu banyak percobaan: tunggu sebentar lalu coba lagi
room-too-many-rooms = server tidak punya tempat untuk ruang lain
room-too-many-connections = server sedang menerima terlalu banyak sambungan
room-cannot-store = server tidak bisa menyimpan permainan
room-damaged = server tidak bisa membaca file ruang ini
room-not-your-server = hanya komputer asal halaman ini yang bisa membuka ruang di sana
room-seat-in-use = ada yang sedang main di kursi itu
room-seat-moved = tuan rumah memberikan kursimu ke perangkat lain
room-opened-elsewhere = permainan ini dibuka di jendela lain, dan berlanjut di sana
room-unknown = ruang itu tidak ada: periksa tautannya, atau minta yang baru
room-full = kursinya tidak cukup: satu ruang punya { $most }
room-removed = tuan rumah mengeluarkanmu dari ruang
room-closed = ruang sudah ditutup
room-unplayable = permainan tidak bisa dimainkan dengan papan, aturan, dan pemain ini
room-not-allowed = itu tidak bisa dilakukan sekarang
room-unreachable = tidak bisa menghubungi { $address }: { $reason }
room-no-answer = tidak ada jawaban
room-no-network = komputer ini tidak tersambung ke jaringan
room-interrupted = { $reason }. Mencoba lagi.
room-back = sambungan sudah kembali
flag-room-rolls = di dalam ruang hanya server yang melempar dadu, jadi { $flag } tidak bisa dipakai
flag-bad-address = alamat server bentuknya seperti https://example.org atau 192.168.1.5:8080
flag-bad-link = tautan ruang terdiri atas alamat, tanda #, dan kode dua belas karakter
flag-bad-listen = berikan alamat berupa angka dan port, misalnya 127.0.0.1:8080
serve-cannot-listen = tidak bisa menerima sambungan di { $address }: { $reason }
serve-cannot-save = tidak bisa menyimpan ruang di { $folder }: { $reason }
serve-folder-in-use = server lain sedang memakai ruang di { $folder }
serve-not-a-site = { $folder } bukan folder permainan untuk peramban: tidak ada index.html
room-invitation = Ruang sudah dibuka. Yang lain bergabung dengan: snl play --join "{ $link }"
room-way-back = Kursimu disimpan. Kembalilah dengan: snl play --join "{ $link }"
room-empty = Belum ada yang mengambil kursi.
room-lobby = Menunggu permainan dimulai. Di dalam ruang: { $players }
room-waiting = Menunggu { $name }…
room-away = Menunggu { $name }, yang sedang tidak tersambung…
room-keys-lobby = (s mulai sekarang, r NAMA keluarkan, who siapa, door pintu, q keluar)
room-keys-away = (c komputer menggantikannya, r NAMA keluarkan, who siapa, door pintu, f sudahi, q keluar)
room-keys-playing = (r NAMA keluarkan, who siapa, door pintu, f sudahi, q keluar)
room-keys-visitor = (g NAMA setujui, r NAMA keluarkan)
room-no-such-guest = Tidak ada tamu dengan nama itu.
ask-play-again = Main lagi, y (ya) atau n (tidak)? [n]
serve-listening = Ruang dibuka di { $url }
serve-no-site = Server ini punya ruang, tetapi tidak punya permainan untuk peramban. Hanya permainan yang terpasang yang bisa bergabung.
serve-other-origin = Ruang di server ini tertutup bagi halaman situs lain. Server bisa dijalankan dengan --allow-origin.

together-cannot = Tidak bisa main bersama: { $reason }.
together-title = Main bersama
together-invite = Orang lain ikut main dari ponsel, tablet, atau komputernya sendiri.
together-join = Ada yang mengirimimu tautan ke permainannya.
invite-title = Undang
invite-opening = Membuka ruang…
invite-at-home = Pindai kodenya dengan ponsel atau tablet di Wi-Fi ini, atau buka tautannya.
invite-far = Pindai kodenya, atau kirim tautannya ke siapa saja.
invite-no-site = Hanya permainan yang terpasang yang bisa ikut. Di sana pilih Main bersama, Gabung, lalu isi tautan ini.
invite-far-away = Dari jauh…
server-title = Undang yang jauh
server-hint = Ruang untuk orang yang jauh disimpan di server. Siapa pun bisa menjalankannya, dengan “snl serve”.
server-address = Alamat server
server-at-home = Di rumah
join-title = Gabung
join-hint = Tempel tautan yang kamu terima, atau ketik dari layar yang lain.
join-hint-number = Untuk kelas, ketik nomornya.
join-hint-address = Untuk kelas, ketik alamatnya, lalu nomornya.
join-link = Tautan atau nomor
lobby-waiting = Menunggu mulai…
lobby-connecting = Menyambung…
lobby-joined = { $name } sudah bergabung.
lobby-next-game = Kamu ikut di permainan berikutnya.
lobby-no-real-die = Di dalam ruang tidak ada yang memakai dadu asli.
lobby-only-watch = Menonton saja
lobby-away = { $name } tidak tersambung
lobby-stand-in = Komputer gantikan { $name }
lobby-remove = Keluarkan
lobby-remove-named = Keluarkan { $name }
lobby-remove-body = Komputer akan menyelesaikan permainannya, kalau ada.
lobby-leave = Pergi
lobby-leave-title = Tinggalkan ruang?
lobby-seat-kept = Tempatmu disimpan. Tekan Lanjutkan untuk kembali.
lobby-link-leads-back = Tautannya membawamu kembali selama ruang masih buka.
lobby-ends-for-all = Permainan yang sedang berjalan berakhir untuk semua.
lobby-players-here = Pemain di sini
lobby-close = Tutup ruang
lobby-close-body = Ruang ditutup untuk semua.
lobby-stands-in = Komputer sedang menggantikan { $name }
lobby-stood-in = Halo lagi! Komputer menggantikanmu selama kamu pergi.
lobby-computer-wins = Komputer menang untuk { $name }!
lobby-you-are-in-charge = Tuan rumah sedang pergi, jadi kamu yang memimpin sampai dia kembali.
lobby-full = Ruang ini penuh. Kamu menonton.
lobby-still-trying = Ruang belum bisa dihubungi. Masih mencoba.
lobby-still-trying-at-home = Ruang belum bisa dihubungi. Pakai Wi-Fi yang sama dengan tuan rumah, dan izinkan jaringan lokal kalau diminta.
invite-nobody-yet = Belum ada yang datang? Mereka perlu Wi-Fi ini, dan firewall komputer ini harus mengizinkan port { $port }.
arrival-invited-by = { $name } mengundangmu
arrival-invited = Kamu diundang
arrival-your-name = Namamu
arrival-is-this-you = Tadi kamu ikut main?
arrival-i-am = Aku { $name }
arrival-someone-else = Orang lain
arrival-asking = Meminta kursimu ke tuan rumah…
arrival-door-closed = Pintunya tertutup
arrival-knock = Ketuk pintu
arrival-waiting = Menunggu tuan rumah membukakan pintu…
visitors-title = Siapa di sini
visitor-unnamed = Tamu { $number }
visitor-asks-for-seat = { $name } meminta kursinya kembali
visitor-at-the-door = { $name } ada di depan pintu
visitor-watching = { $name } sedang menonton
visitor-give-seat = Beri kursi
visitor-give-seat-of = Berikan kursi { $name }
visitor-let-in = Izinkan masuk
visitor-send-away = Keluarkan { $name }
door-close = Tutup pintu
door-open = Buka pintu
door-is-open = Siapa saja yang punya tautan bisa masuk.
door-is-closed = Pintunya tertutup. Yang baru datang menunggu izinmu.
react-title = Ucapkan sesuatu
react-hello = Halo!
react-well-done = Hebat!
react-uh-oh = Aduh!
react-ha-ha = Ha ha!
react-said = { $name }: { $words }

sheet-title = Soalmu sendiri
sheet-invitation = Pakai yang sudah ada: spreadsheet, kuis untuk Kahoot, Blooket, atau Wayground, atau daftar kata. Kamu akan melihat semua soalnya dulu.
sheet-paste = Tempel sel
sheet-nothing-to-paste = Tidak ada yang bisa ditempel. Salin dulu sel di spreadsheet-mu.
sheet-check = Apakah jawaban yang dicentang benar?
sheet-doubt = Tolong periksa: { $cause }.
sheet-left-out-count = Baris yang tidak bisa ditanyakan dan dilewati: { $count }. Di sini ditampilkan paling awal.
sheet-code-page = Hurufnya dibaca sebagai { $name }. Jika tampak salah, simpan sebagai CSV UTF-8.
sheet-left-out = Dilewati, { $cause }
sheet-right = Benar: { $answer }
sheet-use = Pakai { $count } soal
sheet-columns = Kolom
sheet-column = Kolom { $column }
sheet-sheet = Lembar
sheet-first-row = Baris pertama

sheet-heading = Kepala kolom
sheet-role-question = Soal
sheet-role-answer = Jawaban benar
sheet-role-wrong = Jawaban salah
sheet-role-choice = Pilihan
sheet-role-explanation = Penjelasan
sheet-role-unused = Tidak dipakai

sheet-key-text = Berisi jawabannya langsung
sheet-key-letter = Berisi huruf pilihan
sheet-key-from-one = 1 berarti pilihan pertama
sheet-key-from-zero = 0 berarti pilihan pertama

class-no-such-number = saat ini tidak ada kelas dengan nomor itu: periksa lagi, atau minta guru membuka pintu
class-too-many-numbers = terlalu banyak nomor salah dari jaringan ini: pindai kodenya, atau tunggu tiga menit
class-door-closed = pintu kelas tertutup: minta guru membukanya
class-full = kelas sudah penuh: batasnya { $devices } perangkat dan { $children } anak
class-finished = pelajaran sudah selesai
class-removed = guru mengeluarkanmu dari kelas
class-no-questions = pelajaran perlu soal
class-bad-name = nama harus berisi 1 sampai { $most } huruf
class-name-taken = nama itu sudah dipakai anak lain
class-needs-names = kelas hanya menerima pemain: isi nama tiap anak dengan --player
class-report-not-written = tidak bisa menulis { $file }: { $reason }
class-invitation =
    Kelas sudah dibuka. Murid membuka { $link }
    atau mengisi alamat { $address } dan nomor { $number }.
class-keys = (table tabel, pause jeda, door pintu, easier NAMA permudah, rename NAMA BARU ganti nama, remove NAMA keluarkan, f sudahi)
class-joined = { $name } sudah bergabung.
class-no-such-child = Tidak ada anak dengan nama itu.
class-gets-easier = { $name } mendapat soal yang lebih mudah.
class-gets-usual = { $name } mendapat soal yang biasa.
class-door-is-open = Pintunya terbuka.
class-door-is-closed = Pintunya tertutup.
class-is-paused = Pelajaran dijeda.
class-resumed = Pelajaran berlanjut.
class-is-finished = Pelajaran sudah selesai.
class-playing-offline = Permainan berlanjut, dan jawabannya akan dikirim nanti: { $reason }
class-way-back = Kelas masih terbuka. Jalankan perintah yang sama untuk kembali.
class-not-finished = server tidak bisa diberi tahu bahwa pelajaran selesai: jalankan perintah yang sama untuk mengambil jawaban terakhir
class-answers-missing = beberapa perangkat tidak menjawab tepat waktu, jadi jawaban terakhirnya mungkin belum masuk
class-answers-unsent = { $count } jawaban belum terkirim: jalankan perintah yang sama untuk mengirimnya
class-mistake =
    { $count ->
        [1] { $given }
       *[other] { $given } ({ $count } kali)
    }
class-most-missed = paling sering salah
class-csv-name = nama
class-csv-mistakes = kesalahan
class-csv-answer = jawaban
class-csv-all-right = benar sekelas
class-csv-all-wrong = salah sekelas
class-csv-all-mistakes = kesalahan sekelas
class-table-in-use = Kelas itu sedang terbuka di jendela lain.
lesson-too-large = Pelajaran ini terlalu besar untuk dijadikan tautan.
lesson-too-many-questions = Lembar ini terlalu panjang untuk dijadikan tautan. Isinya { $count } soal, dan tautan hanya memuat { $most } soal pertama.
lesson-link-damaged = Tautan ini rusak atau terpotong, jadi pelajarannya tidak bisa dibuka. Mintalah lagi.
lesson-unplayable = Pelajaran di tautan ini tidak bisa dimainkan.
lesson-damaged = Ada pelajaran yang rusak ({ $detail }).
lesson-newer = Ada pelajaran dari versi permainan yang lebih baru.
lesson-count = { $count } pelajaran
lesson-opened = Permainan berikutnya adalah pelajaran ini: { $lesson }
lesson-share-hint = Pindai kodenya, atau kirim tautannya. Keduanya memuat papan, aturan, dan soal, dan tidak melapor ke siapa pun.
lesson-too-long-for-a-code = Pelajaran ini terlalu panjang untuk dijadikan kode. Kirim tautannya saja.

class-title = Kelas
class-lesson = { $board }: { $questions }
class-explained = Tiap tablet punya permainan sendiri, dan kamu mendapat satu tabel jawaban.
class-choose-questions = Pilih dulu soal yang sama untuk semua, di Belajar.
class-start = Mulai kelas
class-send-home = Jadikan PR
class-earlier-table = Tabel { $lesson }, { $age }
class-earlier-lesson = Pakai lagi: { $lesson }
class-delete = Hapus: { $what }
class-delete-title = Hapus selamanya?
class-cannot = Ada masalah di kelas: { $reason }
class-how-to-join = Pindai kodenya. Atau buka alamat ini, lalu isi nomornya di Main bersama, Gabung.
class-how-to-join-installed = Di permainan yang terpasang, pilih Main bersama, Gabung, lalu isi alamat dan nomor ini.
class-head-count =
    { $count ->
        [0] Belum ada yang datang
       *[other] { $count } anak
    }
class-right-answers =
    { $count ->
        [0] Ayo naik bersama!
       *[other] { $count } benar!
    }
class-goal-reached = Seluruh kelas sampai di istana!
class-pause = Jeda
class-children = Murid
class-table = Tabel
class-finish = Sudahi
class-finish-title = Sudahi pelajaran?
class-finish-body = Tiap permainan ditutup dengan pesta. Tabelnya tetap tersimpan.
class-comes-back = Pelajaran yang belum selesai berlanjut saat permainan dibuka lagi.
class-table-is-private = Tabel ini menunjukkan kesalahan tiap anak. Pastikan murid tidak bisa melihat layar ini.
class-show = Lihat
class-by-child = Per anak
class-by-question = Per soal
class-no-answers = Belum ada jawaban.
class-reopen = Buka lagi kelas ini, untuk jawaban susulan
class-name = Nama depan
class-easier = Soal lebih mudah
class-remove-body = Komputer menyelesaikan permainannya. Jawabannya tetap ada di tabel.
class-how-many = Kalian berapa orang?
class-type-names = Ketik nama depan tiap anak.
class-listen = Saatnya mendengarkan gurumu
