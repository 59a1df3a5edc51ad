stats-title = ### Statistiques : { $who }
stats-no-games = Pas encore de partie terminée ici.
stats-games = 🎲 { games-and-wins }
stats-streak = 🔥 Série de victoires : { $streak } (record : { $best })
stats-rating = 🏆 Cote : { $rating } après { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } contre des humains
stats-answers = 🧠 { $mode } : **{ $share }** de bonnes réponses ({ $correct } sur { $answered }).
stats-trend = Les { $count } dernières : { $lately } ; avant : { $earlier }.
stats-missed = **Expressions le plus souvent ratées**
stats-miss = - **{ $card }** ({ $translation }), c’est { $meaning } · erreurs : { $missed } sur { $answered }
stats-miss-phrase = - **{ $phrase }** ({ $meaning }) · erreurs : { $missed } sur { $answered }
stats-distance-same = le jour même
stats-distance-on = { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } plus tard
stats-distance-back = { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } plus tôt

## Practice

stats-of-others-in-dm = Les statistiques des autres se consultent sur le serveur où ils jouent. `/dni stats` tout court affiche les tiennes.
stats-no-practice = 📚 Pas encore d’entraînement. `/dni practice` t’apprend les jours, dix questions à la fois.
stats-unit = 📍 Tu en es à : { $unit }
stats-listed = Dans `/dni words`, il y en a { $listed } au lieu de { $counted }, car certaines expressions y sont répétées avec plusieurs jours.
alt-progress = Progression dans le cours ({ $language }), unité par unité.
alt-progress-unit = { $unit } : { $known } sur { $total } acquis.
