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

## A pupil's own results

results-title = ### 🎯 Tes résultats dans la partie { $game }
results-score = Bonnes réponses : **{ $right }/{ $rounds }**. Réponses données : { $answered }.
results-mistakes = **Tes erreurs**
results-faultless = Aucune erreur !
results-more = -# Erreurs qui ne tiennent pas ici : { $count }
results-none = Tu n’as répondu à aucune question dans cette partie.

## The host's report

report-title = ### 📋 Bilan de la partie { $game }
report-total = Bonnes réponses : { $right } sur { $answered }.
report-missed = **Le plus d’erreurs**
report-phrase = - **{ $card }** · erreurs : { $missed } sur { $answered }
report-people = **Par personne** (bonnes réponses sur les questions posées)
report-unanswered = sans réponse : { $count }
report-namesakes = -# Ces personnes ont le même nom ; appuie pour voir qui est qui : { $people }
report-more = -# Les fichiers contiennent tout le monde et toutes les expressions.
report-empty = Aucune question n’a reçu de réponse dans cette partie.
alt-report = Le bilan sous forme de tableau : une ligne par personne et une colonne par expression.
alt-workbook = Le bilan sous forme de classeur : une feuille de personnes et une feuille d’expressions.
report-column-name = Nom
report-column-team = Équipe
report-column-answered = Réponses
report-column-right = Justes
report-column-share = Justes (%)
report-column-missed = Erreurs : { $card }
report-column-asked = Réponses : { $card }
report-column-rounds = Questions posées
report-column-score = Justes (% des questions)
report-column-mistakes = Expressions manquées
report-column-phrase = Expression
report-column-wrong = Fausses
report-column-wrong-share = Fausses (%)
report-column-who = Manquée par
report-sheet-people = Personnes
report-sheet-phrases = Expressions
report-everyone = Tout le monde
