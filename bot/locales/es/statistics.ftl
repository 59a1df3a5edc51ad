stats-title = ### Estadísticas de { $who }
stats-no-games = Aún no hay partidas terminadas aquí.
stats-games = 🎲 { games-and-wins }
stats-streak = 🔥 Racha de victorias: { $streak } (récord: { $best })
stats-rating = 🏆 Puntuación: { $rating } tras { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } contra personas
stats-answers = 🧠 { $mode }: **{ $share }** de aciertos ({ $correct } de { $answered }).
stats-trend = Últimas { $count }: { $lately }; antes: { $earlier }.
stats-missed = **Expresiones con más errores**
stats-miss = - **{ $card }** ({ $translation }) es { $meaning } · errores: { $missed } de { $answered }
stats-miss-phrase = - **{ $phrase }** ({ $meaning }) · errores: { $missed } de { $answered }
stats-distance-same = el mismo día
stats-distance-on = { $days ->
        [one] { $days } día
       *[other] { $days } días
    } después
stats-distance-back = { $days ->
        [one] { $days } día
       *[other] { $days } días
    } antes

## Practice

stats-of-others-in-dm = Las estadísticas de otras personas se ven en el servidor donde juegan. `/dni stats`, sin más, muestra las tuyas.
stats-no-practice = 📚 Aún no hay prácticas. `/dni practice` enseña los días, con diez preguntas cada vez.
stats-unit = 📍 Vas por: { $unit }
stats-listed = En `/dni words` son { $listed } en vez de { $counted }, porque algunas expresiones se repiten con varios días.
alt-progress = Progreso en el curso ({ $language }), unidad por unidad.
alt-progress-unit = { $unit }: sabes { $known } de { $total }.
