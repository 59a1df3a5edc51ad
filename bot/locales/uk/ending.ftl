## The end

ending-winner = ## 🏆 Перемагає { $who }!
ending-level = Деталей ще ні в кого немає, тож усі нарівні.
ending-length = Гра тривала { $turns ->
        [one] { $turns } хід
        [few] { $turns } ходи
       *[many] { $turns } ходів
    }.
ending-steps = ще { fields }
ending-series = 🔁 Перемоги в цій серії: { $score }
ending-best = 🎓 Найкращі: { $people }
uncounted-mode = Командні ігри не впливають на рейтинг.
uncounted-guest = Гра з гостем не враховується в рейтингу та статистиці.
uncounted-unfinished = Ця гра не йде ні в рейтинг, ні в статистику: її не дограли до кінця.
uncounted-no-opponent = Ця гра не йде в рейтинг: потрібні двоє людей, які зробили по пʼять ходів.
uncounted-late = { $people }: гру не зараховано, бо місце зайнято в її другій половині.
uncounted-few-turns = { $people }: гру не зараховано, бо треба самостійно зробити пʼять ходів.
uncounted-quit = { $people }: зараховано останнє місце за вихід із гри або пропущені ходи.
ending-walkover = { $people }: зараховано перемогу, бо більше ніхто не залишився.
proof =
    🔓 Ключ гри № { $game }: `{ $seed }`
    Його SHA-256, оголошений до першого кидка: `{ $commitment }`
    -# У файлі — запис гри. Будь-хто може перевірити в ньому кожен кидок консольною командою `dni verify`.
replay = 🎞️ Повтор гри № { $game }: { $seats }
button-rematch = Реванш
button-replay = Повтор
button-record = Перевірити кидки
