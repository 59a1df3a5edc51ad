stats-title = ### Статистика: { $who }
stats-no-games = Тут ще немає завершених ігор.
stats-games = 🎲 { games-and-wins }
stats-streak = 🔥 Перемог поспіль: { $streak } (рекорд: { $best })
stats-rating = 🏆 Рейтинг: { $rating } після { $games ->
        [one] { $games } гри
        [few] { $games } ігор
       *[many] { $games } ігор
    } з людьми
stats-answers = 🧠 { $mode }: **{ $share }** правильно ({ $correct } з { $answered }).
stats-trend = Останні { $count }: { $lately }, до того: { $earlier }.
stats-missed = **Вирази з найчастішими помилками**
stats-miss = - **{ $card }** ({ $translation }) — це { $meaning } · помилок: { $missed } з { $answered }
stats-miss-phrase = - **{ $phrase }** ({ $meaning }) · помилок: { $missed } з { $answered }
stats-distance-same = той самий день
stats-distance-on = на { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[many] { $days } днів
    } уперед
stats-distance-back = на { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[many] { $days } днів
    } назад

## Practice

stats-of-others-in-dm = Статистику інших людей видно на сервері, де вони грають. Просто `/dni stats` покаже твою.
stats-no-practice = 📚 Тренувань ще не було. `/dni practice` навчає днів тижня, по десять запитань за раз.
stats-unit = 📍 Твій розділ: { $unit }
stats-listed = У `/dni words` записів { $listed }, а не { $counted }, бо деякі вислови там повторюються з різними днями.
alt-progress = Успіхи в курсі ({ $language }), розділ за розділом.
alt-progress-unit = { $unit }: вивчено { $known } з { $total }.
