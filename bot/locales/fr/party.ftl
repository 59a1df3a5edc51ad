## A round of teams

round-title = Manche { $number }
round-closes = fin <t:{ $when }:R>
round-next = la suite <t:{ $when }:R>
round-paused = Partie en pause ; chaque joueur peut la reprendre.
round-question = « **{ $card }** » : c’est quel jour ?
round-today = On est **{ $today }**.

## In private

team-joined = { $question ->
        [topic] **{ $team }** : bienvenue !
       *[card] **{ $team }** : bienvenue ! À chaque manche, ta question est à côté de { $shape }.
    }
answer-dropped = La réponse donnée pour ton ancienne équipe ne compte plus. Réponds de nouveau.
team-left = Tu as quitté la partie ; une réponse à la manche en cours ne compte pas. **Rejoindre** permet d’y revenir.
team-host-left = Tu n’es dans aucune équipe. Tu peux toujours animer la partie, et le bilan reste le tien.
answer-noted =
    { round-title } · { $team }
    { $question }
    Ta réponse : **{ $answer }**
answer-changeable = -# Tu peux la changer jusqu’à la fin de la manche.
answer-was-right = ✅ À la manche { $number }, ta réponse était juste.
answer-was-wrong = ❌ À la manche { $number }, ta réponse était fausse.
answer-corrected = C’était **{ $right }**, et non { $said }.
