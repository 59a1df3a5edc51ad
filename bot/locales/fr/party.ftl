## A round of teams

round-title = Manche { $number }
round-closes = Fin <t:{ $when }:R>.
round-answered = Réponses : { $count } sur { $people }.
round-next = La suite <t:{ $when }:R>.
round-right = Bonnes réponses : { $right } sur { $answered }.
round-teams-day = { $team } : { $today }
round-mistake = { $fault } (Vous êtes { $count } à l’avoir choisie.)
round-earns-piece = 🧩 { $who } a raison et gagne une pièce.
round-earns-bought = 🧩 { $who } troque deux jetons contre une pièce.
round-earns-whole = 🧩 { $who } termine son puzzle !
round-earns-spare = ✅ { $who } a raison et gagne un jeton.
round-earns-homeward = ✅ { $who } a raison et avance vers le centre.
round-earns-nothing = ✅ { $who } a raison, mais ne gagne rien.
round-wrong = ❌ { $who } se trompe.
round-silent = ⏰ { $who } ne répond pas.
round-it-was = C’était **{ $day }**.
round-paused = Partie en pause ; chaque joueur peut la reprendre.
round-question = « **{ $card }** » : c’est quel jour ?
round-today = On est **{ $today }**.

## The places

teams-more-right = { $who } l’emporte au nombre de bonnes réponses.
teams-earlier = { $who } l’emporte grâce à l’ordre de jeu.
teams-home-too = { $who } atteint aussi le centre.
teams-emptied = { $who } n’a plus personne et sort du classement.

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
