## A round of teams

round-title = Manche { $number }
round-closes = fin <t:{ $when }:R>
round-next = la suite <t:{ $when }:R>
round-paused = Partie en pause ; chaque joueur peut la reprendre.
round-question = « **{ $card }** » : c’est quel jour ?
round-today = On est **{ $today }**.

## In private

team-joined = Tu es dans la partie : **{ $team }**. Réponds pour la ligne qui porte le symbole de ton équipe.
team-left = Tu as quitté la partie. **Rejoindre** permet d’y revenir.
answer-noted =
    { $team } · { $question }
    Ta réponse : **{ $day }**
answer-changeable = -# Tu peux la changer jusqu’à la fin de la manche.

## The host's report

report-title = ### 📋 Bilan de la partie { $game }
report-total = Bonnes réponses : { $right } sur { $answered }.
report-missed = **Le plus d’erreurs**
report-phrase = - **{ $card }** · erreurs : { $missed } sur { $answered }
report-people = **Par personne** (bonnes réponses sur le total)
report-more = -# Le fichier contient tout le monde et toutes les expressions.
report-empty = Personne n’a répondu à aucune question dans cette partie.
alt-report = Le bilan sous forme de tableau : une ligne par personne et une colonne par expression.
report-column-name = Nom
report-column-team = Équipe
report-column-answered = Réponses
report-column-right = Justes
report-column-share = Justes (%)
report-column-missed = Erreurs : { $card }
report-column-asked = Réponses : { $card }
report-everyone = Tout le monde
