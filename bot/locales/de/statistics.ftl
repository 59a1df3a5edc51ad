stats-title = ### Statistik für { $who }
stats-no-games = Hier gibt es noch keine beendeten Spiele.
stats-games = 🎲 { games-and-wins }
stats-streak = 🔥 Siege in Folge: { $streak } (Rekord: { $best })
stats-rating = 🏆 Wertung: { $rating } nach { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spielen
    } gegen Menschen
stats-answers = 🧠 { $mode }: **{ $share }** richtig ({ $correct } von { $answered }).
stats-trend = Die letzten { $count }: { $lately }, davor: { $earlier }.
stats-missed = **Ausdrücke mit den meisten Fehlern**
stats-miss = - **{ $card }** ({ $translation }) heißt: { $meaning } · { $missed } von { $answered } falsch
stats-miss-phrase = - **{ $phrase }** ({ $meaning }) · { $missed } von { $answered } falsch
stats-distance-same = derselbe Tag
stats-distance-on = { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } weiter
stats-distance-back = { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } zurück

## Practice

stats-of-others-in-dm = Die Statistik anderer siehst du auf dem Server, auf dem sie spielen. `/dni stats` allein zeigt deine eigene.
stats-no-practice = 📚 Noch nicht geübt. Mit `/dni practice` lernst du die Wochentage, mit jeweils zehn Fragen.
stats-unit = 📍 Deine Lektion: { $unit }
stats-listed = In `/dni words` sind es { $listed } statt { $counted }, weil manche Wendungen dort mit mehreren Tagen stehen.
alt-progress = Fortschritt im Kurs ({ $language }), Lektion für Lektion.
alt-progress-unit = { $unit }: { $known } von { $total } gelernt.
